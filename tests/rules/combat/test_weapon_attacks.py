"""The weapon attack, hit points, stun, and the turns that a stun lasts."""

import pytest

from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.model.commands import Edit, Hide
from shieldwall.rules.model.sheets import Weapon
from tests.rules.game import PARAPET, SWORD, WALL, Game, blue, creature, mounted, red

A = blue("a", (10, 10), weapon=SWORD)
FRAIL = red("d", (11, 10), hp=20, weapon=SWORD)
STUNS = {"attack": 20, "damage": 5}


def needs(attacker=None, **target):
    game = Game(blue("a", (10, 10), weapon=SWORD, **attacker or {}), red("d", (11, 10), **{"weapon": SWORD} | target))
    return game.attack("a", "d", attack=1, damage=1).needs["attack"]


@pytest.mark.parametrize(
    ("callings", "by_level"),
    [
        ("fighter paladin ranger", {0: 11, 1: 10, 7: 4, 20: -9}),
        ("cleric druid monk", {1: 10, 3: 10, 4: 8, 6: 8, 7: 6, 9: 6, 10: 4, 12: 4, 13: 2, 15: 2, 16: 0}),
        ("thief assassin", {1: 11, 4: 11, 5: 9, 8: 9, 9: 6, 12: 6, 13: 4, 16: 4, 17: 2}),
        ("magic-user illusionist", {1: 11, 5: 11, 6: 9, 10: 9, 11: 6, 15: 6, 16: 4}),
    ],
)
def test_to_hit_ac_10_by_class(callings, by_level):
    for calling in callings.split():
        assert {level: needs({"calling": calling, "level": level}) for level in by_level} == by_level


def test_to_hit_ac_10_by_hit_dice():
    table = {"1/2": 11, "1-2": 11, "1-1": 10, "1": 9, "1+1": 8, "2": 6, "3+3": 6, "4": 5, "6": 3, "8": 2, "10": 0}
    table |= {"12": -1, "14": -2, "16": -3, "18": -5, "20": -6, "22": -7, "24": -8, "40": -8}
    assert {dice: needs({"calling": "monster", "hit_dice": dice}) for dice in table} == table


def test_an_attack_bonus_replaces_the_class_figure():
    assert needs({"attack_bonus": 3, "level": 20}) == 7


def test_20_is_needed_for_six_armour_classes_running():
    assert [needs(ac=ac) for ac in range(1, -8, -1)] == [19, 20, 20, 20, 20, 20, 20, 21, 22]


def test_modifiers_go_on_the_die_after_the_repeated_20():
    assert needs({"strength": 17}, ac=-4) == 19


@pytest.mark.parametrize(
    ("strength", "percentile", "hit", "damage"),
    [
        (3, 0, -3, -1), (5, 0, -2, -1), (6, 0, -1, 0), (8, 0, 0, 0), (15, 0, 0, 0), (16, 0, 0, 1), (17, 99, 1, 1),
        (18, 0, 1, 2), (18, 50, 1, 3), (18, 51, 2, 3), (18, 76, 2, 4), (18, 91, 2, 5), (18, 100, 3, 6), (19, 0, 3, 6),
    ],
)  # fmt: skip
def test_strength(strength, percentile, hit, damage):
    game = Game(blue("a", (10, 10), weapon=SWORD, strength=strength, str_percentile=percentile), FRAIL)
    assert game.attack("a", "d", attack=20, damage=4).needs == {"attack": 10 - hit}
    assert game["d"].hp == 16 - damage


@pytest.mark.parametrize(("calling", "number"), [("fighter", 9), ("monk", 10), ("monster", 10)])
def test_the_unarmed_are_1_worse_but_for_monks_and_monsters(calling, number):
    assert needs(weapon=None, calling=calling) == number


def test_the_prone_attack_at_minus_4_and_are_attacked_at_plus_4():
    assert (needs({"conditions": ["prone"]}), needs(conditions=["prone"])) == (14, 6)


def test_the_prone_and_whoever_shares_their_hex_reach_each_other():
    game = Game(blue("a", (11, 10), weapon=SWORD, conditions=["prone"]), FRAIL)
    game.attack("d", "a", attack=20, damage=1)
    game.attack("a", "d", **STUNS)
    assert (game["a"].hp, game["d"].conditions, game["d"].at) == (79, {"stunned"}, (11, 10))


@pytest.mark.parametrize(("level", "ac", "face", "hp"), [(1, -6, 20, 80), (12, 10, 1, 79)])
def test_no_face_hits_or_misses_by_itself(level, ac, face, hp):
    game = Game(blue("a", (10, 10), weapon=SWORD, level=level), red("d", (11, 10), ac=ac, weapon=SWORD))
    game.attack("a", "d", attack=face, damage=1)
    assert game["d"].hp == hp


def test_a_hit_does_at_least_1_and_crosses_a_parapet():
    game = Game(blue("a", (10, 10), weapon=Weapon("twig", "1d2-3")), FRAIL, edges={((10, 10), (11, 10)): PARAPET})
    game.attack("a", "d", attack=20, damage=1)
    assert game["d"].hp == 19


def blows(game, target):
    for struck in range(20):
        try:
            game.attack("a", target, attack=1, damage=1)
        except Refusal:
            return struck
    raise AssertionError("no end to the attacks")


@pytest.mark.parametrize(
    ("calling", "level", "by_round"),
    [
        ("fighter", 6, "11111"), ("fighter", 7, "21212"), ("paladin", 13, "22222"), ("ranger", 7, "11111"),
        ("ranger", 8, "21212"), ("ranger", 15, "22222"), ("cleric", 20, "11111"), ("monk", 3, "11111"),
        ("monk", 4, "21112"), ("monk", 6, "21212"), ("monk", 9, "22222"), ("monk", 11, "32323"), ("monk", 14, "33333"),
        ("monk", 16, "44444"),
    ],
)  # fmt: skip
def test_attacks_a_round(calling, level, by_round):
    game = Game(blue("a", (10, 10), weapon=SWORD, calling=calling, level=level), red("d", (11, 10), hp=500))
    found = ""
    for _ in by_round:
        found += str(blows(game, "d"))
        game.next_round()
    assert found == by_round


@pytest.mark.parametrize(
    ("foe", "attacks"),
    [({"level": 0}, 4), ({"calling": "monster", "hit_dice": "1-1"}, 4), ({"calling": "monster", "hit_dice": "1"}, 1)],
)
def test_a_fighter_has_an_attack_a_level_against_the_weak(foe, attacks):
    assert blows(Game(blue("a", (10, 10), weapon=SWORD, level=4), red("d", (11, 10), **foe)), "d") == attacks


def test_but_not_in_a_round_in_which_he_fights_his_match():
    game = Game(blue("a", (10, 10), weapon=SWORD, level=4), FRAIL, red("weak", (11, 9), level=0))
    assert (blows(game, "d"), blows(game, "weak")) == (1, 0)


@pytest.mark.parametrize(
    ("calling", "hp", "dead"), [("monster", 0, True), ("fighter", -9, False), ("fighter", -10, True)]
)
def test_down_at_0_and_dead_there_or_at_minus_10(calling, hp, dead):
    game = Game(blue("a", (10, 10), weapon=Weapon("axe", "1d20")), red("d", (11, 10), hp=5, calling=calling))
    game.attack("a", "d", attack=20, damage=5 - hp)
    assert (game["d"].at, game["d"].conditions) == ((11, 10), {"down", "prone"} | ({"dead"} if dead else set()))


@pytest.mark.parametrize(("hp", "at"), [(28, (12, 10)), (29, (11, 10))])
def test_a_quarter_of_current_hit_points_stuns_and_he_falls_back(hp, at):
    game = Game(A, red("d", (11, 10), hp=hp, max_hp=100))
    game.attack("a", "d", attack=20, damage=7)
    assert (game["d"].at, "stunned" in game["d"].conditions) == (at, hp == 28)


@pytest.mark.parametrize(
    ("creatures", "ground"),
    [
        ([FRAIL, red("e", (12, 10))], {}),
        ([FRAIL], {"edges": {((11, 10), (12, 10)): WALL}}),
        ([red("d", (11, 10), hp=20, conditions=["grappled"])], {}),
        ([red("d", (11, 10), hp=20, conditions=["prone"])], {}),
    ],
)
def test_he_falls_back_only_if_standing_ungrappled_and_with_room(creatures, ground):
    game = Game(A, *creatures, **ground)
    game.attack("a", "d", **STUNS)
    assert ("stunned" in game["d"].conditions, game["d"].at) == (True, (11, 10))


def test_a_cliff_behind_the_stunned_means_the_check():
    game = Game(A, FRAIL, heights={(12, 10): -30})
    game.attack("a", "d", edge=6, **STUNS)
    assert game["d"].conditions == {"stunned", "hanging"}


def test_a_stunned_rider_stays_in_the_saddle_and_the_pair_stand_still():
    game = Game(A, *mounted(red("d", (11, 10), hp=20, facing=3)))
    game.attack("a", "d", **STUNS)
    assert (game["d"].rides, game["d"].at, game.reachable("h")) == ("h", (11, 10), set())


def test_a_stunned_mount_falls_back_under_its_rider():
    game = Game(A, *mounted(red("d", (11, 10), facing=3), hp=20))
    game.attack("a", "h", **STUNS)
    assert (game["d"].rides, game.at("d", "h")) == ("h", [(12, 10), (12, 10)])


@pytest.mark.parametrize("target", ["d", "h"])
def test_the_rider_lands_prone_when_either_goes_down(target):
    game = Game(A, *mounted(red("d", (11, 10), hp=5, facing=3), hp=5))
    game.attack("a", target, **STUNS)
    assert (game["d"].rides, game["d"].standing, game["h"].standing) == (None, False, target == "d")


def turns_until_recovered(game, id_, step):
    seen = []
    while "stunned" in game[id_].conditions:
        step()
        seen.append((game.battle.clock.round, game.battle.clock.side))
    return seen


class TestTurns:
    MATE = red("m", (20, 10))  # Without him, the stunned man's side would have no turn.

    def test_in_a_script_a_stun_ends_at_the_second_new_round(self):
        game = Game(A, FRAIL)
        game.attack("a", "d", **STUNS)
        assert turns_until_recovered(game, "d", game.next_round) == [(2, None), (3, None)]

    def test_at_the_table_it_ends_after_the_victims_next_turn(self):
        game = Game(A, FRAIL, self.MATE, turns=True)
        game.attack("a", "d", **STUNS)
        assert turns_until_recovered(game, "d", game.next_turn) == [(1, "red"), (2, "blue")]

    def test_which_is_next_rounds_if_his_side_has_been(self):
        game = Game(FRAIL, self.MATE, A, turns=True)
        game.next_turn()
        game.attack("a", "d", **STUNS)
        assert turns_until_recovered(game, "d", game.next_turn) == [(2, "red"), (2, "blue")]

    def test_or_if_the_game_master_has_moved_him_early(self):
        game = Game(A, *mounted(red("d", (12, 10), hp=20, facing=3)), turns=True)
        game.move("d", (11, 10))
        game.attack("a", "d", **STUNS)
        assert turns_until_recovered(game, "d", game.next_round) == [(2, "blue"), (3, "blue")]

    def test_a_turn_that_is_skipped_because_he_is_alone_counts_as_his(self):
        game = Game(A, FRAIL, turns=True)
        game.attack("a", "d", **STUNS)
        assert turns_until_recovered(game, "d", game.next_turn) == [(2, "blue")]

    def test_a_ridden_mount_shares_its_riders_turn_and_loses_that_one(self):
        horse, rider = mounted(red("d", (11, 10), facing=3), hp=20, side="horses")
        game = Game(horse, A, rider, turns=True)
        game.next_round()
        assert game.battle.clock.side == "blue"
        game.attack("a", "h", **STUNS)
        assert turns_until_recovered(game, "h", game.next_turn) == [(2, "red"), (3, "blue")]

    @pytest.mark.parametrize("command", [Hide("d", True), Edit("d", hp=0)])
    def test_a_side_wholly_hidden_or_down_has_no_turn(self, command):
        game = Game(A, FRAIL, creature("g", (5, 5), side="green"), turns=True)
        game.do(command)
        game.next_turn()
        assert game.battle.clock.side == "green"
