"""A side's turn as a step of a script."""

import json
from random import Random

from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import dice_from, report
from tests.server.scenes import SWORD, ada, creature, scene

ORCS = creature("orc", 6, weapon=SWORD), creature("imp", 6, r=3, weapon=SWORD)


def steps_of(*script, **more):
    field = scene(ada(hp=90), *ORCS, script=script, **more)
    return report(read_scenario(json.dumps(field).encode()), dice_from(Random(1)))["steps"]


def test_its_report_has_every_command_and_every_roll_and_given_dice_are_used_in_order():
    (step,) = steps_of({"do": "auto", "who": "raiders", "dice": {"attack": [19, 2], "damage": [5]}})
    assert step["commands"] == [{"actor": "imp", "do": "attack"}, {"actor": "orc", "do": "attack"}]
    assert [(one["kind"], one["creature"], one["faces"]) for one in step["rolls"]] == [
        ("attack", "imp", [19]), ("damage", "ada", [5]), ("attack", "orc", [2]),
    ]  # fmt: skip


def test_a_face_that_is_not_on_the_die_refuses_the_whole_turn():
    (step,) = steps_of({"do": "auto", "who": ["orc", "imp"], "dice": {"attack": [1, 19], "damage": [9]}})
    assert step == {"ok": False, "error": "The damage roll is on a d8, which has no 9."}


def test_the_files_tactics_are_followed_until_there_are_orders():
    turn = {"do": "auto", "who": "orc"}
    first, _, _, second = steps_of(
        turn, {"do": "next_round"}, {"do": "orders", "who": "orc", "tactic": "weapons"}, turn, tactics={"orc": "brawl"}
    )
    assert [step["commands"][0]["do"] for step in (first, second)] == ["pummel", "attack"]


def test_one_who_names_whom_he_reacts_against_waits_for_that_one():
    away = {"do": "auto", "who": "raiders", "toward": [30, 4], "dice": {"attack": [20]}}
    (step,) = steps_of(away | {"react": {"ada": "orc"}}, system="5e")
    assert [(one["kind"], one["creature"]) for one in step["rolls"]] == [("attack", "ada"), ("damage", "orc")]
    (step,) = steps_of(away | {"react": {"ada": "elf"}}, system="5e")
    assert step["error"] == "There is no creature “elf” in this battle to react against."
