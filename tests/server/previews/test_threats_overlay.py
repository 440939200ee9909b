"""The Threats overlay: whose turn it looks ahead to, what it says of a hex, and what it keeps from the players."""

import json
from threading import Thread

import pytest

from shieldwall.rules.threats import charges
from tests.server.scenes import ada, brink, creature, scene


def boar(q=12, **more):
    return creature("boar", q, **{"weight_lb": 400, "move": 3, "facing": 3, **more})


def hexes(shown):
    return {tuple(at) for zone in shown["zones"] for at in zone["hexes"]}


def listed(page, at, **more):
    shown = page.ask("threats", at=at, **more)
    return shown["title"], [(one["label"], one["percent"]) for one in shown["threats"]]


def test_a_creature_shelters_those_behind_him_but_not_himself(room):
    gm = room.play(scene(ada(), boar()))
    shown = gm.ask("threats")
    assert ((6, 4) in hexes(shown), (4, 4) in hexes(shown), (25, 4) in hexes(shown)) == (True, False, False)
    charge = gm.aim("boar", [5, 4], action="charge")["odds"]["percent"]
    assert shown["charged"] == [{"who": "ada", "by": "boar", "percent": charge, "overrun": False}]
    assert listed(gm, [5, 4]) == ("Ada", [("Boar could charge", charge)])
    assert listed(gm, [4, 4]) == ("No charge can reach this hex.", [])
    assert (4, 4) in hexes(gm.ask("threats", against="ada"))
    assert listed(gm, [4, 4], against="ada")[1][0][0] == "Boar could charge"
    assert gm.ask("threats", against="boar")["charged"][0]["by"] == "ada"


def test_a_run_up_counts_until_the_turn_in_which_it_could_be_used_is_past(room):
    gm = room.play(scene(ada(), boar(15)))
    seen = [gm.ask("threats")["charged"][0]["overrun"]]
    gm.do("next_turn")
    for step in ({"do": "move", "actor": "boar", "to": [12, 4]}, *[{"do": "next_turn"}] * 3):
        gm.do(**step)
        seen.append(gm.ask("threats")["charged"][0]["overrun"])
    assert seen == [False, True, True, True, False]


def test_who_could_go_over_an_edge_is_named_on_either_side(room):
    gm = room.play(brink())
    push = gm.aim("ada", [6, 4], action="push")["odds"]["percent"]
    assert gm.ask("threats")["brinks"] == [{"who": "orc", "direction": 0, "percent": push, "ours": False}]
    assert listed(gm, [6, 4]) == ("Orc", [("Over the edge, by a push from Ada", push)])
    gm.do("place", creature="ada", at=[2, 2])
    assert gm.ask("threats", against="orc")["brinks"][0]["ours"]
    gm.do("place", creature="ada", at=[35, 2])
    assert gm.ask("threats")["brinks"] == []


def test_a_crowd_is_a_greater_threat_at_an_edge_than_its_front_man(room):
    gm = room.play(brink(creature("bo", 4, "party")))
    shove = gm.aim("ada", [6, 4], action="all_shove")["odds"]["percent"]
    assert listed(gm, [6, 4])[1] == [("Over the edge, by All shove from Ada", shove)]


def told(room, field, *steps, rough=False):
    """All that a player can learn from the overlay along row 4, and all that the game master can."""
    gm, player = room.play(field), room.page("player")
    gm.arrange(foes="rough" if rough else "exact")
    for step in steps:
        gm.do(**step)
    player.settle()
    asked = [{}, {"against": "ada"}, *({"at": [q, 4]} for q in range(2, 24))]
    return [json.dumps([page.ask("threats", **more) for more in asked]) for page in (player, gm)]


_DROP = [{"at": [4, 4], "elevation_ft": -30}]
_FOG = [{"do": "fog", "cover": True, "hexes": [[q, r] for q in range(14, 24) for r in range(9)]}]


@pytest.mark.parametrize(
    ("secret", "steps"),
    [
        ({"others": [creature("lurker", 8, hidden=True, weight_lb=900)]}, []),
        ({"others": [creature("lurker", 16, weight_lb=900, r=2)]}, _FOG),
        ({"hexes": [{"at": [16, 4], "solid": True}]}, _FOG),
    ],
)
def test_the_players_overlay_owes_nothing_to_a_secret(room, secret, steps):
    plain = told(room, scene(ada(), boar(), hexes=_DROP), *steps)
    twin = told(room, scene(ada(), boar(), *secret.get("others", ()), hexes=_DROP + secret.get("hexes", [])), *steps)
    assert (plain[0] == twin[0], plain[1] == twin[1]) == (True, False)


def test_a_secret_door_is_a_wall_to_it(room):
    def through(**edge):
        return told(room, scene(ada(), boar(), edges=[{"between": [[8, 4], [9, 4]], **edge}]))[0]

    assert through(kind="door", secret=True) == through(kind="wall") != through(kind="door", open=True)


def test_with_rough_odds_it_does_not_tell_how_fast_a_foe_is(room):
    slow, fast = (told(room, scene(ada(), boar(move=move), hexes=_DROP), rough=True) for move in (1, 9))
    assert (slow[0] == fast[0], slow[1] == fast[1]) == (True, False)
    assert all("band" in one for one in json.loads(slow[0])[0]["charged"] + json.loads(slow[0])[0]["brinks"])


def test_the_battle_can_change_while_it_is_worked_out(room, monkeypatch):
    gm, other, exposure, moved = room.play(scene(ada(), boar(11))), room.page("gm"), charges.exposure, []

    def interrupted(*given):
        mover = Thread(target=lambda: moved.append(other.order("place", creature="boar", at=[30, 4])["ok"]))
        mover.start()
        mover.join(10)
        return exposure(*given)

    monkeypatch.setattr(charges, "exposure", interrupted)
    assert (gm.ask("threats")["charged"][0]["by"], moved) == ("boar", [True])
    monkeypatch.undo()
    assert gm.ask("threats")["charged"] == []
