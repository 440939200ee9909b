"""Rounds and turns, and what runs out as they pass."""

from collections.abc import Iterator, Sequence

from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import turn_timers
from ..model.battle import Slot
from ..model.commands import Initiative, NextRound, NextTurn
from ..model.creatures import Creature
from ..model.events import Became, Noted, TurnBegan
from . import death_saving, ending, initiative
from .acting import can_do_nothing


def _acting_in(draft: Draft, slot: Slot) -> Iterator[Creature]:
    for one in map(draft.find, slot.who) if slot.who else draft.active(slot.side):
        if one and one.in_the_fight and not one.hidden and not draft.rider_of(one):
            yield one


def acting_in(draft: Draft, slot: Slot) -> list[Creature]:
    """Those who act in a slot and can be seen to. A mount goes in its rider's turn, not its own."""
    return list(_acting_in(draft, slot))


def _next_place(draft: Draft, start: int, *, only_surprise: bool = False) -> int | None:
    """The next slot in which someone can act. The hidden are passed over, so a turn never gives an ambush away."""
    slots = draft.clock.slots
    for place in range(start, len(slots)):
        for one in _acting_in(draft, slots[place]):
            excused = only_surprise and "surprised" not in one.conditions
            if excused or not can_do_nothing(one, (draft.clock.round, place)):
                return place
    return None


def _run_out(draft: Draft, creature: Creature) -> None:
    now = draft.clock.now
    recovers = bool(creature.stun_ends and creature.stun_ends <= now)
    over = [timer for timer in creature.timers if timer.ends <= now]
    notes = [note for note in creature.notes if note.ends and note.ends <= now]
    gone = {turn_timers.TIMED_CONDITIONS.get(timer.what) for timer in over} | ({"stunned"} if recovers else set())
    draft.put(
        replace(
            creature,
            conditions=creature.conditions - gone,
            stun_ends=None if recovers else creature.stun_ends,
            timers=tuple(timer for timer in creature.timers if timer not in over),
            notes=tuple(note for note in creature.notes if note not in notes),
        )
    )
    if recovers:
        draft.emit(Became(creature.id, "recovered"))
    if "staggered" in gone:
        draft.emit(Became(creature.id, "steady"))
    for note in notes:
        draft.emit(Noted(creature.id, note.text, begins=False, secret=note.secret))


def run_out(draft: Draft) -> None:
    """End the stuns, timers and notes that are due."""
    for creature in draft.timed(draft.clock.now):
        _run_out(draft, creature)


def _passed(draft: Draft, start: int, until: int | None) -> tuple[str, ...]:
    """Those in some skipped slots, except the beaten, who would be named in every round."""
    skipped = (one for slot in draft.clock.slots[start:until] for one in _acting_in(draft, slot))
    return tuple(one.id for one in skipped if one.conditions.isdisjoint(ending.BEATEN))


def _begin(draft: Draft, turn: int | None, *, new_round: bool, passed: tuple[str, ...] = ()) -> None:
    clock = draft.put_clock(replace(draft.clock, turn=turn))
    slot = clock.slot
    side = slot.side if slot and not clock.individual else None
    if slot and slot.who:
        acting = acting_in(draft, slot)
        ids, formation = tuple(one.id for one in acting), draft.shared_formation_name(acting)
        draft.emit(TurnBegan(clock.round, side, new_round, ids, formation, passed))
    else:
        draft.emit(TurnBegan(clock.round, side, new_round, passed=passed))
    run_out(draft)


def _dying_in(draft: Draft, slots: Sequence[Slot]) -> list[Creature]:
    """The dying in some slots, and their dying mounts, by id."""
    members = (one for slot in slots for one in map(draft.find, slot.who) if one)
    found = {one.id: one for member in members for one in (member, draft.body_of(member)) if "dying" in one.conditions}
    return [found[id_] for id_ in sorted(found)]


def _pass_over(draft: Draft, until: int) -> None:
    """Roll the death saves that were not rolled in the turns that are passing. A script rolls only what it says."""
    clock = draft.clock
    if clock.turn is None:
        return
    # Under initiative by creature there are many turns, so each looks only at its own.
    within_the_order = clock.individual and until <= len(clock.order)
    for creature in _dying_in(draft, clock.order[clock.turn : until]) if within_the_order else draft.dying():
        if clock.turn <= turn_timers.place_of(draft, creature) < until:
            death_saving.save_if_due(draft, creature.id)


def next_round(draft: Draft, order: NextRound) -> None:
    _new_round(draft)


def _new_round(draft: Draft, passed: tuple[str, ...] = ()) -> None:
    _pass_over(draft, len(draft.clock.slots) + 1)
    clock = draft.put_clock(replace(draft.clock, round=draft.clock.round + 1))
    if clock.turn is not None and draft.options.reroll_initiative == "on":
        initiative.rank(draft, Initiative(together=initiative.goes_together(draft)))
    turn = None if clock.turn is None else _next_place(draft, 0) or 0
    _begin(draft, turn, new_round=True, passed=passed + _passed(draft, 0, turn or 0))


def next_turn(draft: Draft, order: NextTurn) -> None:
    clock = draft.clock
    turn = None if clock.turn is None else _next_place(draft, clock.turn + 1)
    passed = () if clock.turn is None else _passed(draft, clock.turn + 1, turn)
    if turn is None:
        _new_round(draft, passed)
    else:
        _pass_over(draft, turn)
        _begin(draft, turn, new_round=False, passed=passed)


def skip_to_first(draft: Draft) -> None:
    """At the very start, pass over the surprised. A stun is left to be seen, since no log would say why it had gone."""
    if draft.clock.turn is not None:
        draft.put_clock(replace(draft.clock, turn=_next_place(draft, 0, only_surprise=True) or 0))
    run_out(draft)


def _set_options(draft: Draft, order: Initiative) -> None:
    old = draft.options
    new = replace(old, initiative=order.by or old.initiative)
    if order.reroll is not None:
        new = replace(new, reroll_initiative="on" if order.reroll else "off")
    if new != old:
        draft.put_setting(replace(draft.setting, options=new))
    if (new.initiative == "individual") != draft.clock.individual:
        initiative.line_up(draft)


def roll_initiative(draft: Draft, order: Initiative) -> None:
    """Roll or set the order of play, apply surprise, and begin the turn."""
    _set_options(draft, order)
    clock = draft.clock
    acting = next(_acting_in(draft, slot), None) if (slot := clock.slot) else None
    initiative.rank(draft, order)
    if not draft.events:
        raise Refusal("There is nobody to roll initiative for.")
    if clock.turn is not None:
        goes_on = turn_timers.place_of(draft, acting) if acting and not order.restart else 0
        draft.put_clock(replace(draft.clock, turn=goes_on))
    initiative.surprise(draft, order.surprised)
    turn = draft.clock.turn
    if turn is not None:
        first = _next_place(draft, turn)
        first = turn if first is None else first
        _begin(draft, first, new_round=False, passed=_passed(draft, turn, first))
