"""The messages that the pages send. They are private, and free to change."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from ...rules.core.conditions import Condition
from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model import commands
from ...rules.model.commands import Command
from ...rules.model.field import EdgeKind, Label, Orientation, Surface
from ...rules.model.options import SystemName
from ...rules.turns.actions import Mode
from ..scenario.fog_spec import FogOrder
from ..scenario.map_spec import BackdropOrder, DoorSpec
from ..scenario.options_spec import OptionsSpec
from ..scenario.sheet_spec import SheetSpec
from ..scenario.step_specs import Amount, AnyDeed, AnyStep, AreaStep, CommandSpec, OverrideSpec, Some, Speed, order_for
from ..util.terminal import without_direction_marks
from ..validation.fields import (
    Across,
    At,
    Elevation,
    Exhaustion,
    Face,
    Facing,
    Flag,
    HitPoints,
    Id,
    LabelText,
    Name,
    Points,
    Spec,
)
from .creature_requests import DeployOrder, RecruitingQuery
from .formation_requests import FormationQuery, Give, HitPointSeed, MusterOrder, RestyleOrder, hit_point_dice
from .room_settings import Claim, Rejoin

MAX_STROKE_HEXES = 20_000
MAX_PLAYERS_NAME_LENGTH = 40

Count = Annotated[int, Field(strict=True, ge=0, lt=2**53)]
_Key = Annotated[str, StringConstraints(max_length=300)]
PlayerName = Annotated[
    Name, StringConstraints(max_length=MAX_PLAYERS_NAME_LENGTH), BeforeValidator(without_direction_marks)
]


class AddOrder(Spec):
    do: Literal["add"]
    sheet: SheetSpec
    at: At
    facing: Facing = 0
    hidden: Flag = False
    mount: SheetSpec | None = None
    hp_seed: HitPointSeed = None

    def command(self) -> Command:
        mount = self.mount.sheet() if self.mount else None
        return commands.Add(self.sheet.sheet(), self.at, self.facing, self.hidden, mount, hit_point_dice(self.hp_seed))


class EditOrder(Spec):
    do: Literal["edit"]
    creature: Id
    sheet: SheetSpec | None = None
    hp: HitPoints | None = None
    conditions: frozenset[Condition] | None = None
    temp_hp: Points | None = None
    stun: Points | None = None
    wounds: Points | None = None
    exhaustion: Exhaustion | None = None
    held_by: dict[Id, Points] | None = None
    rearm: Flag = False
    rides: Id | None = None  # Left out, it stays as it is. Null is on foot.

    def command(self) -> Command:
        sheet = self.sheet.sheet() if self.sheet else None
        control = None if self.held_by is None else tuple(self.held_by.items())
        pools = (self.temp_hp, self.stun, self.wounds, self.exhaustion)
        saddle = commands.Saddle(self.creature, self.rides) if "rides" in self.model_fields_set else None
        return commands.Edit(self.creature, sheet, self.hp, self.conditions, *pools, control, self.rearm, saddle)


class CreatureOrder(Spec):
    do: Literal["duplicate", "remove", "hide", "show"]
    creature: Id

    def command(self) -> Command:
        if self.do in ("hide", "show"):
            return commands.Hide(self.creature, self.do == "hide")
        return commands.Remove(self.creature) if self.do == "remove" else commands.Duplicate(self.creature)


class PaintOrder(Spec):
    do: Literal["paint"]
    hexes: Annotated[tuple[At, ...], Field(max_length=MAX_STROKE_HEXES)]
    elevation_ft: Elevation | None = None
    difficult: Flag | None = None
    solid: Flag | None = None
    water: Flag | None = None
    surface: Surface | None = None

    def command(self) -> Command:
        return commands.Paint(self.hexes, self.elevation_ft, self.difficult, self.solid, self.water, self.surface)


class BuildOrder(DoorSpec):
    do: Literal["build"]
    edges: Annotated[tuple[tuple[At, At], ...], Field(max_length=MAX_STROKE_HEXES)]
    kind: EdgeKind | None

    def command(self) -> Command:
        return commands.Build(self.edges, self.edge(self.kind) if self.kind else None)


class LabelOrder(Spec):
    """Label a hex or, with no text, remove its label."""

    do: Literal["label"]
    at: At
    text: LabelText | None
    secret: Flag = False

    def command(self) -> Command:
        return commands.SetLabel(self.at, Label(self.text, self.secret) if self.text else None)


class ConfigureOrder(Spec):
    do: Literal["configure"]
    name: Name
    party: Name
    options: OptionsSpec
    system: SystemName | None = None

    def command(self) -> Command:
        return commands.Configure(self.name, self.party, self.options.options(), self.system)


class UndoOrder(Spec):
    """Undo or redo. `latest` is the newest entry in the sender's log, so that he takes back nothing unseen."""

    do: Literal["undo", "redo"]
    latest: Count | None = None


class RewindOrder(Spec):
    """Rewind to just after the action with this number in the game master's log, or with 0 to the start."""

    do: Literal["rewind"]
    to: Count


class AnswerOrder(Spec):
    """Answer the prompt that is waiting. `roll` names the rolls that are left to the server after all."""

    do: Literal["answer"]
    prompt: Name
    faces: dict[_Key, Annotated[tuple[Face, ...], Field(max_length=200)]] = Field(default_factory=dict)
    roll: tuple[_Key, ...] = ()
    choices: dict[_Key, Id | None] = Field(default_factory=dict)


class CancelOrder(Spec):
    do: Literal["cancel"]
    prompt: Name


class OpenExample(Spec):
    do: Literal["open_example"]
    example: Name
    afresh: Flag = False


class OpenBattle(Spec):
    do: Literal["open_battle"]
    battle: Name


class OpenBlank(Spec):
    do: Literal["open_blank"]
    name: Name
    columns: Across
    rows: Across
    orientation: Orientation
    surface: Surface = "grass"
    system: SystemName = "adnd1e"


if TYPE_CHECKING:
    Derived = CommandSpec
else:
    Derived = (
        order_for(commands.NextTurn) | order_for(commands.Place) | order_for(commands.Saddle)
        | order_for(commands.MoveLabel) | order_for(commands.Resize) | order_for(commands.MoveGroup)
        | order_for(commands.CopyGroup) | order_for(commands.RemoveGroup) | order_for(commands.PlayOn)
    )  # fmt: skip
Opening = OpenExample | OpenBattle | OpenBlank
Adding = AddOrder | DeployOrder | MusterOrder
Arranging = Derived | Adding | EditOrder | CreatureOrder | RestyleOrder
HistoryOrder = UndoOrder | RewindOrder
Replying = AnswerOrder | CancelOrder
Landscaping = PaintOrder | BuildOrder | LabelOrder | FogOrder | BackdropOrder | ConfigureOrder


class Turn(Spec):
    """A turn as a page saw it: a side's, or that of `who` and all who go with him. With neither, nobody was acting."""

    round: Count
    side: Name | None = None
    who: Id | None = None


class Order(Spec):
    """A request to change a battle.

    `id` makes a resent order apply once. `turn` and `digest` name the turn and the preview that the sender saw.
    With `typed`, the sender rolls real dice for this one action. After `until`, on the server's clock, it is too late.
    """

    id: Name
    battle: Name
    command: Annotated[AnyStep | Arranging | Landscaping | HistoryOrder | Replying | Opening, Field(discriminator="do")]
    turn: Turn | None = None
    digest: Name | None = None
    typed: Flag = False
    until: float | None = None


class Aim(Spec):
    """A creature, and the hex that its owner points at. The server works out what that could mean.

    `action` picks from the preview's menu, and `deed` from the creature's prospects.
    """

    ask: Literal["aim"]
    actor: Id
    at: At
    target: Id | None = None
    mode: Mode = "move"
    action: _Key | None = None
    deed: Annotated[AnyDeed, Field(discriminator="do")] | None = None
    hand: OverrideSpec | None = None
    speed: Speed | None = None
    amount: Amount | None = None
    prefer: _Key | None = None  # What was done last time, for where nothing else is likelier.
    strike: Flag | None = None  # A lance strikes unless told not to.
    punch: Flag = False
    advance: Flag = True
    off_hand: Flag = False
    sheathe: Flag = True
    drop: Flag = False
    share: Flag = True
    planner: Flag = True  # Whether it is open, and so is to be on the table screen too.


class AskArea(Spec):
    ask: Literal["area"]
    area: AreaStep
    share: Flag = True


class AskTurn(Spec):
    """Plan the turn of some creatures of one side, or forecast it. `places` are where some of them are to go."""

    ask: Literal["turn", "forecast"]
    who: Some
    places: dict[Id, At] = Field(default_factory=dict, max_length=MAX_CREATURES)


class AskProspects(Spec):
    ask: Literal["prospects"]
    actor: Id
    mode: Mode = "move"


class AskSheet(Spec):
    ask: Literal["sheet"]
    creature: Id


class AskFigures(Spec):
    """Ask what the live battle's system makes of a sheet that is being typed. The answer names any field at fault."""

    ask: Literal["figures"]
    sheet: dict[str, object]


class AskLog(Spec):
    ask: Literal["log"]
    before: Count


class AskAgain(Spec):
    """Have the table screen replay an action of the game master's log: if none is named, the last worth seeing."""

    ask: Literal["again"]
    action: Count | None = None


class AskPlainly(Spec):
    ask: Literal["shelf", "unaim", "armoury", "wavering"]


Query = Annotated[
    Aim
    | AskArea
    | AskTurn
    | AskProspects
    | AskSheet
    | AskFigures
    | AskLog
    | AskAgain
    | AskPlainly
    | FormationQuery
    | RecruitingQuery,
    Field(discriminator="ask"),
]


class Join(Spec):
    """Take a seat. `claim` is the page's own secret: if the answer is lost, joining with it finds the same seat."""

    do: Literal["join"]
    name: PlayerName
    claim: Claim | None = None


class Take(Spec):
    """A player takes one more creature or, with None, gives up all that he has."""

    do: Literal["take"]
    creature: Id | None


class Assign(Spec):
    """The game master gives a creature to a seat, or takes it back. A player may give back his own."""

    do: Literal["assign"]
    creature: Id
    seat: Count | None


class Dismiss(Spec):
    do: Literal["dismiss"]
    seat: Count


class RealDice(Spec):
    """Turn real dice on or off, for the sender's own seat unless the game master names another."""

    do: Literal["real_dice"]
    on: Flag
    seat: Count | None = None


SeatRequest = Annotated[Join | Take | Assign | Dismiss | RealDice | Give | Rejoin, Field(discriminator="do")]


class Sync(Spec):
    """Ask for a snapshot, unless the page's epoch and count are current."""

    epoch: Name | None = None
    count: Count = 0
    zipped: bool = False  # Whether it would take the snapshot compressed.


class Hello(Spec):
    """What a socket presents as it connects."""

    key: Name
    seat: Name | None = None
    build: Name | None = None
    aside: Name | None = None
