"""Finds when a creature's turns come, and starts and moves the timers that depend on them."""

from ..core.conditions import CONDITIONS, Condition, Duration
from ..core.records import cached_by_identity, replace
from ..draft import Draft
from ..model.battle import Slot
from ..model.creatures import Creature, Moment, Timed, Timer

TIMED_CONDITIONS: dict[Timed, Condition] = {name: name for name, row in CONDITIONS.items() if row.lasts}
_DURATIONS: dict[Timed, Duration | None] = {name: row.lasts for name, row in CONDITIONS.items()}
_DURATIONS["reacted"] = "until_next_turn"


@cached_by_identity(8)
def _places(order: tuple[Slot, ...]) -> dict[str, int]:
    return {id_: place for place in reversed(range(len(order))) for id_ in order[place].who}


def place_of(draft: Draft, creature: Creature) -> int:
    """A creature's place in the order of play. A mount has its rider's, and one not yet in the order comes last."""
    master, slots = draft.master_of(creature), draft.clock.slots
    if draft.clock.individual:
        return _places(slots).get(master.id, len(slots))
    for place, slot in enumerate(slots):
        if slot.side == master.sheet.side:
            return place
    return len(slots)


def acts_now(draft: Draft, creature: Creature) -> bool:
    return place_of(draft, creature) == draft.clock.turn


def next_turn(draft: Draft, creature: Creature) -> Moment:
    """When a creature's next turn begins.

    One who was played ahead of his turn has had it. In a script, the next round is everyone's next turn.
    """
    clock = draft.clock
    if clock.turn is None:
        return clock.round + 1, 0
    place = place_of(draft, creature)
    pair = (creature, *draft.pair(draft.body_of(creature)))
    still_to_act = place > clock.turn and all(one.spent.round != clock.round for one in pair)
    return clock.round + (not still_to_act), place


def after_turns(draft: Draft, creature: Creature, turns: int = 1) -> Moment:
    """The moment when so many more of a creature's turns are over."""
    round_, place = next_turn(draft, creature)
    return (round_ + turns, 0) if draft.clock.turn is None else (round_ + turns - 1, place + 1)


def end_of_turn(draft: Draft, creature: Creature) -> Moment:
    """When a creature's turn in this round ends or, if that is past, the turn in progress."""
    clock = draft.clock
    return (clock.round + 1, 0) if clock.turn is None else (clock.round, max(clock.turn, place_of(draft, creature)) + 1)


def usual_end(draft: Draft, creature: Creature, what: Timed) -> Moment:
    """When a timer that starts now ends, by the duration in the table of conditions."""
    lasts = _DURATIONS[what]
    if lasts == "until_next_turn":
        return next_turn(draft, creature)
    if lasts == "first_action" and not draft.system.has_actions:
        return draft.clock.round + 1, 0
    return after_turns(draft, creature) if lasts == "through_next_turn" else end_of_turn(draft, creature)


def begin(draft: Draft, id_: str, what: Timed, ends: Moment | None = None) -> None:
    """Start a timer, and give its condition. One that already runs for longer is left to run."""
    creature = draft[id_]
    ends = max([ends or usual_end(draft, creature, what), *(one.ends for one in creature.timers if one.what == what)])
    timers = (*(one for one in creature.timers if one.what != what), Timer(what, ends))
    gained = {TIMED_CONDITIONS[what]} if what in TIMED_CONDITIONS else set()
    draft.put(replace(creature, timers=timers, conditions=creature.conditions | gained))


def without_timers(creature: Creature) -> Creature:
    """A creature without its stun, or anything else that would have run out by itself."""
    conditions = creature.conditions - {"stunned", *TIMED_CONDITIONS.values()}
    return replace(creature, conditions=conditions, timers=(), stun_ends=None)


def _first_in_view(draft: Draft, slot: Slot) -> Creature | None:
    members = map(draft.find, slot.who) if slot.who else draft.active(slot.side)
    return next((one for one in members if one and one.in_the_fight and not one.hidden), None)


def _with_its_turn(draft: Draft, ends: Moment) -> Moment:
    """When a note ends in a new order: with the turn that it would have ended with, or still with the first.

    Its place in the old order counts the hidden, so left as it was it would give them away.
    """
    old, (round_, place) = draft.fork(), ends
    slots = old.clock.slots
    if not any(_first_in_view(old, slot) for slot in slots[:place]):
        return round_, 0
    due = next((one for slot in slots[place:] if (one := _first_in_view(old, slot))), None)
    return (round_, place_of(draft, due)) if due else (round_ + 1, 0)


def retime(draft: Draft, round_: int | None = None) -> None:
    """Move every timer with its bearer's turn, after the order has changed. `round_` makes all end in that round."""
    for creature in draft.timed():
        place = place_of(draft, creature)

        def moved(ends: Moment, *, at_start: bool, place: int = place) -> Moment:
            with_the_round = not at_start and ends[1] == 0 and round_ is None
            return ends if with_the_round else (round_ or ends[0], place + (not at_start))

        timers = tuple(
            Timer(one.what, moved(one.ends, at_start=_DURATIONS[one.what] == "until_next_turn"))
            for one in creature.timers
        )
        stun_ends = creature.stun_ends and moved(creature.stun_ends, at_start=False)
        # As they were before this action, which may change the order twice.
        written = (draft.as_before(creature.id) or creature).notes
        notes = tuple(replace(one, ends=one.ends and _with_its_turn(draft, one.ends)) for one in written)
        if (timers, stun_ends, notes) != (creature.timers, creature.stun_ends, creature.notes):
            draft.put(replace(creature, timers=timers, stun_ends=stun_ends, notes=notes))
