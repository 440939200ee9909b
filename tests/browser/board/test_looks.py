"""The themes, the shapes that tell sides apart without colour, and the game master's page at every size."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.fields import creature, scenario
from tests.browser.screens import HOST

# The theme that the root has at the moment when there is first a body to paint.
FIRST_THEME = """new MutationObserver((_, observer) => {
    if (!document.body) return;
    window.firstTheme = document.documentElement.dataset.theme;
    observer.disconnect();
}).observe(document, { childList: true, subtree: true });"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", { get() { throw new Error("Forbidden"); } });"""
# Which pixels around a hex's centre are as bright as a token's rim, or a badge.
BRIGHT = """(() => {
    const { x, y } = board.camera.toScreen(board.layout.centre(value));
    const half = board.camera.scale;
    const pen = new OffscreenCanvas(48, 48).getContext("2d");
    pen.drawImage(board.canvas, x - half, y - half, 2 * half, 2 * half, 0, 0, 48, 48);
    const { data } = pen.getImageData(0, 0, 48, 48);
    const grey = (at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2];
    return [...Array(48 * 48).keys()].filter((at) => grey(at) > 165);
})()"""


def is_light(page):
    colour = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)")
    return min(colour) > 200


@pytest.mark.parametrize("role", ["gm", "table", "player"])
def test_a_page_follows_its_system_from_the_first_paint(screen, role):
    page = screen(role, color_scheme="light", script=FIRST_THEME).page
    assert page.evaluate("firstTheme") == "light"
    assert is_light(page)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert not is_light(page)


def test_a_choice_outlasts_a_reload_and_reaches_the_browsers_other_pages(server, screen):
    gm = screen("gm", script=FIRST_THEME)
    notice = gm.context.new_page()
    notice.goto(f"http://{HOST}:{server.port}/")
    gm.press("Keys and theme")
    gm.press("Light")
    expect(gm.button("Light")).to_have_attribute("aria-pressed", "true")
    expect(notice.get_by_role("button", name="Light")).to_have_attribute("aria-pressed", "true")
    assert is_light(notice)
    gm.page.reload()
    assert gm.page.evaluate("firstTheme") == "light"

    notice.get_by_role("button", name="Automatic").click()
    expect(gm.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_browser_that_forbids_storage_can_still_choose(screen):
    gm = screen("gm", script=NO_STORAGE)
    gm.press("Keys and theme")
    gm.press("Light")
    assert is_light(gm.page)


@pytest.mark.parametrize("orientation", ["pointy", "flat"])
def test_seven_sides_differ_in_grey_on_the_board_and_in_their_portraits(server, screen, orientation):
    places = {side: (2 + 2 * n, 2) for n, side in enumerate(["party", *"bcdefg"])}
    alike = [creature(side, side, at, icon="orc-head", facing=0) for side, at in places.items()]
    server.upload(scenario(*alike, orientation=orientation))
    gm = screen("gm", viewport={"width": 1920, "height": 1080})
    outer = {y * 48 + x for y in range(48) for x in range(48) if 12 < abs(complex(x - 23.5, y - 23.5)) < 21}
    rims = [outer.intersection(gm.read(BRIGHT, list(at))) for at in places.values()]
    for one, other in combinations(rims, 2):
        assert len(one ^ other) > 0.35 * len(one | other)
    shapes = gm.page.locator(".roster .portrait").evaluate_all(
        "(all) => all.map((one) => getComputedStyle(one).clipPath)"
    )
    assert len(set(shapes)) == 7


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1440, 860), (1920, 1080), (3840, 2160)])
def test_the_game_masters_bars_and_rail_fit_and_the_map_takes_clicks(screen, width, height):
    gm = screen("gm", viewport={"width": width, "height": height})
    gm.open_example("The Door and the Brink")
    for part in (".top", ".rail", ".bottom"):
        spills = "(one) => [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight]"
        assert gm.page.locator(part).evaluate(spills) == [0, 0]
    assert gm.button("End turn").bounding_box()["height"] >= max(32, height / 36)
    token = gm.read("[...board.battle.tokens.values()].find((one) => !one.rides && !one.formation)")
    gm.click(token["at"])
    expect(gm.page.get_by_role("region", name="Selected creature")).to_be_visible()
    gm.press("Rules")
    expect(gm.page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
