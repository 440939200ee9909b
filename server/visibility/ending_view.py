"""How a fight has ended, in words, from the toll that a viewer may know."""

from collections.abc import Callable, Iterable

from ...rules.core.refusal import agreeing
from ...rules.draft import Draft
from ...rules.model.toll import Fate, HeavyBlow, Losses
from ...rules.turns import ending
from ..protocol import wire
from ..util.english import capital, listed, plural
from .viewer import Viewer

_FATES: tuple[Fate, ...] = ("dead", "dying", "down", "bound", "pinned", "incapacitated", "fled")
_MOST_KINDS = 6


def ending_of(draft: Draft, viewer: Viewer, colour_of: Callable[[str], int]) -> wire.Ending | None:
    """The winner and the summary, or None while the fight goes on."""
    toll = draft.clock.toll_seen if viewer.blind else draft.clock.toll
    left = ending.victors(draft, toll)
    if left is None:
        return None
    sides = sorted({one.side for one in toll.losses}, key=colour_of)
    by_side = {side: _fallen([one for one in toll.losses if one.side == side]) for side in sides}
    return {
        "title": _verdict(left[0], vanished=toll.vanished) if left else "Nobody is left standing",
        "colour": colour_of(left[0]) if left else None,
        "rounds": toll.round,
        "fallen": [{"side": side, "colour": colour_of(side), "text": text} for side, text in by_side.items() if text],
        "heaviest": _blow(toll.heaviest) if toll.heaviest else "",
        "over_the_edge": _names(one for one in toll.losses if one.fate == "over_the_edge"),
    }


def _verdict(side: str, *, vanished: bool) -> str:
    name = f"The {side}" if side.islower() and not side.startswith("the ") else capital(side)
    return f"{name} {agreeing(side, 'holds/hold the field' if vanished else 'wins/win')}"


def _fallen(losses: list[Losses]) -> str:
    by_fate = ((fate, _names(one for one in losses if one.fate == fate)) for fate in _FATES)
    return "; ".join(f"{names} {fate}" for fate, names in by_fate if names)


def _names(losses: Iterable[Losses]) -> str:
    """Some kinds in a few words, the most numerous first: "12 goblins, 2 wolves and Grask"."""
    kinds = sorted(losses, key=lambda one: -one.number)
    named = kinds if len(kinds) <= _MOST_KINDS else kinds[: _MOST_KINDS - 1]
    others = sum(one.number for one in kinds[len(named) :])
    names = list(map(_counted, named))
    return listed([*names, f"{others} more"] if others else names) if names else ""


def _counted(losses: Losses) -> str:
    kind, number = losses.kind, losses.number
    if number == 1 and not losses.numbered:
        return kind
    many = plural(kind)
    return f"{number} {kind.lower() if number == 1 else many}" if many else f"{kind} ×{number}"


def _blow(blow: HeavyBlow) -> str:
    if blow.kind == "trample":
        return f"{blow.points} damage, as {blow.striker} trampled {blow.victim}"
    return f"{blow.points} {blow.kind}, as {blow.striker} hit {blow.victim}"
