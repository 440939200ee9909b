"""The table and the playtest end a fight at the same action, and the toll adds up to what is on the field."""

import json
from collections import Counter

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model.events import Rolled
from shieldwall.rules.turns import ending
from shieldwall.server.playtest.trial import TrialRunner
from shieldwall.server.storage.battle_store import EXAMPLES
from tests.server.lab import trials


@pytest.mark.parametrize("example", ["goblin-gap", "cliff-path", "pile-on", "tavern-brawl", "spears-and-lance"])
@pytest.mark.parametrize("number", [1, 2])
def test_both_agree_after_every_action(example, number):
    (trial,) = trials(json.loads((EXAMPLES / f"{example}.json").read_bytes()), rounds=60)
    verdicts, trampled = [], [0]

    def watch(run, action):
        trampled.extend(one.total for one in action.events if isinstance(one, Rolled) and one.kind == "trample")
        if not any(over for over, _ in verdicts):
            verdicts.append((run.is_over, ending.victors(Draft(run.battle), run.battle.clock.toll)))

    run, _, ended = TrialRunner(trial, 1).play(number, watch)
    assert set(verdicts[:-1]) == {(False, None)}
    assert verdicts[-1] == (True, [ended.winner])
    toll = run.battle.clock.toll
    dead = Counter(one.sheet.side for one in run.battle.creatures.values() if "dead" in one.conditions)
    assert sum((Counter({one.side: one.number}) for one in toll.losses if one.fate == "dead"), Counter()) == dead
    assert sum(one.number for one in toll.losses if one.fate == "over_the_edge") == len(run.over_the_cliff)
    assert toll.heaviest.points >= max(trampled)
