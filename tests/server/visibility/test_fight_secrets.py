"""In a fight, too, the players and the table screen learn nothing of the hidden, or of what a foe can take."""

import json
import re
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model.battle import Battle
from shieldwall.rules.model.commands import Deed
from shieldwall.rules.model.options import SystemName
from shieldwall.rules.resolver import Action
from shieldwall.server.narration.cues import cues
from shieldwall.server.previews.preview import preview
from shieldwall.server.visibility import event_view, state_view
from shieldwall.server.visibility.viewer import PUBLIC
from tests.rules.fights import fight
from tests.server.narration.test_fights import actions
from tests.server.page import granted, refused
from tests.server.scenes import ada, creature, duel, scene, spear_wall
from tests.server.session.test_interrupts import CHARGE
from tests.server.session.test_real_dice import BLAST, rolling
from tests.server.visibility.test_secrecy import LURKER, assert_ignorant

BY_CREATURE = {"system": "5e", "options": {"initiative": "individual"}}


def public(room, scenario, *orders, **faces):
    """All that the table screen is sent as the game master gives some orders."""
    gm, table = room.play(scenario), room.page("table")
    table.news()
    room.load(**faces)
    for order in orders:
        gm.do(**order)
    return [table.view, *(message.get("patch", message) for _, message in table.news())]


def test_the_hidden_have_no_place_in_the_order_of_play(room):
    orders = {"do": "initiative", "scores": {"ada": 9, "orc": 3}}, *[{"do": "next_turn"}] * 3
    field = ada(), creature("orc", 6)
    seen = public(room, scene(*field, LURKER, **BY_CREATURE), *orders, initiative=[5])
    assert [slot["who"] for slot in room.page("gm").view["clock"]["order"]] == [["ada"], ["lurker"], ["orc"]]
    assert seen == public(room, scene(*field, **BY_CREATURE), *orders)


def _kin(id_, q, **more):
    return creature(id_, q, name=f"{id_[:-1].title()} {id_[-1]}", **more)


GHOUL = {"name": "Ghoul", "side": "raiders", "weight_lb": 90}
APART = {"do": "initiative", "together": False, "scores": {"ada": 9, "orc1": 7, "orc2": 5, "wolf1": 3}}


@pytest.mark.parametrize(
    ("lurker", "orders"),
    [
        (_kin("ghoul9", 20), [{"do": "add", "sheet": GHOUL, "at": [2, 2]}]),
        (_kin("ghoul9", 20), [{"do": "deploy", "companies": [{"sheet": GHOUL, "number": 2}], "at": [30, 2]}]),
        (_kin("wolf9", 20), []),
    ],
    ids=["added", "deployed", "from the start"],
)
def test_the_place_of_someone_in_view_does_not_betray_his_hidden_kin(room, lurker, orders):
    field = ada(), _kin("orc1", 6), creature("wolf1", 8, name="Wolf")
    battles = (scene(*others, *field, **BY_CREATURE) for others in ([], [lurker | {"id": "lurker", "hidden": True}]))
    alone, watched = (public(room, battle, *orders) for battle in battles)
    assert alone == watched


def test_hidden_kin_do_not_make_foes_who_roll_apart_roll_together(room):
    options = {"initiative": "individual", "reroll_initiative": "on"}
    battle = scene(ada(), _kin("orc1", 6), _kin("orc2", 7), _kin("wolf1", 8), system="5e", options=options)
    gm, table = room.play(battle), room.page("table")
    gm.do(**APART)
    gm.do("add", sheet=GHOUL | {"name": "Orc"}, at=[2, 2], hidden=True)
    gm.do("next_round")
    assert [len(slot["who"]) for slot in table.settle().view["clock"]["order"]] == [1, 1, 1, 1]


@pytest.mark.parametrize("origin", [[5, 4], [3, 4]], ids=["with the seen", "alone"])
def test_an_area_is_told_as_if_the_hidden_were_not_in_it(room, origin):
    blast, faces = BLAST | {"origin": origin}, {"save": [3, 20], "damage": [1, 1]}
    seen = public(room, scene(ada(), LURKER | {"at": [4, 4]}), blast, **faces)
    gm, table = room.page("gm"), room.page("table")
    assert gm.tokens["lurker"]["hp"] < 10
    assert "Lurker" in gm.ask("area", area=blast)["caption"]
    assert table.settle().shown["preview"]["marks"]["area"]
    assert_ignorant(table)
    assert seen == public(room, scene(ada()), blast, **faces)


def test_a_players_prompt_does_not_say_that_the_game_master_rolls_for_the_hidden(room):
    gm, player = rolling(room.play(scene(ada(), LURKER | {"at": [4, 4]}))), rolling(room.player("ada"))
    gm.do(**BLAST | {"damage": None})
    assert gm.asked() == ["Ada saves", "Lurker saves"]
    assert (player.asked(), player.prompt["waiting_for"]) == (["Ada saves"], "Waiting for Pat to roll")
    assert refused(player.order("roll", expression="d6")).startswith("Waiting for Pat to roll")
    assert_ignorant(player)


def test_a_blow_at_someone_unseen_is_asked_for_without_his_id(room):
    gm, player = room.play(scene(ada(), LURKER | {"at": [7, 4]})), rolling(room.player("ada"))
    player.do("charge", actor="ada", direction=0, speed=4, strike="weapon")
    player.type_in(1)
    player.type_in(20)
    assert player.asked() == ["Ada’s damage to someone unseen"]
    gm.do("cancel", prompt=player.prompt["id"])
    assert_ignorant(player)


def test_a_spear_is_offered_at_a_hidden_charger_without_his_id(room):
    gm, player = room.play(spear_wall({"id": "lurker", "hidden": True})), room.player("ada")
    gm.do(**CHARGE | {"actor": "lurker"})
    assert_ignorant(player)
    room.load(attack=[20], damage=[6, 6])
    granted(player.choose(player.prompt["offers"][0]["blows"][0]["target"]))
    assert gm.settle().tokens["lurker"]["hp"] == 8


def test_secret_rolls_notes_and_prompts_send_nothing(room):
    gm = rolling(room.play(scene(ada(), LURKER, creature("lurker-b", 21, hidden=True))))
    pages = room.page("table"), room.player("ada")
    for page in pages:
        page.news()
    gm.do("roll", expression="1d100", secret=True)
    gm.type_in(77)
    gm.do("pummel", actor="lurker", target="lurker-b")
    gm.type_in(1)
    gm.do("note", creatures=["ada"], text="Bitten by the lurker", secret=True, rounds=1)
    assert [page.news() for page in pages] == [[], []]
    gm.do("next_round")
    assert "Bitten" in gm.last_entry["summary"]
    pages[1].ask("sheet", creature="ada")
    assert_ignorant(*pages, room.page("table"))


@pytest.mark.parametrize(
    ("order", "one", "other"),
    [
        ({"do": "temp_hp", "amount": "5"}, {}, {"temp_hp": 3}),
        ({"do": "heal", "amount": "50"}, {"hp": 81, "max_hp": 99}, {"hp": 90, "max_hp": 99}),
        ({"do": "damage", "amount": "5"}, {"hp": 1, "max_hp": 99}, {"hp": 3, "max_hp": 99, "wounds": 2}),
        ({"do": "damage", "amount": "5"}, {"temp_hp": 1}, {"temp_hp": 4}),
    ],
)
def test_what_befalls_a_foe_is_told_alike_whatever_he_had(room, order, one, other):
    told = [public(room, duel("dragon-heresy", (), orc), order | {"creatures": ["orc"]}) for orc in (one, other)]
    assert told[0] == told[1]
    assert not re.search("temp|wound", json.dumps(told[0][1:]))


def _with_frail_foes(battle):
    frail, everything = Battle(battle.setting, battle.clock), battle.whole()
    for id_, one in battle.creatures.items():
        if one.sheet.side != battle.setting.party and one.hp > 0:
            wounds = Draft(battle).system.wound_maximum(one.sheet)
            everything.creatures[id_] = replace(one, hp=1, temp_hp=int(not one.temp_hp), wounds=wounds)
    frail.apply(everything)
    return frail


@pytest.mark.parametrize("system", get_args(SystemName))
def test_a_players_preview_and_digest_are_the_same_whatever_the_foes_can_take(system):
    tried = set()
    for seed in range(12):
        for step in fight(Random(seed), system):
            if isinstance(step.command, Deed) and isinstance(step.result, Action):
                actor, frail = step.battle.creatures[step.command.actor], _with_frail_foes(step.battle)
                if actor.sheet.side == step.battle.setting.party:
                    shown = [preview(battle, step.command, "", PUBLIC.of(battle)) for battle in (step.battle, frail)]
                    assert shown[0] == shown[1], seed
                    tried.add(step.command.do)
    assert tried >= {"attack", "pummel", "grapple", "overbear"}


def test_the_preview_of_an_injury_does_not_say_whether_it_would_kill(room):
    player, shown = room.player(), []
    for hp in (1, 30):
        gm = room.play(duel("5e", (), {"class": "monster", "hp": hp, "max_hp": 30, "held_by": {"ada": 9}}))
        granted(player.wish("take", creature="ada"))
        shown.append(player.aim("ada", [6, 4], action="injure", amount=2))
        assert ("is dead" in gm.aim("ada", [6, 4], action="injure", amount=2)["notes"][-1]["text"]) == (hp == 1)
    assert shown[0] == shown[1]
    assert "with 5 control left" in shown[0]["notes"][-1]["text"]


@pytest.mark.parametrize("system", get_args(SystemName))
def test_in_random_fights_no_public_view_or_cue_holds_a_hidden_id(system):
    checked = 0
    for step in actions(system):
        after = Battle(step.battle.setting, step.battle.clock)
        for changes in (step.battle.whole(), step.result.after):
            after.apply(changes)
        story = event_view.story_for(event_view.story_of(step.battle, step.result), PUBLIC)
        patch = state_view.patch(after, step.result.before, step.result.after, PUBLIC)
        sent = json.dumps([patch | {"gone": []}, state_view.clocks(after)["public"], cues(story.events, after)])
        hidden = [id_ for id_, one in after.creatures.items() if one.hidden]
        assert [id_ for id_ in hidden if f'"{id_}"' in sent] == []
        checked += len(hidden)
    assert checked > 100


def test_the_marks_that_stay_while_dice_are_asked_for_leave_out_the_hidden(room):
    gm, table = (
        room.play(scene(ada(), creature("orc", 6), LURKER | {"at": [7, 4], "side": "raiders"})),
        room.page("table"),
    )
    player = rolling(room.player("ada"))
    player.do("overbear", actor="ada", target="orc")
    pyramids = [page.settle().prompt["stakes"]["marks"]["pyramid"]["hexes"] for page in (gm, player, table)]
    assert pyramids == [[[6, 4], [7, 4]], [[6, 4]], [[6, 4]]]
    assert_ignorant(player, table)


def test_a_player_cannot_call_off_a_roll_whose_number_has_told_him_of_someone_hidden(room):
    room.play(scene(ada(), creature("orc", 6), LURKER | {"at": [7, 4], "side": "raiders"}))
    player = rolling(room.player("ada"))
    player.do("overbear", actor="ada", target="orc")
    assert player.settle().prompt["rolls"][0]["detail"] == "needs 13 on d20"  # The orc alone would be a 9.
    assert "game master" in refused(player.order("cancel", prompt=player.prompt["id"]))
