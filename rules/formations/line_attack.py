"""A formation's attack: every member with a foe in reach strikes him."""

from collections.abc import Iterator, Mapping, Sequence

from ..combat import weapon_attacks
from ..core.hexes import by_turn, heading, step
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds, rolling_blows
from ..model.blows import Blow
from ..model.commands import FormationOrder
from ..model.creatures import Creature
from ..model.formations import Formation, Frame
from ..space import reach
from . import line_push, ranks
from .ranks import Laggards


def _foes_in_reach(draft: Draft, body: Creature, facing: int, hexes: int) -> Iterator[Creature]:
    """The foes within `hexes` of a body: the nearest first, and of those the one most nearly ahead."""
    for away in range(1, hexes + 1):
        for way in by_turn(facing):
            for own in body.hexes:
                for aside in range(away):
                    foe = draft.standing_at(step(step(own, way, away - aside), way + 1, aside))
                    if foe and not foe.hidden and not draft.allied(body, foe) and reach.within(draft, body, foe, hexes):
                        yield foe


def _choose_target(draft: Draft, member: Creature, frame: Frame, foes: Sequence[Creature]) -> Creature | None:
    """Choose a member's target: a foe in reach or, with a bow, the nearest ahead at whom he has a clear shot."""
    body, weapon = draft.body_of(member), member.ready_arms[0] if member.ready_arms else None
    if not weapon or weapon.kind != "missile":
        return next(_foes_in_reach(draft, body, frame.facing, weapon.reach if weapon else 1), None)
    most = draft.system.long_range(weapon)
    near = [one for one in foes if frame.ahead(one.at) > frame.ahead(body.at) and reach.apart(body, one) <= most]
    near.sort(key=lambda one: (reach.apart(body, one), abs(frame.lane(one.at) - frame.lane(body.at))))
    return next((one for one in near if reach.in_sight(draft, *reach.nearest(body, one))), None)


def choose_blows(draft: Draft, formation: Formation) -> tuple[dict[str, list[Blow]], Laggards]:
    """Spend the attacks of every member who has a target. Returns the blows at each foe, and those who cannot strike.

    All choose before any blow lands, and long weapons reach past a rank.
    """
    volleys: dict[str, list[Blow]] = {}
    laggards, foes = Laggards(), ranks.foes_in_view(draft, formation)
    for member in ranks.front_first(draft, formation):
        if not (foe := _choose_target(draft, member, formation.frame, foes)):
            continue
        foe = draft.master_of(foe)
        try:
            blows = weapon_attacks.all_blows(draft, member.id, foe)
        except Refusal as refusal:
            laggards.add(member, ranks.hindrance(draft, draft.body_of(member)) or "no attack left", refusal=refusal)
        else:
            volleys.setdefault(foe.id, []).extend(rolling_blows.with_override(draft, blow) for blow in blows)
    return volleys, laggards


def _strike(draft: Draft, volleys: Mapping[str, list[Blow]]) -> None:
    for id_, blows in volleys.items():
        away = heading(*reach.nearest(draft.body_of(draft[blows[0].who]), draft.body_of(draft[id_])))
        rolling_blows.exchange(draft, blows, away)


def attack(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Carry out the order to attack."""
    ranks.announce(draft, formation, order.order)
    volleys, laggards = choose_blows(draft, formation)
    if not volleys:
        raise laggards.nobody(draft, formation.says("cannot attack" if laggards.events else "has/have no foe in reach"))
    _strike(draft, volleys)
    laggards.tell(draft)


def push_and_strike(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Push, and then attack from where the push leaves everyone. It is enough that the push can be made."""
    named = line_push.push(draft, formation, order).events
    holds.settle(draft)
    volleys, laggards = choose_blows(draft, formation)
    _strike(draft, volleys)
    # One who is stunned, say, is named once.
    laggards.events = {id_: one for id_, one in laggards.events.items() if one != named.get(id_)}
    laggards.tell(draft)
