"""Previews of forcing a door and of holding one: the same weights, seen from either side."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.core.dice import NO_OVERRIDE, Check
from ...rules.core.hexes import step
from ...rules.draft import Draft
from ...rules.mechanics import door_holds, weight
from ...rules.model import events as ev
from ...rules.model.commands import LinePush
from ...rules.model.creatures import Creature
from ...rules.movement.working_doors import HoldDoor
from ...rules.push import forcing
from ...rules.push.forcing import WeighedDoor
from ...rules.space import doors
from ..narration import roll_breakdown
from ..narration.event_query import every, forcings
from ..protocol.wire_rows import Row
from ..util.english import capital, pounds
from ..visibility.redact_stats import seen_check, seen_clash
from ..visibility.viewer import Viewer
from .builder import PreviewBuilder


def _parties(forced: ev.Forced) -> list[str]:
    """Those whose figures the odds rest on. A door's strength counts as a foe's figure."""
    return [load.who for load in (*forced.clash.thrust, *forced.clash.pyramid)]


def _seen(builder: PreviewBuilder, forced: ev.Forced, check: Check) -> tuple[ev.Forced, Check]:
    viewer = builder.viewer
    return replace(forced, clash=seen_clash(viewer, forced.clash)), seen_check(
        viewer, check, "overbear", forced.who, forced.clash
    )


def _draw(builder: PreviewBuilder, seen: ev.Forced, field: Draft, *, from_inside: bool = False) -> None:
    """Mark the door, those who hold it and those who push it, each side in its colour on the bar of weights."""
    clash, (ours, theirs) = seen.clash, roll_breakdown.side_weights(seen.clash)
    leaf = [step(clash.at, clash.direction, -1), clash.at]
    holding, pushing = (
        [one for load in loads if not (one := field[load.who]).rides] for loads in (clash.pyramid[1:], clash.thrust)
    )
    label = f"{'gate' if seen.gate else 'door'}{f' and {len(holding)} behind' if holding else ''} · {theirs}"
    builder.mark("door", {"hexes": leaf, "label": "" if holding else label}, of=())
    if holding:
        builder.mark("crowd" if from_inside else "pyramid", {"hexes": list(clash.hexes), "label": label}, of=())
    if from_inside or (len(pushing) > 1 and not clash.speed):
        label = f"{len(pushing)} {'pushes' if len(pushing) == 1 else 'push'} · {ours}"
        hexes = [at for body in pushing for at in body.hexes]
        builder.mark("pyramid" if from_inside else "crowd", {"hexes": hexes, "label": label}, of=())


def force(builder: PreviewBuilder, events: Sequence[ev.Event], who: str = "") -> None:
    """Fill in the preview of an action whose first roll, in these events, is at a door. `who` names the pushers."""
    (forced, roll), *others = forcings(events)
    seen, check = _seen(builder, forced, roll.check)
    shown, door = builder.shown, doors.name_of(forced.gate)
    who = who or builder.names([*forced.pushers, *(load.who for load in forced.clash.backing)])
    shown["title"], shown["caption"], shown["rule"] = f"Force {door}", f"{who} may force {door}", "forcing-a-door"
    shown["rolls"] = True
    builder.weights(roll_breakdown.clash_weights(seen.clash), of=())
    builder.headline(check, roll_breakdown.door_rows(seen, check, builder.name))
    _draw(builder, seen, builder.known)
    if holders := forced.clash.foes:
        builder.note(f"It is held by {builder.names(holders)}, who would give way.", of=())
    if len(forced.pushers) > 1:
        builder.note(f"{builder.name(forced.who)} rolls once for them all.", of=())
    leaf = builder.known.edge(step(forced.clash.at, forced.clash.direction, -1), forced.clash.at)
    if leaf and leaf.secret:
        builder.note("Whether it holds or not, the players will see this secret door.", "warning", of=())
    for other, its_roll in others:
        beside(builder, other, its_roll.check)


def charge(builder: PreviewBuilder, events: Sequence[ev.Event], who: str = "") -> None:
    """Add the try at a door to the preview of a charge that ends there."""
    force(builder, events, who)
    shown, forced = builder.shown, forcings(events)[0][0]
    for key in ("title", "caption"):
        shown[key] = shown[key].replace("Force ", "Charge ", 1).replace(" may force ", " may charge ", 1)
    if any(one.run_up != "made" for one in every(events, ev.Charged) if one.who in forced.pushers):
        builder.note("With no run-up, only the hexes run count as speed.", "warning", "charging", of=())
    builder.edges(events)


def shove(builder: PreviewBuilder, order: LinePush, name: str) -> list[ev.Event]:
    """Fill in the preview of a line push that meets only doors, and return the events that it rests on."""
    dry = builder.dry_run(order)
    force(builder, dry.events, name)
    builder.ghosts(dry)
    builder.edges(dry.events)
    return dry.events


def along_with_a_push(builder: PreviewBuilder, trial: WeighedDoor) -> list[ev.Event]:
    """Add a door that some of a line push try while others meet foes, and return the events that this rests on."""
    beside(builder, trial.forced, trial.check)
    return [ev.Checked(trial.forced.who, "overbear", trial.check, 0, False), trial.forced]


def beside(builder: PreviewBuilder, forced: ev.Forced, check: Check) -> None:
    """Add a row for a door that is tried along with something else."""
    seen, check = _seen(builder, forced, check)
    label = f"{builder.names(forced.pushers)} against {doors.name_of(forced.gate)}"
    row: Row = {"label": label, "value": roll_breakdown.chance_of(check), "rule": "forcing-a-door"}
    row["why"] = roll_breakdown.as_lines(roll_breakdown.door_rows(seen, check, builder.name))
    builder.after(row, of=())


def _threat(field: Draft, holder: Creature) -> WeighedDoor | None:
    door = holder.holds_door and doors.door_at(field, *holder.holds_door)
    return forcing.best_threat(field, door, field.side_of(holder)) if door else None


def hold(builder: PreviewBuilder, deed: HoldDoor, dry: Draft) -> None:
    """Fill in the preview of holding a door, with the chance that it holds against those who are at it now."""
    shown, actor = builder.shown, dry[deed.actor]
    door = doors.reached_by(builder.known, builder.known[deed.actor], deed.between)
    shown["verb"], shown["rule"], shown["caption"] = "Hold", "doors-and-gates", f"{actor.name} may hold {door.name}"
    builder.note(f"It takes the round’s attacks, and lasts until {actor.name} moves, acts or is knocked down.", of=())
    dry.hand = NO_OVERRIDE  # The roll would be the foes', and no part of this deed.
    threat = _threat(dry, actor)
    if threat is None:
        _unopposed(builder, dry, door)
        return
    seen, check = _seen(builder, threat.forced, threat.check)
    crowd = builder.names([one.id for one in (*(pusher.actor for pusher in threat.pushers), *threat.backing)])
    builder.odds(1 - threat.chance, f"to hold against {crowd}", of=_parties(threat.forced))
    builder.weights(roll_breakdown.held_weights(seen.clash), of=())
    builder.row(*roll_breakdown.door_rows(seen, check, builder.name), of=())
    if not _is_fast(builder.known, door):
        builder.note(f"Without {actor.name}, they could simply open it.", "warning", of=())
    elif without := forcing.best_threat(builder.known, door, dry.side_of(actor)):
        chance = builder.chance(1 - without.chance, *_parties(without.forced))
        builder.after({"label": f"Without {actor.name}, it holds", "value": chance}, of=())
    _draw(builder, seen, dry, from_inside=True)


def _is_fast(known: Draft, door: doors.Door) -> bool:
    """Whether those beyond a door would have to force it, and could neither open it nor undo its lock or bar."""
    beyond = doors.Door(door.edge, tuple(leaf[::-1] for leaf in door.leaves))
    fastened = (door.edge.locked or door.edge.barred) and not beyond.from_inside
    return fastened or bool(door_holds.holders(known, beyond))


def _unopposed(builder: PreviewBuilder, dry: Draft, door: doors.Door) -> None:
    """With no foe in view at the door, show what a push would have to beat."""
    near, far = door.leaves[0]
    resisting = forcing.resistance(dry, (far, near))
    label = f"{capital(door.name)} and those who hold it"
    row: Row = {"label": label, "value": pounds(weight.total_lb(resisting)), "rule": "forcing-a-door"}
    builder.row(row, of=[load.who for load in resisting])
    builder.mark("door", {"hexes": [far, near], "label": ""}, of=())
    builder.note("No foe is in view on the other side.", of=())


def holding_row(known: Draft, holder: Creature, viewer: Viewer) -> list[Row]:
    """For a holder's card, the chance that his door holds against those who are at it now. It is empty with none."""
    threat = _threat(known, holder)
    if threat is None:
        return []
    return [{"label": "Holds", "value": viewer.chance(1 - threat.chance, *_parties(threat.forced))}]


def warn_of_letting_go(builder: PreviewBuilder, dry: Draft) -> None:
    """Note who would leave off holding a door that stays shut, so that it is not done at one click."""
    known = builder.known
    for id_, now in dry.changes.creatures.items():
        was = known.find(id_)
        if now and was and was.holds_door and not now.holds_door and known.allied(was, known[builder.shown["actor"]]):
            edge = dry.edge(*was.holds_door)
            if edge and not edge.open:
                text = f"{was.name} would stop holding {doors.name_of(edge.gate)}."
                builder.note(text, "warning", "doors-and-gates", of=())
                builder.shown["quick"] = False
