"""What a formation does with its turn, for as long as it can act as one."""

from collections.abc import Container, Mapping, Sequence

from ...core.hexes import Hex, bearing, step, turn
from ...formations import orders, ranks
from ...mechanics import round_budget
from ...model.commands import FormationOrder
from ...model.formations import Drill, Formation
from ...model.orders import Orders
from ...space import doors
from ...turns.ending import BEATEN
from .. import going
from ..catalog import Tactic
from ..contest import Contest
from ..find_target import TargetFinder
from ..ground_map import DistanceMap
from . import shoving
from .charge_ai import charge_as_one

_DRILLED: frozenset[Tactic | None] = frozenset({"hold", "push", "charge", "weapons", "fight", "advance", "shoot"})
_TURNS: dict[int, Drill] = {1: "wheel_left", 2: "wheel_left", 3: "turn_about", 4: "wheel_right", 5: "wheel_right"}


def lead(
    finder: TargetFinder, given: Mapping[str, Orders], ready: list[str], placed: Container[str], speed: int | None
) -> list[str]:
    """Give its orders to each formation whose members share theirs. Gives whoever is left to act for himself.

    An order to a formation moves all of it. So where some are left out or sent elsewhere, the rest keep their places.
    """
    run = finder.run
    bands: dict[str | None, list[str]] = {}
    for id_ in ready:
        bands.setdefault(run.battle.creatures[id_].formation, []).append(id_)
    left = []
    for band, members in bands.items():
        kinds = {(one.tactic, one.target, one.toward) for one in map(given.__getitem__, members)}
        formation, first = run.view.find_formation(band), given[members[0]]
        if formation and len(kinds) == 1 and first.tactic in _DRILLED:
            fit = [one.id for one in run.view.members(formation) if one.conditions.isdisjoint(BEATEN)]
            present = sum(one in given and one not in placed for one in fit)
            if present == len(fit) and _obey(finder, formation, first, given, speed):
                continue
            if len(fit) > present > len(fit) / 2 and not formation.breached:
                finder.rooted.update(members)
        left += members
    return left


def in_the_way(run: Contest, ids: Sequence[str]) -> list[str]:
    """Those of some creatures who are in no formation, and stand where one that others of them are in could advance."""
    view, ahead = run.view, set[Hex]()
    loose = [id_ for id_ in ids if not view[id_].formation]
    for band in {view[id_].formation for id_ in ids} if loose else ():
        if (formation := view.find_formation(band)) and not (
            formation.breached or orders.touches_a_foe(view, formation)
        ):
            way = formation.frame.facing
            for body in ranks.standing(view, formation):
                ahead.update(step(at, way, hexes + 1) for at in body.hexes for hexes in range(body.move))
    return [id_ for id_ in loose if not ahead.isdisjoint(view.body_of(view[id_]).hexes)]


def _obey(finder: TargetFinder, formation: Formation, given: Orders, band: Container[str], speed: int | None) -> bool:
    """Give a formation its orders. False if it is breached or cannot get at the foe, so that each acts for himself."""
    run, id_, tactic = finder.run, formation.id, given.tactic
    members = [one for one in run.view.members(formation) if not ranks.is_lost(one)]
    mounted = tactic == "fight" and all(one.rides for one in members)
    if (tactic == "charge" or mounted) and not given.toward:
        if formation.breached:
            return False
        return charge_as_one(finder, formation, speed) or (tactic == "charge" and _draw_off(finder, formation))
    ragged = formation.breached or any(map(ranks.is_lost, run.view.members(formation)))
    # Out of contact, those who have gone after a foe would be called back in every round.
    if ragged and (tactic == "hold" or orders.touches_a_foe(run.view, formation)):
        run.attempt(FormationOrder(id_, "close_gaps"))
    if id_ not in run.battle.formations or (formation := run.battle.formations[id_]).breached:
        return False
    bows = 2 * sum(bool(one.in_hand and one.in_hand.kind == "missile") for one in members) > len(members)
    if not given.toward:
        if tactic == "hold":
            return run.attempt(FormationOrder(id_, "attack")) or run.attempt(FormationOrder(id_, "set_spears"))
        if (tactic == "weapons" or (bows and tactic in ("fight", "shoot"))) and run.attempt(
            FormationOrder(id_, "attack")
        ):
            return True
        if tactic == "shoot" and not bows:
            return False
    distances = _goal(finder, formation, given)
    acted = not orders.touches_a_foe(run.view, formation) and _advance(finder, formation, distances, given)
    if id_ not in run.battle.formations:
        return acted
    armed = tactic in ("weapons", "fight", "advance") or any(one.ready_arms for one in run.view.members(formation))
    if tactic in ("push", "fight", "advance") and not bows:
        acted |= _push(finder, run.battle.formations[id_], distances, band, given)
    arrived = given.toward is not None and _is_near(finder, formation, distances)
    acted |= armed and run.attempt(FormationOrder(id_, "attack"))
    if arrived and tactic == "hold":
        run.attempt(FormationOrder(id_, "set_spears"))
    return acted or arrived


def _draw_off(finder: TargetFinder, formation: Formation) -> bool:
    """Have horse that is at the foe, and still in one body, strike and fall back together for another run."""
    run = finder.run
    if formation.scattered or not orders.touches_a_foe(run.view, formation):
        return False
    struck = run.attempt(FormationOrder(formation.id, "attack"))
    return run.attempt(FormationOrder(formation.id, "fall_back")) or struck


def _goal(finder: TargetFinder, formation: Formation, given: Orders) -> DistanceMap:
    run = finder.run
    if given.toward:
        return run.ground.toward(run.ground.one(given.toward))
    if given.target and run.is_foe(given.target, formation.side):
        return run.ground.toward(run.ground.bits(run.view.body_of(run.view[given.target]).hexes))
    return finder.distances(formation.side)


def _is_near(finder: TargetFinder, formation: Formation, distances: DistanceMap) -> bool:
    hexes = [body.at for body in ranks.standing(finder.run.view, formation)]
    return bool(distances.within(1) & distances.ground.bits(hexes))


def _push(
    finder: TargetFinder, formation: Formation, distances: DistanceMap, band: Container[str], given: Orders
) -> bool:
    """Push the foe in front, or a shut door that is in the way, unless that would take a bystander along."""
    run, view = finder.run, finder.run.view
    bodies = ranks.standing(view, formation)
    if any(shoving.bystanders(run, bodies, way, band) for way in formation.frame.front):
        return False
    if run.attempt(FormationOrder(formation.id, "push" if given.tactic == "push" else "push_and_strike")):
        return True
    sent = given.toward or given.target or given.tactic == "advance"
    for way in formation.frame.front if run.ground.has_doors else ():
        leaves = [(body, leaf) for body in bodies for leaf in doors.shut_ahead(view, body, way)]
        for body, (near, far) in leaves:
            if distances.is_nearer(far, near) and (sent or not going.is_his_own(run, (near, far))):
                opens = going.open_a_door(run, view.master_of(body), distances)
                return opens or run.attempt(FormationOrder(formation.id, "push", way, force=True))
    return False


def _advance(finder: TargetFinder, formation: Formation, distances: DistanceMap, given: Orders) -> bool:
    """Advance by whichever of its fronts brings its foremost man nearest. With its back to the goal, it may turn."""
    run = finder.run
    bodies = ranks.standing(run.view, formation)
    starts = [(steps, body.at) for body in bodies if (steps := distances.steps(body.at)) is not None]
    starts = starts if given.toward else [one for one in starts if one[0]]
    most = min(filter(None, (round_budget.move_left(run.view, body) for body in bodies)), default=0)
    if not (starts and most):
        return False
    away, start = min(starts)
    if given.toward:  # Of those who are as near, one who has it straight ahead.
        ahead = (at for steps, at in starts if steps == away and bearing(at, given.toward) in formation.frame.front)
        start = min(ahead, key=lambda at: bearing(at, given.toward or at) != formation.frame.facing, default=start)

    def gain(way: int) -> int:
        hexes, limit = 0, min(most, away if given.toward else away - 1)
        while hexes < limit and distances.is_nearer(step(start, way, hexes + 1), step(start, way, hexes)):
            hexes += 1
        return hexes

    way = max(formation.frame.front, key=gain)
    if gain(way):
        return run.attempt(FormationOrder(formation.id, "advance", way, gain(way)))
    facing = formation.frame.facing
    way = max(range(6), key=lambda way: (gain(way), turn(way, facing) == 3))
    if (given.tactic in ("weapons", "push") and not (given.toward or given.target)) or not gain(way):
        return False
    if not run.attempt(FormationOrder(formation.id, _TURNS[(way - facing) % 6])):
        return False
    if (turned := run.view.find_formation(formation.id)) and way in turned.frame.front:
        _advance(finder, turned, distances, given)
    return True
