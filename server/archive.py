"""A battle's rows, with all its history, apart from any database: for copying it, and for its file."""

import secrets
import sqlite3
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from .database import is_garbled
from .formats import rows
from .journal import write_things

_Number = Annotated[int, Field(ge=1, le=2**31)]


class Row(BaseModel):
    """One of `actions`. An order's id means nothing at another table, so only whether it had one is kept."""

    model_config = ConfigDict(extra="forbid")

    number: _Number
    kind: Literal["do", "undo", "redo"]
    public_number: _Number | None
    undone: bool
    subject: _Number | None
    below: _Number | None
    undo_top: _Number | None
    redo_top: _Number | None
    story: str | None
    before: str
    after: str
    curtained: bool
    ordered: bool


class Archive(BaseModel):
    """Battle files hold this shape: a field may be added with a default, but never renamed or removed."""

    model_config = ConfigDict(extra="forbid")

    things: rows.Things
    actions: list[Row]
    pending: str | None = None


_COLUMNS = [name for name in Row.model_fields if name != "ordered"]


def read(db: sqlite3.Connection, battle: str) -> Archive:
    things = db.execute("SELECT key, value FROM things WHERE battle = ? ORDER BY rowid", (battle,))
    actions = db.execute(
        f"SELECT {', '.join(_COLUMNS)}, command IS NOT NULL FROM actions WHERE battle = ? ORDER BY number", (battle,)
    )
    (pending,) = db.execute("SELECT action FROM pending WHERE battle = ?", (battle,)).fetchone() or (None,)
    found = [Row.model_validate(dict(zip(Row.model_fields, row, strict=True))) for row in actions]
    return Archive(things=dict(things), actions=found, pending=pending)


def write(db: sqlite3.Connection, battle: str, archive: Archive) -> None:
    """Into a battle that has nothing yet, inside the caller's transaction."""
    write_things(db, battle, archive.things)
    db.executemany(
        f"INSERT INTO actions (battle, command, {', '.join(_COLUMNS)}) VALUES (?, ?{', ?' * len(_COLUMNS)})",
        (
            (battle, secrets.token_hex(8) if row.ordered else None, *(getattr(row, name) for name in _COLUMNS))
            for row in archive.actions
        ),
    )
    if is_garbled(db, battle):  # Once it was in, the whole database would count as damaged.
        raise sqlite3.DataError("a row of that battle is damaged")
    if archive.pending:
        db.execute("INSERT INTO pending VALUES (?, ?)", (battle, archive.pending))
