"""The game master's requests to the library of battles. None of them is public."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model.options import SystemName
from ..validation.fields import Flag, Id, Name, Spec
from .creature_requests import CompanySpec
from .formation_requests import HitPointSeed
from .requests import OpenBlank

# The ids, in the battle that the party goes to, of those who only share a name with one of it.
Strangers = Annotated[tuple[Id, ...], Field(max_length=MAX_CREATURES)]
# Where a new battle goes. With None it only joins the library.
Destination = Literal["table", "aside"] | None


class Prepare(Spec):
    """Move this page to a battle that nobody else sees or, with None, back to the live one."""

    do: Literal["prepare"]
    battle: Name | None


class PutOn(Spec):
    """Make a battle the live one."""

    do: Literal["put_on"]
    battle: Name
    party: Flag = False
    strangers: Strangers = ()


class BringParty(Spec):
    """Copy the live party into a battle that is being prepared."""

    do: Literal["bring_party"]
    battle: Name
    strangers: Strangers = ()


class BattleRequest(Spec):
    """A request that needs only a battle's id."""

    do: Literal["delete", "restore", "reset", "peek", "namesakes"]
    battle: Name


class Rename(Spec):
    do: Literal["rename"]
    battle: Name
    name: Name


class Create(Spec):
    do: Literal["create"]
    field: OpenBlank
    to: Destination = None
    party: Flag = False  # It comes only as the battle goes on the table.


class PeekAtPreset(Spec):
    do: Literal["peek_preset"]
    preset: Name


class PeekAtExample(Spec):
    do: Literal["peek_example"]
    example: Name


class QuickFight(Spec):
    """A battle on a preset field. `friends` join the party, and only the foes have their hit points rolled."""

    do: Literal["quick_fight"]
    preset: Name
    system: SystemName
    foes: Annotated[tuple[CompanySpec, ...], Field(max_length=100)] = ()
    friends: Annotated[tuple[CompanySpec, ...], Field(max_length=100)] = ()
    defender: Literal["party", "foes"] = "foes"
    hp_seed: HitPointSeed = None
    ranks: Flag = False
    to: Destination = None
    party: Flag = False


LibraryRequest = Annotated[
    Prepare | PutOn | BringParty | BattleRequest | Rename | Create | PeekAtPreset | PeekAtExample | QuickFight,
    Field(discriminator="do"),
]
