"""The six lanes that are open to a charger, and the speeds worth trying down one."""

from copy import copy
from dataclasses import replace

from ...rules.core.bearings import Line
from ...rules.core.dice import NO_OVERRIDE
from ...rules.core.hexes import step
from ...rules.draft import Draft
from ...rules.mechanics import momentum
from ...rules.model import commands
from ...rules.model.battle import Battle, Changes
from ...rules.model.commands import DIRECTION
from ...rules.model.creatures import Creature
from ...rules.push import charge, lanes
from ...rules.push.charge import Charge
from ...rules.resolver import play_out
from ...rules.space import terrain
from ..protocol.wire_previews import Lane, LaneEnd
from ..util.english import capital, compass
from ..visibility.viewer import Viewer
from .preview import preview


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


def six_lanes(battle: Battle, actor: str, viewer: Viewer) -> list[Lane]:
    """What lies down each of a charger's lanes, with his chance against any foe there."""
    known = Draft(battle, blind=viewer.blind)
    body = known.body_of(known[actor])
    found = []
    for direction in DIRECTION:
        run = lanes.trace(known, body, Line.along(direction), momentum.top_speed(known, body))
        found.append(_lane(known, body, direction, run))
        if run.foes:
            order = Charge(actor, direction, charge.usual_speed(known, body, Line.along(direction), run))
            if odds := preview(battle, order, "Charge", viewer).get("odds"):
                found[-1]["percent"] = odds["percent"]
    return list(map(viewer.banded, found))


def _lane(known: Draft, body: Creature, direction: int, run: lanes.Lane) -> Lane:
    end: LaneEnd = "open"
    label = "Open"
    if other := run.foes[0][0] if run.foes else run.ally:
        # One who juts out from a cliff above is in the way, whoever's side he is on.
        end = "foe" if run.foes else "ally" if known.allied(body, other) else "barrier"
        label = known.pair(other)[-1].name
    elif run.obstacle:
        end = "cliff" if run.obstacle == "cliff" else "barrier"
        label = "Rim" if run.obstacle == "rim" else capital(terrain.NAMES[run.obstacle].removeprefix("a "))
    return {
        "direction": direction,
        "name": capital(compass(direction, known.setting.field.orientation)),
        "hexes": list(run.path),
        "end": end,
        "label": label,
        "aim": step(run.path[-1], direction) if run.foes else run.path[-1] if len(run.path) > 1 else None,
        "run_up": momentum.run_up(known, body, Line.along(direction)) == "made",
    }
