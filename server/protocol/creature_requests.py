"""The messages about new creatures: the bestiary, the game master's own, and those in his files."""

from dataclasses import replace
from typing import Annotated, Literal, NotRequired

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model import commands
from ...rules.model.commands import Command
from ...rules.model.options import SystemName
from ..scenario.sheet_spec import SheetSpec
from ..validation.fields import At, Facing, Flag, HitPoints, Name, Spec
from .formation_requests import HitPointSeed, TroopSpec, hit_point_dice


class CompanySpec(TroopSpec):
    """A number of creatures of one kind. Without `hp` they are unhurt."""

    number: Annotated[int, Field(strict=True, ge=1, le=MAX_CREATURES)] = 1
    hp: HitPoints | None = None
    mount_hp: HitPoints | None = None

    def briefly(self) -> dict[str, object]:
        told = self.model_dump(exclude={"sheet", "mount"}, exclude_defaults=True)
        return told | {"sheet": self.sheet.briefly(), "mount": self.mount and self.mount.briefly()}

    def company(self, side: str | None = None) -> commands.Company:
        sheet = replace(self.sheet.sheet(), side=side or self.sheet.side)
        mount = replace(self.mount.sheet(), side=sheet.side) if self.mount else None
        hp = None if self.hp is None else min(self.hp, sheet.max_hp)
        mount_hp = None if self.mount_hp is None or not mount else min(self.mount_hp, mount.max_hp)
        return commands.Company(sheet, mount, self.number, hp, mount_hp)


class DeployOrder(Spec):
    """Put companies on the field.

    With no `at`, each side goes to its friends or to its own half of the field. With no `facing`, it faces the foe.
    `side` replaces that of every sheet. `in_ranks` makes a formation of each company of two or more.
    """

    do: Literal["deploy"]
    companies: Annotated[tuple[CompanySpec, ...], Field(min_length=1, max_length=MAX_CREATURES)]
    at: At | None = None
    facing: Facing | None = None
    side: Name | None = None
    in_ranks: Flag = False
    hidden: Flag = False
    hp_seed: HitPointSeed = None

    def command(self) -> Command:
        companies = tuple(one.company(self.side) for one in self.companies)
        return commands.Deploy(
            companies, self.at, self.facing, self.in_ranks, self.hidden, hit_point_dice(self.hp_seed)
        )


class AskBestiary(Spec):
    """List every creature that can be picked.

    First `keep` are saved as the game master's own, and `forget` is deleted from them. One of his own is overwritten
    only with `replace`.
    """

    ask: Literal["bestiary"]
    system: SystemName
    keep: Annotated[tuple[TroopSpec, ...], Field(max_length=MAX_CREATURES)] = ()
    replace: Flag = False
    forget: Name | None = None


class AskKept(Spec):
    """Ask which of these names the game master's own creatures have already."""

    ask: Literal["kept"]
    names: Annotated[tuple[Name, ...], Field(max_length=MAX_CREATURES)]


class AskTroops(Spec):
    """Parse text such as “2 ogres, 6 goblins”. The answer is the `companies` of a deployment."""

    ask: Literal["troops"]
    system: SystemName
    text: Annotated[str, StringConstraints(max_length=500)]


class AskRoster(Spec):
    """Export as CSV the creatures of the battle, or of one side in it, or the game master's own."""

    ask: Literal["roster"]
    side: Name | None = None
    own: Flag = False


RecruitingQuery = AskBestiary | AskKept | AskTroops | AskRoster


class Recruit(TypedDict):
    system: SystemName
    sheet: SheetSpec
    mount: SheetSpec | None
    friendly: bool
    own: bool
    steed: NotRequired[bool]  # It is offered as a mount.


class Question(TypedDict):
    """A question that a file leaves open. If it has no `answer`, the file cannot be read until it is given one."""

    key: str
    text: str
    options: list[tuple[str, str]]
    answer: str | None


class Found(TypedDict):
    """A creature in a file. `gist` is what kind it is, and `remarks` say what was assumed about it or left out."""

    company: CompanySpec
    gist: str
    ac: int
    arms: str
    remarks: list[str]


class Reading(TypedDict):
    """A file's preview. `faults` are the places in it that could not be used, and `unread` what there is no use for."""

    kind: str
    found: list[Found]
    has_sides: bool
    questions: list[Question]
    notes: list[str]
    faults: list[str]
    understood: list[tuple[str, str]]
    unread: list[str]


class RecruitingMessages(TypedDict):
    recruit: Recruit
    reading: Reading
