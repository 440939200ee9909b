"""The shape of a scenario file, from which its JSON Schema is made."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from ...rules.core.conditions import Condition
from ...rules.gm import adjustments, edit_creatures
from ...rules.model import field as ground
from ...rules.model.options import SystemName
from ...rules.tactics.catalog import Tactic
from ..validation.fields import (
    NOT_A_FLAG,
    Across,
    At,
    Elevation,
    Exhaustion,
    Facing,
    Flag,
    HitPoints,
    Id,
    LabelText,
    Name,
    Points,
    Rounds,
    Spec,
    Start,
)
from .fog_spec import FogSpec
from .map_spec import DoorSpec, ImageSpec
from .options_spec import OptionsSpec
from .sheet_spec import SheetSpec
from .step_specs import FormationSpec, Step

FORMAT = 1
MAX_STEPS = 100_000
MAX_HINT_LENGTH = 300


class LabelSpec(Spec):
    text: LabelText
    secret: Flag = False


class HexSpec(Spec):
    at: At
    elevation_ft: Elevation = 0
    difficult: Flag = False
    solid: Flag = False
    water: Flag = False
    surface: ground.Surface | None = None
    label: LabelSpec | None = None


class EdgeSpec(DoorSpec):
    between: tuple[At, At]
    kind: ground.EdgeKind


class MapSpec(Spec):
    orientation: ground.Orientation = "pointy"
    columns: Across
    rows: Across
    first_column: Start = 0
    first_row: Start = 0
    surface: ground.Surface = "grass"
    hexes: list[HexSpec] = Field(default_factory=list, max_length=ground.MAX_HEXES_ACROSS**2)
    edges: list[EdgeSpec] = Field(default_factory=list, max_length=6 * ground.MAX_HEXES_ACROSS**2)
    image: ImageSpec | None = None
    fog: FogSpec | None = None


class NoteSpec(Spec):
    text: Name
    rounds: Rounds | None = None
    secret: Flag = False


class CreatureSpec(SheetSpec):
    id: Id
    at: At
    facing: Facing = 0
    hidden: Flag = False
    rides: Id | None = None
    hp: HitPoints | None = None
    conditions: list[Condition] = Field(default_factory=list)
    notes: list[NoteSpec] = Field(default_factory=list, max_length=adjustments.MAX_NOTES)
    held_by: dict[Id, Points] = Field(default_factory=dict)
    temp_hp: Points = 0
    stun: Points = 0
    wounds: Points = 0
    exhaustion: Exhaustion = 0
    run_up: Flag = False
    holds_door: tuple[At, At] | None = None
    portrait_image: str | None = None


class ScenarioSpec(Spec):
    """A field, its creatures, and optionally a script."""

    schema_address: str | None = Field(None, alias="$schema")
    format: Annotated[Literal[1], NOT_A_FLAG]
    name: Name = "Battle"
    hint: Annotated[str, StringConstraints(max_length=MAX_HINT_LENGTH)] = ""
    system: SystemName = "adnd1e"
    options: OptionsSpec = OptionsSpec()
    party: Name | None = None
    map: MapSpec
    creatures: list[CreatureSpec] = Field(default_factory=list, max_length=edit_creatures.MAX_CREATURES)
    formations: list[FormationSpec] = Field(default_factory=list, max_length=edit_creatures.MAX_CREATURES)
    script: list[Step] = Field(default_factory=list, max_length=MAX_STEPS)
    tactics: dict[Id, Tactic] = Field(default_factory=dict, max_length=edit_creatures.MAX_CREATURES)


def json_schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | ScenarioSpec.model_json_schema() | {"title": "Shieldwall scenario"}
