"""The three pages, their QR code, pairing a TV, the rules, the timeline, a report's zip, and a scenario's upload."""

import io
from pathlib import Path

import segno
from flask import Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter

from ...rules.refusal import Refusal
from ..formats import wire
from ..formats.faults import Unreadable
from ..formats.house import Role
from ..formats.parsing import MOST_FILE_MB
from ..pictures import Pictures
from ..seating import Guest
from ..table import Table
from .assets import IMPORT_MAP, LIBRARIES
from .bundle import MOST_PICTURES, MOST_REPORT_MB, bundle
from .headers import add_headers
from .host import Host
from .links import PATHS
from .maps import take_scenario
from .reference import rules_html
from .timeline import timeline_pages

ROOT = Path(__file__).parents[2]
MOST_UPLOAD_MB = 32

_ROLES = {path: role for role, path in PATHS.items()}
_BOOT = TypeAdapter(wire.Boot)


def _add_pairing(app: Flask, host: Host) -> None:
    @app.get("/tv", strict_slashes=False)
    def pairing_page() -> ResponseReturnValue:
        return render_template("pairing.html")

    @app.post("/tv", strict_slashes=False)
    def knock() -> ResponseReturnValue:
        try:
            suitor = host.pairing.knock(request.headers.get("X-Ticket", ""), request.remote_addr or "")
        except Refusal as fault:
            return {"error": str(fault)}, 429
        return {"path": f"/tv/{suitor.key}"} if suitor.key else {"ticket": suitor.ticket, "code": suitor.code}


def _add_notices(app: Flask) -> None:
    @app.get("/")
    def front_door() -> ResponseReturnValue:
        return render_template(
            "notice.html",
            text="To join, scan the code on the table screen, or ask the game master for the link.",
            pairing=True,
        )

    @app.errorhandler(404)
    def lost(_: Exception) -> ResponseReturnValue:
        return render_template(
            "notice.html",
            text="This link does not open anything here. Check it, or ask the game master for the link.",
            pairing=request.path.startswith("/tv"),
        ), 404

    @app.errorhandler(413)
    def too_big(_: Exception) -> ResponseReturnValue:
        return {"error": f"it is larger than {(request.max_content_length or 0) // 2**20:,} MB."}, 413


def add_pages(app: Flask, table: Table, host: Host, pictures: Pictures, build: str) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_MB * 2**20
    add_headers(app, IMPORT_MAP)
    _add_pairing(app, host)
    _add_notices(app)

    def admit(path: str, key: str) -> Role:
        role = table.keys.role_of(key)
        if role is None or role != _ROLES[path]:
            abort(404)
        return role

    @app.get("/<any(gm, tv, join):path>/<key>")
    def page(path: str, key: str) -> ResponseReturnValue:
        role = admit(path, key)
        boot: wire.Boot = {
            "role": role,
            "key": key,
            "build": build,
            "table": table.keys.table_id,
            "real_dice": role == "gm" and table.seating.real_dice,
        }
        data = _BOOT.dump_python(boot, mode="json", by_alias=True)
        return render_template("screen.html", role=role, boot=data, import_map=IMPORT_MAP, libraries=LIBRARIES.values())

    @app.get("/<any(gm, tv):path>/<key>/join.svg")
    def join_code(path: str, key: str) -> ResponseReturnValue:
        admit(path, key)
        picture = io.BytesIO()
        link = host.links.join_link(request.args.get("address") or table.house.address)
        segno.make_qr(link).save(picture, kind="svg", border=2, light="white", omitsize=True)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    @app.post("/gm/<key>/scenario")
    def upload(key: str) -> ResponseReturnValue:
        admit("gm", key)
        request.max_content_length = MOST_FILE_MB * 2**20  # It may hold a map.
        try:
            scenario = take_scenario(request.get_data(), pictures)
            admit("gm", key)  # The link may have ended while the file came.
            if request.args.get("aside"):
                return {"battle": host.library.shelve(scenario), "notes": scenario.notes}
            table.open(scenario)
        except (Unreadable, Refusal) as fault:
            return {"error": str(fault)}, 400
        return {}

    @app.get("/<any(gm, join):path>/<key>/timeline")
    def timeline(path: str, key: str) -> ResponseReturnValue:
        guest = Guest(admit(path, key), key, table.seating.recognised(request.headers.get("X-Seat")))
        with table.locked():
            if host.bar_to(guest) or not table.sees(guest):
                abort(403)
            aside = request.args.get("battle", "")
            past = (host.library.at(aside) if guest.role == "gm" and host.library.can_prepare(aside) else table).past()
        everything = guest.role == "gm" and request.args.get("audience") != "public"
        pages = timeline_pages(past, "gm" if everything else "public", request.args.getlist("known"))
        return Response(pages, mimetype="application/jsonl")

    @app.post("/gm/<key>/report")
    def report(key: str) -> ResponseReturnValue:
        admit("gm", key)
        request.max_content_length, request.max_form_parts = MOST_REPORT_MB * 2**20, MOST_PICTURES + 1
        try:
            return Response(bundle(request.files.getlist("file")), mimetype="application/zip")
        except Refusal as fault:
            return {"error": str(fault)}, 400

    @app.get("/rules")
    def rules() -> ResponseReturnValue:
        return rules_html()
