"""The turn of one who shoots: he finds a hex with a clear shot, where no foe can get at him before his next turn."""

from ...core.hexes import Hex, distance
from ...model.creatures import Creature
from ...model.orders import Tactic
from ...model.sheets import Weapon
from .. import going
from ..find_target import TargetFinder
from ..judgement import melee_arms
from ..walks import walks_of
from . import striking

_SPOTS_TRIED = 5


def is_an_archer(me: Creature) -> bool:
    return me.sheet.weapon is not None and me.sheet.weapon.kind == "missile"


def has_a_shot(finder: TargetFinder, me: Creature, tactic: Tactic | None) -> bool:
    """Whether one who would rather shoot can do so from where he is."""
    weapon = striking.missile_of(finder, me) if tactic == "shoot" or is_an_archer(me) else None
    return weapon is not None and any(striking.targets_from(finder, me, me.at, weapon))


def hang_back(finder: TargetFinder, id_: str) -> None:
    """Follow the others, but no further than is safe, and throw or shoot if there is the chance."""
    run = finder.run
    me = run.battle.creatures[id_]
    if not take_aim(finder, id_, keeps_away=False) and (distances := going.way_to(run, me, finder.quarry_of(me))):
        going.approach(run, run.battle.creatures[id_], distances, shun=_danger(finder, me))


def _danger(finder: TargetFinder, me: Creature) -> int:
    """The hexes at which a foe could strike in his next turn, going round those who stand in his way."""
    run, ground = finder.run, finder.run.ground
    friends = run.standing_hexes(me.sheet.side)[0] & ~ground.bits(run.view.body_of(me).hexes)
    reached = run.foe_hexes(me.sheet.side)
    for _ in range(finder.foes_move(me)):
        reached |= ground.onward(reached, ground.entries) & ~friends
    return reached | ground.onward(reached, ground.touches)


def _spots(finder: TargetFinder, me: Creature, hexes: int, weapon: Weapon) -> list[Hex]:
    """The likeliest of some hexes to shoot from: within short range of the foe, off the brink, and close by."""
    ground, here = finder.run.ground, me.at
    foe = finder.victim_of(me) or next(iter(finder.around(me.sheet.side, here, 1)), None)
    if foe is None:
        return []
    spots = ground.hexes(hexes & ~ground.brinks or hexes)
    spots.sort(key=lambda at: (max(weapon.range, distance(at, foe.at)), distance(here, at), at))
    # If those have no clear shot, something is in the way, and their neighbours will have none either.
    return spots[:2] + spots[2 :: max(1, len(spots) // _SPOTS_TRIED)]


def take_aim(finder: TargetFinder, id_: str, *, keeps_away: bool) -> bool:
    """Shoot, from a safe hex if there is one. False if he had better close with the foe, or can get no shot at all."""
    run, ground = finder.run, finder.run.ground
    me = run.battle.creatures[id_]
    weapon = striking.missile_of(finder, me)
    if weapon is None:
        return False
    foes, here = run.foe_hexes(me.sheet.side), ground.one(me.at)
    danger, walks = _danger(finder, me), walks_of(run, me, careful=True)
    open_ = walks.ends | here
    at_hand = ground.beside(foes) | foes
    if here & at_hand and not open_ & ~(at_hand if keeps_away or not melee_arms(me.sheet) else danger):
        return not melee_arms(me.sheet) and striking.shoot(finder, id_)
    safe = open_ & ~danger
    farthest = ground.toward(foes).farthest(open_) if keeps_away and not safe else 0
    for at in _spots(finder, me, safe or farthest or open_ & ~at_hand, weapon):
        if any(striking.targets_from(finder, me, at, weapon)):
            if at != me.at:
                walks.go(at)
            striking.shoot(finder, id_)
            return True
    if not keeps_away:
        return striking.shoot(finder, id_)
    if here & danger and (refuge := (safe or farthest) & ~here):
        walks.go(going.closest(ground.hexes(walks.cheapest(refuge)), me.at))
    elif distances := going.way_to(run, me, foes):
        going.approach(run, me, distances, shun=danger)
    striking.shoot(finder, id_)
    return True
