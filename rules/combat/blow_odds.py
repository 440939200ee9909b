"""Computes the exact chance of each way that some blows, or a shaking off, can leave a creature."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import gcd, inf
from typing import Literal

from ..core.dice import Check, Throw, total, totals
from ..core.hexes import Hex
from ..core.records import record, replace
from ..draft import Draft
from ..mechanics import forced_movement, holds, take_damage
from ..model.battle import Battle
from ..model.blows import UNKNOWN_HP, Blow, Effect, Vitals, die_injury
from ..model.creatures import Bind, Creature
from ..model.events import Driven
from . import weapon_attacks

Fate = Bind | Literal["miss", "hurt", "wounded", "held", "stunned", "pinned", "unhindered", "down", "dead"]

# A step is a product and a sum. Past so many, heaps of dice would hold up the table, and no odds are given.
_MAX_STEPS = 120_000
_STEPS_AN_EFFECT = 30
_STEPS_A_FALL = 10

# In how many ways each effect comes about. None is a miss.
_Ways = Mapping[Effect | None, int]
# In how many ways a creature comes to each state. None is untouched.
_Ends = Mapping[Vitals | None, int]
_NO_ENDS: _Ends = {}


@record
class Outlook:
    """The chance of each way that a creature can end up."""

    fates: dict[Fate, Fraction]  # They exclude each other, and add up to 1.
    injury: Fraction  # Of a loss of hit points, a wound or a level of exhaustion.
    falls: Fraction = Fraction(0)  # From the edge that he hangs from, or that a stun drives him over.


@record
class Drop:
    """A fall that a blow may bring about."""

    ft: int
    dice: Throw
    catches: Fraction = Fraction(0)  # The chance to catch the edge first.


def _drop(draft: Draft, ft: int, foot: Hex, catches: Fraction = Fraction(0)) -> Drop:
    return Drop(ft, take_damage.fall_dice(ft, draft.options.falling, into_water=draft.ground(foot).water), catches)


def _drop_below(draft: Draft, hanging: Creature) -> Drop:
    return _drop(draft, take_damage.hanging_height(draft, hanging), hanging.at)


def drop_for(battle: Battle, blow: Blow, *, blind: bool) -> Drop | None:
    """The fall that a blow risks: from the edge that the target hangs on, or one that a stun would drive him over."""
    draft = Draft(battle, lambda kind, who, throw: (1,) * throw.count, blind=blind)
    target = draft[blow.falls_on]
    if target.brink:
        return _drop_below(draft, target)
    free = target.standing and not target.rides and target.conditions.isdisjoint(("grappled", "pinned"))
    if not free or blow.kind == "grapple" or draft.system.least_to_stun(1) is None:
        return None
    catches = forced_movement.edge_check(draft, target).chance
    if (direction := weapon_attacks.face(draft, draft[blow.who], target)) is not None:
        forced_movement.displace(draft, [target], direction)
    driven = next((event for event in draft.events if isinstance(event, Driven) and event.drop_ft), None)
    return _drop(draft, driven.drop_ft, driven.end, catches) if driven else None


def _loses_grip(draft: Draft, hanging: Creature, now: Vitals) -> bool:
    """Whether one who hangs falls once he has been hurt so far. It must agree with `take_damage.suffer`."""
    points = now.control + now.stun
    bind = draft.options.control.bind(points, holds.maximum(draft, hanging)) if draft.system.brawls else None
    return now.stunned or draft.system.is_down(now) or bind == "incapacitated" or "incapacitated" in hanging.conditions


class _TooManySteps(Exception):
    pass


def _amounts(step: _Ways) -> list[tuple[int, int]]:
    """The ways to each amount of damage or control, from the least. A miss is 0."""
    found: Counter[int] = Counter()
    for effect, ways in step.items():
        found[effect.damage + effect.control if effect else 0] += ways
    return sorted(found.items())


class _OutcomeCounter:
    """Counts the ways in which one creature can reach each state. A blind draft does not know what a foe can take."""

    def __init__(self, draft: Draft, subject: Creature) -> None:
        self.draft, self.system, self.subject = draft, draft.system, subject
        self.start = Vitals.of(subject)
        if not draft.knows_hit_points(subject):
            self.start = self.start._replace(hp=UNKNOWN_HP, temp_hp=0, wounds=-UNKNOWN_HP, failed_saves=0)
        self._steps = 0
        self._known: dict[tuple[Vitals, Effect], Vitals] = {}

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise _TooManySteps

    def _throws(self, dice: Sequence[Throw], *, by_die: bool) -> Mapping[tuple[int, int], int]:
        """The ways to each total, and to what its dice cost one by one where that matters."""
        each = [throw.sides for throw in dice for _ in range(throw.count)]
        if not by_die:
            self._spend(len(each) * sum(each) // 2)
            return {(points, 0): ways for points, ways in totals(dice).items()}
        found = {(sum(throw.plus for throw in dice), 0): 1}
        for sides in each:
            self._spend(2 * len(found) * sides)
            faces = [(face, die_injury(face, sides)) for face in range(1, sides + 1)]
            before, found = found, defaultdict(int)
            for (points, die_injuries), ways in before.items():
                for face, cost in faces:
                    found[points + face, die_injuries + cost] += ways
        return found

    def effects(self, blow: Blow) -> _Ways:
        """The ways to each effect of one blow."""

        def effect(points: int, die_injuries: int, critical: bool) -> Effect:
            return self.system.effect(blow, self.subject.sheet, self.draft.options, points, die_injuries, critical)

        faces: Counter[bool | None] = Counter()
        for face, ways in blow.check.ways().items():
            faces[blow.is_critical(face) if blow.check.passes(face) else None] += ways
        by_die = effect(1, 0, False) != effect(1, 1, False)
        throws = {kind: self._throws(blow.dice_for(kind), by_die=by_die) for kind in faces if kind is not None}
        common = max((sum(one.values()) for one in throws.values()), default=1)
        hold = self.subject.hold_of(blow.target) if blow.kind == "counter" else None
        found: Counter[Effect | None] = Counter({None: faces[None] * common})
        bonus = total(blow.modifiers)
        for critical, thrown in throws.items():
            self._spend(len(thrown) * _STEPS_AN_EFFECT // 2)
            scale = faces[critical] * common // sum(thrown.values())
            for (points, die_injuries), ways in thrown.items():
                one = effect(max(1, points + bonus), die_injuries, critical)
                found[one._replace(control=max(one.control, -hold.control)) if hold else one] += ways * scale
        factor = gcd(*found.values())
        return {one: ways // factor for one, ways in found.items() if ways}

    def shaking_off(self, check: Check) -> _Ways:
        """The ways to each effect of shaking off stun."""
        thrown = self._throws((self.system.hit_die(self.subject.sheet),), by_die=False)
        made, of = check.chance.as_integer_ratio()
        found: Counter[Effect | None] = Counter({None: (of - made) * sum(thrown.values())})
        for (points, _), ways in thrown.items():
            found[Effect(stun=-max(1, points))] += made * ways
        return +found

    def _after(self, vitals: Vitals, effect: Effect) -> Vitals:
        now = self._known.get((vitals, effect))
        if now is None:
            self._spend(_STEPS_AN_EFFECT)
            now = self._known[vitals, effect] = take_damage.after(self.system, self.subject.sheet, vitals, effect)
        return now

    def _land(self, before: _Ends, step: _Ways) -> dict[Vitals | None, int]:
        """Apply one more blow to each of some states."""
        ends: dict[Vitals | None, int] = defaultdict(int)
        rising = sorted((effect, ways) for effect, ways in step.items() if effect)
        whole = sum(step.values())
        self._spend(len(before) * len(step))
        for vitals, ways in before.items():
            if vitals and vitals.dead:
                ends[vitals] += ways * whole
                continue
            if None in step:
                ends[vitals] += ways * step[None]
            killed: dict[bool, Vitals] = {}  # Once a blow kills, every harder one of its kind does.
            for effect, chances in rising:
                now = killed.get(effect.critical) or self._after(vitals or self.start, effect)
                if now.dead:
                    killed[effect.critical] = now
                ends[now] += ways * chances
        return ends

    def _add(self, before: Mapping[int, int], step: _Ways, *, short_of_a_stun: bool = False) -> dict[int, int]:
        """Add one more blow to each of some totals."""
        amounts = _amounts(step)
        self._spend(len(before) * len(amounts))
        sums: dict[int, int] = defaultdict(int)
        for taken, ways in before.items():
            limit = self._least_to_stun(taken) if short_of_a_stun else inf
            for amount, chances in amounts:
                if amount >= limit:
                    break
                sums[taken + amount] += ways * chances
        return sums

    def _least_to_stun(self, taken: int) -> float:
        spare = self.start.temp_hp - taken
        return max(0, spare) + (self.system.least_to_stun(self.start.hp + min(0, spare)) or inf)

    def _worn_down(self, steps: Sequence[_Ways]) -> _Ends:
        """The end states under plain damage, counted by totals, which is much faster.

        Until the last hit point goes, blows come to the same as one of their sum, except in whether they stun.
        """
        room = self.start.hp + self.start.temp_hp
        may_stun = self.system.least_to_stun(self.start.hp) is not None
        standing, unstunned = {0: 1}, {0: 1}
        ends: dict[Vitals | None, int] = {}
        for step in steps:
            ends, standing = self._land(ends, step), self._add(standing, step)
            for taken in [taken for taken in standing if taken >= room]:
                ends[self._after(self.start, Effect(taken))] += standing.pop(taken)
            unstunned = self._add(unstunned, step, short_of_a_stun=True) if may_stun else standing
            unstunned = {taken: ways for taken, ways in unstunned.items() if taken < room}
        # How many hit points he has left bears on no fate, so one state stands for all.
        hurt = self._after(self.start, Effect(1))._replace(stunned=False)
        ends[hurt._replace(stunned=True)] += sum(standing.values()) - sum(unstunned.values())
        ends[None] += unstunned.pop(0, 0)
        ends[hurt] += sum(unstunned.values())
        return ends

    def ends_after(self, steps: Sequence[_Ways], deals: str | None = None) -> _Ends:
        """The end states after some blows in order. `deals` is what they all deal, if they are alike."""
        if deals == "damage" and self.start.hp > 0:
            return self._worn_down(steps)
        if deals == "control":
            sums = {0: 1}
            for step in steps:
                sums = self._add(sums, step)
            steps = [{Effect(control=points) if points else None: ways for points, ways in sums.items()}]
        ends: _Ends = {None: 1}
        for step in steps:
            ends = self._land(ends, step)
        return ends

    def _fallen(self, before: Mapping[Vitals, int], drop: Drop) -> Counter[Vitals | None]:
        """Apply a fall to some states. Each count is multiplied by the ways of its dice."""
        ends: Counter[Vitals | None] = Counter()
        thrown = totals([drop.dice])
        for vitals, ways in before.items():
            self._spend(len(thrown) * _STEPS_A_FALL)
            now = vitals
            for damage, chances in thrown.items():
                if not now.dead:  # Once a fall kills, every harder one does.
                    now = take_damage.after(self.system, self.subject.sheet, vitals, Effect(damage), armoured=False)
                ends[now] += ways * chances
        return ends

    def while_hanging(self, steps: Sequence[_Ways], drop: Drop) -> tuple[_Ends, _Ends]:
        """The states in which he still hangs, and those in which he has fallen. Blows that hit land even after that."""
        scale = drop.dice.sides**drop.dice.count
        hanging: _Ends = {None: 1}
        fallen: _Ends = {}
        for step in steps:
            struck = self._land(hanging, step)
            falling = {now: ways for now, ways in struck.items() if now and _loses_grip(self.draft, self.subject, now)}
            hanging = {now: ways * scale for now, ways in struck.items() if now not in falling}
            earlier = Counter({now: ways * scale for now, ways in self._land(fallen, step).items()})
            fallen = earlier + self._fallen(falling, drop)
        return hanging, fallen

    def at_a_brink(self, steps: Sequence[_Ways], drop: Drop) -> tuple[_Ends, _Ends]:
        """The states on the brink and those fallen, for one whom a stun drives over once all the blows have landed."""
        caught, of = drop.catches.as_integer_ratio()
        scale, ends = drop.dice.sides**drop.dice.count, self.ends_after(steps)
        driven = {now: ways for now, ways in ends.items() if now and now.stunned and not self.system.is_down(now)}
        above = {now: ways * scale * (caught if now in driven else of) for now, ways in ends.items()}
        return above, self._fallen({now: ways * (of - caught) for now, ways in driven.items()}, drop)

    def _fate(self, now: Vitals | None, deals: str) -> Fate:
        subject = self.subject
        if now and self.system.is_down(now):
            return "dead" if now.dead else "down"
        if deals in ("stun", "control"):
            points = (now or self.start).control + (now or self.start).stun
            return self.draft.options.control.bind(points, holds.maximum(self.draft, subject)) or "unhindered"
        if now is None:
            return "miss"
        held = deals == "hold" or bool(subject.holds and not self.system.brawls)
        if held and (now.stunned or not subject.conditions.isdisjoint(("stunned", "pinned"))):
            return "pinned"
        if now.stunned:
            return "stunned"
        return "held" if deals == "hold" else "wounded" if now.wounds > self.start.wounds else "hurt"

    def outlook(self, ends: _Ends, deals: str) -> Outlook:
        fates: Counter[Fate] = Counter()
        injured, start = 0, self.start
        for now, ways in ends.items():
            fates[self._fate(now, deals)] += ways
            if now and (now[:4] != start[:4] or now.failed_saves > start.failed_saves):
                injured += ways
        whole = fates.total()
        return Outlook({fate: Fraction(ways, whole) for fate, ways in fates.items() if ways}, Fraction(injured, whole))


def of_blows(draft: Draft, blows: Sequence[Blow], drop: Drop | None = None) -> Outlook | None:
    """The outlook for one creature under blows that land together, and the fall that they may bring about.

    None if there are far too many dice to count.
    """
    first = blows[0]
    counter = _OutcomeCounter(draft, draft[first.falls_on])
    alike = all(blow.deals == first.deals for blow in blows)
    try:
        effects = {blow: counter.effects(blow) for blow in set(blows)}
        steps = [effects[blow] for blow in blows]
        if drop is None:
            above, below = counter.ends_after(steps, first.deals if alike else None), _NO_ENDS
        else:
            above, below = (counter.while_hanging if counter.subject.brink else counter.at_a_brink)(steps, drop)
    except _TooManySteps:
        return None
    ends = Counter(above) + Counter(below)
    outlook = counter.outlook(ends, "hold" if first.kind == "grapple" and first.deals == "damage" else first.deals)
    return replace(outlook, falls=Fraction(sum(below.values()), ends.total()))


@record
class Toll:
    """What some blows can be expected to cost a creature."""

    hp: Fraction  # Temporary ones count. No more is lost than he has.
    stun: Fraction  # With control.
    down: Fraction  # The chance that he is down or dead after them.


def of_losing(draft: Draft, blows: Sequence[Blow]) -> Toll | None:
    """The toll of some blows at one creature, without any fall. None if there are far too many dice."""
    counter = _OutcomeCounter(draft, draft[blows[0].target])
    start = counter.start
    try:
        ends = counter.ends_after([counter.effects(blow) for blow in blows])
    except _TooManySteps:
        return None
    lost = stun = down = 0
    for now, ways in ends.items():
        if now:
            lost += ways * (max(0, start.hp) + start.temp_hp - max(0, now.hp) - now.temp_hp)
            stun += ways * (now.stun + now.control - start.stun - start.control)
            down += ways * draft.system.is_down(now)
    return Toll(*(Fraction(ways, sum(ends.values())) for ways in (lost, stun, down)))


def of_stopping(draft: Draft, spears: Sequence[Blow]) -> Fraction | None:
    """The chance that some set spears end a charge. None if there are far too many dice."""
    outlook = of_blows(draft, spears)
    if outlook is None:
        return None
    return sum((chance for fate, chance in outlook.fates.items() if fate in ("stunned", "down", "dead")), Fraction(0))


def of_shaking_off(draft: Draft, creature: Creature, check: Check) -> Outlook | None:
    """The outlook for a creature that tries to shake off stun. None if there are far too many dice."""
    counter = _OutcomeCounter(draft, creature)
    try:
        return counter.outlook(counter.ends_after([counter.shaking_off(check)]), "stun")
    except _TooManySteps:
        return None


def of_faces(check: Check, faces: Iterable[int]) -> Fraction:
    """The chance of a success on one of some faces."""
    ways = check.ways()
    return Fraction(sum(ways.get(face, 0) for face in faces if check.passes(face)), 400)


def of_felling(draft: Draft, creature: Creature, dice: Sequence[Throw], saves: Fraction, *, half: bool) -> Fraction:
    """The chance that an area's damage downs a creature, given its chance to save. One who hangs may fall too."""
    start, thrown, system = Vitals.of(creature), totals(dice), draft.system
    fall = totals([_drop_below(draft, creature).dice]) if creature.brink else {}

    def hurt(vitals: Vitals, damage: int) -> Vitals:
        return take_damage.after(system, creature.sheet, vitals, Effect(damage), armoured=False)

    def fells(damage: int) -> Fraction | int:
        if damage <= 0:
            return 0
        now = hurt(start, damage)
        if system.is_down(now) or not (fall and _loses_grip(draft, creature, now)):
            return system.is_down(now)
        return Fraction(sum(ways for more, ways in fall.items() if system.is_down(hurt(now, more))), sum(fall.values()))

    full = sum(ways * fells(damage) for damage, ways in thrown.items())
    halved = sum(ways * fells(damage // 2) for damage, ways in thrown.items()) if half else 0
    return ((1 - saves) * full + saves * halved) / sum(thrown.values())
