"""Editing the map: its ground, walls, doors, labels and size."""

from collections.abc import Iterator, Sequence

from ..core.hexes import Box, Hex, distance
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds, posture, take_damage
from ..model.commands import Build, MoveLabel, Paint, Resize, SetLabel
from ..model.creatures import Creature
from ..model.events import Arranged
from ..model.field import FARTHEST_START, MAX_HEXES_ACROSS, PLAIN, STEP_FT, Between, Edge, Field, Label, between
from ..space import doors

_NAMED_ONE_BY_ONE = 4


def paint(draft: Draft, command: Paint) -> None:
    """Change the ground of some hexes. It skips those off the field, and never paints rock over anyone."""
    field = draft.setting.field
    brush = {
        name: value
        for name in ("elevation_ft", "difficult", "solid", "water", "surface")
        if (value := getattr(command, name)) is not None
    }
    if command.surface == field.surface:
        brush["surface"] = None
    for at in command.hexes:
        if field.contains(at) and not (command.solid and draft.bodies_at(at)):
            ground = replace(draft.ground(at), **brush)
            if ground != draft.ground(at):
                draft.changes.grounds[at] = None if ground == PLAIN else ground
    if not draft.changes.grounds:
        buried = command.solid and any(map(draft.bodies_at, command.hexes))
        raise Refusal("Move the creature before filling its hex." if buried else "That changes nothing.")
    draft.emit(Arranged("painted", number=len(draft.changes.grounds)))
    for at in draft.changes.grounds:
        for creature in (*draft.bodies_at(at), *draft.hanging_from(at)):
            _set_down(draft, draft[creature.id])
    holds.settle_at(draft, draft.changes.grounds)


def _set_down(draft: Draft, creature: Creature) -> None:
    """Lay down, unhurt, someone who hung from a cliff that has been painted away."""
    if creature.brink and (
        draft.ground(creature.brink).solid or take_damage.hanging_height(draft, creature) <= STEP_FT
    ):
        draft.put(replace(creature, conditions=creature.conditions - {"hanging"}, brink=None))
        posture.lay_down(draft, creature.id)


def _checked(edge: Edge) -> Edge:
    """An edge as it is stored. Refuses one that contradicts itself."""
    if edge.kind != "door":
        if edge.open:
            raise Refusal(f"Only a door can be open, not a {edge.kind}.")
        if edge != Edge(edge.kind):
            raise Refusal(
                f"Only a door has a strength, a lock, a bar, an inside, a secret or a gate, not a {edge.kind}."
            )
    elif edge.open or edge.burst:
        if edge.locked or edge.barred:
            raise Refusal(f"A door that is {'burst' if edge.burst else 'open'} cannot be locked or barred.")
        return replace(edge, open=True, secret=False)
    return edge


def set_edge(draft: Draft, a: Hex, b: Hex, edge: Edge | None) -> None:
    """Put a wall, a door or a parapet between two hexes, or with None remove it."""
    if distance(a, b) != 1:
        raise Refusal("An edge lies between two hexes that touch.")
    if not draft.setting.field.contains(a) and not draft.setting.field.contains(b):
        raise Refusal("That edge is off the field.")
    edge = edge and _checked(edge)
    if edge and edge.inside not in (None, a, b):
        raise Refusal("A door’s inside is one of the two hexes that it lies between.")
    if edge != draft.edge(a, b):
        if edge and not edge.open and (astride := draft.standing_at(a)) and b in astride.hexes:
            raise Refusal(f"That {edge.kind} would cut through {astride.name}, who must be moved first.")
        draft.changes.edges[between(a, b)] = edge


def set_edges(draft: Draft, pairs: Sequence[Between], edge: Edge | None) -> None:
    """Put the same on some edges, and on the rest of the gate if it is one. `inside` marks that side of them all."""
    if edge and edge.gate:
        pairs = [*pairs, *sorted(draft.gate(edge.gate))]
    if not (edge and edge.inside):
        for a, b in pairs:
            set_edge(draft, a, b, edge)
        return
    marked = next((pair for pair in pairs if edge.inside in pair), None)
    if marked is None:
        raise Refusal("A door’s inside is one of the two hexes that it lies between.")
    outward = marked if marked[0] == edge.inside else (marked[1], marked[0])
    for a, b in doors.oriented(outward, frozenset(between(*pair) for pair in pairs)):
        set_edge(draft, a, b, replace(edge, inside=a))


def build(draft: Draft, command: Build) -> None:
    set_edges(draft, command.edges, command.edge)
    if not draft.changes.edges:
        raise Refusal("That changes nothing.")
    draft.emit(Arranged("built", number=len(draft.changes.edges)))
    holds.settle_at(draft, (a for a, _ in draft.changes.edges))


def _set_label(draft: Draft, at: Hex, label: Label | None) -> None:
    if not draft.setting.field.contains(at):
        raise Refusal("That hex is off the field.")
    ground = replace(draft.ground(at), label=label)
    draft.changes.grounds[at] = None if ground == PLAIN else ground


def set_label(draft: Draft, command: SetLabel) -> None:
    old = draft.ground(command.at).label
    told = command.label or old
    if told is None or command.label == old:
        raise Refusal("That changes nothing.")
    _set_label(draft, command.at, command.label)
    draft.emit(Arranged("labelled" if command.label else "unlabelled", changed=(told.text,)))


def move_label(draft: Draft, command: MoveLabel) -> None:
    label = draft.ground(command.at).label
    if label is None:
        raise Refusal("That hex has no label.")
    if other := draft.ground(command.to).label:
        raise Refusal(f"That hex already has the label “{other.text}”.")
    _set_label(draft, command.to, label)
    _set_label(draft, command.at, None)
    draft.emit(Arranged("label_moved", changed=(label.text,)))


def resize(draft: Draft, command: Resize) -> None:
    """Add or trim columns and rows, unless that would cut anything off. Every hex keeps its coordinates."""
    old = draft.setting.field
    new = replace(
        old,
        columns=old.columns + command.left + command.right,
        rows=old.rows + command.top + command.bottom,
        first_column=old.first_column - command.left,
        first_row=old.first_row - command.top,
    )
    if new == old:
        raise Refusal("That changes nothing.")
    for number, what in ((new.columns, "columns"), (new.rows, "rows")):
        if not 1 <= number <= MAX_HEXES_ACROSS:
            raise Refusal(f"A field has 1 to {MAX_HEXES_ACROSS} {what}, and that would leave {max(0, number)}.")
    if max(abs(new.first_column), abs(new.first_row)) > FARTHEST_START:
        raise Refusal(f"A field cannot be taken more than {FARTHEST_START:,} hexes from where it began.")
    if lost := [*_creatures_cut_off(draft, new), *_things_cut_off(draft, new)]:
        listed = " and ".join(filter(None, (", ".join(lost[:-1]), lost[-1])))
        raise Refusal(f"That would cut off {listed}. Move or clear what is in the way, or trim less.")
    draft.put_setting(replace(draft.setting, field=new))
    draft.emit(Arranged("resized", changed=(f"{new.columns} × {new.rows}",)))


def _counted(number: int, one: str, many: str) -> list[str]:
    return [f"{number:,} {one if number == 1 else many}"] if number else []


def _first_few(names: list[str], one: str, many: str) -> list[str]:
    return names[:_NAMED_ONE_BY_ONE] + _counted(len(names[_NAMED_ONE_BY_ONE:]), f"more {one}", f"more {many}")


def _creatures_cut_off(draft: Draft, new: Field) -> Iterator[str]:
    old, everyone = draft.setting.field, sorted(draft.everyone(), key=lambda one: (len(one.name), one.name))

    def is_cut(*hexes: Hex | None) -> bool:
        return any(at and old.contains(at) and not new.contains(at) for at in hexes)

    names = [
        f"{one.name} (who left the field there)" if "left" in one.conditions else one.name
        for one in everyone
        if is_cut(*one.hexes, one.brink)
    ]
    yield from _first_few(names, "creature", "creatures")
    dropped = [(one, *weapon) for one in everyone if one.hands for weapon in one.hands.dropped]
    weapons = [f"the {name} that {one.name} dropped" for one, name, at in dropped if is_cut(at)]
    yield from _first_few(weapons, "weapon", "weapons")


def _things_cut_off(draft: Draft, new: Field) -> Iterator[str]:
    old = draft.setting.field
    qs, rs = zip(
        *(old.hex_at(column, row) for column in (0, old.columns - 1) for row in (0, old.rows - 1)), strict=True
    )
    whole = Box(range(min(qs), max(qs) + 1), range(min(rs), max(rs) + 1)).widened(1)
    grounds = [ground for at, ground in sorted(draft.grounds_in(whole).items()) if not new.contains(at)]
    yield from _first_few([f"the label “{one.label.text}”" for one in grounds if one.label], "label", "labels")
    kinds = [edge.kind for pair, edge in draft.edges_in(whole).items() if not any(map(new.contains, pair))]
    yield from _counted(kinds.count("door"), "door", "doors")
    for kind in ("wall", "parapet"):
        yield from _counted(kinds.count(kind), f"edge of {kind}", f"edges of {kind}")
    yield from _counted(sum(replace(one, label=None) != PLAIN for one in grounds), "painted hex", "painted hexes")
