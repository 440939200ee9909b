"""Typed riders, barding, and rolled hit points."""

from statistics import mean

import pytest

from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import no_dice
from shieldwall.rules.gm.hit_points import hit_dice_of
from shieldwall.rules.model.commands import Add, Company, Deploy, Muster, Troop
from shieldwall.rules.resolver import resolve
from shieldwall.rules.systems import SYSTEMS
from shieldwall.server.catalog.bestiary import bestiary
from shieldwall.server.catalog.creature_lookup import find_troops
from shieldwall.server.library.quick_fight import preset_field
from shieldwall.server.protocol.formation_requests import hit_point_dice


def sheet_of(name, system="adnd1e"):
    return find_troops(name, system)[0].sheet.sheet()


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("4 goblins on wolves", [(4, "Goblin", "Wolf")]),
        ("4 goblins on 4 wolves 2 ogres", [(4, "Goblin", "Wolf"), (2, "Ogre", None)]),
        ("an orc riding a dire wolf and 2 wolves", [(1, "Orc", "Dire wolf"), (2, "Wolf", None)]),
        ("wolf riders x3", [(3, "Wolf rider", "Wolf")]),
        ("2 wolf-riders", [(2, "Wolf rider", "Wolf")]),
        ("2 dire wolf riders", [(2, "Dire wolf rider", "Dire wolf")]),
        ("2 orc boar riders", [(2, "Orc", "Boar")]),
        ("2 orc riders", [(2, "Orc", "Horse")]),
        ("six mounted archers", [(6, "Archer", "Horse")]),
        ("2 men-at-arms on horseback", [(2, "Man-at-arms", "Horse")]),
        ("2 knights mounted on camels", [(2, "Knight", "Camel")]),
        ("2 knights on foot, a dismounted horseman", [(2, "Knight", None), (1, "Horseman", None)]),
    ],
)
def test_typed_riders_come_mounted(system, text, meant):
    assert [(one.number, one.sheet.name, one.mount and one.mount.name) for one in find_troops(text, system)] == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("4 goblins on snarks", "no “snarks”"),
        ("4 snark riders", "no “snark”"),
        ("4 goblins on 2 wolves", "has 2 for 4"),
        ("a horse in glass barding", "no “glass” barding"),
        ("2 barded knights", "Barding is for the mount"),
    ],
)
def test_what_cannot_be_ridden_is_named(text, reason):
    with pytest.raises(Refusal, match=reason):
        find_troops(text, "adnd1e")


@pytest.mark.parametrize(
    ("system", "kind", "ac", "lb"),
    [
        ("5e", "leather", 12, 20),
        ("5e", "chain mail", 16, 110),
        ("5e", "plate", 18, 130),
        ("adnd1e", "leather", 6, 30),
        ("adnd1e", "chain", 5, 60),
        ("adnd1e", "plate", 3, 90),
        ("swords-wizardry", "leather", 13, 50),
    ],
)
def test_barding_gives_its_armours_class_at_twice_the_weight(system, kind, ac, lb):
    horse = find_troops(f"a knight on a warhorse in {kind} barding", system)[0].company().mount
    assert (SYSTEMS[system].ac(horse, shield_up=False), SYSTEMS[system].armor_lb(horse)) == (ac, lb)


@pytest.mark.parametrize(
    ("system", "name", "dice"),
    [
        ("adnd1e", "goblin", (1, 8, -1)),
        ("adnd1e", "kobold", (1, 4, 0)),
        ("swords-wizardry", "ogre", (4, 8, 1)),
        ("5e", "goblin", (2, 6, 0)),
        ("5e", "orc", (2, 8, 6)),
        ("5e", "ogre", (7, 10, 21)),
        ("5e", "troll", (8, 10, 40)),
    ],
)
def test_the_dice_are_those_that_the_books_print(system, name, dice):
    throw = hit_dice_of(SYSTEMS[system], sheet_of(name, system))
    assert (throw.count, throw.sides, throw.plus) == dice


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_sheets_hit_points_could_be_rolled_on_its_dice(system):
    for sheet in (one["sheet"].sheet() for one in bestiary(system)):
        throw = hit_dice_of(SYSTEMS[system], sheet)
        assert throw.count + throw.plus <= sheet.max_hp <= throw.count * throw.sides + throw.plus, sheet.name


def added(command):
    return list(resolve(preset_field("open-ground"), command, no_dice).after.creatures.values())


def test_each_newcomer_rolls_his_own_and_a_given_figure_is_kept():
    goblin, ogre = sheet_of("goblin"), sheet_of("ogre")
    companies = Company(goblin, number=200), Company(ogre, hp=5)
    *goblins, wounded = added(Deploy(companies, hp_dice=hit_point_dice(1)))
    assert {one.hp for one in goblins} == set(range(1, 8))
    assert all(one.hp == one.sheet.max_hp for one in goblins)
    assert 3.2 < mean(one.hp for one in goblins) < 4.1
    assert (wounded.hp, wounded.sheet.max_hp) == (5, 19)
    assert {one.hp for one in added(Deploy(companies))} == {4, 5}


def test_formations_and_single_riders_roll_too():
    goblin, wolf = sheet_of("goblin"), sheet_of("wolf")
    pack = added(Muster("Pack", (Troop(goblin, wolf),), (10, 5), 0, 1, 6, hp_dice=hit_point_dice(1)))
    singles = [
        one for seed in range(6) for one in added(Add(goblin, (10, 5), mount=wolf, hp_dice=hit_point_dice(seed)))
    ]
    for some in (pack, singles):
        assert all(len({one.hp for one in some if bool(one.rides) == riding}) > 1 for riding in (True, False))


def test_a_knight_on_foot_has_his_sword_in_hand_and_not_his_lance():
    assert [one.name for one in sheet_of("a knight on foot").arms] == ["long sword", "lance"]
    assert sheet_of("a knight").weapon.name == "lance"
