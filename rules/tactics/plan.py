"""Plans a side's turn without rolling: it is played as the side knows the field, as if every roll to act failed."""

from fractions import Fraction
from typing import Literal

from ..core.dice import RollKind, Throw
from ..core.hexes import Hex, step
from ..core.records import record, replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..formations import after_action
from ..model import events as ev
from ..model.battle import Battle
from ..model.blows import UNKNOWN_HP, Blow, Offer
from ..model.commands import FormationOrder, LinePush, Played
from ..model.orders import Tactic
from ..resolver import carry_out, decline_all, play_out
from . import idleness
from .auto import Auto, SideTurn
from .catalog import USUAL

How = Literal["strike", "shoot", "shove", "charge", "grapple", "door"]

_HOW: dict[ev.BlowKind, How] = {"missile": "shoot", "grapple": "grapple", "counter": "grapple"}


@record
class PlannedStep:
    """One ordinary command, with what it would bring about."""

    command: Played
    events: tuple[ev.Event, ...]
    blows: tuple[Blow, ...]
    offers: tuple[Offer, ...]  # The set spears and opportunity attacks that it would meet.


@record
class Aim:
    """One thing that a creature tries on a foe or a door. `chance` is that of its roll, if it takes one."""

    how: How
    target: str | None
    at: Hex
    chance: Fraction | None


@record
class Part:
    """What one creature does in the turn."""

    tactic: Tactic
    path: tuple[Hex, ...]  # From where it stands. It is empty if it stays.
    at: Hex
    facing: int
    steps: tuple[int, ...]  # Its places among the plan's steps.
    aims: tuple[Aim, ...]
    formation: str | None  # If it acts with one.
    idle: str  # Why it does nothing, in words to follow its name.


@record
class TurnPlan:
    steps: tuple[PlannedStep, ...]
    parts: dict[str, Part]
    kept: tuple[str, ...]


class _PlannedTurn(SideTurn):
    def __init__(self, battle: Battle, order: Auto, *, by_a_player: bool) -> None:
        super().__init__(battle, order, by_a_player=by_a_player)
        self.knowledge.forget_the_rest()
        self.steps: list[PlannedStep] = []
        self._paths: dict[str, tuple[Hex, ...]] = {}
        self._aims: dict[str, list[Aim]] = {}
        self._taken: dict[str, dict[int, None]] = {}
        self._in_ranks: dict[str, str] = {}
        self._backing: set[str] = set()

    def attempt(self, command: Played) -> bool:
        def no_luck(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
            if kind == "damage" and not draft.knows_hit_points(victim := draft[who]):
                draft.put(replace(victim, temp_hp=UNKNOWN_HP))  # A sure hit must not show that he would fall.
            return (1,) * throw.count

        draft = Draft(self.battle, no_luck, blind=self.blind, choices=decline_all)
        draft.dry = True
        try:
            if self.blind:  # Nothing may lift the fog, or the plan would go on by what is under it.
                play_out(draft, command)
                after_action.settle(draft)
            else:
                carry_out(self.battle, draft, command, watched=False)
        except Refusal:
            return False
        self._note(command, draft)
        self.steps.append(PlannedStep(command, tuple(draft.events), tuple(draft.blows), tuple(draft.offers)))
        self.adopt(draft.changes)
        return True

    def _note(self, command: Played, draft: Draft) -> None:
        """Add a command's moves and rolls to the parts of those who make them."""
        if isinstance(command, FormationOrder):
            actors = [one.id for one in self.view.members(self.view.formation(command.formation))]
            self._in_ranks |= dict.fromkeys(actors, command.formation)
            actors = [id_ for id_ in actors if id_ in draft.changes.creatures]
        else:
            actors = list(command.actors if isinstance(command, LinePush) else (command.actor,))
        for id_ in actors:
            self._taken.setdefault(self._master(id_), {})[len(self.steps)] = None
        chance, charging = None, set()
        for event in draft.events:
            if isinstance(event, ev.Moved):
                id_ = event.rider or event.who
                self._paths[id_] = self._paths.get(id_, event.path[:1]) + event.path[1:]
            elif isinstance(event, ev.Charged):
                charging.add(event.who)
            elif isinstance(event, ev.Checked):
                chance = event.check.chance if event.kind == "overbear" else None
            elif isinstance(event, ev.Forced):
                self._backing.update(load.who for load in event.clash.backing)
                for id_ in event.pushers:
                    self._aim(id_, Aim("door", None, step(draft[id_].at, event.clash.direction), chance))
            elif isinstance(event, ev.Clashed):
                self._backing.update(load.who for load in event.backing)
                how: How = "charge" if event.who in charging else "shove"
                self._aim(event.who, Aim(how, event.foes[0], event.at, Fraction(0) if event.block else chance))
        for blow in draft.blows:
            how = _HOW.get(blow.kind, "strike")
            self._aim(blow.who, Aim(how, blow.target, draft[blow.target].at, blow.check.chance))

    def _master(self, id_: str) -> str:
        return id_ if id_ in self.orders else self.view.master_of(self.view[id_]).id

    def _aim(self, id_: str, aim: Aim) -> None:
        self._aims.setdefault(self._master(id_), []).append(aim)

    def part_of(self, id_: str) -> Part:
        me, orders, taken = self.battle.creatures[id_], self.orders[id_], tuple(self._taken.get(id_, ()))
        formation = self._in_ranks.get(id_)
        if taken:
            idle = ""
        elif id_ in self._backing:
            idle = "lends its weight from behind"
        else:
            idle = "keeps its place in the ranks" if formation else idleness.why_idle(self, me, orders)
        aims = tuple(self._aims.get(id_, ()))
        return Part(orders.tactic or USUAL, self._paths.get(id_, ()), me.at, me.facing, taken, aims, formation, idle)


def plan_turn(battle: Battle, order: Auto, *, unaware: bool = False) -> TurnPlan:
    """What `order` would do, as long as no dice changed anything. It is refused just as the order would be."""
    turn = _PlannedTurn(battle.copy(), order, by_a_player=unaware)
    turn.play()
    return TurnPlan(tuple(turn.steps), {id_: turn.part_of(id_) for id_ in turn.orders}, turn.kept)
