"""The library of battles, as the game master uses it with the table watching."""

import io
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.fields import brink
from tests.server.atlas import hut, quartered, saved


def title(screen):
    return screen.page.get_by_role("heading", level=1)


@pytest.fixture
def gm(server, screen):
    server.upload(brink())
    return screen("gm")


def test_an_unplanned_fight_takes_four_actions_and_the_party_comes_along(gm, screen):
    phone = screen("player")
    phone.join("Kim", "Ada")
    gm.press("Battles")
    gm.press("Bridge")
    gm.page.get_by_label("Foes").fill("8 snarks")
    gm.press("Start the fight")
    expect(gm.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("snarks")
    gm.page.get_by_label("Foes").fill("8 orcs")
    gm.press("Start the fight")
    expect(title(gm)).to_have_text("Bridge")
    expect(phone.page.get_by_role("banner")).to_contain_text("Your turn, Ada")
    assert sorted(gm.read("[...board.battle.tokens.values()].map(({ side }) => side)")) == ["foes"] * 8 + ["party"]


def test_he_prepares_in_private_through_a_reload_and_switches_the_table_with_one_click(gm, screen):
    tv = screen("table")
    gm.press("Battles")
    gm.page.get_by_label("Prepare it privately").check()
    gm.page.get_by_label("Foes").fill("a troll")
    gm.press("Start the fight")
    expect(gm.page.get_by_text("The table is at Trial")).to_be_visible()
    gm.page.reload()
    expect(title(gm)).to_have_text("Open ground")
    expect(title(tv)).to_have_text("Trial")
    assert "Troll" not in "".join(map(str, tv.received))

    gm.press("Put it on the table")
    expect(title(tv)).to_have_text("Open ground")
    expect(gm.page.get_by_text("Only you see this battle")).to_be_hidden()
    assert ("battle=" in gm.page.url, tv.token("troll")["name"]) == (False, "Troll")


def test_battles_have_pictures_and_are_renamed_copied_deleted_restored_exported_and_dropped_in(gm):
    gm.press("Battles")
    shelf = gm.page.get_by_role("region", name="Your battles")

    def press(battle, name):
        shelf.get_by_role("listitem", name=battle, exact=True).get_by_role("button", name=name).click()

    expect(shelf.locator("canvas")).to_have_count(2)
    pictures = "(all) => new Set(all.map((canvas) => canvas.toDataURL())).size"
    assert shelf.locator("canvas").evaluate_all(pictures) == 2
    press("Trial", "Rename")
    gm.page.keyboard.type("<b>Ford\n")
    press("<b>Ford", "Duplicate")
    press("<b>Ford (copy)", "Delete")
    expect(shelf.get_by_role("heading", level=4)).to_have_text(["<b>Ford", "Goblin Gap"])
    shelf.get_by_text("Deleted").click()
    press("<b>Ford (copy)", "Restore")
    expect(shelf.get_by_role("heading", level=4)).to_have_count(3)
    press("Goblin Gap", "Reset")
    expect(gm.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("still at its starting position")

    with gm.page.expect_download() as saving:
        shelf.get_by_role("listitem", name="Goblin Gap").get_by_role("link", name="Export").click()
    assert saving.value.suggested_filename == "goblin-gap.shieldwall"
    gm.press("Close")
    with ZipFile(saving.value.path()) as exported, ZipFile(repacked := io.BytesIO(), "w") as again:
        again.mkdir("pictures")
        for name in ("history.jsonl", "battle.json"):
            again.writestr(name, exported.read(name))
    gm.drop("misnamed.png", repacked.getvalue())
    expect(gm.page.get_by_role("dialog")).to_contain_text("Goblin Gap is now among your battles")
    gm.press("Close")
    gm.drop("ford.txt", json.dumps(brink() | {"name": "Weir"}).encode("utf-16"))
    gm.press("Put on the table")
    gm.press("Bring the party")  # Both have an Ada.
    expect(title(gm)).to_have_text("Weir")


# A click, a dropped file, or a box filled in.
COUNT_ACTIONS = """window.actions = 0;
for (const kind of ["pointerdown", "drop", "input"])
    addEventListener(kind, ({ target }) => (window.actions += target.type !== "checkbox" || kind !== "input"), true);"""


@pytest.mark.parametrize("kind", ["image", "universal vtt"])
def test_from_a_new_table_to_the_first_roll_on_his_own_map_with_his_own_party(screen, kind):
    gm, tv = screen("gm", script=COUNT_ACTIONS), screen("table")
    gm.drop("Keep", saved(quartered()) if kind == "image" else hut())
    if kind == "image":
        gm.page.get_by_label("Width, ft").fill("100")
    gm.press("Put on the table")
    expect(title(gm)).to_have_text("Keep")
    gm.drop("party.csv", b"Name,HP,Weight,Weapon\nAda,9,170,long sword\nBo,7,60 kg,spear\n")
    gm.press("Put 2 on the field")
    expect(gm.log).to_contain_text("2 creatures are added")

    ada = gm.token("ada")["at"]
    beside = [ada[0] + 1, ada[1]]
    gm.press("Add")
    gm.press("Orc")
    gm.click(beside)
    expect(gm.log).to_contain_text("Orc is added")
    gm.press("Play")
    gm.click(ada)
    gm.click(beside)
    gm.confirm()
    expect(tv.log).to_contain_text("Orc")
    assert tv.read("board.battle.log[0].details.some(({ faces }) => faces?.length) && !!board.battle.setting.backdrop")
    assert 10 <= gm.page.evaluate("actions") <= 20


def test_an_examples_party_is_not_brought_along_unasked(gm, screen):
    phone, tick = screen("player"), gm.page.get_by_label("Bring the party along")
    phone.join("Kim", "Ada")
    gm.press("Battles")
    expect(tick).to_be_checked()
    gm.press("Close")
    gm.open_example("Two Shield Walls")
    phone.page.get_by_role("button", name="The Huscarls").click()
    expect(gm.page.get_by_role("region", name="Creatures")).to_contain_text("The Huscarls Kim")
    gm.press("Battles")
    expect(tick).not_to_be_checked()
    gm.page.get_by_role("listitem", name="Trial").get_by_role("button", name="Put on the table").click()
    expect(title(phone)).to_have_text("Your turn, Ada")
    assert gm.read("[...board.battle.tokens.keys()].sort()") == ["ada", "orc"]


def test_the_preparing_bar_follows_the_live_battle_and_asks_about_namesakes(server, screen):
    gm = screen("gm")
    script = [{"do": "next_round"}, {"do": "stand", "actor": "ada"}]
    gm.drop("inn.json", json.dumps(brink() | {"name": "Inn", "script": script}).encode())
    expect(gm.page.get_by_role("dialog")).to_contain_text("stopped at step 2 of 2, “stand”")
    gm.press("Prepare")
    expect(gm.page.get_by_text("The table is at Goblin Gap")).to_be_visible()
    expect(gm.page.get_by_role("main")).to_contain_text("Ada is already standing")
    server.upload(brink())
    expect(gm.page.get_by_text("The table is at Trial")).to_be_visible()
    gm.press("Put it on the table")
    gm.page.get_by_role("dialog", name="The same people?").get_by_label("Ada").uncheck()
    gm.press("Bring the party")
    expect(gm.page.get_by_text("Only you see this battle")).to_be_hidden()
    assert gm.read("[...board.battle.tokens.values()].map(({ name }) => name).sort()") == ["Ada", "Ada", "Orc"]


SLOW_TO_READ = """() => {
    const { arrayBuffer } = Blob.prototype;
    const held = new Promise((release) => (window.release = release));
    Blob.prototype.arrayBuffer = async function () { await held; return arrayBuffer.call(this); };
}"""


def test_a_file_that_is_dropped_as_a_dialog_closes_is_not_lost(gm):
    gm.drop("Keep", hut())
    expect(gm.button("Put on the table")).to_be_visible()
    gm.page.evaluate(SLOW_TO_READ)
    gm.drop("party.csv", b"Name,HP\nCy,9\nDi,7\n")
    gm.press("Close")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.page.evaluate("release()")
    expect(gm.button("Put 2 on the field")).to_be_visible()
