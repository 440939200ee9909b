"""Retake the pictures in docs/ from a real server."""

import json

from playwright.sync_api import Page, sync_playwright

from benchmarks.support import servers
from scripts.chromium import LEAN, find_chromium
from scripts.project import ROOT

_PICTURES = ROOT / "docs" / "pictures"
_WHERE = """async ([script, id]) => {
    const { board } = await import(script);
    await document.fonts.ready;
    const { tokens } = board.battle;
    const { at } = tokens.get(id) ?? [...tokens.values()].find(({ name }) => name === id);
    const { x, y } = board.camera.toScreen(board.layout.centre(at));
    const { left, top } = board.canvas.getBoundingClientRect();
    return [left + x, top + y];
}"""


def _click(page: Page, role: str, creature: str) -> None:
    """Click a creature, given by its id or, on a page that has only aliases, by its name."""
    page.wait_for_timeout(300)
    page.mouse.click(*page.evaluate(_WHERE, [f"/static/{role}.js", creature]))


def _take(page: Page, name: str) -> None:
    page.locator(".weights").wait_for()
    page.wait_for_timeout(500)
    page.screenshot(path=_PICTURES / f"{name}.png")


def _open(gm: Page, example: str) -> None:
    gm.get_by_role("button", name="Battles").click()
    gm.get_by_role("button", name=example).click()
    gm.get_by_role("heading", name=example, level=1).wait_for()


def _pile_on(gm: Page, table: Page) -> None:
    _open(gm, "Pile-on")
    _click(gm, "gm", "goblin-1")
    _click(gm, "gm", "brand")
    gm.get_by_role("button", name="Enter my dice").click()
    for last, faces in (("Goblin 6 grapples", (14, 11, 19, 10, 16, 12)), ("Goblin 6’s", (2, 1, 3, 1, 2, 2))):
        gm.get_by_label(last).wait_for()
        for box, face in zip(gm.get_by_role("textbox").all(), faces, strict=True):
            box.fill(str(face))
        gm.get_by_role("button", name="Enter", exact=True).click()
    table.wait_for_timeout(3000)
    table.screenshot(path=_PICTURES / "pile-on.png")


def _line_push(gm: Page, table: Page) -> None:
    _open(gm, "Two Shield Walls")
    _click(gm, "gm", "huscarl-15")
    table.get_by_text("Chance of a breach").wait_for()
    table.wait_for_timeout(500)
    _take(table, "line-push")


def _side_turn(gm: Page) -> None:
    gm.get_by_role("button", name="Battles").click()
    form = gm.get_by_role("form", name="A quick fight")
    for choice in ("Gate", "The party"):
        form.get_by_role("button", name=choice, exact=True).click()
    gm.get_by_label("Bring the party along").uncheck()
    form.get_by_label("Foes", exact=True).fill("30 goblins, 4 wolf riders and an ogre")
    form.get_by_label("With the party", exact=True).fill("fighter, cleric, thief, wizard, dwarf, 8 hirelings")
    gm.get_by_role("button", name="Start the fight").click()
    gm.get_by_role("heading", name="Gate", level=1, exact=True).wait_for()
    gm.get_by_role("button", name="End turn").click()
    gm.get_by_role("button", name="Plan turn").click()
    gm.get_by_text("With all that may follow").wait_for()
    gm.screenshot(path=_PICTURES / "side-turn.png")


def _playtest(gm: Page) -> None:
    _open(gm, "The Broken Bridge")
    gm.get_by_role("button", name="Set up").click()
    gm.get_by_role("button", name="Playtest").click()
    gm.get_by_label("Compare", exact=True).select_option(label="Depth of The Bridge Wardens")
    gm.get_by_label("Runs of each").fill("200")
    gm.get_by_label("Seed").fill("1")
    gm.get_by_role("button", name="Run", exact=True).click()
    gm.get_by_role("figure", name="Who wins").wait_for(timeout=600_000)
    gm.wait_for_timeout(1500)  # For the maps to be fetched and drawn.
    gm.mouse.move(0, 0)
    gm.screenshot(path=_PICTURES / "playtest.png")


def main() -> None:
    example = json.loads((ROOT / "server" / "examples" / "goblin-gap.json").read_bytes())
    path = find_chromium()
    with servers.shieldwall(example) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=LEAN)
        gm = browser.new_page(viewport={"width": 1500, "height": 880}, color_scheme="dark")
        table = browser.new_page(viewport={"width": 1600, "height": 900}, color_scheme="dark")
        phone = browser.new_page(viewport={"width": 390, "height": 780}, device_scale_factor=1.5, color_scheme="dark")
        for page, link in zip((gm, table, phone), server.links, strict=True):
            page.goto(link)
        phone.get_by_label("Your name").fill("Kim")
        phone.get_by_role("button", name="Join").click()
        phone.get_by_role("button", name="Brynja").click()
        _click(gm, "gm", "aldous")
        _click(gm, "gm", "goblin-4")
        _take(gm, "game-master")
        _click(phone, "player", "Goblin 6")
        _take(phone, "phone")
        _take(table, "table-screen")
        _pile_on(gm, table)
        _line_push(gm, table)
        _side_turn(gm)
        _playtest(gm)


if __name__ == "__main__":
    main()
