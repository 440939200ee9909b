"""What is done at a door, as the sentence of a log entry."""

from ...rules.core.refusal import agreeing
from ...rules.model import events as ev
from ...rules.space.doors import name_of
from ..protocol.wire import Named
from ..protocol.wire_rows import Rule
from ..util.english import capital
from .event_query import EventQuery

_Sentence = list[str | Named]
_VERBS: dict[ev.DoorWork, str] = {
    "lock": "locks",
    "unlock": "unlocks",
    "bar": "bars",
    "unbar": "unbars",
    "hold": "holds",
}


def is_all_at_doors(happened: EventQuery) -> bool:
    """Whether a push met doors and nothing else. It has few rolls, so the log gives them as it does a single push's."""
    return happened.has(ev.Forced) and not happened.has(ev.Clashed)


def sentence(happened: EventQuery) -> tuple[_Sentence, Rule] | None:
    """The sentence of an action that is all about a door, and its rule. None for any other."""
    if worked := happened.first(ev.WorkedDoor):
        verb = _VERBS[worked.work] if worked.work else "opens" if worked.open else "shuts"
        door = name_of(worked.gate) if worked.gate else "a secret door" if worked.secret else "a door"
        return [happened.named(worked.who), f" {verb} {door}"], "doors-and-gates"
    forced = happened.first(ev.Forced)
    if forced is None or happened.has(ev.Clashed):
        return None
    door, ordered = name_of(forced.gate), happened.first(ev.Ordered)
    crowd = [*forced.pushers, *(load.who for load in forced.clash.backing)]
    if ordered and ordered.name:
        pushers: _Sentence = [{"name": ordered.name}]
        verb = agreeing(ordered.name, "bursts/burst")
    else:
        pushers = (
            [happened.named(*crowd)] if len(crowd) < 3 else [happened.named(crowd[0]), f" and {len(crowd) - 1} more"]
        )
        verb = "burst" if len(crowd) > 1 else "bursts"
    charge = happened.has(ev.Charged)
    if forced.bursts:
        return [*pushers, f" {verb} {door}", " at a charge" if charge else ""], "forcing-a-door"
    return [{"name": capital(door)}, " holds against ", "the charge of " if charge else "", *pushers], "forcing-a-door"


def asides(happened: EventQuery) -> list[str]:
    """What became of the doors that the sentence does not tell of, and of those who held any."""
    every = happened.every(ev.Forced)
    untold = every if happened.has(ev.Clashed) else every[1:]
    said = [f"{name_of(one.gate)} {'bursts' if one.bursts else 'holds'}" for one in untold]
    driven = {one.who for one in happened.every(ev.Driven)}
    for forced in every:
        if thrown := [load.who for load in forced.clash.pyramid if forced.bursts and load.who in driven]:
            said.append(f"{happened.named(*thrown)['name']} {'gives' if len(thrown) == 1 else 'give'} way")
        elif not forced.bursts and (holders := forced.clash.foes):
            said.append(f"held by {happened.named(*holders)['name']}")
    return said
