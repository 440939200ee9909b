"""Twin battles: one open field, and for each twin its own secrets, which its game master keeps changing."""

import json
from contextlib import suppress
from copy import deepcopy
from math import sqrt

from PIL import Image, ImageDraw

from shieldwall.rules.core.hexes import neighbours
from shieldwall.rules.gm.edit_creatures import numbered
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.validation.error_messages import Unreadable
from tests.server import chance
from tests.server.atlas import BLUE, GREEN, RED, YELLOW, embedded, plain, saved
from tests.server.scenes import SHEET, SPEAR, SWORD, creature

COLUMNS, ROWS = 18, 12
FIELD = [(column - r // 2, r) for r in range(ROWS) for column in range(COLUMNS)]
# All the east, and a patch beside the two lines.
COVERED = [(q, r) for q, r in FIELD if q + r // 2 >= 14 or (r >= 10 and q + r // 2 >= 9)]
CLEAR = [at for at in FIELD if at not in COVERED]
PORTRAITS = {"open": plain(BLUE), "one": plain(RED), "other": plain(YELLOW)}
_PIXELS_A_FOOT = 6
_SIZE = (560, 320)  # Two levels of tiles.
_LOOKS = ({"elevation_ft": -30}, {"elevation_ft": 20}, {"water": True}, {"difficult": True}, {"solid": True})


def _line(id_, side, q, r, facing, files=3, **more):
    rear = 1 if facing else -1
    members = [
        creature(f"{id_}-{rank}-{file}", q + rank * rear, side, r + file, weapon=SPEAR, **more)
        for rank in range(2)
        for file in range(files)
    ]
    return members, {"id": id_, "name": id_.title(), "members": [one["id"] for one in members], "facing": facing}


def open_field(random, system, *, by_creature):
    """A crowd in the north, whose foes are of two kinds, and two lines face to face in the south."""
    battle = chance.field(random)
    creatures = [one for one in battle["creatures"] if not one["hidden"]]
    names = {kind: numbered(kind) for kind in ("Hero", "Goblin", "Ogre")}
    for one in creatures:
        one["name"] = next(names["Hero" if one["side"] == "party" else random.choice(("Goblin", "Ogre"))])
    creatures[0]["portrait_image"] = embedded(PORTRAITS["open"])
    (wall, ours), (orcs, theirs) = _line("wall", "party", 1, 8, 0), _line("orcs", "raiders", 2, 8, 3)
    for one in (everyone := creatures + wall + orcs):
        one["max_hp"] = 400 if one["side"] == "raiders" else 40
    options = battle["options"] | {"initiative": "individual" if by_creature else "side", "morale": "on"}
    options["reroll_initiative"] = random.choice(("on", "off"))
    field = battle["map"] | {"columns": COLUMNS, "rows": ROWS, "fog": {"revealed": CLEAR}}
    more = {"system": system, "options": options, "map": field, "creatures": everyone, "formations": [ours, theirs]}
    return battle | more


def _image(random):
    image = Image.frombytes("RGB", _SIZE, random.randbytes(_SIZE[0] * _SIZE[1] * 3))
    pen, across = ImageDraw.Draw(image), 5 * _PIXELS_A_FOOT
    for q, r in CLEAR:
        centre = across * (q + r / 2 + 0.5), across * (r * sqrt(3) / 2 + 0.5)
        pen.regular_polygon((*centre, across / sqrt(3) + 1), 6, 30, GREEN)
    width, height = (side / _PIXELS_A_FOOT for side in _SIZE)
    return {"data": embedded(saved(image)), "left_ft": -2.5, "top_ft": -2.5, "width_ft": width, "height_ft": height}


def _covered_edge(random):
    at = random.choice(COVERED)
    return sorted((at, random.choice([to for to in neighbours(at) if to in COVERED])))


def _wall_or_secret_door(random, pair):
    """To the public, either is a wall."""
    door = {"kind": "door", "secret": True, "strength_lb": random.randrange(900), "inside": random.choice(pair)}
    door |= {"locked": random.random() < 0.5, "barred": random.random() < 0.3}
    return random.choice(({"kind": "wall"}, door, door | {"gate": f"Secret {random.random()}"}))


def _lurkers(random, number, which):
    """Some creatures, and their formation if they have one. They are hidden, or under the fog, or both."""
    fogged = random.random() < 0.4
    (q, r), id_ = random.choice(COVERED if fogged else CLEAR), f"{'az'[number % 2]}-secret-{number}"
    hidden = not fogged or random.random() < 0.3
    side = random.choice(("raiders", "raiders", f"secret {which}", *["party"] * hidden))
    if random.random() < 0.25:
        members, formation = _line(id_, side, q, r, random.choice((0, 3)), 2, hidden=hidden)
        return members, [formation]
    name = f"{random.choice(('Goblin', 'Ogre', 'Ghoul', 'Secret'))} {90 + number}"
    more = {"hidden": hidden, "weapon": random.choice((SWORD, SPEAR)), "dex": random.randint(3, 18)}
    first = creature(id_, q, side, r, name=name, portrait_image=embedded(PORTRAITS[which]), **more)
    return [first, *[creature(f"{id_}-rider", q, side, r, rides=id_, **more)] * (random.random() < 0.3)], []


def with_secrets(battle, random, which):
    twin = deepcopy(battle) | {"hint": f"Secret {which}"}
    field, creatures = twin["map"], twin["creatures"]
    for one in creatures:
        if one["side"] == "raiders":
            one["max_hp"] += random.randrange(60)
            one |= {"weapons": [SWORD | {"name": f"secret {which}"}], "control_max": 20, "wound_max": 400}
        if random.random() < 0.2:
            one["notes"] = [{"text": f"Secret {which}", "secret": True, "rounds": random.choice((None, 1, 2))}]
    field["hexes"] += [{"at": at, **random.choice(_LOOKS)} for at in random.sample(COVERED, 15)]
    bare = [at for at in FIELD if at not in {tuple(one["at"]) for one in field["hexes"]}]
    for at in random.sample(bare, 6):
        field["hexes"].append({"at": at, "label": {"text": f"Secret {which}", "secret": at in CLEAR}})
    for wall in [one for one in field["edges"] if one["kind"] == "wall"]:
        wall |= _wall_or_secret_door(random, wall["between"])
    edges = {tuple(_covered_edge(random)): random.choice(("wall", "door")) for _ in range(10)}
    field["edges"] += [{"between": pair, "kind": kind} for pair, kind in edges.items()]
    for number in range(random.randint(8, 14)):
        group, formations = _lurkers(random, number, which)
        place = random.randrange(len(twin["creatures"]))
        tried = twin | {"creatures": [*twin["creatures"][:place], *group, *twin["creatures"][place:]]}
        tried["formations"] = formations + twin["formations"]
        with suppress(Unreadable):
            seen = read_scenario(json.dumps(tried).encode()).battle
            if all(seen.creatures[one["id"]].hidden for one in group):
                twin = tried
    twin["map"] = field | {"image": _image(random)}
    return twin


def secret_order(random, gm, seen):
    """One that the players should know nothing of, unless it runs into them. `seen` are the ids that they know."""
    unseen = sorted(set(gm.tokens) - set(seen)) or ["nobody"]
    who, known = random.choice(unseen), random.choice(sorted(seen))
    bands = sorted(id_ for id_, one in gm.view["formations"].items() if one["hidden"]) or ["none"]
    near = random.choice(neighbours(tuple(gm.tokens[who]["at"]))) if who in gm.tokens else (0, 0)
    sheet = SHEET | {"name": random.choice(("Goblin", "Secret wolf")), "side": random.choice(("raiders", "secrets"))}
    muster = {"name": "Secret band", "troops": [{"sheet": sheet}], "facing": 0, "slant": 1, "files": 2, "hidden": True}
    walls = [one["between"] for one in gm.view["edges"].values() if one["kind"] == "wall" or one.get("secret")]
    wall = random.choice(walls or [_covered_edge(random)])
    return random.choice(
        (
            {"do": "build", "edges": [wall], **_wall_or_secret_door(random, wall)},
            {"do": "add", "sheet": sheet, "at": random.choice(FIELD), "hidden": True},
            {"do": "add", "sheet": sheet, "at": random.choice(COVERED), "mount": sheet},
            {"do": "muster", "at": random.choice(FIELD), **muster},
            {"do": random.choice(("remove", "duplicate")), "creature": who},
            {"do": "place", "creature": who, "at": random.choice(COVERED)},
            {"do": "move", "actor": who, "to": near},
            {"do": random.choice(("attack", "overbear", "grapple")), "actor": who, "target": random.choice(unseen)},
            {"do": "order", "formation": random.choice(bands), "order": random.choice(("advance", "turn_about"))},
            {"do": "damage", "creatures": [who], "amount": "2d6"},
            {"do": "edit", "creature": who, "conditions": [random.choice(("stunned", "prone", "dead"))]},
            {"do": "note", "creatures": [known], "text": f"Secret {random.random()}", "secret": True, "rounds": 1},
            {"do": "roll", "expression": "1d100", "secret": True},
            {"do": "label", "at": random.choice(FIELD), "text": "Secret", "secret": True},
            {"do": "paint", "hexes": random.sample(COVERED, 3), **random.choice(_LOOKS)},
            {"do": "build", "edges": [_covered_edge(random)], "kind": "wall"},
        )
    )
