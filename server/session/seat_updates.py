"""Tells the pages who sits where, whenever that changes."""

from collections.abc import Callable, Mapping
from typing import Protocol

from ...rules.model.battle import Battle
from ..protocol.wire import SeatView
from ..visibility.viewer import AUDIENCES, Audience
from .seating import Guest, Seating


class Screens(Protocol):
    """The pages that are connected. Neither method may block or take the table's lock."""

    @property
    def guests(self) -> Mapping[str, Guest]: ...

    def tell(self, to: str, event: str, message: object) -> None:
        """`to` is an audience, a role, or one connection."""

    def seat_tokens(self) -> set[str | None]: ...


class SeatUpdates:
    """Remembers what each audience was last told of the seats. Use it under the table's lock."""

    def __init__(self, screens: Screens, seating: Seating) -> None:
        self._screens, self._seating = screens, seating
        self.told: dict[Audience, list[SeatView]] = {audience: [] for audience in AUDIENCES}

    def send(self, battle: Battle, aliased: Callable[[list[SeatView]], list[SeatView]], *, curtain: bool) -> None:
        """Send what has changed. Behind the curtain, the public sees each seat with what it had when that fell."""
        for sid, guest in dict(self._screens.guests).items():
            if (guest.role == "gm" or not curtain) and (unseen := self._seating.unseen(guest, battle)) != guest.unseen:
                guest.unseen = unseen
                self._screens.tell(sid, "unseen", unseen)
        seats = self._seating.view(battle, self._screens.seat_tokens())
        public = aliased(seats)
        if curtain:
            then = {seat["id"]: seat for seat in self.told["public"]}
            for seat in public:
                old = then.get(seat["id"])
                seat["creatures"], seat["formations"] = (old["creatures"], old["formations"]) if old else ([], [])
        for audience in AUDIENCES:
            own = seats if audience == "gm" else public
            if own != self.told[audience]:
                self._screens.tell(audience, "seats", own)
            self.told[audience] = own
