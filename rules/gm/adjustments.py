"""The game master's direct commands: loose dice, damage and healing, rests, notes, and a granted run-up."""

from collections.abc import Sequence

from ..core.bearings import Line
from ..core.dice import modifiers
from ..core.dice_expressions import parse_expression
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import holds, momentum, round_budget, take_damage, turn_timers
from ..mechanics.aims import point_of
from ..model.commands import AdjustHp, Annotate, GrantRunUp, Rest, Roll
from ..model.creatures import Creature, Note, Stride
from ..model.events import Did, Noted, Purpose, Tallied, Tossed, roll_kind
from ..space import terrain
from ..systems.fifth import modifier

MAX_NOTES = 20
MAX_TEMP_HP = 100_000
_PURPOSES: dict[str, Purpose] = {"damage": "damage", "heal": "healing", "temp_hp": "temp_hp"}


def roll_expression(draft: Draft, text: str, purpose: Purpose, by: str = "") -> int:
    """Roll a dice expression, emit the roll, and return its total."""
    try:
        expression = parse_expression(text)
    except ValueError as fault:
        raise Refusal(f"The roll “{text}” {fault}.") from fault
    faces, typed = draft.throw(roll_kind(purpose), "", expression.dice)
    total = expression.total(faces)
    draft.emit(Tossed(text, expression.dice, faces, total, purpose, typed, by))
    return total


def roll(draft: Draft, command: Roll) -> None:
    roll_expression(draft, command.expression, "secret" if command.secret else "open", command.by)


def _living(draft: Draft, ids: Sequence[str]) -> list[Creature]:
    chosen = [draft[id_] for id_ in dict.fromkeys(ids)]
    living = [one for one in chosen if "dead" not in one.conditions]
    if not living:
        raise Refusal(f"{chosen[0].name} is dead." if len(chosen) == 1 else "None of those is alive.")
    return living


def adjust_hp(draft: Draft, command: AdjustHp) -> None:
    """Roll an amount once, and apply it to each creature as damage, healing or temporary hit points."""
    creatures = _living(draft, command.creatures)
    amount = max(0, roll_expression(draft, command.amount, _PURPOSES[command.do]))
    if not amount and not parse_expression(command.amount).dice:
        raise Refusal(f"The amount should be 1 or more, not {command.amount}.")
    for one in creatures:
        if command.do == "heal":
            take_damage.heal(draft, one.id, amount)
        elif command.do == "damage" and amount:
            take_damage.hurt(draft, one.id, amount, armoured=False)
        elif command.do == "temp_hp" and amount > one.temp_hp:  # They do not add up.
            now = draft.put(replace(one, temp_hp=min(MAX_TEMP_HP, amount)))
            draft.emit(Tallied(one.id, "temp_hp", now.temp_hp - one.temp_hp, now.temp_hp))


def rest(draft: Draft, command: Rest) -> None:
    """Give creatures a short or a long rest. Either ends their stun and whatever else is timed."""
    for one in _living(draft, command.creatures):
        draft.emit(Did(one.id, "long_rest" if command.long else "short_rest"))
        notes = tuple(note for note in one.notes if note.ends is None)
        for note in one.notes:
            if note.ends:
                draft.emit(Noted(one.id, note.text, begins=False, secret=note.secret))
        one = draft.put(replace(turn_timers.without_timers(draft[one.id]), notes=notes))
        if one.stun:
            holds.shift_stun(draft, one.id, -one.stun)
        if command.long:
            _long_rest(draft, draft[one.id])
        elif draft.system.has_actions:
            _spend_hit_dice(draft, one.id, command.hit_dice)


def _long_rest(draft: Draft, creature: Creature) -> None:
    if creature.exhaustion:
        draft.emit(Tallied(creature.id, "exhaustion", -creature.exhaustion, 0))
    spent = max(0, creature.hit_dice_spent - max(1, creature.sheet.level // 2))
    draft.put(replace(creature, exhaustion=0, temp_hp=0, hit_dice_spent=spent))
    take_damage.heal(draft, creature.id, draft.system.long_rest_hp(creature.sheet))


def _spend_hit_dice(draft: Draft, id_: str, most: int) -> None:
    one, spent = draft[id_], 0
    left, whole = max(0, one.sheet.level - one.hit_dice_spent), draft.system.most_hp(one.sheet, one.exhaustion)
    if not most or one.hp >= whole:
        return
    con_bonus = modifiers(("constitution", modifier(one.sheet.con)))
    while spent < min(most, left) and draft[id_].hp < whole:
        spent += 1
        take_damage.heal(draft, id_, draft.rolled("recover", id_, (draft.system.hit_die(one.sheet),), con_bonus).total)
    draft.put(replace(draft[id_], hit_dice_spent=one.hit_dice_spent + spent))
    draft.emit(Tallied(id_, "hit_dice", -spent, left - spent))


def annotate(draft: Draft, command: Annotate) -> None:
    """Add or remove a note on creatures. One with a duration ends at this same point of a later round."""
    round_, turn = draft.clock.now
    for one in [draft[id_] for id_ in dict.fromkeys(command.creatures)]:
        others = tuple(note for note in one.notes if note.text != command.text)
        if command.remove:
            for note in set(one.notes) - set(others):
                draft.put(replace(one, notes=others))
                draft.emit(Noted(one.id, note.text, begins=False, secret=note.secret))
        elif len(others) >= MAX_NOTES:
            raise Refusal(f"{one.name} already has {MAX_NOTES} conditions.")
        else:
            note = Note(command.text, (round_ + command.rounds, turn) if command.rounds else None, command.secret)
            draft.put(replace(one, notes=(*others, note)))
            draft.emit(Noted(one.id, command.text, True, command.rounds, command.secret))
    if not draft.events:
        raise Refusal("That changes nothing.")


def give_run_up(draft: Draft, id_: str, line: Line | None = None) -> None:
    """Give a body a run-up along a line or its facing, as if made last round or, if it has acted, in this one."""
    body = draft.body_of(draft[id_])
    round_budget.upright(body)
    if not body.move:
        raise Refusal(f"{body.name} cannot move.")
    round_ = draft.clock.round - round_budget.fresh(draft, body)
    momentum.set_stride(draft, body.id, Stride(round_, body.facing, momentum.run_up_hexes(body), line=line))


def grant_run_up(draft: Draft, command: GrantRunUp) -> None:
    """Turn a creature as nearly as can be to the way that is given, if one is, and give it a run-up that way."""
    body = draft.body_of(round_budget.on_field(draft, command.creature))
    at = point_of(draft, body, command, "A run-up")
    line = Line.through(body.at, at) if at else None
    facing = line.direction if line else command.direction
    if command.together:
        _grant_together(draft, draft.master_of(body), line or Line.along(body.facing if facing is None else facing))
        return
    if facing is not None and facing != body.facing:
        if not terrain.fits(draft, body, body.at, facing):
            raise Refusal(f"{body.name} has no room to turn that way.")
        draft.carry(body.id, body.at, facing)
    give_run_up(draft, body.id, line)
    draft.emit(Did(draft.pair(body)[-1].id, "run_up", number=draft[body.id].facing))


def _grant_together(draft: Draft, member: Creature, line: Line) -> None:
    formation = draft.formation_of(member)
    if formation is None:
        raise Refusal(f"{member.name} is in no formation.")
    able = [one for one in draft.members(formation) if (body := draft.body_of(one)).standing and body.move]
    if not able:
        raise Refusal(f"Nobody in {formation.name} can move.")
    for one in able:
        give_run_up(draft, one.id, line)
        draft.emit(Did(one.id, "run_up", number=line.direction))
