"""Tells a player's page what he can still do in this round, so that it offers nothing that would be refused."""

from collections.abc import Iterator

from ...rules import available
from ...rules.available import is_allowed
from ...rules.combat.grappling import Subdue
from ...rules.combat.weapon_attacks import Attack, Pummel
from ...rules.draft import Draft
from ...rules.formations import marching
from ...rules.mechanics import attack_budget, round_budget
from ...rules.model.battle import Battle
from ...rules.model.commands import Deed
from ...rules.model.creatures import Creature
from ...rules.model.formations import Drill
from ...rules.space import reach
from ..protocol.formation_requests import AimOrder
from ..protocol.wire_previews import Openings
from .formations.infer_order import meant


def _on_foes(known: Draft, actor: Creature) -> Iterator[Deed]:
    """The deeds on offer against every foe."""
    body = known.body_of(actor)
    for foe in known.everyone():
        theirs = known.body_of(foe)
        if known.allied(body, theirs) or foe.conditions & {"dead", "left"}:
            continue
        down = "down" in foe.conditions  # He is not worth advising a blow at, but may still be bound or disarmed.
        if reach.apart(body, theirs) <= 1 or (not down and attack_budget.left(known, actor, foe)):
            yield from (
                one.deed for one in available.against(known, actor, foe) if not down or type(one.deed) is Subdue
            )


def _foe_advice(battle: Battle, known: Draft, actor: Creature) -> str | None:
    deeds = list(_on_foes(known, actor))
    blows = [deed for deed in deeds if isinstance(deed, Attack | Pummel)]
    left = {deed.target: attack_budget.left(known, actor, known[deed.target]) for deed in blows}
    for deed in sorted(blows, key=lambda deed: -left[deed.target]):
        if is_allowed(battle, deed, blind=True):
            most, on_anyone = left[deed.target], attack_budget.left(known, actor)
            if most <= on_anyone:
                return f"a foe to attack: {max(1, most)} left"  # A punch that is owed is on top of the count.
            otherwise = f", or {on_anyone} against any other" if on_anyone else ""
            return f"a foe to attack: {most} left against the weak{otherwise}"
    if any(is_allowed(battle, deed, blind=True) for deed in deeds if not isinstance(deed, Attack | Pummel)):
        return "a foe to see what can be done to it"
    return None


def openings(battle: Battle, actor_id: str, *, has_deeds: bool) -> Openings:
    """The ways of aiming that a player's creature can still use, and a sentence of advice."""
    known, modes = Draft(battle, blind=True), available.modes(battle, actor_id, blind=True)
    actor = known[actor_id]
    choices = ["a lit hex to go there"] if "move" in modes else []
    if on_foes := _foe_advice(battle, known, actor):
        choices.append(on_foes)
    if choices:
        advice = f"Choose {', or '.join(choices)}."
    elif modes or has_deeds or round_budget.move_left(known, known.body_of(actor)):
        advice = "There is nowhere to walk, and nobody to attack."
    else:
        advice = f"{actor.name} is done for this round."
    return {"modes": modes, "advice": advice}


def way_to_obey(battle: Battle, formation_id: str, order: Drill) -> AimOrder | None:
    """A way of giving this order that would not be refused, if there is one."""
    known = Draft(battle, blind=True)
    formation = known.formation(formation_id)
    aim = AimOrder(ask="order", formation=formation_id, order=order, hexes=1)
    aims = [aim]
    if order.startswith("wheel"):
        aims.append(aim.model_copy(update={"centre": True}))
    elif order in ("advance", "fall_back", "charge", "push", "push_and_strike"):
        aims = [aim.model_copy(update={"direction": way}) for way in marching.ways(formation.frame, order)]
    return next((one for one in aims if is_allowed(battle, meant(known, one, formation), blind=True)), None)
