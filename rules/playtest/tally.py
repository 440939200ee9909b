"""Counts the results of runs. A tally holds only whole numbers, so it is the same however the runs were shared out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from math import hypot, sqrt
from typing import Literal

from ..core.hexes import Hex
from ..core.refusal import Refusal
from ..model.battle import Battle
from ..model.creatures import Creature
from ..model.events import Charged, Checked, Clashed, Did, Struck
from ..resolver import Action
from ..tactics.roster import combatants
from .fight import Ending
from .run import Layer, Run

# How a creature ends. The last can go with any of the others.
Fate = Literal["up", "fled", "pinned", "incapacitated", "down", "dead", "over_the_cliff"]
# How a run went for the party: lost, drawn or won, and then its share of hit points left less its foes', in per cent.
Score = tuple[int, int]
TENTHS = 10


@dataclass(slots=True)
class Tally:
    """In how many runs each thing happened. No counter has more keys than the battle and the round limit allow for."""

    runs: int = 0
    deadly: int = 0
    bereaved: Counter[str] = field(default_factory=Counter)  # The sides of which somebody died.
    steps: Counter[tuple[int, str]] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    fates: Counter[tuple[str, Fate]] = field(default_factory=Counter)
    tolls: Counter[tuple[str, Fate, int]] = field(default_factory=Counter)  # How many of a side met a fate.
    ground: Counter[tuple[str, int]] = field(default_factory=Counter)  # In tenths of a hex.
    breached: Counter[str] = field(default_factory=Counter)
    marks: Counter[tuple[Layer, Hex]] = field(default_factory=Counter)
    scores: Counter[Score] = field(default_factory=Counter)
    first_run: dict[Score, int] = field(default_factory=dict)
    refusals: dict[int, tuple[int, str]] = field(default_factory=dict)  # By step: the first such run, and why.

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.deadly += other.deadly
        for one in fields(self):
            if isinstance(counter := getattr(self, one.name), Counter):
                counter.update(getattr(other, one.name))
        for score, number in other.first_run.items():
            self.first_run[score] = min(number, self.first_run.get(score, number))
        for step, refusal in other.refusals.items():
            self.refusals[step] = min(refusal, self.refusals.get(step, refusal))


def outcome_of(result: Action | Refusal) -> str:
    """The outcome of a script's step, in a word."""
    if isinstance(result, Refusal):
        return "refused"
    events = result.events
    if clashes := {event.outcome for event in events if isinstance(event, Clashed)}:
        return clashes.pop() if len(clashes) == 1 else "mixed"
    if any(isinstance(event, Charged) for event in events):
        return "stopped" if any(isinstance(event, Struck) for event in events) else "done"
    interrupting = {event.who for event in events if isinstance(event, Struck) and event.occasion == "opportunity"}
    checks = [event for event in events if isinstance(event, Checked) and event.who not in interrupting]
    if blows := [check.passed for check in checks if check.kind == "attack"]:
        return "hit" if any(blows) else "miss"
    tries = any(isinstance(event, Did) for event in events) and [check.passed for check in checks]
    return ("passed" if any(tries) else "failed") if tries else "done"


def fates_of(run: Run, one: Creature) -> tuple[Fate, ...]:
    conditions = one.conditions
    over: tuple[Fate, ...] = ("over_the_cliff",) if one.brink or one.id in run.over_the_cliff else ()
    if "down" in conditions or one.id in run.left_dying:
        return "dead" if "dead" in conditions else "down", *over
    if "incapacitated" in conditions:
        return "incapacitated", *over
    if "pinned" in conditions or "bound" in conditions:
        return "pinned", *over
    return ("fled", *over) if "left" in conditions or one.routed else over or ("up",)


def judged_for(battle: Battle) -> str:
    """The side for which a run is good or bad: the players', if it is there."""
    sides = [one.sheet.side for one in combatants(battle)]
    return sides[0] if sides and battle.setting.party not in sides else battle.setting.party


def _middle(hexes: Iterable[Hex]) -> tuple[float, float]:
    """The centre of some hexes, on a plane in which neighbours are 1 apart."""
    qs, rs = zip(*hexes, strict=True)
    return (sum(qs) + sum(rs) / 2) / len(qs), sum(rs) * sqrt(3) / 2 / len(rs)


class RunCounter:
    """Adds the runs of one battle to a tally."""

    def __init__(self, start: Battle) -> None:
        self.tally = Tally()
        self._party = judged_for(start)
        self._sides: dict[str, list[str]] = {}
        everyone = combatants(start)
        for one in everyone:
            self._sides.setdefault(one.sheet.side, []).append(one.id)
        self._alive = [one.id for one in everyone if "dead" not in one.conditions]
        self._headings: dict[str, tuple[float, float, float, float]] = {}
        for side in self._sides if len(self._sides) > 1 else ():
            x, y = _middle(one.at for one in everyone if one.sheet.side == side)
            to_x, to_y = _middle(one.at for one in everyone if one.sheet.side != side)
            length = hypot(to_x - x, to_y - y) or 1
            self._headings[side] = x, y, (to_x - x) / length, (to_y - y) / length

    def count(self, number: int, run: Run, steps: Sequence[str], ending: Ending | None) -> None:
        tally, creatures = self.tally, run.battle.creatures
        tally.runs += 1
        bereaved = {run.sides[id_] for id_ in self._alive if "dead" in creatures[id_].conditions}
        tally.deadly += bool(bereaved)
        tally.bereaved.update(bereaved)
        for step, why in run.refusals.items():
            tally.refusals[step] = min((number, why), tally.refusals.get(step, (number, why)))
        tally.steps.update(enumerate(steps))
        tally.breached.update(run.breached)
        tally.marks.update(run.marks)
        if ending:
            tally.endings[ending] += 1
        for side, ids in self._sides.items():
            toll: dict[Fate, int] = {}
            for id_ in ids:
                for fate in fates_of(run, creatures[id_]):
                    tally.fates[id_, fate] += 1
                    toll[fate] = toll.get(fate, 0) + 1
            for fate, many in toll.items():
                tally.tolls[side, fate, many] += 1
        for side, (from_x, from_y, along_x, along_y) in self._headings.items():
            x, y = _middle([creatures[id_].at for id_ in self._sides[side]])
            tally.ground[side, round(TENTHS * ((x - from_x) * along_x + (y - from_y) * along_y))] += 1
        score = self._score(run, ending)
        tally.scores[score] += 1
        tally.first_run[score] = min(number, tally.first_run.get(score, number))

    def _score(self, run: Run, ending: Ending | None) -> Score:
        left, most = [0.0, 0.0], [0, 0]
        for side, ids in self._sides.items():
            for id_ in ids:
                one = run.battle.creatures[id_]
                # A brawl leaves hit points alone, so stun counts as hurt too.
                unhurt = max(0, one.hp) ** 2 / max(1, one.hp + one.stun) if id_ in run.fighting[side] else 0
                left[side == self._party] += unhurt
                most[side == self._party] += one.sheet.max_hp
        margin = round(100 * (left[True] / max(1, most[True]) - left[False] / max(1, most[False])))
        winner = ending.winner if ending else None
        return 0 if winner is None else 1 if winner == self._party else -1, margin
