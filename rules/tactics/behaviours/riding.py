"""A rider's charge, when he fights as he sees fit: at the best foe in an open lane, and never onto set spears."""

from ...combat.drawing import Draw
from ...formations import member_orders
from ...mechanics import momentum, round_budget
from ...model.creatures import Creature
from ...push import lanes
from ...push.charge import Charge
from ..find_target import TargetFinder
from . import striking

_FOES_TRIED = 4
_FOR_AN_OVERRUN = 2  # Times the worth of a charge without a run-up.


def ride_down(finder: TargetFinder, me: Creature, speed: int | None) -> bool:
    """Charge, and strike with whatever attacks are left. False if there is no charge worth making."""
    run, view = finder.run, finder.run.view
    body = view.body_of(me)
    if not (body.standing and round_budget.fresh(view, body)) or any(finder.in_reach(me)):
        return False
    top = momentum.top_speed(view, body)
    most = min(top, speed or momentum.easy_speed(body))
    victim, means = finder.victim_of(me), finder.judge.usual_means(me)
    found = []
    for foe in [victim] if victim else finder.around(me.sheet.side, me.at, _FOES_TRIED, most):
        theirs = view.body_of(foe)
        if not (theirs.standing and (aim := lanes.open_to(view, body, theirs))):
            continue
        at, line, lane = aim
        cost = lanes.cost_to_foe(view, body, lane)
        if cost <= most and len(lane.path) > 1 and not member_orders.spears_at_the_end(view, body, lane):
            overruns = momentum.run_up(view, body, line) == "made"
            found.append((-finder.judge.worth(me, foe, means) * (_FOR_AN_OVERRUN if overruns else 1), cost, at))
    if not found:
        return False
    lance = next((one for one in me.sheet.arms if one.kind == "lance"), None)
    if lance and lance != me.in_hand:
        run.attempt(Draw(me.id, lance.name))
    strike = member_orders.strike_of(run.view, run.view[me.id], "weapon")
    if not run.attempt(Charge(me.id, None, most, strike, toward=min(found)[-1])):
        return False
    if not run.is_over:
        striking.strike(finder, me.id)
    return True
