"""Lists those who could charge or push in their next turn, each with the battle as he would find it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from ..core.bearings import Line
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import momentum, round_budget, turn_timers, weight
from ..model.battle import Battle
from ..model.creatures import Creature
from ..model.events import Load
from ..push import charge, overbear
from ..push.lanes import Lane

# One whose move is a secret is supposed to be as fast as a horse, or how far he threatens would tell it.
SUPPOSED_MOVE = 12

# Rounds a chance as its viewer is told it. The worst threat is chosen by this, so the choice tells him no more.
Rounding = Callable[[Fraction], Fraction]


@dataclass(slots=True, eq=False)
class Attacker:
    """A creature, in the round in which he next acts, with everybody where they stand now."""

    battle: Battle
    draft: Draft
    actor: Creature
    body: Creature
    reach: int  # Of a charge, or 0 if he cannot make one.
    walk: int  # The move that he has before a push.
    top_speed: int
    _chances: dict[tuple[int, int], Fraction] = field(default_factory=dict)

    def has_run_up(self, line: Line) -> bool:
        return self.body.stride is not None and momentum.run_up(self.draft, self.body, line) == "made"

    def impact(self, line: Line, lane: Lane) -> tuple[int, bool]:
        """The most speed with which he could meet the foe at the end of a lane, and whether it is an overrun."""
        if self.has_run_up(line):
            return self.top_speed, self.top_speed >= momentum.OVERRUN_SPEED
        return len(lane.path) - 1, False

    def chance(self, speed: int, against: tuple[Load, ...]) -> Fraction:
        """His chance of winning at a speed against some weight."""
        key = weight.speed_lb(speed), weight.bonus_of(against)
        if key not in self._chances:
            own = weight.loads(self.draft, [self.body])
            self._chances[key] = overbear.push_check(self.draft, self.actor, own, speed, against).chance
        return self._chances[key]


def _ready(battle: Battle, draft: Draft, id_: str, *, supposed: bool) -> Attacker | None:
    try:
        actor, body = round_budget.mover(draft, id_)
        round_budget.upright(body)
    except Refusal:
        return None
    top, move = momentum.top_speed(draft, body), round_budget.move_left(draft, body)
    reach = top
    if supposed:
        reach, move, top = momentum.TOP_PACE * SUPPOSED_MOVE, SUPPOSED_MOVE, max(top, momentum.OVERRUN_SPEED)
    return Attacker(battle, draft, actor, body, reach * charge.can_charge(draft, id_), move - 1, top)


def attackers(now: Battle, later: Battle, *, blind: bool, move_is_secret: Callable[[str], bool]) -> list[Attacker]:
    """Everyone who is fit to act, by id. `later` is the next round, for those who have acted or whose turn is past."""
    present, coming = Draft(now, blind=blind), Draft(later, blind=blind)
    found = []
    for body in sorted(present.everyone(), key=lambda one: one.id):
        if body.rides or not body.standing:
            continue
        supposed, turn = move_is_secret(body.id), present.clock.turn
        waiting = round_budget.fresh(present, body) and (turn is None or turn_timers.place_of(present, body) >= turn)
        ready = _ready(now, present, body.id, supposed=supposed) if waiting else None
        if ready := ready or _ready(later, coming, body.id, supposed=supposed):
            found.append(ready)
    return found
