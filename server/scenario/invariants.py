"""Checks a battle from a file for states that play could never reach. Every reachable state must pass."""

from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import lru_cache
from math import isfinite

from pydantic import TypeAdapter, ValidationError

from ...rules.core.hexes import distance
from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model.battle import Battle, Changes, Clock, Setting
from ...rules.model.creatures import Creature
from ...rules.model.field import MAX_HEXES_ACROSS, Between, Edge, between
from ...rules.model.formations import Formation
from ...rules.model.sheets import Sheet
from ..validation.error_messages import Unreadable, describe, shown
from ..validation.fields import MAX_ID_LENGTH, MAX_NAME_LENGTH, At, Elevation, Id, LabelText
from .map_spec import DoorSpec
from .options_spec import OptionsSpec
from .sheet_spec import SheetSpec

_ID, _LABEL = TypeAdapter[object](Id), TypeAdapter[object](LabelText)
_AT, _ELEVATION = TypeAdapter[object](At), TypeAdapter[object](Elevation)
_DOOR = TypeAdapter[object](DoorSpec)
_MAX_COUNTED = 10**15  # A page's numbers are exact to here.


def require_valid(battle: Battle, changed: Changes, when: str) -> None:
    """Raise `Unreadable` at the first fault in what has `changed`, or depends on it. `when` begins the message."""
    for place, cause in _faults(battle, changed):
        raise Unreadable(f"{when}{place} {cause}.")


def _faults(battle: Battle, changed: Changes) -> Iterator[tuple[str, str]]:
    if len(battle.creatures) > MAX_CREATURES:
        yield "the battle", f"has {len(battle.creatures):,} creatures, and may have at most {MAX_CREATURES:,}"
    if changed.setting:
        yield from (("the setting", cause) for cause in _of_setting(battle.setting))
    if changed.clock:
        yield from (("the clock", cause) for cause in _of_clock(battle.clock))
    for at, ground in changed.grounds.items():
        values = [(_AT, at), (_ELEVATION, ground.elevation_ft)] if ground else []
        for shape, value in values + ([(_LABEL, ground.label.text)] if ground and ground.label else []):
            yield from ((f"hex {list(at)}", cause) for cause in _unlike(shape, value))
    for (a, b), edge in changed.edges.items():
        if edge and (distance(a, b) != 1 or a > b):
            yield f"the edge from {list(a)} to {list(b)}", "is not between two hexes that touch, the lesser first"
        elif edge and edge.kind == "door":
            yield from ((f"the door from {list(a)} to {list(b)}", cause) for cause in _of_door((a, b), edge))
    for id_, formation in changed.formations.items():
        if formation:
            yield from ((f"formation {shown(id_)}", cause) for cause in _of_formation(id_, formation))
    for id_ in _concerned(battle, changed):
        yield from ((f"creature {shown(id_)}", cause) for cause in _of_creature(battle, id_))


def _concerned(battle: Battle, changed: Changes) -> list[str]:
    keys = [(tie, id_) for id_ in changed.creatures for tie in ("rider", "holder")]
    keys += [("member", id_) for id_ in changed.formations]
    ids = [*changed.creatures, *(id_ for key in keys for id_ in battle.index.get(key))]
    return [id_ for id_ in dict.fromkeys(ids) if id_ in battle.creatures]


def _unlike(shape: TypeAdapter[object], value: object) -> Iterator[str]:
    try:
        shape.validate_python(value)
    except ValidationError as error:
        yield f"has {describe(error, value, 'a value that')[:-1]}"


def _of_setting(setting: Setting) -> Iterator[str]:
    field, backdrop = setting.field, setting.backdrop
    if not 1 <= min(field.columns, field.rows) <= max(field.columns, field.rows) <= MAX_HEXES_ACROSS:
        yield f"has a field of {field.columns} × {field.rows} hexes, which may be 1 to {MAX_HEXES_ACROSS} each way"
    yield from _unlike(_AT, (field.first_column, field.first_row))
    yield from _unlike(_ID, setting.name)
    yield from _unlike(_ID, setting.party)
    try:
        OptionsSpec.of(setting.options)
    except ValidationError as error:
        yield f"has options in which {describe(error, None, 'a figure')[:-1]}"
    if backdrop and not (all(map(isfinite, astuple(backdrop)[2:])) and min(backdrop.pixels) > 0):
        yield "has a map image of no size"
    for r, first, last in setting.fog.clear if setting.fog else ():
        if not 0 <= last - first <= 20_000 >= abs(r):
            yield f"has fog that is lifted from {[first, r]} to {[last, r]}"


def _of_door(pair: Between, door: Edge) -> Iterator[str]:
    yield from _unlike(_DOOR, {name: getattr(door, name) for name in DoorSpec.model_fields})
    if door.inside not in (None, *pair):
        yield "has an inside that is neither of its hexes"
    if door.open and (door.locked or door.barred or door.secret):
        yield "is open, and yet locked, barred or secret"
    if door.burst and not door.open:
        yield "is burst, and yet shut"


def _of_clock(clock: Clock) -> Iterator[str]:
    if not 0 <= clock.round < _MAX_COUNTED or not 0 <= (clock.turn or 0) < _MAX_COUNTED:
        yield f"is at turn {clock.turn} of round {clock.round}"


def _of_formation(id_: str, formation: Formation) -> Iterator[str]:
    if formation.id != id_:
        yield f"has a second id, {shown(formation.id)}"
    if formation.frame.facing not in range(6):
        yield f"has a facing of {formation.frame.facing}"
    if not 1 <= formation.files < _MAX_COUNTED or formation.strength < 0:
        yield f"has {formation.files} files and a strength of {formation.strength}"


@lru_cache(maxsize=MAX_CREATURES)
def _fault_in(sheet: Sheet) -> str | None:
    # The number that tells one of a kind from the next may take a name past the length that can be typed.
    fields = SheetSpec.of(
        replace(sheet, name=sheet.name[:MAX_NAME_LENGTH] if len(sheet.name) < MAX_ID_LENGTH else sheet.name)
    )
    try:
        SheetSpec.model_validate(data := fields.model_dump(by_alias=True))
    except ValidationError as error:
        return describe(error, data, "it")[:-1]
    return None


def _of_creature(battle: Battle, id_: str) -> Iterator[str]:
    one = battle.creatures[id_]
    if one.id != id_:
        yield f"has {'the id of another' if one.id in battle.creatures else 'a second id'}, {shown(one.id)}"
    if fault := _fault_in(one.sheet):
        yield f"has a sheet on which {fault}"
    if one.facing not in range(6):
        yield f"has a facing of {one.facing}"
    if not -_MAX_COUNTED < one.hp <= one.sheet.max_hp:
        yield f"has {one.hp} hit points, with a maximum of {one.sheet.max_hp}"
    for pool in ("stun", "temp_hp", "wounds", "exhaustion", "control"):
        if not 0 <= getattr(one, pool) < _MAX_COUNTED:
            yield f"has {getattr(one, pool)} {pool}"
    if one.formation is not None and one.formation not in battle.formations:
        yield f"is in the formation {shown(one.formation)}, and there is no such formation"
    for hold in one.holds:
        if hold.by == id_ or hold.by not in battle.creatures:
            yield f"is held by {'itself' if hold.by == id_ else shown(hold.by) + ', and there is no such creature'}"
    yield from _of_place(battle, one)


def _of_place(battle: Battle, one: Creature) -> Iterator[str]:
    yield from _unlike(_AT, one.at)
    if "left" not in one.conditions and not battle.setting.field.contains(one.at):
        yield f"is at {list(one.at)}, which is off the field"
    if ("hanging" in one.conditions) != (one.brink is not None):
        yield "has a brink to hang from and is not hanging" if one.brink else "is hanging from nothing"
    if one.holds_door and not (distance(*one.holds_door) == 1 and battle.edges.get(between(*one.holds_door))):
        yield "holds a door, and there is no such door"
    if one.rides is not None:
        yield from _of_rider(battle, one, one.rides)
    elif one.standing:
        for at in one.hexes:
            others = (battle.creatures[id_] for id_ in battle.index.get(at) if id_ != one.id)
            yield from (f"stands at {list(at)}, and so does {shown(other.id)}" for other in others if other.standing)


def _of_rider(battle: Battle, rider: Creature, id_: str) -> Iterator[str]:
    mount = battle.creatures.get(id_)
    if mount is None:
        yield f"rides {shown(id_)}, and there is no such creature"
    elif mount is rider:
        yield "rides itself"
    elif mount.rides:
        yield f"rides {shown(id_)}, which is itself a rider"
    elif mount.at != rider.at:
        yield f"is not in the same hex as its mount, {shown(id_)}"
    elif len(battle.index.get(("rider", id_))) > 1:
        yield f"rides {shown(id_)}, which has another rider"
