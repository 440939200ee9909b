"""How a line bows: locked shields, winners who keep their place, and pushing and striking in one order."""

from dataclasses import replace

import pytest

from scripts.findings import bowing
from scripts.findings.lab import Lab
from shieldwall.rules.core.dice import RollOverride
from shieldwall.rules.core.hexes import step
from shieldwall.rules.model.commands import FormUp, LinePush
from shieldwall.rules.model.events import Checked, Clashed, Lagged, Ordered, Struck
from shieldwall.rules.model.options import Options
from tests.rules.game import SWORD, Game, blue, red, refused
from tests.rules.lines import Lines, block, laggards, sagging

PUSH = LinePush(("a",), 0)


def results(push):
    return [(one.outcome, one.lock) for one in push.all(Clashed)]


def stepped(line, *backs):
    """Each file of a block is so many hexes to the east."""
    return [replace(one, at=step(one.at, 0, backs[one.at[1] - 10])) for one in line]


def walls(*backs, deep=3, **more):
    """Two even lines in contact along a front with steps in it. Without their ranks' weight, each file needs 10."""
    lines = (stepped(block(side, q, len(backs), deep, 10), *backs) for side, q in (("blue", 10), ("red", 11)))
    return Lines(*lines, **more)


class TestLockedShields:
    def test_they_hold_a_file_that_is_already_back(self):
        game = sagging()
        push = game.do(PUSH, overbear=9)
        assert (push.needs, results(push)) == ({"overbear": 0}, [("held", "held")])
        assert game.at("a", "r01") == [(11, 11), (12, 11)]

    def test_beaten_by_10_it_goes_all_the_same_and_goes_alone(self):
        game = sagging()
        assert results(game.do(PUSH, overbear=10)) == [("pushed", "burst")]
        assert game.at("a", "r01", "r10", "r12") == [(12, 11), (13, 11), (12, 10), (12, 12)]

    def test_a_forced_success_bursts_them_and_a_natural_20_need_not(self):
        hard = RollOverride(modifier=-30)
        assert results(sagging().do(PUSH, hand=replace(hard, force="success"))) == [("pushed", "burst")]
        game = sagging(options=Options(natural_rolls="on"))
        assert results(game.do(PUSH, overbear=20, hand=hard)) == [("held", "held")]

    def test_a_file_goes_freely_with_the_neighbour_who_would_hold_it(self):
        assert results(walls(0, 1).order("blue", "push", overbear=[10, 10])) == [("pushed", None)] * 2
        assert results(walls(0, 1).order("blue", "push", overbear=[9, 10])) == [("held", None), ("held", "held")]

    @pytest.mark.parametrize(("backs", "faces"), [((0, 1, 2, 3), [9, 10, 10, 10]), ((6, 4, 2, 0), [10, 10, 10, 9])])
    def test_one_who_stands_holds_a_whole_chain_of_files_either_way(self, backs, faces):
        push = walls(*backs).order("blue", "push", overbear=faces)
        assert [one.lock for one in push.all(Clashed)] == ["held" if face == 10 else None for face in faces]

    def test_a_file_that_has_burst_is_held_even_if_its_neighbour_gives_way(self):
        assert results(walls(0, 2).order("blue", "push", overbear=[10, 10])) == [("pushed", None), ("held", "held")]

    def test_a_file_that_no_longer_touches_holds_nobody(self):
        assert results(sagging(deep=1).do(PUSH, overbear=1)) == [("pushed", None)]

    def test_the_fallen_hold_nobody(self):
        game = sagging()
        game.edit("r00", hp=0)
        assert results(game.do(PUSH, overbear=1)) == [("pushed", None)]

    def test_they_do_not_lock_against_the_rear_or_among_loose_men_or_against_a_lone_push(self):
        wall = stepped(block("red", 11, 3, 3, 10), 0, 1, 0)
        loose, turned = (Game(blue("a", (11, 11), 600), *wall) for _ in range(2))
        turned.do(FormUp("red", tuple(one.id for one in wall), 0, (1,)))
        assert [results(game.do(PUSH, overbear=1)) for game in (loose, turned)] == [[("pushed", None)]] * 2
        assert sagging().push("a", "r01", overbear=1).outcome == "pushed"

    @pytest.mark.parametrize(("face", "outcome"), [(10, "held"), (20, "pushed")])
    def test_files_that_share_a_big_body_give_way_or_hold_together(self, face, outcome):
        """The second file is at the limit and the third is not. One horse stands across both their backs."""
        wall = [*block("red", 11, 1, 3, 10), red("second", (12, 11), 10), red("third", (12, 12), 10)]
        wall.append(red("horse", (13, 11), 10, footprint=2, facing=2))
        game = Lines(blue("a", (11, 11), 10), blue("b", (11, 12), 10), wall)
        push = game.do(LinePush(("a", "b"), 0), overbear=[10, face])
        assert [one.outcome for one in push.all(Clashed)] == [outcome] * 2
        assert game["horse"].at == (13 + (outcome == "pushed"), 11)


class TestFollowing:
    def test_a_winner_stays_if_following_would_part_his_line(self):
        game = walls(0, 0, 0, deep=1)
        game.order("blue", "push", overbear=[1, 20, 1])
        assert game.at("b01", "r01") == [(10, 11), (12, 11)]
        assert (game.formation("blue").breached, game.formation("red").breached) == (False, True)

    def test_one_who_stays_keeps_back_the_next(self):
        game = walls(0, 0, 0, deep=1)
        game.order("blue", "push", overbear=[1, 20, 20])
        assert game.at("b01", "b02") == [(10, 11), (10, 12)]

    def test_all_follow_if_all_win(self):
        game = walls(0, 0, 0, deep=1)
        game.order("blue", "push", overbear=[20] * 3)
        assert game.places("blue") == {(11, 10), (11, 11), (11, 12)}

    def test_none_follows_past_a_foe_who_would_be_left_behind_the_line(self):
        game = Lines([*block("blue", 10, 3, 1), blue("rear", (9, 10))], block("red", 11, 3, 1), red("behind", (9, 11)))
        before = game.places("blue")
        game.order("blue", "push", overbear=[20] * 3)
        assert (game.places("blue"), game["r00"].at, game.formation("blue").breached) == (before, (12, 10), False)

    def test_a_line_does_not_drive_its_own_man_out_of_it(self):
        game = Lines([*block("blue", 10, 2, 1), blue("beyond", (12, 10))], block("red", 11, 2, 1))
        assert laggards(game.order("blue", "push", overbear=20)) == {"b00": "beyond"}
        assert game.at("r00", "r01") == [(11, 10), (12, 11)]

    def test_a_bowed_line_still_pushes_along_its_files(self):
        game = walls(0, 1, 2)
        ways = [len(walls(0, 1, 2).order("blue", "push", way, overbear=[1] * 9).all(Clashed)) for way in (0, 1)]
        assert ways[1] > ways[0]
        assert game.order("blue", "push", overbear=[1] * 3).one(Ordered).direction == 0


class TestPushAndStrike:
    def armed(self):
        return Lines(block("blue", 10, 2, 2, weapon=SWORD), block("red", 11, 2, 2))

    def test_it_is_a_push_and_then_an_attack(self):
        dice = {"overbear": [20, 1], "attack": [20, 2], "damage": [3]}
        both, apart = self.armed(), self.armed()
        rolls = both.order("blue", "push_and_strike", **dice).all(Checked)
        assert [one.kind for one in rolls] == ["overbear", "overbear", "attack", "attack"]
        apart.order("blue", "push", overbear=dice.pop("overbear"))
        apart.order("blue", "attack", **dice)
        assert both.battle.whole() == apart.battle.whole()

    def test_the_push_stands_if_it_leaves_nobody_in_reach(self):
        game = Lines(block("blue", 10, 2, 1, weapon=SWORD), red("d", (11, 11)))
        assert game.order("blue", "push_and_strike", 0, overbear=20).all(Struck) == []
        assert game["d"].at == (12, 11)

    def test_it_is_refused_if_nobody_can_push_and_no_attack_is_spent(self):
        game = self.armed()
        game.order("blue", "push", overbear=[1, 1])
        with refused("blue cannot push: b00 has no overbear left"):
            game.order("blue", "push_and_strike")
        assert len(game.order("blue", "attack", attack=[1, 1]).all(Struck)) == 2

    def test_one_who_can_do_neither_is_named_once(self):
        game = self.armed()
        game.edit("b00", conditions=frozenset({"stunned"}))
        told = game.order("blue", "push_and_strike", overbear=1, attack=[1]).all(Lagged)
        assert [(one.who, one.why) for one in told] == [("b00", "stunned")]


class TestHowLinesPlay:
    """Lines of 10 × 3 that push round after round, as the findings play them."""

    def test_even_lines_seldom_break_in_five_rounds(self):
        assert sum(bowing.even_lines(Lab(60, 1)).by(5)) < 0.10 * 60

    def test_a_weak_centre_sags_and_then_bursts_and_the_pusher_stays_whole(self):
        weak = bowing.weak_centre(Lab(40, 1))
        assert sum(weak.lead) > 0.7 * 40
        assert sum(weak.by(8)) > 0.35 * 40
        assert not any(weak.by(1))
        assert not any(weak.pusher_breached)
