"""Previews a charger's next round if nobody else moves: after this charge, or after the run-up that he lacks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from ...rules.core.dice import NO_OVERRIDE
from ...rules.core.hexes import Hex
from ...rules.core.refusal import Refusal, count
from ...rules.draft import Draft
from ...rules.mechanics import momentum
from ...rules.model import commands
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.commands import DIRECTION
from ...rules.model.creatures import Creature
from ...rules.movement.moving import Move
from ...rules.push import charge, lanes, run_ups
from ...rules.push.charge import Charge
from ...rules.resolver import dry_run, play_out
from ..narration import roll_breakdown
from ..narration.event_query import every, first
from ..protocol.wire_previews import Ghost, Onward, Plan
from ..util.english import group
from ..visibility.odds_bands import BANDS
from ..visibility.redact_stats import seen_check
from ..visibility.viewer import Viewer
from .builder import PreviewBuilder, as_step, checks
from .lanes import begin_next_round


@dataclass(frozen=True, slots=True)
class _NextCharge:
    """A charge that is yet to come."""

    start: Ghost
    end: Ghost
    hexes: list[Hex]
    speed: int
    chance: str | None  # None if it meets nobody.
    deed: str
    meets: Hex | None


def after_charging(builder: PreviewBuilder, order: Charge, dry: Draft, plan: Plan, *, aiming: bool) -> None:
    """Add what he could do next round. `dry` has played out this round's charge, and is taken on into the next."""
    charged, ended = first(dry.events, ev.Charged), first(dry.events, ev.ChargeEnded)
    assert charged
    assert ended
    meets = first(dry.events, ev.Clashed) is not None
    if charged.run_up != "made" and not builder.viewer.blind and meets:
        plan["grant"] = as_step(_grant(order), NO_OVERRIDE)
    if ended.run_up:
        # An overrun must go straight on. One who fell short can go on at the foe he set out for.
        foe = None if meets else order.target
        _show(builder, _charge_in(begin_next_round(dry), order.actor, foe, ended.speed, builder.viewer))
    elif charged.run_up != "made" or (builder.shown["target"] and not meets):
        _after_a_run_up(builder, order, plan, may_draw_off=aiming)


def after_waiting(builder: PreviewBuilder, order: Charge, dry: Draft, plan: Plan) -> None:
    """Add next round's charge for one who has spent this round. `dry` has played it out."""
    later = dry.fork()
    body = later.body_of(later[order.actor])
    if momentum.run_up(later, body, charge.line_of(later, order)) == "made":
        _show(builder, _described(body, dry, order.speed, builder.viewer))
    else:
        _after_a_run_up(builder, order, plan, may_draw_off=True)


def _say(builder: PreviewBuilder, text: str) -> None:
    builder.note(text, "good", "charging", of=[builder.shown["actor"]], planned=True)


def _ghost(body: Creature) -> Ghost:
    return {"who": body.id, "at": body.at, "facing": body.facing, "falls": False}


def _charge_in(draft: Draft, actor: str, foe: str | None, otherwise: int, viewer: Viewer) -> _NextCharge | None:
    """Play a charge at a foe or else straight on, at the usual speed if it meets anyone. None if he could not."""
    body = draft.body_of(draft[actor])
    order = charge.aimed_at(draft, draft[actor], draft.body_of(draft[foe])) if foe else None
    if order is None:
        ahead = next((lanes.aim_along(draft, body, line) for line in momentum.run_up_lines(body)), None)
        order = Charge(actor, None if ahead else DIRECTION[body.facing], 1, toward=ahead)
    top, line = momentum.top_speed(draft, body), charge.line_of(draft, order)
    run = lanes.trace(draft, body, line, top)
    speed = charge.usual_speed(draft, body, line, run) if run.foes else min(top, otherwise)
    draft.begin_another()
    try:
        play_out(draft, replace(order, speed=speed))
    except Refusal:
        return None
    return _described(body, draft, speed, viewer)


def _way(body: Creature, played: Draft) -> list[Hex]:
    return [body.at, *(at for moved in every(played.events, ev.Moved) for at in moved.path[1:])]


def _described(body: Creature, draft: Draft, speed: int, viewer: Viewer) -> _NextCharge:
    """Describe the charge that a draft has just played out."""
    hexes = _way(body, draft)
    chance, deed = None, f"runs {count(len(hexes) - 1, 'hex', 'hexes')} at speed {speed}"
    if clash := first(draft.events, ev.Clashed):
        rolls = (seen_check(viewer, one.check, one.kind, one.who, clash) for one in checks(draft.events, "overbear"))
        chance = next(map(roll_breakdown.chance_of, rolls), BANDS[0].words if viewer.rough else "0%")
        foes = group([draft[id_].name for id_ in clash.foes])
        spears = " if past the spears" if any(offer.occasion == "set" for offer in draft.offers) else ""
        deed = f"{chance} to {'overrun' if clash.overrun else 'push'} {foes} at speed {speed}{spears}"
    elif halted := first(draft.events, ev.Halted):
        deed += f", and halts before {roll_breakdown.halted_by(halted, lambda id_: draft[id_].name)}"
    return _NextCharge(_ghost(body), _ghost(draft[body.id]), hexes, speed, chance, deed, clash.at if clash else None)


def _show(builder: PreviewBuilder, then: _NextCharge | None) -> None:
    if then:
        _say(builder, f"Next round: {then.deed}.")
        label = f"next round · speed {then.speed}" if then.chance is None else f"next round · {then.chance}"
        onward: Onward = {"hexes": then.hexes, "ghost": then.end, "label": label, "straight": True}
        builder.mark("next_round", onward, of=[then.end["who"]])


def _after_a_run_up(builder: PreviewBuilder, order: Charge, plan: Plan, *, may_draw_off: bool) -> None:
    """Offer the run-up that a charge lacks: at the foe whom it is meant for or, with none, along its line."""
    known = builder.known
    actor, body = known[order.actor], known.body_of(known[order.actor])
    line = charge.line_of(known, order)
    short = run_ups.hexes_short(known, body, line)
    straight = "more straight" if short < momentum.run_up_hexes(body) else "straight"
    needs = f"A run-up needs {count(short, f'{straight} hex', f'{straight} hexes')}"
    whole = cache(lambda: lanes.trace(known, body, line, momentum.TOP_PACE * body.move, least_hexes=short))
    meant = known.find(builder.shown["target"] or "")
    foe = known.body_of(meant) if meant else next((foe for foe, _ in whole().foes), None)
    rides: Iterable[Move | Charge] = ()
    if foe and foe.standing and not known.allied(body, foe):
        rides = run_ups.rides_at(known, actor, foe)
    elif len(whole().path) > short:
        foe, cost = None, lanes.trace(known, body, line, 0, least_hexes=short).cost
        rides = Move(actor.id, whole().path[short]), replace(order, speed=cost, strike=None)
    if _offer_ride(builder, rides, foe, plan, needs, short):
        return
    lane = whole()
    if len(lane.path) > short:
        _say(builder, f"{needs}, which cannot be made this round.")
        return
    room = f"{needs}, and this lane has {len(lane.path) - 1 or 'none'}."
    then = _as_if_he_had_one(builder.battle, order, foe, builder.viewer)
    _say(builder, f"{room} With one: {then.deed}." if then and then.chance is not None else room)
    if may_draw_off and foe and not known.allied(body, foe):
        _offer_to_draw_off(builder, order, foe, plan)


def _offer_ride(
    builder: PreviewBuilder, rides: Iterable[Move | Charge], foe: Creature | None, plan: Plan, needs: str, least: int
) -> bool:
    """Offer the first of some rides that makes a run-up, with the charge that would follow.

    The note begins with what a run-up `needs`, and gives the ride's length if that is more than the `least`.
    """
    for ride in rides:
        try:
            dry = dry_run(builder.battle, ride, blind=builder.known.blind)
        except Refusal:
            continue
        body = dry.body_of(dry[ride.actor])
        if not momentum.is_run_up(body):
            continue
        path = _way(builder.known[body.id], dry)
        if then := _charge_in(begin_next_round(dry), ride.actor, foe.id if foe else None, body.move, builder.viewer):
            after = "Then" if len(path) - 1 == least else f"After a run-up of {len(path) - 1}"
            _say(builder, f"{needs}. {after}, next round: {then.deed}.")
            label = "run-up to here" + ("" if then.chance is None else f" · then {then.chance}")
            onward: Onward = {"hexes": path, "ghost": then.start, "label": label}
            if then.meets:
                onward["then"] = body.at, then.meets
            builder.mark("next_round", onward, of=[body.id])
            plan["run_up"] = as_step(ride, NO_OVERRIDE)
            return True
    return False


def _offer_to_draw_off(builder: PreviewBuilder, order: Charge, foe: Creature, plan: Plan) -> None:
    known = builder.known
    body = known.body_of(known[order.actor])
    if at := run_ups.place_to_draw_off(known, body, [foe], momentum.run_up_hexes(body) + 1):
        move = Move(order.actor, at)
        try:
            dry = dry_run(builder.battle, move, blind=known.blind)
        except Refusal:
            return
        _say(builder, "Drawing off now leaves room for a run-up next round, and a charge in the round after.")
        onward: Onward = {"hexes": _way(body, dry), "ghost": _ghost(dry[body.id]), "label": "draw off to here"}
        builder.mark("next_round", onward, of=[body.id])
        plan["draw_off"] = as_step(move, NO_OVERRIDE)


def _grant(order: Charge) -> commands.GrantRunUp:
    return commands.GrantRunUp(order.actor, order.direction, order.target, order.toward)


def _as_if_he_had_one(battle: Battle, order: Charge, foe: Creature | None, viewer: Viewer) -> _NextCharge | None:
    """The charge that he could make from where he stands, if he had a run-up."""
    try:
        granted = dry_run(battle, _grant(order), blind=viewer.blind)
    except Refusal:
        return None
    return _charge_in(granted, order.actor, foe.id if foe else None, 1, viewer)
