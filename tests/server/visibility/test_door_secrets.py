"""What the public knows of a door: nothing of a secret one, and of a plain one no holder whom it cannot see."""

import shutil
from contextlib import contextmanager
from random import Random

import pytest

from shieldwall.server.web.room import links
from tests.server.page import refused
from tests.server.room import Room
from tests.server.scenes import ada, creature, scene
from tests.server.visibility.test_twins import Pair, Twin

LEAF = [[5, 4], [6, 4]]
BACK = [[5, 6], [6, 6]]
SECRET = {"kind": "door", "secret": True, "locked": True, "strength_lb": 350}


def corridor(first, second, *others):
    """Ada is at one edge, with Bo behind her and an orc beyond it. Another orc has his back to a second edge."""
    edges = [{"between": LEAF, **first}, {"between": BACK, **second}]
    party = ada(), creature("bo", 4, "party"), creature("cy", 4, "party", r=6), creature("di", 1, "party", r=2)
    field = scene(*party, creature("orc", 5, r=6), *others, edges=edges)
    return field | {"formations": [{"id": "wall", "name": "Wall", "members": ["bo"], "facing": 0}]}


@pytest.fixture
def twins(tmp_path, monkeypatch):
    monkeypatch.setattr(links.Links, "_site", lambda *_: "http://table.test")
    monkeypatch.setattr(Twin, "has_met_a_secret", lambda _: False)  # So every order is compared.

    @contextmanager
    def seat(*battles):
        with Room(tmp_path / "one"):
            pass
        shutil.copytree(tmp_path / "one", tmp_path / "other")
        with Room(tmp_path / "one") as one, Room(tmp_path / "other") as other:
            pair = Pair([Twin(room, battle, 0) for room, battle in zip((one, other), battles, strict=True)], Random(0))
            for who in ("ada", "bo", "cy", "di"):
                pair.send("gm", "seat", {"do": "assign", "creature": who, "seat": 1})
            pair.compare()
            yield pair
            assert not pair.tally["meetings"]

    return seat


def look_at_the_door(pair):
    for mode in ("move", "run", "push", "charge"):
        pair.ask("player", "prospects", actor="ada", mode=mode)
        for at in ([6, 4], [8, 4]):
            pair.ask("player", "aim", actor="ada", at=at, mode=mode)
    for do in ("force_door", "hold_door", "lock_door"):
        pair.ask("player", "aim", actor="ada", at=[5, 4], deed={"do": do, "actor": "ada", "between": LEAF})


def look_back(pair):
    for twin in pair.twins:
        twin.player.whole_log()
        twin.fetch(f"/gm/{twin.room.keys['gm']}/timeline?audience=public")
    pair.compare()


@pytest.mark.parametrize("foes", ["exact", "rough"])
def test_a_secret_door_cannot_be_told_from_a_wall(twins, foes):
    guard = creature("guard", 6)
    doors = corridor(SECRET | {"inside": [6, 4], "gate": "Bolt-hole"}, SECRET, guard)
    with twins(corridor({"kind": "wall"}, {"kind": "wall"}, guard), doors) as pair:
        pair.each(lambda twin: twin.gm.arrange(foes=foes))
        look_at_the_door(pair)
        for mode in ("move", "push", "charge"):  # The table screen watches the game master aim through it.
            pair.ask("gm", "aim", actor="guard", at=[5, 4], mode=mode)
        gm = pair.twins[1].gm
        gm.do("lock_door", actor="guard", between=LEAF, locked=False)
        gm.do("bar_door", actor="guard", between=LEAF)
        gm.do("lock_door", actor="orc", between=BACK, locked=False, hand={"allow": True})
        gm.do("undo")
        gm.do("build", edges=[BACK], **SECRET | {"strength_lb": 5})
        pair.compare()
        for deed in ({"do": "door", "open": True}, *({"do": f"{verb}_door"} for verb in ("force", "hold", "bar"))):
            assert not pair.order("player", {"actor": "ada", "between": LEAF, **deed})
        assert not pair.order(
            "player", {"do": "line_push", "actors": ["ada"], "direction": 0, "force": True, "stay": ["bo"]}
        )
        assert pair.order("player", {"do": "overbear", "actor": "cy", "target": "orc"})
        assert pair.order("player", {"do": "charge", "actor": "ada", "direction": 0, "speed": 5, "force": True})
        assert "a wall" in pair.seen.last_entry["summary"]
        look_back(pair)


def test_an_unseen_holder_and_a_doors_strength_do_not_show_on_the_board(twins):
    door, lurker = {"kind": "door", "inside": [6, 4]}, creature("lurker", 6, hidden=True)
    with twins(
        corridor(door, door | {"inside": None}), corridor(door, {"kind": "door", "strength_lb": 900}, lurker)
    ) as pair:
        pair.twins[1].gm.do("hold_door", actor="lurker", between=LEAF)
        look_at_the_door(pair)
        look_back(pair)


def test_with_rough_odds_a_doors_strength_is_kept_back(twins):
    with twins(*(corridor({"kind": "door", "strength_lb": lb}, {"kind": "wall"}) for lb in (240, 255))) as pair:
        pair.each(lambda twin: (twin.gm.arrange(foes="rough"), twin.heard()))
        look_at_the_door(pair)
        assert pair.order("player", {"do": "hold_door", "actor": "ada", "between": LEAF})
        assert pair.order("gm", {"do": "force_door", "actor": "ada", "between": LEAF, "hand": {"force": "failure"}})
        look_back(pair)


def test_a_door_that_is_marked_found_is_sent_and_undo_takes_it_back(room):
    gm, tv = room.play(corridor(SECRET, {"kind": "wall"})), room.page("table")

    def seen():
        return next(edge for edge in tv.settle().view["edges"].values() if edge["between"] == LEAF)

    wall = seen()
    gm.do("build", edges=[LEAF], **SECRET | {"secret": False})
    assert seen() == {"between": LEAF, "kind": "door", "open": False, "locked": True}
    assert "locked or stuck" in refused(gm.order("door", actor="ada", between=LEAF, open=True))
    gm.do("undo")
    assert seen() == wall == {"between": LEAF, "kind": "wall", "open": False}
