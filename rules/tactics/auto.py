"""The command `auto`: some creatures of one side spend what is left of their round by their tactics, as one action."""

from collections.abc import Iterable
from typing import Literal

from ..core.dice import NoSuchFace
from ..core.hexes import Hex
from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..model.battle import Battle, Changes
from ..model.commands import Compound, Id, Played, Who
from ..model.creatures import Creature
from ..model.events import Began, Moved, TookTurn
from ..model.orders import NO_ORDERS, Orders, Tactic
from ..movement.moving import Move
from ..resolver import actor_of, carry_out, dry_run
from ..turns import acting
from ..turns.actions import rule
from . import going, idleness, roster, standing_orders
from .catalog import USUAL
from .contest import Contest
from .find_target import TargetFinder
from .knowledge import Knowledge
from .turn import take_turn


@record
class Auto(Compound):
    """Play a turn by tactics. All that is given here holds for this turn only, over the standing orders."""

    who: Who
    tactic: Tactic | None = None
    target: Id | None = None
    toward: Hex | None = None
    places: tuple[tuple[str, Hex], ...] = ()  # Where each of these is to go, before he acts from there.
    do: Literal["auto"] = "auto"


class SideTurn(Contest):
    """The turn that an `Auto` asks for, on a battle that it may change. Its tactics see only what their side knows."""

    def __init__(self, battle: Battle, order: Auto, *, by_a_player: bool) -> None:
        band = _band(battle, order.who)
        self.side = band[0].sheet.side
        self.knowledge = Knowledge(battle, self.side, by_a_player=by_a_player)
        self.blind = self.guessing = self.knowledge.is_party
        known = self.knowledge.battle
        band = [known.creatures[one.id] for one in band if one.id in known.creatures]
        if not band:
            raise Refusal("There is no such creature in view.")
        target = standing_orders.require_sound(battle, band, order.tactic, order.target, order.toward)
        alone = self._alone = roster.kind_of(battle, order.who) == "creature"
        standing = standing_orders.orders_of(known, band)
        self.kept = tuple(one.id for one in band if standing[one.id].kept and not alone)
        self.orders: dict[str, Orders] = {
            one.id: orders if one.routed else standing_orders.amended(orders, order.tactic, target, order.toward)
            for one in band
            if not (orders := standing[one.id]).kept or alone
        }
        self.places = self._places(known, order.places)
        self._hunted = {one.target for one in self.orders.values()}
        super().__init__(known, (one.id for one in roster.combatants(known)))
        self.orders = {id_: orders for id_, orders in self.orders.items() if id_ in self.sides}
        self.goals += [*self.places.values(), *(one.toward for one in self.orders.values() if one.toward)]

    def _places(self, known: Battle, given: Iterable[tuple[str, Hex]]) -> dict[str, Hex]:
        view, places = Draft(known), {}
        for id_, at in given:
            one = view.find(id_)
            if one is None or (one := view.master_of(one)).id not in (*self.orders, *self.kept):
                raise Refusal(f"“{id_}” has been given a place, but is not among those who take this turn.")
            if not known.setting.field.contains(at):
                raise Refusal(f"The place given to {one.name} is off the field.")
            places[one.id] = at
        return places

    def is_gone(self, id_: str) -> bool:
        """Foes who have routed or fallen over an edge are let go, and the party's riderless mounts stand idle.

        Orders change both. Any other riderless mount fights on, or it would only stand in its own side's way.
        """
        one = self.battle.creatures[id_]
        if self.sides[id_] != self.side:
            return (one.routed or one.sidelined == "fell") and id_ not in self._hunted
        told = one.orders or self._alone or id_ in self.places
        return one.sidelined == "riderless" and self.knowledge.is_party and not told

    def _is_stranded(self, id_: str) -> bool:
        """Whether one has fallen to where he can get at nobody. Even to stand up would put him back in the fight."""
        me, orders = self.battle.creatures[id_], self.orders[id_]
        if me.sidelined != "fell" or me.routed or orders.toward or self._alone or id_ in self.places:
            return False
        hanging = self.ground.bits(at for foe in self.foes_of(self.side) if foe.brink for at in foe.hexes)
        return going.way_to(self, me, self.foe_hexes(self.side) & ~hanging) is None

    def play(self) -> None:
        """Play the turn. Refuses one in which nobody does anything."""
        able = {id_: orders for id_, orders in self.orders.items() if not self._is_stranded(id_)}
        take_turn(TargetFinder(self), able, self.places)
        if not self.actions:
            raise Refusal(idleness.why_nobody_acts(self, self.orders, self.kept))

    def adopt(self, changes: Changes) -> None:
        """Apply a command's changes. Whoever it has brought to light joins the fight."""
        before, after = self.knowledge.apply(changes)
        self.view = Draft(self.battle, blind=self.blind)
        for id_, one in after.creatures.items():
            if one and not before.creatures[id_] and not self.view.rider_of(one):
                self.sides[id_] = one.sheet.side
                self.fighting.setdefault(one.sheet.side, {})
        self.take_in(before, after)


def _band(battle: Battle, who: Who) -> list[Creature]:
    """Those who are named, by id, so that the turn does not depend on how they were listed."""
    band = sorted(roster.named(battle, who), key=lambda one: (len(one.id), one.id))
    if other := next((one for one in band if one.sheet.side != band[0].sheet.side), None):
        raise Refusal(f"{band[0].name} and {other.name} are on different sides, and each side takes its own turn.")
    return band


class _PlayedTurn(SideTurn):
    """Carries out each command with real dice, and adds it to the one action."""

    def __init__(self, whole: Draft, order: Auto) -> None:
        self._whole, self._true = whole, whole.battle_before()
        self.changed = Changes()
        super().__init__(self._true, order, by_a_player=whole.unaware)

    def attempt(self, command: Played) -> bool:
        whole, true = self._whole, self._true
        try:
            if self.battle is not true:
                command = self._as_known(command)
            step = whole.begin_step(true)
            actor = actor_of(step, command)
            step = carry_out(true, step, command)
        except NoSuchFace:
            raise
        except Refusal:
            whole.step = None
            return False
        whole.step = None
        whole.events += (self._marker(actor, command, step), *step.events)
        whole.blows += step.blows
        whole.offers += step.offers
        changes, changed = step.changes, self.changed
        changed.setting, changed.clock = changes.setting or changed.setting, changes.clock or changed.clock
        changed.creatures |= changes.creatures
        if changes.edges or changes.formations:
            changed.edges |= changes.edges
            changed.formations |= changes.formations
        self.adopt(changes)
        return True

    def _marker(self, actor: str, command: Played, step: Draft) -> Began:
        """The event that begins a command, with what the players could see of it at the time."""
        before = self._true.creatures
        orders = self.orders.get(actor) or self.orders.get(step.master_of(step[actor]).id, NO_ORDERS)
        began = Began(actor, command.do, step[actor].hidden and before[actor].hidden, orders.tactic or USUAL)
        if not (fog := step.setting.fog):
            return began
        moves = [one for one in step.events if isinstance(one, Moved)]
        # A formation may be seen though its leader is not.
        unseen = began.unseen and all(step[one.who].hidden and before[one.who].hidden for one in step.events if one.who)
        vanished = tuple({one.who: None for one in moves if step[one.who].fogged and not before[one.who].hidden})
        covered = tuple(sorted({at for one in moves for at in one.path if fog.covers(at)})) if not unseen else ()
        return replace(began, unseen=unseen, vanished=vanished, covered=covered)

    def _as_known(self, command: Played) -> Played:
        """Refuse what the side would think impossible. A move is given its route, so that it avoids nobody unseen."""
        foreseen = dry_run(self.battle, command, blind=self.blind, hand=self._whole.hand)
        if isinstance(command, Move) and command.via is None:
            path = next((one.path for one in foreseen.events if isinstance(one, Moved)), ())
            return replace(command, via=path[1:-1])
        return command


@rule
def auto(draft: Draft, order: Auto) -> None:
    """Play the turn, command by command, and gather it all into one action."""
    if draft.hand.allow:
        raise Refusal("A turn that is played by tactics keeps to the rules. Play by hand whoever is to go beyond them.")
    turn = _PlayedTurn(draft, order)
    draft.emit(TookTurn(turn.side, len(turn.orders)))
    turn.play()
    draft.take_over(turn.changed)
    acting.note_played(draft, turn.orders)
