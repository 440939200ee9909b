"""Who has acted in a round, and who can do nothing in it."""

from collections.abc import Iterable

from ..core.conditions import having
from ..core.records import replace
from ..draft import Draft
from ..mechanics import attack_budget, turn_timers
from ..model.battle import Battle, Clock, Setting
from ..model.creatures import Creature, Moment, Spent
from ..model.events import is_at_a_secret_door, steps_of

_CANNOT_ACT = having("cannot_act")
_ONLY_RESISTS = having("only_resists")


def can_do_nothing(creature: Creature, then: Moment | None = None) -> bool:
    """Whether a creature's conditions leave it nothing to do: now, or `then`, when some may have run out.

    The dying have their saves to roll, and one who is held can resist.
    """
    conditions = creature.conditions
    if not conditions or "dying" in conditions:
        return False
    if then:
        conditions -= {turn_timers.TIMED_CONDITIONS.get(one.what) for one in creature.timers if one.ends <= then}
        if creature.stun_ends and creature.stun_ends <= then:
            conditions -= {"stunned"}
    return not conditions.isdisjoint(_CANNOT_ACT) or not (creature.holds or conditions.isdisjoint(_ONLY_RESISTS))


def _deeds(spent: Spent) -> tuple[object, ...]:
    """All that a round can be spent on, besides moving."""
    action = spent.action if spent.action != "dash" else None
    return spent.attacks, spent.overbears, spent.all, spent.engrossed, action, spent.resisted


def has_acted(spent: Spent) -> bool:
    return bool(spent.move) or spent.played or any(_deeds(spent))


def _is_between_blows(setting: Setting, creature: Creature) -> bool:
    """Whether it has made some of its attacks, and not all, in the last round in which it acted."""
    spent = creature.spent
    if not spent.attacks or spent.all or spent.engrossed:
        return False
    then = Draft(Battle(setting, Clock(spent.round)))
    on_the_weak = 0 if spent.fought_a_match else then.system.attacks_on_the_weak(creature.sheet)
    return spent.attacks < on_the_weak or attack_budget.left(then, creature, None, creature.in_hand) > 0


def still_reaches(setting: Setting, creature: Creature) -> int:
    """How far one who has only moved, or made some of his attacks, could yet strike. For anyone else it is 0.

    It is 0 for a mount that has just lost its rider too, since its round was spent as part of his.
    """
    if creature.spent.played or creature.sidelined == "riderless":
        return 0
    if any(_deeds(creature.spent)) and not _is_between_blows(setting, creature):
        return 0
    return max((one.range if one.kind == "missile" else one.reach for one in creature.ready_arms), default=1)


def note_played(draft: Draft, ids: Iterable[str]) -> None:
    """Mark those whose turn a tactic has just played, so that one who had to wait is not counted as still to act.

    Those in view are marked only if something was done in view, or the marks would tell that the hidden had acted.
    """
    in_view = any(not (began.unseen or is_at_a_secret_door(own)) for began, own in steps_of(draft.events))
    for id_ in ids:
        one = draft[id_]
        if (one.hidden or in_view) and not can_do_nothing(one):
            seen = one.seen_acting if one.hidden or draft.is_private else draft.clock.round
            draft.put(replace(one, spent=replace(draft.spent(one), played=True), seen_acting=seen))


def note_seen(draft: Draft) -> None:
    """Stamp those whom the players have just seen to act. The hidden lose the stamp, by which they could be known."""
    if draft.is_private or is_at_a_secret_door(draft.events):
        return
    round_ = draft.clock.round
    for id_, now in list(draft.changes.creatures.items()):
        if now is None:
            continue
        if now.hidden:
            if now.seen_acting:
                draft.put(replace(now, seen_acting=0))
        elif now.seen_acting != round_ == now.spent.round and (was := draft.as_before(id_)):
            old, new = was.spent_in(round_), now.spent
            if old.move != new.move or _deeds(old) != _deeds(new):
                draft.put(replace(now, seen_acting=round_))
