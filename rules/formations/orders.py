"""Dispatches an order to a formation to the function that carries it out."""

from collections.abc import Callable

from ..core.refusal import Refusal
from ..draft import Draft
from ..model.commands import FormationOrder
from ..model.formations import PUSHES, Drill, Formation
from ..space import reach
from . import closing_gaps, create_formation, line_attack, line_push, marching, member_orders, morale, ranks


def _disband(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    ranks.announce(draft, formation, order.order)
    create_formation.dissolve(draft, formation)


_HANDLERS: dict[Drill, Callable[[Draft, Formation, FormationOrder], object]] = {
    "advance": marching.march,
    "fall_back": marching.march,
    "wheel_left": marching.wheel,
    "wheel_right": marching.wheel,
    "turn_about": marching.turn_about,
    "close_gaps": closing_gaps.close_gaps,
    "set_spears": member_orders.set_spears,
    "push": line_push.push,
    "charge": member_orders.charge_in_turn,
    "attack": line_attack.attack,
    "push_and_strike": line_attack.push_and_strike,
    "rout": morale.rout,
    "disband": _disband,
    "morale": morale.roll,
    "stand_firm": morale.stand_firm,
}


def obey(draft: Draft, order: FormationOrder) -> None:
    if order.order != "charge" and (order.target is not None or order.toward is not None):
        raise Refusal("Of a formation’s orders, only a charge is aimed by target or toward.")
    if order.force and order.order not in (*PUSHES, "charge"):
        raise Refusal("Of a formation’s orders, only a push or a charge can force a door.")
    _HANDLERS[order.order](draft, draft.formation(order.formation), order)


def touches_a_foe(draft: Draft, formation: Formation) -> bool:
    return any(reach.foe_at_hand(draft, body) for body in ranks.standing(draft, formation))


def is_gm_only(draft: Draft, order: FormationOrder) -> bool:
    """Whether only the game master may give an order: morale, or breaking up while next to a foe."""
    if order.order in ("rout", "disband"):
        return touches_a_foe(draft, draft.formation(order.formation))
    return order.order in ("morale", "stand_firm")
