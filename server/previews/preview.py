"""Previews of a deed or an area: the odds, the working, and where everyone would end. They are read from a dry run."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from ...rules.core.dice import NO_OVERRIDE, Check, RollOverride
from ...rules.core.refusal import Forbidden, Refusal
from ...rules.draft import Draft
from ...rules.gm import area_effects, area_odds
from ...rules.mechanics.sampling import Chance
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.commands import Area, Deed, Played
from ...rules.resolver import dry_run
from ..actions.registry import Previewer, presentations
from ..narration import roll_breakdown
from ..narration.event_query import every
from ..protocol.wire_previews import Preview
from ..protocol.wire_rows import Row
from ..util.english import capital
from ..visibility.viewer import Viewer
from . import blows, doors
from .builder import PreviewBuilder, as_step, blank, checks, digest


def preview(battle: Battle, deed: Deed, title: str, viewer: Viewer, *, hand: RollOverride = NO_OVERRIDE) -> Preview:
    """The preview of a deed. `title` stands if it is refused, or if nothing better can be said."""
    builder = PreviewBuilder(battle, blank(deed.actor, title), hand, viewer)
    describe(builder, deed)
    return builder.finish()


def describe(
    builder: PreviewBuilder, deed: Deed, dry: Draft | None = None, previewer: Previewer[Any] | None = None
) -> None:
    """Fill in a deed's preview. `dry` saves playing it again, and `previewer` replaces its presentation's."""
    battle, shown, hand, viewer = builder.battle, builder.shown, builder.hand, builder.viewer
    try:
        dry = dry or builder.dry_run(deed)
    except Refusal as refusal:
        shown["refusal"] = viewer.refusal(refusal)
        if isinstance(refusal, Forbidden) and not viewer.blind and could_be_allowed(battle, deed, hand):
            shown["allowable"] = as_step(deed, NO_OVERRIDE)
        return
    shown["command"], shown["digest"] = as_step(deed, hand), digest(dry.events, viewer)
    shown["rolls"] = any(isinstance(event, ev.Checked | ev.Rolled) for event in dry.events)
    (previewer or presentations()[type(deed)].preview)(builder, deed, dry)
    blows.threats(builder, dry)
    doors.warn_of_letting_go(builder, dry)
    for waived in every(dry.events, ev.Waived):
        builder.waiver(waived)
        shown["quick"] = False


def could_be_allowed(battle: Battle, deed: Played, hand: RollOverride) -> bool:
    """Whether a refused deed would go ahead if the game master waived the rules."""
    try:
        dry_run(battle, deed, blind=False, hand=replace(hand, allow=True))
    except Refusal:
        return False
    return True


def preview_area(battle: Battle, area: Area, hand: RollOverride, viewer: Viewer) -> Preview:
    """The preview of an area effect: whom it catches, their saves, and whom it would fell or push."""
    name = capital(area.name or area.shape)
    shown = blank("", name, "areas")
    builder = PreviewBuilder(battle, shown, hand, viewer)
    try:
        saves = checks(builder.dry_run(area).events, "save")
    except Refusal as refusal:
        shown["refusal"] = str(refusal)
        return builder.finish()
    ground, victims = area_effects.covered(builder.known, area), area_effects.victims(builder.known, area)
    caught = [one.id for one in victims]
    # One who hangs is at the brink's height, so the outline goes by him and not by the ground below.
    spared = {one.at for at in ground for one in builder.known.bodies_at(at) if one.brink and one.id not in caught}
    hexes = [at for at in dict.fromkeys((*ground, *(one.at for one in victims if one.brink))) if at not in spared]
    whom = builder.names(caught) if caught else "nobody"
    shown["command"], shown["rolls"] = as_step(area, hand), bool(caught and (area.save or area.damage))
    shown["verb"], shown["action"], shown["caption"] = "Set it off", "area", f"{name} would catch {whom}"
    builder.mark("area", {"hexes": hexes, "label": f"{name} · {len(caught)} caught"}, of=())
    builder.note(f"It catches {whom}.", "plain" if caught else "warning", of=())
    alike: dict[Check, list[str]] = {}
    for save in saves:
        alike.setdefault(builder.seen(save), []).append(save.who)
    for check, ids in alike.items():
        builder.row(
            roll_breakdown.chance_row(f"{builder.names(ids)} {'saves' if len(ids) == 1 else 'each save'}", check), of=()
        )
    if len(saves) > 1:
        fail = sum((1 - save.check.chance for save in saves), Fraction(0))
        builder.after({"label": "Failures to expect", "value": builder.share(fail, len(saves), *caught)}, of=())
    if area.damage:
        on_a_save = f", {'half' if area.half else 'none'} on a save" if area.save else ""
        builder.after({"label": f"Damage{on_a_save}", "value": area.damage}, of=())
    if not viewer.blind:
        _felling(builder, area, {save.who: save.check.chance for save in saves})
    if area.push:
        # Whoever the least damage would fell is not drawn, unless that is for the game master alone to know.
        none_save = replace(hand, force=hand.force or "failure")
        failing = dry_run(
            battle, replace(area, damage=None) if viewer.blind else area, blind=viewer.blind, hand=none_save
        )
        builder.ghosts(failing)
        builder.edges(failing.events)
        shown["rolls"] = shown["rolls"] or bool(checks(failing.events, "edge"))
        if area.damage:
            builder.note("Only those who fail, and are still standing, are pushed.", of=())
    return builder.finish()


def _felling(builder: PreviewBuilder, area: Area, saves: dict[str, Fraction]) -> None:
    alike: dict[Chance, list[str]] = {}
    for id_, chance in area_odds.of_going_down(builder.battle, area, builder.hand, saves).items():
        alike.setdefault(chance, []).append(id_)
    for chance, ids in sorted(alike.items(), reverse=True):
        if chance.value:
            label = f"{builder.names(ids)} {'goes' if len(ids) == 1 else 'each go'} down"
            row: Row = {"label": label, "value": builder.estimate(chance), "rule": "hit-points"}
            if not chance.exact:
                row["why"] = ["This counts a fall over the edge, and is taken from sampled rolls."]
            builder.after(row, of=())
