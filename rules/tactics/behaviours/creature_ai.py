"""What one creature does with its turn, under each tactic but the charge."""

from collections.abc import Container
from itertools import islice

from ...available import kind_against, kind_alone
from ...combat.brawling import ShakeOff
from ...combat.drawing import Draw
from ...combat.grappling import Grapple, PileOn, Release, Resist, Subdue
from ...combat.interrupts import SetSpear
from ...combat.weapon_attacks import Attack, Pummel
from ...core.hexes import heading
from ...core.records import replace
from ...mechanics import attack_budget, holds, round_budget, wielding
from ...model.creatures import Creature
from ...movement.hanging import ClimbBack
from ...movement.moving import Stand
from ...push import overbear
from ...push.overbear import Overbear
from .. import going
from ..contest import Contest
from ..find_target import TargetFinder

_TARGETS_TRIED = 3  # An archer who has a clear shot at none of so many nearest foes walks on.


def get_ready(run: Contest, id_: str) -> bool:
    """Climb back, break free, stand up, and bind whom he has beaten. False if he can do no more this turn."""
    creatures = run.battle.creatures
    me = creatures[id_]
    if me.brink:
        run.attempt_first(kind_alone(ClimbBack, run.view, me))
        return False
    for resisting in kind_alone(Resist, run.view, me) if me.holds else ():
        run.attempt(resisting.deed)
        if not run.view.spent(me := creatures[id_]).broke_free:
            return False
    if round_budget.helpless(me):
        return False
    if not me.standing:
        run.attempt_first(kind_alone(Stand, run.view, me))
    for release in kind_alone(Release, run.view, me):
        held = creatures[release.deed.target]
        if held.conditions.isdisjoint(("bound", "down")) and not run.is_foe(held.id, me.sheet.side):
            run.attempt_first(kind_against(Subdue, run.view, me, held))  # That is to bind him.
        if not creatures[held.id].conditions.isdisjoint(("bound", "down")):
            run.attempt(release.deed)
    return True


def _has_an_attack(run: Contest, me: Creature, foe: Creature) -> bool:
    return bool(attack_budget.left(run.view, me, foe))


def reach_of(me: Creature) -> int:
    return max([weapon.reach for weapon in me.ready_arms if weapon.kind != "missile"] or [1])


def punch(finder: TargetFinder, id_: str) -> bool:
    """Punch with every attack that is left. False if no foe was at hand."""
    run = finder.run
    me = run.battle.creatures[id_]
    foe = first = next(finder.in_reach(me), None)
    while foe and run.attempt_first(kind_against(Pummel, run.view, me, foe)):
        me = run.battle.creatures[id_]
        if run.is_over or not (_has_an_attack(run, me, foe) or attack_budget.extra_punch(run.view, me)):
            break
        foe = next(finder.in_reach(me), None)
    return first is not None


def _arm(finder: TargetFinder, id_: str) -> Creature:
    """Draw a weapon if the hands are empty, or a blade in place of a bow when a foe is at hand."""
    run = finder.run
    me = run.battle.creatures[id_]
    pressed = bool(me.in_hand and me.in_hand.kind == "missile" and any(finder.in_reach(me)))
    for draw in kind_alone(Draw, run.view, me) if pressed or not me.ready_arms else ():
        if not (pressed and wielding.named(me, draw.deed.weapon).kind == "missile") and run.attempt(draw.deed):
            break
    return run.battle.creatures[id_]


def _attack(run: Contest, me: Creature, foe: Creature) -> bool:
    """Attack with the weapon that is ready, and draw no other."""
    for option in kind_against(Attack, run.view, me, foe):
        return not option.variant and run.attempt(option.deed)
    return False


def strike(finder: TargetFinder, id_: str) -> bool:
    """Attack from where it stands, with weapons or else fists. False if it found nobody to strike."""
    run, me = finder.run, _arm(finder, id_)
    if not me.ready_arms:
        return punch(finder, id_)
    found = False
    while me.ready_arms:
        shoots = me.ready_arms[0].kind == "missile"
        foes = finder.nearest(me, _TARGETS_TRIED) if shoots else list(islice(finder.in_reach(me, reach_of(me)), 1))
        found = found or bool(foes and not shoots)
        for foe in foes:
            if _has_an_attack(run, me, foe) and _attack(run, me, foe):
                break
        else:
            break
        found, me = True, run.battle.creatures[id_]
    return found


def fight_with_weapons(finder: TargetFinder, id_: str) -> None:
    if not strike(finder, id_):
        finder.close_in(id_, reach_of(finder.run.battle.creatures[id_]))
        strike(finder, id_)


def hold(finder: TargetFinder, id_: str) -> None:
    """Strike whoever is in reach, or else keep its own door shut, or set a spear toward the nearest foe."""
    run = finder.run
    me = run.battle.creatures[id_]
    if (me.holds_door and not any(finder.in_reach(me))) or strike(finder, id_):
        return
    me = run.battle.creatures[id_]
    for foe in finder.nearest(me, 1) if run.ground.has_doors else ():
        toward_him = run.ground.toward(run.ground.one(foe.at))
        if going.guard_a_door(run, me, going.doors_ahead(run, me, toward_him)):
            return
    for foe in finder.nearest(me, 1) if any(kind_alone(SetSpear, run.view, me)) else ():
        way = heading(me.at, foe.at) or 0
        turn_to = None if way == me.facing or me.sheet.footprint > 1 else way
        if turn_to is not None or "set" not in me.conditions:
            run.attempt_first(one for one in kind_alone(SetSpear, run.view, me) if one.deed.facing == turn_to)


def push(finder: TargetFinder, id_: str) -> None:
    run, creatures = finder.run, finder.run.battle.creatures
    finder.close_in(id_)
    while overbear.overbears_left(run.view, me := creatures[id_]):
        if not any(run.attempt_first(kind_against(Overbear, run.view, me, foe)) for foe in list(finder.in_reach(me))):
            break
    if creatures[id_].ready_arms:
        strike(finder, id_)


def brawl(finder: TargetFinder, id_: str) -> None:
    if not punch(finder, id_):
        finder.close_in(id_)
        punch(finder, id_)


def shake_off(finder: TargetFinder, id_: str) -> None:
    run = finder.run
    me = run.battle.creatures[id_]
    if me.stun and 2 * me.stun > holds.maximum(run.view, me):
        run.attempt_first(kind_alone(ShakeOff, run.view, me))
    brawl(finder, id_)


def grapple(finder: TargetFinder, id_: str, fellows: Container[str]) -> None:
    """Walk up and grapple. All at hand pile on, unless that would drag in someone who is not one of his `fellows`."""
    run, creatures = finder.run, finder.run.battle.creatures
    finder.close_in(id_)
    while foes := list(finder.in_reach(me := creatures[id_])):
        foe = max(foes, key=lambda one: (bool(one.hold_of(id_)), len(one.holds)))
        if not _has_an_attack(run, me, foe):
            return
        piles = () if run.view.system.brawls else kind_against(PileOn, run.view, me, foe)
        together = next((one.deed for one in piles if all(ally in fellows for ally in one.allies)), None)
        alone = (replace(one.deed, stow="sheathe") for one in kind_against(Grapple, run.view, me, foe))
        if not run.attempt(together or next(alone)):
            return
