"""Orders that each member carries out for himself: charge, and set spears."""

from collections.abc import Callable

from ..combat import interrupts, weapon_attacks
from ..combat.interrupts import SetSpear
from ..core.bearings import Line
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds, momentum
from ..model.blows import Offer
from ..model.commands import DIRECTION, FormationOrder, Strike
from ..model.creatures import Creature
from ..model.events import Ordered
from ..model.formations import Formation
from ..push import charge, forcing, lanes
from ..push.charge import Charge
from ..push.lanes import Lane
from . import ranks
from .charge_aim import has_run_up, in_order, lane_of, line_of, own_line
from .marching import way_of
from .ranks import Laggards


def _add_laggard(draft: Draft, member: Creature, laggards: Laggards, refusal: Refusal, otherwise: str) -> None:
    laggards.add(member, ranks.hindrance(draft, draft.body_of(member)) or otherwise, refusal=refusal)


def chargers(draft: Draft, formation: Formation) -> tuple[list[Creature], Laggards]:
    """The members who can charge, front rank first, and those who cannot."""
    able, laggards = [], Laggards()
    for member in ranks.front_first(draft, formation):
        try:
            charge.charger(draft, member.id)
        except Refusal as refusal:
            _add_laggard(draft, member, laggards, refusal, "has acted already")
        else:
            able.append(member)
    return able, laggards


def top_speed(draft: Draft, able: list[Creature]) -> int:
    return max((momentum.top_speed(draft, draft.body_of(one)) for one in able), default=0)


def usual_speed(draft: Draft, able: list[Creature], line: Line, *, force: bool = False) -> int:
    """The default speed of a charge: double pace, which costs no footing, or more to overrun or to reach the foe."""
    bodies = [draft.body_of(one) for one in able]
    most = top_speed(draft, able)
    runs = [(body, lane_of(draft, body, line, most)) for body in bodies]
    reaches = [
        lanes.cost_to_foe(draft, one, run) for one, run in runs if run.foes or (force and run.obstacle == "door")
    ]
    overrun = momentum.OVERRUN_SPEED if any(has_run_up(draft, body, line) for body in bodies) else 0
    return min(most, max(2 * min(body.sheet.move for body in bodies), overrun, *reaches))


def strike_of(draft: Draft, member: Creature, strike: Strike | None) -> Strike | None:
    """The blow that a member strikes as he charges: the one ordered, or else his lance. None if he cannot strike."""
    couched = strike is None and member.in_hand and member.in_hand.kind == "lance"
    try:
        weapon_attacks.require_strike(draft.fork(), member, None, "weapon" if couched else strike)
    except Refusal:
        return None
    return "weapon" if couched else strike


def _set_off(draft: Draft, formation: Formation, order: FormationOrder, line: Line) -> tuple[dict[str, int], Laggards]:
    """Announce the charge.

    Returns the speed of each who can charge, in the order that they go, and those who cannot.
    """
    able, laggards = chargers(draft, formation)
    if not able:
        raise laggards.nobody(draft, f"{formation.name} cannot charge")
    most = max(1, top_speed(draft, able))
    speed = usual_speed(draft.known(), able, line, force=order.force) if order.speed is None else order.speed
    if not 1 <= speed <= most:
        raise Refusal(f"{formation.name} can charge at a speed from 1 to {most}.")
    draft.emit(Ordered(able[0].id, formation.name, order.order, line.direction))
    return {
        one.id: max(1, min(speed, momentum.top_speed(draft, draft.body_of(one))))
        for one in in_order(formation, able, line)
    }, laggards


def charge_in_turn(
    draft: Draft, formation: Formation, order: FormationOrder, before_each: Callable[[Charge, Line], None] | None = None
) -> None:
    """Charge with each member in turn. `before_each` is called just before each charge, for working out odds."""
    line = line_of(draft, formation, order)
    speeds, laggards = _set_off(draft, formation, order, line)
    able = [draft[id_] for id_ in speeds]
    if not before_each:  # Nobody is asked anything while odds are worked out, and finding the spears is costly.
        draft.offer(list(_spears_ahead(draft, able, line, speeds).values()))
    at_doors = []
    for member in able:
        try:
            charge.charger(draft, member.id)  # One who went before may have been driven back into him.
        except Refusal as refusal:
            _add_laggard(draft, draft[member.id], laggards, refusal, "thrown out of its stride")
            continue
        own = Charge(member.id, None, speeds[member.id], strike_of(draft, member, order.strike), force=order.force)
        his = own_line(draft, draft.body_of(draft[member.id]), line)
        if before_each:
            before_each(own, his)
        at_doors.append(charge.charge_along(draft, own, his))
        holds.settle(draft)
    forcing.charge_doors(draft, at_doors)
    laggards.tell(draft)


def spears_at_the_end(draft: Draft, body: Creature, run: Lane) -> list[Offer]:
    """The set spears that a charger would meet at the end of a lane."""
    there = replace(body, at=run.path[-1], facing=charge.facing_after(body, run))
    return interrupts.spears_against(draft, there, run.direction) if run.foes else []


def _spears_ahead(draft: Draft, able: list[Creature], line: Line, speeds: dict[str, int]) -> dict[str, Offer]:
    """The set spears that any charger would meet, so that their owners are asked at once and not rider by rider."""
    offers: dict[str, Offer] = {}
    for member in able:
        body = draft.body_of(member)
        for offer in spears_at_the_end(draft, body, lane_of(draft, body, line, speeds[member.id])):
            if not draft[offer.who].hidden:
                offers.setdefault(offer.who, offer)
    return offers


def set_spears(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Set the spear of every member who has one in hand."""
    facing, laggards = DIRECTION[way_of(formation, order)], Laggards()
    ranks.announce(draft, formation, order.order, facing)
    already = 0
    for member in ranks.front_first(draft, formation):
        if not interrupts.can_set(member.in_hand):
            laggards.add(member, "no spear in hand")
        elif "set" in member.conditions and member.facing == facing:
            already += 1
        else:
            try:
                interrupts.set_spear(draft, SetSpear(member.id, facing))
            except Refusal as refusal:
                _add_laggard(draft, member, laggards, refusal, "in the saddle" if member.rides else "no attack left")
    if not draft.changes.creatures:
        if already:
            raise Refusal(formation.says("has/have set its/their spears already."))
        raise laggards.nobody(draft, f"{formation.name} cannot set spears")
    laggards.tell(draft)
