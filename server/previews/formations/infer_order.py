"""Works out which order a formation's aim means, so that the page needs to know no rule."""

from dataclasses import replace

from ....rules.core.bearings import Line
from ....rules.core.hexes import Hex, distance, heading, turn
from ....rules.draft import Draft
from ....rules.formations import charge_aim, line_push, marching, member_orders, ranks
from ....rules.mechanics import round_budget
from ....rules.mechanics.momentum import TOP_PACE, top_speed
from ....rules.model.commands import FormationOrder, Strike
from ....rules.model.creatures import Creature
from ....rules.model.formations import PUSHES, Drill, Formation
from ....rules.push import charge, forcing, lanes, overbear
from ...protocol.formation_requests import AimOrder


def _foes_beside(known: Draft, formation: Formation) -> bool:
    way = line_push.way_to_push(known, formation, FormationOrder(formation.id, "push"))
    fronts = ((body, overbear.in_front(known, body, way)) for body in ranks.standing(known, formation))
    return any(not known.allied(body, foe) for body, ahead in fronts for foe, _ in ahead)


def _likeliest(known: Draft, formation: Formation) -> Drill:
    members = ranks.front_first(known, formation)
    if _foes_beside(known, formation):
        return "push" if all(not known.spent(one).overbears for one in members) else "attack"
    bodies = [known.body_of(one) for one in members]
    fresh_horse = bodies and members[0].rides and round_budget.fresh(known, bodies[0])
    return "charge" if fresh_horse and charge_aim.run_up_lines(known, formation) else "advance"


def _may_ride_at(known: Draft, formation: Formation, at: Hex) -> bool:
    """Whether it is horse that has yet to act, with an open lane to the foe in a hex."""
    middle, foe = charge_aim.guide(known, formation), foe_at(known, formation, at)
    fresh_horse = known.rider_of(middle) and round_budget.fresh(known, middle)
    return bool(fresh_horse and foe and charge_aim.line_at(known, formation, foe, at))


def _toward(known: Draft, formation: Formation, at: Hex, order: Drill | None) -> tuple[Drill, int | None, int | None]:
    """The order, direction and hexes that pointing at a hex means. A march stops short of a foe who is pointed at."""
    frame, hexes = formation.frame, [at for body in ranks.standing(known, formation) for at in body.hexes]
    foe = any(known.side_of(one) != formation.side for one in known.bodies_at(at) if one.standing)
    if foe and order is None and _likeliest(known, formation) == "advance" and _may_ride_at(known, formation, at):
        return "charge", None, None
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


def foe_at(known: Draft, formation: Formation, at: Hex | None) -> Creature | None:
    """The body of a foe who stands in a hex."""
    other = known.standing_at(at) if at else None
    return other if other and known.side_of(other) != formation.side else None


def _bearing(known: Draft, formation: Formation, aim: AimOrder, command: FormationOrder) -> Line:
    """The bearing of a charge. It is outside the front only if a foe there is pointed at, so a refusal says why."""
    usual = Line.along(marching.way_of(formation, command))
    middle = charge_aim.guide(known, formation)
    if aim.direction in formation.frame.front:
        return usual
    if aim.at is None or any(aim.at in body.hexes for body in ranks.standing(known, formation)) or aim.at == middle.at:
        return next(iter(charge_aim.run_up_lines(known, formation)), usual)
    through = Line(lanes.line_toward(known, middle, aim.at).bearing)
    if foe := foe_at(known, formation, aim.at):
        return charge_aim.line_at(known, formation, foe, aim.at) or through
    return through if charge_aim.is_to_the_front(formation, through) else usual


def meant(known: Draft, aim: AimOrder, formation: Formation) -> FormationOrder:
    """The order that an aim means, with all that it leaves open filled in, so that what is confirmed was seen."""
    order, direction, hexes = aim.order or _likeliest(known, formation), None, None
    if aim.at:
        order, direction, hexes = _toward(known, formation, aim.at, aim.order)
    if order == "push" and not aim.order and aim.prefer in PUSHES:
        order = aim.prefer
    ways = marching.ways(formation.frame, order)
    command = FormationOrder(formation.id, order, aim.direction if aim.direction in ways else direction)
    if order in ("advance", "fall_back"):
        way = marching.way_of(formation, command)
        hexes = aim.hexes or hexes or (marching.common_distance(known, formation, way) if order == "advance" else 1)
        return replace(command, direction=way, hexes=min(hexes, farthest(known, formation)))
    if order in PUSHES:
        command = replace(command, direction=line_push.way_to_push(known, formation, replace(command, force=True)))
        return _with_force(known, aim, formation, command)
    if order == "charge":
        line = _bearing(known, formation, aim, command)
        command = charge_aim.order_along(known, formation, line)
        if not charge_aim.is_to_the_front(formation, line) and (foe := foe_at(known, formation, aim.at)):
            return FormationOrder(formation.id, order, target=known.master_of(foe).id)
        command = (
            _with_force(known, aim, formation, command) if charge_aim.is_to_the_front(formation, line) else command
        )
        able = member_orders.chargers(known.fork(), formation)[0]
        speed = (
            min(
                aim.speed or member_orders.usual_speed(known, able, line, force=command.force),
                member_orders.top_speed(known, able),
            )
            if able
            else None
        )
        strike: Strike | None = None if aim.strike is None else "weapon" if aim.strike else "none"
        return replace(command, speed=speed and max(1, speed), strike=strike)
    if order == "set_spears":
        return replace(command, direction=marching.way_of(formation, command))
    return replace(command, direction=None, centre=aim.centre and order.startswith("wheel"))


def meets(known: Draft, formation: Formation, command: FormationOrder) -> tuple[bool, bool]:
    """Whether a push, or a charge at its fastest, would meet any shut door, and whether any foe."""
    bodies, way = ranks.standing(known, formation), command.direction or 0
    if not known.has_edges:
        return False, True
    if command.order in PUSHES:
        foes = any(not known.allied(body, foe) for body in bodies for foe, _ in overbear.in_front(known, body, way))
        return any(forcing.pusher_at_a_door(known, body, way) for body in bodies), foes
    line = charge_aim.line_of(known, formation, command)
    runs = [charge_aim.lane_of(known, body, line, top_speed(known, body)) for body in bodies]
    return any(charge.meets_a_door(known, run) for run in runs), any(run.foes for run in runs)


def _with_force(known: Draft, aim: AimOrder, formation: Formation, command: FormationOrder) -> FormationOrder:
    door, foe = meets(known, formation, command)
    return replace(command, force=door and (not foe if aim.force is None else aim.force))


def farthest(known: Draft, formation: Formation) -> int:
    """The most hexes that any member could run."""
    return max(1, TOP_PACE * max((body.sheet.move for body in ranks.standing(known, formation)), default=0))
