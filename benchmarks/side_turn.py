"""Times planning and playing a side's turn at a gate: 35 foes against the bare relay, and 350 against 35."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from typing import Any

from .support import servers
from .support.room import Room, relay_clients, timed
from .support.targets import Target, show
from .support.timing import time_ms

_WARM_UP = 3
_ROWS = 16  # Of the field, for each gate.
_WALL = 20  # The column that is the first inside.
_GOBLIN = {"weight_lb": 65, "size": "small", "class": "monster", "hit_dice": "1-1", "hp": 4, "ac": 6, "move": 6}
_OGRE = {"weight_lb": 650, "size": "large", "class": "monster", "hit_dice": "4+1", "hp": 19, "ac": 5, "move": 6}
_WOLF = {"weight_lb": 150, "class": "monster", "hit_dice": "3", "hp": 14, "move": 12}
_SWORD, _SPEAR = {"name": "sword", "damage": "1d8"}, {"name": "spear", "damage": "1d6", "kind": "spear"}


def _at(column: int, row: int) -> list[int]:
    return [column - row // 2, row]


def _gate(number: int) -> Iterator[dict[str, Any]]:
    """The 35 foes before one gate, and the party of five and eight hirelings behind it."""
    top = number * _ROWS

    def one(name: str, side: str, column: int, row: int, **sheet: object) -> dict[str, Any]:
        return {"id": f"{name}-{column}-{top + row}", "side": side, "at": _at(column, top + row), **sheet}

    for place in range(30):
        yield one("goblin", "foes", _WALL - 2 - place // 10, 3 + place % 10, weapon=_SPEAR, **_GOBLIN)
    for row in (4, 6, 9, 11):
        yield (wolf := one("wolf", "foes", _WALL - 6, row, **_WOLF))
        yield one("rider", "foes", _WALL - 6, row, weapon=_SPEAR, rides=wolf["id"], **_GOBLIN)
    yield one("ogre", "foes", _WALL - 5, 8, weapon={"name": "club", "damage": "1d10"}, **_OGRE)
    for row in range(6, 11):
        yield one("hero", "party", _WALL + 2, row, weight_lb=180, armor_lb=40, ac=4, level=4, hp=26, weapon=_SWORD)
    for row in range(4, 12):
        yield one("hireling", "party", _WALL + 3, row, weight_lb=160, ac=7, hp=5, weapon=_SPEAR)


def gates(number: int) -> dict[str, Any]:
    """A scenario of a long wall with so many gates, each three hexes wide and about to be stormed."""
    rows = range(number * _ROWS)
    wall = [{"at": _at(_WALL - 1, row), "solid": True} for row in rows if not 7 <= row % _ROWS <= 9]
    creatures = [one for gate in range(number) for one in _gate(gate)]
    return {"format": 1, "map": {"columns": 32, "rows": len(rows), "hexes": wall}, "creatures": creatures}


class _Storm:
    """A server with some gates, and a room of eight screens on it."""

    def __init__(self, stack: ExitStack, number: int) -> None:
        scenario = gates(number)
        self._room = Room(stack, stack.enter_context(servers.shieldwall(scenario, seed=1)))
        self._who = [one["id"] for one in scenario["creatures"] if one["id"].startswith(("goblin", "rider", "ogre"))]

    def order(self) -> dict[str, Any]:
        return self._room.order({"do": "auto", "who": self._who})

    def time(self) -> tuple[float, float]:
        """Time the plan until its answer is back, and the play until the last screen has it. Then undo it."""
        screens = self._room.screens
        time.sleep(0.005)
        planning = time_ms(lambda: screens[0].call("ask", {"ask": "turn", "who": self._who}))
        playing = timed(screens, self.order()).ms
        self._room.do({"do": "undo"})
        return planning, playing


def targets(times: int = 30) -> Iterator[Target]:
    with ExitStack() as stack:
        few, many = _Storm(stack, 1), _Storm(stack, 10)
        relayed = relay_clients(stack, stack.enter_context(servers.relay()), 8)
        runs = [(*few.time(), *many.time(), timed(relayed, few.order()).ms) for _ in range(_WARM_UP + times)]
    plan, play, plan_many, play_many, relay = (median(one) for one in zip(*runs[_WARM_UP:], strict=True))
    yield Target("Planning a turn of 35, against the relay", plan, relay, 25)
    yield Target("Playing it to 8 screens, against the relay", play, relay, 25)
    yield Target("Planning a turn of 350, against one of 35", plan_many, plan, 12)
    yield Target("Playing a turn of 350, against one of 35", play_many, play, 12)


if __name__ == "__main__":
    show(targets())
