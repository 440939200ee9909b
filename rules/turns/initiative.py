"""The order of play: by side or by creature, rolled or typed in, and surprise."""

from bisect import bisect_left
from collections.abc import Sequence

from ..core.dice import Throw
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import turn_timers
from ..model.battle import Slot
from ..model.commands import Initiative
from ..model.creatures import Creature, Note
from ..model.events import Became, Ranked
from ..visibility import fog_of_war


def _bands(draft: Draft, scores: dict[str, int], *, together: bool) -> list[list[Creature]]:
    """Those who share a roll, the party first. A mount is filed with its rider, for when he is thrown."""
    bands: dict[object, list[Creature]] = {}
    for one in sorted(draft.everyone(), key=lambda one: one.sheet.side != draft.setting.party):
        if not draft.rider_of(one):
            shares = together and one.sheet.side != draft.setting.party
            key = (
                ("formation", one.formation)
                if one.formation
                else (one.sheet.kin, scores.get(one.id))
                if shares
                else one.id
            )
            if key in bands and not one.hidden and all(other.hidden for other in reversed(bands[key])):
                bands[key] = bands.pop(key)  # Its place among equals is that of the first who is seen.
            bands.setdefault(key, []).extend((one, draft[one.rides]) if one.rides else (one,))
    return list(bands.values())


def _slot(band: Sequence[Creature], score: int | None = None) -> Slot:
    return Slot(band[0].sheet.side, tuple(one.id for one in band), score)


def _kinds(draft: Draft, slot: Slot, *, seen: bool) -> list[tuple[str, str]]:
    """The kinds of creature in a slot. With `seen`, only those in view, so that their place cannot betray the rest."""
    loose = (one for id_ in slot.who if (one := draft.find(id_)) and not one.formation)
    return [
        one.sheet.kin for one in loose if not draft.rider_of(one) and (not seen or fog_of_war.is_exposed(draft, one))
    ]


def goes_together(draft: Draft) -> bool:
    """Whether foes of one kind share their turns in the present order."""
    slots = [_kinds(draft, slot, seen=True) for slot in draft.clock.order]
    places = zip(draft.clock.order, slots, strict=True)
    foes = [kin for slot, kinds in places for kin in kinds if slot.side != draft.setting.party]
    if len(set(foes)) == len(foes):  # Those in view do not settle it, and it is all one to them.
        slots = [_kinds(draft, slot, seen=False) for slot in draft.clock.order]
    return any(len(set(kinds)) < len(kinds) for kinds in slots)


def line_up(draft: Draft) -> None:
    """Set the order as it is before any roll: by side or by creature, as the options have it."""
    individual = draft.options.initiative == "individual"
    order = tuple(map(_slot, _bands(draft, {}, together=True))) if individual else ()
    clock = draft.clock
    draft.put_clock(replace(clock, order=order, individual=individual, turn=None if clock.turn is None else 0))
    if clock.turn is not None:
        turn_timers.retime(draft)


def enlist(draft: Draft, creature: Creature) -> None:
    """Add a newcomer to the order, with others of his kind or else last."""
    order = draft.clock.order
    if not draft.clock.individual or any(creature.id in slot.who for slot in order):
        return
    master = draft.master_of(creature)
    seen = fog_of_war.is_exposed(draft, master)
    for place, slot in enumerate(order):
        alike = master.sheet.kin in _kinds(draft, slot, seen=seen) and master.sheet.side != draft.setting.party
        if alike or master.id in slot.who:
            order = (*order[:place], replace(slot, who=(*slot.who, creature.id)), *order[place + 1 :])
            break
    else:
        order = (*order, _slot([creature]))
    draft.put_clock(replace(draft.clock, order=order))


def enlist_all(draft: Draft, masters: Sequence[Creature]) -> None:
    """Add many newcomers to the order, each with his mount. Unlike `enlist`, it goes through the order only once."""
    if not draft.clock.individual:
        return
    order, party = list(draft.clock.order), draft.setting.party
    last_first = list(enumerate(order))[::-1]
    places = {
        seen: {kin: place for place, slot in last_first for kin in _kinds(draft, slot, seen=seen)}
        for seen in (True, False)
    }
    # The order keeps the ids of the removed, and a newcomer may have been given one of those.
    listed = {id_: place for place, slot in enumerate(order) for id_ in slot.who}
    for one in masters:
        if (place := listed.get(one.id)) is None:
            kin = places[fog_of_war.is_exposed(draft, one)]
            place = len(order) if one.sheet.side == party else kin.setdefault(one.sheet.kin, len(order))
        if place == len(order):
            order.append(Slot(one.sheet.side, (), None))
        new = (id_ for id_ in (one.id, one.rides) if id_ and id_ not in listed)
        order[place] = replace(order[place], who=(*order[place].who, *new))
    draft.put_clock(replace(draft.clock, order=tuple(order)))


def band_together(draft: Draft, members: Sequence[Creature]) -> None:
    """Give a new formation one slot: the turn in progress if that is a member's, and else the last of theirs."""
    clock = draft.clock
    if not clock.individual:
        return
    band = [one for member in members for one in reversed(draft.pair(draft.body_of(member)))]
    ids = {one.id for one in band}
    places = [place for place, slot in enumerate(clock.order) if not ids.isdisjoint(slot.who)]
    taken = clock.turn if clock.turn in places else max(places, default=None)
    order: list[Slot] = []
    turn = clock.turn
    for place, slot in enumerate(clock.order):
        if place == clock.turn:
            turn = len(order)
        if rest := tuple(id_ for id_ in slot.who if id_ not in ids):
            order.append(replace(slot, who=rest))
        if place == taken:
            order.append(_slot(band, slot.score))
    if taken is None:
        order.append(_slot(band))
    draft.put_clock(replace(clock, order=tuple(order), turn=turn))
    if turn is not None:
        turn_timers.retime(draft)


def _score(draft: Draft, side: str, leader: Creature | None, typed: int | None, band: int = 1) -> int:
    system = draft.system
    throw = replace(system.initiative_die, plus=system.dex_bonus(leader.sheet)) if leader else system.initiative_die
    who, name = (leader.id, draft.shared_formation_name([leader])) if leader else (None, "")
    if typed is not None:
        draft.emit(Ranked(side, who, typed, throw, band=band, formation=name))
        return typed
    tired = bool(leader and leader.exhaustion and system.has_actions)  # Disadvantage, since it is an ability check.
    faces, real = draft.throw("initiative", who or side, (Throw(1 + tired, throw.sides),))
    draft.emit(Ranked(side, who, min(faces) + throw.plus, throw, faces, real, band, name))
    return min(faces) + throw.plus


def rank(draft: Draft, order: Initiative) -> None:
    """The highest goes first. Ties go to the higher Dexterity, and then to the party."""
    scores, clock = dict(order.scores), draft.clock
    for name in (*scores, *order.surprised):
        if name not in clock.sides and draft.find(name) is None:
            raise Refusal(f"There is no side or creature “{name}” in this battle.")
    for name in scores:
        if draft.find(name) is None if clock.individual else name not in clock.sides:
            by = "creature" if clock.individual else "side"
            raise Refusal(f"Initiative goes by {by} in this battle, and “{name}” is not a {by}.")
    ranked: list[tuple[Slot, int]] = []
    if clock.individual:
        for band in _bands(draft, scores, together=order.together):
            leader = min(band, key=lambda one: (not one.in_the_fight, one.hidden, bool(draft.rider_of(one))))
            side = leader.sheet.side
            alike = sum(one.in_the_fight and one.hidden == leader.hidden and not draft.rider_of(one) for one in band)
            typed = next((scores[one.id] for one in (leader, *band) if one.id in scores), None)
            score = _score(draft, side, leader, typed, alike) if leader.in_the_fight else None
            ranked.append((_slot(band, score), leader.sheet.dex))
    else:
        sides = sorted(filter(draft.can_take_a_turn, clock.sides), key=lambda side: side != draft.setting.party)
        ranked = [(Slot(side, (), _score(draft, side, None, scores.get(side))), 0) for side in sides]
    ranked.sort(key=lambda one: (one[0].score is None, -(one[0].score or 0), -one[1]))
    draft.put_clock(replace(clock, order=tuple(slot for slot, _ in ranked)))
    if clock.turn is not None:
        turn_timers.retime(draft)
        if clock.individual:
            _retime_notes(draft, clock.order)


def _retime_notes(draft: Draft, old: tuple[Slot, ...]) -> None:
    """Keep each note's end at the same turn of those in view. Counting the hidden would tell how many go before it."""
    noted = [one for one in draft.timed() if any(note.ends for note in one.notes)]
    if not noted:
        return
    then, now = (
        [place for place, slot in enumerate(order) if any(one and not one.hidden for one in map(draft.find, slot.who))]
        for order in (old, draft.clock.order)
    )

    def moved(note: Note) -> Note:
        if not (note.ends and now):
            return note
        return replace(note, ends=(note.ends[0], now[min(bisect_left(then, note.ends[1]), len(now) - 1)]))

    for one in noted:
        if (notes := tuple(map(moved, one.notes))) != one.notes:
            draft.put(replace(one, notes=notes))


def surprise(draft: Draft, names: Sequence[str]) -> None:
    """Mark sides or creatures as surprised. They lose this round's turn, and cannot react until it has passed."""
    for one in draft.everyone() if names else ():
        master = draft.master_of(one)
        if one.in_the_fight and (master.id in names or master.sheet.side in names):
            turn_timers.begin(draft, one.id, "surprised")
            draft.emit(Became(one.id, "surprised"))
