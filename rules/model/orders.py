"""The names of the tactics, and the standing orders that a creature follows when its side's turn is played for it."""

from typing import Literal

from ..core.hexes import Hex
from ..core.records import record

Tactic = Literal[
    "fight", "hold", "push", "charge", "grapple", "brawl", "weapons", "shake_off", "advance", "shoot", "flee"
]


@record
class Orders:
    """What a creature has been told to do, until it is told otherwise."""

    tactic: Tactic | None = None
    target: str | None = None
    toward: Hex | None = None
    kept: bool = False  # It is kept back, to be played by hand.
    given_to: Literal["side", "kind"] | None = None  # The tactic is for all of these, so a newcomer takes it too.


NO_ORDERS = Orders()
