"""The game master's commands on creatures: adding, placing, editing, hiding and removing them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from ..core.conditions import Condition, having
from ..core.dice import Dice
from ..core.hexes import Hex, by_turn, neighbours
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds, momentum, posture, turn_timers, wielding
from ..model.blows import Vitals
from ..model.commands import Add, Duplicate, Edit, Hide, Place, Remove, Saddle
from ..model.creatures import Creature, Hold, Timer
from ..model.events import Arranged
from ..model.field import STEP_FT
from ..model.sheets import Sheet, stem_of
from ..space import terrain
from ..turns import initiative
from . import hit_points

MAX_CREATURES = 5000
_SEARCH_RADIUS = 12
_POOLS = ("temp_hp", "stun", "wounds", "exhaustion")
_SPOIL_A_RUN_UP = having("spoils_run_up")
_FALL_PRONE = having("falls_prone")


def require_room(draft: Draft, body: Creature) -> None:
    """Refuse a body that could not be where it is."""
    if not draft.setting.field.contains(body.at):
        raise Refusal(f"{body.name} would be off the field.")
    if (ground := draft.ground(body.at)).solid:
        raise Refusal(f"{body.name} would be inside {terrain.NAMES[terrain.solid_kind(ground)]}.")
    if not body.standing:
        return
    if found := terrain.splits(draft, body.hexes):
        raise Refusal(f"{body.name} does not fit there, because of {terrain.NAMES[found]}.")
    if others := terrain.in_the_way(draft, body, body.hexes):
        raise Refusal(f"{body.name} cannot stand there: {others[0].name} already does.")


def settled(draft: Draft, creature: Creature) -> Creature:
    """The creature with the conditions and timers that its hit points and its other conditions imply."""
    conditions: set[Condition] = set(creature.conditions)
    vitals, system = Vitals.of(creature), draft.system
    if system.is_dead(creature.sheet, vitals):
        conditions.add("dead")
    if system.is_down(vitals) or conditions & {"down", "dead"}:
        conditions.add("down")
        conditions.difference_update(("stunned", "hanging"))
    conditions.discard("dying")
    if not (system.has_death_saves and creature.hp <= 0) or "dead" in conditions:
        conditions.discard("stable")
    elif "stable" not in conditions:
        conditions.add("dying")
    if conditions & _FALL_PRONE:
        conditions.add("prone")
    brink = None
    if "hanging" in conditions:
        if "left" in conditions:
            raise Refusal(f"{creature.name} has left the field, and cannot be hanging.")
        conditions.discard("prone")
        brink = creature.brink or _brink_above(draft, creature)
    ends = None
    if "stunned" in conditions:
        ends = creature.stun_ends or turn_timers.after_turns(draft, creature)
    timers = tuple(one for one in creature.timers if one.what in conditions or one.what == "reacted")
    for what, condition in turn_timers.TIMED_CONDITIONS.items():
        if condition in conditions and not creature.timed(what):
            timers += (Timer(what, turn_timers.usual_end(draft, creature, what)),)
    return replace(creature, conditions=frozenset(conditions), brink=brink, stun_ends=ends, timers=timers)


def _brink_above(draft: Draft, creature: Creature) -> Hex:
    brinks = [at for at in neighbours(creature.at) if terrain.obstacle(draft, creature.at, at) == "rise"]
    if not brinks:
        raise Refusal(f"{creature.name} cannot be hanging: no hex next to it is more than {STEP_FT} ft higher.")
    return brinks[0]


def seat_rider(draft: Draft, rider: Creature, mount: Creature) -> None:
    """Put a rider on a mount. If either is hidden, both become so."""
    put_in_saddle(draft, rider, mount)
    if rider.lurks != mount.lurks:
        holds.set_hidden(draft, [draft[rider.id]], hidden=True)


def put_in_saddle(draft: Draft, rider: Creature, mount: Creature) -> None:
    """Put a rider on a mount, or refuse if that cannot be."""
    if rider.id == mount.id:
        raise Refusal(f"{rider.name} cannot ride itself.")
    if mount.rides or draft.rider_of(rider):
        raise Refusal("A mount cannot itself be a rider.")
    if (other := draft.rider_of(mount)) and other.id != rider.id:
        raise Refusal(f"{other.name} already rides {mount.name}.")
    for one in (rider, mount):
        if not one.standing:
            raise Refusal(f"{rider.name} cannot ride {mount.name} while {one.name} is not standing.")
    draft.put(replace(rider, rides=mount.id, at=mount.at, facing=mount.facing, stride=None))


def _turned_to_fit(draft: Draft, body: Creature) -> Creature:
    facing = next((facing for facing in by_turn(body.facing) if terrain.fits(draft, body, body.at, facing)), None)
    return body if facing is None else replace(body, facing=facing)


def slug(name: str, otherwise: str) -> str:
    """An id made from a name."""
    return re.sub(r"\W+", "-", name.lower()).strip("-") or otherwise


def numbered(name: str) -> Iterator[str]:
    """Generate names in turn: Goblin, Goblin 2, Goblin 3."""
    stem = stem_of(name)
    return (f"{stem} {number}" if number > 1 else name for number in count(1))


def recruits(
    draft: Draft, sheet: Sheet, facing: int, hidden: bool, hp_dice: Dice | None = None
) -> Callable[[Hex], Creature]:
    """A function that makes creatures of one kind, each with the next free name.

    Put each into the draft before making another.
    """
    names = ((slug(name, "creature"), name) for name in numbered(sheet.name))

    def recruit(at: Hex) -> Creature:
        id_, name = next((id_, name) for id_, name in names if not (draft.find(id_) or draft.name_is_taken(name)))
        new = Creature(id_, replace(sheet, name=name), at, sheet.max_hp, facing, hidden)
        return hit_points.rolled(draft.system, new, hp_dice)

    return recruit


def require_capacity(draft: Draft, number: int) -> None:
    """Refuse if so many more creatures would be too many for a battle."""
    if draft.population + number > MAX_CREATURES:
        raise Refusal(f"A battle holds at most {MAX_CREATURES:,} creatures.")


def add(draft: Draft, order: Add) -> None:
    require_capacity(draft, 2 if order.mount else 1)
    how = order.facing, order.hidden, order.hp_dice
    body = _turned_to_fit(draft, recruits(draft, order.mount or order.sheet, *how)(order.at))
    require_room(draft, body)
    added = draft.put(body)
    if order.mount:
        added = recruits(draft, order.sheet, *how)(order.at)
        seat_rider(draft, added, body)
    for one in reversed(draft.pair(body)):
        initiative.enlist(draft, one)
    draft.emit(Arranged("added", added.id))


def duplicate(draft: Draft, order: Duplicate) -> None:
    """Add an unhurt copy of a creature, with its rider or mount, on the nearest free ground."""
    body = draft.body_of(draft[order.creature])
    rider = draft.rider_of(body)
    at = terrain.nearest_room(draft, replace(body, id="", at=terrain.planted(draft, body)[0]), _SEARCH_RADIUS)
    if at is None:
        raise Refusal(f"There is no room near {body.name}.")
    add(draft, Add((rider or body).sheet, at, body.facing, body.lurks, body.sheet if rider else None))


def place(draft: Draft, order: Place) -> None:
    """Put a creature on a hex at no cost, bringing it back if it had left the field."""
    body = draft.body_of(draft[order.creature])
    moved = order.at != body.at
    gone: set[Condition] = {"left", "hanging"} if moved else {"left"}
    placed = replace(body, at=order.at, conditions=body.conditions - gone, brink=None if moved else body.brink)
    placed = _turned_to_fit(draft, placed) if order.facing is None else replace(placed, facing=order.facing)
    require_room(draft, placed)
    draft.put(replace(placed, stride=None) if moved else placed)
    if rider := draft.rider_of(body):
        draft.put(replace(rider, at=placed.at, facing=placed.facing, conditions=rider.conditions - gone))
    draft.emit(Arranged("placed", (rider or body).id))


def edit(draft: Draft, order: Edit) -> None:
    """Change a creature's sheet, state or mount.

    It dismounts first and mounts last, since the edit may stand it up.
    """
    if order.saddle and (rider := draft[order.creature]).rides:
        _dismount(draft, rider, draft[rider.rides])
    _edit(draft, order)
    if order.saddle and order.saddle.mount is not None:
        seat_rider(draft, draft[order.creature], draft[order.saddle.mount])


def _edit(draft: Draft, order: Edit) -> None:
    old = draft[order.creature]
    sheet = order.sheet or old.sheet
    most = draft.system.most_hp(sheet, old.exhaustion if order.exhaustion is None else order.exhaustion)
    hp = min(old.hp, most) if order.hp is None else order.hp
    if hp > sheet.max_hp:
        raise Refusal(f"{sheet.name} cannot have {hp} hit points, with a maximum of {sheet.max_hp}.")
    conditions = old.conditions if order.conditions is None else order.conditions
    # Only leaving and being placed take a creature off the field and back.
    conditions = (conditions - {"left"}) | (old.conditions & {"left"})
    pools = {name: value for name in _POOLS if (value := getattr(order, name)) is not None}
    hands = wielding.as_on_sheet(old, sheet) if order.rearm or sheet.weapon != old.sheet.weapon else old.hands
    new = replace(old, sheet=sheet, hp=hp, hands=hands, **pools)
    eased = new.wounds < old.wounds or new.exhaustion < old.exhaustion
    if hp > old.hp <= 0 or (eased and "dead" in old.conditions):
        conditions -= {"down", "dead"}
    if conditions.isdisjoint(("down", "dead")) or "dead" in old.conditions - conditions:
        new = replace(new, death_saves=(0, 0))
    if order.control is not None:
        new = replace(new, holds=holds_on(draft, old, order.control))
    if not draft.system.brawls and (old.holds or new.holds):
        freed = "grappled" in old.conditions - conditions or not new.holds
        new = replace(new, holds=() if freed else new.holds)
        conditions = conditions - {"grappled", "pinned"} if freed else conditions | {"grappled"}
    elif old.bind:  # It goes with the points, not by a tick.
        conditions = conditions | {old.bind} if holds.bind_of(draft, new) == old.bind else conditions - {old.bind}
    draft.emit(Arranged("edited", new.id))
    adopt(draft, old, settled(draft, replace(new, conditions=conditions)))
    holds.update_bind(draft, old.id)


def holds_on(draft: Draft, creature: Creature, control: Sequence[tuple[str, int]]) -> tuple[Hold, ...]:
    """Check and build the holds on a creature. In a brawl, one with no control is dropped."""
    found = []
    for id_, points in sorted(dict(control).items()):
        holder = draft[id_]
        if not holds.can_hold(draft, holder, creature):
            raise Refusal(f"{holder.name} could not have hold of {creature.name}.")
        if holder.lurks != creature.lurks:
            raise Refusal(f"{holder.name} and {creature.name} must both be hidden, or neither.")
        if points or not draft.system.brawls:
            found.append(Hold(id_, points * draft.system.brawls))
    return tuple(found)


def adopt(draft: Draft, old: Creature, new: Creature) -> None:
    """Store a creature whose sheet or conditions were set outright, and update its place, run-up and rider."""
    if (new.conditions - old.conditions) & _SPOIL_A_RUN_UP or len(new.holds) > len(old.holds):
        momentum.spoil(draft, old.id)
        new = replace(new, stride=draft[old.id].stride)
    if new.conditions & {"prone", "hanging"}:
        new = replace(new, rides=None, at=new.at if new.brink else posture.draw_back(draft, old.id).at)
        if rider := draft.rider_of(old):
            draft.put(replace(rider, rides=None, conditions=rider.conditions | {"prone"}))
    elif new.standing and not new.rides and (not old.standing or new.hexes != old.hexes):
        new = _turned_to_fit(draft, new)
        require_room(draft, new)
    draft.put(new)
    if not new.rides:
        draft.carry(new.id, new.at, new.facing)


def hide(draft: Draft, order: Hide) -> None:
    pair = draft.pair(draft.body_of(draft[order.creature]))
    holds.set_hidden(draft, pair, hidden=order.hidden)
    draft.emit(Arranged("hid" if order.hidden else "showed", pair[-1].id, formation=draft.shared_formation_name(pair)))


def _dismount(draft: Draft, rider: Creature, mount: Creature) -> None:
    """Put a rider on the nearest free ground or, where there is none, prone on the spot."""
    afoot = replace(rider, rides=None, at=terrain.planted(draft, mount)[0])
    if afoot.standing:
        at = terrain.nearest_room(draft, afoot, _SEARCH_RADIUS)
        afoot = replace(afoot, at=at) if at else replace(afoot, conditions=afoot.conditions | {"prone"})
    draft.put(afoot)


def remove(draft: Draft, order: Remove) -> None:
    """Take a creature out of the battle, ending its holds and setting down its rider."""
    creature = draft[order.creature]
    rider = draft.rider_of(creature)
    for held in draft.held_by(creature.id):
        holds.end(draft, held.id, creature.id)
    draft.remove(creature.id)
    if rider:
        _dismount(draft, rider, creature)
    draft.events.insert(0, Arranged("removed", creature.id))


def saddle(draft: Draft, order: Saddle) -> None:
    rider = draft[order.creature]
    if order.mount is not None:
        seat_rider(draft, rider, draft[order.mount])
    elif rider.rides:
        _dismount(draft, rider, draft[rider.rides])
    else:
        raise Refusal(f"{rider.name} is not riding.")
    draft.emit(Arranged("unsaddled" if order.mount is None else "saddled", rider.id))
