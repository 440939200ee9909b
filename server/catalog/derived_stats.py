"""Works out the figures that a sheet shows, and what each would be if it were not overridden."""

from collections.abc import Callable
from dataclasses import replace

from ...rules.core.dice import Throw, total
from ...rules.core.system_names import EVERY_SYSTEM
from ...rules.mechanics import weight
from ...rules.model.blows import Bout
from ...rules.model.creatures import Creature
from ...rules.model.options import Options
from ...rules.model.sheets import SHEET_FIELDS, SaveName, Sheet, Weapon
from ...rules.systems import System
from ..protocol.wire_sheets import Advice, Figure, Worked
from ..util.english import capital, plain, pounds, signed

_SAVES = {"wand": "Wands", "spell": "Spells", "save": "Saving throw"}


def _figure(label: str, field: str, work: Callable[[Sheet], str], sheet: Sheet, bare: Sheet) -> Figure:
    value, derived = work(sheet), work(bare)
    return Figure(label=label, field=field, value=value, derived=derived, overridden=bare != sheet, note="")


def _dice(throws: tuple[Throw, ...]) -> str:
    return " + ".join(map(str, throws))


def _figures(system: System, options: Options, creature: Creature) -> list[Figure]:
    sheet, figures = creature.sheet, []

    def add(label: str, field: str, work: Callable[[Sheet], str], note: str = "") -> None:
        bare = replace(sheet, **{field: None})  # type: ignore[arg-type]
        figures.append(_figure(label, field, work, sheet, bare) | {"note": note})

    def weight_bonus(one: Sheet) -> str:
        derived = weight.weight_bonus(one.weight_lb + system.armor_lb(one))
        return signed(derived if one.weight_bonus is None else one.weight_bonus)

    slung = "no shield: both hands are full" if sheet.shield and not creature.shield_up else ""
    needs = f"hits AC 10 on {plain(system.overbear(sheet, (), False).base)}" if system.descending else ""
    to_hit = "Proficiency to hit" if system.has_actions else "Attack bonus"
    add("Armour class", "ac", lambda one: plain(system.ac(one, shield_up=creature.shield_up)), slung)
    add(to_hit, "attack_bonus", lambda one: signed(system.attack_bonus(one)), needs)
    add("Attacks a round", "attacks", lambda one: str(system.rate(one)))
    add("Armour, lb", "armor_lb", lambda one: str(system.armor_lb(one)))
    add("Weight bonus", "weight_bonus", weight_bonus)
    if system.brawls:
        add("Hit die", "hit_die", lambda one: str(system.hit_die(one)))
    add("Fist die", "fist_die", lambda one: _dice(system.fist_dice(one)))
    add("Grapple die", "grapple_die", lambda one: _dice(system.grapple_dice(one)))
    against = "Grapple DC" if system.brawls else "Grapple AC"
    add(against, "grapple_ac", lambda one: plain(total(system.grapple_defence(one))))
    if system.brawls:
        add("Control maximum", "control_max", lambda one: str(system.control_maximum(one, options)))
    if system.has_vigor:
        add("Damage reduction", "dr", lambda one: str(system.dr(one)))
        add("Wound maximum", "wound_max", lambda one: str(system.wound_maximum(one)))
    return figures


def _save(system: System, sheet: Sheet, name: SaveName) -> Figure:
    shown = signed if system.has_actions else plain
    bare = replace(sheet, saves=tuple(save for save in sheet.saves if save[0] != name))
    label = _SAVES.get(name) or (f"{capital(name)} save" if system.has_actions else capital(name))
    return _figure(label, f"saves.{name}", lambda one: shown(system.save_figure(one, name)), sheet, bare)


def strike(system: System, options: Options, sheet: Sheet, weapon: Weapon) -> str:
    """A weapon's bonus to hit and damage in words, against a man-sized foe at close range with no conditions."""
    fresh = Creature("", sheet, (0, 0), sheet.max_hp)
    foe = replace(fresh, sheet=replace(sheet, size="medium"))
    blow = system.weapon_blow(Bout(fresh, foe, options, shot=weapon.kind == "missile"), weapon)
    # An attack table holds the class's part in the number needed, and not among the modifiers.
    to_hit = total(blow.check.modifiers) + system.attack_bonus(sheet) * system.descending
    (throw,) = blow.dice
    return f"{signed(to_hit)} to hit, {replace(throw, plus=throw.plus + total(blow.modifiers))}"


def _uses(system: System, sheet: Sheet) -> list[str]:
    """The keys of the optional fields that this system and this creature have a use for."""
    by_dice = sheet.calling == "monster" and not system.has_actions
    wanted = {one.key: system.name in one.about.systems for one in SHEET_FIELDS if one.about.systems != EVERY_SYSTEM}
    wanted["str_percentile"] &= sheet.strength == 18
    wanted["unintelligent"] &= sheet.calling == "monster"
    wanted |= {
        "level": not by_dice,
        "hit_dice": by_dice,
        "barding": sheet.calling == "monster" or sheet.footprint > 1 or sheet.barding != "none",
        "large_damage": system.descending,
        "wounds": system.has_vigor,
        "stun": system.brawls,
        **dict.fromkeys(("finesse", "temp_hp", "exhaustion"), system.has_actions),
    }
    return [field for field, used in wanted.items() if used]


def _advice(sheet: Sheet) -> list[Advice]:
    if sheet.footprint != 2:
        return []
    text = f"A horse of {sheet.max_hp} hit points would weigh about {pounds(sheet.max_hp * weight.HORSE_LB_PER_HP)}."
    if sheet.max_hp >= weight.GROWN_HORSE_HP:
        return [{"text": text, "tone": "plain"}]
    return [{"text": f"{text} Below {weight.GROWN_HORSE_HP} hit points it is not yet full grown.", "tone": "warning"}]


def worked_out(system: System, options: Options, creature: Creature) -> Worked:
    """All the figures, saves and advice that are shown beside a sheet."""
    sheet = creature.sheet
    return {
        "figures": _figures(system, options, creature),
        "saves": [_save(system, sheet, name) for name in system.save_names],
        "strikes": {weapon.name: strike(system, options, sheet, weapon) for weapon in sheet.arms},
        "uses": _uses(system, sheet),
        "advice": _advice(sheet),
    }
