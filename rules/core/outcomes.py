"""Sets of the ways in which many rolls can fall, with their exact chances.

A rule that is written with `&`, `|` and `~` on these serves twice. Given `ALWAYS` or `NEVER` for rolls that were made,
it says what happens. Given the sets from `Rolls`, it says in which outcomes that happens.

A set is an ordered decision diagram: it asks how one roll fell, and then a later one. Equal sets are one object. It
stays small as long as rolls that bear on each other are added close together, as the files of a line are.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import inf, lcm


class TooTangled(Exception):
    """The rolls bear on each other in too many ways to count."""


class Outcomes:
    """A set of outcomes. It is true unless it is empty."""

    __slots__ = ("branches", "roll", "rolls")

    def __init__(self, rolls: "Rolls", roll: int, branches: tuple["Outcomes", ...]) -> None:
        self.rolls = rolls
        self.roll = roll  # The first that it depends on.
        self.branches = branches  # What is left of it after each result of that roll.

    def __bool__(self) -> bool:
        return self is not NEVER

    def __and__(self, other: "Outcomes") -> "Outcomes":
        if self is ALWAYS or other is NEVER or self is other:
            return other
        return self if other is ALWAYS or self is NEVER else self.rolls.combine(self, other, both=True)

    def __or__(self, other: "Outcomes") -> "Outcomes":
        if self is NEVER or other is ALWAYS or self is other:
            return other
        return self if other is NEVER or self is ALWAYS else self.rolls.combine(self, other, both=False)

    def __invert__(self) -> "Outcomes":
        return ALWAYS if self is NEVER else NEVER if self is ALWAYS else self.rolls.opposite(self)

    @property
    def chance(self) -> Fraction:
        return self.rolls.chance(self) if self.branches else Fraction(self is ALWAYS)


class Rolls:
    """Some independent rolls, and the sets that have been made of their outcomes."""

    def __init__(self) -> None:
        self._ways: list[list[int]] = []  # For each roll, in how many ways it gives each result.
        self._all_ways = [1]  # Of the first so many rolls together.
        self._sets: dict[tuple[int, tuple[Outcomes, ...]], Outcomes] = {}
        self._combined: dict[tuple[Outcomes, Outcomes, bool], Outcomes] = {}
        self._opposites: dict[Outcomes, Outcomes] = {}
        self._counts: dict[Outcomes, tuple[int, int]] = {}
        self.most_steps = inf  # Past this many, combining two sets raises `TooTangled`.

    def add(self, chances: Sequence[Fraction]) -> list[Outcomes]:
        """Add a roll whose results have these chances, and return the set in which each comes up."""
        roll, possible = len(self._ways), [result for result, chance in enumerate(chances) if chance]
        out_of = lcm(*(chance.denominator for chance in chances))
        self._ways.append([chance.numerator * out_of // chance.denominator for chance in chances if chance])
        self._all_ways.append(self._all_ways[-1] * out_of)
        return [self._set(roll, tuple([known(one == result) for one in possible])) for result in range(len(chances))]

    def _set(self, roll: int, branches: tuple[Outcomes, ...]) -> Outcomes:
        if branches.count(branches[0]) == len(branches):
            return branches[0]
        found = self._sets.get((roll, branches))
        if found is None:
            found = self._sets[roll, branches] = Outcomes(self, roll, branches)
        return found

    def combine(self, a: Outcomes, b: Outcomes, *, both: bool) -> Outcomes:
        """The intersection of two sets or, without `both`, their union."""
        if a.roll > b.roll:
            a, b = b, a
        found = self._combined.get((a, b, both))
        if found is None:
            if len(self._combined) > self.most_steps:
                raise TooTangled
            others = b.branches if a.roll == b.roll else (b,) * len(a.branches)
            branches = tuple(map(Outcomes.__and__ if both else Outcomes.__or__, a.branches, others))
            found = self._combined[a, b, both] = self._set(a.roll, branches)
        return found

    def opposite(self, some: Outcomes) -> Outcomes:
        found = self._opposites.get(some)
        if found is None:
            found = self._opposites[some] = self._set(some.roll, tuple(map(Outcomes.__invert__, some.branches)))
        return found

    def chance(self, some: Outcomes) -> Fraction:
        """The chance of a set. It counts in whole numbers, from the last roll back, since fractions are slow."""
        counts, all_ways, end = self._counts, self._all_ways, len(self._ways)
        waiting = [some]
        while waiting:
            one = waiting[-1]
            if new := [branch for branch in one.branches if branch.branches and branch not in counts]:
                waiting += new
                continue
            ways, whole = 0, all_ways[end] // all_ways[one.roll + 1]
            for branch, times in zip(one.branches, self._ways[one.roll], strict=True):
                part, out_of = counts[branch] if branch.branches else (int(branch is ALWAYS), 1)
                ways += times * part * (whole // out_of)
            counts[waiting.pop()] = ways, all_ways[end] // all_ways[one.roll]
        return Fraction(*counts[some])


NEVER, ALWAYS = Outcomes(Rolls(), 0, ()), Outcomes(Rolls(), 0, ())


def known(so: bool) -> Outcomes:
    """Every outcome if something is so, and otherwise none."""
    return ALWAYS if so else NEVER


def any_of(sets: Iterable[Outcomes]) -> Outcomes:
    found = NEVER
    for one in sets:
        found |= one
    return found
