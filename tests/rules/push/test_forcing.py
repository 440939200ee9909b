"""Forcing doors and gates: alone, by a line push, and by a charge."""

from dataclasses import replace
from random import Random

import pytest

from shieldwall.rules.core.dice import RollOverride
from shieldwall.rules.core.hexes import step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.formations import breach
from shieldwall.rules.model import commands as do
from shieldwall.rules.model.battle import Battle, Changes
from shieldwall.rules.model.events import Checked, Clashed, Forced, Halted, Lagged
from shieldwall.rules.model.field import between
from shieldwall.rules.model.options import USUAL
from shieldwall.rules.movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.forcing import ForceDoor
from shieldwall.rules.resolver import Action, resolve
from shieldwall.rules.systems import SYSTEMS
from tests.rules.doorways import GATE, LEAF, gate_wall, leaves_of, pushers_of, siege
from tests.rules.fields import EXAMPLES, attempt, copy_of
from tests.rules.game import DOOR, WALL, Game, beyond, blue, red, refused

ADA = blue("a", (10, 10), 300)
BURST = replace(DOOR, open=True, burst=True)


def held(*creatures, **more):
    game = Game(*creatures, **{"edges": {LEAF: DOOR}} | more)
    for one in creatures:
        if one.sheet.side == "red" and one.at[0] == 11:
            game.do(HoldDoor(one.id, (one.at, step(one.at, 3))))
    return game


def block(side, qs, rs, lb=200):
    return [side(f"{q},{r}", (q, r), lb) for q in qs for r in rs]


def shove(game, *, force=True, **dice):
    return game.do(do.LinePush(pushers_of(game.battle), 0, force), **dice)


class TestWorkedCases:
    def test_a_barred_door_bursts(self):
        game = Game(ADA, edges={LEAF: replace(DOOR, locked=True, strength_lb=600)})
        with refused("locked"):
            game.do(WorkDoor("a", LEAF, True))
        tried = game.do(ForceDoor("a", LEAF), overbear=16)
        assert (tried.one(Forced).bursts, tried.needs) == (True, {"overbear": 16})
        game.move("a", (12, 10))
        assert game["a"].at == (12, 10)

    def test_a_man_holds_the_door(self):
        game = held(ADA, red("d", (11, 10), 250))
        with refused("held shut"):
            game.do(WorkDoor("a", LEAF, True))
        tried = game.do(ForceDoor("a", LEAF), overbear=13)
        assert (tried.one(Forced).bursts, tried.needs) == (True, {"overbear": 13})
        assert (game.at("a", "d"), game["d"].holds_door) == ([(11, 10), (12, 10)], None)


class TestAlone:
    def test_a_failure_spends_the_push_and_leaves_the_door_and_its_holder(self):
        game = held(ADA, red("d", (11, 10), 250))
        assert not game.do(ForceDoor("a", LEAF), overbear=12).one(Forced).bursts
        assert (game.battle.edges[LEAF], game["d"].holds_door, game["a"].spent.move) == (DOOR, LEAF[::-1], 1)
        with refused("no overbear left"):
            game.do(ForceDoor("a", LEAF))

    def test_a_bar_adds_400_lb_and_a_burst_door_is_open_for_good(self):
        game = Game(ADA, edges={LEAF: replace(DOOR, barred=True, locked=True)})
        assert game.do(ForceDoor("a", LEAF, advance=False), overbear=16).needs == {"overbear": 16}
        assert (game.battle.edges[LEAF], game["a"].at) == (BURST, (10, 10))
        with refused("has been burst, and cannot be shut"):
            game.do(WorkDoor("a", LEAF, False))

    def test_the_holders_pyramid_counts_and_gives_way(self):
        game = held(ADA, red("d", (11, 10), 200), *block(red, [12], [9, 10]))
        assert game.do(ForceDoor("a", LEAF), overbear=20).needs == {"overbear": 10 - 4 + (800 - 100) // 50}
        assert game.at("d", "12,9", "12,10") == [(12, 10), (13, 9), (13, 10)]

    def test_a_holder_with_no_room_stays_put_and_the_door_bursts_all_the_same(self):
        game = held(ADA, red("d", (11, 10)), edges={LEAF: DOOR, ((11, 10), (12, 10)): WALL})
        game.do(ForceDoor("a", LEAF), overbear=20)
        assert (game.at("a", "d"), game.battle.edges[LEAF]) == ([(10, 10), (11, 10)], BURST)

    def test_a_holder_can_go_over_a_cliff(self):
        game = held(ADA, red("d", (11, 10)), heights=beyond(12))
        game.do(ForceDoor("a", LEAF), overbear=20, edge=1)
        assert game["d"].conditions == {"hanging"}

    def test_one_who_only_stands_behind_it_adds_nothing_and_is_not_moved(self):
        game = Game(ADA, red("d", (11, 10), 900), edges={LEAF: DOOR})
        assert game.do(ForceDoor("a", LEAF), overbear=8).needs == {"overbear": 8}
        assert game.at("a", "d") == [(10, 10), (11, 10)]

    def test_a_hidden_holder_adds_his_weight_and_is_revealed(self):
        tried = held(ADA, red("d", (11, 10), 250, hidden=True)).do(ForceDoor("a", LEAF), unaware=True, overbear=1)
        assert (tried.needs, tried.revealed) == ({"overbear": 13}, {"d"})

    def test_whoever_batters_a_door_in_view_is_revealed(self):
        assert Game(replace(ADA, hidden=True), edges={LEAF: DOOR}).do(ForceDoor("a", LEAF), overbear=1).revealed == {
            "a"
        }


class TestLinePush:
    def test_a_gate_takes_everyones_weight_once_for_one_roll(self):
        game = held(*block(blue, (9, 10), (9, 10, 11), 400), *block(red, [11], (9, 10, 11)), edges=gate_wall())
        pushed = shove(game, overbear=[16])
        assert pushed.one(Checked).check.needs == 10 - (2400 - 100) // 50 + (2600 - 100) // 50
        assert all(edge.burst for edge in leaves_of(game))
        assert {id_: one.at[0] - int(id_.split(",")[0]) for id_, one in game.battle.creatures.items()} == dict.fromkeys(
            game.battle.creatures, 1
        )
        assert [game[f"{q},10"].spent.overbears for q in (9, 10)] == [0, 1]

    def test_without_force_a_door_is_only_a_barrier(self):
        with refused("no foe in the next hex"):
            shove(Game(ADA, edges=gate_wall()), force=False)

    def test_a_wall_and_a_secret_door_are_not_forced(self):
        for edge in (WALL, replace(DOOR, secret=True)):
            with refused("no foe in the next hex, nor a shut door"):
                shove(Game(ADA, edges={LEAF: edge}))

    def test_plain_doors_side_by_side_take_a_roll_each(self):
        game = Game(*block(blue, [10], (9, 10)), edges=gate_wall(DOOR))
        assert [one.bursts for one in shove(game, overbear=[10, 9]).all(Forced)] == [True, False]

    def test_the_best_at_pushing_rolls(self):
        game = Game(blue("a", (10, 9), 400), blue("veteran", (10, 10), level=9), edges=gate_wall())
        assert shove(game, overbear=1).one(Checked).who == "veteran"

    def test_the_ranks_add_nothing_where_the_options_say_so(self):
        game = Game(*block(blue, (9, 10), [10]), edges=gate_wall(), options=replace(USUAL, ranks_push="off"))
        assert shove(game, overbear=1).one(Forced).clash.backing == ()

    def test_one_who_has_pushed_already_is_left_out(self):
        game = Game(*block(blue, [10], (9, 10)), edges=gate_wall())
        game.do(ForceDoor("10,9", ((10, 9), (11, 9))), overbear=1)
        pushed = shove(game, overbear=1)
        assert (pushed.one(Forced).pushers, pushed.one(Lagged).who) == (("10,10",), "10,9")

    def test_one_file_may_meet_a_door_and_the_next_a_foe(self):
        game = Game(ADA, blue("b", (10, 11), 300), red("d", (11, 11)), edges={LEAF: DOOR})
        pushed = shove(game, overbear=[20, 20])
        assert (pushed.one(Clashed).outcome, pushed.one(Forced).bursts) == ("pushed", True)
        assert game.at("a", "b", "d") == [(11, 10), (11, 11), (12, 11)]

    def test_a_formation_that_is_wider_than_the_gate_is_not_breached_by_bursting_it(self):
        members = block(blue, [10], range(7, 14), 900)
        game = Game(*members, edges=gate_wall())
        game.do(do.FormUp("Ram", tuple(one.id for one in members), 0, id="ram"))
        assert game.do(do.FormationOrder("ram", "push", 0, force=True), overbear=20).one(Forced).bursts
        assert not breach.is_breached(Draft(game.battle), game.battle.formations["ram"])

    def test_only_a_push_or_a_charge_takes_force(self):
        game = Game(ADA)
        game.do(do.FormUp("Ram", ("a",), 0, id="ram"))
        with refused("only a push or a charge can force a door"):
            game.do(do.FormationOrder("ram", "advance", force=True))


class TestCharge:
    def test_his_speed_counts_and_he_follows_but_does_not_overrun(self):
        game = held(blue("a", (1, 10), 300), red("d", (11, 10), 250)).run_up("a", (5, 10))
        charged = game.do(Charge("a", 0, 11, force=True), overbear=10)
        assert (charged.needs, charged.all(Halted)) == ({"overbear": 13 - 3}, [])
        assert (game.at("a", "d"), game["d"].conditions, game.speed("a")) == ([(11, 10), (12, 10)], set(), 0)

    def test_without_a_run_up_only_the_hexes_run_count(self):
        game = Game(blue("a", (3, 10), 300), edges={LEAF: DOOR})
        assert game.do(Charge("a", 0, 20, force=True), overbear=1).one(Forced).clash.speed == 7

    @pytest.mark.parametrize(
        ("edge", "force", "obstacle"),
        [(DOOR, False, "door"), (WALL, True, "wall"), (replace(DOOR, secret=True), True, "wall")],
    )
    def test_otherwise_he_halts(self, edge, force, obstacle):
        game = Game(blue("a", (7, 10), 300), edges={LEAF: edge})
        assert game.do(Charge("a", 0, 5, force=force)).one(Halted).obstacle == obstacle

    def test_one_who_falls_short_does_not_try_it(self):
        assert Game(blue("a", (7, 10)), edges={LEAF: DOOR}).do(Charge("a", 0, 3, force=True)).all(Forced) == []

    def test_a_formation_adds_each_ones_weight_and_speed_for_one_roll(self):
        members = block(blue, [1], (9, 10, 11), 500)
        game = Game(*members, edges=gate_wall())
        game.do(do.FormUp("Ram", tuple(one.id for one in members), 0, id="ram"))
        charged = game.do(do.FormationOrder("ram", "charge", 0, speed=12, force=True), overbear=14)
        assert charged.one(Checked).check.needs == 10 - (3 * (500 + 100) - 100) // 50 + (2000 - 100) // 50
        assert {one.at[0] for one in game.battle.creatures.values()} == {11}


def _faces(face):
    return lambda kind, who, throw: (min(face, throw.sides),) * throw.count


def _tries(random, battle):
    pushers = pushers_of(battle)
    front = [id_ for id_ in pushers if battle.creatures[id_].at[0] == 10]
    actor = battle.creatures[random.choice(front)]
    return do.LinePush(pushers, random.choice((0, 0, 1)), True), ForceDoor(actor.id, (actor.at, step(actor.at, 0)))


def _result(action):
    return str(action) if isinstance(action, Refusal) else (action.after.creatures, action.after.edges)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_order_of_the_pushers_changes_nothing(system):
    burst = 0
    for number in range(EXAMPLES):
        random = Random(f"{system} {number}")
        battle, dice = siege(random, system).battle, _faces(random.randint(1, 20))
        push = _tries(random, battle)[0]
        shuffled = replace(push, actors=tuple(random.sample(push.actors, len(push.actors))))
        one, other = (attempt(battle, command, dice) for command in (push, shuffled))
        assert _result(one) == _result(other), f"example {number}"
        burst += isinstance(one, Action) and bool(one.after.edges)
    assert 0 < burst < EXAMPLES


def _turned_hex(at):
    """A sixth of a turn about the gate, which takes each direction to the next."""
    q, r = at[0] - 10, at[1] - 10
    return 20 + q + r, 20 - q


def _turned_pair(pair):
    return pair and (_turned_hex(pair[0]), _turned_hex(pair[1]))


def _turned(changes):
    return Changes(
        creatures={
            id_: replace(
                one,
                at=_turned_hex(one.at),
                facing=(one.facing + 1) % 6,
                brink=one.brink and _turned_hex(one.brink),
                holds_door=_turned_pair(one.holds_door),
            )
            for id_, one in changes.creatures.items()
        },
        grounds={_turned_hex(at): ground for at, ground in changes.grounds.items()},
        edges={
            between(*_turned_pair(pair)): replace(edge, inside=edge.inside and _turned_hex(edge.inside))
            for pair, edge in changes.edges.items()
        },
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_turning_the_field_turns_the_result(system):
    done = 0
    for number in range(EXAMPLES // 2):
        random = Random(f"{system} {number}")
        battle, dice = siege(random, system).battle, _faces(random.randint(1, 20))
        turned = Battle(battle.setting, battle.clock)
        turned.apply(_turned(battle.whole()))
        push, force = _tries(random, battle)
        for command, its_twin in (
            (push, replace(push, direction=push.direction + 1)),
            (force, replace(force, between=_turned_pair(force.between))),
        ):
            one, other = attempt(battle, command, dice), attempt(turned, its_twin, dice)
            if isinstance(one, Action):
                one, done = replace(one, after=_turned(one.after)), done + 1
            assert _result(one) == _result(other), f"example {number}: {command}"
    assert done > EXAMPLES // 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_step_at_a_gate_is_done_whole_or_gets_a_sentence_and_changes_nothing(system):
    refusals = set()
    for number in range(EXAMPLES // 4):
        random = Random(f"{system} {number}")
        battle = siege(random, system).battle
        for _ in range(30):
            one, flag = random.choice(list(battle.creatures.values())), random.random() < 0.5
            pair = one.at, step(one.at, random.choice((0, 0, 3, 3, 1, 4)), random.choice((1, 1, 1, 0, 2)))
            deeds = [kind(one.id, pair, flag) for kind in (WorkDoor, LockDoor, BarDoor, ForceDoor)]
            deeds += HoldDoor(one.id, pair), Charge(one.id, 0, 4, force=True), do.LinePush((one.id,), 0, True)
            before = copy_of(battle).whole()
            try:
                hand = RollOverride(allow=random.random() < 0.2)
                action = resolve(
                    battle, random.choice((*deeds, do.NextRound())), _faces(random.randint(1, 20)), hand=hand
                )
            except Refusal as refusal:
                refusals.add(str(refusal))
                assert battle.whole() == before
                continue
            battle.apply(action.after)
            states = {replace(edge, inside=None) for edge in battle.edges.values() if edge.gate == GATE.gate}
            assert len(states) == 1, "a gate's edges are alike"
            for holder in (one for one in battle.creatures.values() if one.holds_door):
                body = Draft(battle).body_of(holder)
                assert body.standing
                assert holder.holds_door[0] in body.hexes
                assert not battle.edges[between(*holder.holds_door)].open
    assert len(refusals) > 10
    assert all(sentence.endswith(".") for sentence in refusals)
