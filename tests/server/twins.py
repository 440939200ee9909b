"""Two tables with one battle, in which only the foes' figures differ a little, and all that their players are sent."""

import json
import re
from copy import deepcopy
from random import Random

from shieldwall.server.scenario.run_script import dice_from
from tests.server import chance
from tests.server.scenes import SPEAR, SWORD, creature, lines, scene

_WORDS = (
    "no chance|a long shot|unlikely|about even|likely|almost certain|none|hardly any|a few|about half|most|nearly all"
    "|much lighter|lighter|about as heavy|much heavier|heavier"
)
# A wound's bar, and which ways a blow can end at all, are bands too.
_BAND = re.compile(rf'\b(?:{_WORDS})\b|"health": [\d.]+|"fate": "\w+"', re.IGNORECASE)
# These are drawn at random for each table. Digests have a test of their own.
_IDS = re.compile(r'"(epoch|battle|digest|frame|mark|key|prompt|token|join_link)": "[^"]*"|"id": "[0-9a-f]{32}"')


def _figures(random, system):
    ac = random.randint(2, 9) if system == "adnd1e" else random.randint(10, 18)
    return {
        "weight_lb": random.choice((70, 160, 230, 420)),
        "max_hp": random.choice((40, 60)),
        "ac": ac,
        "grapple_ac": ac,
        "attack_bonus": random.randint(0, 5),
        "dex": random.randint(6, 14),
        "con": random.randint(6, 14),
        "control_max": random.randint(16, 30),
        "wound_max": 40,
    }


def melee(random, system):
    """A crowd between two cliffs, with a horseman and a set spear on each side."""
    creatures = []
    for side, west in (("party", True), ("raiders", False)):
        ahead, facing = (1, 0) if west else (-1, 3)
        front = 9 if west else 10
        creatures += [
            creature(f"{side}-{r}", front, side, r, facing=facing, weapon=SWORD, level=random.choice((1, 7)))
            for r in (2, 3, 4)
        ]
        row = 6 if west else 7
        creatures += [
            creature(f"{side}-horse", front - 4 * ahead, side, row, footprint=2, move=9, facing=facing, run_up=True),
            creature(f"{side}-rider", front - 4 * ahead, side, row, rides=f"{side}-horse", weapon=SWORD),
            creature(f"{side}-pike", front, side, 13 - row, facing=facing, weapon=SPEAR, conditions=["set"]),
        ]
    for one in creatures:
        one |= _figures(random, system) | ({"weight_lb": 900} if "move" in one else {})
    pits = [{"at": at, "elevation_ft": -20} for at in ([8, 2], [11, 2], [11, 4], [8, 4])]
    return scene(*creatures, hexes=pits, system=system)


def shield_walls(random, system):
    pits = [{"at": [q, r], "elevation_ft": -20} for q in (8, 13) for r in (3, 4)]
    battle = lines(4, 2, hexes=pits, system=system, options={"morale": "on"})
    for one in battle["creatures"]:
        one |= _figures(random, system) | {"weight_lb": random.choice((140, 170, 200))}
    battle["formations"][1]["morale"] = 7
    return battle


def twin_of(battle, random):
    """Every foe is a little heavier and hardier, and one of his other figures is a point off."""
    twin = deepcopy(battle)
    for one in twin["creatures"]:
        if one["side"] != "party":
            one["weight_lb"] += random.randint(1, 15)
            for figure in ("max_hp", "control_max", "wound_max"):
                one[figure] += 1
            one[random.choice(("ac", "grapple_ac", "attack_bonus", "dex", "con"))] += 1
    return twin


class Side:
    """One of the two tables. Its player holds the whole party."""

    def __init__(self, room, battle, foes):
        self.room, self.gm = room, room.play(battle)
        self.gm.arrange(foes=foes)
        self.tv, self.player = room.page("table"), room.player()
        seat = self.player.seat["id"]
        for id_, token in self.gm.tokens.items():
            if token["side"] == "party" and "formation" not in token and token["footprint"] == 1:
                assert self.gm.wish("assign", creature=id_, seat=seat)["ok"]
        if "wall" in self.gm.view["formations"]:
            assert self.gm.wish("give", formation="wall", seat=seat)["ok"]

    def seed(self, number):
        self.room._random = dice_from(Random(number))
        self.room.load()

    def heard(self):
        """What the table screen and the player have been sent since the last call."""
        texts = [*self.tv.settle().heard, *self.player.settle().heard]
        self.tv.heard.clear()
        self.player.heard.clear()
        return texts

    def results(self):
        """What has come of it all, as anyone at the table can see."""
        seen = ("at", "facing", "conditions", "weapon", "exhaustion", "staggered_until")
        return self.gm.settle().view["clock"], [
            [token.get(key) for key in seen]
            + [token.get(key) for key in ("hp", "gauge", "wounds") if token["side"] == "party"]
            + [token["max_hp"] - token["hp"], [hold["by"] for hold in token.get("holds", ())]]
            for _, token in sorted(self.gm.tokens.items())
        ]


def plainly(text):
    return _IDS.sub("", json.dumps(json.loads(text), ensure_ascii=False))


def bands_in(text):
    return _BAND.findall(text)


def question(random, tokens, formations):
    """Whether it is the party's, and the query."""
    if formations and random.random() < 0.6:
        formation = random.choice(sorted(formations))
        order = random.choice(("push", "push_and_strike", "attack", "charge", "fall_back", "morale", None))
        at = chance.any_hex(random) if order == "charge" else None
        return formation == "wall", {"ask": "order", "formation": formation, "order": order, "at": at}
    aim = chance.aim(
        random, tokens, more=("grapple", "grapple", "punch", "all_attacks", "takedown", "injure", "shove", "all_shove")
    )
    ours, kind = tokens[aim["actor"]]["side"] == "party", random.random()
    if kind < 0.05:
        return True, {"ask": "threats", "against": aim["actor"], "at": random.choice((None, aim["at"]))}
    if kind < 0.1:
        return True, {"ask": "pressure", "against": random.choice((None, aim["actor"]))}
    if kind < 0.17:
        area = {"do": "area", "shape": "burst", "origin": aim["at"], "size": 1, "damage": "1d4", "push": 1}
        return False, {"ask": "area", "area": area}
    if kind < 0.22 and ours:
        return True, {"ask": "turn", "who": [aim["actor"]]}
    if kind < 0.27:
        return ours, {"ask": "prospects", "actor": aim["actor"], "mode": aim["mode"]}
    return ours, {"ask": "aim", **aim}
