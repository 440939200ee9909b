"""What is said to threaten is what the charges and pushes do when they are played."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from shieldwall.rules.core.hexes import distance
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.mechanics import momentum
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.battle import Changes
from shieldwall.rules.movement import moving
from shieldwall.rules.push import lanes
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.resolver import Action, dry_run
from shieldwall.rules.space import reach, terrain
from shieldwall.rules.threats import charges, edges
from shieldwall.rules.threats.attackers import attackers
from tests.rules.fields import EXAMPLES, attempt, copy_of, hexes_of, of_kind, random_battle, seeded_dice
from tests.rules.game import blue

MAN = blue("man", (0, 0), 160)


def exact(chance):
    return chance


def changed(battle, command, seed=0):
    if isinstance(action := attempt(battle, command, seeded_dice(seed)), Action):
        battle.apply(action.after)


def field_with_run_ups(seed):
    """A random field at the start of a round. Many have a run-up, and some are going on from an overrun."""
    random = Random(seed)
    battle = random_battle(random)
    battle.clock, hexes = replace(battle.clock, turn=None), hexes_of(battle.setting.field)
    for id_ in sorted(battle.creatures):
        changed(battle, moving.Move(id_, random.choice(hexes)))
    changed(battle, commands.NextRound())
    for id_ in sorted(battle.creatures) if seed % 2 else ():
        changed(battle, Charge(id_, None, 8, toward=random.choice(hexes)), seed)
    if seed % 2:
        changed(battle, commands.NextRound())
    return battle


def ready(battle):
    return attackers(battle, battle, blind=False, move_is_secret=lambda _: False)


def played(battle, command):
    """The events of a winning roll, and its chance. Nothing, if it is refused."""
    try:
        events = dry_run(battle, command, blind=False).events
    except Refusal:
        return [], Fraction(0)
    return events, next((one.check.chance for one in of_kind(events, ev.Checked) if one.kind == "overbear"), 0)


def charges_at(battle, foe, speeds=None):
    """Every charge by a foe of his, aimed at him or along a run-up, that meets him: its events and its chance."""
    view = Draft(battle)
    for body in battle.creatures.values():
        if body.rides or view.allied(body, foe) or not body.standing:
            continue
        top, actor = momentum.top_speed(view, body), view.master_of(body).id
        ahead = [lanes.aim_along(view, body, line) for line in momentum.lines_to_charge(view, body)]
        for aim in {*foe.hexes, *filter(None, ahead)}:
            for speed in (
                {top, *(one for one in speeds or () if one < top)} if distance(body.at, foe.at) < top + 3 else ()
            ):
                events, chance = played(battle, Charge(actor, None, speed, toward=aim))
                if any(view.master_of(foe).id in clash.foes for clash in of_kind(events, ev.Clashed)):
                    yield events, chance


@pytest.mark.parametrize("seed", sorted({*range(EXAMPLES // 2), 30, 105}))  # Two chargers in line, and a tie.
def test_a_hex_is_marked_exactly_if_a_man_there_could_be_charged(seed):
    battle = field_with_run_ups(seed)
    view, foes = Draft(battle), [one for one in ready(battle) if one.actor.sheet.side != "blue"]
    found = charges.exposure(foes, MAN, None)
    free = [at for at in hexes_of(battle.setting.field) if not view.standing_at(at) and not view.ground(at).solid]
    assert set(found.grades) <= set(free)
    for at in Random(seed).sample(free, min(25, len(free))):
        there, man = copy_of(battle), replace(MAN, at=at)
        there.apply(Changes(creatures={"man": man}))
        met = [(of_kind(events, ev.Clashed)[0], chance) for events, chance in charges_at(there, man)]
        assert (at in found.grades, at in found.overrun) == (bool(met), any(one.overrun for one, _ in met)), at
        best = {one.who: max(chance for other, chance in met if other.who == one.who) for one, _ in met}
        assert {one.by: one.chance for one in charges.at_hex(foes, at, MAN, None, exact)} == best, at
        if met and all(len(one.pyramid) == 1 and not one.block for one, _ in met):
            assert found.grades[at] == charges.grade_of(max(best.values())), at


@pytest.mark.parametrize("seed", sorted({*range(EXAMPLES // 2), 77}))  # A broad charger at a long foe.
def test_each_creatures_worst_charge_is_the_worst_that_can_be_played(seed):
    battle = field_with_run_ups(seed)
    view, foes = Draft(battle), [one for one in ready(battle) if one.actor.sheet.side != "blue"]
    ours = [one for one in battle.creatures.values() if one.standing and not one.rides and view.side_of(one) == "blue"]
    found = charges.exposure(foes, MAN, ours[0] if ours and seed % 3 else None)
    for body in ours:
        worst = max((chance for _, chance in charges_at(battle, body)), default=None)
        assert max((one.chance for one in found.met.get(body.id, ())), default=None) == worst, body.id


@pytest.mark.parametrize("seed", range(EXAMPLES // 2))
def test_one_who_is_lifted_shelters_nothing(seed):
    battle = field_with_run_ups(seed)
    view = Draft(battle)
    for body in [one for one in battle.creatures.values() if one.standing and one.sheet.side == "blue"][:2]:
        if len(view.pair(view.body_of(body))) == 1:
            gone = copy_of(battle)
            gone.apply(Changes(creatures={body.id: None}))
            found, bare = (
                charges.exposure([one for one in ready(where) if one.actor.sheet.side != "blue"], MAN, lifted)
                for where, lifted in ((battle, body), (gone, None))
            )
            assert (found.grades, found.overrun) == (bare.grades, bare.overrun)


def pushes(battle):
    """Every push after every walk: who makes it, its events and its chance."""
    view = Draft(battle)
    bodies = [one for one in battle.creatures.values() if one.standing and not one.rides]
    for body in bodies:
        actor, foes = view.master_of(body).id, [one for one in bodies if not view.allied(one, body)]
        for spot in [None, *moving.reachable(view, actor, running=False)]:
            if spot and not any(distance(spot, at) == 1 for foe in foes for at in terrain.planted(view, foe)):
                continue
            walked = copy_of(battle)
            if spot:
                changed(walked, moving.Move(actor, spot))
            for foe in foes:
                if reach.apart(walked.creatures[body.id], foe) <= 1:
                    yield body, *played(walked, Overbear(actor, foe.id))


def test_whoever_can_be_pushed_over_an_edge_is_named_with_the_best_chance_of_it():
    named = 0
    for seed in sorted({*range(EXAMPLES // 2), 103}):  # A horse that can charge where it cannot push.
        battle = field_with_run_ups(seed)
        view, best = Draft(battle), {}
        tries = list(pushes(battle))
        for foe in (one for one in battle.creatures.values() if one.standing and not one.rides):
            for events, chance in charges_at(battle, foe, speeds=[momentum.OVERRUN_SPEED - 1]):
                tries.append((view.body_of(view[events[0].who]), events, chance))
        for body, events, chance in tries:
            for one in of_kind(events, ev.Driven):
                if one.drop_ft and chance and not view.allied(body, view[one.who]):
                    # A broad body has more ways of standing to a foe than are tried.
                    key = one.who, body.sheet.footprint <= 2
                    best[key] = max(best.get(key, 0), chance)
        found = {one.who: one for one in edges.over_an_edge(view, ready(battle), exact)}
        for (id_, narrow), chance in best.items():
            assert not narrow or (id_ in found and found[id_].chance >= chance), (seed, id_)
        for id_, threat in found.items():
            named += 1
            if threat.how == "shove":
                events, _ = played(battle, commands.LinePush(threat.by, threat.direction))
                assert any(one.who == id_ and one.drop_ft for one in of_kind(events, ev.Driven)), (seed, id_)
            else:
                assert threat.chance == max(best.get((id_, narrow), 0) for narrow in (True, False)), (seed, id_)
    assert named > 10
