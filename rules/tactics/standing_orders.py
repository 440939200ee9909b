"""Standing orders: the command that gives them, and the orders that each creature has."""

from collections.abc import Iterable
from typing import Literal

from ..core.hexes import Hex
from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..model.battle import Battle
from ..model.commands import Command, Id, Who
from ..model.creatures import Creature
from ..model.events import Arranged
from ..model.orders import NO_ORDERS, Orders, Tactic
from ..turns.actions import rule
from . import roster
from .catalog import USUAL, offered, require_tactic
from .knowledge import is_hidden_from


@record
class SetOrders(Command):
    """Change standing orders. What is None stays as it is, unless `clear` first wipes the tactic, victim and place."""

    who: Who
    tactic: Tactic | None = None
    target: Id | None = None
    toward: Hex | None = None
    kept: bool | None = None
    clear: bool = False
    do: Literal["orders"] = "orders"


def amended(orders: Orders, tactic: Tactic | None, target: str | None, toward: Hex | None) -> Orders:
    """Some orders with whatever is newly given. A victim takes the place of an old goal, and the reverse."""
    if target or toward:
        orders = replace(orders, target=target, toward=toward)
    return replace(orders, tactic=tactic, given_to=None) if tactic else orders


def require_sound(
    battle: Battle, band: Iterable[Creature], tactic: Tactic | None, target: str | None, toward: Hex | None
) -> str | None:
    """Refuse orders that some creatures could not follow. Gives the id of the victim: of a mount, that is its rider."""
    if tactic:
        require_tactic(battle, tactic)
    if toward and not battle.setting.field.contains(toward):
        raise Refusal("That hex is off the field.")
    if target is None:
        return None
    sides = {one.sheet.side for one in band}
    view = Draft(battle, blind=battle.setting.party in sides)
    victim = view.master_of(view[target])
    if victim.sheet.side in sides:
        raise Refusal(f"{victim.name} is on their own side.")
    if any(is_hidden_from(battle, victim, side) for side in sides):
        raise Refusal(f"{victim.name} is hidden from them.")
    return victim.id


@rule
def set_orders(draft: Draft, order: SetOrders) -> None:
    """Give standing orders. A new tactic rallies those who were routed."""
    battle = draft.battle_before()
    band = roster.named(battle, order.who)
    target = require_sound(battle, band, order.tactic, order.target, order.toward)
    kind = roster.kind_of(battle, order.who)
    inherited = _Newcomers(battle)
    for one in band:
        old = one.orders or inherited.orders_for(one)
        new = amended(Orders(kept=old.kept) if order.clear else old, order.tactic, target, order.toward)
        if order.tactic and (kind == "side" or kind == "kind"):
            new = replace(new, given_to=kind)
        if order.kept is not None:
            new = replace(new, kept=order.kept)
        routed = one.routed and order.tactic in (None, "flee")
        if (new, routed) != (one.orders or NO_ORDERS, one.routed):
            draft.put(replace(one, orders=new, routed=routed))
    if not draft.changes.creatures:
        raise Refusal(f"{f'{band[0].name} has' if len(band) == 1 else 'They have'} those orders already.")
    draft.emit(Arranged("instructed", band[0].id, len(band)))


class _Newcomers:
    """The tactics that were given to whole sides and kinds, for those who have come since."""

    def __init__(self, battle: Battle) -> None:
        self._given: dict[object, Orders] = {}
        for _, one in sorted((id_, one) for id_, one in battle.creatures.items() if one.orders and one.orders.given_to):
            if one.orders and not is_hidden_from(battle, one, one.sheet.side, by_a_player=True):
                key = one.sheet.side if one.orders.given_to == "side" else one.sheet.kin
                self._given[key] = Orders(one.orders.tactic, given_to=one.orders.given_to)

    def orders_for(self, one: Creature) -> Orders:
        given = self._given
        return (given.get(one.sheet.kin) or given.get(one.sheet.side, NO_ORDERS)) if given else NO_ORDERS


def orders_of(battle: Battle, creatures: Iterable[Creature]) -> dict[str, Orders]:
    """The standing orders of some creatures, each with a tactic. The routed flee, whatever they were told."""
    inherited, there, found = _Newcomers(battle), offered(battle), {}
    filed = roster.filed(battle) if battle.setting.tactics else {}
    for one in creatures:
        orders = one.orders or inherited.orders_for(one)
        if one.routed:
            orders = Orders("flee", kept=orders.kept)
        elif orders.tactic not in there:
            orders = replace(orders, tactic=filed.get(one.id, USUAL))
        found[one.id] = orders
    return found
