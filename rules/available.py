"""What a creature may do. The menu, the card, the phone and the tactics all ask here.

`alone`, `against` and `toward` list the deeds on offer, as each rule module declares them. An offer is cheap to work
out and may still be refused: `is_allowed` gives the rule's own answer.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, TypeVar

from .combat import grappling
from .core.hexes import Hex
from .core.refusal import Refusal
from .draft import Draft
from .mechanics import attack_budget, momentum, round_budget
from .model.battle import Battle
from .model.commands import Command, Deed
from .model.creatures import Creature
from .movement import moving
from .push import charge, overbear
from .push.forcing import ForceDoor
from .push.overbear import Overbear
from .resolver import dry_run
from .space import reach
from .turns.actions import AGAINST, ALONE, TOWARD, Mode, Option, Wishes, beside

_Deed = TypeVar("_Deed", bound=Deed)
_USUAL = Wishes()
_RANK = attrgetter("rank")


def alone(draft: Draft, actor: Creature) -> list[Option[Deed]]:
    """The deeds on offer that need no aiming, by rank."""
    return sorted((option for kind in ALONE for option in kind_alone(kind, draft, actor)), key=_RANK)


def kind_alone(kind: type[_Deed], draft: Draft, actor: Creature) -> Iterable[Option[_Deed]]:
    """Those of one kind."""
    offer, even_helpless = ALONE[kind]
    return offer(draft, actor) if even_helpless or not (actor.brink or "down" in actor.conditions) else ()


def against(draft: Draft, actor: Creature, target: Creature, wishes: Wishes = _USUAL) -> list[Option[Deed]]:
    """The deeds on offer against a creature, by rank."""
    near = reach.apart(draft.body_of(actor), draft.body_of(target)) <= 1
    offers = (offer for offer, even_afar in AGAINST.values() if near or even_afar)
    return sorted((option for offer in offers for option in offer(draft, actor, target, wishes)), key=_RANK)


def kind_against(kind: type[_Deed], draft: Draft, actor: Creature, target: Creature) -> Iterable[Option[_Deed]]:
    """Those of one kind, for a caller who knows that the target is near enough."""
    return AGAINST[kind][0](draft, actor, target, _USUAL)


def toward(draft: Draft, actor: Creature, at: Hex, wishes: Wishes = _USUAL) -> list[Option[Deed]]:
    """The deeds on offer toward a hex, by rank."""
    return sorted((option for offer in TOWARD.values() for option in offer(draft, actor, at, wishes)), key=_RANK)


def is_allowed(battle: Battle, command: Command, *, blind: bool) -> bool:
    """Whether the rules would accept a command. With `blind`, as far as the players can tell."""
    try:
        dry_run(battle, command, blind=blind)
    except Refusal:
        return False
    return True


def modes(battle: Battle, id_: str, *, blind: bool) -> list[Mode]:
    """The ways of aiming that a creature could still use in this round."""
    draft = Draft(battle, blind=blind)
    body = draft.body_of(draft[id_])
    walks = moving.reachable(draft, id_, running=False)
    may_run = body.standing and round_budget.fresh(draft, body)
    usable: dict[Mode, object] = {
        "move": walks,
        "run": may_run and (walks or moving.reachable(draft, id_, running=True)),
        "charge": charge.can_charge(draft, id_) and momentum.top_speed(draft, body),
        "push": any(is_allowed(battle, Overbear(id_, other.id), blind=blind) for other in beside(draft, body))
        or any(is_allowed(battle, one.deed, blind=blind) for one in kind_alone(ForceDoor, draft, draft[id_])),
    }
    return [mode for mode, can in usable.items() if can]


class Budget(NamedTuple):
    """What a creature has left to spend in this round."""

    move: int
    attacks: int
    punch: bool  # On top of the attacks.
    pushes: int
    resists: int | None  # None unless it is held, in a system that has tries to resist.
    action: bool
    bonus: bool
    reaction: bool


def budget(draft: Draft, actor: Creature) -> Budget:
    body, spent, awake = draft.body_of(actor), draft.spent(actor), not round_budget.helpless(actor)
    # One who hangs can only climb back or let go, and one who has failed to break free can do nothing more.
    fit = awake and not (body.brink or "left" in actor.conditions or (spent.resisted and not spent.broke_free))
    move = round_budget.move_left(draft, body) if fit and not round_budget.helpless(body) and not actor.rooted_by else 0
    # Against the weak, a fighter has more attacks.
    foes = [None, *(one for one in beside(draft, body) if not draft.allied(body, one) and "down" not in one.conditions)]
    attacks = max(attack_budget.left(draft, actor, foe) for foe in foes) if fit else 0
    armed = max(attack_budget.left(draft, actor, foe, actor.in_hand) for foe in foes) if fit else 0
    half = not actor.sheet.natural_weapons and armed < attacks  # The last of them can only be a punch.
    resists = None
    if actor.holds and not draft.system.brawls:
        untried = grappling.untried(draft, actor)
        resists = min(len(untried), grappling.tries_left(draft, actor, untried[0])) if untried else 0
    return Budget(
        move=move,
        attacks=armed if half else attacks,
        punch=half or (fit and attack_budget.extra_punch(draft, actor) == "off_hand"),
        pushes=overbear.overbears_left(draft, actor) if move else 0,
        resists=resists,
        action=fit and not (spent.action or spent.all),
        bonus=fit and not (spent.bonus or spent.all),
        reaction=awake and not actor.timed("reacted"),
    )
