"""Reads a scenario file into a battle."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from pydantic import ValidationError

from ...rules.combat.interrupts import can_set
from ...rules.core.refusal import Refusal
from ...rules.draft import Draft
from ...rules.formations import after_action, create_formation
from ...rules.gm import adjustments, edit_creatures, edit_map
from ...rules.mechanics import holds, turn_timers
from ...rules.model import field as ground
from ...rules.model.battle import Battle, Clock, Setting
from ...rules.model.creatures import Creature, Note
from ...rules.model.fog import Fog
from ...rules.movement.working_doors import door_to_hold
from ...rules.systems import System
from ...rules.tactics.catalog import require_tactic
from ...rules.tactics.roster import require_known
from ...rules.turns import initiative, turns
from ...rules.visibility import fog_of_war
from ..images.imaging import Picture, identify
from ..validation.error_messages import Unreadable, describe
from ..validation.lenient import validated
from ..validation.parsing import decode, parse_text
from .fog_spec import FogSpec
from .map_spec import DoorSpec, decoded, found_at
from .scenario_spec import FORMAT, CreatureSpec, EdgeSpec, MapSpec, ScenarioSpec
from .step_specs import FormationSpec, Step

_MAX_NOTED = 10


@dataclass(frozen=True, slots=True)
class Scenario:
    """A scenario file that has been read: its battle, its script and its pictures."""

    battle: Battle
    script: list[Step]
    images: tuple[tuple[str, bytes], ...] = ()  # The embedded pictures, each with its place in the file.
    notes: tuple[str, ...] = ()  # What had to be assumed in reading it.
    written_fog: Fog | None = None  # As the file has it, before it lifts from the party.


def read_scenario(content: bytes) -> Scenario:
    """Parse and check a scenario file. Raises `Unreadable`, with the place and the cause."""
    text, notes = decode(content)
    data = parse_text(text)
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise Unreadable(f"format {version} is from a newer Shieldwall; this one reads format {FORMAT}.")
    if isinstance(data, dict) and {key.strip().lower() for key in data}.isdisjoint(("format", "map")):
        raise Unreadable('it is not a Shieldwall scenario, which has "format" and "map" fields.')
    try:
        spec = validated(ScenarioSpec, data)
    except ValidationError as error:
        raise Unreadable(describe(error, data, "the scenario")) from None
    battle = _build_battle(spec)
    images, fog = _attach_pictures(battle, spec), _fog_of(Draft(battle), spec.map.fog) if spec.map.fog else None
    return Scenario(battle, spec.script, images, (*notes, *_conditions_dropped(battle, spec)), fog)


def make_private(scenario: Scenario) -> None:
    """Restore the fog that lifted from the party, so that it can still be moved unseen.

    A scenario with a script is left as it is.
    """
    if scenario.written_fog and not scenario.script:
        scenario.battle.private = True
        draft = Draft(scenario.battle)
        _lay_fog(draft, scenario.written_fog)
        scenario.battle.apply(draft.changes)


def _conditions_dropped(battle: Battle, spec: ScenarioSpec) -> Iterator[str]:
    """Notes on conditions that the rules took off, such as “dying” at full hit points."""
    dropped = (
        f'creatures[{number}] ("{one.id}") cannot be {condition} as it is otherwise described, so that is left out.'
        for number, one in enumerate(spec.creatures)
        for condition in sorted(set(one.conditions) - battle.creatures[one.id].conditions)
    )
    return islice(dropped, _MAX_NOTED)


def _attach_pictures(battle: Battle, spec: ScenarioSpec) -> tuple[tuple[str, bytes], ...]:
    images: dict[str, tuple[str, bytes]] = {}

    def unpacked(place: str, text: str) -> Picture:
        with found_at(place):
            picture = identify(content := decoded(text))
        images.setdefault(picture.id, (place, content))
        return picture

    if image := spec.map.image:
        battle.setting = replace(battle.setting, backdrop=image.backdrop(unpacked("map.image.data", image.data)))
    for number, one in enumerate(spec.creatures):
        if one.portrait_image is not None:
            portrait = unpacked(f'creatures[{number}] ("{one.id}").portrait_image', one.portrait_image)
            creature = battle.creatures[one.id]
            battle.creatures[one.id] = replace(creature, sheet=replace(creature.sheet, portrait=portrait.id))
    return tuple(images.values())


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Unreadable(f"{place}: {refusal}") from None


def _build_battle(spec: ScenarioSpec) -> Battle:
    _require_distinct_sides(spec)
    seen = [creature.side for creature in spec.creatures if not creature.hidden]
    party = spec.party or ("party" if not seen or any(one.side == "party" for one in spec.creatures) else seen[0])
    corner = spec.map.first_column, spec.map.first_row
    field = ground.Field(spec.map.columns, spec.map.rows, spec.map.orientation, spec.map.surface, *corner)
    setting = Setting(spec.name, field, spec.system, spec.options.options(), party, spec.hint)
    setting = replace(setting, tactics=tuple(spec.tactics.items()))
    battle = Battle(setting, Clock(turn=None, sides=(party,)))
    draft = Draft(battle)
    _lay_ground(draft, spec.map)
    _lay_edges(draft, spec.map.edges)
    _place_creatures(draft, spec.creatures)
    _set_holds_and_run_ups(draft, spec.creatures)
    _form_up(draft, spec.formations)
    if spec.map.fog:
        _lay_fog(draft, _fog_of(draft, spec.map.fog))
    initiative.line_up(draft)
    battle.apply(draft.changes)
    for who, tactic in spec.tactics.items():
        with _at(f'tactics["{who}"]'):
            require_known(battle, who)
            require_tactic(battle, tactic)
    return battle


def _require_distinct_sides(spec: ScenarioSpec) -> None:
    """Refuse two spellings of one side: “Orcs” and “orcs ” would be foes for no visible reason."""
    named = [(f'creatures[{number}] ("{one.id}").side', one.side) for number, one in enumerate(spec.creatures)]
    spellings: dict[str, str] = {}
    for place, side in named + ([("party", spec.party)] if spec.party else []):
        first = spellings.setdefault(" ".join(unicodedata.normalize("NFKC", side).casefold().split()), side)
        if first != side:
            raise Unreadable(f"{place}: “{side}” is another spelling of the side “{first}”. Write them alike.")


def _lay_ground(draft: Draft, spec: MapSpec) -> None:
    listed = set()
    for number, one in enumerate(spec.hexes):
        with _at(f"map.hexes[{number}]"):
            if not draft.setting.field.contains(one.at):
                raise Refusal(f"{list(one.at)} is off the field of {spec.columns} × {spec.rows} hexes.")
            if one.at in listed:
                raise Refusal(f"{list(one.at)} is listed twice.")
        listed.add(one.at)
        surface = None if one.surface == spec.surface else one.surface
        label = ground.Label(one.label.text, one.label.secret) if one.label else None
        here = ground.Ground(one.elevation_ft, one.difficult, one.solid, one.water, surface, label)
        if here != ground.PLAIN:
            draft.changes.grounds[one.at] = here


def _lay_edges(draft: Draft, specs: list[EdgeSpec]) -> None:
    """Build the walls and doors. What is given for one edge of a gate holds for them all."""
    gates: dict[str, dict[str, object]] = {}
    for number, spec in enumerate(specs):
        with _at(f"map.edges[{number}]"):
            was = draft.edge(*spec.between)
            edit_map.set_edge(draft, *spec.between, spec.edge(spec.kind))
            if was and was != draft.edge(*spec.between):
                raise Refusal("That edge is listed twice, in two different ways.")
            if spec.gate:
                _add_to_gate(gates.setdefault(spec.gate, {}), spec)
    firsts = {spec.gate: number for number, spec in reversed(list(enumerate(specs))) if spec.gate}
    for name, given in gates.items():
        with _at(f"map.edges[{firsts[name]}]"):
            marked = [one for one in specs if one.gate == name and one.inside]
            edit_map.set_edges(draft, [one.between for one in marked], DoorSpec.model_validate(given).edge("door"))
            if any((edge := draft.edge(*one.between)) and edge.inside != one.inside for one in marked):
                raise Refusal(f"The edges of the gate “{name}” mark both of its sides as the inside.")


def _add_to_gate(given: dict[str, object], spec: EdgeSpec) -> None:
    for name in sorted(spec.model_fields_set & DoorSpec.model_fields.keys()):
        value = getattr(spec, name)
        if value is not None and given.setdefault(name, value) != value and name != "inside":
            raise Refusal(f"Its {name} is not that of the other edges of the gate “{spec.gate}”.")


def _fog_of(draft: Draft, spec: FogSpec) -> Fog:
    clear, field = set(spec.revealed), draft.setting.field
    for name, hexes in (("revealed", spec.revealed), ("rooms", spec.rooms)):
        for number, at in enumerate(hexes):
            if not field.contains(at):
                size = f"{field.columns} × {field.rows}"
                raise Unreadable(f"map.fog.{name}[{number}]: {list(at)} is off the field of {size} hexes.")
    rooms: set[tuple[int, int]] = set()
    for at in spec.rooms:
        rooms |= set() if at in rooms else fog_of_war.room_at(draft, at)
    return Fog().painted(clear | rooms, covered=False)


def _lay_fog(draft: Draft, fog: Fog) -> None:
    fog_of_war.lay(draft, fog)
    fog_of_war.settle(draft)
    fog_of_war.update_banners(draft)


def _place_creatures(draft: Draft, specs: list[CreatureSpec]) -> None:
    ids: set[str] = set()
    listed = {spec.id for spec in specs}
    # A rider needs his mount to be there first.
    for number, spec in sorted(enumerate(specs), key=lambda entry: entry[1].rides is not None):
        with _at(f'creatures[{number}] ("{spec.id}")'):
            if spec.id in ids:
                raise Refusal("Another creature has the same id.")
            ids.add(spec.id)
            _require_known_pools(draft.system, spec)
            creature = edit_creatures.settled(draft, _creature(spec, draft.system))
            if spec.rides is None:
                edit_creatures.require_room(draft, creature)
                draft.put(creature)
                continue
            if spec.rides == spec.id:
                raise Refusal(f"{creature.name} cannot ride itself.")
            if spec.rides not in listed:
                raise Refusal(f"It rides “{spec.rides}”, and no creature has that id.")
            mount = draft.find(spec.rides)
            if mount is None:
                raise Refusal("A mount cannot itself be a rider.")
            if mount.at != spec.at:
                raise Refusal(f"A rider must be at the same hex as his mount, {list(mount.at)}.")
            edit_creatures.seat_rider(draft, creature, mount)


def _require_known_pools(system: System, spec: CreatureSpec) -> None:
    for pool, counted in (("stun", system.brawls), ("wounds", system.has_vigor), ("exhaustion", system.has_actions)):
        if getattr(spec, pool) and not counted:
            raise Refusal(f"It has {pool}, which {system.title} does not count.")


def _set_holds_and_run_ups(draft: Draft, specs: list[CreatureSpec]) -> None:
    """Set holds and run-ups, which need everyone to be on the field."""
    for number, spec in enumerate(specs):
        with _at(f'creatures[{number}] ("{spec.id}")'):
            if idle := [id_ for id_, control in spec.held_by.items() if not control and draft.system.brawls]:
                raise Refusal(f"In {draft.system.title} a hold has 1 control or more, and that of “{idle[0]}” has 0.")
            for hold in edit_creatures.holds_on(draft, draft[spec.id], tuple(spec.held_by.items())):
                holds.take(draft, spec.id, hold.by)
                if hold.control:
                    holds.shift_control(draft, spec.id, hold.by, hold.control)
            holds.update_bind(draft, spec.id)
            if spec.holds_door:
                leaf = door_to_hold(draft, draft[spec.id], spec.holds_door).leaves[0]
                draft.put(replace(draft[spec.id], holds_door=leaf))
            if spec.run_up:
                adjustments.give_run_up(draft, spec.id)
            if "set" in spec.conditions and not can_set(draft[spec.id].in_hand):
                raise Refusal("It is set, and has no spear or other long weapon in hand.")
    holds.settle(draft)


def _form_up(draft: Draft, specs: list[FormationSpec]) -> None:
    for number, spec in enumerate(specs):
        with _at(f'formations[{number}] ("{spec.name}")'):
            for id_ in spec.members:
                if other := draft.formation_of(draft[id_]):
                    raise Refusal(f"“{id_}” is already in {other.name}.")
            create_formation.form_up(draft, spec.forming(dress=False))
    after_action.settle(draft)


def _creature(spec: CreatureSpec, system: System) -> Creature:
    hp = (spec.max_hp or 10) if spec.hp is None else spec.hp
    sheet = spec.sheet(spec.id[:100], max(1, hp))
    worked_out = replace(sheet, ac=None)
    if "ac" not in spec.model_fields_set and system.ac(worked_out, shield_up=False) == sheet.ac:
        sheet = worked_out  # The format's default of 10 overrides nothing here, and should not look as if it did.
    if hp > sheet.max_hp:
        raise Refusal(f"Its hp, {hp}, is more than its max_hp, {sheet.max_hp}.")
    return Creature(
        spec.id,
        sheet,
        spec.at,
        hp,
        spec.facing,
        spec.hidden,
        conditions=frozenset(spec.conditions),
        notes=tuple(Note(one.text, (1 + one.rounds, 0) if one.rounds else None, one.secret) for one in spec.notes),
        temp_hp=spec.temp_hp,
        stun=spec.stun,
        wounds=spec.wounds,
        exhaustion=spec.exhaustion,
    )


def with_turns(battle: Battle) -> None:
    """Start turns, with the first side, in a battle that was loaded without them as a script needs."""
    battle.clock = replace(battle.clock, turn=0)
    draft = Draft(battle)
    turn_timers.retime(draft, round_=1)  # Whoever begins stunned or surprised loses his first turn.
    turns.skip_to_first(draft)
    battle.apply(draft.changes)
