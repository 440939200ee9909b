"""One run of a playtest: its battle, who is still in the fight, and what has befallen whom."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from ..core.dice import Dice
from ..core.hexes import Hex
from ..core.refusal import Refusal
from ..draft import Draft
from ..formations import ranks
from ..model.battle import Battle
from ..model.blows import Offer
from ..model.commands import Command
from ..model.events import Became, Clashed, Driven, Rolled, Shaken
from ..resolver import Action, resolve
from ..tactics.contest import Contest
from ..tactics.ground_map import GroundMap
from ..turns.ending import BEATEN, is_out

Layer = Literal["broke", "driven", "fell"]

_COUNTED = frozenset({Became, Clashed, Driven, Rolled, Shaken})


def _take_all(offers: Sequence[Offer]) -> list[str]:
    return [offer.blows[0].target for offer in offers]


class Run(Contest):
    """Applies commands to one run's battle, and keeps its score. `observer` is shown each action once it is applied."""

    def __init__(
        self,
        battle: Battle,
        dice: Dice,
        combatants: Iterable[str],
        observer: "Callable[[Run, Action], None] | None" = None,
        ground: GroundMap | None = None,
    ) -> None:
        self.dice = dice
        self.over_the_cliff: set[str] = set()
        self.left_dying: set[str] = set()  # When the fight was decided. Coming round later does not bring him back.
        self.refusals: dict[int, str] = {}  # By step of the script.
        self.breached = {one.id for one in battle.formations.values() if one.breached}
        self.marks: set[tuple[Layer, Hex]] = set()
        self._observer = observer
        super().__init__(battle, combatants, ground)
        self.is_over = self._is_decided()

    def _is_decided(self) -> bool:
        return sum(map(bool, self.fighting.values())) < 2

    def attempt(self, command: Command) -> bool:
        """Carry out a command. False if the rules refuse it, or the fight is already decided."""
        return not self.is_over and self.order(command)

    def work_out(self, command: Command) -> Action:
        """Resolve a command, with every interrupt taken, and do not apply it yet."""
        return resolve(self.battle, command, self.dice, choices=_take_all, watched=self._observer is not None)

    def order(self, command: Command) -> bool:
        """Carry out a command, even after the fight is decided. False if the rules refuse it."""
        try:
            action = self.work_out(command)
        except Refusal:
            return False
        self.carry_out(action)
        return True

    def carry_out(self, action: Action) -> None:
        self.battle.apply(action.after)
        self.note(action)

    def note(self, action: Action) -> None:
        """Take in an action that has been applied to the battle."""
        self.view = Draft(self.battle)
        for event in action.events:
            if type(event) in _COUNTED:
                self._note_event(action, event)
        self.take_in(action.before, action.after)
        if action.after.creatures:
            self.is_over = self._is_decided()
        if self._observer:
            self._observer(self, action)

    def is_gone(self, id_: str) -> bool:
        """Whether a creature is out of the fight as at the table, or was left dying. No tactic climbs or rallies."""
        return is_out(self.battle.creatures[id_]) or id_ in self.left_dying

    def _note_event(self, action: Action, event: object) -> None:
        if isinstance(event, Rolled):
            if event.kind == "fall":
                riders = (one.id for one in action.before.creatures.values() if one and one.rides == event.who)
                self.over_the_cliff.update((event.who, *riders))
        elif isinstance(event, Became):
            if event.change in BEATEN and event.change != "left":
                self.marks.add(("fell", self.battle.creatures[event.who].at))
        elif isinstance(event, Driven):
            self.marks.add(("driven", event.start))
        elif isinstance(event, Clashed):
            if event.outcome == "trampled":
                self.marks.add(("driven", event.at))
        elif isinstance(event, Shaken):
            self._note_shock(action, event)

    def _note_shock(self, action: Action, event: Shaken) -> None:
        formation = (action.before.creatures.get(event.who) or self.battle.creatures[event.who]).formation
        were = [one for one in action.before.creatures.values() if one and formation and one.formation == formation]
        if event.what == "breach" and formation and formation not in self.breached:
            actor = next(self.battle.creatures[one.who] for one in action.events if one.who)
            if self.view.side_of(actor) == self.battle.formations[formation].side:
                return  # It has only straggled on the march.
            self.breached.add(formation)
            held = {body.at for body in ranks.standing(self.view, self.battle.formations[formation])}
            lost = {one.at for one in were if one.standing} - held
            self.marks.update(("broke", at) for at in lost or (actor.at,))
