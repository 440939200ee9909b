"""A charge off the six lanes, as the board plays it."""

import pytest
from playwright.sync_api import expect

from tests.server.scenes import creature, scene

# How far from the line between two hexes a token ever is, and where it ends, over the five seconds from some moment.
_STRAYING = """(() => {
    const [id, from, to, began] = value;
    const [token, [a, b]] = [board.battle.tokens.get(id), board.layout.centres([from, to])];
    const placeAt = (_, tick) => board.animation.pose(token, board.battle, began + 10 * tick).at;
    const [places, length] = [Array.from({ length: 500 }, placeAt), Math.hypot(b.x - a.x, b.y - a.y)];
    const aside = ({ x, y }) => Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / length;
    return [Math.max(...places.map(aside)), new Set(places.map(({ x }) => x)).size];
})()"""


@pytest.mark.parametrize("formed", [False, True])
def test_a_click_on_a_foe_aslant_charges_him_and_the_token_keeps_to_the_true_line(server, screen, formed):
    boars = [creature(id_, 3, "party", r, weight_lb=3000, move=8) for id_, r in (("boar", 6), ("sow", 7))]
    herd = [{"name": "Herd", "members": ["boar", "sow"], "facing": 0, "slant": "left"}] if formed else []
    server.upload(scene(*boars, creature("orc", 11, r=3, hp=90), formations=herd))
    gm = screen("gm")
    gm.click((3, 6))
    if formed:
        gm.press("Charge")
    gm.click((11, 3))
    began = gm.read("performance.now()")
    expect(gm.preview).to_contain_text("Only a push")
    gm.confirm()
    expect(gm.log).to_contain_text("push")
    strays, places = gm.read(_STRAYING, ["boar", [3, 6], [11, 3], began])
    assert (gm.token("boar")["at"], strays < 0.01, places > 20) == ([11, 3], True, True)
