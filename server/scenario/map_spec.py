"""The models for doors and map images, in a scenario file and in the game master's commands."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from pydantic import Field

from ...rules.model import commands
from ...rules.model.field import DOOR_LB, MAX_DOOR_LB, Backdrop, Edge, EdgeKind, Orientation
from ..images.imaging import MAX_SIDE, Picture
from ..validation.error_messages import Unreadable
from ..validation.fields import WHOLE, At, Flag, Name, PictureId, Spec

_Length = Annotated[float, Field(strict=True, ge=1, le=10_000)]
_Offset = Annotated[float, Field(strict=True, ge=-8_000, le=8_000)]
_Degrees = Annotated[float, Field(strict=True, ge=-180, le=180)]
_Pixels = Annotated[int, Field(strict=True, ge=1, le=MAX_SIDE)]


class DoorSpec(Spec):
    """What an edge may have if it is a door."""

    open: Flag = False
    strength_lb: Annotated[int, Field(strict=True, ge=0, le=MAX_DOOR_LB), WHOLE] = DOOR_LB
    locked: Flag = False
    barred: Flag = False
    burst: Flag = False
    secret: Flag = False
    gate: Name | None = None
    inside: At | None = None

    def edge(self, kind: EdgeKind) -> Edge:
        return Edge(
            kind, self.open, self.strength_lb, self.locked, self.barred, self.burst, self.secret, self.gate, self.inside
        )


@contextmanager
def found_at(place: str) -> Iterator[None]:
    """Prefix any fault in an embedded image with its place in the file."""
    try:
        yield
    except Unreadable as fault:
        raise Unreadable(f"{place}: {fault}") from None


def decoded(text: str) -> bytes:
    """Decode base64, which may be wrapped in lines or be a `data:` address."""
    bare = "".join((text.partition(",")[2] if text.startswith("data:") else text).split())
    try:
        return b64decode(
            bare + "=" * (-len(bare) % 4), altchars=b"-_" if "-" in bare or "_" in bare else None, validate=True
        )
    except ValueError:
        raise Unreadable("it is not base64.") from None


class ImageSpec(Spec):
    data: str
    width_ft: _Length
    height_ft: _Length | None = None
    left_ft: _Offset = -1.25
    top_ft: _Offset = -1.25
    turn: _Degrees = 0

    def backdrop(self, picture: Picture) -> Backdrop:
        height_ft = self.height_ft or self.width_ft * picture.height / picture.width
        pixels = (picture.width, picture.height)
        return Backdrop(picture.id, pixels, self.left_ft, self.top_ft, self.width_ft, height_ft, self.turn)


class BackdropSpec(Spec):
    picture: PictureId
    pixels: tuple[_Pixels, _Pixels]
    left_ft: _Offset
    top_ft: _Offset
    width_ft: _Length
    height_ft: _Length
    turn: _Degrees

    def backdrop(self) -> Backdrop:
        return Backdrop(**dict(self))


class BackdropOrder(Spec):
    do: Literal["backdrop"]
    backdrop: BackdropSpec | None
    orientation: Orientation | None = None

    def command(self) -> commands.Command:
        return commands.LayBackdrop(self.backdrop.backdrop() if self.backdrop else None, self.orientation)
