"""Finds the pyramid: the bodies that brace a defender against a push.

`overbear.weigh` sets their weight against the attacker's, and `mechanics.weight.total_lb` sums it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..core.hexes import Hex, step
from ..core.records import record
from ..mechanics.weight import total_lb
from ..model.creatures import Creature
from ..model.events import Block
from ..space import terrain
from .push_cache import PushCache

# A defender, and the hex of his that the push lands on.
Front = tuple[Creature, Hex]


@record
class Pyramid:
    bodies: tuple[Creature, ...]  # The file first.
    weighed: tuple[Creature, ...]  # All of them, unless a formation is taken in the flank or rear.
    depth: int
    block: Block | None
    bystanders: tuple[Creature, ...]  # Allies who were weighed in choosing between the wedges.
    file: tuple[Creature, ...]  # The defenders, and all who must give way if they do.
    flanked: bool = False


def _file(
    cache: PushCache, defender: Creature, direction: int, attacker: str, *, allies_only: bool
) -> tuple[dict[str, Creature], Block | None]:
    """The defender and all who stand in the way of his giving ground, of any side; and any barrier behind them."""
    file, queue = {defender.id: defender}, [defender]
    block, side = None, cache.draft.side_of(defender) if allies_only else None
    for body in queue:
        way = cache.way_back(body, direction)
        block = block or way.block
        for other in way.behind:
            if other.id != attacker and other.id not in file and (not side or cache.draft.side_of(other) == side):
                file[other.id] = other
                queue.append(other)
    return file, block


def _depth(cache: PushCache, contact: Hex, direction: int, file: dict[str, Creature]) -> int:
    depth = 1
    while (stance := cache.stances[step(contact, direction, depth)]) and stance[1] and stance[0].id in file:
        depth += 1
    return depth


@lru_cache(maxsize=256)
def _row(direction: int, aside: int, k: int) -> tuple[Hex, ...]:
    """The offsets from the defender of row k of a wedge.

    Place j is k − j hexes back and j aside, and touches places j and j − 1 of the row before.
    """
    return tuple(step(step((0, 0), direction, k - j), aside, j) for j in range(k + 1))


class _Wedges:
    """The two wedges that open behind a defender, one to each side of his file."""

    def __init__(
        self, cache: PushCache, front: Front, direction: int, file: dict[str, Creature], attacker: str
    ) -> None:
        self._cache, self._contact, self._direction, self._file, self._attacker = (
            cache,
            front[1],
            direction,
            file,
            attacker,
        )
        self._side = cache.draft.side_of(front[0])
        self.depth = _depth(cache, front[1], direction, file)

    def beyond(self, aside: int) -> list[Creature]:
        """The allies in the row after a wedge's last."""
        (q, r), stances = self._contact, self._cache.stances
        row = [stances[q + dq, r + dr] for dq, dr in _row(self._direction, aside, self.depth)]
        return list(
            {one[0].id: one[0] for one in row if one and one[2] == self._side and one[0].id != self._attacker}.values()
        )

    def bodies(self, aside: int) -> tuple[Creature, ...]:
        """The file, and the allies in a wedge who touch someone ahead of them."""
        draft, stances, file, (q, r) = self._cache.draft, self._cache.stances, self._file, self._contact
        bodies, fenced = dict(file), draft.has_edges
        counted = {0: (self._contact, draft.ground(self._contact).elevation_ft)}
        for k in range(1, self.depth):
            before, counted = counted, {}
            for j, (dq, dr) in enumerate(_row(self._direction, aside, k)):
                if not (stance := stances[at := (q + dq, r + dr)]):
                    continue
                body, planted, braces, ft = stance
                joins = body.id in file
                if not joins and braces == self._side and body.id != self._attacker:
                    for ahead in (before.get(j), before.get(j - 1)):
                        # Level ground with nothing built on it needs no closer look.
                        if ahead and ((ahead[1] == ft and not fenced) or terrain.reaches(draft, ahead[0], at)):
                            joins = True
                            break
                if planted and joins:
                    counted[j], bodies[body.id] = (at, ft), body
        return tuple(bodies.values())

    def best(self) -> tuple[tuple[Creature, ...], tuple[Creature, ...]]:
        """The bodies of the better wedge, and all who were weighed in choosing it."""
        beyond = {aside: self.beyond(aside) for aside in (self._direction - 1, self._direction + 1)}
        first, second = sorted(beyond, key=lambda aside: len(beyond[aside]))
        bodies, tied = self.bodies(first), len(beyond[first]) == len(beyond[second])
        weighed = (*bodies, *beyond[first], *beyond[second])
        if not tied and len(bodies) - len(self._file) == self.depth * (self.depth - 1) // 2:
            return bodies, weighed  # It is full, so the other cannot have more.
        other = self.bodies(second)
        if tied and len(other) == len(bodies):
            return max(bodies, other, key=lambda some: total_lb(self._cache.loads(some))), weighed + other
        return max(bodies, other, key=len), weighed + other


def _behind_one(cache: PushCache, front: Front, direction: int, attacker: str, *, allies_only: bool) -> Pyramid:
    file, block = _file(cache, front[0], direction, attacker, allies_only=allies_only)
    formation, in_file = cache.draft.formation_of(front[0]), tuple(file.values())
    if formation and (direction + 3) % 6 not in formation.frame.front:
        return Pyramid(in_file, (front[0],), 1, block, (), in_file, flanked=True)
    wedges = _Wedges(cache, front, direction, file, attacker)
    bodies, bystanders = wedges.best()
    return Pyramid(bodies, bodies, wedges.depth, block, bystanders, in_file)


def _once(groups: Iterable[Iterable[Creature]]) -> tuple[Creature, ...]:
    return tuple({body.id: body for group in groups for body in group}.values())


def find_pyramid(cache: PushCache, fronts: Sequence[Front], direction: int, attacker: Creature | None) -> Pyramid:
    """The pyramids behind every defender that an attacker meets, as one, each body counted once."""
    each = [
        _behind_one(cache, front, direction, attacker.id if attacker else "", allies_only=False) for front in fronts
    ]
    if len(each) == 1:
        return each[0]
    return Pyramid(
        _once(pyramid.bodies for pyramid in each),
        _once(pyramid.weighed for pyramid in each),
        max(pyramid.depth for pyramid in each),
        next((pyramid.block for pyramid in each if pyramid.block), None),
        tuple(body for pyramid in each for body in pyramid.bystanders),
        _once(pyramid.file for pyramid in each),
        any(pyramid.flanked for pyramid in each),
    )


def find_backing(cache: PushCache, body: Creature, direction: int, contact: Hex) -> Pyramid:
    """An attacker's own pyramid: that which would brace him against a push back from the hex that he pushes at."""
    behind = (direction + 3) % 6
    return _behind_one(cache, (body, step(contact, behind)), behind, "", allies_only=True)
