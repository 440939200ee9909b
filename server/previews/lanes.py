"""A charger's lanes to the likeliest foes, what bars one, and the round in which he can next charge."""

from copy import copy
from dataclasses import replace
from heapq import nsmallest

from ...rules.core.bearings import Line
from ...rules.core.dice import NO_OVERRIDE
from ...rules.core.hexes import Hex, distance
from ...rules.core.refusal import count
from ...rules.draft import Draft
from ...rules.formations import charge_odds
from ...rules.mechanics import momentum
from ...rules.model import commands
from ...rules.model.battle import Battle, Changes
from ...rules.model.creatures import Creature
from ...rules.push import charge, lanes
from ...rules.push.charge import Charge
from ...rules.resolver import play_out
from ...rules.space import terrain
from ..protocol.wire_previews import Course, Lane, LaneEnd
from ..util.english import capital, percent
from ..visibility.viewer import Viewer
from .charge_marks import end_of, true_line

_MOST_LANES = 6
_FOES_LOOKED_AT = 18


def begin_next_round(draft: Draft) -> Draft:
    """Take a draft on to the next round, with nobody else stirring."""
    # With no turns, as in a script, a new round rolls neither initiative nor death saves.
    draft.put_clock(replace(draft.clock, turn=None))
    draft.hand = NO_OVERRIDE
    play_out(draft, commands.NextRound())
    return draft


def a_round_later(battle: Battle) -> Battle:
    """A copy of the battle in the next round, with nobody having moved. It shares state, so only read it."""
    changes = begin_next_round(Draft(battle)).changes
    if changes != Changes(clock=changes.clock):
        later = Battle(battle.setting, battle.clock)
        later.apply(battle.whole())
    else:
        later = copy(battle)
    later.apply(changes)
    return later


def battle_to_charge_in(battle: Battle, actor: str, viewer: Viewer) -> Battle | None:
    """The battle in which a creature can next charge: this one, next round's, or None."""
    if charge.can_charge(Draft(battle, blind=viewer.blind), actor):
        return battle
    later = a_round_later(battle)
    return later if charge.can_charge(Draft(later, blind=viewer.blind), actor) else None


def in_the_way(known: Draft, body: Creature, lane: lanes.Lane) -> tuple[LaneEnd, str]:
    """What ends a lane short of the foe that it is aimed at: its kind, and its name."""
    if other := lane.foes[0][0] if lane.foes else lane.ally:
        # One who juts out from a cliff above is in the way, whoever's side he is on.
        end: LaneEnd = "ally" if known.allied(body, other) else "barrier"
        return end, known.master_of(other).name
    # With nothing at all in it, it has run under a foe who only juts out over it.
    return "cliff" if lane.obstacle == "cliff" else "barrier", terrain.NAMES[lane.obstacle or "rise"]


def why_not_open(known: Draft, body: Creature, foe: Creature, at: Hex) -> str:
    """Says what is in the way of a charge at a foe, who stands `at` a hex."""
    lane = lanes.toward(known, body, at)
    far = len(lane.path) - 1
    where = f"after {count(far, 'hex', 'hexes')}" if far else "at once"
    return f"The lane to {foe.name} is not open: {in_the_way(known, body, lane)[1]} is in the way {where}."


def barred_course(known: Draft, body: Creature, at: Hex) -> Course:
    """The mark of a lane toward a hex, as far as whatever is in its way."""
    lane, line = lanes.toward(known, body, at), true_line(body.at, lanes.line_toward(known, body, at))
    return {"hexes": list(lane.path), "label": "", "line": line, "to": end_of(lane), "barred": True}


def likeliest_lanes(battle: Battle, actor: str, viewer: Viewer) -> list[Lane]:
    """The lanes to a few foes within a charge, and the one straight on if it is worth a place.

    Those that are open come first, of them those with the run-up, and then the nearest.
    """
    known = Draft(battle, blind=viewer.blind)
    body = known.body_of(known[actor])
    top, ready = momentum.top_speed(known, body), momentum.lines_to_charge(known, body)

    def order(foe: Creature) -> tuple[bool, int, str]:
        outside = bool(ready) and not momentum.counts_for(body, lanes.line_toward(known, body, foe.at))
        return outside, distance(body.at, foe.at), foe.id

    ours = known.side_of(body)
    others = (one for side in known.clock.sides if side != ours for one in known.active(side))
    bodies = (known.body_of(one) for one in others if 0 < distance(body.at, one.at) <= top and not known.rider_of(one))
    near = (one for one in bodies if one.standing)
    steps = lanes.Steps(known, body)
    open_: list[Lane] = []
    barred: list[Lane] = []
    for foe in nsmallest(_FOES_LOOKED_AT, near, key=order):
        name = known.master_of(foe).name
        if found := lanes.open_to(known, body, foe, steps=steps):
            open_.append(_lane(known, body, name, foe.at, *found[1:], "foe"))
            usual = Charge(known.master_of(body).id, None, charge.usual_speed(known, body, *found[1:]))
            if (chance := charge_odds.of_one(known, usual, found[1])) is not None:
                open_[-1]["percent"] = percent(chance)
            if len(open_) == _MOST_LANES:
                break
        # A foe who is behind another is left out, since the nearer one is listed.
        elif not (lane := lanes.toward(known, body, foe.at, steps)).foes:
            barred.append(_lane(known, body, name, foe.at, lanes.line_toward(known, body, foe.at), lane, None))
    open_.sort(key=lambda lane: not lane["run_up"])
    listed = (open_ + barred)[:_MOST_LANES]
    if len(listed) < _MOST_LANES:
        listed += _straight_on(known, body, ready[0] if ready else Line.along(body.facing))
    return list(map(viewer.banded, listed))


def _straight_on(known: Draft, body: Creature, line: Line) -> list[Lane]:
    """The lane along his run-up or his facing, unless it has a foe in it or no room."""
    lane = lanes.trace(known, body, line, momentum.top_speed(known, body))
    if lane.foes or len(lane.path) < 2:
        return []
    return [_lane(known, body, "Straight on", lane.path[-1], line, replace(lane, obstacle=None, ally=None), "open")]


def _lane(known: Draft, body: Creature, name: str, aim: Hex, line: Line, lane: lanes.Lane, end: LaneEnd | None) -> Lane:
    """With no `end`, something is in the way."""
    far = len(lane.path) - 1
    label = f"{'for' if end == 'open' else 'after'} {count(far, 'hex', 'hexes')}" if far else "at once"
    if end is None:
        end, what = in_the_way(known, body, lane)
        label = f"{capital(what)} is in the way"
    return {
        "name": name,
        "line": true_line(body.at, line),
        "to": end_of(lane),
        "hexes": list(lane.path),
        "end": end,
        "label": label,
        "aim": aim,
        "run_up": end in ("foe", "open") and momentum.run_up(known, body, line) == "made",
    }
