"""Weighs one blow against another: at whom to strike, with what, and whether to grapple instead.

A blow's worth is the share of a foe that it can be expected to put out of the fight, times the harm that he does.
"""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from ..combat import worth
from ..core.records import cached_by_identity, replace
from ..mechanics import holds, weight
from ..model.blows import Bout
from ..model.creatures import Creature
from ..model.options import Options
from ..model.sheets import Sheet, Weapon
from ..systems import System
from .contest import Contest

Means = Weapon | Literal["fist", "grapple"]

_HEALTH_STEPS = 5  # As coarsely as a token shows its wounds.
_STUN = 0.35  # The share of a foe that it is worth to take a turn from him.
_HOLD = 0.3  # And to take hold of him, in AD&D, so that he must spend his turn in resisting.
_ALREADY_STUNNED = 0.7
_LEAST_THREAT = 0.3
_PLATE = 0.3  # A foe whom a blow hits less often than this may be worth grappling.
_MOST_CACHED = 50_000


class Odds(NamedTuple):
    chance: float
    points: float  # The mean of a hit.


@lru_cache(maxsize=1024)
def _mark(figures: Sheet) -> object:
    return object()


@cached_by_identity(8192)
def _kind(sheet: Sheet) -> object:
    """A mark that is the same for all whose blows are alike, and is quicker to hash than a sheet."""
    return _mark(replace(sheet, name="", side="", max_hp=1, icon=None, portrait=None))


@cached_by_identity(8)
def _odds_under(system: System, options: Options) -> dict[object, Odds]:
    return {}


@cached_by_identity(8192)
def melee_arms(sheet: Sheet) -> tuple[Weapon, ...]:
    return tuple(one for one in dict.fromkeys(sheet.arms) if one.kind != "missile")


@cached_by_identity(8192)
def ranged_arms(sheet: Sheet) -> tuple[Weapon, ...]:
    """What it can shoot, and what it can throw and still be armed."""
    spare = sum(one.kind != "missile" for one in sheet.arms) > 1
    return tuple(one for one in dict.fromkeys(sheet.arms) if one.kind == "missile" or (one.range and spare))


class Judge:
    """Judges blows for one side. One that is `guessing` takes each foe for the equal of whoever faces him."""

    def __init__(self, run: Contest) -> None:
        self._run = run
        self._system, self._options = run.view.system, run.view.options
        self._odds = _odds_under(self._system, self._options)
        if len(self._odds) > _MOST_CACHED:
            self._odds.clear()
        self._worths: dict[object, tuple[Creature, float]] = {}

    def _as_known(self, me: Creature, foe: Creature) -> Creature:
        if not self._run.guessing:
            return foe
        health = ceil(_HEALTH_STEPS * max(0, foe.hp) / foe.sheet.max_hp) / _HEALTH_STEPS
        return Creature(foe.id, me.sheet, foe.at, max(1, ceil(me.sheet.max_hp * health)), conditions=foe.conditions)

    def odds(self, me: Creature, foe: Creature, means: Means, away: int = 0) -> Odds:
        """The odds of one blow, by hand or from so many hexes `away`."""
        name = means if isinstance(means, str) else (means.name,)
        holding = foe.hands and foe.hands.holding
        key = _kind(me.sheet), me.conditions, _kind(foe.sheet), foe.conditions, holding, name, away
        if (found := self._odds.get(key)) is None:
            # Only what is in the key may count, or the answer would depend on who had asked first.
            ours = Creature("", me.sheet, me.at, 1, conditions=me.conditions)
            hands = foe.hands if holding else None
            theirs = Creature("", foe.sheet, foe.at, 1, conditions=foe.conditions, hands=hands)
            bout, system = Bout(ours, theirs, self._options, away or 1, shot=away > 0), self._system
            if means == "grapple":
                unarmed = replace(ours, sheet=replace(me.sheet, weapon=None))
                blow = system.grapple_blow(replace(bout, attacker=unarmed), weight.own_bonus(self._run.view, unarmed))
            else:
                blow = system.fist_blow(bout, lethal=False) if means == "fist" else system.weapon_blow(bout, means)
            found = self._odds[key] = Odds(float(blow.check.chance), worth.of_hit(blow))
        return found

    def chance(self, me: Creature, foe: Creature, means: Means, away: int = 0) -> float:
        return self.odds(me, self._as_known(me, foe), means, away).chance

    def harm(self, me: Creature, foe: Creature, means: Means, away: int = 0) -> float:
        """The points that one blow can be expected to deal."""
        chance, points = self.odds(me, self._as_known(me, foe), means, away)
        return chance * points

    def usual_means(self, me: Creature) -> Means:
        """What it would strike with by hand."""
        weapon = me.in_hand
        return weapon if weapon and weapon.kind != "missile" else next(iter(melee_arms(me.sheet)), "fist")

    def _stuns(self, foe: Creature, points: float) -> float:
        """Roughly how often a hit with this mean stuns."""
        least = self._system.least_to_stun(max(1, foe.hp))
        return 0 if least is None else min(1, max(0, 1 - (least - 1) / (2 * points - 1)))

    def _share(self, foe: Creature, odds: Odds) -> float:
        share = min(1, odds.points / max(1, foe.hp + foe.temp_hp))
        if "stunned" in foe.conditions:
            return odds.chance * share * _ALREADY_STUNNED
        return odds.chance * (share + (1 - share) * _STUN * self._stuns(foe, odds.points))

    def worth(self, me: Creature, foe: Creature, means: Means, away: int = 0) -> float:
        """The worth of one blow."""
        name = means if isinstance(means, str) else (means.name,)
        key = _kind(me.sheet), me.conditions, self._run.guessing and me.sheet.max_hp, foe.id, name, away
        found = self._worths.get(key)
        if found is None or found[0] is not foe:
            known = self._as_known(me, foe)
            theirs = self.odds(known, me, known.in_hand or self.usual_means(known))
            threat = max(_LEAST_THREAT, theirs.chance * theirs.points * float(self._system.rate(known.sheet)))
            found = self._worths[key] = foe, threat * self._share(known, self.odds(me, known, means, away))
        return found[1]

    def is_spoken_for(self, me: Creature, foe: Creature, harm: float) -> bool:
        """Whether blows that are expected to deal so much will fell a foe without help."""
        return harm > self._as_known(me, foe).hp

    def should_grapple(self, me: Creature, foe: Creature, means: Means) -> bool:
        """Whether a foe's armour turns so many blows that a hold on him is worth more."""
        known = self._as_known(me, foe)
        strike = self.odds(me, known, means)
        if strike.chance >= _PLATE or foe.brink or foe.rides or me.rides:
            return False
        grab, struck = self.odds(me, known, "grapple"), self._share(known, strike) * float(self._system.rate(me.sheet))
        if self._system.brawls:
            left = holds.maximum(self._run.view, known) + 1 - known.control - known.stun
            return grab.chance * min(1, grab.points / max(1, left)) * float(self._system.rate(me.sheet)) > struck
        # A hit that stuns him while he is held is a pin, which is as good as felling him.
        pins = 1 if "stunned" in foe.conditions else self._stuns(known, grab.points)
        share = max(pins, min(1, grab.points / max(1, known.hp)) + (0 if foe.holds else _HOLD) / 2)
        return grab.chance * share > struck
