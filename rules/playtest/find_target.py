"""Finding a foe, and getting to him."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest

from ..available import kind_alone
from ..core.hexes import Box, Hex, by_turn, distance, step
from ..mechanics import round_budget
from ..model.creatures import Creature
from ..movement import moving
from ..movement.moving import Move
from ..movement.working_doors import WorkDoor
from ..space import reach
from .distance_map import DistanceMap, DistanceMaps
from .run import Run

# Where the foes are is looked up afresh at most this often in a round, or a round would cost the square of its size.
_MAPS_A_ROUND = 8


@lru_cache(maxsize=4096)
def _around(own: tuple[Hex, ...], facing: int, hexes: int) -> tuple[Hex, ...]:
    """The hexes within a body's reach: the nearest first, and of those the one most nearly ahead."""
    ways = by_turn(facing)
    near = [step(at, way) for way in ways for at in own]
    far = [one for way in ways for at in own for one in (step(at, way, 2), step(step(at, way), way + 1))]
    return (*near, *own, *far) if hexes > 1 else (*near, *own)


class TargetFinder:
    """Finds foes for the creatures of one run, and walks them there."""

    def __init__(self, run: Run, maps: DistanceMaps) -> None:
        self.run = run
        self._maps = maps
        self._by_side: dict[str, tuple[int, DistanceMap]] = {}
        self._asked = 0

    def in_reach(self, me: Creature, hexes: int = 1) -> Iterator[Creature]:
        """The foes within reach who are still in the fight. Of a mounted pair it is the rider."""
        run, view = self.run, self.run.view
        body, side = view.body_of(me), me.sheet.side
        bare = hexes == 1 and not (run.battle.grounds or run.battle.edges)
        ids_at, creatures = run.battle.index.get, run.battle.creatures  # `view.bodies_at` is too slow for this loop.
        for at in _around(body.hexes, body.facing, hexes):
            for id_ in ids_at(at):
                other = creatures[id_]
                foe = other if id_ in run.sides else view.master_of(other)
                if run.is_foe(foe.id, side) and (bare or reach.within(view, body, other, hexes)):
                    yield foe

    def nearest(self, me: Creature, most: int) -> list[Creature]:
        """The nearest foes, in a straight line."""
        return nsmallest(most, self.run.foes_of(me.sheet.side), key=lambda foe: (distance(me.at, foe.at), foe.id))

    def distances(self, side: str) -> DistanceMap:
        """The distance map to a side's foes. It may be a few moves out of date."""
        self._asked += 1
        run = self.run
        when, found = self._by_side.get(side, (0, None))
        if found is None or self._asked - when > len(run.sides) // _MAPS_A_ROUND:
            found = self._maps.toward(at for foe in run.foes_of(side) for at in run.view.body_of(foe).hexes)
            self._by_side[side] = self._asked, found
        return found

    def new_round(self) -> None:
        self._by_side.clear()

    def close_in(self, id_: str, hexes: int = 1) -> None:
        """Walk until a foe is in reach, or as near to one as the round's move and the crowd allow."""
        run, creatures = self.run, self.run.battle.creatures
        while not (run.is_over or any(self.in_reach(creatures[id_], hexes))):
            distances = self.distances(creatures[id_].sheet.side)
            self._walk(creatures[id_], distances)
            if not self._open_a_door(creatures[id_], distances):
                return

    def _walk(self, me: Creature, distances: DistanceMap) -> None:
        view = self.run.view
        body = view.body_of(me)
        left = round_budget.move_left(view, body)
        near = distances.nearer(me.at, Box.between(me.at, me.at, 2 * left))
        # The rear of a crowd has nowhere to go, and finding routes costs more than all else here.
        if any((view.standing_at(at) or body) is body and distance(me.at, at) <= left for _, at in near):
            open_ = moving.reachable(view, me.id, running=False)
            # Beside a foe who lies on the ground is better than on top of him.
            goals = [(steps or 1, not steps, distance(me.at, at), at) for steps, at in near if at in open_]
            if goals:
                self.run.attempt(Move(me.id, min(goals)[-1]))

    def _open_a_door(self, me: Creature, distances: DistanceMap) -> bool:
        run = self.run
        doors = kind_alone(WorkDoor, run.view, me) if run.battle.edges else ()
        shut = {one.deed.between: one.deed for one in doors if one.deed.open}
        for _, beyond in distances.nearer(me.at, self._maps.exits(me.at)) if shut else ():
            if deed := shut.get((me.at, beyond)):
                return run.attempt(deed)
        return False
