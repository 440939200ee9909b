"""Closing the gaps of a breached line, and horse that its own charge has scattered."""

from dataclasses import replace

from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.formations.closing_gaps import foe_behind
from shieldwall.rules.model.commands import FormationOrder, NextRound
from shieldwall.rules.model.events import Lagged, Shaken
from shieldwall.rules.model.options import Options
from tests.rules.fields import attempt, of_kind, on_random_fields, seeded_dice
from tests.rules.game import WALL, blue, red, refused
from tests.rules.lines import Lines, after, block, laggards, ragged_lines

STUNNED = frozenset({"stunned"})


def shaken(result):
    return [(one.what, one.wavers) for one in result.all(Shaken) if one.name == "blue"]


def mends(game):
    assert game.formation("blue").breached
    return shaken(game.order("blue", "close_gaps")) == [("mended", False)]


def test_a_file_that_has_run_on_ahead_is_joined_up():
    line = [replace(one, at=(one.at[0] + 4, 11)) if one.at[1] == 11 else one for one in block("blue", 10, 3, 2)]
    assert mends(Lines(line))


def test_the_line_reaches_out_to_a_man_who_cannot_move():
    game = Lines([*block("blue", 10, 3, 2), blue("stray", (6, 11), conditions=STUNNED)])
    assert mends(game)
    assert game["stray"].at == (6, 11)


def test_a_man_steps_back_to_get_level_with_a_foe_behind_the_line():
    assert mends(Lines(block("blue", 10, 5, 2), red("through", (7, 12))))


def test_one_who_is_too_far_off_is_named_with_the_reason():
    with refused(r"blue cannot close the breach: stray cannot get there \(stunned\)"):
        Lines([*block("blue", 10, 1, 2), blue("stray", (2, 10), conditions=STUNNED)]).order("blue", "close_gaps")
    with refused(r"stray cannot get there \(not enough move left\)"):
        Lines([*block("blue", 20, 1, 2), blue("stray", (2, 10), move=1)]).order("blue", "close_gaps")


def test_the_rest_close_up_without_one_who_is_walled_in():
    cell = {((5, 10), at): WALL for at in ((6, 10), (6, 9), (5, 9), (4, 10), (4, 11), (5, 11))}
    game = Lines([blue("first", (10, 10)), blue("second", (8, 10)), blue("stray", (5, 10))], edges=cell)
    assert laggards(game.order("blue", "close_gaps")) == {"stray": "there is no way through"}
    assert (game["second"].at, game.formation("blue").breached) == ((9, 10), True)


def test_a_foe_behind_whom_nobody_can_reach_is_named():
    game = Lines(block("blue", 10, 3, 1, conditions=STUNNED), red("through", (8, 11)))
    with refused("cannot close the breach: through is behind the rear rank"):
        game.order("blue", "close_gaps")


@on_random_fields
def test_a_breach_is_mended_or_a_cause_is_given_and_a_whole_line_stays_whole(random):
    battle = ragged_lines(random).battle
    for id_, formation in battle.formations.items():
        action = attempt(battle, FormationOrder(id_, "close_gaps"), seeded_dice(0))
        if isinstance(action, Refusal):
            assert not formation.breached or "cannot close the breach: " in str(action)
            assert not str(action).endswith(": .")
        elif after(battle, action).formations[id_].breached:
            assert formation.breached
            now = after(battle, action)
            assert of_kind(action.events, Lagged) or foe_behind(Draft(now), now.formations[id_])


def parted_by_a_charge():
    """One of three riders is held by a giant, and the others ride on."""
    game = Lines(red("giant", (12, 11), 9000), options=Options(morale="on")).squadron((10, 10), 3)
    return game, game.order("blue", "charge", speed=8, overbear=1, attack=1)


def test_horse_that_its_charge_has_parted_is_scattered_and_takes_no_morale_roll():
    game, charge = parted_by_a_charge()
    horse = game.formation("blue")
    assert (shaken(charge), horse.scattered, horse.breached, horse.wavering) == (
        [("scattered", False)],
        True,
        False,
        None,
    )


def test_it_is_scattered_until_it_is_one_group_again():
    game, _ = parted_by_a_charge()
    game.do(NextRound())
    game.order("blue", "advance", hexes=1)
    assert (game.formation("blue").scattered, game.formation("blue").breached) == (True, False)
    game.do(NextRound())
    assert shaken(game.order("blue", "close_gaps")) == [("mended", False)]
    assert not game.formation("blue").scattered


def test_foot_that_its_charge_has_parted_is_breached():
    game = Lines(block("blue", 10, 3, 1), red("giant", (12, 11), 9000), options=Options(morale="on"))
    assert shaken(game.order("blue", "charge", speed=6, overbear=1)) == [("breach", True)]
