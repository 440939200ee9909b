"""Plays one turn for some creatures of one side, each by its orders."""

from collections.abc import Callable, Mapping

from ..core.hexes import Hex, distance
from ..mechanics import round_budget
from ..model.orders import Orders, Tactic
from . import going
from .behaviours import battering, creature_ai, fleeing, formation_ai, shooting, striking
from .behaviours.charge_ai import charge_and_wheel
from .behaviours.crowd import Crowd
from .find_target import TargetFinder

# These keep to one way of fighting, whatever the odds.
_SIMPLE: dict[Tactic | None, Callable[[TargetFinder, str], None]] = {
    "weapons": creature_ai.fight_with_weapons,
    "hold": creature_ai.hold,
    "push": creature_ai.push,
    "brawl": creature_ai.brawl,
    "shake_off": creature_ai.shake_off,
}
_FIGHT = Orders("fight")
_JUDGED: frozenset[Tactic | None] = frozenset({"fight", "advance", "shoot"})


def take_turn(
    finder: TargetFinder,
    orders: Mapping[str, Orders],
    places: Mapping[str, Hex] | None = None,
    speed: int | None = None,
) -> None:
    """Have each spend what is left of its round. One who has a place goes there. `speed` is that of every charge."""
    if not _trades_blows(finder, orders, places):
        _Turn(finder, orders, places or {}, speed).play()


def _trades_blows(finder: TargetFinder, orders: Mapping[str, Orders], places: Mapping[str, Hex] | None) -> bool:
    """Play the commonest turn of a playtest without surveying the field: one fighter, with a foe already at hand."""
    if len(orders) != 1 or places:
        return False
    run, ((id_, given),) = finder.run, orders.items()
    me = run.battle.creatures[id_]
    plain = given == _FIGHT and not (me.holds or me.formation or me.rides or run.view.held_by(id_))
    if not (plain and me.standing) or round_budget.helpless(me):
        return False
    if run.ground.brinks or shooting.is_an_archer(me) or run.is_gone(id_):
        return False
    finder.victims = {}
    return striking.strike(finder, id_)


class _Turn:
    def __init__(
        self, finder: TargetFinder, orders: Mapping[str, Orders], places: Mapping[str, Hex], speed: int | None
    ) -> None:
        self._finder, self._run = finder, finder.run
        self._orders, self._places, self._speed = orders, places, speed
        finder.victims = {id_: one.target for id_, one in orders.items() if one.target}
        finder.rooted = set()

    def play(self) -> None:
        run, finder, orders = self._run, self._finder, self._orders
        ready = [id_ for id_ in orders if not run.is_gone(id_) and creature_ai.get_ready(run, id_)]
        if self._places:
            run.reserved = {id_: self._places[id_] for id_ in ready if id_ in self._places}
            self._take_places(last=False)
        if run.battle.formations:
            ready = self._clear_the_way(ready)
            ready = formation_ai.lead(finder, orders, ready, self._places, self._speed)
        if len(ready) > 1:
            # The front goes first, so that it does not stand in the way of the rear.
            distances = finder.distances(run.sides[ready[0]])
            ready.sort(key=lambda id_: distances.steps(run.battle.creatures[id_].at) or 0)
        free = [id_ for id_ in ready if id_ not in self._places and id_ not in finder.rooted]
        for id_ in reversed(free):
            if orders[id_].tactic == "flee" and not orders[id_].toward:
                fleeing.flee(finder, id_)
        if run.battle.edges and run.ground.has_doors and not run.is_over:
            comers = [id_ for id_ in free if self._comes_on(id_)]
            finder.rooted.update(battering.batter(finder, orders, comers))
            free = [id_ for id_ in free if id_ not in finder.rooted]
        self._march([id_ for id_ in free if orders[id_].toward and orders[id_].tactic not in _JUDGED])
        self._keep_it_simple([id_ for id_ in ready if id_ not in self._places])
        if judged := [id_ for id_ in free if orders[id_].tactic in _JUDGED]:
            self._crowd(judged)
        if self._places:
            self._take_places(last=True)
            self._keep_it_simple([id_ for id_ in ready if id_ in self._places])
        for id_ in ready if finder.rooted else ():
            if id_ in finder.rooted and orders[id_].tactic in (*_JUDGED, "charge"):
                self._act_in_place(id_)

    def _clear_the_way(self, ready: list[str]) -> list[str]:
        """Play first the loose who stand before a formation, which would break on them. Gives who has yet to play."""
        run = self._run
        free = [id_ for id_ in ready if id_ not in self._places and self._orders[id_].tactic in _JUDGED]
        stood = {id_: run.battle.creatures[id_].at for id_ in formation_ai.in_the_way(run, free)}
        if stood:
            self._crowd(list(stood))
        return [id_ for id_ in ready if id_ not in stood or run.battle.creatures[id_].at == stood[id_]]

    def _comes_on(self, id_: str) -> bool:
        """Whether a creature means to get somewhere, and would lend its weight at a door."""
        me, orders = self._run.battle.creatures[id_], self._orders[id_]
        if orders.toward:
            return True
        shoots = orders.tactic in ("fight", "weapons", "shoot") and shooting.has_a_shot(self._finder, me, orders.tactic)
        return orders.tactic not in ("hold", "flee") and not shoots

    def _crowd(self, ids: list[str]) -> None:
        """Play some as a crowd: the nearest to the foe or to their place first, and of equals the sturdiest."""
        run, orders = self._run, self._orders

        def steps(id_: str) -> tuple[int, int]:
            me, place = run.battle.creatures[id_], orders[id_].toward
            goal = run.ground.one(place) if place else run.foe_hexes(me.sheet.side)
            return run.ground.toward(goal).steps(me.at) or 0, -me.hp

        if not run.is_over:
            ids = sorted(ids, key=steps) if len(ids) > 1 else ids
            Crowd(self._finder, {id_: orders[id_] for id_ in ids}, self._speed).play()

    def _march(self, ids: list[str]) -> None:
        """Take toward their places those who are to follow a simple tactic there. Each then acts from where he is."""
        if ids:
            self._finder.rooted.update(ids)
            self._crowd(ids)

    def _take_places(self, *, last: bool) -> None:
        """Send those who have a place to it. One whose place a friend has yet to leave waits until the `last`."""
        run, moved = self._run, True
        while moved:
            moved = False
            for id_, place in list(run.reserved.items()):
                me, there = run.view[id_], run.view.standing_at(place)
                if me.at == place or (not there and going.go_exactly(run, me, place)):
                    moved = True
                    del run.reserved[id_]
                    self._finder.rooted.add(id_)
        for id_, place in sorted(run.reserved.items(), key=lambda one: distance(run.view[one[0]].at, one[1])):
            there = run.view.standing_at(place)
            if last or not (there and run.view.master_of(there).id in self._orders):
                del run.reserved[id_]
                self._finder.rooted.add(id_)
                going.go_near(run, id_, place)

    def _keep_it_simple(self, ids: list[str]) -> None:
        run, finder, orders = self._run, self._finder, self._orders
        grapplers = [id_ for id_ in ids if orders[id_].tactic == "grapple"]
        for id_ in grapplers:
            finder.close_in(id_)
        fellows = set(grapplers)
        for id_ in ids:
            tactic = orders[id_].tactic
            if run.is_over or run.is_gone(id_):
                continue
            me = run.battle.creatures[id_]
            if tactic in _SIMPLE and tactic != "hold" and finder.victim_of(me) and not shooting.is_an_archer(me):
                finder.close_in(id_)
            if tactic == "grapple":
                creature_ai.grapple(finder, id_, fellows)
            elif tactic == "charge" and id_ not in finder.rooted:
                charge_and_wheel(finder, id_, self._speed)
            elif tactic in _SIMPLE:
                _SIMPLE[tactic](finder, id_)

    def _act_in_place(self, id_: str) -> None:
        shoots = self._orders[id_].tactic == "shoot" and striking.shoot(self._finder, id_)
        if not (shoots or striking.strike(self._finder, id_)):
            striking.shoot(self._finder, id_)
