"""Visits the hexes round a charger ring by ring, and leaves out those behind whatever has stopped one of his lanes.

It is geometry alone: `lanes.trace` decides what stops a lane. A bearing is measured within its sixth of the circle,
from 0 up to 1. In ring n, a line at bearing b is in the hex whose place along that sixth is nearest to n × b.
"""

from collections.abc import Iterator
from math import ceil, floor

from ..core.hexes import DIRECTIONS, Hex, step
from ..push.lanes import Lane

_HAIR = 1e-9  # Far less than the gap between any two bearings.


class BearingSweep:
    """Yields each hex with its distance. Tell it of each lane that is `stopped`, before taking the next hex."""

    def __init__(self, start: Hex, rings: int) -> None:
        self._start, self._rings = start, rings
        self._side = 0
        self._open: list[tuple[float, float]] = []  # The spans of bearing that may still be clear.
        self._bearing = 0.0

    def __iter__(self) -> Iterator[tuple[Hex, int]]:
        for side in range(6):
            self._side, self._open = side, [(0.0, 1 - 2 * _HAIR)]
            (aq, ar), (dq, dr) = DIRECTIONS[side], DIRECTIONS[(side + 2) % 6]
            for ring in range(1, self._rings + 1):
                if not self._open:
                    break
                q, r = self._start[0] + ring * aq, self._start[1] + ring * ar
                for low, high in self._open:
                    for place in range(ceil(low * ring - _HAIR), floor(high * ring + _HAIR) + 1):
                        self._bearing = place / ring
                        yield (q + place * dq, r + place * dr), ring

    def _span(self, at: Hex) -> tuple[float, float]:
        """The bearings that pass through a hex and not along its side."""
        (aq, ar), (bq, br) = DIRECTIONS[self._side], DIRECTIONS[(self._side + 1) % 6]
        q, r = at[0] - self._start[0], at[1] - self._start[1]
        place = ar * q - aq * r
        ring = place + bq * r - br * q
        return ((place - 0.5) / ring, (place + 0.5) / ring) if ring else (-1.0, 2.0)

    def stopped(self, lane: Lane) -> None:
        """Close the bearing of the last hex, and all that must take the step which its lane could not."""
        before, after = self._span(lane.path[-1]), self._span(step(lane.path[-1], lane.direction))
        self._close(max(before[0], after[0]) + 10 * _HAIR, min(before[1], after[1]) - 10 * _HAIR)
        self._close(self._bearing - 20 * _HAIR, self._bearing + 20 * _HAIR)

    def _close(self, start: float, end: float) -> None:
        if start < end:
            parts = (part for low, high in self._open for part in ((low, min(high, start)), (max(low, end), high)))
            self._open = [(low, high) for low, high in parts if low <= high]
