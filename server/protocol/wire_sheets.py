"""The messages that tell pages about sheets, conditions and a battle's options."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.core.conditions import Condition
from ...rules.model.options import SystemName
from ...rules.model.sheet_fields import Section
from ..scenario.sheet_spec import SheetSpec, WeaponSpec
from .wire_rows import Rule, Tone


class Figure(TypedDict):
    """A figure worked out from a sheet. `field` is the key that overrides it, and `derived` its value without that."""

    label: str
    field: str
    value: str
    derived: str
    overridden: bool
    note: str


class Advice(TypedDict):
    text: str
    tone: Tone


class Worked(TypedDict):
    """What a game system makes of a sheet."""

    figures: list[Figure]
    saves: list[Figure]
    strikes: dict[str, str]  # To hit and damage, by weapon.
    uses: list[str]  # Of the fields that only some systems or creatures have a use for.
    advice: list[Advice]


class Checked(TypedDict):
    """The result of checking a typed sheet. It is worked out only if it has no faults, which are keyed by field."""

    faults: dict[str, str]
    sheet: SheetSpec | None  # With all that was left out filled in.
    worked: Worked | None


class ConditionLook(TypedDict):
    """How a page shows a condition. The label is left out where it is the name."""

    rank: int  # Its place in the table, the worst first. JSON objects do not keep their order.
    label: NotRequired[str]
    badge: NotRequired[tuple[str, Literal["warning", "bad", "good", "calm"]]]  # Icon and colour.
    disables: NotRequired[bool]  # It can leave a creature nothing to do.
    plate: NotRequired[str]


class Holder(TypedDict):
    """Someone who has a hold, or with `control` None is near enough to."""

    id: str
    name: str
    control: int | None


class SheetView(TypedDict):
    """A creature's sheet with its worked-out figures and its present state."""

    sheet: SheetSpec
    worked: Worked
    in_hand: str | None
    hp: int
    temp_hp: int
    stun: int
    wounds: int
    exhaustion: int
    conditions: list[Condition]
    ticks: list[Condition]  # Those that can be set by hand.
    holders: list[Holder]


class Picks(TypedDict):
    """The choices for a field, with labels: the system's own, and other systems', with what each counts as."""

    own: list[tuple[str, str]]
    others: list[tuple[str, str]]


class OptionView(TypedDict):
    key: str
    title: str
    values: list[tuple[str, str]]  # With what each does. The first is the default.
    systems: list[SystemName]
    figure: NotRequired["ControlFigure"]  # If it is any whole number, of which `values` are only examples.


class OptionGroup(TypedDict):
    title: str
    rule: Rule
    options: list[OptionView]


class ControlFigure(TypedDict):
    key: str
    label: str
    usual: int
    least: int
    most: int


class ControlGroup(TypedDict):
    title: str
    about: str
    rule: Rule
    systems: list[SystemName]
    figures: list[ControlFigure]


class FormField(TypedDict):
    """A control on the sheet's form. Unless it is `always` shown, it is shown while `Worked.uses` has its key."""

    key: str
    label: str
    section: Section
    control: Literal["number", "text", "tick", "choice"]
    choices: list[str]
    nullable: bool
    wide: bool
    always: bool


class Armoury(TypedDict):
    """All that the game master's forms offer. The classes, armours and weapons are for the live battle's system."""

    fields: list[FormField]
    classes: Picks
    armours: Picks
    weapons: list[WeaponSpec]
    weapons_source: str
    systems: list[tuple[SystemName, str]]
    options: list[OptionGroup]
    control: list[ControlGroup]


class SheetMessages(TypedDict):
    sheet: SheetView
    figures: Checked
    armoury: Armoury
