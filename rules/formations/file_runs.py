"""Cuts a line into its files along some direction, and finds which of them touch, or would after a step."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..core.hexes import DIRECTIONS
from ..model.creatures import Creature


@dataclass(slots=True, eq=False)
class Run:
    """An unbroken run of occupied hexes in one lane. Its ends are in half hexes along the direction."""

    lane: int
    start: int
    end: int
    first: Creature  # The body at its start, whom a push in that direction meets.
    kind: Hashable

    def touches(self, other: "Run", steps: int = 0) -> bool:
        """Whether it would touch a run in its own lane or the next, if it went so many hexes further than that one."""
        reach = 2 if self.lane == other.lane else 1
        return self.start + 2 * steps - reach <= other.end and other.start - reach <= self.end + 2 * steps


class Runs:
    """The runs that some bodies make. `kinds` sets some apart, by id: two kinds are never in the same run."""

    def __init__(self, bodies: Iterable[Creature], direction: int, kinds: Mapping[str, Hashable]) -> None:
        dq, dr = DIRECTIONS[direction]
        along_q, along_r = 2 * dq + dr, 2 * dr + dq
        places = {(dq * r - dr * q, along_q * q + along_r * r): body for body in bodies for q, r in body.hexes}
        self.all: list[Run] = []  # Lane by lane.
        self._lanes: dict[int, list[Run]] = {}
        run = None
        for lane, along in sorted(places):
            its = kinds.get((body := places[lane, along]).id)
            if run and run.lane == lane and run.end == along - 2 and run.kind == its:
                run.end = along
            else:
                self.all.append(run := Run(lane, along, along, body, its))
                self._lanes.setdefault(lane, []).append(run)

    def beside(self, run: Run) -> list[Run]:
        """The runs that touch this one from the lanes on either side."""
        return [one for lane in (run.lane - 1, run.lane + 1) for one in self._lanes.get(lane, ()) if run.touches(one)]

    def near_pairs(self) -> Iterator[tuple[Run, Run]]:
        """Each two runs that touch, or could if one of them took a step, in the order of `all`."""
        for run in self.all:
            for other in (*self._lanes[run.lane], *self._lanes.get(run.lane + 1, ())):
                later = other.lane > run.lane or other.start > run.start
                if later and run.start - 4 <= other.end and other.start - 4 <= run.end:
                    yield run, other
