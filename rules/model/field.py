"""The map: its extent, the ground in each hex, and the walls and doors on hex edges."""

from typing import Literal

from ..core.hexes import Hex
from ..core.records import record

Orientation = Literal["pointy", "flat"]
Surface = Literal["grass", "dirt", "stone", "sand", "snow", "wood"]
EdgeKind = Literal["wall", "door", "parapet"]
Between = tuple[Hex, Hex]

MAX_HEXES_ACROSS = 500
FARTHEST_START = 2000  # Of a field's first column or row, from 0.
HEX_FT = 5  # From side to side.
STEP_FT = 5  # A greater difference in height is a barrier from below and a cliff from above.
DOOR_LB = 200  # A door's strength, unless it is given.
BAR_LB = 400  # What a bar adds.
MAX_DOOR_LB = 1_000_000


@record
class Field:
    """The map's size, orientation and default surface.

    It need not begin at column and row 0, because resizing keeps every hex's coordinates.
    """

    columns: int
    rows: int
    orientation: Orientation = "pointy"
    surface: Surface = "grass"
    first_column: int = 0
    first_row: int = 0

    def hex_at(self, column: int, row: int) -> Hex:
        """The hex at a column and row, counted from the field's top left."""
        column, row = column + self.first_column, row + self.first_row
        return (column - row // 2, row) if self.orientation == "pointy" else (column, row - column // 2)

    def contains(self, at: Hex) -> bool:
        q, r = at
        column, row = (q + r // 2, r) if self.orientation == "pointy" else (q, r + q // 2)
        return 0 <= column - self.first_column < self.columns and 0 <= row - self.first_row < self.rows

    def row(self, r: int) -> range:
        """Every q that is on the field at this r."""
        left, right, down = self.first_column, self.first_column + self.columns, r - self.first_row
        if self.orientation == "flat":
            return range(max(left, -2 * down), min(right, 2 * (self.rows - down)))
        return range(left - r // 2, right - r // 2) if 0 <= down < self.rows else range(0)


@record
class Label:
    """Words on the map. No rule reads them."""

    text: str
    secret: bool = False


@record
class Backdrop:
    """A map image. Its top left corner is placed from the centre of hex [0, 0], and it turns clockwise about that."""

    picture: str
    pixels: tuple[int, int]
    left_ft: float
    top_ft: float
    width_ft: float
    height_ft: float
    turn: float = 0  # In degrees.


@record
class Ground:
    """The terrain of one hex. Only those that differ from `PLAIN` are stored."""

    elevation_ft: int = 0
    difficult: bool = False
    solid: bool = False
    water: bool = False
    surface: Surface | None = None
    label: Label | None = None


PLAIN = Ground()


@record
class Edge:
    """A wall, a parapet or a door. All the fields after `kind` are a door's."""

    kind: EdgeKind
    open: bool = False
    strength_lb: int = DOOR_LB
    locked: bool = False
    barred: bool = False
    burst: bool = False  # It is open for good.
    secret: bool = False
    gate: str | None = None  # The edges that share a name are alike in all but `inside`.
    inside: Hex | None = None  # That of its two hexes from which it can be locked and barred.

    @property
    def seems(self) -> EdgeKind:
        """What it is to those who do not know its secret."""
        return "wall" if self.secret else self.kind

    @property
    def resists_lb(self) -> int:
        """The weight that it sets against a push."""
        return self.strength_lb + BAR_LB * self.barred

    @property
    def fastening(self) -> str:
        """What keeps it from being opened by hand, in words, or “”. A lock that nobody can work is a stuck door."""
        lock = "locked" if self.inside else "locked or stuck"
        return " and ".join(word for word, so in ((lock, self.locked), ("barred", self.barred)) if so)


WALL = Edge("wall")


def between(a: Hex, b: Hex) -> Between:
    """The key of the edge that two hexes share, the same in either order."""
    return (a, b) if a < b else (b, a)
