"""In random fights in every system, all that can be done can be previewed, asked for, stored and put into words."""

import json
import re
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.commands import Area, Deed
from shieldwall.rules.model.options import SystemName
from shieldwall.rules.resolver import Action, dry_run, resolve
from shieldwall.rules.waiting import Answers, Waiting, attempt, offer_key
from shieldwall.server.narration.cues import cues
from shieldwall.server.narration.log import entry
from shieldwall.server.previews import prompts
from shieldwall.server.previews.aiming import aim_at
from shieldwall.server.previews.builder import digest
from shieldwall.server.previews.creature_options import prospects
from shieldwall.server.previews.preview import preview, preview_area
from shieldwall.server.protocol import stored_rows
from shieldwall.server.protocol.requests import Aim, AskProspects, Mode, Order
from shieldwall.server.scenario.run_script import dice_from
from shieldwall.server.scenario.step_specs import override_of
from shieldwall.server.visibility import event_view
from shieldwall.server.visibility.viewer import AUDIENCES, GAME_MASTER, PUBLIC, viewer_for
from tests.rules.fights import fight
from tests.server.page import sentence
from tests.server.viewers import viewer_of

SEEDS = range(12)
FLAGS = ("strike", "punch", "advance", "off_hand", "sheathe", "drop")
# "Goblin 1 attacks" is no wrong plural. A slash is an `is/are` that was never made to agree.
SLIPS = re.compile(
    r"[{}_]|\bNone\b|  | [,.]|[a-z]/[a-z]|"
    r"(?<!Goblin )(?<!Body )(?<!Orc )(?<!Recruit )\b1 (hexes|rounds|wounds|attacks|holds|death saves)"
)

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("system", get_args(SystemName))]


def actions(system, seeds=SEEDS):
    return (step for seed in seeds for step in fight(Random(seed), system) if isinstance(step.result, Action))


def assert_worded(*texts):
    assert [text for text in texts if SLIPS.search(text)] == []


def of_rows(some):
    return [text for row in some for text in (row["label"], row["value"], *row.get("why", ()))]


def assert_accepted(battle, offer, *, blind):
    """As the table takes it: read from JSON, its digest checked, and played."""
    spec = Order.model_validate({"id": "x", "battle": "x", "command": json.loads(json.dumps(offer["command"]))}).command
    command, hand = spec.command(), override_of(spec.hand)
    if isinstance(command, Deed):
        assert offer["digest"] == digest(dry_run(battle, command, blind=blind, hand=hand).events)
    assert resolve(battle, command, dice_from(Random(0)), unaware=blind, hand=hand).events


def assert_sound(battle, shown, *, blind):
    assert ("command" in shown) != ("refusal" in shown)
    json.dumps(shown, allow_nan=False)
    notes = [note["text"] for note in shown["notes"]]
    assert_worded(shown["title"], shown["verb"], shown["caption"], *notes, *of_rows(shown["rows"] + shown["after"]))
    for offer in (shown, *shown["menu"]):
        if "command" in offer:
            assert_accepted(battle, offer, blind=blind)


def test_every_action_is_stored_worded_and_animated_for_both_audiences(system):
    kinds = set()
    for step in actions(system, range(30)):
        story = event_view.story_of(step.battle, step.result)
        assert stored_rows.STORY.validate_json(stored_rows.STORY.dump_json(story)) == story
        assert stored_rows.unpack(stored_rows.pack(stored_rows.to_things(step.result.after))) == step.result.after
        for audience in AUDIENCES if event_view.story_for(story, PUBLIC).events else ("gm",):
            seen = event_view.story_for(story, viewer_for(audience))
            told = entry(1, seen, "pointy", viewer_for(audience))
            assert_worded(sentence(told), told["summary"], *of_rows(told["details"]))
            thrown = [one for one in seen.events if isinstance(one, ev.Checked | ev.Rolled | ev.Ranked)]
            thrown += [one for one in seen.events if isinstance(one, ev.Tossed) and one.faces]
            assert sum("faces" in row for row in told["details"]) == len(thrown)
            json.dumps(cues(seen.events, step.battle))
            alike = event_view.is_told_alike(story, event_view.story_for(story, PUBLIC))
            assert not alike or told == entry(1, story, "pointy", GAME_MASTER)
        kinds.update(map(type, story.events))
    assert kinds >= set(get_args(ev.Event)) - ({ev.Brawled} if system == "adnd1e" else set())


def test_every_deed_and_area_has_a_preview_that_can_be_confirmed(system):
    for step in actions(system):
        battle, command = step.battle, step.command
        if isinstance(command, Area):
            assert_sound(battle, preview_area(battle, command, step.hand, GAME_MASTER), blind=False)
            assert "command" in preview_area(battle, command, step.hand, PUBLIC.of(battle))
        elif isinstance(command, Deed):
            assert_sound(
                battle,
                preview(battle, command, "Deed", viewer_of(battle, step.unaware), hand=step.hand),
                blind=step.unaware,
            )


def test_every_aim_menu_item_and_prospect_can_be_confirmed(system):
    random, offered = Random(system), set()
    for step in actions(system, range(10)):
        battle, command, blind = step.battle, step.command, step.unaware
        if not isinstance(command, Deed):
            continue
        other = Draft(battle, blind=blind).find(getattr(command, "target", None) or "")
        at, mode = other.at if other else getattr(command, "to", None) or (3, 3), random.choice(get_args(Mode))
        flags = {flag: random.random() < 0.3 for flag in FLAGS}
        aim = Aim(ask="aim", actor=command.actor, at=at, target=other and other.id, mode=mode, **flags)
        menu = aim_at(battle, aim, viewer_of(battle, blind))["menu"]
        for action in [item["action"] for item in menu] or [None]:
            shown = aim_at(battle, aim.model_copy(update={"action": action}), viewer_of(battle, blind))
            assert_sound(battle, shown | {"menu": [item for item in menu if item["action"] == action]}, blind=blind)
            assert action in (None, shown["action"])
            offered.add(shown["action"])
        ahead = prospects(
            battle, AskProspects(ask="prospects", actor=command.actor, mode=mode), viewer_of(battle, blind)
        )
        for shown in ahead["deeds"] + ahead["more"]:
            assert_sound(battle, shown, blind=blind)
    assert offered >= {"move", "push", "attack", "punch", "grapple", "pile_on"}


def test_every_roll_and_offer_can_be_asked_for(system):
    labels, dice = set(), dice_from(Random(system))
    for step in actions(system):
        answers, known = Answers(), Draft(step.battle, blind=step.unaware)
        viewer = viewer_of(step.battle, step.unaware)
        while isinstance(
            asks := attempt(step.battle, step.command, step.hand, answers, None, unaware=step.unaware), Waiting
        ):
            assert asks.rolls or asks.offers
            assert_worded(*of_rows(prompts.so_far(known, asks, viewer)))
            for want in asks.rolls:
                roll = prompts.dice_wanted(known, asks.so_far, want, "key", None, None, viewer)
                assert_worded(roll["label"], roll["detail"])
                labels.add(roll["label"])
                answers.faces[want.key] = dice(want.kind, want.who, want.throw)
            for offer in asks.offers:
                shown = prompts.offered(known, offer, "key", [blow.target for blow in offer.blows], None, viewer)
                assert_worded(shown["label"], *(blow["detail"] for blow in shown["blows"]))
                answers.choices[offer_key(offer)] = offer.blows[0].target
    assert len(labels) > 30
