"""Planning a side's turn over the socket, playing it, and what each screen is told and asked."""

from threading import Event, Thread

import pytest

from shieldwall.server.web.sockets import queries
from tests.hosting import PATIENCE
from tests.server.page import granted, refused, sentence
from tests.server.scenes import SPEAR, SWORD, ada, creature, scene

GOBLINS = ["g1", "g2", "g3", "g4"]
HIRELINGS = ["h1", "h2"]


def goblin(number, q, r, **more):
    sheet = {"name": f"Goblin {number}", "weight_lb": 65, "weapon": SWORD, "move": 6, "hp": 30}
    return creature(f"g{number}", q, r=r, **sheet | more)


def hireling(number, q, r, **more):
    return creature(f"h{number}", q, "party", r, **{"name": f"Hireling {number}", "weapon": SWORD, "move": 6} | more)


def raid(*others, **more):
    """Three goblins can reach Ada, and a fourth is far behind."""
    band = [goblin(1, 8, 4), goblin(2, 8, 3), goblin(3, 7, 5), goblin(4, 30, 4)]
    return scene(ada(hp=40), *band, *others, **more)


def plan(page, who=GOBLINS, **more):
    return page.ask("turn", who=who, **more)


def part(shown, who):
    return next(one for one in shown["parts"] if one["who"] == who)


def test_a_plan_shows_every_part_and_changes_nothing(room):
    gm, tv, player = room.play(raid()), room.page("table"), room.player("ada")
    before = room.stored()
    tv.news(), player.news()
    shown = plan(gm)
    assert shown["summary"] == "4 move and 3 strike."
    assert part(shown, "g1")["aims"] == [{"how": "strike", "target": "ada", "at": [5, 4], "percent": 55}]
    assert [(loss["who"], loss["faces"]) for loss in shown["losses"]] == [("ada", "3 blows")]
    assert shown["hp"] == round(3 * 0.55 * 4.5, 1)
    assert (tv.news(), player.news(), room.stored()) == ([], [], before)
    room.load(attack=[2, 2, 2])
    gm.do("auto", who=GOBLINS, digest=shown["digest"])
    assert {one["who"]: one["path"][-1] for one in shown["parts"]} == {id_: gm.tokens[id_]["at"] for id_ in GOBLINS}


def test_a_turn_is_one_entry_with_every_die_and_one_undo(room):
    gm, player = room.play(raid()), room.player("ada")
    before, entries = room.truth(), len(gm.entries)
    room.load(attack=[19, 2, 18], damage=[3, 4])
    gm.do("auto", who=GOBLINS)
    assert len(gm.entries) == entries + 1
    for entry in (gm.last_entry, player.settle().last_entry):
        assert sentence(entry) == "4 goblins close in; 3 attack, 2 hit"
        assert entry["summary"] == "Ada takes 7 damage"
        assert sorted(face for row in entry["details"] for face in row.get("faces", ())) == [2, 3, 4, 18, 19]
        (fate,) = entry["fates"]
        assert (fate["name"], fate["tone"]) == ("Ada", "bad")
        assert fate["text"].endswith("is hit by 2 goblins and takes 7 damage.")
    gm.do("undo")
    assert room.truth() == before


def test_all_move_in_one_wave_and_blows_at_one_victim_follow_each_other(room):
    gm = room.play(raid())
    room.load(attack=[19, 2, 18], damage=[3, 4])
    gm.news()
    gm.do("auto", who=GOBLINS)
    ((_, update),) = gm.news()
    _, march, *rest = update["patch"]["cues"]
    assert sorted(step["who"] for step in march["steps"]) == GOBLINS
    assert [cue["cue"] for cue in rest[:6]] == ["strand", "strike"] * 3
    assert [cue["wave"] for cue in rest[:6:2]] == [1, 2, 3]
    assert [cue["text"] for cue in rest if cue.get("who") == "ada"] == ["−7"]


def test_those_who_pass_over_the_fallen_move_after_the_blow(room):
    walls = [{"at": [5, r], "solid": True} for r in range(9) if r != 4]
    gm = room.play(scene(ada(hp=1), hireling(1, 2, 4), goblin(1, 6, 4), goblin(2, 7, 4), hexes=walls))
    room.load(attack=[19, 2], damage=[8])
    gm.news()
    gm.do("auto", who=["g1", "g2"], tactic="weapons")
    ((_, update),) = gm.news()
    assert [cue["cue"] for cue in update["patch"]["cues"] if cue["cue"] in ("strike", "march")][:2] == [
        "strike",
        "march",
    ]


def test_the_public_entry_counts_only_those_in_view(room):
    lurker = goblin(9, 36, 2, hidden=True)
    gm, tv = room.play(raid(lurker)), room.page("table")
    room.load(attack=[2, 2, 2])
    gm.do("auto", who=[*GOBLINS, "g9"])
    assert sentence(gm.last_entry) == "5 goblins close in; 3 attack, none hit"
    assert sentence(tv.settle().last_entry) == "4 goblins close in; 3 attack, none hit"
    assert "g9" not in "".join(tv.heard)


def test_orders_and_dragged_ghosts_steer_the_plan(room):
    gm, tv = room.play(raid(hireling(1, 10, 7))), room.page("table")
    tv.news()
    gm.do("orders", who=["g1"], target="h1")
    gm.do("orders", who=["g2"], kept=True)
    shown = plan(gm, places={"g4": [30, 2]})
    assert (part(shown, "g1")["target"], part(shown, "g1")["aims"][0]["target"]) == ("h1", "h1")
    assert (part(shown, "g2")["kept"], part(shown, "g2")["path"]) == (True, [])
    assert part(shown, "g4")["path"][-1] == [30, 2]
    assert tv.news() == []


def test_a_turn_in_which_nobody_can_act_says_so_and_keeps_its_orders(room):
    gm = room.play(raid())
    gm.do("orders", who=GOBLINS, kept=True)
    shown = plan(gm)
    assert "kept back" in shown["refusal"]
    assert [one["kept"] for one in shown["parts"]] == [True] * 4


def test_a_shove_at_a_brink_is_counted_with_the_losses(room):
    ogre = creature("ogre", 4, weight_lb=600)
    gm = room.play(scene(ada(), ogre, hexes=[{"at": [6, 4], "elevation_ft": -30}]))
    gm.do("orders", who=["ogre"], tactic="push")
    (loss,) = plan(gm, ["ogre"])["losses"]
    assert loss["edge"] == gm.aim("ogre", [5, 4], action="push")["odds"]["percent"]


@pytest.mark.parametrize(
    "change", [{"do": "place", "creature": "ada", "at": [2, 2]}, {"do": "orders", "who": ["g1"], "tactic": "flee"}]
)
def test_a_plan_that_is_out_of_date_is_not_played(room, change):
    gm = room.play(raid())
    shown = plan(gm)
    gm.do(**change)
    assert gm.order("auto", who=GOBLINS, digest=shown["digest"])["stale"]


def test_planning_holds_up_no_command_and_is_not_done_again_under_the_lock(room, monkeypatch):
    gm, other = room.play(raid()), room.page("gm")
    began, may_end, calls, honest = Event(), Event(), [], queries.preview_turn

    def slowly(*given):
        calls.append(given)
        began.set()
        assert may_end.wait(PATIENCE)
        return honest(*given)

    monkeypatch.setattr(queries, "preview_turn", slowly)
    planner = Thread(target=plan, args=(other,))
    planner.start()
    assert began.wait(PATIENCE)
    gm.do("place", creature="ada", at=[2, 2])
    may_end.set()
    planner.join()
    ((battle, *_),) = calls
    assert battle.creatures["ada"].at == (5, 4)


def test_real_dice_take_one_prompt_to_hit_and_one_for_damage(room):
    gm, tv = room.play(raid()), room.page("table")
    gm.do("auto", who=GOBLINS, typed=True)
    assert (len(gm.asked()), gm.prompt["title"]) == (3, "Raiders: real dice")
    assert tv.settle().prompt["waiting_for"] == "Waiting for the game master to roll"
    gm.type_in(19, 2, 18)
    assert len(gm.asked()) == 2
    gm.type_in(3, 4)
    assert (gm.settle().prompt, gm.tokens["ada"]["hp"]) == (None, 33)


def test_every_set_spear_is_asked_about_in_one_prompt(room):
    rows = (1, 7)
    pikes = [hireling(n, 5, r, weapon=SPEAR, conditions=["set"], hp=30) for n, r in enumerate(rows, 1)]
    boars = [creature(f"boar{r}", 9, r=r, facing=3, run_up=True, weight_lb=400, hp=90, move=8) for r in rows]
    gm = room.play(scene(*pikes, *boars))
    who = [one["id"] for one in boars]
    gm.do("orders", who=who, tactic="charge")
    assert plan(gm, who)["notes"][0]["text"] == "They would charge onto 2 set spears."
    gm.do("auto", who=who)
    offers = gm.settle().prompt["offers"]
    assert sorted(offer["who"] for offer in offers) == HIRELINGS
    gm.do("answer", prompt=gm.prompt["id"], choices={one["key"]: one["blows"][0]["target"] for one in offers})
    assert gm.settle().prompt is None
    assert sentence(gm.last_entry).startswith("Boar1 and Boar7 charge")


@pytest.fixture
def captain(room):
    """The game master, and a player who has Ada and two hirelings."""
    lurker = creature("lurker", 12, r=8, hidden=True)
    gm, player = room.play(raid(hireling(1, 10, 2), hireling(2, 10, 7), lurker)), room.player("ada")
    for id_ in HIRELINGS:
        granted(player.wish("take", creature=id_))
    return gm, player


def test_a_player_orders_and_plays_his_hirelings(room, captain):
    gm, player = captain
    player.do("orders", who=["h1"], target="g2")
    shown = plan(player, HIRELINGS, places={"h2": [11, 8]})
    assert (part(shown, "h1")["aims"][0]["target"], part(shown, "h2")["aims"]) == ("g2", [])
    assert [sorted(loss) for loss in shown["losses"]] == [["faces", "hp", "who"]]
    room.load(attack=[19], damage=[2])
    player.do("auto", who=HIRELINGS, places={"h2": [11, 8]}, digest=shown["digest"])
    assert gm.settle().tokens["h2"]["at"] == [11, 8]
    assert player.last_entry["fates"][0] == {"name": "Hireling 1", "text": "hits Goblin 2.", "tone": "good"}


def test_with_rough_odds_a_player_is_given_words(captain):
    gm, player = captain
    gm.arrange(foes="rough")
    shown = plan(player, HIRELINGS)
    assert {aim["band"] for one in shown["parts"] for aim in one["aims"]} == {"about even"}
    assert "hp" not in shown
    assert {key for loss in shown["losses"] for key in loss} == {"who", "faces"}


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"who": ["h1", "g1"]}, "Goblin 1 is not yours"),
        ({"who": "party"}, "no such creature|Only the game master"),
        ({"who": ["h1"], "target": "lurker"}, "no such creature"),
    ],
)
@pytest.mark.parametrize("do", ["auto", "orders"])
def test_a_player_orders_only_his_own_at_what_he_sees(captain, do, fields, why):
    assert any(one in refused(captain[1].order(do, **fields)) for one in why.split("|"))


def test_a_player_plans_out_of_turn_but_does_not_play(captain):
    gm, player = captain
    gm.do("next_turn")
    assert plan(player, HIRELINGS)["digest"]
    assert refused(player.order("auto", who=HIRELINGS)) == "It is not the party’s turn."
    assert refused(player.query("turn", who=HIRELINGS, places={"g1": [1, 1]})) == "Goblin 1 is not yours to command."


def test_a_loose_side_is_offered_its_morale_roll_and_flees_if_it_fails(room):
    gm = room.play(raid(options={"morale": "on"}))
    assert gm.ask("wavering") == []
    gm.do("damage", creatures=["g4"], amount="99")
    (offer,) = gm.ask("wavering")
    assert (offer["text"], dict(offer["scores"])[offer["morale"]]) == ("Raiders: a quarter lost", 58)
    room.load(morale=[6, 6])
    gm.do("morale", side="raiders")
    assert gm.ask("wavering") == []
    gm.do("auto", who=GOBLINS[:3])
    assert sentence(gm.last_entry).startswith("3 goblins flee")


def test_an_archer_who_gives_ground_is_said_to_shoot_and_a_lone_turn_tells_its_damage(room):
    bow = {"name": "bow", "kind": "missile", "damage": "1d6", "range": 20}
    gm = room.play(scene(ada(12, weapon=bow, move=5), goblin(1, 16, 4)))
    room.load(attack=[19], damage=[4])
    gm.do("auto", who="ada")
    assert gm.tokens["ada"]["at"] != [12, 4]
    assert (sentence(gm.last_entry), gm.last_entry["summary"]) == ("Ada shoots and hits", "Goblin 1 takes 4 damage")


def test_a_side_that_is_idle_for_several_reasons_is_told_the_commonest(room):
    gm = room.play(scene(ada(), goblin(1, 20, 2), goblin(2, 20, 4), goblin(3, 20, 6, conditions=["bound"])))
    gm.do("orders", who="raiders", tactic="hold")
    assert plan(gm, GOBLINS[:3])["refusal"] == "None of them can do anything. Goblin 1, for one, holds its ground."


def test_the_last_deed_of_one_creature_is_joined_by_and(room):
    gm = room.play(scene(ada(), goblin(1, 9, 1), goblin(2, 20, 4)))
    gm.do("auto", who="g1", tactic="flee")
    assert sentence(gm.last_entry) == "Goblin 1 flees and leaves the field"
