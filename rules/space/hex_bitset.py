"""Sets of hexes as integers, one bit a hex, so that a route search can step from many hexes at once.

It repeats the logic of `terrain.step_obstacle` and `terrain.step_cost` in bulk, so change them together.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ..core.hexes import DIRECTIONS, Box, Footprint, Hex, bearing, outline, step
from ..draft import Draft
from ..model.creatures import Creature
from ..model.field import STEP_FT

_MARGIN = 2  # One hex for a big body's flank, and one so that no step wraps round into the next row.


def _shifted(hexes: int, by: int) -> int:
    return hexes << by if by >= 0 else hexes >> -by


class HexBitset:
    """Maps a box of hexes to bits, and holds the steps that the ground allows. A body's head stays within `heads`."""

    def __init__(self, draft: Draft, heads: Box) -> None:
        self._draft = draft
        self._by_size: dict[tuple[int, Footprint], int] = {}
        self._box = heads.widened(_MARGIN)
        self._width = len(self._box.qs)
        self._size = self._width * len(self._box.rs)
        self.offsets = [q + r * self._width for q, r in DIRECTIONS]
        self._heads = self.rows((r, heads.qs) for r in heads.rs)

        heights: dict[int, list[Hex]] = defaultdict(list)
        solid, slow = [], []
        for at, ground in draft.grounds_in(self._box).items():
            if ground.elevation_ft:
                heights[ground.elevation_ft].append(at)
            if ground.solid:
                solid.append(at)
            if ground.difficult or ground.water:
                slow.append(at)
        self._slow = self.bits(slow)
        field = draft.setting.field
        enterable = self._enterable = self.rows((r, field.row(r)) for r in self._box.rs) & ~self.bits(solid)
        # For each direction, the hexes from which it can be taken.
        self._open = [
            level & ~barred & _shifted(enterable, -offset)
            for level, barred, offset in zip(self._level(heights), self._barred(), self.offsets, strict=True)
        ]

    def bit(self, at: Hex) -> int:
        return at[0] - self._box.qs.start + (at[1] - self._box.rs.start) * self._width

    def hex(self, bit: int) -> Hex:
        r, q = divmod(bit, self._width)
        return self._box.qs.start + q, self._box.rs.start + r

    def bits(self, hexes: Sequence[Hex]) -> int:
        """The set of those of `hexes` that are in the box."""
        if not hexes:
            return 0
        packed = bytearray(self._size // 8 + 1)
        qs, rs = self._box.qs, self._box.rs
        origin, width = self.bit((0, 0)), self._width
        for q, r in hexes:
            if q in qs and r in rs:
                bit = origin + q + r * width
                packed[bit >> 3] |= 1 << (bit & 7)
        return int.from_bytes(packed, "little")

    def hexes(self, bits: int) -> Iterator[Hex]:
        digits, bit = f"{bits:b}"[::-1], -1
        while (bit := digits.find("1", bit + 1)) >= 0:
            yield self.hex(bit)

    def stepped(self, hexes: int, direction: int) -> int:
        return _shifted(hexes, self.offsets[direction])

    def rows(self, rows: Iterable[tuple[int, range]]) -> int:
        found, left, right, origin = 0, self._box.qs.start, self._box.qs.stop, self.bit((0, 0))
        for r, qs in rows:
            start, stop = max(qs.start, left), min(qs.stop, right)
            if start < stop:
                found |= ((1 << stop - start) - 1) << origin + start + r * self._width
        return found

    def _level(self, heights: dict[int, list[Hex]]) -> list[int]:
        """For each direction, the hexes from which the step is neither a rock face nor a cliff."""
        at_height = self._at_height = {ft: self.bits(hexes) for ft, hexes in heights.items()}
        at_height[0] = (1 << self._size) - 1 - sum(at_height.values())
        level = [0] * 6
        for ft, hexes in at_height.items():
            near = sum(at_height.get(other, 0) for other in range(ft - STEP_FT, ft + STEP_FT + 1))
            for direction, offset in enumerate(self.offsets):
                level[direction] |= hexes & _shifted(near, -offset)
        return level

    def drops(self) -> list[int]:
        """For each direction, the hexes from which the ground falls away in a cliff, even behind a wall."""
        found = [0] * 6
        for ft, hexes in self._at_height.items():
            below = sum(lower for other, lower in self._at_height.items() if other < ft - STEP_FT) & self._enterable
            for direction, offset in enumerate(self.offsets):
                found[direction] |= hexes & self._enterable & _shifted(below, -offset)
        return found

    def _barred(self) -> list[int]:
        """For each direction, the hexes from which a wall, a shut door or a parapet blocks the step."""
        barred: list[list[Hex]] = [[] for _ in DIRECTIONS]
        for (a, b), edge in self._draft.edges_in(self._box).items():
            if not edge.open:
                direction = DIRECTIONS.index((b[0] - a[0], b[1] - a[1]))
                barred[direction].append(a)
                barred[direction - 3].append(b)
        return [self.bits(hexes) for hexes in barred]

    def _under(self, hexes: int, parts: Iterable[Hex]) -> int:
        """The head positions that would put any of a body's `parts`, given as offsets, on one of `hexes`."""
        found = 0
        for q, r in parts:
            found |= _shifted(hexes, -q - r * self._width)
        return found

    def enterable_by(self, direction: int, footprint: Footprint) -> int:
        """The hexes that a body can step into in this direction, if nobody is there."""
        if (known := self._by_size.get((direction, footprint))) is not None:
            return known
        found = self._heads & self.stepped(self._open[direction], direction)
        for a, b in combinations(outline((0, 0), direction, footprint), 2):
            way = bearing(a, b)
            if way is not None and step(a, way) == b:
                found &= self._under(self._open[way], [a])
        self._by_size[direction, footprint] = found
        return found

    def slow_for(self, direction: int, footprint: Footprint) -> int:
        """The hexes that it costs double to step into."""
        if footprint == 1:
            return self._slow
        behind = outline(step((0, 0), direction, -1), direction, footprint)
        return self._under(self._slow, (at for at in outline((0, 0), direction, footprint) if at not in behind))

    def overlapping(self, filled: int, footprint: Footprint) -> list[int]:
        """For each facing, the hexes in which a body would overlap some that are filled."""
        if footprint == 1:
            return [filled] * 6
        return [self._under(filled, outline((0, 0), facing, footprint)) for facing in range(6)]

    def standing(self, footprint: Footprint) -> list[Creature]:
        """The standing creatures that a body could run into here. It may include some that are further off."""
        filled = self._box.widened((footprint > 1) - _MARGIN)
        few = self._draft.population < len(filled)
        return self._draft.standing_in(self._box) if few else self._draft.standing_on(filled)
