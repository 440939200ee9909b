"""Answers a page that points a creature at a hex, with a menu and a preview. So the page needs to know no rule."""

from dataclasses import replace
from functools import partial

from ...rules.combat.brawling import SpendControl
from ...rules.combat.weapon_attacks import Attack
from ...rules.core.dice import RollOverride
from ...rules.core.hexes import Hex
from ...rules.core.refusal import Forbidden, Refusal
from ...rules.draft import Draft
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.commands import Deed
from ...rules.model.creatures import Creature
from ...rules.push import charge
from ...rules.push.charge import Charge
from ...rules.push.forcing import ForceDoor
from ...rules.push.lanes import open_to
from ...rules.push.overbear import Overbear
from ...rules.resolver import dry_run
from ...rules.turns.actions import Option
from ..actions.registry import label_of, presentations, title_of
from ..narration.event_query import every, first
from ..protocol.requests import Aim
from ..protocol.wire_previews import MenuItem, Preview, SpeedRange
from ..scenario.step_specs import override_of
from ..util.english import percent
from ..visibility.viewer import Viewer
from . import blows, collisions, lanes, planner
from .builder import PreviewBuilder, as_step, blank, digest
from .menu import GOING, menu_for, opens_on
from .preview import describe, preview


def aim_at(battle: Battle, aim: Aim, viewer: Viewer, *, watching: bool = False) -> Preview:
    """The preview of the option that is chosen or likeliest, with the menu of the others.

    One who is only `watching` the game master choose needs no menu, and may see what a player could not order.
    """
    known, hand = Draft(battle, blind=viewer.blind), override_of(aim.hand)
    actor = known[aim.actor]
    if aim.deed and isinstance(deed := aim.deed.command(), Deed):
        if deed.actor != actor.id:
            raise Refusal(f"That is not {actor.name}’s deed.")
        if isinstance(deed, ForceDoor) and not aim.advance:
            deed = replace(deed, advance=False)
        return preview(battle, deed, title_of(known, deed), viewer, hand=hand)
    body = known.body_of(actor)
    crowd = _crowd(known, aim.at, body)
    target = next((one for one in crowd if one.id == aim.target), crowd[0] if crowd else None)
    menu = menu_for(known, aim, actor, target)
    # A player may not spend the attacks of others.
    options = [one for one in menu.options if not one.allies or watching or not viewer.blind]
    if not options:
        assert target
        return _no_charge(known, actor, target, aim.at)

    # A lone option needs no menu, and so no dry run for one.
    listed = options if len(options) > 1 and not watching else []
    tried = {one.key: _tried(battle, one.deed, hand, viewer) for one in listed}
    items = {one.key: _item(known, one, tried[one.key], hand, viewer) for one in listed}
    if isinstance(volley := tried.get("all_attacks"), Draft) and len(volley.blows) < 2:
        items["all_attacks"] = None  # Whatever else is left does not reach.
    chosen = next((one for one in options if one.key == aim.action), None)
    if chosen is None and aim.mode in ("move", "run"):
        usable = {key: dry for key, dry in tried.items() if isinstance(dry, Draft) and _worth_trying(items[key])}
        chosen = opens_on(known, menu, aim, target, usable, viewer)
    chosen = chosen or options[0]

    label = label_of(known, chosen)
    verb = "Attack" if isinstance(chosen.deed, Attack) else "Punch" if chosen.key == "punch" else label
    title = f"{verb} {target.name}" if target and chosen.group not in GOING else verb
    if isinstance(chosen.deed, ForceDoor):
        title = title_of(known, chosen.deed)
    builder = PreviewBuilder(battle, shown := blank(actor.id, title), hand, viewer)
    if (
        isinstance(chosen.deed, Charge)
        and target
        and not chosen.deed.force
        and _is_barred(known, body, target, chosen.deed)
    ):
        builder.note(lanes.why_not_open(known, body, target, aim.at), "bad", "charging", of=())
        shown["marks"]["target"] = aim.at
    bare = _describe(builder, aim, chosen.deed, tried.get(chosen.key))
    if chosen.price and target:
        shown["verb"] = label.partition(",")[0]
        shown["title"] = f"{shown['verb']} {target.name}"
    shown["menu"] = [
        item or {"action": key, "label": label} for key, item in items.items() if item or key == chosen.key
    ]
    shown["action"], shown["target"] = chosen.key, shown["target"] or (target.id if target else None)
    if isinstance(chosen.deed, Charge) and viewer.knows_figures(actor.id, body.id) and (aim.planner or not watching):
        _plan(builder, aim, chosen.deed, bare)
    if chosen.group != "charge" and len(crowd) > 1:
        shown["targets"] = [one.id for one in crowd]
    return builder.finish()


def _no_charge(known: Draft, actor: Creature, target: Creature, at: Hex) -> Preview:
    """The answer for one who is out of reach of everything else, and cannot be charged either."""
    body, shown = known.body_of(actor), blank(actor.id, f"Charge {target.name}", "charging")
    shown["action"], shown["target"], shown["marks"]["target"] = "charge", target.id, at
    if known.allied(body, target):
        shown["title"], shown["refusal"] = target.name, f"{target.name} is an ally, and is not next to {actor.name}."
    elif not body.standing or at == body.at:
        shown["refusal"] = f"{target.name} is not next to {actor.name}, who must stand up to charge."
    else:
        shown["refusal"] = lanes.why_not_open(known, body, target, at)
        shown["marks"]["lane"] = lanes.barred_course(known, body, at)
    return shown


def _is_barred(known: Draft, body: Creature, target: Creature, order: Charge) -> bool:
    """Whether a charge is meant for a foe to whom its lane is not open."""
    theirs = known.body_of(target)
    return (
        order.target is None and theirs.standing and not known.allied(body, theirs) and not open_to(known, body, theirs)
    )


def _describe(builder: PreviewBuilder, aim: Aim, deed: Deed, outcome: Draft | Refusal | None) -> Draft | None:
    """Fill in the chosen deed's preview and controls. For a charge, gives its dry run without any blow."""
    shown = builder.shown
    if outcome is None and isinstance(deed, Charge):  # The planner goes on from it.
        outcome = _tried(builder.battle, deed, builder.hand, builder.viewer)
    dry = bare = outcome if isinstance(outcome, Draft) else None
    previewer = None
    if dry and isinstance(deed, Charge) and deed.strike:  # The preview and the planner both need it without its blow.
        bare = builder.dry_run(replace(deed, strike=None))
        previewer = partial(collisions.collision, bare=bare)
    describe(builder, deed, dry, previewer)
    if "refusal" in shown:
        shown["marks"]["target"] = aim.at
    else:
        shown["ticks"] = []
        if controls := presentations()[type(deed)].controls:
            controls(builder, deed, aim)
    return bare


def _plan(builder: PreviewBuilder, aim: Aim, order: Charge, dry: Draft | None) -> None:
    """Add the charge planner. One who has spent this round gets the next one's plan, since a line may form by then."""
    battle, shown, viewer = builder.battle, builder.shown, builder.viewer
    if dry:
        planner.this_round(builder, order, dry, aiming=aim.mode == "charge")
    elif (later := lanes.battle_to_charge_in(battle, order.actor, viewer)) and later is not battle:
        shown["speed"] = speed_slider(Draft(later, blind=viewer.blind), order, aim)
        planner.a_round_ahead(builder, later, replace(order, speed=shown["speed"]["value"]))


def _tried(battle: Battle, deed: Deed, hand: RollOverride, viewer: Viewer) -> Draft | Refusal:
    try:
        return dry_run(battle, deed, blind=viewer.blind, hand=hand)
    except Refusal as refusal:
        return refusal


def _item(
    known: Draft, option: Option[Deed], dry: Draft | Refusal, hand: RollOverride, viewer: Viewer
) -> MenuItem | None:
    """An option's line in the menu. One that is refused gets none, unless the game master could allow it."""
    item: MenuItem = {"action": option.key, "label": label_of(known, option)}
    if option.price:
        told = not isinstance(option.deed, SpendControl) or viewer.knows_maximum(option.deed.target)
        item["price"] = option.price if told else 0
    if isinstance(dry, Refusal):
        return item if isinstance(dry, Forbidden) and not viewer.blind and not option.price else None
    events = dry.events
    item["command"], item["digest"] = as_step(option.deed, hand), digest(events, viewer)
    clash = first(events, ev.Clashed)
    kinds = ("overbear",) if isinstance(option.deed, Overbear | Charge | ForceDoor) else ("attack", "save")
    if clash and clash.block:  # Shown first all the same: the barrier is news, and being outweighed is not.
        item["label"] += " (blocked)"
    elif rolls := [one.check for one in every(events, ev.Checked) if one.kind in kinds]:
        item["percent"] = percent(blows.any_of(rolls) * blows.past_spears(dry))
    return item


def _worth_trying(item: MenuItem | None) -> bool:
    return item is not None and "command" in item and item.get("percent") != 0


def _crowd(known: Draft, at: Hex, body: Creature) -> list[Creature]:
    """The others in a hex who are not dead, the uppermost first."""
    bodies = [one for one in known.bodies_at(at) if one.id != body.id and "dead" not in one.conditions]
    return [one for other in sorted(bodies, key=lambda one: not one.standing) for one in reversed(known.pair(other))]


def speed_slider(known: Draft, order: Charge, aim: Aim) -> SpeedRange:
    value, least, most = charge.speeds(
        known, known.body_of(known[order.actor]), charge.line_of(known, order), aim.at, aim.speed
    )
    return {"value": value, "least": least, "most": most}
