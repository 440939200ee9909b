"""Charging: the aim, the impact, the trample, keeping one's feet, and running on."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..combat import interrupts, weapon_attacks
from ..core.bearings import Line
from ..core.dice import Check, Modifier
from ..core.hexes import Hex, distance, outline, step
from ..core.records import record, replace
from ..core.refusal import BeyondLimit, Refusal
from ..draft import Draft
from ..mechanics import holds, momentum, posture, round_budget, take_damage
from ..mechanics.aims import point_of
from ..mechanics.weight import total_lb, trample_dice
from ..model.commands import DIRECTION, Deed, Direction, Id, Speed, Strike
from ..model.creatures import Creature, Stride
from ..model.events import Charged, ChargeEnded, Clashed, Halted
from ..movement.moving import travel, travel_past_foes
from ..space import reach, terrain
from ..turns.actions import Option, Wishes, offered_toward, rule
from . import lanes
from .forcing import Pusher, charge_doors
from .lanes import Lane
from .overbear import clash, push

OVERRUN_SLOWS = 5
_FOOTING = {3: (Modifier("treble_pace", 4),), 4: (Modifier("quadruple_pace", 8),)}


def charger(draft: Draft, id_: str) -> tuple[Creature, Creature]:
    """Who gives the order, and the body that runs. Refuses if they cannot charge at all."""
    actor, body = round_budget.mover(draft, id_)
    round_budget.upright(body)
    if not body.sheet.move:
        raise Refusal(f"{body.name} cannot move.")
    if not round_budget.fresh(draft, body):
        draft.forbid(actor, f"{actor.name} has already moved or attacked this round, and so cannot charge.")
    if len(terrain.planted(draft, body)) < len(body.hexes):
        raise Refusal(f"{body.name} must step clear of the edge first.")
    return actor, body


def can_charge(draft: Draft, id_: str) -> bool:
    try:
        charger(draft, id_)
    except Refusal:
        return False
    return True


@record
class Charge(Deed):
    """A charge, aimed by one of `direction`, `target` and `toward`."""

    direction: Direction | None
    speed: Speed
    strike: Strike | None = None
    target: Id | None = None
    toward: Hex | None = None
    force: bool = False  # A shut door in the lane is to be forced.
    do: Literal["charge"] = "charge"


def line_of(draft: Draft, order: Charge) -> Line:
    """The line that a charge is aimed along. Refuses an aim that gives none."""
    body = draft.body_of(draft[order.actor])
    at = point_of(draft, body, order, "A charge")
    if at is not None:
        return lanes.line_toward(draft, body, at)
    if order.direction is None:
        raise Refusal("A charge needs a direction, a target or a hex to go toward.")
    return Line.along(order.direction)


@rule
def charge(draft: Draft, order: Charge) -> None:
    """Run down a lane, and push or overrun the foes at its end."""
    charge_doors(draft, [charge_along(draft, order, line_of(draft, order))])


def charge_along(draft: Draft, order: Charge, line: Line) -> Pusher | None:
    """Carry out a charge along a line, whatever the order's own aim.

    One who is to force a door is left at it, and returned, since others may yet add their weight to his.
    """
    actor, body = charger(draft, order.actor)
    top = momentum.top_speed(draft, body)
    if not 1 <= order.speed <= top:
        after_overrun = top < momentum.TOP_PACE * body.move
        why = "the speed kept after last round's overrun" if after_overrun else f"4 × a move of {body.move}"
        refusal = BeyondLimit(f"{actor.name} can charge at a speed from 1 to {top}: {why}.")
        if not 1 <= order.speed <= momentum.TOP_PACE * body.sheet.move:
            raise refusal
        draft.forbid(actor, refusal)
    weapon_attacks.require_strike(draft, actor, None, order.strike)

    run_up = momentum.run_up(draft, body, line)
    draft.emit(Charged(actor.id, line.direction, order.speed, run_up))
    round_budget.spend(draft, body.id, move=max(order.speed, body.sheet.move))
    run = lanes.trace(draft, body, line, order.speed)
    stride = pusher = None
    at_a_door = order.force and meets_a_door(draft, run)
    arrives = _run(draft, body.id, run, again=False, forcing=at_a_door)
    if arrives and at_a_door:
        round_budget.spend(draft, actor.id, overbears=1)
        speed = order.speed if run_up == "made" else len(run.path) - 1
        pusher = Pusher(draft[actor.id], (run.path[-1], step(run.path[-1], run.direction)), speed)
    elif arrives and run.foes:
        stride = _impact(draft, actor, run, order, had_run_up=run_up == "made")
    elif arrives and not run.halted:
        steps, round_ = momentum.steps_along(run.path), draft.clock.round
        made = momentum.stride_of(round_, steps) if steps else Stride(round_, run.direction, 0)
        stride = replace(made, speed=order.speed)
    # A charge that meets nobody is a run, unless it was cut short within a walk's length.
    if not arrives or (not (run.foes or pusher) and (run.cost if run.halted else order.speed) > body.move):
        round_budget.spend_all(draft, body.id)
    body = momentum.set_stride(draft, body.id, stride)
    draft.emit(ChargeEnded(actor.id, stride.speed if stride else 0, momentum.is_run_up(body)))
    return pusher


def meets_a_door(draft: Draft, run: Lane) -> bool:
    """Whether a lane ends with the charger's head at a shut door."""
    end = run.path[-1]
    return run.obstacle == "door" and terrain.obstacle(draft, end, step(end, run.direction)) == "door"


@offered_toward(Charge)
def _offer_charge(draft: Draft, actor: Creature, at: Hex, wishes: Wishes) -> Iterator[Option[Charge]]:
    """Offer a charge when one is being aimed, or else at a foe to whom the lane is open.

    From close by it is offered only to overrun.
    """
    body, theirs = draft.body_of(actor), wishes.target and draft.body_of(wishes.target)
    foe = theirs if theirs and theirs.standing and body.standing and theirs.at != body.at else None
    aiming = wishes.mode == "charge"
    if at == body.at or not (aiming or foe):
        return
    overrun_only = not aiming and foe is not None and reach.apart(body, foe) <= 1
    if overrun_only and (not can_charge(draft, actor.id) or momentum.top_speed(draft, body) < momentum.OVERRUN_SPEED):
        return
    order = aimed_at(draft, actor, foe, at) if foe else None
    if order is None and not aiming:
        return
    order = order or _aimed_through(draft, actor, at)
    line = line_of(draft, order)
    if not overrun_only or momentum.run_up(draft, body, line) == "made":
        speed = speeds(draft, body, line, at, wishes.speed).value
        strike = weapon_attacks.wished_strike(draft, actor, wishes, charging=True)
        # One who aims beyond a door means to burst it.
        run = lanes.trace(draft, body, line, 0, distance(body.at, at)) if aiming and draft.has_edges else None
        force = run is not None and meets_a_door(draft, run)
        yield Option(replace(order, speed=speed, strike=None if force else strike, force=force), "charge")


def _aimed_through(draft: Draft, actor: Creature, at: Hex) -> Charge:
    """The charge toward a hex or, if that is off the field, as nearly that way as can be named."""
    if draft.setting.field.contains(at):
        return Charge(actor.id, None, 1, toward=at)
    body = draft.body_of(actor)
    line = Line.through(body.at, at)
    aim = lanes.aim_along(draft, body, line)
    return Charge(actor.id, None if aim else DIRECTION[line.direction], 1, toward=aim)


def aimed_at(draft: Draft, actor: Creature, foe: Creature, pointed: Hex | None = None) -> Charge | None:
    """The charge at a foe's body, at a speed of 1, or None if no lane to him is open."""
    found = lanes.open_to(draft, draft.body_of(actor), foe, pointed)
    if found is None:
        return None
    if found[0] == foe.at:
        return Charge(actor.id, None, 1, target=draft.master_of(foe).id)
    return Charge(actor.id, None, 1, toward=found[0])


def least_speed(draft: Draft, body: Creature, run: Lane) -> int:
    """The speed that it takes to reach the foe at the end of a lane."""
    return max(1, min(momentum.top_speed(draft, body), lanes.cost_to_foe(draft, body, run)))


def usual_speed(draft: Draft, body: Creature, line: Line, run: Lane) -> int:
    """The speed to suggest against that foe: an easy overrun or, with no run-up, what it takes to get there."""
    least = least_speed(draft, body, run)
    if momentum.run_up(draft, body, line) != "made":
        return least
    return max(least, min(momentum.top_speed(draft, body), momentum.easy_speed(body)))


class Speeds(NamedTuple):
    value: int
    least: int
    most: int


def speeds(draft: Draft, body: Creature, line: Line, at: Hex, wished: int | None) -> Speeds:
    """The range of speeds for a charge at a hex. The value is the one wished, the usual one, or the distance."""
    most = max(1, momentum.top_speed(draft, body))
    run = lanes.trace(draft, body, line, most)
    least, value = 1, distance(body.at, at)
    if (run.foes and value >= len(run.path) - 1) or (value >= len(run.path) and meets_a_door(draft, run)):
        least, value = least_speed(draft, body, run), usual_speed(draft, body, line, run)
    return Speeds(max(least, min(most, wished or value)), least, most)


def facing_after(body: Creature, run: Lane) -> int:
    """The way that a body faces at the end of a lane. A big one lies along its last step, having no room to turn."""
    if body.sheet.footprint > 1:
        return momentum.steps_along(run.path[-2:])[0] if len(run.path) > 1 else body.facing
    return run.direction if run.foes or run.halted else run.rest.direction


def _straightened(draft: Draft, body: Creature, run: Lane) -> int:
    """The way that a body faces once it has run a slanting lane to its end: with its formation, or along the line.

    A big one stays as its last step left it, if it has no room to turn.
    """
    formation, last = draft.formation_of(draft.master_of(body)), facing_after(body, run)
    facing = formation.frame.facing if formation and formation.frame.facing in run.rest.sides else run.rest.direction
    hexes = outline(run.path[-1], facing, body.sheet.footprint)
    if any(map(draft.hides_hex, hexes)) or not terrain.is_ground_for(draft, hexes):
        return last
    others = terrain.in_the_way(draft, body, hexes)
    draft.meet(*(one for one in others if one.hidden))
    return last if others else facing


def _run(draft: Draft, id_: str, run: Lane, *, again: bool, forcing: bool = False) -> bool:
    """Move down a lane. False if he is cut down on the way."""
    body, runs_free = draft[id_], len(run.path) > 1 and not (run.foes or run.halted)
    facing = _straightened(draft, body, run) if runs_free and len(run.rest.sides) > 1 else facing_after(body, run)
    draft.meet(*run.avoided)
    if not travel_past_foes(draft, id_, run.path, "run_on" if again else "charge", facing, run.cost):
        return False
    body = draft[id_]
    if body.sheet.footprint == 1:
        draft.carry(id_, body.at, facing)
    stoppers = [run.ally] if run.ally else [foe for foe, _ in run.foes if again]
    if (run.obstacle and not forcing) or stoppers:
        draft.meet(*stoppers)
        draft.emit(Halted(draft.master_of(body).id, run.obstacle, stoppers[0].id if stoppers else None))
    return True


def _impact(draft: Draft, actor: Creature, run: Lane, order: Charge, *, had_run_up: bool) -> Stride | None:
    """Meet the foes at the end of the lane. Returns what is left of the charger's stride."""
    body_id, direction = draft.body_of(actor).id, run.direction
    speed = order.speed if had_run_up else len(run.path) - 1
    overrun = had_run_up and speed >= momentum.OVERRUN_SPEED
    round_budget.spend(draft, actor.id, overbears=1)
    if interrupts.meet_with_spears(draft, draft[body_id], direction):
        return None
    clashed, pyramid = clash(draft, actor, run.foes, direction, speed, overrun=overrun)

    went_over: set[str] = set()
    if clashed.outcome == "pushed":
        went_over = push(draft, body_id, pyramid, direction, direction, advance=True)
    elif clashed.outcome == "trampled":
        _trample(draft, run, clashed)
    target = draft[clashed.foes[0]]
    if target.id not in went_over and "down" not in target.conditions:
        holds.settle(draft)
        weapon_attacks.strike(draft, actor.id, target.id, order.strike, direction, charging=True, run_up=had_run_up)
    return _run_on(draft, draft[body_id], run, speed) if clashed.outcome == "trampled" else None


def _trample(draft: Draft, run: Lane, clashed: Clashed) -> None:
    throw = trample_dice(total_lb(clashed.force) + clashed.speed_lb)
    for foe, _ in run.foes:
        posture.knock_prone(draft, foe.id)
        take_damage.hurt(draft, foe.id, draft.roll("trample", foe.id, throw, by=clashed.who))


def footing(draft: Draft, body: Creature, speed: int) -> Check:
    """The check to stay upright after an overrun."""
    return draft.system.dexterity(body, _FOOTING.get(momentum.pace(speed, body), ()))


def _run_on(draft: Draft, body: Creature, run: Lane, speed: int) -> Stride | None:
    covered = lanes.cost_to_foe(draft, body, run)
    travel(draft, body.id, (body.at, step(body.at, run.direction)), "advance", run.direction)
    if not draft.check("footing", body.id, footing(draft, body, speed)):
        posture.knock_prone(draft, body.id)
        return None
    speed -= OVERRUN_SLOWS
    onward = lanes.trace(draft, draft[body.id], lanes.beyond(run), speed - covered, least_hexes=1)
    if not _run(draft, body.id, onward, again=True) or onward.halted:
        return None
    steps = (*momentum.steps_along(run.path), run.direction, *momentum.steps_along(onward.path))
    return replace(momentum.stride_of(draft.clock.round, steps), speed=speed, overran=True, line=onward.rest)
