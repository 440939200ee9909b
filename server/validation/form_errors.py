"""Words validation errors for a form, with the page's own names for its fields."""

import re

from pydantic import ValidationError

from .error_messages import by_place, describe

_MAX_FAULTS = 20  # A form has fewer fields than this, so a message with more was not typed by anyone.
_MAX_TOLD = 3
# By the last part of a field's place, or by the last two where that says more.
_LABELS = {
    "name": "name",
    "side": "side",
    "party": "players’ side",
    "text": "text",
    "amount": "amount",
    "expression": "roll",
    "damage": "damage",
    "rounds": "number of rounds",
    "runs": "number of runs",
    "seed": "seed",
    "values": "list of values",
    "elevation_ft": "height",
    "hp": "hit points",
    "max_hp": "hit point maximum",
    "hit_dice": "hit dice",
    "weight_lb": "weight",
    "morale": "morale",
    "files": "number of files",
    "number": "number of creatures",
    "columns": "number of columns",
    "rows": "number of rows",
    "dc": "DC",
    "code": "code",
    "diagonal": "diagonal",
    "modifier": "modifier",
    "scores": "initiative score",
    "width_ft": "width",
    "height_ft": "height",
    "area.size": "size in hexes",
    "area.push": "push in hexes",
    "options.control": "control figures",
    "mount.side": "mount’s side",
    "weapon.name": "weapon’s name",
    "weapons.name": "weapon’s name",
}


def _label(place: str) -> str | None:
    keys = re.sub(r"\[\d+\]|(?<=\.scores)\..*", "", place).split(".")
    return _LABELS.get(".".join(keys[-2:])) or _LABELS.get(keys[-1])


def refusal_for(failure: ValidationError, data: object, whole: str) -> str:
    """Return a sentence for each faulty field that a person typed. Any other fault is told with its place."""
    faults = by_place(failure, data) if failure.error_count() <= _MAX_FAULTS else {}
    # What holds a faulty part may be faulted too, as a list left empty or as the wrong one of two shapes.
    places = [place for place in faults if not any(other.startswith((f"{place}.", f"{place}[")) for other in faults)]
    if not places or not all(map(_label, places)):
        return f"That cannot be used: {describe(failure, data, whole)}"
    # A page sends null for a number box that is empty.
    sentences = dict.fromkeys(f"The {_label(place)} {faults[place].removesuffix(', not null')}." for place in places)
    return " ".join(list(sentences)[:_MAX_TOLD])
