"""A battle's state, and the `Changes` that take it from one state to the next."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import TypeVar

from ..core.hexes import Hex
from ..core.records import cached_by_identity, record
from .creatures import Creature, Moment
from .field import Backdrop, Between, Edge, Field, Ground
from .fog import Fog
from .formations import Formation
from .index import Index
from .options import USUAL, Options, SystemName
from .toll import Toll


@record
class Setting:
    """What applies to a battle as a whole: its name, field, game system, options and fog."""

    name: str
    field: Field
    system: SystemName = "adnd1e"
    options: Options = USUAL
    party: str = "party"
    hint: str = ""
    backdrop: Backdrop | None = None
    fog: Fog | None = None
    tactics: tuple[tuple[str, str], ...] = ()  # Pairs of who and which tactic, as the battle's file gave them.
    departed: tuple[str, ...] = ()  # The identities of those whom the party lost before it came here.


@record
class Slot:
    """A place in the order of play: a whole side's, or that of some creatures who go together."""

    side: str
    who: tuple[str, ...] = ()
    score: int | None = None


@cached_by_identity(8)
def _slots_by_side(sides: tuple[str, ...], order: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """The order of play by side. Sides that have no initiative yet go last."""
    placed = {slot.side for slot in order}
    return (*order, *[Slot(side) for side in sides if side not in placed])


@record
class Clock:
    """The round, the order of play, whose turn it is, and what the fight has cost."""

    round: int = 1
    turn: int | None = 0  # A place in `slots`; None in a script, which has no turns.
    sides: tuple[str, ...] = ()  # A side joins when one of it is first seen.
    order: tuple[Slot, ...] = ()
    individual: bool = False
    toll: Toll = Toll()
    toll_seen: Toll = Toll()  # As far as the players saw it.

    @property
    def now(self) -> Moment:
        return self.round, self.turn or 0

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.order if self.individual else _slots_by_side(self.sides, self.order)

    @property
    def slot(self) -> Slot | None:
        slots = self.slots
        return slots[self.turn] if self.turn is not None and self.turn < len(slots) else None

    @property
    def side(self) -> str | None:
        return slot.side if (slot := self.slot) else None


@dataclass(slots=True)
class Changes:
    """New values for parts of a battle. In the dictionaries, None deletes the entry."""

    setting: Setting | None = None
    clock: Clock | None = None
    creatures: dict[str, Creature | None] = field(default_factory=dict)
    grounds: dict[Hex, Ground | None] = field(default_factory=dict)
    edges: dict[Between, Edge | None] = field(default_factory=dict)
    formations: dict[str, Formation | None] = field(default_factory=dict)


_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def _update(table: dict[_Key, _Value], changes: dict[_Key, _Value | None]) -> None:
    for key, value in changes.items():
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value


class Battle:
    """The whole state of one battle. Rules read it through a `Draft`, and `apply` changes it."""

    __slots__ = (
        "clock", "creatures", "edges", "formations", "gates", "grounds", "index", "private", "setting", "shown",
    )  # fmt: skip

    def __init__(self, setting: Setting, clock: Clock) -> None:
        self.setting = setting
        self.clock = clock
        self.creatures: dict[str, Creature] = {}
        self.grounds: dict[Hex, Ground] = {}
        self.edges: dict[Between, Edge] = {}
        self.formations: dict[str, Formation] = {}
        self.index = Index()
        self.gates: dict[str, set[Between]] = {}  # The edges of each, by its name.
        # The server sets these two, and they are not stored.
        self.private = False  # Only the game master sees it just now.
        self.shown: Set[str] = frozenset()  # The ids that were in it when it became private.

    def set_private(self, *, private: bool, played: bool = True) -> None:
        """Hide the battle from the players, or show it. `played` is whether they have ever seen it."""
        if private and not self.private:
            self.shown = {*self.creatures, *self.formations} if played else frozenset()
        self.private = private

    def apply(self, changes: Changes) -> None:
        """Change the battle in place, and keep its index current."""
        self.setting = changes.setting or self.setting
        self.clock = changes.clock or self.clock
        for id_, creature in changes.creatures.items():
            self.index.refile(id_, self.creatures.get(id_), creature)
        _update(self.creatures, changes.creatures)
        if changes.grounds or changes.edges or changes.formations:
            _update(self.grounds, changes.grounds)
            self._refile_gates(changes.edges)
            _update(self.edges, changes.edges)
            _update(self.formations, changes.formations)

    def _refile_gates(self, edges: dict[Between, Edge | None]) -> None:
        for pair, edge in edges.items():
            if self.gates and (old := self.edges.get(pair)) and old.gate in self.gates:
                self.gates[old.gate].discard(pair)
            if edge and edge.gate:
                self.gates.setdefault(edge.gate, set()).add(pair)

    def copy(self) -> "Battle":
        """A copy to play on. It shares the ground, which play does not change."""
        other = Battle(self.setting, self.clock)
        other.creatures, other.edges, other.formations = dict(self.creatures), dict(self.edges), dict(self.formations)
        other.grounds, other.index = self.grounds, self.index.copy()
        other.gates = {name: set(edges) for name, edges in self.gates.items()}
        other.private, other.shown = self.private, self.shown
        return other

    def before(self, changes: Changes) -> Changes:
        """The current values of everything that `changes` would replace. Applying them afterwards is an undo."""
        return Changes(
            changes.setting and self.setting,
            changes.clock and self.clock,
            {id_: self.creatures.get(id_) for id_ in changes.creatures} if changes.creatures else {},
            {at: self.grounds.get(at) for at in changes.grounds} if changes.grounds else {},
            {edge: self.edges.get(edge) for edge in changes.edges} if changes.edges else {},
            {id_: self.formations.get(id_) for id_ in changes.formations} if changes.formations else {},
        )

    def whole(self) -> Changes:
        """The whole battle as one `Changes`, from which `battle_of` rebuilds it."""
        return Changes(
            self.setting, self.clock, dict(self.creatures), dict(self.grounds), dict(self.edges), dict(self.formations)
        )


def battle_of(whole: Changes) -> Battle:
    if whole.setting is None or whole.clock is None:
        raise ValueError("the battle has no setting")
    battle = Battle(whole.setting, whole.clock)
    battle.apply(whole)
    return battle
