"""Finds who could be driven over an edge by a push, a charge or a crowd's shove, and the likeliest way of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal

from ..core.dice import RollKind, Throw
from ..core.hexes import Hex, distance, side_toward, step
from ..core.records import record
from ..core.refusal import Refusal
from ..draft import Draft
from ..formations import line_push
from ..formations.line_odds import LinePushOdds
from ..mechanics import momentum
from ..mechanics.forced_movement import displace
from ..model.creatures import Creature
from ..model.events import Checked, Clashed, Driven
from ..push import lanes, overbear
from ..push.overbear import Overbear
from ..push.push_cache import PushCache
from ..push.pyramid import find_pyramid
from ..space import pathfinding, terrain
from . import charges
from .attackers import Attacker, Rounding

How = Literal["push", "charge", "shove"]


@record
class EdgeThreat:
    """A way in which a body could be driven over an edge. The chance is before any check to catch hold."""

    who: str
    by: tuple[str, ...]
    how: How
    target: str  # Who is pushed. The others go back with him.
    direction: int
    chance: Fraction
    start: Hex  # Where the pusher would stand, or the hex that a charge is aimed at.


def _winning(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
    return (throw.sides if kind == "overbear" else 1,) * throw.count


def _pressed_toward_an_edge(cache: PushCache, bodies: Sequence[Creature], direction: int) -> list[Creature]:
    """Those with a drop behind them in a direction, and all the press that stands before those."""
    found = {body.id: body for body in bodies if cache.way_back(body, direction).over}
    queue = list(found.values())
    for body in queue:
        for at in (step(own, direction + turn) for own in body.hexes for turn in (2, 3, 4)):
            if (stance := cache.stances[at]) and stance[0].id not in found:
                found[stance[0].id] = stance[0]
                queue.append(stance[0])
    return queue


class _Search:
    def __init__(self, now: Draft, attackers: Sequence[Attacker], rounded: Rounding) -> None:
        self.worst: dict[str, EdgeThreat] = {}
        self._now, self._attackers, self._rounded = now, attackers, rounded
        self._cache = PushCache(now)
        self._walks = cache(lambda one: pathfinding.reachable_hexes(one.draft, one.body, one.walk, running=False))
        self._sides = {one: now.side_of(one.body) for one in attackers}

    def _beats(self, id_: str, chance: Fraction) -> bool:
        return chance > 0 and (id_ not in self.worst or self._rounded(chance) > self._rounded(self.worst[id_].chance))

    def _keep(self, threat: EdgeThreat) -> None:
        now = self._now
        if self._beats(threat.who, threat.chance) and not now.allied(now[threat.who], now[threat.by[0]]):
            self.worst[threat.who] = threat

    def toward(self, bodies: Sequence[Creature], direction: int) -> None:
        pressed = _pressed_toward_an_edge(self._cache, bodies, direction)
        for target in pressed:
            for contact in terrain.planted(self._now, target):
                self._at(target, contact, direction)
        if pressed:
            self._shoves({one.id for one in pressed}, direction)

    def _at(self, target: Creature, contact: Hex, direction: int) -> None:
        """Try those who could push one man one way, the likeliest first, until one of them can."""
        now, spot, side = self._now, step(contact, direction + 3), self._now.side_of(target)
        there = now.standing_at(spot)
        if there and now.side_of(there) == side:
            return
        pyramid = find_pyramid(self._cache, [(target, contact)], direction, there or target)
        at_risk = [one.id for one in pyramid.bodies if self._cache.way_back(one, direction).over]
        if pyramid.block or not at_risk:
            return
        against, ways = self._cache.loads(pyramid.weighed), []
        for one in self._attackers:
            away = distance(one.body.at, spot)
            if self._sides[one] == side or (there and there.id != one.body.id):
                continue
            if one.walk >= 0 and (there or away <= one.walk + 1):
                ways.append((one.chance(0, against), away, one, self._push))
            if one.reach and away <= one.reach:
                ways.append((one.chance(away, against), away, one, self._charge))
        ways.sort(key=lambda way: (-self._rounded(way[0]), way[1]))
        for most, _, one, attempt in ways:
            if not any(self._beats(id_, most) for id_ in at_risk):
                break
            for threat in attempt(one, target, spot, direction):
                self._keep(threat)

    def _scene(self, attacker: Attacker) -> Draft:
        return Draft(attacker.battle, _winning, blind=self._now.blind)

    def _push(self, attacker: Attacker, target: Creature, spot: Hex, direction: int) -> Iterator[EdgeThreat]:
        """Walk to a spot, unless he is there already, and push."""
        body, scene = attacker.body, self._scene(attacker)
        if spot not in body.hexes:
            route = spot in self._walks(attacker) and pathfinding.best_route(
                scene, body, spot, attacker.walk, running=False
            )
            if not route:
                return
            scene.carry(body.id, spot, side_toward(*route.path[-2:]))
        start = scene[body.id].at
        try:
            overbear.overbear(scene, Overbear(attacker.actor.id, target.id, advance=False))
        except Refusal:
            return
        roll = next((one for one in scene.events if isinstance(one, Checked) and one.kind == "overbear"), None)
        clash = next(one for one in scene.events if isinstance(one, Clashed))
        if roll:
            yield from _falls(scene, attacker, "push", target, clash.direction, roll.check.chance, start)

    def _charge(self, attacker: Attacker, target: Creature, spot: Hex, direction: int) -> Iterator[EdgeThreat]:
        for aim, line, lane in charges.lanes_to(attacker.draft, attacker, target):
            speed, overrun = attacker.impact(line, lane)
            if overrun:  # The overrun fall where they stand, so he must come more slowly.
                speed = momentum.OVERRUN_SPEED - 1
            if overrun and lanes.cost_to_foe(attacker.draft, attacker.body, lane) > speed:
                continue
            scene = self._scene(attacker)
            if len(lane.path) > 1:
                scene.carry(attacker.body.id, lane.path[-1], side_toward(*lane.path[-2:]))
            trial = overbear.weigh(PushCache(scene), scene[attacker.actor.id], lane.foes, lane.direction, speed)
            if trial.chance:
                displace(scene, trial.pyramid.bodies, lane.direction)
                yield from _falls(scene, attacker, "charge", target, lane.direction, trial.chance, aim)

    def _shoves(self, pressed: set[str], direction: int) -> None:
        """All of a side who stand against the press push together, with their friends behind them."""
        crowds: dict[tuple[str, Draft], list[Creature]] = {}
        for one, side in self._sides.items():
            ahead = (self._cache.stances[step(at, direction)] for at in one.body.hexes)
            if any(stance and stance[0].id in pressed and self._now.side_of(stance[0]) != side for stance in ahead):
                crowds.setdefault((side, one.draft), []).append(one.actor)
        for (_, draft), actors in crowds.items():
            known = PushCache(draft.fork())
            if trials := line_push.trials(known, actors, direction)[0]:
                by, first = tuple(one.clashed.who for one in trials), trials[0]
                for id_, chance in LinePushOdds(known, trials, direction).falling().items():
                    foe = first.clashed.foes[0]
                    self._keep(EdgeThreat(id_, by, "shove", foe, direction, chance.value, first.body.at))


def _falls(
    scene: Draft, attacker: Attacker, how: How, target: Creature, direction: int, chance: Fraction, start: Hex
) -> Iterator[EdgeThreat]:
    fallen = (one.who for one in scene.events if isinstance(one, Driven) and one.drop_ft)
    return (EdgeThreat(id_, (attacker.actor.id,), how, target.id, direction, chance, start) for id_ in fallen)


def over_an_edge(now: Draft, attackers: Sequence[Attacker], rounded: Rounding) -> list[EdgeThreat]:
    """The worst threat to each body that one of its foes could drive over an edge, by id."""
    bodies = sorted((one for one in now.everyone() if one.standing and not one.rides), key=lambda one: one.id)
    search = _Search(now, attackers, rounded)
    for direction in range(6):
        search.toward(bodies, direction)
    return [search.worst[id_] for id_ in sorted(search.worst)]
