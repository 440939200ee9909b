"""Cuts the paths and areas of an action down to the part that was not under the fog."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...rules.core.hexes import Hex, neighbours
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.creatures import Creature
from ...rules.resolver import Action
from ..protocol.stored_rows import FogAtAction
from .viewer import Viewer


def _hexes_in(battle: Battle, action: Action, event: ev.Event) -> tuple[Hex, ...]:
    if isinstance(event, ev.Lagged):
        laggard = action.after.creatures.get(event.who) or battle.creatures[event.who]
        return tuple(beside for at in laggard.hexes for beside in neighbours(at))
    if isinstance(event, ev.Moved):
        return event.path
    return (event.origin, *event.hexes) if isinstance(event, ev.Blasted) else ()


def fog_at_action(battle: Battle, action: Action) -> FogAtAction | None:
    """What to store with an action of the fog that lay on it, or None if the fog had no part in it."""
    fog = (action.after.setting or battle.setting).fog
    if fog is None:
        return None
    changed = [one for one in action.after.creatures.values() if one and one.fogged]

    def was_seen(creature: Creature) -> bool:
        was = action.before.creatures.get(creature.id)
        return was is not None and not was.hidden

    hexes = {at for event in action.events for at in _hexes_in(battle, action, event) if fog.covers(at)}
    movers = {id_ for event in action.events if isinstance(event, ev.Moved) for id_ in (event.who, event.rider)}
    vanished = tuple(one.id for one in changed if one.id in movers and was_seen(one))
    return FogAtAction(tuple(sorted(hexes)), vanished) if hexes or changed else None


def move_in_view(moved: ev.Moved, viewer: Viewer, *, vanishes: bool) -> ev.Moved:
    """The first stretch of a move that `vanishes` into the fog, or else its last, with the one step under the fog."""
    path = moved.path if vanishes else moved.path[::-1]
    # A big body is seen while its head is in the fog.
    seen = path[: 1 + max(1, len(list(takewhile(viewer.sees_hex, path))))]
    gait = "walk" if moved.gait == "run" else moved.gait
    glimpse = ev.Moved(moved.who, seen if vanishes else seen[::-1], gait, rider=moved.rider)
    return replace(glimpse, fog="into" if vanishes or not viewer.sees_hex(moved.path[-1]) else "out of")


def blast_in_view(blast: ev.Blasted, viewer: Viewer) -> ev.Blasted | None:
    """The part of an area that is in view. If its origin is not, the middle of that part stands in for it."""
    hexes = tuple(filter(viewer.sees_hex, blast.hexes))
    if viewer.sees_hex(blast.origin) and hexes == blast.hexes:
        return blast
    if not hexes:
        return None
    return replace(blast, hexes=hexes, origin=blast.origin if viewer.sees_hex(blast.origin) else hexes[len(hexes) // 2])


def is_coherent(told: Sequence[ev.Event], whole: Sequence[ev.Event]) -> bool:
    """Whether what is left of an action can be told. The results of an unseen blow or blast only show on the board."""

    def causes(events: Sequence[ev.Event]) -> int:
        return sum(isinstance(event, ev.Struck | ev.Clashed | ev.Forced | ev.Blasted) for event in events)

    return causes(told) == causes(whole) and not all(isinstance(event, ev.Shaken) for event in told)
