"""Adds each action to the battle's two tolls: the whole one, and that of what the players saw."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..core.records import replace
from ..draft import Draft
from ..model.creatures import Creature
from ..model.events import Brawled, Rolled
from ..model.sheets import stem_of
from ..model.toll import Fate, HeavyBlow, Losses, Toll
from . import ending

_CONDITIONS: tuple[Fate, ...] = ("dead", "dying", "down", "bound", "pinned", "incapacitated")
_TELLING = ending.BEATEN | {"dying"}

# A creature before an action, and after it unless it was removed.
_Change = tuple[Creature, Creature | None]


def keep(draft: Draft, fell: Sequence[str]) -> None:
    """Bring the tolls up to date with an action that is otherwise finished. Those who `fell` went over an edge."""
    changes = [(was, now) for id_, now in draft.changes.creatures.items() if (was := _changed(draft, id_, now))]
    blows = list(_blows(draft))
    if not (changes or blows):
        return
    clock = draft.clock
    toll = _added(draft, clock.toll, changes, blows, fell, seen=False)
    secret = any(one and (one.hidden or one.out_unseen) for pair in changes for one in pair)
    if draft.is_private:
        seen = clock.toll_seen
    elif secret or clock.toll != clock.toll_seen or not all(in_view for _, in_view in blows):
        seen = _added(draft, clock.toll_seen, changes, blows, fell, seen=True)
    else:
        seen = toll
    if (toll, seen) != (clock.toll, clock.toll_seen):
        draft.put_clock(replace(clock, toll=toll, toll_seen=seen))


def _changed(draft: Draft, id_: str, now: Creature | None) -> Creature | None:
    """A creature as it was, if this action may have changed its fate or whether it is seen to fight."""
    was = draft.as_before(id_)
    if was is None or now is None or was.hidden != now.hidden:
        return was
    same = was.conditions is now.conditions or was.conditions & _TELLING == now.conditions & _TELLING
    return None if same and was.routed == now.routed and was.sidelined == now.sidelined else was


def _added(
    draft: Draft,
    toll: Toll,
    changes: Sequence[_Change],
    blows: Sequence[tuple[HeavyBlow, bool]],
    fell: Sequence[str],
    *,
    seen: bool,
) -> Toll:
    for blow, in_view in blows:
        if (in_view or not seen) and blow.points > (toll.heaviest.points if toll.heaviest else 0):
            toll = replace(toll, heaviest=blow)
    if not changes:
        return toll
    if shifts := list(_shifts(changes, fell, seen=seen)):
        numbers = Counter({(one.side, one.kind, one.fate): one.number for one in toll.losses})
        numbered = {one.kind for one in toll.losses if one.numbered}
        for creature, fate, by in shifts:
            key = creature.sheet.side, (kind := stem_of(creature.name)), fate
            numbered.update([kind] if kind != creature.name else [])
            numbers[key] = max(0, numbers[key] + by)
        losses = (Losses(*key, number, key[1] in numbered) for key, number in sorted(numbers.items()) if number)
        toll = replace(toll, losses=tuple(losses))
    return _with_the_round(draft, toll, changes)


def _fate(creature: Creature, *, seen: bool) -> Fate | None:
    conditions = creature.conditions
    fled = "left" in conditions or (creature.routed and not (seen and creature.out_unseen))
    return next((fate for fate in _CONDITIONS if fate in conditions), "fled" if fled else None)


def _shifts(changes: Sequence[_Change], fell: Sequence[str], *, seen: bool) -> Iterator[tuple[Creature, Fate, int]]:
    """Each fate that a creature takes on or leaves. One who is removed or hidden stays counted as he was."""
    for was, now in changes:
        if now is None or (seen and now.hidden):
            continue
        if now.id in fell:
            yield now, "over_the_edge", 1
        old, new = _fate(was, seen=seen), _fate(now, seen=seen)
        if old != new:
            if old and not (seen and was.hidden):
                yield was, old, -1
            if new:
                yield now, new, 1


def _with_the_round(draft: Draft, toll: Toll, changes: Sequence[_Change]) -> Toll:
    """Note the round if someone in view has just left a fight between two sides or more."""
    before = draft.fork()
    gone = [
        (was, now is None or now.hidden)
        for was, now in changes
        if not (now and ending.seems_to_fight(now))
        and (ending.seems_to_fight(was) or (now and was.hidden and not now.hidden and _fate(was, seen=True) is None))
        and not before.rider_of(was)
    ]
    vanished = all(unseen for _, unseen in gone)
    if not gone or (vanished and not toll.round) or (toll.round, toll.vanished) == (draft.clock.round, vanished):
        return toll
    if len({*ending.sides_in_view(draft), *(was.sheet.side for was, _ in gone)}) < 2:
        return toll
    return replace(toll, round=draft.clock.round, vanished=vanished)


def _blows(draft: Draft) -> Iterator[tuple[HeavyBlow, bool]]:
    """The blows and tramples that could be the heaviest yet, each with whether both its creatures are in view."""
    events, seen = draft.events, draft.clock.toll_seen.heaviest
    least = seen.points if seen else 0
    for place, event in enumerate(events, 1):
        if type(event) is Rolled and event.total > least and event.kind in ("damage", "trample"):
            effect = events[place] if place < len(events) else None
            pool = effect.pool if isinstance(effect, Brawled) else "damage"
            striker = draft.find(event.by or "")
            if striker and (victim := draft.find(event.who)) and victim is not striker and pool != "control":
                blow = HeavyBlow(striker.name, victim.name, event.total, "trample" if event.kind == "trample" else pool)
                yield blow, not (striker.hidden or victim.hidden)
