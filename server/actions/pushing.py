"""How pushes and charges are shown."""

from functools import partial

from ...rules.combat import weapon_attacks
from ...rules.push.charge import Charge
from ...rules.push.overbear import Overbear
from ..previews import collisions
from ..previews.aiming import speed_slider
from ..previews.builder import PreviewBuilder
from ..protocol.requests import Aim
from .registry import Presentation, Words, narrate, present


def _strike_ticks(builder: PreviewBuilder, deed: Overbear | Charge) -> None:
    known, ticks = builder.known, builder.shown["ticks"]
    if "weights" not in builder.shown:  # It meets nobody.
        return
    if weapon_attacks.can_strike(known, known[deed.actor]):
        ticks.append({"flag": "strike", "label": "Add an attack", "on": deed.strike == "weapon"})
    if weapon_attacks.can_punch(known, known[deed.actor]):
        ticks.append({"flag": "punch", "label": "Add a punch", "on": deed.strike == "fist"})


def _push_controls(builder: PreviewBuilder, deed: Overbear, aim: Aim) -> None:
    _strike_ticks(builder, deed)
    builder.shown["ticks"].append({"flag": "advance", "label": "Follow up", "on": deed.advance})


def _charge_controls(builder: PreviewBuilder, deed: Charge, aim: Aim) -> None:
    if not deed.force:  # Nobody is struck through a door.
        _strike_ticks(builder, deed)
    builder.shown["speed"] = speed_slider(builder.known, deed, aim)


present(Presentation(Overbear, partial(collisions.collision, bare=None), label="Push", controls=_push_controls))
present(Presentation(Charge, partial(collisions.collision, bare=None), controls=_charge_controls))
narrate(run_up=Words("is granted a run-up", "the-game-masters-hand", call="Run-up"))
