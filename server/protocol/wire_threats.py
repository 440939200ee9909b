"""What a page is shown of the charges and pushes that could come next."""

from typing import NotRequired

from typing_extensions import TypedDict

from ...rules.core.hexes import Hex
from .wire_previews import Banded


class Zone(Banded):
    """The free hexes in which a charge has about the same chance."""

    percent: int  # The middle of its range.
    hexes: list[Hex]


class Charged(Banded):
    """The worst charge that could come at a creature."""

    who: str
    by: str
    percent: float
    overrun: bool


class Brink(Banded):
    """A creature that could be driven over an edge."""

    who: str
    direction: int
    percent: float
    ours: bool  # It is of the side that is threatened.


class Threats(TypedDict):
    title: str
    note: str  # Whom the hexes are judged for, or why none is marked.
    zones: list[Zone]
    overrun: list[Hex]
    charged: list[Charged]
    brinks: list[Brink]


class Threatener(Banded):
    """Some who could do the same thing to whoever is in a hex."""

    who: list[str]
    label: str
    percent: float
    edge: NotRequired[bool]


class ThreatsAt(TypedDict):
    at: Hex
    title: str  # Empty if there is nothing to say of the hex.
    threats: list[Threatener]  # The worst first.


class ThreatMessages(TypedDict):
    threats: Threats
    threats_at: ThreatsAt
