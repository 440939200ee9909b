"""Finding a foe, and getting to him."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest

from ..available import kind_alone
from ..core.hexes import Hex, by_turn, distance, neighbours, step
from ..model.creatures import Creature
from ..model.field import MAX_HEXES_ACROSS
from ..movement.moving import Move
from ..movement.working_doors import WorkDoor
from ..space import reach
from . import going
from .contest import Contest
from .ground_map import DistanceMap, GroundMap
from .judgement import Judge
from .walks import walks_of

# Where the foes are is looked up afresh at most this often in a round, or a round would cost the square of its size.
_MAPS_A_ROUND = 8
_FOES_LOOKED_AT = 12


@lru_cache(maxsize=4096)
def _around(own: tuple[Hex, ...], facing: int, hexes: int) -> tuple[Hex, ...]:
    """The hexes within a body's reach: the nearest first, and of those the one most nearly ahead."""
    ways = by_turn(facing)
    near = [step(at, way) for way in ways for at in own]
    far = [one for way in ways for at in own for one in (step(at, way, 2), step(step(at, way), way + 1))]
    return (*near, *own, *far) if hexes > 1 else (*near, *own)


def _may_open(run: Contest, deed: WorkDoor) -> bool:
    edge = run.view.edge(*deed.between)
    return edge is not None and not (edge.secret or going.is_his_own(run, deed.between))


class TargetFinder:
    """Finds foes for the creatures of one run, and walks them there."""

    def __init__(self, run: Contest) -> None:
        self.run = run
        self.judge = Judge(run)
        self.victims: dict[str, str] = {}  # Whom each has been told to go for, if anyone.
        self.rooted: set[str] = set()  # Those who are to act from where they stand.
        self._sights: dict[tuple[Hex, Hex], bool] = {}
        self._sights_on: GroundMap | None = None
        self._by_side: dict[str, tuple[int, DistanceMap]] = {}
        self._asked = 0

    def victim_of(self, me: Creature) -> Creature | None:
        """Whom a creature has been told to go for, as long as he is in the fight."""
        id_ = self.victims.get(me.id)
        return self.run.battle.creatures[id_] if id_ and self.run.is_foe(id_, me.sheet.side) else None

    def quarry_of(self, me: Creature) -> int:
        """The hexes of its victim or, with none, of all its foes."""
        run, victim = self.run, self.victim_of(me)
        return run.ground.bits(run.view.body_of(victim).hexes) if victim else run.foe_hexes(me.sheet.side)

    def in_reach(self, me: Creature, hexes: int = 1) -> Iterator[Creature]:
        """The foes within reach who are still in the fight, its victim first. Of a mounted pair it is the rider."""
        found = self._in_reach(me, hexes)
        victim = self.victims.get(me.id)
        return iter(sorted(found, key=lambda foe: foe.id != victim)) if victim else found

    def is_at_his_foe(self, me: Creature, hexes: int = 1) -> bool:
        """Whether its victim is within reach or, if it has none, any foe."""
        foe, victim = next(self.in_reach(me, hexes), None), self.victim_of(me)
        return foe is not None and (victim is None or foe.id == victim.id)

    def _in_reach(self, me: Creature, hexes: int) -> Iterator[Creature]:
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
        """The nearest foes, in a straight line, after its victim."""
        victim, foes = self.victims.get(me.id), self.run.foes_of(me.sheet.side)
        return nsmallest(most, foes, key=lambda foe: (foe.id != victim, distance(me.at, foe.at), foe.id))

    def around(self, side: str, at: Hex, enough: int, within: int = MAX_HEXES_ACROSS * 2) -> list[Creature]:
        """The foes who are nearest to a hex as the crow flies: at least `enough`, if so many are `within` range."""
        ground, foes = self.run.ground, self.run.foe_hexes(side)
        disc, enough = ground.one(at), min(enough, foes.bit_count())
        for _ in range(within):
            if (disc & foes).bit_count() >= enough or not disc:
                break
            disc |= ground.onward(disc, ground.everywhere)
        return sorted(self.run.foes_on(disc & foes, side), key=lambda foe: (distance(at, foe.at), foe.id))

    def sees(self, start: Hex, end: Hex) -> bool:
        """Whether there is a clear shot from one hex to another."""
        if self._sights_on is not self.run.ground:
            self._sights, self._sights_on = {}, self.run.ground
        if (found := self._sights.get((start, end))) is None:
            found = self._sights[start, end] = reach.in_sight(self.run.view, start, end)
        return found

    def foes_move(self, me: Creature) -> int:
        """The move of the foe who is nearest. Those who must guess take it to be their own."""
        run = self.run
        near = [] if run.guessing else self.around(me.sheet.side, me.at, 1)
        return run.view.body_of(near[0] if near else me).move

    def is_under_arrows(self, me: Creature) -> bool:
        """Whether a good share of the nearest foes have a bow or the like in hand."""
        near = self.around(me.sheet.side, me.at, _FOES_LOOKED_AT)
        return 3 * sum(bool(foe.in_hand and foe.in_hand.kind == "missile") for foe in near) >= len(near)

    def distances(self, side: str) -> DistanceMap:
        """The distance map to a side's foes. It may be a few moves out of date."""
        self._asked += 1
        run = self.run
        when, found = self._by_side.get(side, (0, None))
        if found is None or found.ground is not run.ground or self._asked - when > len(run.sides) // _MAPS_A_ROUND:
            found = run.ground.toward(run.foe_hexes(side))
            self._by_side[side] = self._asked, found
        return found

    def new_round(self) -> None:
        self._by_side.clear()

    def close_in(self, id_: str, hexes: int = 1) -> None:
        """Walk until a foe is in reach, or as near to one as the round's move and the crowd allow."""
        run, creatures = self.run, self.run.battle.creatures
        while not (run.is_over or id_ in self.rooted or self.is_at_his_foe(me := creatures[id_], hexes)):
            distances = run.ground.toward(self.quarry_of(me)) if self.victim_of(me) else self.distances(me.sheet.side)
            if run.ground.has_fastened_doors:
                distances = going.way_to(run, me, self.quarry_of(me)) or distances
            if distances.steps(me.at) is None and run.survey_all():
                continue
            self._walk(me, distances)
            if not self._open_a_door(creatures[id_], distances):
                return

    def _walk(self, me: Creature, distances: DistanceMap) -> None:
        if open_ := walks_of(self.run, me).ends & distances.nearer_than(me.at):
            # Beside a foe who lies on the ground is better than on top of him.
            best = open_ & distances.within(1) & ~distances.sources or distances.nearest(open_)
            self.run.attempt(Move(me.id, min(distances.ground.hexes(best), key=lambda at: (distance(me.at, at), at))))

    def _open_a_door(self, me: Creature, distances: DistanceMap) -> bool:
        run = self.run
        doors = kind_alone(WorkDoor, run.view, me) if run.battle.edges else ()
        shut = {one.deed.between: one.deed for one in doors if one.deed.open and _may_open(run, one.deed)}
        for beyond in neighbours(me.at) if shut else ():
            if (deed := shut.get((me.at, beyond))) and distances.is_nearer(beyond, me.at):
                return run.attempt(deed)
        return False
