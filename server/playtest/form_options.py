"""What the Playtest page offers for a battle: who can be given a tactic, and what can be varied."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Literal, get_args, get_origin

from ...rules.draft import Draft
from ...rules.model.battle import Battle
from ...rules.model.creatures import Creature
from ...rules.playtest.change_depth import files_of
from ...rules.systems import SYSTEMS
from ...rules.tactics import catalog, roster
from ..catalog import option_labels
from ..protocol import wire_playtest as wire
from ..scenario.sheet_spec import FormSpec, WeaponSpec
from ..util.english import capital
from ..visibility import state_view
from .variations import FIELDS, USUAL_ROUNDS, fastest_charger

# Titles of a creature's fields, in the order offered: the likeliest to be varied come first.
_TITLES = {
    "hp": "Hit points", "ac": "Armour class", "level": "Level", "weight_lb": "Weight, lb", "move": "Move, hexes",
    "weapon.damage": "Weapon’s damage", "armor": "Armour", "str": "Strength", "dex": "Dexterity", "con": "Constitution",
    "int": "Intelligence", "wis": "Wisdom", "cha": "Charisma", "armor_lb": "Armour’s weight, lb",
    "max_hp": "Hit point maximum", "temp_hp": "Temporary hit points", "natural_ac": "Natural AC",
    "magic_ac": "Magic AC",
    "magic_armor_ac": "Magic armour’s AC", "grapple_ac": "AC against a grapple", "dr": "Damage reduction",
    "str_percentile": "Exceptional Strength", "control_max": "Control maximum", "wound_max": "Wound maximum",
}  # fmt: skip


def _choices(annotation: object) -> list[str]:
    if annotation is bool:
        return ["false", "true"]
    return list(map(str, get_args(annotation))) if get_origin(annotation) is Literal else []


def _fields() -> Iterator[wire.Variable]:
    shapes = {one.alias or key: one for key, one in FormSpec.model_fields.items()}
    shapes |= {f"weapon.{key}": one for key, one in WeaponSpec.model_fields.items()}
    for name in dict.fromkeys((*_TITLES, *FIELDS)):
        title = _TITLES.get(name) or capital(name.replace("_", " ").replace(".", "’s "))
        offered = _choices(shapes[name].annotation)
        yield {"name": name, "title": title, "values": offered[:2], "choices": [[one, one] for one in offered]}


def _figures(battle: Battle, one: Creature) -> dict[str, str]:
    sheet, system = one.sheet, SYSTEMS[battle.setting.system]
    figures = {
        "hp": one.hp, "max_hp": sheet.max_hp, "ac": system.ac(sheet, shield_up=one.shield_up), "level": sheet.level,
        "weight_lb": sheet.weight_lb, "armor_lb": system.armor_lb(sheet), "move": sheet.move, "str": sheet.strength,
        "dex": sheet.dex, "con": sheet.con, "weapon.damage": sheet.weapon.damage if sheet.weapon else "",
    }  # fmt: skip
    return {name: str(value) for name, value in figures.items()}


def _of_the_field(battle: Battle) -> Iterator[wire.Variable]:
    for one in battle.formations.values():
        deep = max(map(len, files_of(Draft(battle), one.id)), default=1)
        depths = [str(depth) for depth in range(max(1, deep - 1), max(2, deep) + 2)]
        yield {"name": f"formation:{one.id}.depth", "title": f"Depth of {one.name}", "values": depths, "choices": []}
    fastest = max((one.sheet.move for one in battle.creatures.values()), default=0)
    move = fastest_charger(battle, roster.assign(battle, {})) or fastest or 5
    speeds = [str(move * pace) for pace in (1, 2, 3, 4)]
    yield {"name": "speed", "title": "Speed of a charge", "values": speeds, "choices": []}


def _options(battle: Battle) -> Iterator[wire.Variable]:
    for one in (one for group in option_labels.OPTIONS for one in group["options"]):
        if battle.setting.system in one["systems"]:
            offered = [[value, f"{value.replace('_', ' ')}: {text}"] for value, text in one["values"]]
            yield {
                "name": one["key"],
                "title": capital(one["key"].replace("_dr", " DR").replace("_", " ")),
                "about": one["title"],
                "values": [key for key, _ in offered],
                "choices": offered,
            }


def _control(battle: Battle) -> Iterator[wire.Variable]:
    now = asdict(battle.setting.options.control)
    for group in option_labels.CONTROL:
        for one in group["figures"] if battle.setting.system in group["systems"] else ():
            values = [str(now[one["key"]]), str(now[one["key"]] + max(1, now[one["key"]] // 4))]
            title = f"{group['title']}: {one['label'].lower()}"
            yield {"name": f"control.{one['key']}", "title": title, "values": values, "choices": []}


def form_options_for(battle: Battle) -> wire.Bench:
    """Everything that the Playtest page's form needs to know about a battle."""
    taken = roster.assign(battle, {})
    groups = {"The field": _of_the_field(battle), "Rule options": _options(battle), "Control figures": _control(battle)}
    sides = sorted(
        {battle.creatures[id_].sheet.side for id_ in taken}, key=lambda side: (state_view.colour_of(battle, side), side)
    )
    return {
        "name": battle.setting.name,
        "round": battle.clock.round,
        "sides": [{"name": side, "colour": state_view.colour_of(battle, side)} for side in sides],
        "formations": [{"id": one.id, "name": one.name, "side": one.side} for one in battle.formations.values()],
        "creatures": [
            {
                "id": one.id,
                "name": one.name,
                "side": one.sheet.side,
                "formation": one.formation,
                "tactic": taken.get(one.id),
                "figures": _figures(battle, one),
            }
            for one in battle.creatures.values()
        ],
        "tactics": [
            {"key": key, "title": catalog.TACTICS[key].title, "about": catalog.TACTICS[key].about}
            for key in catalog.offered(battle)
        ],
        "variables": [{"title": title, "variables": some} for title, one in groups.items() if (some := list(one))],
        "fields": list(_fields()),
        "rounds": USUAL_ROUNDS,
    }
