"""The turn of a loose crowd that fights as it sees fit, or advances to a place.

Riders charge, and those who can get at a foe surround him. The rest close up, through doors if need be, and the front
shoves with their weight behind it. Archers go last, when they can see whom they have to stand behind.
"""

from collections.abc import Mapping, Sequence

from ...core.hexes import Hex
from ...mechanics import attack_budget, round_budget
from ...model.creatures import Creature
from ...model.orders import Orders
from .. import going
from ..find_target import TargetFinder
from ..ground_map import DistanceMap
from ..walks import walks_of
from . import riding, shooting, shoving, striking
from .surrounding import Surrounding

_CASTERS = frozenset({"magic-user", "illusionist", "wizard", "sorcerer"})
_MOST_WAVES = 4  # The crowd goes on afresh when a door opens or a shove makes room.
_ROUND_THE_FLANK = 6  # Steps that one will go out of his way for a free hex at a foe, beyond a round's move.
_JAMMED = 3  # So many must be waiting for each who fights, for the front to shove for room.


class Crowd:
    """Plays the turn of some creatures of one side, who are listed nearest to the foe first."""

    def __init__(self, finder: TargetFinder, orders: Mapping[str, Orders], speed: int | None) -> None:
        self._finder, self._run = finder, finder.run
        self._orders, self._speed = orders, speed
        self._creatures = finder.run.battle.creatures
        self._side = finder.run.sides[next(iter(orders))]
        self._front: dict[str, None] = {}
        self._queueing = 0
        self._mapped = finder.run.ground  # The map that the sets of hexes in use are of.

    def play(self) -> None:
        finder, run, orders = self._finder, self._run, self._orders
        archers = {id_: None for id_ in orders if self._shoots(id_)}
        frail = self._frail()
        self._fight([id_ for id_ in orders if id_ not in archers and id_ not in frail and not self._charges(id_)])
        for id_ in frail:
            if id_ not in archers and not run.is_over:
                shooting.hang_back(finder, id_)
        closing = []
        for id_ in archers:
            keeps_away = orders[id_].tactic == "shoot"
            if not (run.is_over or shooting.take_aim(finder, id_, keeps_away=keeps_away)):
                closing.append(id_)
        self._fight(closing)

    def _frail(self) -> list[str]:
        """The spell-casters who can leave the fighting to a sturdier friend, and are not at a foe already."""
        creatures, orders = self._creatures, self._orders
        casters = [id_ for id_ in orders if creatures[id_].sheet.calling in _CASTERS and orders[id_].tactic == "fight"]
        friends = (creatures[id_] for id_ in self._run.fighting[self._side])
        if not casters or all(one.sheet.calling in _CASTERS or shooting.is_an_archer(one) for one in friends):
            return []
        unsent = (id_ for id_ in casters if not (orders[id_].target or orders[id_].toward))
        return [id_ for id_ in unsent if not any(self._finder.in_reach(creatures[id_]))]

    def _shoots(self, id_: str) -> bool:
        me, orders = self._creatures[id_], self._orders[id_]
        if orders.toward or orders.tactic == "advance":
            return False
        wants = orders.tactic == "shoot" or shooting.is_an_archer(me)
        return wants and striking.missile_of(self._finder, me) is not None

    def _charges(self, id_: str) -> bool:
        me, orders = self._creatures[id_], self._orders[id_]
        if not me.rides or orders.toward or orders.tactic != "fight":
            return False
        return riding.ride_down(self._finder, me, self._speed)

    def _fight(self, waiting: list[str]) -> None:
        if not waiting:
            return
        run, band = self._run, set(waiting)
        for _ in range(_MOST_WAVES):
            if not waiting or run.is_over:
                break
            self._queueing = 0
            waiting = self._engage(waiting)
            if not (self._close_up(waiting) or self._shove(band)):
                return
            waiting = [id_ for id_ in waiting if not round_budget.helpless(self._creatures[id_])]
        if not run.is_over:
            self._shove(band)

    def _shove(self, band: set[str]) -> bool:
        if not (self._queueing or self._run.ground.brinks):
            return False
        front = [self._creatures[id_] for id_ in self._front if id_ in band]
        jammed = self._queueing >= _JAMMED * max(1, len(front))
        return not self._run.is_over and shoving.together(self._run, front, band, for_room=jammed)

    def _engage(self, ids: Sequence[str]) -> list[str]:
        """Have all who can get at a foe do so, and strike. Gives the rest."""
        run, creatures = self._run, self._creatures
        ring = Surrounding(self._finder, self._side)
        fighters = [id_ for id_ in ids if not self._orders[id_].toward and self._may_strike(creatures[id_])]
        # A big body cannot be fitted in among the others, so it takes its place before they choose.
        small = []
        for id_ in fighters:
            body = run.view.body_of(creatures[id_])
            if body.sheet.footprint == 1 and body.standing:
                small.append(id_)
            else:
                self._go_and_strike(ring, id_)
        ring.give_out([creatures[id_] for id_ in small])
        foes, given = run.foe_hexes(self._side), set(ring.places)
        for id_ in small:
            chain = [id_] if id_ in ring.places else []
            while chain and (other := run.view.standing_at(ring.places[chain[-1]])):
                ahead = run.view.master_of(other).id
                if ahead in chain or ahead not in ring.places:
                    break
                chain.append(ahead)  # He must leave his hex first.
            for one in reversed(chain):
                self._go_and_strike(ring, one)
        changed = foes != run.foe_hexes(self._side)  # The fallen and the stunned may have left room.
        for id_ in small:
            if id_ not in self._front and (changed or id_ in given or self._is_at_the_brink(id_)):
                self._go_and_strike(ring, id_)
        return [id_ for id_ in ids if id_ not in self._front]

    def _is_at_the_brink(self, id_: str) -> bool:
        """Whether he stands where a foe who hangs from the edge might be within his reach."""
        ground = self._run.ground
        return bool(ground.brinks and ground.brinks & ground.one(self._creatures[id_].at))

    def _may_strike(self, me: Creature) -> bool:
        view = self._run.view
        return not round_budget.has_acted(view, me) or bool(attack_budget.left(view, me))

    def _go_and_strike(self, ring: Surrounding, id_: str) -> None:
        finder, run = self._finder, self._run
        if run.is_over:
            return
        # One whose reach is not a matter of hexes, such as a big body's, is found by the rules' own test.
        me = self._creatures[id_]
        odd = run.view.body_of(me).sheet.footprint > 1 or self._is_at_the_brink(id_)
        at_it = odd and id_ not in ring.places and finder.is_at_his_foe(me, striking.reach_of(finder, me))
        if at_it or ring.take_place(me):
            self._front[id_] = None
            shoving.over_the_edge(run, self._creatures[id_])
            if not striking.strike(finder, id_):
                striking.shoot(finder, id_)

    def _close_up(self, ids: Sequence[str]) -> bool:
        """Bring up those who are at no foe. True if one opens a door, which changes the way for all."""
        if not ids:
            return False
        run, creatures = self._run, self._creatures
        shun, hurry = self._caution(ids)
        self._mapped = run.ground
        gaps = self._gaps() if self._is_joined() else None
        for id_ in ids:
            if run.is_over:
                break
            me = creatures[id_]
            place = self._orders[id_].toward
            if not (place or self._orders[id_].target) and (me.holds_door or self._has_struck_its_foe(me)):
                continue
            distances = self._advance(me, place) if place else self._come_up(me, gaps, shun, hurry=hurry)
            me = creatures[id_]
            if distances and (leaves := going.doors_ahead(run, me, distances)):
                sent = place or self._orders[id_].target or self._orders[id_].tactic == "advance"
                if not sent and going.guard_a_door(run, me, leaves):
                    continue
                if going.open_a_door(run, me, distances):
                    return True
            if run.view.spent(me).all or id_ in self._finder.rooted:
                continue
            if (place or self._finder.victim_of(me)) and striking.strike(self._finder, id_):
                self._front[id_] = None
            else:
                striking.shoot(self._finder, id_)
        return False

    def _has_struck_its_foe(self, me: Creature) -> bool:
        return not self._may_strike(me) and any(self._finder.in_reach(me, striking.reach_of(self._finder, me)))

    def _is_joined(self) -> bool:
        """Whether any of the side is at a foe, though he may not be of this crowd."""
        run, side = self._run, self._side
        return bool(self._front or run.ground.beside(run.foe_hexes(side)) & run.standing_hexes(side)[0])

    def _gaps(self) -> int:
        """The free hexes next to a foe."""
        run = self._run
        friends, others = run.standing_hexes(self._side)
        return run.ground.beside(run.foe_hexes(self._side)) & ~(friends | others) & run.ground.open

    def _caution(self, ids: Sequence[str]) -> tuple[int, bool]:
        """The hexes in which they should not end this turn, and whether to run.

        Before the fight is joined they halt just beyond the foe's reach, so as to strike first if he comes on. They do
        that only once, and not under arrows.
        """
        run, finder = self._run, self._finder
        first = next((self._creatures[id_] for id_ in ids if not self._orders[id_].toward), None)
        foes = run.foe_hexes(self._side)
        if first is None or self._is_joined() or finder.is_under_arrows(first):
            return 0, True
        in_his_reach = run.ground.toward(foes, "none", wading=True).within(finder.foes_move(first) + 1)
        distances = going.way_to(run, first, finder.quarry_of(first))
        if distances is None:
            return 0, True
        short = walks_of(run, first).ends & distances.nearer_than(first.at) & ~in_his_reach
        return (in_his_reach, True) if short and self._orders[first.id].tactic != "advance" else (0, False)

    def _come_up(self, me: Creature, gaps: int | None, shun: int, *, hurry: bool) -> DistanceMap | None:
        """Go toward its victim or the nearest foe, or round to a free hex at one if that is not far."""
        run, finder = self._run, self._finder
        victim = finder.victim_of(me)
        goal = finder.quarry_of(me)
        distances = going.way_to(run, me, goal)
        if distances is None and goal and run.survey_all():
            return self._come_up(me, None, 0, hurry=hurry)
        missile = striking.missile_of(finder, me)
        if distances is None:
            foe = victim or next(iter(finder.around(self._side, me.at, 1)), None)
            if foe and missile and not any(striking.targets_from(finder, me, me.at, missile)):
                going.approach_blindly(run, me, foe.at, run.ground.brinks)
            return None
        if distances.ground is not self._mapped:
            shun, gaps = 0, None
        steps, move = distances.steps(me.at) or 0, run.view.body_of(me).move
        if gaps is not None and not victim:
            round_ = run.ground.toward(gaps, "none", wading=True, barred=run.standing_hexes(self._side)[1])
            if round_.within(steps + move + _ROUND_THE_FLANK) & run.ground.one(me.at):
                distances = round_
            else:
                self._queueing += 1
        in_range = (
            missile is not None and steps - move <= run.view.system.long_range(missile) and missile.kind == "missile"
        )
        going.approach(run, me, distances, hurry=hurry and not in_range, shun=shun)
        return distances

    def _advance(self, me: Creature, place: Hex) -> DistanceMap | None:
        """Go toward a place. One who is stopped short goes at whoever stands in his way."""
        run, ground = self._run, self._run.ground
        body = run.view.body_of(me)
        distances = going.way_to(run, me, ground.one(place))
        if distances is None:
            if run.survey_all():
                return self._advance(me, place)
            going.approach_blindly(run, me, place)
            return None
        steps = distances.steps(body.at) or 0
        barring = run.foe_hexes(self._side) & distances.within(steps - 1)
        if barring and self._orders[me.id].tactic != "flee":
            walks = walks_of(run, me, careful=True)
            best = going.best_step(run, body, distances, walks.ends)
            if (best[0] if best else steps) > max(0, steps - round_budget.move_left(run.view, body)):
                here = ground.one(body.at)
                if at_them := distances.nearest((walks.ends | here) & ground.beside(barring)):
                    if not at_them & here:
                        walks.go(going.closest(ground.hexes(at_them), body.at))
                    return distances
                self._queueing += 1
        going.approach(run, me, distances, hurry=self._orders[me.id].tactic == "flee", careful=False)
        return distances
