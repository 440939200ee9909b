"""Forcing a door or a gate: the weight of all who push it, against its strength and the weight of those who hold it."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Literal

from ..core.dice import Check
from ..core.hexes import Hex, side_toward, step
from ..core.records import record, replace
from ..draft import Draft
from ..mechanics import door_holds, momentum, posture, round_budget
from ..mechanics.forced_movement import displace
from ..mechanics.weight import speed_lb, total_lb
from ..model.commands import Deed
from ..model.creatures import Creature
from ..model.events import THE_DOOR, Clashed, Forced, Load
from ..model.field import Between
from ..movement.working_doors import require_shut
from ..space import doors
from ..space.doors import Door
from ..turns.actions import Option, Wishes, offered_against, offered_alone, offered_toward, rule
from . import overbear
from .push_cache import PushCache
from .pyramid import Front, Pyramid, find_backing, find_pyramid

_UNHELD = Pyramid((), (), 0, None, (), ())


@record
class Pusher:
    """One who throws his weight at a door, the leaf that he meets, and his speed if he charges."""

    actor: Creature
    leaf: Between
    speed: int = 0

    @property
    def direction(self) -> int:
        return side_toward(*self.leaf) or 0


@record
class WeighedDoor:
    """A try at a door that is weighed but not yet rolled. `forced` is as it would be told if the door held."""

    door: Door
    pushers: tuple[Pusher, ...]  # The one who rolls is the first.
    backing: tuple[Creature, ...]
    holding: Pyramid
    forced: Forced
    check: Check

    @property
    def chance(self) -> Fraction:
        return self.check.chance


def _roller_first(cache: PushCache, pushers: Iterable[Pusher]) -> list[Pusher]:
    """The best at pushing rolls for all, and of equals the heaviest."""
    draft = cache.draft

    def rank(pusher: Pusher) -> tuple[int, int, str]:
        lb = total_lb(cache.loads([draft.body_of(pusher.actor)]))
        return overbear.push_check(draft, pusher.actor, (), 0, ()).needs, -lb, pusher.actor.id

    return sorted(pushers, key=rank)


def _backing(cache: PushCache, pushers: Sequence[Pusher]) -> tuple[Creature, ...]:
    """All who back the pushers, and are not pushers themselves."""
    bodies = [cache.draft.body_of(one.actor) for one in pushers]
    found = {
        other.id: other
        for body, pusher in zip(bodies, pushers, strict=True)
        for other in find_backing(cache, body, pusher.direction, pusher.leaf[1]).weighed
    }
    return tuple(found[id_] for id_ in sorted(found.keys() - {body.id for body in bodies}))


def _holding(cache: PushCache, door: Door, attacker: Creature | None) -> tuple[list[Front], Pyramid]:
    """Those who hold a door against a push through its first leaf, and their pyramids as one."""
    fronts = [(body, leaf[0]) for body, leaf in door_holds.holders(cache.draft, door)]
    if not fronts:
        return [], _UNHELD
    return fronts, find_pyramid(cache, fronts, side_toward(*door.leaves[0]) or 0, attacker)


def _resisting(cache: PushCache, door: Door, holding: Pyramid) -> tuple[Load, ...]:
    return Load(THE_DOOR, door.edge.resists_lb, 0), *cache.loads(holding.weighed)


def resistance(draft: Draft, leaf: Between) -> tuple[Load, ...]:
    """What a push through a leaf would have to beat: the door's strength, and then the weight of those who hold it."""
    cache, door = PushCache(draft), doors.door_at(draft, *leaf)
    return _resisting(cache, door, _holding(cache, door, None)[1]) if door else ()


def weigh(cache: PushCache, pushers: Iterable[Pusher], *, backed: bool) -> WeighedDoor:
    """Set all who push one door, and with `backed` those behind them, against it and its holders' pyramids."""
    draft, ranked = cache.draft, _roller_first(cache, pushers)
    roller, bodies = ranked[0], [draft.body_of(one.actor) for one in ranked]
    door = doors.door_at(draft, *roller.leaf)
    assert door
    fronts, holding = _holding(cache, door, bodies[0])
    backing = _backing(cache, ranked) if backed else ()
    draft.meet(*bodies, *backing, *holding.bodies)
    clash = Clashed(
        who=roller.actor.id,
        foes=tuple(draft.master_of(body).id for body, _ in fronts),
        at=roller.leaf[1],
        direction=roller.direction,
        outcome="held",
        force=cache.loads(bodies),
        pyramid=_resisting(cache, door, holding),
        hexes=tuple(at for one in holding.bodies for at in one.hexes),
        depth=holding.depth,
        speed=max(one.speed for one in ranked),
        speed_lb=sum(speed_lb(one.speed) for one in ranked),
        backing=cache.loads(backing),
    )
    forced = Forced(clash.who, clash, tuple(one.actor.id for one in ranked), door.edge.gate, door.edge.barred)
    # Each charger brings the weight of his own speed.
    thrust = (*clash.thrust, Load(clash.who, clash.speed_lb, 0))
    check = overbear.push_check(draft, roller.actor, thrust, 0, clash.pyramid)
    return WeighedDoor(door, tuple(ranked), backing, holding, forced, check)


def weigh_each_door(cache: PushCache, pushers: Iterable[Pusher], *, backed: bool) -> list[WeighedDoor]:
    """Weigh one try for each door that some of the pushers meet, in the order of the first to meet each."""
    by_door: dict[object, list[Pusher]] = {}
    for pusher in pushers:
        edge = cache.draft.edge(*pusher.leaf)
        by_door.setdefault((edge and edge.gate) or pusher.leaf, []).append(pusher)
    return [weigh(cache, some, backed=backed) for some in by_door.values()]


def pusher_at_a_door(draft: Draft, actor: Creature, direction: int, speed: int = 0) -> Pusher | None:
    """A creature as the pusher of the shut door that is next to it in a direction, if there is one."""
    body = draft.body_of(actor)
    leaf = next(doors.shut_ahead(draft, body, direction), None) if body.standing else None
    return Pusher(actor, leaf, speed) if leaf else None


def decide(draft: Draft, trial: WeighedDoor) -> bool:
    """Roll a weighed try, and return whether it burst the door. Nobody is moved yet.

    A secret door is given away, whether it holds or not.
    """
    forced, edge = trial.forced, replace(trial.door.edge, secret=False)
    if bursts := draft.check("overbear", forced.who, trial.check):
        forced = replace(forced, clash=replace(forced.clash, outcome="pushed"))
        edge = replace(edge, open=True, burst=True, locked=False, barred=False)
    doors.change(draft, trial.door, edge)
    draft.emit(forced)
    return bursts


def throw_back(draft: Draft, bodies: Iterable[Creature], direction: int) -> None:
    """Drive back those who held a door that has burst, but for any who have been moved since they were weighed."""
    unmoved = [now for was in bodies if (now := draft[was.id]).at == was.at and now.standing]
    displace(draft, sorted(unmoved, key=lambda one: one.id), direction)


def carry_out(draft: Draft, trial: WeighedDoor, *, advance: bool = True) -> None:
    """Roll a weighed try. If the door bursts, its holders give way and each pusher may follow."""
    if decide(draft, trial):
        throw_back(draft, trial.holding.bodies, trial.forced.clash.direction)
        for pusher in trial.pushers:
            body = draft.body_of(draft[pusher.actor.id])
            overbear.push(draft, body.id, _UNHELD, pusher.direction, body.facing, advance)


def charge_doors(draft: Draft, chargers: Iterable[Pusher | None]) -> None:
    """Try each door that some chargers have run up to, with all their weight and speed."""
    there = [one for one in chargers if one and draft[one.actor.id].at == one.actor.at]
    for trial in weigh_each_door(PushCache(draft), there, backed=False) if there else ():
        carry_out(draft, trial)


def best_threat(draft: Draft, door: Door, side: str) -> WeighedDoor | None:
    """The best try that a side's foes could make by shoving together, as they now stand beyond a door."""
    crowds: dict[tuple[str, int], dict[str, Pusher]] = {}
    for near, far in door.leaves:
        body = draft.standing_at(far)
        if body and draft.side_of(body) != side and not any(map(round_budget.helpless, draft.pair(body))):
            pusher = Pusher(draft.master_of(body), (far, near))
            crowds.setdefault((draft.side_of(body), pusher.direction), {})[body.id] = pusher
    cache, backed = PushCache(draft), draft.options.ranks_push != "off"
    tries = [weigh(cache, crowds[key].values(), backed=backed) for key in sorted(crowds)]
    return min(tries, key=lambda one: one.check.needs, default=None)


@record
class ForceDoor(Deed):
    between: Between
    advance: bool = True
    do: Literal["force_door"] = "force_door"


@rule
def force_door(draft: Draft, order: ForceDoor) -> None:
    """Overbear a shut door. It costs what a push does."""
    actor, body = round_budget.mover(draft, order.actor)
    round_budget.upright(body)
    door = doors.reached_by(draft, actor, order.between)
    require_shut(door)
    if not overbear.overbears_left(draft, actor):
        draft.forbid(actor, f"{actor.name} has no overbear left this round.")
    round_budget.pay_move(draft, body, 1, "Forcing a door")
    round_budget.spend(draft, actor.id, overbears=1)
    momentum.set_stride(draft, body.id, None)
    posture.lower_spear(draft, actor.id)
    if body.sheet.footprint == 1:
        draft.carry(body.id, body.at, side_toward(*door.leaves[0]))
    pusher = Pusher(draft[actor.id], door.leaves[0])
    carry_out(draft, weigh(PushCache(draft), [pusher], backed=draft.options.ranks_push == "on"), advance=order.advance)


@offered_alone(ForceDoor)
def _offer_force_door(draft: Draft, actor: Creature) -> Iterator[Option[ForceDoor]]:
    """Offer it at each shut door, but under "More" to one who is inside, or who need only open it."""
    body = draft.body_of(actor)
    for door in doors.beside(draft, body) if body.standing else ():
        if not door.edge.open:
            fast = door.edge.locked or door.edge.barred or door_holds.holders(draft, door)
            yield Option(
                ForceDoor(actor.id, door.leaves[0]), "usual" if fast and not door.from_inside else "seldom", 1002
            )


def leaf_toward(draft: Draft, actor: Creature, hexes: Sequence[Hex]) -> Between | None:
    """The leaf of a shut door that lies between a creature and one of some hexes."""
    body = draft.body_of(actor)
    ways = (way for way in range(6) if any(step(at, way) in hexes for at in body.hexes))
    pushers = (pusher_at_a_door(draft, actor, way) for way in ways) if draft.has_edges else ()
    return next((one.leaf for one in pushers if one and one.leaf[1] in hexes), None)


@offered_toward(ForceDoor)
def _offer_force_toward(draft: Draft, actor: Creature, at: Hex, wishes: Wishes) -> Iterator[Option[ForceDoor]]:
    if not (wishes.target and wishes.target.standing) and (leaf := leaf_toward(draft, actor, [at])):
        yield Option(ForceDoor(actor.id, leaf, wishes.advance), "walk", 0 if wishes.mode == "push" else 20)


@offered_against(ForceDoor)
def _offer_force_against(
    draft: Draft, actor: Creature, target: Creature, wishes: Wishes
) -> Iterator[Option[ForceDoor]]:
    if target.standing and (leaf := leaf_toward(draft, actor, draft.body_of(target).hexes)):
        yield Option(ForceDoor(actor.id, leaf, wishes.advance), "push", -1)
