"""What the pages are told of who has acted, who can do nothing, and which entries are plain moves."""

import pytest

from tests.server.page import sentence
from tests.server.scenes import ada, creature, duel, knight, scene

BY_CREATURE = {"initiative": "individual"}


def acted(page, id_):
    return page.settle().tokens[id_].get("acted")


def now(page):
    clock = page.settle().view["clock"]
    return clock["round"], next(slot["who"] or slot["side"] for slot in clock["order"] if slot["now"])


@pytest.mark.parametrize("system", ["adnd1e", "5e"])
def test_one_who_has_only_moved_still_has_his_reach(room, system):
    gm = room.play(duel(system))
    assert acted(gm, "ada") is None
    gm.do("move", actor="ada", to=[6, 3])
    assert acted(gm, "ada") == {"round": 1, "reach": 1}
    gm.do("attack", actor="ada", target="orc")
    assert acted(gm, "ada") == {"round": 1, "reach": 0}
    gm.do("undo")
    assert acted(room.page("table"), "ada") == {"round": 1, "reach": 1}


@pytest.mark.parametrize(("system", "orc"), [("5e", {}), ("adnd1e", {"class": "monster", "hit_dice": "1-1"})])
def test_one_with_attacks_to_come_keeps_his_reach_until_the_last(room, system, orc):
    gm = room.play(duel(system, {"level": 5 if system == "5e" else 2}, orc))
    for reach in (1, 0):
        gm.do("attack", actor="ada", target="orc", hand={"force": "failure"})
        assert acted(gm, "ada")["reach"] == reach


def test_the_public_is_told_of_a_foes_acting_only_if_it_saw(room):
    gm = room.play(scene(ada(), creature("orc", 9), creature("spy", 12, hidden=True), creature("imp", 15)))
    tv = room.page("table")
    gm.do("move", actor="orc", to=[9, 3])
    gm.do("move", actor="spy", to=[12, 3])
    gm.do("show", creature="spy")
    gm.arrange(curtain=True)
    gm.do("move", actor="imp", to=[15, 3])
    gm.arrange(curtain=False)
    assert [acted(tv, id_) for id_ in ("orc", "spy", "imp")] == [{"round": 1, "reach": 0}, None, None]
    assert all(acted(gm, id_) for id_ in ("orc", "spy", "imp"))
    assert ["ac" in tv.tokens[id_] for id_ in ("ada", "orc")] == [True, False]


def test_a_stunned_creature_is_marked_and_loses_just_one_turn(room):
    gm = room.play(duel("adnd1e", (), (), creature("imp", 9), options=BY_CREATURE))
    gm.do("initiative", scores={"ada": 9, "orc": 5, "imp": 1})
    gm.do("damage", creatures=["orc"], amount="10")
    assert gm.tokens["orc"]["unable"]
    gm.do("next_turn")
    assert now(gm) == (1, ["imp"])
    assert sentence(gm.last_entry) == "Imp to act"
    assert gm.last_entry["summary"] == "Orc could do nothing · Orc is no longer stunned"
    gm.do("next_turn")
    gm.do("next_turn")
    assert now(gm) == (2, ["orc"])


@pytest.mark.parametrize(
    ("system", "orc", "passed"),
    [
        ("adnd1e", {"conditions": ["bound"]}, True),
        ("adnd1e", {"conditions": ["staggered"]}, True),
        ("adnd1e", {"conditions": ["pinned"], "held_by": {"ada": 0}}, False),
        ("5e", {"conditions": ["incapacitated"]}, True),
        ("5e", {"hp": 0, "max_hp": 9}, False),
    ],
)
def test_a_side_is_passed_over_unless_someone_can_resist_or_must_save(room, system, orc, passed):
    gm = room.play(duel(system, (), orc))
    gm.do("next_turn")
    assert now(gm) == ((2, "party") if passed else (1, "raiders"))


def test_only_a_plain_move_names_its_mover(room):
    gm = room.play(scene(*knight(5), creature("orc", 12), creature("spy", 7, r=2, hidden=True)))
    gm.do("move", actor="knight", to=[7, 4])
    assert gm.last_entry["mover"] == "Knight"
    gm.do("next_round")
    gm.do("charge", actor="knight", direction=0, speed=8)
    assert "mover" not in gm.last_entry


@pytest.mark.parametrize(
    ("walker", "foe", "told"),
    [
        ({}, {}, True),
        ({}, {"r": 0}, False),
        ({}, {"hidden": True}, False),
        ({"size": "small"}, {}, False),
        ({"size": "large"}, {"r": 0}, True),
    ],
)
def test_a_run_up_is_told_only_where_it_could_matter(room, walker, foe, told):
    gm = room.play(scene(ada(**walker), creature("orc", 16, **foe)))
    preview = gm.aim("ada", [9, 4])
    assert any("run-up" in note["text"] for note in preview["notes"]) == told
    gm.confirm(preview)
    assert ("run-up made" in gm.last_entry["summary"]) == told
    assert bool(gm.ask("prospects", actor="ada")["run_up"]) == told
    gm.do("next_round")
    assert "with a run-up" in str(gm.do("charge", actor="ada", direction=0, speed=8) or gm.last_entry)


def test_those_who_wait_in_a_played_turn_are_done_and_those_kept_back_are_not(room):
    gm = room.play(scene(ada(hp=90), creature("orc", 6), creature("idler", 15), creature("boss", 17)))
    tv = room.page("table")
    gm.do("orders", who="boss", kept=True)
    gm.do("auto", who="raiders", tactic="hold")
    for page in (gm, tv):
        assert [acted(page, id_) for id_ in ("orc", "idler", "boss")] == [*[{"round": 1, "reach": 0}] * 2, None]
    gm.do("move", actor="idler", to=[14, 4])
    gm.do("undo")
    gm.do("undo")
    assert acted(gm, "idler") is acted(tv, "idler") is None


def test_a_turn_in_which_only_the_hidden_do_anything_marks_nobody_in_view(room):
    gm = room.play(scene(ada(), creature("idler", 15, move=0), creature("spy", 17, r=2, hidden=True)))
    tv = room.page("table")
    tv.news()
    gm.do("auto", who="raiders")
    assert acted(gm, "spy")
    assert tv.news() == []


def test_a_horse_that_throws_its_rider_is_not_one_more_to_act(room):
    gm = room.play(scene(*knight(5), creature("orc", 8)))
    gm.do("move", actor="knight", to=[7, 4])
    assert acted(gm, "horse")["reach"] == 1
    gm.do("damage", creatures=["knight"], amount="99")
    assert acted(gm, "horse")["reach"] == 0
