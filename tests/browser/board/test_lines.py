"""What lines look like: banners, each file's chance, the pressure overlay, and the push as one motion."""

import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.fields import creature, scenario
from tests.server.page import Page, granted

FILES = range(3, 8)
STONE, AMBER, OURS = (74, 80, 93), (255, 194, 75), (142, 197, 255)
CONTACT = -0.866
# Every word and figure that is written on the board in the next frame.
WRITTEN = """await (async () => {
    const [written, write] = [[], board.pen.fillText];
    board.pen.fillText = (text, ...rest) => {
        const { e, f } = board.pen.getTransform();
        written.push({ text, hex: board.layout.hexAt(board.camera.toField({ x: e + 12, y: f })) });
        write.call(board.pen, text, ...rest);
    };
    board.redraw();
    await new Promise(requestAnimationFrame);
    delete board.pen.fillText;
    return written;
})()"""
STOP_THE_CLOCK = "void (window.clock = window.began = performance.now(), board.now = () => window.clock)"
PLACES = """Object.fromEntries([...board.battle.tokens.values()].map((token) => {
    const { x, y } = board.animation.pose(token, board.battle, window.began + value).at;
    return [token.id, (x - board.layout.centre(token.at).x) / Math.sqrt(3)];
}))"""


@pytest.fixture
def gm(server):
    with Page(server, "gm") as page:
        yield page


def with_a_pointer(tv):
    """The table screen takes none, but has the one board on which pointing starts no preview of its own."""
    tv.read("board.canvas.style.pointerEvents = 'auto'")
    return tv


def walls(*others, orcs=(150, 200, 260, 320, 150), deep=2, **more):
    """Five files in straight ranks. The men face east, and each has one orc before him."""
    men = [creature(f"man {r}{rank}", "party", (6 - rank, r), 200) for rank in range(2) for r in FILES]
    foes = [
        creature(f"orc {r}{rank}", "orcs", (7 + rank, r), weight, hp=80)
        for rank in range(deep)
        for r, weight in zip(FILES, orcs, strict=True)
    ]
    formations = [
        {"id": id_, "name": id_.title(), "facing": facing, "members": [one["id"] for one in members]}
        for id_, facing, members in (("men", 0, men), ("orcs", 3, foes))
    ]
    return scenario(*men, *foes, *others, **more) | {"formations": formations}


def lay(server, gm, battle):
    server.upload(battle)
    gm.settle()


def consider(gm, tv, order="push", formation="men", **more):
    preview = gm.ask("order", formation=formation, order=order, **more)
    expect(tv.preview).to_contain_text(preview["caption"])
    rest(tv)
    return preview


def rest(tv):
    """Wait until the board asks for no more frames."""
    tv.read(
        """await new Promise((still) => {
            const redraw = board.redraw;
            let asked = true;
            board.redraw = () => { asked = true; redraw.call(board); };
            const look = () => {
                if (!asked) { delete board.redraw; return still(); }
                asked = false;
                requestAnimationFrame(() => requestAnimationFrame(look));
            };
            look();
        })"""
    )


def at_moment(tv, ms):
    tv.read("void (window.clock = window.began + value, board.redraw())", ms)


def shows(screen, at, offset, colour, within=14):
    return screen.colour_at(at, offset) == pytest.approx(colour, abs=within)


def heat(tv, percent):
    """The colour of a chance of giving way."""
    css = tv.read("(await import('/static/board/draw/heat.js')).heat(value)", percent)
    return [int(part) for part in css[4:-1].split()]


def until(tv, condition):
    for _ in range(600):
        if condition():
            return
        tv.page.wait_for_timeout(30)
    pytest.fail("The board never showed it.")


def push(gm, tv, *faces):
    """With the table screen's clock stopped at the moment that it hears of it."""
    tv.read(STOP_THE_CLOCK)
    granted(gm.order(**gm.ask("order", formation="men", order="push")["command"], typed=True))
    gm.type_in(*faces)
    expect(tv.log).to_contain_text("push")


def test_each_files_chance_is_written_at_its_contact_and_a_blocked_file_has_none(server, screen, gm):
    lay(server, gm, walls(deep=1, edges=[{"between": [[7, 7], [8, 7]], "kind": "wall"}]))
    tv = screen("table")
    preview = consider(gm, tv)
    *open_, blocked = preview["drill"]["files"]
    assert blocked["blocked"]
    assert len({file["percent"] for file in open_}) > 2
    written = {tuple(one["hex"]): one["text"] for one in tv.read(WRITTEN) if one["text"].isdigit()}
    assert written == {tuple(file["at"]): f"{file['percent']:g}" for file in open_}
    for file in open_:
        assert shows(tv, file["at"], (CONTACT, -0.38), heat(tv, file["percent"]))
    assert shows(tv, blocked["at"], (CONTACT, -0.38), STONE)
    for row in preview["rows"]:
        expect(tv.preview).to_contain_text(f"{row['label']} {row['value']}")


def test_pointing_at_a_file_lights_its_two_pyramids_and_no_others(server, screen, gm):
    lay(server, gm, walls())
    tv = with_a_pointer(screen("table"))
    files_ = consider(gm, tv)["drill"]["files"]
    ranks = [(q, r) for q in (5, 8) for r in FILES]

    def lit(colour):
        return {at for at in ranks if shows(tv, at, (0, -0.82), colour, 60)}

    for file in files_[1], files_[3]:
        tv.hover(file["at"])
        assert lit(AMBER) == {tuple(at) for at in file["theirs"] if at[0] == 8}
        assert lit(OURS) == {tuple(at) for at in file["ours"] if at[0] == 5}


def test_the_file_that_a_panel_picks_is_lit_although_a_finger_last_touched_another(server, screen, gm):
    lay(server, gm, walls())
    tv = with_a_pointer(screen("table", has_touch=True))
    drill = consider(gm, tv)["drill"]
    tv.click((7, 3))
    assert shows(tv, (8, 3), (0, -0.82), AMBER, 60)
    tv.read("board.show({ drill: value, file: 3 })", drill)
    assert not shows(tv, (8, 3), (0, -0.82), AMBER, 60)
    assert shows(tv, (8, 6), (0, -0.82), AMBER, 60)


def test_the_overlay_is_on_the_table_when_told_and_knows_nothing_of_a_hidden_supporter(server, screen, gm):
    lay(server, gm, walls(creature("ogre", "orcs", (8, 5), 600, hidden=True), deep=1))
    tv = with_a_pointer(screen("table"))
    legend = tv.page.get_by_role("figure", name="Pressure")

    def holds(page):
        (strain,) = (one for one in page.ask("pressure")["strains"] if (one["at"], one["direction"]) == ([7, 5], 3))
        return strain["percent"]

    def coloured(percent):
        return shows(tv, (7, 5), (-0.65, 0), heat(tv, 100 - percent), 4)

    with Page(server, "table") as public:
        seen, true = holds(public), holds(gm)
    assert seen < true
    expect(legend).to_have_count(0)
    assert not coloured(seen)
    gm.ask("overlay", on=True)
    expect(legend).to_contain_text("against the facing line")
    until(tv, lambda: coloured(seen))
    tv.page.mouse.move(*tv.point((7, 5), (7, 5), (6, 5)))
    assert f"Front · {seen:g}% to hold" in [one["text"] for one in tv.read(WRITTEN)]
    tv.hover((2, 5))
    gm.do("show", creature="ogre")
    until(tv, lambda: coloured(true))
    gm.ask("overlay", on=False)
    expect(legend).to_have_count(0)
    assert not coloured(true)


def test_a_push_is_one_motion_and_leaves_the_new_front_traced_against_the_old(server, screen, gm):
    lay(server, gm, walls(orcs=[400] * 5, deep=1))
    tv = screen("table")
    push(gm, tv, 1, 20, 20, 1, 1)
    moved = {id_ for id_, behind in tv.read(PLACES, 0).items() if behind < -0.5}
    assert {"orc 40", "orc 50", "man 40", "man 50"} <= moved
    assert "orc 70" not in moved

    drawn_back, halfway, over = (tv.read(PLACES, ms) for ms in (250, 1100, 1500))
    assert all(drawn_back[f"man {r}{rank}"] + (f"man {r}{rank}" in moved) < -0.1 for r in FILES for rank in (0, 1))
    assert all(-0.55 < halfway[id_] < -0.3 for id_ in moved)
    assert set(over.values()) == {0}
    shudder = [tv.read(PLACES, ms)["orc 70"] for ms in range(760, 1100, 35)]
    assert shudder != sorted(shudder, reverse=True)

    at_moment(tv, 2500)
    assert shows(tv, (8, 4), (CONTACT, 0), AMBER, 30)
    assert shows(tv, (7, 7), (CONTACT, 0), AMBER, 30)
    assert any(shows(tv, (7, 4), (CONTACT, step / 20), (255, 255, 255), 30) for step in range(-4, 5))
    expect(tv.log.get_by_role("listitem")).to_have_text(["1", "20", "20", "1", "1"])
    at_moment(tv, 6000)
    assert not shows(tv, (8, 4), (CONTACT, 0), AMBER, 30)


def test_no_frame_is_drawn_once_a_push_has_played_out_under_the_overlay(server, screen, gm):
    lay(server, gm, walls())
    tv = screen("table")
    gm.ask("overlay", on=True)
    push(gm, tv, 1, 20, 20, 1, 1)
    at_moment(tv, 60_000)
    until(tv, lambda: any('"strains"' in frame for frame in tv.received[-1:]))
    rest(tv)
    frames = tv.read(
        """await (async () => {
            let frames = 0;
            board.underlay = () => frames++;
            for (let waited = 0; waited < 20; waited++) await new Promise(requestAnimationFrame);
            return frames;
        })()"""
    )
    assert frames == 0


def test_a_squadron_charges_as_one_and_few_words_float_up(server, screen, gm):
    lay(server, gm, json.loads((files("shieldwall.server") / "examples" / "heavy-horse.json").read_bytes()))
    tv = screen("table")
    tv.read(STOP_THE_CLOCK)
    granted(gm.confirm(gm.ask("order", formation="squadron", order="charge", hand={"force": "failure"})))
    while prompt := gm.settle().prompt:
        gm.do(
            "answer", prompt=prompt["id"], choices={one["key"]: one["blows"][0]["target"] for one in prompt["offers"]}
        )
    expect(tv.log).to_contain_text("charge")
    start, soon = (tv.read(PLACES, ms) for ms in (0, 700))
    assert all(soon[f"destrier-{n}"] > start[f"destrier-{n}"] + 1 for n in range(1, 7))

    calls = [{"who": f"orc {n}", "text": text} for n in range(60) for text in (f"−{n + 1}", "Stunned")]
    said = tv.read(
        "(await import('/static/board/animation/floating-text.js')).thinned(value).map(({ text }) => text)", calls
    )
    assert said == [*(f"−{n}" for n in range(60, 53, -1)), "Stunned ×60"]


def test_banners_stand_behind_their_lines_clear_of_everyone_and_can_be_pointed_at(server, screen, gm):
    lay(server, gm, walls(creature("cook", "party", (3, 5))))
    tv = screen("table")
    rest(tv)
    under = tv.read(
        """board.layout.hexesIn(board.camera.view).flatMap((hex) => {
            const point = board.layout.centre(hex);
            const nearby = [-0.6, 0, 0.6].map((down) => ({ hex, point: { x: point.x, y: point.y + down } }));
            const id = nearby.map((spot) => board.bannerAt(spot)).find(Boolean);
            return id ? { id, q: hex[0], covers: board.battle.bodiesAt(hex).length } : [];
        })"""
    )
    assert not any(one["covers"] for one in under)
    assert max(one["q"] for one in under if one["id"] == "men") < 5
    assert min(one["q"] for one in under if one["id"] == "orcs") > 8


def test_a_muster_that_does_not_fit_shows_the_hexes_at_fault(server, screen, gm):
    lay(server, gm, walls(hexes=[{"at": [12, 4], "solid": True}]))
    tv = screen("table")
    muster = gm.ask("muster", troops=["orc 30"], at=[12, 2], to=[12, 6])
    assert muster["faults"] == [[12, 4]]
    tv.read("board.show({ muster: value })", muster)
    red = [r for r in range(2, 7) if tv.colour_at((12, r), (0, 0.65))[0] > 2 * tv.colour_at((12, r), (0, 0.65))[1]]
    assert red == [4]


def test_a_file_at_the_limit_has_a_padlock_with_its_roll_which_holds_or_bursts(server, screen, gm):
    lay(server, gm, walls(orcs=(200,) * 5, deep=3) | {"options": {"shield_lock": 2, "natural_rolls": "on"}})
    for order in (
        {"do": "line_push", "actors": ["man 50"], "direction": 0, "hand": {"force": "success"}},
        {"do": "next_round"},
    ):
        granted(gm.order(**order))
    tv = screen("table")
    lock = consider(gm, tv, hand={"modifier": 10})["drill"]["files"][2]["lock"]
    assert lock.endswith("+")
    assert lock in [one["text"] for one in tv.read(WRITTEN)]
    push(gm, tv, 1, 1, 20, 1, 1)
    at_moment(tv, 1200)
    assert "held" in [one["text"] for one in tv.read(WRITTEN)]
