"""The tactic of the charge: a run-up, the charge itself, and drawing off for another."""

from dataclasses import replace

from ..core.bearings import Line
from ..core.hexes import by_turn, distance, step
from ..formations import member_orders
from ..mechanics import momentum, round_budget
from ..model.commands import DIRECTION
from ..model.creatures import Creature
from ..movement import moving
from ..movement.moving import Move
from ..push import lanes
from ..push.charge import Charge
from ..push.lanes import Lane
from ..tactics import creature_ai
from ..tactics.contest import Contest
from ..tactics.find_target import TargetFinder

_FOES_TRIED = 3


def lane_to_a_foe(run: Contest, me: Creature, body: Creature, way: int, most: int) -> Lane | None:
    """The lane in one direction, if it has room to run and ends at a foe."""
    lane = lanes.trace(run.view, body, Line.along(way), most)
    meets = any(run.is_foe(run.view.master_of(foe).id, me.sheet.side) for foe, _ in lane.foes)
    return lane if meets and len(lane.path) > 1 else None


def charge_and_wheel(finder: TargetFinder, id_: str, speed: int | None) -> None:
    """Charge if possible, or else strike and draw off. With no `speed`, it is double pace or what reaches the foe."""
    run, creatures = finder.run, finder.run.battle.creatures
    if round_budget.fresh(run.view, run.view.body_of(creatures[id_])) and _go_at_them(run, creatures[id_], speed):
        return
    creature_ai.strike(finder, id_)
    if not run.is_over and not _draw_off(finder, creatures[id_]):
        creature_ai.fight_with_weapons(finder, id_)


def _go_at_them(run: Contest, me: Creature, speed: int | None) -> bool:
    """Charge down a lane, or take a run-up along it. False if neither can be done."""
    view = run.view
    body = view.body_of(me)
    top, needed = momentum.top_speed(view, body), momentum.run_up_hexes(body)
    most = min(top, speed or top)
    found = [
        (way, lane) for way in by_turn(body.facing) if (lane := lane_to_a_foe(run, me, body, way, top + body.move))
    ]
    for way, lane in sorted(found, key=lambda one: momentum.run_up(view, body, Line.along(one[0])) != "made"):
        cost, room = lanes.cost_to_foe(view, body, lane), len(lane.path) - 2
        ready = momentum.run_up(view, body, Line.along(way)) == "made" or room < needed
        if cost <= most and ready:
            pace = most if speed else min(most, max(cost, momentum.easy_speed(body)))
            if run.attempt(Charge(me.id, DIRECTION[way], pace, member_orders.strike_of(view, me, "weapon"))):
                return True
        elif room and run.attempt(Move(me.id, lane.path[min(room, body.move if cost > most else needed)])):
            return True
    return False


def _draw_off(finder: TargetFinder, me: Creature) -> bool:
    """Move to the nearest hex with a clear lane to a foe: long enough for a run-up, or else as long as can be had."""
    run = finder.run
    body = run.view.body_of(me)
    open_ = moving.reachable(run.view, me.id, running=False)
    farthest = momentum.run_up_hexes(body) + 3
    foes = finder.nearest(me, _FOES_TRIED)
    for away in range(farthest, 2, -1):
        starts = [(at, way) for foe in foes for way in range(6) if (at := step(foe.at, way, -away)) in open_]
        for at, way in sorted(starts, key=lambda start: (distance(body.at, start[0]), start)):
            if lane_to_a_foe(run, me, replace(body, at=at, facing=way), way, 2 * away):
                return run.attempt(Move(me.id, at))
    return False
