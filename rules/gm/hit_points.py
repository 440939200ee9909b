"""Rolls the hit points of new creatures. They have dice of their own, so a horde asks nobody for real ones."""

from ..core.dice import Dice, Throw
from ..core.records import replace
from ..model.creatures import Creature
from ..model.sheets import MAX_HIT_POINTS, Sheet, parse_hit_dice
from ..systems import System

_MONSTERS_DIE, _HALF_A_DIE, _COMMONERS_DIE = 8, 4, 6
_MOST_DICE = 100


def hit_dice_of(system: System, sheet: Sheet) -> Throw:
    """The dice for a creature's hit points: its hit dice or, failing those, dice that average what its sheet says."""
    if sheet.calling == "monster" and sheet.hit_dice and not system.has_actions:
        dice, plus = parse_hit_dice(sheet.hit_dice)
        printed = Throw(dice, _MONSTERS_DIE, plus) if dice else Throw(1, _HALF_A_DIE)
        if printed.count + printed.plus <= sheet.max_hp <= printed.count * printed.sides + printed.plus:
            return printed
    sides = system.hit_die(sheet).sides if sheet.rank or system.has_actions else _COMMONERS_DIE
    bonus = (sheet.con - 10) // 2 if system.has_actions else 0
    count = max(1, min(_MOST_DICE, round(sheet.max_hp / max(1, (sides + 1) / 2 + bonus))))
    return Throw(count, sides, sheet.max_hp - count * (sides + 1) // 2)


def rolled(system: System, creature: Creature, dice: Dice | None) -> Creature:
    """A new creature with its hit points rolled, at least 1. With no dice it is left as it is."""
    if dice is None:
        return creature
    throw = hit_dice_of(system, creature.sheet)
    hp = max(1, min(MAX_HIT_POINTS, sum(dice("roll", creature.id, throw)) + throw.plus))
    return replace(creature, sheet=replace(creature.sheet, max_hp=hp), hp=hp)
