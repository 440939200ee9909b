"""Battles that differ only in the foes' figures look the same to players, wherever the bands and the results agree."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.server import twins
from tests.server.room import Room
from tests.server.twins import Side, bands_in, plainly

pytestmark = pytest.mark.slow

SYSTEMS = ("adnd1e", "5e", "dragon-heresy", "swords-wizardry")
STEPS = 130


def hex_by_hex(text):
    """The Threats overlay groups its hexes by band. Listed singly, they show a change of band as one."""

    def listed(found):
        zones = json.loads(found[0])
        return json.dumps(
            sorted([at, {"percent": one["percent"], "band": one.get("band")}] for one in zones for at in one["hexes"])
        )

    return re.sub(r'(?<="zones": )\[.*?\](?=, "overrun")', listed, plainly(text))


class Pair:
    def __init__(self, sides):
        self.sides, self.tally, self.leaks = sides, Counter(), []

    def compare(self, ours, theirs):
        assert len(ours) == len(theirs)
        for one, other in zip(map(hex_by_hex, ours), map(hex_by_hex, theirs), strict=True):
            if bands_in(one) != bands_in(other):
                self.tally["other bands"] += 1
            elif one == other:
                self.tally["alike, with odds" if '"percent"' in one else "alike"] += 1
            else:
                self.leaks.append((one, other))

    def listen(self):
        self.compare(*(side.heard() for side in self.sides))

    def ask(self, ours, query):
        """Gives each table's answer. The game master's reaches the table screen."""
        answers = [(side.player if ours else side.gm).call("ask", query) for side in self.sides]
        assert "fault of its own" not in json.dumps(answers)
        if len({json.dumps(_offered(answer)) for answer in answers}) > 1:  # One of them has no chance, say.
            self.forget()
            return []
        self.listen()
        return answers

    def forget(self):
        for side in self.sides:
            side.heard()

    def order(self, seed, give):
        """It is taken back if the results differ."""
        before = [side.gm.settle().count for side in self.sides]
        for place, side in enumerate(self.sides):
            side.seed(seed)
            give(place, side)
            while prompt := side.gm.settle().prompt:
                choices = {offer["key"]: offer["blows"][0]["target"] for offer in prompt["offers"]}
                side.gm.do("answer", prompt=prompt["id"], choices=choices, roll=[one["key"] for one in prompt["rolls"]])
        first, second = ((side.results(), _verdicts(side.gm.last_entry)) for side in self.sides)
        if first == second:
            self.tally["actions"] += 1
            self.listen()
            return
        for side, count in zip(self.sides, before, strict=True):
            if side.gm.count != count:
                side.gm.do("undo")
        self.forget()


def _offered(answer):
    preview = answer.get("result", {})
    return [preview.get("action"), preview.get("command"), [item["label"] for item in preview.get("menu", ())]]


def _verdicts(entry):
    return entry["sentence"], [row["value"] for row in entry["details"] if "tone" in row]


def play(tmp_path, field, system, foes, steps):
    random = Random(f"{field.__name__} {system}")
    battle = field(random, system)
    with Room(tmp_path / "one") as one, Room(tmp_path / "other") as other:
        pair = Pair([Side(one, battle, foes), Side(other, twins.twin_of(battle, random), foes)])
        pair.listen()
        for step in range(steps):
            if step % 12 == 0:
                pair.order(step, lambda _, side: side.gm.do("next_round"))
            seen = pair.sides[0].tv
            ours, query = twins.question(random, seen.tokens, seen.view["formations"])
            if query["ask"] == "area":
                query["area"]["save"] = random.choice(seen.view["setting"]["rules"]["saves"])
            offers = [answer.get("result", {}) for answer in pair.ask(ours, query)]
            if offers and "command" in offers[0] and random.random() < (0.2 if "drill" in offers[0] else 0.5):
                by_hand = random.random() < 0.3

                def confirm(place, side, offers=offers, ours=ours, by_hand=by_hand):
                    page, offer = side.player if ours else side.gm, offers[place]
                    answer = page.order(**offer["command"], digest=offer.get("digest"), typed=by_hand)
                    assert not answer.get("stale")

                pair.order(step, confirm)
        pair.compare(*map(_looking_back, pair.sides))
        return pair


def _looking_back(side):
    """The log, a newcomer's snapshot and the timeline, piece by piece."""
    room = side.room
    late = room.page("table")
    reel, *pages = map(json.loads, room.request(f"/join/{room.keys['player']}/timeline").text.splitlines())
    frames = [frame for page in pages for frame in page]
    pieces = [*side.player.whole_log(), *late.entries.values(), *late.tokens.values(), *reel["end"]["tokens"], *frames]
    return list(map(json.dumps, pieces))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("field", [twins.melee, twins.shield_walls])
def test_players_cannot_tell_twin_battles_apart(tmp_path, field, system):
    pair = play(tmp_path, field, system, "rough", STEPS)
    assert pair.leaks[:1] == []
    assert pair.tally["alike, with odds"] >= 15
    assert pair.tally["actions"] >= 15


@pytest.mark.parametrize("field", [twins.melee, twins.shield_walls])
def test_with_exact_figures_they_can(tmp_path, field):
    leaks = play(tmp_path, field, "adnd1e", "exact", 30).leaks
    assert any(re.search(r"\d lb", one) for one, _ in leaks)
