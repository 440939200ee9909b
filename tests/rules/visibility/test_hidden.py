"""Hidden creatures: a player plans without them, and then runs into them."""

import pytest

from shieldwall.rules.core.hexes import neighbours
from shieldwall.rules.model.commands import Hide
from shieldwall.rules.model.events import Halted
from shieldwall.rules.movement.moving import Stand
from shieldwall.rules.movement.working_doors import WorkDoor
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.resolver import dry_run
from tests.rules.game import DOOR, SWORD, Game, blue, mounted, red, refused

A = blue("a", (10, 10), 240, weapon=SWORD)
D = red("d", (11, 10))


def lurker(at, **more):
    return red("lurker", at, hidden=True, **more)


def test_a_hidden_target_is_refused_as_one_that_does_not_exist():
    for game in (Game(A, lurker((11, 10))), Game(A)):
        with refused("^There is no such creature in view.$"):
            game.push("a", "lurker", unaware=True)


@pytest.mark.parametrize("to", [(13, 10), (14, 10), (25, 10)])
def test_a_player_stops_short_of_a_hidden_foe_and_pays_only_for_the_way_he_went(to):
    game = Game(A, lurker((13, 10)))
    move = game.move("a", to, unaware=True)
    assert (game["a"].at, move.revealed, move.one(Halted).other) == ((12, 10), {"lurker"}, "lurker")
    assert game.move("a", (9, 10)).path[-1] == (9, 10)


def test_the_game_master_goes_round():
    game = Game(A, lurker((12, 10)))
    assert not game.move("a", (14, 10)).revealed
    assert game["a"].at == (14, 10)


def test_he_is_not_left_standing_on_an_ally_whom_he_was_passing():
    game = Game(A, blue("b", (12, 10), hidden=True), lurker((13, 10)))
    assert game.move("a", (14, 10), unaware=True).revealed == {"b", "lurker"}
    assert game["a"].at == (11, 10)


def test_a_big_walker_is_halted_by_the_hidden_foe_and_not_by_the_ally_beside_him():
    game = Game(blue("a", (10, 10), footprint=7), blue("b", (12, 10)), lurker((12, 9)))
    assert game.move("a", (14, 10), unaware=True).one(Halted).other == "lurker"


def test_a_hidden_supporter_is_a_surprise():
    game = Game(A, D, lurker((12, 10), lb=400))
    assert dry_run(game.battle, Overbear("a", "d"), blind=True)["d"].at == (12, 10)
    push = game.push("a", "d", unaware=True, overbear=15)
    assert (push.outcome, push.revealed) == ("held", {"lurker"})


def test_a_bystander_stays_hidden_unless_he_decides_the_wedge():
    line = [D, red("file", (12, 10)), red("left", (12, 9)), red("right", (11, 11))]
    assert not Game(A, *line, lurker((13, 8))).push("a", "d", unaware=True, overbear=1).revealed
    assert Game(A, *line, lurker((11, 12))).push("a", "d", unaware=True, overbear=1).revealed == {"lurker"}


def test_what_only_someone_hidden_prevents_is_not_refused_but_halted_for_free():
    rock = set(neighbours((10, 10)))
    game = Game(blue("a", (10, 10), conditions=["prone"]), lurker((10, 10)), solid=rock)
    before = game["a"]
    stand = game.do(Stand("a"), unaware=True)
    assert (stand.revealed, stand.one(Halted).other, game["a"]) == ({"lurker"}, "lurker", before)


def test_a_bad_face_is_refused_even_where_someone_hidden_takes_part():
    with refused("has no 21"):
        Game(A, D, lurker((12, 10))).push("a", "d", unaware=True, overbear=21)


def test_attacking_someone_seen_reveals_the_attacker_and_his_mount():
    game = Game(A, *mounted(lurker((11, 10), facing=3, weapon=SWORD)))
    assert game["h"].hidden
    assert game.attack("lurker", "a", attack=1).revealed == {"lurker", "h"}
    assert game.battle.clock.sides == ("blue", "red")


def test_the_hidden_may_move_and_fight_each_other_unseen():
    game = Game(A, lurker((11, 10)), blue("spy", (13, 10), hidden=True))
    game.move("lurker", (12, 10))
    game.push("lurker", "spy", overbear=20)
    assert (game["lurker"].hidden, game["spy"].hidden, game.battle.clock.sides) == (True, True, ("blue",))


def test_working_a_door_reveals():
    door = ((11, 10), (12, 10))
    assert Game(lurker((11, 10)), edges={door: DOOR}).do(WorkDoor("lurker", door, open=True)).revealed == {"lurker"}


def test_rider_and_mount_are_hidden_together():
    game = Game(*mounted(A))
    game.do(Hide("h", True))
    assert game["a"].hidden
