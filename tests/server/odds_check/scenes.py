"""Seeded battles with a preview of each kind in them, most of them at a cliff.

No name has a digit in it, so every digit in a preview belongs to a figure.
"""

from dataclasses import replace
from functools import partial
from itertools import product

from shieldwall.rules.core.bearings import Line
from shieldwall.rules.core.hexes import step
from shieldwall.rules.model import commands
from shieldwall.rules.model.battle import Changes
from shieldwall.rules.model.creatures import Stride
from shieldwall.rules.systems import SYSTEMS
from tests.rules import bouts
from tests.rules.bouts import CENTRE, RING
from tests.rules.doorways import GATE, LEAF, pushers_of, siege
from tests.rules.game import BOW, DAGGER, LANCE, PIKE, SPEAR, SWORD, WALL, Game, beyond, creature
from tests.rules.lines import Lines, bowed, ragged_lines

WEST = step(CENTRE, 3)


def with_plain_names(battle, party):
    def name(number):
        return f"{'BCDFGHJKLM'[number // 25]}{'aeiou'[number // 5 % 5]}{'lmnrx'[number % 5]}o"

    creatures = enumerate(battle.creatures.values())
    named = {one.id: replace(one, sheet=replace(one.sheet, name=name(at))) for at, one in creatures}
    battle.apply(Changes(setting=replace(battle.setting, party=party), creatures=named))
    return battle


def _cliff(rng, q):
    """Everything from this column eastward is lower."""
    ft = rng.choice((-10, -20, -30, -30, -60))
    return {(low, r): ft for low in range(q, q + 8) for r in range(2, 20)}


def _change(game, id_, **values):
    game.battle.apply(Changes(creatures={id_: replace(game[id_], **values)}))


def _fit(rng, system, id_, at, side, **more):
    return bouts.fighter(rng, system, id_, at, side, **{"conditions": [], "exhaustion": 0} | more)


def _arms(rng, action):
    if action == "all_attacks":
        claws = tuple(bouts.weapon(rng, name, kind="natural") for name in ("claw", "claw", "bite"))
        return {"calling": "monster", "weapon": None, "weapons": (claws[0], claws[0], claws[2])}
    if action == "attack":
        return {"weapon": bouts.weapon(rng)}
    return {"calling": "monk"} if rng.random() < 0.4 else {}


def _mounted_foe(rng, system, at):
    horse = _fit(rng, system, "steed", at, "red", footprint=2, facing=3, calling="monster")
    return [horse, _fit(rng, system, "d", at, "red", facing=3, rides="steed")]


def _at_the_brink(rng, system, action):
    """A blow at one whose back is to a cliff."""
    actor = _fit(rng, system, "a", WEST, "blue", **_arms(rng, action))
    mounted = action in ("attack", "punch") and rng.random() < 0.3
    foes = _mounted_foe(rng, system, CENTRE) if mounted else [_fit(rng, system, "d", CENTRE, "red")]
    game = Game(actor, *foes, system=system, heights=_cliff(rng, 11 + mounted), options=bouts.options(rng))
    return game, {"at": CENTRE, "action": action, "target": rng.choice(foes).id}


def _hanging(rng, system, *others):
    heights = _cliff(rng, CENTRE[0])
    victim = _fit(rng, system, "d", CENTRE, "red", conditions=["hanging"], brink=WEST)
    water = [CENTRE] if rng.random() < 0.2 else []
    game = Game(*others, victim, system=system, heights=heights, options=bouts.options(rng), water=water)
    if SYSTEMS[system].brawls and rng.random() < 0.5:
        game.edit("d", stun=1)
    return game


def _at_one_who_hangs(rng, system, action):
    actor = _fit(rng, system, "a", WEST, "blue", **_arms(rng, action))
    return _hanging(rng, system, actor), {"at": CENTRE, "action": action}


def _while_hanging(rng, system, deed):
    return _hanging(rng, system), {"actor": "d", "at": CENTRE, "deed": {"do": deed, "actor": "d"}}


def _missile(rng, system):
    weapon = rng.choice((BOW, DAGGER))
    archer = _fit(rng, system, "a", step(CENTRE, 3, rng.randint(2, 2 * weapon.range)), "blue", weapon=weapon)
    if rng.random() < 0.5:
        return _hanging(rng, system, archer), {"at": CENTRE, "action": "attack"}
    game = Game(archer, _fit(rng, system, "d", CENTRE, "red"), system=system, heights=_cliff(rng, 11))
    return game, {"at": CENTRE, "action": "attack"}


def _bout(rng, system, deed, action):
    game, _ = bouts.bout(rng, system, deed)
    if deed == "shake":
        return game, {"at": CENTRE, "deed": {"do": "shake_off", "actor": "a"}}
    if deed == "resist":
        return game, {"at": CENTRE, "deed": {"do": "resist", "actor": "a"}}
    return game, {"at": CENTRE, "action": action, "off_hand": rng.random() < 0.5, "sheathe": rng.random() < 0.5}


def _spending(rng, system):
    game, aim = _at_the_brink(rng, system, rng.choice(("shove", "shove", "injure", "takedown")))
    game.edit("d", sheet=replace(game["d"].sheet, control_max=20))
    return game.hold("d", a=rng.randint(10, 18)), aim


def _dying(rng, system):
    game = Game(creature("a", CENTRE, side="blue", hp=9), system=system)
    game.edit("a", hp=0)
    game.next_round(save=[12])
    _change(game, "a", spent=replace(game["a"].spent, death_save=False))
    return game, {"at": CENTRE, "deed": {"do": "death_save", "actor": "a"}}


def _defenders(rng, system, rows, depth, *, spears):
    """Ranks that begin at the centre's column and face west."""
    found = []
    for rank in range(depth):
        for r in rows:
            if rank == 0 or rng.random() < 0.8:
                set_ = rank < 2 and rng.random() < spears
                arms = {"weapon": rng.choice((PIKE, SPEAR)), "conditions": ["set"]} if set_ else {}
                one = _fit(rng, system, f"d {rank} {r}", (CENTRE[0] + rank, r), "red", facing=3, **arms)
                found.append(replace(one, sheet=replace(one.sheet, weight_lb=rng.randint(90, 220))))
    return found


def _backdrop(rng, depth):
    """A cliff, a wall or nothing behind some ranks."""
    q, behind = CENTRE[0] + depth, rng.choice(("cliff", "cliff", "cliff", "wall", "open"))
    if behind == "wall":
        return {"edges": {((q - 1, r), (q, r)): WALL for r in range(10, 12)}}
    return {"heights": _cliff(rng, q)} if behind == "cliff" else {}


def _push(rng, system):
    depth = rng.randint(1, 2)
    actor = _fit(rng, system, "a", WEST, "blue", weapon=SWORD, calling=rng.choice(("fighter", "monk")))
    actor = replace(actor, sheet=replace(actor.sheet, weight_lb=rng.randint(200, 600)))
    foes = _defenders(rng, system, range(9, 12), depth, spears=0)
    game = Game(actor, *foes, system=system, options=bouts.options(rng), **_backdrop(rng, depth))
    return game, {"at": CENTRE, "action": "push", **rng.choice(({}, {"strike": True}, {"punch": True}))}


def _rider(rng, system, id_, at, *, run_up, mounted=True):
    """His horse, if he has one, and himself."""
    stride = Stride(0, 0, 9) if run_up else None
    if run_up and rng.random() < 0.2:
        stride = Stride(0, 0, 3, speed=rng.choice((6, 11)), overran=True)
    man = _fit(rng, system, id_, at, "blue", weapon=rng.choice((LANCE, LANCE, SWORD)))
    if not mounted:
        return [replace(man, stride=stride)]
    horse = {"footprint": 2, "move": 4, "calling": "monster", "hp": rng.choice((8, 16, 30)), "dex": 14}
    return [
        creature(f"{id_} horse", at, rng.randint(300, 900), side="blue", stride=stride, **horse),
        replace(man, rides=f"{id_} horse"),
    ]


def _charge(rng, system, *, spears):
    depth, start = rng.randint(1, 3), step(CENTRE, 3, rng.randint(2, 5))
    charger = _rider(rng, system, "a", start, run_up=rng.random() < 0.75, mounted=rng.random() < 0.8)
    if rng.random() < 0.4:  # From off the six lanes.
        start = step(start, rng.choice((2, 4)))
        stride = charger[0].stride and replace(charger[0].stride, line=Line.through(start, CENTRE))
        charger = [replace(one, at=start, stride=None if one.rides else stride) for one in charger]
    foes = _defenders(rng, system, range(9, 12), depth, spears=spears)
    if not spears and rng.random() < 0.2:
        foes, depth = _mounted_foe(rng, system, CENTRE), 2
    elif rng.random() < 0.15:
        foes = [replace(one, hidden=one.at[1] != CENTRE[1]) for one in foes]
    if rng.random() < 0.3:  # One whose reach he leaves as he sets off.
        foes.append(_fit(rng, system, "e", step(start, 2), "red", weapon=SWORD))
    backdrop = _backdrop(rng, depth + rng.choice((0, 0, 4)))
    game = Game(*charger, *foes, system=system, options=bouts.options(rng), **backdrop)
    return game, {"at": CENTRE, "mode": "charge", "strike": rng.random() < 0.6, "speed": rng.choice((None, 8, 14))}


def _walk(rng, system):
    walker = _rider(rng, system, "a", CENTRE, run_up=False, mounted=rng.random() < 0.3)
    foes = [_fit(rng, system, f"d {way}", RING[way], "red") for way in rng.sample((1, 2, 4, 5), rng.randint(1, 4))]
    game = Game(*walker, *foes, system=system, options=bouts.options(rng), difficult=[step(CENTRE, 0, 2)])
    return game, {"at": step(CENTRE, 0, rng.randint(2, 8))}


def _climb(rng, system, action):
    ends = [CENTRE, RING[0]] if action == "jump" else rng.sample([CENTRE, RING[0]], 2)
    game = Game(
        _fit(rng, system, "a", ends[0], "blue"), system=system, heights=_cliff(rng, 11), options=bouts.options(rng)
    )
    return game, {"at": ends[1], "action": action}


def _area(rng, system, *, push):
    places = rng.sample([(q, r) for q in (8, 9) for r in (9, 11, 12)], rng.randint(1, 4))
    victims = [_fit(rng, system, f"v {at}", at, "red") for at in places]
    game = _hanging(rng, system, *victims, *_rider(rng, system, "a", (9, 8), run_up=False))
    save = rng.choice((None, *SYSTEMS[system].save_names * 3))
    damage = rng.choice(("1d6", "2d8", "3d6+2", "7", *[None] * push))
    return game, commands.Area("burst", (7, 10), 4, None, "Blast", damage, save, 13, rng.random() < 0.6, push)


def _squadron(rng, system, *, spears):
    """Riders and men on foot, with run-ups and without, some in a second rank."""
    rows, depth = range(9, 9 + rng.randint(2, 3)), rng.randint(1, 2)
    ours = [_rider(rng, system, f"a {r}", (7, r), run_up=rng.random() < 0.6, mounted=rng.random() < 0.75) for r in rows]
    if rng.random() < 0.4:
        ours.append(_rider(rng, system, "a behind", (5, 9), run_up=True))
    foes = _defenders(rng, system, range(8, rows.stop + 1), depth, spears=spears)
    game = Lines(foes, system=system, options=bouts.options(rng), **_backdrop(rng, depth + rng.choice((0, 0, 4))))
    for pair in ours:
        game.muster(pair)
    game.do(commands.FormUp("blue", tuple(pair[-1].id for pair in ours), 0, (1,)))
    aim = rng.choice(({"direction": 0}, {"direction": 0}, {"at": (16, 8)}))
    return game, {"formation": "blue", "order": "charge", **aim, "strike": rng.choice((None, True, False))}


def _lines(rng, system, *orders):
    return ragged_lines(rng, rng.randint(2, 4), system), {"formation": "blue", "order": rng.choice(orders)}


def _crowd(rng, system):
    """Loose men in ragged files, with a drop behind their foes."""
    everyone = []
    for r, (side, q, way) in product(range(10, 10 + rng.randint(1, 3)), (("blue", 9, -1), ("red", 10, 1))):
        for rank in range(rng.randint(2, 3) if side == "blue" else rng.randint(1, 2)):
            id_ = "a" if (side, r, rank) == ("blue", 10, 0) else f"{side} {r} {rank}"
            everyone.append(creature(id_, (q + way * rank, r), rng.randrange(80, 300), side=side))
    game = Game(*everyone, system=system, heights=beyond(12))
    return game, {"at": (10, 10), "action": "all_shove", "advance": rng.random() < 0.7}


def _at_a_gate(rng, system, deed):
    game = siege(rng, system, held=0.7 * (deed != "hold"))
    if deed == "hold":
        return game, {"actor": "d", "at": LEAF[1], "deed": {"do": "hold_door", "actor": "d", "between": LEAF}}
    if deed in ("force_door", "all_shove"):
        return game, {"at": LEAF[1], "action": deed, "mode": "push"}
    if deed == "push":
        game.do(commands.FormUp("blue", pushers_of(game.battle), 0, id="blue"))
        return game, {"formation": "blue", "order": "push", "direction": 0}
    for id_ in pushers_of(game.battle):
        game.do(commands.Remove(id_))
    for id_, r in zip("abc", (10, 9, 11), strict=True):
        game.battle.apply(Changes(creatures={id_: creature(id_, (3, r), rng.randrange(200, 700), side="blue")}))
    game.do(commands.Build((LEAF,), replace(GATE, strength_lb=rng.randrange(600))))
    if deed == "charge":
        return game, {"at": (12, 10), "mode": "charge"}
    game.do(commands.FormUp("blue", tuple("abc"), 0, id="blue"))
    return game, {"formation": "blue", "order": "charge", "direction": 0}


KINDS = {
    **{
        f"{deed} at a gate": partial(_at_a_gate, deed=deed)
        for deed in ("force_door", "all_shove", "hold", "push", "charge", "squadron")
    },
    **{f"{action} at a brink": partial(_at_the_brink, action=action) for action in ("attack", "all_attacks", "punch")},
    **{
        f"{action} at one who hangs": partial(_at_one_who_hangs, action=action)
        for action in ("attack", "all_attacks", "punch")
    },
    "missile": _missile,
    "attack": partial(_bout, deed="attack", action="attack"),
    "punch": partial(_bout, deed="monk", action="punch"),
    "grapple": partial(_bout, deed="grapple", action="grapple"),
    "pile on": partial(_bout, deed="pile", action="pile_on"),
    "resist": partial(_bout, deed="resist", action="resist"),
    "shake it off": partial(_bout, deed="shake", action=None),
    "spend control": _spending,
    "death save": _dying,
    "push": _push,
    "charge": partial(_charge, spears=0),
    "charge onto spears": partial(_charge, spears=0.7),
    "walk": _walk,
    "climb": partial(_climb, action="climb"),
    "jump": partial(_climb, action="jump"),
    "climb back": partial(_while_hanging, deed="climb_back"),
    "let go": partial(_while_hanging, deed="let_go"),
    "area": partial(_area, push=0),
    "area that pushes": partial(_area, push=2),
    "squadron's charge": partial(_squadron, spears=0),
    "squadron's charge onto spears": partial(_squadron, spears=0.6),
    "all shove": _crowd,
    "line push": lambda rng, system: _lines(rng, system, "push"),
    "push at locked shields": lambda rng, system: (bowed(rng, 4, 3, system), {"formation": "blue", "order": "push"}),
    "push and strike": lambda rng, system: _lines(rng, system, "push_and_strike"),
    "line's attack": lambda rng, system: _lines(rng, system, "attack"),
    "line's march": lambda rng, system: _lines(rng, system, "fall_back", "fall_back", "advance", "wheel_left", "rout"),
    "line's other orders": lambda rng, system: _lines(rng, system, "morale", "set_spears", "close_gaps", "turn_about"),
}
THE_GAME_MASTERS = ("pile on",)


def kinds_in(system):
    rules = SYSTEMS[system]
    has = {"shake it off": rules.brawls, "spend control": rules.brawls, "death save": rules.has_death_saves}
    return [kind for kind in KINDS if has.get(kind, True)]
