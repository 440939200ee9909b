"""Builds a playtest's trials from a battle: one for each combination of the varied values."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from difflib import get_close_matches
from itertools import product
from math import prod
from typing import Any

from pydantic import ValidationError

from ...rules.core.refusal import Refusal
from ...rules.draft import Draft, no_dice
from ...rules.mechanics import momentum
from ...rules.model.battle import Battle, Changes, battle_of
from ...rules.model.commands import Edit, FormationOrder
from ...rules.model.creatures import Creature
from ...rules.playtest.change_depth import stand_deep
from ...rules.playtest.fight import Plan, bring_into_the_open
from ...rules.push.charge import Charge
from ...rules.resolver import resolve
from ...rules.systems import SYSTEMS
from ...rules.tactics import catalog, roster
from ...rules.turns import initiative
from ..catalog import option_labels
from ..scenario.load_scenario import with_turns
from ..scenario.options_spec import ControlSpec, OptionsSpec
from ..scenario.sheet_spec import FormSpec, SheetSpec, WeaponSpec
from ..scenario.step_specs import Step
from ..util.english import listed
from ..validation.error_messages import describe
from .trial import Trial

MAX_RUNS = 1_000_000
MAX_ROUNDS = 1000
MAX_TRIALS = 64
MAX_DEPTH = 50
MAX_SPEED = 240
USUAL_ROUNDS = 50

OPTIONS = (
    *(name for name in OptionsSpec.model_fields if name != "control"),
    *(f"control.{name}" for name in ControlSpec.model_fields),
)
_POOLS = ("temp_hp", "stun", "wounds", "exhaustion")
_UNVARIED = ("name", "side", "icon", "portrait", "weight_estimated", "weapon", "weapons", "saves", "held_by")
FIELDS = (
    *(name for key, one in FormSpec.model_fields.items() if (name := one.alias or key) not in _UNVARIED),
    *(f"weapon.{name}" for name in WeaponSpec.model_fields if name != "name"),
)


@dataclass(frozen=True, slots=True)
class Question:
    """What a playtest is to try. With a tactic or a round limit, the battle is fought on after any script."""

    tactics: Mapping[str, str] = field(default_factory=dict)
    rounds: int | None = None
    vary: Sequence[tuple[str, Sequence[str]]] = ()


@dataclass(slots=True)
class _Variant:
    """A trial while its varied values are being applied."""

    battle: Battle
    script: list[Step]
    tactics: dict[str, str]
    speed: int | None = None


def require_runs(runs: int) -> None:
    if not 1 <= runs <= MAX_RUNS:
        raise Refusal(f"A playtest has from 1 to {MAX_RUNS:,} runs, not {runs}.")


def trials_of(start: Changes, script: Sequence[Step], question: Question) -> list[Trial]:
    """One trial for each combination of the varied values. Refuses a question that cannot be played."""
    names = [name for name, _ in question.vary]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Refusal(f"“{twice}” is varied twice.")
    if (many := prod(len(values) for _, values in question.vary)) > MAX_TRIALS:
        raise Refusal(f"That makes {many:,} variants, and a playtest compares at most {MAX_TRIALS}.")
    if question.rounds is not None and not 1 <= question.rounds <= MAX_ROUNDS:
        raise Refusal(f"The round limit is from 1 to {MAX_ROUNDS:,}, not {question.rounds}.")
    told = question.tactics or question.rounds or any(name.endswith(".tactic") for name in names)
    fought = bool(told or not script)
    combinations = product(*([(name, value) for value in values] for name, values in question.vary))
    return [_trial(start, script, question, varied, fought=fought) for varied in combinations]


def _trial(
    start: Changes, script: Sequence[Step], question: Question, varied: tuple[tuple[str, str], ...], *, fought: bool
) -> Trial:
    variant = _Variant(battle_of(start), list(script), dict(question.tactics))
    battle = variant.battle
    if fought:
        bring_into_the_open(battle)
        if battle.clock.turn is None:
            with_turns(battle)
    # Depth first, so that a field is varied for the new ranks too.
    for name, value in sorted(varied, key=lambda one: not one[0].endswith("depth")):
        try:
            _vary(variant, name, value)
        except Refusal as refusal:
            raise Refusal(f"Cannot vary {name}={value}: {refusal}") from None
    plan = Plan(roster.assign(battle, variant.tactics), question.rounds or USUAL_ROUNDS, variant.speed)
    may_charge = bool(fastest_charger(battle, plan.tactics)) or any(name.endswith(".tactic") for name, _ in varied)
    if variant.speed and not (any(map(_charges, script)) or (fought and may_charge)):
        raise Refusal("Cannot vary speed: nobody charges, in a script or as a tactic.")
    if fought:
        _require_the_speed(battle, plan)
    return Trial(battle.whole(), variant.script, plan if fought else None, varied)


def _require_the_speed(battle: Battle, plan: Plan) -> None:
    """Refuse a speed that nobody with the charge tactic can reach. A script's charge is checked when it is played."""
    move = fastest_charger(battle, plan.tactics)
    if plan.speed and move is not None and plan.speed > (top := momentum.TOP_PACE * move):
        raise Refusal(
            f"Cannot vary speed={plan.speed}: nobody who charges can go faster than {top}, "
            f"which is {momentum.TOP_PACE} × a move of {move}."
        )


def fastest_charger(battle: Battle, taken: Mapping[str, catalog.Tactic]) -> int | None:
    """The greatest move among those whose tactic is to charge, counting a rider's as his mount's."""
    view = Draft(battle)
    moves = (
        view.body_of(battle.creatures[id_]).sheet.move
        for id_, tactic in taken.items()
        if catalog.charges(battle.creatures[id_], tactic)
    )
    return max(moves, default=None)


def warnings_for(battle: Battle, question: Question) -> Iterator[str]:
    """A warning for each varied option that the battle's system does not use."""
    users = {one["key"]: one["systems"] for group in option_labels.OPTIONS for one in group["options"]}
    users |= {f"control.{one['key']}": group["systems"] for group in option_labels.CONTROL for one in group["figures"]}
    system = battle.setting.system
    for name, _ in question.vary:
        if name in users and system not in users[name]:
            theirs = listed([SYSTEMS[one].title for one in users[name]])
            yield f"{SYSTEMS[system].title} does not use “{name}”, so varying it changes nothing. It is for {theirs}."


def _charges(step: Step) -> bool:
    command = step.command()
    return isinstance(command, Charge) or (isinstance(command, FormationOrder) and command.order == "charge")


def _whole_number(text: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
        raise Refusal(f"it should be a whole number from 1 to {most}.")
    return int(text)


def _vary(variant: _Variant, name: str, value: str) -> None:
    battle = variant.battle
    if name in OPTIONS:
        _set_option(battle, name, value)
        return
    if name == "speed":
        variant.speed = speed = _whole_number(value, MAX_SPEED)
        variant.script = [one.model_copy(update={"speed": speed}) if _charges(one) else one for one in variant.script]
        return
    who, what = _split(battle, name)
    if what == "depth":
        stand_deep(battle, _formation(battle, who), _whole_number(value, MAX_DEPTH))
    elif what == "tactic":
        roster.require_known(battle, who)
        variant.tactics = roster.overruled(battle, variant.tactics, who) | {who: catalog.require_tactic(battle, value)}
    else:
        for one in roster.require_known(battle, who):
            _set_field(battle, battle.creatures[one.id], what, value)


def _split(battle: Battle, name: str) -> tuple[str, str]:
    """Split a varied name such as `ada.hp` into whose and what. An id may have dots in it too."""
    whats = sorted((*FIELDS, "depth", "tactic"), key=len, reverse=True)
    if name == "depth":
        return "", name
    if name in whats:
        raise Refusal(f"say whose, as in {next(iter(battle.creatures), 'ada')}.{name}.")
    if what := next((what for what in whats if name.endswith(f".{what}")), None):
        return name.removesuffix(f".{what}"), what
    who, _, last = name.rpartition(".")
    known = whats if who and who != "control" else [*OPTIONS, "speed", "depth"]
    near = get_close_matches(last if known is whats else name, known, 1)
    unknown = f"a creature has no field “{last}”" if known is whats else f"there is no option “{name}”"
    raise Refusal(unknown + (f" (did you mean {near[0]}?)." if near else f". Choose from {', '.join(sorted(known))}."))


def _formation(battle: Battle, who: str) -> str:
    there = battle.formations.values()
    found = [one.id for one in there if who.removeprefix("formation:") in ("", one.id, one.name)]
    if len(found) == 1:
        return found[0]
    ways = " or ".join(f"{one.id}.depth" for one in there)
    lack = f"there is no formation “{who}”" if who else "say which formation"
    raise Refusal(f"{lack}. Write {ways}." if there else "this battle has no formation.")


def _read(text: str) -> object:
    """Parse a varied value as a JSON scalar, or else take it as text."""
    try:
        return text if text.startswith(("[", "{")) else json.loads(text)
    except ValueError:
        return text


def _put(data: dict[str, Any], name: str, value: object) -> dict[str, Any]:
    outer, _, inner = name.partition(".")
    return data | {outer: data[outer] | {inner: value} if inner else value}


def _set_option(battle: Battle, name: str, value: str) -> None:
    data = _put(asdict(battle.setting.options), name, _read(value))
    try:
        options = OptionsSpec.model_validate(data).options()
    except ValidationError as error:
        raise Refusal(describe(error, data, "the options")) from None
    draft, was = Draft(battle), battle.setting
    draft.put_setting(replace(was, options=options))
    battle.apply(draft.changes)
    if options.initiative != was.options.initiative:
        initiative.line_up(draft := Draft(battle))
        battle.apply(draft.changes)
    for one in [one for one in battle.creatures.values() if one.stun or one.holds]:
        _edit(battle, Edit(one.id))  # Their states follow from the control figures.


def _set_field(battle: Battle, one: Creature, name: str, value: str) -> None:
    """Set one field of a creature. One who was unhurt stays unhurt if his hit points change."""
    data = SheetSpec.of(one.sheet).briefly()
    if name.startswith("weapon.") and "weapon" not in data:
        raise Refusal(f"{one.name} has no weapon.")
    data = _put(data, name, _read(value))
    try:
        form = FormSpec.model_validate(data)
    except ValidationError as error:
        raise Refusal(describe(error, data, one.name)) from None
    sheet, hp = form.sheet(), form.hp
    unhurt = one.hp >= one.sheet.max_hp
    if hp is not None and hp > 0 and (unhurt or hp > sheet.max_hp):
        sheet = replace(sheet, max_hp=hp)
    elif name == "max_hp" and unhurt:
        hp = sheet.max_hp
    _edit(battle, Edit(one.id, sheet, hp, **{pool: getattr(form, pool) for pool in _POOLS if pool == name}))


def _edit(battle: Battle, edit: Edit) -> None:
    battle.apply(resolve(battle, edit, no_dice).after)
