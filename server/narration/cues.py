"""Turns an action's events into animation cues: what to show, in order. The page decides how long each takes."""

from collections.abc import Iterator, Sequence

from ...rules.core.conditions import CONDITIONS, label_of
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ..actions.registry import words
from ..protocol.wire import CallCue, Cue
from ..protocol.wire_rows import Tone
from ..util.english import signed
from ..visibility.redact_stats import RoughBrawl
from .event_query import first
from .formation_cues import together
from .turn_cues import in_waves

_NOT_CALLED = ("prone", "left", "dying", "off_balance")
_CHANGES: dict[ev.Change, tuple[str, Tone]] = {
    **{
        name: (label_of(name).capitalize(), "plain" if row.tone == "calm" else row.tone)
        for name, row in CONDITIONS.items()
        if name not in _NOT_CALLED
    },
    "recovered": ("Recovers", "good"),
    "steady": ("Recovers", "good"),
    "thrown": ("Thrown", "warning"),
    "hanging": ("Catches the edge", "good"),
    "unhindered": ("Unhindered", "good"),
    "revived": ("Comes round", "good"),
    "disarmed": ("Disarmed", "warning"),
}
_STATES = ("grabbed", "grappled", "restrained", "incapacitated", "unhindered")
_FAILURES = {"attack": "Misses", "footing": "Stumbles", "climb": "Slips", "save": "Fails"}
_TALLIES: dict[ev.Tally, tuple[str, Tone]] = {
    "wounds": ("{} wounds", "bad"),
    "exhaustion": ("{} exhaustion", "warning"),
    "healing": ("{}", "good"),
    "temp_hp": ("{} temporary", "good"),
}


def _call(who: str, text: str, tone: Tone) -> CallCue:
    return {"cue": "call", "who": who, "text": text, "tone": tone}


def _motion(event: ev.Event, after: ev.Event | None) -> Iterator[Cue]:
    if isinstance(event, ev.Moved):
        yield {"cue": "move", "who": event.who, "path": list(event.path), "gait": event.gait}
    elif isinstance(event, ev.Driven):
        yield {"cue": "driven", "who": event.who, "path": [event.start, event.end]}
    elif isinstance(event, ev.Clashed):
        yield {
            "cue": "impact",
            "who": event.force[0].who,
            "at": event.at,
            "direction": event.direction,
            "outcome": event.outcome,
            "hexes": list(event.hexes),
        }
    elif isinstance(event, ev.Forced):
        clash = event.clash
        actors = [load.who for load in clash.thrust]
        yield {"cue": "door", "actors": actors, "at": clash.at, "direction": clash.direction, "bursts": event.bursts}
    elif isinstance(event, ev.Struck):
        hits = isinstance(after, ev.Checked) and after.passed
        yield {"cue": "strike", "who": event.who, "target": event.target, "kind": event.kind, "hits": hits}
    elif isinstance(event, ev.Did) and event.target and words()[event.what].lunge:
        hits = not (isinstance(after, ev.Checked) and after.kind == "attack" and not after.passed)
        yield {"cue": "strike", "who": event.who, "target": event.target, "kind": "grapple", "hits": hits}
    elif isinstance(event, ev.Checked) and event.kind == "save" and event.against:
        yield {"cue": "struggle", "who": event.who, "against": event.against, "breaks": event.passed}
    elif isinstance(event, ev.Rolled) and event.kind == "fall":
        yield {"cue": "fall", "who": event.who}
    elif isinstance(event, ev.Blasted):
        yield {"cue": "blast", "origin": event.origin, "hexes": list(event.hexes)}


def _word(event: ev.Event) -> CallCue | None:
    if isinstance(event, ev.Clashed) and event.outcome in ("held", "blocked"):
        return _call(event.foes[0], "Holds" if event.outcome == "held" else "Cannot give way", "plain")
    if isinstance(event, ev.Forced) and not event.bursts:
        holders = event.clash.foes
        return _call(holders[0], "Holds", "good") if holders else _call(event.who, "It holds", "plain")
    if isinstance(event, ev.WorkedDoor) and event.work:
        return _call(event.who, f"{event.work.capitalize()}s it", "plain")
    if isinstance(event, ev.Checked) and event.kind == "save" and event.against:
        return _call(event.against, "Shaken off", "good") if event.passed else None
    if isinstance(event, ev.Checked) and event.kind in _FAILURES and (not event.passed or event.kind == "save"):
        return _call(event.who, "Saves", "good") if event.passed else _call(event.who, _FAILURES[event.kind], "plain")
    if isinstance(event, ev.Rolled) and event.critical:
        return _call(event.who, "Critical!", "bad")
    if isinstance(event, ev.Became) and event.change == "revealed":
        return {"cue": "call", "who": event.who, "text": "Revealed", "tone": "warning", "early": True}
    if isinstance(event, ev.Became) and event.change in _CHANGES:
        return _call(event.who, *_CHANGES[event.change])
    if isinstance(event, ev.Noted) and event.begins:
        return _call(event.who, event.text[:24], "warning")
    return None


def _amount(event: ev.Event) -> tuple[str, int, Tone] | None:
    if isinstance(event, ev.Hurt):
        return "{}", -event.damage, "bad"
    if isinstance(event, RoughBrawl) and not event.counted:
        said = {1: event.pool.title(), 0: "Armour holds", -1: f"Less {event.pool}"}[event.change]
        return said, 0, "warning" if event.change > 0 else "good"
    if isinstance(event, ev.Brawled):
        return f"{{}} {event.pool}", event.change, "warning" if event.change > 0 else "good"
    if isinstance(event, ev.Tallied) and event.what in _TALLIES:
        return _TALLIES[event.what][0], event.change, _TALLIES[event.what][1]
    return None


def cues(events: Sequence[ev.Event], battle: Battle) -> list[Cue]:
    """The cues of an action. The battle may or may not have taken it yet."""
    if events and isinstance(events[0], ev.TookTurn):
        return in_waves(events, battle, _of_a_command, _one_by_one)
    return _of_a_command(events)


def _of_a_command(events: Sequence[ev.Event]) -> list[Cue]:
    ordered = first(events, ev.Ordered)
    return together(events, ordered, _one_by_one) if ordered else _one_by_one(events)


def _one_by_one(events: Sequence[ev.Event]) -> list[Cue]:
    """Cues for events in order. Like amounts on a creature are added up, and only a brawler's last state is called."""
    found: list[Cue] = []
    sums: dict[tuple[str, str, Tone], tuple[CallCue, int]] = {}
    last_states = {one.who: one for one in events if isinstance(one, ev.Became) and one.change in _STATES}
    quiet = any(isinstance(one, ev.Struck) for one in events)
    for event, after in zip(events, (*events[1:], None), strict=False):
        found += _motion(event, after)
        if event.who and (amount := _amount(event)):
            template, change, tone = amount
            if (key := (event.who, template, tone)) not in sums:
                found.append(call := _call(event.who, "", tone))
                sums[key] = call, 0
            call, so_far = sums[key]
            sums[key], call["text"] = (call, so_far + change), template.format(signed(so_far + change))
        elif isinstance(event, ev.Did) and (text := words()[event.what].call) and not quiet:
            found.append(_call(event.who, text, "plain"))
        elif isinstance(event, ev.Became) and event.change in _STATES and event is not last_states[event.who]:
            continue
        elif word := _word(event):
            found.append(word)
    return found
