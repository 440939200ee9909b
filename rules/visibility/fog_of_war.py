"""The fog of war: the command that paints it, lifting it where the party goes, and hiding whoever is under it.

A creature under the fog is marked `hidden`, so code that keeps hidden creatures from the players need not know of fog.
While a battle is private, only the game master's own commands lift fog. `pending_reveal` gives what to lift afterwards.
"""

from collections.abc import Iterable, Iterator, Sequence

from ..core.hexes import Hex, neighbours, step
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds
from ..model import events as ev
from ..model.commands import SetFog
from ..model.creatures import Creature
from ..model.field import Between
from ..model.fog import Fog

_GROUND: tuple[ev.Obstacle, ...] = ("solid", "tree", "counter", "rise", "cliff")


def room_at(draft: Draft, start: Hex) -> set[Hex]:
    """The hexes connected to `start` without crossing a wall, a door or rock. From rock, it is that one hex."""
    field = draft.setting.field
    if not field.contains(start):
        raise Refusal("That hex is off the field.")
    found, queue = {start}, [start]
    for here in queue:
        if draft.ground(here).solid:
            continue
        for at in neighbours(here):
            if at not in found and field.contains(at) and not _is_walled(draft, here, at):
                found.add(at)
                queue.append(at)
    return found


def _is_walled(draft: Draft, a: Hex, b: Hex) -> bool:
    edge = draft.edge(a, b)
    return edge is not None and edge.kind != "parapet"


def _shared_rock(draft: Draft, fog: Fog, room: set[Hex]) -> Iterator[Hex]:
    """The rock round a room that also borders another room that is in view."""

    def overlooks(rock: Hex, at: Hex) -> bool:
        return not (at in room or fog.covers(at) or draft.ground(at).solid or _is_walled(draft, rock, at))

    rocks = (at for at in room if draft.ground(at).solid and len(room) > 1)
    return (rock for rock in rocks if any(overlooks(rock, at) for at in neighbours(rock)))


def lay(draft: Draft, fog: Fog | None) -> None:
    """Set the battle's fog. A fog that covers none of the field is stored as None."""
    fog = fog if fog and fog.touches(draft.setting.field) else None
    if fog != draft.setting.fog:
        draft.put_setting(replace(draft.setting, fog=fog))


def set_fog(draft: Draft, command: SetFog) -> None:
    """Cover or reveal some hexes, a room or the whole field. The party's own hexes stay in view."""
    field, old = draft.setting.field, draft.setting.fog
    fog = old or Fog.clear_over(field)
    if command.room:
        room = room_at(draft, command.room)
        new: Fog | None = fog.painted(
            room.difference(_shared_rock(draft, fog, room) if command.cover else ()), covered=command.cover
        )
    elif command.hexes is not None:
        new = fog.painted(filter(field.contains, command.hexes), covered=command.cover)
    else:
        new = Fog() if command.cover else None
    lay(draft, new if draft.is_private else new and new.painted(_party_hexes(draft, draft.everyone()), covered=False))
    if draft.setting.fog == old:
        if command.cover and new != fog:
            raise Refusal("Only the party’s own hexes are left to cover there, and they stay in view.")
        raise Refusal(f"That is already {'under fog' if command.cover else 'in view'}.")
    hexes = sum(field.contains(at) and fog.covers(at) != command.cover for at in set(command.hexes or ()))
    how = () if command.hexes else ("room" if command.room else "field",)
    draft.emit(ev.Arranged("fogged" if command.cover else "unfogged", number=hexes, changed=how))


def _is_of_the_party(draft: Draft, creature: Creature) -> bool:
    return not creature.lurks and draft.side_of(creature) == draft.setting.party


def _party_hexes(draft: Draft, creatures: Iterable[Creature]) -> Iterator[Hex]:
    """The hexes of those of `creatures` who are in the party."""
    for one in creatures:
        if _is_of_the_party(draft, one) and "left" not in one.conditions:
            yield from _hexes_of(draft, one)


def _hexes_of(draft: Draft, creature: Creature) -> tuple[Hex, ...]:
    hexes = draft.body_of(creature).hexes
    return (*hexes, creature.brink) if creature.brink else hexes


def is_exposed(draft: Draft, creature: Creature) -> bool:
    """Whether a creature is in view where it is now, even if it began this action under the fog."""
    fog = draft.setting.fog
    if creature.lurks:
        return False
    return fog is None or _is_of_the_party(draft, creature) or not fog.covers_all(_hexes_of(draft, creature))


def lift(draft: Draft, hexes: Iterable[Hex]) -> None:
    """Clear the fog from some hexes, unless the battle is private."""
    if (fog := draft.setting.fog) and not draft.is_private:
        covered = [at for at in hexes if fog.covers(at) and draft.setting.field.contains(at)]
        if covered:
            lay(draft, fog.painted(covered, covered=False))


def is_an_encounter(events: Sequence[ev.Event]) -> bool:
    """Whether an action is more than movement.

    In mere movement, those under the fog stay hidden even if others of them are seen.
    """
    return any(
        isinstance(event, ev.Clashed | ev.Struck | ev.Held | ev.WorkedDoor | ev.Forced)
        or (isinstance(event, ev.Halted) and event.other)
        or (isinstance(event, ev.Did) and event.target)
        or (isinstance(event, ev.Checked) and event.against)
        for event in events
    )


def moves_a_door_in_view(draft: Draft) -> bool:
    """Whether an action opens, shuts or batters a door that is seen, and so shows whoever does it.

    A door can be locked, barred and held unseen.
    """
    fog = draft.setting.fog
    for event in draft.events:
        if isinstance(event, ev.Forced):
            leaf = step(event.clash.at, event.clash.direction, -1), event.clash.at
            edges: Iterable[Between] = draft.gate(event.gate) if event.gate else [leaf]
        else:
            edges = draft.changes.edges if isinstance(event, ev.WorkedDoor) and not event.work else ()
        if any(not (fog and fog.covers_all(pair)) for pair in edges):
            return True
    return False


def expose(draft: Draft, creatures: Sequence[Creature]) -> list[str]:
    """Lift the fog from creatures who take part in a visible action. Returns the ids of those who were out of view."""
    if draft.is_private:
        return []
    unseen = [one.id for one in creatures if one.fogged and not is_exposed(draft, one)]
    lift(draft, [at for one in creatures for at in _hexes_of(draft, one)])
    return unseen


def _hexes_given_away(draft: Draft, event: ev.Event) -> tuple[Hex, ...]:
    """The hexes that an event would give away, if the players are told of it."""
    who = draft.find(event.who) if event.who else None
    if who is None or not is_exposed(draft, who):
        return ()
    if isinstance(event, ev.Moved) and (event.gait == "climb" or _is_of_the_party(draft, who)):
        return event.path
    if isinstance(event, ev.Driven):
        return event.start, event.end
    if isinstance(event, ev.Halted) and event.obstacle in _GROUND:
        return (step(who.at, who.facing),)
    if isinstance(event, ev.Clashed):
        return event.at, *event.hexes, *(event.block.edge if event.block and event.block.obstacle in _GROUND else ())
    return ()


def _affected(draft: Draft) -> list[Creature]:
    if draft.changes.setting:
        return draft.everyone()
    return [one for one in draft.changes.creatures.values() if one]


def _grappled_with_the_seen(draft: Draft, among: list[Creature]) -> Iterator[Hex]:
    """The hexes of those under the fog who are in a grapple with someone in view."""
    for held in holds.joined_to(draft, among, formations=False):
        for hold in () if held.lurks else held.holds:
            unseen = [one for one in (held, draft[hold.by]) if not is_exposed(draft, one)]
            if len(unseen) == 1 and not unseen[0].lurks:
                yield from _hexes_of(draft, unseen[0])


def pending_reveal(draft: Draft) -> SetFog | None:
    """The command that reveals any covered hex of the party, or of someone in a grapple with one who is in view."""
    fog = draft.setting.fog
    if fog is None:
        return None
    everyone = draft.everyone()
    owed = {*_party_hexes(draft, everyone), *_grappled_with_the_seen(draft, everyone)}
    covered = sorted(at for at in owed if fog.covers(at) and draft.setting.field.contains(at))
    return SetFog(cover=False, hexes=tuple(covered)) if covered else None


def settle(draft: Draft) -> None:
    """After each action, lift the fog where the party went, and hide or reveal everyone else by where he stands."""
    if not draft.has_fog:
        return
    given_away = (at for event in draft.events for at in _hexes_given_away(draft, event))
    lift(draft, [*_party_hexes(draft, _affected(draft)), *given_away])
    fog = None
    while fog is not draft.setting.fog:  # One who is drawn into view may have hold of another.
        fog = draft.setting.fog
        lift(draft, list(_grappled_with_the_seen(draft, _affected(draft))))
    for one in holds.joined_to(draft, _affected(draft), formations=False):
        if not one.lurks and one.fogged == (exposed := is_exposed(draft, one)):
            draft.put(replace(one, hidden=not exposed, fogged=not exposed))
    _forget_unseen_sides(draft, draft.fork().clock.sides)


def _forget_unseen_sides(draft: Draft, known: tuple[str, ...]) -> None:
    """Take back the sides that this action added to the order of play, unless one of their creatures is in view."""
    if draft.clock.sides != known:
        seen = (one.sheet.side for one in draft.changes.creatures.values() if one and not one.hidden)
        draft.put_clock(replace(draft.clock, sides=tuple(dict.fromkeys((*known, *seen)))))


def update_banners(draft: Draft) -> None:
    """Hide each changed formation whose members are all hidden, and show it if any is in view."""
    if not ((draft.setting.fog or draft.changes.setting) and draft.has_formations):
        return
    changed = (one for id_, now in draft.changes.creatures.items() for one in (draft.as_before(id_), now) if one)
    for id_ in dict.fromkeys(one.formation for one in changed):
        formation = draft.find_formation(id_)
        if formation and formation.hidden != (hidden := all(one.hidden for one in draft.members(formation))):
            draft.put_formation(replace(formation, hidden=hidden))
