"""Answering a page's questions, none of which changes the battle. A preview may also go on the table screen."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ....rules.draft import Draft
from ....rules.model.battle import Battle
from ....rules.model.commands import Area
from ....rules.tactics.auto import Auto
from ...previews import threats_overlay
from ...previews.creature_options import prospects
from ...previews.formations import pressure_overlay
from ...previews.formations.all_shove import aim_or_shove, aim_shove, shove_for_the_table
from ...previews.formations.formation_orders import LABELS, aim_order, order_for_the_table
from ...previews.formations.new_formation import aim_form_up, aim_muster
from ...previews.preview import preview_area
from ...previews.remaining_options import way_to_obey
from ...previews.side_turn import forecast, preview_turn, wavering_sides
from ...protocol import formation_requests, requests
from ...protocol.creature_requests import RecruitingQuery
from ...protocol.wire_formations import OrderPreview, Overlay, Pressure
from ...protocol.wire_previews import Preview, Prospects, Shown
from ...protocol.wire_turns import Forecast, TurnPreview
from ...scenario.step_specs import override_of
from ...session import sheet_queries
from ...session.authorize import commanded_by, require_command_of_all
from ...session.seating import Guest, may_act_now, require_allowed_override, require_game_master
from ...session.table import Table, UpdateCursor
from ...visibility.viewer import GAME_MASTER, Viewer
from ..room.screens import Screens
from ..routes import creature_queries
from ..routes.timeline import show_again

_Preview = TypeVar("_Preview", bound=Preview)


class PossibleOrders:
    """Caches the orders that each formation can obey. Trying them all is too slow for every move of a pointer."""

    def __init__(self) -> None:
        self._known: tuple[object, dict[tuple[str, str], formation_requests.AimOrder | None]] = None, {}

    def possible(
        self, cursor: UpdateCursor, battle: Battle, formation: str, listed: list[str]
    ) -> dict[str, formation_requests.AimOrder]:
        """A way to give each listed order that can be obeyed. Cached until the game master's `cursor` moves on."""
        (then, ways), now = self._known, (cursor.epoch, cursor.count)
        if then != now:
            self._known = now, (ways := {})
        for order in LABELS:
            if order in listed and (formation, order) not in ways:
                ways[formation, order] = way_to_obey(battle, formation, order)
        return {order: way for order in listed if (way := ways.get((formation, order)))}


class Queries:
    """Answers the queries that are sent to one table."""

    def __init__(self, table: Table, screens: Screens, known: PossibleOrders) -> None:
        self._table = table
        self._screens = screens
        self._drills = known

    def answer(self, sid: str, guest: Guest, query: requests.Query) -> object:
        """The answer to a query, with the ids that its asker knows things by."""
        if query.ask != "unaim":
            self._table.require_sight(guest)
        answer = self._answer(sid, guest, query)
        if answer:  # The curtain may have fallen meanwhile.
            self._table.require_sight(guest)
        return self._table.for_audience(guest.audience, answer)

    def _answer(self, sid: str, guest: Guest, query: requests.Query) -> object:
        table = self._table
        if isinstance(query, requests.Aim):
            return self._aim(
                sid,
                guest,
                query,
                lambda battle, viewer: aim_or_shove(battle, query, viewer, commanded_by(guest, table.seating, battle)),
                lambda battle, own, viewer: _for_the_table(battle, query, own, viewer),
            )
        if isinstance(query, formation_requests.FormationQuery):
            return self._ask_of_formations(sid, guest, query)
        if isinstance(query, RecruitingQuery):
            require_game_master(guest)
            return creature_queries.answer(table, query)
        if isinstance(query, requests.AskProspects):

            def look(battle: Battle) -> Prospects:
                table.seating.require_command_of(guest, battle, query.actor)
                viewer = table.viewer(guest.audience)
                return prospects(battle, query, viewer)

            return table.look(look)
        if isinstance(query, requests.AskTurn):
            return self._plan_turn(guest, query)
        if isinstance(query, requests.AskLog):
            return table.log(guest.audience, query.before)
        if isinstance(query, requests.AskAgain):
            show_again(table, self._screens, guest, query)
            return None
        if query.ask == "unaim":
            self._screens.show(sid, None)
            return None
        if isinstance(query, requests.AskArea):
            return self._aim_area(sid, guest, query)
        if query.ask in ("shelf", "wavering"):
            require_game_master(guest)
            return table.shelf_view() if query.ask == "shelf" else table.look(wavering_sides)
        return table.look(
            lambda battle: sheet_queries.answer(battle, table.seating, guest, query, table.viewer(guest.audience))
        )

    def _plan_turn(self, guest: Guest, query: requests.AskTurn) -> TurnPreview | Forecast | None:
        """Plan on a copy of the battle, so that a change meanwhile never has it planned again under the lock."""
        table, order = self._table, Auto(query.who, places=tuple(query.places.items()))
        if query.ask == "forecast":
            require_game_master(guest)

        def copied(battle: Battle) -> tuple[Battle, Viewer]:
            require_command_of_all(guest, table.seating, battle, order)
            copy = battle.copy()
            copy.grounds = dict(battle.grounds)  # The game master may paint meanwhile.
            return copy, table.viewer(guest.audience).of(copy)

        battle, viewer = table.look(copied)
        return preview_turn(battle, order, viewer) if query.ask == "turn" else forecast(battle, order)

    def _table_screen_watches(self) -> bool:
        return bool(self._screens.table_screens()) and not self._table.house.curtain

    def _previewed(self, sid: str, look: Callable[[Battle], tuple[_Preview, Preview | None]]) -> _Preview:
        """Run `look` for the asker's preview, and show the table screen the second one that it returns, if any."""

        def stamped(battle: Battle) -> tuple[_Preview, Shown | None]:
            own, public = look(battle)
            if public is None or "command" not in public:
                return own, None
            return own, {
                "count": self._table.cursors["public"].count,
                "preview": self._table.for_audience("public", public),
            }

        vouch, epoch = self._table.digest_recorder(), self._table.cursors["public"].epoch
        own, shown = self._table.look(stamped)
        if "digest" in own:
            vouch(own["digest"])
        self._screens.show(sid, shown, epoch)
        return own

    def _aim(
        self,
        sid: str,
        guest: Guest,
        aim: requests.Aim | formation_requests.AimOrder | formation_requests.AimShove,
        own_of: Callable[[Battle, Viewer], _Preview],
        public_of: Callable[[Battle, _Preview, Viewer], Preview | None],
    ) -> _Preview:
        """Preview a creature's or formation's aim. The table screen gets a player's as it is, or else `public_of`."""

        def look(battle: Battle) -> tuple[_Preview, Preview | None]:
            table = self._table
            if isinstance(aim, requests.Aim):
                table.seating.require_command_of(guest, battle, aim.actor)
            elif isinstance(aim, formation_requests.AimShove):
                require_game_master(guest)
            else:
                table.seating.require_captain(guest, battle, aim.formation)
            require_allowed_override(guest, battle, override_of(aim.hand))
            own = own_of(battle, table.viewer(guest.audience))
            if not (aim.share and self._table_screen_watches() and may_act_now(guest, battle, own["actor"])):
                return own, None
            if guest.role != "gm":
                return own, own
            viewer = table.viewer("public")
            public = public_of(battle, own, viewer)
            return own, public

        return self._previewed(sid, look)

    def _order_preview(
        self, guest: Guest, aim: formation_requests.AimOrder, battle: Battle, viewer: Viewer
    ) -> OrderPreview:
        """Preview a formation's order. A player whose turn it is, is offered only what can be done."""
        own = aim_order(battle, aim, viewer)
        if guest.role == "gm" or not may_act_now(guest, battle, own["actor"]):
            return own
        listed = [item["action"] for item in own["menu"]]
        possible = self._drills.possible(self._table.cursors["gm"], battle, aim.formation, listed)
        way = possible.get(aim.order or "")
        if "refusal" in own and way and way.direction is not None and aim.direction is None and not aim.at:
            # It was offered because it can be done some way, so that is the way to show.
            turned = aim.model_copy(update={"direction": way.direction})
            own = aim_order(battle, turned, viewer)
        own["menu"] = [item for item in own["menu"] if item["action"] in possible]
        return own

    def _aim_area(self, sid: str, guest: Guest, ask: requests.AskArea) -> Preview:
        require_game_master(guest)
        area, hand = ask.area.command(), override_of(ask.area.hand)
        assert isinstance(area, Area)

        def look(battle: Battle) -> tuple[Preview, Preview | None]:
            own = preview_area(battle, area, hand, GAME_MASTER)
            if not (ask.share and "command" in own and self._table_screen_watches()):
                return own, None
            viewer = self._table.viewer("public")
            return own, preview_area(battle, area, hand, viewer) if viewer.sees_hex(area.origin) else None

        return self._previewed(sid, look)

    def _ask_of_formations(self, sid: str, guest: Guest, query: formation_requests.FormationQuery) -> object:
        if isinstance(query, formation_requests.AimOrder):
            return self._aim(
                sid,
                guest,
                query,
                partial(self._order_preview, guest, query),
                lambda battle, own, viewer: order_for_the_table(battle, query, own, viewer),
            )
        if isinstance(query, formation_requests.AimShove):
            return self._aim(
                sid,
                guest,
                query,
                lambda battle, _: aim_shove(battle, query),
                lambda battle, _, viewer: shove_for_the_table(battle, query, viewer),
            )
        if isinstance(query, formation_requests.AskPressure):

            def look(battle: Battle) -> Pressure:
                viewer = self._table.viewer(guest.audience)
                return pressure_overlay.overlay(battle, query.against, viewer)

            return self._table.look(look)
        if isinstance(query, formation_requests.AskThreats):
            table = self._table
            survey = threats_overlay.survey(*table.look(lambda battle: (battle.whole(), table.viewer(guest.audience))))
            return survey.at(query.at, query.against) if query.at else survey.overlay(query.against)
        require_game_master(guest)
        if isinstance(query, formation_requests.AskMuster):
            return self._table.look(lambda battle: aim_muster(battle, query))
        if isinstance(query, formation_requests.AskFormUp):
            return self._table.look(lambda battle: aim_form_up(battle, query))
        with self._table.locked():
            seen = query.against and not self._table.house.curtain and self._table.viewer("public").sees(query.against)
            overlay: Overlay = {"on": query.on, "against": query.against if seen and query.on else None}
            if query.on and query.threats:
                overlay["threats"] = True
            if overlay != self._screens.overlay:
                self._screens.overlay = overlay
                self._screens.tell("table", "overlay", self._table.for_audience("public", overlay))
                self._screens.tell("gm", "overlay", overlay)
        return None


def _for_the_table(battle: Battle, aim: requests.Aim, own: Preview, viewer: Viewer) -> Preview | None:
    """The game master's preview, worked out afresh from what the players know.

    If he points at someone hidden, it is that of pointing at the hex. A preview that went out would mark the place.
    """
    true = Draft(battle)
    if not (viewer.sees(aim.actor) and viewer.sees_hex(aim.at)):
        return None
    if not all(
        viewer.sees(one) for one in (*true.bodies_at(aim.at), *([true[own["target"]]] if own["target"] else []))
    ):
        at_the_hex = aim.model_copy(update={"action": None, "target": None, "deed": None})
        return aim_or_shove(battle, at_the_hex, viewer, watching=True)
    public = aim_or_shove(battle, aim.model_copy(update={"action": own["action"]}), viewer, watching=True)
    # A shove that only the hidden would back is, for all that the players know, his own push.
    return public if public["action"] == own["action"] or own["action"] == "all_shove" else None
