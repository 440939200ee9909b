"""The folder of backups. Each is a whole database, which gets its name only once it has been checked."""

import errno
import json
import os
import re
import shutil
import sqlite3
import sys
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import Path
from typing import get_args

from .damage import Damaged, blaming_the_file, examine
from .database import CannotStart, reading, version_of
from .formats.wire_backups import BackupView, Occasion

# How many are kept: the newest of each occasion, and the last automatic one of each day that has any.
KEPT: dict[Occasion, int] = {"automatic": 6, "asked-for": 3, "before-restoring": 3, "before-upgrading": 3}
DAYS_KEPT = 7
# A backup must not take the last of the disk from the game.
SPARE_BYTES = 16 * 2**20

_STAMP = "%Y%m%dT%H%M%SZ"
_NAME = re.compile(rf"(\d+)-(\d{{8}}T\d{{6}}Z)-({'|'.join(get_args(Occasion))})\.db")
_HEADER_BYTES = 100  # They count the times that the file was written to.


@dataclass(frozen=True, slots=True)
class Backup:
    """They go by number, since a laptop's clock may be set back."""

    number: int
    made: datetime
    occasion: Occasion
    path: Path

    def view(self) -> BackupView:
        seen = BackupView(
            number=self.number, made=self.made.isoformat(), occasion=self.occasion, battle="", round=0, flaw=None
        )
        try:
            with blaming_the_file(), reading(self.path) as db:
                version_of(db, self.path)
                for setting, clock in db.execute(
                    "SELECT setting.value, clock.value FROM facts "
                    "JOIN things setting ON setting.battle = facts.value AND setting.key = 'setting' "
                    "JOIN things clock ON clock.battle = facts.value AND clock.key = 'clock' WHERE name = 'live'"
                ):
                    seen["battle"], seen["round"] = json.loads(setting)["name"], json.loads(clock)["round"]
        except CannotStart:
            seen["flaw"] = "newer"
        except (Damaged, sqlite3.Error, KeyError):
            seen["flaw"] = "damaged"
        return seen

    def is_good(self) -> bool:
        try:
            return examine(self.path) > 0
        except (Damaged, CannotStart, sqlite3.Error):
            return False


def _same(one: Path, other: Path) -> bool:
    def blocks(path: Path) -> Iterator[bytes]:
        with path.open("rb") as file:
            file.seek(_HEADER_BYTES)
            yield from iter(lambda: file.read(2**18), b"")

    return all(ours == theirs for ours, theirs in zip_longest(blocks(one), blocks(other)))


def settle(file: Path, name: Path) -> None:
    """Give a finished file its name, so that after a power cut it is there whole or not at all."""
    with file.open("rb+") as content:
        os.fsync(content.fileno())
    file.replace(name)
    if sys.platform != "win32":
        folder = os.open(name.parent, os.O_RDONLY)
        with suppress(OSError):  # Not every file system can.
            os.fsync(folder)
        os.close(folder)


def copy_over(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """In one transaction, so of one moment. Other threads run meanwhile."""

    def give_up_if_held(status: int, *_: int) -> None:  # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error

    source.backup(target, progress=give_up_if_held)


class Backups:
    """One thread at a time may change them."""

    def __init__(self, data: Path) -> None:
        self.folder = data / "backups"

    def all(self) -> list[Backup]:
        """Newest first. Any other file in the folder is left alone."""
        found = []
        for path in self.folder.glob("*.db"):
            if name := _NAME.fullmatch(path.name):
                occasion = next(one for one in KEPT if one == name[3])
                with suppress(ValueError):
                    made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(int(name[1]), made, occasion, path))
        return sorted(found, key=lambda backup: -backup.number)

    def numbered(self, number: int | None) -> Backup | None:
        return next((backup for backup in self.all() if backup.number == number), None)

    @contextmanager
    def draft(self, name: str, source: Path | None) -> Iterator[Path]:
        """A copy of a database to work on, or with None an empty one. Unless it is settled, it is thrown away."""
        self.folder.mkdir(0o700, exist_ok=True)
        path = self.folder / f"unfinished-{name}"

        def clear() -> None:
            for left_over in self.folder.glob(f"{path.name}*"):
                left_over.unlink()

        clear()
        try:
            if source:
                with blaming_the_file(), reading(source) as original, closing(sqlite3.connect(path)) as copy:
                    (size,) = original.execute("SELECT * FROM pragma_page_count").fetchone()
                    size *= original.execute("PRAGMA page_size").fetchone()[0]
                    if shutil.disk_usage(self.folder).free < size + SPARE_BYTES:
                        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                    copy_over(original, copy)
                    copy.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
            yield path
        finally:
            with suppress(OSError):
                clear()

    def make(self, source: Path, occasion: Occasion, spared: Collection[int | None] = ()) -> Backup:
        """Raises `Damaged` if the source is. The older ones are thinned out only once this one is safe."""
        try:
            with self.draft("backup", source) as copy:
                examine(copy)
                older = self.all()
                if older and occasion == "automatic" and _same(copy, older[0].path):
                    return older[0]
                number, now = older[0].number + 1 if older else 1, datetime.now(UTC).replace(microsecond=0)
                made = Backup(number, now, occasion, self.folder / f"{number:05}-{now:{_STAMP}}-{occasion}.db")
                settle(copy, made.path)
        except (Damaged, OSError, sqlite3.Error) as error:
            examine(source)  # A backup is also how damage is found, so one that fails must still look.
            if isinstance(error, Damaged):
                raise OSError(errno.EIO, "the copy came out wrong") from error
            raise
        self._thin_out(spared)
        return made

    def _thin_out(self, spared: Collection[int | None]) -> None:
        backups, kept = self.all(), set(spared)
        for occasion, most in KEPT.items():
            kept.update([one.number for one in backups if one.occasion == occasion][:most])
        last_of_day: dict[object, int] = {}
        for one in backups:
            if one.occasion == "automatic":
                last_of_day.setdefault(one.made.astimezone().date(), one.number)
        kept.update(list(last_of_day.values())[:DAYS_KEPT])
        for one in backups:
            if one.number not in kept and one.view()["flaw"] != "newer":
                with suppress(OSError):
                    one.path.unlink()
