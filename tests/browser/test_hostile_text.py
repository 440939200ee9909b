"""What a user writes stays text on all three screens, and the policy would stop it running if it did not."""

from playwright.sync_api import expect

from tests.server import hostile

MARKUP = '"><img src=x data-evil><b data-evil>'
WATCH = """
window.planted = [];
new MutationObserver(() => planted.push(...[...document.querySelectorAll("[data-evil]")].map((one) => one.outerHTML)))
    .observe(document, { subtree: true, childList: true, attributes: true });
"""


def shows(part):
    expect(part.first).to_contain_text(MARKUP)


def test_markup_in_every_name_stays_text_on_every_screen(server, screen):
    server.upload(hostile.battle(MARKUP))
    screens = gm, table, phone = [screen(role, script=WATCH) for role in ("gm", "table", "player")]
    phone.join(MARKUP, f"{MARKUP}1")
    phone.click((6, 4))
    shows(phone.preview)
    shows(table.preview)
    phone.confirm()
    for one in screens:
        expect(one.page.get_by_text(f"{MARKUP}1 ").first).to_be_visible()
    shows(gm.log)
    for item in ("My sheet", "Who I play", "Timeline"):
        phone.press("Menu")
        phone.press(item)
        shows(phone.page.get_by_role("dialog"))
        phone.press("Back to live" if item == "Timeline" else "Close")

    gm.page.keyboard.press("o")
    shows(gm.preview)
    gm.page.keyboard.press("Escape")
    for button in ("Battles", "Invite"):
        gm.page.locator(".top, .bottom").get_by_role("button", name=button).click()
        shows(gm.page.get_by_role("dialog"))
        gm.press("Close")
    gm.page.keyboard.press("i")
    shows(gm.page.get_by_role("dialog"))
    gm.press("Close")
    gm.press("Timeline")
    shows(gm.page.get_by_role("dialog"))
    host = server.page("gm")
    host.do("damage", creatures=list(host.tokens), amount="999")
    for one in screens:
        shows(one.page.locator(".ending"))
    assert [one.page.evaluate("planted") for one in screens] == [[], [], []]


def test_markup_that_did_get_in_could_run_nothing_and_send_nothing(screen):
    phone = screen("player", script=WATCH)
    phone.expected_faults = ["Content Security Policy", "404"]
    refused = phone.page.evaluate("""() => new Promise((done) => {
        const refused = new Set();
        document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
            if (refused.add(effectiveDirective).size === 6) done([...refused].sort());
        });
        setTimeout(() => done([...refused].sort()), 15000);
        document.body.append(document.createRange().createContextualFragment(`
            <img data-evil src=x onerror="window.ran = true"><script>window.ran = true</script>
            <style>* { color: red }</style><iframe src="/"></iframe><base href="/elsewhere/">`));
        fetch("data:,secret").catch(() => {});
    })""")
    assert refused == ["base-uri", "connect-src", "frame-src", "script-src-attr", "script-src-elem", "style-src-elem"]
    assert phone.page.evaluate("[window.ran ?? false, planted.length > 0]") == [False, True]


def test_a_name_cannot_turn_round_the_rest_of_a_line_in_the_log(server, screen):
    name = "Eve\u202e"
    server.upload(hostile.battle(name, script=[{"do": "move", "actor": f"{name}1", "to": [4, 4]}]))
    lefts = (
        screen("gm")
        .log.locator(".sentence")
        .first.evaluate("""(sentence) => [1, 2].map((place) => {
        const range = document.createRange();
        range.setStart(sentence.childNodes[1], place);
        range.setEnd(sentence.childNodes[1], place + 1);
        return range.getBoundingClientRect().left;
    })""")
    )
    assert lefts[0] < lefts[1]
