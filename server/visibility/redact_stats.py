"""Takes a foe's figures out of checks, weights and dice, for a viewer who may not know them.

Previews, prompts and the log are worded from what is left, so they cannot tell more.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...rules.core.dice import Check, RollKind, Throw
from ...rules.core.records import record
from ...rules.mechanics import weight
from ...rules.model import events as ev
from ...rules.model.blows import Blow
from .odds_bands import BANDS, Band, Heft, band_of, heft_of
from .viewer import Viewer

SECRET_DICE = Throw(0, 0)
UNTOLD = -1  # In place of a number of which it matters only that there is one.

# Checks that rest on nobody's figures but the roller's.
_OWN_AFFAIRS: tuple[RollKind, ...] = ("edge", "footing", "climb", "save")


@record
class RoughCheck(Check):
    """A check with a band in place of the number to beat, and only those modifiers that are the party's own."""

    band: Band = BANDS[0]
    kind: RollKind = "roll"


@record
class RoughClash(ev.Clashed):
    """A clash in which a side that has a foe in it weighs nothing, and has a comparison in words instead."""

    thrust_heft: Heft | None = None
    pyramid_heft: Heft | None = None


@record
class RoughBrawl(ev.Brawled):
    """A change of control or stun, with no total and no maximum. Unless it is `counted`, `change` is only a sign."""

    counted: bool = True


def _weightless(loads: Sequence[ev.Load]) -> tuple[ev.Load, ...]:
    return tuple(ev.Load(load.who, 0, 0) for load in loads)


def _knows_loads(viewer: Viewer, loads: Iterable[ev.Load]) -> bool:
    return viewer.knows_figures(*(load.who for load in loads))


def seen_check(
    viewer: Viewer, check: Check, kind: RollKind, who: str, against: str | ev.Clashed | None = None
) -> Check:
    """A check that `who` makes against a creature, or in a clash, as a viewer may know it."""
    if not viewer.rough:
        return check
    own, clash = viewer.knows_figures(who), against if isinstance(against, ev.Clashed) else None
    weighed = {
        "weight": _knows_loads(viewer, clash.thrust) if clash else own and kind != "overbear",
        "pyramid": _knows_loads(viewer, clash.pyramid) if clash else False,
    }
    among_friends = viewer.knows_figures(against) if isinstance(against, str) else all(weighed.values())
    if own and (kind in _OWN_AFFAIRS or among_friends):
        return check
    return RoughCheck(
        0,
        "",
        tuple(one for one in check.modifiers if weighed.get(one.cause, own)),
        under=check.under,
        ac=None if check.ac is None else UNTOLD,
        advantages=check.advantages,
        disadvantages=check.disadvantages,
        forced=check.forced,
        forced_by=check.forced_by,
        band=band_of(100 * check.chance),
        kind=kind,
    )


def seen_blow(viewer: Viewer, blow: Blow) -> Check:
    """A blow's check to hit, as a viewer may know it."""
    return seen_check(viewer, blow.check, "attack", blow.who, blow.target)


def seen_clash(viewer: Viewer, clash: ev.Clashed) -> ev.Clashed:
    """A clash without the weights that a viewer may not know."""
    if not viewer.rough:
        return clash
    ours, theirs = _knows_loads(viewer, clash.thrust), _knows_loads(viewer, clash.pyramid)
    if ours and theirs:
        return clash
    thrust_lb, pyramid_lb = weight.total_lb(clash.thrust) + clash.speed_lb, weight.total_lb(clash.pyramid)
    return RoughClash(
        clash.who,
        clash.foes,
        clash.at,
        clash.direction,
        clash.outcome,
        force=clash.force if ours else _weightless(clash.force),
        pyramid=clash.pyramid if theirs else _weightless(clash.pyramid),
        hexes=clash.hexes,
        depth=clash.depth,
        speed=clash.speed if ours else 0,
        speed_lb=clash.speed_lb if ours else 0,
        overrun=clash.overrun,
        block=clash.block,
        backing=clash.backing if ours else _weightless(clash.backing),
        flanked=clash.flanked,
        lock=clash.lock,
        thrust_heft=None if ours else heft_of(thrust_lb, pyramid_lb),
        pyramid_heft=None if theirs else heft_of(pyramid_lb, thrust_lb),
    )


def seen_roll(viewer: Viewer, roll: ev.Checked, clash: ev.Clashed | None = None) -> ev.Checked:
    """A roll as a viewer may know it. A foe's face goes too: a few faces and results give the number needed."""
    if not viewer.rough:
        return roll
    roll = replace(roll, check=seen_check(viewer, roll.check, roll.kind, roll.who, clash or roll.against))
    return roll if viewer.knows_figures(roll.who) else replace(roll, face=0, faces=())


def may_read(viewer: Viewer, waived: ev.Waived, in_a_trick: Iterable[str]) -> bool:
    """Whether a viewer may read a waived refusal. `in_a_trick` are those whom a price in it could concern.

    One that was stored without its `figures` is taken to state any that it could.
    """
    if waived.figures == "none":
        return True
    return not viewer.rough and (waived.figures == "limit" or all(map(viewer.knows_maximum, in_a_trick)))


def foes_dice(rolled: ev.Rolled) -> ev.Rolled | None:
    """Dice that come from a foe's sheet, with only their total. Not even that is left of his hit dice or morale."""
    if rolled.kind == "recover":
        return None
    if rolled.kind in ("fall", "stagger"):  # These are the same for everyone.
        return rolled
    total = 0 if rolled.kind == "morale" else rolled.total
    return replace(rolled, throw=SECRET_DICE, faces=(), total=total, modifiers=(), more=())


def foes_initiative(ranked: ev.Ranked) -> ev.Ranked:
    """A foe's score without his modifier."""
    return replace(ranked, throw=SECRET_DICE if ranked.faces else Throw(1, ranked.throw.sides), faces=())


def foes_brawl(brawled: ev.Brawled) -> RoughBrawl:
    """A change in a foe's control or stun. Its amount goes too if armour, or what there was to shed, cut it short."""
    counted = brawled.change > 0 and not brawled.dr
    change = brawled.change if counted else (brawled.change > 0) - (brawled.change < 0)
    return RoughBrawl(brawled.who, brawled.pool, change, 0, 0, int(brawled.dr > 0), counted=counted)
