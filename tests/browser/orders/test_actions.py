"""Choosing an action on a foe, what the game master puts on its roll, and the way from a number to its rule."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fields import brink, cavalry, creature, scenario

SWORD = {"name": "sword", "damage": "1d8"}


def duel(system="adnd1e", **ada):
    """Ada cannot miss in AD&D, nor stun."""
    ada = creature("ada", "party", (5, 2), 170, **{"weapon": SWORD, "attack_bonus": 20, **ada})
    return scenario(ada, creature("orc", "raiders", (6, 2), 190, hp=400)) | {"system": system}


def aim(server, screen, field, **device):
    server.upload(field)
    gm = screen("gm", **device)
    gm.click((5, 2))
    gm.click((6, 2))
    return gm


@pytest.mark.parametrize(
    ("action", "told", "touch"),
    [("Attack", "Ada hits Orc", False), ("Punch", "Ada punches Orc", False), ("Grapple", "Ada grapples Orc", True)],
)
def test_any_action_on_a_foe_takes_three_clicks(server, screen, action, told, touch):
    gm = aim(server, screen, duel(), has_touch=touch)
    gm.press(f"{action}, now")
    expect(gm.log).to_contain_text(told)


def test_pointing_at_an_actions_button_shows_its_odds_until_the_pointer_leaves(server, screen):
    gm = aim(server, screen, duel())
    gm.button("Grapple, now").hover()
    expect(gm.preview.get_by_role("heading")).to_have_text("Grapple Orc")
    gm.preview.get_by_role("heading").hover()
    expect(gm.preview.get_by_role("heading")).to_have_text("Attack Orc")


def test_a_modifier_changes_the_odds_and_a_result_can_be_forced(server, screen):
    gm = aim(server, screen, duel(attack_bonus=0))
    gm.choose("Punch")
    expect(gm.preview.locator(".odds b")).to_have_text("55%")
    gm.press("Modify or force the roll")
    gm.press("Modifier down")
    gm.press("Modifier down")
    expect(gm.preview.locator(".odds b")).to_have_text("45%")
    gm.press("Force failure")
    expect(gm.preview.locator(".odds b")).to_have_text("0%")
    gm.confirm()
    expect(gm.log).to_contain_text("failure forced by the game master")


def test_the_game_master_can_allow_what_is_refused(server, screen):
    gm = aim(server, screen, duel(conditions=["stunned"]))
    gm.choose("Attack")
    expect(gm.preview).to_contain_text("Ada is stunned.")
    gm.press("Allow it")
    gm.confirm()
    expect(gm.log).to_contain_text("Ada hits Orc")
    expect(gm.log).to_contain_text("allowed by the game master")


def test_a_5e_player_can_claim_advantage_and_dodge(server, screen):
    server.upload(duel("5e", attack_bonus=0))
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    expect(phone.preview.locator(".odds b")).to_have_text("55%")
    phone.press("Advantage or disadvantage")
    phone.press("Advantage")
    expect(phone.preview.locator(".odds b")).to_have_text("80%")
    expect(phone.button("Force success")).to_have_count(0)
    phone.press("Cancel")
    phone.press("Dodge")
    phone.confirm()
    expect(phone.page.get_by_label("Left this round")).to_contain_text(re.compile(r"Action\s*0\s*Bonus\s*1"))
    assert phone.token("ada")["conditions"] == ["dodging"]


def test_a_weapon_is_dropped_and_picked_up(server, screen):
    server.upload(duel())
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.press("More")
    phone.press("Drop sword")
    phone.confirm()
    expect(phone.button("Pick up sword")).to_be_visible()
    assert phone.token("ada")["dropped"] == [{"name": "sword", "at": [5, 2]}]
    phone.press("Pick up sword")
    phone.confirm()
    expect(phone.page.get_by_text("Ada picks up the sword")).to_be_visible()


def test_the_foot_of_a_cliff_offers_a_climb_or_a_jump(server, screen):
    field = brink()
    field["creatures"] = [creature("ada", "party", (6, 2), dex=10, hp=80)]
    server.upload(field)
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.click((7, 2))
    expect(phone.preview).to_contain_text("to pass 3 checks in a row")
    phone.choose("Jump")
    expect(phone.preview).to_contain_text(re.compile(r"a fall of 30 ft\s*3d6"))
    phone.confirm()
    expect(phone.page.get_by_text("Ada jumps down 30 ft")).to_be_visible()


def test_a_line_of_a_preview_or_of_the_log_opens_its_rule(server, screen):
    gm = aim(server, screen, duel())
    rules = gm.page.get_by_role("dialog", name="Rules")
    gm.choose("Push")
    gm.preview.get_by_role("button", name="Rule: line depth").click()
    expect(rules.get_by_role("heading", name="Line depth")).to_be_in_viewport()
    expect(rules.locator(".ruling").first).to_contain_text("Ruling")
    gm.press("Close")

    gm.press("Grapple, now")
    gm.log.get_by_role("button", name="Rule: grappling").last.click()
    expect(rules.locator("#grappling")).to_be_in_viewport()
    expect(rules.get_by_role("heading", name="Line depth")).not_to_be_in_viewport()


def test_the_menu_opens_on_the_action_last_taken(server, screen):
    gm = aim(server, screen, duel(attacks="2"))
    gm.press("Attack, now")
    expect(gm.log).to_contain_text("Ada hits Orc")
    gm.click((6, 2))
    expect(gm.preview.locator(".primary")).to_have_text("Attack")


def test_a_rider_gets_down_and_up_again(server, screen):
    server.upload(cavalry())
    gm = screen("gm")
    gm.click_on("knight")
    for deed, told in (("Dismount", "Knight gets down from Horse"), ("Mount Horse", "Knight mounts Horse")):
        gm.press(deed)
        gm.confirm()
        expect(gm.log).to_contain_text(told)
        gm.press("Next round")
        expect(gm.page.get_by_role("region", name="Selected creature")).to_have_count(0)
        gm.click_on("knight")
    assert gm.token("knight")["rides"] == "horse"
