"""Locked shields and Push and strike at the table: what each screen is shown, before the roll and after it."""

import json

import pytest

from tests.server.page import granted, refused, sentence
from tests.server.scenes import lines
from tests.server.session.test_formations import captain, figures, last_cues, notes


def sagging(room, **more):
    """The middle file of the orcs has given a hex, and the pusher there needs 10."""
    gm = room.play(lines(3, 3, **more))
    room.load(overbear=[1, 20, 1])
    gm.do("order", formation="wall", order="push")
    gm.do("next_round")
    return gm


def middle(preview):
    return preview["drill"]["files"][1]


def needed(preview):
    return int(next(row["label"] for row in middle(preview)["rows"] if row["label"].startswith("Needs")).split()[1])


def test_the_preview_and_the_overlay_mark_the_file_at_the_limit_with_the_roll_that_bursts_it(room):
    gm = sagging(room, options={"shield_lock": 3})
    shown = gm.ask("order", formation="wall", order="push")
    roll = f"{needed(shown) + 3}+"
    assert [file.get("lock") for file in shown["drill"]["files"]] == [None, roll, None]
    assert f"1 file is at the limit of its locked shields: it bursts on {roll}." in notes(shown)
    locked = [one for one in gm.ask("pressure")["strains"] if "lock" in one and one["direction"] == 3]
    assert [(one["at"], one["lock"]) for one in locked] == [(middle(shown)["at"], roll)]


@pytest.mark.parametrize(
    ("over", "lock", "told"),
    [(2, "held", "1 file beaten, but held by locked shields"), (3, "burst", "1 file burst from its locked shields")],
)
def test_the_log_and_the_cue_tell_whether_it_held(room, over, lock, told):
    gm = sagging(room, options={"shield_lock": 3})
    gm.arrange(foes="rough")
    table = room.page("table")
    room.load(overbear=[1, needed(gm.ask("order", formation="wall", order="push")) + over, 1])
    gm.do("order", formation="wall", order="push")
    for page in (gm, table.settle()):
        assert page.last_entry["summary"] == told
        assert [file.get("lock") for file in last_cues(page)[0]["files"]] == [None, lock, None]


def test_with_rough_odds_players_see_the_lock_but_not_the_roll(room):
    gm = sagging(room, options={"shield_lock": 3})
    gm.arrange(foes="rough")
    player = captain(room, gm)
    shown = player.ask("order", formation="wall", order="push_and_strike")
    strains = [one for one in player.ask("pressure")["strains"] if "lock" in one]
    assert {middle(shown)["lock"], *(one["lock"] for one in strains)} == {""}
    assert "1 file is at the limit of its locked shields." in notes(shown)
    assert not any(sign in json.dumps([middle(shown)["rows"][-3:], strains, figures(shown)]) for sign in "+%")


def details(page):
    return [roll["detail"].partition("; ")[2] for roll in page.settle().prompt["rolls"]]


@pytest.mark.parametrize(
    ("lock", "foes", "told", "players_told"),
    [
        (3, "exact", "13+ bursts the locked shields", "13+ bursts the locked shields"),
        (15, "exact", "no roll bursts the locked shields", "no roll bursts the locked shields"),
        (3, "rough", "13+ bursts the locked shields", "the file is at the limit of its locked shields"),
        (15, "rough", "no roll bursts the locked shields", "the file is at the limit of its locked shields"),
    ],
)
def test_the_prompt_for_real_dice_gives_the_roll_that_bursts_the_lock(room, lock, foes, told, players_told):
    gm = sagging(room, options={"shield_lock": lock})
    gm.arrange(foes=foes)
    player = captain(room, gm)
    granted(player.order(do="order", formation="wall", order="push", typed=True))
    assert (details(gm), details(player)) == (["", told, ""], ["", players_told, ""])


def test_the_prompt_of_a_whole_sides_turn_gives_it_too(room):
    gm = sagging(room, options={"shield_lock": 3}, tactics={"party": "push"})
    granted(gm.order(do="auto", who="party", typed=True))
    assert list(filter(None, details(gm))) == ["13+ bursts the locked shields"]


def test_the_prompt_tells_players_of_no_lock_that_only_the_unseen_make(room):
    gm = sagging(room, options={"shield_lock": 3})
    gm.do("fog", cover=True, hexes=[[q, r] for q in range(11, 16) for r in (3, 5)])
    player = captain(room, gm)
    granted(player.order(do="order", formation="wall", order="push", typed=True))
    assert (any(details(gm)), set(details(player))) == (True, {""})


def test_a_morale_card_that_waits_stays_true_when_the_breach_is_mended(room):
    gm = room.play(lines(3, 2, gap=3, options={"morale": "on"}))
    for id_ in ("orcs-0-1", "orcs-1-1"):
        q, r = gm.tokens[id_]["at"]
        gm.do("place", creature=id_, at=[q + 3, r])
    assert gm.view["formations"]["orcs"]["wavering"] == "The orcs are breached"
    gm.do("order", formation="orcs", order="close_gaps")
    assert gm.view["formations"]["orcs"]["wavering"] == "The orcs were breached"
    gm.do("undo")
    assert gm.view["formations"]["orcs"]["wavering"] == "The orcs are breached"


def test_a_change_of_the_lock_stops_a_roll_on_the_old_odds(room):
    gm = sagging(room, options={"shield_lock": 3})
    shown, setting = gm.ask("order", formation="wall", order="push"), gm.view["setting"]
    gm.do("configure", name="A test", party="party", options=setting["options"] | {"shield_lock": 0})
    assert "changed" in refused(gm.confirm(shown))


def test_a_player_pushes_and_strikes_with_real_dice_as_one_entry_and_one_undo(room):
    gm = room.play(lines(2, 2))
    player, before = captain(room, gm), room.truth()
    shown = player.ask("order", formation="wall", order="push_and_strike")
    assert (shown["title"], figures(shown)["Hits to expect, as the lines stand"]) == (
        "Push and strike The orcs",
        "1.1 of 2",
    )
    granted(player.order(**shown["command"], digest=shown["digest"], typed=True))
    for faces in ((20, 1), (1, 1)):
        player.type_in(*faces)
    assert sentence(player.last_entry) == "The wall pushes and strikes: 1 of 2 files gives way, and no blow lands"
    kinds = [cue["cue"] for cue in last_cues(player)]
    assert (kinds[0], kinds.count("strike"), len(gm.settle().entries)) == ("line_push", 2, 1)
    gm.do("undo")
    assert room.truth() == before


def test_close_gaps_says_who_would_be_left_out(room):
    gm = room.play(lines(3, 2))
    gm.do("place", creature="wall-1-0", at=[1, 3])
    gm.do("place", creature="wall-1-2", at=[7, 5])
    gm.do("edit", creature="wall-1-0", conditions=["stunned"])
    said = notes(gm.ask("order", formation="wall", order="close_gaps"))
    assert {"The wall would still be breached.", "Wall-1-0 cannot follow: stunned."} <= set(said)
