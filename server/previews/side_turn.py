"""The preview of a turn that many take by their tactics: each one's part, and what their foes can expect to lose."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import cast

from ...rules.combat import blow_odds
from ...rules.core.dice import NO_OVERRIDE, totals
from ...rules.core.refusal import Refusal, count
from ...rules.draft import Draft
from ...rules.formations.morale import MORALE_DICE
from ...rules.mechanics import forced_movement, sampling
from ...rules.model.battle import Battle
from ...rules.model.blows import Blow
from ...rules.model.creatures import Creature
from ...rules.model.formations import USUAL_MORALE
from ...rules.model.orders import Orders
from ...rules.resolver import play_out
from ...rules.tactics import catalog, roster, side_morale, standing_orders
from ...rules.tactics.auto import Auto
from ...rules.tactics.plan import Aim, Part, TurnPlan, plan_turn
from ..narration.event_query import clashes
from ..protocol.wire_previews import Note
from ..protocol.wire_turns import AimView, Forecast, Loss, OrdersView, PartView, TacticChoice, TurnPreview, Wavering
from ..util.english import capital, listed, percent, verb_for
from ..visibility.viewer import Viewer
from .builder import fingerprint

_VERBS = {
    "strike": "strikes/strike",
    "shoot": "shoots/shoot",
    "shove": "shoves/shove",
    "charge": "charges/charge",
    "grapple": "grapples/grapple",
    "door": "tries a door/try a door",
    "move": "moves/move",
    "ready": "makes ready/make ready",
    "wait": "waits/wait",
    "kept": "is kept back/are kept back",
}
_NOUNS = {"strike": "blow", "shoot": "shot", "shove": "shove", "charge": "charge", "grapple": "grapple"}
# A forecast plays the turn at most so often, and plays at most so many creatures' turns in all.
_MOST_PLAYS, _MOST_PARTS = 24, 480
_FEWEST_PLAYS = 4


def turn_digest(battle: Battle, order: Auto, viewer: Viewer) -> str:
    """A fingerprint of what a viewer knows that a plan rests on. It costs far less than planning again."""
    seen = sorted((one for one in battle.creatures.values() if viewer.sees(one)), key=lambda one: one.id)
    field = [(one.id, one.at, sorted(one.conditions)) for one in seen]
    given = standing_orders.orders_of(battle, roster.named(battle, order.who))
    return fingerprint([field, [_standing(orders, viewer) for orders in given.values()]])


def _standing(orders: Orders, viewer: Viewer) -> OrdersView:
    view: OrdersView = {"tactic": orders.tactic or catalog.USUAL}
    if orders.kept:
        view["kept"] = True
    if orders.target and viewer.sees(orders.target):
        view["target"] = orders.target
    if orders.toward:
        view["toward"] = orders.toward
    return view


def _aim(aim: Aim, viewer: Viewer) -> AimView:
    view: AimView = {"how": aim.how, "target": aim.target, "at": aim.at}
    if aim.chance is not None:
        view["percent"] = percent(aim.chance)
    return viewer.banded(view)


def _part(one: Creature, part: Part | None, orders: Orders, viewer: Viewer) -> PartView:
    view = cast(PartView, {"who": one.id, "path": [], "facing": one.facing, "aims": [], **_standing(orders, viewer)})
    if part:
        view["path"], view["facing"] = list(part.path), part.facing
        view["aims"] = [_aim(aim, viewer) for aim in part.aims]
        if part.idle:
            view["idle"] = part.idle
    return view


def _summary(parts: Sequence[PartView], first_name: str) -> str:
    """How many do what, as in "31 move, 9 strike and 4 wait". One who moves and strikes counts for both."""
    doing: Counter[str] = Counter()
    for part in parts:
        deeds = {*(aim["how"] for aim in part["aims"]), *(["move"] if part["path"] else [])}
        doing.update(deeds or ["kept" if "kept" in part else "wait" if "idle" in part else "ready"])
    order = sorted(doing, key=lambda deed: (deed != "move", list(_VERBS).index(deed)))
    verbs = {deed: verb_for(_VERBS[deed], doing[deed]) for deed in order}
    if len(parts) == 1:
        return f"{first_name} {listed(list(verbs.values()))}."
    return listed([f"{doing[deed]} {verb}" for deed, verb in verbs.items()]) + "."


def _over_edges(known: Battle, plan: TurnPlan, *, blind: bool) -> dict[str, Fraction]:
    """Each body's chance of being pushed over an edge from where it stands, whether or not it then catches hold."""
    chances: dict[str, list[Fraction]] = {}
    for clash, roll in (one for step in plan.steps for one in clashes(step.events)):
        if roll is None or clash.overrun:
            continue
        draft = Draft(known, lambda kind, who, throw: (1,) * throw.count, blind=blind)
        bodies = {body.id: body for at in clash.hexes for body in draft.bodies_at(at) if body.standing}
        for id_ in forced_movement.displace(draft, list(bodies.values()), clash.direction):
            chances.setdefault(id_, []).append(roll.check.chance)
    return {id_: 1 - prod((1 - one for one in some), start=Fraction(1)) for id_, some in chances.items()}


def _losses(battle: Battle, plan: TurnPlan, viewer: Viewer) -> list[Loss]:
    known = Draft(battle, blind=viewer.blind)
    faced: dict[str, Counter[str]] = {}
    for aim in (aim for part in plan.parts.values() for aim in part.aims):
        if aim.target and aim.how in _NOUNS:
            faced.setdefault(aim.target, Counter())[aim.how] += 1
    struck: dict[str, list[Blow]] = {}
    for blow in (blow for step in plan.steps for blow in step.blows if blow.kind != "counter"):
        struck.setdefault(blow.target, []).append(blow)
    edges = {} if viewer.rough else _over_edges(battle, plan, blind=viewer.blind)
    losses: list[Loss] = []
    for id_ in {**faced, **edges}:
        loss: Loss = {"who": id_, "faces": ", ".join(count(n, _NOUNS[how]) for how, n in faced.get(id_, {}).items())}
        if id_ in edges:
            loss["edge"] = percent(edges[id_])
        if id_ in struck and viewer.knows_figures(id_) and (toll := blow_odds.of_losing(known, struck[id_])):
            loss["hp"] = round(float(toll.hp), 1)
            if toll.stun:
                loss["stun"] = round(float(toll.stun), 1)
            if viewer.knows_hit_points(id_):
                loss["down"] = percent(toll.down)
        losses.append(loss)
    return sorted(losses, key=lambda one: (-one.get("edge", 0) - one.get("down", 0), -one.get("hp", 0)))


def _notes(plan: TurnPlan) -> Iterator[Note]:
    met: dict[str, set[str]] = {"set": set(), "opportunity": set()}
    for offer in (offer for step in plan.steps for offer in step.offers):
        met[offer.occasion].add(offer.who)
    if met["set"]:
        yield {"text": f"They would charge onto {count(len(met['set']), 'set spear')}.", "tone": "warning"}
    if met["opportunity"]:
        risked = count(len(met["opportunity"]), "opportunity attack")
        yield {"text": f"They would lay themselves open to {risked}.", "tone": "warning"}


def _tactics(battle: Battle) -> list[TacticChoice]:
    return [
        {"tactic": name, "label": capital(name.replace("_", " ")), "about": catalog.TACTICS[name].about}
        for name in catalog.offered(battle)
    ]


def preview_turn(battle: Battle, order: Auto, viewer: Viewer) -> TurnPreview:
    """The plan of a turn, from what the viewer knows. One that is refused still has the orders, to be changed."""
    band = roster.named(battle, order.who)
    orders, refusal = standing_orders.orders_of(battle, band), None
    try:
        plan = plan_turn(battle, order, unaware=viewer.blind)
    except Refusal as refused:
        plan, refusal = TurnPlan((), {}, ()), viewer.refusal(refused)
    parts = [_part(one, plan.parts.get(one.id), orders[one.id], viewer) for one in band]
    losses = _losses(battle, plan, viewer)
    shown: TurnPreview = {
        "summary": "" if refusal else _summary(parts, band[0].name),
        "parts": parts,
        "losses": losses,
        "notes": list(_notes(plan)),
        "tactics": _tactics(battle),
        "rolls": any(aim.chance is not None for part in plan.parts.values() for aim in part.aims),
    }
    if hp := sum(loss.get("hp", 0) for loss in losses):
        shown["hp"] = round(hp, 1)
    if refusal:
        shown["refusal"] = refusal
    else:
        shown["digest"] = turn_digest(battle, order, viewer)
    return shown


def forecast(battle: Battle, order: Auto) -> Forecast | None:
    """What the other sides lose on average, over several plays of a turn. None if too many take it for that.

    Unlike the plan, it counts what the dice bring about: falls, trampling, and blows through a gap that has opened.
    """
    band = roster.named(battle, order.who)
    plays = min(_MOST_PLAYS, _MOST_PARTS // len(band))
    if plays < _FEWEST_PLAYS:
        return None
    hp = down = 0
    for draft in sampling.drafts(battle, plays, blind=False, hand=NO_OVERRIDE):
        play_out(draft, order)
        for id_, now in draft.changes.creatures.items():
            if now and now.sheet.side != band[0].sheet.side:
                was = battle.creatures[id_]
                hp += max(0, was.hp) + was.temp_hp - max(0, now.hp) - now.temp_hp
                down += "down" in now.conditions - was.conditions
    return {"hp": round(hp / plays), "down": round(down / plays, 1), "plays": plays}


def wavering_sides(battle: Battle) -> list[Wavering]:
    """The sides whose loose members are due a morale roll, with the chance to hold for each score of morale."""
    ways = totals([MORALE_DICE])
    holding = [Fraction(sum(n for total, n in ways.items() if total <= score), sum(ways.values())) for score in ways]
    scores = [(score, percent(chance)) for score, chance in zip(ways, holding, strict=True)]
    losses = {"quarter": "a quarter lost", "half": "half lost"}
    return [
        {"side": side, "text": f"{capital(side)}: {losses[lost]}", "morale": USUAL_MORALE, "scores": scores}
        for side in battle.clock.sides
        if (lost := side_morale.due(battle, side))
    ]
