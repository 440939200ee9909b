"""Aims a formation's charge: its bearing, the parallel lanes of its members, and the run-up that it needs."""

from itertools import islice

from ..core.bearings import Line
from ..core.hexes import Hex, distance, step
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import momentum
from ..mechanics.aims import point_of
from ..model.commands import FormationOrder
from ..model.creatures import Creature
from ..model.formations import Formation, Frame
from ..push import lanes
from ..push.lanes import Lane
from . import ranks
from .marching import way_of

# Enough to choose a good bearing, however wide the formation.
_BEARINGS_COMPARED, _RIDERS_COMPARED, _HEXES_BEYOND = 4, 10, 4


def guide(draft: Draft, formation: Formation) -> Creature:
    """The body in the middle of the front rank, from which a charge is aimed. Of two, it is the one on the left."""
    front = _front_rank(draft, formation)
    return front[(len(front) - 1) // 2]


def _front_rank(draft: Draft, formation: Formation) -> list[Creature]:
    """The body at the head of each file, from the left."""
    members = ranks.front_first(draft, formation) or [ranks.leader(draft, formation)]
    heads = {formation.frame.lane(one.at): one for one in reversed(members)}
    return [draft.body_of(heads[file]) for file in sorted(heads)]


def line_of(draft: Draft, formation: Formation, order: FormationOrder) -> Line:
    """The bearing of a formation's charge. Refuses one that is not within its front."""
    if order.target is None and order.toward is None:
        return Line.along(way_of(formation, order))
    body = guide(draft, formation)
    at = point_of(draft, body, order, "A charge")
    assert at
    line = Line(lanes.line_toward(draft, body, at).bearing)
    if not is_to_the_front(formation, line):
        aimed = draft[order.target].name if order.target else "That hex"
        raise Refusal(f"{aimed} is not to the front of {formation.name}, which must wheel first.")
    return line


def is_to_the_front(formation: Formation, line: Line) -> bool:
    return all(side in formation.frame.front for side in line.sides)


def in_order(formation: Formation, members: list[Creature], line: Line) -> list[Creature]:
    """Members, who are front rank first, in the order that they charge.

    At a slant the foremost along it go first, from the flank that it slants to, so that none stops in another's lane.
    """
    if len(line.sides) == 1:
        return members
    frame = Frame(line.sides[0], 1)
    flank = 1 if formation.frame.facing == frame.facing else -1
    return sorted(members, key=lambda one: (-frame.ahead(one.at), flank * frame.lane(one.at)))


def own_line(draft: Draft, body: Creature, line: Line) -> Line:
    """A member's part in a charge at a bearing. If he overran at that bearing last round, he goes on along his line."""
    kept = momentum.kept_line(draft, body)
    return kept if kept and kept.bearing == line.bearing else line


def has_run_up(draft: Draft, body: Creature, line: Line) -> bool:
    return momentum.run_up(draft, body, own_line(draft, body, line)) == "made"


def lane_of(draft: Draft, body: Creature, line: Line, speed: int) -> Lane:
    return lanes.trace(draft, body, own_line(draft, body, line), speed)


def order_along(draft: Draft, formation: Formation, line: Line) -> FormationOrder:
    """The order to charge at a bearing."""
    at = lanes.aim_along(draft, guide(draft, formation), line) if len(line.sides) > 1 else None
    return FormationOrder(formation.id, "charge", None if at else line.direction, toward=at)


def run_up_lines(draft: Draft, formation: Formation) -> list[Line]:
    """The bearings within its front at which its front rank has a run-up in this round, the guide's first."""
    bodies = guide(draft, formation), *_front_rank(draft, formation)
    lines = dict.fromkeys(Line(line.bearing) for body in bodies for line in momentum.lines_to_charge(draft, body))
    return [line for line in lines if is_to_the_front(formation, line)]


def line_at(draft: Draft, formation: Formation, foe: Creature, at: Hex) -> Line | None:
    """The bearing within its front at which one of its front rank would meet a foe's body, `at` one of his hexes.

    Straight on along its run-up is best, and then any that keeps the run-up. Of equals it is that which brings most
    riders to foes of their own, since in zigzag ranks two slanting lanes may end at one foe.
    """
    front, middle = _front_rank(draft, formation), guide(draft, formation)
    if any(body.at == at for body in front):
        return None
    front.sort(key=lambda body: distance(body.at, middle.at))

    def meets(line: Line, body: Creature) -> bool:
        own, far = own_line(draft, body, line), distance(body.at, at) + 1
        return is_to_the_front(formation, line) and lanes.trace(draft, body, own, 0, far).meets(foe)

    for line in run_up_lines(draft, formation)[:2]:
        if any(meets(line, body) for body in front):
            return line
    tries = [(Line.through(body.at, at), body) for body in front]
    tries.sort(key=lambda one: not has_run_up(draft, one[1], one[0]))
    found = list(islice((one for one in tries if meets(*one)), _BEARINGS_COMPARED))

    def worth(one: tuple[Line, Creature]) -> tuple[bool, int]:
        line, body = one
        steps = line.directions(distance(body.at, at) + _HEXES_BEYOND)
        met = {_first_foe(draft, rider, steps) for rider in front[:_RIDERS_COMPARED]}
        return has_run_up(draft, body, line), len(met - {None})

    return max(found, key=worth)[0] if found else None


def _first_foe(draft: Draft, body: Creature, steps: tuple[int, ...]) -> str | None:
    """The first foe who stands under some steps. Comrades are passed over, since they will have moved."""
    at = body.at
    for direction in steps:
        if (other := draft.standing_at(at := step(at, direction))) and not draft.allied(body, other):
            return other.id
    return None


def run_up_speed(draft: Draft, formation: Formation, line: Line) -> int | None:
    """The speed of a charge that stops short of the foe, as the run-up for next round's. None if there is no room."""
    least, most, farthest = 0, None, 0
    for body in _front_rank(draft, formation):
        top = momentum.top_speed(draft, body)
        lane = lane_of(draft, body, line, top + momentum.TOP_PACE * body.move)
        most = min(top, top if most is None else most)
        if lane.ally and draft.master_of(lane.ally).formation == formation.id:
            continue  # He will have gone ahead.
        needed = momentum.run_up_hexes(body)
        if len(lane.path) <= needed:
            return None
        least, most = max(least, lanes.trace(draft, body, line, 0, needed).cost), min(most, lane.cost)
        if lane.foes:
            farthest = max(farthest, lanes.cost_to_foe(draft, body, lane) - momentum.easy_speed(body))
    return min(most, max(least, farthest)) if most and 0 < least <= most else None
