"""Adds its aim to the preview of a formation's charge: the lines, the cone, and the run-up that it lacks."""

from dataclasses import replace

from ....rules.core.bearings import Line
from ....rules.core.dice import NO_OVERRIDE
from ....rules.core.hexes import Hex
from ....rules.core.refusal import Refusal
from ....rules.formations import charge_aim, ranks
from ....rules.model import events as ev
from ....rules.model.commands import DIRECTION, FormationOrder, GrantRunUp
from ....rules.model.creatures import Creature
from ....rules.model.formations import Formation
from ...narration.event_query import every, first
from ...protocol.wire_formations import OrderPreview
from ...util.english import capital, compass_of
from .. import lanes
from ..builder import PreviewBuilder, as_step
from ..charge_marks import cone_of, true_line
from .infer_order import foe_at


def add_lines(builder: PreviewBuilder, command: FormationOrder, shown: OrderPreview, events: list[ev.Event]) -> None:
    """Add the line of each lane, and the cone of the run-up. `events` are those of the charge with every rider held."""
    known = builder.known
    formation = known.formation(command.formation)
    line, middle = charge_aim.line_of(known, formation, command), charge_aim.guide(known, formation)
    bodies = [known[one.who] for one in every(events, ev.Moved)]
    shown["drill"]["lines"] = [true_line(body.at, charge_aim.own_line(known, body, line)) for body in bodies]
    builder.cone(cone_of(known, middle), of=[middle.id])
    if not (first(events, ev.Clashed) or first(events, ev.Forced)):
        shown["title"] = f"Charge {compass_of(line, known.setting.field.orientation)}"


def add_advice(
    builder: PreviewBuilder, command: FormationOrder, at: Hex | None, shown: OrderPreview, events: list[ev.Event]
) -> None:
    """Say what bars the way to a foe who is pointed `at`, and offer the run-up if no rider who meets one has it."""
    known = builder.known
    formation = known.formation(command.formation)
    line, middle = charge_aim.line_of(known, formation, command), charge_aim.guide(known, formation)
    foe, clashes = foe_at(known, formation, at), every(events, ev.Clashed)
    met = {id_ for clash in clashes for id_ in clash.foes}
    if (
        foe
        and at
        and not command.force
        and known.master_of(foe).id not in met
        and not charge_aim.line_at(known, formation, foe, at)
    ):
        builder.note(lanes.why_not_open(known, middle, known.master_of(foe), at), "bad", "charging", of=())
    ours = {body.id for body in ranks.standing(known, formation)}
    if checked := [one.who for one in every(events, ev.Halted) if one.other in ours]:
        text = f"{capital(builder.names(checked))} may be stopped by a comrade ahead."
        builder.note(text, "warning", "orders", of=())
    ready = {one.who for one in every(events, ev.Charged) if one.run_up == "made"}
    if clashes and not any(clash.who in ready for clash in clashes):
        _offer_run_up(builder, formation, command, line, middle, shown)
        if not builder.viewer.blind:
            direction = None if command.toward else DIRECTION[line.direction]
            grant = GrantRunUp(middle.id, direction, toward=command.toward, together=True)
            shown["drill"]["grant"] = as_step(grant, NO_OVERRIDE)


def _offer_run_up(
    builder: PreviewBuilder,
    formation: Formation,
    command: FormationOrder,
    line: Line,
    middle: Creature,
    shown: OrderPreview,
) -> None:
    speed = charge_aim.run_up_speed(builder.known, formation, line)
    try:
        dry = builder.dry_run(replace(command, speed=speed)) if speed else None
    except Refusal:
        return
    if (
        speed
        and dry
        and not first(dry.events, ev.Clashed)
        and any(one.run_up for one in every(dry.events, ev.ChargeEnded))
    ):
        text = f"At speed {speed} it stops short, with a run-up for next round."
        builder.note(text, "good", "charging", of=[middle.id])
        shown["drill"]["run_up_speed"] = speed
