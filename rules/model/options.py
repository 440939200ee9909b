"""The optional rules that a game master chooses for one battle."""

from typing import Literal

from ..core.records import record
from ..core.system_names import SystemName as SystemName
from .creatures import Bind

Switch = Literal["off", "on"]
Falling = Literal["linear", "cumulative"]
RanksPush = Literal["lines", "off", "on"]
InitiativeBy = Literal["side", "individual"]
StrikeTarget = Literal["ac", "grapple_dc"]
FistProficiency = Literal["everyone", "athletics", "simple", "martial"]
ShakeOffBy = Literal["roll_under", "save"]
Injury = Literal["critical", "half", "exhaustion", "by_die", "none"]
Fists = Literal["stun", "plain", "weak"]

BINDS: tuple[Bind, ...] = ("grabbed", "grappled", "restrained", "incapacitated")


@record
class ControlFigures:
    """The numbers of the control point rules for grappling. The defaults are our own, not those of any book."""

    # The control maximum, in per cent, by size.
    tiny: int = 50
    small: int = 75
    medium: int = 100
    large: int = 150
    huge: int = 200
    gargantuan: int = 300
    # Each state begins over this per cent of the maximum.
    grabbed: int = 0
    grappled: int = 25
    restrained: int = 50
    incapacitated: int = 100
    # What control buys: in per cent of the foe's maximum, and in points for a hit point.
    takedown: int = 25
    disarm: int = 25
    shove: int = 25
    injure: int = 2
    # To hit, in Swords & Wizardry. The restrained are also that much easier to hit.
    grabbed_penalty: int = 1
    grappled_penalty: int = 2
    restrained_penalty: int = 4

    def thresholds(self, maximum: int) -> tuple[int, ...]:
        """The least control and stun for each of `BINDS`."""
        shares = (self.grabbed, self.grappled, self.restrained, self.incapacitated)
        return tuple([maximum * share // 100 + 1 for share in shares])

    def bind(self, points: int, maximum: int) -> Bind | None:
        """The condition that so many points of control and stun cause, if any."""
        reached = None
        for bind, least in zip(BINDS, self.thresholds(maximum), strict=True):
            if points >= least:
                reached = bind
        return reached


@record
class Options:
    natural_rolls: Switch = "off"
    falling: Falling = "linear"
    initiative: InitiativeBy = "side"
    reroll_initiative: Switch = "off"
    strike_target: StrikeTarget = "ac"
    fist_proficiency: FistProficiency = "everyone"
    shake_off: ShakeOffBy = "roll_under"
    double_dr: Switch = "off"
    injury: Injury = "critical"
    fists: Fists = "stun"
    control: ControlFigures = ControlFigures()
    ranks_push: RanksPush = "lines"
    morale: Switch = "off"
    shield_lock: int = 10  # By how much a roll must win to burst locked shields. At 0 they do not lock.


USUAL = Options()
