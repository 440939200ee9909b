"""Play the battles behind docs/findings.md, and write that page and its plots anew."""

import argparse
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from scripts.project import ROOT, ToolError, finish

_RUNS, _SEED = 800, 1


def main() -> int:
    parser = argparse.ArgumentParser("python -m scripts.findings", description=__doc__)
    parser.add_argument("--runs", type=int, default=_RUNS, help="of the cheapest battles; the others get a part of it")
    parser.add_argument("--seed", type=int, default=_SEED)
    parser.add_argument("--out", type=Path, default=ROOT / "docs", help="the folder for findings.md and its pictures")
    asked = parser.parse_args()
    if asked.runs < 2:
        parser.error(f"an interval needs at least 2 runs, not {asked.runs}")
    if not find_spec("matplotlib"):
        raise ToolError("The plots need matplotlib. Install it with: pip install -e '.[findings]'")
    _write(asked.out, asked.runs, asked.seed)
    return 0


def _write(folder: Path, runs: int, seed: int) -> None:
    from scripts.findings import armour, bowing, horses, injuries, pinning, plots, shaking
    from scripts.findings.lab import Lab
    from scripts.findings.page import PICTURES, page
    from shieldwall.server.util.subprocess_jobs import tune_gc

    try:
        (folder / PICTURES).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ToolError(f"Cannot write in {folder}: {error.strerror}.") from None
    tune_gc()
    measured = {}
    for question in (horses, bowing, pinning, injuries, shaking, armour):
        name, began = question.__name__.rpartition(".")[2], time.process_time()
        found = question.measure(Lab(runs, seed))
        measured[name] = question.write_up(found), question.plot(found)
        print(f"{name:<9}{time.process_time() - began:4.0f} s", file=sys.stderr)
    # Only now, so that Ctrl-C does not leave new plots on an old page.
    for name, (_, panels) in measured.items():
        plots.draw(folder / PICTURES / f"{name}.svg", panels)
    text = page({name: finding for name, (finding, _) in measured.items()}, seed)
    (folder / "findings.md").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    finish(main)
