"""Plays a scenario's script, and reports it for `shieldwall run`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from ...rules.core.dice import Dice, RollKind, Throw, given_dice, written
from ...rules.core.refusal import Refusal
from ...rules.draft import Draft
from ...rules.mechanics import holds, momentum
from ...rules.model.blows import Choices, Offer, by_default
from ...rules.model.commands import Compound, LinePush
from ...rules.model.creatures import Creature
from ...rules.model.events import Began, Checked, Clashed, Forced, Lagged, Ordered, Ranked, Rolled, Tossed
from ...rules.resolver import Action, resolve
from .load_scenario import Scenario
from .step_specs import Step, override_of

_OF_A_DOOR = ("gate", "open", "locked", "barred", "burst", "secret")


@dataclass(frozen=True, slots=True)
class Played:
    step: Step
    result: Action | Refusal


def dice_from(random: Random) -> Dice:
    def roll(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        return tuple(random.randint(1, throw.sides) for _ in range(throw.count))

    return roll


def _choices(react: Mapping[str, bool | str], *, of_many: bool) -> Choices:
    """Answer interrupts from a step's `react`: yes or no for a creature, or which of a mounted pair it strikes.

    In a turn `of_many` commands, one who names his target waits for that one.
    """

    def choose(offer: Offer) -> str | None:
        said, targets = react.get(offer.who), [blow.target for blow in offer.blows]
        if isinstance(said, str) and said not in targets:
            if of_many:
                return None
            raise Refusal(f"“{offer.who}” can react against {' or '.join(targets)}, not “{said}”.")
        return by_default([offer])[0] if said is None else targets[0] if said is True else said or None

    def choices(offers: Sequence[Offer]) -> list[str | None]:
        return [choose(offer) for offer in offers]

    return choices


def _one_face_each(step: Step, dice: Dice) -> Dice:
    """Tie each face to its actor, where a line push gives one for all. One who makes no roll then hands none on."""
    push = step.command()
    if not (isinstance(push, LinePush) and step.dice and len(step.dice.overbear) == len(push.actors)):
        return dice
    own = {
        id_: given_dice({"overbear": [face]}, dice) for id_, face in zip(push.actors, step.dice.overbear, strict=True)
    }
    return lambda kind, who, throw: (own.get(who, dice) if kind == "overbear" else dice)(kind, who, throw)


def play(scenario: Scenario, dice: Dice) -> Iterator[Played]:
    """Play each step in turn. It is applied to the scenario's battle before it is yielded."""
    for step in scenario.script:
        given: dict[Any, tuple[int, ...]] = dict(step.dice or ())
        try:
            command = step.command()
            for id_, said in (step.react or {}).items():
                if id_ not in scenario.battle.creatures:
                    raise Refusal(f"There is no creature “{id_}” in this battle to react.")
                if isinstance(command, Compound) and isinstance(said, str) and said not in scenario.battle.creatures:
                    raise Refusal(f"There is no creature “{said}” in this battle to react against.")
            action = resolve(
                scenario.battle,
                command,
                _one_face_each(step, given_dice(given, dice)),
                hand=override_of(step.hand),
                choices=_choices(step.react or {}, of_many=isinstance(command, Compound)),
            )
        except Refusal as refusal:
            yield Played(step, refusal)
        else:
            scenario.battle.apply(action.after)
            yield Played(step, action)


def _step_report(result: Action | Refusal) -> dict[str, Any]:
    if isinstance(result, Refusal):
        return {"ok": False, "error": str(result)}
    report: dict[str, Any] = {"ok": True}
    rolls: list[dict[str, Any]] = []
    for event in result.events:
        if isinstance(event, Began):
            report.setdefault("commands", []).append({"actor": event.who, "do": event.do})
        elif "commands" in report and isinstance(event, Ordered | Lagged | Clashed | Forced):
            continue  # A turn has many of these, and its rolls tell of them.
        elif isinstance(event, Ordered):
            report |= {"files": [], "cannot_follow": []}
        elif isinstance(event, Lagged):
            report["cannot_follow"].append(event.who)
        elif isinstance(event, Clashed):
            met = {"outcome": event.outcome, "pyramid": [load.who for load in event.pyramid]}
            if "files" in report:
                report["files"].append({"actor": event.who, **met} | ({"lock": event.lock} if event.lock else {}))
            else:
                report |= met
        elif isinstance(event, Forced):
            met = {"outcome": event.clash.outcome, "pyramid": [load.who for load in event.clash.pyramid[1:]]}
            report |= met
            report.get("files", []).extend({"actor": id_, **met} for id_ in event.pushers)
        elif isinstance(event, Checked):
            dice, faces = str(event.check.throw), list(event.faces or [event.face][: event.check.throw.count])
            check = {"needs": event.check.needs, "passed": event.passed}
            rolls.append({"kind": event.kind, "creature": event.who, "dice": dice, "faces": faces, **check})
        elif isinstance(event, Rolled):
            thrown = {"dice": written(event.dice), "faces": list(event.faces), "total": event.total}
            rolls.append({"kind": event.kind, "creature": event.who, **thrown})
        elif isinstance(event, Ranked) and event.faces:
            thrown = {"dice": str(event.throw), "faces": list(event.faces), "total": event.score}
            rolls.append({"kind": "initiative", "creature": event.who, "side": event.side, **thrown})
        elif isinstance(event, Tossed):
            thrown = {"dice": event.expression, "faces": list(event.faces), "total": event.total}
            rolls.append({"kind": event.kind, "creature": None, **thrown})
    return report | {"rolls": rolls}


def _creature_report(draft: Draft, creature: Creature) -> dict[str, Any]:
    system = draft.system
    report = {
        "at": list(creature.at),
        "facing": creature.facing,
        "hp": creature.hp,
        "conditions": sorted(creature.conditions),
        "speed": momentum.kept_speed(draft, draft.body_of(creature)),
        "rides": creature.rides,
        "weapon": creature.in_hand.name if creature.in_hand else None,
        "held_by": {hold.by: hold.control for hold in creature.holds},
        "temp_hp": creature.temp_hp,
        "notes": [note.text for note in creature.notes],
        "formation": creature.formation,
        "holds_door": creature.holds_door and [list(at) for at in creature.holds_door],
    }
    if system.brawls:
        report |= {"control": creature.control, "stun": creature.stun, "control_max": holds.maximum(draft, creature)}
    if system.has_actions:
        report["exhaustion"] = creature.exhaustion
    if system.has_vigor:
        report["wounds"] = creature.wounds
    return report


def report(scenario: Scenario, dice: Dice) -> dict[str, Any]:
    """Play a scenario, and give what `shieldwall run --json` prints for it."""
    steps = [_step_report(played.result) for played in play(scenario, dice)]
    battle = scenario.battle
    return {
        "name": battle.setting.name,
        "round": battle.clock.round,
        "steps": steps,
        "creatures": {one.id: _creature_report(Draft(battle), one) for one in battle.creatures.values()},
        "formations": {
            one.id: {"facing": one.frame.facing, "breached": one.breached, "wavering": one.wavering is not None}
            | ({"scattered": True} if one.scattered else {})
            for one in battle.formations.values()
        },
        "doors": [
            {"between": [list(a), list(b)], **{key: getattr(edge, key) for key in _OF_A_DOOR}}
            for (a, b), edge in sorted(one for one in battle.edges.items() if one[1].kind == "door")
        ],
    }
