"""Wording a battle's actions for each audience: as they happen, and as pages of the log."""

from ...rules.model.battle import Battle
from ..narration.cues import cues
from ..narration.log import entry
from ..protocol import wire
from ..storage.journal import ActionRow, HistoryHead, Journal, Told
from ..visibility import event_view
from ..visibility.viewer import GAME_MASTER, Audience, Viewer

LOG_PAGE = 40


def history(head: HistoryHead) -> wire.HistoryView:
    """Whether there is anything to undo, and to redo."""
    return {"undo": head.undo_top is not None, "redo": head.redo_top is not None}


def _entry(battle: Battle, told: Told, viewer: Viewer) -> wire.Entry:
    number = (told.public_number or 0) if viewer.blind else told.number
    return entry(number, event_view.story_for(told.story, viewer), battle.setting.field.orientation, viewer)


def log_page(journal: Journal, battle: Battle, viewer: Viewer, before: int | None) -> wire.LogPage:
    """A viewer's latest entries, or those before a given number."""
    found = journal.log(public=viewer.blind, before=before, most=LOG_PAGE + 1)
    return {"entries": [_entry(battle, told, viewer) for told in found[:LOG_PAGE]], "more": len(found) > LOG_PAGE}


def log_updates(battle: Battle, page: ActionRow, viewer: Viewer) -> dict[Audience, wire.Patch]:
    """What each audience is told of a new action, an undo or a redo. `viewer` is the public's."""
    told, own = page.told, wire.Patch(history=history(page.head))
    public: wire.Patch = {}
    if page.kind == "undo":
        own["undone"] = told.number
        public = {"undone": told.public_number} if told.public_number else {}
    else:
        own["entry"], own["cues"] = _entry(battle, told, GAME_MASTER), cues(told.story.events, battle)
        if told.public_number:
            seen = page.seen if page.seen and not viewer.rough else event_view.story_for(told.story, viewer)
            if not viewer.rough and event_view.is_told_alike(told.story, seen):
                public = {"entry": {**own["entry"], "id": told.public_number}, "cues": own["cues"]}
            else:
                words = entry(told.public_number, seen, battle.setting.field.orientation, viewer)
                public = {"entry": words, "cues": cues(seen.events, battle)}
    return {"gm": own, "public": public}
