"""Carries out the game master's requests about whole battles: making, preparing, switching, renaming and deleting."""

from collections.abc import Collection
from typing import Protocol

from ...rules.core.refusal import Refusal
from ...rules.deployment import carry_party
from ...rules.model.battle import Battle
from ...rules.model.commands import Arrive, Configure
from ..protocol import library_requests
from ..protocol.requests import OpenBattle, Opening, Order
from ..scenario.load_scenario import Scenario, make_private
from ..session.seating import Guest, require_game_master
from ..session.table import Table
from ..storage import identities
from ..storage.battle_store import read_example
from ..visibility import state_view
from ..visibility.viewer import GAME_MASTER
from .quick_fight import preset_field, quick_fight

_REFUSALS_KEPT = 1000


class Connections(Protocol):
    """The connected pages, as the library needs them."""

    @property
    def guests(self) -> dict[str, Guest]: ...

    def move(self, sid: str, guest: Guest, aside: str | None) -> None:
        """Subscribe a page to a battle that is being prepared, or with None to the live one."""

    def tell(self, to: str, event: str, message: object) -> None: ...


class Library:
    """Keeps a `Table` for the live battle and for each one that is being prepared. No battle ever has two."""

    def __init__(self, live: Table, connections: Connections) -> None:
        self._live = live
        self._battles = live.battles
        self._connections = connections
        self._aside: dict[str, Table] = {}
        self._refused: dict[tuple[str, str], tuple[type[Refusal], str]] = {}

    def table_of(self, guest: Guest) -> Table:
        """Return the table of the battle that a page is showing."""
        id_ = guest.aside
        return self._live if id_ is None else self._aside.get(id_) or self.at(id_)

    def at(self, id_: str) -> Table:
        """Return a battle's table, opening it aside if need be."""
        with self._live.locked():
            if id_ == self._live.battle_id:
                return self._live
            self._battles.require(id_)
            self._aside[id_] = table = self._aside.get(id_) or self._live.beside(id_)
            return table

    def tidy(self) -> None:
        """Return pages to the live battle if theirs has gone live or been deleted. Drop tables that no page shows."""
        with self._live.locked():
            for sid, guest in self._connections.guests.copy().items():
                if guest.aside and not self.can_prepare(guest.aside):
                    self._move_page(sid, guest, None)
            wanted = {guest.aside for guest in self._connections.guests.copy().values()}
            self._aside = {id_: table for id_, table in self._aside.items() if id_ in wanted}

    def reload(self) -> None:
        """Send every page its battle afresh, after a backup was restored."""
        with self._live.locked():
            self._aside = {}
            self._live.reload()
            for sid, guest in self._connections.guests.copy().items():
                if guest.aside:
                    self._move_page(sid, guest, guest.aside if self.can_prepare(guest.aside) else None)

    def can_prepare(self, id_: str) -> bool:
        return id_ != self._live.battle_id and self._battles.holds(id_)

    def _move_page(self, sid: str, guest: Guest, id_: str | None) -> None:
        """Move a page to a battle, or with None to the live one, and send it a snapshot."""
        table = self.at(id_) if id_ else self._live
        self._connections.move(sid, guest, table.aside)
        self._connections.tell(sid, "snapshot", table.snapshot("gm"))
        table.tell_prompts(sid)

    def obey(self, sid: str, guest: Guest, order: Order) -> None:
        """Carry out a command at the sender's table.

        A refused command stays refused, since an earlier copy of it may yet arrive on a socket that stalled.
        """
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
        """Route a command. Someone who is preparing a battle opens the next one in private too."""
        opening = order.command
        if not isinstance(opening, Opening):
            shown = self._shown_aside()
            self.table_of(guest).obey(guest, order)
            if self._shown_aside() != shown:
                self._live.tell_library()
            return
        if guest.aside is None:
            self._live.obey(guest, order)
        elif not self._battles.has_done(order.id):
            self._move_page(sid, guest, self.shelve(opening, order.id))
        self.tidy()

    def _shown_aside(self) -> tuple[str, int] | None:
        """What a page that is preparing a battle shows of the live one, if there is such a page."""
        with self._live.locked() as live:
            return (live.setting.name, len(carry_party.party_of(live))) if self._aside else None

    def shelve(self, opening: Opening | Scenario, command_id: str | None = None) -> str:
        """Store a battle that nobody is shown yet."""
        if isinstance(opening, Scenario):
            make_private(opening)
        with self._live.writing():
            id_ = self._battles.shelve(opening, command_id)
        self._live.tell_library()
        return id_

    def put_on(self, opening: Opening | Scenario, *, party: bool) -> str:
        """Make a new battle and switch the table to it. If the party does not fit, there is no new battle."""
        with self._live.locked():
            self._live.open(opening, arrival=self._setting_out() if party else None)
            return self._live.battle_id

    def _setting_out(self) -> Arrive | None:
        order = identities.arrival_of(self._live.census())
        return order if order.party else None

    def request(self, sid: str, guest: Guest, request: library_requests.LibraryRequest) -> object:
        """Carry out a library request, whole or not at all. One that makes a battle returns its id."""
        require_game_master(guest)
        if isinstance(request, library_requests.PeekAtPreset):
            return state_view.whole(preset_field(request.preset), GAME_MASTER)
        if isinstance(request, library_requests.PeekAtExample):
            return state_view.whole(read_example(request.example).battle, GAME_MASTER)
        if isinstance(request, library_requests.BattleRequest) and request.do == "peek":
            return state_view.whole(self._battles.read(request.battle, self._live.locked), GAME_MASTER)
        with self._live.locked() as live:
            try:
                if isinstance(request, library_requests.BattleRequest) and request.do == "namesakes":
                    return self._namesakes(request.battle)
                made = self._carry_out(sid, guest, request, live)
            finally:
                self.tidy()
            if not isinstance(request, library_requests.Prepare):
                self._live.tell_library()
            return made

    def _carry_out(self, sid: str, guest: Guest, request: library_requests.LibraryRequest, live: Battle) -> str | None:
        if isinstance(request, library_requests.Create):
            return self._begin(sid, guest, request.field, request.to, party=request.party)
        if isinstance(request, library_requests.QuickFight):
            fight = quick_fight(request, live, self._setting_out() if request.party else None, self._live.dice)
            return self._begin(sid, guest, Scenario(fight, []), request.to, party=False)
        if isinstance(request, library_requests.BattleRequest):
            self._manage(request)
        elif isinstance(request, library_requests.Prepare):
            self._move_page(sid, guest, request.battle)
        elif isinstance(request, library_requests.Rename):
            self._rename(request.battle, request.name.strip())
        elif isinstance(request, library_requests.BringParty):
            self.at(request.battle).enact(self._arrival(request.battle, request.strangers))
        elif isinstance(request, library_requests.PutOn):
            if request.battle != self._live.battle_id:
                party = request.party and carry_party.party_of(live)
                arrival = self._arrival(request.battle, request.strangers) if party else None
                self._live.open(OpenBattle(do="open_battle", battle=request.battle), arrival=arrival)
            if guest.aside:
                self._move_page(sid, guest, None)
        return None

    def _begin(
        self, sid: str, guest: Guest, opening: Opening | Scenario, to: library_requests.Destination, *, party: bool
    ) -> str:
        id_ = self.put_on(opening, party=party) if to == "table" else self.shelve(opening)
        if to == "aside" or (to and guest.aside):
            self._move_page(sid, guest, id_)
        return id_

    def _manage(self, request: library_requests.BattleRequest) -> None:
        id_ = request.battle
        if request.do == "reset":
            self.at(id_).reset()
        elif id_ == self._live.battle_id:
            raise Refusal("That battle is on the table. Put another there first.")
        else:
            with self._live.writing():
                self._battles.set_deleted(id_, deleted=request.do == "delete")

    def _rename(self, id_: str, name: str) -> None:
        table = self.at(id_)
        old = table.look(lambda battle: battle.setting)
        if name != old.name:
            table.enact(Configure(name, old.party, old.options))

    def _arrival(self, id_: str, strangers: Collection[str]) -> Arrive:
        table = self.at(id_)
        if table is self._live:
            raise Refusal("The party is already in that battle.")
        table.require_idle()
        return identities.arrival(self._live.census(), table.census(), strangers)

    def _namesakes(self, id_: str) -> list[tuple[str, str]]:
        """The id and name of each in that battle's party who may or may not be one of the live party."""
        table = self.at(id_)
        pairs = () if table is self._live else identities.namesakes(self._live.census(), table.census())
        return [(resident.id, resident.name) for _, resident in pairs]
