"""Check that each folder of static/ imports only from the more basic layers.

The imports are those that the TypeScript compiler finds, since Biome's rules do not see the types that JSDoc imports.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.node import program
from scripts.project import ROOT, ToolError, finish

# The highest first. Folders that share a layer may not import each other.
LAYERS = [
    ".", "pages/gm pages/player pages/tv", "hosting importing playtest", "library",
    "map-editor replay sheets turn-plan", "keyboard pointing", "orders", "ui", "board",
    "board/animation board/overlays", "board/ground board/tokens", "board/draw", "net", "lib",
]  # fmt: skip
DEPTHS = {folder: depth for depth, layer in enumerate(LAYERS) for folder in layer.split()}
FOR_ANY_LAYER = ("vendor/", "net/wire.d.ts")


def imports(project: Path) -> Iterator[tuple[str, str]]:
    """Each importing file and the file that it imports, as paths in static/."""
    command = [*program("typescript", "tsc"), "--explainFiles", "--noCheck"]
    listing = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8").stdout
    for imported, reasons in re.findall(r"^static/(.+)\n((?: .*\n)+)", listing, re.MULTILINE):
        for importer in re.findall(r"Imported via .* from file 'static/(.+?)'", reasons):
            yield importer, imported


def violations(project: Path) -> Iterator[str]:
    """A sentence for each import that breaks the order, and for each folder that has no place in it."""
    found = list(imports(project))
    if not found:
        raise ToolError("`tsc --explainFiles` listed no imports, so the layers cannot be checked.")
    for importer, imported in found:
        own, other = (str(PurePosixPath(file).parent) for file in (importer, imported))
        if own == other or imported.startswith(FOR_ANY_LAYER):
            continue
        if unlisted := {own, other} - DEPTHS.keys():
            yield f"static/{min(unlisted)} has no place in LAYERS, in scripts/layers.py."
        elif DEPTHS[other] <= DEPTHS[own]:
            yield f"static/{importer} imports static/{imported}, which is not in a lower layer."


def main() -> int:
    if faults := sorted(set(violations(ROOT))):
        raise ToolError("\n".join(faults))
    return 0


if __name__ == "__main__":
    finish(main)
