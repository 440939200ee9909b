"""Formations in a line or two, and random ragged ones on bad ground."""

from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import get_args

from shieldwall.rules.core.hexes import step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.gm import edit_creatures
from shieldwall.rules.model.commands import FormationOrder, FormUp, Muster, NextRound, Troop
from shieldwall.rules.model.events import Lagged
from shieldwall.rules.model.field import Field
from shieldwall.rules.model.formations import Drill, Frame
from shieldwall.rules.model.options import Options
from shieldwall.rules.model.sheets import Sheet
from shieldwall.rules.resolver import resolve
from tests.rules.fields import EDGES, attempt, copy_of, seeded_choices, seeded_dice
from tests.rules.game import LANCE, PIKE, SWORD, Game, creature

HORSE = Sheet("Horse", "blue", 1000, footprint=2, move=10, max_hp=80, calling="monster")
KNIGHT = Sheet("Knight", "blue", 200, max_hp=80, weapon=LANCE)


def block(side, q, wide, deep, lb=200, **more):
    """Straight ranks from (q, 10) down. Blue's face east, and red's west. "b12" is blue's rank 1, file 2."""
    back = -1 if side == "blue" else 1
    return [
        creature(f"{side[0]}{rank}{file}", (q + back * rank, 10 + file), lb, side=side, **more)
        for rank in range(deep)
        for file in range(wide)
    ]


class Lines(Game):
    """Each list among the creatures is formed up, and named for its side."""

    def __init__(self, *creatures, **more):
        super().__init__(*(one for some in creatures for one in (some if isinstance(some, list) else [some])), **more)
        for some in creatures:
            if isinstance(some, list):
                side = some[0].sheet.side
                self.do(FormUp(side, tuple(one.id for one in some), 0 if side == "blue" else 3, (1,)))

    def order(self, formation, order, direction=None, hexes=None, speed=None, centre=False, **more):
        return self.do(FormationOrder(formation, order, direction, hexes, speed, centre=centre), **more)

    def formation(self, id_):
        return self.battle.formations.get(id_)

    def places(self, id_):
        return {one.at for one in self.battle.creatures.values() if one.formation == id_ and one.standing}

    def muster(self, pair):
        """Put in a body and its rider, if they fit."""
        draft = Draft(self.battle)
        with suppress(Refusal):
            edit_creatures.require_room(draft, body := edit_creatures.settled(draft, pair[0]))
            draft.put(body)
            for rider in pair[1:]:
                edit_creatures.seat_rider(draft, rider, body)
            self.battle.apply(draft.changes)

    def squadron(self, at, files, deep=1):
        self.do(Muster("blue", (Troop(KNIGHT, HORSE),) * deep, at, 0, 1, files))
        return self


def sagging(deep=3, **more):
    """A red wall of three light files, whose middle one is a hex back, with the 600 lb "a" in the hollow."""
    wall = [replace(one, at=step(one.at, 0)) if one.at[1] == 11 else one for one in block("red", 11, 3, deep, 10)]
    return Lines(creature("a", (11, 11), 600, side="blue"), wall, **more)


def laggards(result):
    return {one.who: one.other or one.why for one in result.all(Lagged)}


def _ragged(random, side, frame, front, wide, big):
    """Files of any depth, some set back, with big bodies, riders and the unfit among them."""
    found = []
    for lane in range(wide):
        at = step(front(lane), frame.facing, -(random.random() < 0.12))
        for rank in range(random.choice((0, 1, 1, 1, 2, 2, 3, 4))):
            size = random.choice((2, 2, 3, 7)) if random.random() < big else 1
            at = step(at, frame.facing, -(size == 7))
            sheet = {"footprint": size, "weapon": random.choice((None, SWORD, PIKE)), "move": random.choice((2, 5, 5))}
            conditions = [random.choice(("stunned", "prone", "grappled"))] * (random.random() < 0.06)
            one = creature(
                f"{side}{lane}-{rank}",
                at,
                random.randint(95, 125),
                side=side,
                facing=frame.facing,
                conditions=conditions,
                **sheet,
            )
            found.append([one])
            if size == 2 and not conditions and random.random() < 0.7:
                found[-1].append(creature(f"{one.id}r", at, 20, side=side, facing=frame.facing, rides=one.id))
            at = step(at, frame.facing, -1 - (size > 1))
    return found


def ragged_lines(random, wide=None, system=None):
    """Two formations in contact, among walls, cliffs and loose creatures."""
    frame, middle = Frame(random.randrange(6), random.choice((-1, 0, 1))), (5, 10)
    wide, big = wide or random.randint(2, 7), random.choice((0, 0.1, 0.3))
    field, rough = Field(20, 20), random.choice((0, 0.03, 0.08))
    near = [(middle[0] + q, middle[1] + r) for q in range(-8, 9) for r in range(-8, 9)]
    near = [at for at in near if field.contains(at)]
    heights = {at: random.choice((-30, -30, -5, 15)) for at in near if random.random() < rough}
    if random.random() < 0.4:
        brink = frame.ahead(middle) + 2 * random.randint(2, 4)
        heights |= {at: -30 for at in near if frame.ahead(at) >= brink}
    game = Lines(
        field=field,
        heights=heights,
        system=system or random.choice(("adnd1e", "adnd1e", "5e", "dragon-heresy", "swords-wizardry")),
        edges={(at, step(at, random.randrange(6))): random.choice(EDGES) for at in near if random.random() < rough},
        difficult=[at for at in near if random.random() < rough],
        options=Options(
            natural_rolls=random.choice(("off", "on", "on")),
            ranks_push=random.choice(("lines", "off")),
            morale="on",
            shield_lock=random.choice((10, 5, 5, 0)),
        ),
    )

    bows = [random.choice((0, 0, 2)) * bowed for bowed in [random.random() < 0.6] for _ in range(wide)]

    def front(lane):
        return frame.hex(frame.lane(middle) + lane - wide // 2, frame.ahead(middle) + bows[lane])

    blues = _ragged(random, "blue", frame, front, wide, big)
    reds = _ragged(random, "red", frame.turned(3), lambda lane: step(front(lane), frame.facing), wide, big)
    strays = [[creature(f"stray{n}", random.choice(near), side=random.choice(("blue", "red")))] for n in range(6)]
    for pair in blues + reds + strays:
        game.muster(pair)
    turned = frame.turned(random.choice((3, 3, 3, 3, 2, 0)))
    for side, own in (("blue", frame), ("red", turned)):
        if members := tuple(id_ for id_ in game.battle.creatures if id_.startswith(side)):
            game.do(FormUp(side, members, own.facing, (own.slant,)))
    return game if len(game.battle.formations) == 2 else ragged_lines(random, wide, system)


def bowed(random, wide, deep, system="adnd1e"):
    """Two whole lines in contact, whose front wanders to and fro."""
    bows = list(
        accumulate(random.choice((-1, -1, 0, 0, 0, 1) if file % 2 else (-2, -1, -1, 0, 1)) for file in range(wide))
    )
    bows = [bow if deep > 2 else max(-1, min(0, bow)) for bow in bows]
    sides = (block("blue", 20, wide, deep + 1), block("red", 21, wide, deep, 250))
    lines = ([replace(one, at=step(one.at, 0, bows[one.at[1] - 10])) for one in side] for side in sides)
    return Lines(*lines, options=Options(shield_lock=4), system=system)


def after(battle, action):
    copy = copy_of(battle)
    copy.apply(action.after)
    return copy


def random_order(random, battle):
    order = random.choice([*get_args(Drill)[:10] * 4, *get_args(Drill)[10:], "push_and_strike"])
    id_ = random.choice(list(battle.formations))
    direction = random.choice((None, None, *battle.formations[id_].frame.front, random.randrange(6)))
    far, speed = random.choice((None, 1, 3, 9)), random.choice((None, 3, 8))
    return FormationOrder(id_, order, direction, far, speed, random.choice((None, "weapon")), random.random() < 0.5)


def campaign(random, length=14):
    battle = ragged_lines(random).battle
    for _ in range(length):
        if not battle.formations:
            return
        order = random_order(random, battle)
        action = attempt(battle, order, seeded_dice(random.random()), choices=seeded_choices(random.random()))
        if not isinstance(action, Refusal):
            yield battle, order, action
            battle = after(battle, action)
        if random.random() < 0.7:
            battle = after(battle, resolve(battle, NextRound(), seeded_dice(0)))
