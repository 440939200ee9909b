"""The named numbers that previews, prompts and the log are made of."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Tone = Literal["plain", "good", "bad", "warning"]

# Each is the anchor of a heading in docs/rules.md.
Rule = Literal[
    "turns", "moving", "climbing-and-jumping", "riders", "pushing", "line-depth", "cliffs", "charging", "overrunning",
    "all-shove",
    "spears-and-lances", "attacks", "weapons", "missiles", "hit-points", "stun", "pummelling", "grappling", "resisting",
    "pins", "control-and-stun", "taking-control", "striking", "shaking-it-off", "injury", "spending-control", "actions",
    "advantage", "opportunity-attacks", "death-saves", "rests", "areas", "the-game-masters-hand", "hidden-creatures",
    "fog", "saves-and-checks", "doors-and-gates", "forcing-a-door",
    "formations", "orders", "the-line-push", "locked-shields", "breach-and-morale", "a-sides-turn",
]  # fmt: skip


class Row(TypedDict):
    """A named number. It opens to show why."""

    label: str
    value: str
    why: NotRequired[list[str]]
    faces: NotRequired[list[int]]
    typed: NotRequired[bool]  # The faces were read off real dice.
    secret: NotRequired[bool]  # A foe's die was rolled, and its face is not told.
    tone: NotRequired[Tone]
    minor: NotRequired[bool]
    rule: NotRequired[Rule]  # Where it is not that of the whole preview or entry.
