"""Losing the network, and catching up."""

import os
import re
import time
from itertools import compress
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from shieldwall.server.storage.database import FILE_NAME, reading
from tests.browser.fields import brink
from tests.browser.screens import Screen
from tests.hosting import PATIENCE
from tests.server.page import Page, granted, refused, sentence
from tests.wifi import Wifi

# What the network does when the server has gone.
DROPPED = ["WebSocket", "ERR_"]
NO_WEBSOCKET = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url.replace("/socket.io/", "/blocked/")); }
}"""


@pytest.fixture(autouse=True)
def _first_round(server):
    server.upload(brink())


@pytest.fixture
def wifi(server):
    with Wifi(server.port) as relay:
        yield relay


@pytest.fixture
def wireless(browser, server, wifi):
    """Opens a role's page on the far side of the Wi-Fi."""
    opened = []
    beyond = SimpleNamespace(link=lambda role, host: wifi.reroute(server.link(role, host)), table=server.table)

    def open_(role, **device):
        opened.append(Screen(browser, beyond, role, **device))
        return opened[-1]

    yield open_
    for one in opened:
        one.context.close()
        expected = DROPPED + one.expected_faults
        assert [fault for fault in one.faults if not any(known in fault for known in expected)] == []


def story(server):
    with Page(server, "gm") as gm:
        return [sentence(entry) for entry in reversed(gm.whole_log())]


def next_round(server):
    with Page(server, "gm") as gm:
        gm.do("next_round")


def test_a_phone_joins_pinches_moves_overbears_loses_the_network_and_catches_up(server, wifi, wireless):
    field = brink()
    field["creatures"][0]["at"] = [3, 2]
    server.upload(field)
    phone = wireless("player", viewport={"width": 360, "height": 740})
    assert phone.read("[location.protocol, isSecureContext]") == ["http:", False]
    phone.join("Kim", "Ada")

    scale = phone.read("board.camera.scale")
    for spreads, zoom in (((40, 50, 60), 1.5), ((60, 54, 48), 1.2)):
        x, y = phone.point((5, 2))
        phone.swipe(*([(x, y - spread), (x, y + spread)] for spread in spreads))
        assert phone.read("[board.camera.scale, visualViewport.scale]") == pytest.approx([zoom * scale, 1], rel=0.02)
    expect(phone.preview).to_have_count(0)

    phone.click((5, 2))
    phone.preview.get_by_role("button", name="Walk", exact=True).tap()
    expect(phone.page.get_by_text("Ada walks 2 hexes east")).to_be_visible()
    phone.click((6, 2))
    phone.preview.locator(".primary", has_text="Push").tap()
    expect(phone.page.get_by_text("over the edge").first).to_be_visible()
    expect(phone.preview).to_have_count(0)
    expect(phone.ending).to_contain_text("The party wins")

    wifi.fail("silent")
    expect(phone.alert).to_contain_text("Offline")
    with Page(server, "gm") as gm:
        gm.do("place", creature="ada", at=[2, 4])
        gm.do("play_on")
        gm.do("next_round")
    wifi.mend()
    expect(phone.page.locator(".round")).to_have_text("Round 2")
    expect(phone.alert).to_be_empty()
    assert [phone.token(id_)["at"] for id_ in ("ada", "orc")] == [[2, 4], [7, 2]]
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Your turn, Ada")


@pytest.mark.parametrize("role", ["gm", "table", "player"])
def test_a_socket_that_dies_without_a_word_is_replaced(server, wifi, wireless, role):
    one = wireless(role)
    wifi.fail("silent")
    wifi.mend()
    next_round(server)
    expect(one.page.locator(".round")).to_have_text("Round 2")
    expect(one.alert).to_be_empty()


def test_a_table_screen_that_slept_through_a_restart_comes_back(server, wifi, wireless):
    table = wireless("table")
    debugger = table.context.new_cdp_session(table.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    wifi.fail("silent")
    server.restart()
    next_round(server)
    wifi.mend()
    debugger.send("Debugger.disable")
    expect(table.page.locator(".round")).to_have_text("Round 2")
    expect(table.alert).to_be_empty()


def test_an_order_whose_answer_was_lost_is_carried_out_once(server, wifi, wireless):
    gm = wireless("gm")
    before = story(server)
    wifi.fail("deaf")
    gm.press("Next round")
    expect(gm.alert).to_contain_text("Offline")
    assert len(story(server)) == len(before) + 1
    sent = []
    gm.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    wifi.mend()
    expect(gm.page.locator(".round")).to_have_text("Round 2")
    gm.press("Undo")
    expect(gm.page.locator(".round")).to_have_text("Round 1")
    expect(gm.alert).to_be_empty()
    assert sum("next_round" in frame for frame in sent) == 1, "it was sent again"


def test_an_order_that_was_lost_on_its_way_is_sent_again(server, wifi, wireless):
    phone = wireless("player")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    expect(phone.preview).to_contain_text("100%")
    # With its clock ahead for a moment, the page gives the order an hour, however slow this machine is.
    phone.read("""document.addEventListener("click", () => {
        const { now } = Date;
        Date.now = () => now() + 3600_000;
        setTimeout(() => { Date.now = now; });
    }, true)""")
    wifi.fail("silent")
    wifi.mend()
    phone.confirm()
    expect(phone.page.locator(".latest")).to_contain_text("over the edge")
    assert sum("over the edge" in line for line in story(server)) == 1


def test_an_order_is_not_sent_again_once_its_moment_has_passed(server, wifi, wireless):
    gm = wireless("gm")
    wifi.fail("silent")
    gm.press("Next round")
    next_round(server)
    wifi.mend()
    expect(gm.alert).to_contain_text("That did not get through in time, so it was not done.")
    expect(gm.page.locator(".round")).to_have_text("Round 2")


# Each is sent as the page's own buttons send it, once the page is online. The roll's total says which it was.
GIVE_ORDERS = """void (window.answers = (async () => {
    const { client } = board.tool.creatureOrders;
    const answers = [];
    for (const command of value) {
        while (client.status !== "online") await new Promise((later) => setTimeout(later, 20));
        answers.push(await client.attempt(command));
    }
    return answers;
})())"""
SHOWN = "[board.battle.clock, Object.fromEntries(board.battle.tokens), board.battle.log.map(({ id }) => id)]"


def assert_is_current(server, one):
    with Page(server, one.role) as fresh:
        truth = [fresh.view["clock"], fresh.tokens, sorted(fresh.entries, reverse=True)]
    deadline = time.monotonic() + PATIENCE
    while (shown := one.read(SHOWN)) != truth and time.monotonic() < deadline:
        time.sleep(0.1)
    assert shown == truth
    expect(one.page.locator(".round")).to_have_text(f"Round {truth[0]['round']}")
    expect(one.alert).not_to_contain_text("Offline")


def test_through_delays_cuts_and_stalls_every_screen_ends_right_and_no_order_applies_twice(server, wifi, wireless):
    """`SHIELDWALL_STORM` chooses another seed."""
    gm, table, phones = wireless("gm"), wireless("table"), [wireless("player"), wireless("player", script=NO_WEBSOCKET)]
    orders = {gm: [{"do": "damage", "creatures": ["orc"], "amount": "1"}, {"do": "next_round"}, {"do": "undo"}] * 4}
    for number, phone in enumerate(phones, 2):
        phone.page.get_by_label("Your name").fill(f"Player {number}")
        phone.press("Join")
        expect(phone.page.get_by_role("button", name="Ada")).to_be_visible()
        orders[phone] = [{"do": "roll", "expression": f"1d{number}+{7000 + place}"} for place in range(8)]
    for one in (*orders, table):
        one.expected_faults = ["status of 400"]  # A poll that comes after its session has ended.
    wifi.storm(int(os.environ.get("SHIELDWALL_STORM", 1)))
    for one, commands in orders.items():
        one.read(GIVE_ORDERS, commands)
    answers = {one: one.page.evaluate("answers") for one in orders}
    wifi.mend()
    time.sleep(2.5)  # For whatever is still stalled to arrive.
    assert all(wifi.mishaps[kind] for kind in ("delay", "cut", "stall")), wifi.mishaps

    done = {one: [] for one in orders}
    with reading(server.data / FILE_NAME) as db:
        for (story,) in db.execute("SELECT story FROM actions WHERE command IS NOT NULL ORDER BY number"):
            if roll := re.search(r"1d(\d)\+7\d+", story or ""):
                done[phones[int(roll[1]) - 2]].append(roll[0])
            else:
                done[gm].append("undo" if not story else "next_round" if "turn_began" in story else "damage")
    for one, commands in orders.items():
        acknowledged = compress(commands, (answer["ok"] for answer in answers[one]))
        assert done[one] == [command.get("expression", command["do"]) for command in acknowledged] != [], answers[one]
    for one in (*orders, table):
        assert_is_current(server, one)


SLOW_TO_UNZIP = """const { json } = Response.prototype;
Response.prototype.json = async function () { window.unzipping = true; await window.held; return json.call(this); };"""


def test_an_order_that_was_done_is_not_called_unsent_if_the_socket_closes_behind_a_snapshot(server, wifi, wireless):
    phone = wireless("player", script=SLOW_TO_UNZIP)
    phone.join("Kim", "Ada")
    phone.read("void (window.unzipping = false, window.held = new Promise((go) => { window.letGo = go; }))")
    wifi.fail("deaf")
    phone.read(GIVE_ORDERS, [{"do": "roll", "expression": "1d6"}])
    expect(phone.alert).to_contain_text("Offline")
    heard = len(phone.received)
    wifi.mend()
    deadline = time.monotonic() + PATIENCE
    while not (phone.read("unzipping") and any('"token"' in frame for frame in phone.received[heard:])):
        assert time.monotonic() < deadline
    with phone.socket.expect_event("close"):
        wifi.fail("refusing")
    phone.read("letGo()")
    wifi.mend()
    assert [answer["ok"] for answer in phone.page.evaluate("answers")] == [True]
    assert len(story(server)) == 1


def test_a_stalled_screen_holds_up_no_other_and_catches_up(server, wifi, wireless, screen):
    stalled, other = wireless("player"), screen("table")
    wifi.stall()
    with Page(server, "gm") as gm:
        for hp in range(1, 21):
            gm.do("edit", creature="orc", hp=hp)
        gm.do("next_round")
    assert_is_current(server, other)
    expect(stalled.page.locator(".round")).to_have_text("Round 1")
    wifi.mend()
    assert_is_current(server, stalled)


def test_the_server_refuses_an_order_that_arrives_late_unless_it_has_done_it(server):
    with Page(server, "gm") as gm:
        order, now = gm.order_for("next_round"), gm.call("beat")
        assert now == pytest.approx(time.time(), abs=3600)
        assert "in time" in refused(gm.call("order", gm.order_for("next_round") | {"until": now - 1}))
        assert gm.view["clock"]["round"] == 1
        for until in (now + 3600, now + 3600, 0):
            granted(gm.call("order", order | {"until": until}))
        assert gm.view["clock"]["round"] == 2


def test_a_knock_is_heard_on_a_socket_that_still_works(server, screen):
    table = screen("table")
    sid = next(frame for frame in table.received if frame.startswith("40")).split('"')[3]
    for name in ("nobody", sid):
        assert server.request(f"/knock/{name}", b"").status == 204
    next_round(server)
    expect(table.page.locator(".round")).to_have_text("Round 2")
    assert '42["knocked",null]' in table.received


def test_every_screen_says_that_it_is_offline_and_comes_back_as_it_was(server, screen):
    screens = gm, _, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    phone.confirm()
    expect(gm.log).to_contain_text("over the edge")

    server.kill()
    for one in screens:
        one.expected_faults = DROPPED
        expect(one.alert).to_contain_text("Offline")
    server.start()
    for one in screens:
        expect(one.alert).to_be_empty()
    gm.press("Undo")
    expect(gm.log).to_contain_text("Nothing has happened yet")

    phone.page.reload()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Your turn, Ada")
    assert phone.token("orc")["at"] == [6, 2]


def test_a_page_that_missed_actions_catches_up(server, screen):
    gm, phone = screen("gm"), screen("player", script=NO_WEBSOCKET)
    phone.join("Kim", "Ada")
    assert any("transport=polling" in url for url in phone.requests)
    phone.expected_faults = DROPPED
    phone.context.set_offline(True)
    expect(phone.alert).to_contain_text("Offline")
    for round_ in (2, 3):
        gm.press("Next round")
        expect(gm.page.locator(".round")).to_have_text(f"Round {round_}")
    phone.context.set_offline(False)
    expect(phone.page.locator(".round")).to_have_text("Round 3")
    expect(phone.alert).to_be_empty()
