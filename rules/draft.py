"""A copy-on-write overlay on a battle. Rules work on one, and it is adopted whole or thrown away."""

from collections.abc import Container, Iterable, Iterator, Sequence

from .core.dice import NO_OVERRIDE, Check, Dice, Modifier, RollKind, RollOverride, Throw, Typed, total
from .core.hexes import Box, Hex, neighbours
from .core.records import replace
from .core.refusal import Forbidden, Refusal
from .model.battle import Battle, Changes, Clock, Setting
from .model.blows import Blow, Choices, Offer, by_default
from .model.creatures import Creature, Moment, Spent
from .model.events import Checked, Event, Rolled, Waived
from .model.field import PLAIN, WALL, Between, Edge, Ground, between
from .model.fog import Fog
from .model.formations import Formation
from .model.index import Index
from .systems import SYSTEMS

_IMPASSABLE = Ground(solid=True)


def no_dice(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
    """The dice of a draft that is only for looking."""
    raise AssertionError(f"a {kind} roll was made in a draft that is only for looking")


class Draft:
    """A battle with the changes and events of one action so far. It is valid only until the battle is changed.

    A `blind` draft leaves out hidden creatures and all that is under the fog, and has walls for secret doors. An
    `unaware` one keeps them, but plans as if it did not.
    """

    __slots__ = (
        "_battle", "_choices", "_decided", "_dice", "_fog", "_index", "at_the_limit", "blind", "blows", "changes",
        "clock", "dry", "events", "hand", "met", "offers", "options", "setting", "step", "system", "unaware",
    )  # fmt: skip

    def __init__(
        self,
        battle: Battle,
        dice: Dice = no_dice,
        *,
        blind: bool = False,
        unaware: bool = False,
        hand: RollOverride = NO_OVERRIDE,
        choices: Choices = by_default,
    ) -> None:
        self._choices = choices
        self._decided: dict[tuple[str, str], int | None] = {}
        self.hand = hand
        self.dry = False  # For a preview, in which even the hidden are offered their interrupts.
        # Kept for previews, which work out their odds from them.
        self.blows: list[Blow] = []
        self.offers: list[Offer] = []
        self.at_the_limit: Container[str] = ()  # Kept for prompts: the pushers who must burst locked shields.
        self._battle = battle
        self._dice = dice
        self._index = Index(battle.index)
        self.blind = blind
        self.unaware = unaware
        self._fog = battle.setting.fog if blind else None
        self.changes = Changes(None, None, {}, {}, {}, {})
        # These four are for reading. `put_clock` and `put_setting` change them.
        self.clock = battle.clock
        self.setting = battle.setting
        self.options = battle.setting.options
        self.system = SYSTEMS[battle.setting.system]
        self.events: list[Event] = []
        self.met: dict[str, None] = {}
        self.step: Draft | None = None  # Of a compound action: the command that is being carried out.

    def battle_before(self) -> Battle:
        """A copy of the battle before this action, for a compound action to play its commands on."""
        return self._battle.copy()

    def begin_step(self, battle: Battle) -> "Draft":
        """A draft for the next command of a compound action, on the battle as the earlier ones have left it.

        Damage dice are asked for in the striker's name, so that real dice stay his if he must choose another victim.
        """

        def dice(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
            return self._dice(kind, step.blows[-1].who if kind == "damage" and step.blows else who, throw)

        step = self.step = Draft(battle, dice, unaware=self.unaware, hand=self.hand, choices=self._choices)
        return step

    def take_over(self, changes: Changes) -> None:
        """Make the changes of a compound action's commands, all together, this draft's own."""
        for id_, creature in changes.creatures.items():
            self._index.refile(id_, self._stored(id_), creature)
        self.changes = changes
        self.clock, self.setting = changes.clock or self.clock, changes.setting or self.setting

    def so_far(self) -> list[Event]:
        """The events up to now, with those of a command that is under way."""
        return self.events + self.step.events if self.step else self.events

    def blinded(self) -> "Draft":
        """The battle before this action, as the players know it."""
        return Draft(self._battle, blind=True)

    def known(self) -> "Draft":
        """The battle that whoever acts plans by."""
        return self.blinded() if self.unaware else self

    def fork(self) -> "Draft":
        """The battle before this action, in which to try whether something would be refused."""
        return Draft(self._battle, blind=self.blind)

    def put_setting(self, setting: Setting) -> None:
        self.setting = self.changes.setting = setting
        self.options, self.system = setting.options, SYSTEMS[setting.system]

    def put_clock(self, clock: Clock) -> Clock:
        self.clock = self.changes.clock = clock
        return clock

    @property
    def is_bare(self) -> bool:
        """Whether the field had nothing on it before this action."""
        return not (self._battle.creatures or self._battle.grounds or self._battle.edges)

    @property
    def population(self) -> int:
        return len(self._battle.creatures)

    @property
    def has_edges(self) -> bool:
        return bool(self._battle.edges or self.changes.edges)

    @property
    def has_fog(self) -> bool:
        """Whether there is fog now, or was before this action."""
        return bool(self.setting.fog or self._battle.setting.fog)

    @property
    def is_private(self) -> bool:
        return self._battle.private

    def was_shown(self, id_: str) -> bool:
        """Whether a creature or a formation was on the players' screens, unless it was hidden."""
        return not self._battle.private or id_ in self._battle.shown

    @property
    def has_formations(self) -> bool:
        return bool(self._battle.formations or self.changes.formations)

    def hides_hex(self, at: Hex) -> bool:
        """Whether a hex is under fog, and whoever plans this action cannot see into it."""
        fog = self._battle.setting.fog
        return fog is not None and (self.blind or self.unaware) and fog.covers(at)

    def knows_hit_points(self, creature: Creature) -> bool:
        """Whether a plan made on this draft may go by a creature's hit points."""
        return not self.blind or creature.sheet.side == self.setting.party

    def _supposed(self, fog: Fog, at: Hex) -> Ground:
        """The ground that the players suppose to be under the fog: open, and level with what is beside it."""
        beside = (self.ground(one) for one in neighbours(at) if not fog.covers(one))
        return Ground(next((ground.elevation_ft for ground in beside if not ground.solid), 0))

    def ground(self, at: Hex) -> Ground:
        if self._fog and self._fog.covers(at):
            return self._supposed(self._fog, at)
        changed = self.changes.grounds
        return (changed[at] if at in changed else self._battle.grounds.get(at)) or PLAIN

    def edge(self, a: Hex, b: Hex) -> Edge | None:
        changed = self.changes.edges
        if not (changed or self._battle.edges):
            return None
        key = between(a, b)
        if self._fog and self._fog.covers_all(key):
            return None
        edge = changed[key] if key in changed else self._battle.edges.get(key)
        return WALL if self.blind and edge and edge.secret else edge

    def gate(self, name: str) -> frozenset[Between]:
        """The edges of a gate."""
        pairs = {*self._battle.gates.get(name, ()), *self.changes.edges}
        return frozenset(pair for pair in pairs if (edge := self.edge(*pair)) and edge.gate == name)

    def grounds_in(self, box: Box) -> dict[Hex, Ground]:
        """The ground in a box that is not plain. It is for finding routes, so in a blind draft the fog is solid.

        Like the next two methods, it searches the box or the battle's table, whichever is smaller.
        """
        table = self._battle.grounds
        if len(table) < len(box):
            found = {at: ground for at, ground in table.items() if at in box}
        else:
            found = {at: ground for at in box if (ground := table.get(at))}
        found |= {at: ground or PLAIN for at, ground in self.changes.grounds.items() if at in box}
        return found | dict.fromkeys(filter(self._fog.covers, box), _IMPASSABLE) if self._fog else found

    def edges_in(self, box: Box) -> dict[Between, Edge]:
        """The edges whose first hex is in a box."""
        table = self._battle.edges
        if len(table) < 3 * len(box):
            keys = [key for key in table if key[0] in box]
        else:
            keys = [((q, r), other) for q, r in box for other in ((q, r + 1), (q + 1, r - 1), (q + 1, r))]
        keys += (key for key in self.changes.edges if key[0] in box)
        if self._fog:
            keys = [key for key in keys if not self._fog.covers_all(key)]
        found = {key: edge for key in keys if (edge := self.changes.edges.get(key, table.get(key)))}
        return found | {key: WALL for key, edge in found.items() if edge.secret} if self.blind else found

    def standing_in(self, box: Box) -> list[Creature]:
        """The bodies that stand with their head in a box."""
        if self.population < len(box):
            some: Iterable[Creature | None] = (self._battle.creatures | self.changes.creatures).values()
        else:
            some = map(self._stored, self._index.on(box))
        qs, rs = box.qs, box.rs
        within = [one for one in some if one and one.at[0] in qs and one.at[1] in rs]
        return [one for one in within if one.standing and not one.rides and not (one.hidden and self.blind)]

    def standing_on(self, hexes: Iterable[Hex]) -> list[Creature]:
        """The bodies that stand with any part on some hexes, in no order."""
        return [one for one in map(self.find, self._index.on(hexes)) if one and one.standing]

    def _stored(self, id_: str) -> Creature | None:
        changed = self.changes.creatures
        return changed[id_] if id_ in changed else self._battle.creatures.get(id_)

    def find(self, id_: str) -> Creature | None:
        """A creature, or None if it is not there or this draft cannot see it."""
        changed = self.changes.creatures
        creature = changed[id_] if id_ in changed else self._battle.creatures.get(id_)
        return None if self.blind and creature and creature.hidden else creature

    def __getitem__(self, id_: str) -> Creature:
        changed = self.changes.creatures
        creature = changed[id_] if id_ in changed else self._battle.creatures.get(id_)
        if creature is None or (self.blind and creature.hidden):
            raise self._absence("creature", id_)
        return creature

    def _absence(self, kind: str, id_: str) -> Refusal:
        """The refusal for an unknown id. The players are never told an id."""
        return Refusal(
            f"There is no such {kind} in view." if self.blind else f"There is no {kind} “{id_}” in this battle."
        )

    def _filed(self, key: object) -> list[Creature]:
        ids = self._index.get(key)
        return [creature for id_ in ids if (creature := self.find(id_))] if ids else []

    def bodies_at(self, at: Hex) -> list[Creature]:
        """Everyone in a hex, standing or not, except riders."""
        return self._filed(at)

    def standing_at(self, at: Hex) -> Creature | None:
        for id_ in self._index.get(at):
            creature = self.changes.creatures.get(id_) or self._battle.creatures[id_]
            if (not creature.conditions or creature.standing) and not (creature.hidden and self.blind):
                return creature
        return None

    def everyone(self) -> list[Creature]:
        """Every creature. It visits them all, so keep it for rules that must, such as initiative."""
        return [one for id_ in {**self._battle.creatures, **self.changes.creatures} if (one := self.find(id_))]

    def as_before(self, id_: str) -> Creature | None:
        """A creature as it was before this action."""
        return self._battle.creatures.get(id_)

    def timed(self, by: Moment | None = None) -> list[Creature]:
        """Those who have something that runs out: at all, or by a given moment."""
        ids = []
        for ends, id_ in self._index.ends:
            if by and ends > by:
                break
            ids.append(id_)
        return [one for id_ in sorted(ids) if (one := self.find(id_))] if ids else []

    def dying(self) -> list[Creature]:
        return self._filed("dying")

    def held_by(self, holder: str) -> list[Creature]:
        return self._filed(("holder", holder))

    def active(self, side: str) -> Iterator[Creature]:
        """Those of a side who are in the fight, and not hidden."""
        return map(self.__getitem__, self._index.get(("active", side)))

    def can_take_a_turn(self, side: str) -> bool:
        """Whether a side has anyone to act. A mount goes in its rider's turn, not its own."""
        return any(not self._index.get(("rider", id_)) for id_ in self._index.get(("active", side)))

    def hanging_from(self, at: Hex) -> list[Creature]:
        return self._filed(("brink", at))

    def name_is_taken(self, name: str) -> bool:
        return bool(self._filed(("name", name)))

    def rider_of(self, mount: Creature) -> Creature | None:
        riders = self._index.get(("rider", mount.id))
        return self.find(riders[0]) if riders else None

    def body_of(self, creature: Creature) -> Creature:
        """Whoever fills the hexes for this creature: its mount, or itself."""
        return self[creature.rides] if creature.rides else creature

    def pair(self, body: Creature) -> tuple[Creature, ...]:
        """A body and its rider, if it has one."""
        rider = self.rider_of(body)
        return (body, rider) if rider else (body,)

    def master_of(self, creature: Creature) -> Creature:
        """Whoever gives the orders for this creature: its rider, or itself."""
        return self.rider_of(creature) or creature

    def find_formation(self, id_: str | None) -> Formation | None:
        formation = self.changes.formations.get(id_, self._battle.formations.get(id_)) if id_ else None
        return None if formation and formation.hidden and self.blind else formation

    def formation(self, id_: str) -> Formation:
        formation = self.find_formation(id_)
        if formation is None:
            raise self._absence("formation", id_)
        return formation

    def formation_of(self, creature: Creature) -> Formation | None:
        return self.find_formation(self.master_of(creature).formation)

    def shared_formation_name(self, creatures: Iterable[Creature]) -> str:
        """The name of the one formation that these creatures are all in, or “”."""
        found = set(map(self.formation_of, creatures))
        return formation.name if len(found) == 1 and (formation := found.pop()) else ""

    def formations(self, among: Iterable[str] | None = None) -> list[Formation]:
        ids = sorted({*self._battle.formations, *self.changes.formations} if among is None else among)
        return [formation for id_ in ids if (formation := self.find_formation(id_))]

    def members(self, formation: Formation) -> list[Creature]:
        """A formation's members, including the fallen."""
        return self._filed(("member", formation.id))

    def put_formation(self, formation: Formation) -> Formation:
        self.changes.formations[formation.id] = formation
        return formation

    def side_of(self, creature: Creature) -> str:
        """The side that a creature fights for. A mount is on its rider's."""
        riders = self._index.get(("rider", creature.id))
        return (self.master_of(creature) if riders else creature).sheet.side

    def allied(self, a: Creature, b: Creature) -> bool:
        return self.side_of(a) == self.side_of(b)

    def spent(self, creature: Creature) -> Spent:
        """What a creature has used up this round."""
        return creature.spent_in(self.clock.round)

    def put(self, creature: Creature) -> Creature:
        """Add a creature, or replace it with a changed copy."""
        self._index.refile(creature.id, self._stored(creature.id), creature)
        self.changes.creatures[creature.id] = creature
        clock = self.clock
        if not creature.hidden and creature.sheet.side not in clock.sides:
            self.put_clock(replace(clock, sides=(*clock.sides, creature.sheet.side)))
        return creature

    def remove(self, id_: str) -> None:
        self._index.refile(id_, self._stored(id_), None)
        self.changes.creatures[id_] = None

    def carry(self, id_: str, at: Hex, facing: int | None = None) -> Creature:
        """Put a body, and whoever rides it, somewhere."""
        body = self[id_]
        facing = body.facing if facing is None else facing
        for old in self.pair(body):
            new = self.changes.creatures[old.id] = replace(old, at=at, facing=facing)
            self._index.refile(old.id, old, new)
        return self[id_]

    def meet(self, *creatures: Creature) -> None:
        """Note who takes part in this action without being changed by it. That can reveal a hidden creature."""
        for creature in creatures:
            self.met[creature.id] = None

    def begin_another(self) -> None:
        """Clear the events and offers, for a preview that goes on from one action into the next."""
        for record in (self.events, self.offers, self._decided):
            record.clear()

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def forbid(self, who: Creature, reason: str | Refusal) -> None:
        """Refuse, unless the game master allows it. The rule must then be able to go on.

        A reason that states a figure is passed as its type of `Refusal`, never as text.
        """
        refusal = reason if isinstance(reason, Refusal) else Forbidden(reason)
        if not self.hand.allow:
            raise refusal if isinstance(refusal, Forbidden) else Forbidden(str(refusal))
        if (waived := Waived(who.id, str(refusal), refusal.figures)) not in self.events:
            self.emit(waived)

    def offer(self, offers: Sequence[Offer]) -> list[tuple[Offer, str]]:
        """Offer interrupts to their owners, and return those that are taken, each with its target.

        An owner is asked once in an action. What he says of one of a formation holds for the next who comes his way.
        """
        new = [offer for offer in offers if (offer.occasion, offer.who) not in self._decided]
        self.offers += new
        for offer, target in zip(new, self._choices(new) if new else (), strict=True):
            targets = [blow.target for blow in offer.blows]
            if target and target not in targets:
                raise Refusal(f"{self[offer.who].name} has no opening against “{target}”.")
            self._decided[offer.occasion, offer.who] = targets.index(target) if target else None
        chosen = ((offer, self._decided[offer.occasion, offer.who]) for offer in offers)
        return [(offer, offer.blows[at % len(offer.blows)].target) for offer, at in chosen if at is not None]

    def throw(self, kind: RollKind, who: str, dice: Sequence[Throw]) -> tuple[tuple[int, ...], bool]:
        """Roll dice, and return the faces and whether any were typed in. The caller's next event must record them."""
        faces: tuple[int, ...] = ()
        typed = False
        for throw in dice:
            if throw.count:
                more = self._dice(kind, who, throw)
                faces, typed = (*faces, *more), typed or isinstance(more, Typed)
        return faces, typed

    def checked(self, kind: RollKind, who: str, check: Check, against: str | None = None) -> Checked:
        """Roll a check, and emit and return its event."""
        faces, typed = self.throw(kind, who, (check.throw,))
        face = check.kept(faces)
        event = Checked(who, kind, check, face, check.passes(face), faces if check.sway else (), typed, against)
        self.emit(event)
        return event

    def check(self, kind: RollKind, who: str, check: Check) -> bool:
        """Roll a check, and return whether it passed."""
        return self.checked(kind, who, check).passed

    def rolled(
        self,
        kind: RollKind,
        who: str,
        dice: Sequence[Throw],
        modifiers: tuple[Modifier, ...] = (),
        *,
        by: str | None = None,
        critical: bool = False,
    ) -> Rolled:
        """Roll damage, or the like, for someone. A hit does at least 1."""
        faces, typed = self.throw(kind, who, dice)
        sum_ = max(1, sum(faces) + sum([throw.plus for throw in dice]) + total(modifiers))
        event = Rolled(who, kind, dice[0], faces, sum_, modifiers, tuple(dice[1:]), typed, by, critical)
        self.emit(event)
        return event

    def roll(self, kind: RollKind, who: str, throw: Throw, by: str | None = None) -> int:
        """Roll one throw of dice, and return its total."""
        return self.rolled(kind, who, (throw,), by=by).total
