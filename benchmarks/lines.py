"""Times resolving and previewing a push between two shield walls of 100 × 4."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from random import Random
from statistics import median
from typing import Any

from shieldwall.rules.model.commands import FormationOrder
from shieldwall.rules.resolver import resolve
from shieldwall.server.previews.formations.formation_orders import aim_order
from shieldwall.server.protocol.formation_requests import AimOrder
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import dice_from
from shieldwall.server.util.subprocess_jobs import tune_gc
from shieldwall.server.visibility.viewer import GAME_MASTER

from .support import servers
from .support.gm_client import GmClient
from .support.targets import Target, show
from .support.timing import HEADINGS, Timings, time_ms

WIDE, DEEP = 100, 4


def walls(wide: int = WIDE, deep: int = DEEP, *, bowed: bool = False) -> dict[str, Any]:
    """A scenario of two lines in contact. The men's weights differ, so that every file is in doubt.

    If they are `bowed`, some files are at the limit of their locked shields, and some past it.
    """
    random, creatures, formations = Random(1), [], []
    sags = [(0, 1, 2, 0, 0)[file % 5] * bowed for file in range(wide)]
    for side, icon, facing, first, back in (("party", "spartan-helmet", 2, 10, 1), ("orcs", "orc-head", 5, 9, -1)):
        own = [
            {"id": f"{side}-{file}-{rank}", "side": side, "icon": icon, "at": [file, first + back * rank - sags[file]]}
            | {"weight_lb": random.randint(175, 195), "armor_lb": 30}
            for rank in range(deep)
            for file in range(wide)
        ]
        creatures += own
        formations.append({"id": side, "name": side, "facing": facing, "members": [one["id"] for one in own]})
    field = {"columns": wide + 12, "rows": 20}
    return {"format": 1, "name": "Two walls", "map": field, "creatures": creatures, "formations": formations}


class _Push:
    """Two walls on a server of their own, with the game master's client and the table screen's."""

    def __init__(self, stack: ExitStack, wide: int) -> None:
        server = stack.enter_context(servers.shieldwall(walls(wide)))
        self.gm, self._table = (stack.enter_context(closing(GmClient(link))) for link in server.links[:2])

    def _order(self, **command: str) -> None:
        self.gm.order(command)
        self._table.wait_for("update")

    def time(self) -> float:
        """Time one push, and then undo it."""
        took = time_ms(lambda: self._order(do="order", formation="party", order="push"))
        self._order(do="undo")
        return took


def targets(times: int = 50) -> Iterator[Target]:
    with ExitStack() as stack:
        pushes = _Push(stack, WIDE), _Push(stack, WIDE // 10)
        wide, narrow = zip(*([push.time() for push in pushes] for _ in range(times)), strict=True)
    yield Target("A line push 100 wide, against one 10 wide", median(wide), median(narrow), 12)


def measure(times: int = 50) -> Iterator[Timings]:
    tune_gc()  # As the server does.
    battle, dice = read_scenario(json.dumps(walls()).encode()).battle, dice_from(Random(2))
    push, aim = FormationOrder("party", "push"), AimOrder(ask="order", formation="party", order="push")
    bowed = read_scenario(json.dumps(walls(deep=3, bowed=True)).encode()).battle
    with ExitStack() as stack:
        gm = _Push(stack, WIDE).gm
        works: dict[str, Callable[[], object]] = {
            "Resolving the push, and judging both lines for a breach": lambda: resolve(battle, push, dice),
            "Its preview, with the chance of a breach": lambda: aim_order(battle, aim, GAME_MASTER),
            "The same for bowed lines of 100 × 3, which may burst": lambda: aim_order(bowed, aim, GAME_MASTER),
            "The preview, until the answer is back": lambda: gm.ask("order", formation="party", order="push"),
        }
        for name, work in works.items():
            yield Timings(name, [time_ms(work) for _ in range(times)])


if __name__ == "__main__":
    show(targets())
    print(f"\n{HEADINGS}", *measure(), sep="\n")
