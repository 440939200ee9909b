"""The examples, played through on three screens. Every die that matters is typed in, so each ends the same way."""

import re

from playwright.sync_api import expect


def holders(screen, id_):
    return [hold["by"] for hold in screen.token(id_).get("holds", [])]


def test_six_goblins_pile_on_a_fighter_who_rolls_his_own_dice_until_he_is_pinned(screen):
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    gm.open_example("Pile-on")
    phone.join("Kim", "Brand")
    phone.press("Menu")
    phone.page.get_by_label("I roll my own dice").check()
    phone.press("Close")

    def pile_on(to_hit, damage):
        gm.click_on("goblin-1")
        gm.click_on("brand")
        gm.choose("Pile on ×6")
        expect(gm.preview).to_contain_text(re.compile(r"Each of 6 goblins, for 1d4\s*55%"))
        gm.press("Enter my dice")
        expect(table.page.get_by_text("Waiting for the game master to roll")).to_be_visible()
        gm.enter_dice(*to_hit)
        gm.enter_dice(*damage)

    pile_on([10, 20, 9, 12, 15, 11], [1, 2, 1, 2, 2])
    for one in (gm, table, phone):
        expect(one.page.get_by_text("6 goblins pile on Brand: 5 take hold")).to_be_visible()
        assert holders(one, "brand") == [f"goblin-{n}" for n in (1, 2, 4, 5, 6)]
    assert phone.token("brand")["hp"] == 20

    gm.press("End turn")
    expect(phone.page.get_by_label("Left this round")).to_contain_text(re.compile(r"Resist\s*4"))
    phone.press("Resist 4 goblins")
    expect(phone.preview).to_contain_text("to break at least one of 4 holds")
    phone.confirm()
    expect(phone.prompt.get_by_role("textbox")).to_have_count(4)
    phone.page.reload()
    phone.enter_dice(21, 3, 10, 2)
    expect(phone.prompt).to_contain_text("A d20 has no 21")
    expect(phone.prompt.get_by_role("textbox").nth(2)).to_have_value("10")
    phone.enter_dice(11, 3, 10, 2)
    for one in (gm, table, phone):
        expect(one.page.get_by_text("Brand breaks 1 of 4 holds")).to_be_visible()
        assert holders(one, "brand") == [f"goblin-{n}" for n in (2, 4, 5, 6)]
    gm.log.locator("summary").first.click()
    assert gm.log.locator("details[open] .die.typed").all_inner_texts() == ["11", "3", "10", "2"]

    gm.press("End turn")
    expect(gm.page.get_by_text("Round 2", exact=True)).to_be_visible()
    pile_on([14, 14, 1, 1, 1, 1], [4, 4])  # The second 4 is a quarter of the 16 that the first leaves him.
    for one in (gm, table, phone):
        expect(one.page.get_by_text(re.compile("Brand takes 8 damage.*pinned"))).to_be_visible()
        assert {"pinned", "stunned"} <= set(one.token("brand")["conditions"])

    gm.press("Undo")
    expect(table.page.get_by_text(re.compile("takes 8 damage.*pinned"))).to_have_count(0)
    assert table.token("brand")["conditions"] == ["grappled"]


def test_a_monk_in_a_tavern_grapples_and_punches_until_her_foe_is_incapacitated(screen):
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    gm.open_example("Tavern Brawl")
    phone.join("Kim", "Mei")

    def attack(action, to_hit, effect):
        phone.click_on("bruiser")
        phone.choose(action)
        expect(phone.preview.locator(".primary")).to_have_text(action)
        expect(phone.preview.get_by_label("How it can end")).to_be_visible()
        phone.press("Enter my dice")
        phone.enter_dice(*to_hit)
        phone.enter_dice(*effect)
        expect(phone.prompt).to_have_count(0)

    attack("Grapple", [15], [3, 1])
    assert table.token("bruiser")["gauge"] == {"control": 5, "stun": 0, "maximum": 17, "thresholds": [1, 5, 9, 18]}
    phone.click_on("bruiser")
    expect(phone.preview.get_by_label("Spend control").get_by_role("button")).to_have_text(
        [
            re.compile(rf"{trick}\s*for {price}")
            for trick, price in (("Take down", 5), ("Shove", 5), ("Injure, 2 hp", 4))
        ]
    )
    phone.press("Cancel")

    attack("Punch", [12], [2, 2])
    assert table.token("bruiser")["conditions"] == ["restrained"]

    phone.click_on("bruiser")
    expect(phone.preview).to_contain_text("with advantage")
    expect(phone.preview).to_contain_text("This punch takes the bonus action")
    phone.press("Cancel")
    attack("Punch", [2, 16], [4, 3])
    for one in (gm, table, phone):
        expect(one.page.get_by_text(re.compile("Bruiser takes 8 stun and is incapacitated"))).to_be_visible()
        assert one.token("bruiser")["conditions"] == ["incapacitated", "prone"]

    phone.press("End my turn")
    phone.press("Yes, end my turn")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Wren to act")
    expect(gm.page.get_by_role("region", name="Selected creature").get_by_role("heading")).to_have_text("Wren")
    gm.click_on("wren")  # Out of habit.
    expect(gm.button("Dash (bonus)")).to_be_visible()


def test_set_spears_are_offered_to_their_owner_and_can_stop_a_lance(screen):
    gm, phone = screen("gm"), screen("player")
    gm.open_example("Set Spears")
    phone.join("Kim", "Dame Isolde")
    phone.click_on("spearman-2")
    expect(phone.preview).to_contain_text("6 spearmen may each strike first")
    gm.page.get_by_role("button", name="Invite").click()
    gm.page.get_by_label("I roll my own dice").check()
    gm.press("Close")
    phone.confirm()
    expect(phone.prompt).to_contain_text("Waiting for the game master to decide")

    gm.prompt.get_by_role("button", name="Strike Destrier").first.click()
    expect(gm.button("Decline")).to_have_count(5)
    gm.press("All decline")
    gm.enter_dice(18)
    gm.enter_dice(6, 6)
    expect(phone.page.get_by_text(re.compile("stops Dame Isolde’s charge"))).to_be_visible()
    assert "stunned" in phone.token("destrier")["conditions"]
