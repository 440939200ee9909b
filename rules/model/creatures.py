"""A creature's state, which changes in play."""

from functools import lru_cache
from typing import Literal

from ..core.bearings import Line
from ..core.conditions import CONDITIONS, Condition, having, worst_first
from ..core.hexes import Hex, outline
from ..core.records import record
from .field import Between
from .orders import Orders
from .sheets import Sheet, Weapon

# What control and stun make of a brawler, from the lightest.
Bind = Literal["grabbed", "grappled", "restrained", "incapacitated"]
# What a timer can end: a condition that has a duration, or a spent reaction. A stun has `stun_ends`.
Timed = Literal[Condition, "reacted"]
ActionUse = Literal["attack", "dash", "dodge", "disengage", "other"]

NOT_STANDING = having("not_standing")
CANNOT_BRACE = having("cannot_brace")
_ROOTING = worst_first(having("rooted"))
_UNSTEADY = having("not_standing", "unsteady")

# A round, and the place of a turn in it.
Moment = tuple[int, int]


@record
class Spent:
    """What a creature has used in one round. It is stamped with the round, so a new round need not reset anyone."""

    round: int = 0
    move: int = 0
    overbears: int = 0
    attacks: int = 0
    fought_a_match: bool = False  # Attacked someone who is not a level-0 or under-one-die foe.
    crawled: bool = False
    all: bool = False  # Ran or climbed, which leaves nothing else.
    punches: int = 0  # Of the attacks.
    natural: tuple[str, ...] = ()  # The claws and teeth among the attacks.
    shots: tuple[str, ...] = ()  # The weapons shot or thrown among the attacks.
    engrossed: bool = False  # Did something that takes every attack of the round.
    off_hand: Literal["no", "declared", "thrown"] = "no"
    resisted: tuple[str, ...] = ()
    broke_free: bool = False
    grappled_back: bool = False
    drew: bool = False
    action: ActionUse | None = None
    bonus: bool = False
    dashes: int = 0
    death_save: bool = False
    swings_before: int = 0  # The attacks of the round before that were not punches.
    played: bool = False  # Its turn was played by a tactic. That spends nothing, but the pages count it as done.


@lru_cache(maxsize=64)
def _unspent(round_: int, swings_before: int) -> Spent:
    return Spent(round_, swings_before=swings_before)


@lru_cache(maxsize=256)
def _move_factor(conditions: frozenset[Condition]) -> float:
    """What conditions multiply a move by. Two that slow it, or two that speed it, do not add up."""
    factors = [1, *(CONDITIONS[name].move for name in conditions)]
    return min(factors) * max(factors)


@record
class Stride:
    """The straight end of a body's move in one round, and the speed that it kept."""

    round: int
    direction: int  # Of its last step.
    hexes: int
    speed: int = 0
    overran: bool = False
    spoiled: bool = False
    steps: tuple[int, ...] = ()  # The direction of each, unless they all went one way.
    bent: bool = False  # The move began earlier, and as a whole was not straight.
    line: Line | None = None  # Of an overrun or a granted run-up. None is along `direction`.


@record
class Hold:
    """A grapple on a creature: who holds it, and with how much control."""

    by: str
    control: int = 0


@record
class Timer:
    """The moment at which a timed condition ends, or a reaction comes back."""

    what: Timed
    ends: Moment


@record
class Note:
    """A condition in the game master's own words. No rule reads it."""

    text: str
    ends: Moment | None = None
    secret: bool = False


@record
class Hands:
    """The weapon in hand and those dropped. They go by name, so that editing the sheet does not swap them about."""

    holding: str | None = None
    dropped: tuple[tuple[str, Hex], ...] = ()


@record
class Creature:
    """A creature in a battle: its sheet, its place and its present state."""

    id: str
    sheet: Sheet
    at: Hex
    hp: int
    facing: int = 0
    hidden: bool = False
    rides: str | None = None
    conditions: frozenset[Condition] = frozenset()
    brink: Hex | None = None  # The hex it hangs from.
    stun_ends: Moment | None = None
    spent: Spent = Spent()
    stride: Stride | None = None
    hands: Hands | None = None  # None while they are as the sheet has them.
    holds: tuple[Hold, ...] = ()  # On this creature.
    stun: int = 0
    bind: Bind | None = None  # The condition that is owed to control and stun, and goes with them.
    temp_hp: int = 0
    wounds: int = 0
    exhaustion: int = 0
    death_saves: tuple[int, int] = (0, 0)  # Made, and failed.
    hit_dice_spent: int = 0
    timers: tuple[Timer, ...] = ()
    notes: tuple[Note, ...] = ()
    formation: str | None = None  # Never a mount's while it is ridden: it goes with its rider.
    fogged: bool = False  # Hidden, but only for as long as the fog lies over it.
    identity: str = ""  # The same in every battle that it is copied to. The server gives it.
    met: bool = False  # The players saw it before it was last hidden, so it keeps its number.
    routed: bool = False  # It fled with its formation, and has not fought or formed up since.
    orders: Orders | None = None
    quarters_faced: int = 0  # Of its side's losses: how many have called for a morale roll already.
    sidelined: Literal["fell", "riderless"] | None = None  # It went over an edge or lost its rider, and is idle since.
    seen_acting: int = 0  # The last round in which the players saw it act, since it came into view.
    out_unseen: bool = False  # It is routed or sidelined, and the players have not seen that.
    holds_door: Between | None = None  # Its own hex, and the one beyond the door.

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def lurks(self) -> bool:
        """Whether the game master has hidden it, as opposed to the fog."""
        return self.hidden and not self.fogged

    @property
    def standing(self) -> bool:
        return self.conditions.isdisjoint(NOT_STANDING)

    @property
    def in_the_fight(self) -> bool:
        """Whether it has turns. The dying do, for their death saves."""
        return "left" not in self.conditions and ("down" not in self.conditions or "dying" in self.conditions)

    @property
    def hexes(self) -> tuple[Hex, ...]:
        footprint = self.sheet.footprint
        return (self.at,) if footprint == 1 else outline(self.at, self.facing, footprint)

    @property
    def control(self) -> int:
        return sum([hold.control for hold in self.holds]) if self.holds else 0

    def hold_of(self, holder: str) -> Hold | None:
        for hold in self.holds:
            if hold.by == holder:
                return hold
        return None

    @property
    def rooted_by(self) -> str | None:
        """The condition that leaves it no move, if any. A brawler who is `grappled` by stun alone can still move."""
        if "grappled" in self.conditions and (self.holds or self.bind != "grappled"):
            return "grappled"
        for one in _ROOTING:
            if one in self.conditions:
                return one
        return "exhausted" if self.exhaustion >= 5 else None

    @property
    def move(self) -> int:
        """Its move in hexes a round, after conditions and exhaustion."""
        if not self.conditions and not self.exhaustion:
            return self.sheet.move
        if self.rooted_by:
            return 0
        move = int(self.sheet.move * _move_factor(self.conditions))
        return move // 2 if self.exhaustion >= 2 else move

    @property
    def in_hand(self) -> Weapon | None:
        if self.hands is None:
            weapon = self.sheet.weapon
            return weapon if weapon and weapon.kind != "natural" else None
        return next((one for one in self.sheet.arms if one.name == self.hands.holding and one.kind != "natural"), None)

    @property
    def ready_arms(self) -> tuple[Weapon, ...]:
        """The weapon in hand, and then its claws and teeth."""
        weapon, natural = self.in_hand, self.sheet.natural_weapons
        return (weapon, *natural) if weapon else natural

    @property
    def shield_up(self) -> bool:
        """Whether it has a shield, and a hand free for it."""
        return self.sheet.shield and not ((weapon := self.in_hand) and weapon.grip == "two_handed")

    @property
    def can_keep_set(self) -> bool:
        """Whether it is steady enough to have a spear set."""
        return not (self.holds or self.rides or self.rooted_by) and self.conditions.isdisjoint(_UNSTEADY)

    def timed(self, what: Timed) -> bool:
        return any(timer.what == what for timer in self.timers)

    def spent_in(self, round_: int) -> Spent:
        """What it has used in a round, which is nothing if its record is of an earlier one."""
        spent = self.spent
        if spent.round == round_:
            return spent
        return _unspent(round_, spent.attacks - spent.punches if spent.round == round_ - 1 else 0)
