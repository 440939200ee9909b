"""What happened in an action, in order. The log, the animation and the preview are all read from these.

Events are stored, so a field may be added, with a default, but never renamed or removed.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from ..core.conditions import Condition
from ..core.dice import Check, Modifier, RollKind, Throw
from ..core.hexes import Hex
from ..core.records import record
from ..core.refusal import Figures
from .field import Between
from .formations import Drill, Shock
from .orders import Tactic

Obstacle = Literal["rim", "wall", "door", "solid", "tree", "counter", "rise", "cliff", "parapet", "fog"]
Gait = Literal["walk", "run", "crawl", "charge", "advance", "run_on", "climb", "rise", "mount"]
Outcome = Literal["pushed", "held", "blocked", "trampled"]
RunUp = Literal["made", "none", "short", "crooked", "spoiled"]
Change = Literal[
    Condition, "recovered", "standing", "thrown", "let_go", "revealed", "unhindered", "revived", "badly_wounded",
    "disarmed", "steady",
]  # fmt: skip
BlowKind = Literal["weapon", "missile", "fist", "grapple", "counter"]
Occasion = Literal["opportunity", "set", "lance", "off_hand", "bonus"]
DoorWork = Literal["lock", "unlock", "bar", "unbar", "hold"]
Tally = Literal["wounds", "exhaustion", "healing", "temp_hp", "saves_made", "saves_failed", "hit_dice"]
Purpose = Literal["open", "secret", "damage", "healing", "temp_hp", "area"]
Arrangement = Literal[
    "placed", "added", "edited", "hid", "showed", "removed", "saddled", "unsaddled", "painted", "built", "configured",
    "rewound", "rewound_unseen", "mapped", "unmapped", "labelled", "unlabelled", "label_moved", "resized",
    "group_moved", "group_copied", "group_removed", "arrived", "fogged", "unfogged", "instructed",
    "played_on",
]  # fmt: skip

THE_DOOR = ""  # In place of an id, in the load that stands for a door's strength.


def roll_kind(purpose: Purpose) -> RollKind:
    return "damage" if purpose in ("damage", "area") else "roll" if purpose in ("open", "secret") else "recover"


@record
class Moved:
    """A body goes under its own power. The path begins where it stood."""

    who: str
    path: tuple[Hex, ...]
    gait: Gait
    cost: int = 0
    pace: int = 1
    run_up: bool = False
    rider: str | None = None
    fog: Literal["into", "out of"] | None = None  # In the public's telling, which has only the stretch that it saw.
    event: Literal["moved"] = "moved"


@record
class Driven:
    """A body is moved against its will; over a cliff if there is a drop."""

    who: str
    start: Hex
    end: Hex
    drop_ft: int = 0
    event: Literal["driven"] = "driven"


@record
class Halted:
    """A body is stopped short, by the ground or by someone."""

    who: str
    obstacle: Obstacle | None = None
    other: str | None = None
    event: Literal["halted"] = "halted"


@record
class Charged:
    who: str
    direction: int
    speed: int
    run_up: RunUp
    event: Literal["charged"] = "charged"


@record
class ChargeEnded:
    who: str
    speed: int
    run_up: bool  # Whether this charge serves as the run-up for the next round's.
    event: Literal["charge_ended"] = "charge_ended"


@record
class Load:
    who: str
    body_lb: int
    armor_lb: int
    extra_bonus: int = 0  # By how much the sheet overrides this body's own weight bonus.


@record
class Block:
    """The barrier at the back of a file."""

    who: str
    obstacle: Obstacle
    edge: Between


@record
class Clashed:
    """A push or a charge meets its defenders, with the weights on each side."""

    who: str
    foes: tuple[str, ...]
    at: Hex
    direction: int
    outcome: Outcome
    force: tuple[Load, ...]
    pyramid: tuple[Load, ...]
    hexes: tuple[Hex, ...]
    depth: int
    speed: int = 0
    speed_lb: int = 0
    overrun: bool = False
    block: Block | None = None
    backing: tuple[Load, ...] = ()  # The attacker's own pyramid, without him.
    flanked: bool = False  # So `pyramid` is the defender alone, while `hexes` has the file that would shift.
    lock: Literal["held", "burst"] | None = None  # The roll won, against a file at the limit of its locked shields.
    event: Literal["clashed"] = "clashed"

    @property
    def thrust(self) -> tuple[Load, ...]:
        return self.force + self.backing


@record
class Forced:
    """A try to burst a door, whose roll comes straight before it.

    It is weighed as a clash. The `foes` hold the door, and may be none, and the first load of the `pyramid` is the
    door's own. `who` rolls for all the `pushers`.
    """

    who: str
    clash: Clashed
    pushers: tuple[str, ...]
    gate: str | None = None
    barred: bool = False
    event: Literal["forced"] = "forced"

    @property
    def bursts(self) -> bool:
        return self.clash.outcome == "pushed"


@record
class Ordered:
    """A formation, or with no name a loose line, acts as one. `who` is one of it, and is seen only if it is."""

    who: str
    name: str
    order: Drill | Literal["form", "restyle"]
    direction: int | None = None
    number: int = 0  # The members that it is formed of, or its morale.
    event: Literal["ordered"] = "ordered"


@record
class Lagged:
    """A member cannot follow an order, or not all the way. With `other`, that is who stands in his way."""

    who: str
    why: str
    other: str | None = None
    event: Literal["lagged"] = "lagged"


@record
class Shaken:
    """A formation is breached, mended, routed or the like. `who` is one of it, and `wavers` offers a morale roll."""

    who: str
    name: str
    what: Shock | Literal["mended", "scattered", "routed", "destroyed"]
    wavers: bool = False
    unseen: bool = False  # It rests on members who are under the fog.
    event: Literal["shaken"] = "shaken"


@record
class Struck:
    """A blow is attempted. Its roll is the next event."""

    who: str
    target: str
    weapon: str
    kind: BlowKind = "weapon"
    occasion: Occasion | None = None
    event: Literal["struck"] = "struck"


@record
class Checked:
    """A roll that passes or fails."""

    who: str
    kind: RollKind
    check: Check
    face: int
    passed: bool
    faces: tuple[int, ...] = ()  # Both, where two were rolled and one kept.
    typed: bool = False
    against: str | None = None
    event: Literal["checked"] = "checked"


@record
class Rolled:
    """Dice that are added up. `who` is the one whom the total falls on, and `by` rolls them if he does not."""

    who: str
    kind: RollKind
    throw: Throw
    faces: tuple[int, ...]
    total: int
    modifiers: tuple[Modifier, ...] = ()
    more: tuple[Throw, ...] = ()  # Dice of other kinds, whose faces follow.
    typed: bool = False
    by: str | None = None
    critical: bool = False
    event: Literal["rolled"] = "rolled"

    @property
    def dice(self) -> tuple[Throw, ...]:
        return self.throw, *self.more


@record
class Hurt:
    who: str
    damage: int
    hp_before: int
    hp_after: int | None = None  # Where it is not simply the difference.
    absorbed: int = 0  # By temporary hit points.
    event: Literal["hurt"] = "hurt"


@record
class Became:
    who: str
    change: Change
    event: Literal["became"] = "became"


@record
class Held:
    """A hold is taken, or ends."""

    who: str
    by: str
    held: bool
    event: Literal["held"] = "held"


@record
class Brawled:
    """Control or stun goes up or down. `points` is the two together, afterwards."""

    who: str
    pool: Literal["control", "stun"]
    change: int
    points: int
    maximum: int
    dr: int = 0
    event: Literal["brawled"] = "brawled"


@record
class Tallied:
    who: str
    what: Tally
    change: int
    total: int
    event: Literal["tallied"] = "tallied"


@record
class Did:
    """A deed that has no event of its own. What comes of it follows."""

    who: str
    what: str  # The key of its words in `server/actions/`. Most often it is the deed's `do`.
    target: str | None = None
    thing: str = ""
    number: int = 0
    event: Literal["did"] = "did"


@record
class Noted:
    """A condition in the game master's own words begins or ends."""

    who: str
    text: str
    begins: bool
    rounds: int | None = None
    secret: bool = False
    event: Literal["noted"] = "noted"


@record
class Waived:
    """The game master allows what the rules would refuse."""

    who: str
    refusal: str
    figures: Figures | None = None  # What the sentence states. Events stored without this may state anything.
    event: Literal["waived"] = "waived"


@record
class Tossed:
    """A dice expression that belongs to no creature. `by` is the name of the player who rolls it, if one does."""

    expression: str
    dice: tuple[Throw, ...]
    faces: tuple[int, ...]
    total: int
    purpose: Purpose
    typed: bool = False
    by: str = ""
    who: None = None
    event: Literal["tossed"] = "tossed"

    @property
    def kind(self) -> RollKind:
        return roll_kind(self.purpose)


@record
class Blasted:
    name: str
    origin: Hex
    hexes: tuple[Hex, ...]
    who: None = None
    event: Literal["blasted"] = "blasted"


@record
class Ranked:
    """An initiative score: a side's, or that of `who` and those who go with him. With no faces, it was typed in."""

    side: str
    who: str | None
    score: int
    throw: Throw
    faces: tuple[int, ...] = ()
    typed: bool = False
    band: int = 1  # How many go on this score.
    formation: str = ""  # Its name, if they are one.
    event: Literal["ranked"] = "ranked"


@record
class WorkedDoor:
    """A door is opened or shut or, with `work`, something else is done to it."""

    who: str
    open: bool
    work: DoorWork | None = None
    gate: str | None = None
    secret: bool = False  # The door is still secret afterwards.
    event: Literal["worked_door"] = "worked_door"


@record
class TurnBegan:
    round: int
    side: str | None
    new_round: bool
    acting: tuple[str, ...] = ()  # Under initiative by creature.
    formation: str = ""  # Its name, if they are one.
    passed: tuple[str, ...] = ()  # Those whose turns were skipped just before, since they could do nothing.
    who: None = None
    event: Literal["turn_began"] = "turn_began"


@record
class Arranged:
    """The game master sets something up, outside the rules of play.

    A rewind's `changed` begins with how many entries it takes back, of the game master's log and of the public's.
    """

    what: Arrangement
    who: str | None = None
    number: int = 1
    changed: tuple[str, ...] = ()  # Which of the battle's settings; or a label's text, or the field's new size.
    formation: str = ""  # Its name, if all of one goes with `who`.
    event: Literal["arranged"] = "arranged"


@record
class TookTurn:
    """Some of a side play their turn by their tactics. It is the first event, and `number` is how many were ordered."""

    side: str
    number: int = 0
    who: None = None
    event: Literal["took_turn"] = "took_turn"


@record
class Began:
    """One command of such a turn begins. Its own events follow, up to the next of these."""

    who: str
    do: str
    unseen: bool = False  # Whoever gave it was out of the players' view all through it.
    tactic: Tactic = "fight"
    vanished: tuple[str, ...] = ()  # Those whom it took into the fog.
    covered: tuple[Hex, ...] = ()  # The hexes of its moves that were under the fog, which may since have lifted.
    event: Literal["began"] = "began"


def is_at_a_secret_door(events: Iterable["Event"]) -> bool:
    """Whether an action works a door that stays secret. The players get no sign of such an action."""
    return any(isinstance(event, WorkedDoor) and event.secret for event in events)


Event = (
    Moved | Driven | Halted | Charged | ChargeEnded | Clashed | Struck | Checked | Rolled | Hurt | Became | WorkedDoor
    | TurnBegan | Arranged | Held | Brawled | Tallied | Did | Noted | Waived | Tossed | Blasted | Ranked | Ordered
    | Lagged | Shaken | TookTurn | Began | Forced
)  # fmt: skip


def steps_of(events: Sequence[Event]) -> list[tuple[Began, list[Event]]]:
    """The commands of a turn that was played by tactics, each with the events that it would have had alone."""
    steps: list[tuple[Began, list[Event]]] = []
    for event in events:
        if isinstance(event, Began):
            steps.append((event, []))
        elif steps:
            steps[-1][1].append(event)
    return steps
