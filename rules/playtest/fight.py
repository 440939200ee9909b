"""Fighting a run to its end, turn by turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import get_args

from ..draft import Draft
from ..mechanics import round_budget
from ..model.battle import Battle
from ..model.commands import FormationOrder, Initiative, NextRound, NextTurn
from ..model.orders import Orders, Tactic
from ..resolver import Action
from ..tactics.find_target import TargetFinder
from ..tactics.turn import take_turn
from ..turns import turns
from ..turns.death_saving import DeathSave
from .run import Run

_NEXT_TURN = NextTurn()
_ORDERS = {tactic: Orders(tactic) for tactic in get_args(Tactic)}


@dataclass(frozen=True, slots=True)
class Plan:
    """How a run is to be fought, and for at most how many rounds."""

    tactics: Mapping[str, Tactic]  # For each combatant.
    rounds: int
    speed: int | None = None  # Of every charge.


@dataclass(frozen=True, slots=True)
class Ending:
    """How a fight ended. With no winner it is a draw: time ran out, nobody could act, or no two sides were left."""

    winner: str | None
    rounds: int
    out_of_time: bool = False
    stalled: bool = False


def bring_into_the_open(battle: Battle) -> None:
    """Reveal the hidden and clear the fog, since no tactic lies in wait."""
    draft = Draft(battle)
    draft.put_setting(replace(battle.setting, fog=None))
    for one in draft.everyone():
        if one.hidden:
            draft.put(replace(one, hidden=False, fogged=False))
    for formation in draft.formations():
        draft.put_formation(replace(formation, hidden=False))
    battle.apply(draft.changes)


def _is_under_way(run: Run) -> bool:
    clock = run.battle.clock
    rolled = any(slot.score is not None for slot in clock.order)
    return rolled or any(round_budget.has_acted(run.view, run.battle.creatures[id_]) for id_ in run.sides)


def fight(run: Run, plan: Plan) -> Ending:
    """Fight a run to its end. Initiative is rolled first, unless it has been or somebody has acted in this round."""
    battle, finder = run.battle, TargetFinder(run)
    if not _is_under_way(run):
        run.attempt(Initiative())
    first, rounds = battle.clock.round, 0
    whole_round = battle.clock.turn == 0 and not any(one.spent.round == first for one in battle.creatures.values())
    while not run.is_over:
        rounds += 1
        waiting = run.view.dying() or any(one.stun_ends or one.timers for one in run.view.timed() if one.in_the_fight)
        acted, next_round = _play_round(run, finder, plan)
        if not next_round:
            break
        if not (acted or waiting) and (whole_round or rounds > 1):
            return Ending(None, rounds, stalled=True)
        if rounds == plan.rounds:
            _roll_death_saves(run)  # Those that the passing of the last turn would have rolled.
            return Ending(None, rounds, out_of_time=True)
        run.carry_out(next_round)
    left = [side for side, ids in run.fighting.items() if ids]
    _let_the_dying_be(run)
    return Ending(left[0] if left and len(run.fighting) > 1 else None, rounds)


def _play_round(run: Run, finder: TargetFinder, plan: Plan) -> tuple[bool, Action | None]:
    """Play a round. Gives whether anybody acted and, unless the fight is decided, the action that begins the next."""
    acted = False
    finder.new_round()
    while not run.is_over:
        before = run.actions
        _take_turn(run, finder, plan)
        acted = acted or run.actions > before
        if not run.is_over:
            passing = run.work_out(_NEXT_TURN)
            if (clock := passing.after.clock) and clock.round > run.battle.clock.round:
                return acted, passing
            run.carry_out(passing)
    return acted, None


def _roll_death_saves(run: Run) -> bool:
    """Roll the death saves that are due. False if there were none."""
    return sum(run.order(DeathSave(one.id)) for one in run.view.dying()) > 0


def _let_the_dying_be(run: Run) -> None:
    run.left_dying.update(one.id for one in run.view.dying())
    while run.view.dying():
        if not _roll_death_saves(run):
            run.order(NextRound())


def _take_turn(run: Run, finder: TargetFinder, plan: Plan) -> None:
    tactics, slot = plan.tactics, run.battle.clock.slot
    acting = [one.id for one in turns.acting_in(run.view, slot) if one.id in tactics] if slot else []
    if run.battle.formations:
        _face_morale(run, acting)
    take_turn(finder, {id_: _ORDERS[tactics[id_]] for id_ in acting}, speed=plan.speed)


def _face_morale(run: Run, acting: list[str]) -> None:
    for id_ in dict.fromkeys(run.battle.creatures[one].formation for one in acting):
        if id_ and run.battle.formations[id_].wavering:
            run.attempt(FormationOrder(id_, "morale"))
