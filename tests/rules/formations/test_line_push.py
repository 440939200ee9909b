"""The line push, flanks, and a pusher's own ranks. The first three are worked cases, reckoned apart from this code."""

from dataclasses import replace

import pytest

from shieldwall.rules.model.commands import Hide, LinePush
from shieldwall.rules.model.events import Checked, Clashed
from shieldwall.rules.model.options import Options
from tests.rules.game import ALLOW, WALL, Game, beyond, blue, ranks, red, refused
from tests.rules.lines import Lines, block, laggards


def needs(result):
    return [one.check.needs for one in result.all(Checked) if one.kind == "overbear"]


def outcomes(result):
    return [one.outcome for one in result.all(Clashed)]


def test_the_line_buckles_where_the_rolls_succeed():
    game = Game(*block("blue", 10, 3, 2), *block("red", 11, 3, 1), options=Options(ranks_push="off"))
    assert needs(game.do(LinePush(("b00", "b01", "b02"), 0), overbear=[10, 9, 10])) == [10, 10, 10]
    assert game.at("r00", "r01", "r02") == [(12, 10), (11, 11), (12, 12)]
    assert game.at("b00", "b10", "b01", "b11") == [(11, 10), (10, 10), (10, 11), (9, 11)]


def test_the_rank_behind_adds_its_weight():
    game = Game(*block("blue", 10, 3, 2), *block("red", 11, 3, 1))
    assert needs(game.do(LinePush(("b01",), 0), overbear=2)) == [2]
    assert game["r01"].at == (12, 11)


def test_a_beaten_man_gives_way_with_his_file_alone():
    game = Game(blue("a0", (10, 10), 400), blue("a1", (10, 11), 400), *ranks(75, 75))
    game.do(LinePush(("a0", "a1"), 0), overbear=[6, 6])
    assert game.at("d", "11,11", "12,9", "12,10", "12,11", "12,12") == [
        (12, 10),
        (12, 11),
        (12, 9),
        (13, 10),
        (13, 11),
        (12, 12),
    ]


def test_every_file_rolls_against_the_field_as_it_stood():
    game = Lines(block("blue", 10, 5, 3), block("red", 11, 5, 3))
    assert needs(game.order("blue", "push", overbear=[20] * 5)) == [10] * 5


def test_it_costs_the_pushers_a_move_and_their_overbear_and_those_who_step_up_nothing():
    game = Lines(block("blue", 10, 2, 2), block("red", 11, 2, 1))
    game.order("blue", "push", overbear=[20, 20])
    assert [(game[id_].spent.move, game[id_].spent.overbears) for id_ in ("b00", "b10")] == [(1, 1), (0, 0)]
    with refused("blue cannot push: b00 has no overbear left this round"):
        game.order("blue", "push")
    assert outcomes(game.order("blue", "push", overbear=[20, 20], hand=ALLOW)) == ["pushed"] * 2


def test_a_file_against_a_wall_makes_no_roll_and_the_rest_go_on():
    game = Lines(block("blue", 10, 2, 1), block("red", 11, 2, 1), edges={((11, 10), (12, 10)): WALL})
    assert outcomes(game.order("blue", "push", overbear=20)) == ["blocked", "pushed"]


def test_one_who_is_stunned_does_not_push_or_step_up_and_holds_up_those_behind():
    line = [
        replace(one, conditions=frozenset({"stunned"})) if one.id in ("b01", "b10") else one
        for one in block("blue", 10, 2, 3)
    ]
    game = Lines(line, block("red", 11, 2, 1))
    assert laggards(game.order("blue", "push", overbear=20)) == {"b01": "stunned"}
    assert game.at("b00", "b10", "b20") == [(11, 10), (9, 10), (8, 10)]


def test_each_who_goes_over_checks_for_himself():
    game = Lines(block("blue", 10, 2, 1), block("red", 11, 2, 1), heights=beyond(12))
    game.order("blue", "push", overbear=[20, 20], edge=[1, 20], fall=[1, 1, 1])
    assert (game["r00"].conditions, game["r01"].conditions) == ({"hanging"}, {"prone"})


def test_it_goes_at_the_hexside_where_the_foe_is():
    game = Lines(block("blue", 10, 1, 1), red("d", (11, 9)))
    game.order("blue", "push", overbear=20)
    assert game["d"].at == (12, 8)
    with refused("Direction 3 is not to the front of blue"):
        game.order("blue", "push", 3)


def test_with_no_foe_ahead_it_is_refused():
    with refused("blue has no foe in the next hex"):
        Lines(block("blue", 10, 3, 1)).order("blue", "push")


def test_a_horse_pushes_with_its_rider_and_being_two_hexes_deep_with_the_horse_beside_it():
    game = Lines(block("red", 11, 2, 1)).squadron((10, 10), 2)
    assert needs(game.order("blue", "push", overbear=[1, 1])) == [10 - 46 + 2] * 2
    assert game.at("horse-1", "knight-1") == [(11, 10)] * 2


@pytest.mark.parametrize(
    ("at", "target", "weighed", "shifted"),
    [((10, 11), "r01", 6, 6), ((11, 9), "r00", 1, 4), ((14, 11), "r21", 1, 3), ((10, 13), "r02", 6, 6)],
    ids=["front", "flank", "rear", "the other front hexside"],
)
def test_a_formation_is_braced_only_to_its_front(at, target, weighed, shifted):
    game = Lines(blue("a", at, 3000), block("red", 11, 4, 3))
    before = game.places("red")
    push = game.push("a", target, advance=False, overbear=20)
    assert (len(push.pyramid), push.one(Clashed).flanked) == (weighed, weighed == 1)
    assert len(push.one(Clashed).hexes) == shifted
    assert game.places("red") != before


def test_loose_creatures_brace_in_every_direction():
    game = Game(blue("a", (14, 11), 3000), *block("red", 11, 4, 3))
    assert len(game.push("a", "r21", overbear=20).pyramid) == 6


def test_a_charge_into_the_rear_meets_one_man():
    game = Lines(blue("a", (17, 11), 300), block("red", 11, 4, 3))
    assert game.charge("a", 4, 3, overbear=20).pyramid == {"r21"}


def test_only_allies_back_a_pusher_and_only_toward_his_own_front():
    game = Game(blue("a", (10, 10), 200), red("x", (9, 10), 900), red("d", (11, 10), 200))
    assert needs(game.do(LinePush(("a",), 0), overbear=1)) == [10]
    game = Lines(block("blue", 10, 2, 2), red("d", (8, 10), 200))
    assert needs(game.do(LinePush(("b10",), 3), overbear=1)) == [10]


def test_a_hidden_supporter_is_a_surprise_and_is_revealed():
    game = Lines(block("blue", 10, 1, 1), block("red", 11, 1, 1), red("lurker", (12, 10), 500))
    game.do(Hide("lurker", True))
    push = game.order("blue", "push", overbear=10, unaware=True)
    assert (outcomes(push), push.revealed) == (["held"], {"lurker"})


def test_one_who_cannot_push_does_not_give_away_the_hidden_foe_ahead_of_him():
    line = [blue("a", (10, 10)), blue("b", (10, 11), conditions=["stunned"])]
    push = Lines(line, red("d", (11, 10)), red("lurker", (11, 11), hidden=True)).order("blue", "push", 0, overbear=1)
    assert (laggards(push), push.revealed) == ({}, set())
