"""A fight ends when one side is left, on every screen, and tells the players only what they saw."""

import pytest

from shieldwall.server.storage.journal import Journal
from tests.server.page import refused
from tests.server.scenes import SWORD, ada, brink, creature, duel, knight, lines, scene

HIT = {"force": "success"}


def ending(page):
    return page.settle().view["clock"].get("ending")


def title(page):
    return (ending(page) or {}).get("title")


def fallen(page):
    return {one["side"]: one["text"] for one in ending(page)["fallen"]}


def slay(gm, *ids):
    gm.do("damage", creatures=list(ids), amount="99")


def goblins(number, **more):
    return [creature(f"goblin-{n}", 10 + n, name=f"Goblin {n}", **more) for n in range(1, number + 1)]


def test_every_screen_is_told_who_won_and_what_it_cost(room):
    gm = room.play(brink(*goblins(2), creature("troll", 4, hp=40), creature("bo", 0, "party")))
    tv, phone = room.page("table"), room.player("ada")
    room.load(damage=[7, 3], edge=[20], fall=[1, 1, 1])
    gm.do("attack", actor="ada", target="troll", hand=HIT)
    gm.do("next_round")
    gm.do("attack", actor="ada", target="troll", hand=HIT)
    slay(gm, "goblin-1", "goblin-2", "troll", "bo")
    gm.do("next_round")
    assert [ending(page) for page in (gm, tv, phone)] == [None] * 3
    gm.do("overbear", actor="ada", target="orc", hand=HIT)
    assert gm.tokens["orc"]["hp"] > 0
    gm.do("next_round")
    told = {
        "title": "The party wins",
        "colour": 0,
        "rounds": 3,
        "fallen": [
            {"side": "party", "colour": 0, "text": "Bo dead"},
            {"side": "raiders", "colour": 1, "text": "2 goblins and Troll dead"},
        ],
        "heaviest": "7 damage, as Ada hit Troll",
        "over_the_edge": "Orc",
    }
    assert [ending(page) for page in (gm, tv, phone)] == [told] * 3
    room.restart()
    assert [ending(room.page(role)) for role in ("gm", "table")] == [told] * 2


def test_undo_redo_and_a_rewind_take_the_ending_with_them(room):
    gm, tv = room.play(duel("adnd1e")), room.page("table")
    slay(gm, "orc")
    for order, then in [("undo", None), ("redo", "The party wins"), ("play_on", None), ("undo", "The party wins")]:
        gm.do(order)
        assert (title(gm), title(tv)) == (then, then)
    gm.do("rewind", to=0)
    slay(gm, "ada")
    assert (title(tv), fallen(tv)) == ("The raiders win", {"party": "Ada dead"})


def test_only_the_game_master_plays_on_and_only_once_it_is_over(room):
    gm, phone = room.play(duel("adnd1e")), room.player("ada")
    assert refused(gm.order("play_on")) == "The fight is not over."
    slay(gm, "orc")
    assert "game master" in refused(phone.order("play_on"))


def test_reinforcements_take_the_ending_away_until_they_too_are_beaten(room):
    gm = room.play(duel("adnd1e"))
    slay(gm, "orc")
    gm.do("duplicate", creature="orc")
    assert ending(gm) is None
    slay(gm, "orc-2")
    assert fallen(gm) == {"raiders": "2 orcs dead"}


def test_after_playing_on_it_takes_a_new_fight_to_end_again(room):
    gm = room.play(duel("adnd1e", (), (), creature("bo", 0, "party")))
    slay(gm, "orc")
    gm.do("play_on")
    slay(gm, "bo")
    gm.do("duplicate", creature="orc")
    gm.do("hide", creature="orc-2")
    assert ending(gm) is None
    gm.do("show", creature="orc-2")
    slay(gm, "orc-2")
    assert title(gm) == "The party wins"


def test_a_battle_with_one_side_or_with_nobody_beaten_never_ends(room):
    gm = room.play(scene(ada(), creature("bo", 0, "party"), creature("captive", 9, conditions=["bound"])))
    slay(gm, "bo", "captive")
    assert ending(gm) is None
    gm = room.play(duel("adnd1e"))
    gm.do("remove", creature="orc")
    assert ending(gm) is None


def test_of_three_sides_two_must_go_and_all_may_go_together(room):
    gm = room.play(duel("adnd1e", (), (), creature("elf", 9, "Grey Company")))
    slay(gm, "orc")
    assert ending(gm) is None
    slay(gm, "ada")
    assert title(gm) == "Grey Company wins"
    gm.do("undo")
    slay(gm, "ada", "elf")
    assert (title(gm), ending(gm)["colour"]) == ("Nobody is left standing", None)


@pytest.mark.parametrize(
    ("system", "condition"), [("adnd1e", "bound"), ("adnd1e", "pinned"), ("5e", "bound"), ("5e", "incapacitated")]
)
def test_the_helpless_are_beaten_until_they_are_freed(room, system, condition):
    gm = room.play(duel(system))
    gm.do("edit", creature="orc", conditions=[condition])
    assert fallen(gm) == {"raiders": f"Orc {condition}"}
    gm.do("edit", creature="orc", conditions=[])
    assert ending(gm) is None


def test_the_dying_are_beaten_and_the_summary_follows_their_saves(room):
    gm = room.play(duel("5e"))
    gm.do("damage", creatures=["ada"], amount="30")
    assert (title(gm), fallen(gm)) == ("The raiders win", {"party": "Ada dying"})
    room.load(save=[1, 2])
    for _ in range(3):
        gm.do("next_round")
    assert (fallen(gm), ending(gm)["rounds"]) == ({"party": "Ada dead"}, 1)


def test_those_who_rout_or_leave_have_fled(room):
    gm = room.play(lines(2, 1, creature("scout", 20, r=0), gap=3, options={"morale": "on"}))
    gm.do("leave", actor="scout")
    assert ending(gm) is None
    gm.do("order", formation="orcs", order="morale", hand={"force": "failure"})
    assert (title(gm), fallen(gm)) == ("The party wins", {"raiders": "Orcs-0-0, Orcs-0-1 and Scout fled"})


def test_a_riderless_mount_keeps_no_side_in_the_fight_until_it_acts(room):
    gm = room.play(scene(*knight(5), creature("orc", 12)))
    slay(gm, "knight")
    assert title(gm) == "The raiders win"
    gm.do("move", actor="horse", to=[7, 4])
    assert ending(gm) is None


def test_one_who_jumps_down_is_still_in_the_fight_and_one_who_was_pushed_is_once_he_stirs(room):
    gm = room.play(brink())
    room.load(fall=[1] * 6, edge=[20])
    gm.do("jump", actor="orc", to=[7, 4])
    assert ending(gm) is None
    gm.do("undo")
    gm.do("edit", creature="orc", hp=10)
    gm.do("overbear", actor="ada", target="orc", hand=HIT)
    assert title(gm) == "The party wins"
    gm.do("stand", actor="orc", hand={"allow": True})
    assert ending(gm) is None


@pytest.mark.parametrize("how", ["hide", "remove"])
def test_a_last_foe_who_vanishes_leaves_the_field_and_the_cleared_away_stay_counted(room, how):
    gm, tv = room.play(scene(ada(), *goblins(3))), room.page("table")
    slay(gm, "goblin-1", "goblin-2")
    for id_ in ("goblin-1", "goblin-3"):
        gm.do(how, creature=id_)
    assert (title(tv), fallen(tv)) == ("The party holds the field", {"raiders": "2 goblins dead"})


def test_the_players_summary_leaves_out_the_hidden_and_what_was_done_behind_the_curtain(room):
    spies = [creature(id_, q, hidden=True, weapon=SWORD, hp=30) for id_, q in (("spy", 20), ("rat", 21))]
    gm, tv = room.play(duel("adnd1e", (), {"weapon": SWORD}, *spies, *goblins(1))), room.page("table")
    room.load(damage=[8, 6, 2])
    gm.do("attack", actor="spy", target="rat", hand=HIT)
    slay(gm, "rat")
    gm.arrange(curtain=True)
    gm.do("attack", actor="orc", target="ada", hand=HIT)
    slay(gm, "goblin-1")
    gm.do("remove", creature="goblin-1")
    gm.arrange(curtain=False)
    gm.do("attack", actor="ada", target="orc", hand=HIT)
    slay(gm, "orc")
    assert title(gm) == title(tv) == "The party wins"
    assert (ending(tv)["heaviest"], fallen(tv)) == ("2 damage, as Ada hit Orc", {"raiders": "Orc dead"})
    assert (ending(gm)["heaviest"], fallen(gm)) == (
        "8 damage, as Spy hit Rat",
        {"raiders": "1 goblin, Orc and Rat dead"},
    )
    gm.do("show", creature="spy")
    assert ending(tv) is None


def test_a_rout_that_was_not_seen_does_not_end_the_fight(room):
    gm, tv = room.play(lines(2, 1, creature("scout", 20), gap=3, options={"morale": "on"})), room.page("table")
    slay(gm, "scout")
    gm.arrange(curtain=True)
    gm.do("order", formation="orcs", order="morale", hand={"force": "failure"})
    gm.arrange(curtain=False)
    assert ending(tv) is None


def test_the_ending_reads_no_history(room, monkeypatch):
    gm = room.play(duel("adnd1e"))
    for name in ("_read", "_standing_after", "log"):
        monkeypatch.delattr(Journal, name)
    slay(gm, "orc")
    assert title(gm) == "The party wins"
