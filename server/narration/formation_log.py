"""An order to a formation as one entry in the log."""

from ...rules.core.bearings import Line
from ...rules.core.refusal import agreeing, count
from ...rules.model import events as ev
from ...rules.model.formations import PUSHES, SHOCKS
from ..protocol.wire import Named
from ..protocol.wire_rows import Rule
from ..util.english import compass, compass_of
from ..visibility.redact_stats import SECRET_DICE
from .blocked_members import reasons_blocked
from .door_log import is_all_at_doors
from .event_query import EventQuery, blows, every
from .formation_cues import push_and_blows

_SHAKEN = {str(shock): words for shock, words in SHOCKS.items()} | {
    "mended": "is/are whole again",
    "scattered": "is/are scattered",
    "destroyed": "is/are no more",
}
_PLAIN = {
    "wheel_left": "wheels/wheel left",
    "wheel_right": "wheels/wheel right",
    "turn_about": "turns/turn about",
    "close_gaps": "closes/close its/their gaps",
    "rout": "routs/rout",
    "disband": "is/are disbanded",
    "stand_firm": "stands/stand firm",
    "restyle": "is/are edited",
}


def _of(some: int, all_: int, noun: str) -> str:
    if some == all_ == 2:
        return f"both {noun}s"
    return (
        count(all_, noun)
        if all_ == 1
        else f"all {count(all_, noun)}"
        if some == all_
        else f"{some} of {count(all_, noun)}"
    )


def _pushes(happened: EventQuery) -> str:
    """What came of a line push, as the end of a sentence."""
    clashes = happened.every(ev.Clashed)
    driven = {one.who for one in every(push_and_blows(happened.story.events)[0], ev.Driven)}
    foes = {one.pyramid[0].who for one in clashes}
    if not (gave := len(foes & driven)):
        return "the line holds"
    return f"{_of(gave, len(foes), 'file')} {'gives' if gave == 1 else 'give'} way"


def _hits(happened: EventQuery) -> str:
    rolls = [roll.passed for _, roll in blows(happened.story.events)]
    if not any(rolls):
        return "no blow lands" if rolls else "nobody can strike"
    return f"{_of(sum(rolls), len(rolls), 'blow')} {'lands' if sum(rolls) == 1 else 'land'}"


def _locks(happened: EventQuery) -> list[str]:
    """What a push did to locked shields, and how many winners did not follow."""
    clashes, said = happened.every(ev.Clashed), []
    if burst := sum(one.lock == "burst" for one in clashes):
        said.append(f"{count(burst, 'file')} burst from {'its' if burst == 1 else 'their'} locked shields")
    if held := sum(one.lock == "held" for one in clashes):
        said.append(f"{count(held, 'file')} beaten, but held by locked shields")
    followed = {one.who for one in happened.every(ev.Moved)}
    if stayed := sum(one.outcome == "pushed" and one.force[0].who not in followed for one in clashes):
        said.append(f"{count(stayed, 'winner')} did not follow")
    return said


def _charges(happened: EventQuery, ordered: ev.Ordered) -> str:
    clashes, ride = happened.every(ev.Clashed), happened.first(ev.Moved)
    line = (
        Line.through(ride.path[0], ride.path[-1]) if ride and len(ride.path) > 1 else Line.along(ordered.direction or 0)
    )
    way = compass_of(line, happened.orientation)
    speared = len({blow.target for blow, _ in blows(happened.story.events) if blow.occasion == "set"})
    if not clashes:
        return " charges/charge, and is/are stopped by the spears" if speared else f" charges/charge {way}"
    overran, pushed = (sum(one.outcome == outcome for one in clashes) for outcome in ("trampled", "pushed"))
    of = f" of {len(happened.every(ev.Charged))}"
    did = [f"{overran}{of} {'overruns' if overran == 1 else 'overrun'}"] if overran else []
    if pushed:
        did.append(f"{pushed}{'' if overran else of} {'pushes' if pushed == 1 else 'push'} a foe back")
    return f" charges/charge: {', and '.join(did)}" if did else " charges/charge, and the line holds"


def _deed(happened: EventQuery, ordered: ev.Ordered) -> tuple[str, Rule]:
    if ordered.order == "form":
        return f" is/are formed, {ordered.number} strong", "formations"
    if ordered.order == "push":
        said = _pushes(happened)
        return f" pushes/push{':' if said.endswith('way') else ', and'} {said}", "the-line-push"
    if ordered.order == "push_and_strike":
        return f" pushes/push and strikes/strike: {_pushes(happened)}, and {_hits(happened)}", "the-line-push"
    if ordered.order == "charge":
        return _charges(happened, ordered), "charging"
    if ordered.order == "attack":
        return f" attacks/attack: {_hits(happened)}", "attacks"
    if ordered.order == "morale":
        routs = any(one.what == "routed" for one in happened.every(ev.Shaken))
        return (
            " loses/lose its/their nerve, and routs/rout" if routs else " keeps/keep its/their nerve",
            "breach-and-morale",
        )
    if ordered.order == "set_spears":
        return f" sets/set {count(len(happened.every(ev.Did)), 'spear')}", "spears-and-lances"
    if ordered.order in ("advance", "fall_back"):
        far = max((len(one.path) - 1 for one in happened.every(ev.Moved)), default=0)
        verb, way = (
            "advances/advance" if ordered.order == "advance" else "falls/fall back",
            compass(ordered.direction or 0, happened.orientation),
        )
        return f" {verb} {count(far, 'hex', 'hexes')} {way}", "orders"
    return f" {_PLAIN[ordered.order]}", "orders"


def sentence(happened: EventQuery) -> tuple[list[str | Named], Rule] | None:
    """The sentence of a formation's order and its rule, or None if the action is no such order."""
    ordered = happened.first(ev.Ordered)
    if ordered is None:
        return None
    clashes = happened.every(ev.Clashed)
    if not ordered.name and len(clashes) == 1:
        foe = clashes[0].pyramid[0].who
        gave = any(one.who == foe for one in happened.every(ev.Driven))
        end = ", who gives way" if gave else ", who holds"
        return [{"name": "The crowd"}, " shoves ", happened.named(foe), end], "all-shove"
    name, (deed, rule) = ordered.name or "The crowd", _deed(happened, ordered)
    return [{"name": name}, agreeing(name, deed)], rule


def shocks(happened: EventQuery) -> list[str]:
    """What befell formations, such as a breach. That can follow any action.

    A breach also ends when all on one side of it have fallen. That is no news of a line made whole, so it is not told.
    """
    fallen = {happened.story.cast[one.who].party for one in happened.every(ev.Became) if one.change in ("down", "dead")}
    return [
        f"{one.name} {agreeing(one.name, _SHAKEN[one.what])}"
        for one in happened.every(ev.Shaken)
        if one.what != "routed" and not (one.what == "mended" and happened.story.cast[one.who].party in fallen)
    ]


def asides(happened: EventQuery, ordered: ev.Ordered) -> list[str]:
    """The rest of an order's summary: morale, forced results, run-ups and those who could not follow."""
    rolls = happened.every(ev.Rolled)
    said = [
        "rolled in secret" if one.throw == SECRET_DICE else f"rolled {one.total} against a morale of {ordered.number}"
        for one in rolls
        if one.kind == "morale"
    ]
    said += [
        f"{'success' if one.passed else 'failure'} forced by the game master"
        for one in happened.every(ev.Checked)
        if one.check.forced is not None and not is_all_at_doors(happened)
    ][:1]
    if ordered.order in PUSHES:
        said += _locks(happened)
    moves = happened.every(ev.Moved)
    if any(one.rider for one in moves) and all(one.run_up for one in moves):
        said.append("run-up made")
    return said + reasons_blocked(happened.every(ev.Lagged), happened.name, ordered.order)
