"""Updates formations after each action: their members, their breaches, and whether a morale roll is due."""

from typing import Literal

from ..core.hexes import Box
from ..core.records import replace
from ..draft import Draft
from ..model.creatures import NOT_STANDING, Creature
from ..model.events import Charged, Clashed, Forced, Moved, Shaken, Struck
from ..model.formations import Formation, Shock
from . import breach, create_formation, ranks

_MAX_LOCAL_CHANGES = 4  # If more creatures than this changed, check every formation and not just those nearby.
_RELEVANT_CONDITIONS = NOT_STANDING | {"down", "dead"}


def _kind_of_change(was: Creature | None, now: Creature | None) -> Literal["place", "membership"] | None:
    """How a creature changed, if it was in a way that matters to a formation."""
    if not (was and now) or (was.formation, was.rides) != (now.formation, now.rides) or was.sheet is not now.sheet:
        return "membership"
    moved = was.hexes != now.hexes or was.hidden != now.hidden
    return "place" if moved or not _RELEVANT_CONDITIONS.isdisjoint(was.conditions ^ now.conditions) else None


def _update_membership(draft: Draft, id_: str) -> None:
    """Take a creature out of its formation if it changed sides or was mounted.

    A fit leaver is not counted as a loss.
    """
    was, now = draft.as_before(id_), draft.find(id_)
    formation = draft.find_formation(now.formation) if now else None
    if now and formation and (now.sheet.side != formation.side or draft.rider_of(now)):
        now = draft.put(replace(now, formation=None))
    old = draft.find_formation(was.formation) if was and not ranks.is_lost(was) else None
    if old and not (now and now.formation == old.id):
        draft.put_formation(replace(old, strength=old.strength - 1))


def has_charged_on_horseback(draft: Draft, members: list[Creature]) -> bool:
    """Whether one of a formation charged or rode a run-up in this action, and most of the fit set out in the saddle."""
    chargers = {event.who for event in draft.events if isinstance(event, Charged)}
    chargers |= {event.rider for event in draft.events if isinstance(event, Moved) and event.run_up and event.rider}
    if not any(one.id in chargers for one in members):
        return False
    fit = [was for one in members if (was := draft.as_before(one.id)) and not ranks.is_lost(was)]
    return 2 * sum(bool(one.rides) for one in fit) > len(fit)


def _update_state(draft: Draft, formation: Formation) -> None:
    """Dissolve a formation that is destroyed. Otherwise record any new breach or losses, and offer a morale roll."""
    members = draft.members(formation)
    partly_seen = any(one.fogged for one in members)
    if all("dead" in one.conditions or "left" in one.conditions for one in members):
        if members:
            draft.emit(Shaken(members[0].id, formation.name, "destroyed", unseen=partly_seen))
        create_formation.dissolve(draft, formation)
        return
    parted, fit = breach.is_breached(draft, formation), sum(not ranks.is_lost(one) for one in members)
    scattered = parted and not formation.breached and (formation.scattered or has_charged_on_horseback(draft, members))
    breached = parted and not scattered
    lost = formation.strength - fit
    suffered: dict[Shock, bool] = {
        "breach": breached,
        "quarter": 4 * lost >= formation.strength,
        "half": 2 * lost >= formation.strength,
    }
    new = tuple(shock for shock, so in suffered.items() if so and shock not in formation.shocks)
    unseen = parted and partly_seen and not breach.is_breached(draft, formation, in_view=True)
    if not new and (breached, scattered, unseen) == (formation.breached, formation.scattered, formation.breach_unseen):
        return
    wavers = bool(new and fit) and draft.options.morale == "on"
    draft.put_formation(
        replace(
            formation,
            breached=breached,
            scattered=scattered,
            breach_unseen=unseen,
            shocks=formation.shocks + new,
            wavering=new[-1] if wavers else formation.wavering,
        )
    )
    who = ranks.leader(draft, formation).id
    if parted != (formation.breached or formation.scattered):
        what: Literal["breach", "scattered", "mended"] = "breach" if breached else "scattered" if parted else "mended"
        draft.emit(Shaken(who, formation.name, what, wavers and new[-1] == "breach", unseen or formation.breach_unseen))
    if wavers and new[-1] != "breach":
        draft.emit(Shaken(who, formation.name, new[-1], wavers=True, unseen=partly_seen))


def _rally(draft: Draft) -> None:
    """Clear `routed` on whoever struck, pushed or charged of his own accord in this action."""
    if not any(one and one.routed for one in draft.changes.creatures.values()):
        return
    for event in draft.events:
        attacks = isinstance(event, Clashed | Forced) or (isinstance(event, Struck) and event.occasion != "opportunity")
        if attacks and event.who and draft[event.who].routed:
            draft.put(replace(draft[event.who], routed=False))


def settle(draft: Draft) -> None:
    """Update every formation that this action may have affected."""
    _rally(draft)
    if not draft.has_formations:
        return
    changed = ((draft.as_before(id_), now) for id_, now in draft.changes.creatures.items())
    shifted = [(what, was, now) for was, now in changed if (what := _kind_of_change(was, now))]
    relisted = [one for what, *both in shifted if what == "membership" for one in both if one]
    for id_ in dict.fromkeys(id_ for one in relisted for id_ in (one.id, one.rides) if id_):
        _update_membership(draft, id_)
    near: set[str | None] = set(draft.changes.formations)
    for one in [one for _, *both in shifted for one in both if one] if len(shifted) <= _MAX_LOCAL_CHANGES else ():
        box = Box.between(one.at, one.at, 2 * (breach.PAST_BY + 3))
        near.update((one.formation, *(draft.master_of(other).formation for other in (one, *draft.standing_in(box)))))
    for formation in draft.formations(filter(None, near) if len(shifted) <= _MAX_LOCAL_CHANGES else None):
        _update_state(draft, formation)
