"""Plays the runs of one variant of a playtest. A run's dice depend only on the seed and its number."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from ...rules.core.dice import Dice, RollKind, Throw
from ...rules.draft import Draft
from ...rules.model.battle import Changes, battle_of
from ...rules.playtest.fight import Ending, Plan, fight
from ...rules.playtest.run import Run
from ...rules.playtest.tally import RunCounter, Tally, outcome_of
from ...rules.resolver import Action
from ...rules.tactics.ground_map import GroundMap, box_round
from ...rules.tactics.roster import combatants

if TYPE_CHECKING:
    from ..scenario.step_specs import Step

Observer = Callable[[Run, Action], None]


@dataclass(frozen=True, slots=True)
class Trial:
    """One variant: the battle to start from, its script, and the `plan` for fighting on.

    With no plan, it stops there.
    """

    start: Changes
    script: Sequence["Step"]
    plan: Plan | None
    varied: tuple[tuple[str, str], ...] = ()


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def dice_for(seed: int, number: int) -> Dice:
    """The dice of one run. They use only `random()`, whose sequence Python keeps the same between versions."""
    chance = Random(f"{seed} {number}").random

    def roll(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        if throw.count == 1:
            return (int(chance() * throw.sides) + 1,)
        return tuple([int(chance() * throw.sides) + 1 for _ in range(throw.count)])

    return roll


def _play_script(run: Run, script: Sequence["Step"]) -> list[str]:
    """Play a script, and return the outcome of each step."""
    # Imported late, since the file formats take twice as long to load as all else that a worker needs.
    from ..scenario.load_scenario import Scenario
    from ..scenario.run_script import play

    steps: list[str] = []
    for played in play(Scenario(run.battle, list(script)), run.dice):
        if isinstance(played.result, Action):
            run.note(played.result)
        else:
            run.refusals[len(steps)] = str(played.result)
        steps.append(outcome_of(played.result))
    return steps


class TrialRunner:
    """Plays the runs of a trial, and holds what they share: the starting battle and the map of its ground."""

    def __init__(self, trial: Trial, seed: int) -> None:
        self._trial = trial
        self._seed = seed
        self._start = battle_of(trial.start)
        places = [one.at for one in self._start.creatures.values()]
        self._ground = GroundMap(Draft(self._start), box_round(self._start.setting.field, places))
        self._combatants = [one.id for one in combatants(self._start)]

    def play(self, number: int, observer: Observer | None = None) -> tuple[Run, list[str], Ending | None]:
        """Play one run. Returns the run as it ends, the outcome of each step of the script, and how the fight ended."""
        trial = self._trial
        run = Run(battle_of(trial.start), dice_for(self._seed, number), self._combatants, observer, self._ground)
        steps = _play_script(run, trial.script) if trial.script else []
        return run, steps, fight(run, trial.plan) if trial.plan else None

    def count(self, numbers: Iterable[int], observer: Observer | None = None) -> Tally:
        """Play some runs, and tally them."""
        counting = RunCounter(self._start)
        for number in numbers:
            counting.count(number, *self.play(number, observer))
        return counting.tally
