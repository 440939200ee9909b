"""The charge planner: a charge's chance at every speed, and against every depth of line."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from ...rules.core.dice import Cause, Check, Modifier
from ...rules.draft import Draft
from ...rules.mechanics import momentum, weight
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.creatures import Creature
from ...rules.push import charge, lanes
from ...rules.push.charge import Charge
from ...rules.resolver import dry_run
from ..narration.event_query import first
from ..protocol.wire_previews import AtSpeed, DepthRow, Plan, Preview
from ..util.english import percent
from . import depth_table, next_round
from .builder import PreviewBuilder, checks

MAX_RANKS = 20
_MAX_COLUMNS = 8


@dataclass(frozen=True, slots=True)
class _Impact:
    clash: ev.Clashed
    check: Check | None  # None against a back that is to a barrier.
    footing: Check | None
    spears: bool  # Whether any are set that may stop him first.


def this_round(builder: PreviewBuilder, order: Charge, dry: Draft, *, aiming: bool) -> None:
    """Add the plan to a charge's preview. `dry` has played out the order without its blow, and is used up.

    Only one who is `aiming` a charge, and not merely pointing at a foe, is shown where to draw off to.
    """
    plan = _plan(builder, builder.battle, order, dry, "Wins")
    next_round.after_charging(builder, order, dry, plan, aiming=aiming)
    _attach(plan, builder.shown)


def a_round_ahead(builder: PreviewBuilder, later: Battle, order: Charge) -> None:
    """Add the plan for one who has spent this round. The order is his charge in the `later` one."""
    dry = dry_run(later, replace(order, strike=None), blind=builder.viewer.blind)
    plan = _plan(builder, later, order, dry, "Next round")
    next_round.after_waiting(builder, order, dry, plan)
    _attach(plan, builder.shown)


def _attach(plan: Plan, shown: Preview) -> None:
    if plan["speeds"] or any("planned" in note for note in shown["notes"]):
        shown["plan"] = plan


def _plan(builder: PreviewBuilder, battle: Battle, order: Charge, dry: Draft, label: str) -> Plan:
    shown = builder.shown
    plan: Plan = {"speeds": [], "overrun_from": None, "label": label}
    if impacts := _impacts(battle, order, dry):
        speeds = range(shown["speed"]["least"], shown["speed"]["most"] + 1)
        plan["speeds"] = [_at_speed(speed, impacts.get(speed)) for speed in speeds]
        plan["overrun_from"] = next((speed for speed, one in impacts.items() if one.clash.overrun), None)
        if any(impact.spears for impact in impacts.values()):
            plan["label"] = "If past spears"
        if order.speed in impacts and not builder.viewer.rough:  # Ranks of one defender would tell what he weighs.
            _depths(builder, dry.fork(), order.speed, impacts, plan)
    return plan


def _reweighed(check: Check, cause: Cause, value: int) -> Check:
    modifiers = tuple(Modifier(cause, value) if one.cause == cause else one for one in check.modifiers)
    return replace(check, modifiers=modifiers)


def _impacts(battle: Battle, order: Charge, dry: Draft) -> dict[int, _Impact]:
    """The charge's impact at each speed that reaches the foe.

    Forty charges take too long to play out. So one push and one overrun are played, and the rest are weighed anew.
    """
    known = dry.fork()
    body = known.body_of(known[order.actor])
    top = momentum.top_speed(known, body)
    line = charge.line_of(known, order)
    run = lanes.trace(known, body, line, top)
    if not run.foes:
        return {}
    has_run_up = momentum.run_up(known, body, line) == "made"
    reaching = range(charge.least_speed(known, body, run), top + 1)
    impacts = {}
    for _, alike in groupby(reaching, lambda speed: has_run_up and speed >= momentum.OVERRUN_SPEED):
        speeds, played = list(alike), dry
        if order.speed not in speeds:
            other = replace(order, speed=speeds[0], strike=None)
            played = dry_run(battle, other, blind=known.blind, hand=dry.hand)
        clash = first(played.events, ev.Clashed)
        if clash is None:  # Cut down on the way by a spear that asks nobody.
            return {}
        # The plan is of the dice, whatever the game master forces.
        check = next((replace(one.check, forced=None) for one in checks(played.events, "overbear")), None)
        spears = "set" in [one.occasion for one in played.offers] + [one.occasion for one in played.blows]
        for speed in speeds:
            if check and has_run_up:
                check = _reweighed(check, "weight", weight.bonus_of(clash.thrust, weight.speed_lb(speed)))
            footing = charge.footing(known, body, speed)
            impacts[speed] = _Impact(clash, check, footing if clash.overrun else None, spears)
    return impacts


@lru_cache(maxsize=512)
def _chances(check: Check) -> tuple[float, float]:
    """The percent chances of passing and of failing. It is cached because many speeds share a check."""
    return percent(check.chance), percent(1 - check.chance)


def _at_speed(speed: int, impact: _Impact | None) -> AtSpeed:
    if impact is None:
        return {"speed": speed, "percent": None, "falls": None}
    return {
        "speed": speed,
        "percent": _chances(impact.check)[0] if impact.check else 0,
        "falls": _chances(impact.footing)[1] if impact.footing else None,
    }


@dataclass(frozen=True, slots=True)
class _Line:
    """A line of full ranks, all copies of one defender."""

    meeting: depth_table.Meeting
    each: tuple[ev.Load, ...]

    def depth(self, ranks: int) -> int:
        return depth_table.bracing(self.meeting, ranks).depth

    def loads(self, ranks: int) -> tuple[ev.Load, ...]:
        return self.each * depth_table.bracing(self.meeting, ranks).bodies

    def against(self, check: Check, ranks: int) -> Check:
        return _reweighed(check, "pyramid", -weight.bonus_of(self.loads(ranks)))

    def ranks_to_stop(self, check: Check) -> int | None:
        """The fewest ranks that leave him no winning face of the die, or only the one that always wins."""
        best, most = 19 if check.naturals else 20, 1
        # Shallow lines first, since they are the quickest to draw up.
        while self.against(check, most).passes(best):
            if most == MAX_RANKS:
                return None
            most = min(MAX_RANKS, most + 1 + most // 4)
        return bisect_left(range(most), True, lo=1, key=lambda ranks: not self.against(check, ranks).passes(best))


def _depths(builder: PreviewBuilder, known: Draft, speed: int, impacts: dict[int, _Impact], plan: Plan) -> None:
    clash, check, top = impacts[speed].clash, impacts[speed].check, max(impacts)
    if check is None:
        return
    charger, foe = known.body_of(known[clash.who]), known.body_of(known[clash.foes[0]])
    meeting = depth_table.Meeting(charger.sheet.footprint, foe.sheet.footprint, len(clash.foes))
    line = _Line(meeting, weight.loads(known, [foe]))
    tried = {speed: check}
    if (fastest := impacts[top].check) and fastest != check:
        tried[top] = fastest
    stops = {at: line.ranks_to_stop(one) for at, one in tried.items()}
    here = min(MAX_RANKS, -(-clash.depth // line.depth(1)))
    columns = _columns(here, [ranks or MAX_RANKS for ranks in stops.values()])
    rows: list[DepthRow] = [
        {
            "speed": at,
            "percents": [_chances(line.against(one, ranks))[0] for ranks in columns],
            "stops": (ranks := stops[at]) and line.depth(ranks),
        }
        for at, one in tried.items()
    ]
    depths = [line.depth(ranks) for ranks in columns]
    plan["depths"] = {"depths": depths, "rows": rows, "here": None if clash.flanked else clash.depth}
    text = f"{_answer(known[clash.who], rows, line, naturals=check.naturals)} {_this_line(clash, line, here)}"
    builder.note(text, "good", "line-depth", of=[clash.who, *clash.foes], planned=True)


def _columns(here: int, stops: list[int]) -> list[int]:
    """The numbers of ranks to show, as many as fit: this line's, those that stop him, and just fewer."""
    wanted = [here, *(ranks - fewer for fewer in range(_MAX_COLUMNS) for ranks in stops if ranks > fewer)]
    return sorted(list(dict.fromkeys([*wanted, *range(1, here)]))[:_MAX_COLUMNS])


def _answer(charger: Creature, rows: list[DepthRow], line: _Line, *, naturals: bool) -> str:
    now, top = rows[0], rows[-1]
    most = line.depth(MAX_RANKS) if None in (now["stops"], top["stops"]) else 0
    if now["stops"] is None:
        return f"No such line up to {most} deep is sure to stop {charger.name}."
    takes = top["stops"] or f"over {most}"
    faster = " at any speed" if takes == now["stops"] else f" ({takes} at top speed)"
    if naturals:
        return f"No depth is certain, but {now['stops']} deep leaves {charger.name} only a natural 20{faster}."
    return f"{now['stops']} deep stops {charger.name} for certain{faster}."


def _this_line(clash: ev.Clashed, line: _Line, ranks: int) -> str:
    if clash.flanked:
        return "This line is struck in the flank or rear, where depth is no help."
    real, full = weight.bonus_of(clash.pyramid), weight.bonus_of(line.loads(ranks))
    if real == full or clash.depth > line.depth(ranks):
        return f"This line is {clash.depth} deep."
    return f"This line is {clash.depth} deep, but {'lighter' if real < full else 'heavier'} than that suggests."
