import re

from playwright.sync_api import expect

from tests.browser.fields import brink, cavalry, creature, scenario


def is_foe_coloured(colour):
    red, green, blue = colour
    return red > 1.7 * green and red > 2.5 * blue


def is_amber(colour):
    red, green, blue = colour
    return red > 170 and green > 135 and blue < 100


def test_a_player_pushes_a_foe_over_a_cliff_and_every_screen_shows_it(server, screen):
    server.upload(brink())
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")
    assert not is_amber(table.colour_at((6, 2), (0, -0.85)))

    phone.click((6, 2))
    for one in (phone, table):
        for text in ("100%", "700 lb +12", "197 lb −1", "drop of 30 ft: 0% to catch the edge"):
            expect(one.preview).to_contain_text(text)
        assert is_amber(one.colour_at((6, 2), (0, -0.85)))
    expect(gm.preview).to_have_count(0)
    phone.confirm()

    for one in (gm, table, phone):
        expect(one.page.get_by_text("Ada pushes Orc over the edge")).to_be_visible()
        one.settle()
        assert one.token("ada")["at"] == [6, 2]
        assert one.token("orc")["at"] == [7, 2]
        assert "prone" in one.token("orc")["conditions"]
        assert is_foe_coloured(one.colour_at((7, 2), (-0.55, 0)))
    expect(table.preview).to_have_count(0)

    gm.log.locator("summary").first.click()
    faces = [int(face) for face in gm.log.locator(".die").all_inner_texts()]
    assert len(faces) == 5  # The push, the grab for the edge, and 3d6.
    assert gm.token("orc")["hp"] == 80 - sum(faces[2:])
    expect(gm.log).to_contain_text("Fighter 1 against AC 10")


def test_the_game_master_overruns_a_line_in_three_clicks_and_every_screen_shows_it(server, screen):
    server.upload(cavalry())
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Knight")

    gm.click((8, 6))
    gm.click((12, 6))
    for one in (gm, table):
        expect(one.preview).to_contain_text(re.compile(r"3 goblins, 2 deep\s*−2"))
        expect(one.preview).to_contain_text(re.compile(r"Trample\s*2d6"))
        expect(one.preview).to_contain_text(re.compile(r"Speed afterwards\s*15"))
    gm.confirm()

    for one in (gm, table, phone):
        expect(one.page.get_by_text("Knight overruns Goblin 1")).to_be_visible()
        assert one.token("horse")["at"] == one.token("goblin 1")["at"] == [12, 6]
        assert "prone" in one.token("goblin 1")["conditions"]
    table.settle()
    assert is_foe_coloured(table.colour_at((12, 6), (-0.45, 0.68))), "the trampled goblin shows under the horse"

    gm.press("Next round")
    for one in (gm, table, phone):
        expect(one.page.get_by_text("Round 3", exact=True)).to_be_visible()


def test_the_speed_slider_changes_the_odds_and_the_charge_that_is_made(server, screen):
    server.upload(cavalry())
    gm = screen("gm")
    gm.click((8, 6))
    gm.click((12, 6))
    gm.page.get_by_role("slider").fill("6")
    expect(gm.preview).to_contain_text("Only a push")
    gm.confirm()
    expect(gm.log).to_contain_text("Knight charges and pushes Goblin 1 back")
    assert gm.token("goblin 2")["at"] == [14, 6]


def test_a_hidden_supporter_is_unknown_until_he_takes_part(server, screen):
    hidden = creature("ambusher", "raiders", (7, 2), 5000, hidden=True)
    server.upload(scenario(creature("ada", "party", (5, 2), 700), creature("orc", "raiders", (6, 2)), hidden))
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    phone.join("Kim", "Ada")
    gm.click((5, 2))
    gm.press("Push")
    gm.hover((6, 2))
    expect(gm.preview.locator(".odds b")).to_have_text("0%")
    expect(table.preview).to_contain_text("100%")
    phone.click((6, 2))
    phone.choose("Push")
    expect(phone.preview).to_contain_text("100%")
    for one in (table, phone):
        assert "Orc" in str(one.received)
        assert "ambusher" not in str(one.received).lower() + one.page.content().lower()

    phone.confirm()
    for one in (table, phone):
        expect(one.page.get_by_text("Ambusher was hidden, and took part")).to_be_visible()
        assert one.token("ambusher")["at"] == [7, 2]


def test_the_game_master_can_keep_a_preview_off_the_table_screen(server, screen):
    server.upload(brink())
    gm, table = screen("gm"), screen("table")
    gm.click((5, 2))
    gm.click((6, 2))
    expect(table.preview).to_be_visible()
    gm.page.get_by_label("Show my previews").uncheck()
    expect(table.preview).to_have_count(0)
    expect(gm.preview).to_be_visible()


def test_a_player_commands_one_creature_on_the_partys_turn(server, screen):
    server.upload(brink(creature("bo", "party", (3, 2))))
    gm, first, second = screen("gm"), screen("player"), screen("player")
    first.join("Kim", "Ada")
    second.page.get_by_label("Your name").fill("Lee")
    second.press("Join")
    expect(second.page.get_by_role("button", name="Ada played by Kim")).to_be_disabled()
    expect(second.page.get_by_role("button", name="Orc")).to_have_count(0)

    gm.press("End turn")
    expect(first.page.get_by_role("heading", level=1)).to_have_text("Raiders to act")
    first.click((6, 2))
    expect(first.button("Wait for your turn")).to_be_disabled()
    gm.press("End turn")
    expect(first.preview.locator(".primary")).to_have_text("Push")

    gm.page.get_by_role("button", name="Invite").click()
    gm.press("Take back Ada")
    expect(first.page.get_by_text("Who will you play, Kim?")).to_be_visible()


def test_someone_hanging_can_climb_back(server, screen):
    field = brink()
    field["creatures"][0] |= {"at": [7, 1], "conditions": ["hanging"], "dex": 20}
    server.upload(field)
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.press("Let go")
    expect(phone.preview).to_contain_text("3d6")
    phone.press("Cancel")
    phone.press("Climb back")
    phone.confirm()
    expect(phone.page.get_by_text("Ada climbs back up")).to_be_visible()
    assert phone.token("ada")["conditions"] == []


def test_a_result_is_read_on_the_table_screen_before_the_next_preview(server, screen):
    server.upload(brink(creature("bo", "party", (3, 5)), creature("wolf", "raiders", (4, 5))))
    gm, table, phone = screen("gm"), screen("table"), screen("player")
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    phone.join("Kim", "Bo")
    phone.click((4, 5))
    phone.choose("Push")
    expect(table.preview).to_contain_text("Bo may push Wolf")
    gm.click((5, 2))
    gm.click((6, 2))
    gm.confirm()
    expect(table.log).to_contain_text("Ada pushes Orc over the edge")
    phone.preview.get_by_label("Follow up").uncheck()
    for _ in range(5):  # The connection's own pings keep this from waiting for ever.
        if not any('"advance":false' in str(frame) for frame in table.received):
            table.socket.wait_for_event("framereceived")
    table.page.clock.run_for(4000)
    expect(table.preview).to_have_count(0)
    table.page.clock.run_for(3000)
    expect(table.preview).to_contain_text("Bo may push Wolf")


def test_the_table_screen_finds_the_fight_on_a_huge_field(server, screen):
    huge = scenario()
    huge["map"] |= {"columns": 200, "rows": 200}
    server.upload(huge)
    gm, table = screen("gm"), screen("table")
    gm.press("Add")
    gm.click((60, 108))
    expect(table.page.get_by_text("Foes")).to_be_visible()
    assert table.read("board.camera.scale") > 25
    assert is_foe_coloured(table.colour_at((60, 108), (0.37, 0.37)))


def test_a_small_phone_shows_the_charger_his_foe_and_the_risk_of_his_speed(server, screen):
    field = cavalry()
    field["creatures"][0]["dex"] = 14
    server.upload(field)
    phone = screen("player", viewport={"width": 360, "height": 640})
    phone.join("Kim", "Knight")
    assert 10 < phone.point((12, 6))[0] < 350
    phone.click((12, 6))
    phone.page.get_by_role("slider").fill("40")
    expect(phone.preview.locator(".figures").get_by_text("Keeps footing (quadruple pace) 30%")).to_be_in_viewport(
        ratio=1
    )


def test_those_under_a_huge_body_show_through_it(server, screen):
    ooze = creature("ooze", "party", (6, 4), 9000, footprint=7)
    server.upload(scenario(ooze, creature("orc", "raiders", (7, 4), conditions=["prone"])))
    table = screen("table")
    assert table.colour_at((7, 4), (0.2, 0.6))[0] > table.colour_at((5, 4), (-0.2, 0.6))[0] + 15


def test_reading_the_working_on_a_phone_leaves_the_map_playable(server, screen):
    server.upload(cavalry())
    phone = screen("player", viewport={"width": 360, "height": 640})
    phone.join("Kim", "Knight")
    phone.click((12, 6))
    phone.page.get_by_text("How it adds up").click()
    expect(phone.preview.get_by_text("3 goblins, 2 deep")).to_be_in_viewport()
    phone.press("Cancel")
    assert phone.read("board.camera.scale") >= 19
