"""How the deeds at a door are shown."""

from ...rules.core.hexes import side_toward
from ...rules.draft import Draft
from ...rules.model.field import BAR_LB
from ...rules.movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from ...rules.push.forcing import ForceDoor
from ...rules.space import doors
from ..previews import doors as door_previews
from ..previews.builder import PreviewBuilder
from ..util.english import compass, pounds
from .registry import Presentation, present
from .simple import simple

_AtADoor = WorkDoor | LockDoor | BarDoor | HoldDoor | ForceDoor


def _verb(deed: _AtADoor) -> str:
    match deed:
        case WorkDoor():
            return "Open" if deed.open else "Shut"
        case LockDoor():
            return "Lock" if deed.locked else "Unlock"
        case BarDoor():
            return "Bar" if deed.barred else "Unbar"
        case _:
            return "Hold" if isinstance(deed, HoldDoor) else "Force"


def _title(known: Draft, deed: _AtADoor) -> str:
    """A gate goes by its name, and one of several doors by the way in which it lies."""
    edge = known.edge(*deed.between)
    if edge and edge.gate:
        return f"{_verb(deed)} {doors.name_of(edge.gate)}"
    near = [door for door in doors.beside(known, known.body_of(known[deed.actor])) if not door.edge.gate]
    way = side_toward(*deed.between) if len(near) > 1 else None
    which = "" if way is None else f"{compass(way, known.setting.field.orientation)} "
    return f"{_verb(deed)} {which}{'secret ' if edge and edge.secret else ''}door"


def _worked(builder: PreviewBuilder, deed: WorkDoor | LockDoor | BarDoor, dry: Draft) -> None:
    simple("doors-and-gates", quick=True)(builder, deed, dry)
    shown, was = builder.shown, builder.known.edge(*deed.between)
    shown["verb"] = _verb(deed)
    builder.mark("door", {"hexes": list(deed.between), "label": ""}, of=())
    if isinstance(deed, BarDoor) and deed.barred:
        builder.note(f"The bar adds {pounds(BAR_LB)} to its strength.", "good", of=())
    if isinstance(deed, WorkDoor) and was and was.secret:
        builder.note("The players will see this secret door.", "warning", of=())
        shown["quick"] = False


def _force(builder: PreviewBuilder, deed: ForceDoor, dry: Draft) -> None:
    builder.shown["verb"] = "Force"
    builder.ghosts(dry)
    door_previews.force(builder, dry.events)
    builder.edges(dry.events)
    _follow_up(builder, deed)


def _follow_up(builder: PreviewBuilder, deed: ForceDoor, *_: object) -> None:
    builder.shown["ticks"] = [{"flag": "advance", "label": "Follow up", "on": deed.advance}]


def _label(known: Draft, deed: ForceDoor) -> str:
    return "Force gate" if (edge := known.edge(*deed.between)) and edge.gate else "Force door"


present(Presentation(WorkDoor, _worked, title=_title))
present(Presentation(LockDoor, _worked, title=_title))
present(Presentation(BarDoor, _worked, title=_title))
present(Presentation(HoldDoor, door_previews.hold, title=_title))
present(Presentation(ForceDoor, _force, lambda known, option: _label(known, option.deed), _title, _follow_up))
