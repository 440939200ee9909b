"""Checks that a guest may give an order now, and that its odds are still those that he saw."""

from ...rules.combat.grappling import PileOn, Release
from ...rules.core.dice import RollOverride
from ...rules.core.refusal import Refusal
from ...rules.draft import Draft
from ...rules.formations import crowds, orders, ranks
from ...rules.model import commands
from ...rules.model.battle import Battle
from ...rules.model.commands import Deed, FormationOrder, Played
from ...rules.resolver import dry_run
from ...rules.tactics.auto import Auto
from ...rules.tactics.standing_orders import SetOrders
from ...rules.turns.action_economy import UseUp
from ..previews.builder import digest
from ..previews.formations.all_shove import everyone, preview_shove
from ..previews.formations.formation_orders import THE_GAME_MASTERS, order_digest
from ..previews.side_turn import turn_digest
from ..protocol.requests import Turn
from ..protocol.wire import ClockView
from ..scenario.step_specs import StepSpec, override_of
from ..visibility.viewer import Viewer
from .pending import Pending
from .seating import Guest, Seating, may_act_now, require_allowed_override, require_game_master


class Stale(Refusal):
    """The field changed under a preview."""


def _require_turn(guest: Guest, battle: Battle, actor: str) -> None:
    if not may_act_now(guest, battle, actor):
        raise Refusal("It is not your turn." if battle.clock.individual else "It is not the party’s turn.")


def commanded_by(guest: Guest, seating: Seating, battle: Battle) -> crowds.Commands:
    """A test of whether a creature is a guest's to command."""
    seat = seating.seat_of(guest)
    return everyone if guest.role == "gm" else lambda id_: seat is not None and seating.player_of(battle, id_) == seat


def _require_own_crowd(guest: Guest, seating: Seating, battle: Battle, order: commands.LinePush) -> None:
    """Refuse a player's shove that would spend or move a creature that is not his. Any friend may lend it weight."""
    known = Draft(battle, blind=True)
    for id_ in order.actors:
        seating.require_command_of(guest, battle, id_)
        _require_turn(guest, battle, id_)
    following = [known[id_] for id_ in order.actors if known.body_of(known[id_]).id not in order.stay]
    for id_ in crowds.not_to_be_moved(known, following, order.direction, commanded_by(guest, seating, battle)):
        if id_ not in order.stay:
            raise Refusal(f"{known.master_of(known[id_]).name} would step up, and is not yours to command.")


def require_command_of_all(guest: Guest, seating: Seating, battle: Battle, order: Auto | SetOrders) -> None:
    """Refuse a player's order to many, unless it lists only his own and names no victim whom he cannot see."""
    if guest.role == "gm":
        return
    if isinstance(order.who, str):
        require_game_master(guest)
    placed = (id_ for id_, _ in order.places) if isinstance(order, Auto) else ()
    for id_ in (*order.who, *placed):
        seating.require_command_of(guest, battle, id_)
    if order.target:
        Draft(battle, blind=True)[order.target]


def _require_right(guest: Guest, seating: Seating, battle: Battle, command: commands.Command) -> None:
    """Refuse a command that is not this player's to give, or not in this turn."""
    known = Draft(battle, blind=True)
    if isinstance(command, FormationOrder):
        seating.require_captain(guest, battle, command.formation)
        if orders.is_gm_only(known, command):
            raise Refusal(THE_GAME_MASTERS)
        _require_turn(guest, battle, ranks.leader(known, known.formation(command.formation)).id)
    elif isinstance(command, Deed) and not isinstance(command, PileOn):  # That spends others' attacks.
        seating.require_command_of(guest, battle, command.actor)
        # A reaction, and letting go of someone, need not wait.
        if not (isinstance(command, Release) or command == UseUp(command.actor, "reaction")):
            _require_turn(guest, battle, command.actor)
    elif isinstance(command, commands.LinePush):
        _require_own_crowd(guest, seating, battle, command)
    elif isinstance(command, Auto | SetOrders):
        require_command_of_all(guest, seating, battle, command)
        for id_ in command.who if isinstance(command, Auto) else ():
            _require_turn(guest, battle, id_)
    elif isinstance(command, commands.NextTurn) and battle.clock.individual:
        seat, slot = seating.seated(guest), battle.clock.slot
        if not (slot and any(seating.player_of(battle, id_) == seat for id_ in slot.who)):
            raise Refusal("It is not your turn.")
    elif isinstance(command, commands.Roll) and not command.secret:
        seating.seated(guest)  # The log says whose roll it is.
    else:
        require_game_master(guest)


# These end a round, or spend or count from the present one.
_OF_THE_ROUND = Played | Auto | commands.NextRound | commands.Initiative | commands.Annotate | commands.GrantRunUp


def require_same_turn(battle: Battle, shown: ClockView, command: commands.Command, saw: Turn) -> None:
    """Refuse a command that was meant for a turn or a round that is over. `shown` is the sender's order of play."""
    clock, slot = battle.clock, battle.clock.slot
    if isinstance(command, commands.NextTurn):
        if saw.who is None and saw.side is None:
            same = not any(one["now"] for one in shown["order"])
        else:
            same = slot is not None and (saw.who in slot.who if clock.individual else saw.side == slot.side)
        if not same or saw.round != clock.round:
            raise Refusal("That turn had already ended, so the next one goes on.")
    elif isinstance(command, _OF_THE_ROUND) and saw.round != clock.round:
        raise Refusal(f"That was meant for round {saw.round}, and it is now round {clock.round}. It was not done.")


def _digest(battle: Battle, command: Played | Auto, hand: RollOverride, viewer: Viewer) -> str:
    if isinstance(command, commands.LinePush):
        return preview_shove(battle, command, hand, viewer).get("digest", "")
    if isinstance(command, Auto):
        return turn_digest(battle, command, viewer)
    if isinstance(command, FormationOrder):
        return order_digest(battle, command, hand, viewer)
    return digest(dry_run(battle, command, blind=viewer.blind, hand=hand).events, viewer)


def admit(guest: Guest, seating: Seating, battle: Battle, pending: Pending, viewer: Viewer, *, vouched: bool) -> None:
    """Refuse an order that its sender may not give, or whose preview is stale.

    A digest that is `vouched` for was made on the battle as it still is, and is not worked out again.
    """
    spec, command, saw = pending.order.command, pending.command, pending.order.digest
    step = spec if isinstance(spec, StepSpec) else None
    if step and (step.dice or step.react):
        raise Refusal("The server rolls the dice." if step.dice else "An interrupt is for its owner to answer.")
    hand = override_of(step.hand if step else None)
    require_allowed_override(guest, battle, hand)
    if viewer.blind:
        _require_right(guest, seating, battle, command)
    if not isinstance(command, Played | Auto):
        return
    if saw and not vouched and saw != _digest(battle, command, hand, viewer):
        raise Stale("The field has changed. Look at the new odds first.")
