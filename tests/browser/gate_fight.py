"""Sets up the fight at the gate as a game master would, and counts his gestures."""

from playwright.sync_api import expect

FOES = "30 goblins, 4 wolf riders and an ogre"
PARTY = "fighter, cleric, thief, wizard, dwarf"
HIRELINGS = "8 hirelings"

# Counts what the page itself receives: each press of the mouse, and each run of typing between them.
_COUNT = """() => {
    const count = (window.gestures = { made: 0, typing: false });
    addEventListener("pointerdown", () => Object.assign(count, { made: count.made + 1, typing: false }), true);
    addEventListener("keydown", ({ key }) => {
        const letter = key.length === 1;
        if (!(letter && count.typing)) count.made++;
        count.typing = letter;
    }, true);
}"""


def set_up_gate_fight(gm):
    """From an example on the table, to a party of five and their hirelings behind the gate. Returns the gestures."""
    page = gm.page
    page.evaluate(_COUNT)
    gm.press("Battles")
    form = page.get_by_role("form", name="A quick fight")
    form.get_by_role("button", name="Gate", exact=True).click()
    form.get_by_role("button", name="The party", exact=True).click()
    along = page.get_by_label("Bring the party along")
    if along.count():
        along.uncheck()
    for label, text in (("Foes", FOES), ("With the party", f"{PARTY}, {HIRELINGS}")):
        form.get_by_label(label, exact=True).click()
        page.keyboard.type(text)
    gm.press("Start the fight")
    expect(page.get_by_role("heading", level=1)).to_have_text("Gate")
    return page.evaluate("window.gestures.made")
