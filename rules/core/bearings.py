"""Straight lines at any bearing, and the steps that follow one from hex to hex."""

from collections.abc import Iterable
from functools import lru_cache
from math import gcd, radians, sqrt, tan

from .hexes import DIRECTIONS, Hex, step
from .records import record

# How far a charge may point from its run-up. No two bearings are exactly so far apart, so rounding decides nothing.
CONE_DEGREES = 15
_CONE_SLOPE = tan(radians(CONE_DEGREES)) / sqrt(3)


@lru_cache(maxsize=4096)
def _split(offset: Hex) -> tuple[int, int, int]:
    """An offset as a direction, so many steps that way, and so many by the next direction to the left."""
    q, r = offset
    left = [dr * q - dq * r for dq, dr in DIRECTIONS]
    side = next(side for side in range(6) if left[side] >= 0 > left[(side + 1) % 6])
    return side, -left[(side + 1) % 6], left[side]


def offset_of(steps: Iterable[int]) -> Hex:
    """Where some steps lead, from where they began."""
    q = r = 0
    for direction in steps:
        q, r = q + DIRECTIONS[direction][0], r + DIRECTIONS[direction][1]
    return q, r


@record
class Line:
    """A straight line, and how far along it a body has come. It is the same line from whichever hex it is followed.

    Its steps go by the two directions that it lies between, in a pattern that repeats at every `bearing`.
    """

    bearing: Hex  # The offset to the nearest hex whose centre is on it.
    steps: int = 0  # Taken since the pattern last began.
    lefts: int = 0  # How many of those went by the left-hand direction.

    @staticmethod
    def along(direction: int) -> "Line":
        return _SIX[direction % 6]

    @staticmethod
    def through(start: Hex, end: Hex) -> "Line":
        """The line from the centre of one hex through the centre of another."""
        q, r = end[0] - start[0], end[1] - start[1]
        common = gcd(q, r)
        return Line((q // common, r // common))

    @property
    def sides(self) -> tuple[int, ...]:
        """The one or two directions that its steps take."""
        side, _, lefts = _split(self.bearing)
        return (side, (side + 1) % 6) if lefts else (side,)

    @property
    def direction(self) -> int:
        """The direction nearest to it or, of two as near, the one on the left."""
        side, rights, lefts = _split(self.bearing)
        return (side + (lefts >= rights)) % 6

    def covered(self) -> Hex:
        """The offset of the body from the last hex whose centre was on the line."""
        side = _split(self.bearing)[0]
        return step(step((0, 0), side, self.steps - self.lefts), side + 1, self.lefts)

    def next_steps(self) -> tuple[tuple[int, "Line"], ...]:
        """The direction of the next step, with the line as it is after it.

        There are two where the line runs exactly between two hexes, the left one first.
        """
        return _next_steps(self.bearing, self.steps, self.lefts)

    def directions(self, count: int) -> tuple[int, ...]:
        """The directions of its next steps over open ground."""
        found, line = [], self
        for _ in range(count):
            direction, line = line.next_steps()[0]
            found.append(direction)
        return tuple(found)

    def passes(self, offset: Hex) -> bool:
        """Whether it goes on through the hex at this offset. Between two hexes it is taken to keep left."""
        side, rights, lefts = _split(self.bearing)
        (q, r), (aq, ar), (bq, br) = offset, DIRECTIONS[side], DIRECTIONS[(side + 1) % 6]
        by_left, by_right = ar * q - aq * r, bq * r - br * q
        length, steps = rights + lefts, self.steps + by_left + by_right
        return steps > self.steps and (2 * steps * lefts + length) // (2 * length) == self.lefts + by_left

    def is_near(self, other: "Line") -> bool:
        """Whether two lines point within `CONE_DEGREES` of each other."""
        (q, r), (oq, or_) = self.bearing, other.bearing
        return abs(q * or_ - r * oq) <= _CONE_SLOPE * (2 * q * oq + 2 * r * or_ + q * or_ + r * oq)


_SIX = tuple(map(Line, DIRECTIONS))


@lru_cache(maxsize=16384)
def _next_steps(bearing: Hex, steps: int, taken: int) -> tuple[tuple[int, Line], ...]:
    side, rights, lefts = _split(bearing)
    length, steps = rights + lefts, steps + 1
    due, over = divmod(2 * steps * lefts + length, 2 * length)
    return tuple(
        ((side + total - taken) % 6, Line(bearing) if steps == length else Line(bearing, steps, total))
        for total in ((due,) if over else (due, due - 1))
    )
