"""A creature's sheet and weapons, which play never changes. The game system works out any figure left as None.

Each field's `About` drives its validation, its JSON Schema, its control on the form and its column in a roster.
"""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from ..core.dice import parse_throw, parse_throws, tidied
from ..core.hexes import Footprint
from ..core.records import record
from ..core.system_names import ADND, BRAWLING, FIFTH
from .sheet_fields import About, declared_fields

Calling = Literal[
    "fighter", "paladin", "ranger", "cleric", "druid", "monk", "thief", "assassin", "magic-user", "illusionist",
    "barbarian", "bard", "rogue", "sorcerer", "warlock", "wizard", "monster",
]  # fmt: skip
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Grip = Literal["light", "heavy", "two_handed"]
WeaponKind = Literal["melee", "spear", "lance", "missile", "natural"]
Armour = Literal[
    "none", "padded", "leather", "studded", "hide", "ring", "scale", "chain_shirt", "breastplate", "half_plate",
    "chain", "elfin", "banded", "splint", "plate",
]  # fmt: skip
SaveName = Literal[
    "paralysis", "petrification", "wand", "breath", "spell", "str", "dex", "con", "int", "wis", "cha", "save"
]

MAX_ATTACKS = 20
FIGURE = (-30, 40)  # The bounds of an AC, a bonus or a save.
_SCORE = (1, 30)
_MAGIC = (-10, 10)
MAX_HIT_POINTS = 100_000
_POINTS = (1, MAX_HIT_POINTS)


@lru_cache(maxsize=256)
def parse_hit_dice(text: str) -> tuple[int, int]:
    """Parse "4+1" into whole dice and what is added to them. A fraction of a die gives (0, 0)."""
    tidy = tidied(text)
    if re.fullmatch(r"1/[2-9]|[½¼]|0?\.[0-9]{1,3}", tidy):
        return 0, 0
    match = re.fullmatch(r"([0-9]{1,2})(\+|[+-][0-9]{1,3})?", tidy)
    if not match:
        raise ValueError("should be hit dice such as 1/2, 1-1, 3 or 4+1")
    return int(match[1]), 1 if match[2] == "+" else int(match[2] or 0)


@lru_cache(maxsize=64)
def parse_rate(text: str) -> Fraction:
    """Parse a number of attacks a round, such as "2" or "3/2"."""
    match = re.fullmatch(r"([0-9]{1,2})(?:/([1-4]))?", tidied(text))
    rate = Fraction(int(match[1]), int(match[2] or 1)) if match else None
    if rate is None or rate > MAX_ATTACKS:
        raise ValueError(f"should be from 0 to {MAX_ATTACKS} attacks a round, such as 2 or 3/2")
    return rate


@record
class Weapon:
    """A weapon, or a claw or a bite."""

    name: str
    damage: Annotated[str, About(parse=parse_throw)]
    grip: Grip = "light"
    kind: WeaponKind = "melee"
    reach: Annotated[int, About(bounds=(1, 2))] = 1
    # In hexes, without penalty. A hand weapon that has one can be thrown.
    range: Annotated[int, About(bounds=(0, 500))] = 0
    long_range: Annotated[int | None, About(bounds=(0, 500))] = None
    plus: Annotated[int, About(bounds=_MAGIC)] = 0  # Magic, to hit and damage alike.
    finesse: bool = False
    large_damage: Annotated[str | None, About(parse=parse_throw)] = None  # In AD&D, against a large foe.
    # Shots or throws a round. With None, as many as its wielder has attacks.
    rate_of_fire: Annotated[str | None, About(parse=parse_rate)] = None
    to_hit: Annotated[int, About(bounds=(-20, 20))] = 0  # A bonus that is not magic, and adds nothing to damage.


@record
class Sheet:
    """A creature's statistics. Sheets are stored, so a new field needs a default, and none may be renamed."""

    name: Annotated[str, About(
        "Name", "name", wide=True, optional=True,
        headings="Name, Names, Character, Character name, Char name, Creature name, Monster name, Full name, PC, "
        "PC name",
    )]  # fmt: skip
    side: Annotated[str, About("Side", "name", wide=True, headings="Side, Team, Faction, Allegiance")]
    weight_lb: Annotated[int, About(
        "Weight, lb", "class", (1, 1_000_000),
        headings="Weight (lb), Weight, Weights, Wt, Wgt, Wght, Body weight, Body wt, Body, Mass",
    )]  # fmt: skip
    # Nobody has weighed it: the figure came from its size.
    weight_estimated: Annotated[bool, About(headings="Weight is an estimate, Estimate, Estimated")] = False
    armor: Annotated[Armour, About("Armour", "gear", wide=True, headings="Armour, Armor type, Armor worn")] = "none"
    armor_lb: Annotated[int | None, About(
        bounds=(0, 100_000), headings="Armour weight (lb), Armor weight, Armor wt"
    )] = None  # fmt: skip
    shield: Annotated[bool, About("Shield", "gear")] = False
    # The first of these counts against a grapple, and the second does not.
    magic_ac: Annotated[int, About("Rings, bracers and spells", "magic", _MAGIC, wide=True)] = 0
    magic_armor_ac: Annotated[int, About("Magic armour, shield or cloak", "magic", _MAGIC, wide=True)] = 0
    icon: str | None = None
    portrait: str | None = None  # A picture's id. It is shown in place of the icon.
    footprint: Annotated[
        Footprint, About("Space taken", "size", wide=True, headings="Footprint, Fills, Space taken")
    ] = 1
    size: Annotated[Size, About("Size", "size", wide=True, headings="Size, SZ")] = "medium"
    calling: Annotated[Calling, About(
        "Class", "class", key="class", wide=True,
        headings="Class, Character class, Class and level, Class level, Calling",
    )] = "fighter"  # fmt: skip
    level: Annotated[int, About("Level", "class", (0, 40), headings="Level, Lvl, Lv, Lev")] = 1
    hit_dice: Annotated[str | None, About("Hit dice", "class", parse=parse_hit_dice, headings="Hit dice, HD")] = None
    move: Annotated[int, About(
        "Move, hexes", "gear", (0, 60),
        headings="Move (hexes), Move, Movement, Movement rate, Move rate, MV, Speed, Spd, Walking speed",
    )] = 5  # fmt: skip
    max_hp: Annotated[int, About(
        "Max hit points", "class", _POINTS, optional=True,
        headings="Max HP, HP max, Maximum HP, HP maximum, Max hit points, Hit points max, Maximum hit points, "
        "Hit point maximum, Most hit points, Total HP, Max",
    )] = 10  # fmt: skip
    ac: Annotated[int | None, About(bounds=FIGURE, optional=True, headings="AC, Armor class, AAC")] = 10
    natural_ac: Annotated[int, About("Natural AC", "magic", FIGURE, wide=True)] = 10
    strength: Annotated[int, About("Strength", "scores", _SCORE, key="str", headings="Str, Strength")] = 10
    str_percentile: Annotated[int, About(
        "18/ percentile", "scores", (0, 100), systems=ADND, headings="Str percentile, Exceptional strength, Percentile"
    )] = 0  # fmt: skip
    dex: Annotated[int, About("Dexterity", "scores", _SCORE, headings="Dex, Dexterity")] = 10
    con: Annotated[int, About("Constitution", "scores", _SCORE, systems=BRAWLING, headings="Con, Constitution")] = 10
    intelligence: Annotated[int, About(
        "Intelligence", "scores", _SCORE, key="int", systems=FIFTH, headings="Int, Intelligence"
    )] = 10  # fmt: skip
    wis: Annotated[int, About("Wisdom", "scores", _SCORE, systems=FIFTH, headings="Wis, Wisdom")] = 10
    cha: Annotated[int, About("Charisma", "scores", _SCORE, systems=FIFTH, headings="Cha, Chr, Charisma")] = 10
    # The one that it begins with in hand, and the rest.
    weapon: Annotated[Weapon | None, About(
        headings="Weapon, Weapon in hand, Main weapon, Primary weapon, Melee weapon"
    )] = None  # fmt: skip
    weapons: Annotated[tuple[Weapon, ...], About(
        headings="Other weapons, Weapons, Arms, Ranged weapon, Secondary weapon"
    )] = ()  # fmt: skip
    gauntlet: Annotated[bool, About("Gauntlet", "gear", systems=ADND)] = False
    athletics: Annotated[bool, About("Trained in Athletics", "gear", systems=FIFTH)] = False
    # A monster with no mind at all, which saves by a table of its own.
    unintelligent: Annotated[bool, About("Unintelligent", "gear", systems=ADND)] = False
    attack_bonus: Annotated[int | None, About(bounds=FIGURE)] = None
    saves: tuple[tuple[SaveName, int], ...] = ()
    attacks: Annotated[str | None, About(
        parse=parse_rate,
        headings="Attacks, #AT, #Att, Attacks a round, Attacks per round, No of attacks, Number of attacks",
    )] = None  # fmt: skip
    weight_bonus: Annotated[int | None, About(bounds=(0, 20_000))] = None
    hit_die: Annotated[str | None, About(parse=parse_throw)] = None
    fist_die: Annotated[str | None, About(parse=parse_throws)] = None
    grapple_die: Annotated[str | None, About(parse=parse_throws)] = None
    control_max: Annotated[int | None, About(bounds=_POINTS)] = None
    grapple_ac: Annotated[int | None, About(bounds=FIGURE)] = None
    wound_max: Annotated[int | None, About(bounds=_POINTS)] = None
    dr: Annotated[int | None, About(bounds=(0, 100))] = None
    # A beast's armour, which it wears in place of any other.
    barding: Annotated[Armour, About("Barding", "gear", wide=True, headings="Barding, Horse armor")] = "none"

    @property
    def arms(self) -> tuple[Weapon, ...]:
        return (self.weapon, *self.weapons) if self.weapon else self.weapons

    @property
    def natural_weapons(self) -> tuple[Weapon, ...]:
        return tuple([weapon for weapon in self.arms if weapon.kind == "natural"])

    @property
    def rank(self) -> int:
        """Its level or, for a monster, its whole hit dice. Under one full die is 0."""
        if self.calling != "monster" or not self.hit_dice:
            return self.level
        dice = parse_hit_dice(self.hit_dice)
        return 0 if dice < (1, 0) else dice[0]

    @property
    def rank_rounded_up(self) -> int:
        """Its rank, with a plus on the hit dice counted as one more die."""
        if self.calling == "monster" and self.hit_dice and parse_hit_dice(self.hit_dice)[1] > 0:
            return self.rank + 1
        return self.rank

    @property
    def is_large(self) -> bool:
        return self.size in ("large", "huge", "gargantuan")

    @property
    def kin(self) -> tuple[str, str]:
        """A key that is the same for Goblin, Goblin 2 and Goblin 3 of one side."""
        return self.side, stem_of(self.name)


def stem_of(name: str) -> str:
    """A name without its number."""
    return re.sub(r" \d+$", "", name)


SHEET_FIELDS = declared_fields(Sheet)
