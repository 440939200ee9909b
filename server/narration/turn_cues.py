"""A turn that many took by their tactics, as animation cues: a wave of movement, and then the blows."""

from collections.abc import Callable, Iterator, Sequence

from ...rules.core.hexes import Hex
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ..protocol.wire import Cue
from ..protocol.wire_formations import MarchStep

_Step = Sequence[ev.Event]
_Cues = Callable[[_Step], list[Cue]]

_MAX_WAVES = 3  # Any later blows fall with the last, so that the longest turn is over in a few seconds.
_CROWD = 20  # Fewer walkers than this start closer together.
_NOT_A_WALK = ev.Clashed | ev.Charged | ev.Struck | ev.Driven | ev.Rolled | ev.Forced


def _actors(step: _Step) -> set[str]:
    """Those who move or strike in a command."""
    found = {one.who for one in step if isinstance(one, ev.Moved | ev.Clashed | ev.Struck)}
    found.update(one.rider for one in step if isinstance(one, ev.Moved) and one.rider)
    return found.union(*((load.who for load in one.clash.thrust) for one in step if isinstance(one, ev.Forced)))


def _victims(step: _Step) -> Iterator[str]:
    for event in step:
        if isinstance(event, ev.Struck):
            yield event.target
        elif isinstance(event, ev.Clashed):
            yield from event.foes
        elif isinstance(event, ev.Driven):
            yield event.who


def _ground_won(step: _Step, battle: Battle) -> Iterator[Hex]:
    """The hexes to which a command's blows open the way."""
    for event in step:
        if isinstance(event, ev.Driven):
            yield event.start
        elif isinstance(event, ev.Forced) and event.bursts:
            yield event.clash.at
        elif isinstance(event, ev.Became) and event.change in ("down", "dead") and event.who in battle.creatures:
            yield from battle.creatures[event.who].hexes


def _around_the_breach(steps: Sequence[_Step], battle: Battle) -> tuple[list[_Step], list[_Step]]:
    """Part the commands that need wait for no blow from those of creatures who go where a blow has made room."""
    early: list[_Step] = []
    late: list[_Step] = []
    won: set[Hex] = set()
    followers: set[str] = set()
    burst = False  # A gate is wider than the one hex that is named for it.
    for step in steps:
        paths = [one.path for one in step if isinstance(one, ev.Moved)]
        if not followers.isdisjoint(_actors(step)) or any(burst or not won.isdisjoint(path[1:]) for path in paths):
            late.append(step)
            followers |= _actors(step)
            won.update(path[0] for path in paths)
        else:
            early.append(step)
        won.update(_ground_won(step, battle))
        burst = burst or any(isinstance(one, ev.Forced) and one.bursts for one in step)
    return early, late


def _strands(cues: Sequence[Cue]) -> Iterator[tuple[int, list[Cue]]]:
    """One command's motions in strands, each with its wave. Only a formation's order has more than one."""
    after_a_push = any(cue["cue"] == "line_push" for cue in cues)
    wave, strand = 0, list[Cue]()
    for cue in cues:
        if cue["cue"] == "strand":
            yield wave, strand
            wave, strand = cue["wave"] + after_a_push, []
        elif cue["cue"] != "call":
            strand.append(cue)
    yield wave, strand


def _walks_then_blows(steps: Sequence[_Step], of_a_command: _Cues) -> Iterator[tuple[int, list[Cue]]]:
    """Strands with their waves. The walks go first, and each other command after the last with anyone of it in it."""
    walks: list[list[ev.Moved]] = []
    waves: dict[str, int] = {}
    for step in steps:
        involved = _actors(step).union(_victims(step))
        first = max((waves.get(id_, 1) for id_ in involved), default=1)
        moves = [one for one in step if isinstance(one, ev.Moved)]
        if moves and first == 1 and not any(isinstance(one, _NOT_A_WALK) for one in step):
            walks.append(moves)
            continue
        charging = {one.who for one in step if isinstance(one, ev.Charged)}
        if charging and first == 1 and charging.isdisjoint(one.who for walk in walks for one in walk):
            first = 0  # He sets off with the crowd, which would otherwise fill his lane.
        if found := [(min(first + wave, _MAX_WAVES), cues) for wave, cues in _strands(of_a_command(step)) if cues]:
            yield from found
            waves.update(dict.fromkeys(involved, 1 + max(wave for wave, _ in found)))
    if walks:
        crowd: list[MarchStep] = [
            {"who": one.who, "path": list(one.path), "lag": round(place / max(len(walks), _CROWD), 2)}
            for place, moves in enumerate(walks)
            for one in moves
        ]
        yield 0, [{"cue": "march", "steps": crowd}]


def in_waves(events: _Step, battle: Battle, of_a_command: _Cues, one_by_one: _Cues) -> list[Cue]:
    """The cues of the turn. Those who press through a breach that it has made follow as a second wave."""
    cues: list[Cue] = []
    for place, steps in enumerate(_around_the_breach([own for _, own in ev.steps_of(events)], battle)):
        calls = [cue for cue in one_by_one([event for step in steps for event in step]) if cue["cue"] == "call"]
        cues[:0] = [call for call in calls if call.get("early")]
        words: list[Cue] = [call for call in calls if not call.get("early")]
        strands = sorted(_walks_then_blows(steps, of_a_command), key=lambda one: one[0])
        for wave, strand in (*strands, (_MAX_WAVES + 1, words)):
            if strand:
                cues += ({"cue": "strand", "wave": wave + place * (_MAX_WAVES + 2), "waits": True}, *strand)
    return cues
