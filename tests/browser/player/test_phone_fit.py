"""Every state and dialog of the player's page fits a small phone, upright or on its side."""

import pytest
from playwright.sync_api import expect

from tests.browser.fields import brink, cavalry, creature, scenario
from tests.server.page import Page, granted

# A tick is pressed by its label, and a link inside a sentence can only be as large as its words.
MISFITS = """(() => {
    const shown = [...document.querySelectorAll("html, body, body *")].filter((one) => one.checkVisibility());
    const say = (one) => `${one.localName}.${one.className} ${one.ariaLabel ?? one.textContent.slice(0, 30)}`;
    const slides = (one) => one.scrollWidth > one.clientWidth + 1
        && (one.matches("html, body, dialog, .panel, .body") || /auto|scroll/.test(getComputedStyle(one).overflowX));
    const targets = shown
        .filter((one) => one.matches("button, .files, summary, input, select, a:not(p a, li a, td a)"))
        .filter((one) => getComputedStyle(one).pointerEvents !== "none")
        .map((one) => (one.matches("[type=checkbox]") ? one.closest("label") : one));
    return [
        ...shown.filter(slides).map((one) => `${say(one)} scrolls sideways`),
        ...targets.flatMap((one) => {
            const { width, height, left, right } = one.getBoundingClientRect();
            if (left < -1 || right > innerWidth + 1) return `${say(one)} is off the screen`;
            return Math.min(width, height) < 43.9 ? `${say(one)} is ${Math.round(width)} × ${Math.round(height)}` : [];
        }),
    ];
})()"""


class Tour:
    def __init__(self, server, phone):
        self.server, self.phone, self.misfits = server, phone, {}

    def host(self, deed):
        with Page(self.server, "gm") as gm:
            deed(gm)

    def check(self, state, selector):
        """Once something that belongs to the state is there."""
        expect(self.phone.page.locator(selector).first).to_be_visible()
        if found := self.phone.read(MISFITS):
            self.misfits[state] = sorted(set(found))

    def check_preview(self, state):
        self.check(state, ".preview .primary")
        expect(self.phone.preview.locator(".primary")).to_be_in_viewport(ratio=1)
        self.unfold(".preview")
        self.check(f"{state}, with its working", ".preview")

    def unfold(self, part):
        self.phone.read("document.querySelectorAll(value).forEach((one) => { one.open = true; })", f"{part} details")

    def play(self, name):
        self.phone.page.get_by_label("The party").get_by_role("button", name=name).first.click()
        expect(self.phone.page.get_by_role("banner")).to_contain_text(name)


@pytest.fixture(params=[(360, 740), (844, 390)], ids=["upright", "sideways"])
def tour(request, server, screen):
    width, height = request.param
    tour = Tour(server, screen("player", viewport={"width": width, "height": height}, device_scale_factor=1))
    tour.check("giving a name", ".welcome")
    tour.phone.page.get_by_label("Your name").fill("Wolfeschlegelsteinhausenbergerdorff Jr")
    tour.phone.press("Join")
    tour.check("choosing", ".roster li")
    return tour


def test_a_turn_and_every_dialog(tour):
    phone = tour.phone
    tour.play("Brynja")
    phone.press("More")
    tour.check("his turn", ".deeds [aria-expanded=true]")
    phone.click_on("goblin-6")
    tour.check_preview("a push")
    phone.press("Enter my dice")
    tour.check("typing dice", ".faces input")
    phone.enter_dice(1)
    phone.press("Log")
    tour.unfold("dialog")
    tour.check("the log", "dialog .rows")
    phone.press("Close")
    for item, content in (
        ("My sheet", ".own-sheet"),
        ("Who I play", "dialog .roster"),
        ("Roll dice", ".common"),
        ("Rules", "article table"),
        ("Timeline", ".story [aria-current=true]"),
    ):
        phone.press("Menu")
        tour.check("the menu", ".player-menu dialog")
        phone.press(item)
        tour.check(item, content)
        phone.press("Back to live" if item == "Timeline" else "Close")
    for id_ in ("dagna", "wen", "aldous"):
        tour.host(lambda gm, id_=id_: granted(gm.wish("assign", creature=id_, seat=gm.seats[0]["id"])))
        tour.check(f"holding {id_} too", f".switcher [title$='{id_.title()}']")
    phone.press("Point")
    tour.check("pointing", "section[aria-label=Point]")
    phone.press("Done")
    tour.host(lambda gm: gm.arrange(paused=True))
    tour.check("paused", ".top.paused")
    tour.host(lambda gm: (gm.arrange(curtain=True), gm.wish("dismiss", seat=gm.seats[0]["id"])))
    tour.check("the curtain", ".before-curtain")
    tour.host(lambda gm: gm.arrange(door_open=False))
    tour.check("shut out", ".turned-away")
    assert tour.misfits == {}


def test_a_charge_a_brawl_and_a_line_push(tour):
    phone = tour.phone
    tour.server.upload(cavalry())
    tour.play("Knight")
    phone.press("Charge")
    tour.check("the lanes", ".lane-strip")
    phone.page.locator(".lane.foe").first.click()
    phone.press("Planner")
    tour.check("the planner", ".plot")
    phone.press("Planner")
    expect(phone.page.locator(".plot")).to_have_count(0)
    tour.check_preview("a charge")

    tour.host(lambda gm: gm.do("open_example", example="tavern-brawl"))
    tour.play("Mei")
    phone.press("End my turn")
    tour.check("ending a turn", ".latest .primary")
    phone.button("Not yet").click()
    phone.click_on("bruiser")
    phone.press("Advantage or disadvantage")
    tour.check_preview("a punch")

    tour.host(lambda gm: gm.do("open_example", example="shield-walls"))
    tour.play("The Huscarls")
    tour.check_preview("a line push")
    phone.preview.locator(".files").tap()
    tour.check("one file", ".file")
    tour.host(lambda gm: gm.do("next_turn"))  # Between turns, every order can be planned.
    for order in ("Advance", "Wheel left", "Charge", "Close gaps"):
        phone.page.get_by_label("Orders", exact=True).get_by_role("button", name=order).click()
        tour.check(order, f".drills [aria-pressed=true]:text-is('{order}')")
    phone.press("Cancel")
    phone.button("Pressure").click()
    tour.check("pressure", ".pressure-key")
    phone.button("Threats").click()
    tour.check("threats", ".threats-legend .dots")
    assert tour.misfits == {}


def test_an_interrupt_a_refusal_and_being_offline(tour):
    phone, sword = tour.phone, {"name": "sword", "damage": "1d8"}
    field = scenario(creature("ada", "party", (5, 2), weapon=sword), creature("orc", "raiders", (6, 2)))
    tour.server.upload(field | {"system": "5e"})
    tour.play("Ada")
    tour.host(lambda gm: gm.do("move", actor="orc", to=[9, 2]))
    tour.check("an interrupt", ".offers")
    phone.press("Decline")
    expect(phone.prompt).to_have_count(0)

    tour.server.upload(brink(creature("imp", "raiders", (3, 2)), creature("screen", "raiders", (4, 2))))
    phone.click_on("imp")
    tour.check("a refusal", ".note.bad")
    phone.expected_faults = ["WebSocket", "ERR_"]
    tour.server.kill()
    expect(phone.alert).to_contain_text("Offline")
    phone.read("document.querySelector('.page').inert = false")
    tour.check("offline", ".trouble")
    assert tour.misfits == {}


def test_the_sheet_does_not_cover_a_push_on_a_very_small_phone(server, screen):
    server.upload(brink())
    phone = screen("player", viewport={"width": 360, "height": 640})
    phone.join("Kim", "Ada")
    phone.click((6, 2))
    expect(phone.preview.locator(".primary")).to_be_in_viewport(ratio=1)
    assert phone.read("document.documentElement.scrollWidth") == 360
    assert phone.point((7, 2))[1] < phone.preview.bounding_box()["y"]
