"""Finds who holds a door shut, and ends the holds that cannot last."""

from ..core.records import replace
from ..draft import Draft
from ..model.creatures import Creature
from ..model.events import Struck
from ..model.field import Between
from ..space import terrain
from ..space.doors import Door
from . import round_budget


def can_hold(draft: Draft, holder: Creature, leaf: Between) -> bool:
    """Whether a creature is on its feet at this leaf of a shut door, and fit to hold it."""
    edge, body = draft.edge(*leaf), draft.body_of(holder)
    return (
        edge is not None
        and edge.seems == "door"
        and not edge.open
        and body.standing
        and leaf[0] in terrain.planted(draft, body)
        and not any(map(round_budget.helpless, (holder, body)))
    )


def holders(draft: Draft, door: Door) -> list[tuple[Creature, Between]]:
    """The bodies that hold a door from its far side, each with its leaf as seen from there. They are in order of id."""
    found = {}
    for near, far in door.leaves:
        body = draft.standing_at(far)
        if body and any(one.holds_door == (far, near) for one in draft.pair(body)):
            found[body.id] = body, (far, near)
    return [found[id_] for id_ in sorted(found)]


def _has_left_off(draft: Draft, holder: Creature) -> bool:
    """Whether he has moved or acted in this action, unless it is the one in which he took hold."""
    was = draft.as_before(holder.id)
    if was is None or was.holds_door != holder.holds_door:
        return False
    struck = any(isinstance(event, Struck) and event.who == holder.id for event in draft.events)
    return struck or (was.hexes, was.rides, was.spent) != (holder.hexes, holder.rides, holder.spent)


def settle(draft: Draft) -> None:
    """End the hold of whoever has moved, acted or gone down, or whose door is no longer shut."""
    concerned = [one for one in draft.changes.creatures.values() if one and one.holds_door]
    at_doors = (body for pair in draft.changes.edges for at in pair for body in draft.bodies_at(at))
    concerned += (one for body in at_doors for one in draft.pair(body))
    for one in concerned:
        if one.holds_door and (_has_left_off(draft, one) or not can_hold(draft, one, one.holds_door)):
            draft.put(replace(one, holds_door=None))
