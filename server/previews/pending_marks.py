"""What stays on the board while the dice for an action are asked for."""

from dataclasses import replace

from ...rules.core.dice import RollOverride
from ...rules.core.refusal import Refusal
from ...rules.model.battle import Battle
from ...rules.model.commands import Area, Command, Deed, FormationOrder, LinePush
from ...rules.movement.moving import Move
from ..protocol.wire_prompts import Stakes
from ..visibility.viewer import Viewer
from .formations.all_shove import preview_shove
from .formations.formation_orders import preview_order
from .preview import preview, preview_area


def stakes(battle: Battle, command: Command, hand: RollOverride, viewer: Viewer) -> Stakes | None:
    """The marks of a waiting command's preview, which is worked out afresh from what the viewer knows."""
    try:
        if isinstance(command, FormationOrder):
            order = preview_order(battle, command, hand, viewer)[0]
            return {"actor": order["actor"], "marks": order["marks"], "drill": order["drill"]}
        if isinstance(command, LinePush) and (seen := tuple(filter(viewer.sees, command.actors))):
            shove = preview_shove(battle, replace(command, actors=seen), hand, viewer)
            return {"actor": shove["actor"], "marks": shove["marks"], "drill": shove["drill"]}
        if isinstance(command, Area) and viewer.sees_hex(command.origin):
            area = preview_area(battle, command, hand, viewer)
            return {"actor": area["actor"], "marks": area["marks"]}
        # Where a walk was to end is his own affair until he gets there.
        if isinstance(command, Deed) and not isinstance(command, Move) and viewer.sees(command.actor):
            deed = preview(battle, command, "", viewer, hand=hand)
            return None if "refusal" in deed else {"actor": deed["actor"], "marks": deed["marks"]}
    except Refusal:  # It cannot be done without someone whom the viewer does not know of.
        pass
    return None
