"""The builder that every preview is made with, which keeps back the figures that its viewer may not know."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from fractions import Fraction
from hashlib import blake2s
from typing import Any, Literal, TypeVar, cast, get_args

from ...rules.core.dice import NO_OVERRIDE, Check, RollKind, RollOverride
from ...rules.draft import Draft
from ...rules.mechanics.sampling import Chance
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.commands import Area, GrantRunUp, Played
from ...rules.model.creatures import Creature
from ...rules.resolver import dry_run
from ..narration import roll_breakdown
from ..narration.event_query import every
from ..protocol.wire_formations import FileView, OrderPreview
from ..protocol.wire_previews import Cone, Course, FateView, Ghost, Note, Odds, Onward, Preview, Trail, Weights
from ..protocol.wire_rows import Row, Rule, Tone
from ..util.english import group, percent
from ..visibility import state_view
from ..visibility.event_view import events_for
from ..visibility.odds_bands import band_of
from ..visibility.redact_stats import RoughCheck, may_read, seen_check
from ..visibility.viewer import GAME_MASTER, Viewer

_Part = TypeVar("_Part")
_Labelled = Literal["path", "lane", "run_up", "pyramid", "area", "next_round", "door", "crowd"]
_LABELLED: tuple[_Labelled, ...] = get_args(_Labelled)

# With rough odds, only these fields are copied from `shown`. The open ones hold names and places.
_OPEN = ("actor", "action", "rule", "target", "targets", "title", "caption", "verb", "quick", "refusal", "rolls")
_OPEN_MARKS = ("block", "target", "arrows")
_OPEN_DRILL = ("formation", "lanes", "lines", "laggards", "ways", "centre")
_THE_ACTORS = ("command", "digest", "speed", "amount", "ticks")  # These follow from the actor's own sheet.
_OF_A_MENU_ITEM = ("action", "label", "command", "digest", "price", "percent")
_OF_A_SPEED = ("speed", "percent", "falls")
_OF_A_FILE = (
    "who",
    "at",
    "direction",
    "percent",
    "ours",
    "theirs",
    "label",
    "rows",
    "weights",
    "blocked",
    "flanked",
    "lock",
)

_DIGEST_KEY = secrets.token_bytes(16)  # Or an id or a figure could be found by trying it against a digest.


def digest(events: Sequence[ev.Event], viewer: Viewer = GAME_MASTER) -> str:
    """A fingerprint of a preview's events, which changes when the odds or the movement that it showed would.

    With rough odds it is made of no figure that is kept back, so that it does not change when one of those does.
    """
    if viewer.rough:  # An imagined face, and what comes of it, goes by the number needed.
        seen = (one for one in events_for(events, viewer) if not isinstance(one, ev.Brawled))
        events = [replace(one, face=0, faces=()) if isinstance(one, ev.Checked) else one for one in seen]
    kinds = ev.Checked | ev.Moved | ev.Driven | ev.Struck | ev.Brawled | ev.Did | ev.Lagged
    # The weights are in the checks already, and a long line has thousands.
    clashes = [*every(events, ev.Clashed), *(one.clash for one in every(events, ev.Forced))]
    met = [(one.who, one.foes, one.outcome, one.hexes, one.speed, one.block) for one in clashes]
    return fingerprint([met, *(one for one in events if isinstance(one, kinds))])


def fingerprint(facts: object) -> str:
    return blake2s(repr(facts).encode(), key=_DIGEST_KEY, digest_size=8).hexdigest()


def as_step(command: Played | Area | GrantRunUp, hand: RollOverride) -> dict[str, Any]:
    """A command as the JSON that a page sends back to have it done."""
    return asdict(command) | ({} if hand == NO_OVERRIDE else {"hand": asdict(hand)})


def checks(events: Sequence[ev.Event], kind: RollKind) -> list[ev.Checked]:
    return [event for event in every(events, ev.Checked) if event.kind == kind]


def blank(actor: str, title: str, rule: Rule = "moving") -> Preview:
    """A preview with nothing in it but its title."""
    return {
        "actor": actor,
        "action": None,
        "menu": [],
        "rule": rule,
        "target": None,
        "title": title,
        "caption": "",
        "verb": title,
        "rows": [],
        "after": [],
        "notes": [],
        "marks": {},
        "quick": False,
    }


def _catching(check: Check, *, several: bool) -> str:
    if isinstance(check, RoughCheck) and check.forced is None:
        return f"{': each' if several else ', and'} {check.band.said} to catch the edge"
    return f": {roll_breakdown.chance_of(check)}{' each' if several else ''} to catch the edge"


def _only(part: _Part, *keys: str) -> _Part:
    whole = cast(dict[str, Any], part)
    return cast(_Part, {key: whole[key] for key in keys if key in whole})


class PreviewBuilder:
    """Builds a preview for one viewer, and leaves out the figures that the viewer may not know.

    Whatever can hold a figure is added by a method, whose `of` names the creatures whose figures are in it. What is
    worded from a check that has been through `seen`, or from `chance`, holds none. Names and places are set directly
    on `shown`. With rough odds, `finish` drops anything else that was set there, so a row that bypasses the methods
    goes missing and does not leak.
    """

    def __init__(self, battle: Battle, shown: Preview, hand: RollOverride, viewer: Viewer) -> None:
        self.battle = battle
        self.viewer = viewer.of(battle)
        self.hand = hand
        self.known = Draft(battle, blind=viewer.blind)
        self.shown = shown
        self._allowed = blank(shown["actor"], "")  # What the methods have added, less what the viewer may not know.
        self._files: list[FileView] = []

    def finish(self) -> Preview:
        """The preview as it is to be sent."""
        viewer, shown, allowed = self.viewer, self.shown, self._allowed
        if not viewer.rough:
            return shown
        kept = allowed | _only(shown, *_OPEN)
        kept["marks"] = allowed["marks"] | _only(shown["marks"], *_OPEN_MARKS)
        for key in _LABELLED:
            if key in shown["marks"] and key not in kept["marks"]:
                cast(dict[str, Any], kept["marks"])[key] = {**shown["marks"][key], "label": ""}
        if "odds" in shown and "odds" not in allowed:
            kept["odds"] = viewer.banded(Odds(percent=shown["odds"]["percent"], needs=""))
        if viewer.knows_figures(shown["actor"]):
            kept |= _only(shown, *_THE_ACTORS)
            kept["menu"] = [viewer.banded(_only(item, *_OF_A_MENU_ITEM)) for item in shown["menu"]]
            if plan := shown.get("plan"):
                kept["plan"] = _only(plan, "overrun_from", "label", "run_up", "draw_off")
                kept["plan"]["speeds"] = [viewer.banded(_only(one, *_OF_A_SPEED)) for one in plan["speeds"]]
        elif "command" in shown:  # The table screen needs only to know that there is one.
            kept["command"] = _only(shown["command"], "do")
        if drill := cast(OrderPreview, shown).get("drill"):
            state = drill["state"] if viewer.knows_figures(shown["actor"]) else []
            own = _only(drill, *_OPEN_DRILL, *["run_up_speed"] * viewer.knows_figures(shown["actor"]))
            cast(OrderPreview, kept)["drill"] = {**own, "state": state, "files": self._files}
        return kept

    def _targets(self, of: Iterable[str]) -> tuple[Preview, ...]:
        """Where to add something that holds the figures of these creatures."""
        return (self.shown, self._allowed) if self.viewer.rough and self.viewer.knows_figures(*of) else (self.shown,)

    def draft(self) -> Draft:
        """A fresh draft of the battle as the viewer knows it, with the game master's overrides."""
        return Draft(self.battle, blind=self.known.blind, hand=self.hand)

    def dry_run(
        self, command: Played | Area, *, hard_blow: bool = False, force: Literal["failure"] | None = None
    ) -> Draft:
        """Play a command on imagined dice, in the battle as the viewer knows it."""
        hand = replace(self.hand, force=force) if force else self.hand
        return dry_run(self.battle, command, blind=self.known.blind, hard_blow=hard_blow, hand=hand)

    def name(self, id_: str) -> str:
        return self.known[id_].name

    def names(self, ids: Sequence[str]) -> str:
        return group([self.name(id_) for id_ in dict.fromkeys(ids)])

    def note(
        self, text: str, tone: Tone = "plain", rule: Rule | None = None, *, of: Iterable[str], planned: bool = False
    ) -> None:
        """Add a sentence. A `planned` one is folded away with the charge planner."""
        note: Note = {"text": text, "tone": tone}
        if rule:
            note["rule"] = rule
        if planned:
            note["planned"] = True
        for target in self._targets(of):
            target["notes"].append(note)

    def waiver(self, waived: ev.Waived) -> None:
        """Note what the game master allows, unless the refusal states a figure that the viewer may not know."""
        if may_read(self.viewer, waived, filter(None, [self.shown["target"]])):
            self.note(f"Allowed, although: {waived.refusal}", "warning", "the-game-masters-hand", of=())

    def row(self, *rows: Row, of: Iterable[str]) -> None:
        """Add to the working of the odds."""
        for target in self._targets(of):
            target["rows"] += rows

    def after(self, row: Row, *, of: Iterable[str]) -> None:
        """Add to what would follow."""
        for target in self._targets(of):
            target["after"].append(row)

    def mark(self, key: _Labelled, mark: Trail | Course | Onward, *, of: Iterable[str]) -> None:
        """Draw on the board. A viewer who may not know what its label says gets the mark without it."""
        for target in self._targets(of):
            cast(dict[str, Any], target["marks"])[key] = mark

    def cone(self, cone: Cone | None, *, of: Iterable[str]) -> None:
        """Draw where a run-up counts. Its bearings and its length both go by the charger's move."""
        for target in self._targets(of) if cone else ():
            target["marks"]["cone"] = cast(Cone, cone)

    def weights(self, weights: Weights, *, of: Iterable[str]) -> None:
        """Show the bar of weight against weight."""
        for target in self._targets(of):
            target["weights"] = weights

    def fates(self, fates: list[FateView], *, of: Iterable[str]) -> None:
        """Show the chance of each ending, or its band if it rests on figures that the viewer may not know."""
        self.shown["fates"] = fates
        self._allowed["fates"] = fates if self.viewer.knows_figures(*of) else list(map(self.viewer.banded, fates))

    def file(self, file: FileView) -> None:
        """Add one file of a formation's order. Its rows and weights must be worded from what the viewer has `seen`."""
        cast(OrderPreview, self.shown)["drill"]["files"].append(file)
        if self.viewer.rough:
            self._files.append(self.viewer.banded(_only(file, *_OF_A_FILE)))

    def seen(self, roll: ev.Checked) -> Check:
        """A roll's check, without the figures that the viewer may not know."""
        return seen_check(self.viewer, roll.check, roll.kind, roll.who, roll.against)

    def headline(self, check: Check, rows: Sequence[Row] | None = None) -> None:
        """Show the odds of a check that the viewer has `seen`, with its usual working or with `rows`."""
        self.shown["odds"] = self._allowed["odds"] = roll_breakdown.odds(check)
        self.row(*(roll_breakdown.check_rows(check) if rows is None else rows), of=())

    def odds(self, chance: Fraction, needs: str, *, of: Iterable[str]) -> None:
        """Show a chance as the odds, or its band if it rests on figures that the viewer may not know."""
        odds: Odds = {"percent": percent(chance), "needs": needs}
        if band := self.viewer.band(chance, *of):
            odds = {"percent": band.percent, "band": band.words, "needs": band.before(needs)}
        self.shown["odds"] = self._allowed["odds"] = odds

    def chance(self, chance: Fraction, first: str, *others: str) -> str:
        """Word a chance that rests on these creatures' figures."""
        return self.viewer.chance(chance, first, *others)

    def estimate(self, chance: Chance) -> str:
        """Word a chance that rests on many creatures' figures, and may have been sampled."""
        if self.viewer.rough:
            return band_of(100 * chance.value).words
        return f"{percent(chance.value)}%" if chance.exact else f"about {round(100 * chance.value)}%"

    def share(self, expected: Fraction, out_of: int, *of: str, whole: bool = True) -> str:
        """Word how many of `out_of` can be expected, which rests on the figures of the creatures in `of`."""
        if band := self.viewer.band(expected / out_of, *of):
            return band.share
        return f"{float(expected):.1f}" + (f" of {out_of}" if whole else "")

    def gauge(self, creature: Creature) -> None:
        """Show a creature's control and stun."""
        gauge = state_view.gauge(
            self.known.system, self.known.options, creature, rough=not self.viewer.knows_maximum(creature.id)
        )
        self.shown["gauge"] = self._allowed["gauge"] = gauge

    def ghosts(self, dry: Draft) -> None:
        """Draw where each creature that moves in a dry run would end."""
        catches = {one.who: self.seen(one) for one in checks(dry.events, "edge")}
        falls = {one.who for one in every(dry.events, ev.Driven) if one.drop_ft}
        ghosts: list[Ghost] = []
        for id_ in dict.fromkeys(e.who for e in dry.events if isinstance(e, ev.Moved | ev.Driven)):
            ghost: Ghost = {"who": id_, "at": dry[id_].at, "facing": dry[id_].facing, "falls": id_ in falls}
            if id_ in catches:
                ghost["label"] = roll_breakdown.chance_of(catches[id_])
            ghosts.append(ghost)
        self.place_ghosts(ghosts)

    def place_ghosts(self, ghosts: list[Ghost]) -> None:
        """Draw ghosts whose labels are worded from what the viewer has `seen`."""
        self.shown["marks"]["ghosts"] = self._allowed["marks"]["ghosts"] = ghosts

    def edges(self, events: Sequence[ev.Event]) -> None:
        """Note who would go over a cliff, with their chances of catching the edge."""
        over = [event for event in every(events, ev.Driven) if event.drop_ft]
        if not over:
            return
        drops = sorted({event.drop_ft for event in over})
        drop = f"{drops[0]} ft" if len(drops) == 1 else f"{drops[0]} to {drops[-1]} ft"
        catches = checks(events, "edge")
        chances = {roll_breakdown.chance_of(self.seen(one)) for one in catches}
        catch = _catching(self.seen(catches[0]), several=len(over) > 1) if len(chances) == 1 else ""
        self.note(
            f"{self.names([one.who for one in over])} would go over a drop of {drop}{catch}.",
            "warning",
            "cliffs",
            of=(),
        )
        alike: dict[tuple[object, ...], list[ev.Checked]] = {}
        falls = {one.who: one.throw for one in every(events, ev.Rolled) if one.kind == "fall"}
        for one in catches:
            alike.setdefault((self.seen(one), falls.get(one.who)), []).append(one)
        for (_, throw), same in alike.items():
            who = self.names([one.who for one in same])
            label = f"{who} catches the edge" if len(same) == 1 else f"Catching the edge: {who}, each"
            self.after(roll_breakdown.chance_row(label, self.seen(same[0]), "cliffs"), of=())
            if throw:
                why = ["1d6 for each full 10 ft, unless falls are set to be cumulative. Deep water halves the dice."]
                self.after({"label": "Falling damage", "value": str(throw), "why": why, "rule": "cliffs"}, of=())
