"""Gives each fighter a hex from which to strike, so that as many as possible get at a foe."""

from collections import deque
from collections.abc import Sequence

from ...core.hexes import Hex, distance, neighbours
from ...mechanics import round_budget
from ...model.creatures import Creature
from ...space import reach
from ..find_target import TargetFinder
from ..ground_map import DistanceMap, GroundMap
from ..walks import Walks, walks_of
from . import shoving, striking

# What makes one hex better than another, in shares of the worth of the best blow on offer.
_EACH_FOE_MORE = -0.08
_EACH_STEP = -0.02
_BRINK = -0.6
_SHOVE_OVER = 0.6
_STAYING = 0.3
_AT_FULL_REACH = 0.25
_WITH_FRIENDS = 1.15
_SPOKEN_FOR = 0.6


class Surrounding:
    """The hexes that some fighters of one side have been given. The nearest choose first, and give way if they can."""

    def __init__(self, finder: TargetFinder, side: str) -> None:
        self._finder, self._run, self._judge, self._side = finder, finder.run, finder.judge, side
        self.places: dict[str, Hex] = {}
        self._holders: dict[Hex, str] = {}
        self._held = 0
        self._choices: dict[str, int] = {}
        self._promised: dict[str, float] = {}  # By foe, the harm that those who have a hex are expected to do.
        self._foes: tuple[GroundMap | None, int, int, int] = (None, 0, 0, 0)
        self._beside: dict[Hex, list[str]] = {}
        self._near: tuple[GroundMap, DistanceMap] | None = None

    def contact(self, me: Creature) -> int:
        """The hexes from which a creature could strike its victim or, with none, any foe."""
        run, ground = self._run, self._run.ground
        foes = run.foe_hexes(self._side)
        if self._foes[0] is not ground or self._foes[1] != foes:
            near = ground.beside(foes)
            self._foes, self._beside = (ground, foes, near & ~foes, (near | ground.beside(near)) & ~foes), {}
        far = striking.reach_of(self._finder, me) > 1
        if victim := self._finder.victim_of(me):
            near = ground.beside(ground.bits(run.view.body_of(victim).hexes))
            return (near | ground.beside(near) if far else near) & ~foes
        return self._foes[3] if far else self._foes[2]

    def _foes_beside(self, at: Hex) -> list[str]:
        if (found := self._beside.get(at)) is None:
            run, ground, foes = self._run, self._run.ground, self._foes[1]
            near = ground.onward(ground.one(at), ground.touches) & foes
            found = self._beside[at] = [foe.id for foe in run.foes_on(near, self._side)] if near else []
        return found

    def _foes_from(self, at: Hex) -> tuple[list[str], bool]:
        """The foes who can be struck from a hex, and whether they are next to it."""
        if near := self._foes_beside(at):
            return near, True
        return list({id_: None for between in neighbours(at) for id_ in self._foes_beside(between)}), False

    def options(self, me: Creature, leaving: int = 0) -> tuple[Walks, int]:
        """Where it can walk to strike. `leaving` are hexes of friends who may yet move."""
        run, contact = self._run, self.contact(me)
        walks = walks_of(run, me, careful=True)
        found = (walks.ends | walks.passes & leaving) & contact
        if not found and walks.was_careful and not contact & run.ground.one(me.at):
            walks = walks_of(run, me)  # To stand idle is worse than to risk a parting blow.
            found = (walks.ends | walks.passes & leaving) & contact
        return walks, found

    def ranked(self, me: Creature, hexes: int) -> list[Hex]:
        """Some hexes from which to strike, the best first."""
        run, judge, ground, creatures = self._run, self._judge, self._run.ground, self._run.battle.creatures
        spots = ground.hexes(hexes)
        if len(spots) < 2:
            return spots
        means, worths, found = judge.usual_means(me), dict[str, float](), []
        for at in spots:
            foes, near = self._foes_from(at)
            best = 0.0
            for id_ in foes:
                if (worth := worths.get(id_)) is None:
                    worth = judge.worth(me, foe := creatures[id_], means)
                    if id_ in self._promised:
                        worth *= _SPOKEN_FOR if judge.is_spoken_for(me, foe, self._promised[id_]) else _WITH_FRIENDS
                    worths[id_] = worth
                best = max(best, worth)
            away = distance(me.at, at)
            bonus = _EACH_STEP * away + _STAYING * (not away) + (_EACH_FOE_MORE * len(foes) if near else _AT_FULL_REACH)
            if ground.brinks:
                bonus += _BRINK * bool(ground.brinks & ground.one(at))
                bonus += _SHOVE_OVER * (near and away < me.move and shoving.backs_onto_a_drop(run, at, self._side))
            found.append((best, bonus, at))
        most = max(worths.values(), default=0) or 1
        return [at for *_, at in sorted((-best / most - bonus, at) for best, bonus, at in found)]

    def give_out(self, fighters: Sequence[Creature]) -> None:
        """Find a hex for as many as can have one. Those who are at a foe already keep theirs, unless it is needed."""
        run, ground = self._run, self._run.ground
        engaged = [me for me in fighters if self.contact(me) & ground.one(me.at)]
        for me in engaged:
            self._give(me, me.at)
        comers = [me for me in fighters if me.id not in self.places and self.may_get_there(me)]
        shaky = ground.brinks | ground.beside(ground.brinks) if ground.brinks else 0
        if not (comers or shaky & self._held):
            return
        leaving = ground.bits(one.at for one in fighters)
        for me in engaged:
            self._promise(me)
            if shaky & ground.one(me.at):
                self._give(me, self.ranked(me, self._choices_of(me, leaving) & ~self._held | ground.one(me.at))[0])
        friends, others = run.standing_hexes(self._side)
        vacant, full = self._foes[3] & ground.open & ~(friends & ~leaving | others), 0
        for me in comers:
            if vacant & ~self._held:
                full |= self._make_room(me, leaving, full)

    def may_get_there(self, me: Creature) -> bool:
        """A quick test that rules out those who are far from every foe."""
        run, ground = self._run, self._run.ground
        body = run.view.body_of(me)
        if self._near is None or self._near[0] is not ground:
            self._near = ground, DistanceMap(ground, run.foe_hexes(self._side), ground.touches, 0, 0)
        # A foe may have been driven a hex since that was mapped.
        return bool(
            self._near[1].within(round_budget.move_left(run.view, body) + reach.LONGEST + 1) & ground.one(body.at)
        )

    def _promise(self, me: Creature) -> None:
        if foes := self._foes_from(self.places[me.id])[0]:
            judge, creatures, means = self._judge, self._run.battle.creatures, self._judge.usual_means(me)
            id_ = foes[0] if len(foes) == 1 else max(foes, key=lambda id_: judge.worth(me, creatures[id_], means))
            self._promised[id_] = self._promised.get(id_, 0) + judge.harm(me, creatures[id_], means)

    def _give(self, me: Creature, at: Hex) -> None:
        self._release(me.id)
        self.places[me.id], self._holders[at] = at, me.id
        self._held |= self._run.ground.one(at)

    def _release(self, id_: str) -> Hex | None:
        if (at := self.places.pop(id_, None)) is not None:
            del self._holders[at]
            self._held &= ~self._run.ground.one(at)
        return at

    def _choices_of(self, me: Creature, leaving: int) -> int:
        if me.id not in self._choices:
            self._choices[me.id] = self.options(me, leaving)[1] | self._run.ground.one(me.at) & self.contact(me)
        return self._choices[me.id]

    def _make_room(self, me: Creature, leaving: int, full: int) -> int:
        """Give one his best free hex or, if all are taken, shift as few friends as will free one.

        If that fails, it gives the hexes from which nobody can be shifted. Those that are `full` are not tried again.
        """
        creatures, ground = self._run.battle.creatures, self._run.ground
        wanted_by: dict[Hex, Creature] = {}
        queue = deque([me])
        while queue:
            one = queue.popleft()
            choices = self._choices_of(one, leaving) & ~full
            if free := choices & ~self._held:
                at = self.ranked(one, free)[0]
                while (left := self.places.get(one.id)) is not None:
                    self._give(one, at)
                    one, at = wanted_by[left], left
                self._give(me, at)
                self._promise(me)
                return 0
            full |= choices
            for at in ground.hexes(choices):
                wanted_by[at] = one
                queue.append(creatures[self._holders[at]])
        return full

    def take_place(self, me: Creature) -> bool:
        """Go to the hex that it was given or, if the dice have changed things, to the best that is left."""
        ground, given = self._run.ground, self._release(me.id)
        in_contact = bool(self.contact(me) & ground.one(me.at))
        if in_contact and given in (None, me.at):
            return True
        if given is None and not self.may_get_there(me):
            return False
        walks, hexes = self.options(me)
        if given is not None and hexes & ground.one(given):
            return walks.go(given) or in_contact
        hexes &= ~self._held
        return in_contact or (bool(hexes) and walks.go(self.ranked(me, hexes)[0]))
