"""All shove: who is offered it, who joins in, what a player may order, and that its odds are those of the roll."""

from itertools import product

import pytest

from shieldwall.rules.model import events as ev
from shieldwall.rules.resolver import resolve
from shieldwall.rules.systems import SYSTEMS
from shieldwall.server.previews.formations.all_shove import aim_or_shove
from shieldwall.server.protocol.requests import Aim
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.rules.game import Game, blue, red
from tests.server.odds_check.reading import command_of
from tests.server.page import granted, refused
from tests.server.scenes import ada, creature, scene


def packed(side="raiders", **more):
    """A goblin west of (10, 4), with twenty more in a wedge behind him."""
    places = [(9 - row, 4 + aside) for row in range(6) for aside in range(row + 1)]
    return [
        creature(
            f"goblin-{number}",
            q,
            side,
            r,
            name=f"Goblin {number}",
            weight_lb=75,
            level=0,
            **(more if number > 1 else {}),
        )
        for number, (q, r) in enumerate(places, 1)
    ]


def gateway(*others, **more):
    field = scene(ada(10, weight_lb=300), *others, **more)
    field["map"]["rows"] = 12
    return field


def menu(shown):
    return {item["label"]: item.get("percent") for item in shown["menu"]}


def test_the_goblin_with_twenty_behind_him_finds_it_at_the_first_click(room):
    gm, table = room.play(gateway(*packed())), room.page("table")
    shown = gm.aim("goblin-1", [10, 4])
    assert (shown["title"], menu(shown)["All shove"]) == ("All shove Ada", 100)
    assert list(menu(shown)).index("All shove") == list(menu(shown)).index("Push") + 1
    assert menu(shown)["Push"] == 30
    assert shown["notes"][0]["text"] == "Goblin 1 pushes. 20 friends behind lend their weight, and spend nothing."
    assert table.settle().shown["preview"]["odds"]["percent"] == 100
    granted(gm.confirm(shown))
    assert [gm.tokens[id_]["at"] for id_ in ("ada", "goblin-1", "goblin-2")] == [[11, 4], [10, 4], [9, 4]]
    assert "All shove" not in menu(gm.aim("goblin-1", [11, 4]))
    gm.do("undo")
    assert gm.aim("goblin-1", [10, 4], action="push")["title"] == "Push Ada"
    granted(gm.confirm(gm.aim("goblin-1", [10, 4], advance=False)))
    assert [gm.tokens[id_]["at"] for id_ in ("ada", "goblin-1")] == [[11, 4], [9, 4]]


@pytest.mark.parametrize(("goblins", "ranks_push"), [(1, "lines"), (21, "off"), (21, "on")])
def test_it_is_not_offered_where_it_adds_nothing(room, goblins, ranks_push):
    gm = room.play(gateway(*packed()[:goblins], options={"ranks_push": ranks_push}))
    assert "All shove" not in menu(gm.aim("goblin-1", [10, 4]))


def two_rows():
    """Ada, Bo and Cy face three orcs. Di is behind Ada, and Ed has an orc of his own across a gap."""
    ours = [
        ada(5, r=2),
        *(creature(id_, q, "party", r) for id_, q, r in (("bo", 5, 3), ("cy", 5, 4), ("di", 4, 2), ("ed", 5, 6))),
    ]
    return scene(*ours, *(creature(f"orc-{r}", 6, r=r) for r in (2, 3, 4, 6)))


def test_those_shoulder_to_shoulder_join_in_unless_they_have_pushed_already(room):
    gm = room.play(two_rows())
    assert set(gm.aim("ada", [6, 2], action="all_shove")["command"]["actors"]) == {"ada", "bo", "cy"}
    gm.do("overbear", actor="bo", target="orc-3", hand={"force": "failure"})
    assert set(gm.aim("ada", [6, 2], action="all_shove")["command"]["actors"]) == {"ada", "cy"}


def test_a_player_leans_on_anothers_creature_but_neither_spends_nor_moves_it(room):
    gm, player = room.play(two_rows()), room.player("ada")
    shown = player.aim("ada", [6, 2], action="all_shove")
    assert (shown["command"]["actors"], shown["command"]["stay"]) == (["ada"], ["di"])
    assert shown["odds"]["percent"] > menu(shown)["Push"]
    assert "Di will not step up" in shown["notes"][-1]["text"]
    assert "Bo is not yours" in refused(player.order("line_push", actors=["ada", "bo"], direction=0, stay=["di"]))
    assert "Di would step up" in refused(player.order("line_push", actors=["ada"], direction=0))
    granted(player.order(**shown["command"], digest=shown["digest"], typed=True))
    assert gm.settle().prompt["stakes"]["drill"]["files"][0]["who"] == "ada"
    granted(player.call("order", player.answer_for(20)))
    assert [gm.settle().tokens[id_]["at"] for id_ in ("orc-2", "ada", "di")] == [[7, 2], [6, 2], [4, 2]]


def test_a_players_own_hirelings_push_with_him_and_changed_odds_are_shown_first(room):
    gm, player = room.play(two_rows()), room.player("ada")
    for id_ in ("bo", "di"):
        granted(player.wish("take", creature=id_))
    shown = player.aim("ada", [6, 2], action="all_shove")
    assert (set(shown["command"]["actors"]), shown["command"]["stay"]) == ({"ada", "bo"}, [])
    gm.do("place", creature="di", at=[1, 1])
    assert "field has changed" in refused(player.confirm(shown))
    gm.do("next_turn")
    assert "not the party’s turn" in refused(player.order("line_push", actors=["ada"], direction=0))


def test_a_selection_shoves_by_its_larger_side_the_way_that_does_most(room):
    gm, table = room.play(gateway(*packed(), creature("bo", 10, "party", 3))), room.page("table")
    shown = gm.ask("shove", creatures=list(gm.tokens))
    assert (shown["command"]["actors"], shown["command"]["direction"], shown["odds"]["percent"]) == (
        ["goblin-1"],
        0,
        100,
    )
    assert [way["direction"] for way in shown["drill"]["ways"]] == [0, 1]
    assert table.settle().shown["preview"]["title"] == "All shove Ada"
    assert gm.ask("shove", creatures=list(gm.tokens), direction=1)["title"] == "All shove Bo"
    assert "foe or a shut door in the next hex" in refused(gm.query("shove", creatures=["goblin-9", "nobody"]))


def test_the_table_screen_is_not_shown_the_weight_of_the_hidden(room):
    seen = []
    for goblins in (packed(hidden=True), packed()[:1]):
        goblins[0]["name"] = "Snag"
        gm, table = room.play(gateway(*goblins)), room.page("table")
        gm.aim("goblin-1", [10, 4], action="all_shove")
        seen.append(table.settle().shown["preview"])
    assert seen[0] == seen[1]


def _lurking(id_, q, r, side="raiders"):
    return creature(id_, q, side, r, hidden=True, weight_lb=900)


@pytest.mark.parametrize(
    ("secrets", "direction"),
    [
        ([_lurking("prop", 11, 4, "party")], None),
        ([_lurking("backer", 8, 5)], None),
        ([_lurking("lurker", 10, 5)], 4),
        ([_lurking(f"spy-{q}", q, 5, "party") for q in (9, 10, 11)], None),
    ],
    ids=["bracing a foe", "backing another way", "with a way of his own", "making the other side the larger"],
)
def test_the_way_that_the_table_screen_shows_tells_nothing_of_the_hidden(room, secrets, direction):
    seen, snag = [], creature("snag", 9, name="Snag", weight_lb=300)
    for others in (secrets, []):
        gm = room.play(gateway(snag, creature("bo", 10, "party", 3, weight_lb=400), creature("far", 2), *others))
        table = room.page("table")
        gm.ask("shove", creatures=["snag", "far", *(one["id"] for one in others)], direction=direction)
        seen.append(table.settle().shown["preview"])
    assert seen[0] == seen[1]
    assert seen[0]["title"] == "All shove Ada"


def test_a_hidden_friend_behind_a_player_is_not_among_those_who_stay(room):
    seen = []
    for others in ([_lurking("spy", 3, 2, "party")], []):
        field = two_rows()
        room.play(field | {"creatures": [*field["creatures"], *others]})
        player = room.player("ada")
        granted(player.wish("take", creature="di"))
        seen.append(player.aim("ada", [6, 2], action="all_shove"))
        granted(player.wish("take", creature=None))
    assert seen[0] == seen[1]
    assert seen[0]["command"]["stay"] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_files_chance_is_the_share_of_the_rolls_that_win(system):
    ours = blue("a", (9, 10), 150), blue("b", (9, 11), 200), blue("c", (8, 10), 250), blue("e", (8, 11), 90)
    battle = Game(
        *ours, red("x", (10, 10), 400), red("y", (10, 11), 300), red("z", (11, 10), 200), system=system
    ).battle
    shown = aim_or_shove(battle, Aim(ask="aim", actor="a", at=(10, 10), action="all_shove"), GAME_MASTER)
    wins = {"a": 0, "b": 0}
    for faces in product(range(1, 21), repeat=2):
        given = dict(zip(wins, faces, strict=True))
        action = resolve(battle, command_of(shown["command"]), lambda _, who, __, given=given: (given[who],))
        for clash in (one for one in action.events if isinstance(one, ev.Clashed)):
            wins[clash.who] += clash.outcome == "pushed"
    assert {one["who"]: one["percent"] for one in shown["drill"]["files"]} == {
        id_: won / 4 for id_, won in wins.items()
    }
    assert all(0 < won < 400 for won in wins.values())
