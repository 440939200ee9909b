"""Initiative, surprise, and what runs out as turns pass."""

from dataclasses import replace

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model.commands import (
    Add,
    AdjustHp,
    Annotate,
    Company,
    Configure,
    Deploy,
    Hide,
    Initiative,
    Remove,
)
from shieldwall.rules.model.events import Noted, Ranked, TurnBegan
from shieldwall.rules.model.options import Options
from shieldwall.rules.turns.action_economy import Manoeuvre
from tests.rules.game import Game, blue, creature, mounted, red, refused

BY_CREATURE = Options(initiative="individual")


def table(*creatures, **more):
    """Blue is the party."""
    game = Game(*creatures or (blue("a", (10, 10)), red("d", (11, 10))), turns=True, **more)
    game.battle.setting = replace(game.battle.setting, party="blue")
    return game


def orc(number, **more):
    return red(f"orc-{number}", (12, 5 + number), name=f"Orc {number}", **more)


def order(game):
    return [slot.who or slot.side for slot in game.battle.clock.slots]


def acting(result):
    began = result.one(TurnBegan)
    return began.round, began.acting or began.side


def scores(**given):
    return Initiative(tuple(given.items()))


class TestBySide:
    @pytest.mark.parametrize(("system", "die"), [("adnd1e", "1d6"), ("swords-wizardry", "1d6"), ("5e", "1d20")])
    def test_each_side_rolls_and_the_highest_begins(self, system, die):
        game = table(system=system)
        rolled = game.do(Initiative(), initiative=[2, 5])
        assert {str(one.throw) for one in rolled.all(Ranked)} == {die}
        assert [acting(one) for one in (rolled, game.next_turn(), game.next_turn())] == [
            (1, "red"),
            (1, "blue"),
            (2, "red"),
        ]

    def test_a_score_may_be_typed_and_a_tie_goes_to_the_party(self):
        game = table(red("d", (11, 10)), blue("a", (10, 10)))
        game.do(scores(red=4), initiative=4)
        assert order(game) == ["blue", "red"]

    def test_a_side_that_comes_later_goes_last(self):
        game = table()
        game.do(scores(blue=1, red=2))
        game.do(Add(creature("x", (0, 0), side="green").sheet, (5, 5)))
        assert order(game) == ["red", "blue", "green"]

    def test_a_score_must_be_for_a_side_of_this_battle(self):
        with refused("There is no side or creature “pink”"):
            table().do(scores(pink=3))
        with refused("Initiative goes by side in this battle, and “a” is not a side"):
            table().do(scores(a=3))

    def test_somebody_must_be_there_to_roll(self):
        with refused("nobody to roll initiative for"):
            Game(turns=True).do(Initiative())


class TestByCreature:
    def test_dexterity_is_added_and_breaks_ties_and_foes_of_a_kind_share_a_roll(self):
        game = table(blue("a", (10, 10), dex=14), blue("b", (9, 10)), orc(1), orc(2), system="5e", options=BY_CREATURE)
        rolled = game.do(Initiative(), initiative=[10, 12, 15])
        assert (order(game), acting(rolled)) == ([("orc-1", "orc-2"), ("a",), ("b",)], (1, ("orc-1", "orc-2")))
        assert [slot.score for slot in game.battle.clock.slots] == [15, 12, 12]

    def test_they_may_roll_apart_or_one_be_given_a_score(self):
        game = table(orc(1), orc(2), orc(3), options=BY_CREATURE)
        game.do(Initiative(together=False), initiative=[1, 3, 2])
        assert order(game) == [("orc-2",), ("orc-3",), ("orc-1",)]
        game.do(Initiative((("orc-2", 9),)), initiative=1)
        assert order(game) == [("orc-2",), ("orc-1", "orc-3")]

    def test_a_score_for_a_side_is_refused(self):
        with refused("Initiative goes by creature in this battle, and “red” is not a creature"):
            table(options=BY_CREATURE).do(scores(red=3))

    def test_a_mount_goes_in_its_riders_turn(self):
        game = table(*mounted(blue("a", (10, 10))), orc(1), options=BY_CREATURE)
        assert acting(game.do(Initiative(), initiative=[6, 1])) == (1, ("a",))
        assert acting(game.next_turn()) == (1, ("orc-1",))

    def test_the_fallen_the_removed_and_the_hidden_are_passed_over(self):
        others = red("x", (1, 1)), red("y", (2, 1)), red("z", (3, 1))
        game = table(blue("a", (10, 10)), *others, options=BY_CREATURE)
        for command in (AdjustHp(("x",), "80", "damage"), Remove("y"), Hide("z", True)):
            game.do(command)
        assert acting(game.next_turn()) == (2, ("a",))
        game.do(Hide("z", False))
        assert acting(game.next_turn()) == (2, ("z",))

    def test_a_newcomer_joins_his_kind_even_if_its_first_is_gone_or_else_goes_last(self):
        game = table(orc(1), orc(2), blue("a", (10, 10)), options=BY_CREATURE)
        game.do(Remove("orc-1"))
        game.do(Add(orc(3).sheet, (5, 5)))
        game.do(Add(red("troll", (0, 0)).sheet, (6, 6)))
        assert [who[-1] for who in order(game)] == ["orc-3", "a", "troll"]

    def test_changing_over_never_begins_with_the_turn_of_someone_hidden(self):
        game = table(orc(1, hidden=True), red("d", (11, 10)))
        game.do(Configure("Test", "blue", BY_CREATURE))
        assert game.battle.clock.slot.who == ("d",)


class TestSurprise:
    def test_the_surprised_lose_their_turn_in_this_round(self):
        game = table()
        assert acting(game.do(Initiative((("blue", 1), ("red", 6)), surprised=("red",)))) == (1, "blue")
        assert acting(game.next_turn()) == (2, "red")

    def test_they_can_do_nothing_until_it_has_passed(self):
        game = table(blue("a", (10, 10)), red("d", (11, 10)), red("e", (12, 10)))
        game.do(Initiative((("blue", 6), ("red", 1)), surprised=("d",)))
        assert acting(game.next_turn()) == (1, "red")
        with refused("d is surprised"):
            game.punch("d", "a")
        game.next_turn()
        assert game["d"].conditions == set()


class TestRollingAgain:
    def test_the_option_rolls_at_each_new_round(self):
        game = table(options=Options(reroll_initiative="on"))
        assert acting(game.next_round(initiative=[1, 6])) == (2, "red")
        assert acting(game.next_round(initiative=[6, 1])) == (3, "blue")

    def test_those_who_rolled_apart_roll_apart_again_though_someone_is_mounted(self):
        options = replace(BY_CREATURE, reroll_initiative="on")
        game = table(*mounted(blue("a", (10, 10))), orc(1), orc(2), options=options)
        game.do(Initiative(together=False), initiative=[1, 2, 3])
        assert len(game.next_round(initiative=[1, 2, 3]).all(Ranked)) == 3

    def test_whoever_is_acting_may_go_on(self):
        game = table()
        assert acting(game.do(Initiative((("blue", 1), ("red", 6)), restart=False))) == (1, "blue")

    @pytest.mark.parametrize(("faces", "turns_stunned"), [([6, 1], 1), ([1, 6], 2)])
    def test_a_stun_costs_one_turn_wherever_that_turn_now_falls(self, faces, turns_stunned):
        fellow = blue("b", (0, 0))  # Or their side's turn would be passed over.
        game = table(blue("a", (10, 10)), fellow, red("d", (11, 10)), options=Options(reroll_initiative="on"))
        game.next_turn()
        game.do(AdjustHp(("a",), "20", "damage"))
        game.next_turn(initiative=faces)
        for _ in range(turns_stunned):
            assert game["a"].conditions == {"stunned"}
            game.next_turn(initiative=[1, 1])
        assert game["a"].conditions == set()

    @pytest.mark.parametrize("lurkers", [0, 2])
    def test_a_note_ends_with_the_turn_that_it_began_in_whoever_is_hidden(self, lurkers):
        spies = [red(f"spy-{n}", (20, n), name="Spy" + "x" * n, hidden=True) for n in range(lurkers)]
        game = table(blue("a", (10, 10)), blue("b", (9, 9)), red("d", (11, 10)), *spies, options=BY_CREATURE)
        early = {spy.id: 30 for spy in spies}
        game.do(scores(a=9, b=5, d=1, **early))
        game.next_turn()
        game.do(Annotate(("a",), "blessed", 1))
        game.next_round()
        game.do(scores(a=9, d=5, b=1, **early))
        assert [bool(game.next_turn().all(Noted)) for _ in range(2)] == [False, True]

    def test_a_dodge_lasts_until_his_turn_wherever_that_now_falls(self):
        game = table(system="5e", options=Options(reroll_initiative="on"))
        game.do(Manoeuvre("a", "dodge"))
        game.next_round(initiative=[1, 20])
        assert game["a"].conditions == {"dodging"}
        game.next_turn()
        assert game["a"].conditions == set()


class TestNotes:
    def test_one_with_a_duration_ends_at_the_same_point_of_a_later_round(self):
        game = table()
        game.next_turn()
        game.do(Annotate(("a",), "blessed", 1, secret=True))
        assert game.next_turn().all(Noted) == []
        assert game.next_turn().one(Noted) == Noted("a", "blessed", begins=False, secret=True)
        assert game["a"].notes == ()

    def test_one_without_stays_until_it_is_removed_and_the_same_words_replace_it(self):
        game = table()
        game.do(Annotate(("a", "d"), "cursed", 1))
        game.do(Annotate(("a",), "cursed"))
        game.next_round()
        assert (len(game["a"].notes), game["d"].notes) == (1, ())
        game.do(Annotate(("a", "d"), "cursed", remove=True))
        with refused("That changes nothing"):
            game.do(Annotate(("a",), "cursed", remove=True))

    def test_there_is_a_limit(self):
        game = table()
        for number in range(20):
            game.do(Annotate(("a",), str(number)))
        with refused("a already has 20 conditions"):
            game.do(Annotate(("a",), "one more"))


def test_a_newcomer_who_takes_the_id_of_one_removed_has_one_turn_a_round():
    game = table(blue("a", (10, 10)), options=BY_CREATURE)
    deploy = Deploy((Company(red("orc", (0, 0), name="Orc").sheet),))
    game.do(deploy)
    game.do(Remove("orc"))
    game.do(deploy)
    assert [game.next_turn().one(TurnBegan).acting for _ in range(4)] == [("orc",), ("a",)] * 2


@pytest.mark.parametrize("options", [BY_CREATURE, Options()], ids=["by creature", "by side"])
def test_a_turn_passes_without_a_look_at_those_whose_timers_and_death_saves_are_not_due(options, monkeypatch):
    def looks(number):
        others = [blue(f"b{n}", (20 + n, 10 + n % 2)) for n in range(number)]
        game = table(red("d", (9, 9)), red("e", (9, 11)), creature("g", (9, 13), side="green"), *others, system="5e")
        game.do(Configure("Test", "red", options))
        game.do(Annotate(tuple(one.id for one in others), "blessed", 3))
        for one in others[::2] if options is BY_CREATURE else ():
            game.edit(one.id, hp=0)
        seen, find = [], Draft.find
        with monkeypatch.context() as patch:
            patch.setattr(Draft, "find", lambda draft, id_: seen.append(id_) or find(draft, id_))
            assert not game.next_turn().one(TurnBegan).new_round
        return seen

    assert looks(30) == looks(3)
