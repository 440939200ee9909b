"""Builds a playtest's report from its tallies: shares and means, each with its 95% interval."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf, sqrt
from statistics import NormalDist
from typing import get_args

from ...rules.model.battle import battle_of
from ...rules.playtest.run import Layer
from ...rules.playtest.tally import TENTHS, Fate, Tally, judged_for
from ...rules.tactics.roster import combatants
from ..protocol import wire_playtest as wire
from .trial import Trial

FATES: tuple[Fate, ...] = get_args(Fate)
_Z = NormalDist().inv_cdf(0.975)
_PLACES = 6


def share(times: int, runs: int) -> wire.Share:
    """A proportion with its Wilson interval, which unlike the normal one is accurate near 0 and 1."""
    seen, pull = times / runs, _Z * _Z / runs
    middle = (seen + pull / 2) / (1 + pull)
    half = _Z * sqrt(seen * (1 - seen) / runs + pull / (4 * runs)) / (1 + pull)
    return {"share": seen, "low": max(0.0, round(middle - half, _PLACES)), "high": round(middle + half, _PLACES)}


def mean(seen: Mapping[int, int], runs: int, parts: int = 1, most: float = inf) -> wire.Mean:
    """A mean with its interval.

    `seen` is how often each value came, in so many `parts` to the unit. The other runs had 0, and none could have had
    over `most`.
    """
    total = sum(value * times for value, times in seen.items())
    squares = sum(value * value * times for value, times in seen.items())
    half = _Z * sqrt((runs * squares - total * total) / max(1, runs - 1)) / runs
    low, middle, high = (round((total / runs + way * half) / parts, _PLACES) + 0.0 for way in (-1, 0, 1))
    return {"mean": middle, "low": low if min(seen, default=0) < 0 else max(0.0, low), "high": min(high, most)}


def _step(do: str, number: int, tally: Tally) -> wire.StepReport:
    seen = sorted((-times, outcome) for (step, outcome), times in tally.steps.items() if step == number)
    shares = {outcome: share(-times, tally.runs) for times, outcome in seen}
    return {
        "do": do,
        "outcomes": {outcome: one["share"] for outcome, one in shares.items()},
        "intervals": {outcome: [one["low"], one["high"]] for outcome, one in shares.items()},
        "error": tally.refusals[number][1] if number in tally.refusals else None,
    }


def _fight(limit: int, sides: Sequence[str], tally: Tally) -> wire.FightReport:
    runs, ended, wins, lengths = tally.runs, Counter[tuple[int, str | None]](), Counter[str | None](), Counter[int]()
    for ending, times in tally.endings.items():
        ended[ending.rounds, ending.winner] += times
        wins[ending.winner] += times
        lengths[ending.rounds] += times
    late = sum(times for ending, times in tally.endings.items() if ending.out_of_time)
    stalled = sum(times for ending, times in tally.endings.items() if ending.stalled)
    return {
        "round_limit": limit,
        "wins": {side: share(wins[side], runs) for side in sides},
        "draw": share(wins[None], runs),
        "out_of_time": share(late, runs),
        "stalled": share(stalled, runs),
        "no_foe": share(wins[None] - late - stalled, runs),
        "rounds": mean(lengths, runs, most=float(limit)),
        "ended": [
            {"round": at, "wins": {side: ended[at, side] / runs for side in sides}, "draw": ended[at, None] / runs}
            for at in sorted(lengths)
        ],
    }


def _side(side: str, size: int, tally: Tally) -> wire.SideReport:
    ground = {tenths: times for (whose, tenths), times in tally.ground.items() if whose == side}
    tolls = [(fate, many, times) for (whose, fate, many), times in tally.tolls.items() if whose == side]
    return {
        "size": size,
        "somebody_dies": share(tally.bereaved[side], tally.runs),
        "ground": mean(ground, tally.runs, TENTHS),
        "fates": {
            fate: mean({many: times for of, many, times in tolls if of == fate}, tally.runs, most=float(size))
            for fate in FATES
        },
    }


def _examples(side: str, tally: Tally) -> wire.Examples:
    """The numbers of a typical run, the best and the worst for a side, to offer as replays."""
    scores, passed = sorted(tally.scores), 0
    typical = next(score for score in scores if 2 * (passed := passed + tally.scores[score]) >= tally.runs)
    first = tally.first_run
    return {"side": side, "typical": first[typical], "best": first[scores[-1]], "worst": first[scores[0]]}


def trial_report(trial: Trial, tally: Tally) -> wire.TrialReport:
    """The report on one variant."""
    battle, runs, plan = battle_of(trial.start), tally.runs, trial.plan
    everyone = combatants(battle)
    first = judged_for(battle)
    sizes = Counter(sorted((one.sheet.side for one in everyone), key=lambda side: (side != first, side)))
    layers: tuple[Layer, ...] = get_args(Layer)
    marks = sorted(tally.marks.items())
    return {
        "vary": dict(trial.varied),
        "steps": [_step(step.do, number, tally) for number, step in enumerate(trial.script)],
        "fight": _fight(plan.rounds, list(sizes), tally) if plan else None,
        "somebody_dies": share(tally.deadly, runs),
        "sides": {side: _side(side, size, tally) for side, size in sizes.items()},
        "creatures": {
            one.id: {
                "name": one.name,
                "side": one.sheet.side,
                "tactic": plan.tactics[one.id] if plan else None,
                "fates": {fate: share(times, runs) for fate in FATES if (times := tally.fates[one.id, fate])},
            }
            for one in everyone
        },
        "formations": {
            one.id: {"name": one.name, "side": one.side, "breached": share(tally.breached[one.id], runs)}
            for one in battle.formations.values()
        },
        "map": {
            layer: [{"at": list(at), "share": times / runs} for (on, at), times in marks if on == layer]
            for layer in layers
        },
        "examples": _examples(first, tally),
    }


def report(trials: Sequence[Trial], tallies: Sequence[Tally], seed: int) -> wire.PlaytestReport:
    variants = [trial_report(trial, tally) for trial, tally in zip(trials, tallies, strict=True)]
    name = battle_of(trials[0].start).setting.name
    return {"name": name, "runs": tallies[0].runs, "seed": seed, "variants": variants}


def made_no_difference(variants: Sequence[wire.TrialReport]) -> list[str]:
    """The varied names whose values all gave identical figures.

    All variants share their dice, so that is no accident.
    """

    def is_idle(name: str) -> bool:
        alike: dict[tuple[str, ...], list[object]] = {}
        for one in variants:
            rest = tuple(value for other, value in one["vary"].items() if other != name)
            alike.setdefault(rest, []).append((one["steps"], one["fight"], one["sides"], one["formations"], one["map"]))
        return all(others and all(other == first for other in others) for first, *others in alike.values())

    return [name for name in variants[0]["vary"] if is_idle(name)]
