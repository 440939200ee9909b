"""axe-core finds no serious or critical fault in any page, dialog or card, in either theme."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults_of
from tests.browser.fields import brink
from tests.browser.screens import HOST, LAPTOP
from tests.server.page import Page


@pytest.fixture
def audit():
    """Waits for what it is given to show, and audits its page. All the faults are told together, at the end."""
    found = {}

    def audit_(*locators):
        for locator in locators:
            expect(locator.first).to_be_visible()
            for theme, rule, where in faults_of(locator.page):
                found.setdefault(f"{theme}, {rule}, {' '.join(where.split())}", locator)

    yield audit_
    if found:
        pytest.fail("\n".join(f"{fault}\n    with {locator}" for fault, locator in found.items()), pytrace=False)


def dialog(one, title):
    return one.page.get_by_role("dialog", name=title)


def unfold(part):
    part.evaluate("(part) => part.querySelectorAll('details').forEach((one) => { one.open = true; })")
    return part


def test_the_audit_finds_a_nameless_button_and_words_that_are_faint_in_one_theme(screen):
    gm = screen("gm")
    gm.page.locator(".round").evaluate("(round) => { round.style.color = '#f0f0f0'; }")
    gm.button("Zoom in").evaluate("(button) => { button.title = button.ariaLabel = ''; }")
    assert {(theme, rule) for theme, rule, _ in faults_of(gm.page)} == {
        ("light", "color-contrast"),
        ("light", "button-name"),
        ("dark", "button-name"),
    }


def test_the_game_masters_tools(screen, audit):
    gm = screen("gm")
    audit(gm.page.get_by_role("region", name="Creatures"))
    for tool in ("Point", "Place", "Add", "Ground", "Walls"):
        gm.press(tool)
        audit(gm.button(tool).and_(gm.page.locator("[aria-pressed=true]")))
    gm.press("Select")
    gm.page.get_by_role("group", name="Whole side").get_by_role("button", name="Goblins").click()
    audit(gm.page.get_by_role("list", name="Selected"))
    gm.press("Form up…")
    audit(gm.preview)
    gm.press("Area")
    gm.click_on("goblin-4")
    audit(gm.preview.locator(".primary"))
    gm.press("Formation")
    gm.click_on("wen")
    unfold(gm.page.get_by_role("region", name="New formation"))
    audit(gm.preview)


def test_the_end_of_a_fight(server, screen, audit):
    server.upload(brink())
    gm, phone = screen("gm"), screen("player")
    phone.join("Kim", "Ada")
    host = server.page("gm")
    for to in ([4, 2], [3, 2]):
        host.do("move", actor="ada", to=to)
    audit(gm.log.locator(".moves"))
    host.do("damage", creatures=["orc"], amount="99")
    audit(gm.ending, phone.ending)


def test_preparing_a_battle(screen, audit):
    gm = screen("gm")
    gm.drop("brink.json", json.dumps(brink()).encode())
    audit(gm.page.locator(".arrived canvas"))
    gm.press("Prepare")
    for key in "lzuh":
        gm.page.keyboard.press(key)
        audit(gm.page.locator(".preparing"))


def test_the_game_masters_dialogs(screen, audit):
    gm, phone = screen("gm"), screen("player")
    screen("table")
    phone.join("Kim", "Brynja")
    for key, title, last in [
        ("?", "Keys and theme", "kbd"),
        ("i", "Initiative", "tbody tr"),
        ("r", "Rules", "article table"),
        ("d", "Dice", ".common"),
    ]:
        gm.page.keyboard.press(key)
        if title == "Dice":
            gm.press("d20")
            expect(dialog(gm, title).locator(".die")).to_be_visible()
        audit(dialog(gm, title).locator(last))
        gm.press("Close")
    for button, last in [
        ("Battles", ".live canvas"),
        ("Settings", ".columns"),
        ("TV", ".pair"),
        ("Invite", ".seats li"),
    ]:
        gm.page.locator(".top, .bottom").get_by_role("button", name=button).click()
        opened = gm.page.get_by_role("dialog")
        expect(opened.locator(last).first).to_be_visible()
        audit(unfold(opened))
        if button == "Invite":
            opened.get_by_role("button", name="See the board as they do").click()
            audit(gm.page.locator(".as-players"))
        gm.press("Close")
    gm.click_on("aldous")
    gm.press("Heal…")
    audit(gm.page.get_by_label("Amount"))
    gm.press("Edit")
    expect(gm.page.locator(".derived li").first).to_be_visible()
    gm.page.get_by_label("Weight, lb").fill("heavy")
    unfold(gm.page.get_by_role("dialog"))
    audit(gm.page.locator(".fault"))


def test_a_charge_from_its_lanes_to_the_timeline(screen, audit):
    gm, table = screen("gm"), screen("table")
    audit(table.page.locator(".qr"))
    gm.click_on("aldous")
    gm.press("Charge")
    audit(gm.page.get_by_role("region", name="Lanes"))
    gm.click_on("goblin-4")
    gm.press("Modify or force the roll")
    gm.press("Planner")
    audit(gm.preview.locator(".plot"), table.preview)
    gm.press("Planner")
    audit(unfold(gm.preview))
    gm.confirm()
    expect(gm.log).to_contain_text("overruns")
    audit(table.page.locator(".result"), unfold(gm.log))
    gm.press("Show that again")
    audit(table.page.locator(".again"))
    gm.press("Timeline")
    audit(dialog(gm, "Timeline").locator(".story .play"))
    gm.press("To the start")
    audit(gm.page.locator(".story .ahead"))
    dialog(gm, "Timeline").get_by_role("button", name="Export").click()
    audit(gm.page.locator(".exports"))


@pytest.mark.parametrize("device", [{}, LAPTOP], ids=["phone", "laptop"])
def test_a_player_from_joining_to_a_brawl(screen, audit, device):
    gm, table, player = screen("gm"), screen("table"), screen("player", **device)
    gm.open_example("Tavern Brawl")
    audit(player.page.get_by_label("Your name"))
    player.page.get_by_label("Your name").fill("Kim")
    player.press("Join")
    audit(player.page.get_by_role("button", name="Mei"))
    player.page.get_by_role("button", name="Mei").click()
    audit(player.page.get_by_label("Left this round").locator("div"))
    player.click_on("bruiser")
    player.choose("Grapple")
    audit(player.preview.get_by_label("How it can end"), table.preview)
    player.press("Enter my dice")
    player.enter_dice(21)
    audit(player.prompt.get_by_role("alert"), gm.prompt, table.page.locator(".awaited"))
    player.enter_dice(15)
    player.enter_dice(3, 1)
    player.click_on("bruiser")
    audit(player.preview.get_by_label("Spend control"))
    player.press("Cancel")
    if device == LAPTOP:
        audit(unfold(player.log))
    else:
        player.press("Log")
        audit(unfold(player.log))
        player.press("Close")
    for item, last in [
        ("My sheet", ".own-sheet dl"),
        ("Who I play", "dialog li"),
        ("Roll dice", ".common"),
        ("Rules", "article table"),
    ]:
        player.press("Menu")
        if item == "My sheet":
            audit(player.button(item))
        player.press(item)
        audit(player.page.locator(last))
        player.press("Close")
    player.press("Menu")
    player.press("Timeline")
    audit(player.page.locator(".story [aria-current=true]"))


def test_formations_and_an_interrupt(screen, audit):
    gm, table = screen("gm"), screen("table")
    gm.open_example("Two Shield Walls")
    gm.page.keyboard.press("o")
    gm.preview.get_by_role("group", name="Files").get_by_role("button").first.click()
    gm.press("Pressure")
    audit(gm.preview.get_by_role("group", name="This file"), table.preview)
    gm.press("Name, banner and morale")
    audit(dialog(gm, "Formation"))
    gm.press("Close")
    gm.confirm()
    audit(table.page.locator(".volley"))

    gm.open_example("Set Spears")
    phone = screen("player")
    phone.join("Kim", "Dame Isolde")
    gm.press("Dice")
    gm.page.get_by_label("I roll my own dice").check()
    gm.press("Close")
    phone.click_on("spearman-2")
    expect(phone.preview).to_contain_text("strike first")
    phone.confirm()
    audit(gm.button("All decline"), phone.prompt)


def test_the_curtain_a_refusal_and_a_lost_connection(server, screen, audit):
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Brynja")
    gm.press("Curtain")
    audit(gm.button("Raise the curtain"), table.page.locator(".curtain"), phone.page.locator(".curtain"))
    gm.press("Raise the curtain")
    gm.page.keyboard.press("Control+y")
    audit(gm.page.locator(".toast"))
    for one in (gm, table, phone):
        one.expected_faults = ["WebSocket", "net::ERR"]
    server.kill()
    audit(*(one.page.locator(".trouble") for one in (gm, table, phone)))


def test_rough_odds_a_pause_and_a_closed_door(server, screen, audit):
    phone = screen("player")
    phone.join("Kim", "Brynja")
    with Page(server, "gm") as gm, phone.context.browser.new_context() as context:
        gm.arrange(foes="rough", paused=True, door_open=False)
        expect(phone.page.get_by_role("banner")).to_contain_text("paused")
        phone.click_on("goblin-6")
        audit(phone.preview.locator(".odds"))
        latecomer = context.new_page()
        latecomer.goto(server.link("player", HOST))
        audit(latecomer.get_by_role("heading", name="The door is closed"))


@pytest.mark.parametrize(("path", "shown"), [("/", "a"), ("/join/wrong", "p"), ("/tv", "#code:not(:empty)")])
def test_the_notices_and_the_pairing_page(browser, server, audit, path, shown):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}{path}")
        audit(page.locator(shown))
