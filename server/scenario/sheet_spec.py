"""A creature's sheet as files and pages write it. Its fields come from the declarations in the rules.

`WeaponSpec` and `SheetSpec` have no docstrings, since those would go into the published JSON Schema.
"""

from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from ...rules.model.sheets import FIGURE, SaveName, Sheet, Weapon
from ..validation.fields import WHOLE, Exhaustion, HitPoints, Id, PictureId, Points, Spec, as_percentile
from .declared_spec import spec_of

MAX_WEAPONS = 20
# A file that gives one of these, and no AC, means the AC to be worked out.
_PROTECTION = {"armor", "barding", "shield", "magic_ac", "magic_armor_ac"}

_Figure = Annotated[int, Field(strict=True, ge=FIGURE[0], le=FIGURE[1]), WHOLE]
_WeaponFields = spec_of(Weapon)


class WeaponSpec(_WeaponFields, Spec):  # type: ignore[misc, valid-type]
    if TYPE_CHECKING:

        def __init__(self, **fields: object) -> None: ...

    @model_validator(mode="after")
    def _ranges_agree(self) -> Self:
        if not self.range and (self.kind == "missile" or self.long_range or self.rate_of_fire):
            raise ValueError("should have a range of 1 hex or more")
        if self.long_range and self.long_range < self.range:
            raise ValueError("should have a long range no shorter than its range")
        return self


_SheetFields = spec_of(
    Sheet,
    portrait=(PictureId | None, None),
    weapon=(WeaponSpec | None, None),
    weapons=(Annotated[tuple[WeaponSpec, ...], Field(max_length=MAX_WEAPONS)], ()),
    saves=(dict[SaveName, _Figure], Field(default_factory=dict)),
)


class SheetSpec(_SheetFields, Spec):  # type: ignore[misc, valid-type]
    _read_00 = field_validator("str_percentile", mode="before")(as_percentile)

    @model_validator(mode="after")
    def _weapons_differ_in_name(self) -> Self:
        seen: dict[str, WeaponSpec] = {}
        for weapon in filter(None, (self.weapon, *self.weapons)):
            if dict(seen.setdefault(weapon.name, weapon)) != dict(weapon):
                raise ValueError(f"has two different weapons called “{weapon.name}”: give each its own name")
        return self

    def sheet(self, name: str = "Creature", max_hp: int = 10) -> Sheet:
        """Convert to the rules' sheet. The arguments stand in for a name or a maximum that was left out."""
        values: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(Sheet)}
        values.update(
            name=self.name or name,
            max_hp=self.max_hp or max_hp,
            ac=self.ac if self.model_fields_set & {"ac", *_PROTECTION} else 10,
            weapon=self.weapon and Weapon(**dict(self.weapon)),
            weapons=tuple(Weapon(**dict(weapon)) for weapon in self.weapons),
            saves=tuple(sorted(self.saves.items())),
        )
        return Sheet(**values)

    def briefly(self) -> dict[str, Any]:
        """As JSON, without the fields that have their defaults."""
        told = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return told | ({"ac": self.ac} if self.model_fields_set & {"ac", *_PROTECTION} else {})

    @staticmethod
    def of(sheet: Sheet) -> "SheetSpec":
        """Convert from the rules' sheet, without validating it."""
        values: dict[str, Any] = {field.name: getattr(sheet, field.name) for field in fields(Sheet)}
        values.update(
            weapon=sheet.weapon and WeaponSpec.model_construct(**asdict(sheet.weapon)),
            weapons=tuple(WeaponSpec.model_construct(**asdict(weapon)) for weapon in sheet.weapons),
            saves=dict(sheet.saves),
        )
        return SheetSpec.model_construct(**values)


class FormSpec(SheetSpec):
    """All that is typed into the sheet's form: the sheet, and how its creature stands."""

    hp: HitPoints | None = None
    temp_hp: Points = 0
    stun: Points = 0
    wounds: Points = 0
    exhaustion: Exhaustion = 0
    held_by: dict[Id, Points] = Field(default_factory=dict)
