"""Orders apply once and in order, and a page that falls behind catches up."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from engineio.socket import Socket

from shieldwall.server.protocol.requests import MAX_STROKE_HEXES
from shieldwall.server.web.sockets import queries
from tests.hosting import PATIENCE
from tests.server.page import granted, open_websocket, refused
from tests.server.scenes import ada, brink, creature, scene

BLANK = {"name": "Blank", "columns": 200, "rows": 200, "orientation": "pointy"}


@pytest.mark.parametrize(
    "command",
    [
        {"do": "next_round"},
        {"do": "undo"},
        {"do": "redo"},
        {"do": "open_blank", **BLANK},
        {"do": "open_example", "example": "four-lines", "afresh": True},
    ],
    ids=lambda command: command["do"],
)
def test_an_order_sent_again_applies_once_whatever_has_happened_since(room, command):
    gm = room.play(brink(script=[{"do": "next_round"}] * 4))
    gm.do("undo")
    gm.do("undo")
    order = gm.order_for(**command)
    granted(gm.call("order", order))
    for meanwhile in (lambda: None, room.restart, lambda: room.upload(brink())):
        meanwhile()
        gm, before = room.page("gm"), room.stored()
        granted(gm.call("order", order))
        assert room.stored() == before


def test_a_refused_order_does_not_use_up_its_id(room):
    gm = room.play(brink())
    assert refused(gm.order("undo", order_id="same")) == "There is nothing to undo."
    gm.do("next_round", order_id="same")
    assert gm.view["clock"]["round"] == 2


@pytest.mark.parametrize("why", ["in time", "nothing to undo"])
def test_a_copy_that_the_network_held_back_is_not_done_after_its_page_was_told_that_it_was_not(room, why):
    old_socket, new_socket = room.play(brink()), room.page("gm")
    order = old_socket.order_for("undo") | {"until": time.time() + 3600}
    assert why in refused(new_socket.call("order", order | ({"until": 0} if why == "in time" else {})))
    new_socket.do("next_round")
    assert why in refused(old_socket.call("order", order))
    assert old_socket.view["clock"]["round"] == 2


def test_an_order_for_another_battle_is_refused(room):
    gm = room.play(brink())
    late = gm.order_for("next_round")
    room.upload(brink())
    assert "another battle" in refused(gm.call("order", late))


def test_a_burst_from_one_page_is_applied_whole_and_in_order(room, transport):
    gm, table = room.play(scene(ada(hp=200)), transport=transport), room.page("table", transport=transport)
    table.news()
    burst = [json.dumps(["order", gm.order_for("edit", creature="ada", hp=hp)]) for hp in range(1, 151)]
    for number in gm.send(*burst):
        granted(gm.answer(number))
    assert [update["patch"]["tokens"][0]["hp"] for _, update in table.news()] == list(range(1, 151))


def test_pages_that_order_and_look_at_once_all_see_one_history(room):
    room.upload(brink())
    pages = [room.page("gm", transport=transport) for transport in ("websocket", "polling") * 2]

    def busy(page):
        for _ in range(15):
            page.do("next_round")
            assert page.aim("ada", [6, 4])["odds"]["percent"] == 60
            assert room.page("table").settle().tokens

    with ThreadPoolExecutor(len(pages)) as pool:
        list(pool.map(busy, pages))
    assert [page.settle().view["clock"]["round"] for page in pages] == [61] * 4


def test_a_preview_holds_up_no_order_and_is_redone_if_one_lands(room, monkeypatch):
    gm, player = room.play(brink()), room.player("ada")
    aim, worked_out, go_on = queries.aim_or_shove, Event(), Event()

    def slowly(*arguments, **options):
        preview = aim(*arguments, **options)
        worked_out.set()
        assert go_on.wait(PATIENCE)
        return preview

    monkeypatch.setattr(queries, "aim_or_shove", slowly)
    (number,) = player.send(json.dumps(["ask", {"ask": "aim", "actor": "ada", "at": [6, 4]}]))
    assert worked_out.wait(PATIENCE)
    gm.do("remove", creature="orc")
    go_on.set()
    assert granted(player.answer(number))["action"] == "move"


def test_changed_odds_are_shown_again_before_any_die_is_rolled(room):
    gm, player = room.play(scene(ada(), creature("orc", 6), creature("ogre", 9, weight_lb=650))), room.player("ada")
    preview = player.aim("ada", [6, 4], action="push")
    gm.do("place", creature="ogre", at=[7, 4])
    before = room.stored()
    answer = player.confirm(preview)
    assert refused(answer) == "The field has changed. Look at the new odds first."
    assert answer["stale"]
    assert room.stored() == before
    gm.do("place", creature="ogre", at=[12, 4])
    granted(player.confirm(preview))
    assert not player.confirm(preview)["stale"]


def test_sync_sends_a_snapshot_only_to_a_page_that_is_behind(room, transport):
    gm, first = room.play(brink()), room.page("table", transport=transport)

    def reconnect():
        page = room.page("table", sync=False, transport=transport)
        page.epoch, page.count, page.view, page.entries = first.epoch, first.count, first.view, first.entries
        page.sync()
        return page

    first.close()
    current = reconnect()
    assert [event for event, _ in current.news()] == ["seats", "house"]
    gm.do("next_round")
    assert current.settle().view["clock"]["round"] == 2
    assert [event for event, _ in reconnect().news()] == ["seats", "house", "snapshot"]
    room.restart()
    assert [event for event, _ in reconnect().news()] == ["seats", "house", "snapshot"]


def test_a_page_hears_no_update_before_its_snapshot(room):
    gm, late = room.play(brink()), room.page("table", sync=False)
    gm.do("next_round")
    assert late.news() == []


def test_finding_a_sleeping_phone_in_an_emit_does_not_freeze_the_table(room, monkeypatch):
    opened, remember = [], Socket.__init__
    monkeypatch.setattr(Socket, "__init__", lambda self, *rest: (opened.append(self), remember(self, *rest))[1])
    gm = room.play(brink())
    room.player("ada")
    assert gm.settle().seats[0]["online"]
    opened[-1].last_ping = time.time() - 3600
    gm.do("next_round")
    gm.until(lambda: not gm.seats[0]["online"])
    gm.do("next_round")


def test_a_page_that_stops_reading_holds_up_nobody(room):
    gm = room.page("gm")
    gm.do("open_blank", **BLANK)
    gm.do("paint", hexes=[[q, r] for q in range(100) for r in range(50)], water=True)
    # Twenty megabytes of snapshots is more than the system's buffers hold. The seat shows that all were sent.
    room.page("player").send(*[json.dumps(["sync", {}])] * 40, json.dumps(["seat", {"do": "join", "name": "Deaf"}]))
    gm.until(lambda: gm.seats)
    gm.do("next_round")
    assert gm.view["clock"]["round"] == 2


def test_the_largest_stroke_fits_in_one_message(room):
    gm = room.page("gm")
    assert "off the field" in refused(
        gm.order("build", edges=[[[-249, 499], [-249, 498]]] * MAX_STROKE_HEXES, kind=None)
    )


def test_an_oversized_message_costs_only_its_sender_the_connection(room):
    gm, table = room.play(brink()), room.page("table")
    with pytest.raises(OSError):  # noqa: PT011
        table.call("sync", "x" * 9_000_000)
    gm.do("next_round")


def test_small_messages_are_neither_compressed_nor_held_back(room, monkeypatch):
    opened, upgrade = [], Socket._upgrade_websocket
    monkeypatch.setattr(
        Socket,
        "_upgrade_websocket",
        lambda self, environ, *rest: (opened.append(environ["werkzeug.socket"]), upgrade(self, environ, *rest))[1],
    )
    line = open_websocket(room, header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in line.getheaders()
    assert opened[0].getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    line.close()
