"""Assembles the Markdown of docs/findings.md from the findings."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from textwrap import fill

from scripts.findings.figures import Finding, listed
from shieldwall.server.playtest.variations import USUAL_ROUNDS

PICTURES = PurePosixPath("pictures", "findings")
_WIDTH = 120


def _wrapped(block: str) -> str:
    if block.startswith(("|", "#", "![")):
        return block
    indent = "  " if block.startswith("- ") else ""
    return fill(block, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def _section(name: str, one: Finding) -> list[str]:
    notes = {"Method": one.method, "Our own figures": one.control, "Tactics": one.tactics}
    picture = f"![{one.picture}]({PICTURES / name}.svg)"
    small_print = "\n".join(_wrapped(f"- *{title}.* {text}") for title, text in notes.items())
    return [*map(_wrapped, (f"## {one.question}", f"**{one.answer}**", picture, *one.details)), small_print]


def _dependence(findings: Mapping[str, Finding]) -> str:
    moved = {what: moves for one in findings.values() for what, moves in one.moved.items()}
    said = [
        f"{opening} {listed(things)}."
        for opening, moves in (("That changes", True), ("Within the intervals, it does not change", False))
        if (things := [what for what in moved if moved[what] == moves])
    ]
    return (
        "[The control figures](rules.md#control-and-stun) are our own defaults, and no book's. The AD&D answers do not "
        f"use them. Every other question was played again with the control maximum doubled. {' '.join(said)}"
    )


def page(findings: Mapping[str, Finding], seed: int) -> str:
    opening = (
        "# What the playtests show",
        "These answers come from playing [the rules](rules.md) many times in the simulator of `shieldwall simulate`. "
        "Brackets and bars are 95% intervals. Under each answer is its method, and what it owes to figures of our own "
        "and to the simulator's [simple tactics](tactics.md).",
        _dependence(findings),
    )
    method = (
        "## Method",
        "`python -m scripts.findings` writes this page and its plots, figures and verdicts alike, in a few minutes. It "
        "needs the `findings` extra (`pip install -e '.[findings]'`), and takes `--runs`, `--seed` and `--out`.",
        f"The seed is {seed}. Creatures named with a capital are the bestiary's, and options not named have their "
        f"defaults. Each side rolls initiative, and a fight is a draw after {USUAL_ROUNDS} rounds. A share has "
        f"Wilson's interval, and a mean the normal one. Two cases are compared run by run, and are called different "
        f"only if the interval of the difference leaves out 0; about one comparison in twenty between equal cases "
        f"will do so by chance. The intervals cover the luck of the dice, and not the choice of sheets or tactics.",
    )
    sections = [block for name, one in findings.items() for block in _section(name, one)]
    return "\n\n".join([*map(_wrapped, opening), *sections, *map(_wrapped, method)]) + "\n"
