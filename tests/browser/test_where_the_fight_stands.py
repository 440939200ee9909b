"""Who is left to act, the folded log, and the end of a fight, on the three screens."""

from playwright.sync_api import expect

from tests.browser.fields import brink, creature, scenario


def band():
    goblins = [creature(f"goblin-{n}", "goblins", (8, 1 + n), name=f"Goblin {n}") for n in (1, 2, 3)]
    party = [creature(id_, "party", (3, r)) for id_, r in (("ada", 2), ("bo", 4), ("cy", 6))]
    party[2]["conditions"] = ["bound"]
    return scenario(*party, *goblins, creature("spy", "goblins", (9, 7), hidden=True))


def test_those_who_have_acted_are_dimmed_counted_and_passed_over_and_their_moves_fold(server, screen):
    server.upload(band())
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")
    card = gm.page.get_by_role("region", name="Selected creature").get_by_role("heading")
    for name in ("Ada", "Bo", "Ada"):
        gm.page.keyboard.press("j")
        expect(card).to_have_text(name)
    bright = sum(table.colour_at((3, 2), (0, 0.55)))
    gm.click((4, 2))
    expect(phone.page.get_by_role("list", name="Order of play")).to_contain_text("1 left")
    table.settle()
    assert sum(table.colour_at((4, 2), (0, 0.55))) < 0.8 * bright
    gm.press("1 left")
    expect(card).to_have_text("Bo")
    gm.click((7, 4))
    expect(gm.log.locator(".moves > details > summary")).to_have_text("Ada and Bo move")
    expect(gm.log.get_by_text("walks 4 hexes")).to_be_hidden()
    gm.log.get_by_text("Ada and Bo").click()
    expect(gm.log.get_by_text("walks 4 hexes")).to_be_visible()
    expect(gm.button("1 left")).to_be_visible()  # He has a goblin beside him, and his blow to strike.
    server.page("gm").do("pummel", actor="bo", target="goblin-3", hand={"force": "failure"})
    expect(table.page.get_by_role("list", name="Order of play")).to_contain_text("all done")
    gm.press("End turn")
    expect(gm.button("4 left")).to_be_visible()
    expect(table.page.get_by_role("list", name="Order of play")).to_contain_text("3 left")


def test_every_screen_says_who_won_until_the_game_master_plays_on(server, screen):
    server.upload(band())
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")
    server.page("gm").do("damage", creatures=["goblin-1", "goblin-2", "goblin-3"], amount="99")
    for one in (gm, table, phone):
        expect(one.ending.get_by_role("heading")).to_have_text("The party wins")
        expect(one.ending).to_contain_text("3 goblins dead")
    expect(gm.ending).to_contain_text("unseen by the players: Spy")
    phone.press("Hide the summary")
    expect(phone.ending).to_have_count(0)
    gm.press("Back to the library")
    expect(gm.page.get_by_role("dialog", name="Battles")).to_be_visible()
    gm.press("Close")
    gm.press("Play on")
    for one in (gm, table):
        expect(one.ending).to_have_count(0)
    gm.press("Undo")
    expect(phone.ending).to_be_visible()


def test_a_pinned_preview_keeps_its_action_when_another_comes_to_do_more(server, screen):
    server.upload(brink())
    gm = screen("gm")
    gm.click((5, 2))
    gm.click((6, 2))
    expect(gm.preview).to_contain_text("drop of")
    server.page("gm").do("paint", hexes=[[7, 2]], elevation_ft=0)
    expect(gm.preview).not_to_contain_text("drop of")
    expect(gm.preview.get_by_role("heading")).to_have_text("Push Orc")
    gm.press("Cancel")
    gm.click((6, 2))
    expect(gm.preview.get_by_role("heading")).to_have_text("Punch Orc")
