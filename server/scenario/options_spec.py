"""The models for a battle's options, as files and pages give them."""

from dataclasses import asdict, replace
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from ...rules.model import options as choices
from ...rules.model.options import BINDS, ControlFigures, Options
from ..validation.fields import WHOLE, Spec

_USUAL = ControlFigures()


def _as_switch(value: object) -> object:
    return ("on" if value else "off") if isinstance(value, bool) else value


_Switch = Annotated[choices.Switch, BeforeValidator(_as_switch)]
_Share = Annotated[int, Field(strict=True, ge=1, le=1000), WHOLE]
_Threshold = Annotated[int, Field(strict=True, ge=0, le=1000), WHOLE]
_Penalty = Annotated[int, Field(strict=True, ge=0, le=20), WHOLE]


class ControlSpec(Spec):
    tiny: _Share = _USUAL.tiny
    small: _Share = _USUAL.small
    medium: _Share = _USUAL.medium
    large: _Share = _USUAL.large
    huge: _Share = _USUAL.huge
    gargantuan: _Share = _USUAL.gargantuan
    grabbed: _Threshold = _USUAL.grabbed
    grappled: _Threshold = _USUAL.grappled
    restrained: _Threshold = _USUAL.restrained
    incapacitated: _Threshold = _USUAL.incapacitated
    takedown: _Share = _USUAL.takedown
    disarm: _Share = _USUAL.disarm
    shove: _Share = _USUAL.shove
    injure: Annotated[int, Field(strict=True, ge=1, le=100), WHOLE] = _USUAL.injure
    grabbed_penalty: _Penalty = _USUAL.grabbed_penalty
    grappled_penalty: _Penalty = _USUAL.grappled_penalty
    restrained_penalty: _Penalty = _USUAL.restrained_penalty

    @model_validator(mode="after")
    def _states_rise(self) -> Self:
        shares = [getattr(self, bind) for bind in BINDS]
        if shares != sorted(set(shares)):
            raise ValueError("should have thresholds that rise from grabbed to grappled, restrained and incapacitated")
        return self


class OptionsSpec(Spec):
    natural_rolls: _Switch = "off"
    falling: choices.Falling = "linear"
    initiative: choices.InitiativeBy = "side"
    reroll_initiative: _Switch = "off"
    strike_target: choices.StrikeTarget = "ac"
    fist_proficiency: choices.FistProficiency = "everyone"
    shake_off: choices.ShakeOffBy = "roll_under"
    double_dr: _Switch = "off"
    injury: choices.Injury = "critical"
    fists: choices.Fists = "stun"
    control: ControlSpec = ControlSpec()
    ranks_push: choices.RanksPush = "lines"
    morale: _Switch = "off"
    shield_lock: Annotated[int, Field(strict=True, ge=0, le=100), WHOLE] = choices.USUAL.shield_lock

    def options(self) -> Options:
        return replace(Options(**dict(self)), control=ControlFigures(**dict(self.control)))

    @staticmethod
    def of(options: Options) -> "OptionsSpec":
        return OptionsSpec(**asdict(options))
