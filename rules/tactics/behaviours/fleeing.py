"""The turn of one who flees: to the rim by a way that the foe cannot cut off, and off the field."""

from ...mechanics import round_budget
from ...model.creatures import Creature
from ...movement.moving import Leave
from ...turns.action_economy import Manoeuvre
from .. import going
from ..find_target import TargetFinder
from ..ground_map import DistanceMap
from ..walks import runs_of, walks_of
from . import striking


def _way_out(finder: TargetFinder, me: Creature) -> DistanceMap | None:
    """The distances to the rim, by hexes that are no nearer to a foe than he is, or else by any that are not at one."""
    run, ground = finder.run, finder.run.ground
    foes, here = run.foe_hexes(me.sheet.side), ground.one(me.at)
    from_foes = ground.toward(foes)
    for barred in (
        from_foes.within(min(from_foes.steps(me.at) or 0, 2 * finder.foes_move(me) + 1) - 1),
        from_foes.within(1),
    ):
        barred = (barred | run.standing_hexes(me.sheet.side)[1]) & ~here
        if found := going.way_to(run, me, ground.rim() & ~barred, barred):
            return found
    return None


def flee(finder: TargetFinder, id_: str) -> None:
    """Get away. One who is cornered turns and fights."""
    run, creatures = finder.run, finder.run.battle.creatures
    if run.attempt(Leave(id_)):
        return
    actions, cornered = run.actions, any(finder.in_reach(creatures[id_]))
    if cornered and run.view.system.has_actions and walks_of(run, creatures[id_]).ends:
        run.attempt(Manoeuvre(id_, "disengage"))
    if not _make_for_the_rim(finder, id_):
        _draw_away(finder, creatures[id_])
    if cornered and run.actions == actions:
        striking.strike(finder, id_, may_grapple=False)


def _make_for_the_rim(finder: TargetFinder, id_: str) -> bool:
    run, creatures = finder.run, finder.run.battle.creatures
    start = creatures[id_].at
    while distances := _way_out(finder, me := creatures[id_]):
        walks = walks_of(run, me, spare=1)
        if out := walks.ends & distances.sources & run.ground.rim():
            walks.go(going.closest(run.ground.hexes(walks.cheapest(out)), me.at))
            run.attempt(Leave(id_))
            break
        if not going.open_a_door(run, me, distances):
            going.approach(run, me, distances, hurry=True, careful=False)
            if not going.open_a_door(run, creatures[id_], distances):
                break
    return creatures[id_].at != start or (distances is not None and not any(finder.in_reach(creatures[id_])))


def _draw_away(finder: TargetFinder, me: Creature) -> None:
    """With no way off the field, go wherever is farthest from the foe."""
    run, ground = finder.run, finder.run.ground
    from_foes = ground.toward(run.foe_hexes(me.sheet.side))
    steps = from_foes.steps(me.at)
    if steps is None or not round_budget.move_left(run.view, run.view.body_of(me)):
        return
    choices = [
        (walks, from_foes.farthest(walks.ends & ~from_foes.within(steps)))
        for walks in (walks_of(run, me), runs_of(run, me, going.HURRY))
    ]
    for walks, hexes in sorted(choices, key=lambda one: -(from_foes.least(one[1]) or 0)):
        if hexes and walks.go(going.closest(ground.hexes(hexes), me.at)):
            return
