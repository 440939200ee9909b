"""What each tactic does, and how a fight ends."""

import json
from itertools import pairwise
from random import Random

import pytest

from shieldwall.rules.model import events as ev
from shieldwall.rules.playtest.fight import Ending
from shieldwall.rules.systems import SYSTEMS
from shieldwall.rules.tactics.catalog import TACTICS
from shieldwall.server.playtest.trial import TrialRunner
from shieldwall.server.storage.battle_store import ABOUT, EXAMPLES
from tests.server import chance
from tests.server.lab import Watched, found, trials
from tests.server.scenes import SPEAR, SWORD, ada, brink, creature, duel, knight, lines, mob, scene

HARMLESS = {"hp": 500, "attacks": "0"}
BOW = {"name": "bow", "damage": "1d6", "kind": "missile", "range": 10}
STILL = {"raiders": "hold"}
PLAINLY = {"party": "weapons", "raiders": "weapons"}


def test_weapons_walks_up_and_strikes_until_the_foe_is_down():
    fight = Watched(scene(ada(), creature("orc", 18, attacks="0")), {"party": "weapons"} | STILL)
    assert [len(moved.path) - 1 for moved in fight.all(ev.Moved, "ada")[:3]] == [5, 5, 2]
    assert {struck.weapon for struck in fight.all(ev.Struck)} == {"sword"}
    assert (fight.ending.winner, "down" in fight.creatures["orc"].conditions) == ("party", True)
    assert fight.ending.rounds == fight.run.battle.clock.round


def test_an_archer_shoots_from_where_he_is_and_draws_a_blade_when_pressed():
    fight = Watched(scene(ada(weapon=BOW, weapons=[SWORD], hp=500), creature("orc", 20, hp=500)), PLAINLY, 6)
    assert list(dict.fromkeys(struck.weapon for struck in fight.all(ev.Struck, "ada"))) == ["bow", "sword"]
    assert not fight.all(ev.Moved, "ada")


def test_the_way_to_a_foe_goes_round_a_wall_and_through_a_door():
    rock = [{"at": [8 - r // 2, r], "solid": True} for r in range(9) if r != 0]
    door = [{"between": [[8, 0], [9, 0]], "kind": "door"}, {"between": [[8, 0], [8, 1]], "kind": "wall"}]
    fight = Watched(scene(ada(2), creature("orc", 10, attacks="0"), hexes=rock, edges=door), STILL)
    assert len(fight.all(ev.WorkedDoor)) == 1
    assert fight.ending.winner == "party"


def test_holding_stays_put_with_its_spear_set_and_meets_the_charge():
    boar = creature("boar", 15, facing=3, weight_lb=400, hp=200)
    fight = Watched(scene(ada(weapon=SPEAR, hp=200), boar), {"party": "hold", "boar": "charge"}, 2)
    assert "set" in [struck.occasion for struck in fight.all(ev.Struck, "ada")]
    assert not fight.all(ev.Moved, "ada")


def test_pushing_puts_a_foe_over_the_cliff_which_ends_the_fight_though_he_lives():
    field = brink()
    field["creatures"][0] |= {"weapon": None}
    field["creatures"][1] |= HARMLESS | {"dex": 1}
    (report,) = found(field, 20, {"party": "push"} | STILL)
    assert report["fight"]["wins"]["party"]["share"] == 1
    assert report["creatures"]["orc"]["fates"].keys() == {"over_the_cliff"}
    assert report["map"]["driven"] == [{"at": [6, 4], "share": 1}]
    assert (report["sides"]["party"]["ground"]["mean"], report["sides"]["raiders"]["ground"]["mean"]) == (1, -1)


def test_a_rider_takes_a_run_up_charges_and_wheels_for_another():
    fight = Watched(scene(*knight(3), creature("orc", 20, **HARMLESS)), {"party": "charge"} | STILL, 12)
    charges = fight.all(ev.Charged)
    assert (charges[0].direction, charges[0].run_up) == (0, "made")
    assert len({charge.direction for charge in charges}) > 1
    assert sum(clash.overrun for clash in fight.all(ev.Clashed)) >= 2


def test_a_varied_speed_is_that_of_every_charge():
    fight = Watched(scene(*knight(3), creature("orc", 20, **HARMLESS)), STILL, 12, speed=[13])
    assert fight.all(ev.Charged)[0].speed == 13


def test_grapplers_pile_on_together_and_a_pin_ends_the_fight():
    field = mob()
    for one in field["creatures"]:
        one["hp"] = 4 if one["id"] == "ada" else 100
    fights = [Watched(field, {"raiders": "grapple"}, number=number) for number in range(1, 11)]
    for fight in fights:
        blows = ([event.kind for event in events if isinstance(event, ev.Struck)] for events in fight.actions)
        assert next(kinds for kinds in blows if "grapple" in kinds) == ["grapple"] * 6
    pinned = [fight for fight in fights if "pinned" in fight.creatures["ada"].conditions]
    assert {fight.ending.winner for fight in pinned} == {"raiders"}


def test_whoever_is_held_resists_and_a_pile_on_leaves_out_those_with_another_tactic():
    field = mob(held=True)
    field["creatures"][0] |= {"hp": 400, "attacks": "0"}
    fight = Watched(field, {"raiders": "grapple", "goblin-2": "brawl"}, 3)
    assert "resist" in [did.what for did in fight.all(ev.Did, "ada")]
    assert {struck.kind for struck in fight.all(ev.Struck, "goblin-2")} == {"fist"}


def test_a_brawler_punches_though_he_has_a_sword_and_shakes_off_only_heavy_stun():
    def shakes(stun):
        fight = Watched(duel("5e", {"stun": stun, "control_max": 20}, HARMLESS), {"party": "shake_off"}, 1)
        assert {struck.kind for struck in fight.all(ev.Struck)} <= {"fist"}
        return [did.what for did in fight.all(ev.Did, "ada")], len(fight.all(ev.Struck))

    assert (shakes(10), shakes(11)) == (([], 1), (["shake_off"], 0))


def test_a_formation_advances_and_pushes_as_one_and_the_map_shows_where_the_other_broke():
    field = lines(5, 1, gap=2)
    for one in field["creatures"]:
        one |= {"weapon": None} | HARMLESS
    orders = Watched(field, {"party": "push"} | STILL, 1).all(ev.Ordered)
    assert [order.order for order in orders if order.name == "The wall"] == ["advance", "push"]
    (report,) = found(field, 20, {"party": "push"} | STILL, 1)
    assert 0 < report["formations"]["orcs"]["breached"]["share"] < 1
    assert {mark["at"][0] for mark in report["map"]["broke"]} == {13}


def test_a_breached_line_with_no_foe_at_hand_goes_after_him_and_does_not_dress_its_ranks():
    field = lines(5, 1, gap=8)
    field["creatures"][2]["hp"] = 0
    fight = Watched(field, STILL, 2)
    assert "close_gaps" not in [order.order for order in fight.all(ev.Ordered)]
    assert [moved.path[-1][0] for moved in fight.all(ev.Moved, "wall-0-0")][-1] >= 17


def test_those_who_rout_have_fled_and_lost():
    field = lines(4, 1, options={"morale": "on"})
    field["formations"][1]["morale"] = 1
    for one in field["creatures"]:
        one |= {"hp": 1, "attacks": "0"} if one["side"] == "raiders" else {"attack_bonus": -5}
    (report,) = found(field, 10, PLAINLY)
    assert report["sides"]["raiders"]["fates"]["fled"]["mean"] > 1
    assert report["fight"]["wins"]["party"]["share"] == 1


@pytest.mark.parametrize(
    ("field", "tactics"),
    [
        (scene(ada(), creature("orc", 9)), {"party": "hold"} | STILL),
        (scene(ada(move=0), creature("orc", 9, move=0)), {}),
        (scene(ada(), creature("orc", 9), hexes=[{"at": [9, 4], "elevation_ft": 40}]), {}),
    ],
)
def test_a_fight_in_which_nobody_can_act_is_a_draw_at_once(field, tactics):
    assert Watched(field, tactics).ending == Ending(None, 1, stalled=True)


@pytest.mark.parametrize("field", [scene(), scene(ada()), scene(ada(hp=0), creature("orc", 6, hp=0))])
def test_a_field_with_no_two_sides_to_fight_is_a_draw(field):
    (report,) = found(field, 2)
    assert (report["fight"]["draw"]["share"], report["fight"]["rounds"]["mean"]) == (1, 0)


def test_a_round_in_which_all_are_stunned_is_no_draw():
    stunned = {"conditions": ["stunned"], "hp": 5}
    assert Watched(duel("adnd1e", stunned, stunned)).ending.winner


def test_the_round_limit_is_a_draw_that_says_so():
    assert Watched(duel("adnd1e", {"hp": 900}, {"hp": 900}), rounds=3).ending == Ending(None, 3, out_of_time=True)


def test_the_hidden_fight_too_and_a_riderless_horse_keeps_nobody_in_the_fight():
    horse, rider = knight(5)
    orc = creature("orc", 6, hidden=True, weapon=SWORD, hp=900, attack_bonus=20)
    fight = Watched(scene(horse, rider | {"hp": 1}, orc), {"party": "hold"})
    assert (fight.ending.winner, fight.creatures["horse"].hp) == ("raiders", 10)


def test_the_dying_roll_their_saves_to_the_end():
    (report,) = found(duel("5e", {}, {"hp": 1, "max_hp": 99, "attacks": "0"}), 300)
    dead = report["creatures"]["orc"]["fates"]["dead"]
    assert dead["low"] < 0.404875 < dead["high"]  # Three failures before three successes or a 20.


def test_one_who_comes_round_after_the_fight_is_counted_as_down_and_scores_nothing():
    (trial,) = trials(duel("5e", {}, {"hp": 1, "max_hp": 2, "attacks": "0"}))
    stage = TrialRunner(trial, 1)
    number = next(number for number in range(1, 99) if stage.play(number)[0].battle.creatures["orc"].hp > 0)
    tally = stage.count([number])
    assert (set(tally.fates), set(tally.scores)) == ({("ada", "up"), ("orc", "down")}, {(1, 100)})


@pytest.mark.parametrize("initiative", ["side", "individual"])
@pytest.mark.parametrize(("move", "rounds"), [(5, 3), (0, 1)])
def test_no_round_begins_after_a_draw(initiative, move, rounds):
    field = scene(ada(hp=900, move=move), creature("orc", 9, hp=900, move=move), options={"initiative": initiative})
    fight = Watched(field, rounds=3)
    assert fight.ending.rounds == fight.run.battle.clock.round == fight.all(ev.TurnBegan)[-1].round == rounds


def test_the_dying_save_once_in_every_round_of_a_draw_and_no_stalemate_is_called_until_they_are_done():
    dying = [creature(side, 20 + q, side, hp=0, max_hp=9) for q, side in enumerate(("party", "raiders"))]
    field = duel("5e", {"hp": 900}, {"hp": 900}, *dying)
    for number in range(1, 5):
        saves = [did.who for did in Watched(field, rounds=1, number=number).all(ev.Did) if did.what == "death_save"]
        assert sorted(saves) == ["party", "raiders"]
    apart = Watched(scene(ada(move=0), creature("orc", 9, move=0), dying[0] | {"move": 0}, system="5e"))
    assert (apart.ending.stalled, "dying" in apart.creatures["party"].conditions) == (True, False)


def test_holding_does_not_follow_a_foe_whom_it_has_stunned_and_so_forgoes_the_free_blow():
    def free_blows(tactic, number):
        fight = Watched(duel("adnd1e", {"hp": 900}, {"hp": 16}), {"party": tactic}, number=number)
        return sum(
            (type(first), first.who, then.who) == (ev.Driven, "orc", "ada")
            for first, then in pairwise(fight.all(ev.Struck | ev.Driven))
        )

    held, followed = (sum(free_blows(tactic, number) for number in range(1, 11)) for tactic in ("hold", "weapons"))
    assert held == 0 < followed


def test_one_who_was_carried_off_dying_does_not_keep_the_fight_from_ending():
    carried = creature("bo", 0, "party", hp=0, max_hp=9, conditions=["left"])
    field = duel("5e", {"hp": 0, "max_hp": 9, "conditions": ["dead"]}, {}, carried)
    assert "dying" not in Watched(field).creatures["bo"].conditions


def test_either_side_may_win_the_initiative():
    (report,) = found(duel("5e", {"hp": 1, "attack_bonus": 30}, {"hp": 1, "attack_bonus": 30, "weapon": SWORD}), 100)
    assert 0.35 < report["fight"]["wins"]["party"]["share"] < 0.7


def test_a_creatures_own_tactic_comes_before_its_formations_and_that_before_its_sides():
    field = lines(2, 1, creature("loner", 20, "party"), tactics={"wall-0-0": "brawl", "wall": "push", "party": "hold"})

    def taken(*more):
        tactics = trials(field, *more)[0].plan.tactics
        return [tactics[id_] for id_ in ("wall-0-0", "wall-0-1", "loner", "orcs-0-0")]

    assert taken() == ["brawl", "push", "hold", "fight"]
    assert taken({"party": "charge"}) == ["charge", "charge", "charge", "fight"]


@pytest.mark.parametrize("example", ABOUT)
def test_every_example_is_fought_to_a_win(example):
    assert Watched(json.loads((EXAMPLES / f"{example}.json").read_bytes()), rounds=200).ending.winner


@pytest.mark.parametrize("seed", range(40))
def test_any_tactics_on_any_crowded_field_come_to_an_end_with_nobody_stacked(seed):
    random = Random(seed)
    field = chance.field(random) | {"system": list(SYSTEMS)[seed % 4]}
    field["options"] |= {"initiative": random.choice(("side", "individual")), "morale": "on"}
    offered = [name for name in TACTICS if name != "shake_off" or field["system"] != "adnd1e"]
    (trial,) = trials(field, {one["id"]: random.choice(offered) for one in field["creatures"]}, 8)
    run, _, ending = TrialRunner(trial, seed).play(1)
    hexes = [at for one in run.battle.creatures.values() if one.standing and not one.rides for at in one.hexes]
    assert len(hexes) == len(set(hexes))
    assert run.actions > ending.rounds > 0


def test_every_opportunity_attack_is_taken():
    field = duel("5e", HARMLESS, {"hp": 500, "weapon": SWORD})
    fight = Watched(field, {"party": "charge"} | STILL, 3)
    assert "opportunity" in [struck.occasion for struck in fight.all(ev.Struck, "orc")]


def test_the_examples_gate_seldom_bursts_at_once_and_either_side_can_win():
    (trial,) = trials(json.loads((EXAMPLES / "hold-the-gate.json").read_bytes()))
    runner, bursts = TrialRunner(trial, 1), []

    def note_a_burst(run, action):
        bursts.extend(run.battle.clock.round for one in action.events if isinstance(one, ev.Forced) and one.bursts)

    winners = [runner.play(number, note_a_burst)[2].winner for number in range(30)]
    assert bursts.count(1) <= 4
    assert len(bursts) - bursts.count(1) > 15
    assert min(winners.count("party"), winners.count("orcs")) >= 6
