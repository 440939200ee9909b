"""AD&D: descending armour class, attack tables, stun from a heavy hit, and the articles' fists and holds."""

from fractions import Fraction
from functools import lru_cache
from math import floor

from ..core.dice import Check, Modifier, Throw, modifiers, parse_throw, total
from ..core.records import replace
from ..model.blows import Blow, Bout
from ..model.creatures import Creature
from ..model.sheets import Calling, SaveName, Sheet, Weapon, parse_hit_dice
from . import adnd_tables as tables
from .base import Suit, System, Table, by_level, look_up, weapon_to_hit
from .condition_effects import on_attack, reversed_signs

PER_RANGE_INCREMENT = -2
DEFT = 13  # The Dexterity for a punch with the off hand.
_IN_HAND = {"light": -2, "heavy": -4, "two_handed": -6}


@lru_cache(maxsize=1024)
def _by_class(calling: Calling, level: int, hit_dice: str | None) -> tuple[int, str]:
    if calling != "monster":
        table = tables.TO_HIT_AC_10[tables.AS_CALLING.get(calling, calling)]
        return look_up(table, level), f"{calling.capitalize()} {level}"
    hit_dice = hit_dice or str(level)
    dice, plus = parse_hit_dice(hit_dice)
    if dice >= 2:
        needs = look_up(tables.TO_HIT_AC_10[calling], dice)
    else:
        needs = look_up(tables.ONE_DIE_TO_HIT_AC_10, plus if dice else -2)
    return needs, f"{hit_dice} HD monster"


def _to_hit(sheet: Sheet, ac: int) -> tuple[int, str]:
    """The number needed to hit an AC, and the table that it is read from."""
    if sheet.attack_bonus is None:
        needs, basis = _by_class(sheet.calling, sheet.level, sheet.hit_dice)
    else:
        needs, basis = 10 - sheet.attack_bonus, f"Attack bonus {sheet.attack_bonus:+}"
    needs += 10 - ac
    # The table repeats 20 six times.
    return needs if needs <= 20 else max(20, needs - 5), basis


def _strength(sheet: Sheet, table: Table) -> int:
    return look_up(table, sheet.strength * 1000 + (sheet.str_percentile if sheet.strength == 18 else 0))


def _fist_strength(sheet: Sheet, table: Table) -> tuple[Modifier, ...]:
    """Strength's modifier for a punch. A penalty counts in full, and a bonus by half and only with a gauntlet."""
    value = _strength(sheet, table)
    if value < 0:
        return modifiers(("strength", value))
    return modifiers(("gauntlet", value // 2 if sheet.gauntlet and sheet.calling != "monk" else 0))


def _weapon_strength(sheet: Sheet, table: Table) -> tuple[Modifier, ...]:
    """Strength's modifier for a weapon. A monk has the penalties and not the bonuses."""
    value = _strength(sheet, table)
    return modifiers(("strength", min(0, value) if sheet.calling == "monk" else value))


def _monks_weapon_damage(sheet: Sheet) -> tuple[Modifier, ...]:
    if sheet.calling != "monk":
        return ()
    bonus = look_up(tables.MONK_WEAPON_DAMAGE, sheet.level)
    return modifiers(("monk", bonus if sheet.strength >= tables.STRONG_MONK else max(0, bonus - 1)))


def _lost_when_prone(target: Creature, ac: int, *, shield: bool, dexterity: bool) -> tuple[Modifier, ...]:
    """What lying prone adds to an AC that includes these. A typed AC may not include them, so it stops at 10."""
    if "prone" not in target.conditions:
        return ()
    most = max(0, 10 - ac + max(0, look_up(tables.DEXTERITY_ON_AC, target.sheet.dex)))
    of_shield = min(most, int(shield))
    agility = max(0, -look_up(tables.DEXTERITY_ON_AC, target.sheet.dex)) if dexterity else 0
    return modifiers(("no_shield", of_shield), ("no_dexterity", min(most - of_shield, agility)))


def _unarmed(target: Creature) -> bool:
    sheet = target.sheet
    # A monster that carries no weapon has claws or teeth.
    clawed = sheet.natural_weapons or (sheet.calling == "monster" and not sheet.arms)
    return not (target.in_hand or clawed or sheet.calling == "monk")


def _check(
    bout: Bout, ac: int, bonuses: tuple[Modifier, ...], defence: tuple[Modifier, ...], *, strike: bool = True
) -> Check:
    """The roll to hit an AC, with both creatures' conditions."""
    found = on_attack("adnd1e", bout, strike=strike)
    exposed = reversed_signs(found.ac)
    ac += total(exposed)
    needs, basis = _to_hit(bout.attacker.sheet, ac)
    return found.swaying(Check(needs, basis, bonuses + found.modifiers, ac=ac, defence=defence + exposed))


class Adnd(System):
    name = "adnd1e"
    title = "AD&D"
    brawls = False
    descending = True
    save_names = ("paralysis", "petrification", "wand", "breath", "spell")
    suits = tables.SUITS
    shield = Suit(1, 10)
    long_range_times = 5
    as_calling = tables.AS_CALLING
    as_armour = tables.AS_ARMOUR

    def dex_bonus(self, sheet: Sheet) -> int:
        return look_up(tables.DEXTERITY_REACTION, sheet.dex)

    def _grapple_defence(self, sheet: Sheet) -> tuple[Modifier, ...]:
        rest = modifiers(("dexterity", look_up(tables.DEXTERITY_ON_AC, sheet.dex)), ("magic", -sheet.magic_ac))
        return Modifier("natural_ac", sheet.natural_ac), *rest

    def overbear(self, sheet: Sheet, bonuses: tuple[Modifier, ...], naturals: bool) -> Check:
        return Check(*_to_hit(sheet, 10), bonuses, ac=10, naturals=naturals)

    def weapon_blow(self, bout: Bout, weapon: Weapon) -> Blow:
        sheet, target = bout.attacker.sheet, bout.target
        by_muscle = weapon.kind != "missile"
        aim = _weapon_strength(sheet, tables.STRENGTH_TO_HIT) if by_muscle else ()
        if bout.shot:
            increments = max(0, bout.distance - 1) // max(1, weapon.range)
            aim += modifiers(("dexterity", self.dex_bonus(sheet)), ("range", PER_RANGE_INCREMENT * increments))
        unarmed = _unarmed(target)
        ac, lost = self._ac_as_it_lies(target)
        check = replace(_check(bout, ac + unarmed, aim + weapon_to_hit(weapon), lost), unarmed=unarmed)
        force = _weapon_strength(sheet, tables.STRENGTH_DAMAGE) if by_muscle else ()
        damage = force + _monks_weapon_damage(sheet) + modifiers(("magic", weapon.plus))
        large = weapon.large_damage if target.sheet.is_large else None
        dice = (parse_throw(large or weapon.damage),)
        return Blow(bout.attacker.id, target.id, weapon.name, "weapon", check, dice, damage, at_large_foe=bool(large))

    def _ac_as_it_lies(self, target: Creature) -> tuple[int, tuple[Modifier, ...]]:
        """Its AC against a weapon or a fist, and the parts of that which are owed to lying prone."""
        ac = self.ac(target.sheet, shield_up=target.shield_up)
        lost = _lost_when_prone(target, ac, shield=target.shield_up, dexterity=target.sheet.calling != "monk")
        return ac + total(lost), lost

    def fist_blow(self, bout: Bout, *, lethal: bool) -> Blow:
        sheet, target = bout.attacker.sheet, bout.target
        ac, lost = self._ac_as_it_lies(target)
        check = _check(bout, ac, _fist_strength(sheet, tables.STRENGTH_TO_HIT), lost)
        dice, damage = self.fist_dice(sheet), _fist_strength(sheet, tables.STRENGTH_DAMAGE)
        return Blow(bout.attacker.id, target.id, "fist", "fist", check, dice, damage, staggers=sheet.calling == "monk")

    def grapple_blow(self, bout: Bout, weight_bonus: int) -> Blow:
        sheet, weapon = bout.attacker.sheet, bout.attacker.in_hand
        trained = self.calling(sheet) in (*tables.ATTACKS_IN_TWO_ROUNDS, "monk")
        bonuses = modifiers(
            ("weight", weight_bonus),
            ("strength", _strength(sheet, tables.STRENGTH_TO_HIT)),
            ("weapon_in_hand", _IN_HAND[weapon.grip] if weapon else 0),
            ("extra_attacks", max(0, floor(2 * (self.class_rate(sheet) - 1))) * trained),
        )
        defence = self.grapple_defence(bout.target.sheet)
        defence += _lost_when_prone(bout.target, total(defence), shield=False, dexterity=True)
        check = _check(bout, total(defence), bonuses, defence, strike=False)
        damage = modifiers(("strength", _strength(sheet, tables.STRENGTH_DAMAGE)))
        return Blow(bout.attacker.id, bout.target.id, "grapple", "grapple", check, self.grapple_dice(sheet), damage)

    def attacks_on_the_weak(self, sheet: Sheet) -> int:
        return sheet.level if self.calling(sheet) in tables.ATTACKS_IN_TWO_ROUNDS else 0

    def off_hand_penalties(self, sheet: Sheet) -> tuple[int, int] | None:
        if sheet.dex < DEFT:
            return None
        # A fist is 1 better than a second weapon would be.
        return look_up(tables.FIRST_WEAPON, sheet.dex), look_up(tables.SECOND_WEAPON, sheet.dex) + 1

    def least_to_stun(self, hp: int) -> int | None:
        return -(-hp // 4)

    def _ac(self, sheet: Sheet, shield: int) -> int:
        worn = min(sheet.natural_ac - (sheet.barding != "none"), self.suit(sheet).ac)
        if sheet.calling == "monk":
            worn = min(worn, by_level(tables.MONK_AC, sheet.level))
        else:
            worn += look_up(tables.DEXTERITY_ON_AC, sheet.dex)
        return worn - shield - sheet.magic_ac - sheet.magic_armor_ac

    def _attack_bonus(self, sheet: Sheet) -> int:
        return 10 - _by_class(sheet.calling, sheet.level, sheet.hit_dice)[0]

    def _save_figure(self, sheet: Sheet, name: SaveName) -> int:
        calling = self.calling(sheet)
        mindless = calling == "monster" and sheet.unintelligent
        levels, columns = tables.UNINTELLIGENT_SAVES if mindless else tables.SAVES[calling]
        needs = look_up(tuple(zip(levels, columns[self.save_names.index(name)], strict=True)), sheet.rank_rounded_up)
        return max(2, needs - 2) if calling == "paladin" else needs

    def _rate(self, sheet: Sheet) -> Fraction:
        if sheet.calling == "monk":
            return Fraction(look_up(tables.MONK_ATTACKS_IN_FOUR_ROUNDS, sheet.level), 4)
        table = tables.ATTACKS_IN_TWO_ROUNDS.get(self.calling(sheet))
        return Fraction(look_up(table, sheet.level) if table else 2, 2)

    def _fist_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        if sheet.calling == "monk":
            return (parse_throw(by_level(tables.MONK_OPEN_HAND, sheet.level)),)
        return (Throw(1, look_up(tables.FIST_BY_WEIGHT, sheet.weight_lb)),)

    def _grapple_dice(self, sheet: Sheet) -> tuple[Throw, ...]:
        return (Throw(1, 4),)
