"""What a page is shown of an action before it is taken."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.combat.blow_odds import Fate
from ...rules.core.hexes import Hex
from ...rules.model.events import BlowKind
from .wire_rows import Row, Rule, Tone


class Gauge(TypedDict):
    """A creature's control and stun. `thresholds` are the least for grabbed, grappled, restrained and incapacitated."""

    control: int
    stun: int
    maximum: int
    thresholds: list[int]
    rough: NotRequired[bool]  # The figures only say where to draw it.


class Banded(TypedDict):
    """Something with a chance. With a `band`, those words are to be shown, and `percent` is only the band's middle."""

    band: NotRequired[str]


class Odds(Banded):
    percent: float
    needs: str


class Weights(TypedDict):
    """The bar of weight against weight. Where either side is given in words, the pounds are only shares of the bar."""

    ours_lb: int
    theirs_lb: int
    ours: str
    theirs: str


class Note(TypedDict):
    text: str
    tone: Tone
    rule: NotRequired[Rule]
    planned: NotRequired[bool]  # It is part of the charge planner, and is folded away with it.


class Ghost(TypedDict):
    who: str
    at: Hex
    facing: int
    falls: bool
    label: NotRequired[str]


class Trail(TypedDict):
    hexes: list[Hex]
    label: str


TrueLine = tuple[Hex, Hex]  # Two hexes whose centres a line runs through, in the order that it does.


class Course(Trail):
    """A charge: the hexes that he would run through, and the line that they lie under."""

    line: TrueLine
    to: Hex  # The line is drawn as far as this: the hex of whatever he meets, or where he ends.
    barred: NotRequired[bool]  # Something there stops him.


class Cone(TypedDict):
    """The bearings at which a run-up counts: those within some degrees of any of the lines."""

    at: Hex
    lines: list[TrueLine]
    degrees: int  # 0 after an overrun.
    hexes: int  # How far he could charge.


class Arrow(TypedDict):
    """A blow that would be struck. A `threat` is one that the actor would have to take."""

    who: str
    to: Hex
    kind: BlowKind
    threat: bool


class Onward(TypedDict):
    """A charger's next round: the way that he would go, and his ghost where the label says."""

    hexes: list[Hex]
    ghost: Ghost
    label: str
    straight: NotRequired[bool]  # The hexes lie under one line.
    then: NotRequired[TrueLine]  # After a run-up: from where it ends to the foe whom he would then charge.


class Marks(TypedDict):
    """What a preview draws on the board."""

    path: NotRequired[Trail]
    lane: NotRequired[Course]
    cone: NotRequired[Cone]
    run_up: NotRequired[Trail]
    pyramid: NotRequired[Trail]
    ghosts: NotRequired[list[Ghost]]
    block: NotRequired[tuple[Hex, Hex]]
    target: NotRequired[Hex]
    arrows: NotRequired[list[Arrow]]
    area: NotRequired[Trail]
    next_round: NotRequired[Onward]
    door: NotRequired[Trail]  # The two hexes that it lies between.
    crowd: NotRequired[Trail]  # Those who push it together.


class SpeedRange(TypedDict):
    value: int
    least: int
    most: int


class AtSpeed(Banded):
    speed: int
    percent: float | None  # None if it falls short of the foe.
    falls: float | None  # The chance of losing his feet after an overrun. None if it would be no overrun.


class DepthRow(TypedDict):
    speed: int
    percents: list[float]
    stops: int | None  # The least depth that does all that depth can, if the table goes so far.


class Depths(TypedDict):
    """A charger's chance against full lines of the defender whom he meets."""

    depths: list[int]
    rows: list[DepthRow]  # At this speed, and at his top speed if that is another matter.
    here: int | None  # How deep the real line is, unless its depth is of no use to it.


class Plan(TypedDict):
    speeds: list[AtSpeed]  # Empty if the lane has no foe.
    overrun_from: int | None
    label: str  # What the chance is of.
    depths: NotRequired[Depths]
    run_up: NotRequired[dict[str, Any]]  # The command that would make the missing run-up.
    draw_off: NotRequired[dict[str, Any]]  # The move that would make room for one.
    grant: NotRequired[dict[str, Any]]  # The game master's command that would give it.


LaneEnd = Literal["foe", "ally", "barrier", "cliff", "open"]


class Lane(Banded):
    """The lane to one of the likeliest foes, or straight on."""

    name: str
    line: TrueLine
    to: Hex
    hexes: list[Hex]  # The first is where the charger stands.
    end: LaneEnd
    label: str  # How far it goes, or what is in the way.
    aim: Hex  # The hex to point at for a charge down it.
    run_up: bool
    percent: NotRequired[float]


class FateView(Banded):
    fate: Fate
    label: str
    percent: float


class Tick(TypedDict):
    """One of the aim's flags that bears on this preview."""

    flag: Literal["strike", "punch", "advance", "off_hand", "sheathe", "drop", "force"]
    label: str
    on: bool


class MenuItem(Banded):
    """Something that could be done to the target. One with a command can be sent as it stands."""

    action: str
    label: str
    price: NotRequired[int]  # In control, or 0 if that is not told.
    percent: NotRequired[float]
    command: NotRequired[dict[str, Any]]
    digest: NotRequired[str]


class Preview(TypedDict):
    actor: str
    action: str | None
    menu: list[MenuItem]
    rule: Rule
    target: str | None
    # All who could be meant by that hex, if there are several: a rider and his mount, or someone underfoot.
    targets: NotRequired[list[str]]
    title: str
    caption: str
    verb: str
    rows: list[Row]
    after: list[Row]
    notes: list[Note]
    marks: Marks
    # A plain walk or the like, which a mouse may commit without a second click.
    quick: bool
    command: NotRequired[dict[str, Any]]
    digest: NotRequired[str]
    refusal: NotRequired[str]
    odds: NotRequired[Odds]
    weights: NotRequired[Weights]
    speed: NotRequired[SpeedRange]
    plan: NotRequired[Plan]
    amount: NotRequired[SpeedRange]
    ticks: NotRequired[list[Tick]]
    fates: NotRequired[list[FateView]]
    gauge: NotRequired[Gauge]
    rolls: NotRequired[bool]  # Whether any die would be rolled.
    allowable: NotRequired[dict[str, Any]]  # The command, if it is refused and the game master could allow it.


class Shown(TypedDict):
    """The preview on the table screen, which holds only while the public count does."""

    count: int
    preview: Preview | None


class Openings(TypedDict):
    """What is still open to a player's creature this round."""

    modes: list[Literal["move", "run", "charge", "push"]]
    advice: str


class Prospects(TypedDict):
    """What a selected creature can do from where it stands."""

    actor: str
    left: list[Row]
    unable: str | None
    reach: list[Hex]
    lanes: list[Lane]
    lanes_next_round: bool  # He has spent this one.
    run_up: Trail | None
    cone: Cone | None
    deeds: list[Preview]
    more: list[Preview]  # Seldom wanted, and so folded away.
    openings: NotRequired[Openings]  # The game master can allow anything, and so has none.
