"""Takes a preview apart into its figures, and finds the claims that each makes about the action."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from operator import itemgetter

from shieldwall.rules.core.dice import NO_OVERRIDE, RollOverride
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.movement.climbing import Climb
from shieldwall.rules.movement.working_doors import HoldDoor
from shieldwall.server.narration import roll_breakdown
from shieldwall.server.narration.event_query import forcings
from shieldwall.server.protocol.requests import Order
from shieldwall.server.util.english import capital
from tests.rules.game import take_all
from tests.server.odds_check.plays import AtLeast, Chance, Either, Fact, Plays, Sometimes, objection

# Parts of a preview whose numbers are ids, places, directions and orders.
_NO_FIGURES = re.compile(
    r"(menu\.)?(command|digest)|allowable|refusal|plan\.run_up|marks\.(target|block|arrows|\w+\.hexes)"
    r"|marks\.(next_round\.(ghost|then)|lane\.(line|to)|cone\.(at|lines))|plan\.(draw_off|grant)|drill\.(lines|grant|run_up_speed)"
    r"|actor|targets?|.*\.who|drill\.(formation|lanes|ways|files\.(at|direction|ours|theirs))"
)
_PIECES = {
    "P": r"((?:about )?[\d.]+)%",
    "N": r"(\d+)",
    "DICE": r"([\dd+-]+)",
    "WHO": r"(.+?)",
    "HEXES": r"(\d+) hex(?:es)?",
}
ABOUT = 12  # How many points a sampled chance may be out.

_READERS, _PARTS = [], {}


def reads(pattern):
    """Register the reader of the texts that match. It is given the groups, and yields claims."""
    whole = re.compile(re.sub(r"<([A-Z]+)>", lambda piece: _PIECES[piece[1]], pattern))
    return lambda reader: _READERS.append((whole, reader)) or reader


def reads_part(path):
    """Register the reader of a part of a preview. It is given a copy, and takes out of it what it has checked."""
    return lambda reader: _PARTS.setdefault(path, reader)


def command_of(fields):
    return Order.model_validate({"id": "x", "battle": "x", "command": fields}).command.command()


def decline_all(offers):
    return [None] * len(offers)


def best_shove(battle, defenders):
    """The plays of the likeliest shove that the other side could make at a gate to its east, found by trying each."""
    foes = tuple(id_ for id_, one in battle.creatures.items() if one.sheet.side != defenders)
    shoves = (Plays(battle, commands.LinePush(foes, way, force=True)) for way in (0, 1))
    needs = []
    for plays in shoves:
        with suppress(Refusal):
            needs.append((forcings(plays.one.events)[0][1].check.needs, plays))
    return min(needs, key=itemgetter(0))[1]


class Reading:
    """`battle` is as the viewer believes it to be. `ask` previews another command for the same viewer."""

    def __init__(self, battle, shown, ask, *, blind):
        self.battle, self.shown, self.ask, self.blind, self.view = battle, shown, ask, blind, Draft(battle)
        self.command = command_of(shown["command"])
        self.hand = RollOverride(**shown["command"]["hand"]) if "hand" in shown["command"] else NO_OVERRIDE
        self.actor = battle.creatures.get(shown["actor"])
        self.plays = Plays(battle, self.command, self.hand)
        self.provoking = Plays(battle, self.command, self.hand, take_all)
        self.declining = Plays(battle, self.command, self.hand, decline_all)
        self.file = self.row = None  # Those that the text being read is in.
        self.figures = 0
        self._working = {}

    @cached_property
    def _bare(self):
        return replace(self.command, strike="none") if hasattr(self.command, "strike") else self.command

    @cached_property
    def unopposed(self):
        """With no blow and the least damage, as the marks on the board show it. Nobody saves against an area."""
        hand, command = self.hand, self._bare
        if isinstance(command, commands.Area):
            hand = replace(hand, force=hand.force or "failure")
            command = replace(command, damage=None) if self.blind else command
        elif isinstance(command, Climb) and self.shown["odds"]["percent"]:
            hand = replace(hand, force="success")  # A long climb may succeed too seldom to wait for.
        return Plays(self.battle, command, hand, decline_all, lowest=("damage", "trample", "fall", "attack"))

    @cached_property
    def held(self):
        """Of a formation's charge, with everyone held, so that each meets the line as it stands."""
        return Plays(self.battle, self._bare, replace(self.hand, force="failure"), decline_all)

    @cached_property
    def held_on_spears(self):
        return Plays(self.battle, self._bare, replace(self.hand, force="failure"))

    def unforced(self, check):
        return replace(check, forced=self.hand.forced)

    def name(self, id_):
        return self.battle.creatures[id_].name

    def chance(self, said, measure, plays=None):
        """`said` is a percentage as it is written."""
        said = str(said)
        leeway = ABOUT if said.startswith("about") else 0.5
        return Chance(plays or self.plays, measure, float(said.removeprefix("about ")), leeway)

    def size_of(self, names):
        counted = re.fullmatch(r"(\d+) creatures", names)
        return int(counted[1]) if counted else len(re.split(", | and ", names))

    def ids_of(self, names):
        """Everyone whom these words could mean."""
        named = re.split(", | and ", names)
        return [one.id for one in self.battle.creatures.values() if one.name in named or names.endswith(" creatures")]

    def each(self, names, claims_of):
        return AtLeast(self.size_of(names), [claims_of(id_) for id_ in self.ids_of(names)])

    def _lines(self, check, clash):
        if (check, clash) not in self._working:
            rows = roll_breakdown.check_rows(check)
            if clash:
                rows += [
                    *roll_breakdown.clash_rows(clash, check, self.name),
                    *roll_breakdown.clash_sums(roll_breakdown.weighed(clash), check),
                ]
            rows.append({"label": capital(roll_breakdown.needs(check)), "value": roll_breakdown.chance_of(check)})
            lines = [*roll_breakdown.as_lines(rows), *(line for row in rows for line in row.get("why", ()))]
            self._working[check, clash] = {*lines, roll_breakdown.needs(check), capital(roll_breakdown.needs(check))}
        return self._working[check, clash]

    @cached_property
    def tries(self):
        """The plays in which a door is tried. For a hold, they are of the best that the foes could do afterwards."""
        if isinstance(self.command, HoldDoor):
            return best_shove(self.plays.one.after(), self.actor.sheet.side)
        return self.plays

    @cached_property
    def _at_the_door(self):
        """Every line of the working that the log gives for the roll at the door."""
        forced, roll = forcings(self.tries.one.events)[0]
        rows = roll_breakdown.door_rows(forced, roll.check, self.name)
        return {*roll_breakdown.as_lines(rows), *(line for row in rows for line in row.get("why", ()))}

    def working(self, text):
        """A line of a check's working must be one that the log gives for a check that is really rolled."""

        def is_rolled(play, *, forced=False):
            met = {id(roll): clash for clash, roll in play.clashes.values()}
            for roll in play.all(ev.Checked):
                if text in self._lines(self.unforced(roll.check) if forced else roll.check, met.get(id(roll))):
                    return True
            return False

        if "door" in self.shown["marks"] and text in self._at_the_door:
            return Fact(holds=True)
        if self.file and getattr(self.command, "order", None) == "charge":
            return Sometimes(self.held, lambda play: is_rolled(play, forced=True))
        every_way = (self.plays, self.unopposed, self.provoking, self.declining)
        return Either([Sometimes(plays, is_rolled) for plays in every_way])

    def _of_text(self, text):
        if not re.search(r"\d", text):
            return []
        for pattern, reader in _READERS:
            if found := pattern.fullmatch(text):
                return [(text, claim) for claim in reader(self, *found.groups())]
        return [(f"{text} (which has no reader, and is not the working of a roll)", self.working(text))]

    def claims(self, part, path=""):
        if _NO_FIGURES.fullmatch(path) or part is None or isinstance(part, bool):
            return
        if isinstance(part, list | tuple):
            for one in part:
                yield from self.claims(one, path)
        elif isinstance(part, dict):
            yield from self._of_fields(dict(part), path)
        elif isinstance(part, str):
            yield from self._of_text(part)
        else:
            raise AssertionError(f"Nothing knows how to check the figure {path} = {part} of {self.shown['title']}")

    def _of_fields(self, fields, path):
        if "band" in fields or fields.get("rough"):  # Words stand in for the figures.
            return
        if path in _PARTS:
            said = f"{path} {fields}"[:300]
            yield from ((said, claim) for claim in _PARTS[path](self, fields))
        is_row = "label" in fields and "value" in fields
        if is_row:
            self.row = fields
            yield from self._of_text(f"{fields['label']}: {fields['value']}")
        for key, inner in fields.items():
            if not (is_row and key in ("label", "value")):
                yield from self.claims(inner, f"{path}.{key}".lstrip("."))
        if is_row:
            self.row = None
        if path == "drill.files":
            self.file = None

    def objections(self):
        found = []
        for said, claim in self.claims(self.shown):
            self.figures += 1
            if seen := objection(claim):
                found.append(f"{self.shown['title']}: “{said}”, but the plays show {seen}")
        return found
