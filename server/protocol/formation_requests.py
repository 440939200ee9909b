"""The messages that the pages send about formations, besides the steps that a script shares. They are private."""

from random import Random
from typing import Annotated, Literal

from pydantic import Field

from ...rules.core.dice import Dice
from ...rules.model import commands
from ...rules.model.commands import Command
from ...rules.model.formations import Drill, Slant
from ..scenario.sheet_spec import SheetSpec
from ..scenario.step_specs import Amount, OverrideSpec, Some, Speed
from ..validation.fields import NOT_A_FLAG, Across, At, Facing, Flag, Id, Morale, Name, Ranks, Spec

MAX_RANKS = 50
# With one, new creatures' hit points are rolled from it.
HitPointSeed = Annotated[int, Field(strict=True, ge=0, lt=2**53)] | None


def hit_point_dice(seed: int | None) -> Dice | None:
    """The dice of a seed. An order that is sent or played twice rolls the same."""
    if seed is None:
        return None
    return lambda _, who, throw: tuple(Random(f"{seed} {who}").choices(range(1, throw.sides + 1), k=throw.count))


class TroopSpec(Spec):
    sheet: SheetSpec
    mount: SheetSpec | None = None


# For each rank, front first: a new kind of creature, or the id of one on the field to copy.
Troops = Annotated[tuple[Id | TroopSpec, ...], Field(min_length=1, max_length=MAX_RANKS)]


def troops_of(troops: Troops) -> tuple[commands.Troop | str, ...]:
    return tuple(
        one if isinstance(one, str) else commands.Troop(one.sheet.sheet(), one.mount.sheet() if one.mount else None)
        for one in troops
    )


class MusterOrder(Spec):
    do: Literal["muster"]
    name: Name
    troops: Troops
    at: At
    facing: Facing
    slant: Annotated[Slant, NOT_A_FLAG]
    files: Across
    leftward: Flag = False
    banner: Name | None = None
    hidden: Flag = False
    set_back: Flag = False
    hp_seed: HitPointSeed = None

    def command(self) -> Command:
        shape = self.at, self.facing, self.slant, self.files, self.leftward
        rest = self.banner, self.hidden, self.set_back, hit_point_dice(self.hp_seed)
        return commands.Muster(self.name, troops_of(self.troops), *shape, *rest)


class RestyleOrder(Spec):
    do: Literal["restyle"]
    formation: Id
    name: Name
    banner: Name | None
    morale: Morale

    def command(self) -> Command:
        return commands.Restyle(self.formation, self.name, self.banner, self.morale)


class AskMuster(Spec):
    """Preview a new formation, from a drag along its front rank.

    A creature at `at` that the first rank copies is its first man.
    The drag gives the width and the kind of ranks, unless they are named. It faces the foe unless it is `flipped`.
    Straight ranks have two front hexsides, and `lean` runs the files back from the other.
    """

    ask: Literal["muster"]
    troops: Troops
    at: At
    to: At
    files: Across | None = None
    ranks: Ranks | None = None
    flipped: Flag = False
    lean: Flag = False
    name: Name | None = None
    banner: Name | None = None
    hidden: Flag = False


class AskFormUp(Spec):
    """Preview forming up. What is not named is chosen to face the foe and move least. Only `dress` moves anyone."""

    ask: Literal["form_up"]
    creatures: Some
    facing: Facing | None = None
    ranks: Ranks | None = None
    files: Across | None = None
    dress: Flag = True
    name: Name | None = None
    banner: Name | None = None


class AimOrder(Spec):
    """Preview an order. With no `order`, the hex that is pointed at suggests one; with neither, the likeliest."""

    ask: Literal["order"]
    formation: Id
    order: Drill | None = None
    prefer: Drill | None = None  # The push that it was last ordered to make, for where a push is the likeliest.
    at: At | None = None
    direction: Facing | None = None
    hexes: Amount | None = None
    speed: Speed | None = None
    strike: Flag | None = None
    force: Flag | None = None  # By default, a door is forced only if no foe would be met.
    centre: Flag = False
    hand: OverrideSpec | None = None
    share: Flag = True


class AimShove(Spec):
    """Preview All shove by a selection. With no `direction`, it goes the way in which it would do most."""

    ask: Literal["shove"]
    creatures: Some
    direction: Facing | None = None
    advance: Flag = True
    hand: OverrideSpec | None = None
    share: Flag = True


class AskPressure(Spec):
    """Ask for the pressure overlay: against one creature or, with none, the line that each formation faces."""

    ask: Literal["pressure"]
    against: Id | None = None


class AskThreats(Spec):
    """Ask for the threats to a creature or, with none, to the party. With `at`, for who threatens that one hex."""

    ask: Literal["threats"]
    against: Id | None = None
    at: At | None = None


class ShowOverlay(Spec):
    """The game master puts Pressure, or else `threats`, on the table screen, or takes it off."""

    ask: Literal["overlay"]
    on: Flag
    against: Id | None = None
    threats: Flag = False


class Give(Spec):
    """The game master gives a formation to a seat, or takes it back. A player may take a free one, or give it back."""

    do: Literal["give"]
    formation: Id
    seat: Annotated[int, Field(strict=True, ge=0, lt=2**53)] | None


FormationQuery = AskMuster | AskFormUp | AimOrder | AimShove | AskPressure | AskThreats | ShowOverlay
