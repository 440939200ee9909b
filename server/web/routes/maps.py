"""Routes to upload maps and portraits, and to make a battle on a map. An upload alone changes no battle."""

import shutil
from dataclasses import asdict, replace
from functools import partial
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import IO, Any, cast

from flask import Flask, request
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from ....rules.draft import Draft
from ....rules.gm.edit_map import set_edge
from ....rules.gm.map_image import covering
from ....rules.model.battle import Battle, Clock, Setting
from ....rules.model.field import Field, Orientation
from ....rules.model.options import SystemName
from ...images.imaging import MAX_MB
from ...images.picture_store import Pictures, Progress
from ...importers import uvtt
from ...library.library import Library
from ...scenario.load_scenario import Scenario, read_scenario
from ...scenario.map_spec import BackdropSpec, found_at
from ...scenario.scenario_spec import EdgeSpec
from ...util.subprocess_jobs import run_in_subprocess
from ...validation.error_messages import Unreadable
from ...validation.fields import Across, Name, Spec
from ...validation.form_errors import refusal_for
from ...validation.parsing import parse

MAX_PORTRAIT_MB = 40
_READ_IN_PROCESS_BYTES = 2**20
_HINT = "Add creatures with the tools on the left. Height, water and walls can be painted over the image."


class NewMap(Spec):
    """A request for a battle on a map. `columns` and `rows` count only if there is no image to give them."""

    name: Name
    system: SystemName
    orientation: Orientation
    backdrop: BackdropSpec | None
    columns: Across = 1
    rows: Across = 1
    edges: tuple[EdgeSpec, ...] = ()


def take_scenario(content: bytes, pictures: Pictures) -> Scenario:
    """Read a scenario and store its pictures. It takes seconds, so do it before taking the table's lock."""
    scenario = (
        read_scenario(content) if len(content) < _READ_IN_PROCESS_BYTES else run_in_subprocess(read_scenario, content)
    )
    for place, image in scenario.images:
        with found_at(place):
            pictures.add(image)
    return scenario


def _survey(file: Path) -> uvtt.ImportedMap:
    """Leaves the image in the file's place, so that it never passes through the server's memory."""
    found = uvtt.read_map(file.read_bytes())
    file.write_bytes(found.image)
    return replace(found, image=b"")


def _take_uvtt(upload: IO[bytes], pictures: Pictures, progress: Progress) -> dict[str, Any]:
    with pictures.work_folder() as work_folder:
        with (work_folder / "map").open("wb") as file:
            shutil.copyfileobj(upload, file)
        found = run_in_subprocess(_survey, work_folder / "map")
        if found.frame.picture:
            with (work_folder / "map").open("rb") as image, found_at("image"):
                pictures.receive(image, progress)
    plan = {"frame": asdict(found.frame), "columns": found.field.columns, "rows": found.field.rows}
    return plan | {"edges": uvtt.edges_in_scenario(found.edges), "doors": found.doors, "notes": found.notes}


def _is_json(start: bytes) -> bool:
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"{", b"["))


def _battle_on(wish: NewMap) -> Scenario:
    backdrop = wish.backdrop.backdrop() if wish.backdrop else None
    field = Field(wish.columns, wish.rows, wish.orientation, "stone")
    setting = Setting(wish.name, covering(backdrop, field) if backdrop else field, wish.system, hint=_HINT)
    battle = Battle(replace(setting, backdrop=backdrop), Clock(sides=("party",)))
    draft = Draft(battle)
    for edge in wish.edges:
        set_edge(draft, *edge.between, edge.edge(edge.kind))
    battle.apply(draft.changes)
    return Scenario(battle, [])


def add_maps(app: Flask, library: Library, pictures: Pictures) -> None:
    cutting: dict[str, float] = {}

    @app.post("/gm/<key>/maps")
    def upload_map(key: str) -> ResponseReturnValue:
        """Store an image or a Universal VTT map. The page chooses `job`, and asks for the progress under that name."""
        request.max_content_length = MAX_MB * 2**20
        job, upload = request.args.get("job", ""), BufferedReader(cast(RawIOBase, request.stream))
        named, progress = {"name": uvtt.title_of(request.args.get("name", ""))}, partial(cutting.__setitem__, job)
        try:
            if _is_json(upload.peek()):
                return named | {"plan": _take_uvtt(upload, pictures, progress)}
            picture = pictures.receive(upload, progress)
            return named | {"picture": {"picture": picture.id, "pixels": (picture.width, picture.height)}}
        finally:
            cutting.pop(job, None)

    @app.get("/gm/<key>/maps/progress")
    def map_progress(key: str) -> ResponseReturnValue:
        return {"share": cutting.get(request.args.get("job", ""))}

    @app.post("/gm/<key>/maps/<picture>/withdraw")
    def withdraw_map(key: str, picture: str) -> ResponseReturnValue:
        pictures.withdraw(picture)
        return {}

    @app.post("/gm/<key>/maps/battle")
    def battle_on_map(key: str) -> ResponseReturnValue:
        """Make a battle on a map. With `live` it goes on the table, and with `party` too the party comes along."""
        data = parse(request.get_data())
        try:
            wish = NewMap.model_validate(data)
        except ValidationError as error:
            raise Unreadable(refusal_for(error, data, "the map")) from None
        if request.args.get("live"):
            return {"battle": library.put_on(_battle_on(wish), party=bool(request.args.get("party")))}
        return {"battle": library.shelve(_battle_on(wish))}

    @app.post("/gm/<key>/portraits")
    def upload_portrait(key: str) -> ResponseReturnValue:
        request.max_content_length = MAX_PORTRAIT_MB * 2**20
        return {"picture": pictures.add_portrait(request.get_data()).id}
