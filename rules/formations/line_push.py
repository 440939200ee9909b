"""The line push: every file rolls against the field as it stood, and then all give way and step up together."""

from collections.abc import Container, Iterable, Sequence, Sized

from ..core.hexes import step
from ..core.outcomes import known
from ..core.records import replace
from ..core.refusal import Forbidden, agreeing
from ..draft import Draft
from ..mechanics import round_budget
from ..mechanics.forced_movement import displace
from ..model.commands import FormationOrder, LinePush
from ..model.creatures import Creature
from ..model.events import Moved, Ordered
from ..model.formations import Drill, Formation
from ..push import forcing, overbear
from ..push.forcing import WeighedDoor
from ..push.overbear import WeighedPush
from ..push.push_cache import PushCache
from . import ranks, shield_lock
from .line_movement import Files, LineMovement
from .marching import way_of
from .ranks import Laggards


def _may_push(draft: Draft, actor: Creature, laggards: Laggards) -> bool:
    if not (body := laggards.mover(draft, actor)):
        return False
    try:
        if not overbear.overbears_left(draft, actor):
            draft.forbid(actor, f"{actor.name} has no overbear left this round.")
        round_budget.require_move(draft, body, 1, "A push")
    except Forbidden as refusal:
        why = "no move left" if overbear.overbears_left(draft, actor) else "has pushed already"
        laggards.add(actor, why, refusal=refusal)
        return False
    return True


def trials(cache: PushCache, actors: Sequence[Creature], direction: int) -> tuple[list[WeighedPush], Laggards]:
    """Weigh a push for each actor who has a standing foe in the next hex. Also returns those who cannot push."""
    draft, found, laggards = cache.draft, [], Laggards()
    for actor in actors:
        body = draft.body_of(actor)
        ahead = cache.stances[step(body.at, direction)]
        if not body.standing or (body.sheet.footprint == 1 and (not ahead or ahead[2] == actor.sheet.side)):
            continue  # Most of a line is behind its own front rank.
        fronts = overbear.in_front(draft, body, direction)
        allies = [other for other, _ in fronts if draft.allied(body, other)]
        # To say that he cannot push would give away a foe whom nobody has seen.
        lurking = all(other.hidden and not body.hidden for other, _ in fronts if other not in allies)
        told = Laggards() if lurking else laggards
        if len(allies) == len(fronts) or not _may_push(draft, actor, told):
            continue
        if allies:
            draft.meet(*allies if not lurking else ())
            told.add(actor, "in the way", draft.master_of(allies[0]))
            continue
        trial = overbear.weigh(cache, actor, fronts, direction, backed=draft.options.ranks_push != "off")
        beyond = (draft.master_of(one) for one in trial.pyramid.file if one.formation in (None, actor.formation))
        if comrade := next((one for one in beyond if actor.formation and one.formation == actor.formation), None):
            laggards.add(actor, "in the way", comrade)  # A line does not drive its own men out of it.
        else:
            found.append(trial)
    return found, laggards


def door_trials(
    cache: PushCache, actors: Sequence[Creature], direction: int, at_foes: Sequence[WeighedPush], laggards: Laggards
) -> list[WeighedDoor]:
    """Weigh one try for each shut door that the other actors stand at. Those who cannot push join the laggards."""
    draft, busy = cache.draft, {trial.clashed.who for trial in at_foes}
    at_doors = (forcing.pusher_at_a_door(draft, actor, direction) for actor in actors if actor.id not in busy)
    pushers = [one for one in at_doors if one and _may_push(draft, one.actor, laggards)]
    return forcing.weigh_each_door(cache, pushers, backed=draft.options.ranks_push != "off")


def from_the_left(draft: Draft, formation: Formation) -> list[Creature]:
    return sorted(ranks.front_first(draft, formation), key=lambda one: formation.frame.lane(one.at))


def way_to_push(draft: Draft, formation: Formation, order: FormationOrder) -> int:
    """The direction of a push: the one ordered, or else the facing, unless another front hexside meets far more foes.

    A bowed front shows more of its other hexsides, but a push that way would cut across the files and shred both lines.
    """
    if order.direction is not None:
        return way_of(formation, order)
    seen = draft.known()
    hexes = [(body, at) for body in ranks.standing(seen, formation) for at in body.hexes]
    own = {at for _, at in hexes}

    def foes(way: int) -> int:
        beyond = ((body, ahead) for body, at in hexes if (ahead := step(at, way)) not in own)
        return sum(not seen.allied(body, other) for body, at in beyond if (other := seen.standing_at(at)))

    def doors(way: int) -> int:
        return sum(bool(forcing.pusher_at_a_door(seen, body, way)) for body, _ in hexes) if order.force else 0

    facing = formation.frame.facing
    return max(formation.frame.front, key=lambda way: (foes(way) * (3 if way == facing else 1), doors(way)))


def require_a_foe(draft: Draft, name: str, found: Sized, laggards: Laggards, *, force: bool = False) -> None:
    if not found:
        lacking = "has/have no foe in the next hex" + (", nor a shut door" if force else "")
        cannot = "cannot push" if laggards.events else lacking
        raise laggards.nobody(draft, f"{name} {agreeing(name, cannot)}")


def push(draft: Draft, formation: Formation, order: FormationOrder) -> Laggards:
    """Carry out a formation's order to push. Returns those who could not."""
    direction = way_to_push(draft, formation, order)
    return _resolve_push(
        draft, formation.name, from_the_left(draft, formation), direction, order.order, force=order.force
    )


def line_push(draft: Draft, order: LinePush) -> None:
    """Carry out a line push by some creatures, who need not be in a formation."""
    actors = {one.id: one for one in (draft.master_of(round_budget.on_field(draft, id_)) for id_ in order.actors)}
    _resolve_push(draft, "", list(actors.values()), order.direction, "push", order.stay, force=order.force)


def _resolve_push(
    draft: Draft,
    name: str,
    actors: Sequence[Creature],
    direction: int,
    order: Drill,
    stay: Container[str] = (),
    *,
    force: bool,
) -> Laggards:
    cache = PushCache(draft)
    found, laggards = trials(cache, actors, direction)
    at_doors = door_trials(cache, actors, direction, found, laggards) if force else []
    require_a_foe(draft, name or "The line", found or at_doors, laggards, force=force)
    draft.emit(Ordered(found[0].clashed.who if found else at_doors[0].forced.who, name, order, direction))
    movement = _roll(Files(cache, found, direction))
    following = movement.following(stay)
    laggards.tell(draft)
    for trial in found:
        _spend(draft, draft[trial.clashed.who], direction)
    # By id, so that the dice for a cliff fall to the same men whatever the order of the pushers.
    displace(draft, [draft[id_] for id_ in sorted(movement.driven)], direction)
    _step_up(draft, following, direction)
    for trial_at_a_door in at_doors:
        _force(draft, trial_at_a_door, direction, stay)
    return laggards


def _force(draft: Draft, trial: WeighedDoor, direction: int, stay: Container[str]) -> None:
    """Roll for all who push one door. If it bursts, they follow as winners do."""
    for pusher in trial.pushers:
        _spend(draft, draft[pusher.actor.id], direction)
    if forcing.decide(draft, trial):
        forcing.throw_back(draft, trial.holding.file, direction)
        winners = sorted(draft.body_of(pusher.actor).id for pusher in trial.pushers)
        movement = LineMovement(Files(PushCache(draft), (), direction), (), ())
        _step_up(draft, movement.following(stay, winners), direction)


def _step_up(draft: Draft, ids: Iterable[str], direction: int) -> None:
    for id_ in sorted(ids):
        start = draft[id_].at
        body = draft.carry(id_, step(start, direction))
        rider = draft.rider_of(body)
        draft.emit(Moved(id_, (start, body.at), "advance", rider=rider.id if rider else None))


def _roll(files: Files) -> LineMovement:
    """Roll for every file, and tell each result, which may rest on the rolls beside it."""
    draft, wins, bursts, places = files.cache.draft, [], [], []
    draft.at_the_limit = {trial.clashed.who for trial, locks in zip(files.trials, files.locks, strict=True) if locks}
    for trial in files.trials:
        roll = trial.check and draft.checked("overbear", trial.clashed.who, trial.check)
        wins.append(known(bool(roll and roll.passed)))
        bursts.append(known(bool(roll and shield_lock.bursts(draft, roll.check, roll.face))))
        places.append(len(draft.events))
        draft.emit(trial.clashed)
    movement = LineMovement(files, wins, bursts)
    for number, (trial, place) in enumerate(zip(files.trials, places, strict=True)):
        gives, strained = movement.gives[number], movement.strained[number]
        if gives:
            draft.events[place] = replace(trial.clashed, outcome="pushed", lock="burst" if strained else None)
        elif strained:
            draft.events[place] = replace(trial.clashed, lock="held")
        if strained:
            draft.meet(*(lock.holder for lock in files.locks[number]))
    return movement


def _spend(draft: Draft, actor: Creature, direction: int) -> None:
    """Spend a pusher's overbear and move, and turn him to face the push. A big body has no room to turn."""
    body = draft.body_of(actor)
    facing = direction if body.sheet.footprint == 1 else body.facing
    for one in draft.pair(body):
        spent = draft.spent(one)
        spent = replace(spent, move=spent.move + (one.id == body.id), overbears=spent.overbears + (one.id == actor.id))
        draft.put(replace(one, spent=spent, facing=facing, stride=None, conditions=one.conditions - {"set"}))
