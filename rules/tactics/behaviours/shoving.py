"""Shoves by a loose crowd: over a brink, and through a gap that is plugged."""

from collections.abc import Container, Iterable, Sequence

from ...core.hexes import Hex, step
from ...formations import line_push
from ...mechanics import round_budget
from ...model.commands import DIRECTION, LinePush
from ...model.creatures import Creature
from ...push import overbear
from ...push.overbear import Overbear, WeighedPush
from ...push.push_cache import PushCache
from ...space import terrain
from ..contest import Contest

_DEEPEST = 3  # Of a file of foes, for the last of it to be pushed over.
_FOR_A_FALL = 0.1  # The least chance that is worth a try.
_ALONE_FOR_A_FALL = 0.35  # With less, he strikes first and waits for friends to back him.
_FOR_ROOM = 0.3


def _ways_over(run: Contest, at: Hex, side: str) -> list[int]:
    """The directions from a hex in which a foe, or a short file of foes, has a drop at its back."""
    ground, found = run.ground, []
    foes = run.foe_hexes(side) & run.standing_hexes(side)[1]
    if not (foes & ground.brinks and at in ground.box):
        return []
    for way, offset in enumerate(ground.offsets):
        bit = ground.bit(at)
        for _ in range(_DEEPEST):
            bit += offset
            if not (foes & ground.touches[way]) >> bit & 1:
                break
            if ground.drops[way] >> bit & 1:
                last = ground.hex(bit)
                if terrain.obstacle(run.view, last, step(last, way)) == "cliff":
                    found.append(way)
                break
    return found


def backs_onto_a_drop(run: Contest, at: Hex, side: str) -> bool:
    return bool(_ways_over(run, at, side))


def may_shove(run: Contest, me: Creature) -> bool:
    body = run.view.body_of(me)
    return body.standing and bool(overbear.overbears_left(run.view, me) and round_budget.move_left(run.view, body))


def _is_worth_it(run: Contest, trial: WeighedPush, least: float) -> bool:
    """Whether a push moves only foes, and is likely enough. Those who must guess count heads."""
    view = run.view
    if trial.check is None or any(view.allied(trial.body, one) for one in trial.pyramid.bodies):
        return False
    if run.guessing:
        return len(trial.backing) + (least < _FOR_ROOM) >= len(trial.pyramid.weighed)
    return trial.chance >= least


def over_the_edge(run: Contest, me: Creature) -> bool:
    """Shove a foe toward the drop behind him, if the odds are good alone. He does not follow to the brink."""
    for way in _ways_over(run, me.at, me.sheet.side) if run.ground.brinks and may_shove(run, me) else ():
        view = run.view
        if fronts := overbear.in_front(view, view.body_of(me), way):
            trial = overbear.weigh(PushCache(view), me, fronts, way, backed=view.options.ranks_push == "on")
            lone = run.guessing and len(trial.pyramid.weighed) == 1
            if _is_worth_it(run, trial, _FOR_A_FALL if lone else _ALONE_FOR_A_FALL):
                return run.attempt(Overbear(me.id, view.master_of(fronts[0][0]).id, advance=False))
    return False


def bystanders(run: Contest, bodies: Iterable[Creature], way: int, band: Container[str]) -> tuple[str, ...]:
    """The bodies in the files behind some pushers who are not of the `band`, and so must not step up with them."""
    view, queue, found = run.view, list(bodies), []
    seen = {one.id for one in queue}
    for body in queue:
        for at in body.hexes:
            other = view.standing_at(step(at, way, -1))
            if other and other.id not in seen and view.allied(body, other):
                seen.add(other.id)
                if view.master_of(other).id in band:
                    queue.append(other)
                else:
                    found.append(other.id)
    return tuple(found)


def push(run: Contest, pushers: Sequence[Creature], way: int, band: Container[str], *, force: bool = False) -> bool:
    """Push together in one direction. Only those of the `band` step up."""
    stay = bystanders(run, map(run.view.body_of, pushers), way, band)
    return run.attempt(LinePush(tuple(one.id for one in pushers), DIRECTION[way], force=force, stay=stay))


def together(run: Contest, front: Iterable[Creature], band: Container[str], *, for_room: bool) -> bool:
    """Have those in front shove with their friends' backing: toward a drop or, `for_room`, to let more get at the foe.

    True if anyone was moved by it.
    """
    ground, view = run.ground, run.view
    ways: dict[int, dict[str, float]] = {}
    for me in front if for_room or ground.brinks else ():
        if not may_shove(run, me):
            continue
        friends, others = run.standing_hexes(me.sheet.side)
        bit, foes = ground.bit(me.at), run.foe_hexes(me.sheet.side) & others
        for way, offset in enumerate(ground.offsets) if for_room else ():
            if (foes & ground.touches[way]) >> bit + offset & 1 and friends >> bit - offset & 1:
                ways.setdefault(way, {})[me.id] = _FOR_ROOM
        for way in _ways_over(run, me.at, me.sheet.side):
            ways.setdefault(way, {})[me.id] = _FOR_A_FALL
    moved = False
    for way, least in sorted(ways.items(), key=lambda one: (min(one[1].values()), -len(one[1]), one[0])):
        view = run.view
        trials, _ = line_push.trials(PushCache(view), [view[id_] for id_ in least], way)
        if good := [view[one.clashed.who] for one in trials if _is_worth_it(run, one, least[one.clashed.who])]:
            before = run.foe_hexes(side := good[0].sheet.side)
            moved |= push(run, good, way, band) and run.foe_hexes(side) != before
    return moved
