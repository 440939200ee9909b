"""A whole battle as one file: a zip of its rows, with all its history, and the pictures that those name."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from ..rules.field import MOST_HEXES_ACROSS
from ..rules.mustering import MOST_CREATURES
from . import archive, narration
from .archive import Archive
from .database import CannotStart, is_the_machines_fault, open_database
from .formats.faults import Unreadable
from .imaging import MOST_MB
from .journal import Journal, Past
from .pictures import Pictures
from .replay import Replay
from .views import AUDIENCES
from .workshop import run_apart

FORMAT = 1
MOST_FILE_MB = 1000
MOST_ROWS_MB = 300
_ROWS = "battle.json"
# A quotation mark in anyone's own text is escaped, so only a real field can match.
_PICTURE = re.compile(r'"(?:picture|portrait)":"([0-9a-f]{32})"')


class _Header(BaseModel):
    kind: Literal["shieldwall battle"] = "shieldwall battle"
    format: int


class _Contents(_Header):
    battle: Archive


def _pictures_in(rows: Archive) -> list[str]:
    """Even those that only an undo would bring back."""
    texts = [*rows.things.values(), *(text for row in rows.actions for text in (row.before, row.after))]
    return sorted({id_ for text in texts for id_ in _PICTURE.findall(text)})


def write(file: IO[bytes], rows: Archive, pictures: Pictures) -> None:
    with ZipFile(file, "w") as zipped:
        zipped.writestr(_ROWS, _Contents(format=FORMAT, battle=rows).model_dump_json(), ZIP_DEFLATED)
        for id_ in filter(pictures.has, _pictures_in(rows)):
            zipped.write(pictures.original(id_), f"pictures/{id_}")


def read(path: Path, pictures: Pictures) -> Archive:
    """It has been played back from end to end, and its pictures are stored."""
    rows = run_apart(_checked, path)
    with _unzipping(path) as zipped:
        for id_ in _pictures_in(rows):
            if (name := f"pictures/{id_}") not in zipped.namelist() or pictures.has(id_):
                continue
            _require_within(zipped, name, MOST_MB)
            with zipped.open(name) as picture:
                if pictures.receive(picture).id != id_:
                    raise Unreadable(f"{name} is not the picture that was exported.")
    return rows


@contextmanager
def _unzipping(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as zipped:
            yield zipped
    except (BadZipFile, EOFError, RuntimeError, zlib.error):
        raise Unreadable("it is damaged, or was cut short.") from None


def _require_within(zipped: ZipFile, name: str, most_mb: int) -> None:
    """The size that is declared is also the most that will be read."""
    if zipped.getinfo(name).file_size > most_mb * 2**20:
        raise Unreadable(f"{name} in it is larger than {most_mb} MB.")


def _checked(path: Path) -> Archive:
    with _unzipping(path) as zipped:
        if _ROWS not in zipped.namelist():
            raise Unreadable(f"it is not a Shieldwall battle, which has a {_ROWS} inside.")
        _require_within(zipped, _ROWS, MOST_ROWS_MB)
        text = zipped.read(_ROWS)
    try:
        if (version := _Header.model_validate_json(text).format) > FORMAT:
            raise Unreadable(f"format {version} is from a newer Shieldwall; this one reads format {FORMAT}.")
        rows = _Contents.model_validate_json(text).battle
    except ValidationError as error:
        fault = error.errors()[0]
        raise Unreadable(f"{_ROWS} is damaged at {'.'.join(map(str, fault['loc'])) or 'its start'}.") from None
    _require_sound_links(rows)
    try:
        _rehearse(rows)
    except Unreadable:
        raise
    except Exception as error:
        if isinstance(error, CannotStart | OSError) or is_the_machines_fault(error):
            raise Unreadable("it could not be saved (the disk is full, or cannot be written to).") from None
        raise Unreadable("the battle in it, or its history, contradicts itself.") from None
    return rows


def _require_sound_links(rows: Archive) -> None:
    """A row only ever names older ones, so no walk through them can go round in a ring."""
    for place, row in enumerate(rows.actions, 1):
        older, tops = (row.subject, row.below), (row.undo_top, row.redo_top)
        if row.number != place or any((one or 0) >= place for one in older) or any((one or 0) > place for one in tops):
            raise Unreadable(f"its history is out of order at action {place}.")


def _rehearse(rows: Archive) -> None:
    with TemporaryDirectory() as folder, open_database(Path(folder)) as db:
        db.execute("INSERT INTO battles (id, began) VALUES ('trial', '')")
        archive.write(db, "trial", rows)
        journal = Journal(db, "trial")
        battle = journal.load()
        sizes = (battle.setting.field.columns, battle.setting.field.rows)
        if not 1 <= min(sizes) <= max(sizes) <= MOST_HEXES_ACROSS or len(battle.creatures) > MOST_CREATURES:
            raise Unreadable(f"it is beyond {MOST_HEXES_ACROSS} hexes across, or {MOST_CREATURES:,} creatures.")
        for audience in AUDIENCES:
            narration.log_page(journal, battle, audience, None)
            replay = Replay(Past("trial", battle.whole(), journal.standing()), audience)
            replay.reel()
            for _ in replay.frames():
                pass
