"""Obstacles, the cost of a step, and whether a body fits on the ground."""

from collections.abc import Callable, Iterable
from itertools import combinations

from ..core.hexes import Footprint, Hex, distance, neighbours, outline, step
from ..draft import Draft
from ..model.creatures import Creature
from ..model.events import Obstacle
from ..model.field import STEP_FT, Ground

BARRIERS: frozenset[Obstacle] = frozenset({"rim", "wall", "door", "solid", "tree", "counter", "rise"})

NAMES: dict[Obstacle, str] = {
    "rim": "the rim of the field",
    "wall": "a wall",
    "door": "a door",
    "solid": "solid rock",
    "tree": "a tree",
    "counter": "a counter",
    "rise": "a rock face",
    "cliff": "a cliff",
    "parapet": "a parapet",
    "fog": "the fog",
}


def solid_kind(solid: Ground) -> Obstacle:
    """The kind of obstacle that a solid hex is drawn as. All kinds stop a body alike."""
    return "tree" if solid.difficult else "counter" if solid.surface == "wood" and not solid.water else "solid"


def obstacle(draft: Draft, start: Hex, end: Hex, from_ft: int | None = None) -> Obstacle | None:
    """The obstacle between a hex and its neighbour, if any. Every kind stops a walker."""
    if not draft.setting.field.contains(end):
        return "rim"
    edge = draft.edge(start, end)
    if edge and (edge.kind == "wall" or (edge.kind == "door" and not edge.open)):
        return edge.seems
    ground = draft.ground(end)
    if ground.solid:
        return solid_kind(ground)
    rise = ground.elevation_ft - (draft.ground(start).elevation_ft if from_ft is None else from_ft)
    if abs(rise) > STEP_FT:
        return "rise" if rise > 0 else "cliff"
    return "parapet" if edge and edge.kind == "parapet" else None


def hindrance(draft: Draft, start: Hex, end: Hex) -> Obstacle | None:
    """The obstacle to a voluntary step. For a player, fog is one too, since he cannot see into it."""
    found = obstacle(draft, start, end)
    return "fog" if found not in ("rim", "wall", "door") and draft.hides_hex(end) else found


def reaches(draft: Draft, start: Hex, end: Hex) -> bool:
    """Whether a blow, a push or support carries from a hex to its neighbour."""
    return obstacle(draft, start, end) in (None, "parapet")


def splits(draft: Draft, hexes: tuple[Hex, ...]) -> Obstacle | None:
    """The obstacle that would cut through a body on these hexes, if any. The first hex is assumed to be open ground."""
    for a, b in combinations(hexes, 2):
        if distance(a, b) == 1 and (found := obstacle(draft, a, b)):
            return found
    return None


def step_obstacle(draft: Draft, start: Hex, direction: int, footprint: Footprint) -> Obstacle | None:
    """What stops a body from stepping forward, its head leading."""
    end = step(start, direction)
    found = hindrance(draft, start, end)
    if found or footprint == 1:
        return found
    if footprint == 2:  # Its tail is where its head was, across the edge that has just been tried.
        return "fog" if draft.hides_hex(start) else None
    hexes = outline(end, direction, footprint)
    return "fog" if any(map(draft.hides_hex, hexes)) else splits(draft, hexes)


def slides(draft: Draft, body: Creature, direction: int) -> bool:
    """Whether the ground lets every hex of a body step one way, without its turning."""
    return not any(obstacle(draft, at, step(at, direction)) for at in body.hexes)


def entry_cost(draft: Draft, behind: tuple[Hex, ...], ahead: tuple[Hex, ...]) -> int:
    """The cost of a step from the hexes `behind` to those `ahead`: double if it enters difficult ground or water."""
    for at in ahead:
        ground = draft.ground(at)
        if (ground.difficult or ground.water) and at not in behind:
            return 2
    return 1


def step_cost(draft: Draft, start: Hex, direction: int, footprint: Footprint) -> int:
    if footprint <= 2:  # Only its head enters a new hex.
        return entry_cost(draft, (), (step(start, direction),))
    behind = outline(start, direction, footprint)
    return entry_cost(draft, behind, outline(step(start, direction), direction, footprint))


def in_the_way(draft: Draft, body: Creature, hexes: tuple[Hex, ...]) -> list[Creature]:
    """The others who stand on these hexes."""
    found = {other.id: other for at in hexes if (other := draft.standing_at(at)) and other.id != body.id}
    return list(found.values())


def is_ground_for(draft: Draft, hexes: tuple[Hex, ...]) -> bool:
    """Whether a body could stand on these hexes, its head first, if nobody else did."""
    return draft.setting.field.contains(hexes[0]) and not draft.ground(hexes[0]).solid and not splits(draft, hexes)


def fits(draft: Draft, body: Creature, at: Hex, facing: int) -> bool:
    """Whether a body could stand here."""
    hexes = outline(at, facing, body.sheet.footprint)
    return is_ground_for(draft, hexes) and not in_the_way(draft, body, hexes)


def _flood_fill(starts: Iterable[Hex], hexes: Iterable[Hex], joins: Callable[[Hex, Hex], bool]) -> set[Hex]:
    """Flood-fill from `starts` through `hexes`, between the neighbours that `joins` allows."""
    found = set(starts)
    fringe, rest = list(found), set(hexes)
    while fringe:
        here = fringe.pop()
        for at in rest - found:
            if distance(here, at) == 1 and joins(here, at):
                found.add(at)
                fringe.append(at)
    return found


def level_with(draft: Draft, start: Hex, hexes: set[Hex]) -> set[Hex]:
    """Those of `hexes` that are not a cliff below `start`, even across a gap, and those that slope down from them."""

    def ft(at: Hex) -> int:
        return draft.ground(at).elevation_ft

    least = ft(start) - STEP_FT
    high = {at for at in hexes if ft(at) >= least}
    return high if len(high) == len(hexes) else _flood_fill(high, hexes, lambda a, b: abs(ft(a) - ft(b)) <= STEP_FT)


def highest(draft: Draft, hexes: Iterable[Hex]) -> Hex:
    return max(hexes, key=lambda at: draft.ground(at).elevation_ft)


def planted(draft: Draft, body: Creature) -> tuple[Hex, ...]:
    """The hexes that a body really occupies, which may be fewer than its footprint.

    One that stands may jut out over a cliff. One that lies or hangs is curled up on its head's side of any barrier.
    """
    if body.sheet.footprint == 1:
        return (body.at,)
    hexes = body.hexes
    if body.standing:
        found = level_with(draft, highest(draft, hexes), set(hexes))
    else:
        found = _flood_fill([body.at], hexes, lambda a, b: reaches(draft, a, b))
    return tuple(at for at in hexes if at in found)


def planted_at(draft: Draft, at: Hex) -> Creature | None:
    """Whoever stands on the ground of a hex, and does not merely jut out above it."""
    body = draft.standing_at(at)
    return body if body and at in planted(draft, body) else None


def nearest_room(draft: Draft, body: Creature, most_hexes: int) -> Hex | None:
    """The nearest hex in which a body could stand as it faces, with no barrier or cliff on the way there."""
    seen, queue = {body.at}, [body.at]
    for here in queue:
        if fits(draft, body, here, body.facing):
            return here
        for at in neighbours(here):
            if at not in seen and distance(body.at, at) <= most_hexes and not obstacle(draft, here, at):
                seen.add(at)
                queue.append(at)
    return None
