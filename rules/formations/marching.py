"""Moving a formation: advance, fall back, wheel and turn about.

The whole move is planned first, so that those who can follow go together and no two end in one hex.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from ..combat import interrupts
from ..core.hexes import Hex, bearing, distance, lines, outline, step
from ..core.records import record, replace
from ..core.refusal import Forbidden, Refusal
from ..draft import Draft
from ..mechanics import momentum, round_budget
from ..model.blows import Offer
from ..model.commands import FormationOrder
from ..model.creatures import Creature
from ..model.events import Gait, Moved
from ..model.formations import Formation, Frame
from ..movement import moving
from ..space import terrain
from ..space.pathfinding import best_route
from . import ranks
from .ranks import Laggards


@record
class Walk:
    """One body's part in a formation's move."""

    path: tuple[Hex, ...]
    facing: int
    cost: int
    flees: bool = False  # It runs, whatever it has spent already.


@dataclass(slots=True)
class Plan:
    """The walks of those who can follow an order, and the reasons of those who cannot."""

    walks: dict[str, Walk] = field(default_factory=dict)  # By body.
    laggards: Laggards = field(default_factory=Laggards)

    def add_short_of_move(self, draft: Draft, body: Creature) -> None:
        """Record that a body has too little move left."""
        member = draft.master_of(body)
        self.laggards.add(member, "not enough move left", refusal=Forbidden(f"{member.name} has not enough move left."))

    def add_blocked(self, draft: Draft, body: Creature, other: Creature) -> None:
        """Record that `other` is in a body's way. If `other` is itself blocked by someone, that one is named."""
        draft.meet(other)
        cause = self.laggards.events.get(draft.master_of(other).id)
        if cause and cause.other:
            self.laggards.add(draft.master_of(body), cause.why, draft[cause.other])
        elif cause:
            self.laggards.add(draft.master_of(body), "held up by a comrade")
        else:
            self.laggards.add(draft.master_of(body), "in the way", draft.master_of(other))


def allowance(draft: Draft, body: Creature) -> int:
    """The move that a body can spend. One that has done nothing yet may run, to keep its place."""
    if draft.hand.allow:
        return moving.FARTHEST_ALLOWED
    return max(round_budget.move_left(draft, body), momentum.TOP_PACE * body.move * round_budget.fresh(draft, body))


def plan_march(draft: Draft, formation: Formation, direction: int, hexes: int, *, walking: bool = False) -> Plan:
    """Plan a straight march. All step together, a hex at a time, and each drops out when he is stopped."""
    plan = Plan()
    going = {body.id: body for one in ranks.front_first(draft, formation) if (body := plan.laggards.mover(draft, one))}
    bodies = dict(going)
    most = {
        id_: round_budget.move_left(draft, one) if walking else allowance(draft, one) for id_, one in bodies.items()
    }
    places = {id_: body.hexes for id_, body in bodies.items()}
    plan.walks = {id_: Walk((body.at,), body.facing, 0) for id_, body in bodies.items()}
    halted: dict[Hex, Creature] = {}
    for _ in range(hexes):
        steps = {}
        for id_, body in going.items():
            ahead = tuple(step(at, direction) for at in places[id_])
            cost = plan.walks[id_].cost + terrain.entry_cost(draft, places[id_], ahead)
            barriers = (terrain.hindrance(draft, a, b) for a, b in zip(places[id_], ahead, strict=True))
            others = [other for other in terrain.in_the_way(draft, body, ahead) if other.id not in bodies]
            if cost > most[id_]:
                plan.add_short_of_move(draft, body)
            elif found := next(filter(None, barriers), None) or terrain.splits(draft, ahead):
                plan.laggards.add(draft.master_of(body), f"{terrain.NAMES[found]} is in the way")
            elif others:
                plan.add_blocked(draft, body, others[0])
            else:
                steps[id_] = ahead, cost
        while True:
            halted |= {at: body for id_, body in going.items() if id_ not in steps for at in places[id_]}
            going = {id_: bodies[id_] for id_ in steps}
            for id_, body in going.items():
                if other := next((halted[at] for at in steps[id_][0] if at in halted), None):
                    plan.add_blocked(draft, body, other)
                    del steps[id_]
            if len(steps) == len(going):
                break
        for id_, (ahead, cost) in steps.items():
            places[id_], walk = ahead, plan.walks[id_]
            plan.walks[id_] = Walk((*walk.path, ahead[0]), walk.facing, cost)
    facing = formation.frame.facing
    plan.walks = {
        id_: replace(walk, facing=facing) if len(places[id_]) == 1 else walk
        for id_, walk in plan.walks.items()
        if len(walk.path) > 1
    }
    return plan


def common_distance(draft: Draft, formation: Formation, direction: int) -> int:
    """How many hexes a formation can walk before any member who can move at all is stopped."""
    most = max((round_budget.move_left(draft, body) for body in ranks.standing(draft, formation)), default=0)
    walks = plan_march(draft.fork(), formation, direction, most, walking=True).walks
    return min((len(walk.path) - 1 for walk in walks.values()), default=1)


def route_to(
    draft: Draft, body: Creature, goal: Hex, leaving: Mapping[str, object]
) -> tuple[tuple[Hex, ...], int] | None:
    """A body's path to `goal` and its cost. The straight line is tried first, since it is most often clear."""
    known = draft.known()
    if goal == body.at:
        return (goal,), 0

    def is_clear(a: Hex, b: Hex) -> bool:
        other = known.standing_at(b)
        open_ = not terrain.hindrance(known, a, b) and terrain.entry_cost(known, (a,), (b,)) == 1
        return open_ and (other is None or known.allied(body, other))

    line = lines(body.at, goal)[0]
    if body.sheet.footprint == 1 and all(is_clear(a, b) for a, b in pairwise(line)):
        return line, len(line) - 1
    route = best_route(known, body, goal, allowance(draft, body), running=False, leaving=leaving)
    return (route.path, route.cost) if route else None


def plan_places(draft: Draft, plan: Plan, goals: Mapping[str, tuple[Hex, int]]) -> Plan:
    """Plan each body's own route to a hex and a facing. Whoever cannot get there stays, and may block another."""
    places: dict[str, tuple[Hex, ...]] = {}
    for id_, (goal, facing) in goals.items():
        body = draft[id_]
        member, hexes = draft.master_of(body), outline(goal, facing, body.sheet.footprint)
        route = route_to(draft, body, goal, goals) if terrain.is_ground_for(draft, hexes) else None
        foes = (
            [one for at in route[0] if (one := draft.standing_at(at)) and not draft.allied(body, one)] if route else []
        )
        cost = max(route[1], facing != body.facing) if route else distance(body.at, goal)
        if others := foes + [other for other in terrain.in_the_way(draft, body, hexes) if other.id not in goals]:
            plan.add_blocked(draft, body, others[0])
        elif cost > allowance(draft, body):
            plan.add_short_of_move(draft, body)
        elif route is None:
            plan.laggards.add(member, "there is no way through")
        else:
            plan.walks[id_], places[id_] = Walk(route[0], facing, cost), hexes
    while True:
        taken = {at: draft[id_] for id_ in goals if id_ not in places for at in draft[id_].hexes}
        for id_, hexes in places.items():
            if other := next((taken[at] for at in hexes if at in taken), None):
                plan.add_blocked(draft, draft[id_], other)
                del places[id_], plan.walks[id_]
                break
            taken |= dict.fromkeys(hexes, draft[id_])
        else:
            return plan


def carry_out(draft: Draft, planner: Callable[[], Plan], check: Callable[[Plan], None], front: tuple[int, ...]) -> None:
    """Make a plan, `check` it, and move everyone.

    Opportunity attacks come as the line steps off, and the plan is then made again. A walk toward `front` can be a
    run-up.
    """
    plan = planner()
    check(plan)
    offers: dict[str, Offer] = {}
    for id_, walk in plan.walks.items():
        offers = {one.who: one for _, lot in interrupts.openings(draft, id_, walk.path) for one in lot} | offers
    if taken := draft.offer(list(offers.values())):
        interrupts.take_opportunities(draft, taken)
        plan = planner()
    for id_, walk in plan.walks.items():
        _go(draft, draft[id_], walk, front)
    plan.laggards.tell(draft)


def _go(draft: Draft, body: Creature, walk: Walk, front: tuple[int, ...]) -> None:
    if not walk.cost:
        return
    runs = walk.flees or walk.cost > round_budget.move_left(draft, body)
    if runs and not walk.flees and not (round_budget.fresh(draft, body) and walk.cost <= momentum.TOP_PACE * body.move):
        draft.forbid(body, f"{draft.master_of(body).name} has not enough move left.")
    forward = len(walk.path) > 1 and bearing(walk.path[0], walk.path[-1]) in front
    spent, stride = draft.spent(body), momentum.stride_after(draft, body, walk.path) if forward else None
    draft.put(replace(body, spent=replace(spent, move=spent.move + walk.cost), stride=stride))
    body = draft.carry(body.id, walk.path[-1], walk.facing)
    if runs:
        round_budget.spend_all(draft, body.id)
    if len(walk.path) > 1:
        rider, pace = draft.rider_of(body), momentum.pace(walk.cost, body) if runs else 1
        gait: Gait = "run" if runs else "walk"
        draft.emit(
            Moved(body.id, walk.path, gait, walk.cost, pace, momentum.is_run_up(body), rider.id if rider else None)
        )


def way_of(formation: Formation, order: FormationOrder) -> int:
    """The direction of an order: the one given, if it is allowed, or else straight ahead or back."""
    frame = formation.frame
    if order.direction is None:
        return (frame.rear if order.order == "fall_back" else frame.front)[0]
    if order.direction not in ways(frame, order.order):
        side = "rear" if order.order == "fall_back" else "front"
        raise Refusal(f"Direction {order.direction} is not to the {side} of {formation.name}.")
    return order.direction


def ways(frame: Frame, order: str) -> tuple[int, ...]:
    """The directions that an order may take. An advance may also be sideways, along straight ranks."""
    if order == "advance":
        return *frame.front, *(way for way in range(6) if way not in frame.front + frame.rear)
    return frame.rear if order == "fall_back" else frame.front


def march(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Carry out an order to advance or to fall back."""
    direction = way_of(formation, order)
    hexes = order.hexes or common_distance(draft.known(), formation, direction)

    def check(plan: Plan) -> None:
        if not plan.walks:
            raise plan.laggards.nobody(draft, f"{formation.name} cannot {order.order.replace('_', ' ')}")

    ranks.announce(draft, formation, order.order, direction)
    carry_out(draft, lambda: plan_march(draft, formation, direction, hexes), check, formation.frame.front)


def _change_front(
    draft: Draft, formation: Formation, order: FormationOrder, turns: int, place: Callable[[Creature], Hex]
) -> None:
    """Turn a formation, moving each body to its `place`.

    Half of those on their feet must be able to follow, or a line could change its front without moving.
    """

    def planner() -> Plan:
        plan = Plan()
        bodies = filter(None, (plan.laggards.mover(draft, one) for one in ranks.front_first(draft, formation)))
        goals = {
            one.id: (place(one), frame.facing if len(one.hexes) == 1 else (one.facing + turns) % 6) for one in bodies
        }
        return plan_places(draft, plan, goals)

    def check(plan: Plan) -> None:
        if not plan.walks or 2 * len(plan.walks) < len(ranks.standing(draft, formation)):
            raise plan.laggards.nobody(draft, f"Fewer than half of {formation.name} could follow")

    frame = formation.frame.turned(turns)
    ranks.announce(draft, formation, order.order, frame.facing)
    carry_out(draft, planner, check, ())
    draft.put_formation(replace(draft.formation(formation.id), frame=frame))


def wheel(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Wheel by 60° about the first man of the inner file, or of the middle one."""
    frame, left = formation.frame, order.order == "wheel_left"
    heads = [body.at for body in ranks.standing(draft, formation)] or [ranks.leader(draft, formation).at]
    lanes = sorted(set(map(frame.lane, heads)))
    lane = lanes[len(lanes) // 2 if order.centre else 0 if left else -1]
    q0, r0 = max((at for at in heads if frame.lane(at) == lane), key=frame.ahead)

    def place(body: Creature) -> Hex:
        q, r = body.at[0] - q0, body.at[1] - r0
        return (q0 + q + r, r0 - q) if left else (q0 - r, r0 + q + r)

    _change_front(draft, formation, order, 1 if left else -1, place)


def turn_about(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Turn each member about where he stands. A horse puts its head where its tail was."""
    _change_front(
        draft, formation, order, 3, lambda body: step(body.at, body.facing + 3, body.sheet.footprint in (2, 3))
    )
