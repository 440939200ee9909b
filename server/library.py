"""The game master's battles: the live one, those that he prepares aside, and what he does with them whole."""

from typing import Protocol

from ..rules import travelling
from ..rules.battle import Battle
from ..rules.commands import Configure
from ..rules.draft import Draft
from ..rules.refusal import Refusal
from . import archive, views
from .formats import library, wire
from .formats.orders import OpenBattle, Opening, Order
from .formats.scenario import Scenario
from .quick_fight import preset_field, quick_fight
from .seating import Guest, require_game_master
from .table import Table

_REFUSALS_KEPT = 1000


class Usher(Protocol):
    @property
    def guests(self) -> dict[str, Guest]: ...

    def move(self, sid: str, guest: Guest, aside: str | None) -> None:
        """From now on the page hears of that battle, or with None of the live one."""

    def tell(self, to: str, event: str, message: object) -> None: ...


class Library:
    """A battle has one `Table` at a time, so that nobody writes to it behind another's back."""

    def __init__(self, live: Table, usher: Usher) -> None:
        self._live = live
        self._shelf = live.shelf
        self._usher = usher
        self._aside: dict[str, Table] = {}
        self._refused: dict[tuple[str, str], tuple[type[Refusal], str]] = {}

    def table_of(self, guest: Guest) -> Table:
        id_ = guest.aside
        return self._live if id_ is None else self._aside.get(id_) or self.at(id_)

    def at(self, id_: str) -> Table:
        with self._live.locked():
            if id_ == self._live.battle_id:
                return self._live
            self._shelf.require(id_)
            self._aside[id_] = table = self._aside.get(id_) or self._live.beside(id_)
            return table

    def tidy(self) -> None:
        """Whoever was preparing a battle that has since gone on the table, or been deleted, is at the table."""
        with self._live.locked():
            for sid, guest in self._usher.guests.copy().items():
                if guest.aside and not self.can_prepare(guest.aside):
                    self._lead(sid, guest, None)
            wanted = {guest.aside for guest in self._usher.guests.copy().values()}
            self._aside = {id_: table for id_, table in self._aside.items() if id_ in wanted}

    def reload(self) -> None:
        """A backup has been restored, so every page is told its battle afresh."""
        with self._live.locked():
            self._aside = {}
            self._live.reload()
            for sid, guest in self._usher.guests.copy().items():
                if guest.aside:
                    self._lead(sid, guest, guest.aside if self.can_prepare(guest.aside) else None)

    def can_prepare(self, id_: str) -> bool:
        return id_ != self._live.battle_id and self._shelf.holds(id_)

    def _lead(self, sid: str, guest: Guest, id_: str | None) -> None:
        table = self.at(id_) if id_ else self._live
        self._usher.move(sid, guest, table.aside)
        self._usher.tell(sid, "snapshot", table.snapshot("gm"))
        table.tell_prompts(sid)

    def obey(self, sid: str, guest: Guest, order: Order) -> None:
        """A page's order stays refused, since an earlier copy of it may yet arrive on a socket that stalled."""
        whose = (guest.key, order.id)
        if (refused := self._refused.get(whose)) and order.until is not None:
            raise refused[0](refused[1])
        try:
            self._obey(sid, guest, order)
        except Refusal as refusal:
            if order.until is not None:
                self._refused[whose] = type(refusal), str(refusal)
                if len(self._refused) > _REFUSALS_KEPT:
                    del self._refused[next(iter(self._refused))]
            raise

    def _obey(self, sid: str, guest: Guest, order: Order) -> None:
        """Someone who is preparing a battle opens the next one in private too."""
        opening = order.command
        if not isinstance(opening, Opening):
            return self.table_of(guest).obey(guest, order)
        if guest.aside is None:
            self._live.obey(guest, order)
        elif not self._shelf.has_done(order.id):
            self._lead(sid, guest, self.shelve(opening, order.id))
        return self.tidy()

    def shelve(self, opening: Opening | Scenario, command_id: str | None = None) -> str:
        """Store a battle that nobody is shown yet."""
        with self._live.writing():
            return self._shelf.shelve(opening, command_id)

    def pack(self, id_: str) -> tuple[str, archive.Archive]:
        """A battle's name, and its rows."""
        with self._live.writing() as db:
            return self._shelf.name_of(id_), archive.read(db, id_)

    def unpack(self, rows: archive.Archive) -> str:
        with self._live.writing() as db:
            archive.write(db, id_ := self._shelf.new_id(), rows)
        return id_

    def request(self, sid: str, guest: Guest, wish: library.LibraryRequest) -> str | wire.Patch | None:
        """Whatever makes a battle gives its id."""
        require_game_master(guest)
        if isinstance(wish, library.PeekAtPreset):
            return views.whole(preset_field(wish.preset), "gm")
        if isinstance(wish, library.Tend) and wish.do == "peek":
            return views.whole(self._shelf.read(wish.battle, self._live.locked), "gm")
        with self._live.locked() as live:
            try:
                return self._grant(sid, guest, wish, live)
            finally:
                self.tidy()

    def _grant(self, sid: str, guest: Guest, wish: library.LibraryRequest, live: Battle) -> str | None:
        if isinstance(wish, library.Create):
            return self.shelve(wish.field)
        if isinstance(wish, library.QuickFight):
            id_ = self.shelve(Scenario(quick_fight(wish, live, self._live.dice), []))
            if wish.party:
                self._keep_seats(live, self.at(id_))
            return id_
        if isinstance(wish, library.Tend):
            return self._tend(wish, live)
        if isinstance(wish, library.Prepare):
            self._lead(sid, guest, wish.battle)
        elif isinstance(wish, library.Rename):
            self._rename(wish.battle, wish.name.strip())
        elif isinstance(wish, library.PutOn):
            if wish.battle != self._live.battle_id:
                if wish.party and travelling.setting_out(live).party:
                    self._bring_party(wish.battle, live)
                self._live.open(OpenBattle(do="open_battle", battle=wish.battle))
            if guest.aside:
                self._lead(sid, guest, None)
        return None

    def _tend(self, wish: library.Tend, live: Battle) -> str | None:
        id_ = wish.battle
        if wish.do == "duplicate":
            with self._live.writing():
                return self._shelf.duplicate(id_)
        if wish.do == "reset":
            self.at(id_).reset()
        elif wish.do == "bring_party":
            self._bring_party(id_, live)
        elif id_ == self._live.battle_id:
            raise Refusal("That battle is on the table. Put another there first.")
        else:
            with self._live.writing():
                self._shelf.throw_out(id_, out=wish.do == "delete")
        return None

    def _rename(self, id_: str, name: str) -> None:
        table = self.at(id_)
        old = table.look(lambda battle: battle.setting)
        if name != old.name:
            table.enact(Configure(name, old.party, old.options))

    def _bring_party(self, id_: str, live: Battle) -> None:
        table = self.at(id_)
        if table is self._live:
            raise Refusal("The party is already in that battle.")
        table.enact(travelling.setting_out(live))
        self._keep_seats(live, table)

    def _keep_seats(self, live: Battle, table: Table) -> None:
        """Seats go by id, and someone may have another id there."""
        with table.locked() as battle:
            found = travelling.counterparts(Draft(battle), travelling.setting_out(live).party)
            self._live.seating.carry({old: new.id for old, new in found.items() if new.id != old})
