"""Playing with no mouse, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.camp import camp, latest
from tests.browser.fields import brink, cavalry, creature, scenario
from tests.browser.screens import LAPTOP

# The herald speaks from a closed shadow root, which only a screen reader can look into. `presses` counts the mouse's.
SCRIPT = """const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function () { return attach.call(this, { mode: "open" }); };
window.presses = 0; addEventListener("pointerdown", () => window.presses++, true);"""
OPPOSITES = {"ArrowRight": "ArrowLeft", "ArrowUp": "ArrowDown", "PageUp": "End", "Home": "PageDown", "PageDown": "Home"}


@pytest.fixture
def typist(screen):
    """Opens a page on which the mouse may not be used."""
    opened = []

    def open_(role):
        opened.append(screen(role, script=SCRIPT, **(LAPTOP if role == "player" else {})))
        return opened[-1]

    yield open_
    assert [one.page.evaluate("presses") for one in opened] == [0] * len(opened)


def keys(one, names):
    for name in names.split():
        one.page.keyboard.press(name)


def heard(one, what):
    return one.page.locator(f"[aria-live=polite][data-tells={what}]")


def is_at(one, q, r):
    expect(heard(one, "hex")).to_contain_text(f"Hex {q}, {r}.")


def tab_to(one, control):
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("(one) => one === document.activeElement"):
            return
        keys(one, "Tab")
    pytest.fail(f"Tab never reaches {control}")


def join(player, name, who):
    tab_to(player, player.page.get_by_label("Your name"))
    player.page.keyboard.type(f"{name}\n")
    tab_to(player, player.page.get_by_role("button", name=who))
    keys(player, "Enter")
    expect(player.page.get_by_role("banner")).to_contain_text(who)


def lone(orientation="pointy"):
    return scenario(creature("ada", "party", (6, 2)), orientation=orientation)


def test_a_player_and_the_game_master_fight_by_keyboard_alone(server, typist):
    server.upload(camp(options={"initiative": "individual"}, script=[]))
    gm, player = typist("gm"), typist("player")
    join(player, "Kim", "Ada")
    expect(player.page.locator("canvas")).to_be_focused()

    keys(gm, "i")
    dialog = gm.page.get_by_role("dialog")
    for name, score in [("Ada", 9), ("Bo", 1), ("Goblin", 5)]:
        tab_to(gm, dialog.get_by_role("row", name=name).locator(".field input"))
        gm.page.keyboard.type(str(score))
    keys(gm, "Enter")
    expect(heard(player, "results")).to_contain_text("Ada to act")

    keys(player, "ArrowRight ArrowRight ArrowRight")
    expect(heard(player, "hex")).to_have_text("Empty. 3 hexes east of Ada. Hex 8, 5.")
    expect(heard(player, "preview")).to_contain_text("3 hexes")
    keys(player, "Space")
    expect(heard(gm, "results")).to_contain_text("Ada walks 3 hexes east")
    expect(player.preview).to_have_count(0)

    keys(player, "n Space")
    expect(heard(player, "hex")).to_have_text("Goblin 1, raiders. 1 hex east of Ada. Hex 9, 5.")
    expect(heard(player, "menu")).to_contain_text("Attack")
    keys(player, re.search(r"(\d), Attack", heard(player, "menu").text_content())[1])
    expect(heard(player, "preview")).to_have_text(re.compile(r"Goblin 1.* \d+%, .*Enter: Attack\.$"))
    tab_to(player, player.button("Enter my dice"))
    keys(player, "Enter")
    expect(heard(gm, "prompt")).to_contain_text("Kim")
    for face in (19, 3):
        box = player.prompt.get_by_placeholder("d20" if face == 19 else "d8")
        expect(box).to_be_focused()
        player.page.keyboard.type(f"{face}\n")
    for one in (gm, player):
        expect(heard(one, "results").locator("p").last).to_have_text(re.compile("Ada hits Goblin 1.*3 damage"))
    expect(player.page.locator("canvas")).to_be_focused()

    keys(player, "e")
    expect(heard(gm, "selection")).to_contain_text("Selected: Goblin 1, raiders, 37/40 hp")
    keys(gm, "n Enter")
    expect(heard(gm, "menu")).to_contain_text("Push")
    keys(gm, re.search(r"(\d), Push", heard(gm, "menu").text_content())[1])
    expect(gm.preview.locator(".primary")).to_have_text("Push")
    tab_to(gm, gm.button("Modify or force the roll"))
    keys(gm, "Space")
    tab_to(gm, gm.button("Force success"))
    keys(gm, "Space")
    expect(heard(gm, "preview")).to_contain_text("100%")
    keys(gm, "c Enter")
    expect(heard(player, "results").locator("p").last).to_contain_text("Goblin 1 pushes Ada")
    assert player.token("ada")["at"] == [7, 5]

    keys(gm, "Control+z")
    expect(heard(player, "results").locator("p").last).to_contain_text("Undone")
    keys(gm, "Shift+E")
    expect(player.page.locator(".round")).to_have_text("Round 2")


@pytest.mark.parametrize(
    ("orientation", "steps"),
    [
        ("pointy", {"ArrowRight": (1, 0), "PageUp": (1, -1), "Home": (0, -1)}),
        ("flat", {"PageDown": (1, 0), "PageUp": (1, -1), "ArrowUp": (0, -1)}),
    ],
)
def test_each_of_the_six_neighbours_is_one_key_away_and_the_other_arrows_keep_straight(
    server, typist, orientation, steps
):
    server.upload(lone(orientation))
    gm = typist("gm")
    for key, (dq, dr) in steps.items():
        keys(gm, f"c {key}")
        is_at(gm, 6 + dq, 2 + dr)
        keys(gm, f"c {OPPOSITES[key]}")
        is_at(gm, 6 - dq, 2 - dr)
    keys(gm, "c" + (" ArrowDown" if orientation == "pointy" else " ArrowRight") * 4)
    is_at(gm, *((4, 6) if orientation == "pointy" else (10, 0)))


def test_the_view_follows_the_cursor_to_the_rim_and_shift_pans(server, typist):
    server.upload(lone())
    gm = typist("gm")
    keys(gm, "+ " * 5 + "ArrowRight " * 25)
    is_at(gm, 20, 2)
    box, (x, y) = gm.page.locator("canvas").bounding_box(), gm.point((20, 2))
    assert box["x"] < x < box["x"] + box["width"]
    assert max(gm.colour_at((20, 2), (0, -1.06))[1:]) > 230, "The cursor is drawn."
    keys(gm, "Shift+ArrowLeft")
    assert gm.point((20, 2)) == pytest.approx((x + 90, y))


def test_a_charge_is_aimed_and_made(server, typist):
    server.upload(cavalry())
    gm = typist("gm")
    keys(gm, "c Space 3")
    expect(heard(gm, "selection")).to_contain_text("Aiming to charge")
    keys(gm, "n Enter")
    expect(heard(gm, "preview")).to_have_text(re.compile(r"^Overrun Goblin 1\. 100%.*Enter: Charge\.$"))
    keys(gm, "Enter")
    expect(heard(gm, "results")).to_contain_text("Knight overruns Goblin 1")


def test_a_formation_is_mustered_and_given_orders(server, typist):
    server.upload(lone())
    gm = typist("gm")
    keys(gm, "f c" + " ArrowDown" * 4 + " Shift+Space" + " ArrowRight" * 3)
    expect(heard(gm, "hex")).to_contain_text("Dragging")
    expect(heard(gm, "outlook")).to_contain_text("4 × 3")
    keys(gm, "Space")
    expect(gm.page.get_by_role("button", name="Command")).to_be_visible()
    rows = "[...board.battle.tokens.values()].filter((one) => one.formation).map(({ at }) => at[1])"
    before = gm.read(rows)
    assert len(before) == 12

    keys(gm, "o")
    expect(heard(gm, "menu")).to_contain_text("Advance")
    keys(gm, re.search(r"(\d), Advance", heard(gm, "menu").text_content())[1])
    expect(heard(gm, "preview")).to_contain_text("Enter: Advance")
    keys(gm, "Enter")
    expect(latest(gm)).to_contain_text("advance")
    assert all(now != was for now, was in zip(gm.read(rows), before, strict=True))


def test_ground_is_painted_and_walls_are_built(server, typist):
    server.upload(lone())
    gm = typist("gm")
    keys(gm, "g c ArrowRight Shift+Space ArrowRight ArrowRight Escape")
    keys(gm, "Shift+Space ArrowRight Enter")
    expect(latest(gm)).to_contain_text("2 hexes")
    assert gm.read("[...board.battle.grounds.keys()].sort()") == ["10,2", "9,2"], "Escape called off the first stroke."
    keys(gm, "ArrowLeft ArrowLeft")
    expect(heard(gm, "hex")).to_contain_text("30 foot drop to the east")

    keys(gm, "w ,")
    expect(heard(gm, "hex")).to_contain_text("North-east side: open")
    keys(gm, "Space")
    expect(heard(gm, "hex")).to_contain_text("North-east side: wall")
    assert gm.read("[...board.battle.edges.keys()]") == ["8,2 9,1"]
    keys(gm, "ArrowDown ArrowDown Shift+Space ArrowRight ArrowRight ArrowRight Space")
    expect(latest(gm)).to_contain_text("6")
    assert gm.read("board.battle.edges.size") == 7


def test_creatures_are_added_placed_chosen_and_caught_in_an_area(server, typist):
    server.upload(camp())
    gm = typist("gm")
    keys(gm, "s n Space n Space")
    expect(heard(gm, "chosen")).to_have_text("2 selected.")
    keys(gm, "b")
    expect(heard(gm, "tool")).to_have_text("Area tool.")
    keys(gm, "ArrowRight ArrowRight Enter")
    expect(heard(gm, "outlook")).to_have_text(re.compile("3 goblins.*Enter: "))
    keys(gm, "Enter")
    expect(heard(gm, "results")).to_contain_text("Fireball")
    assert gm.token("goblin 3")["hp"] < 40

    keys(gm, "p c Space ArrowLeft Space")
    expect(heard(gm, "hex")).to_contain_text("Ada")
    assert gm.token("ada")["at"] == [4, 5]
    keys(gm, "a ArrowLeft Space")
    expect(heard(gm, "hex")).to_contain_text("raiders")
    assert gm.read("board.battle.creaturesAt([3, 5]).length") == 1


def test_pings_and_rulers_are_made_by_keys_and_heard(server, typist):
    server.upload(brink())
    gm, player = typist("gm"), typist("player")
    join(player, "Kim", "Ada")
    keys(player, "n x")
    expect(heard(gm, "results")).to_contain_text("Kim points at Orc.")
    keys(player, "m Shift+Space ArrowLeft ArrowLeft ArrowLeft Space")
    expect(heard(gm, "results").locator("p").last).to_have_text(re.compile("Kim measures 3 hexes.*15 f"))
    keys(gm, "m c Shift+Space n Space")
    expect(heard(player, "results").locator("p").last).to_contain_text("Game master measures 1 hex")


def test_a_player_opens_his_dialogs_and_goes_between_his_creatures(server, typist):
    server.upload(camp())
    player = typist("player")
    join(player, "Kim", "Ada")
    for key, inside in [("s", ".own-sheet"), ("d", ".common"), ("l", ".log"), ("t", ".story"), ("?", ".groups")]:
        keys(player, key)
        expect(player.page.get_by_role("dialog").locator(inside)).to_be_visible()
        keys(player, "Escape")
        expect(player.page.get_by_role("dialog")).to_have_count(0)
    tab_to(player, player.button("Menu"))
    keys(player, "Enter")
    tab_to(player, player.button("Who I play"))
    keys(player, "Enter")
    tab_to(player, player.page.get_by_role("dialog").get_by_role("button", name="Bo"))
    keys(player, "Enter")
    expect(heard(player, "selection")).to_contain_text("Selected: Bo")
    keys(player, "Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    keys(player, "o")
    expect(heard(player, "selection")).to_contain_text("Selected: Ada")


def test_the_sheet_of_keys_has_a_button_which_gets_the_focus_back(typist):
    gm = typist("gm")
    button = gm.button("Keys and theme")
    tab_to(gm, button)
    assert button.evaluate("(one) => getComputedStyle(one).outlineWidth") == "2px"
    keys(gm, "Enter")
    expect(gm.page.get_by_role("dialog")).to_contain_text("Next foe")
    keys(gm, "Enter")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    expect(button).to_be_focused()


def test_a_held_key_passes_one_turn_and_typing_gives_no_orders(server, typist):
    server.upload(camp())
    gm = typist("gm")
    for _ in range(3):
        gm.page.keyboard.down("e")
    gm.page.keyboard.up("e")
    keys(gm, "s n Space")
    tab_to(gm, gm.page.get_by_label("Condition", exact=True))
    gm.page.keyboard.type("dazed e x 1\n")
    expect(latest(gm)).to_contain_text("dazed e x 1")
    expect(gm.log.locator("> ol > li")).to_have_count(2)
    keys(gm, "Escape")
    expect(gm.page.locator("canvas")).to_be_focused()


def test_a_mouse_that_passes_over_a_foe_is_not_read_out_and_results_reach_the_accessibility_tree(server, screen):
    server.upload(brink())
    gm, other = screen("gm"), screen("gm")

    def spoken():
        nodes = gm.context.new_cdp_session(gm.page).send("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def words(node):
            if node.get("role", {}).get("value") == "StaticText":
                return node["name"]["value"]
            return "".join(words(by_id[child]) for child in node.get("childIds", []) if child in by_id)

        polite = ("live", "polite")
        live = [n for n in nodes if polite in [(p["name"], p["value"].get("value")) for p in n.get("properties", [])]]
        return " ".join(words(node) for node in live)

    def once_it_says(text):
        for _ in range(400):
            if text in (said := spoken()):
                return said
            gm.page.wait_for_timeout(50)
        pytest.fail(f"“{text}” is not in “{said}”.")

    gm.click_on("ada")
    gm.hover((6, 2))
    expect(gm.preview).to_contain_text("Orc")
    keys(other, "x")  # It is told after the same pause as a preview would be.
    assert "Orc" not in once_it_says("points at Ada")
    gm.click((6, 2))
    once_it_says("Enter: Push")
    gm.confirm()
    assert once_it_says("Ada pushes Orc over the edge").count("Ada pushes Orc") == 1


def test_a_dialog_that_is_opened_at_once_after_another_stays_open(server, typist):
    server.upload(camp())
    player = typist("player")
    join(player, "Kim", "Ada")
    keys(player, "s")
    expect(player.page.locator("dialog .own-sheet")).to_be_visible()
    # The browser tells of a closing late, and on a busy machine the next key can come first.
    player.page.evaluate("""() => addEventListener("close", (event) => {
        event.stopPropagation();
        window.tellLate = () => event.target.dispatchEvent(new Event("close"));
    }, { capture: true, once: true })""")
    keys(player, "Escape d")
    player.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => done(window.tellLate?.())))")
    expect(player.page.locator("dialog .common")).to_be_visible()
    keys(player, "Escape s")
    expect(player.page.locator("dialog .own-sheet")).to_be_visible()
