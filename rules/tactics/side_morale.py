"""The morale of those of a side who are in no formation: when a roll is due, and the roll itself."""

from typing import Annotated, Literal

from annotated_types import Interval

from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..formations.morale import MORALE_DICE
from ..model.battle import Battle
from ..model.commands import Command, Name
from ..model.creatures import Creature
from ..model.events import Ordered, Shaken
from ..model.formations import USUAL_MORALE
from ..turns.actions import rule
from ..turns.ending import is_fighting
from . import roster


@record
class SideMorale(Command):
    """Roll the morale of a side's loose members or, with `stand_firm`, dismiss the roll that is due."""

    side: Name
    morale: Annotated[int, Interval(ge=2, le=12)] = USUAL_MORALE
    stand_firm: bool = False
    do: Literal["morale"] = "morale"


def _muster(battle: Battle, side: str) -> tuple[list[Creature], int]:
    """A side's loose members who still fight, and how many quarters of the side are lost, up to two.

    Those who lie in wait are no part of the fight yet, and count for nothing.
    """
    ridden = {one.rides for one in battle.creatures.values()}
    all_ = [one for one in battle.creatures.values() if one.sheet.side == side and one.id not in ridden]
    all_ = [one for one in all_ if not one.lurks and one.sidelined != "riderless"]
    fit = [one for one in all_ if is_fighting(one)]
    loose = sorted((one for one in fit if not one.formation), key=lambda one: (one.hidden, one.id))
    return loose, min(2, 4 * (len(all_) - len(fit)) // max(1, len(all_)))


def due(battle: Battle, side: str) -> Literal["quarter", "half"] | None:
    """The loss for which a side should be offered a morale roll. Each calls for only one, and never the party's."""
    if battle.setting.options.morale != "on" or side == battle.setting.party:
        return None
    loose, quarters = _muster(battle, side)
    if not loose or max(one.quarters_faced for one in loose) >= quarters:
        return None
    return "half" if quarters == 2 else "quarter"


@rule
def roll_side_morale(draft: Draft, order: SideMorale) -> None:
    """Roll a loose side's morale. If it fails they are routed, and flee in their turn."""
    battle, hand = draft.battle_before(), draft.hand
    if not any(one.sheet.side == order.side for one in battle.creatures.values()):
        sides = ", ".join(dict.fromkeys(one.sheet.side for one in roster.combatants(battle)))
        raise Refusal(f"There is no side “{order.side}”." + (f" The sides are: {sides}." if sides else ""))
    loose, quarters = _muster(battle, order.side)
    if not loose:
        raise Refusal(f"Nobody of the side “{order.side}” is still fighting outside a formation.")
    if order.stand_firm and not due(battle, order.side):
        raise Refusal(f"The side “{order.side}” is not wavering.")
    who, needs, holds = loose[0].id, order.morale + hand.modifier, True
    name = order.side[:1].upper() + order.side[1:]
    if order.stand_firm:
        draft.emit(Ordered(who, name, "stand_firm"))
    else:
        draft.emit(Ordered(who, name, "morale", number=needs))
        holds = draft.roll("morale", who, MORALE_DICE) <= needs if hand.forced is None else hand.forced
    if not holds:
        draft.emit(Shaken(who, name, "routed"))
    for one in loose:
        draft.put(replace(one, routed=not holds, quarters_faced=quarters))
