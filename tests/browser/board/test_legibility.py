"""What is on the page holds still, stays in its box, and is not covered."""

from playwright.sync_api import expect

from tests.browser.fields import brink
from tests.browser.orders.test_formations import face_to_face
from tests.browser.screens import LAPTOP
from tests.server.page import Page, granted

TOPS = """async (element) => {
    const tops = new Set();
    for (let frame = 0; frame < 8; frame++) {
        await new Promise(requestAnimationFrame);
        tops.add(Math.round(element.getBoundingClientRect().top));
    }
    return [...tops];
}"""
# The text that reaches past the side of a box that holds it, unless an ellipsis or scrolling is meant to cut it short.
SPILLS = """() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (!text.data.includes("WWWW") || text.parentElement.closest(".unseen, .spoken, option")) continue;
        const range = document.createRange();
        range.selectNode(text);
        const { left, right, width } = range.getBoundingClientRect();
        for (let box = text.parentElement; width && box; box = box.parentElement) {
            const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
            if (style.display === "contents" || style.display === "inline") continue;
            if (style.textOverflow === "ellipsis" || style.clipPath !== "none" || box.matches(".sides")) break;
            if (right > edges.right + 1 || left < edges.left - 1) {
                found.push(`${box.tagName}.${box.className}: ${text.data.replace(/W+/g, "W")}`);
                break;
            }
        }
    }
    return found;
}"""
WRITTEN = """window.written = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
    if (most && /^\\d+$/.test(text)) written.push({ x, y });
    fillText.apply(this, arguments);
};"""


def rest_on(one, control, across=0.5):
    """Gives where its top was before the mouse came."""
    top = control.evaluate(TOPS)
    box = control.bounding_box()
    one.page.mouse.move(box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
    return top


def test_a_control_that_changes_the_preview_stays_under_the_mouse(screen):
    size = {"viewport": {"width": 1280, "height": 800}}
    gm, player = screen("gm", **size), screen("player", **LAPTOP | size)
    gm.click_on("aldous")
    gm.press("Charge")
    gm.click_on("goblin-4")
    expect(gm.preview.get_by_role("button", name="Cancel")).to_be_visible()
    gm.press("Planner")
    plot = gm.preview.locator(".plot .pointing")
    top = rest_on(gm, plot, 0.12)
    expect(gm.preview.get_by_role("heading")).not_to_contain_text("Overrun")
    assert plot.evaluate(TOPS) == top

    gm.open_example("Heavy Horse")
    player.join("Kim", "The Silver Lances")
    gm.page.keyboard.press("o")
    for one in (gm, player):
        one.page.get_by_role("group", name="Orders").get_by_role("button", name="Charge").click()
        expect(one.preview.locator("footer .primary")).to_have_text("Charge")
        bar = one.preview.locator(".files button").first
        top = rest_on(one, bar)
        expect(one.preview.get_by_role("group", name="This file")).to_be_visible()
        assert bar.evaluate(TOPS) == top


def test_pressures_figures_keep_clear_of_a_pushs_badges(server, screen):
    server.upload(face_to_face())
    gm = screen("gm", script=WRITTEN)
    gm.click_on("giant 1")
    expect(gm.preview.locator(".files button")).to_have_count(4)
    gm.press("Pressure")
    gm.page.wait_for_function("() => written.length > 0")
    gaps = gm.read("""board.overlay.drill.files.flatMap(({ at, ours }) => {
        const [a, b] = [at, ours[0]].map((hex) => board.camera.toScreen(board.layout.centre(hex)));
        return written.map(({ x, y }) => Math.hypot(x - (a.x + b.x) / 2, y - (a.y + b.y) / 2) / board.camera.scale);
    })""")
    assert min(gaps) > 0.56 + 0.46  # The radii of a badge and of a figure.


def test_names_of_a_hundred_letters_stay_in_their_boxes(server, screen):
    field = brink() | {"name": "W" * 100}
    for number, one in enumerate(field["creatures"]):
        one["name"] = "W" * 99 + "xy"[number]
    server.upload(field)
    screens = gm, _, phone = screen("gm"), screen("table"), screen("player")
    phone.join("W" * 40, field["creatures"][0]["name"])
    with Page(server, "gm") as hand:
        hand.do("edit", creature="orc", held_by={"ada": 1})
        gm.click_on("ada")
        for one in (gm, phone):
            expect(one.page.get_by_text("Holds")).to_be_visible()
        assert [one.page.evaluate(SPILLS) for one in screens] == [[], [], []]
        hand.do("pummel", actor="ada", target="orc", typed=True)
    for one in screens:
        expect(one.page.get_by_text("Real dice").first).to_be_visible()
    assert [one.page.evaluate(SPILLS) for one in screens] == [[], [], []]


def test_the_coins_instructions_can_be_read_in_the_light_theme(server, screen):
    tv = screen("table", color_scheme="light")
    with Page(server, "gm") as hand:
        granted(hand.signal("calibrate", on=True))
        words = tv.page.get_by_role("heading", name="Lay a ruler or a coin on the screen")
        expect(words).to_have_css("color", "rgb(244, 236, 217)")
        expect(tv.page.locator(".yardstick")).to_have_css("background-color", "rgb(21, 24, 28)")
