"""What the server sends to its own pages. The pages' types are generated from these; none of it is public."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import GetPydanticSchema, TypeAdapter
from typing_extensions import TypedDict

from ...rules.core.conditions import Condition
from ...rules.core.hexes import Footprint, Hex
from ...rules.model.events import BlowKind, Gait, Outcome
from ...rules.model.field import EdgeKind, Orientation, Surface
from ...rules.model.options import SystemName
from ...rules.model.sheets import SaveName, Size
from ..scenario.map_spec import BackdropSpec
from ..scenario.options_spec import OptionsSpec
from .creature_requests import RecruitingMessages
from .library_requests import LibraryRequest
from .requests import Aim, Order, Query, SeatRequest
from .wire_formations import FormationMessages, FormationView, LinePushCue, MarchCue, StrandCue
from .wire_playtest import PlaytestMessages
from .wire_previews import Gauge, Prospects, Shown
from .wire_prompts import Prompt
from .wire_room import HouseMessages
from .wire_rows import Row, Rule, Tone
from .wire_sheets import ConditionLook, SheetMessages
from .wire_threats import ThreatMessages
from .wire_turns import TurnMessages


class HoldView(TypedDict):
    by: str
    control: int  # Or 0, if that is not told.


class NoteView(TypedDict):
    """A condition in the game master's own words. `until` is the round in which it ends."""

    text: str
    until: int | None
    secret: bool


class Dropped(TypedDict):
    name: str
    at: Hex


class Acted(TypedDict):
    """The round in which a creature last acted. It is not done while a foe is within `reach` hexes."""

    round: int
    reach: int


class Token(TypedDict):
    id: str
    name: str
    side: str
    colour: int
    icon: str | None
    at: Hex
    facing: int
    footprint: Footprint
    size: Size
    rides: str | None
    conditions: list[Condition]
    brink: Hex | None
    health: float
    portrait: NotRequired[str]
    hidden: NotRequired[bool]
    fogged: NotRequired[bool]
    formation: NotRequired[str]
    hp: NotRequired[int]
    max_hp: NotRequired[int]
    ac: NotRequired[int]
    acted: NotRequired[Acted]
    unable: NotRequired[bool]  # Its conditions leave it nothing to do.
    weapon: NotRequired[str]
    dropped: NotRequired[list[Dropped]]
    holds_door: NotRequired[tuple[Hex, Hex]]  # Its own hex, and the one beyond.
    holds: NotRequired[list[HoldView]]
    gauge: NotRequired[Gauge]
    notes: NotRequired[list[NoteView]]
    exhaustion: NotRequired[int]
    staggered_until: NotRequired[int]  # The round in which that ends.
    temp_hp: NotRequired[int]
    vigor: NotRequired[bool]  # That is what its hit points are called.
    hit_dice: NotRequired[tuple[int, int]]  # Left, and in all, once any are spent.
    wounds: NotRequired[tuple[int, int]]  # And the most that it can bear.
    death_saves: NotRequired[tuple[int, int]]  # Made, and failed.


class LabelView(TypedDict):
    text: str
    secret: bool


class GroundView(TypedDict):
    at: Hex
    elevation_ft: int
    difficult: bool
    solid: bool
    water: bool
    surface: Surface | None
    label: NotRequired[LabelView]


class EdgeView(TypedDict):
    between: tuple[Hex, Hex]
    kind: EdgeKind | None
    open: bool
    # The rest are a door's, and are left out where they would be false or none.
    locked: NotRequired[bool]
    barred: NotRequired[bool]
    burst: NotRequired[bool]
    gate: NotRequired[str]
    inside: NotRequired[Hex]
    secret: NotRequired[bool]
    strength_lb: NotRequired[int]  # For the game master alone, as `secret` is.


class SystemView(TypedDict):
    key: SystemName
    brawls: bool
    has_actions: bool
    has_vigor: bool
    descending: bool
    saves: list[SaveName]
    initiative_die: int


class FogView(TypedDict):
    """The fog, which covers all but `clear`: each an r, and the first and last q. A `veil` can be seen through."""

    clear: list[tuple[int, int, int]]
    veil: bool


class SettingView(TypedDict):
    name: str
    system: str
    columns: int
    rows: int
    first_column: int
    first_row: int
    orientation: Orientation
    surface: Surface
    step_ft: int
    party: str
    rules: SystemView
    options: Annotated[dict[str, Any], GetPydanticSchema(lambda _, schema_of: schema_of(OptionsSpec))]
    hint: NotRequired[str]
    fog: NotRequired[FogView]
    backdrop: NotRequired[Annotated[dict[str, Any], GetPydanticSchema(lambda _, schema_of: schema_of(BackdropSpec))]]


class SlotView(TypedDict):
    """A place in the order of play. `who` is empty where it is a whole side's."""

    side: str
    colour: int
    who: list[str]
    score: int | None
    now: bool
    formation: NotRequired[str]


class Fallen(TypedDict):
    side: str
    colour: int
    text: str


class Ending(TypedDict):
    """How a fight has ended. `colour` is the winner's, and a text is empty where there is nothing to tell."""

    title: str
    colour: int | None
    rounds: int
    fallen: list[Fallen]
    heaviest: str
    over_the_edge: str


class ClockView(TypedDict):
    round: int
    individual: bool
    order: list[SlotView]
    ending: NotRequired[Ending]


class Named(TypedDict):
    name: str


class OwnFate(TypedDict):
    """What one of the party did and suffered in a turn that many took at once. The text follows his name."""

    name: str
    text: str
    tone: Tone


class Entry(TypedDict):
    id: int
    kind: Literal["play", "turn", "setup"]
    sentence: list[str | Named]
    summary: str
    details: list[Row]
    rule: Rule
    mover: NotRequired[str]  # His name, if the action was a plain move.
    mid_round: NotRequired[bool]  # Of a turn: it was passed on within a round.
    fates: NotRequired[list[OwnFate]]
    takes_back: NotRequired[int]  # Of a rewind: so many of the entries just before it.


class MoveCue(TypedDict):
    cue: Literal["move"]
    who: str
    path: list[Hex]
    gait: Gait


class DrivenCue(TypedDict):
    cue: Literal["driven"]
    who: str
    path: list[Hex]


class ImpactCue(TypedDict):
    cue: Literal["impact"]
    who: str
    at: Hex
    direction: int
    outcome: Outcome
    hexes: list[Hex]


class DoorCue(TypedDict):
    """Some bodies throw their weight at a door, which holds or bursts. `at` is the hex beyond it."""

    cue: Literal["door"]
    actors: list[str]
    at: Hex
    direction: int
    bursts: bool


class StrikeCue(TypedDict):
    cue: Literal["strike"]
    who: str
    target: str
    kind: BlowKind
    hits: bool


class BlastCue(TypedDict):
    cue: Literal["blast"]
    origin: Hex
    hexes: list[Hex]


class StruggleCue(TypedDict):
    """A try to break a hold."""

    cue: Literal["struggle"]
    who: str
    against: str
    breaks: bool


class FallCue(TypedDict):
    cue: Literal["fall"]
    who: str


class CallCue(TypedDict):
    """A word or number that floats up from someone."""

    cue: Literal["call"]
    who: str
    text: str
    tone: Tone
    early: NotRequired[bool]  # It comes before the action, and changes nobody's look.


Cue = (
    MoveCue
    | DrivenCue
    | ImpactCue
    | DoorCue
    | StrikeCue
    | BlastCue
    | StruggleCue
    | FallCue
    | CallCue
    | MarchCue
    | LinePushCue
    | StrandCue
)


class HistoryView(TypedDict):
    undo: bool
    redo: bool


class Patch(TypedDict):
    setting: NotRequired[SettingView]
    clock: NotRequired[ClockView]
    tokens: NotRequired[list[Token]]
    gone: NotRequired[list[str]]
    grounds: NotRequired[list[GroundView]]
    edges: NotRequired[list[EdgeView]]
    formations: NotRequired[list[FormationView]]
    disbanded: NotRequired[list[str]]
    entry: NotRequired[Entry]
    undone: NotRequired[int]
    cues: NotRequired[list[Cue]]
    history: NotRequired[HistoryView]


class Update(TypedDict):
    epoch: str
    count: int
    patch: Patch


class LogPage(TypedDict):
    entries: list[Entry]
    more: bool


class Snapshot(TypedDict):
    epoch: str
    count: int
    battle: str
    patch: Patch
    log: LogPage
    aside: NotRequired[bool]  # It is being prepared, and is not the live battle.
    begun: NotRequired[bool]  # Whether the players have seen an action that was not in the battle's script.


class Frame(TypedDict):
    """An action in the timeline. `patch` plays it and `back` takes it back.

    `frame` tells it from the others, and says nothing of how many lie between. It is the same for every audience,
    whereas `mark` differs with how the action is told. `colour` is that of whoever acts.
    """

    frame: str
    mark: str
    round: int
    colour: int | None
    rewind: bool
    patch: Patch
    back: Patch


class Reel(TypedDict):
    """Some frames, the oldest first, and the whole battle as it is after the last."""

    battle: str
    audience: Literal["gm", "public"]
    end: Patch
    frames: list[Frame]


class Again(TypedDict):
    """For the table screen to replay, unless it has had an update since `count`."""

    count: int
    reel: Reel


class SeatView(TypedDict):
    id: int
    name: str
    colour: int
    creatures: list[str]
    formations: list[str]
    online: bool
    real_dice: bool


class ExampleView(TypedDict):
    key: str
    name: str
    about: str
    live: bool


class BattleView(TypedDict):
    id: str
    name: str
    round: int
    began: str
    live: bool
    deleted: bool
    version: int  # It grows with every change.
    stopped: NotRequired[str]  # Which step of its scenario's script was refused, and why.


class Shelf(TypedDict):
    examples: list[ExampleView]
    battles: list[BattleView]
    presets: list[tuple[str, str, str]]  # The key, the name, and what the defenders hold.
    party: int  # How many of the live battle's would come along,
    wanted: bool  # and whether that is likely to be wanted.


class Seated(TypedDict):
    id: int
    token: str


class Boot(TypedDict):
    """What is written into each page for its script to start with."""

    role: Literal["gm", "table", "player"]
    key: str
    build: str
    table: str
    real_dice: bool  # The game master's.
    conditions: dict[str, ConditionLook]  # The worst first.


class Everything(TypedDict):
    boot: Boot
    snapshot: Snapshot
    update: Update
    seat: SeatView
    seated: Seated
    shown: Shown
    again: Again
    prospects: Prospects
    sheets: SheetMessages
    recruiting: RecruitingMessages
    formations: FormationMessages
    threats: ThreatMessages
    turns: TurnMessages
    house: HouseMessages
    playtest: PlaytestMessages
    prompt: Prompt
    shelf: Shelf
    library: LibraryRequest
    aim: Aim
    order: Order
    query: Query
    request: SeatRequest


def json_schema() -> dict[str, Any]:
    return TypeAdapter(Everything).json_schema()
