"""In random fights in every system, all that can be done can be told and previewed without a foe's figures."""

import json
import re
from typing import get_args

import pytest

from shieldwall.rules.model.commands import Deed
from shieldwall.rules.model.options import SystemName
from shieldwall.server.narration.cues import cues
from shieldwall.server.narration.log import entry
from shieldwall.server.previews.builder import PreviewBuilder, blank
from shieldwall.server.previews.preview import describe, preview
from shieldwall.server.visibility import event_view
from shieldwall.server.visibility.odds_bands import band_of
from shieldwall.server.visibility.viewer import PUBLIC, ROUGH
from tests.server.narration.test_fights import actions, assert_worded, of_rows

FIGURES = re.compile(r"\d%|\d lb|needs \d|needed \d|AC \d+(?! worse)|or less")

pytestmark = pytest.mark.parametrize("system", get_args(SystemName))


def test_the_results_are_told_as_before(system):
    among_foes = 0
    for step in actions(system):
        story = event_view.story_of(step.battle, step.result)
        if not event_view.story_for(story, PUBLIC).events:
            continue
        seen = {viewer: event_view.story_for(story, viewer) for viewer in (PUBLIC, ROUGH)}
        exact, rough = (entry(1, told, "pointy", viewer) for viewer, told in seen.items())
        assert (rough["sentence"], rough["rule"]) == (exact["sentence"], exact["rule"])
        assert_worded(rough["summary"], *of_rows(rough["details"]))
        motions = ([cue for cue in cues(told.events, step.battle) if cue["cue"] != "call"] for told in seen.values())
        assert next(motions) == next(motions)
        if not any(player.party for player in story.cast.values()):
            among_foes += bool(FIGURES.search(json.dumps(exact)))
            assert not FIGURES.search(json.dumps(rough))
    assert among_foes > 10


def test_the_true_chance_is_in_the_band(system):
    banded = 0
    for step in actions(system):
        if not isinstance(step.command, Deed):
            continue
        viewer = ROUGH.of(step.battle)
        exact = preview(step.battle, step.command, "Do", PUBLIC.of(step.battle), hand=step.hand) if _seen(step) else {}
        if "odds" not in exact:
            continue
        builder = PreviewBuilder(step.battle, blank(step.command.actor, "Do"), step.hand, viewer)
        describe(builder, step.command)
        rough = builder.finish()
        assert_worded(*of_rows(rough["rows"] + rough["after"]), *(note["text"] for note in rough["notes"]))
        if "band" in rough["odds"]:
            banded += 1
            assert rough["odds"]["band"] == band_of(exact["odds"]["percent"]).words
        else:
            assert rough["odds"] == exact["odds"]
        if viewer.knows_figures(step.command.actor):  # No warning has been kept from a player.
            assert rough["notes"] == builder.shown["notes"]
    assert banded > 30


def _seen(step):
    return not step.battle.creatures[step.command.actor].hidden
