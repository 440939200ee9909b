"""Many battles: keeping them, preparing one while another is live, and taking the party from one to the next."""

import json

import pytest

from tests.server.page import granted, refused, sentence
from tests.server.scenes import SHEET, ada, creature, knight, lines, scene

ROAD = scene(ada(hp=7, max_hp=20), creature("orc", 6), name="Road")
BLANK = {"do": "open_blank", "name": "Ambush", "columns": 20, "rows": 12, "orientation": "pointy"}
STEP = {"actor": "ada", "to": [4, 4]}


@pytest.fixture
def gm(room):
    return room.play(ROAD)


def tend(page, do, **fields):
    return granted(page.library(do, **fields))


def shelve(room, scenario):
    return json.loads(room.request(f"/gm/{room.keys['gm']}/scenario?aside=1", json.dumps(scenario).encode()).body)[
        "battle"
    ]


def names(page, **wanted):
    wanted = {"deleted": False} | wanted
    return [one["name"] for one in page.ask("shelf")["battles"] if wanted.items() <= one.items()]


def test_a_battle_is_prepared_while_the_table_plays_on_and_hears_nothing_of_it(room, gm, transport):
    player, table, other = room.player("ada", transport=transport), room.page("table"), room.page("gm")
    live, ambush = gm.battle, tend(gm, "create", field=BLANK)
    for page in (player, table, other):
        page.news()
    tend(gm, "prepare", battle=ambush)
    gm.do("add", sheet=SHEET, at=[3, 3])
    gm.do("next_round")
    gm.aim("wolf", [4, 3], share=True)
    granted(gm.signal("point", at=[3, 3]))
    assert [page.news() for page in (player, table, other)] == [[]] * 3

    player.do("move", **STEP)
    assert (table.settle().battle, table.tokens["ada"]["at"]) == (live, [4, 4])
    assert (gm.settle().battle, set(gm.tokens)) == (ambush, {"wolf"})
    gm.arrange(paused=True)
    assert gm.settle().house["paused"]
    assert "Wolf" in room.request(f"/gm/{room.keys['gm']}/timeline?battle={ambush}").text
    assert "Wolf" not in room.request(f"/join/{room.keys['player']}/timeline?battle={ambush}").text
    assert room.page("player", aside=ambush).battle == live

    tend(gm, "prepare", battle=None)
    assert (gm.settle().battle, gm.tokens["ada"]["at"]) == (live, [4, 4])


def test_every_page_that_prepared_a_battle_is_at_the_table_once_it_is_live(room, gm):
    ambush, table = tend(gm, "create", field=BLANK), room.page("table")
    first, second = room.page("gm", aside=ambush), room.page("gm", aside=ambush)
    first.do("add", sheet=SHEET | {"name": "Dragon"}, at=[1, 1])
    second.settle().do("remove", creature="dragon")
    gm.do("open_battle", battle=ambush)
    second.settle().do("add", sheet=SHEET, at=[3, 3])
    first.settle().do("move", actor="wolf", to=[4, 3])
    assert [page.settle().tokens["wolf"]["at"] for page in (gm, table, first, second)] == [[4, 3]] * 4
    assert "Dragon" not in "".join(table.heard) + room.request(f"/join/{room.keys['player']}/timeline").text


def test_what_he_opens_while_preparing_is_private_too(room, gm):
    live = gm.battle
    tend(gm, "prepare", battle=tend(gm, "create", field=BLANK))
    gm.do("open_example", example="pile-on")
    assert (gm.settle().view["setting"]["name"], room.page("table").battle) == ("Pile-on", live)


def test_each_battle_has_its_own_waiting_action(room, gm):
    copy, player = tend(gm, "duplicate", battle=gm.battle), room.player("ada")
    player.do("overbear", actor="ada", target="orc", typed=True)
    tend(gm, "prepare", battle=copy)
    assert gm.settle().prompt is None
    gm.do("move", **STEP)
    assert player.asked()
    assert "waiting for dice" in refused(gm.library("reset", battle=player.battle))


def test_battles_are_renamed_duplicated_deleted_and_restored(room, gm):
    gm.do("move", **STEP)
    road, copy = gm.battle, tend(gm, "duplicate", battle=gm.battle)
    tend(gm, "rename", battle=road, name=" <i>Ford</i> ")
    assert names(gm) == ["Road (copy)", "<i>Ford</i>", "Goblin Gap"]
    assert room.page("table").view["setting"]["name"] == "<i>Ford</i>"
    assert "on the table" in refused(gm.library("delete", battle=road))

    preparing = room.page("gm", aside=copy)
    tend(gm, "delete", battle=copy)
    assert (preparing.settle().battle, names(gm, deleted=True)) == (road, ["Road (copy)"])
    assert "no such battle" in refused(gm.library("put_on", battle=copy))
    room.restart()
    gm = room.page("gm")
    tend(gm, "restore", battle=copy)
    tend(gm, "put_on", battle=copy)
    assert gm.settle().tokens["ada"]["at"] == [4, 4]
    tend(gm, "reset", battle=copy)
    assert gm.settle().tokens["ada"]["at"] == [5, 4]
    assert [token["at"] for token in tend(gm, "peek", battle=road)["tokens"]] == [[4, 4], [6, 4]]


@pytest.mark.parametrize("do", ["prepare", "put_on", "duplicate", "delete", "restore", "reset", "bring_party", "peek"])
def test_an_unknown_battle_is_refused(room, gm, do):
    before = room.stored()
    assert "no such battle" in refused(gm.library(do, battle="nothing"))
    assert room.stored() == before


def test_a_reset_keeps_the_script_and_all_that_was_set_up_before_play_and_can_be_undone(room):
    gm = room.play(ROAD | {"script": [{"do": "move", **STEP}]})
    assert "still at its starting position" in refused(gm.library("reset", battle=gm.battle))
    for name, column in (("Wolf", 10), ("Bear", 12)):
        gm.do("add", sheet=SHEET | {"name": name}, at=[column, 4])
        start = room.truth()
        gm.do("move", actor="orc", to=[7, 4])
        gm.do("place", creature="ada", at=[1, 1])
        gm.do("next_round")
        tend(gm, "reset", battle=gm.battle)
        assert room.truth() == start
    assert sentence(gm.settle().last_entry) == "The battle is rewound to its starting position"
    gm.do("undo")
    assert gm.tokens["ada"]["at"] == [1, 1]


def test_a_reset_leaves_a_battle_its_name_and_a_copy_its_own(room):
    gm = room.play(ROAD)
    gm.do("move", actor="orc", to=[7, 4])
    tend(gm, "rename", battle=gm.battle, name="Ambush")
    copy = tend(gm, "duplicate", battle=gm.battle)
    for battle in (gm.battle, copy):
        tend(gm, "reset", battle=battle)
    names = {one["id"]: one["name"] for one in gm.ask("shelf")["battles"]}
    assert (names[gm.battle], names[copy]) == ("Ambush", "Ambush (copy)")
    assert gm.settle().tokens["orc"]["at"] != [7, 4]


def lair(room, gm):
    """It is prepared in private, with a move before its fog is laid, and put on the table."""
    battle = tend(gm, "create", field=BLANK)
    tend(gm, "prepare", battle=battle)
    gm.do("add", sheet=SHEET, at=[3, 6])
    gm.do("move", actor="wolf", to=[2, 6])
    gm.do("fog", cover=True)
    gm.do("fog", cover=False, hexes=[[q, r] for q in (14, 15, 16) for r in (0, 1, 2)])
    tend(gm, "put_on", battle=battle, party=True)
    return room.page("table")


def test_the_party_arrives_where_the_fog_is_lifted_and_a_reset_goes_back_to_just_that(room, gm):
    table, start = lair(room, gm), room.truth()
    assert [(token["at"], token["hp"]) for token in table.tokens.values()] == [([15, 1], 7)]
    assert "still at its starting position" in refused(gm.library("reset", battle=gm.battle))
    gm.do("fog", cover=False, hexes=[[2, 6]])
    gm.do("next_round")
    assert "wolf" in table.settle().tokens
    tend(gm, "reset", battle=gm.battle)
    assert room.truth() == start


def test_neither_undo_nor_a_rewind_uncovers_what_was_hidden_in_private_while_the_players_watch(room, gm):
    table = lair(room, gm)
    gm.do("undo")
    for order in ({"do": "undo"}, {"do": "rewind", "to": 1}):
        assert "Draw the curtain first" in refused(gm.order(**order))
    gm.arrange(curtain=True)
    gm.do("rewind", to=1)
    assert "Wolf" not in "".join(table.settle().heard)


def test_the_party_carries_its_wounds_and_seats_into_the_next_battle(room):
    hurt = ada(hp=7, max_hp=20, conditions=["prone"], notes=[{"text": "cursed"}, {"text": "blessed", "rounds": 2}])
    others = [*knight(10), creature("bo", 1, "party", hp=0, max_hp=5), creature("cy", 2, "party", hp=-12, max_hp=5)]
    gm = room.play(scene(hurt, creature("orc", 6), *others))
    player = room.player("ada")
    tend(gm, "put_on", battle=tend(gm, "create", field=BLANK), party=True)
    tokens = player.settle().tokens
    assert set(tokens) == {"ada", "bo", "horse", "knight"}
    assert (tokens["ada"]["hp"], tokens["ada"]["conditions"], tokens["knight"]["rides"]) == (7, [], "horse")
    assert ([note["text"] for note in tokens["ada"]["notes"]], "down" in tokens["bo"]["conditions"]) == (
        ["cursed"],
        True,
    )
    assert len({tuple(token["at"]) for token in tokens.values()}) == 3
    player.do("move", actor="ada", to=[tokens["ada"]["at"][0] - 3, tokens["ada"]["at"][1]])


def test_those_who_were_placed_beforehand_stay_put_and_take_their_later_wounds_or_have_died(room, gm):
    gm.do("add", sheet=SHEET | {"side": "party"}, at=[1, 1])
    ambush = tend(gm, "create", field=BLANK)
    tend(gm, "bring_party", battle=ambush)
    room.page("gm", aside=ambush).do("place", creature="ada", at=[9, 1])
    gm.do("edit", creature="ada", hp=2)
    gm.do("edit", creature="wolf", hp=-20)
    tend(gm, "put_on", battle=ambush, party=True)
    assert [(token["at"], token["hp"]) for token in gm.settle().tokens.values()] == [([9, 1], 2)]


def test_a_foe_with_the_same_id_is_not_taken_for_one_of_the_party(room, gm):
    player = room.player("ada")
    den = shelve(room, scene(creature("ada", 30, hp=50), party="heroes", system="5e"))
    tend(gm, "put_on", battle=den, party=True)
    (hers,) = player.settle().seats[0]["creatures"]
    assert (gm.settle().tokens["ada"]["hp"], gm.tokens[hers]["hp"], gm.tokens[hers]["side"]) == (50, 7, "heroes")


def test_a_formation_of_the_party_arrives_in_its_ranks_under_its_captain(room):
    gm, player = room.play(lines(3, 2)), room.player()
    granted(gm.wish("give", formation="wall", seat=player.seat["id"]))
    tend(gm, "put_on", battle=tend(gm, "create", field=BLANK), party=True)
    assert [token["formation"] for token in player.settle().tokens.values()] == ["wall"] * 6
    player.do("order", formation="wall", order="advance", hexes=1)


def test_a_party_that_does_not_fit_leaves_the_table_where_it_was(room):
    gm = room.play(lines(3, 2))
    cell = tend(gm, "create", field=BLANK | {"columns": 2, "rows": 1})
    assert "no room" in refused(gm.library("put_on", battle=cell, party=True))
    assert (room.page("table").battle, tend(gm, "peek", battle=cell).get("tokens", [])) == (gm.battle, [])


@pytest.mark.parametrize("ranks", [False, True])
def test_a_quick_fight_on_every_preset(room, gm, ranks):
    player, foes = room.player("ada"), gm.ask("troops", system="adnd1e", text="8 orcs")
    presets = gm.ask("shelf")["presets"]
    assert len(presets) == 6
    for key, name, _ in presets:
        fight = tend(gm, "quick_fight", preset=key, system="adnd1e", foes=foes, ranks=ranks, party=True)
        tend(gm, "put_on", battle=fight)
        assert (player.settle().view["setting"]["name"], len(player.tokens)) == (name, 9)
        assert (len(player.view["formations"]), player.tokens["ada"]["hp"]) == (ranks, 7)
        assert player.view["clock"]["order"][0]["now"]


def test_a_quick_fight_that_cannot_be_leaves_no_battle(room, gm):
    before, horde = room.stored(), gm.ask("troops", system="5e", text="900 orcs")
    assert "room" in refused(gm.library("quick_fight", preset="tavern", system="5e", foes=horde))
    assert "no field" in refused(gm.library("quick_fight", preset="moon", system="5e"))
    assert room.stored() == before
