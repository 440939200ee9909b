"""What an aim shows before any die is rolled."""

import json

import pytest

from tests.server.page import granted, refused
from tests.server.scenes import ada, brink, creature, knight, scene

RUN_UP = [{"do": "move", "actor": "knight", "to": [10, 4]}, {"do": "next_round"}]


def notes(preview):
    return " ".join(note["text"] for note in preview["notes"])


def after(preview, word):
    (value,) = (row["value"] for row in preview["after"] if word in row["label"].lower())
    return value


def ghosts(preview):
    return {ghost["who"]: ghost["at"] for ghost in preview["marks"]["ghosts"]}


def goblin(id_, q, r=4):
    return creature(id_, q, r=r, weight_lb=65, armor_lb=10)


def test_a_push_at_the_brink(room):
    preview = room.play(brink()).aim("ada", [6, 4])
    assert (preview["action"], preview["target"]) == ("push", "orc")
    assert [item["action"] for item in preview["menu"]] == ["push", "attack", "punch", "grapple"]
    assert preview["odds"]["percent"] == 60
    assert "9" in preview["odds"]["needs"]
    assert (preview["weights"]["ours_lb"], preview["weights"]["theirs_lb"]) == (240, 197)
    assert ghosts(preview) == {"ada": [6, 4], "orc": [7, 4]}
    assert [ghost["who"] for ghost in preview["marks"]["ghosts"] if ghost["falls"]] == ["orc"]
    assert (after(preview, "catch"), after(preview, "fall")) == ("45%", "3d6")
    assert "30 ft" in notes(preview)


def test_a_preview_changes_nothing(room):
    gm, before = room.play(brink()), (room.stored(), room.truth())
    gm.aim("ada", [6, 4], strike=True)
    gm.ask("prospects", actor="ada", mode="run")
    assert (room.stored(), room.truth()) == before


def test_the_attacker_may_stay_where_he_is(room):
    assert ghosts(room.play(brink()).aim("ada", [6, 4], advance=False)) == {"orc": [7, 4]}


def test_the_pyramid_is_lit_with_its_depth_and_weight(room):
    ranks = [goblin("front", 6), goblin("second", 7), goblin("flank", 7, 3), goblin("apart", 9)]
    preview = room.play(scene(ada(), *ranks)).aim("ada", [6, 4], action="push")
    assert sorted(preview["marks"]["pyramid"]["hexes"]) == [[6, 4], [7, 3], [7, 4]]
    assert "2 deep" in preview["marks"]["pyramid"]["label"]
    assert preview["weights"]["theirs_lb"] == 225
    assert ghosts(preview) == {"ada": [6, 4], "front": [7, 4], "second": [8, 4], "flank": [8, 3]}
    assert all(name in json.dumps(preview["rows"]) for name in ("Front", "Second", "Flank"))


def test_a_back_to_a_door(room):
    door = {"between": [[6, 4], [7, 4]], "kind": "door"}
    preview = room.play(scene(ada(), creature("orc", 6), edges=[door])).aim("ada", [6, 4], action="push")
    assert preview["odds"]["percent"] == 0
    assert "back is to a door" in notes(preview)
    assert preview["marks"]["block"] == door["between"]
    assert ghosts(preview) == {}


def test_an_overrun_shows_trample_footing_and_speed_left_and_the_roll_agrees(room):
    gm = room.play(scene(*knight(2), goblin("goblin", 14), script=RUN_UP))
    preview = gm.aim("knight", [14, 4], speed=22)
    aim = {"direction": None, "target": "goblin", "toward": None, "force": False}
    assert preview["command"] == {"do": "charge", "actor": "knight", "speed": 22, "strike": None} | aim
    assert preview["speed"] == {"value": 22, "least": 4, "most": 40}
    assert preview["weights"]["ours_lb"] == 1000 + 210 + 400
    assert preview["marks"]["lane"]["hexes"] == [[q, 4] for q in range(10, 14)]
    assert after(preview, "footing") == "50%"  # Dexterity 14, and 4 off for treble pace.
    assert after(preview, "speed").startswith("17")
    room.load(footing=[10])
    granted(gm.confirm(preview))
    assert gm.tokens["horse"]["at"] == ghosts(preview)["horse"] == [27, 4]
    assert any(after(preview, "trample") in row["label"] for row in gm.last_entry["details"])


@pytest.mark.parametrize(
    ("script", "speed", "why"),
    [
        ([], 20, "no run-up last round"),
        ([{"do": "move", "actor": "knight", "to": [5, 4]}, {"do": "next_round"}], 20, "under 8"),
        (RUN_UP, 6, "speed of 7"),
    ],
)
def test_a_charge_that_is_only_a_push_says_why(room, script, speed, why):
    preview = room.play(scene(*knight(2), goblin("goblin", 14), script=script)).aim("knight", [14, 4], speed=speed)
    assert why in notes(preview)
    assert ghosts(preview)["goblin"] == [15, 4]
    assert not any("Trample" in row["label"] for row in preview["after"])


def test_a_move_shows_its_path_and_cost(room):
    gm = room.play(scene(ada(), hexes=[{"at": [6, 4], "difficult": True}]))
    walk, run = gm.aim("ada", [6, 4]), gm.aim("ada", [15, 4])
    assert walk["marks"]["path"]["hexes"] == [[5, 4], [6, 4]]
    assert "2 of 5" in walk["marks"]["path"]["label"]
    assert (walk["quick"], run["quick"]) == (True, False)


@pytest.mark.parametrize(("at", "why"), [([7, 4], "30 ft lower"), ([-9, 4], "off the field"), ([35, 4], "at most")])
def test_what_cannot_be_done_says_why_and_offers_nothing(room, at, why):
    preview = room.play(brink()).aim("ada", at)
    assert why in preview["refusal"]
    assert "command" not in preview


def test_prospects_are_the_hexes_that_a_walk_reaches(room):
    gm = room.play(brink())
    reach = gm.ask("prospects", actor="ada")["reach"]
    everywhere = [[q, r] for q in range(-1, 12) for r in range(9)]
    assert reach == [at for at in everywhere if (shown := gm.aim("ada", at))["action"] == "move" and shown["quick"]]
    assert len(reach) > 50


def test_one_who_hangs_is_offered_the_climb_and_the_drop(room):
    gm = room.play(brink())
    room.load(overbear=[9], edge=[9])
    gm.do("overbear", actor="ada", target="orc")
    climb, drop = gm.ask("prospects", actor="orc")["deeds"]
    assert (climb["command"]["do"], climb["odds"]["percent"]) == ("climb_back", 65)
    assert (drop["command"]["do"], drop["rows"][0]["value"]) == ("let_go", "3d6")


def test_a_sheet_can_be_sent_back_as_it_came(room):
    gm = room.play(scene(ada(**{"str": 18, "class": "ranger"})))
    before, sheet = room.truth(), gm.ask("sheet", creature="ada")
    gm.do("edit", creature="ada", sheet=sheet["sheet"], hp=sheet["hp"], conditions=sheet["conditions"])
    assert room.truth() == before


def test_an_overrun_that_cannot_succeed_is_previewed(room):
    gm = room.play(scene(*knight(2), creature("giant", 14, weight_lb=9000), script=RUN_UP))
    assert gm.aim("knight", [14, 4], speed=20)["odds"]["percent"] == 0


@pytest.mark.parametrize(
    ("actor", "column", "aim"),
    [("ada", 6, {"action": "attack"}), ("ada", 6, {"strike": True}), ("knight", 14, {"strike": True})],
)
def test_a_players_preview_is_the_same_whatever_a_foes_hit_points(room, actor, column, aim):
    player, seen = room.player(), []
    lance = {"weapon": {"name": "lance", "damage": "1d8"}}
    for hp in (1, 4, 20, 200):
        horse, rider = sorted(knight(2), key=lambda one: "rides" in one)
        party, script = ([ada()], []) if actor == "ada" else ([horse, rider | lance], RUN_UP)
        room.upload(scene(*party, creature("orc", column, hp=hp), script=script))
        granted(player.wish("take", creature=actor))
        seen.append(player.aim(actor, [column, 4], **aim))
    assert after(seen[0], "damage")
    assert seen == [seen[0]] * 4


def test_true_is_no_facing(room):
    assert "should be a whole number, not true" in refused(
        room.play(brink()).order("place", creature="ada", at=[1, 1], facing=True)
    )


def test_one_who_begins_stunned_loses_only_the_first_turn(room):
    gm = room.play(scene(ada(), creature("orc", 6, conditions=["stunned"]), creature("imp", 20)))
    granted(gm.order("next_turn"))
    assert "stunned" in refused(gm.order("move", actor="orc", to=[7, 4]))
    granted(gm.order("next_turn"))
    granted(gm.order("move", actor="orc", to=[7, 4]))
