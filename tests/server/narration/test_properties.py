"""On seeded random fields, whatever can be aimed at or done can be put into words, and the odds shown are true."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from shieldwall.rules.core.dice import given_dice
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.model.battle import Changes
from shieldwall.rules.model.creatures import Stride
from shieldwall.rules.model.events import Checked
from shieldwall.rules.resolver import resolve
from shieldwall.server.narration.cues import cues
from shieldwall.server.narration.log import entry
from shieldwall.server.previews.aiming import aim_at
from shieldwall.server.previews.creature_options import prospects
from shieldwall.server.protocol import stored_rows
from shieldwall.server.protocol.requests import Aim, AskProspects, Order
from shieldwall.server.scenario.load_scenario import read_scenario, with_turns
from shieldwall.server.scenario.run_script import dice_from
from shieldwall.server.visibility import event_view, state_view
from shieldwall.server.visibility.viewer import AUDIENCES, PUBLIC, viewer_for
from tests.server import chance
from tests.server.viewers import viewer_of

pytestmark = pytest.mark.slow

SEEDS = range(40)
MORE = ("charge", "punch", "grapple")
DECIDING = {"overbear": "overbear", "charge": "overbear", "climb_back": "climb"}
DECIDING |= dict.fromkeys(("attack", "pummel", "grapple"), "attack")


def command_of(fields):
    return Order.model_validate({"id": "x", "battle": "x", "command": fields}).command.command()


def tokens_of(battle, audience):
    return {token["id"]: token for token in state_view.whole(battle, viewer_for(audience)).get("tokens", ())}


def random_play(seed):
    """Yields each action, with the battle before it and the preview that offered it, if that saw everything."""
    random = Random(seed)
    battle, dice = read_scenario(json.dumps(chance.field(random)).encode()).battle, dice_from(random)
    with_turns(battle)
    for _ in range(100):
        blind = random.random() < 0.4
        wish = Aim(ask="aim", **chance.aim(random, tokens_of(battle, "public" if blind else "gm"), more=MORE))
        if (actor := battle.creatures[wish.actor]).sheet.weight_lb > 1000:  # Run-ups are too rare to wait for.
            run_up = Stride(battle.clock.round - 1, actor.facing, 9)
            battle.apply(Changes(creatures={actor.id: replace(actor, stride=run_up)}))
        offers = [aim_at(battle, wish, viewer_of(battle, blind))]
        offers += prospects(
            battle, AskProspects(ask="prospects", actor=wish.actor, mode=wish.mode), viewer_of(battle, blind)
        )["deeds"]
        assert all(("command" in offer) != ("refusal" in offer) for offer in offers)
        json.dumps(offers, allow_nan=False)
        offers = [offer for offer in offers if "command" in offer]
        actions = []
        if offers:
            offer = random.choice(offers)
            # Whatever is offered can be done, even by one who cannot see all that is there.
            actions.append(resolve(battle, command_of(offer["command"]), dice, unaware=blind))
            yield battle, None if blind else offer, actions[0]
        elif random.random() < 0.6:
            with suppress(Refusal):
                actions.append(resolve(battle, command_of(chance.arrangement(random, tokens_of(battle, "gm"))), dice))
            yield from ((battle, None, action) for action in actions)
        for action in actions:
            battle.apply(action.after)


def test_every_action_can_be_stored_told_and_animated():
    kinds = Counter()
    for seed in SEEDS:
        for battle, _, action in random_play(seed):
            story = event_view.story_of(battle, action)
            assert stored_rows.STORY.validate_json(stored_rows.STORY.dump_json(story)) == story
            assert stored_rows.unpack(stored_rows.pack(stored_rows.to_things(action.after))) == action.after
            for audience in AUDIENCES if event_view.story_for(story, PUBLIC).events else ("gm",):
                seen = event_view.story_for(story, viewer_for(audience))
                assert entry(1, seen, "pointy", viewer_for(audience))["sentence"]
                kinds.update(cue.get("outcome", cue["cue"]) for cue in cues(seen.events, battle))
    assert set(kinds) >= {"move", "driven", "strike", "fall", "call", "pushed", "held", "blocked", "trampled"}


@pytest.mark.parametrize("do", DECIDING)
def test_a_previews_chance_is_the_share_of_faces_that_succeed(do, previews):
    assert len({percent for percent, _ in previews[do]}) > 3
    assert [percent for percent, _ in previews[do]] == [5 * faces for _, faces in previews[do]]


@pytest.fixture(scope="module")
def previews():
    """By command: the percent shown, and how many faces of the deciding die succeed when it is really rolled."""
    found = {do: [] for do in DECIDING}
    for seed in SEEDS:
        for battle, offer, _ in random_play(seed):
            if offer and "odds" in offer and offer["command"]["do"] in DECIDING and not offer["command"].get("all"):
                do, wins = offer["command"]["do"], 0
                for face in range(1, 21):
                    dice = given_dice({DECIDING[do]: [face]}, dice_from(Random(0)))
                    events = resolve(battle, command_of(offer["command"]), dice).events
                    wins += any(isinstance(e, Checked) and e.kind == DECIDING[do] and e.passed for e in events)
                found[do].append((offer["odds"]["percent"], wins))
    return found
