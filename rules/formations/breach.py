"""Tests whether a formation is breached, as it stands or in every outcome of a push at once."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core.hexes import DIRECTIONS, Box, Hex
from ..core.outcomes import ALWAYS, NEVER, Outcomes, any_of
from ..draft import Draft
from ..model.creatures import Creature
from ..model.formations import Formation, Frame
from . import ranks
from .file_runs import Run, Runs

PAST_BY = 3  # Hexes behind the rear rank. A foe further off than that is merely somewhere behind the line.


class Shift(NamedTuple):
    """The outcomes in which each body goes one hex in a direction, and those of them in which it falls."""

    direction: int
    moves: Mapping[str, Outcomes]
    falls: Mapping[str, Outcomes]


def split(bodies: Sequence[Creature], shift: Shift) -> Outcomes:
    """The outcomes in which some bodies are not one touching group.

    It passes along the files once. Each is taken away in turn, and hands its links on to those that it touched. The
    line is split if one has no link left while others still stand.
    """
    moves, falls = dict(shift.moves), shift.falls
    runs = Runs(bodies, shift.direction, moves | {id_: id_ for id_ in falls})
    stands = {run: ~falls.get(run.first.id, NEVER) for run in runs.all}
    links: dict[Run, dict[Run, Outcomes]] = {run: {} for run in runs.all}
    for a, b in runs.near_pairs():
        goes, other = moves.get(a.first.id, NEVER), moves.get(b.first.id, NEVER)
        level, leads, lags = a.touches(b), a.touches(b, 1), a.touches(b, -1)
        differs = (goes & ~other if leads != level else NEVER) | (other & ~goes if lags != level else NEVER)
        if link := (~differs if level else differs) & stands[a] & stands[b]:
            links[a][b] = links[b][a] = link
    others_stand = [NEVER]
    for run in runs.all:
        others_stand.append(others_stand[-1] | stands[run])
    apart = NEVER
    # From the last roll to the first, so that each file adds to the top of `apart` and leaves the rest as it is.
    for run, rest in zip(reversed(runs.all), reversed(others_stand[:-1]), strict=True):
        own = links.pop(run)
        apart |= stands[run] & ~any_of(own.values()) & rest
        for a, link in own.items():
            del links[a][run]
            for b in own:
                if b is not a:
                    links[a][b] = links[a].get(b, NEVER) | (link & own[b])
    return apart


def _places(frame: Frame, bodies: Sequence[Creature], shift: Shift) -> list[tuple[int, int, Outcomes]]:
    """The lane of each hex that these bodies may stand on, how far ahead it is, and the outcomes in which they do."""
    across, on = frame.lane(DIRECTIONS[shift.direction]), frame.ahead(DIRECTIONS[shift.direction])
    found = []
    for body in bodies:
        moves = shift.moves.get(body.id, NEVER)
        stays, arrives = ~moves, moves & ~shift.falls.get(body.id, NEVER)
        for at in body.hexes:
            lane, ahead = frame.lane(at), frame.ahead(at)
            found += [one for one in ((lane, ahead, stays), (lane + across, ahead + on, arrives)) if one[2]]
    return found


def foes_near_the_rear(draft: Draft, formation: Formation, bodies: Sequence[Creature], shift: Shift) -> list[Creature]:
    """The foes in view who might end behind their own file of a formation, whoever moves. Most often there are none."""
    if not bodies:
        return []
    frame, falls = formation.frame, shift.falls
    on = frame.ahead(DIRECTIONS[shift.direction]) if shift.moves else 0
    # Both are linear, and this is quicker than a call for each of a thousand bodies.
    (lane_q, lane_r), (ahead_q, ahead_r) = ((measure((1, 0)), measure((0, 1))) for measure in (frame.lane, frame.ahead))
    # One who keeps his feet covers a foe in his lane, whichever of them moves: they end a lane apart at most.
    rearmost: dict[int, int] = {}
    for q, r in (body.at for body in bodies if body.id not in falls):
        lane, ahead = lane_q * q + lane_r * r, ahead_q * q + ahead_r * r
        if ahead < rearmost.setdefault(lane, ahead):
            rearmost[lane] = ahead
    qs, rs = zip(*[body.at for body in bodies], strict=True)
    box = Box(range(min(qs), max(qs) + 1), range(min(rs), max(rs) + 1)).widened(PAST_BY + 4)
    found, slack = [], 2 - abs(on)
    for one in draft.standing_in(box):
        if one.formation != formation.id and not one.hidden:
            q, r = one.at
            rear = rearmost.get(lane_q * q + lane_r * r)
            if rear is None or rear >= ahead_q * q + ahead_r * r + slack or one.sheet.footprint > 1:
                found.append(one)
    return [one for one in found if draft.side_of(one) != formation.side]


def _passing(
    draft: Draft, formation: Formation, bodies: Sequence[Creature], shift: Shift
) -> Iterator[tuple[Hex, Outcomes]]:
    """Each hex between the outermost files where a foe is behind all of his lane and the two beside it, and when."""
    foes = foes_near_the_rear(draft, formation, bodies, shift)
    lanes: dict[int, list[tuple[int, Outcomes]]] = {}
    for lane, ahead, there in _places(formation.frame, bodies, shift) if foes else ():
        lanes.setdefault(lane, []).append((ahead, there))
    for lane, ahead, comes in sorted(_places(formation.frame, foes, shift), key=lambda one: one[0]):
        near = [one for beside in (lane - 1, lane, lane + 1) for one in lanes.get(beside, ())]
        past = comes & ~any_of(there for other, there in near if other < ahead + 2)
        past = past and past & any_of(there for other, there in near if other <= ahead + 2 * PAST_BY)
        for side in (-1, 1) if past else ():
            flank = NEVER
            for beside in sorted((one for one in lanes if (one - lane) * side > 0), key=lambda one: one * side):
                if (flank := flank | any_of(there for _, there in lanes[beside])) is ALWAYS:
                    break
            past &= flank
        if past:
            yield formation.frame.hex(lane, ahead), past


def covers(frame: Frame, own: Hex, foe: Hex) -> bool:
    """Whether a member on one hex keeps a foe on another from counting as past the rear rank."""
    return abs(frame.lane(own) - frame.lane(foe)) <= 1 and frame.ahead(own) < frame.ahead(foe) + 2


def foes_past(draft: Draft, formation: Formation, bodies: Sequence[Creature]) -> list[Hex]:
    """The hexes of the foes who would be past a formation's rear rank, if its bodies stood so."""
    return [at for at, _ in _passing(draft, formation, bodies, Shift(formation.frame.facing, {}, {}))]


def penetrated(draft: Draft, formation: Formation, bodies: Sequence[Creature], shift: Shift) -> Outcomes:
    """The outcomes in which a foe has got past the rear rank of a formation's bodies."""
    return any_of(past for _, past in _passing(draft, formation, bodies, shift))


def would_be_breached(draft: Draft, formation: Formation, bodies: Sequence[Creature]) -> bool:
    """Whether a formation would be breached, if its bodies stood so."""
    return bool(split(bodies, Shift(formation.frame.facing, {}, {})) or foes_past(draft, formation, bodies))


def is_breached(draft: Draft, formation: Formation, *, in_view: bool = False) -> bool:
    """Whether a formation is breached as it stands. With `in_view`, only those whom the players can see count."""
    bodies = [one for one in ranks.standing(draft, formation) if not (in_view and one.hidden)]
    return would_be_breached(draft, formation, bodies)
