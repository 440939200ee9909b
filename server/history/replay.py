"""Builds an audience's timeline: for each past action, the patch that its screens were sent and one that undoes it."""

import secrets
from collections.abc import Iterator
from hashlib import blake2s
from itertools import groupby

from ...rules.core.refusal import Refusal
from ...rules.model.battle import Changes, battle_of
from ...rules.model.events import Became
from ..narration.cues import cues
from ..narration.log import entry
from ..protocol import stored_rows, wire
from ..storage.journal import Past, Record
from ..visibility import event_view, state_view
from ..visibility.aliases import Aliases
from ..visibility.viewer import Audience, viewer_for
from .rewinding import is_rewind

_MARK_KEY = secrets.token_bytes(16)


def _as_one(newest_first: Iterator[Record]) -> Iterator[Record]:
    last = next(newest_first)
    before, after = stored_rows.to_things(last.before), stored_rows.to_things(last.after)
    for earlier in newest_first:
        before, after = before | stored_rows.to_things(earlier.before), stored_rows.to_things(earlier.after) | after
    yield Record(last.told, stored_rows.from_things(before.items()), stored_rows.from_things(after.items()))


def _as_the_curtain_rose(records: Iterator[Record]) -> Iterator[Record]:
    """Merge each run of actions behind the curtain into one, so that what came and went there is never seen."""
    change: list[Record] = []
    for curtained, run in groupby(records, lambda record: record.curtained):
        # Held back until something older is found: a battle that began behind it was never seen as it first was.
        yield from change
        seen = (_as_one if curtained else iter)(run)
        change = list(seen) if curtained else []
        yield from seen


class Replay:
    """Walks a copy of the battle back through its actions. No command is run again."""

    def __init__(self, past: Past, audience: Audience, aliases: Aliases | None = None) -> None:
        """`aliases` are for a reel that is to be sent to the public."""
        self._past = past
        self._aliases = aliases if audience == "public" else None
        self._audience = audience
        self._records = past.records if audience == "gm" else _as_the_curtain_rose(past.records)
        self._battle = battle_of(past.whole)
        self._viewer = viewer_for(audience, rough=past.rough).of(self._battle)
        self._clock = state_view.clocks(self._battle)[audience]

    def reel(self) -> wire.Reel:
        """The battle as far back as the walk has come, with no frames yet."""
        end = self._concealed(state_view.whole(self._battle, self._viewer), Changes())
        return {"battle": self._past.battle, "audience": self._audience, "end": end, "frames": []}

    def frames(self) -> Iterator[wire.Frame]:
        """A frame for each action that the audience saw, newest first."""
        return filter(None, map(self._step_back, self._records))

    def one(self, number: int | None) -> wire.Reel:
        """A reel of the action with this number, or else of the last that had any animation."""
        for record in self._records:
            frame = self._step_back(record)
            if frame and (_has_animation(frame) if number is None else record.told.number == number):
                self._battle.apply(record.after)
                return {**self.reel(), "frames": [frame]}
            if number is not None and record.told.number <= number:
                break
        raise Refusal("There is no action to show again yet." if number is None else "The players did not see that.")

    def _concealed(self, patch: wire.Patch, before: Changes) -> wire.Patch:
        if self._aliases is None:
            return patch
        return self._aliases.conceal_patch(patch, self._past.battle, self._battle, before, self._viewer)

    def _step_back(self, record: Record) -> wire.Frame | None:
        battle, viewer, clock = self._battle, self._viewer, self._clock
        patch, colour = self._entry_and_colour(record)
        patch.update(state_view.patch(battle, record.before, record.after, viewer))
        patch, later = self._concealed(patch, record.before), self._concealed({"clock": clock}, Changes())
        battle.apply(record.before)
        back = state_view.patch(battle, record.after, record.before, viewer)
        if state_view.moves_the_clock(record.before, record.after):
            self._clock = state_view.clocks(battle)[self._audience]
        if self._clock != clock:
            patch["clock"], back["clock"] = later["clock"], self._clock
        if not patch:
            return None
        # Keyed, so that the action's number cannot be found from it.
        frame = blake2s(f"{self._past.battle} {record.told.number}".encode(), key=_MARK_KEY, digest_size=8).hexdigest()
        return {
            "frame": frame,
            "mark": frame + ("r" if viewer.rough else ""),
            "round": clock["round"],
            "colour": colour,
            "rewind": "entry" in patch and any(map(is_rewind, record.told.story.events)),
            "patch": patch,
            "back": self._concealed(back, record.after),
        }

    def _entry_and_colour(self, record: Record) -> tuple[wire.Patch, int | None]:
        battle, viewer, told = self._battle, self._viewer, record.told
        number = told.public_number if viewer.blind else told.number
        if not number:
            return {}, None
        story = event_view.story_for(told.story, viewer)
        words = entry(number, story, battle.setting.field.orientation, viewer)
        deeds = (one for one in story.events if not (isinstance(one, Became) and one.change == "revealed"))
        actor = next((event.who for event in deeds if event.who), "")
        token = state_view.token(battle, battle.creatures.get(actor), viewer) if words["kind"] == "play" else None
        return {"entry": words, "cues": cues(story.events, battle)}, token["colour"] if token else None


def _has_animation(frame: wire.Frame) -> bool:
    return bool(frame["patch"].get("cues")) and frame["patch"]["entry"]["kind"] == "play"
