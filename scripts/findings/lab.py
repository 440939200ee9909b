"""Sets up battles from the bestiary, and plays them as `shieldwall simulate` does."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from shieldwall.rules.model.options import ControlFigures, SystemName
from shieldwall.rules.model.orders import Tactic
from shieldwall.rules.playtest.fight import Ending
from shieldwall.rules.playtest.run import Run
from shieldwall.server.catalog.bestiary import bestiary
from shieldwall.server.catalog.equipment import stock_weapon
from shieldwall.server.playtest.trial import TrialRunner
from shieldwall.server.playtest.variations import Question, trials_of
from shieldwall.server.scenario.load_scenario import Scenario, read_scenario

Sheet = dict[str, Any]

# The change to our own control figures that the answers are tried against.
DOUBLED = {"medium": 2 * ControlFigures().medium}


class Played(NamedTuple):
    run: Run
    steps: list[str]
    ending: Ending | None

    @property
    def winner(self) -> str | None:
        return self.ending.winner if self.ending else None

    @property
    def rounds(self) -> int:
        return self.ending.rounds if self.ending else 0


@dataclass(frozen=True, slots=True)
class Lab:
    """Plays scenarios a fixed number of times from one seed."""

    runs: int
    seed: int

    def smaller(self, times: int) -> "Lab":
        """A lab with a fraction of the runs, for battles that cost more or of which there are many."""
        return replace(self, runs=max(2, self.runs // times))

    def play(self, scenario: Scenario, **tactics: str) -> Iterator[Played]:
        """Yield each run.

        A playtest's report would not do: it cannot pair runs, or say where a script left somebody.
        """
        [trial] = trials_of(scenario.battle.whole(), scenario.script, Question(tactics))
        if plan := trial.plan:  # A finding is about one way of fighting, so nobody may choose another.
            plain: dict[str, Tactic] = {id_: "weapons" if one == "fight" else one for id_, one in plan.tactics.items()}
            trial = replace(trial, plan=replace(plan, tactics=plain))
        stage = TrialRunner(trial, self.seed)
        return (Played(*stage.play(number)) for number in range(1, self.runs + 1))


def recruit(system: SystemName, name: str, **changes: object) -> Sheet:
    """A creature of the bestiary as a scenario's entry, with some changes."""
    [sheet] = (one["sheet"] for one in bestiary(system) if one["sheet"].name == name)
    return sheet.briefly() | changes


def fighter(system: SystemName, level: int, **changes: object) -> Sheet:
    """The bestiary's Fighter, with 10 hit points at level 1 and 6 a level after. AD&D gives nothing for his Con."""
    sheet = recruit(system, "Fighter", level=level)
    con_bonus = 0 if system == "adnd1e" else (sheet["con"] - 10) // 2
    return sheet | {"max_hp": 4 + level * (6 + con_bonus)} | changes


def armed_with(system: SystemName, weapon: str) -> Sheet:
    return {"weapon": stock_weapon(system, weapon).model_dump(mode="json"), "weapons": []}


def battle(system: SystemName, creatures: Sequence[Mapping[str, object]], **more: object) -> Scenario:
    """A scenario on open ground, with the hex [0, 0] well inside it."""
    field = {"columns": 80, "rows": 41, "first_column": -20, "first_row": -20}
    file = {"format": 1, "system": system, "map": field, "creatures": creatures} | more
    return read_scenario(json.dumps(file).encode())


def brawl(system: SystemName, one: Sheet, other: Sheet, **more: object) -> Scenario:
    """A scenario of two creatures face to face with empty hands. Their ids, and their sides, are `one` and `other`."""
    empty_handed: Sheet = {"shield": False, "weapon": None, "weapons": []}
    pair = (("one", one, 0), ("other", other, 1))
    creatures = [sheet | empty_handed | {"id": id_, "side": id_, "at": [q, 0]} for id_, sheet, q in pair]
    return battle(system, creatures, **more)


class Bouts(NamedTuple):
    """The results of many brawls, with an entry for each run."""

    rounds: list[int]
    deadly: list[int]
    drawn: list[int]
    won_by_first: list[int]
    wounds: list[int]  # Of whoever has more.


def bouts(lab: Lab, scenario: Scenario) -> Bouts:
    found = Bouts([], [], [], [], [])
    for played in lab.play(scenario):
        field = played.run.battle
        found.rounds.append(played.rounds)
        found.deadly.append(any("dead" in one.conditions for one in field.creatures.values()))
        found.drawn.append(played.winner is None)
        found.won_by_first.append(played.winner == field.clock.order[0].side)
        found.wounds.append(max(one.wounds for one in field.creatures.values()))
    return found
