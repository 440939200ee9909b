"""AD&D's fists: the half attack, the off hand, and a monk's stagger."""

import pytest

from shieldwall.rules.combat.grappling import Resist
from shieldwall.rules.combat.weapon_attacks import Attack, Pummel
from shieldwall.rules.draft import Draft
from shieldwall.rules.mechanics import attack_budget
from shieldwall.rules.model.events import Struck
from tests.rules.game import GREATSWORD, SWORD, Game, blue, red, refused

MISS = {"attack": 1}


def bout(lb=150, *, turns=False, **more):
    return Game(blue("a", (10, 10), lb, **more), red("d", (11, 10), ac=0, weapon=SWORD), turns=turns)


def left(game, means=None):
    return attack_budget.left(Draft(game.battle), game["a"], game["d"], means)


@pytest.mark.parametrize(("lb", "die"), [(79, "1d2"), (80, "1d3"), (219, "1d3"), (220, "1d4")])
def test_a_punch_is_an_ordinary_attack_with_a_die_by_body_weight(lb, die):
    game = bout(lb, armor_lb=45)
    punch = game.punch("a", "d", attack=20, damage=2)
    assert (punch.needs, punch.dice, game["d"].hp) == ({"attack": 20}, {"damage": die}, 78)
    with refused("a has no attack left this round"):
        game.punch("a", "d")


def test_a_heavy_punch_stuns_and_drives_back_as_any_hit_does():
    game = Game(blue("a", (10, 10)), red("d", (11, 10), hp=12))
    game.punch("a", "d", attack=10, damage=3)
    assert (game["d"].at, game["d"].conditions) == ((12, 10), {"stunned"})


def test_a_fist_reaches_only_the_next_hex_and_nobody_strikes_to_kill():
    with refused("d is not next to a"):
        Game(blue("a", (10, 10)), red("d", (12, 10))).punch("a", "d")
    with refused("Only a monk in a brawl"):
        bout(calling="monk").do(Pummel("a", "d", lethal=True))


class TestSeveralAttacks:
    def test_two_may_mix_fist_and_weapon(self):
        game = bout(level=13, weapon=SWORD)
        game.punch("a", "d", **MISS)
        game.attack("a", "d", **MISS)
        assert left(game) == 0

    @pytest.mark.parametrize("first", ["attack", "punch"])
    def test_at_three_in_two_rounds_weapon_and_fist_strike_every_round(self, first):
        game = bout(level=7, weapon=SWORD)
        for _ in range(4):
            assert left(game) == 2
            getattr(game, first)("a", "d", **MISS)
            assert left(game) == 1
            getattr(game, "punch" if first == "attack" else "attack")("a", "d", **MISS)
            assert (left(game), left(game, SWORD), left(game, "fist")) == (0, 0, 0)
            game.next_round()

    def test_the_half_is_a_fist_and_never_a_second_swing(self):
        game = bout(level=7, weapon=SWORD)
        game.next_round()
        assert (left(game, SWORD), left(game, "fist")) == (1, 1)
        game.attack("a", "d", **MISS)
        with refused("no attack left with the sword"):
            game.attack("a", "d")

    def test_a_weapon_that_takes_the_odd_attack_leaves_no_half_for_the_next_round(self):
        game = bout(level=7, weapon=SWORD)
        game.do(Attack("a", "d", all=True), attack=[1, 1])
        game.next_round()
        game.attack("a", "d", **MISS)
        with refused("no attack left this round"):
            game.punch("a", "d")

    @pytest.mark.parametrize(
        ("more", "by_round"), [({"level": 7}, [2, 1]), ({"attacks": "1/2", "weapon": SWORD}, [1, 0])]
    )
    def test_bare_fists_and_the_slow_have_no_half(self, more, by_round):
        game = bout(**more)
        for number in by_round:
            assert left(game, "fist") == number
            game.next_round()


class TestOffHand:
    @pytest.mark.parametrize(("dex", "first", "second"), [(13, -2, -3), (16, -1, -2), (17, 0, 0)])
    def test_the_punch_is_1_better_than_a_second_weapon(self, dex, first, second):
        game = bout(dex=dex, weapon=SWORD)
        assert game.do(Attack("a", "d", off_hand=True), **MISS).needs["attack"] == 20 - first
        punch = game.punch("a", "d", **MISS)
        assert (punch.needs["attack"], punch.one(Struck).occasion) == (20 - second, "off_hand")
        with refused("no attack left"):
            game.punch("a", "d")

    def test_with_both_hands_empty_he_punches_twice(self):
        game = bout(dex=13)
        punches = game.do(Pummel("a", "d", off_hand=True), **MISS), game.punch("a", "d", **MISS)
        assert [punch.needs["attack"] for punch in punches] == [22, 23]

    def test_the_penalty_lapses_with_the_round(self):
        game = bout(dex=13)
        game.do(Pummel("a", "d", off_hand=True), **MISS)
        game.next_round()
        assert game.punch("a", "d", **MISS).needs["attack"] == 20

    @pytest.mark.parametrize(
        ("more", "words"),
        [({"dex": 12}, "needs Dexterity 13, and a has 12"), ({"shield": True}, "no free hand"),
         ({"weapon": GREATSWORD}, "no free hand")],
    )  # fmt: skip
    def test_it_needs_a_deft_and_empty_hand(self, more, words):
        with refused(words):
            bout(**{"dex": 13, "weapon": SWORD} | more).do(Attack("a", "d", off_hand=True))

    def test_it_is_the_weapon_drawn_for_the_attack_that_must_leave_a_hand_free(self):
        with refused("no free hand"):
            bout(dex=13, weapon=SWORD, weapons=(GREATSWORD,)).do(Attack("a", "d", "greatsword", off_hand=True))
        game = bout(dex=13, weapon=GREATSWORD, weapons=(SWORD,))
        assert game.do(Attack("a", "d", "sword", off_hand=True), **MISS).needs["attack"] == 22

    def test_it_is_declared_before_the_first_roll(self):
        game = bout(dex=13, level=13, weapon=SWORD)
        game.attack("a", "d", **MISS)
        with refused("before the round’s first roll"):
            game.do(Attack("a", "d", off_hand=True))

    def test_it_is_not_a_brawling_rule(self):
        with refused("is an AD&D rule"):
            Game(blue("a", (10, 10), dex=18), red("d", (11, 10)), system="5e").do(Pummel("a", "d", off_hand=True))


class TestStagger:
    def monk(self, calling="monk", *others, **more):
        return Game(blue("a", (10, 10), calling=calling), red("d", (11, 10), weapon=SWORD), *others, **more)

    def test_a_monk_staggers_with_5_over_the_number_needed(self):
        assert self.monk().punch("a", "d", attack=14, damage=1).became("d") == []
        assert self.monk().punch("a", "d", attack=15, damage=1, stagger=1).became("d") == ["staggered"]

    def test_nobody_else_does(self):
        assert self.monk("fighter").punch("a", "d", attack=20, damage=1).became("d") == []

    @pytest.mark.parametrize("turns", [False, True])
    def test_the_foe_loses_as_many_turns_as_the_die_says(self, turns):
        game = self.monk("monk", red("m", (20, 10)), turns=turns)  # Alone, he would have his turns skipped.
        game.punch("a", "d", attack=15, damage=1, stagger=2)
        for _ in range(3 if turns else 2):  # At the table, his turns are the first and third of these.
            game.next_turn()
            with refused("d is staggered"):
                game.attack("d", "a")
        assert game.next_turn().became("d") == ["steady"]

    def test_the_staggered_cannot_even_resist(self):
        game = self.monk()
        game.punch("a", "d", attack=15, damage=1, stagger=1)
        with refused("d is staggered"):
            game.hold("d", a=0).do(Resist("d"))

    def test_going_down_ends_it(self):
        game = self.monk()
        game.punch("a", "d", attack=15, damage=1, stagger=1)
        game.edit("d", hp=1)
        game.next_round()
        game.punch("a", "d", attack=20, damage=1)
        assert (game["d"].conditions, game.next_round().became("d")) == ({"down", "prone"}, [])


def test_all_attacks_take_in_the_half_and_the_off_hand():
    game = bout(level=7, dex=17, weapon=SWORD)
    game.next_round()
    volley = game.do(Attack("a", "d", all=True, off_hand=True), attack=[1, 1, 1])
    assert [(blow.weapon, blow.occasion) for blow in volley.all(Struck)] == [
        ("sword", None),
        ("fist", None),
        ("fist", "off_hand"),
    ]
