"""Everything that can be sent to the server, and who may send it. A new message or route needs a row here.

The owner has seat 1, and plays the row's actor, or else Ada, and any formation. The other has seat 2 and a creature of
his own. `$name` stands for something that is known only once the room is set up.
"""

import io
import json
import os
from dataclasses import dataclass, field
from string import Template

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.server.atlas import GREEN, RED, embedded, plain
from tests.server.scenes import SHEET, SPEAR, SWORD, ada, brink, creature, duel, knight, mob, scene

GM = frozenset({"gm"})
OWNER = GM | {"owner"}
SEATED = OWNER | {"other"}
PLAYERS = frozenset({"owner", "other", "nameless"})
INVITED = GM | PLAYERS | {"table"}
ENDED = frozenset({"old gm", "old table", "old owner"})  # Their links were renewed while their sockets were open.
ANYONE = INVITED | ENDED | {"no key"}

FIELD = scene(
    ada(),
    creature("orc", 6),
    creature("bo", -1, "party", weapon=SWORD),
    creature("imp", 0),
    creature("lying", 10, "party", conditions=["prone"]),
    creature("hanger", 13, "party", conditions=["hanging"]),
    *knight(20),
    hexes=[{"at": [13, 4], "elevation_ft": -30}],
    edges=[{"between": [[5, 4], [4, 4]], "kind": "door", "inside": [5, 4]}],
)
FIELD["creatures"].append(creature("rim", 3, "party", r=0))
FIELD["creatures"].append(creature("sentry", 25, "party", r=1))
FIELD["formations"] = [{"name": "Watch", "members": ["sentry"], "facing": 0}]
_DEEDS = {
    "move": {"actor": "ada", "to": [5, 3]},
    "overbear": {"actor": "ada", "target": "orc"},
    "charge": {"actor": "knight", "direction": 0, "speed": 8},
    "attack": {"actor": "bo", "target": "imp"},
    "door": {"actor": "ada", "between": [[5, 4], [4, 4]], "open": True},
    **{f"{verb}_door": {"actor": "ada", "between": [[5, 4], [4, 4]]} for verb in ("lock", "bar", "hold", "force")},
    "stand": {"actor": "lying"},
    "climb_back": {"actor": "hanger"},
    "let_go": {"actor": "hanger"},
    "leave": {"actor": "rim"},
}
_HOLDING = {"held_by": {"ada": 9}, "conditions": ["incapacitated"], "weapon": SWORD}
_CLIFF = scene(ada(), hexes=[{"at": [6, 4], "elevation_ft": -10}])
# Each of these is Ada's, on a field that allows it.
_FIGHTING = {
    "pummel": (duel("adnd1e"), {"target": "orc"}),
    "grapple": (duel("swords-wizardry"), {"target": "orc"}),
    "resist": (mob(held=True), {}),
    **{do: (duel("5e", (), _HOLDING), {"target": "orc"}) for do in ("release", "disarm", "bind")},
    "untie": (duel("5e", (), {"conditions": ["bound"]}), {"target": "orc"}),
    "spend_control": (duel("5e", (), _HOLDING), {"target": "orc", "on": "injure"}),
    "shake_off": (duel("dragon-heresy", {"stun": 2}), {}),
    "death_save": (duel("5e", {"hp": 0, "max_hp": 9}), {}),
    **{do: (duel("5e"), {}) for do in ("dash", "dodge", "disengage", "sheathe", "drop")},
    "use": (duel("5e"), {"what": "action"}),
    "set": (duel("adnd1e", {"weapon": SPEAR}), {}),
    "draw": (duel("adnd1e", {"weapons": [SPEAR]}), {"weapon": "spear"}),
    "mount": (scene(ada(), knight(7)[0]), {"target": "horse"}),
    "dismount": (scene(ada(rides="horse"), knight(5)[0]), {}),
    "climb": (_CLIFF, {"to": [6, 4]}),
    "jump": (_CLIFF, {"to": [6, 4]}),
}
_BACKDROP = {"picture": "a" * 32, "pixels": [9, 9], "left_ft": 0, "top_ft": 0, "width_ft": 9, "height_ft": 9, "turn": 0}
_GAME_MASTERS = {
    "pile_on": {"actor": "ada", "target": "orc"},
    "form_up": {"name": "Band", "members": ["rim"], "facing": 0},
    "muster": {"name": "Pack", "troops": [{"sheet": SHEET}], "at": [30, 2], "facing": 0, "slant": 1, "files": 2},
    "deploy": {"companies": [{"sheet": SHEET, "number": 2}], "at": [34, 6]},
    "restyle": {"formation": "watch", "name": "Mob", "banner": None, "morale": 5},
    "initiative": {},
    "auto": {"who": ["orc"]},
    "orders": {"who": ["orc"], "tactic": "hold"},
    "morale": {"side": "raiders"},
    **{do: {"creatures": ["ada"], "amount": "1"} for do in ("damage", "heal", "temp_hp")},
    "rest": {"creatures": ["ada"]},
    "note": {"creatures": ["ada"], "text": "blessed"},
    "run_up": {"creature": "knight"},
    "area": {"shape": "burst", "origin": [5, 4], "size": 1},
    "next_round": {},
    "next_turn": {},
    "place": {"creature": "ada", "at": [2, 2]},
    "add": {"sheet": SHEET, "at": [3, 3]},
    "edit": {"creature": "ada", "hp": 1},
    "duplicate": {"creature": "ada"},
    "remove": {"creature": "imp"},
    "hide": {"creature": "orc"},
    "saddle": {"creature": "knight", "mount": None},
    "paint": {"hexes": [[1, 1]], "water": True},
    "build": {"edges": [[[1, 1], [2, 1]]], "kind": "wall"},
    "label": {"at": [1, 1], "text": "Well"},
    "fog": {"cover": True},
    "resize": {"left": 1},
    "move_group": {"creatures": ["ada"], "by": [0, -1]},
    "copy_group": {"creatures": ["ada"]},
    "remove_group": {"creatures": ["imp"]},
    "backdrop": {"backdrop": _BACKDROP},
    "configure": {"name": "Mine", "party": "party", "options": {}},
    "open_example": {"example": "four-lines"},
    "open_blank": {"name": "Blank", "columns": 5, "rows": 5, "orientation": "flat"},
    "open_battle": {"battle": "$spare"},
}
_TAGS = {"order": "do", "ask": "ask", "seat": "do", "house": "do", "library": "do", "signal": "signal"}


def filled(data, values):
    return json.loads(Template(json.dumps(data)).substitute(values))


@dataclass(frozen=True)
class Message:
    """`before` is what must be sent first, and by whom, for this to be possible."""

    event: str
    tag: str | None
    fields: dict
    allowed: frozenset
    battle: dict = field(default_factory=lambda: FIELD)
    before: tuple = ()
    typed: bool = False

    def __str__(self):
        return f"{self.event} {self.tag or ''}".strip()

    def text(self, values, order_id):
        data = filled(self.fields, values) | ({_TAGS[self.event]: self.tag} if self.tag else {})
        if self.event == "order":
            data = {"id": order_id, "battle": values["battle"], "command": data, "typed": self.typed}
        return json.dumps([self.event, data])


def _first(event, tag, who="gm", typed=False, **fields):
    return who, Message(event, tag, fields, GM, typed=typed)


_BOX = {"left": 0, "top": 0, "right": 9, "bottom": 9}
_BLANK = {"do": "open_blank", **_GAME_MASTERS["open_blank"]}
_STEP = _first("order", "move", **_DEEDS["move"])
_ROLLING = _first("order", "overbear", "owner", typed=True, **_DEEDS["overbear"])
_BY_CREATURE = FIELD | {"options": {"initiative": "individual"}}
_ADAS_TURN = _first("order", "initiative", scores={"ada": 30})
_UNLED = _first("seat", "give", formation="watch", seat=None)
_CLAIM = "5" * 32
_REJOINING = _first("seat", "rejoin", "nameless", seat=1, claim=_CLAIM)
_ON_THE_SHELF = ("prepare", "put_on", "delete", "restore", "bring_party", "peek", "namesakes")

MESSAGES = [
    Message("sync", None, {}, INVITED),
    Message("beat", None, {}, INVITED | ENDED),  # It only tells the time.
    *(Message(refusal, None, {}, frozenset()) for refusal in ("unknown", "too long", "too deep", "too fast")),
    *(Message("order", do, deed, OWNER) for do, deed in _DEEDS.items()),
    *(Message("order", do, {"actor": "ada", **deed}, OWNER, battle) for do, (battle, deed) in _FIGHTING.items()),
    *(Message("order", do, fields, GM) for do, fields in _GAME_MASTERS.items()),
    Message("order", "line_push", {"actors": ["ada"], "direction": 0}, OWNER),
    Message("order", "line_push", {"actors": ["ada", "bo"], "direction": 0}, GM),
    Message("order", "order", {"formation": "watch", "order": "turn_about"}, OWNER),
    Message("order", "order", {"formation": "watch", "order": "morale"}, GM),
    Message("order", "auto", {"who": ["ada"]}, OWNER),
    Message("order", "orders", {"who": ["ada"], "tactic": "hold"}, OWNER),
    Message("order", "next_turn", {}, OWNER, _BY_CREATURE, (_ADAS_TURN,)),
    Message("order", "next_round", {}, GM, _BY_CREATURE, (_ADAS_TURN,)),
    Message("order", "roll", {"expression": "1d6"}, SEATED),
    Message("order", "roll", {"expression": "1d6", "secret": True}, GM),
    Message("order", "answer", {"prompt": "$prompt", "roll": ["$roll"]}, OWNER, before=(_ROLLING,)),
    Message("order", "cancel", {"prompt": "$prompt"}, GM, before=(_ROLLING,)),
    Message("order", "play_on", {}, GM, brink(), (_first("order", "damage", creatures=["orc"], amount="99"),)),
    Message("order", "undo", {}, GM, before=(_STEP,)),
    Message("order", "redo", {}, GM, before=(_STEP, _first("order", "undo"))),
    Message("order", "rewind", {"to": 0}, GM, before=(_STEP,)),
    Message("order", "show", {"creature": "orc"}, GM, before=(_first("order", "hide", creature="orc"),)),
    Message(
        "order", "move_label", {"at": [1, 1], "to": [1, 2]}, GM, before=(_first("order", "label", at=[1, 1], text="A"),)
    ),
    Message("ask", "aim", {"actor": "ada", "at": [6, 4]}, OWNER),
    Message("ask", "turn", {"who": ["ada"]}, OWNER),
    Message("ask", "turn", {"who": ["orc"]}, GM),
    Message("ask", "forecast", {"who": ["ada"]}, GM),
    Message("ask", "wavering", {}, GM),
    Message("ask", "prospects", {"actor": "ada"}, OWNER),
    Message("ask", "sheet", {"creature": "ada"}, OWNER),
    Message("ask", "sheet", {"creature": "orc"}, GM),
    Message("ask", "order", {"formation": "watch"}, OWNER),
    Message("ask", "pressure", {"against": "orc"}, INVITED),
    Message("ask", "threats", {"against": "ada"}, INVITED),
    Message("ask", "threats", {"at": [5, 4]}, INVITED),
    Message("ask", "shove", {"creatures": ["ada"]}, GM),
    Message("ask", "log", {"before": 999}, INVITED),
    Message("ask", "unaim", {}, INVITED),
    Message("ask", "area", {"area": {"do": "area", **_GAME_MASTERS["area"]}}, GM),
    Message("ask", "figures", {"sheet": SHEET}, GM),
    Message("ask", "armoury", {}, GM),
    Message("ask", "bestiary", {"system": "5e"}, GM),
    Message("ask", "kept", {"names": ["Wolf"]}, GM),
    Message("ask", "troops", {"system": "5e", "text": "8 orcs"}, GM),
    Message("ask", "roster", {}, GM),
    Message("ask", "shelf", {}, GM),
    Message("ask", "again", {}, GM, before=(_STEP,)),
    Message("ask", "muster", {"troops": ["ada"], "at": [30, 2], "to": [30, 5]}, GM),
    Message("ask", "form_up", {"creatures": ["ada"]}, GM),
    Message("ask", "overlay", {"on": True}, GM),
    Message("seat", "join", {"name": "Sam"}, PLAYERS),
    Message("seat", "take", {"creature": "bo"}, SEATED - GM),
    Message("seat", "take", {"creature": "ada"}, OWNER - GM),
    Message("seat", "assign", {"creature": "ada", "seat": None}, OWNER),
    Message("seat", "assign", {"creature": "ada", "seat": 2}, GM),
    Message("seat", "give", {"formation": "watch", "seat": None}, OWNER),
    Message("seat", "give", {"formation": "watch", "seat": 2}, GM | {"other"}, before=(_UNLED,)),
    Message("seat", "real_dice", {"on": True}, SEATED),
    Message("seat", "real_dice", {"on": True, "seat": 1}, GM),
    Message("seat", "dismiss", {"seat": 1}, GM),
    Message("seat", "rejoin", {"seat": 1, "claim": _CLAIM}, PLAYERS),
    Message("house", "answer_rejoin", {"number": 1, "allow": False}, GM, before=(_REJOINING,)),
    Message("house", "arrange", {"house": {"turn": 1}}, GM),
    Message("house", "invitation", {}, GM),
    Message("house", "as_players", {}, GM),
    Message("house", "pair", {"code": "$code"}, GM),
    Message("house", "renew", {"link": "player"}, GM),
    *(Message("library", do, {"battle": "$spare"}, GM) for do in _ON_THE_SHELF),
    Message("library", "reset", {"battle": "$battle"}, GM, before=(_STEP,)),
    Message("library", "rename", {"battle": "$spare", "name": "Mine"}, GM),
    Message("library", "create", {"field": _BLANK}, GM),
    Message("library", "peek_preset", {"preset": "road"}, GM),
    Message("library", "peek_example", {"example": "pile-on"}, GM),
    Message("library", "quick_fight", {"preset": "road", "system": "5e"}, GM),
    Message("signal", "point", {"at": [1, 1]}, SEATED),
    Message("signal", "look", {"battle": "$battle", "box": _BOX}, GM | {"table"}),
    Message("signal", "calibrate", {"on": True}, GM),
]


@dataclass(frozen=True)
class Route:
    """A path without a leading slash comes after a link. A body makes it a POST, and may be a function of the room."""

    path: str
    allowed: frozenset
    body: object = None
    headers: dict = field(default_factory=dict)
    battle: dict = field(default_factory=lambda: FIELD)
    reads: bool = False  # It is a GET, whose `body` only makes the room ready.

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def method(self):
        return "GET" if self.body is None or self.reads else "POST"

    def under(self, link, values):
        return filled(self.path if self.path.startswith("/") else f"{link}/{self.path}".rstrip("/"), values)


def _backed_up(room):
    room.backups("")
    return b""


def _ready_to_read(room):
    room.backups("")


def _written_over(room):
    os.utime(room.db.path, (1, 1))
    room.db.files.displacement_before_a_commit()
    return b""


def short_playtest(room):
    return json.dumps({"battle": room.table.battle_id, "runs": 1, "rounds": 1}).encode()


def _exported(room):
    return room.request(f"/gm/{room.keys['gm']}/battles/{room.table.battle_id}").body


_IMAGE = {"data": embedded(plain(GREEN)), "left_ft": 0, "top_ft": 0, "width_ft": 50, "height_ft": 50}
_PICTURED = scene(ada(portrait_image=embedded(plain(RED))), map=FIELD["map"] | {"image": _IMAGE})
_NEW_MAP = {"name": "Hut", "system": "5e", "orientation": "flat", "backdrop": None}
_, _REPORT = encode_multipart({"file": FileStorage(io.BytesIO(b"# A fight"), "report.md")}, "part")

ROUTES = [
    Route("/", ANYONE),
    Route("/rules", ANYONE),
    Route("/static/icon.svg", ANYONE),
    Route("/tv", ANYONE),
    Route("/tv", ANYONE, b""),
    Route("/knock", ANYONE, b""),
    Route("/knock/a-socket", ANYONE, b""),
    Route("", INVITED),
    Route("join.svg", GM | {"table"}),
    Route("timeline?audience=gm&battle=$spare", GM | PLAYERS),
    Route("tiles/$map/0/0/0", INVITED, battle=_PICTURED),
    Route("portraits/$portrait", INVITED, battle=_PICTURED),
    Route("portraits", GM, plain(RED)),
    Route("scenario", GM, json.dumps(FIELD).encode()),
    Route("report", GM, _REPORT, {"Content-Type": "multipart/form-data; boundary=part"}),
    Route("maps", GM, plain(RED)),
    Route("maps/progress", GM),
    Route("maps/battle", GM, json.dumps(_NEW_MAP).encode()),
    Route("maps/$map/withdraw", GM, b"", battle=_PICTURED),
    Route("battles/$battle", GM),
    Route("battles/$battle/copy", GM, b""),
    Route("battles", GM, _exported),
    Route("battles/$battle/bench", GM),
    Route("playtests", GM, short_playtest),
    Route("playtests/$playtest.csv", GM),
    Route("playtests/$playtest/0", GM),
    Route("playtests/$playtest/0/1", GM),
    Route("backups", GM),
    Route("backups", GM, b""),
    Route("backups/1/restore", GM, _backed_up),
    Route("backups/1", GM, _ready_to_read, reads=True),
    Route("backups/1/battles/$battle", GM, _ready_to_read, reads=True),
    Route("backups/1/battles/$battle", GM, _backed_up),
    Route("backups/1/creatures", GM, _backed_up),
    Route("backups/1/delete", GM, _backed_up),
    Route("backups/carry-on", GM, _written_over),
    Route("backups/decline", GM, b""),
    Route("creatures?system=5e", GM, b"Name,HP\nBo,7\n"),
]
