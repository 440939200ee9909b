"""The steps of a script, which are also what a page sends. Most are derived from the commands of the rules."""

from dataclasses import MISSING, fields
from dataclasses import Field as DataclassField
from functools import partial, reduce
from importlib import import_module
from operator import or_
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, Union, get_args, get_origin

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, create_model, model_validator

from ... import rules
from ...rules.core.dice import NO_OVERRIDE, RollOverride
from ...rules.core.dice_expressions import MAX_CHARACTERS, parse_expression
from ...rules.core.hexes import Hex
from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model import commands
from ...rules.model.commands import Command, Direction
from ...rules.model.field import Between
from ...rules.model.formations import USUAL_MORALE, Slant
from ...rules.model.options import InitiativeBy
from ...rules.model.orders import Tactic
from ...rules.tactics.auto import Auto
from ...rules.tactics.side_morale import SideMorale
from ...rules.tactics.standing_orders import SetOrders
from ...rules.turns import actions
from ..validation.fields import (
    NOT_A_FLAG,
    WHOLE,
    Across,
    At,
    Coordinate,
    Face,
    Flag,
    Id,
    Morale,
    Name,
    Ranks,
    Spec,
    as_text,
    checked_by,
)

Expression = Annotated[
    str,
    StringConstraints(max_length=MAX_CHARACTERS),
    AfterValidator(checked_by(parse_expression)),
    BeforeValidator(as_text),
]
_LONGEST_ROUTE = 1000
_Way = Annotated[Direction, NOT_A_FLAG]
Some = Annotated[tuple[Id, ...], Field(min_length=1, max_length=MAX_CREATURES)]


class DiceSpec(Spec):
    """The faces for each kind of roll, used in order."""

    overbear: tuple[Face, ...] = ()
    edge: tuple[Face, ...] = ()
    fall: tuple[Face, ...] = ()
    trample: tuple[Face, ...] = ()
    footing: tuple[Face, ...] = ()
    attack: tuple[Face, ...] = ()
    damage: tuple[Face, ...] = ()
    climb: tuple[Face, ...] = ()
    save: tuple[Face, ...] = ()
    recover: tuple[Face, ...] = ()
    stagger: tuple[Face, ...] = ()
    initiative: tuple[Face, ...] = ()
    roll: tuple[Face, ...] = ()
    morale: tuple[Face, ...] = ()


class OverrideSpec(Spec):
    """The game master's changes to a step's own roll."""

    modifier: Annotated[int, Field(strict=True, ge=-40, le=40), WHOLE] = 0
    sway: Literal["advantage", "disadvantage"] | None = None
    force: Literal["success", "failure"] | None = None
    allow: Flag = False


def override_of(spec: OverrideSpec | None) -> RollOverride:
    return RollOverride(spec.modifier, spec.sway, spec.force, spec.allow) if spec else NO_OVERRIDE


class CommandSpec(Spec):
    """The base of the models that are derived from commands."""

    gives: ClassVar[type[Command]]

    do: str

    def command(self) -> Command:
        return self.gives(**{name: value for name, value in self if name not in ("dice", "hand", "react")})


class StepSpec(CommandSpec):
    """What every step may have besides its command's fields: given dice, an override, and answers to interrupts."""

    dice: DiceSpec | None = None
    hand: OverrideSpec | None = None
    react: dict[Id, Flag | Id] | None = None


class FormationSpec(Spec):
    """A formation of creatures that are on the field. What is left out is read from where they stand."""

    name: Name
    members: Some
    facing: _Way
    id: Id | None = None
    ranks: Ranks | None = None
    slant: Literal["left", "right"] | None = None
    files: Across | None = None
    banner: Name | None = None
    morale: Morale = USUAL_MORALE

    @model_validator(mode="after")
    def _zigzag_has_no_slant(self) -> Self:
        if self.slant and self.ranks == "zigzag":
            raise ValueError("should have no slant, since its ranks are zigzag")
        return self

    def forming(self, *, dress: bool) -> commands.FormUp:
        allowed: dict[str | None, tuple[Slant, ...]] = {
            "left": (1,), "right": (-1,), "straight": (1, -1), "zigzag": (0,), None: (0, 1, -1),
        }  # fmt: skip
        slants = allowed[self.slant or self.ranks]
        return commands.FormUp(
            self.name, self.members, self.facing, slants, self.files, dress, self.banner, self.morale, self.id
        )


class FormUpStep(StepSpec, FormationSpec):
    do: Literal["form_up"]
    dress: Flag = True

    def command(self) -> Command:
        return self.forming(dress=self.dress)


class InitiativeStep(StepSpec):
    do: Literal["initiative"]
    scores: dict[Id, Annotated[int, Field(strict=True, ge=-100, le=100), WHOLE]] = Field(default_factory=dict)
    surprised: tuple[Id, ...] = ()
    together: Flag = True
    restart: Flag = True
    by: InitiativeBy | None = None
    reroll: Flag | None = None

    def command(self) -> Command:
        scores = tuple(self.scores.items())
        return commands.Initiative(scores, self.surprised, self.together, self.restart, self.by, self.reroll)


class AutoStep(StepSpec):
    do: Literal["auto"]
    who: Id | Some
    tactic: Tactic | None = None
    target: Id | None = None
    toward: At | None = None
    places: dict[Id, At] = Field(default_factory=dict, max_length=MAX_CREATURES)

    def command(self) -> Command:
        return Auto(self.who, self.tactic, self.target, self.toward, tuple(self.places.items()))


class RollStep(StepSpec):
    do: Literal["roll"]
    expression: Expression
    secret: Flag = False

    def command(self) -> Command:
        return commands.Roll(self.expression, self.secret)


_CHECKED: dict[object, object] = {
    bool: Flag,
    NoneType: NoneType,
    Hex: At,
    Between: tuple[At, At],
    Direction: _Way,
    commands.Way: _Way,
    commands.Offset: Coordinate,
    commands.AnyIds: Annotated[tuple[Id, ...], Field(max_length=MAX_CREATURES)],
    commands.Id: Id,
    commands.Ids: Some,
    commands.Waypoints: Annotated[tuple[At, ...], Field(max_length=_LONGEST_ROUTE)],
    commands.Name: Name,
    commands.Expression: Expression,
}


def _checked(annotation: object) -> Any:  # noqa: ANN401
    """The type that validates a field of a command. Text and numbers without bounds are refused."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation in _CHECKED:
        return _CHECKED[annotation]
    if origin in (Union, UnionType):
        return reduce(or_, map(_checked, parts))
    if origin is Literal:
        return annotation
    if origin is Annotated and parts[0] is int:
        return Annotated[int, Field(strict=True, ge=parts[1].ge, le=parts[1].le), WHOLE]
    raise TypeError(f"A command's field of type {annotation} needs bounds: see rules/model/commands.py.")


def _default_of(field: "DataclassField[object]") -> object:
    """What a step that leaves out a field is given, or `...` if it must have it."""
    if field.default is MISSING:
        return None if NoneType in get_args(field.type) else ...
    return ... if field.name == "do" else field.default


def _model_for(kind: Any, base: type[CommandSpec], suffix: str) -> type[CommandSpec]:  # noqa: ANN401
    """Derive a model from the dataclass of a command."""
    own: dict[str, Any] = {one.name: (_checked(one.type), _default_of(one)) for one in fields(kind)}
    model = create_model(kind.__name__ + suffix, __base__=base, __module__=__name__, **own)
    model.gives = kind
    globals()[model.__name__] = model  # Pickle looks for it here, to send a script to a playtest's workers.
    return model


step_for = partial(_model_for, base=StepSpec, suffix="Step")
order_for = partial(_model_for, base=CommandSpec, suffix="Order")  # For a command that only a page can send.


# The order in which an error message lists the deeds. Any that is not named here comes after them.
_LISTED = (
    "move", "climb", "jump", "overbear", "charge", "attack", "pummel", "grapple", "pile_on", "resist", "release",
    "disarm", "spend_control", "dash", "use", "set", "draw", "sheathe", "mount", "dismount", "door", "stand",
    "climb_back", "let_go", "leave", "shake_off", "death_save",
)  # fmt: skip


def _deed_steps() -> list[type[CommandSpec]]:
    """A step for every deed. The rules may not look for files, so their modules are found and imported here."""
    for module in walk_packages(rules.__path__, f"{rules.__name__}."):
        import_module(module.name)
    steps = {get_args(step.model_fields["do"].annotation)[0]: step for step in map(step_for, actions.deeds())}
    return [steps[do] for do in dict.fromkeys((*_LISTED, *sorted(steps)))]


if TYPE_CHECKING:
    AnyDeed = StepSpec
    AnyStep = StepSpec
    AreaStep = StepSpec
    Speed = int
    Amount = int
else:
    Speed, Amount = _checked(commands.Speed), _checked(commands.Amount)
    AnyDeed, AreaStep = reduce(or_, _deed_steps()), step_for(commands.Area)
    AnyStep = (
        AnyDeed | step_for(commands.LinePush) | step_for(commands.FormationOrder) | FormUpStep
        | step_for(commands.NextRound) | InitiativeStep | step_for(commands.AdjustHp) | step_for(commands.Rest)
        | step_for(commands.Annotate) | step_for(commands.GrantRunUp) | RollStep | AreaStep
        | AutoStep | step_for(SetOrders) | step_for(SideMorale)
    )  # fmt: skip
Step = Annotated[AnyStep, Field(discriminator="do")]
