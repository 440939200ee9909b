"""Random battles and random commands for them, crowded and steered so that bodies keep colliding."""

import os
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from shieldwall.rules.combat.weapon_attacks import Attack
from shieldwall.rules.core.bearings import Line
from shieldwall.rules.core.dice import NO_OVERRIDE, RollOverride
from shieldwall.rules.core.hexes import bearing, by_turn, distance, neighbours, step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.mechanics import momentum
from shieldwall.rules.model import commands as do
from shieldwall.rules.model.battle import Battle, Changes, Clock, Setting
from shieldwall.rules.model.field import Field, Ground, between
from shieldwall.rules.model.options import Options
from shieldwall.rules.model.sheets import Sheet, Weapon
from shieldwall.rules.movement import moving
from shieldwall.rules.movement.hanging import ClimbBack, LetGo
from shieldwall.rules.movement.moving import Leave, Move, Stand
from shieldwall.rules.movement.working_doors import WorkDoor
from shieldwall.rules.push import lanes
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.overbear import Overbear
from shieldwall.rules.resolver import Action, resolve
from shieldwall.rules.space import terrain
from tests.rules.game import DOOR, OPEN_DOOR, PARAPET, WALL

EXAMPLES = int(os.environ.get("SHIELDWALL_EXAMPLES", "40"))
EDGES = (WALL, WALL, DOOR, OPEN_DOOR, PARAPET)
CONDITIONS = ("prone", "hanging", "stunned", "grappled", "pinned", "incapacitated", "down", "dead", "left")


def on_random_fields(test):
    # An example is one seed, and a smaller seed is no simpler, so there is nothing to shrink.
    quick = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, phases=[Phase.generate], database=None)
    return quick(given(st.randoms(use_true_random=True))(test))


def hexes_of(field):
    return [(q, r) for q in range(-field.rows, field.columns) for r in range(-field.columns, field.rows)
            if field.contains((q, r))]  # fmt: skip


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def copy_of(battle, *, without_hidden=False):
    whole = battle.whole()
    if without_hidden:
        whole.creatures = {id_: one for id_, one in whole.creatures.items() if not one.hidden}
        whole.formations = {id_: one for id_, one in whole.formations.items() if not one.hidden}
    copy = Battle(battle.setting, battle.clock)
    copy.apply(whole)
    return copy


def seeded_dice(seed):
    random = Random(seed)
    return lambda kind, who, throw: tuple(random.randint(1, throw.sides) for _ in range(throw.count))


def seeded_choices(seed):
    """Each offer is answered the same way however often, and in whatever company, it is made."""

    def choose(offer):
        return Random(f"{seed} {offer.who}").choice((None, *(blow.target for blow in offer.blows * 2)))

    return lambda offers: [choose(offer) for offer in offers]


def attempt(battle, command, dice, **more):
    try:
        return resolve(battle, command, dice, **more)
    except Refusal as refusal:
        return refusal


def random_sheet(random, footprint=None):
    footprint = footprint or random.choice((1, 1, 1, 1, 2, 2, 3, 3, 7, 7))
    return Sheet(
        name="Body",
        side=random.choice(("blue", "blue", "red", "red", "red", "green")),
        weight_lb=random.choice((60, 150, 250, 900, 2500)),
        footprint=footprint,
        calling=random.choice(("fighter", "monster", "monk")),
        level=random.choice((0, 1, 7)),
        move=random.choice((0, 2, 2, 2, 3, 3, 4, 6)),
        max_hp=random.choice((3, 12, 40, 40)),
        dex=random.randint(6, 22),
        strength=random.choice((4, 10, 18)),
        weapon=random.choice((None, Weapon("sword", "1d8"), Weapon("maul", "2d6+3"))),
    )


def _recruit(random, at):
    mount = random_sheet(random, random.choice((1, 2, 2, 3))) if random.random() < 0.2 else None
    sheet = random_sheet(random, 1 if mount and random.random() < 0.9 else None)
    return do.Add(sheet, at, random.randrange(6), random.random() < 0.15, mount)


def random_battle(random):
    field = Field(random.randint(8, 12), random.randint(7, 10), random.choice(("pointy", "flat")))
    options = Options(random.choice(("off", "on")), random.choice(("linear", "cumulative")))
    battle = Battle(Setting("Random", field, options=options), Clock(turn=random.choice((None, 0))))
    hexes, heights = hexes_of(field), {}
    for _ in range(random.randint(1, 4)):
        centre, radius, ft = random.choice(hexes), random.randint(0, 3), random.choice((-40, -20, -10, -5, 5, 15, 30))
        heights |= {at: ft for at in hexes if distance(at, centre) <= radius}
    if random.random() < 0.3:  # Ragged ground, where a big body's hexes are seldom level.
        heights |= {at: random.choice((-20, -10, -5, -5, 5, 5, 10)) for at in hexes if random.random() < 0.25}
    clutter = random.choice((0, 0.03, 0.1))
    grounds = {at: Ground(heights.get(at, 0), *(random.random() < clutter * k for k in (2, 0.5, 1))) for at in hexes}
    edges = {
        between(at, step(at, random.randrange(6))): random.choice(EDGES)
        for at in hexes
        if random.random() < clutter * 2
    }
    battle.apply(Changes(grounds={at: one for at, one in grounds.items() if one != Ground()}, edges=edges))
    for _ in range(random.randint(8, 24)):
        if isinstance(action := attempt(battle, _recruit(random, random.choice(hexes)), None), Action):
            battle.apply(action.after)
    return battle


def near(random, at):
    return step(step(at, random.randrange(6), random.randint(0, 2)), random.randrange(6), random.randint(0, 3))


def _arrangement(random, battle, one):
    at = near(random, one.at)
    own = random.choice((*one.hexes, one.brink or at))
    other = random.choice(list(battle.creatures))
    return random.choice((
        lambda: do.Place(one.id, random.choice((at, at, one.at)), random.choice((None, 0, 2, 3))),
        lambda: _recruit(random, at),
        lambda: do.Edit(one.id, sheet=random_sheet(random)),
        lambda: do.Edit(one.id, hp=random.choice((-10, 0, 1, one.sheet.max_hp, 99))),
        lambda: do.Edit(one.id, conditions=frozenset(random.sample(CONDITIONS, random.randint(0, 2)))),
        lambda: do.Duplicate(one.id),
        lambda: do.Hide(one.id, not one.hidden),
        lambda: do.Remove(one.id),
        lambda: do.Saddle(one.id, random.choice((None, other))),
        lambda: do.Paint((own, at), elevation_ft=random.choice((-30, -10, -5, 0, 5, 20))),
        lambda: do.Paint((own, at), solid=random.random() < 0.7),
        lambda: do.Build(((own, step(own, random.randrange(6))),), random.choice((None, *EDGES))),
    ))()  # fmt: skip


def _anything(random, battle, one):
    other, beside = random.choice([*battle.creatures, "nobody"]), step(one.at, random.randrange(6))
    return random.choice((
        Move(one.id, near(random, one.at)), Overbear(one.id, other), Attack(one.id, other),
        Charge(one.id, random.randrange(6), random.randint(0, 12)), Stand(one.id), ClimbBack(one.id),
        LetGo(one.id), Leave(one.id), WorkDoor(one.id, (one.at, beside), True), Stand("nobody"),
    ))  # fmt: skip


def _likely_deed(random, battle, one):
    draft = Draft(battle)
    body = draft.body_of(one)
    strike = "weapon" if one.sheet.weapon and random.random() < 0.4 else None
    if one.brink:
        return random.choice((ClimbBack, ClimbBack, LetGo))(one.id)
    if not body.standing:
        return random.choice((Stand(one.id), Stand(one.id), Move(one.id, step(one.at, random.randrange(6)))))
    if momentum.last_stride(draft, body) and momentum.is_run_up(body):
        return Charge(one.id, body.stride.direction, momentum.top_speed(draft, body), strike)
    around = [(at, there) for at in body.hexes for there in neighbours(at) if there not in body.hexes]
    doors = [key for key in around if (edge := draft.edge(*key)) and edge.kind == "door"]
    if doors and random.random() < 0.4:
        return WorkDoor(one.id, doors[0], not draft.edge(*doors[0]).open)
    beside = [
        (at, there, other) for at, there in around for body in draft.bodies_at(there) for other in draft.pair(body)
    ]
    if beside and random.random() < 0.6:
        # Most often whoever has the lowest ground at his back.
        lowest = min(beside, key=lambda way: draft.ground(step(way[1], bearing(*way[:2]), 2)).elevation_ft)
        target = random.choice((lowest, random.choice(beside)))[2].id
        if strike and random.random() < 0.5:
            return Attack(one.id, target)
        return Overbear(one.id, target, random.random() < 0.8, strike)
    length = momentum.run_up_hexes(body)
    for way in by_turn(random.randrange(6)):
        lane = [draft.standing_at(step(body.at, way, far)) for far in range(1, length + 6)]
        if not any(other and other != body for other in lane[:length]) and any(lane[length:]):
            return random.choice((Move(one.id, step(body.at, way, length)),) * 3 + (Charge(one.id, way, 7),))
    return Move(one.id, near(random, one.at))


def random_command(random, battle):
    everyone, luck = list(battle.creatures.values()), random.random()
    if luck < 0.12 or not everyone:
        return random.choice((do.NextRound(), do.NextRound(), do.NextTurn()))
    if luck < 0.27:
        awkward = [one for one in everyone if one.brink or one.rides or len(one.hexes) > 1]
        return _arrangement(random, battle, random.choice(awkward + everyone))
    if luck < 0.35:
        return _anything(random, battle, random.choice(everyone))
    draft = Draft(battle)
    ready = [one for one in everyone if momentum.last_stride(draft, one) and momentum.is_run_up(one)]
    ready = [one for one in ready if one.spent.round < battle.clock.round and random.random() < 0.8]
    awake = [one for one in everyone if one.conditions <= {"prone", "hanging"}]
    return _likely_deed(random, battle, random.choice(ready or awake or everyone))


def fit_bodies(random, battle):
    bodies = [one for one in battle.creatures.values() if not one.conditions and not one.rides]
    return random.sample(bodies, len(bodies))


def _places(random, battle, body):
    """Where a body could be put, and its facing there."""
    draft, hexes = Draft(battle), hexes_of(battle.setting.field)
    for at in random.sample(hexes, len(hexes)):
        if terrain.fits(draft, body, at, facing := random.randrange(6)):
            yield replace(body, at=at, facing=facing)


def _shove_at_a_brink(random, battle):
    if len(bodies := fit_bodies(random, battle)) < 2:
        return
    draft, victim = Draft(battle), bodies.pop()
    pusher = max(bodies[:3], key=lambda one: (one.sheet.move > 0, one.sheet.weight_lb))
    for placed in _places(random, battle, victim):
        way, at = random.randrange(6), random.choice(placed.hexes)
        front = step(at, way, -1 - (len(pusher.hexes) == 7))
        at_the_brink = any(terrain.obstacle(draft, one, step(one, way)) == "cliff" for one in placed.hexes)
        if at_the_brink and front not in placed.hexes and terrain.fits(draft, pusher, front, way):
            yield from (do.Place(victim.id, placed.at, placed.facing), do.Place(pusher.id, front, way))
            for _ in range(random.randint(1, 2)):
                yield from (do.NextRound(), Overbear(pusher.id, victim.id))
            if (victim := battle.creatures.get(victim.id)) and (brink := victim.brink) and random.random() < 0.5:
                yield do.Paint((brink,), random.choice((None, -10, -40)), solid=random.random() < 0.3)
            return


def _overrun(random, battle):
    bodies = [one for one in fit_bodies(random, battle) if 2 <= one.sheet.move <= 4]
    if not bodies:
        return
    draft, body = Draft(battle), max(bodies[:2], key=lambda one: one.sheet.weight_lb)
    length = momentum.run_up_hexes(body)
    for placed in _places(random, battle, body):
        run = lanes.trace(draft, placed, Line.along(placed.facing), 9)
        if run.foes and len(run.path) > length:
            strike = random.choice((None, "weapon")) if (draft.rider_of(body) or body).sheet.weapon else None
            yield from (do.Place(body.id, placed.at, placed.facing), do.NextRound(), Move(body.id, run.path[length]))
            yield from (
                do.NextRound(),
                Charge(body.id, placed.facing, random.randint(7, 4 * body.sheet.move), strike),
            )
            return


def _ambush(random, battle):
    """Someone hides in a walker's way."""
    if len(bodies := fit_bodies(random, battle)) < 2:
        return
    walker, lurker = bodies[:2]
    if goals := sorted(moving.reachable(Draft(battle), walker.id, running=False)):
        goal = random.choice(goals)
        yield from (do.Hide(lurker.id, True), do.Place(lurker.id, goal), Move(walker.id, goal))


def collisions(random, battle):
    """Chance alone seldom lines up a brink, a run-up or an ambush, so now and then the game master does."""
    while True:
        if random.random() < 0.25:
            yield from random.choice((_shove_at_a_brink, _shove_at_a_brink, _overrun, _overrun, _ambush))(
                random, battle
            )
        yield random_command(random, battle)


@dataclass(frozen=True)
class Step:
    battle: Battle
    command: do.Command
    unaware: bool
    seed: int
    result: Action | Refusal | None = None
    hand: RollOverride = NO_OVERRIDE

    def play(self, battle=None, dice=None):
        more = {"unaware": self.unaware, "hand": self.hand, "choices": seeded_choices(self.seed)}
        return attempt(battle or self.battle, self.command, dice or seeded_dice(self.seed), **more)

    @property
    def events(self):
        return self.result.events if isinstance(self.result, Action) else ()

    def after(self):
        battle = copy_of(self.battle)
        battle.apply(self.result.after)
        return battle


def playthrough(random, steps=60, *, before_each=lambda battle: None):
    battle = random_battle(random)
    return played(random, battle, islice(collisions(random, battle), steps), before_each)


def played(random, battle, commands, before_each, hands=lambda: NO_OVERRIDE):
    """Each step is yielded with its result worked out, and only then applied to the battle."""
    for command in commands:
        unaware = isinstance(command, do.Deed | do.FormationOrder) and random.random() < 0.4
        one = Step(battle, command, unaware, random.getrandbits(32), hand=NO_OVERRIDE if unaware else hands())
        before_each(battle)
        one = replace(one, result=one.play())
        yield one
        if isinstance(one.result, Action):
            battle.apply(one.result.after)
