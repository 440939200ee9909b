"""The tactic of the charge: a run-up, the charge itself, and drawing off for another."""

from ...core.hexes import distance
from ...core.records import replace
from ...formations import charge_aim, member_orders
from ...mechanics import momentum, round_budget
from ...model.creatures import Creature
from ...model.formations import Formation
from ...movement.moving import Move
from ...push import lanes, run_ups
from ...push.charge import Charge
from ...push.lanes import Lane
from ..contest import Contest
from ..find_target import TargetFinder
from . import creature_ai

_FOES_TRIED = 6
_FOES_TO_DRAW_OFF_FROM = 3
_LEAST_DRAWN_OFF = 3


def charge_and_wheel(finder: TargetFinder, id_: str, speed: int | None) -> None:
    """Charge if possible, or else strike and draw off. With no `speed`, it is double pace or what reaches the foe."""
    run, creatures = finder.run, finder.run.battle.creatures
    if round_budget.fresh(run.view, run.view.body_of(creatures[id_])) and _go_at_them(finder, creatures[id_], speed):
        return
    creature_ai.strike(finder, id_)
    if not run.is_over and not _draw_off(finder, creatures[id_]):
        creature_ai.fight_with_weapons(finder, id_)


def charge_as_one(finder: TargetFinder, formation: Formation, speed: int | None) -> bool:
    """Have a formation charge or, with room for it, take its run-up. False if each must act for himself."""
    run, view = finder.run, finder.run.view
    guide = charge_aim.guide(view, formation)
    able = member_orders.chargers(view.fork(), formation)[0]
    most = min(top := member_orders.top_speed(view, able), speed or top)
    foes = _nearest(finder, view.master_of(guide), _FOES_TRIED) if able else []
    at_foes = [line for foe in foes if (line := charge_aim.line_at(view, formation, foe, foe.at))]
    ahead = [] if finder.victim_of(view.master_of(guide)) else charge_aim.run_up_lines(view, formation)
    for line in dict.fromkeys([*ahead, *at_foes]):
        ready = (body for body in map(view.body_of, able) if charge_aim.has_run_up(view, body, line))
        if any(_meets_a_foe(run, body, charge_aim.lane_of(view, body, line, most)) for body in ready):
            order = charge_aim.order_along(view, formation, line)
            return run.attempt(replace(order, speed=speed and most, strike="weapon"))
    if at_foes and (pace := charge_aim.run_up_speed(view, formation, at_foes[0])):
        return run.attempt(replace(charge_aim.order_along(view, formation, at_foes[0]), speed=pace))
    return False


def _nearest(finder: TargetFinder, me: Creature, most: int) -> list[Creature]:
    """The bodies of the nearest foes who stand or, if he has been told whom to go for, of that one alone."""
    foes = finder.nearest(me, 1 if finder.victim_of(me) else most)
    return [body for foe in foes if (body := finder.run.view.body_of(foe)).standing]


def _meets_a_foe(run: Contest, body: Creature, lane: Lane) -> bool:
    return any(run.is_foe(run.view.master_of(foe).id, run.view.side_of(body)) for foe, _ in lane.foes)


def _go_at_them(finder: TargetFinder, me: Creature, speed: int | None) -> bool:
    """Overrun a foe if there is a run-up for it, or else go at the nearest. False if neither can be done."""
    run, view = finder.run, finder.run.view
    body = view.body_of(me)
    most = min(top := momentum.top_speed(view, body), speed or top)
    foes = _nearest(finder, me, _FOES_TRIED)

    def charge(order: Charge, lane: Lane) -> bool:
        cost = lanes.cost_to_foe(view, body, lane)
        pace = most if speed else min(most, max(cost, momentum.easy_speed(body)))
        return cost <= most and run.attempt(
            replace(order, speed=pace, strike=member_orders.strike_of(view, me, "weapon"))
        )

    open_ = [(foe, *found) for foe in foes if (found := lanes.open_to(view, body, foe))]
    aims = [(at, line, lane) for _, at, line, lane in open_]
    # Straight on, there may be one who is not among the nearest.
    for line in () if finder.victim_of(me) else momentum.lines_to_charge(view, body):
        if at := lanes.aim_along(view, body, line):
            ahead = lanes.line_toward(view, body, at)
            aims.append((at, ahead, lanes.trace(view, body, ahead, most)))
    for at, line, lane in aims:
        ready = momentum.run_up(view, body, line) == "made" and _meets_a_foe(run, body, lane)
        if ready and charge(Charge(me.id, None, 1, toward=at), lane):
            return True
    for foe, at, _, lane in open_:
        room = len(lane.path) - 2
        if room < 0:
            break  # One is upon him.
        if room < momentum.run_up_hexes(body) and charge(Charge(me.id, None, 1, toward=at), lane):
            return True
        if any(map(run.attempt, run_ups.rides_at(view, me, foe))):
            return True
        if room and run.attempt(Move(me.id, lane.path[min(room, body.move)])):
            return True
    engaged = any(distance(body.at, foe.at) <= 1 for foe in foes[:1])
    return not (open_ or engaged) and any(
        run.attempt(one) for foe in foes[:1] for one in run_ups.rides_at(view, me, foe)
    )


def _draw_off(finder: TargetFinder, me: Creature) -> bool:
    view = finder.run.view
    foes = _nearest(finder, me, _FOES_TO_DRAW_OFF_FROM)
    at = run_ups.place_to_draw_off(view, view.body_of(me), foes, _LEAST_DRAWN_OFF)
    return at is not None and finder.run.attempt(Move(me.id, at))
