"""How does a shield wall bow, and when does it burst?"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import NamedTuple

from scripts.findings.figures import Figure, Finding, Sample, mean, percent, share, table
from scripts.findings.lab import Lab, battle
from scripts.findings.plots import Panel
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.model.battle import Battle
from shieldwall.rules.model.commands import FormationOrder, NextRound
from shieldwall.rules.model.options import USUAL
from shieldwall.rules.resolver import resolve
from shieldwall.server.scenario.run_script import dice_from

WIDE, DEEP = 10, 3
LOCKS = (0, 5, USUAL.shield_lock, 15)
EVEN_ROUNDS, WEAK_ROUNDS, SAG_ROUND = 5, 8, 3
_CENTRE = (4, 5, 6)
_EVEN = (210,) * WIDE
_WEAK = tuple(130 if file in _CENTRE else 225 for file in range(WIDE))


class Heaves(NamedTuple):
    """Many runs of two lines pushing. A round of 0 is never."""

    pushed_breached: list[int]  # The round in which the line that is pushed first was first breached.
    pusher_breached: list[int]
    lead: list[float]  # The hexes by which its centre is further back than its wings, after `SAG_ROUND` rounds.

    def by(self, round_: int) -> Sample:
        """Whether either line had been breached by the end of a round."""
        both = zip(self.pushed_breached, self.pusher_breached, strict=True)
        return [any(0 < when <= round_ for when in pair) for pair in both]


class Measured(NamedTuple):
    even: dict[int, Heaves]  # By `shield_lock`.
    weak: dict[int, Heaves]


def field(weights: Sequence[int], lock: int) -> Battle:
    """A line of 210 lb men in contact with one whose files have these weights."""
    creatures, formations = [], []
    for side, first, back, facing, lbs in (("blue", 0, -1, 0, _EVEN), ("red", 1, 1, 3, weights)):
        men = [
            {"id": f"{side} {file} {rank}", "side": side, "at": [first + back * rank, file], "weight_lb": lb}
            for file, lb in enumerate(lbs)
            for rank in range(DEEP)
        ]
        creatures += men
        formations.append({"id": side, "name": side, "facing": facing, "members": [one["id"] for one in men]})
    return battle("adnd1e", creatures, formations=formations, options={"shield_lock": lock}).battle


def heave(lab: Lab, start: Battle, pushers: Sequence[str], rounds: int) -> Heaves:
    """Have some lines push in turn, round after round, with no blow and no closing of gaps."""
    found = Heaves([], [], [])
    for number in range(lab.runs):
        now, dice = Battle(start.setting, start.clock), dice_from(Random(f"{lab.seed} {number}"))
        now.apply(start.whole())
        breached: dict[str, int] = {}
        for round_ in range(1, rounds + 1):
            for side in pushers:
                with suppress(Refusal):  # It has lost touch with the foe.
                    now.apply(resolve(now, FormationOrder(side, "push"), dice).after)
                breached = {id_: round_ for id_, one in now.formations.items() if one.breached} | breached
            now.apply(resolve(now, NextRound(), dice).after)
            if round_ == SAG_ROUND:
                back = [now.creatures[f"red {file} 0"].at[0] for file in range(WIDE)]
                wings = (hexes for file, hexes in enumerate(back) if file not in _CENTRE)
                found.lead.append(fmean(back[file] for file in _CENTRE) - fmean(wings))
        found.pushed_breached.append(breached.get("red", 0))
        found.pusher_breached.append(breached.get("blue", 0))
    return found


def even_lines(lab: Lab, lock: int = USUAL.shield_lock) -> Heaves:
    return heave(lab, field(_EVEN, lock), ("blue", "red"), EVEN_ROUNDS)


def weak_centre(lab: Lab, lock: int = USUAL.shield_lock) -> Heaves:
    return heave(lab, field(_WEAK, lock), ("blue",), WEAK_ROUNDS)


def measure(lab: Lab) -> Measured:
    lab = lab.smaller(4)
    return Measured({lock: even_lines(lab, lock) for lock in LOCKS}, {lock: weak_centre(lab, lock) for lock in LOCKS})


def _name(lock: int) -> str:
    return f"burst by {lock}" if lock else "no lock"


def plot(found: Measured) -> list[list[Panel]]:
    def panel(title: str, cases: dict[int, Heaves], rounds: int) -> Panel:
        series = {_name(lock): {n: share(one.by(n)) for n in range(1, rounds + 1)} for lock, one in cases.items()}
        return Panel(title, "Rounds", "Breached", "share", series, top=1)

    return [[panel("Even lines", found.even, EVEN_ROUNDS), panel("A weak centre", found.weak, WEAK_ROUNDS)]]


def _lead(heaves: Heaves) -> Figure:
    # The statistics take whole numbers.
    return Figure(*(one / 100 for one in mean([round(100 * lead) for lead in heaves.lead])))


def write_up(found: Measured) -> Finding:
    rows = [
        [
            f"`{lock}`",
            percent(found.even[lock].by(EVEN_ROUNDS)),
            "{:.2f} ({:.2f}–{:.2f})".format(*_lead(weak)),
            percent(weak.by(1)),
            percent(weak.by(WEAK_ROUNDS)),
            percent([bool(when) for when in weak.pusher_breached]),
        ]
        for lock, weak in found.weak.items()
    ]
    headings = [
        "`shield_lock`",
        f"Even lines: a breach in {EVEN_ROUNDS} rounds",
        f"Weak centre: hexes of sag after {SAG_ROUND}",
        "Breached in the first",
        f"Breached in {WEAK_ROUNDS}",
        "The pusher is breached",
    ]
    even, weak = found.even[USUAL.shield_lock], found.weak[USUAL.shield_lock]
    return Finding(
        "How does a shield wall bow, and when does it burst?",
        f"Of two even lines, one is breached within {EVEN_ROUNDS} rounds in {percent(even.by(EVEN_ROUNDS))} of fights, "
        f"and in {percent(found.even[0].by(EVEN_ROUNDS))} without locked shields. A weak centre sags "
        f"{_lead(weak).value:.1f} hexes in {SAG_ROUND} rounds, and its line is breached within {WEAK_ROUNDS} in "
        f"{percent(weak.by(WEAK_ROUNDS))}.",
        "The share of fights with a breach, round by round, for four strengths of locked shields",
        [table(headings, rows)],
        f"{len(even.lead)} runs of each case, in AD&D, with straight lines of {WIDE} × {DEEP} in contact. "
        f"Even lines are of 210 lb men, and push in turn. In the other case such a line pushes one of 225 lb men, "
        f"whose middle {len(_CENTRE)} files are of 130 lb, and which does not push back.",
        "The whole of [the line push](rules.md#the-line-push) is our own, and so is the margin that bursts a lock.",
        "None is used. The lines only push: nobody strikes, closes a gap or routs.",
        {},
    )
