"""All shove and the Threats overlay, on the three screens."""

import re

from playwright.sync_api import expect

from tests.browser.axe import faults_of
from tests.browser.fields import creature, scenario


def crowd():
    """Goblin 1 has twenty behind him, and Ada before him. He cannot lose with them, and can hardly win alone."""
    places = [(9 - row, 2 + aside) for row in range(6) for aside in range(row + 1)]
    goblins = (creature(f"goblin {number}", "raiders", at) for number, at in enumerate(places, 1))
    return scenario(creature("ada", "party", (10, 2), 400), *goblins)


def test_a_click_opens_on_all_shove_and_a_selection_has_it_too(server, screen):
    server.upload(crowd())
    gm, tv = screen("gm"), screen("table")
    gm.click_on("goblin 1")
    gm.click_on("ada")
    expect(gm.preview.get_by_role("heading", level=2)).to_have_text("All shove Ada")
    expect(tv.preview).to_contain_text("The crowd may shove Ada")
    gm.confirm()
    expect(gm.log).to_contain_text("gives way")
    gm.press("Next round")
    gm.page.keyboard.press("s")
    gm.page.get_by_role("group", name="Whole side").get_by_role("button", name="Raiders").click()
    gm.page.get_by_role("button", name=re.compile("^All shove")).click()
    expect(gm.preview.get_by_role("heading", level=2)).to_have_text("All shove Ada")
    gm.confirm()
    expect(gm.preview).to_be_hidden()
    assert gm.token("ada")["at"] == [12, 2]


def test_threats_are_marked_explained_shared_and_kept_current(server, screen):
    server.upload(scenario(creature("ada", "party", (3, 5)), creature("ogre", "raiders", (9, 5), 900, move=2)))
    gm, tv, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")

    def redness(one):
        red, green, _ = one.colour_at((6, 3))
        return red - green

    gm.page.keyboard.press("!")
    gm.page.get_by_label("On the table screen", exact=True).check()
    phone.press("Threats")
    for one in (gm, tv, phone):
        expect(one.page.get_by_role("figure", name="Threats")).to_contain_text("against Ada")
    assert (redness(gm) > 40, redness(tv) > 40) == (True, True)
    assert faults_of(gm.page) == []
    gm.hover((6, 3))
    phone.click((5, 5))
    for one in (gm, phone):
        expect(one.page.get_by_role("figure", name="Threats")).to_contain_text("Ogre could charge100%")
    with server.page("gm") as other:
        other.do("hide", creature="ogre")
    expect(tv.page.get_by_role("figure", name="Threats")).to_contain_text("No foe could charge")
    assert (redness(gm) > 40, redness(tv) > 40) == (True, False)


def test_a_foes_formation_turns_threats_to_its_side_and_leaves_pressure_as_it_was(screen):
    gm = screen("gm")
    gm.open_example("Heavy Horse")
    legend = gm.page.get_by_role("figure", name="Threats")
    gm.page.keyboard.press("!")
    expect(legend).to_contain_text("Threats to the party")
    foot = gm.read("[...board.battle.tokens.values()].find((one) => one.formation && one.side !== 'party')")
    gm.click(foot["at"])
    gm.page.get_by_role("heading", level=1).hover()  # While a hex is pointed at, the legend is about that.
    expect(legend).to_contain_text(f"Threats to {foot['name']}")
    assert gm.read("board.overlay.formation") == foot["formation"]
    gm.press("Pressure")
    expect(gm.page.get_by_role("figure")).to_contain_text("against the facing line")
