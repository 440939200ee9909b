"""Takes a creature toward a goal: round walls, through doors, and clear of the brink."""

from collections.abc import Iterable

from ..core.hexes import Hex, distance, neighbours
from ..mechanics import momentum, round_budget
from ..model.creatures import Creature
from ..movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from .contest import Contest
from .ground_map import DistanceMap
from .walks import Walks, runs_of, walks_of

HURRY = 2  # Times its move: the pace of a run, unless the game master has set its end.
_DETOUR = 3  # Steps that it will go out of its way rather than open a door.
_DETOUR_FROM_A_LOCK = 30  # And rather than batter one.
_WORTH_A_RUN = 2  # Steps that a run must gain on a walk.


def way_to(run: Contest, me: Creature, goal: int, barred: int = 0) -> DistanceMap | None:
    """The distances by which a creature finds its way to some hexes, or None if there is no way."""
    ground, body = run.ground, run.view.body_of(me)
    for footprint in dict.fromkeys((body.sheet.footprint, 1)):
        # A big body's head may be unable to enter the goal, so it makes for the hexes beside it.
        sources = goal if footprint == 1 else goal | ground.beside(goal)
        found: tuple[int, DistanceMap] | None = None
        for doors, detour in (("none", 0), ("unfastened", _DETOUR), ("all", _DETOUR_FROM_A_LOCK)):
            if doors == "none" or ground.has_doors:
                distances = ground.toward(sources, doors, wading=True, footprint=footprint, barred=barred)
                if (steps := distances.steps(body.at)) is not None and (found is None or steps + detour < found[0]):
                    found = steps + detour, distances
        if found:
            return found[1]
    return None


def _spread(a: Hex, b: Hex) -> int:
    """The square of the distance as the crow flies, which unlike a count of hexes favours going straight."""
    q, r = a[0] - b[0], a[1] - b[1]
    return q * q + q * r + r * r


def closest(hexes: Iterable[Hex], to: Hex) -> Hex:
    return min(hexes, key=lambda at: (_spread(at, to), at))


def best_step(run: Contest, body: Creature, distances: DistanceMap, ends: int) -> tuple[int, Hex] | None:
    """Of some hexes, the one that is most of the way, with the steps that are left. It gives up one to shun a brink."""
    ends &= distances.nearer_than(body.at)
    if (steps := distances.least(ends)) is None:
        return None
    best, safe = ends & distances.within(steps), ends & ~run.ground.brinks
    if steps:
        best = best & safe or safe & distances.within(steps + 1) or best
    return steps, closest(run.ground.hexes(best), body.at)


def approach(
    run: Contest, me: Creature, distances: DistanceMap, *, hurry: bool = False, shun: int = 0, careful: bool = True
) -> bool:
    """Go as far as it can by some distances, but to no hex that it is to `shun`. With `hurry` it may run."""
    body = run.view.body_of(me)
    walks = walks_of(run, me, careful=careful)
    best = best_step(run, body, distances, walks.ends & ~shun)
    left = best[0] if best else distances.steps(body.at) or 0
    if hurry and left > _WORTH_A_RUN and (gained := distances.within(left - _WORTH_A_RUN) & ~shun):
        runs = runs_of(run, me, HURRY, careful=careful)
        if (farther := best_step(run, body, distances, runs.ends & gained)) and runs.go(farther[1]):
            return True
    return best is not None and walks.go(best[1])


def approach_blindly(run: Contest, me: Creature, goal: Hex, shun: int = 0) -> bool:
    """With no way to a hex, walk to wherever is nearest to it as the crow flies."""
    walks, here = walks_of(run, me, careful=True), run.view.body_of(me).at
    nearer = [at for at in run.ground.hexes(walks.ends & ~shun) if distance(at, goal) < distance(here, goal)]
    return bool(nearer) and walks.go(closest(nearer, goal))


def go_exactly(run: Contest, me: Creature, place: Hex) -> bool:
    """Walk to a hex or, if that does not get there, run. False if neither does."""
    there = run.ground.one(place)

    def goes(walks: Walks) -> bool:
        return bool(walks.ends & there) and walks.go(place)

    return goes(walks_of(run, me, careful=True)) or goes(walks_of(run, me)) or goes(runs_of(run, me, momentum.TOP_PACE))


def go_near(run: Contest, id_: str, place: Hex) -> None:
    """Walk as near to a hex as may be, opening any door on the way."""
    while distances := way_to(run, run.view[id_], run.ground.one(place)):
        approach(run, run.view[id_], distances, careful=False)
        if not open_a_door(run, run.view[id_], distances):
            return
    approach_blindly(run, run.view[id_], place)


def doors_ahead(run: Contest, me: Creature, distances: DistanceMap) -> list[tuple[Hex, Hex]]:
    """The shut doors at which a creature stands, and through which its way leads."""
    ground, at = run.ground, run.view.body_of(me).at
    if not (ground.has_doors and ground.back(-1, ground.doors) & ground.one(at)):
        return []
    beyond = (there for there in neighbours(at) if distances.is_nearer(there, at))
    return [
        (at, there) for there in beyond if (edge := run.view.edge(at, there)) and edge.seems == "door" and not edge.open
    ]


def is_his_own(run: Contest, leaf: tuple[Hex, Hex]) -> bool:
    """Whether a door is one to be kept shut by whoever is on this side: a gate, or a fastened door, from inside."""
    edge = run.view.edge(*leaf)
    return edge is not None and edge.inside == leaf[0] and bool(edge.gate or edge.locked or edge.barred)


def guard_a_door(run: Contest, me: Creature, leaves: Iterable[tuple[Hex, Hex]]) -> bool:
    """Bar and hold whichever of some doors is his own, or is held by him already. False if none is."""
    for leaf in leaves:
        if me.holds_door == leaf:
            return True
        if is_his_own(run, leaf):
            run.attempt(BarDoor(me.id, leaf))
            run.attempt(HoldDoor(me.id, leaf))
            return True
    return False


def open_a_door(run: Contest, me: Creature, distances: DistanceMap) -> bool:
    """Open the door that is next on its way. From the inside, it first unbars and unlocks it."""
    for leaf in doors_ahead(run, me, distances):
        edge = run.view.edge(*leaf)
        if edge and edge.inside == leaf[0] and round_budget.move_left(run.view, run.view.body_of(me)):
            if edge.barred:
                run.attempt(BarDoor(me.id, leaf, barred=False))
            if edge.locked:
                run.attempt(LockDoor(me.id, leaf, locked=False))
        if run.attempt(WorkDoor(me.id, leaf, open=True)):
            return True
    return False
