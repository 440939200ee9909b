"""The pressure overlay: each open hexside of a line, its chance of holding, and why."""

from ....rules.core.hexes import step
from ....rules.draft import Draft
from ....rules.formations import pressure
from ....rules.formations.pressure import Strain
from ....rules.mechanics import weight
from ....rules.model.battle import Battle
from ...narration import roll_breakdown
from ...protocol.wire_formations import Pressure
from ...util.english import percent, pounds
from ...visibility.odds_bands import heft_of
from ...visibility.viewer import Viewer
from .line_push import bursting_roll


def _why(known: Draft, strain: Strain, viewer: Viewer) -> str:
    pyramid, threat = strain.pyramid, strain.threat
    if pyramid.block and strain.holds == 1:
        return roll_breakdown.blocked_by(pyramid.block, lambda id_: known[id_].name)
    braced = "Not braced" if pyramid.flanked else f"{pyramid.depth} deep"
    loads, pusher = weight.loads(known, pyramid.weighed), known.master_of(threat.body).name
    held_lb, thrust_lb = weight.total_lb(loads), weight.total_lb(threat.thrust) + weight.speed_lb(threat.speed)
    ours = pounds(held_lb) if viewer.knows_figures(*(load.who for load in loads)) else heft_of(held_lb, thrust_lb).words
    if not viewer.knows_figures(*(load.who for load in threat.thrust)):
        speed = " at speed" if threat.speed else ""
        return f"{braced}, {ours}, against {pusher}{speed}, {heft_of(thrust_lb, held_lb).words}"
    speed = f" at speed {threat.speed}" if threat.speed else ""
    return f"{braced}, {ours}, against {pusher} with {pounds(thrust_lb)}{speed}"


def overlay(battle: Battle, against: str | None, viewer: Viewer) -> Pressure:
    """Each line's chances of holding against one attacker. With none standing in view, against each other."""
    known = Draft(battle, blind=viewer.blind)
    attacker = known.find(against) if against else None
    if attacker and known.body_of(attacker).standing:
        title, strains = f"against {known.master_of(attacker).name}", pressure.against(known, attacker)
    else:
        title, strains = "against the facing line", pressure.between_lines(known)
    shown: Pressure = {"title": f"Chance to hold {title}", "strains": []}
    for one in strains:
        touched = known.standing_at(step(one.at, one.direction))
        shown["strains"].append(
            {
                "at": one.at,
                "direction": one.direction,
                "sides": list(one.sides),
                "face": one.face,
                "touched": touched is not None,
                "percent": percent(one.holds),
                "why": _why(known, one, viewer),
            }
        )
        if check := one.locked_against:
            strain = shown["strains"][-1]
            strain["lock"] = roll = "" if viewer.rough else bursting_roll(known, check)
            burst = "" if viewer.rough else f": a line push bursts them on {roll}" if roll else ": no roll bursts them"
            strain["why"] += f". At the limit of locked shields{burst}"
    # Every strain is between two sides, so it always rests on a foe.
    shown["strains"] = list(map(viewer.banded, shown["strains"]))
    return shown
