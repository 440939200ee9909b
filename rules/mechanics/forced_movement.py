"""Moves creatures against their will. All forced movement comes here, to deal with barriers, cliffs and big bodies."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..core.dice import Check, Modifier
from ..core.hexes import Hex, bearing, by_turn, distance, outline, step
from ..core.outcomes import ALWAYS, NEVER, Outcomes, any_of
from ..core.records import replace
from ..draft import Draft
from ..model.creatures import Creature
from ..model.events import Became, Block, Driven
from ..model.field import STEP_FT
from ..space import terrain
from . import posture, take_damage
from .momentum import spoil

_CATCHING_THE_EDGE = (Modifier("edge", 4),)


class Way(NamedTuple):
    """What lies behind a body that is to be driven back a hex."""

    block: Block | None
    behind: list[Creature]  # Those who must give way first. Someone at the foot of a cliff is not among them.
    over: list[Hex]  # The hexes that it would have past a cliff's edge.
    kept: list[Hex]  # The rest.


def _way_back_from_one_hex(draft: Draft, body: Creature, direction: int) -> Way:
    """`way_back` for a body of one hex, at a third of the cost."""
    end = step(body.at, direction)
    found = terrain.obstacle(draft, body.at, end)
    if found == "cliff":
        return Way(None, [], [end], [])
    if found and found != "parapet":
        return Way(Block(body.id, found, (body.at, end)), [], [], [end])
    other = draft.standing_at(end)
    if other and end not in terrain.planted(draft, other):
        draft.meet(other)
        return Way(Block(body.id, "rise", (body.at, end)), [], [], [end])
    return Way(None, [other] if other else [], [], [end])


def way_back(draft: Draft, body: Creature, direction: int) -> Way:
    """Find what a body would meet if it were driven one hex in a direction."""
    if body.sheet.footprint == 1:
        return _way_back_from_one_hex(draft, body, direction)
    feet = terrain.planted(draft, body)
    top = terrain.highest(draft, feet)
    ends = [step(at, direction) for at in body.hexes]
    level = terrain.level_with(draft, top, {*feet, *ends})
    blocks, others = [], {}
    for at, end in zip(body.hexes, ends, strict=True):
        found = terrain.obstacle(draft, at, end, None if at in feet else draft.ground(top).elevation_ft)
        if found and found in terrain.BARRIERS:
            blocks.append(Block(body.id, found, (at, end)))
        elif end in level and (other := draft.standing_at(end)) and other.id != body.id:
            if end in terrain.planted(draft, other):
                others[other.id] = other
            else:  # Someone who juts out from the cliff above is as good as the cliff.
                draft.meet(other)
                blocks.append(Block(body.id, "rise", (at, end)))
    for a, b in combinations(ends, 2):
        # A big body cannot be driven sideways onto the end of a wall.
        if (edge := draft.edge(a, b)) and not edge.open and edge.kind != "parapet":
            blocks.append(Block(body.id, edge.seems, (a, b)))
    over, kept = [at for at in ends if at not in level], [at for at in ends if at in level]
    return Way(blocks[0] if blocks else None, list(others.values()), over, kept)


def _with_room(draft: Draft, bodies: Sequence[Creature], direction: int) -> dict[str, Way]:
    """The bodies that can give way: not one against a barrier, nor one against someone who stays."""
    ways = {body.id: way for body in bodies if not (way := way_back(draft, body, direction)).block}
    while stuck := [id_ for id_, way in ways.items() if any(other.id not in ways for other in way.behind)]:
        for id_ in stuck:
            draft.meet(*ways.pop(id_).behind)
    return ways


def toppling(draft: Draft, ways: Mapping[str, Way], driven: Mapping[str, Outcomes]) -> dict[str, Outcomes]:
    """The outcomes in which each body goes over a cliff, of those in which it is `driven` along its way."""
    found = {}
    for id_, way in ways.items():
        if not way.over:
            continue
        topples = ALWAYS
        if 2 * len(way.over) < len(draft[id_].hexes):
            # Less than half of it is over, but it cannot jut out above someone's head and keep its feet.
            below = [other for at in way.over for other in draft.bodies_at(at) if other.standing]
            draft.meet(*(other for other in below if other.id not in ways))
            coming = (driven[other] for other, theirs in ways.items() if any(at in way.over for at in theirs.kept))
            topples = any_of(~driven.get(other.id, NEVER) for other in below) | any_of(coming)
        if topples := topples & driven[id_]:
            found[id_] = topples
    return found


def edge_check(draft: Draft, body: Creature) -> Check:
    """The check to catch the edge of a cliff."""
    return draft.system.dexterity(body, _CATCHING_THE_EDGE)


def displace(draft: Draft, bodies: Sequence[Creature], direction: int, *, willing: bool = False) -> set[str]:
    """Drive standing bodies one hex, all at once. Whoever has no room stays put. Returns who went over a cliff.

    The `willing` do not catch at the edge.
    """
    ways = _with_room(draft, bodies, direction)
    falling = toppling(draft, ways, dict.fromkeys(ways, ALWAYS))
    toppled: list[tuple[Creature, Hex, int]] = []
    for body in [draft[id_] for id_ in ways]:
        over = ways[body.id].over
        end, facing, drop_ft = step(body.at, direction), body.facing, 0
        if body.id in falling:
            brink = _brink(draft, body, direction, over[0])
            end, facing = _landing(draft, body, direction, over[0], brink)
            drop_ft = draft.ground(brink).elevation_ft - draft.ground(end).elevation_ft
            toppled.append((body, brink, drop_ft))
        draft.carry(body.id, end, facing)
        spoil(draft, body.id)
        draft.emit(Driven(body.id, body.at, end, drop_ft))
    went_over = {one.id for body, _, _ in toppled for one in draft.pair(body)}
    for body, brink, drop_ft in toppled:
        if willing:
            take_damage.fall(draft, body.id, drop_ft)
        else:
            _go_over(draft, body.id, brink, drop_ft)
    return went_over


def _brink(draft: Draft, body: Creature, direction: int, low: Hex) -> Hex:
    """The hex of a body's own from which it goes over into a low one."""
    least_ft = draft.ground(low).elevation_ft + STEP_FT
    lips = (at for at in terrain.planted(draft, body) if draft.ground(at).elevation_ft > least_ft)
    return min(lips, key=lambda at: (distance(at, low), bearing(at, low) != direction))


def _landing(draft: Draft, body: Creature, direction: int, low: Hex, brink: Hex) -> tuple[Hex, int]:
    """Where a body's head ends when it goes wholly over, and its facing: straight on if there is room, else askew."""
    lip_ft = draft.ground(brink).elevation_ft

    def below(at: Hex) -> bool:
        return draft.ground(at).elevation_ft < lip_ft - STEP_FT

    hexes = tuple(step(at, direction) for at in body.hexes)
    covered = {*body.hexes, *hexes}
    while not all(map(below, hexes)):
        ends = tuple(step(at, direction) for at in hexes)
        barred = any(
            terrain.obstacle(draft, a, b, lip_ft) in terrain.BARRIERS for a, b in zip(hexes, ends, strict=True)
        )
        if barred or not all(below(at) or at in covered for at in ends):
            break
        hexes = ends
    else:
        return hexes[0], body.facing
    roomy = (way for way in by_turn(body.facing) if not terrain.splits(draft, outline(low, way, body.sheet.footprint)))
    return low, next(roomy, body.facing)


def _go_over(draft: Draft, id_: str, brink: Hex, drop_ft: int) -> None:
    body = draft[id_]
    if not draft.check("edge", id_, edge_check(draft, body)):
        take_damage.fall(draft, id_, drop_ft)
        return
    draft.put(replace(body, conditions=body.conditions | {"hanging"}, brink=brink))
    draft.emit(Became(id_, "hanging"))
    if rider := draft.rider_of(body):
        posture.unseat(draft, replace(rider, at=brink))
