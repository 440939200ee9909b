"""What came of an action, in the few words that go under its sentence."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import get_args

from ...rules.core.conditions import CONDITIONS, news_of
from ...rules.core.dice import Check
from ...rules.core.refusal import count
from ...rules.model import events as ev
from ...rules.model.commands import Trick
from ...rules.model.options import BINDS
from ..util.english import PACES, group, of_many, plain, together
from ..visibility.redact_stats import UNTOLD, RoughBrawl, RoughCheck
from . import door_log, formation_log, roll_breakdown
from .event_query import EventQuery, blows
from .sentences import INTERRUPTS

_TOLD_OTHERWISE = ("prone", "left", "staggered", "bound")
_CHANGES: dict[str, str] = {
    **{name: news_of(name) for name in CONDITIONS if name not in _TOLD_OTHERWISE},
    "recovered": "is no longer stunned",
    "steady": "is no longer staggered",
    "thrown": "is thrown",
    "unhindered": "is unhindered",
    "revived": "comes round",
    "badly_wounded": "is badly wounded",
}
_GAINS: dict[ev.Tally, str] = {
    "wounds": "takes {} wounds",
    "exhaustion": "gains {} exhaustion",
    "healing": "regains {} hp",
    "temp_hp": "gains {} temporary hp",
}
# What is not worth saying of one who ends down, or dead.
_PASSING = ("stunned", "staggered", "pinned", "bind")
_MOOT = {"down": _PASSING, "dying": ("down",), "dead": (*_PASSING, "down", "dying", "badly_wounded", "hanging")}
_MAX_ROLLS = 6
_MAX_HURT = 3


def _needed(check: Check) -> str:
    if isinstance(check, RoughCheck):
        return check.band.words
    if sure := roll_breakdown.foregone(check):
        return "could not fail"
    if sure is None and roll_breakdown.by_naturals(check):
        return "needed a natural 20" if check.needs > 20 else "needed anything but a 1"
    return f"needed {plain(check.needs)}{' or less' if check.under else ''}"


def _rolled(rolls: Sequence[ev.Checked]) -> str:
    """Word rolls of one kind, with what they have in common."""
    if rolls[0].check.forced is not None:
        return f"{'success' if rolls[0].passed else 'failure'} forced by the game master"
    sways, needs = {roll.check.sway for roll in rolls}, {_needed(roll.check) for roll in rolls}
    sway = {1: " with advantage", -1: " with disadvantage"}.get(sways.pop(), "") if len(sways) == 1 else ""
    faces = " ".join(str(roll.face) for roll in rolls if roll.face) or "in secret"
    needed = " ({})" if isinstance(rolls[0].check, RoughCheck) else ", {}"
    return f"rolled {faces}{sway}" + (needed.format(needs.pop()) if len(needs) == 1 else "")


def _saves(happened: EventQuery, rolls: Sequence[ev.Checked]) -> str:
    saved = [happened.name(roll.who) for roll in rolls if roll.passed]
    if len(rolls) == 1:
        return f"{happened.name(rolls[0].who)} {'saves' if saved else 'fails to save'}"
    return {0: "none saves", 1: f"1 of {len(rolls)} saves", len(rolls): "all save"}.get(
        len(saved), f"{len(saved)} of {len(rolls)} save"
    )


def _rolls(happened: EventQuery) -> list[str]:
    interrupts = [(blow, roll) for blow, roll in blows(happened.story.events) if blow.occasion in INTERRUPTS]
    said = []
    for occasion in INTERRUPTS:
        same = [(blow, roll) for blow, roll in interrupts if blow.occasion == occasion]
        if len(same) > 2:
            hits, what = (
                sum(roll.passed for _, roll in same),
                "set spears" if occasion == "set" else "opportunity attacks",
            )
            said.append(f"{hits or 'none'} of {len(same)} {what} {'hit' if hits > 1 else 'hits'}")
            continue
        for blow, roll in same:
            what = "opportunity attack" if occasion == "opportunity" else f"set {blow.weapon}"
            said.append(f"{happened.name(blow.who)}’s {what} {'hits' if roll.passed else 'misses'}")
    own = [
        roll
        for roll in happened.every(ev.Checked)
        if roll.kind in ("overbear", "attack", "climb", "save") and not any(roll is one for _, one in interrupts)
    ]
    if happened.has(ev.TookTurn) or (happened.has(ev.Ordered) and not door_log.is_all_at_doors(happened)):
        return said
    if happened.has(ev.Blasted):
        return [_saves(happened, own)] if own else []
    if happened.has(ev.TurnBegan):
        return [f"{happened.name(roll.who)}’s death save: {_rolled([roll])}" for roll in own]
    for kind, rolls in groupby(own, key=lambda roll: roll.kind):
        rolled = _rolled(list(rolls))
        said.append(f"blow {rolled}" if kind == "attack" and happened.has(ev.Clashed) else rolled)
    return [*said, "critical hit"] if any(one.critical for one in happened.every(ev.Rolled)) else said


def _scores(happened: EventQuery) -> list[str]:
    ranked = sorted(happened.every(ev.Ranked), key=lambda one: -one.score)
    said = [f"{happened.ranked(one)}: {plain(one.score)}" for one in ranked]
    return [", ".join(said[:_MAX_ROLLS]) + (", …" if len(said) > _MAX_ROLLS else "")] if said else []


def _amount(event: ev.Event, *, spent: bool) -> tuple[str, int] | None:
    """What adds up over an action, as words with a place for the sum."""
    if isinstance(event, ev.Hurt):
        return "takes {} damage", event.damage
    if isinstance(event, RoughBrawl) and not event.counted and not spent:
        if event.dr and not event.change:
            return "is saved by armour", 0
        return f"{'takes' if event.change > 0 else 'sheds'} some {event.pool}", 0
    if isinstance(event, ev.Brawled) and event.dr and not event.change:
        return "is saved by armour from {} stun", event.dr
    if isinstance(event, ev.Brawled) and not spent:
        return f"{'takes' if event.change >= 0 else 'sheds'} {{}} {event.pool}", abs(event.change)
    if isinstance(event, ev.Tallied) and event.change > 0 and event.what in _GAINS:
        return _GAINS[event.what], event.change
    return None


def _change(event: ev.Event) -> tuple[str, str] | None:
    """A change of state as its topic and its words. Of two on one topic, only the later is told."""
    if isinstance(event, ev.Rolled) and event.kind == "fall":
        return "fall", "falls"
    if isinstance(event, ev.Rolled) and event.kind == "stagger":
        return "staggered", f"is staggered for {count(event.total, 'round')}"
    if isinstance(event, ev.Tallied) and event.what in ("saves_made", "saves_failed"):
        return event.what, f"has {event.what.removeprefix('saves_')} {count(event.total, 'death save')}"
    if isinstance(event, ev.Tallied) and event.what == "hit_dice":
        return event.what, f"has {count(event.total, 'hit die', 'hit dice') if event.total else 'no hit dice'} left"
    if isinstance(event, ev.Became) and event.change in _CHANGES:
        return "bind" if event.change in (*BINDS, "unhindered") else event.change, _CHANGES[event.change]
    return None


def _fate(events: Sequence[ev.Event], *, spent: bool, by_a_blow: bool) -> tuple[str, ...]:
    """What became of one creature, from the events that are about it. A push's own sentence says who gave way."""
    amounts: Counter[str] = Counter()
    changes: dict[str, str] = {}
    for event in events:
        if amount := _amount(event, spent=spent):
            amounts[amount[0]] += amount[1]
        elif spent and isinstance(event, ev.Became) and event.change in ("prone", "disarmed"):
            changes[event.change] = f"is {event.change}"
        elif change := _change(event):
            changes[change[0]] = change[1]
    for worst, moot in _MOOT.items():
        if worst in changes:
            changes = {about: words for about, words in changes.items() if about not in moot}
    taken = [words.format(number).replace("takes 1 wounds", "takes a wound") for words, number in amounts.items()]
    drops = [event.drop_ft for event in events if by_a_blow and isinstance(event, ev.Driven)]
    driven = ["is driven over the edge" if any(drops) else "is driven back"] if drops else []
    falls = [changes.pop("fall")] if "fall" in changes else []
    return (
        *driven,
        *falls,
        *taken,
        *sorted(changes.values(), key=lambda words: (words == "dies", words.startswith("is "))),
    )


def fate_of(events: Sequence[ev.Event], *, driven: bool) -> tuple[str, ...]:
    """What became of one creature, in phrases to follow its name. `driven` is whether to say that it gave ground."""
    return _fate(events, spent=False, by_a_blow=driven)


def _fates(happened: EventQuery, events: Sequence[ev.Event], *, briefly: bool) -> list[str]:
    """What became of each creature in some of the action's events, with those who fared alike put together.

    `briefly` leaves out the amounts, but for the party's while they are few: a player wants to know what he took.
    """
    about: dict[str, list[ev.Event]] = {}
    cast = happened.story.cast
    ours = {one.who for one in happened.story.events if one.who and _amount(one, spent=False) and cast[one.who].party}
    told = ours if len(ours) <= _MAX_HURT else set()
    for event in events:
        if event.who and not (briefly and event.who not in told and _amount(event, spent=False)):
            about.setdefault(event.who, []).append(event)
    price = control_spent(happened)
    by_a_blow = happened.has(ev.Struck) and not (briefly or price or happened.has(ev.Clashed))
    alike: dict[tuple[str, ...], list[str]] = {}
    for id_, own in about.items():
        if fate := _fate(own, spent=bool(price), by_a_blow=by_a_blow):
            alike.setdefault(fate, []).append(happened.name(id_))
    said = ["control spent" if price == UNTOLD else f"{price} control spent"] if price else []
    for fate, names in sorted(alike.items(), key=lambda one: one[0] == (_CHANGES["off_balance"],)):
        counted = any(letter.isdigit() for words in fate if not words.startswith("has ") for letter in words)
        each = "each " if counted else ""
        deeds = each + together([of_many(one) for one in fate]) if len(names) > 1 else together(fate)
        said.append(f"{group(names)} {deeds}")
    return said


def _fates_in_order(happened: EventQuery, *, briefly: bool) -> list[str]:
    """What became of everyone. A stumble is told after the trample that leads to it, and before the throw after it."""
    before: list[ev.Event] = []
    after: list[ev.Event] = []
    stumblers, stumbling = [], False
    for event in happened.story.events:
        if isinstance(event, ev.Checked) and event.kind == "footing" and not event.passed:
            stumblers.append(happened.name(event.who))
            stumbling = True
        stumbling = stumbling and not isinstance(event, ev.ChargeEnded)
        (after if stumbling else before).append(event)
    said = _fates(happened, before, briefly=briefly)
    if stumblers:
        said.append(f"{group(stumblers)} {'stumbles and falls' if len(stumblers) == 1 else 'stumble and fall'}")
        said += _fates(happened, after, briefly=briefly)
    return said


def control_spent(happened: EventQuery) -> int:
    return sum(did.number for did in happened.every(ev.Did) if did.what in get_args(Trick))


def _asides(happened: EventQuery) -> list[str]:
    said, deeds = [], happened.every(ev.Did)
    if names := [happened.name(did.who) for did in deeds if did.what == "decline"]:
        said.append(f"{group(names)} {'does' if len(names) == 1 else 'do'} not strike")
    for event in happened.story.events:
        if isinstance(event, ev.Checked) and event.kind == "footing" and event.passed:
            said.append("footing kept")
        elif isinstance(event, ev.Moved) and event.gait == "run_on":
            said.append(f"runs on {count(len(event.path) - 1, 'hex', 'hexes')}")
        elif isinstance(event, ev.Halted):
            said.append(f"halted by {roll_breakdown.halted_by(event, happened.name)}")
        elif isinstance(event, ev.ChargeEnded) and event.speed:
            said.append(f"keeps speed {event.speed}")
    over = happened.every(ev.Noted) if happened.has(ev.TurnBegan) or deeds else []
    for text in dict.fromkeys(note.text for note in over):
        said.append(f"“{text}” ends for {group([happened.name(note.who) for note in over if note.text == text])}")
    lost = [one for one in happened.every(ev.Held) if not one.held]
    if lost and not any(did.what in ("resist", "release") for did in deeds):
        holders = [happened.name(id_) for id_ in dict.fromkeys(one.by for one in lost)]
        said.append(f"{group(holders)} {'loses' if len(holders) == 1 else 'lose'} hold")
    return said


def _party_damage(happened: EventQuery) -> list[str]:
    """The sum of the party's wounds, where they are too many to be told one by one."""
    hurts = [one for one in happened.every(ev.Hurt) if happened.story.cast[one.who].party]
    victims = len({one.who for one in hurts})
    return [f"{victims} of the party take {sum(one.damage for one in hurts)} damage"] if victims > _MAX_HURT else []


def revealed(happened: EventQuery) -> list[str]:
    return [happened.name(one.who) for one in happened.every(ev.Became) if one.change == "revealed"]


def summary(happened: EventQuery) -> str:
    """The line that goes under an entry's sentence."""
    said = [*_rolls(happened), *_scores(happened), *(() if happened.has(ev.TookTurn) else door_log.asides(happened))]
    if (turn := happened.first(ev.TurnBegan)) and (passed := list(dict.fromkeys(turn.passed))):
        said.append(f"{group([happened.name(id_) for id_ in passed])} could do nothing")
    ordered = happened.first(ev.Ordered)
    for moved in () if happened.of_many else happened.every(ev.Moved)[-1:]:
        if moved.gait in ("walk", "run") and moved.pace > 1:
            said.append(PACES[moved.pace])
        if moved.gait in ("walk", "run") and moved.run_up:
            said.append("run-up made")
    alone = not ordered and len({began.who for began in happened.every(ev.Began)}) == 1
    said += [*formation_log.shocks(happened), *_fates_in_order(happened, briefly=happened.of_many and not alone)]
    if happened.has(ev.TookTurn):
        said += _party_damage(happened)
    else:
        said += formation_log.asides(happened, ordered) if ordered else _asides(happened)
    if names := revealed(happened):
        said.append(f"{group(names)} {'was' if len(names) == 1 else 'were'} hidden, and took part")
    events = happened.story.events
    if any(isinstance(one, ev.Checked | ev.Rolled | ev.Tossed | ev.Ranked) and one.typed for one in events):
        said.append("real dice")
    if happened.has(ev.Waived):
        said.append("allowed by the game master")
    return " · ".join(said)
