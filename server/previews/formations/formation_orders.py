"""The preview of an order to a formation."""

from fractions import Fraction
from typing import cast

from ....rules.core.dice import NO_OVERRIDE, RollOverride, totals
from ....rules.core.refusal import Forbidden, Refusal, count
from ....rules.draft import Draft
from ....rules.formations import (
    after_action,
    breach,
    charge_aim,
    closing_gaps,
    marching,
    member_orders,
    morale,
    orders,
    ranks,
)
from ....rules.mechanics import round_budget
from ....rules.model import events as ev
from ....rules.model.battle import Battle
from ....rules.model.commands import FormationOrder
from ....rules.model.formations import PUSHES, Drill, Formation
from ...narration.blocked_members import reasons_blocked, why_blocked
from ...narration.event_query import every
from ...protocol.formation_requests import AimOrder
from ...protocol.wire_formations import Drilling, OrderPreview
from ...protocol.wire_previews import Ghost, MenuItem
from ...protocol.wire_rows import Row
from ...scenario.step_specs import override_of
from ...util.english import PACES, capital, compass
from ...visibility.viewer import Viewer
from .. import doors
from ..builder import PreviewBuilder, as_step, blank, digest
from ..charge_marks import cone_of
from ..preview import could_be_allowed
from . import line_push, lines, squadron_aim
from .infer_order import farthest, meant, meets

LABELS: dict[Drill, str] = {
    "advance": "Advance",
    "fall_back": "Fall back",
    "wheel_left": "Wheel left",
    "wheel_right": "Wheel right",
    "turn_about": "Turn about",
    "close_gaps": "Close gaps",
    "set_spears": "Set spears",
    "push": "Push",
    "push_and_strike": "Push and strike",
    "charge": "Charge",
    "attack": "Attack",
    "rout": "Rout",
    "disband": "Disband",
    "morale": "Test morale",
    "stand_firm": "Stand firm",
}
_ADVICE: dict[Drill, str] = {
    "turn_about": "The rear becomes the front.",
    "close_gaps": "Each file steps up to the front, and the deepest give men to the thinnest.",
    "set_spears": "Each strikes a charger from the front first, for double dice. It takes the round’s attacks.",
    "rout": "It is disbanded, and each runs twice his move from the nearest foe.",
    "disband": "Its members stay where they are, as loose creatures, who brace in every direction.",
    "stand_firm": "The morale roll is waived.",
}
THE_GAME_MASTERS = "Only the game master rolls morale, or disbands a formation that touches a foe."


def _state(known: Draft, formation: Formation) -> list[Row]:
    members = ranks.front_first(known, formation)
    bodies = [known.body_of(one) for one in members if one.standing and not round_budget.helpless(one)]
    moves = sorted({round_budget.move_left(known, body) for body in bodies}) or [0]
    rows: list[Row] = [
        {"label": "Strength", "value": f"{len(members)} of {formation.strength}"},
        {"label": "Move", "value": str(moves[0]) if len(moves) == 1 else f"{moves[0]} to {moves[-1]}"},
        {"label": "Facing", "value": compass(formation.frame.facing, known.setting.field.orientation)},
    ]
    if not known.blind and known.options.morale == "on":
        rows.append({"label": "Morale", "value": str(formation.morale), "rule": "breach-and-morale"})
    return rows


def _menu(known: Draft, formation: Formation) -> list[MenuItem]:
    offered = {"morale": known.options.morale == "on", "stand_firm": bool(formation.wavering)}
    return [
        {"action": order, "label": label}
        for order, label in LABELS.items()
        if offered.get(order, True)
        and not (known.blind and orders.is_gm_only(known, FormationOrder(formation.id, order)))
    ]


def _blank(known: Draft, formation: Formation, command: FormationOrder) -> OrderPreview:
    drill: Drilling = {"formation": formation.id, "state": [], "files": [], "lanes": [], "laggards": [], "ways": []}
    return {**blank(ranks.leader(known, formation).id, LABELS[command.order], "orders"), "drill": drill}


def _finished(builder: PreviewBuilder) -> OrderPreview:
    return cast(OrderPreview, builder.finish())


def aim_order(battle: Battle, aim: AimOrder, viewer: Viewer, *, watching: bool = False) -> OrderPreview:
    """The preview of the order that an aim means.

    A viewer who is only `watching` the game master gets no menu, and may see what a player could not order.
    """
    known, hand = Draft(battle, blind=viewer.blind), override_of(aim.hand)
    formation = known.formation(aim.formation)
    command = meant(known, aim, formation)
    shown = _blank(known, formation, command)
    drill = shown["drill"]
    drill["state"] = _state(known, formation)
    shown["action"], shown["menu"] = command.order, [] if watching else _menu(known, formation)
    shown["caption"] = f"{formation.name} may {LABELS[command.order].lower()}"
    _adjustments(known, formation, command, shown)
    builder = PreviewBuilder(battle, shown, hand, viewer)
    try:
        if viewer.blind and not watching and orders.is_gm_only(known, command):
            raise Refusal(THE_GAME_MASTERS)
        events = _describe(builder, formation, command, shown)
    except Refusal as refusal:
        shown["refusal"] = str(refusal)
        if isinstance(refusal, Forbidden) and not viewer.blind and could_be_allowed(battle, command, hand):
            shown["allowable"] = as_step(command, NO_OVERRIDE)
        return _finished(builder)
    shown["command"], shown["digest"] = as_step(command, hand), digest(events, viewer)
    if command.order == "charge":
        squadron_aim.add_advice(builder, command, aim.at, shown, events)
    lagging = every(events, ev.Lagged)
    drill["laggards"] = [{"who": one.who, "why": why_blocked(one, builder.name)} for one in lagging]
    for said in reasons_blocked(lagging, builder.name, command.order):
        builder.note(f"{capital(said)}.", "warning", of=())
    if waived := every(events, ev.Waived):
        builder.waiver(waived[0])
    return _finished(builder)


def order_for_the_table(battle: Battle, aim: AimOrder, own: OrderPreview, viewer: Viewer) -> OrderPreview | None:
    """The game master's preview, worked out afresh from what the players know."""
    known, hidden = Draft(battle, blind=True), [one for one in battle.creatures.values() if one.hidden]
    formation = known.find_formation(aim.formation)
    if formation is None or (aim.at and not viewer.sees_hex(aim.at)):
        return None
    if any(aim.at in one.hexes or one.formation == formation.id for one in hidden):
        return None
    # The costliest, and it holds nothing else that is secret.
    if own["action"] == "push" and not (hidden or viewer.rough or battle.setting.fog):
        return {**own, "menu": [], "drill": {**own["drill"], "state": _state(known, formation)}}
    public = aim_order(battle, aim, viewer, watching=True)
    return public if public["action"] == own["action"] else None


def preview_order(
    battle: Battle, command: FormationOrder, hand: RollOverride, viewer: Viewer
) -> tuple[OrderPreview, list[ev.Event]]:
    """The preview of an order that is already chosen, with the events that it was read from."""
    known = Draft(battle, blind=viewer.blind)
    shown = _blank(known, formation := known.formation(command.formation), command)
    builder = PreviewBuilder(battle, shown, hand, viewer)
    events = _describe(builder, formation, command, shown)
    return _finished(builder), events


def order_digest(battle: Battle, command: FormationOrder, hand: RollOverride, viewer: Viewer) -> str:
    """The digest of the preview that this order would have now."""
    if command.order == "charge":  # Its odds are costly to sample, and no part of the digest.
        builder = PreviewBuilder(battle, blank("", ""), hand, viewer)
        return digest(lines.charge_held(builder, command).events, viewer)
    return digest(preview_order(battle, command, hand, viewer)[1], viewer)


def _adjustments(known: Draft, formation: Formation, command: FormationOrder, shown: OrderPreview) -> None:
    drill, orientation = shown["drill"], known.setting.field.orientation
    if command.direction is not None or command.order == "charge":
        drill["ways"] = [
            {"direction": way, "label": compass(way, orientation), "on": way == command.direction}
            for way in marching.ways(formation.frame, command.order)
        ]
    if command.hexes:
        shown["amount"] = {"value": command.hexes, "least": 1, "most": farthest(known, formation)}
    if command.speed:
        able = member_orders.chargers(known.fork(), formation)[0]
        shown["speed"] = {"value": command.speed, "least": 1, "most": max(1, member_orders.top_speed(known, able))}
        strikes = any(member_orders.strike_of(known, one, command.strike) == "weapon" for one in able)
        if strikes or any(member_orders.strike_of(known, one, "weapon") for one in able):
            shown["ticks"] = [{"flag": "strike", "label": "Add their attacks", "on": strikes}]
    if (command.speed or command.order in PUSHES) and meets(known, formation, command)[0]:
        shown.setdefault("ticks", []).append({"flag": "force", "label": "Force the door", "on": command.force})
    if command.order.startswith("wheel"):
        drill["centre"] = command.centre


def _describe(
    builder: PreviewBuilder, formation: Formation, command: FormationOrder, shown: OrderPreview
) -> list[ev.Event]:
    """Fill in the preview, and return the events that it rests on."""
    if command.order in PUSHES:
        return line_push.of_formation(builder, formation, command, shown)
    if command.order == "morale":
        return _morale(builder, formation, shown)
    if command.order == "charge":
        events = lines.charge(builder, formation, command, shown)
        squadron_aim.add_lines(builder, command, shown, events)
        return events
    dry = builder.dry_run(command)
    if command.order == "attack":
        lines.attack(builder, dry, shown)
        return dry.events
    if command.order in _ADVICE:
        builder.note(_ADVICE[command.order], of=())
    _manoeuvre(builder, formation, command, shown, dry)
    return dry.events


def _manoeuvre(
    builder: PreviewBuilder, formation: Formation, command: FormationOrder, shown: OrderPreview, dry: Draft
) -> None:
    known, moves = builder.known, every(dry.events, ev.Moved)
    if command.hexes and command.direction is not None:
        far, way = max(len(one.path) - 1 for one in moves), compass(command.direction, known.setting.field.orientation)
        shown["title"] += f" {count(far, 'hex', 'hexes')} {way}"
        shown["caption"] += f" {count(far, 'hex', 'hexes')}"
    bodies = [(body, dry[body.id]) for body in ranks.standing(known, formation)]
    ghosts: list[Ghost] = [
        {"who": now.id, "at": now.at, "facing": now.facing, "falls": False}
        for was, now in bodies
        if (was.at, was.facing) != (now.at, now.facing)
    ]
    builder.place_ghosts(ghosts)
    if moves and command.order != "rout":
        costs = sorted({one.cost for one in moves})
        why = ["A step costs 1, or 2 into difficult ground or water. Each pays for his own way."]
        builder.row(
            {"label": "Move", "value": str(costs[0]) if len(costs) == 1 else f"{costs[0]} to {costs[-1]}", "why": why},
            of=(),
        )
        if runners := [one for one in moves if one.gait == "run"]:
            who, pace = (
                builder.names([one.rider or one.who for one in runners]),
                PACES[min(4, max(one.pace for one in runners))],
            )
            builder.note(
                f"{capital(who)} would run, at up to {pace}, which takes the whole round.", "warning", "moving", of=()
            )
    if moves and all(one.run_up for one in moves) and any(one.rider for one in moves):
        builder.note("This is a run-up for a charge next round.", "good", "charging", of=())
        middle = dry[charge_aim.guide(known, formation).id]
        builder.cone(cone_of(dry, middle), of=[middle.id])
    if command.order == "set_spears":
        builder.row({"label": "Spears set", "value": str(len(every(dry.events, ev.Did)))}, of=())
    elif any("set" in was.conditions - now.conditions for was, now in bodies):
        builder.note("Its spears would no longer be set.", "warning", "spears-and-lances", of=())
    after = dry.find_formation(formation.id)
    breached = after is not None and breach.is_breached(dry, after)
    if breached != (formation.breached or formation.scattered):
        parted = "scattered" if after_action.has_charged_on_horseback(dry, dry.members(formation)) else "breached"
        said = formation.says(f"would be {parted}." if breached else "would be whole again.")
        builder.note(said, "bad" if breached else "good", "breach-and-morale", of=())
    elif after and breached and command.order == "close_gaps":
        said = formation.says(f"would still be {'scattered' if formation.scattered else 'breached'}")
        foe = closing_gaps.foe_behind(dry, after)
        builder.note(f"{said}: {foe}." if foe else f"{said}.", "bad", "breach-and-morale", of=())
    lines.threats(builder, dry)
    doors.warn_of_letting_go(builder, dry)


def _morale(builder: PreviewBuilder, formation: Formation, shown: OrderPreview) -> list[ev.Event]:
    ways, hand = totals([morale.MORALE_DICE]), builder.hand
    holding = sum(number for total, number in ways.items() if morale.holds(formation, total, hand))
    needs = f"holds on {formation.morale + hand.modifier} or less on 2d6"
    leader = shown["actor"]
    builder.odds(
        Fraction(holding, sum(ways.values())), needs if builder.viewer.knows_figures(leader) else "to hold", of=[leader]
    )
    shown["rule"], shown["rolls"], shown["caption"] = "breach-and-morale", True, f"Will {formation.name} hold?"
    builder.note("If it fails, it routs.", "warning", of=())
    return []
