"""A charger's lane: the hexes under a straight line, as far as he could run, and what ends it."""

from ..core.bearings import Line
from ..core.hexes import Hex, distance, outline, step
from ..core.records import record
from ..draft import Draft
from ..mechanics import momentum
from ..model.creatures import Creature
from ..model.events import Obstacle
from ..space import terrain
from .pyramid import Front


@record
class Lane:
    """A straight run as far as it goes, and what ends it early."""

    path: tuple[Hex, ...]  # The first is where he stands.
    cost: int
    rest: Line  # The line, from the last hex of the path on.
    direction: int  # Of the step that he does not take: into the foe, the ally or the obstacle, if there is one.
    obstacle: Obstacle | None = None
    ally: Creature | None = None  # Or a foe out of reach, who juts out from a cliff above the lane.
    foes: tuple[Front, ...] = ()
    avoided: tuple[Creature, ...] = ()  # The allies for whom he keeps right, where the line runs between two hexes.

    @property
    def halted(self) -> bool:
        return bool(self.obstacle or self.ally)

    def meets(self, body: Creature) -> bool:
        return any(foe.id == body.id for foe, _ in self.foes)


def line_toward(draft: Draft, body: Creature, at: Hex) -> Line:
    """The line from a body through another hex. After an overrun it is the old line, if that runs through the hex."""
    line, kept = Line.through(body.at, at), momentum.kept_line(draft, body)
    if kept and (kept.bearing == line.bearing or kept.passes((at[0] - body.at[0], at[1] - body.at[1]))):
        return kept
    return line


class Steps(dict[tuple[Hex, int], tuple[int, Hex, Obstacle | None, Creature | None, tuple[Front, ...]]]):
    """Caches each step of a body, by hex and direction: its cost, its end, and what it runs into.

    It is valid until the draft is changed.
    """

    def __init__(self, draft: Draft, body: Creature) -> None:
        self._draft, self._body = draft, body

    def __missing__(self, key: tuple[Hex, int]) -> tuple[int, Hex, Obstacle | None, Creature | None, tuple[Front, ...]]:
        cost = terrain.step_cost(self._draft, *key, self._body.sheet.footprint)
        found = self[key] = cost, step(*key), *_in_the_way(self._draft, self._body, *key)
        return found


def trace(
    draft: Draft, body: Creature, line: Line, reach: int, least_hexes: int = 0, steps: Steps | None = None
) -> Lane:
    """Follow a line until `reach` is spent or something is in the way. It goes at least `least_hexes`."""
    steps = Steps(draft, body) if steps is None else steps
    path, covered = [body.at], 0
    avoided: tuple[Creature, ...] = ()
    while True:
        here, choices = path[-1], line.next_steps()
        direction, after = choices[0]
        if len(choices) > 1:
            (left, allies), (right, _) = _free_steps(steps, here, *choices[0]), _free_steps(steps, here, *choices[1])
            if right > left:
                (direction, after), avoided = choices[1], avoided + allies
        cost, end, obstacle, ally, foes = steps[here, direction]
        if covered + cost > reach and len(path) > least_hexes:
            return Lane(tuple(path), covered, line, direction, avoided=avoided)
        if obstacle or ally or foes:
            return Lane(tuple(path), covered, line, direction, obstacle, ally, foes, avoided)
        path.append(end)
        covered, line = covered + cost, after


def toward(draft: Draft, body: Creature, at: Hex, steps: Steps | None = None) -> Lane:
    """The lane as far as a hex, however far that is. Ask it whether it `meets` whoever stands there."""
    return trace(draft, body, line_toward(draft, body, at), 0, distance(body.at, at), steps)


def open_to(
    draft: Draft, body: Creature, foe: Creature, pointed: Hex | None = None, steps: Steps | None = None
) -> tuple[Hex, Line, Lane] | None:
    """A lane that is open as far as a foe's body, however far that is, with the hex to aim at and the line. Or None.

    It runs through his centre, unless only another aim meets him or keeps the run-up: at another of his hexes, or
    straight on along the run-up. Of his hexes, one that is `pointed` at comes first.
    """
    ahead = [at for line in momentum.run_up_lines(body) if (at := aim_along(draft, body, line))]
    best, far, steps = None, distance(body.at, foe.at) + 1, Steps(draft, body) if steps is None else steps
    for at in dict.fromkeys([pointed or foe.at, *foe.hexes, *ahead]):
        if at == body.at:
            continue
        line = line_toward(draft, body, at)
        counts = momentum.counts_for(body, line)
        if (counts or not best) and (lane := trace(draft, body, line, 0, far, steps)).meets(foe):
            best = at, line, lane
            if counts or not ahead:
                break
    return best


def aim_along(draft: Draft, body: Creature, line: Line) -> Hex | None:
    """The hex to aim at, to follow a line. Near the rim it is the last on the field, which may bend it a little."""
    found, at = None, body.at
    for direction in line.directions(distance((0, 0), line.bearing)):
        if draft.setting.field.contains(at := step(at, direction)):
            found = at
    return found


def cost_to_foe(draft: Draft, body: Creature, lane: Lane) -> int:
    """The move that a lane costs, with the step into the hex of whoever stands at its end."""
    return lane.cost + terrain.step_cost(draft, lane.path[-1], lane.direction, body.sheet.footprint)


def beyond(lane: Lane) -> Line:
    """The line, for one who has gone on into the hex of the foe at the end of a lane."""
    return next(after for direction, after in lane.rest.next_steps() if direction == lane.direction)


def _in_the_way(
    draft: Draft, body: Creature, start: Hex, direction: int
) -> tuple[Obstacle | None, Creature | None, tuple[Front, ...]]:
    """What one step runs into, if anything: an obstacle, or else an ally, or else foes."""
    footprint = body.sheet.footprint
    if found := terrain.step_obstacle(draft, start, direction, footprint):
        return found, None, ()
    end = step(start, direction)
    if footprint <= 2 and not draft.standing_at(end):  # Only its head enters a new hex.
        return None, None, ()
    ahead = outline(end, direction, footprint)
    if not (others := terrain.in_the_way(draft, body, ahead)):
        return None, None, ()
    if footprint == 7:  # Round from straight ahead, which is whom he strikes, so that no compass point is favoured.
        ahead = tuple(step(ahead[0], direction + turn) for turn in (0, 1, -1, 2, -2, 3)) + ahead[:1]
    fronts: dict[str, Front] = {}
    for at in ahead:
        if (foe := terrain.planted_at(draft, at)) and not draft.allied(body, foe):
            fronts.setdefault(foe.id, (foe, at))
    ally = next((other for other in terrain.in_the_way(draft, body, ahead) if other.id not in fronts), None)
    return (None, ally, ()) if len(fronts) < len(others) else (None, None, tuple(fronts.values()))


def _free_steps(steps: Steps, start: Hex, direction: int, after: Line) -> tuple[int, tuple[Creature, ...]]:
    """How many are free of the two steps into a hex beside the line and back onto it, and any ally who bars one."""
    for free, way in enumerate((direction, after.next_steps()[0][0])):
        _, start, obstacle, ally, foes = steps[start, way]
        if obstacle or ally:
            return free, (ally,) if ally else ()
        if foes:
            break
    return 2, ()
