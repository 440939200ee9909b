"""Blows struck in someone else's turn: set spears, and opportunity attacks. Their owners may decline them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal

from ..core.hexes import Hex, around, bearing, distance, turn
from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import attack_budget, rolling_blows, round_budget, turn_timers
from ..model.blows import Blow, Bout, Offer
from ..model.commands import DIRECTION, Deed, Direction
from ..model.creatures import Creature
from ..model.events import Did, Occasion
from ..model.formations import Frame
from ..model.sheets import Weapon
from ..space import reach
from ..turns.actions import Option, offered_alone, rule


def can_set(weapon: Weapon | None) -> bool:
    return weapon is not None and (weapon.kind == "spear" or (weapon.kind == "melee" and weapon.reach > 1))


@record
class SetSpear(Deed):
    facing: Direction | None = None
    do: Literal["set"] = "set"


@rule
def set_spear(draft: Draft, order: SetSpear) -> None:
    """Set a spear against a charge. It stays set until it is used, or he moves, attacks, or is moved or hindered."""
    actor = round_budget.able(draft, order.actor)
    weapon = actor.in_hand
    if not weapon or not can_set(weapon):
        raise Refusal(f"{actor.name} has no spear or other long weapon in hand.")
    if not actor.can_keep_set:
        raise Refusal(f"{actor.name} must stand free on the ground to set the {weapon.name}.")
    if "set" in actor.conditions and order.facing in (None, actor.facing):
        raise Refusal(f"{actor.name}’s {weapon.name} is already set.")
    attack_budget.spend_all(draft, actor.id, "Setting a spear")
    facing = actor.facing if order.facing is None or actor.sheet.footprint > 1 else order.facing
    draft.put(replace(draft[actor.id], conditions=actor.conditions | {"set"}, facing=facing))
    draft.emit(Did(actor.id, "set", thing=weapon.name))


@offered_alone(SetSpear)
def _offer_set_spear(draft: Draft, actor: Creature) -> Iterator[Option[SetSpear]]:
    if not can_set(actor.in_hand):
        return
    if "set" not in actor.conditions and not actor.rides:
        yield Option(SetSpear(actor.id), "usual", 60)
    if actor.can_keep_set and actor.sheet.footprint == 1 and attack_budget.left(draft, actor):
        yield from (Option(SetSpear(actor.id, way), "seldom", 10) for way in DIRECTION if way != actor.facing)


def _in_hand_or_claw(creature: Creature) -> Weapon | None:
    return next((weapon for weapon in creature.ready_arms if weapon.kind != "missile"), None)


def _blow(draft: Draft, striker: Creature, target: Creature, occasion: Occasion) -> Blow:
    bout = Bout(striker, target, draft.options, reach.apart(draft.body_of(striker), draft.body_of(target)))
    weapon = _in_hand_or_claw(striker)
    blow = draft.system.weapon_blow(bout, weapon) if weapon else draft.system.fist_blow(bout, lethal=False)
    return rolling_blows.with_occasion(blow, (), occasion)


def _foes_near(draft: Draft, body: Creature, path: Sequence[Hex]) -> list[Creature]:
    """Those who might reach a body somewhere along a path. A big one fills hexes next to its head."""
    near = around({body.at, *path}, reach.LONGEST + (body.sheet.footprint > 1))
    foes = (draft.pair(other)[-1] for other in draft.standing_on(near) if not draft.allied(body, other))
    return sorted(foes, key=lambda one: one.id)


def _decline(draft: Draft, offers: Sequence[Offer], taken: Sequence[tuple[Offer, str]]) -> None:
    for offer in offers:
        if not any(offer is one for one, _ in taken) and not draft[offer.who].hidden:
            draft.meet(draft[offer.who])
            draft.emit(Did(offer.who, "decline"))


def _is_set_against(spearman: Creature, charger: Creature, direction: int) -> bool:
    """Whether the charger comes from ahead of the spearman, and his nearest part is ahead of him or exactly abreast."""
    ahead = Frame(spearman.facing).ahead
    pairs = product(spearman.hexes, charger.hexes)
    _, behind = min((distance(own, theirs), ahead(own) - ahead(theirs)) for own, theirs in pairs)
    return behind <= 0 and turn(spearman.facing, direction + 3) <= 1


def spears_against(draft: Draft, body: Creature, direction: int) -> list[Offer]:
    """Every spear that is set toward a charger who has come this far, and reaches him."""
    return [
        Offer("set", one.id, tuple(_blow(draft, one, target, "set") for target in draft.pair(body)))
        for one in _foes_near(draft, body, [body.at])
        if "set" in one.conditions
        and one.in_hand
        and _is_set_against(one, body, direction)
        and reach.within(draft, one, body, one.in_hand.reach)
    ]


def meet_with_spears(draft: Draft, body: Creature, direction: int) -> bool:
    """Let set spears strike a charger. True if they end the charge."""
    offers = spears_against(draft, body, direction)
    # To ask about a hidden one would give it away even if it then held back.
    unasked = [offer for offer in offers if draft[offer.who].hidden and not draft.dry]
    taken = draft.offer([offer for offer in offers if offer not in unasked])
    taken += [(offer, body.id) for offer in unasked]
    _decline(draft, offers, taken)
    pair = [one.id for one in draft.pair(body)]
    volleys = {
        id_: [_blow(draft, draft[offer.who], draft[id_], "set") for offer, at in taken if at == id_] for id_ in pair
    }
    stunned = False
    for id_, blows in volleys.items():
        if blows and "dead" not in draft[id_].conditions:
            stunned |= rolling_blows.exchange(draft, blows, (direction + 3) % 6)
    return stunned or any("down" in draft[id_].conditions for id_ in pair)


def _can_react(draft: Draft, creature: Creature) -> bool:
    return not creature.hidden and not creature.timed("reacted") and not round_budget.helpless(creature)


def openings(draft: Draft, id_: str, path: Sequence[Hex]) -> Iterator[tuple[int, list[Offer]]]:
    """The opportunity attacks along a path, each lot with the index of the hex that is being left."""
    body = draft[id_]
    if not draft.system.has_actions or "disengaged" in body.conditions or body.lurks:
        return
    foes, fog = _foes_near(draft, body, path[:-1]), draft.setting.fog
    asked: set[str] = set()
    here = body
    for index, ahead in enumerate(path[1:] if foes else ()):
        there = replace(body, at=ahead, facing=bearing(here.at, ahead) or 0)
        offers = []
        for foe in foes:
            if reach.apart(theirs := draft.body_of(foe), here) > reach.LONGEST:
                continue
            weapon = _in_hand_or_claw(foe)
            hexes = weapon.reach if weapon else 1
            leaves = reach.within(draft, theirs, here, hexes) and not reach.within(draft, theirs, there, hexes)
            if leaves and foe.id not in asked and not (fog and fog.covers_all(here.hexes)) and _can_react(draft, foe):
                targets = (replace(one, at=here.at, rides=None) for one in reversed(draft.pair(draft[id_])))
                offers.append(
                    Offer("opportunity", foe.id, tuple(_blow(draft, foe, one, "opportunity") for one in targets))
                )
                asked.add(foe.id)
        if offers:
            yield index, offers
        here = there


def opportunities(draft: Draft, id_: str, path: Sequence[Hex]) -> Iterator[tuple[int, list[tuple[Offer, str]]]]:
    """The opportunity attacks along a path that their owners take, each lot with the index of its hex."""
    for index, offers in openings(draft, id_, path):
        if taken := draft.offer(offers):
            yield index, taken


def take_opportunities(draft: Draft, taken: Sequence[tuple[Offer, str]]) -> None:
    """Roll some opportunity attacks, and spend their owners' reactions."""
    volleys: dict[str, list[Blow]] = {}
    for offer, target in taken:
        volleys.setdefault(target, []).append(_blow(draft, draft[offer.who], draft[target], "opportunity"))
    for target, blows in volleys.items():
        if "dead" not in draft[target].conditions:
            for blow in blows:
                turn_timers.begin(draft, blow.who, "reacted")
            rolling_blows.exchange(draft, blows)
