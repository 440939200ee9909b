"""Finding a foe, and getting to him."""

from collections.abc import Iterator
from heapq import nsmallest

from .. import budget, moving, reach
from ..commands import Move, WorkDoor
from ..creatures import Creature
from ..hexes import DIRECTIONS, Hex, by_turn, distance, step
from .roads import Roads, Scent
from .run import Run

# Where the foes are is looked up afresh at most this often in a round, or a round would cost the square of its size.
_LOOKS_A_ROUND = 8
_WAYS_FROM = [[DIRECTIONS[way] for way in by_turn(facing)] for facing in range(6)]


class Seeker:
    def __init__(self, run: Run, roads: Roads) -> None:
        self.run = run
        self._roads = roads
        self._scents: dict[str, tuple[int, Scent]] = {}
        self._asked = 0

    def _around(self, body: Creature, hexes: int) -> Iterator[Hex]:
        """The nearest first, and of those the one most nearly ahead."""
        own = body.hexes
        for q, r in _WAYS_FROM[body.facing]:
            for at in own:
                yield at[0] + q, at[1] + r
        yield from own
        for way in by_turn(body.facing) if hexes > 1 else ():
            for at in own:
                yield step(at, way, 2)
                yield step(step(at, way), way + 1)

    def in_reach(self, me: Creature, hexes: int = 1) -> Iterator[Creature]:
        """Foes who are still in the fight. Of a mounted pair it is the rider."""
        run, view = self.run, self.run.view
        body, side = view.body_of(me), me.sheet.side
        bare = hexes == 1 and not (run.battle.grounds or run.battle.edges)
        for at in self._around(body, hexes):
            for other in view.bodies_at(at):
                foe = other if other.id in run.sides else view.master_of(other)
                if run.is_foe(foe.id, side) and (bare or reach.within(view, body, other, hexes)):
                    yield foe

    def nearest(self, me: Creature, most: int) -> list[Creature]:
        """As the crow flies."""
        return nsmallest(most, self.run.foes_of(me.sheet.side), key=lambda foe: (distance(me.at, foe.at), foe.id))

    def scent(self, side: str) -> Scent:
        self._asked += 1
        run = self.run
        when, found = self._scents.get(side, (0, None))
        if found is None or self._asked - when > len(run.sides) // _LOOKS_A_ROUND:
            found = self._roads.toward(at for foe in run.foes_of(side) for at in run.view.body_of(foe).hexes)
            self._scents[side] = self._asked, found
        return found

    def new_round(self) -> None:
        self._scents.clear()

    def close_in(self, id_: str, hexes: int = 1) -> None:
        """Walk until a foe is in reach, or as near to one as the round's move and the crowd allow."""
        run = self.run
        while not any(self.in_reach(me := run.battle.creatures[id_], hexes)):
            if run.is_over or not budget.move_left(run.view, run.view.body_of(me)):
                return
            scent = self.scent(me.sheet.side)
            if not self._open_a_door(me, scent):
                nearer = scent.nearer(me.at, moving.reachable(run.view, id_, running=False))
                goal = min(((steps or 1, not steps, distance(me.at, at), at) for steps, at in nearer), default=None)
                if not (goal and run.attempt(Move(id_, goal[-1]))):
                    return
                me = run.battle.creatures[id_]
                if not self._open_a_door(me, scent):
                    return

    def _open_a_door(self, me: Creature, scent: Scent) -> bool:
        run = self.run
        for _, beyond in scent.nearer(me.at, self._roads.exits(me.at)) if run.battle.edges else ():
            if (edge := run.view.edge(me.at, beyond)) and not edge.open:
                return run.attempt(WorkDoor(me.id, (me.at, beyond), open=True))
        return False
