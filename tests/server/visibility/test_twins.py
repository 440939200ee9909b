"""Battles that differ only in what is hidden, and has had no effect yet, are the same to the players and the TV.

Both tables are given the same open orders and the same dice, and each game master is busy with secrets of his own.
Every message and every answer to a request is compared. An action that runs into a secret is taken back unread.
"""

import hashlib
import json
import os
import re
import shutil
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, zip_longest
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.model.options import SystemName
from shieldwall.server.history import replay
from shieldwall.server.images import fog_tiles, imaging, picture_store
from shieldwall.server.scenario.run_script import dice_from
from shieldwall.server.storage.journal import Journal
from shieldwall.server.visibility import state_view
from shieldwall.server.visibility.viewer import GAME_MASTER
from shieldwall.server.web.room import links, screens
from shieldwall.server.web.routes import tiles
from shieldwall.server.web.routes.pages import ROOT
from tests.server import ambush, chance
from tests.server.page import Page, granted
from tests.server.rights import GM, MESSAGES, ROUTES
from tests.server.room import Room
from tests.server.scenes import SHEET

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("SHIELDWALL_TWINS", "1")))
STEPS = 30
# Drawn at random for each table. The last is the digest of the whole map image.
_OPAQUE = re.compile(r'("(?:epoch|battle|frame|mark|picture)": ?)"(\w+)"')
_NAMING = {
    "actor": "creature",
    "creature": "creature",
    "target": "creature",
    "against": "creature",
    "formation": "band",
}
_TRICKS = ("grapple", "punch", "all_attacks", "takedown", "injure", "shove")
_DRILLS = (
    "advance",
    "push",
    "push_and_strike",
    "attack",
    "charge",
    "fall_back",
    "wheel_left",
    "turn_about",
    "morale",
    None,
)
_BOX = {"left": 0, "top": 0, "right": 9, "bottom": 9}

OPEN_MESSAGES = [row for row in MESSAGES if row.allowed - GM and row.event not in ("order", "beat")]

FETCHED = [row for row in ROUTES if str(row) != "POST /tv"]  # That gives a random pairing code.


class Leak(AssertionError):
    pass


class Twin:
    def __init__(self, room, battle, seed):
        self.room, self.random, self.spare = room, Random(seed), room.table.battle_id
        self.gm = room.play(battle)
        self.tv, self.player = room.page("table"), room.page("player")
        self.player.seat = granted(self.player.wish("join", name="Pat", claim="0" * 32))
        self.secrets = {id_ for id_, token in self.gm.tokens.items() if token.get("hidden")}
        self.fetched, self.marks, self._aliases = [], [], defaultdict(count().__next__)

    def seed_dice(self, seed):
        """A die for each creature and kind of roll, so that a hidden roll takes nobody else's face."""
        dice = {}

        def roll(kind, who, throw):
            return dice.setdefault((kind, who), dice_from(Random(f"{seed} {kind} {who}")))(kind, who, throw)

        self.room.load(roll)

    def fetch(self, path, body=None, headers=None):
        reply = self.room.request(path, body, (headers or {}) | {"X-Seat": self.player.seat["token"]})
        kind = reply.headers.get_content_type()
        content = reply.text if "json" in kind else hashlib.sha256(reply.body).hexdigest()
        self.fetched += [f"{reply.status} {sorted(set(reply.headers))} {kind}", *content.splitlines()]
        return reply.status < 400

    def heard(self):
        """All that the public has been sent since the last call."""
        texts = [*self.tv.settle().heard, *self.player.settle().heard, *self.fetched]
        for record in (self.tv.heard, self.player.heard, self.fetched):
            record.clear()
        return texts

    def aliased(self, text):
        return _OPAQUE.sub(lambda found: f"{found[1]}{self._aliases[found[2]]}", text)

    def has_met_a_secret(self):
        """By what the game master is told, so that a leak does not count as a meeting."""
        tokens, fog = self.gm.settle().tokens, self.room.truth().setting.fog
        if fog is None or not all(map(fog.covers, ambush.COVERED)):
            return True
        return any(not one.get("hidden") if id_ in self.secrets else one.get("fogged") for id_, one in tokens.items())

    def answer_prompts(self):
        """Every interrupt is taken, and the dice are the server's."""
        while self.gm.settle().prompt:
            mine = self.player.settle().prompt
            page = self.player if mine and (mine["rolls"] or mine["offers"]) else self.gm
            asked = page.prompt
            choices = {offer["key"]: offer["blows"][0]["target"] for offer in asked["offers"]}
            if not page.order(
                "answer", prompt=asked["id"], choices=choices, roll=[one["key"] for one in asked["rolls"]]
            )["ok"]:
                self.gm.do("cancel", prompt=asked["id"])

    def plot(self):
        """Gives whether it stayed secret."""
        gm, before = self.gm.settle(), self.gm.count
        known = set(gm.tokens)
        unseen = sorted(self.secrets & known)
        if unseen and self.random.random() < 0.3:
            gm.query("aim", **chance.aim(self.random, gm.tokens, self.random.choice(unseen)))
            gm.ask("unaim")
        gm.order(**ambush.secret_order(self.random, gm, known - self.secrets))
        self.answer_prompts()
        self.secrets |= set(gm.tokens) - known
        met = self.has_met_a_secret()
        if gm.count != before and (met or self.random.random() < 0.1):
            gm.do("undo")
        return not met

    def prepare_in_private(self):
        with Page(self.room, "gm") as page:
            self._prepare(page)

    def _prepare(self, page):
        field = {"do": "open_blank", "name": f"Secret {self.random.random()}", "columns": 12, "rows": 6}
        granted(page.library("prepare", battle=granted(page.library("create", field=field | {"orientation": "flat"}))))
        at = chance.any_hex(self.random)
        page.order("add", sheet=SHEET, at=at)
        page.query("aim", actor="wolf", at=[5, 2])
        page.signal("point", at=at)
        page.signal("look", battle=page.battle, box=_BOX | {"left": at[0]})
        page.order("next_round")

    def come_and_go(self):
        """What would be seen, but for the curtain, and is gone by the time that it rises."""
        gm = self.gm.settle()
        gm.do("roll", expression="d6")
        for _ in range(self.random.randint(0, 3)):
            known, at = set(gm.tokens), self.random.choice(ambush.CLEAR)
            gm.signal("point", at=at)
            if gm.order(
                "add", sheet=SHEET | {"name": "Secret", "side": self.random.choice(("raiders", "secrets"))}, at=at
            )["ok"]:
                (guest,) = set(gm.tokens) - known
                gm.query("aim", actor=guest, at=chance.any_hex(self.random))
                gm.do("damage", creatures=[guest], amount=self.random.choice(("1", "99")))
                gm.do("remove", creature=guest)
        gm.ask("unaim")


class Pair:
    def __init__(self, twins, random):
        self.twins, self.random, self.tally, self._orders = twins, random, Counter(), count()
        self.seen = twins[0].tv
        self._doing = "arriving"

    def each(self, do):
        return [do(twin) for twin in self.twins]

    def compare(self):
        for texts in zip_longest(*self.each(lambda twin: list(map(twin.aliased, twin.heard()))), fillvalue=""):
            if texts[0] != texts[1]:
                place = max(0, len(os.path.commonprefix(texts)) - 200)  # noqa: RUF071
                raise Leak("\n".join((self._doing, *(f"{text[:30]} … {text[place : place + 500]}" for text in texts))))
            self.tally["compared"] += 1
            if event := re.match(r'\["(\w+)"', texts[0]):
                self.tally[f"told {event[1]}"] += 1

    def begin_again(self):
        """After a meeting that was taken back: level the numbers in the two logs, and open both afresh."""

        def next_number(twin):
            twin.gm.do("roll", expression="d6")
            number = twin.tv.settle().last_entry["id"]
            twin.gm.do("undo")
            return number

        numbers = self.each(next_number)
        for twin, number in zip(self.twins, numbers, strict=True):
            while number < max(numbers):
                number = next_number(twin)
            twin.gm.ask("unaim")
            twin.player.ask("unaim")
            twin.heard()
            twin.gm.do("open_battle", battle=twin.gm.battle)
        self.tally["meetings"] += 1

    def send(self, who, event, data):
        self._doing = f"{who} sends {event} {data}"
        answers = self.each(lambda twin: getattr(twin, who).call(event, data))
        assert "fault of its own" not in json.dumps(answers), self._doing
        return answers

    def ask(self, who, ask, /, **fields):
        answers = self.send(who, "ask", {"ask": ask, **fields})
        self.compare()
        return answers

    def order(self, who, command, *, knowing=False, **more):
        """The game master, `knowing` of the secrets, may be refused for one or be led round it. That is an effect."""
        self._doing, number = f"{who} orders {command} {more}", next(self._orders)
        before, outcomes = self.each(lambda twin: twin.gm.settle().count), []
        for twin in self.twins:
            twin.seed_dice(number)
            order = {"id": f"order {number}", "battle": twin.gm.battle, "command": command, **more}
            answer = getattr(twin, who).call("order", order)
            assert "fault of its own" not in answer.get("error", ""), self._doing
            twin.answer_prompts()
            cues = [message["patch"].get("cues") for event, message in twin.gm.news() if event == "update"]
            in_view = {id_: one for id_, one in twin.gm.tokens.items() if id_ not in twin.secrets}
            plights = {id_: (one["conditions"], one.get("weapon")) for id_, one in in_view.items()}
            outcomes.append((answer, cues[-1:] if answer["ok"] and knowing else None, plights if knowing else None))
        blocked = any(answer.get("error") == "Something under the fog prevents that." for answer, *_ in outcomes)
        if blocked or any(self.each(Twin.has_met_a_secret)) or (knowing and outcomes[0] != outcomes[1]):
            for twin, was in zip(self.twins, before, strict=True):
                if twin.gm.count != was:
                    twin.gm.do("undo")
            self.begin_again()
            return False
        self.compare()
        done = outcomes[0][0]["ok"]
        self.tally[f"done by {who}"] += done
        return done

    def keep_secrets(self):
        self._doing = "the game master keeps secrets"
        self.each(lambda twin: twin.gm.ask("unaim"))
        if not all([twin.plot() for twin in self.twins for _ in range(twin.random.randrange(3))]):  # noqa: C419
            self.begin_again()
        self.compare()

    def save_settings(self):
        self._doing = "the game master works behind the curtain and in private"
        self.each(Twin.prepare_in_private)
        self.compare()
        self.each(lambda twin: twin.gm.arrange(curtain=True))
        self.each(Twin.come_and_go)
        self.look_back()
        foes = self.random.choice(("exact", "exact", "rough"))
        self.each(lambda twin: twin.gm.arrange(curtain=False, foes=foes, camera="mirror"))
        self.compare()

    def _someone(self, ours):
        tokens = self.seen.tokens
        able = [one for one in tokens.values() if (one["side"] == "party") == ours and "down" not in one["conditions"]]
        return self.random.choice(sorted({one["id"] for one in able} - {one["rides"] for one in tokens.values()}))

    def _take(self, actor):
        self.send("player", "seat", {"do": "take", "creature": actor})
        self.send("player", "seat", {"do": "give", "formation": "wall", "seat": 1})

    def _give_the_turn(self, actor):
        clock = self.seen.view["clock"]
        now = [name for slot in clock["order"] if slot["now"] for name in slot["who"] or [slot["side"]]]
        if (first := actor if clock["individual"] else "party") not in now:
            self.order("gm", {"do": "initiative", "scores": {first: 40}})

    def act(self):
        """The player or the game master aims, or looks round, and mostly does what is offered."""
        random, ours = self.random, self.random.random() < 0.65
        who, actor, drill = "player" if ours else "gm", self._someone(ours), random.random() < 0.25
        if ours:
            self._take(actor)
            self._give_the_turn("wall-0-0" if drill else actor)
        aim = chance.aim(random, self.seen.tokens, actor, _TRICKS)
        if random.random() < 0.25:
            aim["at"] = random.choice(ambush.FIELD)
        if drill:
            query = {"ask": "order", "formation": "wall" if ours else "orcs", "order": random.choice(_DRILLS)}
        else:
            query = {"ask": "aim", **aim}
            self.ask(who, "prospects", actor=actor, mode=aim["mode"])
        answers = self.send(who, "ask", query)
        offers = [answer.get("result", {}) for answer in answers]
        if not ours and not self._shows_alike(offers):
            return
        self.compare()
        if "command" in offers[0] and random.random() < 0.8:
            digest = offers[0].get("digest") if ours else None
            done = self.order(who, offers[0]["command"], knowing=not ours, digest=digest, typed=random.random() < 0.3)
            if done and random.random() < 0.15:
                self.order("gm", {"do": "undo"})
                self.order("gm", {"do": "redo"})

    def take_turns(self):
        """Each side plans and plays a turn for a few. The game master also plans for secrets, and gives them orders."""
        self._doing = "the game master plans in secret"
        for twin in self.twins:
            foes = [id_ for id_, one in twin.gm.settle().tokens.items() if one["side"] == "raiders"]
            twin.gm.order("orders", who=foes, tactic=twin.random.choice(("push", "flee", "hold")))
            granted(twin.gm.query("turn", who=foes))
            twin.gm.do("orders", who=foes, tactic="fight")
        self.compare()
        for who, ours in (("player", True), ("gm", False)):
            some = sorted({self._someone(ours) for _ in range(3)})
            for actor in some if ours else ():
                self._take(actor)
            if ours:
                some = some[: 1 if self.seen.view["clock"]["individual"] else 3]
                self._give_the_turn(some[0])
                self.order(who, {"do": "orders", "who": some, "toward": self.random.choice(ambush.FIELD)})
                self.ask(who, "turn", who=some)
                self.order(who, {"do": "orders", "who": some, "clear": True})
                self.ask(who, "turn", who=some)
            done = self.order(who, {"do": "auto", "who": some}, knowing=not ours, typed=self.random.random() < 0.3)
            self.tally["turns by tactics"] += done

    def _shows_alike(self, offers):
        """Where a secret changes what the game master is about to do, the TV shows another preview, or none."""
        at_a_secret = any(offer.get("target") in twin.secrets for twin, offer in zip(self.twins, offers, strict=True))
        if offers[0].get("command") == offers[1].get("command") and not at_a_secret:
            return True
        self.each(lambda twin: (twin.gm.ask("unaim"), twin.player.ask("unaim"), twin.heard()))
        return False

    def preside(self):
        """What the game master does for all, seen and unseen alike."""
        random, seen = self.random, self.seen
        who, at = random.choice(sorted(seen.tokens)), random.choice(ambush.CLEAR)
        save = random.choice(seen.view["setting"]["rules"]["saves"])
        area = {"do": "area", "shape": "burst", "origin": at, "size": 2, "damage": "1d2", "save": save}
        self.ask("gm", "area", area=area)
        self.ask("gm", "overlay", on=True, against=random.choice((who, None)))
        self.ask(
            "gm", "shove", creatures=[one for one, token in sorted(seen.tokens.items()) if token["side"] == "party"]
        )
        for pointed in (None, at, seen.tokens[who]["at"]):
            self.ask("player", "threats", against=who, at=pointed)
        self.order(
            "gm",
            random.choice(
                (
                    {"do": "next_round"},
                    {"do": "next_round"},
                    {"do": "next_turn"},
                    {"do": "initiative", "together": random.random() < 0.7},
                    {"do": "initiative", "surprised": ["raiders"]},
                    {"do": random.choice(("damage", "heal")), "creatures": [who], "amount": "1d2"},
                    {"do": "note", "creatures": [who], "text": "Blessed", "rounds": 1},
                    {"do": "fog", "cover": True, "hexes": [at]},
                    area,
                )
            ),
        )
        if random.random() < 0.4:  # Some of his kind may be hidden.
            ghoul = SHEET | {"name": "Ghoul", "side": "raiders", "max_hp": 400}
            self.order("gm", {"do": "add", "sheet": ghoul, "at": at}, knowing=True)
        self.ask("gm", "again")
        self.send("gm", "signal", {"signal": "look", "battle": "this", "box": _BOX})

    def pry(self, rows):
        """Messages of any kind, about what is seen, and about what is a secret in one twin or in both."""
        names = {
            "creature": sorted({id_ for twin in self.twins for id_ in twin.secrets}),
            "band": sorted({id_ for twin in self.twins for id_ in twin.gm.view["formations"]}),
        }
        for row in rows:
            self._take(actor := self._someone(ours=True))
            own = {key: "wall" if key == "formation" else actor for key in row.fields if key in _NAMING}
            guesses = [own | {key: self.random.choice(names[_NAMING[key]])} for key in own]
            if "who" in row.fields:
                own, guesses = {"who": [actor]}, [{"who": [actor, self.random.choice(names["creature"])]}]
            for who, fields in [("tv", own), *(("player", one) for one in (own, *guesses))]:
                values = defaultdict(lambda: "unknown", spare=self.twins[0].spare)
                event, data = json.loads(replace(row, fields=row.fields | fields).text(values, ""))
                if event == "order":
                    self.order(who, data["command"])
                elif event != "beat":  # The time.
                    self.tally[str(row)] += self.send(who, event, data)[0]["ok"]
                    self.compare()

    def look_back(self):
        """Every route, a newcomer's first sight, the whole log, and what the players' exports are made from."""
        self._doing = "the public looks back"
        for twin in self.twins:
            keys, picture = twin.room.keys, twin.gm.view["setting"]["backdrop"]["picture"]
            for link in (f"/tv/{keys['table']}", f"/join/{keys['player']}"):
                for row in FETCHED:
                    portraits = [imaging.identify(one).id for one in ambush.PORTRAITS.values()]
                    for portrait in [*portraits, picture] if "$portrait" in row.path else portraits[:1]:
                        values = {"map": picture, "portrait": portrait, "battle": twin.gm.battle, "spare": twin.spare}
                        path = row.under(link, defaultdict(lambda: "unknown", values))
                        self.tally[str(row)] += twin.fetch(path, None if row.method == "GET" else b"")
                for tile in ("0/1/0", "1/0/0"):
                    twin.fetch(f"{link}/tiles/{picture}/{tile}")
            if not twin.gm.settle().house["curtain"]:
                twin.player.whole_log()
                twin.fetch(f"/gm/{keys['gm']}/timeline?audience=public")
                twin.fetched.append(json.dumps(twin.gm.request("as_players")))
            for role in ("table", "player"):
                with Page(twin.room, role) as newcomer:
                    twin.fetched += newcomer.settle().heard
        self.compare()

    def finish(self):
        """The foes in view fall, which ends the fight whoever lurks. Gives the ending that the public was told."""
        for _ in range(4):  # A meeting is taken back, and a rider may outlive his horse.
            self.keep_secrets()
            tokens = self.seen.settle().tokens.values()
            if foes := [one["id"] for one in tokens if one["side"] != "party" and "dead" not in one["conditions"]]:
                self.order("gm", {"do": "damage", "creatures": sorted(foes), "amount": "999"})
        ending = self.seen.settle().view["clock"].get("ending")
        self.save_settings()
        self.order("gm", {"do": "play_on"})
        self.look_back()
        return ending

    def play(self, steps, rows):
        self.compare()
        for step in range(steps):
            self.keep_secrets()
            self.act()
            self.act()
            if step % 5 == 2:
                self.take_turns()
            if step % 5 == 4:
                self.order("gm", {"do": "next_round"})
            if step % 3 == 0:
                self.preside()
            if step == steps // 3:
                self.save_settings()
            self.pry(rows[step::steps])
        self.look_back()
        self.tally["endings"] += self.finish() is not None
        self.each(lambda twin: twin.gm.request("renew", link="table"))
        self.compare()


@pytest.fixture
def pair(tmp_path, monkeypatch):
    """Two tables with the same keys, which seem to be at the same address."""
    monkeypatch.setattr(links.Links, "_site", lambda *_: "http://table.test")
    monkeypatch.setattr(picture_store, "run_in_subprocess", lambda work, *given, progress=None: work(*given))

    @contextmanager
    def seat(system, seed):
        with Room(tmp_path / "one"):
            pass
        shutil.copytree(tmp_path / "one", tmp_path / "other")
        random = Random(f"{system} {seed}")
        field = ambush.open_field(random, system, by_creature=(get_args(SystemName).index(system) + seed) % 2)
        with Room(tmp_path / "one") as one, Room(tmp_path / "other") as other:
            twins = [
                Twin(room, ambush.with_secrets(field, Random(random.random()), which), random.random())
                for room, which in ((one, "one"), (other, "other"))
            ]
            yield Pair(twins, random)

    return seat


def events_that_pages_hear():
    sources = (path.read_text("utf-8") for path in (ROOT / "static").rglob("*.js") if "vendor" not in path.parts)
    events = {event for source in sources for event in re.findall(r'(?:socket|client)\.on\("(\w+)"', source)}
    the_game_masters, of_a_players_own_seat = {"tables", "library"}, {"seated", "rejoining", "unseen"}
    return events - {"connect", "connect_error", "disconnect"} - the_game_masters - of_a_players_own_seat


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", get_args(SystemName))
def test_the_public_cannot_tell_twin_battles_apart(pair, system, seed):
    # Each run asks all that the public may, and the four systems share the rest between them.
    rest = [row for row in MESSAGES if row not in OPEN_MESSAGES][get_args(SystemName).index(system) :: 4]
    with pair(system, seed) as twins:
        twins.play(STEPS, OPEN_MESSAGES * 2 + rest)
    # All that the public can reach must have been answered in earnest, or it was not really compared.
    public = OPEN_MESSAGES + [row for row in FETCHED if row.allowed - GM]
    wanted = [*map(str, public), *(f"told {event}" for event in events_that_pages_hear())]
    assert [one for one in wanted if not twins.tally[one]] == []
    assert twins.tally["done by player"] >= 10
    assert twins.tally["endings"]
    assert twins.tally["turns by tactics"] >= 3


def _adding(extra, honest=state_view.token):
    def token(battle, creature, viewer):
        seen = honest(battle, creature, viewer)
        return seen and seen | {"more": extra(creature)}

    return state_view, "token", token


def _numbering_the_unseen(journal, *given, honest=Journal.doing, **more):
    page = honest(journal, *given, **more)
    return replace(page, head=replace(page.head, public_number=journal.head.public_number + 1))


def _looking_through(draft, *given, honest=Draft.__init__, **more):
    honest(draft, *given, **more | {"blind": False})


def _echoing(screens_, to, event, message, honest=screens.Screens.tell):
    honest(screens_, "table" if event == "pointed" and to.startswith("aside") else to, event, message)


def _telling_the_whole_toll(draft, _, colour_of, honest=state_view.ending_of):
    return honest(draft, GAME_MASTER, colour_of)


PLANTED = {
    "a foe's hit points": _adding(lambda creature: creature.hp),
    "a secret note": _adding(lambda creature: len(creature.notes)),
    "a gap in the log's numbers": (Journal, "doing", _numbering_the_unseen),
    "previews that know of the hidden": (Draft, "__init__", _looking_through),
    "the map under the fog": (fog_tiles, "_covered", lambda *_: ()),
    "a hidden creature's portrait": (tiles, "_is_in_view", lambda *_: True),
    "the timeline behind the curtain": (replay, "_as_the_curtain_rose", iter),
    "the losses that were not seen": (state_view, "ending_of", _telling_the_whole_toll),
    "a ping in a private battle": (screens.Screens, "tell", _echoing),
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_found(pair, monkeypatch, leak):
    monkeypatch.setattr(*PLANTED[leak])
    with pair("adnd1e", 0) as twins, pytest.raises(Leak):
        twins.play(4, OPEN_MESSAGES[:4])
