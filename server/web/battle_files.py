"""Battles as files: exporting one, taking such a file into the library, and opening a scenario."""

import re
import shutil
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory

from flask import Flask, abort, request, send_file
from flask.typing import ResponseReturnValue

from ...rules.refusal import Refusal
from .. import battle_file
from ..database import cause_of
from ..formats import parsing
from ..formats.faults import Unreadable
from ..library import Library
from ..pictures import Pictures
from ..table import Table
from .keyed import require_his_key
from .maps import take_scenario


def add_battle_files(app: Flask, table: Table, library: Library, pictures: Pictures) -> None:
    keys = table.keys

    @app.get("/gm/<key>/battles/<battle>")
    def export_battle(key: str, battle: str) -> ResponseReturnValue:
        require_his_key(keys, key)
        try:
            name, rows = library.pack(battle)
        except Refusal:
            abort(404)
        # Most fit in memory, so a battle can be rescued from a full disk.
        file = SpooledTemporaryFile(32 * 2**20)  # noqa: SIM115 (the response closes it)
        try:
            battle_file.write(file, kept := battle_file.within_limits(rows, pictures), pictures)
            file.seek(0)
        except Refusal as refusal:
            return {"error": str(refusal)}, 400
        except OSError as error:
            return {"error": f"The battle could not be exported ({cause_of(error)})."}, 507
        # Only letters and digits of the name, which every file system takes.
        stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60] or "battle"
        stem += "" if kept is rows else f"-last-{len(kept.actions)}-actions-only"
        return send_file(file, "application/zip", as_attachment=True, download_name=f"{stem}.shieldwall")

    @app.post("/gm/<key>/battles")
    def import_battle(key: str) -> ResponseReturnValue:
        require_his_key(keys, key)
        request.max_content_length = battle_file.MOST_FILE_MB * 2**20
        try:
            with TemporaryDirectory() as folder:
                path = Path(folder) / "upload"
                with path.open("wb") as file:
                    shutil.copyfileobj(request.stream, file)
                return {"battle": library.unpack(battle_file.read(path, pictures))}
        except (Unreadable, Refusal) as fault:
            return {"error": str(fault)}, 400
        except OSError as error:
            return {"error": f"it could not be saved ({cause_of(error)})."}, 400

    @app.post("/gm/<key>/scenario")
    def open_scenario(key: str) -> ResponseReturnValue:
        require_his_key(keys, key)
        request.max_content_length = parsing.MOST_FILE_MB * 2**20  # It may hold a map.
        try:
            scenario = take_scenario(request.get_data(), pictures)
            require_his_key(keys, key)  # The link may have ended while the file came.
            if request.args.get("aside"):
                return {"battle": library.shelve(scenario), "notes": scenario.notes}
            table.open(scenario)
        except (Unreadable, Refusal) as fault:
            return {"error": str(fault)}, 400
        return {}
