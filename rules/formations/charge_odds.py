"""The odds of a formation's charge.

The riders strike one after another, and each changes the line for the next. So the charge is played on sampled dice,
and each rider's exact chance is taken as his turn comes.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import Literal

from ..combat import blow_odds
from ..core.bearings import Line
from ..core.dice import RollOverride
from ..core.records import record
from ..draft import Draft
from ..mechanics import momentum, sampling
from ..model.battle import Battle
from ..model.blows import Blow, Vitals
from ..model.commands import FormationOrder
from ..model.events import Clashed
from ..push import lanes, overbear
from ..push.charge import Charge
from ..push.push_cache import PushCache
from . import member_orders

# About how many single charges a preview has time to play.
_MAX_CHARGES = 160
_MIN_SAMPLES, _MAX_SAMPLES = 6, 32

# A cache of the chance that some spears stop a charger. Most samples ask for the same few.
_StopCache = dict[tuple[Vitals, tuple[Blow, ...]], Fraction]


@record
class _RiderOdds:
    """One rider's chances against the line as he finds it in one sample."""

    who: str
    wins: Fraction
    deed: Literal["overrun", "push"] | None  # None if he meets nobody.
    spear_hits: Fraction
    after_a_win: bool  # Of a rider who went before him.


@record
class ChargeOdds:
    """The odds of a formation's charge, averaged over the samples."""

    samples: int  # With only one, the figures are exact.
    wins: dict[str, Fraction]  # For each rider who may meet a foe.
    overruns: dict[str, Fraction]  # The same, of those who would overrun.
    pushes: dict[str, Fraction]  # And of those who would only push.
    any_wins: Fraction
    spear_hits: Fraction  # The number to expect.
    opportunity_hits: Fraction


def _rider_odds(draft: Draft, order: Charge, line: Line, stops: _StopCache, *, after_a_win: bool) -> _RiderOdds:
    rider = draft[order.actor]
    body = draft.body_of(rider)
    run = lanes.trace(draft, body, line, order.speed)
    if not run.foes:
        return _RiderOdds(rider.id, Fraction(0), None, Fraction(0), after_a_win)
    has_run_up = momentum.run_up(draft, body, line) == "made"
    speed = order.speed if has_run_up else len(run.path) - 1
    overrun = has_run_up and speed >= momentum.OVERRUN_SPEED
    wins = overbear.weigh(PushCache(draft), rider, run.foes, run.direction, speed, overrun=overrun).chance
    spears = tuple(offer.blows[0] for offer in member_orders.spears_at_the_end(draft, body, run))
    if spears and wins and draft.knows_hit_points(body):
        if (key := (Vitals.of(body), spears)) not in stops:
            stops[key] = blow_odds.of_stopping(draft, spears) or Fraction(0)
        wins *= 1 - stops[key]
    return _RiderOdds(
        rider.id, wins, "overrun" if overrun else "push", _sum(blow.check.chance for blow in spears), after_a_win
    )


def of_one(draft: Draft, order: Charge, line: Line) -> Fraction | None:
    """The chance that one charger passes any set spears and wins. None if he meets nobody."""
    odds = _rider_odds(draft, order, line, {}, after_a_win=False)
    return odds.wins if odds.deed else None


def _sum(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, Fraction(0))


def _play(draft: Draft, order: FormationOrder, stops: _StopCache) -> list[_RiderOdds]:
    """Play the charge once, and return each rider's chances just before he set off."""
    riders: list[_RiderOdds] = []
    won, read = False, 0

    def note_odds(own: Charge, line: Line) -> None:
        nonlocal won, read
        won = won or any(
            isinstance(one, Clashed) and one.outcome in ("pushed", "trampled") for one in draft.events[read:]
        )
        read = len(draft.events)
        riders.append(_rider_odds(draft, own, line, stops, after_a_win=won))

    member_orders.charge_in_turn(draft, draft.formation(order.formation), order, before_each=note_odds)
    return riders


def _by_rider(riders: Iterable[_RiderOdds], samples: int) -> dict[str, Fraction]:
    found: dict[str, Fraction] = {}
    for one in riders:
        found[one.who] = found.get(one.who, 0) + one.wins / samples
    return found


def _any_wins(riders: Sequence[_RiderOdds]) -> Fraction:
    """The chance that any rider wins: one minus the product of each one's chance to fail after all before him have."""
    chances: dict[str, list[Fraction]] = {}
    for one in riders:
        if not one.after_a_win:
            chances.setdefault(one.who, []).append(one.wins)
    return 1 - prod((1 - _sum(own) / len(own) for own in chances.values()), start=Fraction(1))


def of_charge(battle: Battle, order: FormationOrder, chargers: int, *, blind: bool, hand: RollOverride) -> ChargeOdds:
    """Work out the odds. `chargers` is how many would set off, which decides how many samples there is time for."""
    samples = 1 if chargers == 1 else max(_MIN_SAMPLES, min(_MAX_SAMPLES, _MAX_CHARGES // chargers))
    riders: list[_RiderOdds] = []
    opportunity_hits = Fraction(0)
    stops: _StopCache = {}
    for draft in sampling.drafts(battle, samples, blind=blind, hand=hand):
        riders += _play(draft, order, stops)
        opportunity_hits += _sum(one.blows[0].check.chance for one in draft.offers if one.occasion == "opportunity")
    return ChargeOdds(
        samples,
        _by_rider((one for one in riders if one.deed), samples),
        _by_rider((one for one in riders if one.deed == "overrun"), samples),
        _by_rider((one for one in riders if one.deed == "push"), samples),
        _any_wins(riders),
        _sum(one.spear_hits for one in riders) / samples,
        opportunity_hits / samples,
    )
