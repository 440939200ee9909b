"""What the default tactic does, and `advance`, `shoot` and `flee`."""

from dataclasses import replace

from shieldwall.rules.core.hexes import around, distance, neighbours
from shieldwall.rules.model import commands as do
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.field import Edge, Field
from shieldwall.rules.tactics.auto import Auto
from shieldwall.rules.tactics.plan import plan_turn
from shieldwall.rules.tactics.standing_orders import SetOrders
from tests.rules.fields import on_random_fields
from tests.rules.game import BITE, BOW, DOOR, LANCE, PIKE, SPEAR, SWORD, Game, beyond, blue, mounted, red, refused
from tests.rules.tactics.turns import auto, band, struck

ADA = blue("ada", (10, 10), weapon=SWORD)


def wall_but(*gaps):
    """Rock all down q = 12, but for some rows."""
    return [(12, r) for r in range(-10, 50) if r not in gaps and Field(60, 40).contains((12, r))]


def done(result):
    return [began.do for began in result.all(ev.Began)]


def test_a_crowd_spreads_all_round_its_foe():
    game = Game(ADA, *band("orc", (13, 9), (13, 10), (12, 11), (12, 10), (12, 9), (13, 8)))
    assert len(struck(auto(game, "red"))) == 6
    assert set(game.at(*(f"orc{number}" for number in range(1, 7)))) == set(neighbours((10, 10)))


def test_the_quick_leave_the_near_hex_to_one_who_can_reach_no_other():
    slow = red("slow", (14, 10), weapon=SWORD, move=3)
    assert set(struck(auto(Game(ADA, slow, *band("orc", (12, 10))), "red"))) == {"slow", "orc1"}


def test_one_who_is_fighting_already_steps_aside_to_let_a_friend_in():
    game = Game(ADA, *band("orc", (11, 10)), red("slow", (12, 10), weapon=SWORD, move=1))
    assert set(struck(auto(game, "red"))) == {"orc1", "slow"}
    assert game["slow"].at == (11, 10)


def test_a_crowd_flows_through_a_gap_and_fans_out_beyond_it():
    heroes = [blue(f"hero{r}", (8, r), move=0) for r in (9, 11, 13)]
    game = Game(*heroes, *band("orc", *((q, r) for q in (14, 15, 16) for r in range(8, 12))), solid=wall_but(10))
    for _ in range(3):
        result = auto(game, "red")
        game.next_round()
    assert len(struck(result)) == 12


def test_those_with_long_weapons_strike_over_their_friends():
    game = Game(
        blue("ada", (12, 10)), *band("orc", (13, 10), (13, 9)), *band("pike", (16, 10), weapon=PIKE), solid=wall_but(10)
    )
    assert "pike1" in struck(auto(game, "red"))


def test_they_strike_whom_they_can_best_put_out_of_the_fight():
    game = Game(ADA, blue("bo", (11, 11), hp=4, weapon=SWORD), *band("orc", (11, 10)))
    assert struck(auto(game, "red")) == {"orc1": "bo"}


def test_they_halt_just_beyond_the_foes_reach_but_only_once():
    game, gaps = Game(ADA, *band("orc", (24, 10), move=4)), []
    for _ in range(4):
        auto(game, "red")
        game.next_round()
        gaps.append(distance(game["orc1"].at, ADA.at))
    assert gaps[:3] == [7, 3, 1]


def test_they_do_not_halt_for_ever_where_rough_ground_leaves_no_hex_at_the_edge_of_his_reach():
    mire = [at for at in around([ADA.at], 7) if distance(at, ADA.at) in (5, 6)]
    game = Game(ADA, *band("orc", (24, 10), move=4), difficult=mire)
    for _ in range(4):
        result = auto(game, "red")
        game.next_round()
    assert struck(result)


def test_under_arrows_they_run_straight_in():
    game = Game(blue("ada", (10, 10), weapon=BOW), *band("orc", (21, 10)))
    assert (auto(game, "red").one(ev.Moved).gait, game["orc1"].at) == ("run", (11, 10))


def test_they_keep_off_the_brink_where_another_hex_will_do():
    game = Game(blue("ada", (10, 10)), *band("orc", (11, 7)), heights=beyond(12))
    assert struck(auto(game, "red"))
    assert game["orc1"].at[0] < 11


def test_a_foe_at_the_brink_is_gone_round_and_shoved_over_and_nobody_follows():
    game = Game(blue("ada", (11, 10)), *band("orc", (11, 7), lb=200), heights=beyond(12))
    result = auto(game, "red", faces={"overbear": [20], "edge": [20], "fall": [1, 1, 1]})
    assert (done(result)[:2], game["ada"].at[0], game["orc1"].at[0]) == (["move", "overbear"], 12, 10)


def test_nobody_is_shoved_on_level_ground_or_when_he_is_far_too_heavy():
    assert done(auto(Game(ADA, *band("orc", (11, 10))), "red")) == ["attack"]
    assert "overbear" not in done(
        auto(Game(blue("ada", (11, 10), 9000), *band("orc", (10, 10)), heights=beyond(12)), "red")
    )


def plugged():
    """Ada stands in a passage, with a file of orcs before her."""
    rock = around([(q, 10) for q in range(9, 18)], 1) - {(q, 10) for q in range(5, 25)}
    return Game(ADA, *band("orc", *((q, 10) for q in range(11, 16))), solid=rock)


def test_a_crowd_that_is_jammed_in_a_gap_strikes_and_then_shoves_with_all_its_weight():
    assert plan_turn(plugged().battle, Auto("red")).parts["orc4"].idle == "lends its weight from behind"
    result = auto(plugged(), "red")
    assert done(result) == ["attack", "line_push"]
    assert len(result.one(ev.Clashed).backing) == 4


def test_one_who_is_kept_back_does_not_step_up_with_a_crowd_that_shoves():
    game = plugged()
    game.do(SetOrders("orc4", kept=True))
    auto(game, "red", faces={"overbear": [20]})
    assert game.at("orc1", "orc3", "orc4") == [(10, 10), (12, 10), (14, 10)]


def test_the_weak_pile_on_plate_but_strike_at_leather_and_never_grapple_alone():
    def kinds(ac, *hexes):
        knight = blue("ada", (10, 10), ac=ac, hp=12, weapon=SWORD)
        goblins = band("goblin", *hexes, calling="monster", hit_dice="1-1")
        return {blow.kind for blow in auto(Game(knight, *goblins), "red").all(ev.Struck)}

    three = neighbours((10, 10))[:3]
    assert (kinds(1, *three), kinds(8, *three), kinds(1, three[0])) == ({"grapple"}, {"weapon"}, {"weapon"})


def test_an_archer_stays_behind_his_friends_and_shoots():
    game = Game(ADA, *band("orc", (12, 10)), *band("bow", (14, 10), weapon=BOW), solid=wall_but(10))
    game.do(SetOrders("orc1", "hold"))
    result = auto(game, "red")
    assert (struck(result), game["bow1"].at) == ({"bow1": "ada"}, (14, 10))


def test_a_wizard_leaves_the_fighting_to_others_while_there_are_any():
    wizard = red("wizard", (18, 10), weapon=SWORD, calling="magic-user")
    game = Game(ADA, wizard, *band("orc", (30, 10)))
    auto(game, "red")
    assert distance(game["wizard"].at, ADA.at) == 7
    assert struck(auto(Game(ADA, replace(wizard, at=(15, 10))), "red")) == {"wizard": "ada"}


def test_an_archer_moves_for_a_clear_shot():
    game = Game(blue("ada", (10, 10), move=1), *band("bow", (16, 10), weapon=BOW), solid=[(13, 10)])
    assert done(auto(game, "red"))[:2] == ["move", "attack"]


def test_one_who_cannot_yet_get_at_a_foe_shoots_on_the_way_and_then_draws_his_sword():
    game, weapons = Game(ADA, *band("orc", (20, 10), weapons=(BOW,), move=4)), []
    for _ in range(4):
        weapons += (blow.weapon for blow in auto(game, "red").all(ev.Struck))
        game.next_round()
    assert list(dict.fromkeys(weapons)) == ["bow", "sword"]


def test_shoot_gives_ground_before_a_foe_who_is_upon_him_and_never_closes():
    game = Game(ADA, *band("orc", (11, 10), weapons=(BOW,)))
    assert [blow.weapon for blow in auto(game, "red", "shoot").all(ev.Struck)] == ["bow"]
    assert distance(game["orc1"].at, ADA.at) == 6


def riding(at, **more):
    return mounted(red("rider", at, weapon=LANCE, facing=3), **more)


def test_a_rider_charges_and_his_mount_bites():
    result = auto(Game(ADA, *riding((19, 13), weapons=(BITE,))), "red")
    assert (done(result), struck(result)) == (["charge", "attack"], {"rider": "ada", "h": "ada"})


def test_a_rider_does_not_charge_a_set_spear_of_his_own_accord():
    spearman = blue("ada", (10, 10), weapon=SPEAR, conditions=["set"])
    assert done(auto(Game(spearman, *riding((17, 10))), "red")) == ["move", "attack"]


def test_in_5e_nobody_leaves_a_foes_reach_to_get_a_better_place():
    game = Game(ADA, blue("bo", (13, 10), hp=1), *band("orc", (11, 10)), system="5e")
    assert not any(step.offers for step in plan_turn(game.battle, Auto("red")).steps)
    assert struck(auto(game, "red")) == {"orc1": "ada"}


def test_in_5e_a_crowd_goes_all_round_its_foe_without_drawing_a_blow():
    game = Game(ADA, *band("orc", (13, 9), (13, 10), (12, 11), (12, 10), (12, 9), (13, 8)), system="5e")
    plan = plan_turn(game.battle, Auto("red"))
    assert all(part.aims for part in plan.parts.values())
    assert not any(step.offers for step in plan.steps)


def test_they_go_past_a_nearer_foe_for_the_victim_that_they_are_given():
    game = Game(ADA, blue("bo", (14, 11)), *band("orc", (14, 10)))
    for tactic in ("fight", "weapons", "brawl", "grapple", "push"):
        assert plan_turn(game.battle, Auto("red", tactic, "ada")).parts["orc1"].aims[0].target == "ada"


def test_advance_goes_past_a_foe_who_is_not_in_the_way_and_fights_one_who_is():
    game = Game(blue("ada", (14, 13)), *band("orc", (15, 10)))
    assert (done(auto(game, "red", "advance", toward=(2, 10))), game["orc1"].at) == (["move"], (10, 10))
    game = Game(blue("ada", (12, 10)), *band("orc", (15, 10)), solid=wall_but(10))
    assert struck(auto(game, "red", "advance", toward=(2, 10))) == {"orc1": "ada"}


def test_those_who_advance_gather_round_the_place_and_then_say_that_they_are_there():
    game = Game(*band("orc", (15, 10), (15, 11), (16, 10)))
    auto(game, "red", "advance", toward=(12, 10))
    assert sorted(distance(at, (12, 10)) for at in game.at("orc1", "orc2", "orc3")) == [0, 1, 1]
    game.next_round()
    with refused("each is as near to its place as it can get"):
        game.do(Auto("red", toward=(12, 10)))


def test_those_who_flee_run_from_the_foe_and_leave_at_the_rim():
    game = Game(blue("ada", (5, 10)), *band("orc", (6, 10)), field=Field(24, 21))
    for _ in range(2):
        auto(game, "red", "flee")
        assert distance(game["orc1"].at, (5, 10)) > 8
        game.next_round()
    assert "left" in game["orc1"].conditions


def test_in_5e_one_who_flees_disengages_first():
    assert done(auto(Game(ADA, *band("orc", (11, 10)), system="5e"), "red", "flee")) == ["disengage", "move"]


def test_one_who_cannot_flee_fights():
    game = Game(ADA, *band("orc", (11, 10)), solid=set(neighbours((11, 10))) - {ADA.at})
    assert done(auto(game, "red", "flee")) == ["attack"]


def at_a_door(door, *others):
    """Orcs come up a passage to a door, with Ada beyond it."""
    rock = {*wall_but(10), *around([(q, 10) for q in range(13, 17)], 1)} - {(q, 10) for q in range(25)}
    orcs = band("orc", (14, 10), (15, 10), (16, 10))
    return Game(blue("ada", (10, 10)), *orcs, *others, solid=rock, edges={((12, 10), (13, 10)): door})


def test_the_first_opens_a_door_and_the_rest_pour_through_in_the_same_turn():
    result = auto(at_a_door(DOOR), "red")
    assert (done(result).count("door"), len(struck(result))) == (1, 3)


def test_a_locked_door_is_battered_once_all_have_packed_in_behind():
    game = at_a_door(replace(DOOR, locked=True))
    assert plan_turn(game.battle, Auto("red")).parts["orc1"].aims[0].how == "door"
    result = auto(game, "red", faces={"overbear": [20]})
    assert done(result)[:4] == ["move", "move", "move", "line_push"]
    assert len(result.one(ev.Forced).clash.backing) == 2
    assert "orc1" in struck(result)


def test_a_door_that_is_far_too_strong_is_not_tried():
    game = at_a_door(replace(DOOR, locked=True, strength_lb=50_000))
    assert set(done(auto(game, "red"))) == {"move"}
    game.next_round()
    with refused("Orc 1 can do nothing: it cannot burst the door"):
        game.do(Auto("orc1"))


def test_a_secret_door_is_a_wall_to_them():
    with refused("each has no way to a foe"):
        at_a_door(replace(DOOR, secret=True)).do(Auto("red"))


def test_defenders_bar_and_hold_their_own_gate_and_open_it_only_if_they_are_sent_out():
    gate = Edge("door", gate="north", inside=(13, 10))
    game = at_a_door(gate)
    assert [do for do in done(auto(game, "red")) if do != "move"] == ["bar_door", "hold_door"]
    game.next_round()
    assert [do for do in done(auto(game, "red", toward=(5, 10))) if do != "move"][:2] == ["bar_door", "door"]


def in_ranks(*foes, facing=3):
    orcs = band("orc", *((q, r) for q in (14, 15) for r in (9, 10, 11)))
    game = Game(*foes, *orcs)
    game.do(do.FormUp("Wall", tuple(one.id for one in orcs), facing, id="wall"))
    return game


def drills(result):
    return [one.order for one in result.all(ev.Ordered)]


def test_a_formation_advances_and_then_pushes_and_strikes_as_one():
    result = auto(in_ranks(ADA), "red")
    assert (done(result), drills(result)) == (["order"] * 2, ["advance", "push_and_strike"])


def test_a_friend_before_a_formation_goes_first_so_that_it_does_not_break_on_him():
    game = in_ranks(blue("ada", (0, 10)), *band("ogre", (13, 10)))
    result = auto(game, "red")
    assert (done(result), result.all(ev.Shaken)) == (["move", "order"], [])
    assert game.at("orc1", "orc2", "orc3") == [(game.at("orc1", "orc2")[0][0], r) for r in (9, 10, 11)]


def test_a_formation_marches_to_its_place_and_stays_there_in_its_ranks():
    game = in_ranks()
    game.do(SetOrders("wall", "advance", toward=(10, 10)))
    assert drills(auto(game, "red")) == ["advance"]
    assert game.at("orc2", "orc5") == [(10, 10), (11, 10)]
    game.next_round()
    with refused("as near to its place as it can get"):
        game.do(Auto("red"))


def test_a_formation_with_its_back_to_the_foe_turns_about():
    assert drills(auto(in_ranks(blue("ada", (30, 10))), "red"))[0] == "turn_about"


def test_a_formation_is_given_no_order_when_one_of_it_is_left_out_and_the_rest_keep_their_places():
    game = in_ranks(blue("ada", (13, 10)))
    game.do(SetOrders("orc2", kept=True))
    result = auto(game, "red")
    assert (set(done(result)), "orc2" in result.action.after.creatures) == ({"attack"}, False)


def most_that_fit(choices, taken=frozenset()):
    """How many can each have a hex of his own, by trying every way."""
    if not choices:
        return 0
    first, *rest = choices
    return max([most_that_fit(rest, taken), *(1 + most_that_fit(rest, taken | {at}) for at in first - taken)])


@on_random_fields
def test_as_many_strike_as_could_by_any_sharing_of_the_hexes(random):
    hexes = sorted(around([ADA.at], 4) - {ADA.at})
    random.shuffle(hexes)
    orcs = [red(f"orc{number}", hexes.pop(), weapon=SWORD, move=random.randint(1, 4)) for number in range(6)]
    game = Game(ADA, *orcs, solid=hexes[:14], difficult=hexes[14:22])
    ring = set(neighbours(ADA.at))
    choices = [
        ({one.at} | Game(ADA, one, solid=hexes[:14], difficult=hexes[14:22]).reachable(one.id)) & ring for one in orcs
    ]
    if most := most_that_fit(choices):
        assert len(struck(auto(game, "red"))) == most
