"""What the board draws of a charge: its true line, the run-up behind it, and the cone in which that counts."""

from ...rules.core.bearings import CONE_DEGREES, Line, offset_of
from ...rules.core.hexes import Hex, step
from ...rules.core.refusal import count
from ...rules.draft import Draft
from ...rules.mechanics import momentum
from ...rules.model.creatures import Creature, Stride
from ...rules.push.lanes import Lane
from ..protocol.wire_previews import Cone, Trail, TrueLine


def true_line(at: Hex, line: Line) -> TrueLine:
    """The line that a body in a hex is following. After an overrun it need not run through his own centre."""
    back_q, back_r = line.covered()
    q, r = at[0] - back_q, at[1] - back_r
    return (q, r), (q + line.bearing[0], r + line.bearing[1])


def end_of(lane: Lane) -> Hex:
    """The hex as far as which a lane's line is drawn."""
    return step(lane.path[-1], lane.direction) if lane.foes or lane.halted else lane.path[-1]


def _live_stride(known: Draft, body: Creature) -> Stride | None:
    stride = body.stride
    return stride if stride and not stride.spoiled and stride.hexes and stride.round >= known.clock.round - 1 else None


def cone_of(known: Draft, body: Creature) -> Cone | None:
    """The cone of a run-up that a body has made, this round or the last."""
    stride, lines = _live_stride(known, body), momentum.run_up_lines(body)
    if not (stride and lines):
        return None
    top = momentum.TOP_PACE * body.move
    return {
        "at": body.at,
        "lines": [true_line(body.at, line) for line in lines],
        "degrees": 0 if stride.overran else CONE_DEGREES,
        "hexes": min(top, stride.speed) if stride.overran else top,
    }


def run_up_trail(known: Draft, body: Creature) -> Trail | None:
    """The mark for the straight stretch that a body has run, this round or the last."""
    stride = _live_stride(known, body)
    if stride is None:
        return None
    needed = momentum.run_up_hexes(body)
    if momentum.is_run_up(body):
        when = "✓" if stride.round < known.clock.round else "for next round"
        label = f"run-up {count(stride.hexes, 'hex', 'hexes')} {when}"
    elif 2 * stride.hexes < needed:  # A step or two is no attempt at one.
        return None
    else:
        label = f"run-up {stride.hexes} of {needed}"
    granted = stride.line and not stride.overran
    q, r = offset_of(stride.line.directions(stride.hexes) if stride.line and granted else momentum.steps_of(stride))
    return {"hexes": [(body.at[0] - q, body.at[1] - r), body.at], "label": label}
