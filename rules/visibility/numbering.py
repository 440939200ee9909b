"""Renumbers creatures and formations as they come into view, so that “Goblin 7” does not give away six more.

A newcomer takes the lowest number that the players have not met, and a hidden one who had that number gets another.
Whoever they have seen keeps his name.
"""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import count

from ..core.records import replace
from ..draft import Draft
from ..model import events as ev
from ..model.creatures import Creature
from ..model.formations import Formation
from ..model.sheets import stem_of
from ..model.toll import Toll

_Thing = Creature | Formation


@dataclass(frozen=True, slots=True)
class _Named:
    id: str
    name: str
    hidden: bool
    known: bool  # The players have seen it under this name.
    was_hidden: bool

    @property
    def number(self) -> int:
        return int(self.name[len(stem_of(self.name)) :][:20] or 1)


def _new_names(stem: str, namesakes: Sequence[_Named], *, gap: bool) -> dict[str, str]:
    """New names, by id, for those whose names share a stem. With `gap`, one of them has gone unseen."""
    unknown = sorted((one for one in namesakes if not one.known), key=lambda one: one.number)
    newcomers = [one for one in unknown if not one.hidden and one.name != stem]
    unseen = [one for one in unknown if one.hidden]
    # A number that was typed for someone with no hidden namesakes, as in "Prisoner 24", is only part of his name.
    last_of_many = len(namesakes) > len(newcomers) and all(one.was_hidden for one in newcomers)
    if not newcomers or not (unseen or gap or last_of_many):
        return {}
    met = {one.number for one in namesakes if one.known or (one.name == stem and not one.hidden)}
    free = (number for number in count(1) if number not in met)
    numbers = {one.id: next(free) for one in newcomers}
    taken = {*met, *numbers.values()}
    held = taken | {one.number for one in unseen}
    spare = (number for number in count(1) if number not in held)
    numbers |= {one.id: next(spare) for one in unseen if one.number in taken and one.name != stem}
    names = {id_: f"{stem} {number}" for id_, number in numbers.items()}
    if len(newcomers) == 1 and not met:  # Even "Goblin 1" would say that there is a second.
        names[newcomers[0].id] = stem
        names |= {one.id: f"{stem} {next(spare)}" for one in unseen if one.name == stem}
    return {one.id: names[one.id] for one in namesakes if names.get(one.id, one.name) != one.name}


def _renamed(
    draft: Draft,
    things: Sequence[_Thing],
    stems: Set[str],
    before: Mapping[str, _Thing | None],
    gaps: Set[str] = frozenset(),
) -> dict[str, str]:
    """New names, by id, for the `things` whose names have one of `stems`."""
    kinds: dict[str, list[_Named]] = {}
    prefixes = tuple(stems)
    for one in things:
        if one.name.startswith(prefixes) and (stem := stem_of(one.name)) in stems:
            was = before.get(one.id, one)
            side = one.sheet.side if isinstance(one, Creature) else one.side
            known = one.met or side == draft.setting.party or _was_in_view(draft, was)
            kinds.setdefault(stem, []).append(_Named(one.id, one.name, one.hidden, known, bool(was and was.hidden)))
    return {
        id_: name
        for stem, namesakes in kinds.items()
        for id_, name in _new_names(stem, namesakes, gap=stem in gaps).items()
    }


def _was_in_view(draft: Draft, was: _Thing | None) -> bool:
    return was is not None and not was.hidden and draft.was_shown(was.id)


def _rename(draft: Draft, creatures: Mapping[str, str], formations: Mapping[str, str]) -> None:
    """Apply new names, also to this action's events that hold a name as text."""
    new = {draft[id_].name: name for id_, name in creatures.items()}
    new |= {draft.formation(id_).name: name for id_, name in formations.items()}
    for id_, name in creatures.items():
        draft.put(replace(draft[id_], sheet=replace(draft[id_].sheet, name=name)))
    for id_, name in formations.items():
        draft.put_formation(replace(draft.formation(id_), name=name))
    if new and draft.changes.clock:
        clock, old_clock = draft.clock, draft.fork().clock
        toll, seen = _in_toll(clock.toll, old_clock.toll, new), _in_toll(clock.toll_seen, old_clock.toll_seen, new)
        draft.put_clock(replace(clock, toll=toll, toll_seen=seen))
    for place, event in enumerate(draft.events if new else ()):
        if isinstance(event, ev.Ordered | ev.Shaken):
            draft.events[place] = replace(event, name=new.get(event.name, event.name))
        elif isinstance(event, ev.Ranked | ev.TurnBegan | ev.Arranged):
            draft.events[place] = replace(event, formation=new.get(event.formation, event.formation))
        elif isinstance(event, ev.Waived):
            old = "|".join(map(re.escape, sorted(new, key=len, reverse=True)))
            words = re.sub(rf"\b(?:{old})(?! ?\d)\b", lambda found: new[found[0]], event.refusal)
            draft.events[place] = replace(event, refusal=words)


def _in_toll(toll: Toll, before: Toll, new: Mapping[str, str]) -> Toll:
    """A toll with the new names in its heaviest blow, if that was struck in this action."""
    blow = toll.heaviest
    if blow is None or blow is before.heaviest:
        return toll
    striker, victim = (new.get(name, name) for name in (blow.striker, blow.victim))
    return replace(toll, heaviest=replace(blow, striker=striker, victim=victim))


def _visibility_changed(now: Mapping[str, _Thing | None], before: Mapping[str, _Thing | None]) -> list[_Thing]:
    """Those that are new, or have gone into or out of view."""
    return [one for id_, one in now.items() if one and not ((was := before[id_]) and was.hidden == one.hidden)]


def _gaps(draft: Draft, now: Mapping[str, _Thing | None], before: Mapping[str, _Thing | None]) -> set[str]:
    """The stems that have lost one whom the players never saw: he was removed, or given another name."""
    return {
        stem
        for id_, was in before.items()
        if was and not (was.met or _was_in_view(draft, was))
        if (stem := stem_of(was.name)) != ((one := now[id_]) and stem_of(one.name))
    }


def number_newcomers(draft: Draft) -> None:
    """After each action, renumber those who came into view, and mark those who left it as `met`."""
    changes = draft.changes
    if not (changes.formations or draft.is_private) and all(
        one is None or ((was := draft.as_before(id_)) and was.hidden == one.hidden)
        for id_, one in changes.creatures.items()
    ):
        return
    old = draft.fork()
    creatures = {id_: old.find(id_) for id_ in changes.creatures}
    formations = {id_: old.find_formation(id_) for id_ in changes.formations}
    people = _visibility_changed(changes.creatures, creatures)
    units = _visibility_changed(changes.formations, formations)
    for one in (*people, *units):
        if one.hidden and _was_in_view(draft, (creatures if isinstance(one, Creature) else formations)[one.id]):
            if isinstance(one, Creature):
                draft.put(replace(one, met=True))
            else:
                draft.put_formation(replace(one, met=True))
    names = []
    for changed, now, before, everything in (
        (people, changes.creatures, creatures, draft.everyone),
        (units, changes.formations, formations, draft.formations),
    ):
        gaps = _gaps(draft, now, before)
        stems = gaps | {stem_of(one.name) for one in changed}
        names.append(_renamed(draft, everything(), stems, before, gaps) if stems else {})
    _rename(draft, *names)


def number_from_the_start(draft: Draft) -> None:
    """Renumber everyone, in a battle that the players have not seen yet."""
    names = [
        _renamed(draft, things, {stem_of(one.name) for one in things}, dict.fromkeys(one.id for one in things))
        for things in (draft.everyone(), draft.formations())
    ]
    _rename(draft, *names)
