"""Finds the few moves that make a breached line whole, where closing up its files is not enough."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from ..core.hexes import Hex, distance, neighbours, outline
from ..core.records import replace
from ..draft import Draft
from ..model.creatures import Creature
from ..model.formations import Formation
from ..space import reach, terrain
from . import breach, marching

_LONGEST_CHAIN = 3  # Hexes. The main body does not string itself out further than this to reach a stray.
_FARTHEST_LOOK = 40  # Hexes from the main body.
_MOST_DEAD_ENDS = 60  # Hexes that nobody could get to, before the search gives up.


def groups(bodies: Collection[Creature]) -> list[list[Creature]]:
    """Some bodies as groups that touch, the largest first."""
    left, found = {at: body for body in bodies for at in body.hexes}, []
    while left:
        hexes = [next(iter(left))]
        group = {(first := left.pop(hexes[0])).id: first}
        for at in hexes:
            for beside in neighbours(at):
                if body := left.pop(beside, None):
                    hexes.append(beside)
                    group[body.id] = body
        found.append(list(group.values()))
    return sorted(found, key=len, reverse=True)


class _Mender:
    """Grows the main body of a line toward each stray, and round each foe behind it, a man at a time."""

    def __init__(self, draft: Draft, formation: Formation, bodies: Sequence[Creature], able: Collection[str]) -> None:
        self._draft, self._known, self._formation = draft, draft.known(), formation
        self.bodies = {body.id: body for body in bodies}  # Where each is to stand.
        self._able = dict.fromkeys(able)
        self._spare = set(able)  # Each is sent once at most, so the search ends.
        self._dead_ends: set[Hex] = set()

    def mend(self) -> bool:
        """Move bodies until the line is whole. False if it cannot be."""
        while len(self._dead_ends) < _MOST_DEAD_ENDS:
            main, *strays = groups(self.bodies.values())
            if strays:
                touching = {by for group in strays for body in group for at in body.hexes for by in neighbours(at)}
                chain = self._chain(main, touching.__contains__)
            elif foes := breach.foes_past(self._known, self._formation, main):
                chain = self._chain(main, lambda at: breach.covers(self._formation.frame, at, foes[0]))
            else:
                return True
            if not chain:
                return False
            if not self._send_someone(chain, main, 1 + len(strays)):
                self._dead_ends.add(chain[0])
        return False

    def _is_free(self, at: Hex, taken: Collection[Hex]) -> bool:
        other = self._known.standing_at(at)
        return at not in taken and (other is None or other.id in self.bodies)

    def _chain(self, main: Sequence[Creature], is_goal: Callable[[Hex], bool]) -> list[Hex]:
        """The shortest chain of free hexes from beside the main body to a goal, the foremost for choice."""
        frame, taken = self._formation.frame, {at for body in self.bodies.values() for at in body.hexes}
        edge = sorted((at for body in main for at in body.hexes), key=lambda at: (-frame.ahead(at), frame.lane(at)))
        chains: dict[Hex, list[Hex]] = {at: [] for at in edge}
        for _ in range(_FARTHEST_LOOK):
            edge, last = [], edge
            for start in last:
                for at in neighbours(start):
                    if at in chains or (at in self._dead_ends and not chains[start]) or not self._is_free(at, taken):
                        continue
                    if terrain.is_ground_for(self._known, (at,)) and not terrain.hindrance(self._known, start, at):
                        chains[at] = [*chains[start], at]
                        edge.append(at)
            if goals := list(filter(is_goal, edge)):
                return chains[max(goals, key=frame.ahead)]
        return []

    def _send_someone(self, chain: Sequence[Hex], main: Sequence[Creature], parts: int) -> bool:
        """Put the handiest man who can be spared on the first hex of a chain. False if none can get there."""
        draft, goal, in_main = self._draft, chain[0], {body.id for body in main}
        near = [
            body
            for id_ in self._able
            if id_ in self._spare and (len(chain) <= _LONGEST_CHAIN or id_ not in in_main)
            if distance((body := draft[id_]).at, goal) <= marching.allowance(draft, body) + body.sheet.footprint - 1
        ]
        near.sort(key=lambda body: (bool(reach.foe_at_hand(self._known, body)), distance(body.at, goal)))
        # A stray may part his own group by leaving it, but only if nobody else will do.
        for body, may_part in [
            *((one, False) for one in near),
            *((one, True) for one in near if one.id not in in_main),
        ]:
            rest = [one for one in self.bodies.values() if one.id != body.id]
            if may_part or len(groups(rest)) <= parts:
                held = {at for one in main if one.id != body.id for at in one.hexes}
                for there in self._stands(body, goal, {at for one in rest for at in one.hexes}):
                    if any(by in held for at in there.hexes for by in neighbours(at)) and self._gets(body, there.at):
                        self.bodies[body.id] = there
                        self._spare.remove(body.id)
                        return True
        return False

    def _stands(self, body: Creature, goal: Hex, taken: Collection[Hex]) -> Iterator[Creature]:
        """The ways in which a body could stand on a hex, facing the front."""
        facing = self._formation.frame.facing
        for q, r in outline((0, 0), facing, body.sheet.footprint):
            there = replace(body, at=(goal[0] - q, goal[1] - r), facing=facing)
            if terrain.is_ground_for(self._known, there.hexes) and all(self._is_free(at, taken) for at in there.hexes):
                yield there

    def _gets(self, body: Creature, goal: Hex) -> bool:
        found = marching.route_to(self._draft, body, goal, self._able)
        return found is not None and max(1, found[1]) <= marching.allowance(self._draft, body)


def mend(
    draft: Draft, formation: Formation, bodies: Sequence[Creature], able: Collection[str]
) -> Mapping[str, Creature] | None:
    """Places for a line's bodies in which it is whole, or None if there are none to be found.

    The `bodies` are where they would otherwise stand. Only the `able` are moved, from where they stand on the draft.
    """
    mender = _Mender(draft, formation, bodies, able)
    return mender.bodies if mender.mend() else None
