"""Locked shields: a beaten file that is already well back is held up by the files beside it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ..core.dice import Check
from ..draft import Draft
from ..model.creatures import Creature
from ..push.pyramid import Pyramid
from . import ranks
from .file_runs import Run, Runs

_MOST_BEHIND = 3  # Half hexes, from a file's front man to that of the file beside it.


class Lock(NamedTuple):
    """The front man of a file that would hold up the one beside it."""

    holder: Creature
    even_if_beaten: bool  # He is so far ahead that he holds it even if he gives way too.


class ShieldLocks:
    """Finds the locks on files. It is valid until someone moves."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._locks: dict[tuple[str, int], dict[str, list[Lock]]] = {}  # By formation and direction, then by front man.

    def on(self, defenders: Iterable[Creature], pyramid: Pyramid, direction: int) -> list[Lock]:
        """The locks that would hold a file if it were beaten. With any, it is at the limit."""
        found: list[Lock] = []
        for defender in defenders if self._draft.options.shield_lock else ():
            formation = self._draft.formation_of(defender)
            if formation and (direction + 3) % 6 in formation.frame.front:
                if (key := (formation.id, direction)) not in self._locks:
                    self._locks[key] = _locks_of(Runs(ranks.standing(self._draft, formation), direction, {}))
                found += self._locks[key].get(defender.id, ())
        return [lock for lock in found if all(lock.holder.id != body.id for body in pyramid.file)]


def _locks_of(runs: Runs) -> dict[str, list[Lock]]:
    def behind(run: Run, other: Run) -> int:
        """How far a file would be behind another, if it alone gave way."""
        return run.start + 2 - other.start

    found: dict[str, list[Lock]] = {}
    for run in runs.all:
        for other in runs.beside(run):
            if (gap := behind(run, other)) > _MOST_BEHIND:
                found.setdefault(run.first.id, []).append(Lock(other.first, gap - 2 > _MOST_BEHIND))
    return found


def bursts(draft: Draft, check: Check, face: int) -> bool:
    """Whether a roll wins by enough to burst a lock. A forced success does, and a natural 20 need not."""
    return check.passes(face) and (check.forced is not None or face >= check.needs + draft.options.shield_lock)


def burst_chance(draft: Draft, check: Check) -> Fraction:
    """The chance that a roll would burst a lock."""
    return Fraction(sum(ways for face, ways in check.ways().items() if bursts(draft, check, face)), 400)
