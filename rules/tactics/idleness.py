"""Says why a creature, or a whole side, does nothing with its turn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..core.conditions import label_of
from ..mechanics import attack_budget, round_budget
from ..model.creatures import Creature
from ..model.orders import Orders
from . import going
from .contest import Contest


def why_idle(run: Contest, me: Creature, orders: Orders) -> str:
    """A few words to follow the name of one who does nothing."""
    view, body = run.view, run.view.body_of(me)
    if condition := round_budget.helpless(me):
        return f"is {label_of(condition)}"
    spent_out = not (attack_budget.left(view, me) and round_budget.move_left(view, body))
    if view.spent(me).resisted or (spent_out and not round_budget.fresh(view, body)):
        return "has acted this round"
    if me.sidelined == "riderless" and run.is_gone(me.id):
        return "has lost its rider"
    if me.holds_door:
        return "holds the door"
    if orders.toward:
        return "is as near to its place as it can get"
    if orders.tactic == "flee":
        return "has nowhere to run"
    foes = run.foe_hexes(me.sheet.side)
    if not foes:
        return "knows of no foe"
    if orders.tactic == "hold":
        return "holds its ground"
    if not body.move or me.rooted_by:
        return "cannot move"
    if (distances := going.way_to(run, me, foes)) is None:
        return "has no way to a foe"
    if going.doors_ahead(run, me, distances):
        return "cannot burst the door"
    return "has no clear shot" if orders.tactic == "shoot" else "waits for room"


def why_nobody_acts(run: Contest, orders: Mapping[str, Orders], kept: Sequence[str]) -> str:
    """The sentence for a turn in which nothing is done."""
    all_ = [run.battle.creatures[id_] for id_ in orders]
    band = [one for one in all_ if "down" not in one.conditions] or (all_ if len(all_) == 1 and not kept else [])
    if not band and kept:
        return "Everyone who could act is kept back, to be played by hand."
    if not band:
        return "None of them is still in the fight."
    reasons = {one.id: why_idle(run, one, orders[one.id]) for one in band}
    if len(band) == 1:
        return f"{band[0].name} can do nothing: it {reasons[band[0].id]}."
    (usual, number), *_ = Counter(reasons.values()).most_common(1)
    if number == len(band):
        return f"None of them can do anything: each {usual}."
    name = next(one.name for one in band if reasons[one.id] == usual)
    return f"None of them can do anything. {name}, for one, {usual}."
