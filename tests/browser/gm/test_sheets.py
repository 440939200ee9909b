"""The sheet's form, the Add tool, the options page and a player's own sheet."""

from typing import get_args

from playwright.sync_api import expect

from shieldwall.rules.model.options import SystemName
from shieldwall.server.scenario.options_spec import ControlSpec, OptionsSpec
from tests.browser.fields import creature, scenario
from tests.server.page import Page

SWORD = {"name": "sword", "damage": "1d8"}
BOW = {"name": "bow", "damage": "1d6", "kind": "missile", "range": 10}
DRAW = {"do": "draw", "actor": "ada", "weapon": "bow"}


def yard(system="adnd1e", **more):
    ada = creature("ada", "party", (5, 2), 180, **{"ac": None, "hp": 20} | more)
    return scenario(ada, creature("orc", "raiders", (6, 2), 200)) | {"system": system}


def field(screen, label):
    return screen.page.get_by_label(label, exact=True)


def edit(gm):
    if not gm.button("Edit").is_visible():
        gm.click((5, 2))
    gm.press("Edit")
    return gm.page.get_by_role("dialog")


def save(gm):
    gm.press("Save")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)


def stored(server, id_="ada"):
    with Page(server, "gm") as page:
        return page.ask("sheet", creature=id_)


def test_figures_follow_what_is_typed_and_can_be_overridden_and_reset(server, screen):
    server.upload(yard(wis=17, dr=3))
    gm = screen("gm")
    sheet, ac = edit(gm), field(gm, "Armour class")
    field(gm, "Level").fill("7")
    field(gm, "Armour").select_option("plate")
    field(gm, "Shield").check()
    expect(ac).to_have_attribute("placeholder", "2")
    expect(field(gm, "Attacks a round")).to_have_attribute("placeholder", "3/2")
    expect(field(gm, "Wisdom")).to_have_count(0)
    ac.fill("-1")
    field(gm, "Breath").fill("5")
    expect(sheet).to_contain_text("overridden: would be 2")
    save(gm)
    kept = stored(server)["sheet"]
    assert (kept["ac"], kept["saves"], kept["level"]) == (-1, {"breath": 5}, 7)
    assert (kept["wis"], kept["dr"]) == (17, 3), "what this system does not show is not lost"

    edit(gm)
    gm.press("Reset armour class")
    gm.press("Reset breath")
    expect(ac).to_have_value("")
    expect(sheet).not_to_contain_text("overridden")
    save(gm)
    assert [stored(server)["sheet"][key] for key in ("ac", "saves")] == [None, {}]


def test_an_impossible_value_is_named_with_its_range_and_all_that_was_typed_stays(server, screen):
    server.upload(yard("5e"))
    gm = screen("gm")
    sheet = edit(gm)
    typed = {"Name": "Ada the Red", "Strength": "45", "Hit points": "many", "Weapon": "axe", "Damage": "1d"}
    for label, text in typed.items():
        field(gm, label).fill(text)
    gm.press("Save")
    expect(sheet.get_by_role("alert")).to_contain_text("3 things need mending")
    expect(field(gm, "Strength")).to_have_accessible_description("Strength should be from 1 to 30, not 45.")
    expect(field(gm, "Hit points")).to_be_focused()
    for label, text in typed.items():
        expect(field(gm, label)).to_have_value(text)
    for label, text in {"Strength": "18", "Hit points": "12", "Damage": "1d8"}.items():
        field(gm, label).fill(text)
    expect(sheet).to_contain_text("+6 to hit, 1d8+4")
    save(gm)
    assert [gm.token("ada")[key] for key in ("name", "hp", "weapon")] == ["Ada the Red", 12, "axe"]


def test_exceptional_strength_is_typed_as_it_is_written(server, screen):
    server.upload(yard())
    gm = screen("gm")
    for text, percentile in [("18/76", 76), ("18/00", 100), ("18/05", 5)]:
        edit(gm)
        field(gm, "Strength").fill("")
        field(gm, "Strength").press_sequentially(text)
        expect(field(gm, "18/ percentile")).to_have_value(text[-2:])
        save(gm)
        assert [stored(server)["sheet"][key] for key in ("str", "str_percentile")] == [18, percentile]

    server.upload(yard("5e"))
    expect(gm.page.locator(".system")).to_contain_text("5")
    edit(gm)
    field(gm, "Strength").fill("18/76")
    expect(field(gm, "Strength")).to_have_attribute("aria-invalid", "true")


def test_weapons_come_from_stock_and_one_is_in_hand(server, screen):
    server.upload(yard(weapon=SWORD, weapons=[BOW], hp=30, max_hp=30) | {"script": [DRAW]})
    gm = screen("gm")
    edit(gm)
    expect(field(gm, "In hand").nth(1)).to_be_checked()
    field(gm, "In hand").first.check()
    save(gm)
    assert stored(server)["in_hand"] == "sword", "though the sheet itself is as it was"

    edit(gm)
    for stock in ("Claw, 1d4", "Claw, 1d4", "Bite, 1d6", "Pike, 1d6+1"):
        field(gm, "Add from stock").select_option(label=stock)
    expect(field(gm, "Attacks a round")).to_have_attribute("placeholder", "3")
    field(gm, "In hand").last.check()
    gm.button("Take this line away").nth(1).click()
    gm.button("Kind, grip, reach, range and magic").last.click()
    field(gm, "Magic plus").fill("2")
    field(gm, "Max hit points").fill("40")
    save(gm)
    view = stored(server)
    assert (view["in_hand"], view["sheet"]["weapon"]["plus"], view["hp"]) == ("pike", 2, 40)
    assert [one["name"] for one in view["sheet"]["weapons"]] == ["sword", "claw", "claw", "bite"]


def test_state_is_set_by_hand_and_a_wound_taken_meanwhile_stays(server, screen):
    server.upload(yard("dragon-heresy"))
    gm = screen("gm")
    edit(gm).get_by_text("Conditions and holds").click()
    for label, text in {"Stun": "1", "Wounds": "2", "Exhaustion": "1", "Control by Orc": "3"}.items():
        field(gm, label).fill(text)
    field(gm, "Prone").check()
    with Page(server, "gm") as other:
        other.do("edit", creature="ada", hp=7)
    save(gm)
    view = stored(server)
    assert [view[key] for key in ("hp", "stun", "wounds", "exhaustion")] == [7, 1, 2, 1]
    assert (view["holders"][0]["control"], view["conditions"]) == (3, ["grappled", "prone"])


def test_a_quick_creature_needs_a_name_and_a_weight_and_recruits_follow_the_system(server, screen):
    gm = screen("gm")
    gm.press("Battles")
    field(gm, "Game system").select_option("5e")
    field(gm, "Columns").fill("501")
    gm.press("Start a blank field")
    expect(field(gm, "Columns")).to_have_accessible_description("Columns should be from 1 to 500, not 501.")
    field(gm, "Columns").fill("20")
    gm.press("Start a blank field")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("New battle")
    gm.press("Add")
    card = gm.page.locator(".card", has_text="Add creatures")
    expect(card).to_contain_text("Goblin: 65 lb, about 7 hp, AC 15")
    gm.press("Quick")
    field(gm, "Name").fill("Mule")
    field(gm, "Weight, lb").fill("0")
    expect(card).to_contain_text("Weight should be from 1 to 1,000,000, not 0.")
    field(gm, "Weight, lb").fill("1,100")
    expect(card).to_contain_text("Mule: 1,100 lb")
    gm.click((4, 4))
    expect(gm.log).to_contain_text("Mule is added")
    assert stored(server, "mule")["sheet"]["weight_lb"] == 1100

    gm.press("Change the sheet…")
    field(gm, "Dexterity").fill("14")
    save(gm)
    expect(card).to_contain_text("Mule: 1,100 lb, 10 hp, AC 12")

    field(gm, "Name").fill("Ox")
    gm.press("Change the sheet…")
    expect(field(gm, "Dexterity")).to_have_value("10")
    gm.page.keyboard.press("Escape")
    expect(card).to_contain_text("Ox: 1,100 lb, 10 hp, AC 10")
    gm.press("Use the sheet of Mule")
    expect(card).to_contain_text("Ox: 1,100 lb, 10 hp, AC 12")


def test_a_percentile_of_00_is_100_and_a_weapon_takes_its_further_figures(server, screen):
    server.upload(yard(str=18, weapon=BOW))
    gm = screen("gm")
    edit(gm)
    field(gm, "18/ percentile").fill("00")
    gm.press("Kind, grip, reach, range and magic")
    for label, text in [("Rate of fire", "2"), ("To large foes", "1d12"), ("Other plus to hit", "-1")]:
        field(gm, label).fill(text)
    save(gm)
    sheet = stored(server)["sheet"]
    assert sheet["str_percentile"] == 100
    assert [sheet["weapon"][key] for key in ("rate_of_fire", "large_damage", "to_hit")] == ["2", "1d12", -1]
    edit(gm)
    expect(field(gm, "18/ percentile")).to_have_value("00")


def test_every_option_can_be_reached_in_every_system_and_is_saved(server, screen):
    server.upload(yard(ac=4))
    gm = screen("gm")
    gm.press("Settings")
    page = gm.page.get_by_role("dialog")
    figures = ("control", "shield_lock")
    choices = {key: get_args(one.annotation) for key, one in OptionsSpec.model_fields.items() if key not in figures}
    expect(page.get_by_text("What a punch does")).to_be_hidden()
    page.get_by_text("Options of other systems").click()
    for system in get_args(SystemName):
        field(gm, "Game system").select_option(system)
        offered = page.locator("[type=radio]:visible").evaluate_all("(all) => all.map((one) => [one.name, one.value])")
        assert sorted(offered) == sorted([key, value] for key, values in choices.items() for value in values)
    expect(page).to_contain_text("converted between descending and ascending")
    for key in choices:
        page.locator(f"[name={key}]").last.check()
    field(gm, "Unless the roll wins by (0 for no lock)").fill("7")

    page.get_by_text("Control figures").click()
    expect(page).to_contain_text("come from no book")
    expect(page.locator("[inputmode=numeric]:visible")).to_have_count(len(ControlSpec.model_fields) + 1)
    field(gm, "Tiny, %").fill("0")
    gm.press("Save")
    expect(field(gm, "Tiny, %")).to_have_accessible_description("Tiny should be from 1 to 1,000, not 0.")
    gm.press("Reset the figures")
    expect(field(gm, "Tiny, %")).to_have_value("50")
    field(gm, "Grappled, %").fill("60")
    gm.press("Save")
    expect(page.get_by_role("alert")).to_contain_text("The control figures should have thresholds that rise")
    field(gm, "Grappled, %").fill("40")
    save(gm)
    setting = gm.read("board.battle.setting")
    typed = {"control": dict(ControlSpec(grappled=40)), "shield_lock": 7}
    assert setting["options"] == {key: values[-1] for key, values in choices.items()} | typed
    assert (setting["rules"]["key"], stored(server)["sheet"]["ac"]) == (system, 15)


def test_a_player_reads_his_own_sheet_as_it_changes(server, screen):
    server.upload(yard("5e", armor="chain", weapon=SWORD, str=16))
    player = screen("player")
    player.join("Pat", "Ada")
    player.press("Menu")
    player.press("My sheet")
    sheet = player.page.get_by_role("dialog", name="Ada")
    expect(sheet).to_contain_text("+5 to hit, 1d8+3")
    expect(sheet.locator("input")).to_have_count(0)
    with Page(server, "gm") as gm:
        gm.do("edit", creature="ada", hp=7)
    expect(sheet).to_contain_text("7 of 20")
