"""A player's page: what he holds, what he is told, and what keeps a stray tap from doing harm."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fields import brink, creature, scenario
from tests.browser.screens import HOST
from tests.server.page import Page, granted, sentence

LAPTOP = {"viewport": {"width": 1440, "height": 860}, "device_scale_factor": 1, "is_mobile": False, "has_touch": False}
BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes;"
# The first request for it is already on its way, so it cannot be called back, and arrives when the test says.
HOLDS_THE_TIMELINE = """
const send = window.fetch;
window.fetch = (address, how) => {
    if (window.release || !String(address).includes("/timeline")) return send(address, how);
    return new Promise((answer) => {
        window.release = async () => {
            const response = await send(address, { headers: how.headers });
            answer(response);
            return response.status;
        };
    });
};
"""


@pytest.fixture
def host(server):
    """Does something as the game master. The connection is brief, since nobody would answer its pings."""

    def act(deed):
        with Page(server, "gm") as gm:
            return deed(gm)

    return act


def story(host):
    return host(lambda gm: [sentence(entry) for entry in reversed(gm.whole_log()) if entry["kind"] == "play"])


def title(phone):
    return phone.page.get_by_role("heading", level=1)


def pick(phone, *names):
    phone.press("Menu")
    phone.press("Who I play")
    for name in names:
        line = phone.page.get_by_role("dialog").get_by_role("button", name=name)
        was = line.get_attribute("aria-pressed")
        line.click()
        expect(line).not_to_have_attribute("aria-pressed", was)
    phone.press("Done")


def finger(phone):
    """A function that puts a finger down at a point on the page or, without one, lifts it."""
    touch = phone.context.new_cdp_session(phone.page)

    def move(*point, **more):
        points = [dict(zip("xy", point, strict=True))] if point else []
        touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{'Start' if point else 'End'}", "touchPoints": points, **more}
        )

    return move


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_player_takes_several_creatures_goes_between_them_and_gives_one_back(server, screen, host):
    server.upload(brink(creature("bo", "party", (3, 3)), creature("cy", "party", (3, 1))))
    phone = screen("player")
    phone.join("Kim", "Ada")
    pick(phone, "Bo", "Cy")
    expect(title(phone)).to_have_text("Your turn, Cy")
    phone.press("Ada")
    expect(title(phone)).to_have_text("Your turn, Ada")
    phone.click_on("bo")
    expect(title(phone)).to_have_text("Your turn, Bo")
    phone.click((4, 3))
    phone.confirm()
    expect(phone.page.locator(".latest")).to_contain_text("Bo walks")

    pick(phone, "Bo")
    expect(title(phone)).to_have_text("Your turn, Ada")
    phone.page.reload()
    expect(phone.page.get_by_label("Yours to command").get_by_role("button")).to_have_text(
        [re.compile("Ada"), re.compile("Cy")]
    )
    assert host(lambda gm: gm.seats[0]["creatures"]) == ["ada", "cy"]
    pick(phone, "Ada", "Cy")
    expect(phone.page.get_by_text("Who will you play, Kim?")).to_be_visible()


def test_the_page_follows_the_turn_through_his_creatures_and_calls_him_each_time(server, screen, host):
    server.upload(brink(creature("bo", "party", (3, 3))) | {"options": {"initiative": "individual"}})
    order = host(lambda gm: [slot["who"][0] for slot in gm.view["clock"]["order"]])
    phone = screen("player", script=BUZZES)
    phone.join("Kim", "Ada")
    pick(phone, "Bo")
    for place, who in enumerate(order * 2):
        expect(title(phone)).to_have_text("Orc to act" if who == "orc" else f"Your turn, {who.title()}")
        expect(phone.page).to_have_title("Shieldwall" if who == "orc" else "Your turn · Shieldwall")
        if place:
            assert phone.read("buzzes") == (who != "orc")
        if place == len(order):
            phone.page.reload()
            expect(title(phone)).to_have_text("Orc to act" if who == "orc" else f"Your turn, {who.title()}")
            phone.press("Find me")
        phone.read("buzzes = 0")
        host(lambda gm: gm.do("next_turn"))


def test_a_player_takes_a_formation_and_gives_it_back(server, screen, host):
    host(lambda gm: gm.do("open_example", example="shield-walls"))
    phone = screen("player")
    phone.join("Kim", "The Huscarls")
    expect(phone.preview).to_contain_text("Push The Red Tusks")
    pick(phone, "The Huscarls")
    expect(phone.page.get_by_text("Who will you play, Kim?")).to_be_visible()
    assert host(lambda gm: gm.seats[0]["formations"]) == []


def test_six_players_act_at_once_and_every_screen_agrees_with_the_server(server, screen, host):
    names = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo"]
    party = [creature(name.lower(), "party", (4, 2 + n), 700) for n, name in enumerate(names)]
    foes = [creature(f"orc {n}", "raiders", (5, 2 + n), hp=80) for n in range(6)]
    server.upload(scenario(*party, *foes, creature("lurker", "raiders", (12, 2), hidden=True)))
    small = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 1}
    gm, table = screen("gm"), screen("table", viewport={"width": 960, "height": 540})
    phones = [screen("player", **small) for _ in names]
    for n, (phone, name) in enumerate(zip(phones, names, strict=True)):
        phone.join(f"Player {n}", name)
        phone.click_on(f"orc {n}")
        phone.choose("Push")
        expect(phone.preview.locator(".primary")).to_have_text("Push")
    # Each presses at the same instant, and again whenever he is shown that a neighbour has changed his odds.
    instant = gm.read("Date.now()") + 1500
    for phone in phones:
        phone.read(
            """setTimeout(function press() {
                document.querySelector(".preview .primary")?.click();
                setTimeout(press, 200);
            }, value - Date.now())""",
            instant,
        )
    for one in (gm, table, *phones):
        while one.read("board.battle.log.filter(({ kind }) => kind === 'play').length") < len(names):
            assert one.read("Date.now()") < instant + 120_000, "someone's push never came"

    assert sorted(line.split()[0] for line in story(host)) == names
    for one in (gm, table, *phones):
        seen = one.read("""{
            tokens: Object.fromEntries(board.battle.tokens), clock: board.battle.clock, log: board.battle.log }""")
        with Page(server, one.role) as fresh:
            assert seen == {"tokens": fresh.tokens, "clock": fresh.view["clock"], "log": list(fresh.entries.values())}
        assert ("lurker" in seen["tokens"]) == (one is gm)
        assert [seen["tokens"][f"orc {n}"]["at"] for n in range(6)] == [[6, 2 + n] for n in range(6)]


class TestWhenTheFieldChangesUnderAPreview:
    @pytest.fixture(autouse=True)
    def _field(self, server, host):
        ada, orc = creature("ada", "party", (5, 2), 700), creature("orc", "raiders", (6, 2))
        server.upload(scenario(ada, orc, creature("ogre", "raiders", (7, 4), 650)))
        self.brace = lambda: host(lambda gm: gm.do("place", creature="ogre", at=[7, 2]))

    def aim(self, player):
        player.join("Kim", "Ada")
        player.click((6, 2))
        player.choose("Push")
        expect(player.preview.locator(".odds b")).to_have_text("100%")
        expect(player.preview.locator(".primary")).to_be_enabled()
        return player

    def sees_the_new_odds_and_then_rolls(self, player, host):
        expect(player.preview.locator(".odds b")).to_have_text("55%")
        expect(player.page.get_by_text("These are the new odds.")).to_be_visible()
        expect(player.preview.locator(".primary")).to_have_text("Push")
        assert story(host) == []
        player.confirm()
        expect(player.preview).to_have_count(0)
        assert len(story(host)) == 1

    def test_he_is_shown_the_new_odds(self, screen, host):
        phone = self.aim(screen("player"))
        self.brace()
        self.sees_the_new_odds_and_then_rolls(phone, host)

    @pytest.mark.parametrize(
        "moment",
        [
            "board.battle.onNews(tap)",
            """new MutationObserver(() => odds.textContent.includes("55%") && tap())
                .observe(odds, { subtree: true, characterData: true, childList: true })""",
        ],
        ids=["before the new odds arrive", "as they are drawn"],
    )
    def test_a_tap_that_was_on_its_way_rolls_nothing(self, screen, host, moment):
        phone = self.aim(screen("player"))
        phone.read(f"""(() => {{
            const odds = document.querySelector(".odds");
            const tap = () => (window.tapped ??= !document.querySelector(".preview .primary").click());
            {moment};
        }})()""")
        self.brace()
        self.sees_the_new_odds_and_then_rolls(phone, host)
        assert phone.read("tapped")

    def test_a_press_that_began_on_the_old_odds_rolls_nothing_however_long_it_lasts(self, screen, host):
        laptop = self.aim(screen("player", **LAPTOP))
        laptop.page.clock.install()
        laptop.page.mouse.move(*middle_of(laptop.preview.locator(".primary")))
        laptop.page.mouse.down()
        self.brace()
        expect(laptop.preview.locator(".odds b")).to_have_text("55%")
        laptop.page.clock.run_for(5000)
        expect(laptop.button("Look again")).to_be_disabled()
        laptop.page.mouse.up()
        self.sees_the_new_odds_and_then_rolls(laptop, host)


def test_a_double_tap_counts_once(server, screen, host):
    server.upload(brink())
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.press("Menu")
    phone.press("Roll dice")
    touch, die, now = finger(phone), middle_of(phone.button("d20")), phone.read("Date.now()") / 1000
    for pause in (0, 0.15):
        touch(*die, timestamp=now + pause)
        touch(timestamp=now + pause + 0.04)
        expect(phone.page.get_by_role("status", name="Result")).to_contain_text("d20")
    phone.press("d6")
    expect(phone.page.get_by_role("status", name="Result")).to_contain_text("d6")
    assert host(lambda gm: sum("d20" in sentence(entry) for entry in gm.whole_log())) == 1


def test_a_finger_commits_nothing_without_confirming(server, screen, host):
    ada = creature("ada", "party", (5, 2), weapon={"name": "sword", "damage": "1d8"})
    server.upload(scenario(ada) | {"options": {"initiative": "individual"}})
    phone = screen("player")
    phone.join("Kim", "Ada")
    before = host(lambda gm: gm.count)
    phone.press("End my turn")
    phone.button("Not yet").click()
    phone.press("More")
    phone.press("Drop sword")
    expect(phone.preview.locator(".primary")).to_be_enabled()
    phone.press("Cancel")
    phone.drag((5, 2), (4, 2), (3, 2))
    expect(phone.preview.locator(".primary")).to_have_text("Walk")
    assert host(lambda gm: gm.count) == before


def test_a_pinch_never_zooms_the_page(server, screen):
    server.upload(brink())
    phone = screen("player")
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    for part in (".top", ".preview .body", ".preview footer", "canvas", "dialog article"):
        if part.startswith("dialog"):
            phone.press("Menu")
            phone.press("Rules")
        x, y = middle_of(phone.page.locator(part))
        for _ in range(2):
            phone.swipe(*([(x - spread, y), (x + spread, y)] for spread in range(20, 140, 20)))
        assert phone.read("visualViewport.scale") == 1, part


def pointed(watcher):
    """Waits for the next ping or ruler."""
    watcher.until(lambda: watcher.pointed)
    latest = watcher.settle().pointed[-1]
    watcher.pointed.clear()
    return latest["at"], latest["to"]


def test_a_player_pings_and_measures(server, screen):
    server.upload(brink())
    phone = screen("player")
    phone.join("Kim", "Ada")
    with Page(server, "table") as table:
        touch = finger(phone)
        touch(*phone.point((6, 2)))
        assert pointed(table) == ([6, 2], None)
        touch()
        phone.read("null")
        assert not any('"odds"' in frame for frame in phone.received), "a long press is no tap"
        expect(phone.preview).to_have_count(0)

    with Page(server, "table") as table:
        phone.press("Point")
        expect(phone.button("Point")).to_have_css("background-color", "rgb(95, 224, 240)")
        phone.click((4, 3))
        assert pointed(table) == ([4, 3], None)
        phone.drag((4, 1), (5, 1), (6, 1))
        table.until(lambda: table.pointed and table.pointed[-1]["to"] == [6, 1])
        assert pointed(table) == ([4, 1], [6, 1])
    phone.press("Done")
    phone.click((6, 2))
    expect(phone.preview).to_contain_text("Push")


def test_a_laptop_has_the_log_beside_the_map_and_pings_with_the_middle_button(server, screen):
    server.upload(brink())
    laptop = screen("player", **LAPTOP)
    laptop.join("Kim", "Ada")
    with Page(server, "table") as table:
        laptop.page.mouse.click(*laptop.point((4, 3)), button="middle")
        assert pointed(table) == ([4, 3], None)
    laptop.click((3, 2))
    expect(laptop.log).to_contain_text("Ada walks 2 hexes west")


def test_the_curtain_covers_everything_and_takes_plans_away(server, screen, host):
    server.upload(brink())
    phone = screen("player")
    phone.join("Kim", "Ada")
    for dialog, content in (("Timeline", ".timeline .story"), ("Rules", "dialog article"), ("My sheet", ".own-sheet")):
        phone.click((6, 2))
        expect(phone.preview).to_be_visible()
        phone.press("Menu")
        phone.press(dialog)
        expect(phone.page.get_by_role("dialog")).to_be_visible()
        expect(phone.page.locator(content)).to_be_attached()
        host(lambda gm: gm.arrange(curtain=True))
        expect(phone.page.locator("dialog, canvas")).to_have_count(0)  # First, since the rules have a title too.
        expect(title(phone)).to_have_text("The game master is setting the scene")
        host(lambda gm: gm.arrange(curtain=False))
        expect(title(phone)).to_have_text("Your turn, Ada")
        expect(phone.page.get_by_label("Left this round")).to_contain_text("Move")
        expect(phone.page.locator("dialog, .preview")).to_have_count(0)


def test_a_timeline_asked_for_as_the_curtain_falls_is_refused_and_opens_afterwards(server, screen, host):
    server.upload(brink())
    phone = screen("player", script=HOLDS_THE_TIMELINE)
    phone.expected_faults = ["status of 403"]
    phone.join("Kim", "Ada")
    phone.press("Menu")
    phone.press("Timeline")
    phone.page.wait_for_function("() => !!window.release")
    host(lambda gm: gm.arrange(curtain=True))
    expect(title(phone)).to_have_text("The game master is setting the scene")
    assert phone.page.evaluate("release()") == 403
    expect(phone.page.locator("dialog, canvas, .trouble")).to_have_count(0)
    host(lambda gm: gm.arrange(curtain=False))
    expect(title(phone)).to_have_text("Your turn, Ada")
    expect(phone.alert).to_be_empty()
    phone.press("Menu")
    phone.press("Timeline")
    expect(phone.page.locator(".timeline .story")).to_be_attached()
    expect(phone.page.locator(".trouble")).to_have_count(0)


def test_a_newcomer_gives_his_name_before_the_curtain_rises(server, screen, host):
    server.upload(brink())
    phone = screen("player")
    host(lambda gm: gm.arrange(curtain=True))
    phone.page.goto(server.link("player", HOST))
    phone.page.get_by_label("Your name").fill("Kim")
    phone.press("Join")
    expect(phone.button("Join")).to_have_count(0)
    host(lambda gm: gm.arrange(curtain=False))
    phone.page.get_by_role("button", name="Ada").click()
    expect(title(phone)).to_have_text("Your turn, Ada")


def test_while_the_game_is_paused_he_can_plan_but_not_act(server, screen, host):
    server.upload(brink())
    laptop = screen("player", **LAPTOP)
    laptop.join("Kim", "Ada")
    host(lambda gm: gm.arrange(paused=True))
    expect(title(laptop)).to_have_text("The game is paused")
    laptop.click((3, 2))
    expect(laptop.button("The game is paused")).to_be_disabled()
    laptop.page.keyboard.press("Enter")
    host(lambda gm: gm.arrange(paused=False))
    expect(laptop.preview.locator(".primary")).to_have_text("Walk")
    expect(laptop.alert).to_be_empty()
    assert story(host) == []


def test_a_closed_door_keeps_the_seated_and_their_timeline_and_shuts_out_the_rest(server, screen, host):
    server.upload(brink())
    seated, late = screen("player"), screen("player")
    seated.join("Kim", "Ada")
    host(lambda gm: (gm.do("next_round"), gm.arrange(door_open=False)))
    expect(title(late)).to_have_text("The door is closed")
    seated.press("Menu")
    seated.press("Timeline")
    expect(seated.page.locator(".story")).to_contain_text("The 2nd round begins")
    host(lambda gm: gm.arrange(door_open=True))
    expect(late.page.get_by_label("Your name")).to_be_editable()

    host(lambda gm: granted(gm.request("renew", link="player")))
    for one in (seated, late):
        expect(title(one)).to_have_text("This link has ended")
        expect(one.page.locator("dialog, canvas")).to_have_count(0)


def test_a_removed_seat_goes_back_to_giving_a_name_and_is_not_taken_for_the_next(server, screen, host):
    server.upload(brink())
    first, second = screen("player"), screen("player")
    first.join("Kim", "Ada")
    first.press("Menu")
    host(lambda gm: granted(gm.wish("dismiss", seat=gm.seats[0]["id"])))
    expect(first.page.get_by_role("dialog")).to_have_count(0)
    second.join("Lee", "Ada")
    expect(first.page.get_by_label("Your name")).to_have_value("Kim")
    first.press("Join")
    expect(first.page.get_by_role("button", name="Ada played by Lee")).to_be_disabled()


def test_a_creature_that_is_chosen_from_a_long_list_is_in_the_middle_of_the_map(server, screen):
    party = [creature(f"guard-{n}", "party", (n + 1, 20)) for n in range(13)]
    field = scenario(*party, creature("orc", "raiders", (28, 20)))
    field["map"] |= {"columns": 44, "rows": 41}
    server.upload(field)
    phone = screen("player")
    phone.join("Kim", "Guard-3")
    phone.settle()
    box = phone.page.locator("canvas:not(.portrait *)").bounding_box()
    assert abs(phone.point((4, 20))[1] - box["y"] - box["height"] / 2) < 40
