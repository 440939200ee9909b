"""Two shield walls of 100 × 4, and how long their push takes to resolve and to preview."""

import json
import time
from collections.abc import Callable
from contextlib import closing
from random import Random
from typing import Any

from shieldwall.rules.commands import FormationOrder
from shieldwall.rules.resolver import resolve
from shieldwall.server.formats.drills import AimOrder
from shieldwall.server.formats.scenario import read_scenario
from shieldwall.server.playing import dice_from
from shieldwall.server.telling.drills import aim_order
from shieldwall.server.workshop import calm_the_collector

from . import servers
from .captain import Captain
from .latency import Figures

WIDE, DEEP = 100, 4


def walls(wide: int = WIDE, deep: int = DEEP) -> dict[str, Any]:
    """Straight ranks in contact along the rows, of men whose weights differ so that every file is in doubt."""
    random, creatures, formations = Random(1), [], []
    for side, icon, facing, first, back in (("party", "spartan-helmet", 2, 10, 1), ("orcs", "orc-head", 5, 9, -1)):
        own = [
            {"id": f"{side}-{file}-{rank}", "side": side, "icon": icon, "at": [file, first + back * rank]}
            | {"weight_lb": random.randint(175, 195), "armor_lb": 30}
            for rank in range(deep)
            for file in range(wide)
        ]
        creatures += own
        formations.append({"id": side, "name": side, "facing": facing, "members": [one["id"] for one in own]})
    field = {"columns": wide + 12, "rows": 20}
    return {"format": 1, "name": "Two walls", "map": field, "creatures": creatures, "formations": formations}


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _at_the_table(times: int) -> list[Figures]:
    """Over websockets, with a table screen. Each push is undone before the next."""
    with (
        servers.shieldwall(walls()) as server,
        closing(Captain(server.links[0])) as gm,
        closing(Captain(server.links[1])) as table,
    ):

        def order(**command: str) -> None:
            gm.order(command)
            table.wait_for("update")

        previews, pushes = [], []
        for _ in range(times):
            previews.append(_timed(lambda: gm.ask("order", formation="party", order="push")))
            pushes.append(_timed(lambda: order(do="order", formation="party", order="push")))
            order(do="undo")
        return [Figures("Preview, sent", previews), Figures("Stored, sent", pushes)]


def measure(times: int) -> list[Figures]:
    calm_the_collector()  # As the server does.
    battle, dice = read_scenario(json.dumps(walls()).encode()).battle, dice_from(Random(2))
    push, aim = FormationOrder("party", "push"), AimOrder(ask="order", formation="party", order="push")
    return [
        Figures("Resolved", [_timed(lambda: resolve(battle, push, dice)) for _ in range(times)]),
        Figures("Previewed", [_timed(lambda: aim_order(battle, aim, blind=False)) for _ in range(times)]),
        *_at_the_table(times),
    ]
