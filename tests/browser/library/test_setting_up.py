"""Setting up a fight quickly: riders, rolled hit points, and who defends."""

from playwright.sync_api import expect

from tests.browser.fields import brink
from tests.browser.gate_fight import set_up_gate_fight


def tokens(gm):
    return gm.read("[...board.battle.tokens.values()]")


def test_the_gate_fight_is_set_up_in_at_most_fifteen_gestures(screen):
    gm = screen("gm")
    assert 8 <= set_up_gate_fight(gm) <= 15
    party, foes = ([one for one in tokens(gm) if one["side"] == side] for side in ("party", "foes"))
    assert (len(party), len(foes), sum(bool(one.get("rides")) for one in foes)) == (13, 39, 4)
    columns = [[one["at"][0] + one["at"][1] / 2 for one in side] for side in (foes, party)]
    assert max(columns[0]) < 17 <= min(columns[1])  # The wall is between them.
    assert len({str(one["hp"]) for one in foes if one["name"].startswith("Goblin")}) > 1


def test_riders_are_picked_with_a_mount_and_typed_into_a_formation(server, screen):
    server.upload(brink())
    gm = screen("gm")
    gm.page.keyboard.press("a")
    gm.press("Orc")
    gm.page.get_by_label("Rides").select_option("Boar")
    gm.click((2, 2))
    expect(gm.log).to_contain_text("added")
    gm.page.get_by_label("Rides").blur()
    gm.page.keyboard.press("f")
    gm.page.get_by_label("Search the creatures").fill("goblins on wolves")
    expect(gm.page.get_by_label("Rides")).to_have_value("Wolf")
    gm.page.get_by_role("spinbutton", name="Deep").fill("1")
    gm.drag((0, 6), (2, 6))
    expect(gm.log).to_contain_text("is formed")
    names = {one["id"]: one["name"].split()[0] for one in tokens(gm)}
    pairs = sorted((names[one["id"]], names[one["rides"]]) for one in tokens(gm) if one.get("rides"))
    assert pairs == [("Goblin", "Wolf")] * 3 + [("Orc", "Boar")]
