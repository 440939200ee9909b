"""Opening, locking, barring and holding doors and gates."""

from dataclasses import replace

import pytest

from shieldwall.rules.combat.weapon_attacks import Attack
from shieldwall.rules.model import commands as do
from shieldwall.rules.model.events import Halted
from shieldwall.rules.model.field import Edge
from shieldwall.rules.movement.moving import Move
from shieldwall.rules.movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from shieldwall.rules.push.forcing import ForceDoor
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.space.doors import name_of, oriented
from shieldwall.rules.systems import SYSTEMS
from tests.rules.doorways import GATE, LEAF, gate_wall, leaves_of
from tests.rules.game import ALLOW, DOOR, OPEN_DOOR, SWORD, WALL, Game, blue, mounted, red, refused

OUTSIDER, INSIDER = blue("a", (10, 10)), red("d", (11, 10), weapon=SWORD)
LOCKABLE = replace(DOOR, inside=(11, 10))


def at_a_door(door=LOCKABLE, *others, **more):
    return Game(OUTSIDER, INSIDER, *others, edges={LEAF: door}, **more)


@pytest.mark.parametrize(("deed", "word"), [(LockDoor, "locked"), (BarDoor, "barred")])
def test_a_door_is_fastened_and_unfastened_from_the_inside_alone(deed, word):
    game = at_a_door()
    with refused("a would have to be inside"):
        game.do(deed("a", LEAF))
    game.do(deed("d", LEAF))
    for who in "ad":
        with refused(f"The door is {word}"):
            game.do(WorkDoor(who, LEAF, True))
    with refused(f"already {word}"):
        game.do(deed("d", LEAF))
    with refused("a would have to be inside"):
        game.do(deed("a", LEAF, False))
    game.do(deed("d", LEAF, False))
    with refused(f"is not {word}"):
        game.do(deed("d", LEAF, False))
    game.do(WorkDoor("a", LEAF, True))
    assert (game.battle.edges[LEAF], game["d"].spent.move) == (replace(LOCKABLE, open=True), 2)


def test_a_stuck_door_has_no_inside_but_the_game_master_may_allow_a_key():
    game = at_a_door(replace(DOOR, locked=True))
    with refused("neither side of it is marked"):
        game.do(LockDoor("d", LEAF, False))
    with refused("locked or stuck"):
        game.do(WorkDoor("d", LEAF, True))
    game.do(LockDoor("a", LEAF, False), hand=ALLOW)
    assert game.battle.edges[LEAF] == DOOR


@pytest.mark.parametrize("deed", [LockDoor, BarDoor, HoldDoor, ForceDoor])
@pytest.mark.parametrize(
    ("edge", "pair", "reason"),
    [
        (WALL, LEAF, "no door there"),
        (DOOR, ((11, 10), (14, 3)), "no door there"),
        (DOOR, ((11, 10), (11, 10)), "no door there"),
        (OPEN_DOOR, LEAF, "The door is open"),
        (replace(OPEN_DOOR, burst=True), LEAF, "has been burst"),
    ],
)
def test_a_deed_needs_a_shut_door(deed, edge, pair, reason):
    with refused(reason):
        at_a_door(edge).do(deed("d", pair))


@pytest.mark.parametrize("deed", [LockDoor, BarDoor, HoldDoor, ForceDoor])
def test_a_deed_needs_him_at_the_door(deed):
    with refused("far is not at that door"):
        at_a_door(LOCKABLE, red("far", (12, 10))).do(deed("far", LEAF))


class TestHolding:
    @pytest.mark.parametrize("system", SYSTEMS)
    def test_it_takes_the_attacks_and_lasts_from_round_to_round(self, system):
        game = at_a_door(DOOR, blue("b", (12, 10)), system=system)
        game.do(HoldDoor("d", LEAF))
        with refused("no attack left|used this round’s action"):
            game.attack("d", "b")
        game.next_round()
        with refused("already holding"):
            game.do(HoldDoor("d", LEAF))
        with refused("held shut from the other side"):
            game.do(WorkDoor("a", LEAF, True))

    def test_one_who_has_attacked_cannot_hold(self):
        game = at_a_door(DOOR, blue("b", (12, 10)))
        game.attack("d", "b", attack=1)
        with refused("Holding a door takes the round’s attacks"):
            game.do(HoldDoor("d", LEAF))

    @pytest.mark.parametrize(
        ("command", "dice"),
        [
            (Move("d", (11, 11)), {}),
            (Attack("d", "b"), {"attack": 1}),
            (LockDoor("d", LEAF), {}),
            (WorkDoor("d", LEAF, True), {}),
            (Overbear("b", "d"), {"overbear": 20}),
            (do.Place("d", (15, 15)), {}),
            (do.Edit("d", conditions=frozenset({"prone"})), {}),
            (do.Edit("d", conditions=frozenset({"stunned"})), {}),
            (do.Edit("d", hp=0), {}),
            (do.Build((LEAF,), WALL), {}),
            (do.Build((LEAF,), None), {}),
            (do.Build((LEAF,), replace(DOOR, secret=True)), {}),
        ],
    )
    def test_it_ends_when_he_moves_acts_or_goes_down_or_the_door_does(self, command, dice):
        game = at_a_door(LOCKABLE, blue("b", (11, 9)))
        game.do(HoldDoor("d", LEAF))
        game.next_round()
        game.do(command, **dice)
        assert game["d"].holds_door is None

    def test_it_outlasts_a_wound_and_a_failed_push_and_is_not_copied(self):
        game = at_a_door(DOOR, blue("b", (11, 9)))
        game.do(HoldDoor("d", LEAF))
        game.push("b", "d", overbear=1)
        game.do(do.AdjustHp(("d",), "1", "damage"))
        game.do(do.Duplicate("d"))
        assert {id_: one.holds_door for id_, one in game.battle.creatures.items() if one.holds_door} == {
            "d": LEAF[::-1]
        }

    def test_a_rider_holds_with_his_horse(self):
        game = Game(OUTSIDER, *mounted(red("d", (11, 10), facing=3)), edges={LEAF: DOOR})
        game.do(HoldDoor("h", LEAF))
        assert game.do(ForceDoor("a", LEAF), overbear=1).needs == {"overbear": 10 + (200 + 500 - 100) // 50}

    def test_a_hidden_holder_stays_hidden_until_the_door_is_tried_and_the_try_is_free(self):
        game = Game(OUTSIDER, replace(INSIDER, hidden=True), edges={LEAF: LOCKABLE})
        for deed in (LockDoor("d", LEAF), LockDoor("d", LEAF, False), HoldDoor("d", LEAF)):
            assert not game.do(deed).revealed
        tried = game.do(WorkDoor("a", LEAF, True), unaware=True)
        assert (tried.revealed, tried.one(Halted).other) == ({"d"}, "d")
        assert (game["a"].spent.move, game.battle.edges[LEAF].open, game["d"].holds_door) == (0, False, LEAF[::-1])


class TestGates:
    def test_its_edges_open_shut_and_bar_as_one_for_one_move(self):
        game = Game(OUTSIDER, INSIDER, edges=gate_wall())
        game.do(WorkDoor("a", LEAF, True))
        assert ([edge.open for edge in leaves_of(game)], game["a"].spent.move) == ([True] * 5, 1)
        game.do(WorkDoor("d", ((11, 10), (10, 11)), False))
        game.do(BarDoor("d", LEAF))
        assert game.battle.edges == gate_wall(replace(GATE, barred=True))

    def test_a_holder_at_any_edge_holds_it_against_the_other_side_only(self):
        game = Game(blue("a", (10, 11)), red("d", (11, 9)), red("friend", (11, 11)), edges=gate_wall())
        game.do(HoldDoor("d", ((10, 10), (11, 9))))
        with refused("The North Gate is held shut"):
            game.do(WorkDoor("a", ((10, 11), (11, 11)), True))
        game.do(WorkDoor("friend", ((10, 11), (11, 11)), True))
        assert game["d"].holds_door is None

    def test_it_cannot_be_shut_on_a_body_in_any_part_of_it(self):
        game = Game(blue("a", (10, 9)), red("ox", (11, 11), footprint=2), edges=gate_wall(replace(GATE, open=True)))
        with refused("ox is in the doorway"):
            game.do(WorkDoor("a", ((10, 9), (11, 9)), False))

    def test_building_on_one_edge_changes_the_whole_gate_and_its_inside(self):
        game = Game(edges=gate_wall())
        game.do(do.Build((LEAF,), replace(GATE, strength_lb=900, inside=(10, 10))))
        assert {(edge.strength_lb, edge.inside[0]) for edge in leaves_of(game)} == {(900, 10)}

    def test_an_edge_that_is_renamed_leaves_the_gate(self):
        game = Game(OUTSIDER, edges=gate_wall())
        game.do(do.Build((LEAF,), DOOR))
        game.do(WorkDoor("a", ((10, 10), (11, 9)), True))
        assert [pair for pair, edge in game.battle.edges.items() if edge.kind == "door" and not edge.open] == [LEAF]

    def test_parts_that_stand_apart_have_the_same_sides(self):
        apart = [((10, 13), (11, 12)), ((10, 13), (11, 13))]
        assert oriented(LEAF[::-1], frozenset(apart)) == tuple(pair[::-1] for pair in (LEAF, *apart))

    @pytest.mark.parametrize(
        ("gate", "name"),
        [("North Gate", "the North Gate"), ("The Maw", "the Maw"), ("Durin’s Door", "Durin’s Door"),
         ("main", "the main gate"), ("gate", "the gate")],
    )  # fmt: skip
    def test_its_name_in_a_sentence(self, gate, name):
        assert name_of(gate) == name


@pytest.mark.parametrize(
    ("edge", "reason"),
    [
        (Edge("wall", locked=True), "Only a door has"),
        (Edge("parapet", gate="Gate"), "Only a door has"),
        (Edge("door", open=True, barred=True), "open cannot be locked or barred"),
        (Edge("door", burst=True, locked=True), "burst cannot be locked or barred"),
        (Edge("door", inside=(3, 3)), "inside is one of the two hexes"),
    ],
)
def test_a_door_that_contradicts_itself_is_not_built(edge, reason):
    with refused(reason):
        Game().do(do.Build((LEAF,), edge))


class TestSecretDoors:
    SECRET = replace(LOCKABLE, secret=True)

    @pytest.mark.parametrize(
        "deed", [WorkDoor("a", LEAF, True), *(kind("a", LEAF) for kind in (LockDoor, BarDoor, HoldDoor, ForceDoor))]
    )
    def test_a_player_is_told_that_there_is_no_door(self, deed):
        with refused("There is no door there"):
            at_a_door(self.SECRET).do(deed, unaware=True)

    def test_opening_or_trying_to_force_it_ends_the_secret_and_locking_does_not(self):
        game = at_a_door(self.SECRET)
        game.do(LockDoor("d", LEAF))
        assert game.battle.edges[LEAF].secret
        with refused("cannot be held until it has been found"):
            game.do(HoldDoor("d", LEAF))
        game.do(ForceDoor("a", LEAF), overbear=1)
        assert game.battle.edges[LEAF] == replace(LOCKABLE, locked=True)
        game = at_a_door(self.SECRET)
        game.do(WorkDoor("d", LEAF, True))
        game.do(WorkDoor("d", LEAF, False))
        assert game.battle.edges[LEAF] == LOCKABLE
