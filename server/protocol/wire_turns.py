"""What a page is shown of a side's turn before it is played."""

from typing import NotRequired

from typing_extensions import TypedDict

from ...rules.core.hexes import Hex
from ...rules.model.orders import Tactic
from ...rules.tactics.plan import How
from .wire_previews import Banded, Note


class AimView(Banded):
    """One thing that a creature would do to a foe, or to a door."""

    how: How
    target: str | None
    at: Hex
    percent: NotRequired[float]


class OrdersView(TypedDict):
    tactic: Tactic
    kept: NotRequired[bool]
    target: NotRequired[str]
    toward: NotRequired[Hex]


class PartView(OrdersView):
    """One creature's part in the turn, and its standing orders."""

    who: str
    path: list[Hex]  # Empty if he stays.
    facing: int
    aims: list[AimView]
    idle: NotRequired[str]  # Why he does nothing.


class Loss(TypedDict):
    """What one creature can expect to suffer. The figures are left out where the viewer may not know them."""

    who: str
    faces: str  # As in "3 blows, 1 shove".
    hp: NotRequired[float]
    stun: NotRequired[float]  # With control.
    down: NotRequired[float]  # As a percentage.
    edge: NotRequired[float]  # The percentage chance to be pushed over one.


class TacticChoice(TypedDict):
    tactic: Tactic
    label: str
    about: str


class TurnPreview(TypedDict):
    summary: str
    parts: list[PartView]
    losses: list[Loss]  # The worst first.
    notes: list[Note]
    tactics: list[TacticChoice]
    rolls: bool  # Whether any die would be rolled.
    hp: NotRequired[float]  # The sum of the losses.
    digest: NotRequired[str]
    refusal: NotRequired[str]


class Forecast(TypedDict):
    """The mean losses of the other sides, over so many plays of a turn."""

    hp: int
    down: float
    plays: int


class Wavering(TypedDict):
    """A side whose loose members are due a morale roll."""

    side: str
    text: str
    morale: int  # The usual score.
    scores: list[tuple[int, float]]  # Each that it could have, with its percentage chance to hold.


class TurnMessages(TypedDict):
    preview: TurnPreview
    forecast: Forecast
    wavering: Wavering
