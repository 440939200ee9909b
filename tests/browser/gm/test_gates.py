"""Drawing a gate, and holding and bursting one on the three screens."""

from playwright.sync_api import expect

from tests.browser.fields import creature, scenario

EDGES = "[...board.battle.edges.values()]"


def test_a_gate_is_drawn_in_one_stroke_and_its_form_changes_all_of_it(server, screen):
    server.upload(scenario(creature("ada", "party", (5, 6))))
    gm, table = screen("gm"), screen("table")
    gm.press("Walls")
    gm.press("Gate")
    gm.drag((4, 3), (7, 3))
    form = gm.page.get_by_role("group", name="North Gate")
    form.get_by_label("Barred", exact=True).click()
    expect(form.get_by_label("Barred", exact=True)).to_be_checked()
    form.get_by_label("Secret").click()
    expect(gm.button("Mark found")).to_be_visible()
    assert {edge["kind"] for edge in table.read(EDGES)} == {"wall"}
    form.get_by_label("Gate’s name").fill("The Maw")
    gm.page.keyboard.press("Enter")
    expect(gm.page.get_by_role("group", name="The Maw")).to_be_visible()
    gm.press("Mark found")
    expect(gm.log.locator("li")).to_have_count(5)
    edges = gm.read(EDGES)
    assert len(edges) > 3
    assert {(edge["gate"], edge["strength_lb"], edge["barred"], "secret" in edge) for edge in edges} == {
        ("The Maw", 2000, True, False)
    }
    assert all(edge["inside"][1] == max(at[1] for at in edge["between"]) for edge in edges), "toward the party"


def test_a_player_holds_the_gate_by_touch_and_the_table_sees_it_burst(screen):
    gm = screen("gm")
    gm.open_example("Hold the Gate")
    table, phone = screen("table"), screen("player")
    phone.join("Pat", "Dagna")
    phone.press("Hold the West Gate")
    expect(phone.preview).to_contain_text("to hold against")
    phone.confirm()
    expect(phone.page.get_by_text("holding the door", exact=True)).to_be_visible()
    gm.press("End turn")
    gm.click_on("ogre")
    gm.click_on("brynja")
    expect(table.page.get_by_text("may force the West Gate")).to_be_visible()
    gm.press("Enter my dice")
    table.read("(board.now = () => 0)")
    gm.enter_dice(20)
    expect(gm.log).to_contain_text("burst the West Gate")
    expect(phone.page.get_by_text("holding the door", exact=True)).to_have_count(0)
    assert [blow["bursts"] for blow in table.read("board.animation.doorBlows(0)")] == [True]


def test_a_door_that_is_drawn_secret_is_never_sent_to_the_table(server, screen):
    server.upload(scenario(creature("ada", "party", (5, 6))))
    gm, table = screen("gm"), screen("table")
    gm.press("Walls")
    gm.press("Door")
    gm.page.get_by_label("Draw it secret").check()
    table.received.clear()
    gm.click((4, 3), (5, 3))
    expect(gm.button("Mark found")).to_be_visible()
    assert [edge["kind"] for edge in table.read(EDGES)] == ["wall"]
    assert '"door"' not in "".join(table.received)
