"""A turn that many took by their tactics, as one sentence for the log, and as news for each of the party."""

from collections.abc import Collection, Iterator, Sequence

from ...rules.model import events as ev
from ...rules.model.sheets import stem_of
from ...rules.space.doors import name_of
from ..protocol.wire import Named, OwnFate
from ..protocol.wire_rows import Rule, Tone
from ..util.english import group, listed, verb_for
from .event_query import EventQuery, blows
from .outcomes import fate_of
from .sentences import INTERRUPTS

_MAX_KINDS = 3
_WALKING: tuple[ev.Gait, ...] = ("walk", "run", "crawl", "climb")
_MOVES = {"flee": "flees/flee", "advance": "advances/advance", "shoot": "moves/move", "charge": "moves/move"}
_CLOSING = "closes in/close in"


def _by_kind(happened: EventQuery, ids: Collection[str]) -> str:
    """Name some creatures, as in "26 goblins, 4 wolf riders and Ogre"."""
    kinds: dict[str, list[str]] = {}
    for name in map(happened.name, ids):
        kinds.setdefault(stem_of(name), []).append(name)
    if len(kinds) > _MAX_KINDS:
        return f"{len(ids)} creatures"
    return listed([group(names) for names in sorted(kinds.values(), key=len, reverse=True)])


def _riders(happened: EventQuery) -> dict[str, str]:
    return {moved.who: moved.rider for moved in happened.every(ev.Moved) if moved.rider}


def _clauses(happened: EventQuery) -> Iterator[tuple[Collection[str], str]]:
    """What was done: each time those who did it, and the words that follow their number."""
    riders = _riders(happened)
    struck = [(blow, roll) for blow, roll in blows(happened.story.events) if blow.occasion not in INTERRUPTS]
    attackers: dict[str, bool] = {}
    shooters: dict[str, bool] = {}
    for blow, roll in struck:
        tried = shooters if blow.kind == "missile" else attackers
        tried[blow.who] = tried.get(blow.who, False) or roll.passed
    moved: dict[str, dict[str, None]] = {}
    for began, events in ev.steps_of(happened.story.events):
        for one in events:
            # One who moves to shoot is as often giving ground as closing in.
            if isinstance(one, ev.Moved) and one.gait in _WALKING and (one.rider or one.who) not in shooters:
                moved.setdefault(_MOVES.get(began.tactic, _CLOSING), {})[one.rider or one.who] = None
    for verbs, ids in sorted(moved.items(), key=lambda one: -len(one[1])):
        yield ids, verb_for(verbs, len(ids))
    chargers = {riders.get(one.who, one.who): False for one in happened.every(ev.Charged)}
    shovers: dict[str, bool] = {}
    for clash in happened.every(ev.Clashed):
        who = riders.get(clash.who, clash.who)
        tried = chargers if who in chargers else shovers
        tried[who] = tried.get(who, False) or clash.outcome in ("pushed", "trampled")
    forcers = {riders.get(id_, id_): None for one in happened.every(ev.Forced) for id_ in one.pushers}
    if forcers:
        door = name_of(happened.every(ev.Forced)[-1].gate)
        burst = any(one.bursts for one in happened.every(ev.Forced))
        yield forcers, f"{verb_for('bursts/burst' if burst else 'fails to force/fail to force', len(forcers))} {door}"
    if openers := {one.who: one.gate for one in happened.every(ev.WorkedDoor) if one.open and not one.work}:
        yield openers, f"{verb_for('opens/open', len(openers))} {name_of(next(iter(openers.values())))}"
    for tried, verbs, wins, fails in (
        (chargers, "charges/charge", "wins/win", "in vain"),
        (shovers, "shoves/shove", "wins/win", "in vain"),
        (attackers, "attacks/attack", "hits/hit", "and misses"),
        (shooters, "shoots/shoot", "hits/hit", "and misses"),
    ):
        won = sum(tried.values())
        if len(tried) == 1:
            yield tried, f"{verb_for(verbs, 1)} {f'and {verb_for(wins, 1)}' if won else fails}"
        elif tried:
            yield tried, f"{verb_for(verbs, 2)}, {won or 'none'} {verb_for(wins, won)}"
    if left := [one.who for one in happened.every(ev.Became) if one.change == "left" and one.who not in riders]:
        yield left, verb_for("leaves/leave", len(left)) + " the field"


def sentence(happened: EventQuery) -> tuple[list[str | Named], Rule] | None:
    """The sentence of such a turn and its rule, or None if the action is something else."""
    if not happened.has(ev.TookTurn):
        return None
    actors = {one.who: None for one in happened.every(ev.Began)}
    (first, deed), *others = [*_clauses(happened)] or [(actors, verb_for("makes/make", len(actors)) + " ready")]
    said: list[str | Named] = [{"name": _by_kind(happened, first)}, f" {deed}"]
    for place, (ids, words) in enumerate(others, 1):
        if len(ids) > 1:
            said.append(f"; {len(ids)} {words}")
        elif list(ids) == list(first):
            said.append(f" and {words}" if place == len(others) and " and " not in words else f", {words}")
        else:
            said += ["; ", happened.named(*ids), f" {words}"]
    return said, "a-sides-turn"


def _meetings(happened: EventQuery) -> dict[str, dict[str, list[str]]]:
    """For each creature, whom it met in each way. The ways are words with a place for those names."""
    met: dict[str, dict[str, list[str]]] = {}
    riders = _riders(happened)

    def note(who: str, words: str, other: str) -> None:
        met.setdefault(riders.get(who, who), {}).setdefault(words, []).append(riders.get(other, other))

    for clash in happened.every(ev.Clashed):
        won = clash.outcome in ("pushed", "trampled")
        note(clash.who, "drives {} back" if won else "cannot shift {}", clash.foes[0])
        for foe in clash.foes:
            lost = "is overrun by {}" if clash.outcome == "trampled" else "is pushed by {}"
            note(foe, lost if won else "holds against {}", clash.who)
    struck = blows(happened.story.events)
    landed = {(blow.who, blow.target) for blow, roll in struck if roll.passed}
    for blow, roll in struck:
        if not roll.passed and (blow.who, blow.target) in landed:
            continue
        seized = blow.kind == "grapple"
        note(blow.who, ("seizes {}" if seized else "hits {}") if roll.passed else "misses {}", blow.target)
        hit = "is seized by {}" if seized else "is hit by {}"
        met.setdefault(blow.target, {}).setdefault(hit if roll.passed else "is missed by {}", []).append(blow.who)
    return met


def _tone(events: Sequence[ev.Event], ways: Collection[str]) -> Tone:
    if any(isinstance(one, ev.Hurt | ev.Brawled | ev.Held) for one in events):
        return "bad"
    if any(isinstance(one, ev.Driven) for one in events):
        return "warning"
    return "good" if any(way.startswith(("hits", "drives", "holds", "seizes")) for way in ways) else "plain"


def fates(happened: EventQuery) -> list[OwnFate]:
    """What each of the party did and suffered, other than moving, for the player who plays him."""
    about: dict[str, list[ev.Event]] = {}
    for event in happened.story.events:
        if event.who and happened.story.cast[event.who].party:
            about.setdefault(event.who, []).append(event)
    met, found = _meetings(happened), []
    for id_ in {**about, **{id_: None for id_ in met if happened.story.cast[id_].party}}:
        ways, events = met.get(id_, {}), about.get(id_, ())
        said = [
            words.format(_by_kind(happened, dict.fromkeys(others)))
            for words, others in sorted(ways.items(), key=lambda one: "miss" not in one[0])
        ]
        if said := [*said, *fate_of(events, driven=not any("pushed" in way for way in ways))]:
            found.append(OwnFate(name=happened.name(id_), text=listed(said) + ".", tone=_tone(events, ways)))
    return found
