"""Measure speed and memory. The first table sets each ratio beside its target."""

import argparse
import os
import platform
from collections.abc import Callable, Iterable

from . import (
    big_map,
    big_roster,
    first_load,
    fog,
    frames,
    history,
    latency,
    lines,
    long_battle,
    memory,
    mirror_fights,
    panning,
    phones,
    playtests,
    previews,
    push_animation,
    side_turn,
    stall_and_backup,
    threats,
)
from .support import under_load
from .support.targets import Target, show
from .support.timing import HEADINGS

RATIOS: dict[str, Callable[[], Iterable[Target]]] = {
    "latency": latency.targets,
    "lines": lines.targets,
    "side-turn": side_turn.targets,
    "history": history.targets,
    "memory": memory.targets,
    "hindrances": stall_and_backup.targets,
}
# A title, and the lines to print under it.
TABLES: dict[str, tuple[str, Callable[[], Iterable[object]]]] = {
    "previews": (
        "A preview with its menu, until the answer is back",
        lambda: [HEADINGS, *previews.measure(100)],
    ),
    "lines": (f"A push between two lines of {lines.WIDE} × {lines.DEEP}", lambda: [HEADINGS, *lines.measure()]),
    "threats": ("The Threats overlay, in processor time", threats.measure),
    "heaving": ("That push, played out on the table screen", push_animation.measure),
    "files": (
        "Bringing files in, and the live table meanwhile",
        lambda: under_load.measure(big_map.jobs() | big_roster.jobs()),
    ),
    "long-battle": ("A very long battle as a file, and the live table meanwhile", long_battle.measure),
    "playtests": ("The simulator", playtests.measure),
    "mirrors": ("The default tactic against `weapons`, with the same troops", mirror_fights.measure),
    "fog": (f"Fog on {fog.SIDE} × {fog.SIDE} hexes, in processor time", fog.measure),
    "frames": ("Script time in a frame, with 504 creatures in view", frames.measure),
    "first-load": ("A phone's first load", first_load.measure),
    "panning": ("Panning the game master's board", panning.measure),
    "phones": (f"A player's phone, with its processor slowed {phones.SLOWDOWN} times", phones.measure),
}


def main() -> None:
    known = list(RATIOS | TABLES)
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"run only these: {', '.join(known)}")
    parts = parser.parse_args().parts or known
    if unknown := [part for part in parts if part not in known]:
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(known)}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    if ratios := [targets for part, targets in RATIOS.items() if part in parts]:
        show(target for targets in ratios for target in targets())
    for part, (title, measure) in TABLES.items():
        if part in parts:
            print(f"\n{title}\n", flush=True)
            for line in measure():
                print(line, flush=True)


main()
