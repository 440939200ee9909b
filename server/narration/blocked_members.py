"""Words why members of a formation cannot follow an order, for the preview and the log alike."""

from collections.abc import Sequence

from ...rules.model.events import Lagged
from ...rules.model.formations import PUSHES
from ..util.english import group
from .roll_breakdown import Names


def why_blocked(lagged: Lagged, name: Names) -> str:
    """Why one member cannot follow."""
    return f"{name(lagged.other)} is in the way" if lagged.other else lagged.why


def cannot(order: str) -> str:
    """What a member fails to do. In a push, to "follow" would mean to step after a beaten foe."""
    return "cannot join in" if order in PUSHES else "cannot follow"


def reasons_blocked(lagging: Sequence[Lagged], name: Names, order: str) -> list[str]:
    """A phrase for each reason, naming all who cannot follow because of it."""
    alike: dict[str, list[Lagged]] = {}
    for one in lagging:
        alike.setdefault(one.why, []).append(one)
    said = []
    for why, same in alike.items():
        if others := [name(id_) for id_ in dict.fromkeys(one.other for one in same if one.other)]:
            why = f"{group(others)} {'is' if len(others) == 1 else 'are'} in the way"
        said.append(f"{group([name(one.who) for one in same])} {cannot(order)}: {why}")
    return said
