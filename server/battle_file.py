"""A whole battle as one file: a zip of its rows, with all its history, and the pictures that those name."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from ..rules.refusal import Refusal
from .archive import Archive, Row
from .formats.faults import Unreadable, first_place
from .formats.maps import found_at
from .formats.parsing import parse
from .formats.zips import require_small_unpacked
from .imaging import MOST_MB
from .pictures import Pictures
from .rehearsal import rehearse
from .workshop import run_apart

FORMAT = 1
MOST_FILE_MB = 1000
MOST_ROWS_MB = 300
MOST_UNPACKED_MB = MOST_FILE_MB + MOST_ROWS_MB
_ROWS = "battle.json"
_WRAPPING = 1000  # More bytes than a zip adds to one file.
# A quotation mark in anyone's own text is escaped, so only a real field can match.
_PICTURE = re.compile(r'"(?:picture|portrait)":"([0-9a-f]{32})"')


class _Header(BaseModel):
    kind: Literal["shieldwall battle"] = "shieldwall battle"
    format: int


class _Contents(_Header):
    battle: Archive


def _pictures_in(*texts: str) -> set[str]:
    return {id_ for text in texts for id_ in _PICTURE.findall(text)}


def _all_pictures(rows: Archive) -> list[str]:
    """Even those that only an undo would bring back."""
    return sorted(_pictures_in(*rows.things.values(), *(row.before + row.after for row in rows.actions)))


def _fitting(rows: Archive, actions: Iterable[Row], pictures: Pictures) -> Iterator[Row]:
    """As many as there is room for in a file, beside the battle as it stands."""
    written, pictured, packed = 0, 0, set[str]()

    def has_room_for(part: BaseModel, *texts: str) -> bool:
        nonlocal written, pictured
        new = _pictures_in(*texts) - packed
        packed.update(new)
        written += len(part.model_dump_json().encode()) + 1
        pictured += sum(pictures.original(id_).stat().st_size + _WRAPPING for id_ in filter(pictures.has, new))
        return written + _WRAPPING <= min(MOST_ROWS_MB * 2**20, MOST_FILE_MB * 2**20 - pictured)

    if not has_room_for(rows.model_copy(update={"actions": []}), *rows.things.values()):
        raise Refusal(f"Even without its history, this battle is too large for a file of {MOST_FILE_MB:,} MB.")
    return takewhile(lambda row: has_room_for(row, row.before, row.after), actions)


def _standing(rows: Archive) -> Iterator[Row]:
    """Newest first."""
    number = rows.actions[-1].undo_top
    while number:
        yield (row := rows.actions[number - 1])
        number = row.below


def within_limits(rows: Archive, pictures: Pictures) -> Archive:
    """The same rows or, if `read` would refuse so many, the battle with only the latest of its actions."""
    if sum(1 for _ in _fitting(rows, rows.actions, pictures)) == len(rows.actions):
        return rows
    kept, public = list(_fitting(rows, _standing(rows), pictures)), count(1)
    renumbered = [
        row.model_copy(
            update={"number": number, "below": number - 1 or None, "undo_top": number}
            | {"public_number": row.public_number and next(public)}
        )
        for number, row in enumerate(reversed(kept), 1)
    ]
    return rows.model_copy(update={"actions": renumbered})


def write(file: IO[bytes], rows: Archive, pictures: Pictures) -> None:
    with ZipFile(file, "w") as zipped:
        zipped.writestr(_ROWS, _Contents(format=FORMAT, battle=rows).model_dump_json(), ZIP_DEFLATED)
        for id_ in filter(pictures.has, _all_pictures(rows)):
            zipped.write(pictures.original(id_), f"pictures/{id_}")


def read(path: Path, pictures: Pictures) -> Archive:
    """It has been played back from end to end, and its pictures are stored."""
    rows = run_apart(checked, path)
    with _unzipping(path) as zipped:
        names = set(zipped.namelist())
        for id_ in _all_pictures(rows):
            if (name := f"pictures/{id_}") not in names or pictures.has(id_):
                continue
            _require_within(zipped, name, MOST_MB)
            with zipped.open(name) as picture, found_at(name):
                if pictures.receive(picture).id != id_:
                    raise Unreadable("it is not the picture that was exported.")
    return rows


@contextmanager
def _unzipping(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as zipped:
            yield zipped
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise Unreadable("it is damaged, or was cut short.") from None


def _require_within(zipped: ZipFile, name: str, most_mb: int) -> None:
    """The size that is declared is also the most that will be read."""
    if zipped.getinfo(name).file_size > most_mb * 2**20:
        raise Unreadable(f"{name} in it is larger than {most_mb} MB.")


def checked(path: Path) -> Archive:
    """It may take minutes and gigabytes."""
    with _unzipping(path) as zipped:
        if _ROWS not in zipped.namelist():
            raise Unreadable(f"it is not a Shieldwall battle, which has a {_ROWS} inside.")
        _require_within(zipped, _ROWS, MOST_ROWS_MB)
        require_small_unpacked(zipped, MOST_UNPACKED_MB)
        with zipped.open(_ROWS) as part, found_at(_ROWS):
            data = parse(part.read(zipped.getinfo(_ROWS).file_size))
    try:
        if (version := _Header.model_validate(data).format) > FORMAT:
            raise Unreadable(f"format {version} is from a newer Shieldwall; this one reads format {FORMAT}.")
        rows = _Contents.model_validate(data).battle
    except ValidationError as error:
        raise Unreadable(f"{_ROWS} is damaged at {first_place(error) or 'its start'}.") from None
    rehearse(rows)
    return rows
