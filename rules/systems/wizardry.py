"""Swords & Wizardry, with ascending armour class."""

from fractions import Fraction

from ..core.dice import Check, Modifier, Throw, modifiers, parse_throw, total
from ..core.records import replace
from ..model.blows import Blow, Bout
from ..model.sheets import SaveName, Sheet, Weapon
from . import wizardry_tables as tables
from .base import Suit, System, Table, by_level, comparison_dice, dropped, look_up, weapon_to_hit
from .condition_effects import on_attack

LONG_RANGE = -2


def _attack(
    bout: Bout, against: str, number: int, bonuses: tuple[Modifier, ...], defence: tuple[Modifier, ...], *, strike: bool
) -> Check:
    """The roll to reach a number, with both creatures' conditions."""
    found = on_attack("swords-wizardry", bout, strike=strike)
    number += total(found.ac)
    check = Check(number, f"Against {against} {number}", bonuses + found.modifiers, defence=defence + found.ac)
    return found.swaying(check)


class SwordsAndWizardry(System):
    name = "swords-wizardry"
    title = "Swords & Wizardry"
    control_is_hit_points = True
    ac_pivot = 19
    save_names = ("save",)
    suits = tables.SUITS
    shield = Suit(1, 10)
    long_range_times = 2
    as_calling = tables.AS_CALLING
    as_armour = tables.AS_ARMOUR

    def dex_bonus(self, sheet: Sheet) -> int:
        return look_up(tables.DEXTERITY, sheet.dex)

    def _grapple_defence(self, sheet: Sheet) -> tuple[Modifier, ...]:
        return Modifier("natural_ac", 10), *modifiers(("dexterity", self.dex_bonus(sheet)), ("magic", sheet.magic_ac))

    def overbear(self, sheet: Sheet, bonuses: tuple[Modifier, ...], naturals: bool) -> Check:
        return Check(10, "Against 10", (Modifier("base_attack", self.attack_bonus(sheet)), *bonuses), naturals=naturals)

    def _strength(self, sheet: Sheet, table: Table) -> tuple[Modifier, ...]:
        value = look_up(table, sheet.strength)
        return modifiers(("strength", value if self.calling(sheet) == "fighter" else min(0, value)))

    def _to_hit(self, sheet: Sheet) -> tuple[Modifier, ...]:
        return modifiers(("base_attack", self.attack_bonus(sheet))) + self._strength(sheet, tables.STRENGTH_TO_HIT)

    def _on_ac(self, bout: Bout, bonuses: tuple[Modifier, ...]) -> Check:
        return _attack(
            bout, "AC", self.ac(bout.target.sheet, shield_up=bout.target.shield_up), bonuses, (), strike=True
        )

    def _on_grapple_dc(self, bout: Bout, bonuses: tuple[Modifier, ...], *, strike: bool = True) -> Check:
        defence = self.grapple_defence(bout.target.sheet)
        return _attack(bout, "grapple DC", total(defence), bonuses, defence, strike=strike)

    def weapon_blow(self, bout: Bout, weapon: Weapon) -> Blow:
        sheet, magic = bout.attacker.sheet, modifiers(("magic", weapon.plus))
        bonuses = self._to_hit(sheet)
        if bout.shot:
            far = LONG_RANGE * (bout.distance > weapon.range)
            bonuses += modifiers(("dexterity", self.dex_bonus(sheet)), ("long_range", far))
        damage = self._strength(sheet, tables.STRENGTH_DAMAGE) + magic
        if sheet.calling == "monk":
            damage += modifiers(("monk", look_up(tables.MONK_WEAPON_DAMAGE, sheet.level)))
        check, dice = self._on_ac(bout, bonuses + weapon_to_hit(weapon)), (parse_throw(weapon.damage),)
        return Blow(bout.attacker.id, bout.target.id, weapon.name, "weapon", check, dice, damage)

    def fist_blow(self, bout: Bout, *, lethal: bool) -> Blow:
        sheet = bout.attacker.sheet
        # One who may not use blunt weapons punches as he did at 1st level.
        bonuses = self._to_hit(replace(sheet, level=1) if self.calling(sheet) == "magic-user" else sheet)
        real = self.fist_dice(sheet) if lethal else comparison_dice(bout.options)
        on_dc = bout.options.strike_target == "grapple_dc" and not real
        check = self._on_grapple_dc(bout, bonuses) if on_dc else self._on_ac(bout, bonuses)
        strength = self._strength(sheet, tables.STRENGTH_DAMAGE)
        blow = Blow(bout.attacker.id, bout.target.id, "fist", "fist", check, real or self.fist_dice(sheet), strength)
        return blow if real else replace(blow, deals="stun", criticals="on_20")

    def grapple_blow(self, bout: Bout, weight_bonus: int) -> Blow:
        sheet = bout.attacker.sheet
        check, dice = self._on_grapple_dc(bout, self._to_hit(sheet), strike=False), self.grapple_dice(sheet)
        strength = self._strength(sheet, tables.STRENGTH_DAMAGE)
        return Blow(bout.attacker.id, bout.target.id, "grapple", "grapple", check, dice, strength, "control")

    def attacks_on_the_weak(self, sheet: Sheet) -> int:
        return sheet.level if self.calling(sheet) == "fighter" else 0

    def is_weak(self, sheet: Sheet) -> bool:
        return sheet.rank_rounded_up <= 1

    def _ac(self, sheet: Sheet, shield: int) -> int:
        worn = max(sheet.natural_ac + (sheet.barding != "none"), self.suit(sheet).ac)
        if sheet.calling == "monk":
            worn = max(worn, by_level(tables.MONK_AC, sheet.level))
        return worn + self.dex_bonus(sheet) + shield + sheet.magic_ac + sheet.magic_armor_ac

    def _attack_bonus(self, sheet: Sheet) -> int:
        if sheet.calling == "monster":
            return min(sheet.rank, tables.MAX_MONSTER_ATTACK_BONUS)
        return by_level(tables.ATTACK_BONUS.get(self.calling(sheet), tables.OTHERS_ATTACK_BONUS), sheet.level)

    def _save_figure(self, sheet: Sheet, name: SaveName) -> int:
        if sheet.calling == "monster" or sheet.level == 0:  # A normal human saves as a monster of under one die.
            return by_level(tables.MONSTER_SAVES, sheet.rank + 1)
        first, best = tables.SAVES[self.calling(sheet)]
        return max(best, first + 1 - sheet.level)

    def _rate(self, sheet: Sheet) -> Fraction:
        return Fraction(look_up(tables.MONK_ATTACKS, sheet.level) if sheet.calling == "monk" else 1)

    def _hit_die(self, sheet: Sheet) -> int:
        return tables.HIT_DIE.get(self.calling(sheet), 8)

    def _weaponless(self, sheet: Sheet) -> Throw | None:
        return parse_throw(by_level(tables.MONK_WEAPONLESS, sheet.level)) if sheet.calling == "monk" else None

    def _fist_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        return (self._weaponless(sheet) or dropped(self.hit_die(sheet)),)

    def _grapple_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        return (self._weaponless(sheet) or self.hit_die(sheet),)
