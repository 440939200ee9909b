"""Random fights in any system, with every command, steered so that creatures keep coming to grips."""

from dataclasses import replace
from itertools import islice
from typing import get_args, get_type_hints

from shieldwall.rules.combat.brawling import ShakeOff, SpendControl
from shieldwall.rules.combat.drawing import Draw, PutAway
from shieldwall.rules.combat.grappling import Grapple, PileOn, Release, Resist, Subdue
from shieldwall.rules.combat.interrupts import SetSpear
from shieldwall.rules.combat.weapon_attacks import Attack, Pummel
from shieldwall.rules.core.conditions import Condition
from shieldwall.rules.core.dice import NO_OVERRIDE, RollOverride
from shieldwall.rules.core.hexes import distance, neighbours, step
from shieldwall.rules.deployment.carry_party import arrival_of
from shieldwall.rules.draft import Draft
from shieldwall.rules.mechanics import round_budget
from shieldwall.rules.model import commands as do
from shieldwall.rules.model.field import Backdrop, Edge, Label
from shieldwall.rules.model.options import ControlFigures, Options, SystemName
from shieldwall.rules.model.orders import Tactic
from shieldwall.rules.model.sheets import Armour, Calling, SaveName, Size, Weapon
from shieldwall.rules.movement.climbing import Climb, Jump
from shieldwall.rules.movement.moving import Move, Stand
from shieldwall.rules.movement.riding import Dismount, Mount
from shieldwall.rules.movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.forcing import ForceDoor
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.resolver import resolve
from shieldwall.rules.space import terrain
from shieldwall.rules.systems import SYSTEMS
from shieldwall.rules.tactics.auto import Auto
from shieldwall.rules.tactics.side_morale import SideMorale
from shieldwall.rules.tactics.standing_orders import SetOrders
from shieldwall.rules.turns.action_economy import Manoeuvre, UseUp
from shieldwall.rules.turns.death_saving import DeathSave
from tests.rules.fields import collisions, fit_bodies, near, played, random_battle, random_sheet
from tests.rules.game import BITE, BOW, CLAW, DAGGER, GREATSWORD, LANCE, PIKE, SPEAR, SWORD
from tests.rules.lines import random_order

SPIT = Weapon("spit", "1d4", kind="natural", range=3)
ARMS = (SWORD, DAGGER, DAGGER, GREATSWORD, SPEAR, PIKE, LANCE, BOW, CLAW, CLAW, BITE, SPIT)


def _options(random):
    hints = get_type_hints(Options).items()
    chosen = {name: random.choice(get_args(kind)) for name, kind in hints if get_args(kind)}
    control = random.choice((ControlFigures(), ControlFigures(), ControlFigures(grabbed=10, incapacitated=60)))
    return Options(**chosen, control=control)


def _fighting(random, sheet):
    return replace(
        sheet,
        name=random.choice(("Body", "Goblin", "Orc")),
        calling=random.choice(("fighter", "monk", "monster", random.choice(get_args(Calling)))),
        size=random.choice(get_args(Size)),
        level=random.choice((0, 1, 4, 7, 13)),
        max_hp=random.choice((4, 12, 25, 60)),
        ac=random.choice((None, 10)),
        armor=random.choice(("none", random.choice(get_args(Armour)))),
        shield=random.random() < 0.2,
        weapon=random.choice((None, None, *ARMS)),
        weapons=tuple(random.sample(ARMS, random.randint(0, 3))),
        attacks=random.choice((None, None, None, None, None, "3/2", "1/2", "0")),
    )


def _hand(random):
    if random.random() < 0.6:
        return NO_OVERRIDE
    sway, force = random.choice((None, None, "advantage", "disadvantage")), random.choice((None, None, "success"))
    return RollOverride(
        random.choice((0, 5, -3)), sway, random.choice((force, force, force, "failure")), random.random() < 0.6
    )


def _others(battle, one, hexes):
    return [other for other in battle.creatures.values() if other is not one and distance(one.at, other.at) <= hexes]


def _weapon_of(random, one):
    return random.choice([weapon.name for weapon in one.sheet.arms] or ["spoon"])


def _blow(random, one, other):
    stow, strike = random.choice(get_args(do.Stow)), random.choice(get_args(do.Strike))
    return random.choice((
        Attack(one.id, other, random.choice((None, _weapon_of(random, one))), random.random() < 0.5),
        Attack(one.id, other, off_hand=random.random() < 0.3),
        Pummel(one.id, other),
        Pummel(one.id, other, random.random() < 0.2, random.random() < 0.3),
        Grapple(one.id, other, stow, random.random() < 0.7),
        Grapple(one.id, other),
        PileOn(one.id, other, stow),
        Overbear(one.id, other, strike=strike),
    ))  # fmt: skip


def _on_the_held(random, one, held):
    return random.choice((
        Release(one.id, held),
        Subdue(one.id, held, random.choice(("disarm", "bind", "bind", "untie"))),
        SpendControl(one.id, held, random.choice(get_args(do.Trick)), random.choice((None, 1, 3))),
        SpendControl(one.id, held, random.choice(get_args(do.Trick))),
        Grapple(one.id, held),
    ))  # fmt: skip


def _other_deed(random, battle, one, other):
    draft = Draft(battle)
    around = [(at, there) for at in draft.body_of(one).hexes for there in neighbours(at)]
    cliffs = [way[1] for way in around if terrain.obstacle(draft, *way) in ("rise", "cliff")]
    at = random.choice(cliffs or [near(random, one.at)])
    return random.choice((
        Manoeuvre(one.id, random.choice(("dash", "dodge", "disengage")), random.random() < 0.3),
        UseUp(one.id, random.choice(("action", "bonus", "reaction"))),
        SetSpear(one.id, random.choice((None, random.randrange(6)))), ShakeOff(one.id), DeathSave(one.id),
        Draw(one.id, _weapon_of(random, one)), PutAway(one.id, random.choice(("sheathe", "drop"))),
        Mount(one.id, other), Mount(one.id, other), Dismount(one.id, random.choice((None, None, at))),
        Climb(one.id, at), Jump(one.id, at), Resist(one.id, other), Stand(one.id),
        _on_the_held(random, one, other),
    ))  # fmt: skip


def _deed(random, battle):
    everyone = list(battle.creatures.values())
    fresh = [one for one in everyone if one.spent.round < battle.clock.round]
    fit = [one for one in fresh if not round_budget.helpless(one) and _others(battle, one, 1)]
    gripped = [one for one in fresh if one.holds or Draft(battle).held_by(one.id)]
    one = random.choice(random.choice((gripped, fit, fit, everyone)) or everyone)
    other = random.choice(_others(battle, one, random.choice((1, 1, 1, 2, 9))) or everyone).id
    luck, held = random.random(), Draft(battle).held_by(one.id)
    if one.holds and luck < 0.5:
        holder = random.choice(one.holds).by
        return random.choice((Resist(one.id), Resist(one.id, holder), Grapple(one.id, holder)))
    if held and luck < 0.8:
        return _on_the_held(random, one, random.choice(held).id)
    if one.stun and luck < 0.4:
        return ShakeOff(one.id)
    if luck < 0.15:
        return Move(one.id, near(random, one.at))
    return _blow(random, one, other) if luck < 0.6 else _other_deed(random, battle, one, other)


def _fiat(random, battle):
    everyone, setting = list(battle.creatures.values()), battle.setting
    one, ids = random.choice(everyone), [one.id for one in everyone]
    some = (one.id, *random.sample(ids, min(len(ids), random.randint(0, 2))))
    named = ids if battle.clock.individual else [other.sheet.side for other in everyone]
    holders = tuple((other.id, random.randint(0, 9)) for other in _others(battle, one, 1)[:2])
    save = random.choice((None, *SYSTEMS[setting.system].save_names, random.choice(get_args(SaveName))))
    damage, shape = random.choice((None, "1d4", "2d6+1d4-3")), random.choice(get_args(do.Shape))
    origin = near(random, one.at)
    return random.choice((
        do.Initiative(
            tuple((random.choice(named), random.randint(1, 6)) for _ in range(random.randint(0, 2))),
            random.choice(((), some)), random.random() < 0.5, random.random() < 0.5,
        ),
        do.AdjustHp(some, random.choice(("1d6", "12", "1d4-2", "lots")), random.choice(("damage", "heal", "temp_hp"))),
        do.AdjustHp(some, "2d6", "damage"),
        do.Rest(some, random.random() < 0.3, random.randint(0, 3)),
        do.Annotate(some, "blessed", random.choice((None, 1, 2)), random.random() < 0.3, random.random() < 0.2),
        do.GrantRunUp(one.id, random.choice((None, random.randrange(6)))),
        do.Roll("4d6kh3+1d4", random.random() < 0.5),
        do.Area(shape, origin, random.randint(1, 3), one.at, damage=damage, save=save, push=random.randint(0, 2)),
        do.Edit(one.id, **{random.choice(("temp_hp", "stun", "wounds", "exhaustion")): random.randint(0, 6)}),
        do.Edit(one.id, stun=random.choice((0, 9, 40))),
        do.Edit(one.id, control=holders),
        do.Edit(one.id, conditions=one.conditions ^ {random.choice(get_args(Condition))}),
        do.Edit(one.id, sheet=_fighting(random, random_sheet(random))),
        do.Hide(one.id, not one.hidden),
        do.PlayOn(),
        do.Configure("Random", "blue", _options(random), random.choice((None, None, None, *get_args(SystemName)))),
    ))  # fmt: skip


def _spears_against_a_charge(random, battle):
    bodies = [one for one in fit_bodies(random, battle) if one.sheet.move]
    spearman = next((one for one in bodies if one.sheet.footprint == 1), None)
    if spearman and (charger := bodies[-1]) is not spearman:
        way = random.randrange(6)
        yield do.Edit(spearman.id, sheet=replace(spearman.sheet, weapon=random.choice((SPEAR, PIKE))))
        yield from (do.Place(charger.id, step(spearman.at, way, -3), way), do.NextRound())
        yield from (SetSpear(spearman.id, (way + 3) % 6), do.GrantRunUp(charger.id, way))
        yield Charge(charger.id, way, min(8, 4 * charger.sheet.move), random.choice(get_args(do.Strike)))


def _scrum(random, battle):
    """A few are set round one foe, and have a good hold of him."""
    if len(bodies := fit_bodies(random, battle)) < 2:
        return
    foe, *gang = bodies[: random.randint(2, 4)]
    gang.sort(key=lambda one: one.sheet.footprint)
    for one in gang:
        draft = Draft(battle)
        around = (at for own in foe.hexes for at in neighbours(own) if terrain.fits(draft, one, at, one.facing))
        yield do.Place(one.id, random.choice(list(around) or [one.at]))
    yield from (do.NextRound(), PileOn(gang[0].id, foe.id))
    yield do.Edit(foe.id, control=((gang[0].id, random.randint(3, 15)),))
    for _ in range(2):
        yield from (do.NextRound(), _on_the_held(random, gang[0], foe.id), _deed(random, battle))


def _errand(random, battle):
    """What chance seldom sets up: a ride, a climb, a brush with death, a dropped weapon."""
    if not (bodies := fit_bodies(random, battle)):
        return
    one = min(bodies[:3], key=lambda one: one.sheet.footprint)
    id_, beside = one.id, step(one.at, random.randrange(6))
    horse = max(bodies, key=lambda one: one.sheet.footprint)
    for command in random.choice((
        (do.Place(id_, step(horse.at, horse.facing, 1 + horse.sheet.footprint // 7)), Mount(id_, horse.id),
         Dismount(id_)),
        (do.Paint((beside,), random.choice((-30, -10, 20))), Climb(id_, beside), Jump(id_, one.at)),
        (do.Edit(id_, hp=0), DeathSave(id_), DeathSave(id_), do.AdjustHp((id_,), "1d4", "heal")),
        (PutAway(id_, "drop"), Draw(id_, (one.in_hand or SWORD).name), do.Edit(id_, stun=3), ShakeOff(id_)),
    )):  # fmt: skip
        yield from (command, do.NextRound())


def _siege(random, battle):
    """A gate is put up beside someone, fastened and held, and another tries it."""
    if len(bodies := [one for one in fit_bodies(random, battle) if one.sheet.footprint == 1]) < 2:
        return
    (keeper, raider, *_), way = bodies, random.randrange(6)
    leaves = tuple((keeper.at, step(keeper.at, way + turn)) for turn in range(random.randint(1, 2)))
    gate = Edge(
        "door", strength_lb=random.choice((0, 200)), secret=random.random() < 0.2, gate="Gate", inside=keeper.at
    )
    yield from (do.Build(leaves, gate), do.Place(raider.id, leaves[0][1]), do.NextRound())
    yield from (kind(keeper.id, leaves[0]) for kind in (LockDoor, BarDoor, HoldDoor) if random.random() < 0.7)
    yield from (WorkDoor(raider.id, leaves[0], True), ForceDoor(raider.id, leaves[0]), do.NextRound())
    yield do.LinePush((raider.id,), (way + 3) % 6, force=True)


def _drill(random, battle):
    """A few are formed up or mustered, and given orders."""
    if not (bodies := fit_bodies(random, battle)):
        return
    one, facing = bodies[0], random.randrange(6)
    band = tuple(other.id for other in bodies if (other.sheet.side, other.hidden) == (one.sheet.side, one.hidden))
    yield do.FormUp("Band", band[:5], facing, dress=random.random() < 0.5)
    yield do.Muster("Troop", (one.id,) * random.randint(1, 2), one.at, facing, random.choice((-1, 0, 1)), 2)
    for _ in range(6):
        if battle.formations:
            yield random_order(random, battle)
            yield from [do.NextRound()] * (random.random() < 0.5)
    yield do.LinePush(band, facing)
    for id_ in list(battle.formations)[:1]:
        yield do.Restyle(id_, "Host", None, random.randint(2, 11))


def _by_tactics(random, battle):
    """One is given orders and takes his turn by them, and then his side's morale is tried."""
    one = random.choice(list(battle.creatures.values()))
    yield SetOrders((one.id,), random.choice(get_args(Tactic)))
    yield Auto((one.id,))
    yield SideMorale(one.sheet.side, 11)


def _ended_and_played_on(everyone, winner):
    losers = [one for one in everyone if one.sheet.side != winner and one.hp > 0]
    yield from (do.Edit(one.id, hp=0) for one in losers)
    yield do.PlayOn()
    yield from (do.Edit(one.id, hp=one.hp) for one in losers)


def _stagecraft(random, battle):
    """What the game master does to get a battle ready, here in the thick of one."""
    one = random.choice(everyone := list(battle.creatures.values()))
    group, there = tuple({one.id: 0, random.choice(everyone).id: 0}), near(random, one.at)
    by, sheet = (random.randint(-2, 2), random.randint(-2, 2)), replace(one.sheet, name="Recruit")
    present = tuple((id_, id_) for id_ in battle.creatures)
    image = Backdrop("0" * 32, (10, 10), 0, 0, 30, 30, 0)
    yield from random.choice((
        [do.Deploy((do.Company(sheet, number=2),), random.choice((None, one.at)), in_ranks=random.random() < 0.5)],
        [replace(arrival_of(battle), system=random.choice(get_args(SystemName)), present=present)],
        [replace(arrival_of(battle), party=(replace(one, sheet=sheet),))],
        [do.SetLabel(one.at, Label("Well", random.random() < 0.5)), do.MoveLabel(one.at, there)],
        [do.Resize(*(random.randint(-1, 1) for _ in range(4))), do.LayBackdrop(image), do.LayBackdrop(None)],
        [do.MoveGroup(group, by), do.CopyGroup(group, random.choice((None, by))), do.RemoveGroup(group)],
        [do.SetFog(True), do.SetFog(False)],
        [do.Resize(right=1), *_ended_and_played_on(everyone, one.sheet.side)],
    ))  # fmt: skip


def _commands(random, battle):
    pushes = collisions(random, battle)
    while True:
        luck = random.random()
        if luck < 0.15 or not battle.creatures:
            yield next(pushes)
        elif luck < 0.21:
            yield from random.choice((_spears_against_a_charge, _scrum, _scrum, _errand, _errand))(random, battle)
        elif luck < 0.225:
            yield from _drill(random, battle)
        elif luck < 0.24:
            yield from _stagecraft(random, battle)
        elif luck < 0.25:
            yield from _siege(random, battle)
        elif luck < 0.26:
            yield from _by_tactics(random, battle)
        elif luck < 0.33:
            yield random.choice((do.NextRound(), do.NextTurn()))
        else:
            yield _fiat(random, battle) if luck < 0.45 else _deed(random, battle)


def fight(random, system, steps=100, *, before_each=lambda battle: None):
    battle = random_battle(random)
    sheets = [do.Edit(id_, _fighting(random, one.sheet)) for id_, one in battle.creatures.items()]
    healing = [do.Edit(edit.creature, hp=edit.sheet.max_hp) for edit in sheets]
    for command in (*sheets, *healing, do.Configure("Random", "blue", _options(random), system)):
        battle.apply(resolve(battle, command, None).after)
    return played(random, battle, islice(_commands(random, battle), steps), before_each, lambda: _hand(random))
