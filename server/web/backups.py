"""The game master's backups: listing them, making one, and restoring one while every screen is open."""

from collections.abc import Callable
from functools import partial

from flask import Flask
from flask.typing import ResponseReturnValue

from ...rules.refusal import Refusal
from ..keeper import Keeper
from ..table import Table
from .host import Host
from .keyed import require_his_key
from .screens import Screens


def add_backups(app: Flask, keeper: Keeper, table: Table, host: Host, screens: Screens) -> None:
    def sound_the_alarm() -> None:
        host.alarm = keeper.alarm
        host.tell_house()

    host.alarm = keeper.alarm
    keeper.watch(table.locked, sound_the_alarm)

    def attempt(deed: Callable[[], None]) -> ResponseReturnValue:
        try:
            try:
                deed()
            finally:
                with table.locked():
                    keeper.take_stock()
                    sound_the_alarm()
        except Refusal as refusal:
            return {"error": str(refusal)}, 400
        return {}

    def replacing(key: str, deed: Callable[[], None]) -> None:
        with table.locked():
            require_his_key(table.keys, key)  # His link may have ended while he waited for the lock.
            deed()
            screens.show(screens.showing or "", None)
            host.library.reload()

    @app.get("/gm/<key>/backups")
    def list_backups(key: str) -> ResponseReturnValue:
        require_his_key(table.keys, key)
        return dict(keeper.view())

    @app.post("/gm/<key>/backups")
    def make_backup(key: str) -> ResponseReturnValue:
        require_his_key(table.keys, key)
        return attempt(partial(keeper.back_up, "asked-for"))

    @app.post("/gm/<key>/backups/<int:number>/restore")
    def restore_backup(key: str, number: int) -> ResponseReturnValue:
        require_his_key(table.keys, key)
        return attempt(partial(replacing, key, partial(keeper.restore, number)))

    @app.post("/gm/<key>/backups/decline")
    def decline_backups(key: str) -> ResponseReturnValue:
        require_his_key(table.keys, key)
        return attempt(partial(replacing, key, keeper.decline))
