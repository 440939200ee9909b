"""Every option does something: one trial for each, with what each of its values makes of it."""

from dataclasses import asdict, fields
from typing import get_args

import pytest

from shieldwall.rules.combat.brawling import ShakeOff, SpendControl
from shieldwall.rules.combat.grappling import Grapple
from shieldwall.rules.combat.weapon_attacks import Pummel
from shieldwall.rules.model.commands import Configure, Edit, FormUp, Initiative, LinePush, NextRound
from shieldwall.rules.model.events import Brawled
from shieldwall.rules.model.options import USUAL, ControlFigures, Options, SystemName
from shieldwall.rules.push.overbear import Overbear
from tests.rules.bouts import CHOICES
from tests.rules.game import SWORD, Game, beyond, blue, red
from tests.rules.lines import sagging

HERE, THERE = (10, 10), (11, 10)
PUNCH = Pummel("a", "d")
TRIALS = {}


def tells_apart(**options):
    """Enter a trial for some options, with its result by value. It is given an option's name and a value."""

    def enter(trial):
        TRIALS.update({name: (trial, results) for name, results in options.items()})
        return trial

    return enter


def duel(option, value, attacker=(), defender=(), system="5e", **more):
    chosen = {option: value} if option in CHOICES else {"control": ControlFigures(**{option: value})}
    creatures = blue("a", HERE, **dict(attacker)), red("d", THERE, **dict(defender))
    return Game(*creatures, system=system, options=Options(**chosen), **more)


@tells_apart(
    system={
        "adnd1e": ("1d3", 77, 0, 0),
        "5e": ("2d8", 71, 9, 0),
        "dragon-heresy": ("2d8", 80, 9, 1),
        "swords-wizardry": ("1d6", 75, 5, 0),
    }
)
def the_dice_of_a_natural_20_and_the_hit_points_stun_and_wounds_that_it_leaves(_, system):
    game = Game(blue("a", HERE, strength=17), red("d", THERE), system=system)
    return game.do(PUNCH, attack=20, damage=[3, 3]).dice["damage"], game["d"].hp, game["d"].stun, game["d"].wounds


@tells_apart(natural_rolls={"off": ("held", "pushed"), "on": ("pushed", "held")})
def a_20_against_a_giant_and_a_giants_1(*option):
    weak, strong = duel(*option, {}, {"lb": 2000}), duel(*option, {"lb": 2000})
    return weak.push("a", "d", overbear=20).outcome, strong.push("a", "d", overbear=1).outcome


@tells_apart(ranks_push={"lines": (10, 8), "off": (10, 10), "on": (8, 8)})
def what_a_man_with_another_behind_him_needs_alone_and_in_a_line_push(option, value):
    def needs(command):
        game = Game(blue("a", HERE), blue("b", (9, 10)), red("d", THERE), options=Options(**{option: value}))
        return game.do(command, overbear=1).needs["overbear"]

    return needs(Overbear("a", "d")), needs(LinePush(("a",), 0))


@tells_apart(shield_lock={10: ("held", "pushed"), 0: ("pushed", "pushed"), 15: ("held", "held")})
def a_9_and_a_10_that_need_0_against_a_file_that_is_already_back(option, value):
    pushes = (sagging(options=Options(**{option: value})).do(LinePush(("a",), 0), overbear=face) for face in (9, 10))
    return tuple(push.outcome for push in pushes)


@tells_apart(morale={"off": None, "on": "half"})
def the_roll_offered_when_one_of_two_falls(option, value):
    game = Game(blue("a", HERE), blue("b", (10, 11)), options=Options(**{option: value}))
    game.do(FormUp("Pair", ("a", "b"), 0))
    game.edit("b", hp=0)
    return game.battle.formations["pair"].wavering


@tells_apart(falling={"linear": "3d6", "cumulative": "6d6"})
def a_fall_of_30_ft(*option):
    return duel(*option, heights=beyond(12)).push("a", "d", overbear=20, edge=1, fall=[1] * 6).dice["fall"]


def order(game):
    return [" ".join(slot.who) or slot.side for slot in game.battle.clock.slots]


@tells_apart(initiative={"side": ["red", "blue"], "individual": ["d", "a", "b"]})
def the_order_of_play(_, initiative):
    game = Game(blue("a", HERE), blue("b", (9, 10)), red("d", THERE), turns=True)
    game.do(Configure("Test", "blue", Options(initiative=initiative)))
    game.do(Initiative(), initiative=[2, 6] if initiative == "side" else [2, 1, 6])
    return order(game)


@tells_apart(reroll_initiative={"off": ["red", "blue"], "on": ["blue", "red"]})
def the_order_in_the_second_round(*option):
    game = duel(*option, turns=True)
    game.do(Initiative(), initiative=[1, 6])
    game.do(NextRound(), initiative=[6, 1])
    return order(game)


@tells_apart(strike_target={"ac": 16, "grapple_dc": 10})
def what_a_punch_at_plate_needs(*option):
    return duel(*option, {}, {"ac": 18, "dex": 14}).do(PUNCH, attack=1).needs["attack"]


@tells_apart(
    fist_proficiency={
        "everyone": {"sorcerer", "wizard", "druid", "cleric", "monk", "fighter"},
        "athletics": {"wizard"},
        "simple": {"cleric", "monk", "fighter"},
        "martial": {"monk", "fighter"},
    }
)
def who_adds_proficiency_when_only_the_wizard_has_athletics(*option):
    callings = ("sorcerer", "wizard", "druid", "cleric", "monk", "fighter")
    games = {calling: duel(*option, {"calling": calling, "athletics": calling == "wizard"}) for calling in callings}
    return {calling for calling, game in games.items() if game.do(PUNCH, attack=1).needs["attack"] == 8}


@tells_apart(shake_off={"roll_under": range(1, 15), "save": range(11, 21)})
def the_faces_on_which_a_fighter_of_constitution_14_shakes_it_off(*option):
    def works(face):
        game = duel(*option, {"con": 14, "stun": 1})
        game.do(ShakeOff("a"), save=face, recover=1)
        return not game["a"].stun

    faces = list(filter(works, range(1, 21)))
    return range(faces[0], faces[0] + len(faces))


@tells_apart(double_dr={"off": (10, 2), "on": (2, 0)})
def the_stun_and_wounds_of_18_on_plate(*option):
    game = duel(*option, {"strength": 30}, {"armor": "plate"}, "dragon-heresy")
    game.do(PUNCH, attack=19, damage=8)
    return game["d"].stun, game["d"].wounds


@tells_apart(
    injury={
        "critical": [(0, 0), (14, 0)],
        "half": [(5, 0), (7, 0)],
        "exhaustion": [(0, 1), (0, 1)],
        "by_die": [(2, 0), (3, 0)],
        "none": [(0, 0), (0, 0)],
    }
)
def the_hit_points_and_exhaustion_that_a_hit_for_11_and_a_critical_for_14_cost(*option):
    games = duel(*option, {"strength": 16}), duel(*option, {"strength": 16})
    games[0].do(PUNCH, attack=19, damage=8)
    games[1].do(PUNCH, attack=20, damage=[8, 3])
    return [(80 - game["d"].hp, game["d"].exhaustion) for game in games]


@tells_apart(fists={"stun": (6, 0), "plain": (0, 4), "weak": (0, 5)})
def the_stun_and_damage_of_a_3_at_strength_16(*option):
    game = duel(*option, {"strength": 16})
    game.do(PUNCH, attack=19, damage=3)
    return game["d"].stun, 80 - game["d"].hp


@tells_apart(
    tiny={50: 6, 25: 3},
    small={75: 9, 100: 12},
    medium={100: 12, 120: 14},
    large={150: 18, 200: 24},
    huge={200: 24, 400: 48},
    gargantuan={300: 36, 1000: 120},
)
def the_control_maximum_of_that_size(size, share):
    return duel(size, share, {}, {"size": size}).do(Grapple("a", "d"), attack=19, damage=1).one(Brawled).maximum


@tells_apart(
    grabbed={0: 1, 10: 3}, grappled={25: 6, 40: 9}, restrained={50: 11, 75: 16}, incapacitated={100: 21, 150: 31}
)
def the_least_stun_for_that_state_at_a_maximum_of_20(bind, share):
    game = duel(bind, share, {}, {"control_max": 20})
    while bind not in game["d"].conditions and game["d"].stun < 40:
        game.do(Edit("d", stun=game["d"].stun + 1))
    return game["d"].stun


@tells_apart(takedown={25: 8, 10: 3}, disarm={25: 8, 40: 12}, shove={25: 8, 5: 2}, injure={2: 6, 5: 15})
def its_price_at_a_maximum_of_30_or_for_3_hit_points(trick, figure):
    game = duel(trick, figure, {}, {"control_max": 30, "weapon": SWORD})
    game.do(Edit("d", control=(("a", 20),)))
    return -game.do(SpendControl("a", "d", trick, hp=3)).one(Brawled).change


@tells_apart(
    grabbed_penalty={1: (11, 10), 0: (10, 10)},
    grappled_penalty={2: (12, 10), 5: (15, 10)},
    restrained_penalty={4: (14, 6), 6: (16, 4)},
)
def what_he_and_his_foe_need_to_hit(penalty, figure):
    game = duel(penalty, figure, system="swords-wizardry")
    game.do(Edit("a", stun={"grabbed_penalty": 1, "grappled_penalty": 21, "restrained_penalty": 41}[penalty]))
    return game.do(PUNCH, attack=1).needs["attack"], game.do(Pummel("d", "a"), attack=1).needs["attack"]


@pytest.mark.parametrize(("option", "value"), [(name, value) for name in TRIALS for value in TRIALS[name][1]])
def test_a_value_has_its_result(option, value):
    trial, results = TRIALS[option]
    assert trial(option, value) == results[value]


@pytest.mark.parametrize("option", TRIALS)
def test_no_two_values_have_the_same_result(option):
    results = list(TRIALS[option][1].values())
    assert all(results.count(result) == 1 for result in results)


def test_every_option_and_value_has_a_trial():
    figures = asdict(USUAL.control)
    assert set(TRIALS) == {"system", *figures, *(field.name for field in fields(Options))} - {"control"}
    for option, values in (CHOICES | {"system": get_args(SystemName)}).items():
        assert tuple(TRIALS[option][1]) == values
    for figure, usual in figures.items():
        assert usual in TRIALS[figure][1]
        assert len(TRIALS[figure][1]) > 1


def test_the_first_value_is_the_default():
    assert Options(**{option: values[0] for option, values in CHOICES.items()}) == USUAL
