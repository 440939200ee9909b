"""A crowd at a door that it cannot open: it packs into files behind those at the door, and all shove at once."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from ...core.hexes import Hex, side_toward, step
from ...mechanics import door_holds
from ...model.creatures import Creature
from ...model.orders import Orders
from ...push import forcing
from ...push.push_cache import PushCache
from ...space import doors, terrain
from ...space.doors import Door
from .. import going
from ..contest import Contest
from ..find_target import TargetFinder
from ..walks import walks_of
from . import shoving

_FARTHEST = 24  # Steps from a door, for it to concern a creature yet.


def _door_in_the_way(finder: TargetFinder, me: Creature, orders: Orders) -> Door | None:
    """The first shut door on a creature's way, if it is near, is not his own, and cannot be opened."""
    run = finder.run
    distances = going.way_to(run, me, run.ground.one(orders.toward) if orders.toward else finder.quarry_of(me))
    leaf = distances.first_door(run.view.body_of(me).at, _FARTHEST) if distances else None
    door = doors.door_at(run.view, *leaf) if leaf else None
    if door is None or (door.from_inside and not door_holds.holders(run.view, door)):
        return None
    return door if door.edge.fastening or door_holds.holders(run.view, door) else None


def _files(run: Contest, door: Door, number: int) -> tuple[int, list[list[Hex]]]:
    """The direction in which most can push a door, and the hexes of the file behind each of them, from the front."""
    ways = Counter(side_toward(*leaf) or 0 for leaf in sorted(door.leaves))
    way, wide = ways.most_common(1)[0]
    files = []
    for near, far in sorted(door.leaves):
        if side_toward(near, far) == way:
            files.append(file := [near])
            while len(file) <= number // wide and not terrain.obstacle(run.view, file[-1], step(file[-1], way, -1)):
                file.append(step(file[-1], way, -1))
    return way, files


def _fall_in(run: Contest, me: Creature, files: Sequence[Sequence[Hex]]) -> bool:
    """Take the foremost free place in the files, or close up in his own. False if he can get to none."""
    own = next((file for file in files if me.at in file), None)
    places = sorted(
        (rank, at) for file in ([own[: own.index(me.at)]] if own else files) for rank, at in enumerate(file)
    )
    walks = walks_of(run, me, careful=True)
    free = [(rank, at) for rank, at in places if walks.ends & run.ground.one(at)]
    best = going.closest([at for rank, at in free if rank == free[0][0]], me.at) if free else None
    return (best is not None and walks.go(best)) or own is not None


def _shove(run: Contest, way: int, files: Sequence[Sequence[Hex]], band: Container[str]) -> None:
    """Have those at the door push, unless they can tell that it is hopeless."""
    view = run.view
    front = [view.master_of(body) for file in files if (body := view.standing_at(file[0]))]
    able = list({one.id: one for one in front if one.id in band and shoving.may_shove(run, one)}.values())
    pushers = [pusher for one in able if (pusher := forcing.pusher_at_a_door(view, one, way))]
    tries = forcing.weigh_each_door(PushCache(view), pushers, backed=view.options.ranks_push != "off")
    if any(run.guessing or one.chance for one in tries):
        shoving.push(run, [one.actor for one in pushers], way, band, force=True)


def batter(finder: TargetFinder, orders: Mapping[str, Orders], ids: Sequence[str]) -> list[str]:
    """Have those of some creatures, nearest first, whose way a door bars try to burst it.

    Gives those who are left standing in the files at a door that has held.
    """
    run = finder.run
    crowds: dict[object, tuple[Door, list[str]]] = {}
    for id_ in ids:
        me = run.battle.creatures[id_]
        if (door := _door_in_the_way(finder, me, orders[id_])) and not any(finder.in_reach(me)):
            crowds.setdefault((door.key, door.from_inside), (door, []))[1].append(id_)
    staying = []
    for door, crowd in crowds.values():
        way, files = _files(run, door, len(crowd))
        packed = [id_ for id_ in crowd if _fall_in(run, run.battle.creatures[id_], files)]
        _shove(run, way, files, set(packed))
        if (edge := run.view.edge(*door.leaves[0])) and not edge.open:
            staying += packed
    return staying
