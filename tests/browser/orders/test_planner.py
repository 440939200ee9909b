"""The charge planner, worked with a mouse and with a thumb."""

from playwright.sync_api import expect

from tests.browser.fields import cavalry


def ogres(*, run_up=True):
    """The knight's chance against these depends on his speed."""
    field = cavalry()
    for foe in field["creatures"][2:]:
        foe["weight_lb"] = 550
    return field if run_up else field | {"script": []}


def on_the_plot(one, share):
    box = one.preview.locator(".plot svg").bounding_box()
    return box["x"] + box["width"] * share, box["y"] + box["height"] / 2


def test_pointing_at_the_plot_tries_a_speed_and_a_click_keeps_it(server, screen):
    server.upload(ogres())
    gm, table = screen("gm"), screen("table")
    gm.click((8, 6))
    gm.press("Charge")
    gm.press("Goblin 1 after 3 hexes run-up 35%")
    odds = gm.preview.locator(".odds b")
    expect(odds).to_have_text("35%")
    expect(gm.preview.locator(".plot")).to_have_count(0)
    gm.press("Planner")
    expect(gm.preview.get_by_role("row", name="Speed 20")).to_have_text("Speed 20100%35%0%")
    expect(table.preview).to_contain_text("3 deep stops Knight for certain at any speed. This line is 2 deep.")

    gm.page.mouse.move(*on_the_plot(gm, 0.99))
    expect(odds).to_have_text("85%")
    gm.preview.get_by_role("heading").hover()
    expect(odds).to_have_text("35%")
    gm.page.mouse.click(*on_the_plot(gm, 0.99))
    gm.preview.get_by_role("heading").hover()
    expect(table.preview).to_contain_text("85%")
    expect(gm.preview.get_by_role("slider")).to_have_value("40")


def test_a_phone_makes_the_run_up_and_then_taps_a_speed(server, screen):
    server.upload(ogres(run_up=False))
    gm, phone = screen("gm"), screen("player", viewport={"width": 360, "height": 740})
    phone.join("Kim", "Knight")
    phone.press("Charge")
    phone.click((3, 6))
    phone.page.get_by_role("button", name="Goblin 1: after 11 hexes").tap()
    phone.press("Planner")
    expect(phone.preview).to_contain_text("Then, next round: 35% to overrun Goblin 1 at speed 20.")
    phone.press("Make the run-up instead")
    expect(phone.preview.get_by_role("heading")).to_have_text("Ride 8 hexes")
    phone.confirm()
    expect(gm.log).to_contain_text("run-up made")
    gm.press("Next round")
    expect(phone.page.get_by_text("Round 2", exact=True)).to_be_visible()

    phone.press("Find me")
    phone.click((12, 6))
    expect(phone.preview.get_by_role("table")).to_be_in_viewport(ratio=1)
    phone.page.touchscreen.tap(*on_the_plot(phone, 0.99))
    expect(phone.preview.locator(".odds b")).to_have_text("85%")
