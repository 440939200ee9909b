"""Sending a battle's past to the pages: the timeline, and one action for the table screen to show again."""

import json
from collections.abc import Collection, Iterator

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue

from ...rules.refusal import Refusal
from ..formats import orders, wire
from ..journal import Past
from ..replay import Replay
from ..seating import Guest, require_game_master
from ..table import Table
from ..views import Audience
from .host import Host
from .keyed import require_link
from .screens import Screens

FRAMES_A_PAGE = 50


def _line(page: wire.Reel | list[wire.Frame]) -> str:
    return json.dumps(page, separators=(",", ":")) + "\n"


def timeline_pages(past: Past, audience: Audience, known: Collection[str]) -> Iterator[str]:
    """Lines of JSON: a reel with no frames, then ever older pages of frames, then an empty page.

    The frames stop at the first whose mark is `known`. They are made as they are sent, so none is kept.
    """
    replay = Replay(past, audience)
    yield _line(replay.reel())
    page: list[wire.Frame] = []
    for frame in replay.frames():
        if len(page) == FRAMES_A_PAGE:
            yield _line(page)
            page = []
        page.insert(0, frame)
        if frame["mark"] in known:
            break
    if page:
        yield _line(page)
    yield _line([])


def show_again(table: Table, screens: Screens, guest: Guest, ask: orders.AskAgain) -> None:
    require_game_master(guest)
    if not screens.table_screens():
        raise Refusal("No table screen is connected. The TV button pairs one.")
    with table.locked():
        if table.house.curtain:
            raise Refusal("The curtain is drawn, so the table would not see it.")
        past = table.past()
    screens.tell("table", "again", wire.Again(count=past.count, reel=Replay(past, "public").one(ask.action)))


def add_timeline(app: Flask, table: Table, host: Host) -> None:
    @app.get("/<any(gm, join):path>/<key>/timeline")
    def timeline(path: str, key: str) -> ResponseReturnValue:
        guest = Guest(require_link(table.keys, path, key), key, table.seating.recognised(request.headers.get("X-Seat")))
        with table.locked():
            if host.bar_to(guest) or not table.sees(guest):
                abort(403)
            aside = request.args.get("battle", "")
            past = (host.library.at(aside) if guest.role == "gm" and host.library.can_prepare(aside) else table).past()
        everything = guest.role == "gm" and request.args.get("audience") != "public"
        pages = timeline_pages(past, "gm" if everything else "public", request.args.getlist("known"))
        return Response(pages, mimetype="application/jsonl")
