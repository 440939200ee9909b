"""No number of restores loses anything, and one battle can be taken from a backup without going back to it."""

import json
from datetime import timedelta
from random import Random

import pytest
from click.testing import CliRunner

from shieldwall.server.cli.main import main
from shieldwall.server.storage import backup_service
from shieldwall.server.storage.backup_folder import Backups
from shieldwall.server.storage.backup_retention import DAYS_KEPT, KEPT
from shieldwall.server.storage.database import FILE_NAME, reading
from tests.server.exports import export, unpacked
from tests.server.page import granted
from tests.server.room import contents
from tests.server.scenes import SHEET, brink
from tests.server.storage.test_backups import run_sql, stopped_clock

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _only_when_asked(monkeypatch):
    monkeypatch.setattr(backup_service, "FIRST_BACKUP_AFTER", 3600)


def state_in(path):
    """All that was played or prepared in a database."""
    with reading(path) as db:
        tables = ("battles", "things", "actions", "pending", "menagerie", "facts WHERE name = 'live'")
        return tuple(frozenset(db.execute(f"SELECT * FROM {table}")) for table in tables)


def backed_up(room):
    return [state_in(one.path) for one in Backups(room.data).all()]


def numbers(room):
    return [one["number"] for one in room.backups()]


def get(room, path):
    return json.loads(room.request(f"/gm/{room.keys['gm']}/backups{path}").body)


def keep_own(gm, name, **sheet):
    granted(gm.query("bestiary", system="adnd1e", keep=[{"sheet": SHEET | {"name": name} | sheet}]))


def own(gm):
    return {one["sheet"]["name"]: one["sheet"]["max_hp"] for one in gm.ask("bestiary", system="adnd1e") if one["own"]}


def play_rounds(room, gm, rounds):
    for _ in range(rounds):
        gm.settle().do("next_round")
        room.backup_service.back_up_changes()


def test_every_backup_can_be_tried_in_turn_and_the_present_is_still_there(room):
    gm = room.play(brink())
    play_rounds(room, gm, 8)
    gm.do("next_round")
    for number in (8, 7, 6, 5, 4, 3):
        assert room.backups(f"/{number}/restore") == {}
        assert gm.settle().view["clock"]["round"] == number + 1
        room.backup_service.back_up_changes()
    assert numbers(room) == [9, 8, 7, 6, 5, 4, 3], "trying them makes no second copy of any"
    assert room.backups("/9/restore") == {}
    assert gm.settle().view["clock"]["round"] == 10


def change_something(random, gm, step):
    gm.settle()
    if gm.prompt:
        return gm.do("cancel", prompt=gm.prompt["id"])
    return random.choice(
        [
            lambda: gm.do("next_round"),
            lambda: gm.order("undo"),
            lambda: gm.do("roll", expression="1d6", typed=True),
            lambda: granted(gm.library("duplicate", battle=gm.battle)),
            lambda: keep_own(gm, f"Imp {step}"),
            lambda: [granted(gm.query("bestiary", system="adnd1e", forget=name)) for name in own(gm)],
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_restores_loses_a_state_or_copies_one_that_is_kept(room, seed):
    random, gm = Random(seed), room.play(brink())
    play_rounds(room, gm, 7)
    owed, kept = set(), backed_up(room)
    for step in range(45):
        what = random.choice(["play"] * 3 + ["backup"] * 2 + ["restore"] * 3 + ["restart", "command"])
        present = state_in(room.data / FILE_NAME)
        if what == "play":
            change_something(random, gm, step)
        elif what == "backup":
            room.backup_service.back_up_changes()
        elif what == "restart":
            room.backup_service.back_up_changes()
            room.restart()
        else:
            owed |= {present, *backed_up(room)}
            chosen = random.choice(Backups(room.data).all())
            if what == "restore":
                assert room.backups(f"/{chosen.number}/restore") == {}
            else:
                room.__exit__()
                assert (
                    CliRunner().invoke(main, ["restore", str(chosen.number), "--data", str(room.data)]).exit_code == 0
                )
                room.__enter__()
            assert state_in(room.data / FILE_NAME) == state_in(chosen.path)
        if what in ("restart", "command"):
            gm = room.page("gm")
            room.backup_service.back_up_changes()
        before, kept = kept, backed_up(room)
        assert owed <= set(kept), f"step {step}: {what}"
        if what in ("restore", "command"):
            assert len(kept) == len(before) + (present not in before), "only what no backup held takes more disk"
    assert len(owed) > KEPT["automatic"] + 3


def test_days_of_play_later_only_what_a_restore_replaced_is_still_kept(room, monkeypatch):
    clock = stopped_clock(monkeypatch)
    gm = room.play(brink())
    play_rounds(room, gm, 4)
    room.backups("/1/restore")
    for _ in range(DAYS_KEPT):
        assert numbers(room)[-4:] == [4, 3, 2, 1]
        clock.time += timedelta(days=7)
        play_rounds(room, gm, 1)
    assert [(one["number"], one["permanent"]) for one in room.backups()[DAYS_KEPT:]] == [(4, True)]


def test_without_a_readable_record_of_restores_no_backup_is_dropped(room):
    gm = room.play(brink())
    play_rounds(room, gm, 3)
    room.backups("/1/restore")
    (room.data / "backups" / "restores.json").write_text("{")
    play_rounds(room, gm, 8)
    assert numbers(room)[-3:] == [3, 2, 1]


def test_after_damage_the_backup_that_he_went_back_to_is_offered_and_outlasts_his_declining_it(room):
    gm = room.play(brink())
    play_rounds(room, gm, 3)
    room.backups("/2/restore")
    room.__exit__()
    (room.data / FILE_NAME).write_bytes(b"Not what it was. " * 500)
    gm = room.__enter__().page("gm")
    assert gm.house["alarm"]["offered"] == 2
    assert "is the one on offer" in room.backups("/2/delete")["error"]
    room.backups("/decline")
    play_rounds(room, gm, 8)
    assert numbers(room)[-3:] == [3, 2, 1]


def test_he_can_delete_one_and_is_told_which_another_of_his_own_would_replace(room):
    for _ in range(KEPT["asked-for"]):
        assert get(room, "")["next_to_go"] is None
        room.backups("")
    assert get(room, "")["next_to_go"] == 1
    assert room.backups("/3/delete") == {}
    room.backups("")
    assert numbers(room) == [4, 2, 1], "a number is never given twice"
    assert room.backups("/3/delete") == {"error": "There is no backup 3."}


def test_he_looks_into_one_and_takes_a_battle_with_its_history_and_nothing_else_changes(room):
    gone = room.play(brink(name="The Weir")).battle
    gm = room.play(brink(name="The Ford"))
    gm.do("next_round")
    ford, then, log = gm.battle, room.truth(), gm.whole_log()
    room.backups("")
    gm.do("remove", creature="orc")
    granted(gm.library("delete", battle=gone))
    weir, now, files = unpacked(export(room, gone).body), room.truth(), contents(room.data / "backups")

    inside = get(room, "/1")["battles"]
    assert [(one["name"], one["round"], one["live"], one["now"]) for one in inside] == [
        ("The Ford", 2, True, "changed"),
        ("The Weir", 1, False, "missing"),
        ("Goblin Gap", 2, False, "same"),
    ]
    assert (inside[0]["actions"], inside[0]["creatures"]) == (1, [[one.name, 1] for one in then.creatures.values()])
    assert ["Goblin", 21] in inside[2]["creatures"]
    assert len(get(room, f"/1/battles/{ford}")["patch"]["tokens"]) == len(then.creatures)

    assert unpacked(export(room, room.backups(f"/1/battles/{gone}")["battle"]).body) == weir
    taken = room.backups(f"/1/battles/{ford}")["battle"]
    assert (room.truth(), gm.settle().battle, contents(room.data / "backups")) == (now, ford, files)
    granted(gm.library("put_on", battle=taken))
    assert gm.settle().view["setting"]["name"] == "The Ford (backup 1)"
    gm.do("undo")
    assert (room.truth(), gm.whole_log()) == (then, log)


def test_he_takes_back_the_creatures_that_he_has_lost_and_keeps_those_that_he_has(room):
    gm = room.page("gm")
    for name in ("Imp", "Ogre"):
        keep_own(gm, name, max_hp=5)
    room.backups("")
    for name in ("Imp", "Ogre"):
        granted(gm.query("bestiary", system="adnd1e", forget=name))
    keep_own(gm, "Ogre", max_hp=30)
    assert get(room, "/1")["lost_creatures"] == ["Imp"]
    assert room.backups("/1/creatures") == {}
    assert (own(gm), get(room, "/1")["lost_creatures"]) == ({"Imp": 5, "Ogre": 30}, [])


def test_nothing_damaged_or_missing_is_taken(room):
    gm = room.play(brink(script=[{"do": "next_round"}]))
    room.backups("")
    before = room.stored()
    assert room.backups("/1/battles/nothing") == {"error": "There is no such battle."}
    assert room.backups(f"/2/battles/{gm.battle}") == get(room, "/2") == {"error": "There is no backup 2."}
    run_sql(room.backup_service.backups.all()[0].path, "UPDATE actions SET story = '{'")
    assert room.backups(f"/1/battles/{gm.battle}") == {"error": "Backup 1 is damaged. Choose another."}
    assert room.stored() == before


def test_the_library_is_listed_for_a_page_whose_battle_a_restore_has_just_taken_away(room):
    gm = room.play(brink())
    room.backups("")
    side = room.table.beside(granted(gm.library("duplicate", battle=gm.battle)))
    room.backups("/1/restore")
    # A question that was on its way is still answered by that page's table.
    assert side.shelf_view()["battles"] == room.table.shelf_view()["battles"]
