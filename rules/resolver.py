"""Carries out a command on a battle. Real rolls, scripts and previews all come through here."""

from collections.abc import Sequence

from .combat.brawling import ShakeOff
from .core.dice import NO_OVERRIDE, Dice, NoSuchFace, RollKind, RollOverride, Throw, total
from .core.records import record, replace
from .core.refusal import Refusal
from .deployment import carry_party, place_many
from .draft import Draft
from .formations import after_action, create_formation, line_push, orders, ranks
from .gm import adjustments, area_effects, edit_creatures, edit_groups, edit_map, edit_settings, map_image
from .mechanics import door_holds, holds
from .model import commands
from .model.battle import Battle, Changes
from .model.blows import Choices, Offer, by_default
from .model.commands import Command, Played
from .model.events import Became, Event, Halted
from .systems import SYSTEMS
from .turns import acting, ending, keeping_toll, turns
from .turns.actions import RULES, rule
from .visibility import fog_of_war, numbering

_TOO_MANY_HP_TO_STUN = 1_000_000

# These commands are not a creature's deeds, which register themselves.
for _apply in (
    line_push.line_push, orders.obey, create_formation.muster, place_many.deploy, create_formation.form_up,
    create_formation.restyle, turns.next_round, turns.next_turn, turns.roll_initiative, adjustments.adjust_hp,
    adjustments.rest, adjustments.annotate, adjustments.grant_run_up, adjustments.roll, area_effects.blast,
    edit_creatures.add, edit_creatures.duplicate, edit_creatures.place, edit_creatures.edit, edit_creatures.hide,
    edit_creatures.remove, edit_creatures.saddle, edit_map.paint, edit_map.build, edit_map.set_label,
    edit_map.move_label, edit_map.resize, edit_groups.move, edit_groups.copy, edit_groups.remove,
    carry_party.arrive, map_image.lay, fog_of_war.set_fog, edit_settings.configure, ending.play_on,
):  # fmt: skip
    rule(_apply)


@record
class Action:
    """A command's whole effect. The battle is untouched until someone applies `after`."""

    events: tuple[Event, ...]
    before: Changes
    after: Changes


def play_out(draft: Draft, command: Command) -> None:
    """Run a command's rule on a draft, and end the holds that it broke."""
    RULES[type(command)](draft, command)
    if not isinstance(command, commands.Compound):  # Each of its commands has seen to that.
        holds.settle(draft)
        if draft.has_edges:
            door_holds.settle(draft)


def resolve(
    battle: Battle,
    command: Command,
    dice: Dice,
    *,
    unaware: bool = False,
    hand: RollOverride = NO_OVERRIDE,
    choices: Choices = by_default,
    watched: bool = True,
) -> Action:
    """Work out a command, or raise Refusal.

    An `unaware` sender cannot see hidden creatures: he is refused only for what he knows, and then runs into the rest.
    Of a battle that is not `watched`, nothing is kept that only a screen would show.
    """
    draft = Draft(battle, dice, unaware=unaware, hand=hand, choices=choices)
    if isinstance(command, commands.Compound):
        play_out(draft, command)
    else:
        draft = carry_out(battle, draft, command, watched=watched)
    if watched:
        numbering.number_newcomers(draft)
    return Action(tuple(draft.events), battle.before(draft.changes), draft.changes)


def carry_out(battle: Battle, draft: Draft, command: Command, *, watched: bool = True) -> Draft:
    """Play a command on a new draft of a battle, and settle what follows from it. Gives the draft that holds it all."""
    unaware = draft.unaware
    if unaware:
        dry_run(battle, command, blind=True, hand=draft.hand)
    try:
        play_out(draft, command)
    except NoSuchFace:
        raise
    except Refusal:
        unseen = [one for id_ in draft.met if (one := battle.creatures[id_]).hidden]
        if unaware and not unseen and battle.setting.fog:  # The cause may be ground that he cannot see.
            raise Refusal("Something under the fog prevents that.") from None
        if not (unaware and unseen and isinstance(command, Played)):
            raise
        draft = Draft(battle)
        draft.meet(*unseen)
        draft.emit(Halted(actor_of(draft, command), other=unseen[0].id))
    if isinstance(command, Played):
        # A formation's leader may have fallen in this action, so he is looked for as things were.
        _reveal(draft, actor_of(draft.fork() if isinstance(command, commands.FormationOrder) else draft, command))
    fog_of_war.settle(draft)
    after_action.settle(draft)
    fog_of_war.update_banners(draft)
    fell = ending.fell_over_the_edge(draft)
    ending.settle(draft, fell)
    if watched:
        keeping_toll.keep(draft, fell)
        acting.note_seen(draft)
    return draft


def actor_of(draft: Draft, command: Played) -> str:
    """The id of whoever acts or, of many who act as one, the first."""
    if isinstance(command, commands.FormationOrder):
        return ranks.leader(draft, draft.formation(command.formation)).id
    return command.actors[0] if isinstance(command, commands.LinePush) else command.actor


def _reveal(draft: Draft, actor: str) -> None:
    """Reveal everyone in an action if anyone in it can be seen, so that events never mix the seen and the unseen."""
    taking_part = [draft[id_] for id_ in dict.fromkeys((actor, *draft.met, *draft.changes.creatures))]
    hidden, fog = [creature for creature in taking_part if creature.lurks], draft.setting.fog
    if not (hidden or (fog and fog_of_war.is_an_encounter(draft.events))):
        return
    if fog_of_war.moves_a_door_in_view(draft) or any(fog_of_war.is_exposed(draft, one) for one in taking_part):
        revealed = fog_of_war.expose(draft, taking_part) if fog else []
        revealed += holds.set_hidden(draft, hidden, hidden=False)
        draft.events[:0] = [Became(id_, "revealed") for id_ in revealed]


def decline_all(offers: Sequence[Offer]) -> list[None]:
    return [None] * len(offers)


def dry_run(
    battle: Battle, command: Command, *, blind: bool, hard_blow: bool = False, hand: RollOverride = NO_OVERRIDE
) -> Draft:
    """Play a command on chosen dice, for a preview. Every interrupt is declined, and kept in `offers`.

    The push wins, every other check passes, and nobody catches the edge. A blow hits, as lightly as it can or, with
    `hard_blow`, just hard enough to stun. Even the lightest may stun: to see a push alone, leave out its strike.
    A `blind` viewer does not know a foe's hit points either, so for him a hard blow always stuns and nothing else does.
    """
    rolls_under = not SYSTEMS[battle.setting.system].has_actions
    saves_under = isinstance(command, ShakeOff) and battle.setting.options.shake_off == "roll_under"

    def roll(kind: RollKind, who: str, throw: Throw) -> tuple[int, ...]:
        stunning = kind == "damage" and hard_blow
        victim = draft.find(who) if kind in ("damage", "trample", "fall") and not draft.step else None
        if victim and not draft.knows_hit_points(victim):
            draft.put(
                replace(victim, hp=max(1, _least_damage(draft)) + 1 if stunning else _TOO_MANY_HP_TO_STUN, temp_hp=0)
            )
        elif victim and stunning:
            return _stunning_faces(draft, victim.hp + 4 * victim.temp_hp, throw)
        if kind in ("edge", "footing", "climb"):
            high = (kind == "edge") == rolls_under
        else:
            high = kind in ("overbear", "attack") or (kind == "save" and not saves_under)
        # Not a 20 to hit where a 19 will do, since a critical hit is not the lightest.
        top = 19 if kind == "attack" and draft.blows and draft.blows[-1].check.passes(19) else throw.sides
        return (top if high else 1,) * throw.count

    draft = Draft(battle, roll, blind=blind, hand=hand, choices=decline_all)
    draft.dry = True
    play_out(draft, command)
    return draft


def _least_damage(draft: Draft) -> int:
    """The least damage of the blow that is being struck, before the floor of 1."""
    blow = draft.blows[-1]
    return sum(throw.count + throw.plus for throw in blow.dice) + total(blow.modifiers)


def _stunning_faces(draft: Draft, hp: int, throw: Throw) -> tuple[int, ...]:
    short = -(-hp // 4) - _least_damage(draft)
    spare = throw.sides - 1
    return tuple(1 + max(0, min(spare, short - die * spare)) for die in range(throw.count))
