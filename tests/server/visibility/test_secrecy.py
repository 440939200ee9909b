"""What is hidden is never sent to a player or the table screen."""

import json
import re
from random import Random

import pytest

from tests.server import chance
from tests.server.page import granted, refused, sentence
from tests.server.scenes import SHEET, ada, brink, creature, scene

LURKER = creature("lurker", 20, "lurkers", hidden=True)


def assert_ignorant(*pages):
    for page in pages:
        assert "lurker" not in "".join(page.settle().heard).lower()


def test_a_snapshot_is_the_same_with_and_without_the_hidden(room, transport):
    seen = []
    for scenario in (brink(), brink(LURKER, creature("spy", 2, "party", hidden=True), hint="Mind the lurker")):
        gm = room.play(scenario)
        pages = room.page("table", transport=transport), room.page("player", transport=transport)
        seen.append([(page.view, page.entries, page.count) for page in pages])
        assert_ignorant(*pages)
    assert seen[0] == seen[1]
    assert gm.tokens["lurker"]["hidden"]


def test_an_unseen_action_sends_nothing_and_leaves_no_gap(room, transport):
    gm = room.play(brink(LURKER, creature("lurker-b", 22, "lurkers", hidden=True)))
    gm.do("next_round")
    pages = room.page("table", transport=transport), room.player("ada", transport=transport)
    for page in pages:
        page.news()
    room.load(overbear=[20])
    gm.do("move", actor="lurker", to=[21, 4])
    granted(gm.confirm(gm.aim("lurker", [22, 4], action="push")))
    gm.do("add", sheet=SHEET | {"name": "Lurker wolf"}, at=[9, 2], hidden=True)
    gm.do("duplicate", creature="lurker")
    gm.do("edit", creature="lurker", hp=1, conditions=["stunned"])
    gm.do("place", creature="lurker", at=[1, 1])
    gm.do("remove", creature="lurker-b")
    gm.do("undo")
    gm.do("redo")
    for page in pages:
        assert page.news() == []
        page.sync()
        assert [event for event, _ in page.news()] == ["seats", "house"]
    gm.do("next_round")
    gm.do("next_round")  # The lurker's stun ends here.
    assert "Lurker" in json.dumps(list(gm.entries.values())[-2:])
    for page in pages:
        assert [entry["id"] for entry in page.whole_log()] == [3, 2, 1]
        assert page.count == 3
    assert_ignorant(*pages)


def test_paging_the_log_gives_each_audience_its_own(room):
    unseen = [{"do": "move", "actor": "lurker", "to": [21 - number % 2, 4]} for number in range(45)]
    gm = room.play(brink(LURKER, script=[step for move in unseen for step in (move, {"do": "next_round"})]))
    table = room.page("table")
    assert [entry["id"] for entry in gm.whole_log()] == list(range(90, 0, -1))
    assert [entry["id"] for entry in table.whole_log()] == list(range(45, 0, -1))
    assert len(table.entries) == 40
    assert_ignorant(table)


def test_a_hidden_creature_is_refused_in_the_same_words_as_one_that_is_not_there(room):
    answers = []
    for others in ([], [creature("spy", 4, "party", hidden=True)]):
        room.upload(brink(*others))
        player = room.player("ada")
        answers.append(
            [
                refused(player.order("overbear", actor="ada", target="spy")),
                refused(player.order("attack", actor="ada", target="spy")),
                refused(player.order("move", actor="spy", to=[3, 4])),
                refused(player.query("aim", actor="spy", at=[3, 4])),
                refused(player.query("prospects", actor="spy")),
                refused(player.query("sheet", creature="spy")),
                refused(player.wish("take", creature="spy")),
                player.aim("ada", [4, 4], target="spy"),
            ]
        )
        granted(player.wish("take", creature=None))
    assert answers[0] == answers[1]
    assert all(why == "There is no such creature in view." for why in answers[0][:-1])


def test_a_hidden_supporter_is_a_surprise_and_the_log_says_so(room):
    gm = room.play(scene(ada(), creature("orc", 6), creature("lurker", 7, hidden=True, weight_lb=400)))
    table, player = room.page("table"), room.player("ada")
    assert gm.aim("ada", [6, 4], action="push")["weights"]["theirs_lb"] == 597
    assert table.settle().shown["preview"]["weights"]["theirs_lb"] == 197
    preview = player.aim("ada", [6, 4], action="push")
    assert preview["odds"]["percent"] == 60
    assert_ignorant(table, player)
    room.load(overbear=[9])
    granted(player.confirm(preview))
    for page in (table.settle(), player):
        assert page.tokens["orc"]["at"] == [6, 4]
        assert "hidden" not in page.tokens["lurker"]
        assert re.search("Lurker.*hidden", page.last_entry["summary"])
    gm.do("undo")
    assert "lurker" not in table.settle().tokens
    assert table.entries == {}


def test_a_walker_is_stopped_by_what_he_could_not_see(room):
    room.upload(scene(ada(), creature("lurker", 8, hidden=True)))
    player = room.player("ada")
    assert [8, 4] in player.ask("prospects", actor="ada")["reach"]
    preview = player.aim("ada", [9, 4])
    assert_ignorant(player)
    granted(player.confirm(preview))
    assert player.tokens["ada"]["at"] == [7, 4]
    assert "Lurker" in player.last_entry["summary"]


def test_hiding_takes_a_token_away_without_a_word_and_showing_is_told(room):
    gm, table = room.play(brink()), room.page("table")
    gm.do("hide", creature="orc")
    assert list(table.settle().tokens) == ["ada"]
    assert [slot["side"] for slot in table.view["clock"]["order"]] == ["party"]
    assert table.entries == {}
    gm.do("show", creature="orc")
    assert "Orc" in sentence(table.settle().last_entry)


def test_what_follows_from_the_game_masters_brush_is_seen_and_not_told(room):
    gm, table = room.play(brink(creature("hanger", 7, conditions=["hanging"]))), room.page("table")
    gm.do("paint", hexes=[[7, 4]], elevation_ft=0)
    assert "hanging" not in table.settle().tokens["hanger"]["conditions"]
    assert table.whole_log() == []


def test_a_foes_hit_points_are_the_game_masters(room):
    gm = room.play(scene(ada(), creature("orc", 6, hp=7919)))
    table, player = room.page("table"), room.player("ada")
    room.load(attack=[20], damage=[3])
    gm.aim("ada", [6, 4], action="attack")
    granted(player.confirm(player.aim("ada", [6, 4], action="attack")))
    assert "7919" in json.dumps(gm.settle().last_entry)
    for page in (table.settle(), player):
        assert "hp" in page.tokens["ada"]
        assert page.tokens["orc"]["health"] == 0.9
        assert not re.search(r"\b(791[69]|1980)\b", "".join(page.heard))


def test_a_hidden_party_does_not_hand_the_players_its_foes(room):
    room.upload(scene(ada(hidden=True), creature("orc", 6)))
    player = room.player()
    assert "hp" not in player.tokens["orc"]
    assert refused(player.wish("take", creature="orc")) == "Orc is not of the party."


class TestThePreviewOnTheTableScreen:
    def test_it_goes_to_the_table_screen_and_no_other(self, room):
        gm, table, player, other = room.play(brink()), room.page("table"), room.player("ada"), room.page("player")
        preview = player.aim("ada", [6, 4])
        assert table.settle().shown == {"count": table.count, "preview": preview}
        assert (gm.settle().shown, other.settle().shown, player.shown) == (None, None, None)

    @pytest.mark.parametrize(
        "aim",
        [
            {"actor": "ada", "at": [6, 4], "share": False},
            {"actor": "lurker", "at": [2, 3]},
        ],
        ids=["kept private", "hidden actor"],
    )
    def test_the_game_masters_secrets_stay_off_it(self, room, aim):
        gm, table = room.play(brink(LURKER | {"at": [2, 4]})), room.page("table")
        table.news()
        assert "command" in gm.aim(**aim)
        assert table.news() == []

    @pytest.mark.parametrize(
        "aim",
        [{"at": [2, 4]}, {"at": [4, 4]}, {"at": [0, 4], "mode": "charge", "speed": 10}],
        ids=["hidden far off", "hidden in reach", "hidden in the lane"],
    )
    def test_it_is_the_same_whether_or_not_he_points_at_someone_hidden(self, room, aim):
        def shown(*others):
            gm, table = room.play(brink(*others)), room.page("table")
            assert "command" in gm.aim("ada", **aim)
            assert_ignorant(table.settle())
            return table.shown["preview"]

        assert shown(LURKER | {"at": [max(2, aim["at"][0]), 4]}) == shown()

    def test_a_player_out_of_turn_keeps_his_to_himself(self, room):
        room.play(brink()).do("next_turn")
        table = room.page("table")
        assert "odds" in room.player("ada").aim("ada", [6, 4])
        assert table.settle().shown is None

    def test_only_its_owner_takes_it_off_by_asking_or_by_leaving(self, room):
        gm, table, player = room.play(brink()), room.page("table"), room.player("ada")
        player.aim("ada", [6, 4])
        gm.ask("unaim")
        assert table.settle().shown["preview"]
        player.ask("unaim")
        assert table.settle().shown["preview"] is None
        player.aim("ada", [6, 4])
        table.settle()
        player.close()
        table.until(lambda: table.shown["preview"] is None)


def playable(page):
    party = page.view["setting"]["party"]
    mounts = {token["rides"] for token in page.tokens.values()}
    return sorted(id_ for id_, token in page.tokens.items() if token["side"] == party and id_ not in mounts)


@pytest.mark.parametrize("seed", range(4))
def test_a_players_previews_are_the_same_with_and_without_the_hidden(room, seed):
    whole = chance.field(Random(seed))
    player, answers = room.player(), []
    for creatures in (whole["creatures"], [one for one in whole["creatures"] if not one["hidden"]]):
        room.upload(whole | {"creatures": creatures})
        random, asked = Random(seed), []
        for actor in playable(player.settle()):
            granted(player.wish("take", creature=actor))
            asked += [player.ask("prospects", actor=actor, mode=mode) for mode in ("run", "charge")]
            asked += [player.aim(**chance.aim(random, player.tokens, actor)) for _ in range(8)]
        answers.append(asked)
        granted(player.wish("take", creature=None))  # A seat outlasts its battle, and All shove goes by whom it plays.
    assert any("weights" in answer for answer in answers[0])
    assert answers[0] == answers[1]


@pytest.mark.parametrize("seed", range(6))
def test_in_random_play_nobody_hears_of_a_creature_while_it_is_hidden(room, seed):
    random = Random(seed)
    gm, table, player = room.play(chance.field(random)), room.page("table"), room.player()
    secret = {id_ for id_ in gm.tokens if "lurker" in id_}
    assert secret
    for _ in range(120):
        if random.random() < 0.5 and (actors := playable(player)):
            granted(player.wish("take", creature=(actor := random.choice(actors))))
            chance.act(random, player, actor)
        else:
            chance.anything(random, gm)
        seen = {id_ for id_, token in gm.settle().tokens.items() if not token.get("hidden")}
        secret -= seen
        for page in (table.settle(), player.settle()):
            assert set(page.tokens) == seen
            heard = "".join(page.heard).lower()
            assert [id_ for id_ in secret if id_ in heard] == []
            page.heard.clear()
    late = room.page("table")
    late.whole_log()
    assert [id_ for id_ in secret if id_ in "".join(late.heard).lower()] == []
