"""Walking, running, crawling, standing up and leaving the field."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, get_args

from ..combat import interrupts
from ..core.hexes import Hex, around, bearing, by_turn, distance, neighbours, outline, side_toward, step, turn
from ..core.records import record, replace
from ..core.refusal import BeyondLimit, Refusal, count
from ..draft import Draft
from ..mechanics import momentum, round_budget
from ..model.commands import Deed, Waypoints
from ..model.creatures import Creature
from ..model.events import Became, Gait, Halted, Moved
from ..model.field import STEP_FT
from ..model.sheets import Size
from ..space import terrain
from ..space.pathfinding import Route, best_route, reachable_hexes
from ..turns.actions import Option, Wishes, offered_alone, offered_toward, rule

_SIZES = get_args(Size)
FARTHEST_ALLOWED = 60  # Beyond that, the game master places a creature.


def travel(draft: Draft, id_: str, path: tuple[Hex, ...], gait: Gait, facing: int | None, cost: int = 0) -> None:
    """Take a body along a path that is known to be clear."""
    if len(path) < 2:
        return
    body = draft.carry(id_, path[-1], facing)
    own_pace = gait in ("walk", "run")
    if own_pace:
        body = momentum.set_stride(draft, id_, momentum.stride_after(draft, body, path))
    rider = draft.rider_of(body)
    pace = momentum.pace(cost, body) if gait == "run" else 1
    run_up = own_pace and momentum.is_run_up(body) and run_up_matters(draft, body)
    draft.emit(Moved(id_, path, gait, cost, pace, run_up, rider.id if rider else None))


def run_up_matters(draft: Draft, body: Creature) -> bool:
    """Whether a run-up is worth telling of. Nearly any straight walk makes one, and few walkers mean to charge.

    A mount's or a big creature's is. So is one that points at a foe in view who is no larger, and within a charge.
    """
    if body.sheet.is_large or body.sheet.footprint > 1 or draft.rider_of(body):
        return True
    ahead, at, size = [], body.at, _SIZES.index(body.sheet.size)
    for line in momentum.run_up_lines(body)[:1]:
        for _ in range(momentum.TOP_PACE * body.sheet.move):
            direction, line = line.next_steps()[0]
            ahead.append(at := step(at, direction))
    return any(
        not (one.hidden or draft.allied(body, one)) and _SIZES.index(one.sheet.size) <= size
        for one in draft.standing_on(around(ahead, 1))
    )


def travel_past_foes(
    draft: Draft, id_: str, path: tuple[Hex, ...], gait: Gait, facing: int | None, cost: int = 0
) -> bool:
    """Travel, past whatever opportunity attacks are taken on the way. False if one of them stops him."""
    start, footprint = 0, draft[id_].sheet.footprint

    def cost_of(first: int, last: int) -> int:
        return sum(terrain.step_cost(draft, path[at], _way_in(path, at + 1), footprint) for at in range(first, last))

    for index, taken in interrupts.opportunities(draft, id_, path):
        body, stop = draft[id_], index
        # He may be passing through an ally, where he could not be left standing.
        while stop > start and body.standing:
            allies = terrain.in_the_way(draft, body, outline(path[stop], _way_in(path, stop), footprint))
            if not allies:
                break
            draft.meet(*allies)
            stop -= 1
        if stop > start:
            travel(draft, id_, path[start : stop + 1], gait, _way_in(path, stop), cost_of(start, stop))
            start = stop
        pair = draft.pair(draft[id_])
        interrupts.take_opportunities(draft, taken)
        if any(round_budget.helpless(draft[one.id]) or draft[one.id].rooted_by != one.rooted_by for one in pair):
            momentum.set_stride(draft, id_, None)
            return False
    travel(draft, id_, path[start:], gait, facing, cost - cost_of(0, start))
    return True


def _way_in(path: tuple[Hex, ...], index: int) -> int:
    return bearing(path[index - 1], path[index]) or 0


@record
class Move(Deed):
    to: Hex
    via: Waypoints | None = None  # Every hex between. None is the best route.
    do: Literal["move"] = "move"


@rule
def move(draft: Draft, order: Move) -> None:
    """Walk to a hex, or run if a walk does not reach. One who is prone crawls."""
    actor, body = round_budget.mover(draft, order.actor)
    if not draft.setting.field.contains(order.to):
        raise Refusal("That hex is off the field.")
    if order.to == body.at:
        raise Refusal(f"{actor.name} is already there.")
    if not body.standing:
        _crawl(draft, body, order.to)
        return
    try:
        if order.via is None:
            route, running = _plan(draft.known(), actor, body, order.to)
        else:
            route, running = _given_route(draft.known(), actor, body, (*order.via, order.to))
    except Refusal as refusal:
        most = min(FARTHEST_ALLOWED, 2 * distance(body.at, order.to) + momentum.TOP_PACE * body.sheet.move)
        fixed = draft.unaware or order.via is not None
        allowed = None if fixed else best_route(draft, body, order.to, most, running=False)
        if allowed is None:
            raise
        draft.forbid(actor, refusal)
        route, running = allowed, False
    path, facing, cost, met = _follow(draft, body, route.path, running)
    arrives = travel_past_foes(draft, body.id, path, "run" if running else "walk", facing, cost)
    # One who is stopped has paid for the way that he meant to go, whoever lay hidden on it.
    if not arrives:
        cost, met = route.cost, []
    round_budget.spend(draft, body.id, move=cost)
    if met:
        draft.meet(*met)
        draft.emit(Halted(actor.id, other=met[0].id))
        momentum.set_stride(draft, body.id, None)
    # A run cut short within a walk's length was no more than a walk.
    if running and (cost > body.move or not met):
        round_budget.spend_all(draft, body.id)


@offered_toward(Move)
def _offer_move(draft: Draft, actor: Creature, at: Hex, wishes: Wishes) -> Iterator[Option[Move]]:
    yield Option(Move(actor.id, at), "walk", 10)


def _plan(known: Draft, actor: Creature, body: Creature, goal: Hex) -> tuple[Route, bool]:
    """The route to a hex, and whether it takes a run."""
    if known.hides_hex(goal):
        raise Refusal("That hex is under fog. The game master must reveal it first.")
    if (ground := known.ground(goal)).solid:
        raise Refusal(f"That hex is {terrain.NAMES[terrain.solid_kind(ground)]}.")
    if others := terrain.in_the_way(known, body, (goal,)):
        raise Refusal(f"{others[0].name} is standing there.")
    left = round_budget.move_left(known, body)
    if route := best_route(known, body, goal, left, running=False):
        return route, False
    may_run = round_budget.fresh(known, body)
    most = momentum.TOP_PACE * body.move if may_run else left
    if may_run and (route := best_route(known, body, goal, most, running=True)):
        return route, True

    away = distance(body.at, goal)
    direction = bearing(body.at, goal)
    rise = known.ground(goal).elevation_ft - known.ground(body.at).elevation_ft
    if away == 1 and direction is not None and (found := terrain.obstacle(known, body.at, goal)):
        raise Refusal(f"{terrain.NAMES[found].capitalize()} is in the way.")
    if not may_run and (away > left or abs(rise) <= STEP_FT):
        raise BeyondLimit(
            f"{actor.name} has {left or 'no'} move left this round, which does not reach there. "
            "A run takes the whole round."
        )
    if away > most:
        raise BeyondLimit(f"That is {count(away, 'hex', 'hexes')} away, and {actor.name} can run {most} at most.")
    height = f", which is {abs(rise)} ft {'higher' if rise > 0 else 'lower'}" if abs(rise) > STEP_FT else ""
    raise Refusal(f"{actor.name} has no way to walk or run to that hex{height}.")


def _given_route(known: Draft, actor: Creature, body: Creature, hexes: tuple[Hex, ...]) -> tuple[Route, bool]:
    """Check a route that is given hex by hex, and say whether it takes a run. The hidden are left to be run into."""
    path, footprint = (terrain.planted(known, body)[0], *hexes), body.sheet.footprint
    cost, facing, runnable = 0, None, True
    for number, (start, end) in enumerate(pairwise(path), 1):
        direction = side_toward(start, end)
        if direction is None:
            raise Refusal("Each hex of a route must be next to the one before it.")
        if found := terrain.step_obstacle(known, start, direction, footprint):
            raise Refusal(f"{terrain.NAMES[found].capitalize()} is in the way.")
        for other in terrain.in_the_way(known, body, outline(end, direction, footprint)):
            if not other.hidden and (number == len(hexes) or not known.allied(body, other)):
                raise Refusal(f"{other.name} is standing there.")
            runnable = runnable and other.hidden
        runnable = runnable and (facing is None or facing == direction or turn(facing, direction) == 1)
        cost, facing = cost + terrain.step_cost(known, start, direction, footprint), direction
    running = cost > round_budget.move_left(known, body)
    if running and not (runnable and round_budget.fresh(known, body) and cost <= momentum.TOP_PACE * body.move):
        raise BeyondLimit(f"That route costs {cost} move, which {actor.name} can neither walk nor run this round.")
    return Route(cost, path), running


def _follow(
    draft: Draft, body: Creature, path: tuple[Hex, ...], running: bool
) -> tuple[tuple[Hex, ...], int, int, list[Creature]]:
    """How much of a planned path the true field allows: the hexes, last facing, cost, and who lay in wait."""
    footprint = body.sheet.footprint
    reached, facing, paid, cost = 1, body.facing, 0, 0
    met: list[Creature] = []  # Since the last hex in which he could have stopped.
    for taken, (start, end) in enumerate(pairwise(path), 2):
        direction = bearing(start, end)
        assert direction is not None
        others = terrain.in_the_way(draft, body, outline(end, direction, footprint))
        foes = [other for other in others if not draft.allied(body, other)]
        met = [*foes, *others, *met] if others else []
        if foes or (others and running):
            break
        cost += terrain.step_cost(draft, start, direction, footprint)
        if not others:
            reached, facing, paid = taken, direction, cost
    return path[:reached], facing, paid, [other for other in met if other.hidden]


def _crawl(draft: Draft, body: Creature, goal: Hex) -> None:
    direction = bearing(body.at, goal)
    sentence = f"{body.name} is prone, and can only crawl one hex a round or stand up."
    if direction is None or distance(body.at, goal) > 1:
        raise Refusal(sentence)
    if draft.spent(body).crawled:
        draft.forbid(body, sentence)
    if found := terrain.step_obstacle(draft, body.at, direction, body.sheet.footprint):
        raise Refusal(f"{terrain.NAMES[found].capitalize()} is in the way.")
    cost = terrain.step_cost(draft, body.at, direction, body.sheet.footprint)
    round_budget.pay_move(draft, body, cost, "Crawling there")
    body = draft[body.id]
    draft.put(replace(body, spent=replace(body.spent, crawled=True)))
    travel_past_foes(draft, body.id, (body.at, goal), "crawl", direction, cost)


def reachable(draft: Draft, id_: str, *, running: bool) -> set[Hex]:
    """The hexes that `move` would accept, at a walk (or a crawl) or at a run."""
    try:
        _, body = round_budget.mover(draft, id_)
    except Refusal:
        return set()
    left = round_budget.move_left(draft, body)
    if running:
        may_run = body.standing and round_budget.fresh(draft, body)
        return reachable_hexes(draft, body, momentum.TOP_PACE * body.move if may_run else 0, running=True)
    if body.standing:
        return reachable_hexes(draft, body, left, running=False)
    return {
        step(body.at, direction)
        for direction in range(6)
        if not draft.spent(body).crawled
        and not terrain.step_obstacle(draft, body.at, direction, body.sheet.footprint)
        and terrain.step_cost(draft, body.at, direction, body.sheet.footprint) <= left
    }


def room_to_stand(draft: Draft, body: Creature, at: Hex) -> int | None:
    """A facing, the nearest to its own, in which a body can stand in this hex."""
    for facing in by_turn(body.facing):
        if terrain.fits(draft, body, at, facing):
            return facing
        draft.meet(*terrain.in_the_way(draft, body, outline(at, facing, body.sheet.footprint)))
    return None


@record
class Stand(Deed):
    do: Literal["stand"] = "stand"


@rule
def stand(draft: Draft, order: Stand) -> None:
    """Stand up for half the move, in the next hex if there is no room in this one."""
    _, body = round_budget.mover(draft, order.actor)
    if body.standing:
        raise Refusal(f"{body.name} is already standing.")
    if "down" in body.conditions:
        raise Refusal(f"{body.name} is down, and must be healed first.")
    round_budget.pay_move(draft, body, -(-body.move // 2), "Standing up")
    beside = (step(body.at, direction) for direction in by_turn(body.facing + 3))
    for at in (body.at, *(at for at in beside if not terrain.hindrance(draft, body.at, at))):
        facing = room_to_stand(draft, body, at)
        if facing is not None:
            if at != body.at:
                travel(draft, body.id, (body.at, at), "rise", facing)
            draft.put(replace(draft[body.id], facing=facing, conditions=body.conditions - {"prone"}))
            draft.emit(Became(body.id, "standing"))
            return
    raise Refusal(f"{body.name} has no free hex to stand up in.")


@offered_alone(Stand)
def _offer_stand(draft: Draft, actor: Creature) -> Iterator[Option[Stand]]:
    if not draft.body_of(actor).standing:
        yield Option(Stand(actor.id), "usual", 30)


def at_rim(draft: Draft, body: Creature) -> bool:
    """Whether a body could step off the field."""
    field = draft.setting.field
    return any(
        not field.contains(beyond) and ((edge := draft.edge(at, beyond)) is None or edge.open)
        for at in terrain.planted(draft, body)
        for beyond in neighbours(at)
    )


@record
class Leave(Deed):
    do: Literal["leave"] = "leave"


@rule
def leave(draft: Draft, order: Leave) -> None:
    actor, body = round_budget.mover(draft, order.actor)
    round_budget.upright(body)
    if not at_rim(draft, body):
        raise Refusal(f"{actor.name} is not at the rim of the field.")
    round_budget.pay_move(draft, body, 1, "Leaving the field")
    for creature in draft.pair(draft[body.id]):
        draft.put(replace(creature, conditions=creature.conditions | {"left"}, stride=None))
    draft.emit(Became(actor.id, "left"))


@offered_alone(Leave)
def _offer_leave(draft: Draft, actor: Creature) -> Iterator[Option[Leave]]:
    body = draft.body_of(actor)
    if body.standing and at_rim(draft, body):
        yield Option(Leave(actor.id), "usual", 1010)
