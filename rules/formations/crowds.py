"""Finds who shoves with a creature that has no formation to order, and who would step up behind them."""

from collections.abc import Callable, Iterable

from ..core.hexes import neighbours, step
from ..draft import Draft
from ..mechanics import turn_timers
from ..model.creatures import Creature
from ..push import overbear
from ..space import doors, terrain

# Whether whoever gives the order commands a creature, by its id.
Commands = Callable[[str], bool]


def has_a_foe(draft: Draft, body: Creature, direction: int) -> bool:
    """Whether a body has a foe to push in a direction. A hidden foe is only for the hidden to push."""
    ahead = overbear.in_front(draft, body, direction)
    return any(not draft.allied(body, foe) and (body.hidden or not foe.hidden) for foe, _ in ahead)


def is_against_something(draft: Draft, body: Creature, direction: int) -> bool:
    """Whether a body has a foe or a shut door to push in a direction."""
    return has_a_foe(draft, body, direction) or any(doors.shut_ahead(draft, body, direction))


def shoulder_to_shoulder(draft: Draft, actor: Creature, direction: int, commands: Commands) -> list[Creature]:
    """A creature, and the loose friends in an unbroken row with him who have something to push in the same turn.

    A member of a formation has none, since the formation has its own order to push.
    """
    place, row = turn_timers.place_of(draft, actor), {actor.id: actor}
    queue = [] if actor.formation else [draft.body_of(actor)]
    for body in queue:
        beside = (at for own in body.hexes for at in neighbours(own) if terrain.reaches(draft, own, at))
        for other in filter(None, map(draft.standing_at, beside)):
            friend = draft.master_of(other)
            if friend.id in row or friend.formation or not draft.allied(actor, friend) or friend.hidden != actor.hidden:
                continue
            if turn_timers.place_of(draft, friend) == place and is_against_something(draft, other, direction):
                row[friend.id] = friend
                queue.append(other)
    return [one for one in row.values() if one is actor or commands(one.id)]


def not_to_be_moved(draft: Draft, actors: Iterable[Creature], direction: int, commands: Commands) -> list[str]:
    """The first body in each file behind some pushers that is someone else's to command. It must not step up."""
    queue = [draft.body_of(one) for one in actors]
    seen, others = {body.id for body in queue}, []
    for body in queue:
        for other in filter(None, (draft.standing_at(step(at, direction, -1)) for at in body.hexes)):
            if other.id not in seen and draft.allied(body, other):
                seen.add(other.id)
                if commands(draft.master_of(other).id):
                    queue.append(other)
                else:
                    others.append(other.id)
    return others
