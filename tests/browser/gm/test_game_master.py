import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.fields import brink, creature, scenario
from tests.server.page import Page

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}
EXAMPLES = [
    ("Goblin Gap", "aldous", "goblin-4", "Overrun Goblin 4"),
    ("Goblin Gap", "brynja", "goblin-6", "3 goblins would go over a drop of 40 ft"),
    ("The Door and the Brink", "dagna", "doorkeeper", "back is to a door"),
    ("The Door and the Brink", "brynja", "lookout", "drop of 30 ft"),
    ("Four Lines", "hild", "goblin-7", "3 goblins, 2 deep"),
    ("Four Lines", "torvald", "goblin-28", "10 goblins, 4 deep"),
    ("The Cliff Path", "brynja", "orc-1", "drop of 50 ft"),
]


def logged(gm, text):
    expect(gm.log.locator("li").first).to_contain_text(text)


def test_each_example_opens_from_the_library_and_does_what_its_hint_says(screen):
    gm = screen("gm")
    expect(gm.page.locator(".hint")).to_contain_text("Click Sir Aldous")
    for name, actor, target, promised in EXAMPLES:
        gm.open_example(name)
        gm.click(gm.token(actor)["at"])
        if name == "Four Lines" or actor == "dagna":
            gm.press("Push")
        gm.hover(gm.token(target)["at"])
        expect(gm.preview).to_contain_text(promised)
        gm.press("Deselect")


def test_the_rail_has_only_what_a_fight_needs_until_a_press_or_a_key_asks_for_more(screen):
    gm = screen("gm")
    rail, keys = gm.page.locator(".rail > button:not(.icon-button)"), gm.page.keyboard
    play = ["Play", "Select", "Point", "Area", "Dice", "Timeline", "Rules", "Set up"]
    setting_up = ["Play", "Select", "Place", "Add", "Formation", "Ground", "Walls", "Fog", "Playtest", "Done"]
    expect(rail).to_have_text(play)
    for press, what, then in [
        (gm.press, "Set up", setting_up),
        (gm.press, "End turn", play),
        (keys.press, "z", setting_up),
        (keys.press, "Escape", setting_up),
        (keys.press, "b", play),
        (keys.press, "a", setting_up),
        (gm.press, "Done", play),
    ]:
        press(what)
        expect(rail).to_have_text(then)
    expect(gm.button("Play")).to_have_attribute("aria-pressed", "true")
    gm.press("Battles")
    gm.press("Start afresh")
    expect(gm.log).not_to_contain_text("Goblins to act")
    gm.press("Battles")
    gm.press("Start a blank field")
    expect(rail).to_have_text(setting_up)


@pytest.mark.parametrize(("orientation", "device"), [("pointy", {}), ("flat", {}), ("pointy", TABLET)])
def test_a_field_is_built_from_nothing_and_undone_to_nothing(screen, orientation, device):
    gm, table = screen("gm", **device), screen("table")
    gm.press("Battles")
    gm.page.get_by_label("Hexes").select_option(orientation)
    gm.press("Start a blank field")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("New battle")
    grass = table.colour_at((9, 4))

    gm.press("Ground")
    gm.drag((8, 4), (11, 4))
    logged(gm, "4 hexes painted")
    gm.press("Walls")
    gm.drag((3, 3), (6, 3))
    logged(gm, "edges changed")
    gm.press("Door")
    gm.click((5, 6), (6, 6))
    logged(gm, "1 edge changed")
    gm.press("Add")
    gm.press("Orc")
    gm.click((7, 4))
    logged(gm, "Orc is added")
    gm.press("Place")
    gm.drag((7, 4), (10, 4))
    logged(gm, "Orc is placed")
    expect(table.page.get_by_text("Foes")).to_be_visible()
    table.settle()
    assert sum(table.colour_at((9, 4))) < 0.6 * sum(grass), "low ground is darker"
    red, green, _ = table.colour_at((5, 6), (0.866, 0) if orientation == "pointy" else (0.75, 0.433))
    assert red > 200 > green, "the door is drawn"

    state = "[board.battle.tokens, board.battle.grounds, board.battle.edges].map((all) => [...all.values()])"
    built = gm.read(state)
    for left in range(4, -1, -1):
        gm.page.keyboard.press("Control+z")
        expect(gm.log.locator("li")).to_have_count(left)
    expect(gm.button("Undo")).to_be_disabled()
    assert gm.read("[board.battle.tokens.size, board.battle.edges.size]") == [0, 0]
    assert gm.colour_at((9, 4)) == grass
    for done in range(1, 6):
        gm.press("Redo")
        expect(gm.log.locator("li")).to_have_count(done)
    assert gm.read(state) == built


def test_a_dragged_wall_has_no_gap(server, screen):
    server.upload(scenario(creature("ada", "party", (3, 5))))
    gm = screen("gm")
    for _ in range(3):
        gm.press("Zoom out")
    gm.press("Walls")
    gm.drag((6, -1), (4, 5), (0, 11))
    logged(gm, "edges changed")
    gm.press("Play")
    gm.click((3, 5))
    gm.hover((7, 5))
    expect(gm.preview).to_contain_text("no way to walk or run")


def test_creatures_are_edited_duplicated_hidden_and_removed(server, screen):
    server.upload(brink())
    gm, table = screen("gm"), screen("table")
    gm.click((6, 2))
    gm.press("Edit")
    gm.page.get_by_label("Name").fill("Grask")
    gm.page.get_by_label("Hit points", exact=True).fill("20")
    gm.page.get_by_label("Weapon").fill("axe")
    gm.page.get_by_label("Damage").fill("lots")
    gm.press("Save")
    expect(gm.page.get_by_role("dialog")).to_contain_text("should be dice such as 1d8")
    gm.page.get_by_label("Damage").fill("1d8")
    gm.press("Save")
    logged(gm, "Grask is edited")
    assert gm.token("orc")["hp"] == 20, "what was typed outlasts a refusal"

    gm.press("Duplicate")
    logged(gm, "Grask 2 is added")
    gm.press("Hide from the players")
    logged(gm, "Grask is hidden")
    gm.press("Next round")
    expect(table.page.get_by_text("Round 2", exact=True)).to_be_visible()
    assert table.token("orc") is None
    assert table.token("grask-2")

    gm.click((6, 2))
    gm.press("Remove")
    logged(gm, "Grask is removed")
    assert gm.token("orc") is None


def test_a_scenario_file_opens_and_a_bad_one_is_explained(screen):
    gm = screen("gm")
    gm.expected_faults = ["400"]
    gm.press("Battles")

    def choose(content):
        file = {"name": "ford.json", "mimeType": "application/json", "buffer": json.dumps(content).encode()}
        gm.page.locator("input[type=file]").set_input_files(file)

    choose(scenario(creature("ada", "party", (1, 1), "heavy")))
    expect(gm.page.get_by_role("dialog")).to_contain_text("Cannot open ford.json: creatures[0]")
    gm.press("Close")
    gm.press("Battles")
    choose(brink())
    expect(gm.page.get_by_role("dialog")).to_contain_text("Trial is now among your battles")
    gm.press("Put on the table")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Trial")
    gm.press("Battles")
    gm.press("Put on the table")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Goblin Gap")


def test_the_whole_preview_shows_on_a_small_laptop(screen):
    gm = screen("gm", viewport={"width": 1280, "height": 640})
    gm.click(gm.token("aldous")["at"])
    gm.click(gm.token("goblin-4")["at"])
    for part in (".weights", ".row >> nth=-1", ".primary"):
        expect(gm.preview.locator(part)).to_be_in_viewport(ratio=0.95)
    assert gm.preview.locator(".weights").bounding_box()["height"] > 20


def test_a_blow_can_be_aimed_at_the_mount_under_a_rider(server, screen):
    ada = creature("ada", "party", (5, 2), attack_bonus=30, weapon={"name": "axe", "damage": "3"})
    horse = creature("horse", "raiders", (6, 2), 900, footprint=2, facing=3, hp=40)
    server.upload(scenario(ada, horse, creature("rider", "raiders", (6, 2), rides="horse")))
    gm = screen("gm")
    gm.click((5, 2))
    gm.click((6, 2))
    gm.choose("Attack")
    gm.press("Horse")
    gm.confirm()
    logged(gm, "Ada hits Horse")
    assert (gm.token("horse")["hp"], gm.token("rider")["hp"]) == (37, 10)


def test_a_foe_underfoot_can_be_attacked_or_selected(server, screen):
    ada = creature("ada", "party", (5, 2), weapon={"name": "axe", "damage": "1d8"})
    server.upload(scenario(ada, creature("orc", "raiders", (5, 2), conditions=["prone"])))
    gm = screen("gm")
    gm.page.get_by_role("button", name="Ada").click()
    gm.click((5, 2))
    expect(gm.preview).to_contain_text("Attack Orc")
    gm.press("Select Orc")
    expect(gm.button("Stand up")).to_be_visible()


def test_a_hopeless_push_gives_way_to_an_attack_and_enter_confirms_after_a_click(server, screen):
    goblin = creature("goblin", "raiders", (5, 2), weapon={"name": "spear", "damage": "1d6"})
    server.upload(scenario(creature("giant", "party", (6, 2), 4000), goblin))
    gm = screen("gm")
    gm.click((5, 2))
    gm.click((6, 2))
    expect(gm.preview.locator(".primary")).to_have_text("Attack")
    gm.choose("Push")
    expect(gm.preview.locator(".primary")).to_have_text("Push")
    gm.page.keyboard.press("Enter")
    logged(gm, "Giant holds against Goblin")


def test_a_double_click_or_a_stray_enter_passes_one_turn(server, screen):
    server.upload(brink())
    gm = screen("gm")
    gm.button("Next round").dblclick()
    gm.page.keyboard.press("Enter")
    gm.button("End turn").dblclick()
    logged(gm, "Raiders to act")
    gm.page.mouse.dblclick(*gm.point((6, 2)))
    gm.press("Duplicate")  # A double click leaves him selected.
    logged(gm, "Orc 2 is added")
    expect(gm.log.locator("li")).to_have_count(3)


def test_a_side_is_the_same_side_however_it_is_capitalised(server, screen):
    server.upload(brink())
    gm = screen("gm")
    gm.click((6, 2))
    gm.press("Edit")
    gm.page.get_by_label("Side").fill("PARTY")
    gm.press("Save")
    logged(gm, "Orc is edited")
    gm.press("Add")
    gm.page.get_by_label("Side").fill(" Party")
    gm.click((4, 4))
    logged(gm, "Goblin is added")
    assert gm.read("board.battle.sides") == ["party"]


@pytest.mark.parametrize("device", [{}, TABLET])
def test_the_small_deeds_and_a_charge_are_reached_by_mouse_and_by_touch(server, screen, device):
    field = brink(
        creature("bo", "party", (7, 1), conditions=["hanging"], hp=80),
        creature("cy", "party", (3, 4), conditions=["prone"]),
        creature("di", "party", (4, 0)),
        creature("ed", "party", (2, 2), 700),
    )
    field["creatures"][0]["at"] = [5, 5]
    field["map"]["edges"] = [{"between": [[5, 5], [6, 5]], "kind": "door"}]
    server.upload(field)
    gm = screen("gm", **device)
    for name, deed, confirmed, told in [
        ("Bo", "Let go", True, "Bo lets go"),
        ("Cy", "Stand up", False, "Cy stands up"),
        ("Ada", "Open door", False, "Ada opens a door"),
        ("Di", "Leave the field", True, "Di leaves the field"),
    ]:
        gm.page.get_by_role("region", name="Creatures").get_by_role("button", name=name).click()
        gm.press(deed)
        if confirmed or device.get("has_touch"):  # A finger commits nothing at one tap.
            gm.confirm()
        logged(gm, told)
        gm.press("Deselect")
    gm.click((2, 2))
    gm.click((6, 2))
    expect(gm.preview).to_contain_text("no run-up last round")
    gm.confirm()
    logged(gm, "Ed charges and pushes Orc over the edge")


def test_the_battles_settings_are_saved(server, screen):
    server.upload(brink())
    gm = screen("gm")
    gm.press("Settings")
    gm.page.get_by_label("Name").fill("The Ford")
    gm.page.get_by_label("natural 20").check()
    gm.press("Save")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("The Ford")
    gm.click((5, 2))
    gm.hover((6, 2))
    expect(gm.preview.locator(".odds b")).to_have_text("95%")


def test_the_list_of_creatures_counts_who_still_fights_and_puts_the_fallen_last(server, screen):
    orcs = [creature(f"orc {n}", "raiders", (8, n), hp=4) for n in (1, 2, 3)]
    server.upload(scenario(creature("ada", "party", (2, 2)), *orcs))
    gm = screen("gm")
    side = gm.page.get_by_role("region", name="Creatures").locator("details", has_text="Raiders")
    expect(side.locator("summary .quiet")).to_have_text("3")
    with Page(server, "gm") as other:
        other.do("damage", creatures=["orc 1"], amount="30")
    expect(side.locator("summary .quiet")).to_have_text("2 of 3")
    expect(side.locator(".name")).to_have_text(["Orc 2", "Orc 3", "Orc 1"])


def test_the_tvs_code_is_typed_at_once_and_the_librarys_buttons_are_in_one_row(screen):
    gm = screen("gm")
    gm.press("TV")
    expect(gm.page.get_by_label("The code that it shows")).to_be_focused()
    gm.press("Close")
    gm.press("Battles")
    expect(gm.page.get_by_label("Bring the party along")).to_be_visible()
    assert gm.button("Backups").bounding_box()["y"] == gm.button("Paste a stat block").bounding_box()["y"]


def test_offline_the_whole_page_is_dimmed_and_not_only_its_buttons(server, screen):
    gm = screen("gm", color_scheme="light")
    gm.expected_faults = ["WebSocket", "ERR_"]

    def corner():
        return sum(Image.open(BytesIO(gm.page.screenshot())).convert("RGB").getpixel((1, 1)))

    bright = corner()
    server.kill()
    expect(gm.alert).to_contain_text("Offline")
    assert corner() < bright * 0.8
    server.start()
