"""One action's events as one audience knows them, with the look-ups that every way of telling it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from ...rules import events as ev
from ...rules.field import Orientation
from ..formats.rows import Story
from ..formats.wire import Named
from ..stories import knows_hit_points
from ..views import Viewer
from .words import capital, group, listed

_Event = TypeVar("_Event")


def every(events: Sequence[ev.Event], kind: type[_Event]) -> list[_Event]:
    return [event for event in events if isinstance(event, kind)]


def first(events: Sequence[ev.Event], kind: type[_Event]) -> _Event | None:
    return next((event for event in events if isinstance(event, kind)), None)


def blows(events: Sequence[ev.Event]) -> list[tuple[ev.Struck, ev.Checked]]:
    """Each blow with its roll to hit, which always comes straight after it."""
    return [
        (event, roll)
        for event, roll in pairwise(events)
        if isinstance(event, ev.Struck) and isinstance(roll, ev.Checked)
    ]


def clashes(events: Sequence[ev.Event]) -> list[tuple[ev.Clashed, ev.Checked | None]]:
    """Each with its roll, which comes straight before it unless a barrier decided."""
    return [
        (event, roll if isinstance(roll, ev.Checked) and not event.block else None)
        for roll, event in pairwise((None, *events))
        if isinstance(event, ev.Clashed)
    ]


@dataclass(frozen=True, slots=True)
class Tale:
    story: Story
    orientation: Orientation
    viewer: Viewer

    def every(self, kind: type[_Event]) -> list[_Event]:
        return every(self.story.events, kind)

    def first(self, kind: type[_Event]) -> _Event | None:
        return first(self.story.events, kind)

    def has(self, kind: type[ev.Event]) -> bool:
        return any(isinstance(event, kind) for event in self.story.events)

    def name(self, id_: str) -> str:
        return self.story.cast[id_].name

    def named(self, *ids: str) -> Named:
        names = [self.name(id_) for id_ in dict.fromkeys(ids)]
        return {"name": listed(names) if len(names) < 3 else group(names)}

    def ranked(self, score: ev.Ranked) -> str:
        """Whose score it is: a side's, a creature's, or that of "4 goblins"."""
        return score.formation or (group([self.name(score.who)] * score.band) if score.who else capital(score.side))

    def knows_hit_points(self, id_: str) -> bool:
        return knows_hit_points(self.story.cast[id_], self.viewer)
