"""Finds the ride that sets up next round's charge on a foe, for the planner and the tactics."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import atan2, pi, sqrt, tau

from ..core.bearings import Line
from ..core.hexes import Hex, distance, step
from ..core.records import replace
from ..draft import Draft
from ..mechanics import momentum, round_budget
from ..model.creatures import Creature
from ..movement.moving import Move
from ..space.pathfinding import best_route, reachable_hexes
from . import lanes
from .charge import Charge

# Routes are costly and a preview cannot wait, so the search tries only the likeliest hexes on each side of the foe.
_SECTORS, _TRIED_IN_A_SECTOR, _TRIED_ON_THE_LINE, _MOST_ROUTES = 48, 2, 3, 8
_MOST_LANES = 40
_SPARE_HEXES = 3  # Beyond a run-up's length, in case the foe comes on.


def hexes_short(draft: Draft, body: Creature, line: Line) -> int:
    """How many more hexes a body must go along a line in this round, for a run-up that way."""
    needed, stride = momentum.run_up_hexes(body), body.stride
    steps = momentum.steps_of(stride) if stride and stride.round == draft.clock.round else ()
    bent = bool(stride and steps and stride.bent)
    for more, direction in enumerate(line.directions(needed - 1) if steps else (), 1):
        steps += (direction,)
        if momentum.counts_for(replace(body, stride=momentum.stride_of(0, steps, bent=bent)), Line(line.bearing)):
            return more
    return needed


def rides_at(draft: Draft, actor: Creature, foe: Creature) -> Iterator[Move | Charge]:
    """The rides after which he could overrun a foe in the next round, if nobody else moved. The best comes first.

    That is the one which leaves the easiest charge, then a walk before a run, and then the shortest.
    """
    body = draft.body_of(actor)
    stride = body.stride
    begun = stride.hexes if stride and stride.round == draft.clock.round else 0
    farthest = max(distance(body.at, at) for at in foe.hexes)
    if farthest + begun <= momentum.run_up_hexes(body) or not _may_go(draft, body):
        return
    if found := lanes.open_to(draft, body, foe):
        yield from _down_the_lane(draft, actor, foe, *found)
    for at in islice(_round_about(draft, body, foe, begun), _MOST_ROUTES):
        if _sets_up(draft, body, foe, _route(draft, body, at)):
            yield Move(actor.id, at)


def place_to_draw_off(draft: Draft, body: Creature, foes: Sequence[Creature], least: int) -> Hex | None:
    """The nearest hex within a walk from which a lane to one of some foes is open, with room in it for a run-up.

    Failing that it is as far from him as can be had, but at `least` so many hexes.
    """
    room = momentum.run_up_hexes(body) + _SPARE_HEXES
    left = round_budget.move_left(draft, body)
    hexes = reachable_hexes(draft, body, left, running=False) if left else set()

    def starts() -> Iterator[tuple[Hex, Creature]]:
        for away in range(room, least - 1, -1):
            found = [(at, foe) for foe in foes for at in _ring(foe.at, away) if at in hexes]
            yield from sorted(found, key=lambda start: (distance(body.at, start[0]), start[0]))

    tried = islice(starts(), _MOST_LANES)
    return next((at for at, foe in tried if lanes.open_to(draft, replace(body, at=at, stride=None), foe)), None)


def _ring(centre: Hex, radius: int) -> list[Hex]:
    corners = [step(centre, side, radius) for side in range(6)]
    return [step(corner, side + 2, along) for side, corner in enumerate(corners) for along in range(radius)]


def _may_go(draft: Draft, body: Creature) -> int:
    return momentum.TOP_PACE * body.move if round_budget.fresh(draft, body) else round_budget.move_left(draft, body)


def _worth(draft: Draft, body: Creature, ride: int, charge: int) -> tuple[int, bool, int]:
    """Orders the rides by the cost of each and of the charge that it leaves. Double pace costs no footing."""
    return max(2, momentum.pace(charge, body)), ride > round_budget.move_left(draft, body), ride


def _down_the_lane(
    draft: Draft, actor: Creature, foe: Creature, aim: Hex, line: Line, lane: lanes.Lane
) -> Iterator[Move | Charge]:
    """Rides straight at him: a move, which may leave an attack, or a charge, which keeps to the line in rough going."""
    body = draft.body_of(actor)
    whole, most = len(lane.path), _may_go(draft, body)
    stops = range(hexes_short(draft, body, line), min(whole, most + 1))
    for hexes in sorted(stops, key=lambda hexes: _worth(draft, body, hexes, whole - hexes))[:_TRIED_ON_THE_LINE]:
        if _sets_up(draft, body, foe, _route(draft, body, lane.path[hexes])):
            yield Move(actor.id, lane.path[hexes])
        elif round_budget.fresh(draft, body) and _sets_up(draft, body, foe, lane.path[: hexes + 1]):
            yield Charge(actor.id, None, lanes.trace(draft, body, line, 0, hexes).cost, toward=aim)


def _angle(start: Hex, end: Hex) -> float:
    q, r = end[0] - start[0], end[1] - start[1]
    return atan2(sqrt(3) * r, 2 * q + r)


def _round_about(draft: Draft, body: Creature, foe: Creature, begun: int) -> Iterator[Hex]:
    """Hexes off the straight line from which a lane to the foe is open, and to which he would ride toward the foe."""
    left, least = round_budget.move_left(draft, body), momentum.run_up_hexes(body) - begun
    hexes = reachable_hexes(draft, body, left, running=False)
    if round_budget.fresh(draft, body):
        hexes |= reachable_hexes(draft, body, min(2 * body.move, distance(body.at, foe.at) + 2), running=True)
    found = []
    for at in hexes:
        ride, away = distance(body.at, at), distance(at, foe.at)
        if ride >= least and 0 < away <= momentum.TOP_PACE * body.move:
            onward = _angle(at, foe.at)
            bend = abs((onward - _angle(body.at, at) + pi) % tau - pi)
            if bend < pi / 2:  # The last stretch of a route is seldom further than this from the whole.
                found.append((round(bend * 12 / pi), _worth(draft, body, ride, away), at, onward))
    tried = [0] * _SECTORS
    for *_, at, onward in sorted(found):
        tried[sector := int(onward % tau / tau * _SECTORS) % _SECTORS] += 1
        if tried[sector] <= _TRIED_IN_A_SECTOR and lanes.open_to(draft, replace(body, at=at, stride=None), foe):
            yield at


def _route(draft: Draft, body: Creature, goal: Hex) -> tuple[Hex, ...]:
    """The path that a move to a hex would take. It is empty if there is none."""
    route = best_route(draft, body, goal, round_budget.move_left(draft, body), running=False)
    if route is None and round_budget.fresh(draft, body):
        route = best_route(draft, body, goal, _may_go(draft, body), running=True)
    return route.path if route else ()


def _sets_up(draft: Draft, body: Creature, foe: Creature, path: tuple[Hex, ...]) -> bool:
    if len(path) < 2:
        return False
    stride = momentum.stride_after(draft, body, path)
    there = replace(body, at=path[-1], facing=stride.direction, stride=stride)
    found = lanes.open_to(draft, there, foe) if momentum.is_run_up(there) else None
    if not found or not momentum.counts_for(there, found[1]):
        return False
    return lanes.cost_to_foe(draft, there, found[2]) <= momentum.TOP_PACE * body.move
