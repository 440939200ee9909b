"""An index of creature ids by hex, name, mount, brink, holder, side, formation and timer.

It saves the rules from scanning every creature.
"""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Set
from itertools import chain
from typing import TypeVar

from ..core.conditions import Condition
from ..core.hexes import Hex
from .creatures import Creature, Moment

_Entry = TypeVar("_Entry", str, tuple[Moment, str])

_INDEXED_BY: frozenset[Condition] = frozenset({"down", "dying", "left"})


def _with(entries: tuple[_Entry, ...], entry: _Entry) -> tuple[_Entry, ...]:
    """Insert in sorted order, so that a battle behaves the same however it came to its state."""
    place = bisect_left(entries, entry)
    return entries[:place] + (entry,) + entries[place:]  # noqa: RUF005 (unpacking copies a long tuple thrice)


def _without(entries: tuple[_Entry, ...], entry: _Entry) -> tuple[_Entry, ...]:
    place = bisect_left(entries, entry)
    return entries[:place] + entries[place + 1 :]


def _hexes(creature: Creature | None) -> tuple[Hashable, ...]:
    return () if creature is None or creature.rides or "left" in creature.conditions else creature.hexes


def _keys(creature: Creature | None) -> Set[Hashable]:
    """The keys that a creature is indexed by, other than its hexes."""
    if creature is None:
        return frozenset()
    keys: set[Hashable] = {("name", creature.sheet.name)}
    if creature.rides:
        keys.add(("rider", creature.rides))
    if creature.formation:
        keys.add(("member", creature.formation))
    if creature.brink:
        keys.add(("brink", creature.brink))
    for hold in creature.holds:
        keys.add(("holder", hold.by))
    if "dying" in creature.conditions:
        keys.add("dying")
    if not creature.hidden and creature.in_the_fight:
        keys.add(("active", creature.sheet.side))
    return keys


def _first_end(creature: Creature | None) -> Moment | None:
    if creature is None or not (creature.stun_ends or creature.timers or creature.notes):
        return None
    ends = (creature.stun_ends, *(one.ends for one in creature.timers), *(one.ends for one in creature.notes))
    return min(filter(None, ends), default=None)


class Index:
    """Maps keys to creature ids. One that has a base is an overlay on it, and leaves the base unchanged."""

    __slots__ = ("_base", "_filed", "ends")

    def __init__(self, base: "Index | None" = None) -> None:
        self._base = base._filed if base else {}
        self._filed: dict[Hashable, tuple[str, ...]] = {}
        # When the first of each creature's timers runs out, the soonest first.
        self.ends: tuple[tuple[Moment, str], ...] = base.ends if base else ()

    def copy(self) -> "Index":
        other = Index()
        other._filed, other.ends = self._base | self._filed, self.ends
        return other

    def get(self, key: Hashable) -> tuple[str, ...]:
        return self._filed[key] if key in self._filed else self._base.get(key, ())

    def on(self, hexes: Iterable[Hex]) -> set[str]:
        """The ids of all who are on some hexes."""
        filed = self._filed
        found = [ids for at in hexes if (ids := filed[at] if at in filed else self._base.get(at))]
        return set(chain.from_iterable(found))

    def refile(self, id_: str, old: Creature | None, new: Creature | None) -> None:
        """Update a creature's entries. Most changes touch no key, or only its place, so those are the quick cases."""
        if (
            old is None
            or new is None
            or old.sheet is not new.sheet
            or (old.conditions is not new.conditions and old.conditions & _INDEXED_BY != new.conditions & _INDEXED_BY)
        ):
            self._refile_hexes(id_, old, new)
            self._refile_keys(id_, old, new)
            self._refile_end(id_, old, new)
            return
        if old.at != new.at or old.facing != new.facing or old.rides != new.rides:
            self._refile_hexes(id_, old, new)
        if (
            old.holds is not new.holds
            or old.rides != new.rides
            or old.formation != new.formation
            or old.brink != new.brink
            or old.hidden != new.hidden
        ):
            self._refile_keys(id_, old, new)
        if old.stun_ends != new.stun_ends or old.timers is not new.timers or old.notes is not new.notes:
            self._refile_end(id_, old, new)

    def _refile_hexes(self, id_: str, old: Creature | None, new: Creature | None) -> None:
        if (was := _hexes(old)) != (now := _hexes(new)):
            for at in was:
                self._remove(at, id_)
            for at in now:
                self._add(at, id_)

    def _refile_keys(self, id_: str, old: Creature | None, new: Creature | None) -> None:
        if (was := _keys(old)) != (now := _keys(new)):
            for key in was - now:
                self._remove(key, id_)
            for key in now - was:
                self._add(key, id_)

    def _refile_end(self, id_: str, old: Creature | None, new: Creature | None) -> None:
        if (was := _first_end(old)) != (now := _first_end(new)):
            if was:
                self.ends = _without(self.ends, (was, id_))
            if now:
                self.ends = _with(self.ends, (now, id_))

    def _add(self, key: Hashable, id_: str) -> None:
        self._filed[key] = _with(others, id_) if (others := self.get(key)) else (id_,)

    def _remove(self, key: Hashable, id_: str) -> None:
        self._filed[key] = _without(ids, id_) if len(ids := self.get(key)) > 1 else ()
