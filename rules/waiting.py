"""Runs an action that may have to wait: for real dice, or for someone to take or decline an interrupt.

Nothing is kept but the answers. The action is played again from its start whenever one comes in.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from .core.dice import Dice, RollKind, RollOverride, Throw
from .core.records import record
from .core.refusal import Refusal
from .draft import Draft
from .model.battle import Battle
from .model.blows import Offer
from .model.commands import Command, Compound
from .model.events import Checked, Event, Ranked, Rolled, Tossed
from .resolver import Action, play_out, resolve

Thrown = Checked | Rolled | Ranked | Tossed
_THROWN = frozenset(get_args(Thrown))


@dataclass(slots=True)
class Answers:
    """The faces and choices given so far.

    Faces are keyed by kind, creature, ordinal and dice, so that they stay with their roll whatever falls before it.
    """

    faces: dict[str, tuple[int, ...]] = field(default_factory=dict)
    choices: dict[str, str | None] = field(default_factory=dict)


@record
class WantedRoll:
    """A roll that is yet to be made. Its event has the check or the modifiers, but faces that are only supposed."""

    key: str
    kind: RollKind
    who: str
    throw: Throw
    event: Thrown
    before: tuple[Event, ...] = ()  # The event that announces it, if any does.
    continues: bool = False  # It is a second kind of die in the same roll as the want before it.
    at_the_limit: bool = False  # It is a push at a file that locked shields would hold up.

    @property
    def roller(self) -> str | None:
        return (self.event.by if isinstance(self.event, Rolled) else None) or self.event.who


@record
class Waiting:
    """What an action waits for, and its events up to that point."""

    rolls: tuple[WantedRoll, ...]
    offers: tuple[Offer, ...]
    so_far: tuple[Event, ...]


class _Unanswered(Exception):
    def __init__(self, offers: Sequence[Offer] = ()) -> None:
        self.offers = tuple(offers)


def offer_key(offer: Offer) -> str:
    return f"{offer.occasion} {offer.who} {offer.blows[0].target}"


class _Run:
    """One playing of the action, with the answers so far."""

    def __init__(self, answers: Answers, missing: Callable[[str, RollKind, str, Throw], tuple[int, ...]]) -> None:
        self._answers = answers
        self._missing = missing
        self._counts: Counter[tuple[str, str]] = Counter()

    def dice(self, kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        self._counts[kind, who] += 1
        key = f"{kind} {self._counts[kind, who]} {throw.count}d{throw.sides} {who}"
        return self._answers.faces.get(key) or self._missing(key, kind, who, throw)

    def choices(self, offers: Sequence[Offer]) -> list[str | None]:
        if open_ := [offer for offer in offers if offer_key(offer) not in self._answers.choices]:
            raise _Unanswered(open_)
        return [self._answers.choices[offer_key(offer)] for offer in offers]


def _supposing(
    battle: Battle, command: Command, hand: RollOverride, unaware: bool, answers: Answers, luck: int
) -> Waiting:
    """What would be asked for if every missing die came up low (0), middling (1) or high (2)."""
    wanted: list[tuple[str, RollKind, str, Throw, int]] = []  # Each with the number of rolls before it.
    offers: dict[str, Offer] = {}
    before_offers: list[Event] = []
    at_the_limit: set[str] = set()

    def suppose(key: str, kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        wanted.append((key, kind, who, throw, sum(type(event) in _THROWN for event in draft.so_far())))
        if kind == "overbear" and who in (draft.step or draft).at_the_limit:
            at_the_limit.add(key)
        return (max(1, throw.sides * luck // 2),) * throw.count

    def choose(some: Sequence[Offer]) -> list[str | None]:
        """A compound action goes on as if they were declined, so that all its interrupts are asked about at once."""
        try:
            return run.choices(some)
        except _Unanswered as unanswered:
            if not offers:
                before_offers.extend(draft.so_far())
            offers.update((offer_key(offer), offer) for offer in unanswered.offers)
            if not isinstance(command, Compound):
                raise
            return [answers.choices.get(offer_key(offer)) for offer in some]

    run = _Run(answers, suppose)
    draft = Draft(battle, run.dice, unaware=unaware, hand=hand, choices=choose)
    with suppress(Refusal, _Unanswered):
        play_out(draft, command)
    events = draft.so_far()
    thrown = [(place, event) for place, event in enumerate(events) if isinstance(event, Thrown)]
    rolls = tuple(
        WantedRoll(
            key,
            kind,
            who,
            throw,
            event,
            tuple(events[place - 1 : place]),
            n > 0 and wanted[n - 1][-1] == nth,
            key in at_the_limit,
        )
        for n, (key, kind, who, throw, nth) in enumerate(wanted)
        for place, event in thrown[nth : nth + 1]
    )
    certain = events[: thrown[wanted[0][-1]][0]] if rolls else events
    if offers and (not wanted or isinstance(command, Compound)):
        so_far = before_offers if len(before_offers) < len(certain) else certain
        return Waiting((), tuple(offers.values()), tuple(so_far))
    return Waiting(rolls, (), tuple(certain))


def _identity(want: WantedRoll) -> object:
    """What makes two wanted rolls the same. The first damage to a foe may be any attacker's, depending on who hits."""
    return want.key, want.roller, want.event.modifiers if isinstance(want.event, Rolled) else ()


def attempt(
    battle: Battle, command: Command, hand: RollOverride, answers: Answers, dice: Dice | None, *, unaware: bool
) -> Action | Waiting:
    """The action, or what it waits for. Missing rolls are made with `dice`, if given, and added to the answers.

    The rolls that fall together are those that are needed whether the others turn out low, middling or high. A
    compound action asks for all that it needs if they are low, since a spare die costs less than another prompt.
    """

    def roll(key: str, kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        if dice is None:
            raise _Unanswered
        return answers.faces.setdefault(key, dice(kind, who, throw))

    run = _Run(answers, roll)
    with suppress(_Unanswered):
        return resolve(battle, command, run.dice, unaware=unaware, hand=hand, choices=run.choices)
    if isinstance(command, Compound):
        return _supposing(battle, command, hand, unaware, answers, 0)
    low, middling, high = (_supposing(battle, command, hand, unaware, answers, luck) for luck in range(3))
    either_way = set(map(_identity, middling.rolls)) & set(map(_identity, high.rolls))
    return Waiting(tuple(want for want in low.rolls if _identity(want) in either_way), low.offers, low.so_far)
