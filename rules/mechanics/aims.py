"""Reads the aim of a command that may be given a direction, a target or a hex."""

from typing import Protocol

from ..core.hexes import Hex
from ..core.refusal import Refusal
from ..draft import Draft
from ..model.creatures import Creature
from . import round_budget


class Aimed(Protocol):
    @property
    def direction(self) -> int | None: ...
    @property
    def target(self) -> str | None: ...
    @property
    def toward(self) -> Hex | None: ...


def point_of(draft: Draft, body: Creature, aim: Aimed, what: str) -> Hex | None:
    """The hex that a body is aimed through, or None if it is given a direction or nothing. `what` begins a refusal."""
    if sum(one is not None for one in (aim.direction, aim.target, aim.toward)) > 1:
        raise Refusal(f"{what} is aimed by only one of direction, target and toward.")
    name = draft.master_of(body).name
    if aim.target is not None:
        theirs = draft.body_of(round_budget.on_field(draft, aim.target))
        if theirs.id == body.id:
            raise Refusal(f"{name} needs someone else to aim at.")
        if theirs.at == body.at:
            raise Refusal(f"{theirs.name} is in {name}’s own hex, which gives no line to follow.")
        return theirs.at
    if aim.toward is not None and not draft.setting.field.contains(aim.toward):
        raise Refusal("That hex is off the field.")
    if aim.toward == body.at:
        raise Refusal(f"That is {name}’s own hex, which gives no line to follow.")
    return aim.toward
