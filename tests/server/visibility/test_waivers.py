"""What the players may read of a refusal that the game master has waived."""

import re
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.options import SystemName
from shieldwall.server.protocol.stored_rows import STORY, Participant, Story
from shieldwall.server.visibility.event_view import story_for
from shieldwall.server.visibility.viewer import GAME_MASTER, PUBLIC, ROUGH
from tests.rules.fights import fight

CAST = {"ada": Participant("Ada", True, False), "orc": Participant("Orc", False, False, secret_maximum=True)}
TRICK, DODGE = ev.Did("ada", "takedown", "orc", number=9), ev.Did("orc", "dodge")


def readers(story):
    sentence = story.events[0].refusal
    return [one for one in (GAME_MASTER, PUBLIC, ROUGH) if story_for(story, one).events[0].refusal == sentence]


@pytest.mark.parametrize(
    ("figures", "deed", "allowed"),
    [
        ("none", TRICK, [GAME_MASTER, PUBLIC, ROUGH]),
        ("limit", TRICK, [GAME_MASTER, PUBLIC]),
        ("price", TRICK, [GAME_MASTER]),
    ],
)
def test_its_type_decides_and_not_its_words(figures, deed, allowed):
    assert readers(Story((ev.Waived("ada", "Nine is too many.", figures), deed), CAST)) == allowed


@pytest.mark.parametrize(("deed", "allowed"), [(TRICK, [GAME_MASTER]), (DODGE, [GAME_MASTER, PUBLIC])])
def test_one_that_was_stored_as_text_alone_is_kept_back_wherever_it_could_tell(deed, allowed):
    stored = STORY.dump_python(Story((ev.Waived("ada", "That costs 9 control."), deed), CAST), mode="json")
    del stored["events"][0]["figures"]
    assert readers(STORY.validate_python(stored)) == allowed


def test_in_random_fights_each_refusal_that_states_a_figure_is_typed_as_one(monkeypatch):
    kinds, honest = set(), Draft.forbid

    def forbid(draft, who, reason):
        kinds.add(figures := getattr(reason, "figures", "none"))
        if figures == "none" and re.search(r"\d", str(reason)):
            names = sorted((re.escape(one.name) for one in draft.everyone()), key=len, reverse=True)
            assert not re.search(r"\d", re.sub("|".join([*names, r"\d+ ft"]), "", str(reason)))
        honest(draft, who, reason)

    monkeypatch.setattr(Draft, "forbid", forbid)
    for system in get_args(SystemName):
        for seed in range(16):
            list(fight(Random(seed), system))
    assert kinds == {"none", "limit", "price"}
