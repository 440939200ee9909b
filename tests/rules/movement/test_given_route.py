"""A move whose route is given hex by hex."""

import pytest

from shieldwall.rules.model.events import Moved
from shieldwall.rules.movement.moving import Move
from tests.rules.game import WALL, Game, blue, red, refused


def field():
    others = blue("friend", (10, 9)), red("foe", (9, 10)), red("lurker", (10, 12), hidden=True)
    return Game(blue("a", (10, 10), move=2), *others, edges={((10, 10), (11, 9)): WALL})


def test_he_keeps_to_the_route_though_a_shorter_one_is_open_and_runs_if_it_is_longer_than_a_walk():
    assert field().do(Move("a", (11, 10), ((10, 11),))).path == [(10, 10), (10, 11), (11, 10)]
    assert field().do(Move("a", (13, 10), ((11, 10), (12, 10)))).one(Moved).gait == "run"


def test_he_walks_through_a_friend_and_runs_into_one_who_is_hidden():
    assert field().do(Move("a", (10, 8), ((10, 9),))).path[-1] == (10, 8)
    result = field().do(Move("a", (10, 13), ((10, 11), (10, 12))))
    assert (result.path[-1], result.revealed) == ((10, 11), {"lurker"})


@pytest.mark.parametrize(
    ("hexes", "reason"),
    [
        ([(12, 10)], "must be next to the one before it"),
        ([(11, 9)], "A wall is in the way"),
        ([(9, 10), (8, 10)], "foe is standing there"),
        ([(10, 9)], "friend is standing there"),
        ([(10, 9), (10, 8), (10, 7)], "costs 3 move, which a can neither walk nor run"),
        ([(11, 10), (12, 10), (11, 11)], "neither walk nor run"),
        ([(q, 10) for q in range(11, 20)], "costs 9 move"),
    ],
)
def test_a_route_that_cannot_be_taken_is_refused(hexes, reason):
    with refused(reason):
        field().do(Move("a", hexes[-1], tuple(hexes[:-1])))
