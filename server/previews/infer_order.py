"""Works out which order a formation's aim means, so that the page needs to know no rule."""

from dataclasses import replace

from ...rules.core.bearings import Line
from ...rules.core.hexes import Hex, distance, heading, turn
from ...rules.draft import Draft
from ...rules.formations import line_push, marching, member_orders, ranks
from ...rules.mechanics import round_budget
from ...rules.mechanics.momentum import TOP_PACE, run_up
from ...rules.model.commands import FormationOrder, Strike
from ...rules.model.formations import Drill, Formation
from ...rules.push import overbear
from ..protocol.formation_requests import AimOrder


def _foes_beside(known: Draft, formation: Formation) -> bool:
    way = line_push.way_to_push(known, formation, FormationOrder(formation.id, "push"))
    fronts = ((body, overbear.in_front(known, body, way)) for body in ranks.standing(known, formation))
    return any(not known.allied(body, foe) for body, ahead in fronts for foe, _ in ahead)


def _likeliest(known: Draft, formation: Formation) -> Drill:
    members = ranks.front_first(known, formation)
    if _foes_beside(known, formation):
        return "push" if all(not known.spent(one).overbears for one in members) else "attack"
    bodies = [known.body_of(one) for one in members]
    galloping = bodies and any(run_up(known, bodies[0], Line.along(way)) == "made" for way in formation.frame.front)
    return "charge" if galloping and members[0].rides and round_budget.fresh(known, bodies[0]) else "advance"


def _toward(known: Draft, formation: Formation, at: Hex, order: Drill | None) -> tuple[Drill, int | None, int | None]:
    """The order, direction and hexes that pointing at a hex means. A march stops short of a foe who is pointed at."""
    frame, hexes = formation.frame, [at for body in ranks.standing(known, formation) for at in body.hexes]
    foe = any(known.side_of(one) != formation.side for one in known.bodies_at(at) if one.standing)
    if not hexes or at in hexes or (foe and order is None and _likeliest(known, formation) != "advance"):
        return order or _likeliest(known, formation), None, None
    aheads = [frame.ahead(own) for own in hexes]
    beyond, behind = frame.ahead(at) - max(aheads), min(aheads) - frame.ahead(at)
    order = order or ("fall_back" if behind > 0 else "advance")
    if order not in ("advance", "fall_back", "charge"):
        return order, None, None
    nearest = min(hexes, key=lambda own: distance(own, at))
    ways = marching.ways(frame, order)
    if order == "advance" and frame.slant:
        ways = ways[:2] if beyond > 0 else ways[2:]  # To the front, or along the ranks.
    straight_on = ways[0] in (frame.facing, frame.rear[0]) and frame.lane(at) in map(frame.lane, hexes)
    way = ways[0] if straight_on else min(ways, key=lambda way: turn(way, heading(nearest, at) or 0))
    far = (max(beyond, behind) + 1) // 2 if straight_on else distance(nearest, at)
    return order, way, max(1, far - foe)


def meant(known: Draft, aim: AimOrder, formation: Formation) -> FormationOrder:
    """The order that an aim means, with all that it leaves open filled in, so that what is confirmed was seen."""
    order, direction, hexes = aim.order or _likeliest(known, formation), None, None
    if aim.at:
        order, direction, hexes = _toward(known, formation, aim.at, aim.order)
    ways = marching.ways(formation.frame, order)
    command = FormationOrder(formation.id, order, aim.direction if aim.direction in ways else direction)
    if order in ("advance", "fall_back"):
        way = marching.way_of(formation, command)
        hexes = aim.hexes or hexes or (marching.common_distance(known, formation, way) if order == "advance" else 1)
        return replace(command, direction=way, hexes=min(hexes, farthest(known, formation)))
    if order == "push":
        return replace(command, direction=line_push.way_to_push(known, formation, command))
    if order == "charge":
        first = known.body_of(ranks.leader(known, formation))
        made = (way for way in ways if command.direction is None and run_up(known, first, Line.along(way)) == "made")
        way = next(made, marching.way_of(formation, command))
        able = member_orders.chargers(known.fork(), formation)[0]
        speed = (
            min(
                aim.speed or member_orders.usual_speed(known, able, Line.along(way)),
                member_orders.top_speed(known, able),
            )
            if able
            else None
        )
        strike: Strike | None = None if aim.strike is None else "weapon" if aim.strike else "none"
        return replace(command, direction=way, speed=speed and max(1, speed), strike=strike)
    if order == "set_spears":
        return replace(command, direction=marching.way_of(formation, command))
    return replace(command, direction=None, centre=aim.centre and order.startswith("wheel"))


def farthest(known: Draft, formation: Formation) -> int:
    """The most hexes that any member could run."""
    return max(1, TOP_PACE * max((body.sheet.move for body in ranks.standing(known, formation)), default=0))
