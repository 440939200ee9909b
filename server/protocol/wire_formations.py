"""What a page is shown of formations: their banners, their orders, and how well their fronts would hold."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.core.hexes import Hex
from ...rules.model.formations import Slant
from .wire_previews import Banded, Preview, TrueLine
from .wire_rows import Row


class FormationView(TypedDict):
    """A formation. Its members are the tokens that name it, and a mount goes with its rider."""

    id: str
    name: str
    banner: str | None  # An icon.
    side: str
    colour: int
    facing: int
    front: list[int]  # The hexsides that it shows to the enemy.
    breached: bool
    scattered: NotRequired[bool]
    hidden: NotRequired[bool]
    morale: NotRequired[int]
    wavering: NotRequired[str]  # Why the game master is offered a morale roll.


class FileView(Banded):
    """One member against one foe, in a line push, a charge or an attack."""

    who: str
    at: Hex  # The foe's hex. The contact is on its edge opposite `direction`.
    direction: int
    percent: float
    ours: list[Hex]  # The two pyramids.
    theirs: list[Hex]
    label: str
    rows: list[Row]  # The working.
    weights: NotRequired[tuple[str, str]]  # Of the two pyramids, in words.
    blocked: NotRequired[bool]
    flanked: NotRequired[bool]
    lock: NotRequired[str]  # The foe's file is at the limit of its locked shields: the roll that bursts it, or “”.


class Laggard(TypedDict):
    who: str
    why: str


class Way(TypedDict):
    """One of the directions in which an order could go."""

    direction: int
    label: str
    on: bool


class Drilling(TypedDict):
    """What only an order to a formation has to show."""

    formation: str | None  # None for loose creatures who all shove.
    state: list[Row]  # Its numbers, and what it has left of the round.
    files: list[FileView]  # From the left flank to the right.
    lanes: list[list[Hex]]  # Of a charge.
    lines: NotRequired[list[TrueLine]]  # The line that each of those lies under.
    run_up_speed: NotRequired[int]  # That of the charge which would make a missing run-up.
    grant: NotRequired[dict[str, Any]]  # The game master's command that would give it one.
    laggards: list[Laggard]
    ways: list[Way]
    centre: NotRequired[bool]  # For a wheel: whether it is about the centre, rather than the inner flank.


class OrderPreview(Preview):
    """The preview of a formation's order. `actor` is one of its members, and `amount` the hexes of a march."""

    drill: Drilling


class Berth(TypedDict):
    """Where one member would stand."""

    at: Hex
    hexes: list[Hex]
    rank: int
    who: NotRequired[str]  # If it is on the field already.


class MusterPreview(TypedDict):
    """A formation that is being dragged out, or formed from loose creatures. If it does not fit it has no command."""

    name: str
    title: str
    facing: int
    front: list[int]
    slant: Slant
    files: int
    depth: int
    berths: list[Berth]
    faults: list[Hex]
    command: NotRequired[dict[str, Any]]
    refusal: NotRequired[str]


class Strain(Banded):
    """The open hexsides of one face of one man, and the chance that he would hold a push from `direction`."""

    at: Hex
    direction: int
    sides: list[int]
    face: Literal["front", "flank", "rear"]
    touched: bool  # A foe stands there.
    percent: float
    why: str
    lock: NotRequired[str]  # As in `FileView`.


class Pressure(TypedDict):
    title: str
    strains: list[Strain]


class Overlay(TypedDict):
    """What the game master has the table screen ask for."""

    on: bool
    against: str | None
    threats: NotRequired[bool]  # It is the Threats overlay, and not Pressure.


class MarchStep(TypedDict):
    who: str
    path: list[Hex]
    lag: NotRequired[float]  # In a loose crowd, how late he starts: 0 for the first, and up to 1.


class MarchCue(TypedDict):
    """Many move at once, and keep their facing as they go."""

    cue: Literal["march"]
    steps: list[MarchStep]


class FileCue(TypedDict):
    who: str
    at: Hex  # The foe's hex, before the push.
    won: bool
    gave: bool  # The foe moved, as a big one may for a neighbour's win.
    lock: NotRequired[Literal["held", "burst"]]


class LinePushCue(TypedDict):
    """The whole line heaves, and all who give way or step up move together."""

    cue: Literal["line_push"]
    direction: int
    files: list[FileCue]
    steps: list[MarchStep]


class StrandCue(TypedDict):
    """The cues from here to the next of these are one member's. Those of one wave play at the same time."""

    cue: Literal["strand"]
    wave: int
    waits: NotRequired[bool]  # Even if it begins with a run, it does not overlap the wave before.


class FormationMessages(TypedDict):
    order: OrderPreview
    muster: MusterPreview
    pressure: Pressure
    overlay: Overlay
