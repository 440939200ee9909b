"""The exact odds of a line push: who gives way, who goes over an edge, and whether a line is breached."""

from collections.abc import Container, Sequence
from fractions import Fraction

from ..core.outcomes import NEVER, Outcomes, Rolls, TooTangled
from ..mechanics.sampling import Chance
from ..model.formations import Formation, Frame
from ..push.overbear import WeighedPush
from ..push.push_cache import PushCache
from . import breach, ranks, shield_lock
from .line_movement import Files, LineMovement, defenders

_MOST_STEPS = 100_000  # About a quarter of a second. A ragged line of 100 files takes a few thousand.


class LinePushOdds:
    """Plays a line push with every outcome of its rolls at once."""

    def __init__(
        self, cache: PushCache, trials: Sequence[WeighedPush], direction: int, stay: Container[str] = ()
    ) -> None:
        self._draft, self._stay, self._rolls = cache.draft, stay, Rolls()
        self._files = files = Files(cache, trials, direction)
        self.chances = [trial.chance for trial in trials]  # Of winning the roll.
        self.locks = files.locks
        locked, frame = {number for group in files.locked for number in group}, Frame(direction)
        self.locked = locked  # The pushes at a locked file, or at one that shares a body with such a file.
        wins, bursts = [NEVER] * len(trials), [NEVER] * len(trials)
        for number in sorted(range(len(trials)), key=lambda number: frame.lane(trials[number].clashed.at)):
            check, wins_by = trials[number].check, self.chances[number]
            if check and number in locked:
                far = shield_lock.burst_chance(self._draft, check)
                lost, _, bursts[number] = self._rolls.add((1 - wins_by, wins_by - far, far))
                wins[number] = ~lost
            else:
                wins[number] = self._rolls.add((wins_by, 1 - wins_by))[0]
        self._wins, self._movement = wins, LineMovement(files, wins, bursts)
        self._falls = self._movement.falls()

    def _chance(self, some: Outcomes, number: int) -> Fraction:
        """The chance of some outcomes, which are most often just those in which one push wins."""
        return self.chances[number] if some is self._wins[number] else some.chance

    def gives(self) -> list[Fraction]:
        """For each push, the chance that it wins and no lock holds its file."""
        return [self._chance(gives, number) for number, gives in enumerate(self._movement.gives)]

    def giving_way(self) -> tuple[Chance, int]:
        """The expected number of the foes in contact who give way, and how many are in contact."""
        trials, driven = self._files.trials, self._movement.driven
        foes = {foe.id: number for number, trial in enumerate(trials) for foe in defenders(self._draft, trial)}
        each = (self._chance(driven.get(id_, NEVER), number) for id_, number in foes.items())
        return Chance(sum(each, Fraction(0))), len(foes)

    def falling(self) -> dict[str, Chance]:
        """The chance that each body falls, for those that might."""
        return {id_: Chance(falls.chance) for id_, falls in self._falls.items()}

    def breaches(self) -> list[tuple[Formation, Chance | None]]:
        """The chance of a breach in each whole formation that could be driven back.

        It is None where two crowds are so mixed, with many pushers one behind another, that it cannot be counted.
        """
        draft, driven = self._draft, self._movement.driven
        names = dict.fromkeys((body := draft[id_]).formation or draft.master_of(body).formation for id_ in driven)
        lines = [one for one in map(draft.find_formation, names) if one and not (one.breached or one.scattered)]
        self._rolls.most_steps = _MOST_STEPS
        try:
            return [(one, Chance(self._breach(one).chance)) for one in lines]
        except (TooTangled, RecursionError):
            return [(one, None) for one in lines]

    def _breach(self, line: Formation) -> Outcomes:
        draft, movement, bodies = self._draft, self._movement, ranks.standing(self._draft, line)
        shift, pushers = movement.shift({}, self._falls), {draft.side_of(one.body) for one in self._files.trials}
        if line.side not in pushers and not breach.foes_near_the_rear(draft, line, bodies, shift):
            return breach.split(bodies, shift)  # Who follows makes no difference.
        shift = movement.shift(movement.following(self._stay), self._falls)
        return breach.split(bodies, shift) | breach.penetrated(draft, line, bodies, shift)
