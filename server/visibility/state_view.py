"""The state of a battle as a viewer sees it. Each field is picked out by name, so a new one is not sent unasked."""

from dataclasses import asdict, replace
from functools import partial
from math import ceil
from typing import cast

from ...rules.core.hexes import Hex, neighbours
from ...rules.draft import Draft
from ...rules.model.battle import Battle, Changes
from ...rules.model.creatures import Creature
from ...rules.model.field import PLAIN, STEP_FT, WALL, Between, Edge, Ground, between
from ...rules.model.fog import Fog
from ...rules.model.formations import SHOCKS, Formation
from ...rules.model.options import Options
from ...rules.systems import SYSTEMS, System
from ...rules.turns import acting, ending, turns
from ..protocol import wire
from ..protocol.wire_formations import FormationView
from ..protocol.wire_previews import Gauge
from .ending_view import ending_of
from .viewer import AUDIENCES, Audience, Viewer, viewer_for

_HEALTH_STEPS = 5  # Coarse, so that a foe's hit points cannot be worked out from one wound.
_OF_A_DOOR = ("locked", "barred", "burst", "gate", "inside", "secret")


def colour_of(battle: Battle, side: str) -> int:
    """The number of a side's colour: 0 for the party, and then in the order in which the sides came into view."""
    if side == battle.setting.party:
        return 0
    foes = [one for one in battle.clock.sides if one != battle.setting.party]
    return 1 + (foes.index(side) if side in foes else len(foes))


def gauge(system: System, options: Options, creature: Creature, *, rough: bool = False) -> Gauge:
    """A creature's control and stun against its maximum. A `rough` gauge shows only the state that it has reached."""
    maximum = system.control_maximum(creature.sheet, options)
    thresholds = list(options.control.thresholds(maximum))
    if rough:
        return _rough_gauge(options, creature, sum(creature.control + creature.stun >= least for least in thresholds))
    return {"control": creature.control, "stun": creature.stun, "maximum": maximum, "thresholds": thresholds}


def _rough_gauge(options: Options, creature: Creature, states: int) -> Gauge:
    """A gauge out of 100, filled to the middle of the state that the creature has reached."""
    thresholds = list(options.control.thresholds(100))
    bounds = [0, *thresholds, thresholds[-1]]
    points = (bounds[states] + bounds[states + 1]) // 2 if creature.control or creature.stun else 0
    stun = points // (1 + bool(creature.control)) if creature.stun else 0
    return {"control": points - stun, "stun": stun, "maximum": 100, "thresholds": thresholds, "rough": True}


def _add_details(battle: Battle, creature: Creature, viewer: Viewer, seen: wire.Token) -> None:
    system = SYSTEMS[battle.setting.system]
    if weapon := creature.in_hand:
        seen["weapon"] = weapon.name
    if creature.hands and (dropped := [(name, at) for name, at in creature.hands.dropped if viewer.sees_hex(at)]):
        seen["dropped"] = [{"name": name, "at": at} for name, at in dropped]
    rough = bool(creature.holds or creature.stun) and not viewer.knows_maximum(creature)
    if creature.holds:
        # What a trick takes off a hold is a share of the maximum.
        seen["holds"] = [{"by": hold.by, "control": 0 if rough else hold.control} for hold in creature.holds]
    if system.brawls and (creature.stun or creature.holds):
        seen["gauge"] = gauge(system, battle.setting.options, creature, rough=rough)
    if notes := [note for note in creature.notes if viewer.knows_secrets or not note.secret]:
        seen["notes"] = [{"text": one.text, "until": one.ends and one.ends[0], "secret": one.secret} for one in notes]
    for timer in creature.timers:
        if timer.what == "staggered":
            seen["staggered_until"] = timer.ends[0]
    if creature.holds_door:
        seen["holds_door"] = creature.holds_door
    if creature.exhaustion:
        seen["exhaustion"] = creature.exhaustion


def _add_hit_points(system: System, creature: Creature, seen: wire.Token) -> None:
    most = creature.sheet.max_hp
    seen["hp"], seen["max_hp"], seen["health"] = creature.hp, most, round(max(0, creature.hp) / most, 3)
    seen["ac"] = system.ac(creature.sheet, shield_up=creature.shield_up)
    if creature.temp_hp:
        seen["temp_hp"] = creature.temp_hp
    if creature.wounds and system.has_vigor:
        seen["wounds"] = creature.wounds, system.wound_maximum(creature.sheet)
    if system.has_vigor:
        seen["vigor"] = True
    if creature.hit_dice_spent and system.has_actions:
        seen["hit_dice"] = max(0, creature.sheet.level - creature.hit_dice_spent), creature.sheet.level
    if "dying" in creature.conditions:
        seen["death_saves"] = creature.death_saves


def _add_acting(battle: Battle, creature: Creature, seen: wire.Token, *, own: bool) -> None:
    """Of a foe, the public is told only that it was seen to act."""
    if own and acting.has_acted(creature.spent):
        seen["acted"] = {"round": creature.spent.round, "reach": acting.still_reaches(battle.setting, creature)}
    elif creature.seen_acting and not own:
        seen["acted"] = {"round": creature.seen_acting, "reach": 0}
    if acting.can_do_nothing(creature):
        seen["unable"] = True


def token(battle: Battle, creature: Creature | None, viewer: Viewer) -> wire.Token | None:
    """A creature as a viewer of this battle sees it, or None if it is not in view."""
    if creature is None or not viewer.sees(creature):
        return None
    sheet = creature.sheet
    health = max(0, creature.hp) / sheet.max_hp
    seen: wire.Token = {
        "id": creature.id,
        "name": sheet.name,
        "side": sheet.side,
        "colour": colour_of(battle, sheet.side),
        "icon": sheet.icon,
        "at": creature.at,
        "facing": creature.facing,
        "footprint": sheet.footprint,
        "size": sheet.size,
        "rides": creature.rides,
        "conditions": sorted(creature.conditions),
        "brink": creature.brink,
        # Any wound shows.
        "health": 1 if health == 1 else min(0.9, ceil(health * _HEALTH_STEPS) / _HEALTH_STEPS),
    }
    _add_details(battle, creature, viewer, seen)
    if own := viewer.knows_hit_points(creature):
        _add_hit_points(SYSTEMS[battle.setting.system], creature, seen)
    _add_acting(battle, creature, seen, own=own)
    if creature.hidden:
        seen["hidden"] = True
    if creature.fogged:
        seen["fogged"] = True
    if creature.formation:
        seen["formation"] = creature.formation
    if sheet.portrait:
        seen["portrait"] = sheet.portrait
    return seen


def _formation(battle: Battle, formation: Formation | None, viewer: Viewer) -> FormationView | None:
    if formation is None or not viewer.sees(formation):
        return None
    seen: FormationView = {
        "id": formation.id,
        "name": formation.name,
        "banner": formation.banner,
        "side": formation.side,
        "colour": colour_of(battle, formation.side),
        "facing": formation.frame.facing,
        "front": list(formation.frame.front),
        "breached": formation.breached and (viewer.knows_secrets or not formation.breach_unseen),
    }
    if formation.scattered and (viewer.knows_secrets or not formation.breach_unseen):
        seen["scattered"] = True
    if viewer.knows_secrets:
        seen["morale"], seen["hidden"] = formation.morale, formation.hidden
        if formation.wavering and battle.setting.options.morale == "on":
            mended = formation.wavering == "breach" and not formation.breached  # The roll is still due.
            seen["wavering"] = formation.says("was/were breached" if mended else SHOCKS[formation.wavering])
    return seen


def _patch_formations(battle: Battle, before: Changes, after: Changes, viewer: Viewer, seen: wire.Patch) -> None:
    then = Battle(before.setting or battle.setting, before.clock or battle.clock)  # For its colours and options.
    for id_ in {**(battle.formations if after.setting or after.clock else {}), **after.formations}:
        old = before.formations.get(id_) if id_ in after.formations else battle.formations[id_]
        was, now = _formation(then, old, viewer), _formation(battle, battle.formations.get(id_), viewer)
        if now and now != was:
            seen.setdefault("formations", []).append(now)
        elif was and not now:
            seen.setdefault("disbanded", []).append(id_)


def _clock(battle: Battle, viewer: Viewer) -> wire.ClockView:
    """The order of play. A side with nobody in view is left out, even if it was seen once."""
    draft, clock = Draft(battle), battle.clock
    order: list[wire.SlotView] = []
    for place, slot in enumerate(clock.slots):
        members = turns.acting_in(draft, slot) if slot.who else []
        if not viewer.blind:
            lurking = (one for id_ in slot.who if (one := draft.find(id_)) and one.hidden and one.in_the_fight)
            members += (one for one in lurking if not draft.rider_of(one))
        if members or (not slot.who and draft.can_take_a_turn(slot.side)):
            side, who = members[0].sheet.side if members else slot.side, [one.id for one in members]
            now = place == clock.turn
            order.append({"side": side, "colour": colour_of(battle, side), "who": who, "score": slot.score, "now": now})
            if len(formations := {one.formation for one in members}) == 1 and (formation := formations.pop()):
                order[-1]["formation"] = formation
    seen: wire.ClockView = {"round": clock.round, "individual": clock.individual, "order": order}
    if over := ending_of(draft, viewer, partial(colour_of, battle)):
        seen["ending"] = over
    return seen


def clocks(battle: Battle) -> dict[Audience, wire.ClockView]:
    """The order of play as each audience sees it."""
    return {audience: _clock(battle, viewer_for(audience)) for audience in AUDIENCES}


def moves_the_clock(before: Changes, after: Changes) -> bool:
    """Whether some changes could alter the order of play, or the fight's ending, as it is shown."""

    def standing(one: Creature | None) -> object:
        return one and (
            one.hidden,
            one.in_the_fight,
            one.rides,
            one.sheet.side,
            one.formation,
            ending.seems_to_fight(one),
        )

    changed = (standing(one) != standing(before.creatures.get(id_)) for id_, one in after.creatures.items())
    return bool(after.clock or after.setting) or any(changed)


def _setting(battle: Battle, viewer: Viewer) -> wire.SettingView:
    setting, system = battle.setting, SYSTEMS[battle.setting.system]
    seen: wire.SettingView = {
        "name": setting.name,
        "system": system.title,
        "columns": setting.field.columns,
        "rows": setting.field.rows,
        "first_column": setting.field.first_column,
        "first_row": setting.field.first_row,
        "orientation": setting.field.orientation,
        "surface": setting.field.surface,
        "step_ft": STEP_FT,
        "party": setting.party,
        "rules": {
            "key": setting.system,
            "brawls": system.brawls,
            "has_actions": system.has_actions,
            "has_vigor": system.has_vigor,
            "descending": system.descending,
            "saves": list(system.save_names),
            "initiative_die": system.initiative_die.sides,
        },
        "options": asdict(setting.options),
    }
    if viewer.knows_secrets:
        seen["hint"] = setting.hint
    if setting.backdrop:
        seen["backdrop"] = asdict(setting.backdrop)
    if setting.fog:
        seen["fog"] = {"clear": list(setting.fog.clear), "veil": not viewer.blind}
    return seen


def _ground(at: Hex, ground: Ground, viewer: Viewer) -> wire.GroundView:
    seen: wire.GroundView = {
        "at": at,
        "elevation_ft": ground.elevation_ft,
        "difficult": ground.difficult,
        "solid": ground.solid,
        "water": ground.water,
        "surface": ground.surface,
    }
    if (label := ground.label) and (viewer.knows_secrets or not label.secret):
        seen["label"] = {"text": label.text, "secret": label.secret}
    return seen


def _edge(pair: Between, edge: Edge | None, viewer: Viewer) -> wire.EdgeView:
    """An edge as a viewer sees it. A lock and a bar are plain to see, but not a door's strength."""
    if edge and edge.secret and not viewer.knows_secrets:
        edge = WALL
    seen: wire.EdgeView = {"between": pair, "kind": edge.kind if edge else None, "open": bool(edge and edge.open)}
    if edge and edge.kind == "door":
        told = {name: value for name in _OF_A_DOOR if (value := getattr(edge, name))}
        seen = cast(wire.EdgeView, seen | told)
        if viewer.knows_secrets:
            seen["strength_lb"] = edge.strength_lb
    return seen


def _uncovered(battle: Battle, then: Fog | None, now: Fog | None) -> tuple[dict[Hex, Ground], dict[Between, Edge]]:
    """What lies where the fog has lifted."""
    if then is None or then == now:
        return {}, {}
    if now is None:
        grounds = {at: ground for at, ground in battle.grounds.items() if then.covers(at)}
        return grounds, {pair: edge for pair, edge in battle.edges.items() if then.covers_all(pair)}
    hexes = list(now.clear_since(then))
    pairs = (between(at, other) for at in (hexes if battle.edges else ()) for other in neighbours(at))
    edges = {pair: edge for pair in pairs if (edge := battle.edges.get(pair)) and then.covers_all(pair)}
    return {at: ground for at in hexes if (ground := battle.grounds.get(at))}, edges


def _patch_field(battle: Battle, before: Changes, after: Changes, viewer: Viewer, seen: wire.Patch) -> None:
    """Add ground and edges. An edge is seen from either side. A page forgets by itself what the fog newly covers."""
    then, now = viewer.fog_in(before.setting or battle.setting), viewer.fog_in(battle.setting)
    grounds, edges = _uncovered(battle, then, now)
    for at, changed in {**grounds, **after.grounds}.items():
        if not (now and now.covers(at)):
            known = None if then and then.covers(at) else before.grounds.get(at)
            # A hex that is sent for no cause that can be seen would give away a secret label.
            if (ground := _ground(at, changed or PLAIN, viewer)) != _ground(at, known or PLAIN, viewer):
                seen.setdefault("grounds", []).append(ground)
    for pair, edge in {**edges, **after.edges}.items():
        if not (now and now.covers_all(pair)):
            was = None if then and then.covers_all(pair) else before.edges.get(pair)
            # Likewise an edge, and a secret door.
            if (shown := _edge(pair, edge, viewer)) != _edge(pair, was, viewer):
                seen.setdefault("edges", []).append(shown)


def patch(battle: Battle, before: Changes, after: Changes, viewer: Viewer) -> wire.Patch:
    """What a viewer sees of changes that the battle has just taken. It is empty if it sees nothing."""
    viewer = viewer.of(battle)
    seen: wire.Patch = {}
    recoloured: dict[str, Creature] = {}
    if after.setting:
        seen["setting"] = _setting(battle, viewer)
    if after.setting and not (before.setting and replace(before.setting, fog=after.setting.fog) == after.setting):
        recoloured = battle.creatures  # The party may be another side now.
    elif before.clock and before.clock.sides != battle.clock.sides:
        # A side that nobody has seen yet borrows the first free colour, and a rewind can reorder the others.
        then, everyone = Battle(battle.setting, before.clock), battle.creatures.values()
        recoloured = {
            one.id: one for one in everyone if colour_of(then, one.sheet.side) != colour_of(battle, one.sheet.side)
        }
    if after.setting:  # The fog may have come or gone over a dropped weapon.
        recoloured = recoloured | {id_: one for id_, one in battle.creatures.items() if one.hands and one.hands.dropped}
    for id_, creature in {**recoloured, **after.creatures}.items():
        old, now = before.creatures.get(id_), token(battle, creature, viewer)
        if now and (id_ in recoloured or not old or old.at != now["at"] or now != token(battle, old, viewer)):
            seen.setdefault("tokens", []).append(now)
        elif not now and token(battle, old, viewer):
            seen.setdefault("gone", []).append(id_)
    if battle.formations or after.formations:
        _patch_formations(battle, before, after, viewer, seen)
    _patch_field(battle, before, after, viewer, seen)
    return seen


def whole(battle: Battle, viewer: Viewer) -> wire.Patch:
    """The whole battle as one patch."""
    seen = patch(battle, Changes(), battle.whole(), viewer)
    seen["clock"] = _clock(battle, viewer)
    return seen
