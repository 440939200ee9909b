"""What the menu and a creature's card offer is what the rules allow: no less, and no more."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.combat.brawling import ShakeOff, SpendControl
from shieldwall.rules.combat.drawing import Draw, PutAway
from shieldwall.rules.combat.grappling import Grapple, PileOn, Release, Resist, Subdue
from shieldwall.rules.combat.interrupts import SetSpear
from shieldwall.rules.combat.weapon_attacks import Attack, Pummel
from shieldwall.rules.core.hexes import neighbours, step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.model import commands as do
from shieldwall.rules.movement.climbing import Climb, Jump
from shieldwall.rules.movement.hanging import ClimbBack, LetGo
from shieldwall.rules.movement.moving import Leave, Move, Stand
from shieldwall.rules.movement.riding import Dismount, Mount
from shieldwall.rules.movement.working_doors import BarDoor, HoldDoor, LockDoor, WorkDoor
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.forcing import ForceDoor
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.resolver import Action
from shieldwall.rules.systems import SYSTEMS
from shieldwall.rules.turns.action_economy import Manoeuvre, UseUp
from shieldwall.rules.turns.actions import deeds
from shieldwall.rules.turns.death_saving import DeathSave
from shieldwall.server.previews.aiming import aim_at
from shieldwall.server.previews.creature_options import prospects
from shieldwall.server.protocol.requests import Aim, AskProspects
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.rules.bouts import CENTRE, RING
from tests.rules.fields import EXAMPLES, attempt, seeded_dice
from tests.rules.game import BOW, CLAW, DAGGER, DOOR, PIKE, SPEAR, SWORD, Game, beyond, blue, creature, mounted, red
from tests.server.odds_check.reading import command_of
from tests.server.viewers import viewer_of

STATES = ("prone", "stunned", "bound", "incapacitated", "down", "staggered")


def menu(game, at=RING[0], *, blind=False, **more):
    shown = aim_at(game.battle, Aim(ask="aim", actor="a", at=at, **more), viewer_of(game.battle, blind))
    return [item["label"] for item in shown["menu"] if "command" in item]


def card(game, *, blind=False):
    return prospects(game.battle, AskProspects(ask="prospects", actor="a"), viewer_of(game.battle, blind))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize(
    ("conditions", "offered"),
    [({"down"}, ["Bind", "Disarm"]), ({"bound"}, ["Disarm"]), ({"incapacitated"}, ["Bind", "Disarm"]), ({"prone"}, [])],
)
def test_the_helpless_can_be_bound_and_disarmed(system, blind, conditions, offered):
    game = Game(blue("a", CENTRE), red("d", RING[0], weapon=SWORD, conditions=conditions), system=system)
    assert [label for label in menu(game, blind=blind) if label in ("Bind", "Disarm")] == offered


def test_a_player_with_no_move_left_is_told_that_a_fallen_foe_can_be_dealt_with():
    game = Game(blue("a", CENTRE, move=0), red("d", RING[0], conditions={"down"}))
    assert card(game, blind=True)["openings"]["advice"] == "Choose a foe to see what can be done to it."


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_who_hangs_has_no_move_attack_or_push_left(system):
    game = Game(blue("a", RING[0], conditions={"hanging"}, brink=CENTRE), system=system, heights=beyond(11))
    shown = card(game)
    left = {row["label"]: row["value"] for row in shown["left"] if row["label"] != "Reaction"}
    actions = {"Action": "0", "Bonus": "0"} if SYSTEMS[system].has_actions else {}
    assert left == {"Move": "0/5", "Attack": "0", "Push": "0", **actions}
    assert [deed["title"] for deed in shown["deeds"]] == ["Climb back", "Let go"]


def test_the_rider_of_a_stunned_horse_can_strike_but_not_move():
    game = Game(*mounted(blue("a", CENTRE), conditions={"stunned"}))
    assert [row["value"] for row in card(game)["left"]] == ["0/10", "1", "0"]


def _melee(rng, system):
    """One called "a", among friends and foes in any state, by a door and a cliff."""
    weapon, spare = rng.sample((None, SWORD, SPEAR, PIKE, BOW, DAGGER, CLAW), 2)
    sheet = {
        "weapon": weapon,
        "weapons": (spare,) if spare else (),
        "calling": rng.choice(("fighter", "monk", "thief")),
    }
    actor = blue("a", CENTRE, level=rng.choice((1, 7)), move=rng.choice((1, 5, 5)), **sheet)
    everyone = list(mounted(actor)) if rng.random() < 0.25 else [actor]
    for number, at in enumerate(rng.sample([*RING[:3], RING[4], step(CENTRE, 1, 2), step(CENTRE, 4, 3)], 4)):
        side, conditions = rng.choice(("blue", "red", "red")), rng.sample(STATES, rng.choice((0, 0, 1)))
        one = creature(f"o{number}", at, side=side, weapon=rng.choice((None, SWORD)), conditions=conditions)
        if rng.random() < 0.3 and {"prone", "down", "incapacitated"}.isdisjoint(conditions):
            everyone.append(creature(f"steed{number}", at, side=side, size="large"))
            one = replace(one, rides=f"steed{number}") if rng.random() < 0.7 else None
        everyone += [one] if one else []
    heights = {RING[0]: -20} if rng.random() < 0.4 else {}
    door = replace(DOOR, locked=rng.random() < 0.3, barred=rng.random() < 0.3, inside=rng.choice((CENTRE, RING[5])))
    game = Game(*everyone, system=system, heights=heights, edges={(CENTRE, RING[5]): door})
    others = [id_ for id_ in game.battle.creatures if id_ != "a"]
    changes = [
        do.Edit("a", control=((rng.choice(others), 2),)),
        do.Edit(rng.choice(others), control=(("a", 8),)),
        do.Edit("a", stun=1),
        do.Edit("a", conditions=frozenset({rng.choice(STATES)})),
        PutAway("a", "drop"),
        Pummel("a", rng.choice(others)),
    ]
    for change in rng.sample(changes, rng.randint(0, 3)):
        if isinstance(action := attempt(game.battle, change, seeded_dice(0)), Action):
            game.battle.apply(action.after)
    return game


def _every_deed(game):
    actor = game["a"]
    body = Draft(game.battle).body_of(actor)
    for target in (id_ for id_ in game.battle.creatures if id_ not in ("a", body.id)):
        yield from (kind("a", target) for kind in (Overbear, Pummel, PileOn, Resist, Release, Mount))
        yield from (Pummel("a", target, lethal=True), Grapple("a", target, counter=False))
        yield from (Attack("a", target, weapon.name) for weapon in actor.sheet.arms)
        yield from (Subdue("a", target, what) for what in ("bind", "disarm", "untie"))
        yield from (SpendControl("a", target, trick) for trick in get_args(do.Trick))
    for at in sorted({at for own in body.hexes for at in neighbours(own)} - set(body.hexes)):
        yield from (kind("a", at) for kind in (Move, Climb, Jump, Dismount))
    yield from (kind("a") for kind in (Stand, ShakeOff, DeathSave, ClimbBack, LetGo, Leave))
    yield from (Manoeuvre("a", what, bonus) for what in ("dash", "dodge", "disengage") for bonus in (False, True))
    yield from (UseUp("a", what) for what in ("action", "bonus", "reaction"))
    yield from (SetSpear("a", way) for way in range(6))
    yield from (Draw("a", weapon.name) for weapon in actor.sheet.arms)
    yield from (PutAway("a", "sheathe"), PutAway("a", "drop"), WorkDoor("a", (CENTRE, RING[5]), open=True))
    yield from (kind("a", (CENTRE, RING[5])) for kind in (HoldDoor, ForceDoor))
    yield from (kind("a", (CENTRE, RING[5]), on) for kind in (LockDoor, BarDoor) for on in (False, True))
    yield from (Charge("a", way, max(1, 4 * body.move), force=True) for way in range(6))


def _outcome(game, deed):
    """Two orders are the same deed if the same dice bring the same events and leave everyone facing the same way."""
    action = attempt(game.battle, deed, seeded_dice(0))
    if isinstance(action, Refusal):
        return None
    return action.events, {id_: one.facing for id_, one in action.after.creatures.items()}


def _offered_for(game, deed):
    """All that pointing at its target offers, under each way of aiming."""
    wishes = []
    if target := getattr(deed, "target", None):
        more = {"target": target, "sheathe": False, "amount": 99}
        wishes = [{"at": game[target].at, "mode": mode, **more} for mode in ("move", "push")]
    elif isinstance(deed, Charge):
        wishes = [{"at": step(game["a"].at, deed.direction), "mode": "charge", "speed": deed.speed, "strike": False}]
    elif hasattr(deed, "to"):
        wishes = [{"at": deed.to}]
    for wish in wishes:
        with suppress(Refusal):
            shown = aim_at(game.battle, Aim(ask="aim", actor="a", **wish), GAME_MASTER)
            yield from (command_of(one["command"]) for one in (shown, *shown["menu"]) if "command" in one)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_deed_that_the_rules_allow_is_offered_and_every_offer_is_allowed(system):
    kinds = set()
    for number in range(EXAMPLES // 4):
        game = _melee(Random(f"{system} {number}"), system)
        shown = card(game)
        buttons = [command_of(one["command"]) for one in shown["deeds"] + shown["more"] if "command" in one]
        on_the_card = [_outcome(game, deed) for deed in buttons]
        assert None not in on_the_card
        for deed in _every_deed(game):
            kinds.add(type(deed))
            if (outcome := _outcome(game, deed)) and outcome not in on_the_card:
                offers = (_outcome(game, one) for one in _offered_for(game, deed) if one.do in (deed.do, "grapple"))
                assert outcome in offers, f"example {number}: {deed}"
    assert kinds == set(deeds())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_phone_has_a_way_of_aiming_exactly_when_it_can_be_used(system):
    for number in range(EXAMPLES // 4):
        game = _melee(Random(f"{system} {number}"), system)
        ways = {"overbear": "push", "force_door": "push", "charge": "charge"}
        allowed = {ways[deed.do] for deed in _every_deed(game) if deed.do in ways and _outcome(game, deed)}
        modes = card(game, blind=True)["openings"]["modes"]
        assert ("push" in modes, "charge" in modes) == ("push" in allowed, "charge" in allowed), f"example {number}"
