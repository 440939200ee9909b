"""A wall with a gate in it, and random crowds on either side of one."""

from contextlib import suppress
from dataclasses import replace

from shieldwall.rules.core.hexes import neighbours, step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.gm import edit_creatures
from shieldwall.rules.mechanics.weight import total_lb
from shieldwall.rules.model.commands import Build
from shieldwall.rules.model.field import Edge, between
from shieldwall.rules.movement.working_doors import HoldDoor
from shieldwall.rules.push.forcing import best_threat
from shieldwall.rules.space.doors import door_at
from tests.rules.game import WALL, Game, beyond, creature

LEAF = ((10, 10), (11, 10))
GATE = Edge("door", strength_lb=2000, gate="North Gate")


def gate_wall(gate=GATE, rows=(9, 10, 11)):
    """A wall between q 10 and q 11, whose edges between these rows are a gate. Its inside is to the east."""
    pairs = [((10, r), far) for r in range(3, 18) for far in neighbours((10, r)) if far[0] == 11]
    return {
        between(near, far): replace(gate, inside=far) if near[1] in rows and far[1] in rows else WALL
        for near, far in pairs
    }


def leaves_of(game):
    return [edge for edge in game.battle.edges.values() if edge.kind == "door"]


def pushers_of(battle):
    return tuple(id_ for id_, one in battle.creatures.items() if one.sheet.side == "blue")


def siege(random, system, *, held=0.7):
    """Blue outside the gate and red inside, in ragged crowds that are near enough in weight for a roll to matter."""
    game = Game(system=system, edges=gate_wall(), heights=beyond(13) if random.random() < 0.3 else {})
    places = [(10, 10), (11, 10)]
    places += [(q, r) for q in range(7, 13) for r in range(8, 13) if (q, r) not in places and random.random() < 0.6]
    for number, at in enumerate(places):
        ours = at[0] <= 10
        one = creature(
            f"c{number}" if number > 1 else "ad"[number],
            at,
            random.choice((90, 150, 200, 260)) + number,
            side="blue" if ours else "red",
            facing=0 if ours else 3,
            level=random.choice((1, 1, 5)),
            footprint=2 if number > 1 and random.random() < 0.1 else 1,
            conditions=["stunned"] * (number > 1 and random.random() < 0.1),
        )
        draft = Draft(game.battle)
        with suppress(Refusal):
            edit_creatures.require_room(draft, one)
            draft.put(edit_creatures.settled(draft, one))
            game.battle.apply(draft.changes)
    for one in list(game.battle.creatures.values()):
        if one.at[0] == 11 and random.random() < held:
            with suppress(Refusal):
                game.do(HoldDoor(one.id, (one.at, step(one.at, 3))))
    threat = best_threat(Draft(game.battle), door_at(Draft(game.battle), *LEAF[::-1]), "red").forced.clash
    strength = max(0, total_lb(threat.thrust) - total_lb(threat.pyramid[1:]) + random.randint(-400, 300))
    barred = strength > 400 and random.random() < 0.5
    game.do(Build((LEAF,), replace(GATE, strength_lb=strength - 400 * barred, barred=barred, inside=LEAF[1])))
    return game
