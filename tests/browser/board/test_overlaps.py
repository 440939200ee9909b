"""Names and banners keep off the figures, the lanes and each other."""

from playwright.sync_api import expect

# Each picture that is drawn on the board in the next frame, with its box in the field and its opacity.
PICTURES = """await (async () => {
    const [drawn, draw] = [[], board.pen.drawImage];
    const place = (x, y) => board.camera.toField({ x: x / devicePixelRatio, y: y / devicePixelRatio });
    board.pen.drawImage = (image, x, y, ...size) => {
        const [from, to] = [place(x, y), place(x + image.width, y + image.height)];
        drawn.push({ from, to, alpha: board.pen.globalAlpha, label: !size.length && image.width > 1.3 * image.height });
        draw.call(board.pen, image, x, y, ...size);
    };
    board.redraw();
    await new Promise(requestAnimationFrame);
    delete board.pen.drawImage;
    return drawn;
})()"""


def names_over(screen, x, y):
    """The labels that cover a point of the field, of the several that must be in view."""
    labels = [one for one in screen.read(PICTURES) if one["label"] and one["to"]["y"] - one["from"]["y"] < 1]
    assert len(labels) >= 3
    return [one for one in labels if one["from"]["x"] < x < one["to"]["x"] and one["from"]["y"] < y < one["to"]["y"]]


def test_no_name_is_written_over_the_chance_of_a_threat(screen):
    gm = screen("gm")
    gm.open_example("The Cliff Path")
    gm.press("Threats")
    expect(gm.page.get_by_role("figure", name="Threats")).to_contain_text("Could be pushed over")
    centre = gm.read("board.layout.centre(value)", gm.token("brynja")["at"])
    assert names_over(gm, centre["x"], centre["y"] - 0.72) == []


def test_no_name_is_written_over_a_chance_in_the_plan_of_a_turn(screen):
    gm = screen("gm")
    gm.open_example("Hold the Gate")
    gm.press("End turn")
    gm.press("Plan turn")
    expect(gm.page.get_by_text("try a door")).to_be_visible()
    for id_ in ("ogre", "orc-1", "orc-2"):
        centre = gm.read("board.layout.centre(value)", gm.token(id_)["at"])
        assert names_over(gm, centre["x"], centre["y"] + 0.42) == []


def test_a_gates_name_is_not_written_over_the_weights_of_a_shove(screen):
    gm = screen("gm")
    gm.open_example("Hold the Gate")
    tv = screen("table")
    with gm.server.page("gm") as other:
        other.do("hold_door", actor="dagna", between=[[8, 8], [7, 8]])
    gm.press("End turn")
    gm.click_on("ogre")
    gm.click_on("brynja")
    expect(tv.page.get_by_text("may force the West Gate")).to_be_visible()
    tv.colour_at((5, 5))  # Waits for the camera.
    labels = [one for one in tv.read(PICTURES) if one["label"] and one["to"]["y"] - one["from"]["y"] < 1.5]
    weights = max(labels, key=lambda one: one["to"]["x"] - one["from"]["x"])
    over = [
        one
        for one in labels
        if all(one["from"][axis] < weights["to"][axis] and weights["from"][axis] < one["to"][axis] for axis in "xy")
    ]
    assert over == [weights]


def test_on_a_phone_banners_hide_neither_each_other_nor_a_charges_lane(screen):
    screen("gm").open_example("Heavy Horse")
    phone = screen("player")
    phone.join("Kim", "Knight 3")
    phone.click_on("pikeman-5")
    expect(phone.preview).to_contain_text("Overrun Pikeman 5")
    phone.colour_at((5, 5))  # Waits for the camera.
    a, b = phone.read("board.banners.drawn.map(({ box }) => box)")
    assert a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    lane = phone.read("board.layout.centres(board.overlay.marks.lane.hexes)")
    over = [
        box
        for box in (a, b)
        if any(box["left"] < at["x"] < box["right"] and box["top"] < at["y"] < box["bottom"] for at in lane)
    ]
    assert sum(one["alpha"] < 0.5 for one in phone.read(PICTURES)) >= len(over)
