"""The lane, the run-up, the overrun and running on."""

import pytest

from shieldwall.rules.mechanics.weight import speed_lb, trample_dice
from shieldwall.rules.model.commands import Edit, Place, Saddle
from shieldwall.rules.model.events import Charged, Clashed, Halted
from tests.rules.game import PARAPET, SWORD, WALL, Game, blue, mounted, ranks, red, refused

A = blue("a", (0, 10), 175, weapon=SWORD)
D = red("d", (7, 10))
WINS = {"overbear": 20, "trample": [1, 1], "footing": 1}


def ready(*others, **ground):
    return Game(A, *others, **ground).run_up("a", (4, 10))


@pytest.mark.parametrize(("speed", "lb"), [(0, 0), (6, 0), (7, 50), (8, 50), (9, 100), (20, 350)])
def test_the_weight_of_speed(speed, lb):
    assert speed_lb(speed) == lb


@pytest.mark.parametrize(
    ("most", "dice", "next_dice"),
    [(200, "1d4", "1d6"), (400, "1d6", "1d8"), (700, "1d8", "1d10"), (1100, "1d10", "2d6"), (2200, "2d6", "2d8")],
)
def test_trample_bands(most, dice, next_dice):
    assert (str(trample_dice(most)), str(trample_dice(most + 1))) == (dice, next_dice)


def test_a_charger_may_not_have_moved_or_attacked():
    game = Game(A, red("d", (0, 11)))
    for deed in (lambda: game.attack("a", "d", attack=1), lambda: game.move("a", (1, 10))):
        deed()
        with refused("already moved or attacked"):
            game.charge("a", 5)
        game.next_round()


def test_a_rider_who_has_pushed_cannot_charge_on_foot():
    game = Game(*mounted(blue("a", (6, 10))), D)
    game.push("a", "d", overbear=20)
    game.do(Saddle("a", None))
    with refused("already moved or attacked"):
        game.charge("a", 5)


def test_difficult_hexes_count_double():
    game = Game(A, difficult=[(2, 10), (7, 10)])
    game.charge("a", 8)
    assert game["a"].at == (6, 10)


@pytest.mark.parametrize(("speed", "meets"), [(6, False), (7, True)])
def test_the_foes_hex_must_be_within_the_speed(speed, meets):
    assert bool(Game(A, D).charge("a", speed, overbear=1).all(Clashed)) == meets


STOPPERS = [
    ([blue("b", (9, 10))], {}),
    ([], {"edges": {((8, 10), (9, 10)): WALL}}),
    ([], {"edges": {((8, 10), (9, 10)): PARAPET}}),
    ([], {"heights": {(9, 10): -10}}),
]


@pytest.mark.parametrize(("others", "ground"), STOPPERS)
@pytest.mark.parametrize("victims", [[], [D]], ids=["charging", "running on"])
def test_an_ally_barrier_or_cliff_halts_him_at_speed_0(others, ground, victims):
    game = ready(*victims, *others, **ground)
    game.charge("a", 15, **WINS).one(Halted)
    assert (game["a"].at, game.speed("a")) == ((8, 10), 0)


@pytest.mark.parametrize(
    ("speed", "wall_after", "may_attack"), [(5, 30, True), (6, 30, False), (20, 5, True), (20, 6, False)]
)
def test_a_charge_that_meets_nobody_is_a_run_if_it_goes_beyond_a_walk(speed, wall_after, may_attack):
    game = Game(A, red("d", (5, 11)), edges={((wall_after, 10), (wall_after + 1, 10)): WALL})
    game.charge("a", speed)
    if may_attack:
        assert game.attack("a", "d", attack=1).needs == {"attack": 9}
    else:
        with refused("nothing more this round"):
            game.attack("a", "d")


def test_a_charge_that_meets_nobody_keeps_its_speed_and_is_a_run_up():
    game = Game(A, red("d", (12, 10)))
    game.charge("a", 8)
    assert game.speed("a") == 8
    game.next_round()
    assert game.charge("a", 20, **WINS).outcome == "trampled"


def test_a_charge_uses_the_whole_move():
    game = Game(*mounted(blue("a", (6, 10))), D)
    game.charge("a", 1, overbear=1)
    with refused("none left"):
        game.push("a", "d")


def test_without_a_run_up_only_the_hexes_run_count_and_it_is_a_push():
    game = Game(A, red("d", (10, 10)))
    clashed = game.charge("a", 20, overbear=20).one(Clashed)
    assert (clashed.speed, clashed.speed_lb, clashed.outcome, game.speed("a")) == (9, 100, "pushed", 0)


def test_a_plain_push_at_the_end_of_a_charge_can_be_blocked():
    game = ready(D, edges={((7, 10), (8, 10)): WALL})
    assert (game.charge("a", 6).outcome, game.speed("a")) == ("blocked", 0)


def run_up_of(game, direction=0):
    return game.charge("a", 1, direction).one(Charged).run_up


class TestRunUp:
    @pytest.mark.parametrize(("move", "hexes"), [(4, 3), (5, 4), (6, 5), (10, 8)])
    def test_it_is_three_quarters_of_the_move_rounded_up(self, move, hexes):
        found = [run_up_of(Game(blue("a", (0, 10), move=move)).run_up("a", (q, 10))) for q in (hexes - 1, hexes)]
        assert found == ["short", "made"]

    def test_it_lies_in_the_charges_direction(self):
        assert run_up_of(ready(), 1) == "crooked"

    def test_it_is_in_the_round_just_before(self):
        game = ready()
        game.next_round()
        assert run_up_of(game) == "none"

    @pytest.mark.parametrize(
        ("first", "then", "found"), [((2, 10), (4, 10), "made"), ((0, 11), (3, 11), "made"), ((0, 9), (0, 11), "short")]
    )
    def test_two_moves_in_one_line_add_up(self, first, then, found):
        game = Game(A)
        game.move("a", first)
        assert run_up_of(game.run_up("a", then)) == found

    def test_being_pushed_spoils_it(self):
        game = ready(red("d", (4, 11)))
        game.push("d", "a", overbear=20)
        assert run_up_of(game) == "spoiled"

    def test_a_push_that_he_holds_does_not(self):
        game = ready(red("d", (4, 11)))
        game.push("d", "a", overbear=1)
        assert run_up_of(game) == "made"

    def test_a_stun_spoils_it_even_the_riders(self):
        game = Game(*mounted(blue("a", (1, 10), hp=8)), red("d", (9, 11), weapon=SWORD)).run_up("a", (9, 10))
        game.attack("d", "a", attack=20, damage=2)
        game.do(Edit("a", conditions=frozenset()))
        assert run_up_of(game) == "spoiled"

    @pytest.mark.parametrize("condition", ["stunned", "grappled", "prone"])
    def test_so_does_a_condition_from_the_game_master(self, condition):
        game = ready()
        game.do(Edit("a", conditions=frozenset({condition})))
        game.do(Edit("a", conditions=frozenset()))
        assert run_up_of(game) == "spoiled"

    def test_his_own_overbear_ends_it(self):
        game = Game(A, red("d", (4, 11)))
        game.move("a", (4, 10))
        game.push("a", "d", overbear=1)
        game.next_round()
        assert run_up_of(game) == "none"

    def test_so_does_being_put_elsewhere(self):
        game = ready()
        game.do(Place("a", (5, 10)))
        assert run_up_of(game) == "none"


class TestOverrun:
    def test_the_pyramid_resists_but_keeps_its_hexes(self):
        game = ready(*ranks(75, 75, q=7))
        charge = game.charge("a", 9, **WINS)
        assert charge.pyramid == {"d", "8,10", "8,9"}
        assert game.at("a", "d", "8,10", "8,9") == [(7, 10), (7, 10), (8, 10), (8, 9)]
        assert (game.speed("a"), game["8,10"].standing) == (4, True)

    def test_his_attack_finds_the_victim_prone_and_each_damage_roll_is_judged_alone(self):
        game = ready(red("d", (7, 10), hp=24))
        charge = game.charge("a", 9, strike="weapon", overbear=20, trample=5, attack=5, damage=4, footing=1)
        assert (charge.needs["attack"], game["d"].hp, game["d"].conditions) == (5, 15, {"prone"})

    def test_a_trample_stuns_but_drives_nobody_back(self):
        game = ready(red("d", (7, 10), hp=20))
        game.charge("a", 9, overbear=20, trample=5, footing=1)
        assert (game["d"].at, game["d"].conditions) == ((7, 10), {"prone", "stunned"})

    def test_an_overrun_mount_is_trampled_and_its_rider_thrown(self):
        game = ready(*mounted(red("d", (7, 10), facing=3), 100))
        game.charge("a", 9, **WINS)
        assert (game["h"].hp, game["d"].hp, game["d"].rides, game["d"].conditions) == (79, 80, None, {"prone"})

    def test_a_mount_that_loses_its_footing_throws_its_rider_there(self):
        game = Game(*mounted(blue("a", (1, 10), dex=18), dex=9), red("d", (12, 10))).run_up("a", (9, 10))
        assert game.charge("a", 20, overbear=20, trample=1, footing=10).needs["footing"] == 9
        assert [(game[id_].at, game[id_].conditions) for id_ in "ah"] == [((12, 10), {"prone"})] * 2

    def test_a_giant_tramples_everyone_on_its_leading_edge(self):
        game = Game(blue("a", (0, 10), footprint=7), red("d", (8, 10)), red("e", (8, 9))).run_up("a", (4, 10))
        game.charge("a", 7, overbear=20, trample=[2, 3], footing=1)
        assert (game["d"].hp, game["e"].hp) == (78, 77)

    def test_the_kept_speed_caps_the_next_charge_but_not_a_run_nor_a_later_charge(self):
        games = [ready(D) for _ in range(2)]
        for game in games:
            game.charge("a", 9, **WINS)
            game.next_round()
            with refused("from 1 to 4"):
                game.charge("a", 5)
        games[0].move("a", (28, 10))
        games[1].next_round()
        games[1].charge("a", 20)
        assert [game["a"].at for game in games] == [(28, 10)] * 2

    @pytest.mark.parametrize(("direction", "outcome"), [(0, "trampled"), (1, "pushed")])
    def test_a_second_overrun_needs_the_same_direction(self, direction, outcome):
        game = ready(D, red("e", (8, 10)), red("f", (8, 9)))
        game.charge("a", 12, **WINS)
        game.next_round()
        assert game.charge("a", 7, direction, **WINS).outcome == outcome
