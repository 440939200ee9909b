"""Finds doors: the edges that make up one, its two sides, its name and its strength.

A *leaf* is one edge of a door, given as (the hex on this side, the hex beyond). A plain door has one, and a gate has
all the edges that share its name.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..core.hexes import Hex, neighbours, step
from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..model.creatures import Creature
from ..model.field import Between, Edge, between
from . import terrain


@record
class Door:
    """A door or a gate, as it is met from one side. The first leaf is the one at which it is met."""

    edge: Edge
    leaves: tuple[Between, ...]

    @property
    def name(self) -> str:
        return name_of(self.edge.gate)

    @property
    def key(self) -> str | Between:
        """What tells it from other doors, whichever leaf it is met at."""
        return self.edge.gate or between(*self.leaves[0])

    @property
    def from_inside(self) -> bool:
        return self.edge.inside == self.leaves[0][0]


def name_of(gate: str | None) -> str:
    """A door's name inside a sentence: "the door", "the North Gate", "Durin’s Gate"."""
    if not gate:
        return "the door"
    if re.match(r"the |\S+[’']s ", gate, re.IGNORECASE):
        return re.sub(r"^The ", "the ", gate)
    return f"the {gate} gate" if gate.islower() and not re.search("gate|door|port", gate) else f"the {gate}"


def sentence(text: str) -> str:
    """Text that may begin with a door's name, as a sentence."""
    return text[0].upper() + text[1:]


def _across(leaves: Iterable[Between]) -> tuple[int, int]:
    """The sum of the steps through some leaves."""
    steps = [(far[0] - near[0], far[1] - near[1]) for near, far in leaves]
    return sum(q for q, _ in steps), sum(r for _, r in steps)


def _along(a: Hex, b: Hex) -> int:
    """How far one offset goes the way of another. It is negative if they point apart."""
    return 2 * a[0] * b[0] + 2 * a[1] * b[1] + a[0] * b[1] + a[1] * b[0]


@lru_cache(maxsize=256)  # A card asks of the same gate for each of its deeds.
def oriented(first: Between, edges: frozenset[Between]) -> tuple[Between, ...]:
    """Some edges as leaves that all lead the way that `first` does, with `first` first.

    Edges that meet have a hex in common, which is on the same side of both. A stretch that stands apart, beyond a
    pillar perhaps, is turned to lead as nearly the same way as it can.
    """
    beyond: dict[Hex, list[Hex]] = {}
    for a, b in sorted({between(*first), *edges}):
        beyond.setdefault(a, []).append(b)
        beyond.setdefault(b, []).append(a)
    found = {between(*first): first}
    is_near: dict[Hex, bool] = {}
    way = (0, 0)
    for start in (first[0], *beyond):
        if start in is_near:
            continue
        is_near[start], queue = True, [start]
        stretch: dict[Between, Between] = {}
        for at in queue:
            for other in beyond[at]:
                stretch.setdefault(between(at, other), (at, other) if is_near[at] else (other, at))
                if other not in is_near:
                    is_near[other] = not is_near[at]
                    queue.append(other)
        way = _across(stretch.values()) if start == first[0] else way
        turned = _along(way, _across(stretch.values())) < 0
        found |= {key: (far, near) if turned else (near, far) for key, (near, far) in stretch.items()}
    return tuple(found.values())


def door_at(draft: Draft, near: Hex, far: Hex) -> Door | None:
    """The door between two hexes, as it is met from the first."""
    edge = draft.edge(near, far)
    if edge is None or edge.kind != "door":
        return None
    return Door(edge, oriented((near, far), draft.gate(edge.gate)) if edge.gate else ((near, far),))


def reached_by(draft: Draft, actor: Creature, pair: Between) -> Door:
    """The door that a creature is to work, from its own side. Refuses if there is none, or if it is not at it."""
    own = terrain.planted(draft, draft.body_of(actor))
    near, far = pair if pair[0] in own else pair[::-1]
    door = door_at(draft, near, far)
    if door is None:
        raise Refusal("There is no door there.")
    if near not in own:
        raise Refusal(f"{actor.name} is not at that door.")
    return door


def beside(draft: Draft, body: Creature) -> list[Door]:
    """The doors at which a body stands. A gate is listed once, at the leaf that leads most squarely through it."""
    if not draft.has_edges:
        return []
    hexes = terrain.planted(draft, body)
    found: dict[object, tuple[int, Door]] = {}
    for at in hexes:
        for far in neighbours(at):
            if far not in hexes and (door := door_at(draft, at, far)):
                squareness = _along(_across(door.leaves), _across(door.leaves[:1]))
                if door.key not in found or squareness > found[door.key][0]:
                    found[door.key] = squareness, door
    return [door for _, door in found.values()]


def shut_ahead(draft: Draft, body: Creature, direction: int) -> Iterator[Between]:
    """The leaves of shut doors on a body's leading edge. A secret door is a wall to whoever runs into it."""
    for at in terrain.planted(draft, body) if draft.has_edges else ():
        edge = draft.edge(at, ahead := step(at, direction))
        if edge and edge.seems == "door" and not edge.open:
            yield at, ahead


def change(draft: Draft, door: Door, edge: Edge) -> None:
    """Give every leaf of a door the state of `edge`, which is that of its first."""
    inward = edge.inside == door.leaves[0][1]
    for leaf in door.leaves:
        new = replace(edge, inside=edge.inside and leaf[inward])
        if new != draft.edge(*leaf):
            draft.changes.edges[between(*leaf)] = new
