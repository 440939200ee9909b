"""The bounded field types that files and socket messages share."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, Strict, StringConstraints

from ...rules.model.field import FARTHEST_START, MAX_HEXES_ACROSS

MAX_NAME_LENGTH = 100
MAX_LABEL_LENGTH = 60
MAX_ID_LENGTH = 200
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _one_line(text: str) -> str:
    if not text.strip():
        raise ValueError("should not be blank")
    if _CONTROL_CHARACTER.search(text):
        raise ValueError("should be one line of text, with no control characters")
    return text


def checked_by(parse: Callable[[str], object]) -> Callable[[str], str]:
    """Make a validator that checks text with `parse`, and keeps it as it was written."""

    def check(text: str) -> str:
        parse(text)
        return text

    return check


def as_text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def as_percentile(value: object) -> object:
    """Read "00" as 100, as percentile dice show it."""
    return 100 if isinstance(value, str) and value.strip() == "00" else value


def _as_whole(value: object) -> object:
    """Read 5.0 as 5, since JSON has one kind of number."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def read_integer(digits: str) -> int | float:
    """Parse a JSON integer.

    A very long one, which `int` would reject, becomes a float, so that validation can name its place.
    """
    return int(digits) if len(digits) <= 100 else float(digits)


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


WHOLE = BeforeValidator(_as_whole)
NOT_A_FLAG = BeforeValidator(_not_a_flag)  # For a choice among numbers, where true would pass for 1.

Flag = Annotated[bool, Strict()]
Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME_LENGTH), AfterValidator(_one_line)]
LabelText = Annotated[str, StringConstraints(min_length=1, max_length=MAX_LABEL_LENGTH), AfterValidator(_one_line)]
Id = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ID_LENGTH), AfterValidator(_one_line)]
PictureId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
Coordinate = Annotated[int, Field(strict=True, ge=-10_000, le=10_000), WHOLE]
At = tuple[Coordinate, Coordinate]
Facing = Annotated[int, Field(strict=True, ge=0, le=5), WHOLE]
Across = Annotated[int, Field(strict=True, ge=1, le=MAX_HEXES_ACROSS), WHOLE]
Start = Annotated[int, Field(strict=True, ge=-FARTHEST_START, le=FARTHEST_START), WHOLE]
Elevation = Annotated[int, Field(strict=True, ge=-100_000, le=100_000), WHOLE]
HitPoints = Annotated[int, Field(strict=True, ge=-100_000, le=100_000), WHOLE]
MaxHitPoints = Annotated[int, Field(strict=True, ge=1, le=100_000), WHOLE]
Face = Annotated[int, Strict(), WHOLE]
Points = Annotated[int, Field(strict=True, ge=0, le=100_000), WHOLE]
Exhaustion = Annotated[int, Field(strict=True, ge=0, le=6), WHOLE]
Rounds = Annotated[int, Field(strict=True, ge=1, le=10_000), WHOLE]
Morale = Annotated[int, Field(strict=True, ge=1, le=12), WHOLE]
Ranks = Literal["straight", "zigzag"]


class Spec(BaseModel):
    """The base of every model of outside data. A misspelt field is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)
