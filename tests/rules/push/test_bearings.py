"""Charges off the six lanes: aiming, the line between two hexes, run-ups near a bearing, and the second overrun."""

import pytest

from shieldwall.rules.core.bearings import Line
from shieldwall.rules.core.hexes import around, distance, lines
from shieldwall.rules.draft import Draft
from shieldwall.rules.model.commands import GrantRunUp
from shieldwall.rules.model.creatures import Stride
from shieldwall.rules.model.events import Charged, Clashed, Halted, Moved, Struck
from shieldwall.rules.push import lanes, run_ups
from shieldwall.rules.push.charge import Charge, aimed_at
from tests.rules.game import PIKE, SPEAR, WALL, Game, blue, mounted, red, refused

HERE = (10, 20)
A = blue("a", HERE, 400, move=8)
WINS = {"overbear": 20, "trample": [1, 1], "footing": 1}
# The line from HERE to here runs between these two.
TIE, LEFT, RIGHT = (12, 19), (11, 19), (11, 20)


def at_him(game, target="d", speed=8, **more):
    return game.do(Charge("a", None, speed, target=target), **more)


def toward(game, at, speed=8, **more):
    return game.do(Charge("a", None, speed, toward=at), **more)


def way(result):
    return [at for moved in result.all(Moved) for at in moved.path[1:]]


class TestWorkedCases:
    """Their results were reckoned from the rules, apart from this code."""

    def test_a_charge_off_the_six_lanes(self):
        game = Game(blue("a", (5, 10), 400, move=8), red("d", (9, 12)))
        charge = at_him(game, overbear=4)
        assert (charge.outcome, charge.needs, game.at("a", "d")) == ("pushed", {"overbear": 4}, [(9, 12), (10, 12)])

    def test_an_ally_on_the_line_halts_it(self):
        game = Game(blue("a", (5, 10), 400, move=8), red("d", (9, 12)), blue("ally", (7, 11)))
        assert (at_him(game).one(Halted).other, game.at("a", "d")) == ("ally", [(6, 11), (9, 12)])

    def test_a_slanting_run_up(self):
        game = Game(blue("a", (1, 10), 175, dex=18), red("d", (10, 13))).run_up("a", (4, 11))
        charge = at_him(game, speed=9, overbear=7, trample=3, footing=1)
        assert (charge.outcome, charge.needs["overbear"]) == ("trampled", 7)
        assert (game["d"].at, game["d"].hp, game["d"].conditions) == ((10, 13), 77, {"prone"})


class TestTheLane:
    def test_it_is_the_usual_hex_line_to_every_hex_within_ten(self):
        draft = Draft(Game(blue("a", (20, 20))).battle)
        for at in around([(20, 20)], 10) - {(20, 20)}:
            path, usual = lanes.toward(draft, draft["a"], at).path, lines((20, 20), at)
            assert len(path) == len(usual[0])
            assert all(own in beside for own, *beside in zip(path, *usual, strict=True))

    def test_it_goes_on_beyond_the_hex_aimed_at(self):
        assert toward(Game(A), (12, 21), speed=6).path[3::3] == [(12, 21), (14, 22)]

    def test_the_first_foe_in_it_is_met_whoever_was_aimed_at(self):
        game = Game(A, red("d", (14, 22)), red("nearer", (12, 21)))
        assert at_him(game, overbear=20).one(Clashed).foes == ("nearer",)

    def test_a_rider_is_aimed_at_by_either_name(self):
        for name in ("d", "h"):
            assert at_him(Game(A, *mounted(red("d", (14, 22), facing=3))), name, overbear=1).outcome == "held"

    def test_difficult_ground_costs_double(self):
        assert len(toward(Game(A, difficult=[(12, 21)]), (14, 22), speed=6).path) - 1 == 5

    def test_the_push_and_the_pyramid_go_by_the_hexside_that_he_crosses(self):
        """The line is nearer east than south-east, but its last step is to the south-east."""
        game = Game(A, red("d", (11, 21)), red("east", (12, 21)), red("file", (11, 22)))
        clash = toward(game, (12, 21), overbear=20).all(Clashed)[0]
        assert (clash.foes, clash.direction, game.at("d", "file")) == (("d",), 5, [(11, 22), (11, 23)])

    @pytest.mark.parametrize(("facing", "strikes"), [(1, True), (4, False)])
    def test_so_do_set_spears(self, facing, strikes):
        game = Game(A, red("d", (11, 21), weapon=SPEAR, conditions={"set"}, facing=facing))
        assert bool(toward(game, (12, 21), attack=1, overbear=1).all(Struck)) == strikes

    @pytest.mark.parametrize("at", [(13, 18), (11, 22)])
    def test_a_pike_that_he_passes_exactly_abreast_strikes_on_either_hand(self, at):
        pike = red("pike", at, weapon=PIKE, conditions={"set"}, facing=3)
        assert Game(A, red("d", (13, 20)), pike).charge("a", 8, attack=1, overbear=1).one(Struck).who == "pike"

    @pytest.mark.parametrize(("solid", "facing"), [([], 0), ([(12, 22)], 5)])
    def test_a_horse_ends_facing_along_the_line_if_it_has_room_to_turn(self, solid, facing):
        game = Game(*mounted(A), solid=solid)
        assert (toward(game, (14, 22), speed=5).path[-2:], game["h"].facing) == ([(13, 21), (13, 22)], facing)


class TestBetweenTwoHexes:
    def test_he_keeps_left(self):
        assert toward(Game(A), TIE, speed=2).path == [HERE, LEFT, TIE]

    @pytest.mark.parametrize(
        "bar",
        [{"edges": {(HERE, LEFT): WALL}}, {"edges": {(LEFT, TIE): WALL}}, {"solid": [LEFT]}, {"heights": {LEFT: -20}}],
    )
    def test_unless_only_the_right_is_free(self, bar):
        assert toward(Game(A, **bar), TIE, speed=2).path == [HERE, RIGHT, TIE]

    def test_he_goes_round_an_ally(self):
        assert toward(Game(A, blue("b", LEFT)), TIE, speed=2).path == [HERE, RIGHT, TIE]

    def test_a_hidden_ally_whom_he_goes_round_is_revealed(self):
        assert toward(Game(A, blue("b", LEFT, hidden=True)), TIE, speed=2).revealed == {"b"}

    def test_with_neither_free_the_left_stops_him(self):
        assert toward(Game(A, blue("b", LEFT), solid=[RIGHT]), TIE).one(Halted).other == "b"

    def test_a_foe_on_the_left_is_met_and_one_on_the_right_is_passed(self):
        assert toward(Game(A, red("d", LEFT)), TIE, overbear=1).outcome == "held"
        assert not toward(Game(A, red("d", RIGHT)), TIE).all(Clashed)


class TestRunUp:
    @staticmethod
    def found(game, q, r):
        at = game["a"].at
        return toward(game, (at[0] + q, at[1] + r), speed=1).one(Charged).run_up

    @pytest.mark.parametrize(
        ("q", "r", "found"), [(3, 1, "made"), (4, -1, "made"), (8, 3, "crooked"), (11, -3, "crooked")]
    )
    def test_it_counts_within_15_degrees(self, q, r, found):
        """These are 13.9° and 15.3° to either side."""
        assert self.found(Game(A).run_up("a", (16, 20)), q, r) == found

    @pytest.mark.parametrize(("q", "r", "found"), [(1, 1, "made"), (1, 0, "made"), (0, 1, "crooked")])
    def test_the_whole_move_counts_and_so_do_its_last_three_quarters(self, q, r, found):
        """He runs 6 south-east, and then 6 east."""
        assert self.found(Game(A).run_up("a", (16, 26)), q, r) == found

    @pytest.mark.parametrize(("q", "r", "found"), [(1, 0, "made"), (5, 2, "crooked")])
    def test_of_a_move_that_is_not_straight_only_the_end_counts(self, q, r, found):
        """He walks a step back, then 4 south-east, then 15 east. The 19 would point within 15° of (5, 2)."""
        game = Game(blue("a", HERE, move=20))
        for to in ((10, 19), (10, 23)):
            game.move("a", to)
        assert self.found(game.run_up("a", (25, 23)), q, r) == found

    def test_a_charge_that_meets_nobody_is_one_at_its_own_bearing(self):
        game = Game(A)
        toward(game, (14, 22), speed=6)
        game.next_round()
        assert self.found(game, 2, 1) == "made"

    def test_one_stored_before_there_were_bearings_counts_near_its_direction(self):
        assert self.found(Game(blue("a", HERE, stride=Stride(0, 0, 9))), 3, 1) == "made"

    @pytest.mark.parametrize("aim", [{"target": "d"}, {"toward": (13, 23)}])
    def test_it_may_be_granted_at_any_bearing(self, aim):
        game = Game(A, red("d", (13, 23)))
        game.do(GrantRunUp("a", **aim))
        assert at_him(game, **WINS).outcome == "trampled"


class TestRunningOn:
    @staticmethod
    def overran(*others):
        """He goes over "d" on the line (3, 1), and ends two steps into its pattern, off its centre."""
        game = Game(blue("a", HERE, 400, move=8), red("d", (13, 21)), *others)
        game.do(GrantRunUp("a", target="d"))
        return game, at_him(game, speed=15, **WINS)

    def test_it_follows_the_same_line(self):
        assert way(self.overran()[1]) == toward(Game(A), (13, 21), speed=10).path[1:]

    def test_a_second_overrun_continues_it(self):
        whole = toward(Game(A), (13, 21), speed=20).path
        game, _ = self.overran(red("next", whole[17]))
        game.next_round()
        second = at_him(game, "next", speed=10, **WINS)
        assert (second.outcome, way(second)[:7]) == ("trampled", whole[11:18])

    def test_he_cannot_turn_for_it_even_a_little(self):
        q, r = toward(Game(A), (13, 21), speed=20).path[17]
        game, _ = self.overran(red("next", (q + 1, r - 1)))
        game.next_round()
        second = at_him(game, "next", speed=10, overbear=20)
        assert (second.one(Charged).run_up, second.outcome) == ("crooked", "pushed")


@pytest.mark.parametrize(
    ("aim", "why"),
    [
        ({}, "needs a direction, a target or a hex"),
        ({"direction": 0, "target": "d"}, "only one of direction, target and toward"),
        ({"target": "d", "toward": (1, 1)}, "only one of direction, target and toward"),
        ({"target": "a"}, "needs someone else"),
        ({"target": "nobody"}, "nobody"),
        ({"target": "gone"}, "has left the field"),
        ({"target": "under"}, "own hex, which gives no line"),
        ({"toward": HERE}, "own hex, which gives no line"),
        ({"toward": (500, 500)}, "off the field"),
    ],
)
def test_a_bad_aim_gets_a_sentence_and_changes_nothing(aim, why):
    others = red("d", (14, 22)), red("gone", (3, 3), conditions={"left"}), red("under", HERE, conditions={"prone"})
    game = Game(A, *others)
    before = game.battle.whole()
    with refused(why):
        game.do(Charge("a", **{"direction": None, "speed": 8} | aim))
    if aim:
        with refused(why):
            game.do(GrantRunUp("a", **aim))
    assert game.battle.whole() == before


class TestFindingALane:
    @pytest.mark.parametrize("footprint", [1, 2, 3, 7])
    def test_every_foe_at_ten_hexes_on_an_open_field_can_be_charged(self, footprint):
        ring = [at for at in around([(20, 20)], 10) if distance(at, (20, 20)) == 10]
        for at in ring:
            game = Game(blue("a", (20, 20), move=8, footprint=footprint), red("d", at))
            assert at_him(game, speed=10, overbear=1).one(Clashed).foes == ("d",)
        assert len(ring) == 60

    def test_a_giant_whose_centre_is_screened_is_charged_by_another_hex(self):
        draft = Draft(Game(A, red("d", (16, 20), footprint=7), blue("b", (14, 20))).battle)
        assert aimed_at(draft, draft["a"], draft["d"]).toward in draft["d"].hexes[1:]

    def test_straight_on_is_preferred_where_only_that_keeps_the_run_up(self):
        """His centre is 19° from the run-up, but the run-up's own line goes through his hex."""
        game = Game(blue("a", HERE, stride=Stride(0, 0, 9, line=Line((2, 1)))), red("d", (11, 20)))
        draft = Draft(game.battle)
        assert lanes.open_to(draft, draft["a"], draft["d"])[1] == Line((2, 1))


class TestTheRideThatSetsUpACharge:
    @staticmethod
    def ride_and_charge(game):
        draft = Draft(game.battle)
        game.do(next(run_ups.rides_at(draft, draft["a"], draft["d"])))
        game.next_round()
        draft = Draft(game.battle)
        aim = aimed_at(draft, draft["a"], draft["d"])
        return game.do(Charge("a", None, 32, None, aim.target, aim.toward), **WINS).outcome

    @pytest.mark.parametrize("foe", [(17, 20), (19, 24), (14, 27), (30, 5), (45, 22)])
    def test_on_an_open_field(self, foe):
        assert self.ride_and_charge(Game(*mounted(A, move=8), red("d", foe))) == "trampled"

    def test_round_a_thicket(self):
        game = Game(*mounted(A, move=8), red("d", (28, 20)), solid=[(14, 19), (14, 20), (13, 21)])
        assert self.ride_and_charge(game) == "trampled"

    def test_there_is_none_at_one_who_is_too_near_but_a_place_to_draw_off_to(self):
        game = Game(*mounted(A, move=8), red("d", (13, 21)))
        draft = Draft(game.battle)
        assert not list(run_ups.rides_at(draft, draft["a"], draft["d"]))
        game.move("a", run_ups.place_to_draw_off(draft, draft["h"], [draft["d"]], 7))
        game.next_round()
        assert self.ride_and_charge(game) == "trampled"
