"""The battle as one side knows it, so that its tactics cannot go by anything else."""

from ..core.records import replace
from ..model.battle import Battle, Changes
from ..model.creatures import Creature


def is_hidden_from(battle: Battle, one: Creature, side: str, *, by_a_player: bool = False) -> bool:
    """Whether a side knows nothing of a creature. Fog hides only from the party. A player knows no hidden friend."""
    if not one.hidden:
        return False
    riders = battle.index.get(("rider", one.id))
    own = (battle.creatures[riders[0]] if riders else one).sheet.side == side
    if side == battle.setting.party:
        return by_a_player or not own
    return one.lurks and not own


class Knowledge:
    """Keeps a battle that has only what a side knows of another. If it knows all, the two are the same."""

    def __init__(self, true: Battle, side: str, *, by_a_player: bool) -> None:
        self._true, self._side, self._by_a_player = true, side, by_a_player
        self.is_party = side == true.setting.party
        differing = {one.id: known for one in true.creatures.values() if (known := self._known(one)) is not one}
        self.battle = true
        if differing or (self.is_party and true.setting.fog):
            self.battle = true.copy()
            self.battle.apply(self._filtered(Changes(creatures=differing, formations=dict(true.formations))))

    def _known(self, one: Creature | None) -> Creature | None:
        if one is None or not one.hidden:
            return one
        if is_hidden_from(self._true, one, self._side, by_a_player=self._by_a_player):
            return None
        # The party looks through a blind draft, which would leave out its own hidden too.
        return replace(one, hidden=False) if self.is_party else one

    def _filtered(self, changes: Changes) -> Changes:
        creatures = {id_: self._known(one) for id_, one in changes.creatures.items()}
        formations = {
            id_: one and (replace(one, hidden=False) if self.is_party and one.side == self._side else one)
            for id_, one in changes.formations.items()
        }
        for id_, one in formations.items():
            members = (self._true.creatures[member] for member in self._true.index.get(("member", id_)))
            if one and not any(map(self._known, members)):
                formations[id_] = None
        return Changes(changes.setting, changes.clock, creatures, {}, changes.edges, formations)

    def apply(self, changes: Changes) -> tuple[Changes, Changes]:
        """Change the true battle. Gives what the side knew before, and what it learns."""
        if self.battle is self._true:
            before = self._true.before(changes)
            self._true.apply(changes)
            return before, changes
        self._true.apply(changes)
        learnt = self._filtered(changes)
        before = self.battle.before(learnt)
        self.battle.apply(learnt)
        return before, learnt

    def forget_the_rest(self) -> None:
        """Take what is known for all that there is, as a plan does."""
        self._true = self.battle
