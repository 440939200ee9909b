"""What the server tells its pages about the room."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.hexes import Hex
from .house import BoxView, CameraMode, Foes, HouseRequest, Signal
from .wire_backups import Alarm, BackupsView


class Sight(TypedDict):
    battle: str
    box: BoxView


class TvView(TypedDict):
    camera: CameraMode
    lock: Sight | None
    flat: bool
    diagonal: float
    turn: int
    join_code: bool | None
    join_link: str
    calibrating: bool


class HouseView(TypedDict):
    curtain: bool
    paused: bool
    door_open: bool
    foes: Foes
    tv: NotRequired[TvView]  # Not for players.
    alarm: NotRequired[Alarm]  # For the game master alone.


class Pointed(TypedDict):
    """`seat` is None for the game master."""

    seat: int | None
    at: Hex
    to: Hex | None


class AddressView(TypedDict):
    address: str
    adapter: str
    doubt: str | None  # Why phones are unlikely to reach it.
    player: str
    table: str
    pairing: str


class Invitation(TypedDict):
    gm: str
    addresses: list[AddressView]


# Why a page is turned away: its link has ended, the door is closed, or its code is from before an upgrade.
Bar = Literal["key", "door", "stale"]


class HouseMessages(TypedDict):
    house: HouseView
    pointed: Pointed
    tables: list[Sight | None]
    invitation: Invitation
    backups: BackupsView
    bar: Bar
    request: HouseRequest
    signal: Signal
