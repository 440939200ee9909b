"""Formations at the table: previews, the log, who may order them, and what the players learn."""

import json
from random import Random

import pytest

from shieldwall.rules.core.hexes import neighbours
from shieldwall.rules.model.commands import FormationOrder
from shieldwall.rules.resolver import resolve
from shieldwall.server.narration.cues import cues
from shieldwall.server.narration.log import entry
from shieldwall.server.previews.formations import pressure_overlay
from shieldwall.server.previews.formations.formation_orders import LABELS, aim_order
from shieldwall.server.protocol import stored_rows
from shieldwall.server.protocol.formation_requests import AimOrder
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import report
from shieldwall.server.validation.error_messages import Unreadable
from shieldwall.server.visibility import event_view
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.rules.fields import seeded_dice
from tests.rules.lines import campaign
from tests.server.page import granted, refused, sentence
from tests.server.scenes import SHEET, creature, knight, lines, scene

GUARD = {"sheet": {"name": "Guard", "side": "party", "weight_lb": 200}}
WOLF = {"sheet": SHEET}


def figures(preview):
    return {row["label"]: row["value"] for row in preview["rows"] + preview["after"]}


def notes(preview):
    return [note["text"] for note in preview["notes"]]


def last_cues(page):
    return [message for event, message in page.news() if event == "update"][-1]["patch"]["cues"]


def captain(room, gm, formation="wall"):
    player = room.player()
    granted(gm.wish("give", formation=formation, seat=player.seat["id"]))
    return player.settle()


class TestDraggingOut:
    def test_a_drag_along_a_row_gives_straight_ranks_and_one_down_the_map_zigzag(self, room):
        gm = room.play(scene(creature("foe", 12, r=0)))
        straight = gm.ask("muster", troops=[GUARD] * 3, at=[8, 4], to=[17, 4])
        assert (straight["title"], sorted(straight["front"])) == ("10 × 3, straight, facing north-west", [1, 2])
        zigzag = gm.ask("muster", troops=[GUARD] * 2, at=[5, 2], to=[3, 6])
        assert zigzag["title"] == "5 × 2, zigzag, facing east"
        assert gm.ask("muster", troops=[GUARD], at=[5, 2], to=[3, 6], flipped=True)["facing"] == 3
        granted(gm.confirm(straight))
        placed = sorted(token["at"] for token in gm.tokens.values() if token.get("formation") == "guard-line")
        assert placed == sorted(berth["at"] for berth in straight["berths"])
        assert sentence(gm.last_entry) == "Guard line is formed, 30 strong"

    @pytest.mark.parametrize(
        ("ours", "theirs"),
        [(([8, 4], [17, 4]), ([8, 3], [17, 3])), (([8, 2], [6, 6]), ([9, 2], [7, 6]))],
        ids=["straight", "zigzag"],
    )
    def test_a_second_line_faces_the_first_file_to_file(self, room, ours, theirs):
        gm = room.play(scene())
        first = gm.ask("muster", troops=[GUARD] * 2, at=ours[0], to=ours[1])
        if tuple(theirs[0]) not in {neighbours(ours[0])[way] for way in first["front"]}:
            first = gm.ask("muster", troops=[GUARD] * 2, at=ours[0], to=ours[1], flipped=True)
        granted(gm.confirm(first))
        second = gm.ask("muster", troops=[WOLF] * 2, at=theirs[0], to=theirs[1])
        granted(gm.confirm(second))
        assert second["facing"] == (first["facing"] + 3) % 6
        assert len(gm.ask("order", formation="guard-line")["drill"]["files"]) >= first["files"] - first["slant"] ** 2

    def test_one_that_does_not_fit_shows_the_hexes_at_fault_and_places_nobody(self, room):
        gm = room.play(scene(creature("foe", 12, r=0), creature("ox", 10), hexes=[{"at": [9, 5], "solid": True}]))
        shown = gm.ask("muster", troops=[GUARD] * 2, at=[8, 4], to=[12, 4], flipped=False)
        if [9, 5] not in (berth["at"] for berth in shown["berths"]):
            shown = gm.ask("muster", troops=[GUARD] * 2, at=[8, 4], to=[12, 4], flipped=True)
        assert (sorted(shown["faults"]), "command" in shown) == ([[9, 5], [10, 4]], False)
        assert "2 hexes have no room" in shown["refusal"]
        before = room.stored()
        order = {"name": "X", "troops": [GUARD] * 2, "at": [8, 4], "facing": 2, "slant": -1, "files": 5}
        assert "nobody is placed" in refused(gm.order("muster", **order))
        assert room.stored() == before

    def test_more_than_a_battle_holds_is_refused(self, room):
        shown = room.play(scene()).ask("muster", troops=[GUARD] * 50, at=[0, 0], to=[400, 0])
        assert (shown["refusal"], shown["berths"]) == ("A battle holds at most 5,000 creatures.", [])

    def test_loose_creatures_who_already_stand_in_line_are_formed_where_they_are(self, room):
        field = lines(4, 2, gap=3)
        gm = room.play(field | {"formations": []})
        shown = gm.ask("form_up", creatures=field["formations"][0]["members"], name="<b>Ours</b>")
        assert [berth["at"] for berth in shown["berths"]] == [
            gm.tokens[berth["who"]]["at"] for berth in shown["berths"]
        ]
        granted(gm.confirm(shown))
        assert (shown["files"], gm.view["formations"]["b-ours-b"]["name"]) == (4, "<b>Ours</b>")


class TestPreviews:
    def test_a_push_shows_each_file_the_expected_number_the_breach_and_the_cliff(self, room):
        gm = room.play(lines(3, 1, hexes=[{"at": [12, 4], "elevation_ft": -30}]))
        shown = gm.ask("order", formation="wall")
        assert [(file["who"], file["percent"]) for file in shown["drill"]["files"]] == [
            (f"wall-0-{n}", 55) for n in range(3)
        ]
        # Theirs stays whole if no file wins, or the first alone. Ours is never breached by its own push.
        assert figures(shown) == {
            "Expected to give way": "1.6 of 3",
            "Chance of a breach": "80%",
            "Orcs-0-1 over the edge": "55%",
        }

    def test_a_files_two_pyramids_are_given(self, room):
        file = room.play(lines(5, 3)).ask("order", formation="wall")["drill"]["files"][2]
        assert (len(file["ours"]), len(file["theirs"]), file["ours"][0], file["theirs"][0]) == (6, 6, [10, 5], [11, 5])

    @pytest.mark.parametrize(
        ("at", "title"),
        [
            ([13, 4], "Advance 3 hexes east"),
            ([15, 4], "Advance 4 hexes east"),
            ([7, 4], "Fall back 2 hexes west"),
            ([13, 1], "Advance 3 hexes north-east"),
            ([10, 7], "Advance 2 hexes south-east"),
        ],
    )
    def test_pointing_at_a_hex_suggests_the_order(self, room, at, title):
        assert room.play(lines(3, 2, gap=4)).ask("order", formation="wall", at=at)["title"] == title

    def test_it_says_who_cannot_follow_and_so_does_the_log(self, room):
        gm = room.play(lines(3, 2, creature("ox", 12), gap=6))
        shown = gm.ask("order", formation="wall", order="advance", hexes=3)
        assert notes(shown) == ["The wall would be breached.", "Wall-0-1 and Wall-1-1 cannot follow: Ox is in the way."]
        granted(gm.confirm(shown))
        assert "Wall-0-1 and Wall-1-1 cannot follow: Ox is in the way" in gm.last_entry["summary"]
        assert {ghost["who"]: ghost["at"] for ghost in shown["marks"]["ghosts"]} == {
            id_: token["at"] for id_, token in gm.tokens.items() if id_.startswith("wall")
        }

    def test_it_tells_of_a_breach_that_the_order_would_mend(self, room):
        gm = room.play(lines(3, 1, creature("ox", 11), gap=6))
        gm.do("order", formation="wall", order="advance", hexes=2)
        gm.do("remove", creature="ox")
        assert "The wall would be whole again." in notes(gm.ask("order", formation="wall", order="close_gaps"))

    def test_changed_odds_are_shown_again_and_unchanged_ones_are_not(self, room):
        gm = room.play(lines(3, 2, creature("ox", 30)))
        shown = gm.ask("order", formation="wall")
        gm.do("remove", creature="orcs-1-1")
        assert gm.confirm(shown)["stale"]
        shown = gm.ask("order", formation="wall")
        gm.do("paint", hexes=[[13, 3]], elevation_ft=-30)
        assert gm.confirm(shown)["stale"]
        shown = gm.ask("order", formation="wall")
        gm.do("remove", creature="ox")
        granted(gm.confirm(shown))

    def test_the_game_master_can_allow_a_second_push(self, room):
        gm = room.play(lines(2, 1))
        gm.do("order", formation="wall", order="push", hand={"force": "failure"})
        shown = gm.ask("order", formation="wall", order="push")
        assert "no overbear left" in shown["refusal"]
        gm.do(**shown["allowable"], hand={"allow": True})
        assert "allowed by the game master" in gm.last_entry["summary"]

    def test_a_squadrons_charge_is_previewed_rider_by_rider(self, room):
        gm = room.page("gm")
        gm.do("open_example", example="heavy-horse")
        shown = gm.ask("order", formation="squadron")
        assert (shown["action"], len(shown["drill"]["files"]), len(shown["drill"]["lanes"])) == ("charge", 6, 6)
        alone = gm.aim("knight-1", gm.tokens["pikeman-8"]["at"], mode="charge", speed=shown["speed"]["value"])
        assert shown["drill"]["files"][0]["percent"] == alone["odds"]["percent"] < 20
        room.load(overbear=[1] * 6, attack=[1] * 30)
        granted(gm.confirm(shown))
        offers = gm.settle().prompt["offers"]
        assert gm.prompt["title"] == "The Silver Lances charge onto set spears"
        gm.do("answer", prompt=gm.prompt["id"], choices={one["key"]: one["blows"][0]["target"] for one in offers})
        assert (gm.prompt, sentence(gm.last_entry)) == (None, "The Silver Lances charge, and the line holds")
        needed = [
            row["label"].rpartition("needs ")[2] for row in gm.last_entry["details"] if " pushes: " in row["label"]
        ]
        assert sorted(needed) == sorted(
            file["rows"][3]["label"].removeprefix("Needs ") for file in shown["drill"]["files"]
        )


@pytest.mark.parametrize("order", [order for order in LABELS if order not in ("close_gaps", "stand_firm")])
def test_each_order_is_one_entry_and_one_undo(room, order):
    gm = room.play(
        lines(3, 2, gap=0 if order in ("push", "attack", "push_and_strike") else 6, options={"morale": "on"})
    )
    table, before = room.page("table"), room.truth()
    room.load(morale=[6, 6])
    shown = gm.ask("order", formation="wall", order=order)
    assert table.settle().shown["preview"]["action"] == order
    granted(gm.confirm(shown))
    assert (len(gm.entries), len(table.settle().entries), room.truth() != before) == (1, 1, True)
    assert sentence(gm.last_entry).startswith("The wall ")
    gm.do("undo")
    assert room.truth() == before


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("The Huscarls", "The Huscarls turn about"),
        ("Spearmen 2", "Spearmen 2 turn about"),
        ("Wall of Shields", "Wall of Shields turns about"),
        ("Rear/Guard Mass", "Rear/Guard Mass turns about"),
    ],
)
def test_the_verb_agrees_with_its_name(room, name, told):
    gm = room.play(lines(1, 1))
    gm.do("restyle", formation="wall", name=name, banner=None, morale=7)
    gm.do("order", formation="wall", order="turn_about")
    assert sentence(gm.last_entry) == told


def test_a_push_is_one_cue_and_one_sentence(room):
    gm = room.play(lines(3, 2))
    room.load(overbear=[20, 1, 1])
    gm.do("order", formation="wall", order="push")
    assert sentence(gm.last_entry) == "The wall pushes: 1 of 3 files gives way"
    cue = last_cues(gm)[0]
    assert [(file["won"], file["gave"]) for file in cue["files"]] == [(True, True), (False, False), (False, False)]
    assert {step["who"] for step in cue["steps"]} == {"wall-0-0", "wall-1-0", "orcs-0-0", "orcs-1-0"}


def test_one_who_only_braced_a_beaten_man_keeps_his_ground(room):
    gm = room.play(lines(2, 2))
    gm.do("remove", creature="orcs-1-1")
    room.load(overbear=[20, 1])
    gm.do("order", formation="wall", order="push", hand={"modifier": -5})
    assert sentence(gm.last_entry) == "The wall pushes: 1 of 2 files gives way"
    assert gm.tokens["orcs-0-1"]["at"] == [11, 4]


def test_the_log_calls_it_by_its_name_in_the_initiative_and_when_it_is_hidden(room):
    gm = room.play(lines(2, 2, options={"initiative": "individual"}))
    gm.do("initiative", scores={"wall-1-1": 2, "orcs-0-0": 5})
    assert sentence(gm.last_entry) == "Initiative: The orcs to act"
    assert gm.last_entry["summary"] == "The orcs: 5, The wall: 2"
    gm.do("hide", creature="orcs-1-0")
    assert sentence(gm.last_entry) == "The orcs are hidden"


def test_real_dice_for_a_push_are_asked_for_together_and_outlast_a_restart(room):
    gm = room.play(lines(3, 2))
    gm.do("order", formation="wall", order="push", typed=True)
    room.restart()
    gm = room.page("gm")
    assert gm.asked() == [f"Wall-0-{file} pushes" for file in range(3)]
    gm.type_in(1, 1, 20)
    assert [gm.tokens[f"orcs-0-{file}"]["at"][0] for file in range(3)] == [11, 11, 12]


class TestCaptains:
    def test_a_player_who_is_given_it_orders_it_and_its_members_on_his_turn(self, room):
        gm = room.play(lines(2, 1, gap=3))
        player = captain(room, gm)
        assert player.seats[0]["formations"] == ["wall"]
        granted(player.confirm(player.ask("order", formation="wall", order="advance", hexes=1)))
        player.do("move", actor="wall-0-0", to=[12, 3])
        gm.do("next_turn")
        assert "not the party’s turn" in refused(player.order("order", formation="wall", order="turn_about"))
        granted(gm.wish("give", formation="wall", seat=None))
        assert "not yours" in refused(player.query("order", formation="wall"))

    def test_he_ends_its_turn_under_initiative_by_creature(self, room):
        gm = room.play(lines(2, 2, gap=3, options={"initiative": "individual"}))
        player = captain(room, gm)
        assert [slot["formation"] for slot in player.view["clock"]["order"]] == ["wall", "orcs"]
        player.do("next_turn")
        assert refused(player.order("next_turn")) == "It is not your turn."

    def test_only_the_game_master_disbands_one_that_touches_a_foe(self, room):
        gm = room.play(lines(2, 1))
        player = captain(room, gm)
        assert {"rout", "disband"}.isdisjoint(item["action"] for item in player.ask("order", formation="wall")["menu"])
        for order in ("rout", "disband"):
            assert "Only the game master" in refused(player.order("order", formation="wall", order=order))
        player.do("order", formation="wall", order="fall_back", hexes=2)
        player.do("order", formation="wall", order="disband")

    def test_a_foes_formation_cannot_be_given(self, room):
        gm = room.play(lines(2, 1))
        assert "must be of the party" in refused(gm.wish("give", formation="orcs", seat=room.player().seat["id"]))


class TestSecrets:
    def test_nothing_is_heard_of_a_hidden_formation_until_it_is_met(self, room):
        field = lines(2, 2, gap=3)
        for one in field["creatures"]:
            one["hidden"] = one["side"] != "party"
        gm = room.play(field)
        table, player = room.page("table"), captain(room, gm)
        granted(gm.confirm(gm.ask("order", formation="orcs", order="advance", hexes=1)))
        gm.do("restyle", formation="orcs", name="The orcs", banner="fist", morale=3)
        gm.ask("overlay", on=True, against="orcs-0-0")
        assert table.settle().ask("pressure", against="orcs-0-0")["strains"] == []
        shown = player.ask("order", formation="wall", order="advance", hexes=4)
        assert (notes(shown), table.overlay) == ([], {"on": True, "against": None})
        assert "orcs" not in "".join(table.settle().heard + player.heard).lower()
        granted(player.confirm(shown))
        assert (player.tokens["wall-0-0"]["at"], len(player.tokens)) == ([12, 3], 8)
        assert set(player.view["formations"]["orcs"]).isdisjoint({"morale", "wavering", "hidden"})

    def test_a_hidden_supporter_changes_no_chance_that_the_players_see(self, room):
        def seen(*others):
            gm, table = room.play(lines(3, 1, *others)), room.page("table")
            own = gm.ask("order", formation="wall")["drill"]["files"]
            return (table.settle().shown["preview"], table.ask("pressure")), own

        (public, own), (public_too, own_too) = seen(), seen(creature("lurker", 12, hidden=True))
        assert public == public_too
        assert own != own_too


def test_the_overlay_shows_a_thin_spot_and_an_open_flank(room):
    gm = room.play(lines(5, 2, *knight(2), gap=2))
    gm.do("remove", creature="orcs-1-0")
    found = {(*one["at"], side): one for one in gm.ask("pressure")["strains"] for side in one["sides"]}
    thin, deep, flank = found[13, 3, 3], found[13, 6, 3], found[13, 7, 5]
    assert (thin["percent"], deep["percent"], flank["percent"], flank["face"]) == (5, 45, 5, "flank")
    assert flank["why"] == "Not braced, 197 lb, against Wall-0-4 with 591 lb"
    against = gm.ask("pressure", against="knight")
    assert against["title"] == "Chance to hold against Knight"
    assert {(one["at"][0] > 12, one["percent"]) for one in against["strains"]} == {(True, 0)}


def test_the_table_screen_is_told_of_the_overlay_again_when_it_comes_back(room):
    room.play(lines(2, 1)).ask("overlay", on=True, against="wall-0-0")
    assert room.page("table").overlay == room.page("gm").overlay == {"on": True, "against": "wall-0-0"}


@pytest.mark.parametrize("seed", range(12))
def test_any_order_can_be_previewed_stored_and_told(seed):
    random = Random(seed)
    for battle, order, action in campaign(random):
        story = stored_rows.STORY.validate_json(stored_rows.STORY.dump_json(event_view.story_of(battle, action)))
        assert sentence(entry(1, story, "pointy", GAME_MASTER)).startswith(battle.formations[order.formation].name)
        json.dumps(
            [
                cues(story.events, battle),
                pressure_overlay.overlay(battle, random.choice([None, *battle.creatures]), GAME_MASTER),
            ]
        )
        at = random.choice((None, (random.randint(-3, 14), random.randint(2, 18))))
        aim = AimOrder(ask="order", formation=order.formation, order=random.choice((None, order.order)), at=at)
        shown = aim_order(battle, aim, GAME_MASTER)
        assert ("command" in shown) != ("refusal" in shown)
        if "command" in shown:
            done = resolve(battle, FormationOrder(**shown["command"]), seeded_dice(seed))
            for ghost in shown["marks"].get("ghosts", ()) if shown["action"] not in ("push", "charge") else ():
                assert done.after.creatures[ghost["who"]].at == ghost["at"]


class TestFiles:
    def played(self, scenario):
        return report(read_scenario(json.dumps(scenario).encode()), seeded_dice(0))

    def test_each_actor_of_a_line_push_has_his_own_face_even_if_another_makes_no_roll(self):
        actors = ["wall-0-0", "wall-0-1", "wall-0-2"]
        step = {"do": "line_push", "actors": actors, "direction": 0, "dice": {"overbear": [20, 1, 20]}}
        played = self.played(lines(3, 1, script=[step], hexes=[{"at": [12, 3], "solid": True}]))
        files = played["steps"][0]["files"]
        assert [(one["actor"], one["outcome"]) for one in files] == list(
            zip(actors, ("blocked", "held", "pushed"), strict=True)
        )
        assert played["formations"]["orcs"] == {"facing": 3, "breached": True, "wavering": False}

    @pytest.mark.parametrize(
        ("change", "words"),
        [
            ({"members": ["nobody"]}, r'formations\[1\] \("The orcs"\): There is no creature “nobody”'),
            ({"members": ["wall-0-0"]}, "“wall-0-0” is already in The wall"),
            ({"members": ["orcs-0-0", "bo"]}, "all of one side"),
            ({"members": []}, "members"),
            ({"id": "wall"}, "Another formation has the id “wall”"),
            ({"ranks": "zigzag"}, "no slant"),
            ({"morale": 13}, "morale.* 1 to 12"),
        ],
    )
    def test_a_bad_formation_is_refused_with_its_place_and_cause(self, change, words):
        field = lines(2, 1, creature("bo", 1, "party"))
        field["formations"][1] |= change
        with pytest.raises(Unreadable, match=words):
            self.played(field)


def test_a_captain_in_his_turn_is_offered_only_orders_that_can_be_obeyed(room):
    gm = room.play(lines(3, 2))
    player = captain(room, gm)

    def offered(page):
        return {item["action"] for item in page.ask("order", formation="wall")["menu"]}

    assert "attack" in offered(player)
    assert "close_gaps" not in offered(player)
    for order in offered(player):
        assert "command" in player.ask("order", formation="wall", order=order), order
    gm.do("order", formation="wall", order="push", hand={"force": "failure"})
    gm.do("order", formation="wall", order="attack", hand={"force": "failure"})
    assert "attack" not in offered(player)
    assert {"attack", "close_gaps"} <= offered(gm)


@pytest.mark.parametrize(("attacker", "wide", "told"), [("orcs", 3, True), ("orcs", 4, False), ("wall", 3, False)])
def test_the_log_says_what_a_formations_blows_cost_the_party_while_few_are_hurt(room, attacker, wide, told):
    gm, table = room.play(lines(wide, 1)), room.page("table")
    room.load(attack=[19] * wide, damage=[1] * wide)
    gm.do("order", formation=attacker, order="attack")
    assert "blows land" in sentence(gm.last_entry)
    assert ("1 damage" in table.settle().last_entry["summary"]) == told


def test_a_line_is_not_called_whole_again_for_losing_all_beyond_its_breach(room):
    orcs = [creature(f"o{row}", 9, r=row, hp=5) for row in (2, 3, 4, 5)]
    wall = {"id": "wall", "name": "Wall", "members": [one["id"] for one in orcs], "facing": 3}
    gm = room.play(scene(creature("ada", 2, "party"), *orcs, formations=[wall]))
    gm.do("damage", creatures=["o4"], amount="30")
    assert "Wall is breached" in gm.last_entry["summary"]
    gm.do("damage", creatures=["o5"], amount="30")
    assert "whole" not in gm.last_entry["summary"]
