"""A formation's record, and the geometry of its ranks and files. Its members are the creatures that name it."""

from typing import Literal

from ..core.hexes import DIRECTIONS, Hex, step
from ..core.records import record
from ..core.refusal import agreeing

# Straight ranks show two hexsides: the facing, and the one to its left (1) or right (−1). Zigzag ranks (0) show three.
Slant = Literal[-1, 0, 1]
Drill = Literal[
    "advance", "fall_back", "wheel_left", "wheel_right", "turn_about", "close_gaps", "set_spears", "push", "charge",
    "attack", "rout", "disband", "morale", "stand_firm", "push_and_strike",
]  # fmt: skip
Shock = Literal["breach", "quarter", "half"]

PUSHES: tuple[Drill, ...] = ("push", "push_and_strike")
USUAL_MORALE = 7
SHOCKS: dict[Shock, str] = {
    "breach": "is/are breached",
    "quarter": "has/have lost a quarter",
    "half": "has/have lost half",
}


@record
class Frame:
    """The orientation of a formation's ranks and files. Each file runs straight back from the facing, in one lane."""

    facing: int
    slant: Slant = 0

    @property
    def front(self) -> tuple[int, ...]:
        """The hexsides that a rank shows to the enemy, the facing first."""
        turns = (0, self.slant) if self.slant else (0, 1, -1)
        return tuple((self.facing + turn) % 6 for turn in turns)

    @property
    def rear(self) -> tuple[int, ...]:
        return self.turned(3).front

    def turned(self, turns: int) -> "Frame":
        return Frame((self.facing + turns) % 6, self.slant)

    def lane(self, at: Hex) -> int:
        """The number of the lane that a hex is in. It rises by one a file, toward the right flank."""
        q, r = DIRECTIONS[self.facing]
        return q * at[1] - r * at[0]

    def ahead(self, at: Hex) -> int:
        """How far forward a hex is. It is in half hexes, since a zigzag rank is staggered by half a hex."""
        q, r = DIRECTIONS[self.facing]
        return (2 * q + r) * at[0] + (2 * r + q) * at[1] - self.slant * (q * at[1] - r * at[0])

    def hex(self, lane: int, ahead: int) -> Hex:
        """The foremost hex of a lane that is no further forward than `ahead`."""
        start = step((0, 0), self.facing - 1, lane)
        return step(start, self.facing, (ahead - self.ahead(start)) // 2)


@record
class Formation:
    """A formation's own state. Its ranks and files are not stored, but read from where its members stand."""

    id: str
    name: str
    side: str
    frame: Frame
    files: int  # The width to which it closes its gaps.
    strength: int  # Its members, with those who have fallen or fled.
    banner: str | None = None
    morale: int = USUAL_MORALE
    hidden: bool = False  # Its members are seen together or not at all.
    met: bool = False  # The players saw it before it was last hidden, so it keeps its number.
    breached: bool = False
    breach_unseen: bool = False  # The part of it that is in view does not look breached.
    shocks: tuple[Shock, ...] = ()  # Each calls for a morale roll only once.
    wavering: Shock | None = None  # The roll that the game master has been offered.
    scattered: bool = False  # It is mounted, and its own charge has parted it. That is no breach.

    def says(self, words: str) -> str:
        """A sentence that begins with its name, with each `is/are` made to agree."""
        return f"{self.name} {agreeing(self.name, words)}"
