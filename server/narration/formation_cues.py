"""An order to a formation as animation cues, so that it plays out as one motion."""

from collections.abc import Callable, Container, Sequence

from ...rules.model import events as ev
from ...rules.model.formations import PUSHES
from ..protocol.wire import Cue
from ..protocol.wire_formations import FileCue, MarchStep
from .event_query import every

_OneByOne = Callable[[Sequence[ev.Event]], list[Cue]]


def _steps(events: Sequence[ev.Event]) -> list[MarchStep]:
    return [
        {"who": one.who, "path": list(one.path) if isinstance(one, ev.Moved) else [one.start, one.end]}
        for one in events
        if isinstance(one, ev.Moved | ev.Driven)
    ]


def _strands(
    events: Sequence[ev.Event], one_by_one: _OneByOne, opens: Callable[[ev.Event], bool], first_wave: int = 0
) -> list[Cue]:
    """Split events into one strand of cues for each member, and group the strands into waves that play at once.

    A member goes in the wave after anyone who has already moved one of those whom he moves, or who stopped him.
    """
    strands: list[list[ev.Event]] = [[]]
    for event in events:
        if opens(event):
            strands.append([])
        strands[-1].append(event)
    waves: dict[str, int] = {}
    found: list[tuple[int, list[Cue]]] = []
    for strand in strands:
        movers = {one.who for one in strand if isinstance(one, ev.Moved | ev.Driven)}
        wave = max((waves[id_] + 1 for id_ in movers if id_ in waves), default=first_wave)
        waves |= dict.fromkeys(movers, wave)
        if cues := one_by_one(strand):
            found.append((wave, [{"cue": "strand", "wave": wave}, *cues]))
    return [cue for _, cues in sorted(found, key=lambda one: one[0]) for cue in cues]


def push_and_blows(events: Sequence[ev.Event]) -> tuple[Sequence[ev.Event], Sequence[ev.Event]]:
    """The events of a line push, and those of any blows that follow it."""
    first = next((place for place, event in enumerate(events) if isinstance(event, ev.Struck)), len(events))
    return events[:first], events[first:]


def _blows(events: Sequence[ev.Event], one_by_one: _OneByOne, first_wave: int = 0) -> list[Cue]:
    firsts = {id(one) for one in {one.target: one for one in reversed(every(events, ev.Struck))}.values()}
    return _strands(events, one_by_one, lambda event: id(event) in firsts, first_wave)


def _file(clash: ev.Clashed, gave: Container[str]) -> FileCue:
    won = clash.outcome == "pushed"
    file: FileCue = {"who": clash.force[0].who, "at": clash.at, "won": won, "gave": clash.pyramid[0].who in gave}
    if clash.lock:
        file["lock"] = clash.lock
    return file


def _with_doors(
    before: Sequence[ev.Event], at_doors: Sequence[ev.Event], ordered: ev.Ordered, one_by_one: _OneByOne
) -> list[Cue]:
    """The cues of an order that ends at a door: all else first, then the blow, and then all who move, as one."""
    met = ordered.order == "charge" or every(before, ev.Clashed)
    found = together(before, ordered, one_by_one) if met else one_by_one(before)
    wave = 1 + max((cue["wave"] for cue in found if cue["cue"] == "strand"), default=0)
    at_doors, blows = push_and_blows(at_doors)
    found += [{"cue": "strand", "wave": wave}, *one_by_one(every(at_doors, ev.Forced))]
    if steps := _steps(at_doors):
        found.append({"cue": "march", "steps": steps})
    found += one_by_one([one for one in at_doors if not isinstance(one, ev.Forced | ev.Moved | ev.Driven)])
    return [*found, *_blows(blows, one_by_one, first_wave=wave + 1)]


def together(events: Sequence[ev.Event], ordered: ev.Ordered, one_by_one: _OneByOne) -> list[Cue]:
    """The cues of a formation's order. `one_by_one` makes the cues of a single creature's events."""
    if (door := next((place for place, one in enumerate(events) if isinstance(one, ev.Forced)), None)) is not None:
        return _with_doors(events[: door - 1], events[door - 1 :], ordered, one_by_one)
    if ordered.order == "charge":
        return _strands(events, one_by_one, lambda event: isinstance(event, ev.Charged))
    if ordered.order == "attack":
        return _blows(events, one_by_one)
    events, blows = push_and_blows(events) if ordered.order == "push_and_strike" else (events, ())
    reveals = [one for one in events if isinstance(one, ev.Became) and one.change == "revealed"]
    rest = [one for one in events[len(reveals) :] if not isinstance(one, ev.Moved | ev.Driven | ev.Clashed | ev.Did)]
    steps = _steps(events)
    if ordered.order not in PUSHES:
        march: list[Cue] = [{"cue": "march", "steps": steps}] if steps else []
        return [*one_by_one([*reveals, *rest]), *march]
    gave = {one.who for one in every(events, ev.Driven)}
    push: Cue = {
        "cue": "line_push",
        "direction": ordered.direction or 0,
        "files": [_file(one, gave) for one in every(events, ev.Clashed)],
        "steps": steps,
    }
    falls = _strands(rest, one_by_one, lambda event: isinstance(event, ev.Checked) and event.kind == "edge")
    return [*one_by_one(reveals), push, *falls, *_blows(blows, one_by_one, first_wave=1)]
