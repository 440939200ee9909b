"""The chances and losses in the plan of a side's turn agree with many plays of it, in each game system."""

import json
from random import Random

import pytest

from shieldwall.rules.resolver import resolve
from shieldwall.rules.systems import SYSTEMS
from shieldwall.rules.tactics.auto import Auto
from shieldwall.server.narration.event_query import blows
from shieldwall.server.previews.side_turn import forecast, preview_turn
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import dice_from
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.server.scenes import SWORD, ada, creature, scene

PLAYS = 600


def played(battle, order):
    dice = dice_from(Random(1))
    return [resolve(battle, order, dice) for _ in range(PLAYS)]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("hp", "orcs"), [(200, 3), (5, 1)])
def test_the_plan_tells_what_the_plays_come_to(system, hp, orcs):
    """Ada is too tough to be moved by three, or frail and faced by one, so that no blow changes the next."""
    band = [creature(f"orc{r}", 8, r=r, weapon=SWORD, move=6, attack_bonus=r) for r in range(3, 3 + orcs)]
    battle = read_scenario(json.dumps(scene(ada(hp=hp), *band, system=system)).encode()).battle
    order = Auto("raiders", "weapons")
    shown, plays = preview_turn(battle, order, GAME_MASTER), played(battle, order)
    ends = [play.after.creatures.get("ada") or battle.creatures["ada"] for play in plays]
    (loss,) = shown["losses"]
    assert shown["hp"] == loss["hp"] == pytest.approx(sum(hp - max(0, one.hp) for one in ends) / PLAYS, rel=0.1)
    assert loss["down"] == pytest.approx(100 * sum("down" in one.conditions for one in ends) / PLAYS, abs=6)
    for part in shown["parts"]:
        hits = [roll.passed for play in plays for blow, roll in blows(play.events) if blow.who == part["who"]]
        assert [aim["percent"] for aim in part["aims"]] == [pytest.approx(100 * sum(hits) / PLAYS, abs=6)]


def test_the_forecast_counts_the_fall_that_the_plan_leaves_out():
    field = scene(ada(hp=12, dex=3), creature("ogre", 4, weight_lb=400), hexes=[{"at": [6, 4], "elevation_ft": -30}])
    battle, order = read_scenario(json.dumps(field).encode()).battle, Auto("raiders", "push")
    ends = [play.after.creatures.get("ada") or battle.creatures["ada"] for play in played(battle, order)]
    told = forecast(battle, order)
    assert "hp" not in preview_turn(battle, order, GAME_MASTER)
    assert told["hp"] == pytest.approx(sum(12 - max(0, one.hp) for one in ends) / PLAYS, abs=1.5)
    assert 0 < told["down"] == pytest.approx(sum("down" in one.conditions for one in ends) / PLAYS, abs=0.2)
