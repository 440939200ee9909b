"""The command `auto`, its plan, standing orders and a loose side's morale."""

from dataclasses import replace

import pytest

from shieldwall.rules.core.dice import NO_OVERRIDE, RollOverride, Typed
from shieldwall.rules.core.hexes import distance
from shieldwall.rules.model import commands as do
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.options import USUAL
from shieldwall.rules.model.orders import Orders
from shieldwall.rules.resolver import Action
from shieldwall.rules.tactics import side_morale
from shieldwall.rules.tactics.auto import Auto
from shieldwall.rules.tactics.plan import plan_turn
from shieldwall.rules.tactics.side_morale import SideMorale
from shieldwall.rules.tactics.standing_orders import SetOrders, orders_of
from shieldwall.rules.waiting import Answers, attempt, offer_key
from tests.rules.fields import of_kind
from tests.rules.game import ALLOW, SPEAR, SWORD, Game, blue, creature, mounted, red, refused
from tests.rules.tactics.turns import auto, band, struck


def raid(**more):
    """Three orcs, two hexes from a strong fighter. A weak one stands further off."""
    heroes = blue("ada", (10, 10), weapon=SWORD), blue("bo", (4, 10), hp=5, weapon=SWORD)
    return Game(*heroes, *band("orc", (13, 9), (13, 10), (12, 11)), **more)


def test_a_turn_is_one_action_of_ordinary_commands():
    result = auto(raid(), "red")
    assert result.action.events[0] == ev.TookTurn("red", 3)
    steps = ev.steps_of(result.action.events)
    assert sorted((began.who, began.do) for began, _ in steps) == [
        (f"orc{number}", deed) for number in (1, 2, 3) for deed in ("attack", "move")
    ]
    assert all(events and events[0].who == began.who for began, events in steps)


@pytest.mark.parametrize(
    ("who", "acting"),
    [("red", {"orc1", "orc2", "orc3"}), ("orc2", {"orc2"}), (("orc3", "orc1"), {"orc1", "orc3"}),
     ("kind:Orc", {"orc1", "orc2", "orc3"}), ("side:red", {"orc1", "orc2", "orc3"})],
)  # fmt: skip
def test_who_is_a_side_a_kind_a_creature_or_a_list(who, acting):
    assert set(struck(auto(raid(), who))) == acting


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Auto("elves"), "There is no side, formation or creature “elves”. The sides are: blue, red"),
        (Auto(("orc1", "imp")), "There is no creature “imp”"),
        (Auto(("orc1", "ada")), "ada and Orc 1 are on different sides"),
        (Auto("red", "shake_off"), "AD&D has no tactic “shake_off”"),
        (Auto("red", target="orc2"), "Orc 2 is on their own side"),
        (Auto("red", target="imp"), "There is no creature “imp”"),
        (Auto("red", toward=(500, 500)), "off the field"),
        (Auto("orc1", places=(("orc2", (9, 9)),)), "“orc2” has been given a place, but is not among those"),
        (Auto("red", places=(("orc2", (-90, 9)),)), "The place given to Orc 2 is off the field"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused_alike_when_planned_and_when_played(order, reason):
    with refused(reason):
        raid().do(order)
    with refused(reason):
        plan_turn(raid().battle, order)


def test_the_game_master_cannot_allow_a_whole_turn_to_break_the_rules():
    with refused("keeps to the rules"):
        raid().do(Auto("red"), hand=ALLOW)


def test_a_side_that_can_do_nothing_is_told_why():
    game = raid()
    auto(game, "red")
    with refused("None of them can do anything: each has acted this round"):
        game.do(Auto("red"))
    with refused("Orc 1 can do nothing: it knows of no foe"):
        Game(*band("orc", (13, 9))).do(Auto("red"))
    with refused("Orc 1 can do nothing: it is stunned"):
        Game(blue("ada", (9, 9)), *band("orc", (13, 9), conditions=["stunned"])).do(Auto("red"))
    game.next_round()
    game.do(SetOrders("red", kept=True))
    with refused("Everyone who could act is kept back"):
        game.do(Auto("red"))


def test_a_turn_spends_only_what_is_left_of_the_round():
    game = raid()
    game.move("orc1", (11, 10))
    game.attack("orc1", "ada", attack=1)
    assert set(struck(auto(game, "red"))) == {"orc2", "orc3"}


def test_one_whose_victim_has_fallen_takes_the_next_best():
    game = Game(blue("ada", (10, 10), hp=3), blue("bo", (10, 11)), *band("orc", (11, 9), (11, 10)))
    game.do(SetOrders("red", target="ada"))
    assert {part.aims[0].target for part in plan_turn(game.battle, Auto("red")).parts.values()} == {"ada"}
    assert list(struck(game.do(Auto("red"), attack=[20, 1], damage=8)).values()) == ["ada", "bo"]


def test_the_plan_has_each_ones_path_and_aims_with_their_odds_and_changes_nothing():
    game = raid()
    before = game.battle.whole()
    plan = plan_turn(game.battle, Auto("red"))
    part = plan.parts["orc2"]
    assert (part.path[0], part.path[-1], distance(part.at, (10, 10))) == ((13, 10), part.at, 1)
    assert [(aim.how, aim.target, float(aim.chance)) for aim in part.aims] == [("strike", "ada", 0.55)]
    assert [plan.steps[place].command.do for place in part.steps] == ["move", "attack"]
    assert game.battle.whole() == before


def test_standing_orders_last_from_round_to_round_and_a_turns_own_do_not():
    game = raid()
    game.do(SetOrders("orc1", "hold"))
    game.do(SetOrders("orc2", toward=(30, 10)))
    for _ in range(2):
        auto(game, "red")
        game.next_round()
    assert game.at("orc1", "orc2") == [(13, 9), (23, 10)]
    auto(game, "orc1", "fight")
    assert game["orc1"].at != (13, 9)
    assert game["orc1"].orders == Orders("hold")


def test_a_victim_replaces_a_place_and_clearing_leaves_only_who_is_kept_back():
    game = raid()
    game.do(SetOrders("orc1", "push", toward=(3, 3), kept=True))
    game.do(SetOrders("orc1", target="bo"))
    assert game["orc1"].orders == Orders("push", "bo", None, kept=True)
    with refused("Orc 1 has those orders already"):
        game.do(SetOrders("orc1", "push"))
    game.do(SetOrders("orc1", clear=True))
    assert game["orc1"].orders == Orders(kept=True)


def test_one_who_is_kept_back_is_left_out_unless_he_alone_is_named():
    game = raid()
    game.do(SetOrders("orc1", kept=True))
    assert plan_turn(game.battle, Auto("red")).kept == ("orc1",)
    assert "orc1" not in auto(game, "red").action.after.creatures
    assert struck(auto(game, "orc1")) == {"orc1": "ada"}


def test_reinforcements_take_the_tactic_of_their_kind_or_else_of_their_side():
    game = raid()
    game.do(do.Add(replace(game["orc1"].sheet, name="Imp"), (20, 5)))
    game.do(SetOrders("red", "hold"))
    game.do(SetOrders("kind:Imp", "flee"))
    for name, at in (("Imp", (20, 6)), ("Ogre", (20, 7))):
        game.do(do.Add(replace(game["orc1"].sheet, name=name), at))
    *_, imp, ogre = game.battle.creatures.values()
    assert [one.tactic for one in orders_of(game.battle, (imp, ogre)).values()] == ["flee", "hold"]


def test_one_who_is_given_a_place_goes_there_and_strikes_from_it_even_if_a_friend_must_leave_it_first():
    game = raid()
    places = (("orc1", (9, 10)), ("orc2", (12, 11)))
    assert struck(auto(game, "red", places=places)) == {"orc1": "ada", "orc3": "ada"}
    assert game.at("orc1", "orc2") == [(9, 10), (12, 11)]


def test_a_place_beyond_a_walk_is_run_to_and_one_beyond_a_run_is_walked_toward():
    game = raid()
    auto(game, ("orc1", "orc2"), places=(("orc1", (25, 9)), ("orc2", (50, 10))))
    assert game.at("orc1", "orc2") == [(25, 9), (18, 10)]


def test_nobody_makes_for_one_who_is_hidden_but_one_may_run_into_him():
    game = Game(blue("ada", (2, 10)), blue("thief", (11, 10), hidden=True), *band("orc", (13, 10)))
    with refused("thief is hidden from them"):
        game.do(Auto("red", target="thief"))
    assert (11, 10) in plan_turn(game.battle, Auto("red")).parts["orc1"].path
    result = auto(game, "red")
    assert (result.revealed, game["orc1"].at) == ({"thief"}, (12, 10))


def test_only_the_hidden_who_come_to_blows_are_revealed_and_their_way_there_is_marked_unseen():
    game = Game(blue("ada", (10, 10)), *band("orc", (14, 10), (40, 10), hidden=True))
    result = auto(game, "red")
    assert result.revealed == {"orc1"}
    assert [(one.who, one.do, one.unseen) for one in result.all(ev.Began)] == [
        ("orc1", "move", True), ("orc1", "attack", False), ("orc2", "move", True),
    ]  # fmt: skip


def test_the_heaviest_blow_names_an_ambusher_by_the_number_that_the_players_are_given():
    lurkers = band("orc", (40, 10), (41, 10), (11, 10), hidden=True)
    game = Game(blue("ada", (10, 10)), *lurkers)
    auto(game, "red", faces={"attack": [20], "damage": [8]})
    assert game.battle.clock.toll_seen.heaviest.striker == game["orc3"].name == "Orc"


def riderless(side):
    pair = mounted(creature("rider", (14, 10), side=side))
    game = Game(blue("ada", (10, 10)), *pair, creature("squire", (14, 14), side=side))
    game.do(do.AdjustHp(("rider",), "99", "damage"))
    return game


def test_a_mount_that_has_lost_its_rider_fights_on_but_one_of_the_partys_waits_for_orders():
    assert "h" in struck(auto(riderless("red"), "red"))
    game = riderless("party")
    assert plan_turn(game.battle, Auto("party")).parts["h"].idle == "has lost its rider"
    game.do(SetOrders("h", "fight"))
    assert "h" in struck(auto(game, "party"))


def test_one_who_has_fallen_into_a_pit_stays_out_of_the_fight_so_that_it_can_end():
    game = Game(blue("ada", (10, 10)), *band("orc", (11, 10), (5, 10)), heights={(12, 10): -10})
    game.push("ada", "orc1", overbear=20, edge=20, fall=1)
    assert plan_turn(game.battle, Auto("red")).parts["orc1"].idle == "has no way to a foe"
    auto(game, "red")
    assert game["orc1"].sidelined == "fell"


def test_a_player_cannot_tell_a_hidden_victim_from_one_who_is_not_there():
    game = Game(creature("hand", (5, 5), side="party"), *band("orc", (9, 5), hidden=True))
    for target in ("orc1", "nobody"):
        with refused("There is no such creature in view"):
            game.do(Auto(("hand",), target=target), unaware=True)


def prompts(game, order, face):
    """What is asked for, prompt by prompt, if every interrupt is taken and `face` gives each die."""
    answers, asked = Answers(), []
    while not isinstance(result := attempt(game.battle, order, NO_OVERRIDE, answers, None, unaware=False), Action):
        asked.append([want.kind for want in result.rolls] or [offer.occasion for offer in result.offers])
        answers.faces |= {want.key: Typed([face(want)]) for want in result.rolls}
        answers.choices |= {offer_key(offer): offer.blows[0].target for offer in result.offers}
    return asked, result


def test_real_dice_are_asked_for_in_two_prompts_and_stay_with_one_who_must_change_his_victim():
    game = Game(blue("ada", (10, 10), hp=3), blue("bo", (10, 11)), *band("orc", (11, 9), (11, 10)))
    damage = {"orc1": 7, "orc2": 4}
    asked, action = prompts(
        game, Auto("red", target="ada"), lambda want: damage[want.roller] if want.kind == "damage" else 19
    )
    assert asked == [["attack"] * 2, ["damage"] * 2]
    assert [(one.by, one.who, one.total) for one in of_kind(action.events, ev.Rolled)] == [
        ("orc1", "ada", 7),
        ("orc2", "bo", 4),
    ]


def test_all_the_interrupts_of_a_turn_are_asked_about_at_once_and_a_reaction_is_spent_once():
    guards = blue("ada", (10, 10), weapon=SWORD), blue("bo", (10, 20), weapon=SWORD)
    game = Game(*guards, *band("orc", (11, 10), (11, 9), (11, 20)), system="5e")
    asked, action = prompts(game, Auto("red", toward=(30, 15)), lambda _: 1)
    assert asked == [["opportunity"] * 3, ["attack"] * 2]
    assert sorted(one.who for one in of_kind(action.events, ev.Struck)) == ["ada", "bo"]


def test_a_set_spear_is_asked_about_when_a_rider_is_told_to_charge_it():
    spearman = blue("ada", (10, 10), weapon=SPEAR, conditions=["set"])
    game = Game(spearman, *mounted(red("rider", (15, 10), weapon=SWORD, facing=3)))
    assert prompts(game, Auto("red", "charge"), lambda _: 1)[0][0] == ["set"]


def losing(fallen):
    game = Game(
        blue("ada", (10, 10)), *band("orc", *((13, r) for r in range(6, 14))), options=replace(USUAL, morale="on")
    )
    for number in range(1, fallen + 1):
        game.edit(f"orc{number}", hp=0)
    return game


def test_a_loose_sides_morale_is_due_once_at_a_quarter_lost_and_once_at_half():
    assert side_morale.due(losing(1).battle, "red") is None
    game = losing(2)
    assert side_morale.due(game.battle, "red") == "quarter"
    game.do(SideMorale("red"), morale=[3, 4])
    game.edit("orc3", hp=0)
    assert (side_morale.due(game.battle, "red"), game["orc8"].routed) == (None, False)
    game.edit("orc4", hp=0)
    assert side_morale.due(game.battle, "red") == "half"
    game.do(SideMorale("red", stand_firm=True))
    assert side_morale.due(game.battle, "red") is None
    with refused("is not wavering"):
        game.do(SideMorale("red", stand_firm=True))


def test_a_side_whose_morale_breaks_flees_whatever_its_orders_until_it_is_given_a_new_tactic():
    game = losing(4)
    game.do(SetOrders("red", "hold"))
    assert game.do(SideMorale("red"), hand=RollOverride(modifier=-1), morale=[3, 4]).one(ev.Shaken).what == "routed"
    assert not auto(game, "red", "weapons").all(ev.Struck)
    assert all(distance(game[f"orc{number}"].at, (10, 10)) > 6 for number in range(5, 9))
    game.do(SetOrders("orc8", "fight"))
    assert (game["orc7"].routed, game["orc8"].routed) == (True, False)


def test_morale_needs_a_side_with_someone_loose_in_the_fight():
    with refused("There is no side “elves”. The sides are: blue, red"):
        losing(0).do(SideMorale("elves"))
    with refused("Nobody of the side “red” is still fighting outside a formation"):
        losing(8).do(SideMorale("red"))
