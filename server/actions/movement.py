"""How moving, climbing, hanging and riding are shown."""

from ...rules.core.refusal import count
from ...rules.draft import Draft
from ...rules.mechanics import momentum, round_budget
from ...rules.model import events as ev
from ...rules.movement import climbing
from ...rules.movement.climbing import Climb, Jump
from ...rules.movement.hanging import ClimbBack, LetGo
from ...rules.movement.moving import Leave, Move, Stand
from ...rules.movement.riding import Dismount, Mount
from ..narration import roll_breakdown
from ..narration.event_query import every, first
from ..previews.builder import PreviewBuilder, checks
from ..previews.charge_marks import cone_of
from ..util.english import PACES, compass_of
from .registry import Presentation, Words, narrate, present
from .simple import simple


def _move(builder: PreviewBuilder, deed: Move, dry: Draft) -> None:
    moved, shown = first(dry.events, ev.Moved), builder.shown
    assert moved
    hexes, running = count(len(moved.path) - 1, "hex", "hexes"), moved.gait == "run"
    verb = ("Gallop" if running else "Ride") if moved.rider else moved.gait.title()
    shown["title"], shown["verb"], shown["quick"] = f"{verb} {hexes}", verb, not running
    left = round_budget.move_left(builder.known, builder.known[moved.who])
    why = ["A step costs 1, or 2 into difficult ground or water."]
    cost = f"{moved.cost}, at {PACES[moved.pace]}" if running else f"{moved.cost} of {left}"
    builder.row({"label": "Move", "value": cost, "why": why}, of=[moved.who])
    label = f"run {moved.cost}" if running else f"{moved.cost} of {left}"
    builder.mark(
        "path", {"hexes": list(moved.path), "label": f"{label} · run-up" if moved.run_up else label}, of=[moved.who]
    )
    builder.ghosts(dry)
    if running:
        builder.note("A run takes the whole round.", "warning", of=())
    if moved.run_up:
        way = compass_of(momentum.run_up_lines(dry[moved.who])[0], builder.known.setting.field.orientation)
        builder.cone(cone_of(dry, dry[moved.who]), of=[moved.who])
        builder.note(f"This is a run-up for a charge {way} next round.", "good", "charging", of=())
    for held in every(dry.events, ev.Held):
        builder.note(
            f"{builder.name(held.by)}’s hold on {builder.name(held.who)} would end.", "warning", "taking-control", of=()
        )
        shown["quick"] = False
    if "set" in builder.known[moved.who].conditions:
        builder.note("The spear would no longer be set.", "warning", "spears-and-lances", of=())
        shown["quick"] = False


def _climb(builder: PreviewBuilder, deed: Climb, dry: Draft) -> None:
    shown, did, rolls = builder.shown, first(dry.events, ev.Did), checks(dry.events, "climb")
    assert did
    check, number = rolls[0].check, max(1, did.number // climbing.FT_PER_CHECK)
    way = "up" if did.what == "climb_up" else "down"
    shown["title"], shown["verb"], shown["rule"] = f"Climb {did.number} ft {way}", "Climb", "climbing-and-jumping"
    shown["caption"] = f"{builder.name(did.who)} may climb {did.number} ft {way}"
    if number > 1:
        builder.odds(check.chance**number, f"to pass {number} checks in a row", of=[rolls[0].who])
        builder.row(roll_breakdown.chance_row("Each 10 ft", builder.seen(rolls[0])), of=())
    else:
        builder.headline(builder.seen(rolls[0]))
    builder.note("It takes the whole move. A slip means a fall from the height reached.", "warning", of=())
    builder.ghosts(dry)


def _climb_back(builder: PreviewBuilder, deed: ClimbBack, dry: Draft) -> None:
    simple("cliffs", "Climbing takes the whole round. On a failure, the grip holds.")(builder, deed, dry)
    if "prone" in dry[deed.actor].conditions:
        name = builder.name(deed.actor)
        builder.note(f"There is no room on the brink, so {name} would arrive prone.", "warning", of=())


_RIDING = simple("riders", "It costs rider and mount half their move.")

present(Presentation(Move, _move))
present(Presentation(Stand, simple(quick=True), title="Stand up"))
present(Presentation(Leave, simple(), title="Leave the field"))
present(Presentation(Climb, _climb))
present(Presentation(Jump, simple()))
present(Presentation(ClimbBack, _climb_back))
present(Presentation(LetGo, simple()))
present(Presentation(Mount, _RIDING, title=lambda known, deed: f"Mount {known[deed.target].name}"))
present(Presentation(Dismount, _RIDING))
narrate(
    climb_up=Words("climbs {number} ft up", "climbing-and-jumping", failed="slips on a climb of {number} ft"),
    climb_down=Words("climbs {number} ft down", "climbing-and-jumping", failed="slips on a climb of {number} ft"),
    jump=Words("jumps down {number} ft", "climbing-and-jumping"),
    mount=Words("mounts", "riders", call="Mounts"),
    dismount=Words("gets down from", "riders"),
)
