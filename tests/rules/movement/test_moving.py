"""Walking, running, crawling, standing up, doors and the rim."""

import pytest

from shieldwall.rules.core.hexes import distance, neighbours
from shieldwall.rules.model.events import Moved
from shieldwall.rules.model.field import Field
from shieldwall.rules.movement.moving import Leave, Stand
from shieldwall.rules.movement.working_doors import WorkDoor
from tests.rules.game import DOOR, OPEN_DOOR, PARAPET, SWORD, WALL, Game, blue, mounted, red, refused

A = blue("a", (10, 10), weapon=SWORD)
PRONE = blue("a", (10, 10), conditions=["prone"])
AHEAD = ((10, 10), (11, 10))
CORRIDOR = [(q, r) for q in range(6, 40) for r in (9, 11)] + [(9, 10)]


@pytest.mark.parametrize(
    ("ground", "words"),
    [
        ({"edges": {AHEAD: WALL}}, "A wall"),
        ({"edges": {AHEAD: DOOR}}, "A door"),
        ({"edges": {AHEAD: PARAPET}}, "A parapet"),
        ({"heights": {(11, 10): 6}}, "A rock face"),
        ({"heights": {(11, 10): -6}}, "A cliff"),
    ],
)
def test_what_bars_a_step(ground, words):
    with refused(f"{words} is in the way"):
        Game(A, solid=CORRIDOR, **ground).move("a", (11, 10))


@pytest.mark.parametrize("ground", [{"edges": {AHEAD: OPEN_DOOR}}, *({"heights": {(11, 10): ft}} for ft in (5, -5))])
def test_what_does_not(ground):
    assert Game(A, **ground).move("a", (11, 10)).path == list(AHEAD)


@pytest.mark.parametrize(
    ("to", "words"), [((11, 9), "solid rock"), ((10, -1), "off the field"), ((10, 10), "already there")]
)
def test_where_nobody_can_go(to, words):
    with refused(words):
        Game(A, solid=CORRIDOR).move("a", to)


@pytest.mark.parametrize(
    ("orientation", "hexes"),
    [
        ("pointy", {(1, 0), (0, 1), (1, 1), (-1, 2), (0, 2)}),
        ("flat", {(1, 0), (0, 1), (1, 1), (0, 2), (1, 2)}),
    ],
)
def test_the_orientation_gives_the_field_its_outline(orientation, hexes):
    assert Game(blue("a", (0, 0)), field=Field(2, 3, orientation)).reachable("a") == hexes


def test_a_walk_may_be_taken_in_parts_until_the_move_is_spent():
    game = Game(A)
    game.move("a", (13, 10))
    with refused("2 move left"):
        game.move("a", (16, 10))
    game.move("a", (15, 10))
    assert not game.reachable("a")
    game.next_round()
    assert len(game.reachable("a")) == 90


@pytest.mark.parametrize("ground", ["difficult", "water"])
def test_difficult_ground_and_deep_water_cost_2(ground):
    assert Game(A, **{ground: [(11, 10)]}).move("a", (11, 10)).one(Moved).cost == 2


def test_the_cheapest_way_beats_the_straight_one():
    moved = Game(A, difficult=[(11, 10), (12, 10)]).move("a", (13, 10)).one(Moved)
    assert moved.cost == 4
    assert not {(11, 10), (12, 10)} & set(moved.path)


@pytest.mark.parametrize(("to", "bend"), [((14, 11), (10, 11)), ((11, 14), (11, 10))])
def test_a_bent_path_bends_once_and_keeps_its_longer_stretch_for_last(to, bend):
    game = Game(A)
    assert game.move("a", to).path[1] == bend
    assert len(set(game["a"].stride.steps[-4:])) == 1


def test_a_walker_passes_an_ally_but_cannot_stop_on_him():
    game = Game(A, blue("b", (11, 10)), solid=CORRIDOR)
    with refused("b is standing there"):
        game.move("a", (11, 10))
    assert game.move("a", (12, 10)).path == [(10, 10), (11, 10), (12, 10)]


def test_a_runner_does_not_pass_an_ally():
    with refused("no way"):
        Game(A, blue("b", (11, 10)), solid=CORRIDOR).move("a", (18, 10))


def test_only_a_standing_foe_bars_the_way():
    assert not Game(A, red("d", (11, 10)), solid=CORRIDOR).reachable("a")
    assert (11, 10) in Game(A, red("d", (11, 10), conditions=["prone"]), solid=CORRIDOR).reachable("a")


@pytest.mark.parametrize(("hexes", "gait", "pace"), [(5, "walk", 1), (6, "run", 2), (11, "run", 3), (20, "run", 4)])
def test_a_move_beyond_walking_range_is_a_run(hexes, gait, pace):
    moved = Game(A).move("a", (10 + hexes, 10)).one(Moved)
    assert (moved.gait, moved.pace) == (gait, pace)


def test_nobody_runs_more_than_four_moves():
    with refused("can run 20 at most"):
        Game(A).move("a", (31, 10))


def test_a_long_run_reaches_every_hex_in_range():
    game = Game(blue("a", (50, 100), move=15), field=Field(200, 200))
    assert len(game.reachable("a", running=True)) == 3 * 60 * 61
    path = game.move("a", (70, 140)).path
    assert (len(path), path[20]) == (61, (70, 100))


def test_a_runner_cannot_take_a_hairpin_that_a_walker_can():
    way = [(10, 10), (11, 10), (12, 10), (12, 9)]
    rock = {at for here in way for at in neighbours(here)} - set(way)
    ground = {"solid": rock, "edges": {((11, 10), (12, 9)): WALL}}
    assert (12, 9) in Game(A, **ground).reachable("a")
    assert Game(A, **ground).reachable("a", running=True) == {(11, 10), (12, 10)}


def test_a_run_needs_a_fresh_round_and_takes_all_of_it():
    game = Game(A, red("d", (11, 9)), red("e", (19, 10)))
    game.attack("a", "d", attack=1)
    with refused("A run takes the whole round"):
        game.move("a", (18, 10))
    game.next_round()
    game.move("a", (18, 10))
    with refused("nothing more this round"):
        game.attack("a", "e")


@pytest.mark.parametrize("condition", ["stunned", "grappled", "pinned", "restrained", "down", "dead"])
def test_who_cannot_walk(condition):
    game = Game(blue("a", (10, 10), conditions=[condition]))
    assert not game.reachable("a")
    with refused(f"a is {condition}"):
        game.move("a", (11, 10))


def test_a_big_creature_steps_head_first_and_faces_its_step():
    game = Game(blue("a", (10, 10), footprint=2))
    game.move("a", (10, 11))
    assert (game["a"].facing, game["a"].hexes) == (5, ((10, 11), (10, 10)))


@pytest.mark.parametrize(("footprint", "passes"), [(2, True), (3, False), (7, False)])
@pytest.mark.parametrize("conditions", [[], ["prone"]])
def test_a_wide_body_neither_walks_nor_crawls_through_a_door(footprint, passes, conditions):
    wall = {((11, r), at): WALL for r in range(40) for at in ((12, r), (12, r - 1))} | {((11, 10), (12, 10)): OPEN_DOOR}
    start, to = ((10, 10), (11, 10)) if footprint == 7 else ((11, 10), (12, 10))
    game = Game(blue("a", start, footprint=footprint, conditions=conditions), edges=wall)
    assert (to in game.reachable("a")) == passes
    if not passes:
        with refused("in the way|no way"):
            game.move("a", to)


def test_a_rider_goes_at_his_mounts_move_by_either_name():
    game = Game(*mounted(A))
    game.move("a", (16, 10))
    assert game.move("h", (20, 10)).one(Moved).gait == "walk"
    assert game.at("a", "h") == [(20, 10), (20, 10)]


def test_a_mount_is_on_its_riders_side():
    assert (12, 10) in Game(A, *mounted(blue("b", (11, 10)), side="horses", footprint=1), solid=CORRIDOR).reachable("a")


def test_the_prone_crawl_one_hex_a_round_even_under_someone():
    game = Game(PRONE, red("d", (11, 10)))
    with refused("only crawl one hex"):
        game.move("a", (12, 10))
    assert game.move("a", (11, 10)).one(Moved).gait == "crawl"
    with refused("only crawl one hex"):
        game.move("a", (12, 10))


def test_standing_up_costs_half_the_move_rounded_up():
    game = Game(PRONE)
    game.do(Stand("a"))
    assert max(distance((10, 10), at) for at in game.reachable("a")) == 2


def test_one_who_lies_under_another_stands_up_beside_him():
    game = Game(PRONE, red("d", (10, 10)), solid=CORRIDOR)
    game.do(Stand("a"))
    assert (game["a"].at, game["a"].standing) == ((11, 10), True)


def test_nobody_stands_up_through_a_wall():
    with refused("no free hex"):
        Game(PRONE, red("d", (10, 10)), solid=CORRIDOR, edges={AHEAD: WALL}).do(Stand("a"))


def test_a_door_costs_1_move():
    game = Game(A, solid=CORRIDOR, edges={AHEAD: DOOR})
    game.do(WorkDoor("a", AHEAD, open=True))
    assert max(game.reachable("a")) == (14, 10)


@pytest.mark.parametrize(
    ("creatures", "edge", "words"),
    [
        ([A], WALL, "no door"),
        ([A], DOOR, "already shut"),
        ([blue("a", (9, 10))], OPEN_DOOR, "not at that door"),
        ([blue("a", (11, 10), footprint=2)], OPEN_DOOR, "a is in the doorway"),
    ],
)
def test_a_door_that_cannot_be_shut(creatures, edge, words):
    with refused(words):
        Game(*creatures, edges={AHEAD: edge}).do(WorkDoor("a", AHEAD, open=False))


def test_leaving_needs_the_rim_and_1_move_and_takes_the_mount_too():
    game = Game(*mounted(blue("a", (10, 10))), red("d", (9, 0)))
    with refused("not at the rim"):
        game.do(Leave("a"))
    game.move("a", (10, 0))
    with refused("costs 1 move"):
        game.do(Leave("a"))
    game.next_round()
    game.do(Leave("a"))
    assert game["a"].conditions == game["h"].conditions == {"left"}
    assert (10, 0) in game.reachable("d")
    with refused("has left the field"):
        game.push("d", "a")
