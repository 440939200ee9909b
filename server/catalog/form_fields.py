"""The controls of the sheet's form, made from the sheet's declared fields."""

from ...rules.core.system_names import EVERY_SYSTEM
from ...rules.model.sheets import SHEET_FIELDS
from ..protocol.wire_sheets import FormField

_FOR_SOME_CREATURES = ("level", "hit_dice", "barding")

FORM_FIELDS: list[FormField] = [
    {
        "key": one.key,
        "label": one.about.label,
        "section": one.about.section,
        "control": "choice" if one.choices else "tick" if one.kind is bool else "number" if one.kind is int else "text",
        "choices": [str(choice) for choice in one.choices],
        "nullable": one.nullable,
        "wide": one.about.wide,
        "always": one.about.systems == EVERY_SYSTEM and one.key not in _FOR_SOME_CREATURES,
    }
    for one in SHEET_FIELDS
    if one.about.section
]
