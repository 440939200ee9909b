"""What an action can be expected to do to a foe, in hit points, so that a blow and a push can be compared.

It asks nothing of the foe but the chance of the roll, so it tells no more than the odds do.
"""

from collections.abc import Callable, Iterable

from ..core.dice import Check, Throw, total
from ..draft import Draft
from ..mechanics import take_damage
from ..model.blows import Blow
from ..model.events import Checked, Driven, Event, Rolled

GROUND = 1  # The worth of driving one foe back a hex, or of knocking him flat.


def mean(dice: Iterable[Throw]) -> float:
    return sum(throw.count * (throw.sides + 1) / 2 + throw.plus for throw in dice)


def of_hit(blow: Blow) -> float:
    """The mean damage, stun or control of a blow that hits."""
    return max(1, mean(blow.dice_for(blow.criticals == "always")) + total(blow.modifiers))


def of_blow(blow: Blow) -> float:
    return float(blow.check.chance) * of_hit(blow)


def of_winning(draft: Draft, events: Iterable[Event], side: str) -> float:
    """The worth to a side of a push or a charge that wins, from its events. What befalls its own counts against it."""
    points = 0.0
    for event in events:
        if isinstance(event, Driven):
            falling, water = draft.options.falling, draft.ground(event.end).water
            fall = [take_damage.fall_dice(event.drop_ft, falling, into_water=water)] if event.drop_ft else []
            points += (GROUND + mean(fall)) * (-1 if draft.side_of(draft[event.who]) == side else 1)
        elif isinstance(event, Rolled) and event.kind == "trample":
            points += GROUND + mean(event.dice)
    return points


def of_dry_run(dry: Draft, actor: str, chance_of: Callable[[Check], float]) -> float:
    """The worth of a deed that was played on chosen dice. `chance_of` is a roll's chance, as far as it is known."""
    points = sum(chance_of(blow.check) * of_hit(blow) for blow in dry.blows if blow.who == actor)
    push = next((one for one in dry.events if isinstance(one, Checked) and one.kind == "overbear"), None)
    if push is None:
        return points
    return points + chance_of(push.check) * of_winning(dry, dry.events, dry.side_of(dry[actor]))
