"""Previews of pushes and charges: weight against weight, the lane, the pyramid and the edge."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ...rules.core.bearings import CONE_DEGREES
from ...rules.core.hexes import step
from ...rules.core.refusal import count
from ...rules.draft import Draft
from ...rules.mechanics import momentum, weight
from ...rules.model import events as ev
from ...rules.model.creatures import Creature
from ...rules.push import charge, lanes
from ...rules.push.charge import Charge
from ...rules.push.overbear import Overbear
from ..narration import roll_breakdown
from ..narration.event_query import every, first
from ..protocol.wire_previews import Course
from ..util.english import PACES, compass_of, pounds
from ..visibility.redact_stats import seen_check, seen_clash
from . import blows, doors
from .builder import PreviewBuilder, checks
from .charge_marks import cone_of, end_of, run_up_trail, true_line

_NO_RUN_UP: dict[ev.RunUp, str] = {
    "none": "no run-up last round",
    "short": "last round’s run-up was under {hexes} straight hexes",
    "crooked": f"last round’s run-up points more than {CONE_DEGREES}° away",
    "spoiled": "the run-up was spoiled",
}


def collision(builder: PreviewBuilder, deed: Overbear | Charge, dry: Draft, bare: Draft | None) -> None:
    """Fill in the preview of a push or a charge. `bare` is its dry run without the blow, if there is one already."""
    # The blow is shown apart, since the ghosts must hold whether or not it lands.
    strikes = deed.strike in ("weapon", "fist")
    bare = bare or (builder.dry_run(replace(deed, strike=None)) if strikes else dry)
    charged, clash = first(bare.events, ev.Charged), first(bare.events, ev.Clashed)
    builder.shown["verb"] = "Charge" if charged else "Push"
    builder.shown["rule"] = "overrunning" if clash and clash.overrun else "charging" if charged else "pushing"
    builder.ghosts(bare)
    if clash:
        _clash(builder, clash, bare.events, charged is not None)
        builder.edges(bare.events)
    if charged and isinstance(deed, Charge):
        _charge(builder, deed, charged, clash, bare.events)
    if first(bare.events, ev.Forced):
        doors.charge(builder, bare.events)
    if strikes:
        blows.added_blow(builder, deed, dry)


def _clash(builder: PreviewBuilder, clash: ev.Clashed, events: Sequence[ev.Event], charging: bool) -> None:
    shown, foes = builder.shown, builder.names(clash.foes)
    verb = "Overrun" if clash.overrun else "Charge" if charging else "Push"
    edge = " toward the edge" if any(one.drop_ft for one in every(events, ev.Driven)) else ""
    shown["title"], shown["caption"] = f"{verb} {foes}", f"{builder.name(clash.who)} may {verb.lower()} {foes}{edge}"
    shown["target"] = clash.foes[0]
    seen = seen_clash(builder.viewer, clash)
    builder.weights(roll_breakdown.clash_weights(seen), of=())
    braced = "not braced" if clash.flanked and len(clash.foes) == 1 else f"{clash.depth} deep"
    label = f"{braced} · {roll_breakdown.side_weights(seen)[1]}"
    builder.mark("pyramid", {"hexes": list(clash.hexes), "label": label}, of=())
    if clash.block:
        builder.odds(Fraction(0), "no die is rolled", of=())
        shown["marks"]["block"] = clash.block.edge
        builder.note(
            f"{roll_breakdown.blocked_by(clash.block, builder.name)}: the push cannot succeed, and is spent.",
            "bad",
            of=(),
        )
        return
    check = seen_check(builder.viewer, checks(events, "overbear")[0].check, "overbear", clash.who, clash)
    builder.headline(check, roll_breakdown.clash_rows(seen, check, builder.name))


def _charge(
    builder: PreviewBuilder, order: Charge, charged: ev.Charged, clash: ev.Clashed | None, events: Sequence[ev.Event]
) -> None:
    shown, body = builder.shown, builder.known.body_of(builder.known[charged.who])
    run = next((one.path for one in every(events, ev.Moved) if one.gait == "charge"), (body.at,))
    force = f" · {pounds(roll_breakdown.force_lb(clash))}" if clash else ""
    label = f"speed {clash.speed if clash else charged.speed}{force}"
    own = [load.who for load in clash.thrust] if clash else [body.id]
    line = charge.line_of(builder.known, order)
    if clash:
        end, barred = step(run[-1], clash.direction), False
    else:
        lane = lanes.trace(builder.known, body, line, order.speed)
        end, barred = end_of(lane), lane.halted
    course: Course = {"hexes": list(run), "label": label, "line": true_line(body.at, line), "to": end}
    if barred:
        course["barred"] = True
    builder.mark("lane", course, of=own)
    builder.cone(cone_of(builder.known, body), of=[body.id])
    if trail := run_up_trail(builder.known, body):
        # How far he has run is in plain view. How far he still needs to would tell his move.
        builder.mark("run_up", trail, of=() if momentum.is_run_up(body) else [body.id])
    if onward := next((one.path for one in every(events, ev.Moved) if one.gait == "run_on"), None):
        builder.mark("path", {"hexes": [onward[0], onward[-1]], "label": f"runs on {len(onward) - 1}"}, of=())
    ended = first(events, ev.ChargeEnded)
    assert ended
    if not clash:
        way = compass_of(line, builder.known.setting.field.orientation)
        shown["title"], shown["caption"] = f"Charge {way}", f"{builder.name(charged.who)} may charge {way}"
        if ended.speed:
            builder.note("Meets nobody. It is a run-up for next round." if ended.run_up else "Meets nobody.", of=())
    elif clash.overrun:
        if clash.outcome == "trampled":
            _overrun(builder, clash, body, events)
    elif charged.run_up == "made":
        builder.note(f"Only a push: an overrun needs a speed of {momentum.OVERRUN_SPEED}.", "warning", of=())
    else:
        why = _NO_RUN_UP[charged.run_up].format(hexes=momentum.run_up_hexes(body))
        if charged.run_up == "crooked" and body.stride and body.stride.overran:
            why = "a second overrun must keep to the line of the first"
        text = f"Only a push: {why}."
        if clash.speed > 1:
            text += f" Only the {count(clash.speed, 'hex', 'hexes')} run before contact count as speed."
        builder.note(text, "warning", of=[body.id] if charged.run_up == "short" else ())
    if halted := first(events, ev.Halted):
        builder.note(
            f"{'Then halts' if clash else 'Halts'} before {roll_breakdown.halted_by(halted, builder.name)}.", of=()
        )
    again = " · can overrun" if clash and ended.speed >= momentum.OVERRUN_SPEED else ""
    why_left = ["An overrun takes 5 off the speed. A push, an ally, a barrier or a cliff takes all of it."]
    builder.after({"label": "Speed afterwards", "value": f"{ended.speed}{again}", "why": why_left}, of=[body.id])


def _overrun(builder: PreviewBuilder, clash: ev.Clashed, body: Creature, events: Sequence[ev.Event]) -> None:
    lb = roll_breakdown.force_lb(clash)
    why = [f"From {pounds(lb)}, speed included. The foe is left prone where it stands."]
    own = (load.who for load in clash.thrust)
    builder.after({"label": "Trample", "value": str(weight.trample_dice(lb)), "why": why}, of=own)
    label = f"Keeps footing ({PACES[momentum.pace(clash.speed, body)]})"
    builder.after(roll_breakdown.chance_row(label, builder.seen(checks(events, "footing")[0])), of=())
    if onward := [at for moved in every(events, ev.Moved) if moved.gait == "run_on" for at in moved.path[1:]]:
        why = ["His new speed, less the hexes already run. A lower speed shortens it."]
        builder.after({"label": "Runs on", "value": count(len(onward), "hex", "hexes"), "why": why}, of=())
