"""What a fight has cost so far. It is part of the battle's state, so its summary never needs the history."""

from typing import Literal

from ..core.records import record

# The worst first. One who went over the edge may have any of the others too.
Fate = Literal["dead", "dying", "down", "bound", "pinned", "incapacitated", "fled", "over_the_edge"]


@record
class Losses:
    """How many of one kind have met a fate. `kind` is their name without its number."""

    side: str
    kind: str
    fate: Fate
    number: int
    numbered: bool = False  # Some had a number, so `kind` is not one creature's own name.


@record
class HeavyBlow:
    """A blow, with the names that its two creatures had then."""

    striker: str
    victim: str
    points: int
    kind: Literal["damage", "stun", "trample"]


@record
class Toll:
    """The losses and the heaviest blow of a battle.

    `round` is when the fight last lost someone. It is 0 until one has fallen, and again after playing on, and a fight
    cannot end while it is 0.
    """

    round: int = 0
    vanished: bool = False  # That last one went out of sight, and was not seen to be beaten.
    losses: tuple[Losses, ...] = ()
    heaviest: HeavyBlow | None = None
