"""A selected creature's card: what it has left, where it can go, and the deeds that need no aiming."""

from ...rules import available
from ...rules.core.hexes import Hex
from ...rules.core.refusal import Refusal
from ...rules.draft import Draft
from ...rules.mechanics import momentum, round_budget
from ...rules.model.battle import Battle
from ...rules.model.creatures import Creature
from ...rules.movement import moving
from ...rules.push import charge
from ..actions.registry import title_of
from ..protocol.requests import AskProspects
from ..protocol.wire_previews import Prospects
from ..protocol.wire_rows import Row
from ..visibility.viewer import Viewer
from . import doors, lanes
from .charge_marks import cone_of, run_up_trail
from .preview import preview
from .remaining_options import openings


def prospects(battle: Battle, ask: AskProspects, viewer: Viewer) -> Prospects:
    """Everything that a page shows for a selected creature. Each deed on its card comes with its preview."""
    known = Draft(battle, blind=viewer.blind)
    actor = known[ask.actor]
    body = known.body_of(actor)
    unable, charging = None, None
    try:
        round_budget.able(known, actor.id, may_hang=True)
        if ask.mode == "charge" and not (charging := lanes.battle_to_charge_in(battle, actor.id, viewer)):
            charge.charger(known, actor.id)
    except Refusal as refusal:
        unable = str(refusal)
    reach: set[Hex] = set()
    if ask.mode in ("move", "run"):
        reach = moving.reachable(known, actor.id, running=False)
    if ask.mode == "run":
        reach |= moving.reachable(known, actor.id, running=True)
    options = [] if "left" in body.conditions else available.alone(known, actor)
    deeds, more = (
        [preview(battle, one.deed, title_of(known, one.deed), viewer) for one in options if one.group == group]
        for group in ("usual", "seldom")
    )
    own = viewer.knows_figures(actor.id)  # Not so for a foe's horse with one of the party on it.
    may_charge = ask.mode == "charge" or moving.run_up_matters(known, body)
    found: Prospects = {
        "actor": actor.id,
        "left": _left(known, actor, body) + doors.holding_row(known, actor, viewer) if own else [],
        "unable": unable,
        "reach": sorted(reach),
        "lanes": lanes.likeliest_lanes(charging, actor.id, viewer) if charging else [],
        "lanes_next_round": charging is not None and charging is not battle,
        "run_up": run_up_trail(known, body) if may_charge else None,
        "cone": cone_of(known, body) if may_charge and viewer.knows_figures(body.id) else None,
        "deeds": [deed for deed in deeds if "command" in deed],
        "more": [deed for deed in more if "command" in deed] + [deed for deed in deeds + more if "allowable" in deed],
    }
    if viewer.blind and own:
        found["openings"] = openings(battle, actor.id, has_deeds=bool(found["deeds"]))
    return found


def _left(known: Draft, actor: Creature, body: Creature) -> list[Row]:
    left = available.budget(known, actor)
    values: dict[str, object] = {
        "Move": f"{left.move}/{body.move * (1 + known.spent(body).dashes) or body.sheet.move}",
        "Attack": f"{left.attacks} + fist" if left.punch else left.attacks,
        "Push": left.pushes,
        "Resist": left.resists,
    }
    if known.system.has_actions:
        values |= {"Action": int(left.action), "Bonus": int(left.bonus), "Reaction": int(left.reaction)}
    values["Speed"] = momentum.kept_speed(known, body) or None
    return [{"label": label, "value": str(value)} for label, value in values.items() if value is not None]
