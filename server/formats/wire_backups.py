"""What the game master is told of his backups."""

from typing import Literal

from typing_extensions import TypedDict

Occasion = Literal["automatic", "asked-for", "before-restoring", "before-upgrading"]


class BackupView(TypedDict):
    """`battle` and `round` are of the battle that was on the table."""

    number: int
    made: str
    occasion: Occasion
    battle: str
    round: int
    flaw: Literal["damaged", "newer"] | None


class Alarm(TypedDict):
    """Unless it is only a backup that has failed, the game master has a choice to make."""

    kind: Literal["damaged", "set aside", "no backup"]
    text: str
    offered: int | None


class BackupsView(TypedDict):
    folder: str
    backups: list[BackupView]
