"""Finds the hexes and the creatures that some attackers could charge, and with what chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from ..core.bearings import Line
from ..core.hexes import Hex, around, distance, step
from ..core.records import record, replace
from ..draft import Draft
from ..mechanics import momentum, weight
from ..model.creatures import Creature
from ..push import lanes, overbear
from ..push.lanes import Lane
from ..push.push_cache import PushCache
from ..space import terrain
from .attackers import Attacker, Rounding
from .bearing_sweep import BearingSweep

GRADES = 5  # A hex is graded by fifths of a chance, or 0 if the charge cannot win.
_STAND_IN = " "  # No creature has this id.


@record
class ChargeThreat:
    """A charge that would meet someone, and its chance if no set spear or opportunity attack stops it first."""

    by: str
    aim: Hex
    lane: Lane
    chance: Fraction
    overrun: bool


def stand_in(draft: Draft, body: Creature) -> Creature:
    """A body of one hex with the side and the weight of another and its rider, to suppose in a hex."""
    loads = weight.loads(draft, [body])
    own = replace(body.sheet, side=draft.side_of(body), footprint=1, weight_lb=weight.total_lb(loads), armor_lb=0)
    return Creature(_STAND_IN, replace(own, weight_bonus=weight.bonus_of(loads)), body.at, 1)


def without(draft: Draft, body: Creature | None) -> Draft:
    """A fresh draft from which a body and its rider are gone."""
    fresh = draft.fork()
    for one in reversed(draft.pair(body)) if body else ():
        fresh.remove(one.id)
    return fresh


def _aims_along_the_run_up(draft: Draft, attacker: Attacker) -> list[Hex]:
    lines = momentum.lines_to_charge(draft, attacker.body)
    return [at for line in lines if (at := lanes.aim_along(draft, attacker.body, line))]


def lanes_to(draft: Draft, attacker: Attacker, foe: Creature) -> Iterator[tuple[Hex, Line, Lane]]:
    """The lanes that meet a foe within reach: aimed at any of his hexes, or straight on along the run-up."""
    body = attacker.body
    if min(distance(body.at, at) for at in foe.hexes) > attacker.reach + 1:
        return
    for at in dict.fromkeys([*foe.hexes, *_aims_along_the_run_up(draft, attacker)]):
        if at != body.at and draft.setting.field.contains(at):
            line = lanes.line_toward(draft, body, at)
            if (lane := lanes.trace(draft, body, line, attacker.reach)).meets(foe):
                yield at, line, lane


def _weighed(cache: PushCache, attacker: Attacker, aim: Hex, line: Line, lane: Lane) -> ChargeThreat:
    speed, overrun = attacker.impact(line, lane)
    trial = overbear.weigh(cache, attacker.actor, lane.foes, lane.direction, speed, overrun=overrun)
    return ChargeThreat(attacker.actor.id, aim, lane, trial.chance, overrun)


def worst_first(threats: Iterable[ChargeThreat], rounded: Rounding) -> list[ChargeThreat]:
    return sorted(threats, key=lambda one: (-rounded(one.chance), not one.overrun, len(one.lane.path), one.by))


def at_hex(
    attackers: Sequence[Attacker], at: Hex, model: Creature, lifted: Creature | None, rounded: Rounding
) -> list[ChargeThreat]:
    """Each attacker's best charge at whoever stands in a hex or, if it is free, at the `model` if he were there.

    The `lifted` body is taken to have left his own hex for that one.
    """
    found, caches = [], {}
    for draft in {one.draft for one in attackers}:
        scene = draft.fork() if draft.standing_at(at) else without(draft, lifted)
        if not scene.standing_at(at):
            scene.put(replace(model, at=at))
        caches[draft] = PushCache(scene)
    for one in attackers:
        cache = caches[one.draft]
        if foe := cache.draft.standing_at(at):
            ways = (_weighed(cache, one, *way) for way in lanes_to(cache.draft, one, foe))
            found += worst_first(ways, rounded)[:1]
    return worst_first(found, rounded)


@dataclass(slots=True)
class Exposure:
    """All that some attackers could charge."""

    grades: dict[Hex, int] = field(default_factory=dict)  # Of free hexes, by the best chance against a man alone.
    overrun: set[Hex] = field(default_factory=set)  # The free hexes in which he could be overrun.
    met: dict[str, list[ChargeThreat]] = field(default_factory=dict)  # By the body that is met.
    steps: dict[object, lanes.Steps] = field(default_factory=dict)  # Shared by the chargers who are alike.


def grade_of(chance: Fraction) -> int:
    return ceil(round(100 * chance) * GRADES / 100)


def _passed_by(line: Line, lane: Lane) -> Iterator[Hex]:
    """Where a lane runs between two hexes, the one that it does not take. A man there may draw it his way."""
    for here, taken in zip(lane.path, (*momentum.steps_along(lane.path), lane.direction), strict=True):
        choices = dict(line.next_steps())
        yield from (step(here, direction) for direction in choices if direction != taken)
        line = choices[taken]


class _Survey:
    """Traces one attacker's lanes on one draft, and adds what they reach to an exposure."""

    def __init__(self, exposure: Exposure, attacker: Attacker, cache: PushCache, model: Creature) -> None:
        self._found, self._attacker, self._cache, self._model = exposure, attacker, cache, model
        self._draft, self._body = cache.draft, attacker.body
        # Those of one hex share the steps of a nobody of their side, whom each of the others is in the way of.
        body = attacker.body
        runner = (
            body
            if body.sheet.footprint > 1
            else replace(body, id="", sheet=replace(body.sheet, side=attacker.actor.sheet.side))
        )
        alike = cache, attacker.actor.sheet.side, runner.id
        self._steps = exposure.steps.setdefault(alike, lanes.Steps(cache.draft, runner))
        self.stopped_by: set[str] = set()  # The foes at whom any of his lanes has ended.
        alone = weight.loads(self._draft, [model])
        # By the hexes that he has run, and last with a run-up.
        speeds = [*range(attacker.reach + 1), attacker.top_speed]
        by_lb: dict[int, int] = {}
        for speed in speeds:
            if (lb := weight.speed_lb(speed)) not in by_lb:
                by_lb[lb] = grade_of(attacker.chance(speed, alone))
        self._grades = [by_lb[weight.speed_lb(speed)] for speed in speeds]

    def sweep(self, *, bodies: bool) -> None:
        """Aim at every hex in reach that could tell something new. With `bodies`, the foes who are met are noted."""
        draft, body, attacker, found = self._draft, self._body, self._attacker, self._found
        stances, known, grades, footprint = self._cache.stances, found.grades, self._grades, body.sheet.footprint
        running = bool(momentum.lines_to_charge(draft, body))
        # After an overrun a lane keeps to the old line, which need not pass through his centre.
        prunes = not momentum.kept_line(draft, body)
        lead = int(footprint == 7)  # How far his front is ahead of his centre.
        sweep = BearingSweep(body.at, attacker.reach + lead)
        for at, ring in sweep:
            line = None
            if at in known and known[at] >= grades[min(ring - 1, attacker.reach)]:
                if not running or (at in found.overrun and known[at] >= grades[-1]):
                    continue
                if not attacker.has_run_up(line := lanes.line_toward(draft, body, at)):
                    continue
            line = line or lanes.line_toward(draft, body, at)
            lane = self._trace(line, 0, ring)
            short = ring + 1 - len(lane.path)
            if short > lead and prunes:
                sweep.stopped(lane)
            if stance := stances[at]:
                if bodies and lane.meets(stance[0]) and draft.setting.field.contains(at):
                    self._meet(at, line, lane, stance[0])
            elif not (short or lead):
                if lane.path[-1] == at and lane.cost <= attacker.reach:
                    self._mark(at, line, ring - 1)
            elif footprint > 2 and short <= lead + 1:
                self._suppose(at)
        self._run_on(bodies=bodies)
        # A big foe's near hexes hide his far ones, and a lane aimed at those may meet him from another side.
        for foe in map(draft.__getitem__, sorted(self.stopped_by) if bodies else ()):
            for way in lanes_to(draft, attacker, foe) if foe.sheet.footprint > 1 else ():
                self._meet(*way, foe)

    def _trace(self, line: Line, reach: int, least_hexes: int = 0) -> Lane:
        lane = lanes.trace(self._draft, self._body, line, reach, least_hexes, self._steps)
        for foe, _ in lane.foes:
            self.stopped_by.add(foe.id)
        return lane

    def _run_on(self, *, bodies: bool) -> None:
        """Follow his run-up, which counts for the nearest hexes even where an aim at their centres would not."""
        draft, body = self._draft, self._body
        for at in _aims_along_the_run_up(draft, self._attacker):
            line = lanes.line_toward(draft, body, at)
            lane = self._trace(line, self._attacker.reach)
            if body.sheet.footprint > 2:
                for near in around(lane.path, 2):
                    self._suppose(near)
            else:
                for run, free in enumerate(lane.path[1:]):
                    self._mark(free, line, run)
                for beside in _passed_by(line, lane):
                    self._suppose(beside)
            for foe, _ in lane.foes if bodies else ():
                self._meet(at, line, lane, foe)

    def _meet(self, aim: Hex, line: Line, lane: Lane, foe: Creature) -> None:
        if lanes.cost_to_foe(self._draft, self._body, lane) <= self._attacker.reach:
            self._found.met.setdefault(foe.id, []).append(_weighed(self._cache, self._attacker, aim, line, lane))

    def _mark(self, at: Hex, line: Line, run: int) -> None:
        if self._cache.stances[at]:  # His own tail's.
            return
        run_up = self._attacker.has_run_up(line)
        self._found.grades[at] = max(self._found.grades.get(at, 0), self._grades[-1 if run_up else run])
        if run_up and self._attacker.top_speed >= momentum.OVERRUN_SPEED:
            self._found.overrun.add(at)

    def _suppose(self, at: Hex) -> None:
        """Trace the lanes to a hex with a man in it, where he could change them, as by meeting a broad shoulder."""
        if not self._cache.stances[at] and terrain.is_ground_for(self._draft, (at,)) and not self._draft.hides_hex(at):
            man = self._draft.put(replace(self._model, at=at))
            ways = list(lanes_to(self._draft, self._attacker, man))
            self._draft.remove(man.id)
            for _, line, lane in ways:
                self._mark(at, line, len(lane.path) - 1)


def exposure(attackers: Sequence[Attacker], model: Creature, lifted: Creature | None) -> Exposure:
    """What the attackers could charge. Free hexes are graded for the `model`, with the `lifted` body out of the way."""
    found = Exposure()
    drafts = {one.draft for one in attackers}
    standing = {draft: PushCache(draft.fork()) for draft in drafts}
    vacated = {draft: PushCache(without(draft, lifted)) for draft in drafts}
    chargers = [one for one in attackers if one.reach]
    # The most dangerous first, since a hex is not traced again for one who could do no worse there.
    chargers.sort(key=lambda one: (-weight.total_lb(weight.loads(one.draft, [one.body])), -one.reach))
    again = []
    for one in chargers:
        survey = _Survey(found, one, standing[one.draft], model)
        survey.sweep(bodies=True)
        if lifted and lifted.id in survey.stopped_by:
            again.append(one)
    for one in again:
        _Survey(found, one, vacated[one.draft], model).sweep(bodies=False)
    return found
