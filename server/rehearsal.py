"""Trying out a battle that came from a file, in a scratch database, before it is let into the library."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from ..rules.battle import Battle, Changes
from . import archive, narration
from .archive import Archive
from .database import CannotStart, is_the_machines_fault, open_database
from .formats.contradictions import require_sound
from .formats.faults import Unreadable, first_place, shown
from .formats.rows import from_things
from .journal import Journal, Past
from .keys import Keys
from .pending import Desk
from .playing import dice_from
from .replay import Replay
from .seating import Seating
from .views import AUDIENCES


def rehearse(rows: Archive) -> None:
    """Raises `Unreadable` unless every screen could be told all of it."""
    _require_sound_links(rows)
    try:
        _play_through(rows)
    except Unreadable:
        raise
    except Exception as error:
        if isinstance(error, CannotStart | OSError) or is_the_machines_fault(error):
            raise Unreadable("it could not be saved (the disk is full, or cannot be written to).") from None
        raise Unreadable("the battle in it, or its history, contradicts itself.") from None


def _require_sound_links(rows: Archive) -> None:
    """A row only ever names older ones, so no walk through them can go round in a ring."""
    for place, row in enumerate(rows.actions, 1):
        older, tops = (row.subject, row.below), (row.undo_top, row.redo_top)
        if row.number != place or any((one or 0) >= place for one in older) or any((one or 0) > place for one in tops):
            raise Unreadable(f"its history is out of order at action {place}.")


def _play_through(rows: Archive) -> None:
    for key, value in rows.things.items():
        try:
            from_things([(key, value)])
        except ValidationError as error:
            raise Unreadable(f"{shown(key)} is damaged at {first_place(error) or 'its start'}.") from None
    with TemporaryDirectory() as folder, open_database(Path(folder)) as db:
        db.execute("INSERT INTO battles (id, began) VALUES ('trial', '')")
        archive.write(db, "trial", rows)
        journal = Journal(db, "trial")
        battle = journal.load()
        require_sound(battle, battle.whole(), "")
        for record in journal.standing():
            _step(battle, record.before, f"before action {record.told.number}, ")
        battle = journal.load()
        for audience in AUDIENCES:
            narration.log_page(journal, battle, audience, None)
            replay = Replay(Past("trial", battle.whole(), journal.standing()), audience)
            replay.reel()
            for _ in replay.frames():
                pass
        Desk(db, Seating(db), Keys(db), dice_from(Random())).load("trial", battle)
        while journal.tip.redo_top:
            page = journal.redoing()
            narration.tellings(battle, page, "public")
            _step(battle, page.after, f"if action {page.told.number} is redone, ")
            journal.tip = page.tip


def _step(battle: Battle, changes: Changes, when: str) -> None:
    field = battle.setting.field
    battle.apply(changes)
    resized = battle.setting.field != field
    require_sound(
        battle, replace(changes, creatures=changes.creatures | battle.creatures) if resized else changes, when
    )
