"""The game master's hand: initiative, selections, the creature card and areas."""

import pytest
from playwright.sync_api import expect

from tests.browser.camp import SWORD, camp, field, hit_points, latest
from tests.browser.fields import brink, cavalry, creature, scenario

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}
by_mouse_and_touch = pytest.mark.parametrize("device", [{}, TABLET], ids=["mouse", "touch"])


def order_of_play(one):
    return one.read("board.battle.clock.order.map(({ who, side, score, now }) => [who[0] ?? side, score, now])")


def test_one_click_rolls_initiative_by_side(server, screen):
    server.upload(camp())
    gm = screen("gm")
    gm.press("Initiative")
    expect(latest(gm)).to_contain_text("Initiative")
    (_, first, acts), (_, second, _) = order_of_play(gm)
    assert acts
    assert 6 >= first >= second >= 1


@by_mouse_and_touch
def test_initiative_is_typed_for_some_and_rolled_for_the_rest_with_surprise(server, screen, device):
    server.upload(camp())
    gm = screen("gm", **device)
    gm.press("Initiative and surprise")
    gm.press("By creature")
    field(gm, "Roll again each round").check()
    field(gm, "Score for Goblin ×3").fill("30")
    field(gm, "Score for Bo").fill("20")
    field(gm, "Surprised: Raiders").check()
    field(gm, "Surprised: Ada").check()
    gm.press("Roll initiative")
    expect(latest(gm)).to_contain_text("Bo to act")
    goblins, bo, (_, rolled, _) = order_of_play(gm)
    assert (goblins, bo) == (["goblin 1", 30, False], ["bo", 20, True])
    assert 1 <= rolled <= 6
    assert [gm.token(id_)["conditions"] for id_ in ("ada", "bo")] == [["surprised"], []]
    assert gm.read("board.battle.setting.options.reroll_initiative") == "on"

    gm.page.get_by_label("Order of play").get_by_role("button", name="Ada").click()
    expect(gm.page.get_by_role("region", name="Selected creature")).to_contain_text("Ada")


def test_a_latecomer_is_given_a_score_and_the_round_goes_on(server, screen):
    server.upload(camp(options={"initiative": "individual"}))
    gm = screen("gm")
    gm.page.keyboard.press("i")
    for name, score in [("Ada", "15"), ("Bo", "10"), ("Goblin ×3", "5")]:
        field(gm, f"Score for {name}").fill(score)
    gm.press("Set the order")
    expect(latest(gm)).to_contain_text("Ada to act")
    gm.press("End turn")
    gm.press("Add")
    gm.press("Orc")
    gm.click((8, 7))
    expect(latest(gm)).to_contain_text("Orc is added")
    gm.press("Initiative and surprise")
    field(gm, "Score for Orc").fill("12")
    gm.page.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("Initiative")
    assert order_of_play(gm) == [["ada", 15, False], ["orc", 12, False], ["bo", 10, True], ["goblin 1", 5, False]]


@by_mouse_and_touch
def test_a_selection_is_hurt_healed_and_marked(server, screen, device):
    server.upload(camp())
    gm = screen("gm", **device)
    card = gm.page.get_by_role("region", name="Selection")
    gm.press("Select")
    gm.drag((9, 4), (9, 5), (10, 5))
    expect(card).to_contain_text("2 selected")
    if not device:
        gm.page.keyboard.down("Shift")
    gm.click((5, 5))
    gm.page.keyboard.up("Shift")
    field(gm, "Amount").fill("lots")
    gm.press("Damage")
    expect(card).to_contain_text("should be dice such as")
    field(gm, "Amount").fill("3d1+4")
    gm.press("Damage")
    expect(card).to_contain_text("33 hp")
    assert hit_points(gm, "ada", "bo", "goblin 1", "goblin 2", "goblin 3") == [33, 40, 33, 33, 40]

    gm.press("Select nobody")
    card.get_by_role("button", name="Raiders").click()
    gm.press("Leave out Goblin 2")
    field(gm, "Amount").fill("2")
    gm.press("Heal")
    expect(card).to_contain_text("35 hp")
    field(gm, "Condition").fill("<b>cursed</b>")
    field(gm, "Secret").check()
    gm.press("Add condition")
    expect(latest(gm)).to_contain_text("<b>cursed</b>")
    assert hit_points(gm, "ada", "goblin 1", "goblin 2") == [33, 35, 33]
    assert gm.token("goblin 3")["notes"] == [{"text": "<b>cursed</b>", "until": None, "secret": True}]


def test_one_creature_is_tended_from_its_card(server, screen):
    server.upload(camp(system="5e"))
    gm = screen("gm")
    card, tend = gm.page.get_by_role("region", name="Selected creature"), "Heal…"
    gm.click((5, 5))
    expect(card).to_contain_text(f"AC {gm.token('ada')['ac']}")
    gm.press("Damage…")
    expect(field(gm, "Amount")).to_be_focused()
    gm.page.keyboard.type("20\n")
    expect(card).to_contain_text("20/40 hp · sword")
    gm.press(tend)
    gm.page.keyboard.type("2\n")
    expect(card).to_contain_text("22/40 hp")
    gm.press(tend)
    field(gm, "Hit dice to spend").fill("1")
    gm.press("Short rest")
    expect(latest(gm)).to_contain_text("short rest")
    assert gm.token("ada")["hp"] > 22
    gm.press(tend)
    gm.press("Long rest")
    expect(card).to_contain_text("40/40 hp")
    gm.press(tend)
    field(gm, "Amount").fill("5")
    gm.press("Temp hp")
    expect(card).to_contain_text("40/40 hp · 5 temporary")

    gm.press("Condition…")
    field(gm, "Condition").fill("blessed")
    field(gm, "Rounds").fill("3")
    gm.press("Add condition")
    expect(card.get_by_label("Conditions")).to_contain_text("3 rounds")
    gm.press("Next round")
    expect(gm.page.locator(".round")).to_have_text("Round 2")
    gm.click((5, 5))
    expect(card.get_by_label("Conditions")).to_contain_text("2 rounds")
    gm.press("End blessed")
    expect(card.get_by_label("Conditions")).to_have_count(0)
    gm.press("Grant a run-up")
    expect(latest(gm)).to_contain_text("run-up")


def test_a_held_creature_s_card_says_so_and_leaves_room_for_a_preview(server, screen):
    ada = creature("ada", "party", (5, 5), hp=40, weapon=SWORD, notes=[{"text": "blessed"}], exhaustion=1)
    goblins = [creature(f"goblin {n}", "raiders", at) for n, at in enumerate([(6, 5), (5, 6)], 1)]
    server.upload(scenario(ada | {"held_by": {"goblin 1": 1, "goblin 2": 1}}, *goblins) | {"system": "5e"})
    gm = screen("gm")
    card = gm.page.get_by_role("region", name="Selected creature")
    gm.click((5, 5))
    expect(card).to_contain_text("Held by Goblin 1 (1), Goblin 2 (1)")
    expect(card).to_contain_text("exhaustion 1")
    expect(card.locator(".gauge")).to_contain_text("2 control")
    gm.click((6, 5))
    for width, height in [(1440, 860), (1280, 720)]:
        gm.page.set_viewport_size({"width": width, "height": height})
        for part in (".odds", ".primary"):
            expect(gm.preview.locator(part)).to_be_in_viewport(ratio=0.95)


@by_mouse_and_touch
def test_a_cone_pushes_someone_over_a_cliff(server, screen, device):
    server.upload(brink())
    gm, table = screen("gm", **device), screen("table")
    gm.press("Area")
    gm.press("Thunderwave")
    field(gm, "Save ±").fill("-30")
    if device:
        gm.drag((5, 2), (6, 2), (8, 2))
    else:
        gm.click((5, 2))
        gm.click((8, 2))
    expect(gm.preview).to_contain_text("Orc would go over a drop of 30 ft")
    expect(table.page.get_by_text("Thunderwave would catch Orc")).to_be_visible()
    gm.confirm()
    expect(latest(gm)).to_contain_text("Orc falls")
    expect(gm.preview).to_have_count(0)
    assert gm.token("orc")["at"] == [7, 2]


def test_an_area_follows_the_battle_and_leaves_the_table_screen_when_dropped(server, screen):
    server.upload(camp())
    gm, table = screen("gm"), screen("table")
    gm.click((11, 5))
    gm.press("Remove")
    gm.press("Area")
    gm.press("Lightning")
    gm.drag((5, 5), (8, 5))
    expect(gm.preview).to_contain_text("2 goblins")
    gm.press("Undo")
    expect(table.page.get_by_text("Lightning bolt would catch 3 goblins")).to_be_visible()
    field(gm, "Size, ft").fill("500")
    expect(gm.page.get_by_role("region", name="Area")).to_contain_text("multiple of 5 from 0 to 150")
    expect(gm.preview.locator(".primary")).to_be_disabled()
    gm.press("Play")
    expect(table.page.get_by_text("Lightning bolt would catch")).to_have_count(0)


@pytest.mark.parametrize(("force", "modifier", "left"), [("All succeed", "-40", 30), ("All fail", "40", 20)])
def test_an_area_s_saves_can_be_forced_once(server, screen, force, modifier, left):
    server.upload(camp())
    gm = screen("gm")
    gm.press("Area")
    for label, text in {"Damage": "20", "Size, ft": "5", "Save ±": modifier}.items():
        field(gm, label).fill(text)
    gm.press(force)
    gm.click((10, 5))
    expect(gm.preview.locator(".row .rule").first).to_be_visible()
    gm.confirm()
    expect(latest(gm)).to_contain_text("Fireball")
    assert hit_points(gm, "goblin 1", "goblin 2", "goblin 3") == [left] * 3
    expect(gm.button("Rolled")).to_have_attribute("aria-pressed", "true")


def test_the_log_gives_way_only_to_a_preview_that_needs_the_room_and_hidden_rows_are_announced(server, screen):
    server.upload(brink())
    gm = screen("gm", viewport={"width": 1280, "height": 790})
    more, left = gm.button("More below"), field(gm, "Left this round")
    gm.click((5, 2))
    gm.click((6, 2))
    expect(gm.preview.locator(".primary")).to_be_visible()
    expect(left).to_be_visible()
    expect(gm.log).to_be_visible()
    expect(more).to_be_hidden()
    gm.page.set_viewport_size({"width": 1280, "height": 560})
    expect(gm.log).to_be_hidden()
    expect(left).to_be_hidden()
    more.click()
    expect(gm.preview.locator(".row").last).to_be_in_viewport(ratio=0.9)
    expect(more).to_be_hidden()
    gm.press("Cancel")
    expect(gm.log).to_be_visible()


def test_the_list_shows_a_mount_under_its_rider_and_the_worst_condition_first(server, screen):
    server.upload(cavalry())
    gm = screen("gm")
    party = gm.page.get_by_role("region", name="Creatures").locator("details").first
    expect(party.locator(".name")).to_have_text(["Knight", "Horse"])
    state = {"conditions": ["grappled", "pinned", "prone", "staggered"], "staggered_until": 4, "temp_hp": 3}
    said = gm.read("(await import('/static/ui/creature.js')).stateOf(value)", state)
    assert said == "pinned · staggered until round 4 · grappled · prone · 3 temporary"


def test_the_bars_hold_everything_on_a_small_laptop_and_the_rules_open(screen):
    gm = screen("gm", viewport={"width": 1280, "height": 720})
    expect(gm.button("Battles")).to_be_visible()
    expect(gm.page.get_by_role("banner").get_by_text("AD&D")).to_be_visible()
    for button in gm.page.locator(".top > button, .rail button, .bottom button").all():
        expect(button).to_be_in_viewport(ratio=0.99)
        assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")
    gm.press("Rules")
    expect(gm.page.get_by_role("dialog", name="Rules").get_by_role("heading", name="Pushing")).to_be_attached()


def test_each_of_the_area_cards_choices_is_one_row(screen):
    gm = screen("gm")
    gm.press("Area")
    for name in ("Common areas", "Shape", "The saves"):
        group = gm.page.get_by_role("group", name=name, exact=True)
        expect(group).to_be_visible()
        assert len({button.bounding_box()["y"] for button in group.get_by_role("button").all()}) == 1, name
