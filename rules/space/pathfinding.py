"""Pathfinding: the hexes that a body can walk or run to, and the best route to one."""

from collections import deque
from collections.abc import Container, Iterator
from typing import NamedTuple

from ..core.hexes import Box, Footprint, Hex, distance, step, stretches
from ..draft import Draft
from ..model.creatures import Creature
from . import terrain
from .hex_bitset import HexBitset


class Route(NamedTuple):
    """A path and its cost. The best is the cheapest, then the straightest, then that with the longest last stretch."""

    cost: int
    path: tuple[Hex, ...]


class _Corner(NamedTuple):
    """The end of a route, traced back from its goal as far as a turn."""

    facing: int  # On arriving at the turn.
    cost: int  # Of getting there.
    path: tuple[int, ...]
    stretches: tuple[int, ...]  # The length of each straight stretch, the last first.


class RouteSearch:
    """A breadth-first search from a body, one point of move at a time. It keeps one bitset of hexes for each facing."""

    def __init__(
        self, bitset: HexBitset, start: Hex, footprint: Footprint, others: int, foes: int, running: bool
    ) -> None:
        """`others` are the hexes in which anyone else stands, and `foes` those of them that he may not pass."""
        self.bitset = bitset
        self._crowded = bitset.overlapping(others, footprint)
        barred = self._crowded if running else bitset.overlapping(foes, footprint)
        self._unseen = [bitset.enterable_by(facing, footprint) & ~barred[facing] for facing in range(6)]
        self._slow = [bitset.slow_for(facing, footprint) for facing in range(6)]
        self._turns = (1, -1) if running else (1, -1, 2, -2, 3)
        # By cost, where the body first arrives with each facing. It may set off in any direction.
        self._waves = [[1 << bitset.bit(start)] * 6]

    def spread(self, budget: int) -> Iterator[list[int]]:
        """Yield, for each cost up to `budget`, the hexes in which the body can first stop at that cost."""
        wading = [0] * 6
        for _ in range(budget):
            last, wave = self._waves[-1], []
            for facing in range(6):
                leaving = last[facing]
                for turn in self._turns:
                    leaving |= last[(facing + turn) % 6]
                ahead = self.bitset.stepped(leaving, facing) & self._unseen[facing]
                slow = ahead & self._slow[facing]
                arrived = (ahead ^ slow) | wading[facing]
                wading[facing] = slow
                self._unseen[facing] ^= ahead
                wave.append(arrived)
            if not any(wave) and not any(wading):
                return
            self._waves.append(wave)
            yield [hexes ^ (hexes & crowded) for hexes, crowded in zip(wave, self._crowded, strict=True)]

    def _stretch(self, bit: int, facing: int, cost: int) -> Iterator[tuple[int, int]]:
        """The hexes straight back along the cheapest way here, each with the cost of reaching it."""
        while cost and self._waves[cost][facing] >> bit & 1:
            cost -= 1 + (self._slow[facing] >> bit & 1)
            bit -= self.bitset.offsets[facing]
            yield bit, cost

    def retrace(self, goal: int, facings: list[int], total: int) -> Route:
        """Trace the route back from a goal that it costs `total` to stop in.

        It goes a straight stretch at a time, so fewest turns win.
        """
        queue = deque(_Corner(facing, total, (goal,), ()) for facing in facings)
        tried: set[tuple[int, int]] = set()
        corners: list[_Corner] = []
        while True:
            if not queue:
                # Among routes with as many turns, the longest last stretch makes the best run-up.
                queue.extend(sorted(corners, key=lambda corner: -corner.stretches[0]))
                corners = []
            facing, cost, path, stretches = queue.popleft()
            if (path[-1], facing) in tried:
                continue
            for length, (bit, left) in enumerate(self._stretch(path[-1], facing, cost), 1):
                tried.add((path[-1], facing))
                path += (bit,)
                if not left:
                    return Route(total, tuple(map(self.bitset.hex, reversed(path))))
                for turn in self._turns:
                    if self._waves[left][before := (facing + turn) % 6] >> bit & 1:
                        corners.append(_Corner(before, left, path, (*stretches, length)))
                if (bit, facing) in tried:
                    break


def _search(
    draft: Draft, body: Creature, start: Hex, heads: Box, running: bool, leaving: Container[str] = ()
) -> RouteSearch:
    bitset, footprint, side = HexBitset(draft, heads), body.sheet.footprint, draft.side_of(body)
    others = [other for other in bitset.standing(footprint) if other.id != body.id and other.id not in leaving]
    filled = bitset.bits([at for other in others for at in other.hexes])
    foes = 0 if running else bitset.bits([at for other in others if draft.side_of(other) != side for at in other.hexes])
    return RouteSearch(bitset, start, footprint, filled, foes, running)


def _direct(draft: Draft, start: Hex, goal: Hex) -> Route | None:
    """The route that would be best on an empty field, if nothing lies on it. A shortcut for bodies of one hex."""
    path = [start]
    for direction, length in stretches(start, goal):
        for _ in range(length):
            here, ahead = path[-1], step(path[-1], direction)
            if draft.standing_at(ahead) or terrain.hindrance(draft, here, ahead):
                return None
            if terrain.entry_cost(draft, (here,), (ahead,)) > 1:
                return None
            path.append(ahead)
    return Route(len(path) - 1, tuple(path)) if start != goal and not draft.hides_hex(start) else None


def best_route(
    draft: Draft, body: Creature, goal: Hex, budget: int, *, running: bool, leaving: Container[str] = ()
) -> Route | None:
    """The best route to `goal` within `budget`, if there is one. The creatures in `leaving` do not block it."""
    start = terrain.planted(draft, body)[0]
    if distance(start, goal) > budget:
        return None
    if body.sheet.footprint == 1 and (route := _direct(draft, start, goal)):
        return route
    search = _search(draft, body, start, Box.between(start, goal, budget), running, leaving)
    bit = search.bitset.bit(goal)
    for cost, stops in enumerate(search.spread(budget), 1):
        if facings := [facing for facing in range(6) if stops[facing] >> bit & 1]:
            return search.retrace(bit, facings, cost)
    return None


def reachable_hexes(draft: Draft, body: Creature, budget: int, *, running: bool) -> set[Hex]:
    """The hexes in which a body can end a move that costs at most `budget`."""
    start = terrain.planted(draft, body)[0]
    search = _search(draft, body, start, Box.between(start, start, 2 * budget), running)
    found = 0
    for stops in search.spread(budget):
        for hexes in stops:
            found |= hexes
    return set(search.bitset.hexes(found)) - {body.at}
