"""The commands of formations and of the game master, and the base of the deeds, which their own rules declare."""

from typing import TYPE_CHECKING, Annotated, Literal

from annotated_types import Interval

from ..core.conditions import Condition
from ..core.dice import Dice
from ..core.hexes import Hex
from ..core.records import record
from .creatures import Creature
from .field import Backdrop, Between, Edge, Label, Orientation, Surface
from .formations import USUAL_MORALE, Drill, Formation, Slant
from .options import InitiativeBy, Options, SystemName
from .sheets import SaveName, Sheet

Direction = Literal[0, 1, 2, 3, 4, 5]
DIRECTION: tuple[Direction, ...] = (0, 1, 2, 3, 4, 5)  # From a number that is known to be one.
Strike = Literal["none", "weapon", "fist"]
Stow = Literal["keep", "sheathe", "drop"]
Trick = Literal["takedown", "disarm", "shove", "injure"]
Shape = Literal["burst", "cone", "line"]


# What a script or a page may give for a field. `server/scenario/step_specs.py` turns these into checks.
Id = Annotated[str, "id"]
Ids = Annotated[tuple[str, ...], "ids"]
Who = Id | Ids  # A side, a formation, a kind or a creature, or some creatures.
Waypoints = Annotated[tuple[Hex, ...], "waypoints"]
Name = Annotated[str, "name"]
Expression = Annotated[str, "dice expression"]
Way = Annotated[int, "direction"]
Offset = Annotated[int, "coordinate"]
Speed = Annotated[int, Interval(ge=-10_000, le=10_000)]
Amount = Annotated[int, Interval(ge=1, le=100_000)]
AnyIds = Annotated[tuple[str, ...], "any ids"]  # There may be none.


class Command:
    """Anything that can be asked of the rules."""

    __slots__ = ()


class Compound(Command):
    """A command that is carried out as a series of others, each as it would be alone."""

    __slots__ = ()


@record
class Deed(Command):
    """What one creature does. Each kind ends with a field `do`, a `Literal` that names it in scripts and messages."""

    actor: Id

    if TYPE_CHECKING:

        @property
        def do(self) -> str: ...


@record
class LinePush(Command):
    actors: Ids
    direction: Direction
    force: bool = False  # A shut door in the way is to be forced.
    stay: AnyIds = ()  # The bodies that do not step up after a win.
    do: Literal["line_push"] = "line_push"


@record
class FormationOrder(Command):
    """An order to a formation. None means the usual: ahead, as far as all can walk, at a speed that all can keep."""

    formation: Id
    order: Drill
    direction: Way | None = None
    hexes: Annotated[int, Interval(ge=1, le=500)] | None = None
    speed: Speed | None = None
    strike: Strike | None = None
    centre: bool = False  # A wheel turns about it, and not about the inner flank.
    target: Id | None = None  # A charge may be aimed at him, or `toward` a hex, from the middle of the front rank.
    toward: Hex | None = None
    force: bool = False  # A push or a charge is to force a shut door in its way.
    do: Literal["order"] = "order"


# What is done in the fight, by one or by many. It reveals whom it meets, and has a preview.
Played = Deed | LinePush | FormationOrder


@record
class Troop:
    sheet: Sheet
    mount: Sheet | None = None


@record
class Company:
    """So many new creatures of one kind. Without `hp` they are unhurt."""

    sheet: Sheet
    mount: Sheet | None = None
    number: int = 1
    hp: int | None = None
    mount_hp: int | None = None


@record
class Deploy(Command):
    """Add companies. With no `at`, each side goes to its friends or its own half. With no `facing`, toward the foe."""

    companies: tuple[Company, ...]
    at: Hex | None = None
    facing: int | None = None
    in_ranks: bool = False
    hidden: bool = False
    hp_dice: Dice | None = None  # These roll the hit points of all who have no `hp`.


@record
class Muster(Command):
    """A formation of new creatures, with a troop for each rank. `at` is the first man of the first rank.

    A troop may be the id of a creature to copy. If that is the first rank's and stands at `at`, it is the first man.
    """

    name: str
    troops: tuple[Troop | str, ...]
    at: Hex
    facing: int
    slant: Slant
    files: int
    leftward: bool = False
    banner: str | None = None
    hidden: bool = False
    set_back: bool = False  # In a zigzag, the first man is of the half that stands back.
    hp_dice: Dice | None = None


@record
class FormUp(Command):
    """Make creatures a formation, in whichever of `slants` they stand shallowest. `dress` moves them into ranks."""

    name: str
    members: tuple[str, ...]
    facing: int
    slants: tuple[Slant, ...] = (0, 1, -1)
    files: int | None = None
    dress: bool = False
    banner: str | None = None
    morale: int = USUAL_MORALE
    id: str | None = None


@record
class Restyle(Command):
    formation: str
    name: str
    banner: str | None
    morale: int


@record
class NextRound(Command):
    do: Literal["next_round"] = "next_round"


@record
class NextTurn(Command):
    do: Literal["next_turn"] = "next_turn"


@record
class PlayOn(Command):
    """Go on after a fight has ended."""

    do: Literal["play_on"] = "play_on"


@record
class Initiative(Command):
    """Set the order of play. Whoever has no score rolls. Scores and surprise go by side or by creature, as it does."""

    scores: tuple[tuple[str, int], ...] = ()
    surprised: tuple[str, ...] = ()
    together: bool = True  # Foes of one kind share a roll and a turn.
    restart: bool = True  # Otherwise whoever is acting goes on.
    by: InitiativeBy | None = None  # This and the next change the battle's options first.
    reroll: bool | None = None


@record
class AdjustHp(Command):
    """Damage, heal or give temporary hit points. `amount` is a dice expression, rolled once for all."""

    creatures: Ids
    amount: Expression
    do: Literal["damage", "heal", "temp_hp"]


@record
class Rest(Command):
    creatures: Ids
    long: bool = False
    hit_dice: Annotated[int, Interval(ge=0, le=40)] = 0  # The most that each spends in a short rest.
    do: Literal["rest"] = "rest"


@record
class Annotate(Command):
    creatures: Ids
    text: Name
    rounds: Annotated[int, Interval(ge=1, le=10_000)] | None = None
    secret: bool = False
    remove: bool = False
    do: Literal["note"] = "note"


@record
class GrantRunUp(Command):
    creature: Id
    direction: Direction | None = None
    target: Id | None = None
    toward: Hex | None = None
    together: bool = False  # All his formation get it, in parallel lines, and none of them turns.
    do: Literal["run_up"] = "run_up"


@record
class Roll(Command):
    expression: str
    secret: bool = False
    by: str = ""


@record
class Area(Command):
    """An area effect. `size` is a burst's radius, or the length of a cone or line that points at `toward`."""

    shape: Shape
    origin: Hex
    size: Annotated[int, Interval(ge=0, le=30)]
    toward: Hex | None = None
    name: Name | Literal[""] = ""
    damage: Expression | None = None
    save: SaveName | None = None
    dc: Annotated[int, Interval(ge=1, le=40)] = 13
    half: bool = True  # On a save; otherwise none.
    push: Annotated[int, Interval(ge=0, le=20)] = 0
    do: Literal["area"] = "area"


@record
class Place(Command):
    creature: Id
    at: Hex
    facing: Direction | None = None
    do: Literal["place"] = "place"


@record
class Add(Command):
    sheet: Sheet
    at: Hex
    facing: int = 0
    hidden: bool = False
    mount: Sheet | None = None
    hp_dice: Dice | None = None


@record
class Edit(Command):
    """Change a creature. What is None stays as it is."""

    creature: str
    sheet: Sheet | None = None
    hp: int | None = None
    conditions: frozenset[Condition] | None = None
    temp_hp: int | None = None
    stun: int | None = None
    wounds: int | None = None
    exhaustion: int | None = None
    control: tuple[tuple[str, int], ...] | None = None  # Every hold on it, by holder.
    rearm: bool = False  # Put the sheet's first weapon back in hand. A new first weapon goes there anyway.
    saddle: "Saddle | None" = None


@record
class Duplicate(Command):
    creature: str


@record
class Hide(Command):
    creature: str
    hidden: bool


@record
class Remove(Command):
    creature: str


@record
class Saddle(Command):
    creature: Id
    mount: Id | None
    do: Literal["saddle"] = "saddle"


@record
class Paint(Command):
    """Change the ground of some hexes. What is None stays as it is."""

    hexes: tuple[Hex, ...]
    elevation_ft: int | None = None
    difficult: bool | None = None
    solid: bool | None = None
    water: bool | None = None
    surface: Surface | None = None


@record
class Build(Command):
    """Put the same on some edges, or with None clear them. A door's `inside` is a hex of any one of them."""

    edges: tuple[Between, ...]
    edge: Edge | None


@record
class LayBackdrop(Command):
    backdrop: Backdrop | None
    orientation: Orientation | None = None


@record
class SetLabel(Command):
    at: Hex
    label: Label | None


@record
class MoveLabel(Command):
    at: Hex
    to: Hex
    do: Literal["move_label"] = "move_label"


@record
class SetFog(Command):
    """Cover or reveal some hexes, the room that a hex is in or, with neither, the whole field."""

    cover: bool
    hexes: tuple[Hex, ...] | None = None
    room: Hex | None = None


@record
class Resize(Command):
    """Add columns or rows on each side of the field. Fewer than 0 trims."""

    left: Offset = 0
    top: Offset = 0
    right: Offset = 0
    bottom: Offset = 0
    do: Literal["resize"] = "resize"


@record
class MoveGroup(Command):
    creatures: Ids
    by: Hex
    do: Literal["move_group"] = "move_group"


@record
class CopyGroup(Command):
    creatures: Ids
    by: Hex | None = None  # None for the nearest place with room.
    do: Literal["copy_group"] = "copy_group"


@record
class RemoveGroup(Command):
    creatures: Ids
    do: Literal["remove_group"] = "remove_group"


@record
class Configure(Command):
    name: str
    party: str
    options: Options
    system: SystemName | None = None


@record
class Arrive(Command):
    """Bring in the party of another battle, which was played under `system`."""

    party: tuple[Creature, ...]
    fallen: tuple[Creature, ...]  # Those in this battle whom the party has lost.
    formations: tuple[Formation, ...]
    system: SystemName
    at: Hex | None = None
    facing: int | None = None
    present: tuple[tuple[str, str], ...] = ()  # Those who are here already: the id there, and the id here.
    departed: tuple[str, ...] = ()  # The identities of all whom the party has lost.
