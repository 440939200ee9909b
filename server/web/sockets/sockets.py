"""Validates the socket's messages and routes them: sync, order, ask, library, seat, house and signal."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Lock, Thread
from typing import Any, TypeVar

from flask import request
from flask_socketio import SocketIO
from pydantic import TypeAdapter, ValidationError
from socketio import exceptions

from ....rules.core.refusal import Refusal
from ....rules.draft import Draft
from ...protocol import library_requests, requests, room_settings, wire
from ...protocol.wire_formations import Overlay
from ...session.authorize import Stale
from ...session.seating import Guest
from ...session.table import Table
from ...validation.form_errors import refusal_for
from ...validation.parsing import MAX_LEVELS
from ..room.host import Host
from ..room.require_key import may_try
from ..room.screens import Screens
from ..transport.connections import MAX_PAGES, spare
from ..transport.packets import TOO_DEEP, TOO_FAST, TOO_LONG, UNKNOWN
from ..transport.rate_limit import MAX_MESSAGE_MB, RateLimiter
from ..transport.zipping import zipped
from .queries import PossibleOrders, Queries
from .signals import Signals

_Message = TypeVar("_Message")
_Handler = Callable[[str, Guest, _Message], object]
_GONE = "This page is no longer connected."
_UNREAD_REFUSALS = {
    UNKNOWN: "The server does not know that message.",
    TOO_FAST: "This page is sending too fast, so that was not done. Try again in a few seconds.",
    TOO_LONG: f"That is more than {MAX_MESSAGE_MB} MB, which is the most that can be sent at once. Do it in parts.",
    TOO_DEEP: f"That cannot be used: its brackets are nested more than {MAX_LEVELS} deep.",
}
_log = logging.getLogger(__name__)


def _sid() -> str:
    return str(request.sid)  # type: ignore[attr-defined]


class Sockets:
    """Registers the handlers. Every message is answered, with a result or with the sentence of a refusal."""

    def __init__(self, socketio: SocketIO, table: Table, screens: Screens, host: Host, build: str) -> None:
        self._table = table
        self._screens = screens
        self._host = host
        self._signals = Signals(table, screens, host)
        self._build = build
        self._drills = PossibleOrders()
        self._departures: deque[tuple[str, Guest | None]] = deque()
        self._departures_lock = Lock()
        socketio.on_event("connect", self._connect)
        socketio.on_event("disconnect", self._disconnect)
        messages: tuple[tuple[str, Any, _Handler[Any]], ...] = (
            ("sync", requests.Sync, self._sync),
            ("order", requests.Order, self._order),
            ("ask", requests.Query, self._ask),
            ("library", library_requests.LibraryRequest, host.library.request),
            ("seat", requests.SeatRequest, self._changing(host.seat)),
            ("house", room_settings.HouseRequest, self._changing(host.request)),
            ("signal", room_settings.Signal, self._signals.pass_on),
        )
        for name, shape, handler in messages:
            # Not `on_event`, whose Flask request for each message costs nearly as much as resolving a push.
            socketio.server.on(name, self._answering(TypeAdapter(shape), handler))  # type: ignore[attr-defined]
        for name, why in _UNREAD_REFUSALS.items():
            socketio.on_event(name, lambda *_, why=why: {"ok": False, "error": why})
        RateLimiter(socketio, screens.guests)

    def _require_not_barred(self, sid: str, guest: Guest) -> None:
        if why := self._host.reason_barred(guest):
            self._screens.bar(sid, why)
            raise Refusal(_GONE)

    def _changing(self, handler: Callable[[Guest, _Message], object]) -> _Handler[_Message]:
        """Wrap a handler to run under the table's lock.

        The link is checked again, since it may have ended meanwhile.
        """

        def handle(sid: str, guest: Guest, message: _Message) -> object:
            with self._table.locked():
                self._require_not_barred(sid, guest)
                return handler(guest, message)

        return handle

    def _order(self, sid: str, guest: Guest, order: requests.Order) -> None:
        self._changing(partial(self._host.library.obey, sid))(sid, guest, order)

    def _ask(self, sid: str, guest: Guest, query: requests.Query) -> object:
        return Queries(self._host.library.table_of(guest), self._screens, self._drills).answer(sid, guest, query)

    def _answering(self, shape: TypeAdapter[Any], handler: _Handler[Any]) -> Callable[..., dict[str, Any]]:
        def answer(sid: str, data: object = None, *_: object) -> dict[str, Any]:
            try:
                guest = self._screens.guests.get(sid)
                if guest is None:
                    raise Refusal(_GONE)
                self._require_not_barred(sid, guest)
                if guest.role != "gm":
                    data = self._table.aliases.reveal(data)
                try:
                    message = shape.validate_python(data)
                except ValidationError as error:
                    raise Refusal(refusal_for(error, data, "the message")) from None
                return {"ok": True, "result": handler(sid, guest, message)}
            except Refusal as refusal:
                return {"ok": False, "error": str(refusal), "stale": isinstance(refusal, Stale)}
            except Exception:
                # Left alone, this would send no answer at all, and the page would wait.
                _log.exception("A message from a page failed")
                return {"ok": False, "error": "Shieldwall hit a fault of its own. Its terminal has the details."}

        return answer

    def _connect(self, auth: object = None) -> None:
        try:
            hello = requests.Hello.model_validate(auth)
        except ValidationError:
            raise exceptions.ConnectionRefusedError("key") from None
        if not may_try(self._table.keys, self._host.guesses, hello.key):
            raise exceptions.ConnectionRefusedError("guessing")
        role = self._table.keys.role_of(hello.key)
        if role is None:
            raise exceptions.ConnectionRefusedError("key")
        if hello.build not in (None, self._build):
            raise exceptions.ConnectionRefusedError("stale")
        token = self._table.seating.recognised(hello.seat) if role == "player" else None
        guest = Guest(role, hello.key, token, hello.aside if role == "gm" else None)
        if why := self._host.reason_barred(guest):
            raise exceptions.ConnectionRefusedError(why)
        guests = self._screens.guests
        if sum(one.role == role for one in guests.copy().values()) >= MAX_PAGES:
            raise exceptions.ConnectionRefusedError("full")
        guests[_sid()] = guest
        if why := self._host.reason_barred(guest):  # Its link may have ended just before it was listed.
            guests.pop(_sid(), None)
            raise exceptions.ConnectionRefusedError(why)
        spare(request.environ, partial(guests.__contains__, _sid()))

    def _disconnect(self, *_: object) -> None:
        # This can run inside an emit, on a thread that is in the middle of a command.
        with self._departures_lock:
            self._departures.append((_sid(), self._screens.guests.pop(_sid(), None)))
            if len(self._departures) == 1:
                Thread(target=self._clean_up_departures, name="departures", daemon=True).start()

    def _clean_up_departures(self) -> None:
        """Clean up after each page that has disconnected, until the queue is empty."""
        more = True
        while more:
            sid, guest = self._departures[0]
            try:
                self._screens.show(sid, None)
                self._signals.left(sid)
                self._table.tell_seats()
                if guest and guest.role == "table":
                    self._host.tell_table_screens()
            except Exception:
                _log.exception("Cleaning up after a page failed")
            with self._departures_lock:
                self._departures.popleft()
                more = bool(self._departures)

    def _sync(self, sid: str, guest: Guest, known: requests.Sync) -> wire.Seated | None:
        """Subscribe a page to updates, and send it whatever it lacks."""
        table, screens, host = self._table, self._screens, self._host
        # Under the lock, so that no update falls between the snapshot and joining the room.
        with table.locked() as battle:
            self._require_not_barred(sid, guest)
            if guest.aside and not host.library.can_prepare(guest.aside):
                guest.aside = None
            own_table = host.library.table_of(guest)
            screens.tell(sid, "seats", table.tell_seats(guest.audience))
            screens.tell(sid, "house", host.view(guest.role))
            screens.admit(sid, guest)
            if guest.role != "player":
                host.tell_table_screens(sid if guest.role == "gm" else "gm")
            if guest.role == "table" and screens.gaze and table.house.camera == "mirror":
                screens.tell(sid, "gaze", screens.gaze)
            cursor = own_table.cursors[guest.audience]
            if table.sees(guest) and (known.epoch, known.count) != (cursor.epoch, cursor.count):
                snapshot = own_table.snapshot(guest.audience)
                screens.tell(sid, "snapshot", zipped(snapshot) if known.zipped else snapshot)
            own_table.tell_prompts(sid)
            if (
                guest.role == "table"
                and (on := screens.shown)
                and (on[0], on[1]["count"]) == (cursor.epoch, cursor.count)
            ):
                screens.tell(sid, "shown", on[1])
            if guest.role != "player" and screens.overlay["on"]:
                against = screens.overlay["against"]
                seen = against and table.sees(guest) and Draft(battle, blind=True).find(against)
                overlay: Overlay = {**screens.overlay, "against": against if seen else None}
                screens.tell(sid, "overlay", table.for_audience(guest.audience, overlay))
        seat = table.seating.seat_of(guest)
        return {"id": seat.id, "token": seat.token} if seat else None
