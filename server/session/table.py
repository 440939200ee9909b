"""The live table, which holds the battle and is the only way to change it: resolve, commit, apply, broadcast."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import partial
from threading import RLock
from typing import TypeVar

from ...rules.core.dice import Dice
from ...rules.core.refusal import NotEnoughControl, Refusal
from ...rules.deployment.carry_party import party_of
from ...rules.model.battle import Battle
from ...rules.model.commands import Arrive, Command
from ...rules.resolver import Action, resolve
from ...rules.waiting import Answers, Waiting
from ..history import log_pages
from ..history.rewinding import history_row, reset_action
from ..protocol import wire
from ..protocol.requests import CancelOrder, HistoryOrder, Opening, Order, Replying
from ..protocol.room_settings import RoomSettings
from ..scenario.load_scenario import Scenario
from ..storage import facts
from ..storage.battle_store import BattleStore
from ..storage.database import Database
from ..storage.errors import DatabaseError
from ..storage.identities import Roster, counterparts, identify
from ..storage.journal import ActionRow, Journal, Past
from ..visibility import state_view
from ..visibility.aliases import Aliases
from ..visibility.viewer import AUDIENCES, Audience, Viewer, viewer_for
from . import switching
from .authorize import admit, require_same_turn
from .keys import Keys
from .pending import Pending, PendingActions
from .seat_updates import Screens, SeatUpdates
from .seating import Guest, Seating, require_game_master, require_not_table_screen

BEHIND_THE_CURTAIN = "The game master has drawn the curtain."

_Seen = TypeVar("_Seen")


@dataclass(slots=True)
class UpdateCursor:
    """An audience's place in the stream of updates."""

    epoch: str
    count: int = 0


def side_room(battle_id: str) -> str:
    """The socket room of the pages that are preparing a battle."""
    return f"aside {battle_id}"


class Table:
    """A battle with its history, its waiting action and the pages that watch it. One lock guards every change."""

    def __init__(self, db: Database, dice: Dice, screens: Screens) -> None:
        self._db = db
        self.dice = dice
        self._screens = screens
        self._lock = RLock()
        self.battles = BattleStore(db, dice)
        self._live = self
        self.keys, self.seating = Keys(db), Seating(db)
        self._seat_updates = SeatUpdates(screens, self.seating)
        self.aliases = Aliases(self.keys.of["gm"])
        self.house = facts.load_settings(db)
        with db:
            live = self.battles.live()
        self._load(live)

    def _load(self, battle_id: str) -> None:
        self._version = 0  # Odd while the battle is changing.
        self._vouched: deque[tuple[int, str]] = deque(maxlen=64)
        self._pending = PendingActions(self._db, self.seating, self.keys, self.dice)
        journal = Journal(self._db, battle_id)
        self._set_battle(journal, journal.load())

    def _set_battle(self, journal: Journal, battle: Battle) -> None:
        """Hold this battle from now on, and start afresh all that is kept about one. Nobody is told."""
        self._set_private(journal, battle)
        self._journal: Journal = journal
        self._battle: Battle = battle
        self._clocks = state_view.clocks(battle)
        self._by_a_player: int | None = None  # The number of the latest action that a player ordered.
        self._pending.load(journal.id, battle)
        self.cursors = {audience: UpdateCursor(secrets.token_hex(4)) for audience in AUDIENCES}

    def _set_private(self, journal: Journal, battle: Battle) -> None:
        battle.set_private(private=self.house.curtain, played=bool(journal.head.public_number))

    def beside(self, battle_id: str) -> "Table":
        """A side table, for a battle that is not live. It shares the lock and the seats, and its curtain stays down."""
        side = copy(self)
        side.house = RoomSettings(curtain=True, foes=self.house.foes)
        side._load(battle_id)
        return side

    @property
    def aside(self) -> str | None:
        """The battle's id if it is being prepared, or None at the live table."""
        return None if self._live is self else self._journal.id

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """Take the lock and open a transaction."""
        with self.locked(), self._db:
            yield self._db

    @contextmanager
    def locked(self) -> Iterator[Battle]:
        """Take the lock, as every use of the database must. A failed write changes nothing, and becomes a refusal."""
        with self._lock:
            try:
                yield self._battle
            except DatabaseError as error:
                raise Refusal(self._db.unsaved(error)) from error

    def look(self, reader: Callable[[Battle], _Seen]) -> _Seen:
        """Read the battle without holding up commands. If it changed meanwhile, read again under the lock."""
        version = self._version
        if version % 2 == 0:
            try:
                seen = reader(self._battle)
            except Exception:
                if version == self._version:
                    raise
            else:
                if version == self._version:
                    return seen
        with self._lock:
            return reader(self._battle)

    def viewer(self, audience: Audience) -> Viewer:
        """What an audience may know. Take it under the lock or inside `look`, where the room's settings hold still."""
        return viewer_for(audience, rough=self.house.foes == "rough").of(self._battle)

    def for_audience(self, audience: Audience, message: _Seen) -> _Seen:
        """A message about this battle with the ids that an audience knows things by."""
        return message if audience == "gm" else self.aliases.conceal(message, self._journal.id, self._battle)

    def digest_recorder(self) -> Callable[[str], None]:
        """A function that records a preview's digest as current, so that confirming need not work it out again.

        Take it before working out the preview.
        """
        version = self._version
        return lambda made: self._vouched.append((version, made))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self._version += 1
        try:
            yield
        finally:
            self._version += 1

    def obey(self, guest: Guest, order: Order) -> None:
        """Carry out a page's order, or raise `Refusal`. An order that has been done already is ignored."""
        spec = order.command
        require_not_table_screen(guest)
        with self.locked():
            waiting = self._pending.open[0] if self._pending.open else None
            if self.battles.has_done(order.id) or any(
                one and one.order.id == order.id for one in (waiting, waiting and waiting.behind)
            ):
                return
            if order.until is not None and time.time() > order.until:
                raise Refusal("That did not get through in time, so it was not done.")
            self.require_play(guest)
            if isinstance(spec, Opening):
                require_game_master(guest)
                self.open(spec, order.id)
            elif order.battle != self._journal.id:
                raise Refusal("The table has moved on to another battle.")
            elif isinstance(spec, Replying):
                self._reply(guest, spec, order.id)
            # A refusal would tell a player that the game master is rolling in secret, so he goes first.
            elif waiting and (guest.role == "gm" or not self._pending.is_secret(self._battle)):
                raise Refusal(f"{self._pending.waiting_for(self._battle, guest)}. That comes first.")
            elif isinstance(spec, HistoryOrder):
                require_game_master(guest)
                self._turn_back(spec, order.id)
            else:
                seat = self.seating.seat_of(guest)
                self._begin(
                    guest, Pending(order, seat.id if seat else None, seat.name if seat else "", Answers(), waiting)
                )

    def _turn_back(self, spec: HistoryOrder, order_id: str) -> None:
        top = self._journal.head.undo_top
        if spec.do == "undo" and spec.latest is not None and top == self._by_a_player and spec.latest < (top or 0):
            raise Refusal("A player has just acted, so nothing was undone. Undo again to take that back.")
        self._commit(history_row(self._journal, self._battle, spec, curtained=self.house.curtain), order_id)

    def _begin(self, guest: Guest, pending: Pending) -> None:
        order, battle = pending.order, self._battle
        if order.turn:
            require_same_turn(battle, self._clocks[guest.audience], pending.command, order.turn)
        vouched = (self._version, order.digest) in self._vouched.copy()
        viewer = self.viewer(guest.audience)
        try:
            admit(guest, self.seating, battle, pending, viewer, vouched=vouched)
            self._advance(pending)
        except NotEnoughControl as refusal:
            raise Refusal(viewer.refusal(refusal)) from None

    def enact(self, command: Command) -> None:
        """Carry out a command from the library. It rolls no dice, and can be undone like any order."""
        self._commit_unordered(lambda: resolve(self._battle, command, self.dice))

    def reset(self) -> None:
        """Take the battle back to its starting position."""
        self._commit_unordered(lambda: reset_action(self._journal, self._battle, live=not self.aside))

    def _commit_unordered(self, work_out: Callable[[], Action]) -> None:
        with self.locked() as battle:
            self.require_idle()
            self._commit(self._journal.doing(battle, work_out(), curtained=self.house.curtain), secrets.token_hex(8))

    def require_idle(self) -> None:
        if self._pending.open:
            name = self._battle.setting.name
            raise Refusal(f"In {name}, an action is waiting for dice. Finish or cancel that first.")

    def census(self) -> Roster:
        """Who is in the battle, for matching with those in another. Use it under the lock."""
        return Roster(self._db, self._journal.id, self._battle)

    def tell_library(self) -> None:
        """Tell the game master's pages to fetch the library again, since something in it has changed."""
        for sid, guest in dict(self._screens.guests).items():
            if guest.role == "gm":
                self._screens.tell(sid, "library", None)

    def _advance(self, pending: Pending, *replies: str) -> None:
        """Play an order as far as it goes, and commit it or make it wait. `replies` are other orders that this ends."""
        result = self._pending.advance(self._battle, pending)
        if isinstance(result, Waiting):
            self._wait((pending, result), *replies)
        else:
            identify(result.after, result.before, pending.order.id)
            page = self._journal.doing(self._battle, result, curtained=self.house.curtain)
            self._commit(page, pending.order.id, *replies, behind=pending.behind)
            if pending.sender is not None:
                self._by_a_player = page.told.number

    def _wait(self, waiting: tuple[Pending, Waiting] | None, *done: str) -> None:
        with self._db:
            self._pending.write(self._journal.id, waiting[0] if waiting else None)
            self._pending.note_done(*done)
        self._pending.adopt(waiting)
        self.tell_prompts()

    def _reply(self, guest: Guest, reply: Replying, reply_id: str) -> None:
        if isinstance(reply, CancelOrder):
            require_game_master(guest)
        if not self._pending.open or self._pending.open[0].order.id != reply.prompt:
            raise Refusal("That is no longer being asked.")
        if isinstance(reply, CancelOrder):
            self._wait(self._pending.resumed(self._battle, self._pending.open[0].behind), reply_id, reply.prompt)
        else:
            self._advance(self._pending.answered(self._battle, guest, reply), reply_id)

    def use_real_dice(self, guest: Guest, seat_id: int | None, *, on: bool) -> None:
        """Take up real dice, or put them away. The server then rolls whatever they were wanted for."""
        with self.locked() as battle:
            rolls_now = not on and self._pending.prompt_for(battle, guest, self.viewer(guest.audience)) is not None
            if rolls_now:
                self.require_play(guest)
            self.seating.use_real_dice(guest, seat_id, on=on)
            if rolls_now and self._pending.open:
                self._advance(self._pending.open[0].copy())

    def tell_prompts(self, only: str | None = None) -> None:
        """Tell each page what it is asked now. One that has never heard of a prompt is not told that it is over."""
        with self.locked() as battle:
            for sid, guest in dict(self._screens.guests).items():
                if only not in (None, sid) or guest.aside != self.aside:
                    continue
                viewer = self.viewer(guest.audience)
                prompt = self._pending.prompt_for(battle, guest, viewer) if self.sees(guest) else None
                if prompt != guest.prompt:
                    guest.prompt = prompt
                    self._screens.tell(sid, "prompt", self.for_audience(guest.audience, prompt))

    def _commit(self, page: ActionRow, command_id: str, *replies: str, behind: Pending | None = None) -> None:
        """Write an action, apply it and tell it. `behind` is what waits from then on."""
        # Worded first: an action that cannot be told must not be kept, or every later snapshot would fail on it.
        log_updates = log_pages.log_updates(self._battle, page, self.viewer("public"))
        waited = self._pending.has_row
        with self._db:
            self._journal.write(page, command_id)
            if waited:
                self._pending.write(self._journal.id, behind)
                self._pending.note_done(*replies)
        self._journal.head = page.head
        self._pending.adopt(None)
        battle, updates = self._battle, {}
        with self._changing():  # The counts too, since a shown preview is stamped with one.
            battle.apply(page.after)
            order_changed = state_view.moves_the_clock(page.before, page.after)
            clocks = state_view.clocks(battle) if order_changed else self._clocks
            for audience, patch in log_updates.items():
                viewer = self.viewer(audience)
                patch.update(state_view.patch(battle, page.before, page.after, viewer))
                if clocks[audience] != self._clocks[audience]:
                    patch["clock"] = clocks[audience]
                if patch:
                    if audience == "public":
                        patch = self.aliases.conceal_patch(patch, self._journal.id, battle, page.before, viewer)
                    cursor = self.cursors[audience]
                    cursor.count += 1
                    updates[audience] = wire.Update(epoch=cursor.epoch, count=cursor.count, patch=patch)
            self._clocks = clocks
        for audience, update in updates.items():
            self._tell(audience, "update", update)
        if behind:
            self._pending.load(self._journal.id, battle)
        if waited:
            self.tell_prompts()
        if order_changed or page.after.formations:  # Nothing else can take from a seat what it plays.
            self.tell_seats()

    def _tell(self, audience: Audience, event: str, message: object) -> None:
        if audience == "gm" and self.aside:
            self._screens.tell(side_room(self.aside), event, message)
        elif audience == "gm" or not self.house.curtain:
            self._screens.tell(audience, event, message)

    def sees(self, guest: Guest) -> bool:
        """Whether a guest is shown the battle, which the curtain prevents."""
        return guest.role == "gm" or not self.house.curtain

    def require_sight(self, guest: Guest) -> None:
        if not self.sees(guest):
            raise Refusal(BEHIND_THE_CURTAIN)

    def require_play(self, guest: Guest) -> None:
        """Refuse a player while the curtain is drawn or the game is paused."""
        self.require_sight(guest)
        if self.house.paused and guest.role != "gm":
            raise Refusal("The game master has paused the game.")

    def save_settings(self, house: RoomSettings) -> None:
        """Store the room's settings. The public gets a new snapshot if the curtain or the rough odds change."""
        with self.locked():
            with self._db:
                facts.save_settings(self._db, house)
                if self.house.curtain and not house.curtain:
                    self._lift_fog()
            self._battle.set_private(private=house.curtain)
            afresh = (house.curtain, house.foes) != (self.house.curtain, self.house.foes)
            if not afresh:
                self.house = house
                return
            with self._changing():
                self.house, self.cursors["public"] = house, UpdateCursor(secrets.token_hex(4))
            self._tell("public", "snapshot", self.snapshot("public"))
            self.tell_seats()

    def _lift_fog(self) -> None:
        """Lift the fog from the party as the curtain rises. Its commit also commits the caller's transaction."""
        if page := switching.lifting_fog(self._journal, self._battle):
            self._commit(page, secrets.token_hex(8), behind=self._pending.open[0] if self._pending.open else None)

    @property
    def battle_id(self) -> str:
        return self._journal.id

    def open(self, opening: Opening | Scenario, command_id: str | None = None, arrival: Arrive | None = None) -> None:
        """Make a battle the live one, with the party if there is an `arrival`. It is done whole or not at all."""
        with self.locked():
            with self._db:
                journal = Journal(self._db, self.battles.open(opening, command_id))
                battle = journal.load()
                self._set_private(journal, battle)
                switching.prepare(self._db, journal, battle, arrival)
                for audience in AUDIENCES:  # A battle whose log cannot be told must not become the live one.
                    log_pages.log_page(journal, battle, self.viewer(audience), None)
                # Last, since it commits.
                switching.carry_seats(self.seating, self.census(), Roster(self._db, journal.id, battle))
            self._make_live(journal, battle)

    def reload(self) -> None:
        """Load the live battle again, after a backup has been restored. The keys and seats are as they were."""
        with self.writing():
            journal = Journal(self._db, self.battles.live())
        with self.locked():
            self.house = facts.load_settings(self._db)
            self._make_live(journal, journal.load())

    def _make_live(self, journal: Journal, battle: Battle) -> None:
        with self._changing():
            self._set_battle(journal, battle)
        for audience in AUDIENCES:
            self._tell(audience, "snapshot", self.snapshot(audience))
        self.tell_prompts()
        self.tell_seats()
        self.tell_library()

    def snapshot(self, audience: Audience) -> wire.Snapshot:
        """The whole battle and the latest page of its log, as an audience knows them."""
        with self.locked() as battle:
            patch, cursor = state_view.whole(battle, self.viewer(audience)), self.cursors[audience]
            if audience == "gm":
                patch["history"] = log_pages.history(self._journal.head)
            log = self.log(audience, None)
            return {
                "epoch": cursor.epoch,
                "count": cursor.count,
                "battle": self._journal.id,
                "patch": self.for_audience(audience, patch),
                "log": log,
                "aside": bool(self.aside),
                "begun": self._journal.has_begun(),
            }

    def log(self, audience: Audience, before: int | None) -> wire.LogPage:
        with self.locked() as battle:
            return log_pages.log_page(self._journal, battle, self.viewer(audience), before)

    def past(self) -> Past:
        """The battle and its history as they stand, to be read at leisure while play goes on."""
        with self.locked() as battle:
            deeds = self._journal.standing(self.locked)
            return Past(
                self._journal.id, battle.whole(), deeds, self.cursors["public"].count, self.house.foes == "rough"
            )

    def shelf_view(self) -> wire.Shelf:
        """The library's list of battles."""
        with self._live.locked() as live:
            placed = bool(self.aside and counterparts(self._live.census(), self.census()))
            return self.battles.view(self._journal.id, len(party_of(live)), placed=placed)

    def tell_seats(self, told: Audience = "gm") -> list[wire.SeatView]:
        """Tell everyone who sits where, if that has changed. Gives what one audience has been told."""
        if self.aside:
            return self._live.tell_seats(told)
        with self.locked() as battle:
            self._seat_updates.send(battle, partial(self.for_audience, "public"), curtain=self.house.curtain)
            return self._seat_updates.told[told]
