"""The public is told no more of a turn that is played by tactics than of its commands one by one."""

from collections import Counter
from typing import get_args

import pytest

from shieldwall.rules.model import events as ev
from shieldwall.rules.model.options import SystemName
from shieldwall.rules.resolver import Action, decline_all, resolve
from shieldwall.rules.tactics.plan import plan_turn
from shieldwall.server.visibility.event_view import story_for, story_of
from shieldwall.server.visibility.viewer import PUBLIC
from tests.rules.fields import attempt, copy_of, of_kind
from tests.rules.tactics.test_turn_properties import knows_all, no_luck, turns_of


def told(battle, action):
    return story_for(story_of(battle, action), PUBLIC).events


def shown(events):
    """Who is shown to do what and, of a walk, by which hexes. An order may be told of any of a formation."""
    return Counter(
        (one.event, not isinstance(one, ev.Ordered) and one.who, isinstance(one, ev.Moved) and one.path)
        for one in events
    )


@pytest.mark.parametrize("system", get_args(SystemName))
def test_what_would_have_gone_unseen_alone_goes_unseen_in_a_turn(system):
    withheld = 0
    for turn in (turn for seed in range(15) for turn in turns_of(system, seed)):
        action = attempt(turn.battle, turn.order, no_luck, choices=decline_all)
        if isinstance(action, Action) and knows_all(turn) and turn.side != turn.battle.setting.party:
            battle, singly = copy_of(turn.battle), []
            for step in plan_turn(battle, turn.order).steps:
                alone = resolve(battle, step.command, no_luck, choices=decline_all)
                singly += told(battle, alone)
                battle.apply(alone.after)
            together = told(turn.battle, action)
            own = [event for _, events in ev.steps_of(together) for event in events]
            assert not shown(own) - shown(singly), turn.order
            assert bool(together) <= bool(singly)
            assert all(took.number == 0 for took in of_kind(together, ev.TookTurn))
            withheld += len(of_kind(action.events, ev.Moved)) - len(of_kind(own, ev.Moved))
    assert withheld
