"""Labels, resizing and groups at the table, and the ready-made fields."""

import json

import pytest

from shieldwall.rules.core.hexes import distance, neighbours
from shieldwall.rules.draft import Draft
from shieldwall.rules.space import terrain
from shieldwall.server.catalog.preset_maps import PRESETS
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.validation.error_messages import Unreadable
from tests.server.history.test_timeline import held, timeline
from tests.server.page import refused, sentence
from tests.server.scenes import ada, knight, lines, scene

TRAP = {"at": [9, 1], "label": {"text": "Trapdoor", "secret": True}}
WALL = [f"wall-{rank}-{file}" for rank in range(2) for file in range(3)]


def labels(page):
    return {one["label"]["text"]: one["at"] for one in page.settle().view["grounds"].values() if "label" in one}


def test_nothing_of_a_secret_label_reaches_the_public_not_even_its_hex(room):
    gm, table = room.play(scene(ada(), hexes=[TRAP])), room.page("table")
    table.news()
    gm.do("label", at=[9, 1], text="Trapdoor, 20 ft", secret=True)
    gm.do("move_label", at=[9, 1], to=[9, 2])
    gm.do("undo")
    gm.do("rewind", to=0)
    assert table.news() == []
    assert labels(gm) == {"Trapdoor": [9, 1]}
    seen = "".join(table.heard) + json.dumps(timeline(room, "player"))
    assert "Trapdoor" not in seen
    assert "[9,1]" not in seen.replace(" ", "")

    gm.do("paint", hexes=[[9, 1]], water=True)
    assert labels(table) == {}
    gm.do("label", at=[9, 1], text="Trapdoor")
    assert labels(table) == {"Trapdoor": [9, 1]}
    gm.do("undo")
    assert labels(table) == {}


@pytest.mark.parametrize(("text", "cause"), [(" ", "blank"), ("a\nb", "one line"), ("x" * 61, "60")])
def test_a_bad_label_is_refused_with_its_cause(room, text, cause):
    assert cause in refused(room.play(scene()).order("label", at=[1, 1], text=text))


def test_each_edit_is_told_is_one_undo_and_outlasts_a_restart(room):
    gm, table = room.play(lines(3, 2, *knight(3))), room.page("table")
    states, views = [room.truth()], [held(table.settle())]
    for do, fields, told in [
        ("resize", {"left": 3, "top": 5, "right": -2}, "The field is now 41 × 14 hexes"),
        ("label", {"at": [0, -5], "text": "<b>Old_road</b>"}, "The label “<b>Old_road</b>” is written"),
        ("move_group", {"creatures": [*WALL, "knight"], "by": [0, -7]}, "8 creatures moved"),
        ("copy_group", {"creatures": [*WALL, "knight"]}, "8 creatures copied"),
        ("remove_group", {"creatures": WALL}, "6 creatures removed"),
    ]:
        gm.do(do, **fields)
        assert sentence(gm.last_entry) == told
        states.append(room.truth())
        views.append(held(table.settle()))
    assert views[-1] == held(room.page("table"))
    assert not table.entries

    resizing, *others = timeline(room, "player")["frames"]
    assert [resizing[way]["setting"] for way in ("back", "patch")] == [view["setting"] for view in views[:2]]
    assert len(others) == 4

    room.restart()
    gm = room.page("gm")
    while states:
        assert room.truth() == states.pop()
        gm.order("undo")


def test_a_scenario_may_begin_at_any_column_and_row():
    def read(**map_):
        data = scene(ada(0, r=-3))
        return read_scenario(json.dumps(data | {"map": data["map"] | map_}).encode()).battle

    assert read(first_column=-2, first_row=-3).setting.field.hex_at(0, 0) == (0, -3)
    with pytest.raises(Unreadable, match="Ada would be off the field"):
        read(first_column=-1, first_row=-3)
    with pytest.raises(Unreadable, match="first_row"):
        read(first_row=-2001)


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_ready_made_field_has_room_for_both_sides_and_a_way_between_them(preset):
    battle = preset.battle("5e")
    draft, reached = Draft(battle), [preset.attackers_at]
    for here in reached:
        reached += (at for at in neighbours(here) if at not in reached and not terrain.obstacle(draft, here, at))
    clear = [at for at in reached if not (draft.ground(at).difficult or draft.ground(at).water)]
    assert sum(distance(at, preset.attackers_at) <= 2 for at in clear) == 19
    assert sum(distance(at, preset.defenders_at) <= 3 for at in clear) == 37
    assert (battle.creatures, battle.setting.system) == ({}, "5e")
    assert all(map(battle.setting.field.contains, battle.grounds))
