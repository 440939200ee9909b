"""A player's page says what he can do, and what has become of what he had."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fields import brink, creature, scenario
from tests.server.page import Page, granted

SWORD = {"name": "sword", "damage": "1d8"}


@pytest.fixture
def host(server):
    def act(deed):
        with Page(server, "gm") as gm:
            return deed(gm)

    return act


def test_in_his_turn_he_is_offered_only_what_is_left(server, screen, host):
    ada = creature("ada", "party", (4, 2), move=1, weapon=SWORD)
    server.upload(scenario(ada, creature("orc", "raiders", (6, 2), hp=80)))
    phone = screen("player")
    phone.join("Kim", "Ada")
    ways = phone.page.get_by_role("group", name="Aim").get_by_role("button")
    card = phone.page.get_by_role("region", name="Your creature")
    expect(ways).to_have_text(["Move", "Run", "Charge"])
    host(lambda gm: gm.do("move", actor="ada", to=[5, 2]))
    expect(card).to_contain_text("Choose a foe to attack: 1 left.")
    expect(ways).to_have_count(0)
    host(lambda gm: gm.do("attack", actor="ada", target="orc"))
    expect(card).to_contain_text("Ada is done for this round.")
    host(lambda gm: gm.do("next_round"))
    expect(ways).to_have_text(["Move", "Run", "Charge", "Push"])


def test_he_is_told_which_of_his_attacks_are_only_for_the_weak(server, screen, host):
    ada = creature("ada", "party", (4, 2), move=0, weapon=SWORD, level=3)
    orc, boy = creature("orc", "raiders", (5, 2), hp=80), creature("boy", "raiders", (3, 2), hp=80, level=0)
    server.upload(scenario(ada, orc, boy))
    phone = screen("player")
    phone.join("Kim", "Ada")
    card = phone.page.get_by_role("region", name="Your creature")
    expect(card).to_contain_text("a foe to attack: 3 left against the weak, or 1 against any other.")
    host(lambda gm: gm.do("attack", actor="ada", target="boy"))
    expect(card).to_contain_text("a foe to attack: 2 left against the weak.")


def test_he_is_told_what_is_taken_from_him_but_not_what_he_gives_back(server, screen, host):
    server.upload(brink())
    phone = screen("player")
    panel = phone.page.get_by_label("Orders and odds")
    phone.page.get_by_label("Your name").fill("  ")
    phone.press("Join")
    expect(panel).to_contain_text("Your name should not be blank.")
    phone.join("Kim", "Ada")
    phone.press("Menu")
    phone.press("Who I play")
    phone.page.get_by_role("dialog").get_by_role("button", name="Ada").click()
    expect(panel).to_contain_text("Who will you play, Kim?")
    assert "taken back" not in panel.inner_text()
    phone.page.get_by_role("dialog").get_by_role("button", name="Ada").click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Your turn, Ada")
    phone.press("Done")
    host(lambda gm: granted(gm.wish("assign", creature="ada", seat=None)))
    expect(panel).to_contain_text("The game master has taken back Ada.")
    host(lambda gm: granted(gm.wish("dismiss", seat=gm.seats[0]["id"])))
    expect(panel).to_contain_text("The game master has removed your seat.")
    phone.join("Kim", "Ada")
    expect(panel).not_to_contain_text("The game master")


def test_on_a_new_phone_she_asks_for_her_seat_and_can_change_her_name(server, screen):
    server.upload(brink())
    gm, old, new = screen("gm"), screen("player"), screen("player")
    old.join("Kim", "Ada")
    new.page.get_by_label("Your name").fill("kim")
    new.press("Join")
    expect(new.page.get_by_text("Your name is taken by another seat.")).to_be_visible()
    new.press("I am Kim")
    expect(new.page.get_by_role("heading", name="Tell the game master: phone 1")).to_be_visible()
    expect(gm.page.get_by_role("group", name="Phone 1")).to_contain_text("Kim’s seat, which is still connected")
    gm.press("Give it")
    expect(old.page.get_by_text("The game master has moved your seat to another phone.")).to_be_visible()
    expect(new.page.get_by_role("banner")).to_contain_text("Ada")
    new.page.reload()
    new.press("Menu")
    new.press("Change my name")
    new.page.get_by_label("Your name").fill("Kimberly")
    new.press("Save")
    expect(new.page.get_by_role("dialog")).to_have_count(0)
    new.press("Menu")
    expect(new.page.get_by_role("dialog", name="Kimberly")).to_be_visible()


def test_he_keeps_a_creature_that_is_hidden_and_nobody_calls_it_to_act(server, screen, host):
    ada, orc = creature("ada", "party", (4, 2), 700), creature("orc", "raiders", (5, 2), hp=80)
    server.upload(scenario(ada, orc, creature("bo", "party", (1, 1))) | {"options": {"initiative": "individual"}})
    phone, tv = screen("player"), screen("table")
    phone.join("Kim", "Ada")
    host(lambda gm: gm.do("initiative", scores={"bo": 30, "ada": 20, "orc": 10}, restart=True))
    for one in (phone, tv):
        expect(one.page.locator(".sentence")).to_contain_text("Bo to act")
    host(lambda gm: gm.do("remove", creature="bo"))
    for one in (phone, tv):
        expect(one.page.get_by_text("Bo to act")).to_have_count(0)
    host(lambda gm: (gm.do("next_turn"), gm.do("edit", creature="ada", held_by={"orc": 1})))
    expect(tv.log).to_have_text("Ada to act")
    host(lambda gm: gm.do("hide", creature="orc"))
    expect(phone.page.get_by_role("heading", name="Out of sight: Ada")).to_be_visible()
    expect(tv.log).to_have_count(0)
    phone.page.reload()
    expect(phone.page.get_by_role("heading", name="Out of sight: your creature")).to_be_visible()
    host(lambda gm: gm.do("show", creature="orc"))
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Your turn, Ada")
    host(lambda gm: gm.do("remove", creature="ada"))
    expect(phone.page.get_by_text("The game master has taken Ada out of play.")).to_be_visible()
    host(lambda gm: gm.do("initiative", scores={"orc": 10}, restart=True))
    expect(tv.log).to_contain_text("Orc to act")
    host(lambda gm: gm.do("fog", cover=True))
    expect(tv.log).to_have_count(0)


def test_back_closes_a_dialog_and_so_does_an_interrupt(server, screen, host):
    ada = creature("ada", "party", (4, 2), weapon=SWORD)
    server.upload(scenario(ada, creature("orc", "raiders", (5, 2), hp=80)) | {"system": "5e"})
    phone = screen("player")
    page, dialog = phone.page, phone.page.get_by_role("dialog")
    phone.join("Kim", "Ada")
    phone.press("Menu")
    phone.press("Who I play")
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_have_count(0)
    phone.press("Log")
    expect(dialog).to_be_visible()
    host(lambda gm: gm.do("move", actor="orc", to=[9, 2]))
    expect(phone.prompt).to_contain_text("Orc breaks away from Ada")
    expect(dialog).to_have_count(0)
    page.keyboard.press("l")
    phone.press("Close and answer")
    expect(dialog).to_have_count(0)
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_a_request_for_dice_waits_out_a_pause_and_a_lost_connection(server, screen, host):
    server.upload(brink())
    phone = screen("player")
    phone.expected_faults = ["WebSocket", "ERR_"]
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    phone.choose("Punch")
    phone.press("Enter my dice")
    die, enter = phone.prompt.get_by_role("textbox").first, phone.prompt.locator(".primary")
    die.fill("7")
    host(lambda gm: gm.arrange(paused=True))
    expect(enter).to_have_text("The game is paused")
    expect(enter).to_be_disabled()
    host(lambda gm: gm.arrange(paused=False))
    expect(enter).to_have_text("Enter")
    server.kill()
    expect(phone.page.locator(".asking .primary")).to_have_text("Waiting for the connection")
    server.start()
    expect(enter).to_have_text("Enter")
    expect(die).to_have_value("7")

    phone.page.context.set_offline(True)
    server.kill()
    server.start()
    host(lambda gm: gm.do("cancel", prompt=gm.prompt["id"]))
    phone.page.context.set_offline(False)
    expect(phone.alert).to_be_empty()
    expect(phone.page.locator(".asking")).to_have_count(0)


def test_a_preview_follows_its_foe_or_closes_and_says_why(server, screen, host):
    server.upload(scenario(creature("ada", "party", (5, 2), weapon=SWORD), creature("orc", "raiders", (6, 2))))
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    phone.choose("Attack")
    host(lambda gm: gm.do("place", creature="orc", at=[7, 3]))
    expect(phone.preview.get_by_role("heading")).to_have_text("Charge Orc")
    host(lambda gm: gm.do("place", creature="orc", at=[5, 3]))
    expect(phone.preview.get_by_role("heading")).to_have_text(re.compile("(Attack|Push) Orc"))
    expect(phone.page.get_by_text("The field has changed.")).to_be_visible()
    host(lambda gm: gm.do("hide", creature="orc"))
    expect(phone.alert).to_have_text("Orc is no longer there.")
    expect(phone.preview).to_have_count(0)


def test_every_board_keeps_the_marks_of_a_push_while_its_die_is_asked_for(server, screen):
    server.upload(brink())
    phone, *others = screen("player"), screen("table", viewport={"width": 960, "height": 540}), screen("gm")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    expect(phone.preview).to_contain_text("Push Orc")
    previewed = phone.read("board.overlay.marks")
    assert previewed["pyramid"]["hexes"] == [[6, 2]]
    phone.press("Enter my dice")
    expect(phone.prompt).to_contain_text("Only the game master can call this off.")
    phone.page.reload()
    for one in (phone, *others):
        expect(one.page.get_by_text("Real dice", exact=True)).to_be_visible()
        assert one.read("board.overlay.marks") == previewed
    others[1].press("Cancel")
    for one in (phone, *others):
        expect(one.page.get_by_text("Real dice", exact=True)).to_have_count(0)
        assert one.read("board.overlay.marks ?? null") is None


def test_the_nearest_foe_comes_into_view_after_his_move_and_at_his_turn(server, screen, host):
    field = scenario(creature("ada", "party", (2, 5), move=5), creature("orc", "raiders", (15, 5), move=9))
    server.upload(field)
    phone = screen("player")
    phone.join("Kim", "Ada")

    def in_view():
        spots = {id_: phone.point(phone.token(id_)["at"]) for id_ in ("ada", "orc")}
        return [id_ for id_, (x, _) in spots.items() if 10 < x < 380]

    assert in_view() == ["ada"]
    host(lambda gm: (gm.do("next_turn"), gm.do("move", actor="orc", to=[9, 5]), gm.do("next_turn")))
    expect(phone.page.locator(".round")).to_have_text("Round 2")
    assert in_view() == ["ada", "orc"]
    host(lambda gm: (gm.do("place", creature="orc", at=[14, 5]), gm.do("move", actor="ada", to=[7, 5])))
    expect(phone.page.get_by_text("walks 5 hexes").first).to_be_visible()
    assert in_view() == ["ada", "orc"]
