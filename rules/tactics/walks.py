"""Where one creature can go with the move that it has left, and by what route."""

from functools import reduce
from operator import or_

from ..core.hexes import Hex, by_turn, heading
from ..core.refusal import Refusal
from ..mechanics import round_budget
from ..model.creatures import Creature
from ..movement import moving
from ..movement.moving import Move
from ..space import terrain
from ..space.pathfinding import RouteSearch
from .contest import Contest
from .ground_map import Band

_LEAST_TURN_FIRST = by_turn(0)


class Walks:
    """The hexes that a body can get to: `ends` are those that are free, and `passes` also has those of its friends."""

    def __init__(self, run: Contest, me: Creature, body: Creature, budget: int, *, running: bool = False) -> None:
        self._run, self._me, self._body = run, me, body
        self._budget, self._running = budget, running
        self._waves: list[int] = []  # By cost, the hexes that are first reached.
        self._search: RouteSearch | None = None
        self._by_facing: list[list[int]] = []
        self._band = Band(0, -1, run.ground.entries, run.ground.slow)  # What the waves are sets of.
        self.ends = self.passes = 0
        self.was_careful = False  # Some hexes may have been left out for fear of a parting blow.

    def search(self, *, careful: bool) -> "Walks":
        """Find them. Where a foe may strike at whoever leaves his reach, the `careful` do not leave it."""
        run, body, ground = self._run, self._body, self._run.ground
        side = self._me.sheet.side
        kept = ground.bits([at for id_, at in run.reserved.items() if id_ != self._me.id]) if run.reserved else 0
        self.was_careful = careful and run.view.system.has_actions and "disengaged" not in body.conditions
        unwieldy = body.sheet.footprint > 1 or not body.standing
        if self.was_careful and unwieldy and ground.beside(run.foe_hexes(side)) & ground.bits(body.hexes):
            return self
        if not body.standing:
            self.ends = self.passes = ground.bits(moving.reachable(run.view, self._me.id, running=False)) & ~kept
            return self
        friends, others = run.standing_hexes(side)
        if body.sheet.footprint > 1:
            return self._search_big(friends & ~ground.bits(body.hexes), others, kept)
        skipped, whole, entries, slow = self._band = ground.band_round(body.at, max(0, self._budget))
        last = seen = 1 << ground.bit(body.at) - skipped
        friends, others, kept = friends >> skipped & whole, others >> skipped & whole, kept >> skipped & whole
        unseen, wading = whole ^ (others | friends | last if self._running else others | last), 0
        if self.was_careful and (foes := run.foe_hexes(side) >> skipped & whole):
            entries = ground.never_parting(entries, foes)
            self._band = Band(skipped, whole, entries, slow)
        waves, onward = self._waves, ground.onward
        waves.append(last)
        for _ in range(self._budget):
            ahead = onward(last, entries) & unseen
            unseen ^= ahead
            slowed = ahead & slow
            last, wading = ahead ^ slowed | wading, slowed
            if not (last or wading):
                break
            waves.append(last)
            seen |= last
        self.passes, self.ends = (seen & ~kept) << skipped, (seen & ~(friends | kept)) << skipped
        return self

    def _search_big(self, friends: int, others: int, kept: int) -> "Walks":
        """Search as the rules do, since the room that a big body needs depends on its facing."""
        body, ground = self._body, self._run.ground
        start, size = terrain.planted(self._run.view, body)[0], body.sheet.footprint
        self._search = RouteSearch(ground.bitset, start, size, friends | others | kept, others, self._running)
        self._by_facing = [[0] * 6, *self._search.spread(self._budget)]
        self._waves = [reduce(or_, stops) for stops in self._by_facing]
        self.ends = self.passes = reduce(or_, self._waves) & ~ground.one(body.at)
        return self

    def cheapest(self, hexes: int) -> int:
        """Those of some hexes that it costs least to get to."""
        skipped = self._band.skipped
        near = hexes >> skipped
        return next((some << skipped for wave in self._waves if (some := wave & near)), hexes & self.passes)

    def _cost(self, bit: int) -> int:
        return next(cost for cost, wave in enumerate(self._waves) if wave >> bit & 1)

    def go(self, at: Hex) -> bool:
        """Move to one of the hexes, by as straight a route as any that is as short."""
        if not self._waves:  # He crawls.
            return self._run.attempt(Move(self._me.id, at))
        ground, (skipped, _, entries, slow) = self._run.ground, self._band
        bit = ground.bit(at) - skipped
        cost = self._cost(bit)
        if self._search:
            facings = [way for way, stops in enumerate(self._by_facing[cost]) if stops >> bit & 1]
            return self._run.attempt(Move(self._me.id, at, self._search.retrace(bit, facings, cost).path[1:-1]))
        way, offsets, via = heading(self._body.at, at) or 0, ground.offsets, []
        while (cost := cost - 1 - (slow >> bit & 1)) > 0:
            before = self._waves[cost]
            for turn in _LEAST_TURN_FIRST:
                if before >> bit - offsets[other := (way + turn) % 6] & 1 and entries[other] >> bit & 1:
                    way = other
                    break
            bit -= offsets[way]
            via.append(ground.hex(bit + skipped))
        return self._run.attempt(Move(self._me.id, at, tuple(reversed(via))))


def walks_of(run: Contest, me: Creature, *, careful: bool = False, spare: int = 0) -> Walks:
    """Where a creature can walk, and still have `spare` move left."""
    try:
        _, body = round_budget.mover(run.view, me.id)
    except Refusal:
        return Walks(run, me, me, 0)
    return Walks(run, me, body, round_budget.move_left(run.view, body) - spare).search(careful=careful)


def runs_of(run: Contest, me: Creature, pace: int, *, careful: bool = False) -> Walks:
    """Where a creature can run, at so many times its move. A route that turns too sharply may still be refused."""
    try:
        _, body = round_budget.mover(run.view, me.id)
    except Refusal:
        return Walks(run, me, me, 0)
    if not (body.standing and round_budget.fresh(run.view, body)):
        return Walks(run, me, body, 0)
    return Walks(run, me, body, pace * body.move, running=True).search(careful=careful)
