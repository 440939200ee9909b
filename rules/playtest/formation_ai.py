"""What a formation does with its turn, for as long as it can act as one."""

from ..core.bearings import Line
from ..core.hexes import step
from ..formations import orders, ranks
from ..mechanics import momentum, round_budget
from ..model.commands import FormationOrder
from ..model.formations import Formation
from .charge_ai import lane_to_a_foe
from .find_target import TargetFinder
from .tactics import Tactic

DRILLED: frozenset[Tactic] = frozenset({"hold", "push", "charge", "weapons"})


def obey(finder: TargetFinder, id_: str, tactic: Tactic, speed: int | None) -> bool:
    """Give a formation its orders. False if it is breached or cannot get at the foe, so that each acts for himself."""
    run = finder.run
    formation = run.battle.formations[id_]
    if tactic == "charge":
        return not formation.breached and _charge(finder, formation, speed)
    ragged = formation.breached or any(map(ranks.is_lost, run.view.members(formation)))
    # Out of contact, those who have gone after a foe would be called back in every round.
    if ragged and (tactic == "hold" or orders.touches_a_foe(run.view, formation)):
        run.attempt(FormationOrder(id_, "close_gaps"))
    if id_ not in run.battle.formations or (formation := run.battle.formations[id_]).breached:
        return False
    if tactic == "hold":
        return run.attempt(FormationOrder(id_, "attack")) or run.attempt(FormationOrder(id_, "set_spears"))
    if tactic == "weapons" and run.attempt(FormationOrder(id_, "attack")):
        return True
    acted = not orders.touches_a_foe(run.view, formation) and _advance(finder, formation)
    if tactic == "push":
        acted |= run.attempt(FormationOrder(id_, "push"))
    armed = tactic == "weapons" or any(one.ready_arms for one in run.view.members(formation))
    return (armed and run.attempt(FormationOrder(id_, "attack"))) or acted


def _advance(finder: TargetFinder, formation: Formation) -> bool:
    """Advance by whichever of its fronts brings its foremost man nearest to a foe."""
    run, distances = finder.run, finder.distances(formation.side)
    bodies = ranks.standing(run.view, formation)
    starts = [(steps, body.at) for body in bodies if (steps := distances.steps(body.at))]
    most = min(filter(None, (round_budget.move_left(run.view, body) for body in bodies)), default=0)
    if not (starts and most):
        return False
    away, start = min(starts)

    def gain(way: int) -> int:
        hexes = 0
        while hexes < min(most, away - 1) and distances.nearer(step(start, way, hexes), [step(start, way, hexes + 1)]):
            hexes += 1
        return hexes

    way = max(formation.frame.front, key=gain)
    return bool(gain(way)) and run.attempt(FormationOrder(formation.id, "advance", way, gain(way)))


def _charge(finder: TargetFinder, formation: Formation, speed: int | None) -> bool:
    """Charge as one, if there is a run-up behind it. Each member takes the run-up, and draws off, for himself."""
    run, view = finder.run, finder.run.view
    for me in ranks.front_first(view, formation):
        body = view.body_of(me)
        top = momentum.top_speed(view, body)
        most = min(top, speed or top)
        for way in formation.frame.front:
            if momentum.run_up(view, body, Line.along(way)) == "made" and lane_to_a_foe(run, me, body, way, most):
                order = FormationOrder(formation.id, "charge", way, speed=speed and most, strike="weapon")
                return run.attempt(order)
    return False
