"""The timeline, rewinding, showing an action again, and packing a report."""

import io
import json
from copy import deepcopy
from random import Random
from zipfile import ZipFile

import pytest
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from shieldwall.server.web.routes.timeline import FRAMES_A_PAGE
from tests.server import chance
from tests.server.page import Page, refused, sentence
from tests.server.scenes import SHEET, brink, creature, scene

LURKER = creature("lurker", 20, "lurkers", hidden=True)


def pages_of(room, role, query=""):
    reply = room.request(f"/{'gm' if role == 'gm' else 'join'}/{room.keys[role]}/timeline{query}")
    assert reply.status == 200
    reel, *pages, last = map(json.loads, reply.text.splitlines())
    assert last == []
    return reel, pages


def timeline(room, role, query=""):
    reel, pages = pages_of(room, role, query)
    return reel | {"frames": [frame for page in reversed(pages) for frame in page]}


def without_marks(reel):
    return reel["end"], [frame | {"frame": None, "mark": None} for frame in reel["frames"]]


def held(page):
    return deepcopy({key: value for key, value in page.view.items() if key != "history"})


class Viewer(Page):
    """Applies a reel's patches as a page does, with no connection."""

    def __init__(self, reel):
        self._on_snapshot({"epoch": "", "count": 0, "battle": "", "patch": reel["end"], "log": {"entries": []}})

    def after(self, patch):
        self._patch(patch)
        return held(self)


class Witness:
    """What one live page was sent for each action that stands, and what it held afterwards."""

    def __init__(self, page):
        self.page, self.start, self.done, self.undone = page, held(page), [], []
        page.news()

    def note(self, do):
        patches = [message["patch"] for event, message in self.page.news() if event == "update"]
        if do == "undo":
            self.undone.append(self.done.pop())
        elif do == "redo":
            self.done.append(self.undone.pop())
        else:
            told = [{key: value for key, value in patch.items() if key != "history"} for patch in patches]
            self.done.append([(patch, held(self.page)) for patch in told])

    def check(self, reel):
        seen = [one for action in self.done for one in action]
        views, viewer, frames = [self.start, *(view for _, view in seen)], Viewer(reel), reel["frames"]
        assert len(frames) == len(seen)
        assert [held(viewer), *(viewer.after(frame["back"]) for frame in reversed(frames))] == views[::-1]
        assert [viewer.after(frame["patch"]) for frame in frames] == views[1:]
        for frame, (patch, view) in zip(frames, seen, strict=True):
            assert (frame["patch"].get("entry"), frame["patch"].get("cues")) == (patch.get("entry"), patch.get("cues"))
            assert frame["round"] == view["clock"]["round"]
            assert frame["rewind"] == ("entry" in patch and "rewound" in sentence(patch["entry"]))


@pytest.mark.parametrize("seed", range(4))
def test_every_frame_is_what_that_audience_held_at_the_time(room, seed):
    random = Random(seed)
    gm = room.play(chance.field(random) | {"options": {"initiative": ("side", "individual")[seed % 2]}})
    own, public = Witness(gm), Witness(room.page("table"))
    truths, rewinds = {0: room.truth()}, 0
    if seed % 2:
        gm.do("initiative")
        own.note("do"), public.note("do")
    for turn in range(1, 161):
        do = random.choices(("undo", "redo", "rewind", "do"), (2, 2, 1, 14))[0]
        to = random.choice([0, *(number for number in gm.entries if number in truths)])
        if do == "do":
            done = chance.anything(random, gm)
        else:
            done = gm.order(do, **({"to": to} if do == "rewind" else {}))["ok"]
        if done:
            own.note(do), public.note(do)
        if done and do in ("do", "rewind"):
            truths[max(gm.entries)] = room.truth()
        if done and do == "rewind":
            rewinds += 1
            assert room.truth() == truths[to]
            assert (held(room.page("gm")), held(room.page("table"))) == (held(gm), held(public.page))
        if turn % 40 == 0:
            own.check(timeline(room, "gm"))
            public.check(timeline(room, "player"))
    gm.do("roll", expression="d6", secret=True)  # Chance alone may leave nothing unseen standing.
    own.note("do"), public.note("do")
    own.check(timeline(room, "gm"))
    public.check(timeline(room, "player"))
    assert rewinds
    assert [] in public.done, "nothing was unseen"
    assert timeline(room, "gm", "?audience=public") == timeline(room, "player")
    room.restart()
    own.check(timeline(room, "gm"))
    public.check(timeline(room, "player"))


def test_unseen_actions_leave_no_trace_in_the_players_timeline(room):
    def play(*secrets):
        gm = room.play(brink(*[LURKER] * bool(secrets)))
        for turn in range(FRAMES_A_PAGE + 3):
            for do, fields in secrets:
                gm.do(do, **fields(turn))
            gm.do("place", creature="ada", at=[turn % 3, 1])

        _, pages = pages_of(room, "player", "?audience=gm")
        return [len(page) for page in pages], without_marks(timeline(room, "player", "?audience=gm"))

    sneak = "place", lambda turn: {"creature": "lurker", "at": [21 + turn % 2, 4]}
    plain = play()
    assert play(sneak, ("roll", lambda _: {"expression": "1d6", "secret": True})) == plain
    assert plain[0] == [FRAMES_A_PAGE, 3]


def test_one_who_is_revealed_later_is_missing_from_the_players_earlier_frames(room):
    gm = room.play(brink(LURKER))
    gm.do("move", actor="lurker", to=[21, 4])
    gm.do("next_round")
    gm.do("show", creature="lurker")
    earlier, shown = timeline(room, "player")["frames"]
    assert "lurker" not in json.dumps(earlier)
    assert shown["back"]["gone"] == ["lurker"]


def test_a_page_is_sent_only_the_frames_that_it_lacks(room):
    gm = room.play(brink())
    for _ in range(4):
        gm.do("next_round")
    marks = [frame["mark"] for frame in timeline(room, "player")["frames"]]
    gm.do("undo")
    gm.do("move", actor="ada", to=[4, 4])
    joint, new = timeline(room, "player", "?" + "&".join(f"known={mark}" for mark in marks))["frames"]
    assert (joint["mark"], sentence(new["patch"]["entry"])) == (marks[2], "Ada walks 1 hex west")


def test_a_timeline_that_is_being_read_is_of_one_moment_while_play_goes_on(room):
    gm = room.play(brink())
    for _ in range(3):
        gm.do("next_round")
    records = room.table.past().records
    newest = next(records)
    gm.do("undo")
    gm.do("undo")
    gm.do("next_turn")
    assert [record.after.clock.round for record in (newest, *records)] == [4, 3, 2]


def test_the_timeline_opens_only_with_the_key_of_its_own_link(room):
    for path, role in (("gm", "player"), ("gm", "table"), ("join", "table"), ("tv", "table")):
        assert room.request(f"/{path}/{room.keys[role]}/timeline").status == 404


def test_a_rewind_is_one_entry_and_one_undo_and_survives_a_restart(room):
    gm, table = room.play(brink()), room.page("table")
    gm.do("next_round")
    mark, then = gm.last_entry["id"], room.truth()
    room.load(overbear=[20], edge=[20], fall=[1, 1, 1])
    gm.do("overbear", actor="ada", target="orc")
    gm.do("add", sheet=SHEET, at=[1, 1])
    gm.do("paint", hexes=[[2, 2], [7, 4]], water=True)
    gm.do("remove", creature="ada")
    gm.do("next_round")
    latest, log = room.truth(), gm.whole_log()
    gm.do("rewind", to=mark)
    assert sentence(gm.last_entry) == sentence(table.settle().last_entry) == "The battle is rewound to the 2nd round"
    room.restart()
    gm = room.page("gm")
    assert (room.truth(), gm.whole_log()[1:]) == (then, log)
    gm.do("undo")
    assert (room.truth(), gm.whole_log()) == (latest, log)
    gm.do("redo")
    assert room.truth() == then


def test_formations_are_in_the_frames_and_come_back_with_a_rewind(room):
    lines = {
        side: [creature(f"{side} {row}", q, side, r=row) for row in (3, 4, 5)]
        for side, q in (("party", 5), ("raiders", 6))
    }
    formations = [
        {"id": side, "name": side.title(), "members": [one["id"] for one in line], "facing": facing}
        for (side, line), facing in zip(lines.items(), (0, 3), strict=True)
    ]
    gm = room.play(scene(*lines["party"], *lines["raiders"], formations=formations))
    witnesses, start = {"gm": Witness(gm), "player": Witness(room.page("table"))}, room.truth()
    room.load(overbear=[20, 1, 20])
    orders = [("order", {"formation": "party", "order": order}) for order in ("push", "disband")]
    for do, fields in (*orders, ("rewind", {"to": 0})):
        assert (room.truth() == start) == (fields.get("order") == "push")
        gm.do(do, **fields)
        for role, witness in witnesses.items():
            witness.note(do)
            witness.check(timeline(room, role))
    assert room.truth() == start


def test_a_rewind_that_the_players_cannot_see_is_not_told_to_them(room):
    gm, table = room.play(brink(LURKER)), room.page("table")
    gm.do("roll", expression="1d6")
    gm.do("move", actor="lurker", to=[21, 4])
    table.news()
    before = timeline(room, "player")
    gm.do("rewind", to=0)
    assert (gm.tokens["lurker"]["at"], sentence(gm.last_entry)) == ([20, 4], "The battle is rewound to the 1st round")
    assert (table.news(), timeline(room, "player")) == ([], before)


def test_a_rewind_that_reorders_the_sides_recolours_them(room):
    wolf, bat = (creature(id_, q, f"{id_}s", hidden=True) for id_, q in (("wolf", 20), ("bat", 22)))
    gm, table = room.play(brink(wolf, bat)), room.page("table")
    gm.do("show", creature="wolf")
    gm.do("show", creature="bat")
    both, colours = gm.last_entry["id"], held(table.settle())
    gm.do("rewind", to=0)
    gm.do("show", creature="bat")
    gm.do("rewind", to=both)
    assert held(table.settle()) == colours


def test_a_rewind_that_cannot_be_made_says_why_and_changes_nothing(room):
    gm = room.play(brink())
    gm.do("next_round")
    gm.do("next_round")
    gm.do("undo")
    before = room.stored()
    assert "already stands" in refused(gm.order("rewind", to=1))
    for to in (2, 3, 99):  # Undone, the undo itself, and unknown.
        assert "not in the battle’s timeline" in refused(gm.order("rewind", to=to))
    assert "to" in refused(gm.order("rewind", to=-1))
    assert room.stored() == before
    gm.do("overbear", actor="ada", target="orc", typed=True)
    before = room.stored()
    assert refused(gm.order("rewind", to=0)).endswith("That comes first.")
    assert room.stored() == before


def test_the_last_action_that_the_players_saw_is_shown_again_as_they_saw_it(room):
    gm = room.play(brink(LURKER))
    assert "No table screen" in refused(gm.query("again"))
    table, player = room.page("table"), room.player("ada")
    assert "no action" in refused(gm.query("again"))
    gm.do("move", actor="orc", to=[6, 3])
    walk, walked = gm.last_entry["id"], held(table.settle())
    gm.do("overbear", actor="ada", target="orc")
    pushed, entry = held(table.settle()), table.last_entry
    gm.do("move", actor="lurker", to=[21, 4])
    sneak = gm.last_entry["id"]
    gm.do("next_round")
    before = room.stored()
    gm.ask("again")
    reel = table.settle().again["reel"]
    (frame,) = reel["frames"]
    viewer = Viewer(reel)
    assert (held(viewer), viewer.after(frame["back"]), frame["patch"]["entry"]) == (pushed, walked, entry)
    assert (table.again["count"], player.settle().again, room.stored()) == (table.count, None, before)
    assert "did not see" in refused(gm.query("again", action=sneak))
    gm.ask("again", action=walk)
    assert held(Viewer(table.settle().again["reel"])) == walked
    assert "lurker" not in "".join(table.heard)


def pack(room, role, *names):
    files = MultiDict([("file", FileStorage(io.BytesIO(name.encode()), name)) for name in names])
    boundary, body = encode_multipart(files)
    headers = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    return room.request(f"/gm/{room.keys[role]}/report", body, headers)


def test_a_report_is_packed_for_the_game_master_and_holds_only_a_reports_files(room):
    with ZipFile(io.BytesIO(pack(room, "gm", "report.md", "01-round-1.png").body)) as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == {
            "report.md": "report.md",
            "01-round-1.png": "01-round-1.png",
        }
    assert pack(room, "player", "report.md").status == 404
    for names, why in ((["a.png"], "no report.md"), (["report.md", "../a.png"], "“../a.png” is not")):
        reply = pack(room, "gm", *names)
        assert (reply.status, why in json.loads(reply.text)["error"]) == (400, True)


def test_what_a_rewind_took_back_is_not_shown_again_nor_in_a_straight_timeline(room):
    gm, table = room.play(brink()), room.page("table")
    for q in (4, 3, 2):
        gm.do("move", actor="ada", to=[q, 4])

    def walks(role):
        frames = timeline(room, role, "?straight")["frames"]
        return [frame["patch"]["tokens"][0]["at"][0] for frame in frames]

    def shown_again():
        gm.ask("again")
        return table.settle().again["reel"]["end"]["tokens"][0]["at"][0]

    gm.do("rewind", to=1)
    assert (shown_again(), walks("gm"), walks("player")) == (4, [4], [4])
    gm.do("move", actor="ada", to=[5, 4])
    gm.arrange(curtain=True)
    gm.do("rewind", to=2)  # To an action that the first rewind took back.
    gm.arrange(curtain=False)
    assert (shown_again(), walks("gm"), walks("player")) == (3, [4, 3], [4, 3])
    gm.do("rewind", to=0)
    assert refused(gm.query("again")) == "There is no action to show again yet."
