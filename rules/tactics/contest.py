"""A battle that tactics play on: who is still in the fight, where they stand, and how a command is given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ..core.hexes import Hex
from ..draft import Draft
from ..model.battle import Battle, Changes
from ..model.commands import Deed, Played
from ..model.creatures import Creature
from ..turns.actions import Option
from ..turns.ending import BEATEN
from .ground_map import GroundMap, box_of, box_round


def _stands_alike(was: Creature, now: Creature) -> bool:
    same = was.at == now.at and was.conditions == now.conditions and was.rides == now.rides
    same = same and was.routed == now.routed and was.sidelined == now.sidelined
    return same and (was.facing == now.facing or now.sheet.footprint == 1)


class Contest(ABC):
    """What a playtest's run and a turn at the table have in common. `battle` and `view` hold what the tactics know."""

    blind = False  # They cannot see under the fog.
    guessing = False  # They do not know their foes' figures.

    def __init__(self, battle: Battle, combatants: Iterable[str], ground: GroundMap | None = None) -> None:
        self.battle = battle
        self.view = Draft(battle, blind=self.blind)
        self.actions = 0
        self.is_over = False
        self.sides = {id_: battle.creatures[id_].sheet.side for id_ in combatants}
        # A dict for each side, since the order of a set of names differs from one process to the next.
        self.fighting: dict[str, dict[str, None]] = {side: {} for side in self.sides.values()}
        self.goals: list[Hex] = []  # Places that the map must hold, besides those where anyone stands.
        self.reserved: dict[str, Hex] = {}  # The hexes that are kept free for those who have been sent to them.
        self._ground = ground
        self._maps_all = False
        # By side, the hexes of those who stand and of those who are in the fight, but for the hexes that are stale.
        self._standing: dict[str, int] = {}
        self._targets: dict[str, int] = {}
        self._summed: dict[str, tuple[int, int, int]] = {}
        self._stale: set[Hex] | None = None
        self._update_fighting(self.sides)

    @abstractmethod
    def attempt(self, command: Played) -> bool:
        """Carry out a command. False if the rules refuse it, or the fight is already decided."""

    @abstractmethod
    def is_gone(self, id_: str) -> bool:
        """Whether a creature is out of the fight, though no condition says so."""

    def attempt_first(self, options: Iterable[Option[Deed]]) -> bool:
        """Attempt the first of some options, which is the usual one. False if there is none."""
        for option in options:
            return self.attempt(option.deed)
        return False

    def take_in(self, before: Changes, after: Changes) -> None:
        """Catch up with changes that have been applied to the battle."""
        self.actions += 1
        if after.creatures:
            self._update_fighting(after.creatures)
        if after.edges or after.grounds or (after.setting and self.blind):
            self._ground = self._stale = None
        ground, stale = self._ground, self._stale
        for id_, now in after.creatures.items() if ground and not (stale is None and ground.is_whole) else ():
            was = before.creatures[id_]
            if was and now and _stands_alike(was, now):
                continue
            if ground and now and not (ground.is_whole or now.at in ground.box):
                self._ground = self._stale = None
            elif stale is not None:
                stale.update(self._hexes_of(was), self._hexes_of(now))

    def _hexes_of(self, one: Creature | None) -> tuple[Hex, ...]:
        return () if one is None else self.battle.creatures.get(one.rides or "", one).hexes + one.hexes

    def _update_fighting(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            if side := self.sides.get(id_):
                one = self.battle.creatures.get(id_)
                if one and one.conditions.isdisjoint(BEATEN) and not self.is_gone(id_):
                    self.fighting[side][id_] = None
                else:
                    self.fighting[side].pop(id_, None)

    def is_foe(self, id_: str, side: str) -> bool:
        theirs = self.sides.get(id_)
        return theirs is not None and theirs != side and id_ in self.fighting[theirs]

    def foes_of(self, side: str) -> list[Creature]:
        creatures = self.battle.creatures
        return [creatures[id_] for other, ids in self.fighting.items() if other != side for id_ in ids]

    @property
    def ground(self) -> GroundMap:
        if self._ground is None:
            field = self.battle.setting.field
            places = [*self.goals, *(one.at for one in self.battle.creatures.values())]
            self._ground = GroundMap(self.view, box_of(field) if self._maps_all else box_round(field, places))
        return self._ground

    def survey_all(self) -> bool:
        """Map the whole field, for someone who finds no way on the part that is mapped. False if it was already."""
        if self.ground.is_whole:
            return False
        self._maps_all, self._ground, self._stale = True, None, None
        return True

    def standing_hexes(self, side: str) -> tuple[int, int]:
        """The hexes in which a side's own stand, and those in which anyone else does."""
        friends, others, _ = self._seen_by(side)
        return friends, others

    def foe_hexes(self, side: str) -> int:
        """The hexes of a side's foes who are in the fight."""
        return self._seen_by(side)[2]

    def _seen_by(self, side: str) -> tuple[int, int, int]:
        if self._stale is None or self._stale:
            self._refresh()
        if (found := self._summed.get(side)) is None:
            others = foes = 0
            for other, hexes in self._standing.items():
                if other != side:
                    others = others | hexes if others else hexes
            for other, hexes in self._targets.items():
                if other != side:
                    foes = foes | hexes if foes else hexes
            found = self._summed[side] = self._standing.get(side, 0), others, foes
        return found

    def foes_on(self, hexes: int, side: str) -> list[Creature]:
        """A side's foes who are on some hexes. Of a mounted pair it is the rider."""
        filed, found = self.battle.index.get, {}
        for at in self.ground.hexes(hexes):
            for body in filed(at):
                if self.is_foe(id_ := (filed(("rider", body)) or (body,))[0], side):
                    found[id_] = self.battle.creatures[id_]
        return list(found.values())

    def _refresh(self) -> None:
        stale = self._stale
        if stale is None:
            self._standing, self._targets = {}, {}
            stale = self._stale = {at for one in self.battle.creatures.values() for at in one.hexes}
        ground, creatures, filed = self.ground, self.battle.creatures, self.battle.index.get
        standing, targets = self._standing, self._targets
        self._summed.clear()
        for at in stale:
            bit = ground.one(at)
            for hexes in (standing, targets):
                for side, some in hexes.items():
                    if some & bit:
                        hexes[side] = some ^ bit
            for id_ in filed(at):
                body = creatures[id_]
                master = creatures[riders[0]] if (riders := filed(("rider", id_))) else body
                side = master.sheet.side
                if body.standing:
                    standing[side] = standing.get(side, 0) | bit
                if master.id in self.fighting.get(side, ()):
                    targets[side] = targets.get(side, 0) | bit
        stale.clear()
