"""Look-ups in the events of one action."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ...rules.model import events as ev
from ...rules.model.field import Orientation
from ..protocol.stored_rows import Story
from ..protocol.wire import Named
from ..util.english import capital, group, listed
from ..visibility.viewer import Viewer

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
    """Each clash with its roll, which comes straight before it unless a barrier decided."""
    return [
        (event, roll if isinstance(roll, ev.Checked) and not event.block else None)
        for roll, event in pairwise((None, *events))
        if isinstance(event, ev.Clashed)
    ]


def forcings(events: Sequence[ev.Event]) -> list[tuple[ev.Forced, ev.Checked]]:
    """Each try at a door with its roll, which comes straight before it."""
    return [
        (event, roll)
        for roll, event in pairwise(events)
        if isinstance(event, ev.Forced) and isinstance(roll, ev.Checked)
    ]


class EventQuery:
    """A story that has been projected for a viewer, indexed by kind of event, with the names of those in it."""

    def __init__(self, story: Story, orientation: Orientation, viewer: Viewer) -> None:
        self.story = story
        self.orientation = orientation
        self.viewer = viewer.of(story)
        self._by_kind: dict[type, list[Any]] = {}  # Wording an action asks after some thirty kinds.
        for event in story.events:
            for kind in type(event).__mro__[:-1]:
                self._by_kind.setdefault(kind, []).append(event)

    def every(self, kind: type[_Event]) -> Sequence[_Event]:
        return self._by_kind.get(kind, ())

    def first(self, kind: type[_Event]) -> _Event | None:
        return self._by_kind[kind][0] if kind in self._by_kind else None

    def has(self, kind: type[ev.Event]) -> bool:
        return kind in self._by_kind

    @property
    def of_many(self) -> bool:
        """Whether many acted as one: a formation, or a side by its tactics."""
        return self.has(ev.Ordered) or self.has(ev.TookTurn)

    def name(self, id_: str) -> str:
        return self.story.cast[id_].name

    def named(self, *ids: str) -> Named:
        names = [self.name(id_) for id_ in dict.fromkeys(ids)]
        return {"name": listed(names) if len(names) < 3 else group(names)}

    def ranked(self, score: ev.Ranked) -> str:
        """Whose score it is: a side's, a creature's, or that of "4 goblins"."""
        return score.formation or (group([self.name(score.who)] * score.band) if score.who else capital(score.side))
