"""The menu opens on the action that does most."""

import pytest

from tests.server.scenes import SWORD, ada, brink, creature, duel, scene

ORC = [6, 4]
HEAVY = {"weight_lb": 700}
BOW = {"name": "bow", "damage": "1d6", "kind": "missile", "range": 12}


def chances(preview):
    return {item["action"]: item.get("percent") for item in preview["menu"]}


@pytest.mark.parametrize("system", ["adnd1e", "5e", "dragon-heresy", "swords-wizardry"])
def test_a_blow_comes_before_a_push_that_only_gains_a_hex_and_a_cliff_before_a_blow(room, system):
    assert room.play(duel(system)).aim("ada", ORC)["action"] == "attack"
    assert room.play(brink(system=system)).aim("ada", ORC, prefer="attack")["action"] == "push"


def test_a_long_shot_of_a_push_is_not_opened_on_even_from_habit(room):
    preview = room.play(duel("adnd1e", (), HEAVY)).aim("ada", ORC, prefer="push")
    assert (preview["action"], chances(preview)["push"]) == ("attack", 5)


def test_all_attacks_come_before_one_and_a_habit_among_blows_is_kept(room):
    gm = room.play(duel("5e", {"level": 5}))
    assert [gm.aim("ada", ORC, prefer=last)["action"] for last in (None, "punch")] == ["all_attacks", "punch"]


def test_steel_is_not_drawn_nor_a_friend_struck_unasked(room):
    gm = room.play(duel("5e", {"weapon": None, "weapons": [SWORD]}, HEAVY))
    assert gm.aim("ada", ORC)["action"] == "punch"
    assert room.play(duel("adnd1e", (), {"side": "party"})).aim("ada", ORC)["action"] == "push"


def test_an_archer_with_a_run_up_shoots_rather_than_charge_a_giant(room):
    gm = room.play(scene(ada(weapon=BOW, run_up=True), creature("orc", 9, weight_lb=800)))
    assert chances(preview := gm.aim("ada", [9, 4]))["charge"] > 0
    assert preview["action"] == "attack"


def test_with_rough_odds_it_goes_by_the_bands(room):
    """At a ledge of 10 ft the two are close, so that the orc's exact weight would tip the choice."""
    opened = {"exact": set(), "rough": set()}
    ledge = [{"at": [7, 4], "elevation_ft": -10}]
    for foes, choices in opened.items():
        for weight in (197, 260):
            gm = room.play(duel("adnd1e", (), {"weight_lb": weight}, hexes=ledge))
            gm.arrange(foes=foes)
            phone = room.page("player").sit(f"{foes} {weight}")
            gm.wish("assign", creature="ada", seat=phone.seat["id"])
            choices.add(phone.aim("ada", ORC)["action"])
    assert (len(opened["exact"]), len(opened["rough"])) == (2, 1)


def test_the_table_screen_shows_the_planner_only_while_it_is_open(room):
    gm, tv = room.play(scene(ada(run_up=True), creature("orc", 9))), room.page("table")
    for planner in (False, True):
        assert "plan" in gm.aim("ada", [9, 4], planner=planner)
        assert ("plan" in tv.settle().shown["preview"]) == planner
