"""What holds of a charge at any bearing, on seeded fields of walls, cliffs, mud and bodies of every size."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from shieldwall.rules.core.hexes import around, distance, neighbours, outline, side_toward
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.model.commands import GrantRunUp
from shieldwall.rules.model.events import Clashed, Halted, Moved
from shieldwall.rules.model.field import Field
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.space import terrain
from tests.rules.game import DOOR, PARAPET, SPEAR, WALL, Game, blue, red

MIDDLE = (50, 50)
NEAR = sorted(around([MIDDLE], 7) - around([MIDDLE], 1))
DICE = {"trample": [1] * 20, "footing": [1], "edge": [20] * 20, "fall": [1] * 40, "attack": [1] * 20}


def turned(at, turns):
    q, r = at[0] - MIDDLE[0], at[1] - MIDDLE[1]
    for _ in range(turns):
        q, r = q + r, -q
    return MIDDLE[0] + q, MIDDLE[1] + r


def played(seed, footprint, turns=0):
    """A random field, turned so many times by 60°, and a charge across it: the battle before, after, and the result."""
    random = Random(seed)

    def spots(number):
        return [turned(at, turns) for at in random.sample(NEAR, number)]

    def facing():
        return (random.randrange(6) + turns) % 6

    edges = {
        (at, neighbours(at)[facing()]): random.choice((WALL, DOOR, PARAPET)) for at in spots(random.choice((0, 8, 25)))
    }
    ground = {"edges": edges, "heights": dict.fromkeys(spots(3), -20), "solid": spots(3), "difficult": spots(12)}
    charger = blue("a", MIDDLE, 3000, move=6, footprint=footprint, facing=facing())
    others = [
        random.choice((red, red, red, blue))(
            f"c{number}", at, footprint=random.choice((1, 1, 1, 2, 3)), facing=facing()
        )
        for number, at in enumerate(spots(14))
    ]
    others[0] = replace(others[0], sheet=replace(others[0].sheet, weapon=SPEAR), conditions=frozenset({"set"}))
    field = Field(120, 100)
    draft, placed = Draft(Game(charger, field=field, **ground).battle), [charger]
    for one in others:
        if terrain.fits(draft, one, one.at, one.facing):
            placed.append(draft.put(one))
    game, aim = Game(*placed, field=field, **ground), random.choice([one.at for one in others])
    if random.random() < 0.7:
        with suppress(Refusal):  # A big body may have no room to turn.
            game.do(GrantRunUp("a", toward=aim))
    before = game["a"]
    return game, before, game.do(Charge("a", None, random.randint(3, 24), toward=aim), overbear=20, **DICE)


@pytest.mark.parametrize("footprint", [1, 2, 3, 7])
def test_a_charge_never_crosses_a_barrier(footprint):
    halts = steps = 0
    for seed in range(150):
        game, before, charge = played(seed, footprint)
        battle = game.battle
        path = [before.at, *(at for moved in charge.all(Moved) for at in moved.path[1:])]

        def is_open(a, b, battle=battle):
            grounds = [battle.grounds.get(at) for at in (a, b)]
            heights = [ground.elevation_ft if ground else 0 for ground in grounds]
            solid = any(ground and ground.solid for ground in grounds)
            return not (solid or heights[0] != heights[1] or (a, b) in battle.edges or (b, a) in battle.edges)

        for here, there in pairwise(path):
            assert is_open(here, there), seed
            body = outline(there, side_toward(here, there), footprint)
            assert all(is_open(a, b) for a, b in combinations(body, 2) if distance(a, b) == 1), seed
        assert distance(path[0], path[-1]) == len(path) - 1, seed
        halts += any(halted.obstacle for halted in charge.all(Halted))
        steps += len(path) - 1
    assert (halts > 20, steps > 100) == (True, True)


@pytest.mark.parametrize("footprint", [1, 2, 3, 7])
def test_turning_the_whole_field_by_60_degrees_turns_the_result(footprint):
    clashes = 0
    for seed in range(80):
        turns = seed % 5 + 1
        (plain, _, charge), (other, _, again) = played(seed, footprint), played(seed, footprint, turns)
        for id_, one in plain.battle.creatures.items():
            twin = other[id_]
            assert (turned(one.at, turns), (one.facing + turns) % 6) == (twin.at, twin.facing), (seed, id_)
            assert (one.hp, one.conditions, plain.speed(id_)) == (twin.hp, twin.conditions, other.speed(id_)), seed
        assert charge.needs == again.needs, seed
        assert [one.foes for one in charge.all(Clashed)] == [one.foes for one in again.all(Clashed)], seed
        clashes += len(charge.all(Clashed))
    assert clashes > 10
