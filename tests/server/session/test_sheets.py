"""Sheets as a page sees them: derived figures, faults by field, ready-made creatures and the options on offer."""

import json
import re
from typing import get_args

import pytest

from shieldwall.rules.model.options import SystemName
from shieldwall.server.catalog.bestiary import bestiary
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.options_spec import ControlSpec, OptionsSpec
from shieldwall.server.validation.error_messages import Unreadable
from tests.server.page import refused
from tests.server.scenes import SHEET, SWORD, ada, creature, knight, scene

SYSTEMS = get_args(SystemName)
FIGHTER = SHEET | {
    "class": "fighter", "level": 7, "str": 17, "dex": 16, "con": 14, "weight_lb": 200, "max_hp": 40, "armor": "plate",
    "shield": True, "athletics": True, "weapon": SWORD | {"plus": 1},
}  # fmt: skip
BOW = {"name": "bow", "damage": "1d6", "kind": "missile", "grip": "two_handed", "range": 10}


def by_label(worked):
    return {figure["label"]: figure for figure in worked["figures"] + worked["saves"]}


def values(worked):
    return {label: figure["value"] for label, figure in by_label(worked).items()} | worked["strikes"]


def worked_out(gm, **changes):
    checked = gm.ask("figures", sheet=FIGHTER | changes)
    assert checked["faults"] == {}
    return checked["worked"]


FIFTH = {
    "Proficiency to hit": "+3", "Attacks a round": "2", "Armour, lb": "71", "Weight bonus": "+3", "Hit die": "1d10",
    "Fist die": "1d8", "Grapple die": "1d10", "Grapple DC": "16", "Control maximum": "23", "Str save": "+6",
    "Dex save": "+3", "Con save": "+5", "Int save": "+0", "Wis save": "+0", "Cha save": "+0",
    "sword": "+7 to hit, 1d8+4",
}  # fmt: skip
DERIVED = {
    "adnd1e": {
        "Armour class": "0", "Attack bonus": "+6", "Attacks a round": "3/2", "Armour, lb": "55", "Weight bonus": "+3",
        "Fist die": "1d3", "Grapple die": "1d4", "Grapple AC": "8", "Paralysis": "10", "Petrification": "11",
        "Wands": "12", "Breath": "12", "Spells": "13", "sword": "+8 to hit, 1d8+2",
    },
    "5e": FIFTH | {"Armour class": "20"},
    "dragon-heresy": FIFTH | {"Armour class": "12", "Damage reduction": "8", "Wound maximum": "17"},
    "swords-wizardry": {
        "Armour class": "18", "Attack bonus": "+4", "Attacks a round": "1", "Armour, lb": "80", "Weight bonus": "+3",
        "Hit die": "1d8", "Fist die": "1d6", "Grapple die": "1d8", "Grapple DC": "11", "Control maximum": "40",
        "Saving throw": "8", "sword": "+7 to hit, 1d8+3",
    },
}  # fmt: skip


@pytest.mark.parametrize("system", SYSTEMS)
def test_class_level_scores_weight_and_armour_give_the_rest(room, system):
    assert values(worked_out(room.play(scene(system=system)))) == DERIVED[system]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_override_is_marked_and_says_what_it_replaces(room, system):
    gm = room.play(scene(system=system))
    for label, plain in by_label(worked_out(gm)).items():
        assert not plain["overridden"]
        if plain["field"]:
            key, _, save = plain["field"].partition(".")
            typed = by_label(worked_out(gm, **{key: {save: 19} if save else 19}))
            assert (typed[label]["value"].lstrip("+"), typed[label]["derived"]) == ("19", plain["value"])
            assert [name for name, figure in typed.items() if figure["overridden"]] == [label]


def test_only_some_magic_counts_against_a_grapple(room):
    gm = room.play(scene())
    ring, mail = values(worked_out(gm, magic_ac=2)), values(worked_out(gm, magic_armor_ac=2))
    assert [(one["Armour class"], one["Grapple AC"]) for one in (ring, mail)] == [("−2", "6"), ("−2", "8")]


def test_a_shield_is_no_use_with_a_bow_in_hand(room):
    gm = room.play(scene(ada(armor="chain", shield=True, weapons=[BOW])))
    assert values(gm.ask("sheet", creature="ada")["worked"])["Armour class"] == "4"
    gm.do("draw", actor="ada", weapon="bow")
    view = gm.ask("sheet", creature="ada")
    assert (view["in_hand"], values(view["worked"])["Armour class"]) == ("bow", "5")


def test_a_horse_is_told_what_it_should_weigh(room):
    gm = room.play(scene())
    assert worked_out(gm)["advice"] == []
    (grown,), (foal,) = (worked_out(gm, footprint=2, max_hp=hp)["advice"] for hp in (15, 4))
    assert ("1,005 lb" in grown["text"], grown["tone"], foal["tone"]) == (True, "plain", "warning")


@pytest.mark.parametrize(
    ("typed", "faults"),
    [
        ({"str": 45, "dex": 0}, {"str": "should be from 1 to 30, not 45", "dex": "should be from 1 to 30, not 0"}),
        ({"level": "x"}, {"level": 'should be a whole number from 0 to 40, not "x"'}),
        ({"weight_lb": ""}, {"weight_lb": "should be a whole number from 1 to 1,000,000"}),
        ({"ac": 41}, {"ac": "should be from -30 to 40, not 41"}),
        ({"saves": {"dex": 99}}, {"saves.dex": "should be from -30 to 40, not 99"}),
        ({"saves": {"dex": "x"}}, {"saves.dex": 'should be a whole number from -30 to 40, not "x"'}),
        ({"weapons": [BOW | {"plus": 11}]}, {"weapons[0].plus": "should be from -10 to 10, not 11"}),
        ({"weapons": [BOW | {"range": 0}]}, {"weapons[0]": "should have a range of 1 hex or more"}),
        ({"fist_die": "big"}, {"fist_die": 'should be dice such as 1d8 or 2d4+1, not "big"'}),
        ({"hp": 41}, {"hp": "should be from -100,000 to 40, not 41"}),
        ({"exhaustion": 7}, {"exhaustion": "should be from 0 to 6, not 7"}),
        ({"held_by": {"level": -1}}, {"held_by.level": "should be from 0 to 100,000, not -1"}),
        ({"name": ""}, {"name": "should not be blank"}),
    ],
)
def test_a_fault_has_its_place_and_the_whole_range(room, typed, faults):
    assert room.play(scene()).ask("figures", sheet=FIGHTER | typed) == {"faults": faults, "sheet": None, "worked": None}


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        (scene(ada(str=45)), ".str should be from 1 to 30, not 45"),
        (scene(ada(facing=6)), ".facing should be from 0 to 5, not 6"),
        (scene(ada(hp=10**6)), ".hp should be from -100,000 to 100,000, not 1000000"),
        (scene(ada(20_000)), ".at[0] should be from -10,000 to 10,000, not 20000"),
        (scene(options={"control": {"tiny": 0}}), "options.control.tiny should be from 1 to 1,000, not 0"),
        (scene(options={"control": {"shove": 0.5}}), ".shove should be a whole number from 1 to 1,000, not 0.5"),
    ],
)
def test_a_scenario_file_is_told_the_whole_range(wrong, said):
    with pytest.raises(Unreadable, match=re.escape(said)):
        read_scenario(json.dumps(wrong).encode())


def test_a_player_reads_his_own_sheet_and_his_mounts_and_nothing_else(room):
    gm = room.play(scene(*knight(2), ada(), creature("orc", 9), creature("spy", 3, hidden=True)))
    player = room.player("knight")
    for own in ("knight", "horse"):
        assert player.ask("sheet", creature=own) == gm.ask("sheet", creature=own)
    assert "spy" not in "".join(player.heard).lower()
    for other in ("ada", "orc"):
        assert "not yours" in refused(player.query("sheet", creature=other))
    assert refused(player.query("sheet", creature="spy")) == refused(player.query("sheet", creature="spa"))
    not_his, watching = "Only the game master can do that.", "The table screen only watches."
    for page, why in ((player, not_his), (room.page("table"), watching), (room.page("player"), not_his)):
        assert refused(page.query("figures", sheet=FIGHTER)) == why
        assert refused(page.query("armoury")) == why


def test_a_sheet_lists_who_has_hold_and_who_could(room):
    gm = room.play(scene(ada(), creature("orc", 6), creature("imp", 4), creature("far", 9), system="5e"))
    gm.do("edit", creature="ada", held_by={"orc": 4})
    view = gm.ask("sheet", creature="ada")
    assert {one["id"]: one["control"] for one in view["holders"]} == {"orc": 4, "imp": None}
    assert "grappled" in view["conditions"]
    assert "grappled" not in view["ticks"], "it goes with the points"


ARMOUR_CLASSES = {
    "adnd1e": {"Knight": "2", "Monk": "8", "Goblin": "6", "Wolf": "7", "Ogre": "5"},
    "swords-wizardry": {"Knight": "17", "Goblin": "13", "Wolf": "12", "Ogre": "14"},
    "5e": {"Knight": "20", "Monk": "14", "Goblin": "15", "Wolf": "13", "Ogre": "11", "Giant": "13"},
    "dragon-heresy": {"Knight": "12", "Monk": "14", "Wolf": "13"},
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_ready_made_creatures_are_right_in_each_system(room, system):
    gm, views = room.play(scene(system=system)), {}
    for recruit in bestiary(system):
        sheet, mount = (one and one.model_dump(by_alias=True) for one in (recruit["sheet"], recruit["mount"]))
        gm.do("deploy", companies=[{"sheet": sheet, "mount": mount}])
        views[sheet["name"]] = gm.ask("sheet", creature=sheet["name"].lower().replace(" ", "-"))
    assert [name for name, view in views.items() if view["sheet"]["ac"] is not None] == []
    figures = {name: values(view["worked"]) for name, view in views.items()}
    assert {name: figures[name]["Armour class"] for name in ARMOUR_CLASSES[system]} == ARMOUR_CLASSES[system]
    assert figures["Bear"]["Attacks a round"] == ("2" if system in ("5e", "dragon-heresy") else "3")
    assert [views[name]["sheet"]["weapon"]["kind"] for name in ("Knight", "Archer")] == ["lance", "missile"]
    for name in ("guard", "pikeman"):
        gm.do("set", actor=name)


@pytest.mark.parametrize(("system", "dice", "stranger"), [("adnd1e", "1d10", "rogue"), ("5e", "2d6", "thief")])
def test_the_armoury_is_the_systems_own(room, system, dice, stranger):
    gm = room.play(scene(system=system))
    armoury = gm.ask("armoury")
    assert {one["name"]: one["damage"] for one in armoury["weapons"]}["two-handed sword"] == dice
    assert stranger in dict(armoury["classes"]["others"]).keys() - dict(armoury["classes"]["own"])
    for weapon in armoury["weapons"]:
        assert weapon["name"] in worked_out(gm, weapon=weapon)["strikes"]


def test_every_option_value_and_control_figure_is_on_offer(room):
    armoury = room.play(scene()).ask("armoury")
    options = {one["key"]: one for group in armoury["options"] for one in group["options"]}
    fields = OptionsSpec.model_fields
    assert options["shield_lock"]["figure"]["usual"] == fields["shield_lock"].default
    offered = {key: () if "figure" in one else tuple(dict(one["values"])) for key, one in options.items()}
    assert offered == {key: get_args(field.annotation) for key, field in fields.items() if key != "control"}
    figures = {one["key"]: one["usual"] for group in armoury["control"] for one in group["figures"]}
    assert figures == dict(ControlSpec())
