"""The tactics' quick search repeats the rules' own, so the two are compared."""

from shieldwall.rules.model.events import Moved
from shieldwall.rules.movement import moving
from shieldwall.rules.playtest.run import Run
from shieldwall.rules.space.pathfinding import best_route
from shieldwall.rules.tactics import roster
from shieldwall.rules.tactics.walks import walks_of
from tests.rules.fields import of_kind, on_random_fields, random_battle, seeded_dice


@on_random_fields
def test_a_walk_ends_just_where_the_rules_allow_and_by_a_route_that_is_as_cheap_as_theirs(random):
    battle, moves = random_battle(random), []
    everyone = roster.combatants(battle)
    run = Run(
        battle,
        seeded_dice(1),
        [one.id for one in everyone],
        lambda _, action: moves.extend(of_kind(action.events, Moved)),
    )
    for one in everyone:
        me = battle.creatures[one.id]
        walks = walks_of(run, me)
        ends = run.ground.hexes(walks.ends)
        assert set(ends) == moving.reachable(run.view, me.id, running=False)
        if ends and not run.is_over:
            best = best_route(run.view, run.view.body_of(me), goal := random.choice(ends), 99, running=False)
            assert walks.go(goal)
            assert (moves[-1].path[-1], moves[-1].cost) == (goal, best.cost)
