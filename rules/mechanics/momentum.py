"""Works out a body's speed, pace and run-up."""

from itertools import pairwise

from ..core.bearings import Line, offset_of
from ..core.hexes import Hex, side_toward, turn
from ..core.records import replace
from ..draft import Draft
from ..model.creatures import Creature, Stride
from ..model.events import RunUp

TOP_PACE = 4
OVERRUN_SPEED = 7


def pace(speed: int, body: Creature) -> int:
    """A speed as a multiple of the body's move, rounded up."""
    return -(-speed // max(1, body.sheet.move))


def run_up_hexes(body: Creature) -> int:
    """The straight hexes that make a run-up: three quarters of its move."""
    return max(1, -(-3 * body.sheet.move // 4))


def is_run_up(body: Creature) -> bool:
    """Whether the body's last stride is enough for an overrun in the round after it."""
    stride = body.stride
    return stride is not None and not stride.spoiled and (stride.overran or stride.hexes >= run_up_hexes(body))


def last_stride(draft: Draft, body: Creature) -> Stride | None:
    """The stride of the round before this one."""
    return body.stride if body.stride and body.stride.round == draft.clock.round - 1 else None


def steps_of(stride: Stride) -> tuple[int, ...]:
    """The direction of each step of a stride."""
    return stride.steps or (stride.direction,) * stride.hexes


def run_up_lines(body: Creature) -> tuple[Line, ...]:
    """The lines along which a body has made a run-up: that of its whole move, and that of its last three quarters.

    A charge counts if it points near one of them or, after an overrun, if it follows the one exactly.
    """
    stride = body.stride
    if stride is None or not is_run_up(body):
        return ()
    if stride.line or not stride.steps:
        return (stride.line or Line.along(stride.direction),)
    parts = (stride.steps, stride.steps[-run_up_hexes(body) :])[stride.bent :]
    return tuple(dict.fromkeys(Line.through((0, 0), offset_of(part)) for part in parts))


def counts_for(body: Creature, line: Line) -> bool:
    """Whether a body's last stride is a run-up for a charge along a line, in the round after it was made."""
    lines = run_up_lines(body)
    return line in lines if body.stride and body.stride.overran else any(map(line.is_near, lines))


def run_up(draft: Draft, body: Creature, line: Line) -> RunUp:
    """Whether a body has a run-up for a charge along a line in this round or, if not, why."""
    stride = last_stride(draft, body)
    if stride is None:
        return "none"
    if stride.spoiled:
        return "spoiled"
    if not is_run_up(body):
        return "short"
    return "made" if counts_for(body, line) else "crooked"


def lines_to_charge(draft: Draft, body: Creature) -> tuple[Line, ...]:
    """The lines of the run-up that a body can use in this round."""
    return run_up_lines(body) if last_stride(draft, body) else ()


def kept_line(draft: Draft, body: Creature) -> Line | None:
    """The line of last round's overrun, which a second one must continue."""
    stride = last_stride(draft, body)
    return run_up_lines(body)[0] if stride and stride.overran else None


def top_speed(draft: Draft, body: Creature) -> int:
    """The fastest that it may charge. After an overrun, that is at most the speed that it kept."""
    stride = last_stride(draft, body)
    most = TOP_PACE * body.move
    return min(most, stride.speed) if stride and stride.overran else most


def easy_speed(body: Creature) -> int:
    """Double pace, which is the fastest that risks no fall, or the speed to overrun if that is more."""
    return max(2 * body.sheet.move, OVERRUN_SPEED)


def kept_speed(draft: Draft, body: Creature) -> int:
    """The speed that it still has from this round or the last."""
    return body.stride.speed if body.stride and body.stride.round >= draft.clock.round - 1 else 0


def steps_along(path: tuple[Hex, ...]) -> tuple[int, ...]:
    """The direction of each step of a path."""
    return tuple([side_toward(here, there) or 0 for here, there in pairwise(path)])


def stride_of(round_: int, steps: tuple[int, ...], *, bent: bool = False) -> Stride:
    """The straight end of some steps. Steps are straight if they take no more than two neighbouring directions."""
    ways, hexes = {steps[-1]}, 0
    for direction in reversed(steps):
        if direction not in ways:
            if len(ways) > 1 or turn(direction, steps[-1]) > 1:
                break
            ways.add(direction)
        hexes += 1
    kept = steps[-hexes:] if len(ways) > 1 else ()
    return Stride(round_, steps[-1], hexes, steps=kept, bent=bent or hexes < len(steps))


def stride_after(draft: Draft, body: Creature, path: tuple[Hex, ...]) -> Stride:
    """A body's stride once it has gone along a path, which continues whatever move it has made in this round."""
    old, round_ = body.stride, draft.clock.round
    if old and old.round == round_:
        return stride_of(round_, steps_of(old) + steps_along(path), bent=old.bent)
    return stride_of(round_, steps_along(path))


def set_stride(draft: Draft, id_: str, stride: Stride | None) -> Creature:
    return draft.put(replace(draft[id_], stride=stride))


def spoil(draft: Draft, id_: str) -> None:
    """End a creature's run-up, as being stunned, pushed or knocked down does."""
    body = draft.body_of(draft[id_])
    if body.stride:
        set_stride(draft, body.id, Stride(body.stride.round, body.stride.direction, 0, spoiled=True))
