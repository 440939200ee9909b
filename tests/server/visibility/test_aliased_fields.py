"""Every string that the public is sent is either an id, and then gets an alias, or is declared here to hold none."""

from dataclasses import is_dataclass
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import TypedDict, is_typeddict

from shieldwall.rules.model import commands
from shieldwall.rules.model.battle import Backdrop, Battle, Clock, Setting
from shieldwall.rules.model.field import Field
from shieldwall.rules.model.options import Options
from shieldwall.rules.turns.actions import deeds
from shieldwall.server.protocol import wire, wire_formations, wire_previews, wire_prompts, wire_threats, wire_turns
from shieldwall.server.visibility.aliases import Aliases

# Each is passed to `Aliases.conceal` whole.
PUBLIC_MESSAGES = (
    wire.Patch,
    wire.LogPage,
    wire.SeatView,
    wire_previews.Prospects,
    wire_formations.OrderPreview,
    wire_formations.Pressure,
    wire_formations.Overlay,
    wire_threats.Threats,
    wire_threats.ThreatsAt,
    wire_prompts.Prompt,
    wire_turns.TurnPreview,
)

# The fields that hold words for people, or keys that name no creature, formation or picture.
FREE_OF_IDS = {
    "AimView": "band",
    "Area": "damage name",
    "AtSpeed": "band",
    "Attack": "weapon",
    "Brink": "band",
    "CallCue": "text",
    "Charged": "band",
    "Course": "label",
    "DiceWanted": "detail key label owner",
    "Draw": "weapon",
    "Dropped": "name",
    "EdgeView": "gate",
    "Ending": "heaviest over_the_edge title",
    "Entry": "mover sentence summary",
    "Fallen": "side text",
    "FateView": "band label",
    "FileView": "band label lock weights",
    "FormationView": "banner name side wavering",
    "Ghost": "label",
    "LabelView": "text",
    "Laggard": "why",
    "Lane": "band label name",
    "Loss": "faces",
    "MenuItem": "action band digest label",
    "Named": "name",
    "Note": "text",
    "NoteView": "text",
    "Odds": "band needs",
    "OfferView": "key label owner",
    "OfferedBlow": "band detail label",
    "Onward": "label",
    "Openings": "advice",
    "OrderPreview": "action caption digest refusal title verb",
    "OwnFate": "name text",
    "PartView": "idle",
    "Plan": "label",
    "Pressure": "title",
    "Preview": "action caption digest refusal title verb",
    "Prompt": "id title waiting_for",
    "Prospects": "unable",
    "Row": "label value why",
    "SeatView": "name",
    "SettingView": "hint name party system",
    "SlotView": "side",
    "Strain": "band lock why",
    "TacticChoice": "about label",
    "Threatener": "band label",
    "Threats": "note title",
    "ThreatsAt": "title",
    "Tick": "label",
    "Token": "icon name side weapon",
    "Trail": "label",
    "TurnPreview": "digest refusal summary",
    "Way": "label",
    "Weights": "ours theirs",
    "Zone": "band",
}
# The fields that the wire types leave untyped, with the records that are put in them.
_COMMAND = reduce(or_, deeds(), commands.FormationOrder | commands.Area)
UNTYPED = {"command": _COMMAND, "allowable": _COMMAND, "run_up": _COMMAND, "backdrop": Backdrop, "options": Options}
UNTYPED |= {"draw_off": _COMMAND, "grant": commands.GrantRunUp}
TRUE_ID = "true-id"


def samples(kind, field=""):
    """For each string anywhere in a type: the field that holds it, and a value with only that string in it."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is str:
        yield field, TRUE_ID
    elif is_typeddict(kind) or is_dataclass(kind):
        for key, part in get_type_hints(kind).items():
            yield from ((found, {key: value}) for found, value in samples(part, f"{kind.__name__}.{key}"))
    elif origin in (Union, UnionType):
        for part in parts:
            yield from samples(part, field)
    elif origin in (list, tuple):
        for part in parts:
            yield from ((found, [value]) for found, value in samples(part, field))
    elif origin is dict:
        yield from samples(UNTYPED[field.partition(".")[2]]) if parts[1] is Any else samples(parts[1], field)
    else:
        assert origin is Literal or kind in (int, float, bool, NoneType, ...), f"The type of {field} is not searched"


def sent_as_they_are(*kinds):
    aliases, battle = Aliases("secret"), Battle(Setting("Field", Field(5, 5)), Clock())
    found = (sample for kind in kinds for sample in samples(kind))
    return {field for field, message in found if aliases.conceal(message, "battle", battle) == message}


def test_each_string_is_aliased_or_declared_free_of_ids():
    declared = {f"{kind}.{key}" for kind, keys in FREE_OF_IDS.items() for key in keys.split()}
    assert sent_as_they_are(*PUBLIC_MESSAGES) == declared


def test_a_new_field_is_found():
    class Taunt(TypedDict):
        who: str
        victims: list[str] | None

    assert sent_as_they_are(Taunt) == {"Taunt.victims"}
