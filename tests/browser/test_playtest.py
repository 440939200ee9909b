"""The Playtest page."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults_of
from tests.server.page import Page
from tests.server.scenes import SWORD, ada, creature, duel, lines, scene


def plot(gm, name):
    return gm.page.get_by_role("figure", name=name)


def test_a_comparison_is_plotted_another_is_cancelled_and_a_run_is_replayed(server, screen):
    server.upload(lines(3, 2))
    gm, tv = screen("gm"), screen("table")
    page = gm.page
    gm.press("Playtest")
    expect(page.get_by_text("These tactics are simple.")).to_be_visible()
    page.get_by_label("Tactic of Party").select_option("push")
    page.get_by_label("Compare", exact=True).select_option(label="Depth of The wall")
    page.get_by_label("Values, with commas between").fill("1, 4")
    page.get_by_label("Runs of each").fill("12")
    page.get_by_label("Seed").fill("3")
    gm.press("Run")

    wins = plot(gm, "Who wins")
    expect(wins.get_by_role("heading", level=4)).to_have_text(["1 deep", "4 deep"])
    party = wins.locator(".bar", has_text="Party")
    shallow, deep = (int(text.strip("%")) for text in party.locator("b").all_inner_texts())
    assert shallow < deep
    whole = party.last.locator(".trough").bounding_box()["width"]
    assert round(100 * party.last.locator(".filled").bounding_box()["width"] / whole) == deep
    for name in ("How many rounds", "How they end", "Ground gained", "Breached", "Where the line broke"):
        expect(plot(gm, name)).to_be_visible()
    assert faults_of(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert '4,"wins","party"' in download.value.path().read_text("utf-8")

    page.get_by_label("Runs of each").fill("900,000")
    gm.press("Run")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    gm.press("Cancel")
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_focused()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    expect(page.get_by_text("12 runs of each, with seed 3")).to_be_visible()

    page.get_by_label("Look closer at").select_option(label="4 deep")
    gm.press("The best for party")
    replay = page.locator("dialog.timeline")
    expect(replay.get_by_role("heading", name="Best: run")).to_be_visible()
    page.keyboard.press("End")
    expect(replay.locator(".story [aria-current=true]")).to_contain_text("down")
    page.keyboard.press("Escape")
    expect(replay).to_have_count(0)
    gm.press("Back to the battle")
    expect(page.get_by_text("Nothing has happened yet.")).to_be_visible()
    assert tv.read("board.battle.tokens.size") == 12


def test_it_opens_from_the_library_varies_a_field_and_names_what_is_wrong(server, screen):
    server.upload(scene(ada(), creature("orc", 6, "<b>orcs</b>", weapon=SWORD), name="The duel"))
    server.upload(lines(2, 1))
    gm = screen("gm")
    page = gm.page
    gm.press("Battles")
    page.get_by_role("listitem", name="The duel").get_by_role("button", name="Playtest").click()
    page.get_by_label("Give one creature its own tactic").select_option(label="Orc")
    page.get_by_label("Tactic of Orc", exact=True).select_option("brawl")
    expect(page.get_by_label("Tactic of <b>orcs</b>")).to_have_value("brawl")
    page.get_by_label("Compare", exact=True).select_option(label="A creature’s field, or tactic")
    values = page.get_by_label("Values, with commas between")
    expect(values).to_have_value("7, 10, 13")
    for runs, typed, message in (
        ("lots", "1", "The number of runs should be a whole number, not “lots”."),
        ("5000000", "1", "from 1 to 1,000,000 runs, not 5000000"),
        ("20", "1, tough", 'hp should be a whole number from -100,000 to 100,000, not "tough"'),
    ):
        page.get_by_label("Runs of each").fill(runs)
        values.fill(typed)
        gm.press("Run")
        expect(page.get_by_role("form", name="What to playtest").get_by_role("alert")).to_contain_text(message)
    values.fill("1, 200")
    gm.press("Run")
    expect(page.get_by_role("heading", name="<b>orcs</b>: Hit points")).to_be_visible()
    expect(plot(gm, "Who wins").locator(".bar", has_text="<b>orcs</b>")).to_have_count(2)


@pytest.mark.parametrize(("width", "height", "theme"), [(1440, 860, "dark"), (1280, 720, "light")])
def test_the_winners_and_a_map_for_each_variant_are_seen_without_scrolling(server, screen, width, height, theme):
    server.upload(lines(3, 2))
    gm = screen("gm", viewport={"width": width, "height": height}, color_scheme=theme)
    page = gm.page
    gm.press("Playtest")
    page.get_by_label("Compare", exact=True).select_option(label="Depth of The wall")
    page.get_by_label("Runs of each").fill("4")
    page.get_by_label("Seed").fill("1")
    gm.press("Run")
    maps = plot(gm, "Where the line broke")
    for deep in (1, 2, 3):
        expect(maps.get_by_role("img", name=f"Where the line broke: {deep} deep, most often at hex")).to_be_visible()
    foot = page.locator(".closer").bounding_box()
    assert maps.bounding_box()["y"] + maps.bounding_box()["height"] < foot["y"]
    cards = [one.bounding_box() for one in page.locator(".results .card:not(.closer)").all()]
    for upper, lower in ((a, b) for a in cards for b in cards if a["y"] < b["y"] and a["x"] == b["x"]):
        assert lower["y"] - upper["y"] - upper["height"] > 8
    gm.press("Where they began")
    expect(page.get_by_role("img", name="Where they began: 3 deep", exact=True)).to_be_visible()
    assert faults_of(page) == []


def test_options_are_named_the_focus_is_kept_and_deaths_are_by_side(server, screen):
    server.upload(duel("5e", {}, {"hp": 1, "max_hp": 1, "attacks": "0"}))
    gm = screen("gm")
    page = gm.page
    gm.press("Playtest")
    compare = page.get_by_label("Compare", exact=True)
    compare.select_option(label="Reroll initiative (when a new round begins)")
    compare.select_option(label="Morale (when a formation is breached, or it or a side loses a quarter or half)")
    expect(page.get_by_role("group", name="Morale").get_by_role("checkbox").first).to_be_focused()
    page.get_by_role("button", name="Do not compare this").first.click()
    expect(compare).to_be_focused()
    page.get_by_label("Runs of each").fill("20")
    page.get_by_label("Seed").fill("1")
    run = page.get_by_role("button", name="Run", exact=True)
    run.press("Enter")
    expect(plot(gm, "Who wins").get_by_role("heading", level=4)).to_have_text(["Morale: off", "Morale: on"])
    expect(run).to_be_focused()
    expect(page.get_by_role("note")).to_have_text("“Morale” made no difference to these figures.")
    deaths = plot(gm, "Somebody dies").locator(".bar")
    expect(deaths.locator(".name")).to_have_text(["Anybody", "Party", "Raiders"] * 2)
    anybody, party, raiders = deaths.locator("b").all_inner_texts()[:3]
    assert anybody == raiders != party == "0%"


def test_a_fight_that_is_over_is_said_to_be(server, screen):
    server.upload(scene(ada(), creature("orc", 9, hp=0, max_hp=5, conditions=["dead"])))
    gm = screen("gm")
    gm.press("Playtest")
    gm.page.get_by_label("Runs", exact=True).fill("2")
    gm.press("Run")
    expect(gm.page.get_by_text("This fight is already won by party.")).to_be_visible()


def test_a_comparison_that_the_battle_has_outlived_is_dropped_in_plain_words(server, screen):
    server.upload(lines(2, 1))
    gm = screen("gm")
    page = gm.page
    gm.press("Playtest")
    page.get_by_label("Compare", exact=True).select_option(label="Depth of The wall")
    page.get_by_label("Values, with commas between").fill("deep")
    gm.press("Run")
    expect(page.get_by_text("“Depth of The wall” cannot be “deep”: it should be a whole number")).to_be_visible()
    with Page(server, "gm") as other_tab:
        other_tab.do("order", formation="wall", order="disband")
    gm.press("Run")
    expect(page.get_by_text("“Depth of The wall” is no longer in this battle, so that comparison")).to_be_visible()
    expect(page.get_by_label("Values, with commas between")).to_have_count(0)
