"""Opening, shutting, locking, barring and holding a door or a gate."""

from collections.abc import Iterator
from typing import Literal

from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import attack_budget, door_holds, holds, round_budget
from ..model.commands import Deed
from ..model.creatures import Creature
from ..model.events import DoorWork, WorkedDoor
from ..model.field import Between, Edge
from ..space import doors
from ..space.doors import Door, sentence
from ..turns.actions import Option, offered_alone, rule

# On a creature's card, the door deeds come after the rest.
_RANK = 1000


def require_shut(door: Door) -> None:
    """Refuse a door that is open."""
    if door.edge.open:
        raise Refusal(sentence(f"{door.name} {'has been burst' if door.edge.burst else 'is open'}."))


def _work(draft: Draft, actor: Creature, door: Door, edge: Edge, work: DoorWork | None = None) -> None:
    round_budget.pay_move(draft, draft.body_of(actor), 1, "Working a door")
    doors.change(draft, door, edge)
    draft.emit(WorkedDoor(actor.id, edge.open, work, edge.gate, edge.secret))


@record
class WorkDoor(Deed):
    between: Between
    open: bool
    do: Literal["door"] = "door"


@rule
def work_door(draft: Draft, order: WorkDoor) -> None:
    """Open or shut a door. If the game master allows a fastened one to be opened, it is no longer fastened."""
    actor, _ = round_budget.mover(draft, order.actor)
    door = doors.reached_by(draft, actor, order.between)
    edge = door.edge
    if edge.open == order.open:
        raise Refusal(f"That door is already {'open' if edge.open else 'shut'}.")
    if edge.burst:
        raise Refusal(sentence(f"{door.name} has been burst, and cannot be shut."))
    if edge.barred or edge.locked:
        draft.forbid(actor, sentence(f"{door.name} is {edge.fastening}."))
    if held := [body for body, _ in door_holds.holders(draft, door)]:
        draft.meet(*held)
        draft.forbid(actor, sentence(f"{door.name} is held shut from the other side."))
    for near, far in door.leaves:
        if (astride := draft.standing_at(near)) and far in astride.hexes:
            draft.meet(astride)
            raise Refusal(f"{astride.name} is in the doorway.")
    _work(draft, actor, door, replace(edge, open=order.open, locked=False, barred=False, secret=False))
    holds.settle_at(draft, [near for near, _ in door.leaves])


@offered_alone(WorkDoor)
def _offer_work_door(draft: Draft, actor: Creature) -> Iterator[Option[WorkDoor]]:
    for door in doors.beside(draft, draft.body_of(actor)):
        if not door.edge.burst:
            yield Option(WorkDoor(actor.id, door.leaves[0], not door.edge.open), "usual", _RANK)


def _door_to_fasten(draft: Draft, order: "LockDoor | BarDoor", work: DoorWork) -> tuple[Creature, Door]:
    """Who would lock or bar a door, or undo that, and the door. The game master may allow it from outside."""
    actor, _ = round_budget.mover(draft, order.actor)
    door = doors.reached_by(draft, actor, order.between)
    require_shut(door)
    if door.edge.inside is None:
        draft.forbid(actor, f"Nobody can {work} {door.name}, since neither side of it is marked as the inside.")
    elif not door.from_inside:
        draft.forbid(actor, f"{actor.name} would have to be inside to {work} {door.name}.")
    return actor, door


@record
class LockDoor(Deed):
    between: Between
    locked: bool = True
    do: Literal["lock_door"] = "lock_door"


@rule
def lock_door(draft: Draft, order: LockDoor) -> None:
    work: DoorWork = "lock" if order.locked else "unlock"
    actor, door = _door_to_fasten(draft, order, work)
    if door.edge.locked == order.locked:
        raise Refusal(sentence(f"{door.name} is {'already' if order.locked else 'not'} locked."))
    _work(draft, actor, door, replace(door.edge, locked=order.locked), work)


@offered_alone(LockDoor)
def _offer_lock_door(draft: Draft, actor: Creature) -> Iterator[Option[LockDoor]]:
    """Offer it from inside. From outside, offer unlocking, which the game master may allow to one who has the key."""
    for door in doors.beside(draft, draft.body_of(actor)):
        if door.edge.locked or (door.from_inside and not door.edge.open):
            yield Option(LockDoor(actor.id, door.leaves[0], not door.edge.locked), "usual", _RANK + 4)


@record
class BarDoor(Deed):
    between: Between
    barred: bool = True
    do: Literal["bar_door"] = "bar_door"


@rule
def bar_door(draft: Draft, order: BarDoor) -> None:
    work: DoorWork = "bar" if order.barred else "unbar"
    actor, door = _door_to_fasten(draft, order, work)
    if door.edge.barred == order.barred:
        raise Refusal(sentence(f"{door.name} is {'already' if order.barred else 'not'} barred."))
    _work(draft, actor, door, replace(door.edge, barred=order.barred), work)


@offered_alone(BarDoor)
def _offer_bar_door(draft: Draft, actor: Creature) -> Iterator[Option[BarDoor]]:
    for door in doors.beside(draft, draft.body_of(actor)):
        if door.from_inside and not door.edge.open:
            yield Option(BarDoor(actor.id, door.leaves[0], not door.edge.barred), "usual", _RANK + 3)


@record
class HoldDoor(Deed):
    between: Between
    do: Literal["hold_door"] = "hold_door"


def _is_holding(actor: Creature, door: Door) -> bool:
    return actor.holds_door in door.leaves


def door_to_hold(draft: Draft, actor: Creature, pair: Between) -> Door:
    """The door that a creature would hold. Refuses if it could not."""
    round_budget.upright(draft.body_of(actor))
    door = doors.reached_by(draft, actor, pair)
    require_shut(door)
    if door.edge.secret:
        raise Refusal("A secret door cannot be held until it has been found.")
    if not door_holds.can_hold(draft, actor, door.leaves[0]):
        raise Refusal(f"{actor.name} is in no state to hold {door.name}.")
    return door


@rule
def hold_door(draft: Draft, order: HoldDoor) -> None:
    """Set one's weight against a shut door, for the round's attacks. It lasts until he moves, acts or goes down."""
    actor, _ = round_budget.mover(draft, order.actor)
    door = door_to_hold(draft, actor, order.between)
    if _is_holding(actor, door):
        raise Refusal(f"{actor.name} is already holding {door.name}.")
    attack_budget.spend_all(draft, actor.id, "Holding a door")
    draft.put(replace(draft[actor.id], holds_door=door.leaves[0]))
    draft.emit(WorkedDoor(actor.id, open=False, work="hold", gate=door.edge.gate))


@offered_alone(HoldDoor)
def _offer_hold_door(draft: Draft, actor: Creature) -> Iterator[Option[HoldDoor]]:
    body = draft.body_of(actor)
    for door in doors.beside(draft, body) if body.standing else ():
        if not (door.edge.open or door.edge.secret or _is_holding(actor, door)):
            yield Option(HoldDoor(actor.id, door.leaves[0]), "usual", _RANK + 1)
