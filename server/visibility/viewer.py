"""What an audience may know: which creatures and hexes it sees, and whose figures it is given.

Every such question is answered here. The answers are applied, before anything is worded, in:

- `state_view`, to the state of the battle;
- `event_view`, to the events of an action;
- `redact_stats`, to checks and weights, which lose a foe's figures there;
- `previews.builder`, to previews.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeVar, cast

from ...rules.core.hexes import Hex
from ...rules.core.refusal import NotEnoughControl, Refusal
from ...rules.model.battle import Battle, Setting
from ...rules.model.creatures import Creature
from ...rules.model.fog import Fog
from ...rules.model.formations import Formation
from ...rules.systems import SYSTEMS
from ..protocol.stored_rows import Story
from ..util.english import percent
from .odds_bands import Band, band_of

# The table screen and the players know the same things.
Audience = Literal["gm", "public"]
AUDIENCES: tuple[Audience, ...] = ("gm", "public")

_View = TypeVar("_View")
_NO_SCENE = Story((), {})


@dataclass(frozen=True, slots=True, eq=False)
class Viewer:
    """An audience that looks at a battle, or at a past action with its creatures as they were then.

    Make one from a constant below, as in `PUBLIC.of(battle)`. A creature that is not in the scene counts as a foe.
    """

    blind: bool  # It is the public, whose drafts leave out the hidden and all that is under the fog.
    rough: bool = False  # The game master has chosen to give it words in place of a foe's figures.
    scene: Battle | Story = _NO_SCENE
    _covered: frozenset[Hex] = frozenset()  # Of a past action, the hexes that were under the fog.

    def of(self, scene: Battle | Story) -> "Viewer":
        """The same audience, looking at `scene`."""
        if scene is self.scene or not self.blind:
            return self
        covered = scene.murk.hexes if isinstance(scene, Story) and scene.murk else ()
        return Viewer(self.blind, self.rough, scene, frozenset(covered))

    @property
    def audience(self) -> Audience:
        return "public" if self.blind else "gm"

    @property
    def knows_secrets(self) -> bool:
        """Whether it is told what is the game master's alone: secret notes, labels and doors, hints and morale."""
        return not self.blind

    def fog_in(self, setting: Setting) -> Fog | None:
        """The fog that hides things from it."""
        return setting.fog if self.blind else None

    def sees(self, who: Creature | Formation | str) -> bool:
        """Whether a creature or a formation is in view. One under the fog is `hidden` too."""
        if not self.blind:
            return True
        if not isinstance(who, str):
            return not who.hidden
        found = (self.scene.cast if isinstance(self.scene, Story) else self.scene.creatures).get(who)
        return found is not None and not found.hidden

    def sees_hex(self, at: Hex) -> bool:
        """Whether a hex is clear of fog."""
        if isinstance(self.scene, Battle):
            return not ((fog := self.fog_in(self.scene.setting)) and fog.covers(at))
        return not self.blind or (self.scene is not _NO_SCENE and at not in self._covered)

    def knows_hit_points(self, who: Creature | str) -> bool:
        """Whether it is given a creature's hit points. The public knows only the party's."""
        if not self.blind:
            return True
        scene = self.scene
        if isinstance(scene, Battle):
            creature = who if isinstance(who, Creature) else scene.creatures.get(who)
            return creature is not None and creature.sheet.side == scene.setting.party
        member = scene.cast.get(who if isinstance(who, str) else who.id)
        return member is not None and member.party

    def knows_figures(self, *ids: str) -> bool:
        """Whether it is given the weight, AC, modifiers, dice, move and speed of all these creatures."""
        return not self.rough or all(map(self.knows_hit_points, ids))

    def knows_maximum(self, who: Creature | str) -> bool:
        """Whether it is given a creature's control maximum, which in some game systems would tell its hit points."""
        if self.rough or not self.blind:
            return self.knows_hit_points(who)
        if isinstance(self.scene, Story):
            member = self.scene.cast.get(who if isinstance(who, str) else who.id)
            return member is not None and not member.secret_maximum
        return not SYSTEMS[self.scene.setting.system].control_is_hit_points or self.knows_hit_points(who)

    def band(self, chance: Fraction, *ids: str) -> Band | None:
        """The band to give in place of a chance that rests on these creatures' figures, or None to give it exactly."""
        return None if self.knows_figures(*ids) else band_of(100 * chance)

    def chance(self, chance: Fraction, *ids: str) -> str:
        """Word a chance that rests on these creatures' figures."""
        return band.words if (band := self.band(chance, *ids)) else f"{percent(chance)}%"

    def banded(self, view: _View) -> _View:
        """Part of an answer whose "percent" may rest on anyone's figures. With rough odds it becomes a band."""
        fields = cast(dict[str, Any], view)
        if not self.rough or fields.get("percent") is None:
            return view
        band = band_of(fields["percent"])
        return cast(_View, fields | {"percent": band.percent, "band": band.words})

    def refusal(self, refusal: Refusal) -> str:
        """A refusal's sentence, without the price of a trick on a foe. No other tells a player a foe's figure."""
        if isinstance(refusal, NotEnoughControl) and not self.knows_maximum(refusal.target):
            return "That would take more control."
        return str(refusal)


GAME_MASTER = Viewer(blind=False)
PUBLIC = Viewer(blind=True)
ROUGH = Viewer(blind=True, rough=True)


def viewer_for(audience: Audience, *, rough: bool = False) -> Viewer:
    """An audience's viewer. `rough` is the game master's choice for the public."""
    return GAME_MASTER if audience == "gm" else ROUGH if rough else PUBLIC
