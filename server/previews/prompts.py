"""Words the prompt of an action that waits: which dice are wanted, and which interrupts are offered."""

from collections.abc import Sequence

from ...rules.core.dice import Check, total
from ...rules.core.refusal import agreeing
from ...rules.draft import Draft
from ...rules.model import events as ev
from ...rules.model.blows import Blow, Offer
from ...rules.waiting import Waiting, WantedRoll
from ..narration import log, roll_breakdown
from ..narration.event_query import every, first
from ..protocol.wire_prompts import DiceWanted, OfferedBlow, OfferView, Stakes
from ..protocol.wire_rows import Row
from ..util.english import capital, group, listed
from ..visibility.event_view import events_for
from ..visibility.redact_stats import seen_blow, seen_roll
from ..visibility.viewer import Viewer
from . import blows
from .formations.line_push import bursting_roll

_OCCASIONS = {"set": "set spears", "opportunity": "opportunity attacks"}


def _namer(known: Draft) -> roll_breakdown.Names:
    return lambda id_: creature.name if (creature := known.find(id_)) else "someone unseen"


def title(known: Draft, waiting: Waiting) -> str:
    """The prompt's heading."""
    if turn := first(waiting.so_far, ev.TookTurn):
        occasions = sorted({_OCCASIONS[offer.occasion] for offer in waiting.offers})
        return f"{capital(turn.side)}: {listed(occasions or ['real dice'])}"
    if offers := waiting.offers:
        name, set_ = _namer(known), offers[0].occasion == "set"
        comer, foes = name(offers[0].blows[-1 if set_ else 0].target), group([name(offer.who) for offer in offers])
        if (ordered := first(waiting.so_far, ev.Ordered)) and known.find(ordered.who):
            deed = "charges/charge onto set spears" if set_ else "breaks/break away from "
            return f"{ordered.name} {agreeing(ordered.name, deed)}{'' if set_ else foes}"
        return capital(f"{comer} charges onto set spears" if set_ else f"{comer} breaks away from {foes}")
    ordered = first(waiting.so_far, ev.Ordered)
    what = first(waiting.so_far, ev.Blasted) or (ordered if ordered and known.find(ordered.who) else None)
    return f"Real dice: {what.name}" if what and what.name else "Real dice"


def _locked_shields(known: Draft, want: WantedRoll, check: Check, stakes: Stakes | None, viewer: Viewer) -> str:
    """What a push needs besides, if the file that it meets is at the limit of its locked shields."""
    at_the_limit = want.at_the_limit
    if viewer.blind:  # Someone unseen may make or undo a lock, so the players go by their own preview.
        files = stakes["drill"]["files"] if stakes and "drill" in stakes and want.kind == "overbear" else []
        at_the_limit = any("lock" in file and file["who"] == want.who for file in files)
    if not at_the_limit:
        return ""
    if viewer.rough:
        return "; the file is at the limit of its locked shields"
    roll = bursting_roll(known, check)
    return f"; {roll or 'no roll'} bursts the locked shields"


def dice_wanted(
    known: Draft,
    so_far: Sequence[ev.Event],
    want: WantedRoll,
    key: str,
    owner: str | None,
    stakes: Stakes | None,
    viewer: Viewer,
) -> DiceWanted:
    """One roll that is asked for, with the number that it needs or what is added to it."""
    event, name = want.event, _namer(known)
    if isinstance(event, ev.Checked):
        label, check = log.check_label(want.before, event, name)[0], seen_roll(viewer, event).check
        detail = roll_breakdown.needs(check) + _locked_shields(known, want, check, stakes, viewer)
    elif isinstance(event, ev.Rolled):
        label = log.roll_label(event, name, _deals(known, so_far, event))
        detail = _added(total(event.modifiers) + sum(throw.plus for throw in event.dice))
        if want.continues:
            label, detail = f"The d{want.throw.sides} of the same roll", ""
    elif isinstance(event, ev.Ranked):
        whose = name(event.who) if event.who else capital(event.side)
        whose = event.formation if event.formation and known.find(event.who or "") else whose
        label = f"Initiative for {whose}"
        lower = "the lower counts" if want.throw.count > 1 else ""
        detail = ", ".join(filter(None, (lower, _added(event.throw.plus))))
    else:
        label, detail = log.toss_label(event), ""
    count, sides = want.throw.count, want.throw.sides
    return {"key": key, "label": label, "detail": detail, "count": count, "sides": sides, "owner": owner}


def _deals(known: Draft, so_far: Sequence[ev.Event], rolled: ev.Rolled) -> str:
    """What a damage roll is called. A fist may deal stun or damage, and which shows only once it has landed."""
    kind = next((one.kind for one in every(so_far, ev.Struck) if one.who == rolled.by), None)
    return {"grapple": "control", "fist": "punch"}.get(kind or "", "damage") if known.system.brawls else "damage"


def _added(plus: int) -> str:
    return f"{abs(plus)} is {'added' if plus > 0 else 'taken off'}" if plus else ""


def _blow(blow: Blow, target: str, name: roll_breakdown.Names, viewer: Viewer) -> OfferedBlow:
    odds = roll_breakdown.odds(seen_blow(viewer, blow))
    offered: OfferedBlow = {
        "target": target,
        "label": f"{'Punch' if blow.kind == 'fist' else 'Strike'} {name(blow.target)}",
        "percent": odds["percent"],
        "detail": odds["needs"] + (f", for {blows.dealt(blow)}" if viewer.knows_figures(blow.who) else ""),
    }
    if "band" in odds:
        offered["band"] = odds["band"]
    return offered


def offered(
    known: Draft, offer: Offer, key: str, targets: Sequence[str], owner: str | None, viewer: Viewer
) -> OfferView:
    """One interrupt that is offered, with the odds of each blow that it could be."""
    name, set_ = _namer(known), offer.occasion == "set"
    comer = name(offer.blows[-1 if set_ else 0].target)
    return {
        "key": key,
        "who": offer.who,
        "label": f"{capital(comer)} charges onto {name(offer.who)}’s set {offer.blows[0].name}"
        if set_
        else f"{comer} is leaving {name(offer.who)}’s reach",
        "blows": [_blow(blow, target, name, viewer) for blow, target in zip(offer.blows, targets, strict=True)],
        "rule": "spears-and-lances" if set_ else "opportunity-attacks",
        "owner": owner,
    }


def so_far(known: Draft, waiting: Waiting, viewer: Viewer) -> list[Row]:
    """Rows for the checks that are already decided."""
    events = events_for(waiting.so_far, viewer)
    return [
        log.check_row(events[place - 1 : place], event, _namer(known))
        for place, event in enumerate(events)
        if isinstance(event, ev.Checked)
    ]
