"""The built-in foes, mounts and soldiers, in each game system.

The 5e figures are after the SRD 5.1, and the AD&D ones after OSRIC 3.0. Swords & Wizardry borrows most of those. The
weights are ours, and so are the adventurers and the soldiers that neither book has.
"""

from functools import cache
from typing import Any

from ...rules.model.options import SystemName
from ..protocol.creature_requests import Recruit
from ..scenario.sheet_spec import SheetSpec, WeaponSpec
from .equipment import stock_weapon

# A layer's fields lie over those of the layer before: `old` is AD&D and Swords & Wizardry, and `fifth` the other two.
_LAYERS: dict[SystemName, tuple[str, ...]] = {
    "adnd1e": ("old", "adnd"),
    "swords-wizardry": ("old", "wizardry"),
    "5e": ("fifth",),
    "dragon-heresy": ("fifth",),
}
_Kind = dict[str, Any]


def _kind(name: str, icon: str, weight_lb: int, calling: str, **more: object) -> _Kind:
    return {"name": name, "icon": icon, "weight_lb": weight_lb, "class": calling, "ac": None, **more}


def _natural(*attacks: str, finesse: bool = False, reach: int = 1, to_hit: int = 0) -> list[WeaponSpec]:
    return [
        WeaponSpec(name=name, damage=damage, kind="natural", finesse=finesse, reach=reach, to_hit=to_hit)
        for name, damage in map(str.split, attacks)
    ]


def _great(name: str, damage: str, reach: int = 1) -> list[WeaponSpec]:
    return [WeaponSpec(name=f"great {name}", damage=damage, grip="two_handed", reach=reach)]


def _old(hp: int, *attacks: str, **more: object) -> _Kind:
    return {"max_hp": hp, **({"arms": _natural(*attacks)} if attacks else {}), **more}


def _fifth(hp: int, scores: str, *attacks: str, finesse: bool = False, to_hit: int = 0, **more: object) -> _Kind:
    """A creature's fields for 5e. `finesse` and `to_hit` make its natural attacks match the printed figures."""
    teeth = _natural(*attacks, finesse=finesse, to_hit=to_hit)
    named = zip(("str", "dex", "con", "int", "wis", "cha"), map(int, scores.split()), strict=True)
    return {"max_hp": hp, **dict(named), **({"arms": teeth} if teeth else {}), **more}


def _hide(descending: int, *, nimble: bool = False, **in_adnd: object) -> dict[str, object]:
    """The same natural armour in both of the old games. One that is `nimble` has a point of it from its Dexterity in
    Swords & Wizardry."""
    return {"adnd": {"natural_ac": descending, **in_adnd}, "wizardry": {"natural_ac": 19 - descending - nimble}}


_NO_CLASS = {"class": "monster", "level": 1}  # The SRD's guards and bandits have no class, and so no trained saves.
_SOLDIER = {"class": "monster", "hit_dice": "1"}  # As Swords & Wizardry has him.


# fmt: off
_HORSE = _kind(
    "Horse", "horse-head", 1000, "monster", hit_dice="2+2", footprint=2, size="large", move=8,
    **_hide(7, nimble=True), old=_old(15, "hoof 1d6", "hoof 1d6", "bite 1d3", dex=14),
    fifth=_fifth(13, "16 10 12 2 11 7", "hooves 2d4", move=12),
)
_WARHORSE = _kind(
    "Warhorse", "horse-head", 1500, "monster", hit_dice="3+3", footprint=2, size="large", move=6,
    **_hide(7, nimble=True), old=_old(18, "hoof 1d8", "hoof 1d8", "bite 1d3", dex=13),
    fifth=_fifth(19, "18 12 13 2 12 7", "hooves 2d6", move=12),
)
_CAVALRY_HORSE = _HORSE | {"fifth": _WARHORSE["fifth"]}
_KNIGHT = _kind(
    "Knight", "mounted-knight", 165, "fighter", level=3, str=16, dex=11, con=14, armor="plate", shield=True,
    gauntlet=True, athletics=True, arms=["lance", "long sword"], old={"max_hp": 22}, fifth={"max_hp": 28},
    mount=_CAVALRY_HORSE,
)
_GOBLIN = _kind(
    "Goblin", "goblin-head", 65, "monster", hit_dice="1-1", size="small", move=3, armor="leather", shield=True,
    armor_lb=10, arms=["spear"], old={"max_hp": 4, "dex": 11}, adnd={"armor": "studded"},
    fifth=_fifth(7, "8 14 10 10 8 8", move=6, arms=["short sword", "spear"]),
)
_WOLF = _kind(
    "Wolf", "wolf-head", 110, "monster", hit_dice="2+2", move=8, **_hide(7),
    old=_old(11, "bite 1d4+1", dex=12),
    fifth=_fifth(11, "12 15 12 3 12 6", "bite 2d4", finesse=True, natural_ac=11),
)
_GUARD = _kind(
    "Guard", "spartan-helmet", 170, "fighter", level=0, shield=True, arms=["spear", "short sword"],
    old=_old(5, armor="ring"), wizardry=_SOLDIER,
    fifth=_fifth(11, "13 12 12 10 11 10", armor="chain_shirt") | _NO_CLASS,
)
_FRIENDS: tuple[_Kind, ...] = (
    _kind(
        "Fighter", "swordman", 185, "fighter", level=2, str=16, dex=12, con=14, armor="chain", shield=True,
        athletics=True, arms=["long sword", "dagger"], old={"max_hp": 16}, fifth={"max_hp": 20},
    ),
    _KNIGHT,
    _kind(
        "Archer", "bowman", 155, "fighter", level=2, str=12, dex=16, con=12, armor="leather",
        arms=["long bow", "short sword"], old={"max_hp": 12}, fifth={"max_hp": 18},
    ),
    _kind(
        "Thief", "hood", 130, "thief", level=2, dex=16, armor="leather", arms=["short sword", "dagger"],
        old={"max_hp": 9}, fifth={"max_hp": 13, "class": "rogue"},
    ),
    _kind(
        "Monk", "monk-face", 145, "monk", level=3, str=15, dex=15, con=12, wis=15, move=6, athletics=True, arms=[],
        old={"max_hp": 11}, fifth={"max_hp": 21},
    ),
    _kind(
        "Cleric", "sun-priest", 170, "cleric", level=2, str=13, con=12, wis=15, armor="chain", shield=True,
        arms=["mace"], old={"max_hp": 11}, fifth={"max_hp": 15},
    ),
    _kind(
        "Wizard", "wizard-face", 140, "magic-user", level=2, str=9, dex=14, int=16, arms=["staff", "dagger"],
        old={"max_hp": 6}, fifth={"max_hp": 10, "class": "wizard"},
    ),
    _kind(
        "Dwarf", "dwarf-face", 150, "fighter", str=14, con=15, move=4, armor="chain", shield=True, athletics=True,
        arms=["war hammer", "hand axe"], old={"max_hp": 8}, fifth={"max_hp": 12, "move": 5},
    ),
    _GUARD | {"name": "Hireling", "icon": "spear-hook"},
    _HORSE,
    _WARHORSE,
    _kind(
        "Pony", "horse-head", 550, "monster", hit_dice="1+1", footprint=2, **_hide(7, nimble=True, size="large"),
        old=_old(6, "bite 1d2", dex=13), fifth=_fifth(11, "15 10 13 2 11 7", "hooves 2d4", move=8),
    ),
    _kind(
        "Mule", "donkey", 800, "monster", hit_dice="3", footprint=2, **_hide(7, nimble=True, size="large"),
        old=_old(14, "hoof 1d6", "hoof 1d6", dex=14),
        fifth=_fifth(11, "14 10 13 2 10 5", "hooves 1d4", to_hit=-2, move=8),
    ),
    _kind(
        "Camel", "camel", 1200, "monster", hit_dice="3", footprint=2, size="large", move=9, **_hide(7),
        old=_old(14, "bite 1d4"), fifth=_fifth(15, "16 8 14 2 8 5", "bite 1d4-3", move=10),
    ),
    _kind(
        "Elephant", "elephant", 9000, "monster", hit_dice="10", footprint=7, size="huge", move=6, **_hide(5),
        old=_old(45, "tusk 2d6", "tusk 2d6", "trunk 2d6", "foot 2d6", "foot 2d6"),
        fifth=_fifth(76, "22 9 17 3 11 6", "gore 3d8", natural_ac=13, move=8),
    ),
    _kind(
        "War dog", "hound", 100, "monster", hit_dice="2+2", **_hide(6),
        old=_old(11, "bite 2d4"), fifth=_fifth(5, "13 14 12 3 12 7", "bite 1d6", move=8),
    ),
)
_FOES: tuple[_Kind, ...] = (
    _GOBLIN,
    _kind(
        "Orc", "orc-head", 180, "monster", hit_dice="1", arms=["battle axe"],
        old=_old(6, armor="leather", shield=True, move=4), adnd={"armor": "studded"},
        fifth=_fifth(15, "16 12 16 7 11 10", armor="hide", arms=_great("axe", "1d12")),
    ),
    _GUARD,
    _kind(
        "Pikeman", "pikeman", 170, "fighter", str=13, armor="leather", arms=["pike", "dagger"],
        old={"max_hp": 6}, fifth={"max_hp": 10},
    ),
    _WOLF,
    _GOBLIN | {"name": "Wolf rider", "icon": "wolf-howl", "mount": _WOLF},
    _kind(
        "Bear", "bear-head", 800, "monster", hit_dice="5+5", size="large", **_hide(6),
        old={"max_hp": 28, "arms": _natural("claw 1d6", "claw 1d6", "bite 1d8")},
        fifth=_fifth(34, "19 10 16 2 13 7", "claws 2d6", "bite 1d8", to_hit=-1, natural_ac=11, move=8),
    ),
    _kind(
        "Ogre", "ogre", 650, "monster", hit_dice="4+1", size="large", move=4, **_hide(5),
        old={"max_hp": 19, "dex": 9, "arms": _great("club", "1d10")},
        fifth=_fifth(59, "19 8 16 5 7 7", armor="hide", arms=_great("club", "2d8"), move=8),
    ),
    _kind(
        "Giant", "giant", 4000, "monster", hit_dice="8+2", size="huge", footprint=3, **_hide(4),
        old={"max_hp": 38, "dex": 9, "arms": _great("club", "2d8")},
        fifth=_fifth(
            105, "21 8 19 5 9 6", level=5, natural_ac=14, attacks="2", arms=_great("club", "3d8", reach=2), move=8
        ),
    ),
    _kind(
        "Bandit", "bandit", 160, "fighter", level=0, armor="leather", arms=["short sword", "light crossbow"],
        old=_old(4), adnd={"armor": "studded"}, wizardry=_SOLDIER, fifth=_fifth(11, "11 12 12 10 10 10") | _NO_CLASS,
    ),
    _kind(
        "Commoner", "farmer", 150, "fighter", level=0, arms=["club"],
        old=_old(3), fifth=_fifth(4, "10 10 10 10 10 10") | _NO_CLASS,
    ),
    _kind(
        "Crossbowman", "crossbow", 165, "fighter", level=0, armor="studded", arms=["light crossbow", "short sword"],
        old=_old(5), wizardry=_SOLDIER, fifth=_fifth(11, "11 14 12 10 11 10", level=1, move=6),
    ),
    _kind(
        "Man-at-arms", "visored-helm", 180, "fighter", move=4, armor="chain", shield=True, athletics=True,
        arms=["long sword", "spear"], old=_old(7, str=13), fifth=_fifth(16, "14 11 13 10 11 10", move=6),
    ),
    _kind(
        "Horseman", "cavalry", 160, "fighter", armor="leather", shield=True, arms=["lance", "short sword"],
        old=_old(6), fifth=_fifth(11, "13 12 12 10 11 10", move=6), mount=_CAVALRY_HORSE,
    ),
    _kind(
        "Berserker", "viking-head", 210, "fighter", armor="leather", arms=["battle axe"],
        old=_old(7, str=16), adnd={"armor": "none", "natural_ac": 7},
        fifth=_fifth(67, "16 12 17 9 11 9", armor="hide", arms=_great("axe", "1d12")) | _NO_CLASS,
    ),
    _kind(
        "Kobold", "imp", 35, "monster", hit_dice="1/2", size="small", move=3, arms=["dagger", "sling"], **_hide(7),
        old=_old(2), fifth=_fifth(5, "7 15 9 8 7 8", move=6),
    ),
    _kind(
        "Hobgoblin", "brute", 190, "monster", hit_dice="1+1", move=4, shield=True, arms=["long sword", "spear"],
        old=_old(6, armor="scale"), fifth=_fifth(11, "13 12 12 10 10 9", armor="chain", move=6),
    ),
    _kind(
        "Gnoll", "hyena-head", 280, "monster", hit_dice="2", move=4, shield=True, arms=["spear", "long bow"],
        old=_old(9, armor="scale"), adnd={"size": "large"}, fifth=_fifth(22, "14 12 11 6 10 7", armor="hide", move=6),
    ),
    _kind(
        "Bugbear", "gorilla", 300, "monster", hit_dice="3+1", move=4, shield=True,
        old=_old(15, armor="scale", arms=[WeaponSpec(name="morning star", damage="2d4", grip="heavy")]),
        adnd={"size": "large"},
        fifth=_fifth(
            27, "15 14 13 8 11 9", armor="hide", move=6,
            arms=[WeaponSpec(name="morning star", damage="2d8", grip="heavy")],
        ),
    ),
    _kind(
        "Lizardfolk", "lizardman", 225, "monster", hit_dice="2+1", move=3, shield=True, **_hide(5),
        old=_old(10, "claw 1d2", "claw 1d2", "bite 1d8"),
        fifth=_fifth(
            22, "15 10 13 7 12 7", natural_ac=13, attacks="2", move=6,
            arms=[WeaponSpec(name="heavy club", damage="1d6", grip="heavy"), "javelin"],
        ),
    ),
    _kind(
        "Skeleton", "skeleton", 25, "monster", hit_dice="1", arms=["short sword"], **_hide(7, unintelligent=True),
        old=_old(4), fifth=_fifth(13, "10 14 15 6 8 5", natural_ac=11, move=6),
    ),
    _kind(
        "Zombie", "shambling-zombie", 150, "monster", hit_dice="2", move=3, **_hide(8, unintelligent=True),
        old=_old(9, "slam 1d8"), fifth=_fifth(22, "13 6 16 3 6 5", "slam 1d6", saves={"wis": 0}, move=4),
    ),
    _kind(
        "Ghoul", "death-skull", 130, "monster", hit_dice="2", move=4, **_hide(6),
        old=_old(9, "claw 1d3", "claw 1d3", "bite 1d6"),
        fifth=_fifth(22, "13 15 10 7 10 6", "claws 2d4", finesse=True, move=6),
    ),
    _kind(
        "Giant rat", "rat", 20, "monster", hit_dice="1/2", size="small", **_hide(7),
        old=_old(2, "bite 1d3"), fifth=_fifth(7, "7 15 11 2 10 4", "bite 1d4", finesse=True, move=6),
    ),
    _kind(
        "Giant spider", "spider-face", 350, "monster", hit_dice="4+4", size="large", footprint=3, **_hide(4),
        old=_old(22, "bite 1d8"), fifth=_fifth(26, "14 16 12 2 11 4", "bite 1d8", finesse=True, natural_ac=11, move=6),
    ),
    _kind(
        "Boar", "boar", 250, "monster", hit_dice="3+3", move=6, **_hide(7),
        old=_old(17, "tusks 3d4"), fifth=_fifth(11, "13 11 12 2 9 5", "tusks 1d6", natural_ac=11, move=8),
    ),
    _kind(
        "Dire wolf", "wolf-howl", 450, "monster", hit_dice="3+3", size="large", footprint=2, move=8,
        **_hide(6, size="medium"), old=_old(17, "bite 2d4"),
        fifth=_fifth(37, "17 15 15 3 12 7", "bite 2d6", natural_ac=12, move=10),
    ),
    _kind(
        "Owlbear", "owl", 1400, "monster", hit_dice="5+2", size="large", footprint=3,
        **_hide(5, arms=_natural("claw 1d6", "claw 1d6", "beak 1d4")), old=_old(25, "claw 1d6", "claw 1d6", "beak 2d6"),
        fifth=_fifth(59, "20 12 17 3 12 7", "claws 2d8", "beak 1d10", natural_ac=12, move=8),
    ),
    _kind(
        "Troll", "troll", 500, "monster", hit_dice="6+6", size="large", **_hide(4),
        old=_old(33, "claw 1d4+4", "claw 1d4+4", "bite 2d6"),
        fifth=_fifth(84, "18 13 20 7 9 7", "claw 2d6", "claw 2d6", "bite 1d6", natural_ac=14, level=5, move=6),
    ),
    _kind(
        "Minotaur", "minotaur", 700, "monster", hit_dice="6+3", size="large", **_hide(6),
        old=_old(30, arms=[*_great("axe", "1d10"), *_natural("gore 2d4")]),
        fifth=_fifth(
            76, "18 11 16 6 16 9", natural_ac=14, move=8,
            arms=[*_great("axe", "2d12"), *_natural("gore 2d8")],
        ),
    ),
    _kind(
        "Young dragon", "dragon-head", 2500, "monster", hit_dice="9", size="large", footprint=3, move=4, **_hide(-1),
        old=_old(27, "claw 1d8", "claw 1d8", "bite 3d10"),
        fifth=_fifth(
            178, "23 10 21 14 11 19", natural_ac=18, level=10, move=8, saves={"dex": 4, "con": 9, "wis": 4, "cha": 8},
            arms=[*_natural("claw 2d6", "claw 2d6"), *_natural("bite 2d10", reach=2)],
        ),
    ),
)
_STEEDS: tuple[str, ...] = (
    "Horse", "Warhorse", "Pony", "Mule", "Camel", "Elephant", "War dog", "Wolf", "Dire wolf", "Boar", "Bear",
    "Giant spider",
)
# fmt: on


def _sheet(kind: _Kind, system: SystemName, side: str) -> SheetSpec:
    """Build a creature's sheet for a system. Its first weapon is in hand, unless that is a claw or the like."""
    given = {key: value for key, value in kind.items() if not isinstance(value, dict)}
    if "fifth" in _LAYERS[system]:
        given.setdefault("move", 6)  # 30 ft.
    for layer in _LAYERS[system]:
        given |= kind.get(layer, {})
    arms = [stock_weapon(system, one) if isinstance(one, str) else one for one in given.pop("arms")]
    held = arms.pop(0) if arms and arms[0].kind != "natural" else None
    return SheetSpec.model_validate(given | {"side": side, "weapon": held, "weapons": arms})


@cache
def bestiary(system: SystemName) -> tuple[Recruit, ...]:
    return tuple(
        {
            "system": system,
            "sheet": _sheet(kind, system, side),
            "mount": _sheet(kind["mount"], system, side) if "mount" in kind else None,
            "friendly": side == "party",
            "own": False,
            "steed": kind["name"] in _STEEDS,
        }
        for side, kinds in (("foes", _FOES), ("party", _FRIENDS))
        for kind in kinds
    )
