"""A quick fight: its options, and who stands where."""

from dataclasses import replace

import pytest

from shieldwall.rules.draft import no_dice
from shieldwall.server.catalog.creature_lookup import find_troops
from shieldwall.server.catalog.preset_maps import PRESETS
from shieldwall.server.library.quick_fight import preset_field, quick_fight
from shieldwall.server.protocol.library_requests import QuickFight
from tests.server.page import granted
from tests.server.scenes import brink


def test_it_goes_by_creature_if_the_live_battle_does(room):
    gm = room.play(brink(options={"initiative": "individual"}))
    foes = gm.ask("troops", system="adnd1e", text="3 orcs")
    fight = granted(gm.library("quick_fight", preset="road", system="adnd1e", party=True, foes=foes))
    granted(gm.library("put_on", battle=fight))
    assert [len(slot["who"]) for slot in gm.settle().view["clock"]["order"]] == [1, 3]


def test_one_that_was_stored_going_by_side_against_its_option_is_mended_by_a_roll(room):
    gm = room.play(brink())
    with room.table.locked() as battle:
        battle.setting = replace(battle.setting, options=replace(battle.setting.options, initiative="individual"))
    gm.do("initiative", scores={"ada": 1, "orc": 5})
    assert [slot["who"] for slot in gm.view["clock"]["order"]] == [["orc"], ["ada"]]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("defender", ["party", "foes"])
def test_the_defenders_hold_the_east_and_both_sides_have_room(preset, defender):
    foes, friends = (find_troops(text, "adnd1e") for text in ("30 goblins, 4 wolf riders, an ogre", "13 hirelings"))
    sides = {"foes": foes, "friends": friends, "defender": defender}
    request = QuickFight(do="quick_fight", preset=preset, system="adnd1e", hp_seed=1, **sides)
    everyone = quick_fight(request, preset_field("road"), None, no_dice).creatures.values()
    east, west = ([one for one in everyone if (one.sheet.side == defender) == holds] for holds in (True, False))
    assert max(one.at[0] + one.at[1] / 2 for one in west) + 1 < min(one.at[0] + one.at[1] / 2 for one in east)
    assert ({one.facing for one in west}, {one.facing for one in east}) == ({0}, {3})
    assert {one.hp for one in everyone if one.sheet.side == "party"} == {5}


@pytest.mark.parametrize("ranks", [True, False])
@pytest.mark.parametrize("text", ["20 orcs, 6 archers", "9 archers, 4 orcs"])
@pytest.mark.parametrize(("defender", "forward"), [("party", 1), ("foes", -1)])
def test_archers_stand_behind_their_friends(ranks, text, defender, forward):
    sides = {"foes": find_troops(text, "adnd1e"), "defender": defender, "ranks": ranks}
    request = QuickFight(do="quick_fight", preset="road", system="adnd1e", **sides)
    everyone = quick_fight(request, preset_field("road"), None, no_dice).creatures.values()
    archers, orcs = (
        [forward * (2 * one.at[0] + one.at[1]) for one in everyone if one.name.startswith(kind)]
        for kind in ("Archer", "Orc")
    )
    assert max(archers) <= min(orcs)
