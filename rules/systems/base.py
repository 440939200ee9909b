"""The base class of the game systems, with the rules that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar, NamedTuple, TypeVar

from ..core.dice import Check, Modifier, Throw, modifiers, parse_throw, parse_throws
from ..core.records import cached_by_identity
from ..core.system_names import SystemName
from ..model.blows import Blow, Bout, Effect, Vitals
from ..model.creatures import Creature
from ..model.options import Options
from ..model.sheets import Armour, Calling, SaveName, Sheet, Weapon, parse_rate
from . import condition_effects

_Figure = TypeVar("_Figure")

# Rows of (from this level, score or rank; the figure), in rising order.
Table = tuple[tuple[int, int], ...]

_DIE_TYPES = (20, 12, 10, 8, 6, 4, 3)
_FISTS = {"stun": None, "plain": (Throw(0, 1, 1),), "weak": (Throw(1, 3, -1),)}


class Suit(NamedTuple):
    """The figures of an armour or a shield."""

    ac: int
    lb: int
    most_dex: int | None = None


def look_up(table: Table, key: int) -> int:
    """The figure in the last row that starts at or below the key, or else in the first row."""
    for start, figure in reversed(table):
        if key >= start:
            return figure
    return table[0][1]


def by_level(figures: tuple[_Figure, ...], level: int) -> _Figure:
    """The figure for a level, counted from 1. Levels off either end have the figure at that end."""
    return figures[max(1, min(level, len(figures))) - 1]


def dropped(hit_die: Throw) -> Throw:
    """The same dice, one type smaller."""
    lower = next((sides for sides in _DIE_TYPES if sides < hit_die.sides), hit_die.sides)
    return Throw(hit_die.count, lower, hit_die.plus)


def weapon_to_hit(weapon: Weapon) -> tuple[Modifier, ...]:
    return modifiers(("magic", weapon.plus), ("weapon", weapon.to_hit))


class System(ABC):
    """A game system: it works out figures from a sheet, and builds blows, checks and saves.

    A figure that is typed on the sheet overrides the one worked out.
    """

    name: ClassVar[SystemName]
    title: ClassVar[str]
    brawls: ClassVar = True  # Control and stun. Otherwise AD&D's holds and pins.
    control_is_hit_points: ClassVar = False  # The control maximum is the maximum hit points, and so is a foe's secret.
    has_actions: ClassVar = False  # An action, a bonus action and a reaction.
    has_death_saves: ClassVar = False
    has_vigor: ClassVar = False
    descending: ClassVar = False
    ac_pivot: ClassVar = 20  # An ascending AC is this less the descending one.
    save_names: ClassVar[tuple[SaveName, ...]]
    suits: ClassVar[Mapping[Armour, Suit]]
    shield: ClassVar[Suit]
    long_range_times: ClassVar[int]
    initiative_die: ClassVar = Throw(1, 6)
    # Classes and armours of the other systems count as these, so that any sheet plays in any system.
    as_calling: ClassVar[Mapping[Calling, Calling]]
    as_armour: ClassVar[Mapping[Armour, Armour]]

    def calling(self, sheet: Sheet) -> Calling:
        return self.as_calling.get(sheet.calling, sheet.calling)

    def suit(self, sheet: Sheet) -> Suit:
        worn = sheet.armor if sheet.barding == "none" else sheet.barding
        return self.suits[self.as_armour.get(worn, worn)]

    def armor_lb(self, sheet: Sheet) -> int:
        if sheet.armor_lb is not None:
            return sheet.armor_lb
        # Barding weighs twice as much as a man's suit of its kind.
        return self.suit(sheet).lb * (1 if sheet.barding == "none" else 2) + self.shield.lb * sheet.shield

    def ac(self, sheet: Sheet, *, shield_up: bool) -> int:
        return self._ac(sheet, self.shield.ac * shield_up) if sheet.ac is None else sheet.ac

    def attack_bonus(self, sheet: Sheet) -> int:
        return self._attack_bonus(sheet) if sheet.attack_bonus is None else sheet.attack_bonus

    def save_figure(self, sheet: Sheet, name: SaveName) -> int:
        """The number needed or, where saves have a difficulty, the bonus."""
        typed = dict(sheet.saves).get(name)
        return self._save_figure(sheet, name) if typed is None else typed

    @cached_by_identity()
    def class_rate(self, sheet: Sheet) -> Fraction:
        """Attacks a round with a weapon or the fist."""
        return parse_rate(sheet.attacks) if sheet.attacks else self._rate(sheet)

    @cached_by_identity()
    def rate(self, sheet: Sheet) -> Fraction:
        """Attacks a round, claws and teeth included."""
        own = self.class_rate(sheet)
        return own if sheet.attacks else max(own, Fraction(len(sheet.natural_weapons)))

    def attacks_on_the_weak(self, sheet: Sheet) -> int:
        """Its attacks a round against foes that are `is_weak`, or 0 if it has no such rule."""
        return 0

    def is_weak(self, sheet: Sheet) -> bool:
        """Whether a fighter has his attacks on the weak against it."""
        return sheet.rank == 0

    def hit_die(self, sheet: Sheet) -> Throw:
        return parse_throw(sheet.hit_die) if sheet.hit_die else Throw(1, self._hit_die(sheet))

    @cached_by_identity()
    def fist_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        return parse_throws(sheet.fist_die) if sheet.fist_die else self._fist_dice(sheet)

    @cached_by_identity()
    def grapple_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        return parse_throws(sheet.grapple_die) if sheet.grapple_die else self._grapple_dice(sheet)

    def control_maximum(self, sheet: Sheet, options: Options) -> int:
        return sheet.control_max or self._control_maximum(sheet, options)

    @cached_by_identity()
    def grapple_defence(self, sheet: Sheet) -> tuple[Modifier, ...]:
        """The parts of the AC or the difficulty that a grapple is rolled against."""
        typed = sheet.grapple_ac
        return self._grapple_defence(sheet) if typed is None else (Modifier("natural_ac", typed),)

    def dr(self, sheet: Sheet) -> int:
        return 0

    def wound_maximum(self, sheet: Sheet) -> int:
        return 0

    def most_hp(self, sheet: Sheet, exhaustion: int) -> int:
        return max(1, sheet.max_hp // 2) if exhaustion >= 4 else sheet.max_hp

    def long_range(self, weapon: Weapon) -> int:
        return weapon.range and max(weapon.range, weapon.long_range or weapon.range * self.long_range_times)

    def dexterity(self, creature: Creature, penalties: tuple[Modifier, ...]) -> Check:
        """A Dexterity check. Each penalty is a positive number."""
        return condition_effects.on_own_roll(self.name, creature, self._dexterity(creature, penalties))

    def save(self, creature: Creature, name: SaveName, dc: int, bonuses: tuple[Modifier, ...] = ()) -> Check:
        """A saving throw. Only some systems use the difficulty."""
        return condition_effects.on_own_roll(self.name, creature, self._save(creature, name, dc, bonuses), name)

    def shake_off(self, creature: Creature, options: Options) -> Check:
        """The check to shake off stun."""
        if options.shake_off == "save":
            return self.save(creature, "con" if "con" in self.save_names else self.save_names[0], 15)
        return Check(creature.sheet.con, "Constitution", under=True)

    def off_hand_penalties(self, sheet: Sheet) -> tuple[int, int] | None:
        """The penalties on the usual attacks and on an off-hand punch, or None if it may not add one."""
        return None

    def may_as_bonus(self, sheet: Sheet, what: str) -> bool:
        return False

    def long_rest_hp(self, sheet: Sheet) -> int:
        return 1

    def effect(
        self, blow: Blow, target: Sheet, options: Options, points: int, die_injuries: int, critical: bool
    ) -> Effect:
        """The effect of a hit that rolled `points`. `die_injuries` is what its dice would cost one by one."""
        if blow.deals == "damage":
            return Effect(damage=points, critical=critical)
        if blow.deals == "control":
            return Effect(control=-points if blow.kind == "counter" else points)
        return self._punched(target, options, points, die_injuries, critical)

    def damaged(self, sheet: Sheet, vitals: Vitals, damage: int, *, critical: bool, armoured: bool) -> Vitals:
        """Apply damage, which temporary hit points absorb first."""
        absorbed = min(vitals.temp_hp, damage)
        if absorbed:
            vitals = vitals._replace(temp_hp=vitals.temp_hp - absorbed)
        return self._damaged(sheet, vitals, damage - absorbed, critical, armoured) if damage > absorbed else vitals

    def least_to_stun(self, hp: int) -> int | None:
        """The least damage in one blow that stuns, or None if damage never does."""
        return None

    def is_down(self, vitals: Vitals) -> bool:
        return vitals.dead or vitals.hp <= 0

    def is_dead(self, sheet: Sheet, vitals: Vitals) -> bool:
        return vitals.dead or vitals.exhaustion >= 6 or vitals.hp <= (0 if sheet.calling == "monster" else -10)

    def _dexterity(self, creature: Creature, penalties: tuple[Modifier, ...]) -> Check:
        return Check(creature.sheet.dex, "Dexterity", penalties, under=True)

    def _save(self, creature: Creature, name: SaveName, dc: int, bonuses: tuple[Modifier, ...]) -> Check:
        basis = "Saving throw" if name == "save" else f"Save against {name}"
        return Check(self.save_figure(creature.sheet, name), basis, bonuses, fails_on_1=True)

    def _damaged(self, sheet: Sheet, vitals: Vitals, damage: int, critical: bool, armoured: bool) -> Vitals:
        least = self.least_to_stun(vitals.hp)
        return vitals._replace(hp=vitals.hp - damage, stunned=vitals.stunned or (least is not None and damage >= least))

    def _punched(self, target: Sheet, options: Options, points: int, die_injuries: int, critical: bool) -> Effect:
        return Effect(damage=points * critical, critical=critical, stun=points)

    def _hit_die(self, sheet: Sheet) -> int:
        return 8

    def _control_maximum(self, sheet: Sheet, options: Options) -> int:
        return sheet.max_hp

    @abstractmethod
    def dex_bonus(self, sheet: Sheet) -> int:
        """The bonus from Dexterity to initiative, and to hit with a missile."""

    @abstractmethod
    def _grapple_defence(self, sheet: Sheet) -> tuple[Modifier, ...]: ...

    @abstractmethod
    def overbear(self, sheet: Sheet, bonuses: tuple[Modifier, ...], naturals: bool) -> Check: ...

    @abstractmethod
    def weapon_blow(self, bout: Bout, weapon: Weapon) -> Blow: ...

    @abstractmethod
    def fist_blow(self, bout: Bout, *, lethal: bool) -> Blow: ...

    @abstractmethod
    def grapple_blow(self, bout: Bout, weight_bonus: int) -> Blow: ...

    @abstractmethod
    def _ac(self, sheet: Sheet, shield: int) -> int: ...

    @abstractmethod
    def _attack_bonus(self, sheet: Sheet) -> int: ...

    @abstractmethod
    def _save_figure(self, sheet: Sheet, name: SaveName) -> int: ...

    @abstractmethod
    def _rate(self, sheet: Sheet) -> Fraction: ...

    @abstractmethod
    def _fist_dice(self, sheet: Sheet) -> tuple[Throw, ...]: ...

    @abstractmethod
    def _grapple_dice(self, sheet: Sheet) -> tuple[Throw, ...]: ...


def comparison_dice(options: Options) -> tuple[Throw, ...] | None:
    """The hit points that a fist does, before Strength, where `fists` swaps the brawling rules out."""
    return _FISTS[options.fists]
