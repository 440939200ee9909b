"""Spends a creature's attacks from where it stands, each on the foe that is most worth it."""

from collections.abc import Iterator, Sequence

from ...combat.drawing import Draw
from ...combat.grappling import Grapple
from ...combat.weapon_attacks import Attack, Pummel
from ...core.hexes import Hex, distance
from ...core.records import cached_by_identity
from ...mechanics import attack_budget, wielding
from ...model.commands import Stow
from ...model.creatures import Creature
from ...model.sheets import Sheet, Weapon
from ...space import reach
from ...systems import System
from ..find_target import TargetFinder
from ..judgement import melee_arms, ranged_arms

_SWAP_FOR = 1.4  # How many times better another weapon must be, for him to put away the one in hand.
_TARGETS_TRIED = 5
_LEAST_CHANCE = 0.05
_PILE = 2  # Nobody grapples with fewer of his side than this at the foe.


def can_ready(finder: TargetFinder, me: Creature, weapon: Weapon) -> bool:
    """Whether a weapon is in hand, or could be in this round."""
    view = finder.run.view
    if weapon.kind == "natural" or ((held := me.in_hand) and held.name == weapon.name):
        return True
    if view.spent(me).drew:
        return False
    return wielding.sheathed(me, weapon.name) > 0 or wielding.lying_near(view, me, weapon.name) is not None


def reach_of(finder: TargetFinder, me: Creature) -> int:
    """How far it can strike by hand in this round."""
    return (
        2
        if _has_a_long_weapon(me.sheet)
        and any(one.reach > 1 and can_ready(finder, me, one) for one in melee_arms(me.sheet))
        else 1
    )


@cached_by_identity(8192)
def _has_a_long_weapon(sheet: Sheet) -> bool:
    return any(one.reach > 1 for one in melee_arms(sheet))


@cached_by_identity(8192)
def _strikes_once(system: System, sheet: Sheet) -> bool:
    return (
        system.rate(sheet) <= 1 and system.attacks_on_the_weak(sheet) <= 1 and not system.may_as_bonus(sheet, "punch")
    )


def strike(finder: TargetFinder, id_: str, *, may_grapple: bool = True) -> bool:
    """Strike by hand with every attack that is left, and have a mount do the same. False if no foe was in reach."""
    run, creatures = finder.run, finder.run.battle.creatures
    found = _strike_alone(finder, id_, may_grapple=may_grapple)
    mount = creatures[id_].rides
    if mount and creatures[mount].sheet.natural_weapons and not run.is_over:
        found |= _strike_alone(finder, mount, may_grapple=False)
    return found


def _strike_alone(finder: TargetFinder, id_: str, *, may_grapple: bool) -> bool:
    run, found = finder.run, False
    while True:
        me = run.battle.creatures[id_]
        if found and (run.is_over or not _may_have_more(finder, me)):
            return True
        master = me if id_ in run.sides else run.view.master_of(me)
        foes = list(finder.in_reach(master, reach_of(finder, me)))
        if not foes:
            return found
        found, means, victim = True, finder.judge.usual_means(me), finder.victims.get(master.id)
        if len(foes) > 1:
            foes = list({foe.id: foe for foe in foes}.values())
            foes.sort(key=lambda foe: (foe.id != victim, not foe.hold_of(id_), -finder.judge.worth(me, foe, means)))
        alone = len(run.fighting[run.sides[master.id]]) < _PILE
        if (
            may_grapple
            and not alone
            and finder.judge.should_grapple(me, foes[0], means)
            and _has_help(finder, me, foes[0])
        ):
            stow: Stow = "keep" if run.view.system.brawls else "sheathe"
            if run.attempt(Grapple(id_, foes[0].id, stow, counter=False)):
                continue
        for foe in foes:
            if _blow(finder, me, foe):
                break
        else:
            return True


def _may_have_more(finder: TargetFinder, me: Creature) -> bool:
    """Whether it may have an attack left, at least against the weak."""
    view = finder.run.view
    if _strikes_once(view.system, me.sheet):
        return False
    if view.system.attacks_on_the_weak(me.sheet) > view.spent(me).attacks:
        return True
    return bool(attack_budget.left(view, me) or attack_budget.extra_punch(view, me))


def _has_help(finder: TargetFinder, me: Creature, foe: Creature) -> bool:
    run, ground = finder.run, finder.run.ground
    friends, _ = run.standing_hexes(me.sheet.side)
    return (ground.beside(ground.bits(foe.hexes)) & friends).bit_count() >= _PILE


def _blow(finder: TargetFinder, me: Creature, foe: Creature) -> bool:
    """Strike one blow at a foe with the best weapon that has an attack left, or else the fist."""
    run, view, arms = finder.run, finder.run.view, melee_arms(me.sheet)
    if len(arms) > 1:
        held = me.in_hand

        def harm(one: Weapon) -> float:
            ready = one.kind == "natural" or (held is not None and held.name == one.name)
            return finder.judge.harm(me, foe, one) * (_SWAP_FOR if ready else 1)

        arms = tuple(sorted(arms, key=harm, reverse=True))
    near = not _has_a_long_weapon(me.sheet) or reach.apart(view.body_of(me), view.body_of(foe)) <= 1
    for weapon in arms:
        # Out of its reach, a hand weapon would be thrown.
        usable = (near or weapon.reach > 1) and can_ready(finder, me, weapon)
        if usable and run.attempt(Attack(me.id, foe.id, weapon.name)):
            return True
    return near and not me.sheet.natural_weapons and run.attempt(Pummel(me.id, foe.id))


def missile_of(finder: TargetFinder, me: Creature) -> Weapon | None:
    """The longest-ranged weapon that it could shoot now, or throw from its hand without being left unarmed."""
    found = None
    for weapon in ranged_arms(me.sheet):
        if weapon.kind in ("missile", "natural"):
            usable = can_ready(finder, me, weapon)
        else:
            usable = weapon == me.in_hand and not finder.run.view.spent(me).drew and bool(_spare_arms(me))
        if usable and (found is None or weapon.range > found.range):
            found = weapon
    return found


def _spare_arms(me: Creature) -> list[Weapon]:
    return [one for one in melee_arms(me.sheet) if wielding.sheathed(me, one.name) > 0]


def targets_from(finder: TargetFinder, me: Creature, at: Hex, weapon: Weapon) -> Iterator[Creature]:
    """Of the nearest foes, those at whom there is a clear shot from a hex: its victim, and then the best."""
    view = finder.run.view
    # A weapon that is thrown is gone, so it is kept for a short throw.
    most = view.system.long_range(weapon) if weapon.kind in ("missile", "natural") else weapon.range
    victim = finder.victim_of(me)
    foes: Sequence[Creature] = finder.around(me.sheet.side, at, _TARGETS_TRIED, most)
    foes = sorted(foes, key=lambda foe: -finder.judge.worth(me, foe, weapon, max(1, distance(at, foe.at))))
    for foe in (victim, *foes) if victim else foes:
        theirs = min(view.body_of(foe).hexes, key=lambda there: distance(at, there))
        away = max(1, distance(at, theirs))
        if away <= most and finder.judge.chance(me, foe, weapon, away) >= _LEAST_CHANCE and finder.sees(at, theirs):
            yield foe


def shoot(finder: TargetFinder, id_: str) -> bool:
    """Shoot or throw with every attack that is left. False if there was no shot."""
    run, found = finder.run, False
    while (weapon := missile_of(finder, me := run.battle.creatures[id_])) and not run.is_over:
        if not attack_budget.left(run.view, me, None, weapon):
            break
        targets = targets_from(finder, me, me.at, weapon)
        if not any(run.attempt(Attack(id_, foe.id, weapon.name)) for foe in targets):
            break
        found, me = True, run.battle.creatures[id_]
        if not me.in_hand and (spare := _spare_arms(me)) and weapon.kind != "natural":
            run.attempt(Draw(id_, spare[0].name))
    return found
