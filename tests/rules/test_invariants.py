"""What must hold after any commands, in any system. SHIELDWALL_EXAMPLES=2000 looks much harder."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from random import Random
from typing import get_args

import pytest

from shieldwall.rules import waiting
from shieldwall.rules.core.hexes import bearing, distance, outline, step
from shieldwall.rules.core.refusal import Forbidden, Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.formations import breach
from shieldwall.rules.mechanics import turn_timers
from shieldwall.rules.model import commands
from shieldwall.rules.model.battle import Changes
from shieldwall.rules.model.creatures import Creature
from shieldwall.rules.model.events import (
    Became,
    Checked,
    Clashed,
    Did,
    Driven,
    Forced,
    Halted,
    Held,
    Moved,
    Rolled,
    Struck,
    Waived,
)
from shieldwall.rules.model.field import PLAIN, between
from shieldwall.rules.model.options import BINDS, SystemName
from shieldwall.rules.movement.working_doors import BarDoor, LockDoor
from shieldwall.rules.resolver import Action, dry_run
from shieldwall.rules.space import reach
from shieldwall.rules.turns.actions import RULES
from tests.rules.fields import EXAMPLES, Step, copy_of, hexes_of, of_kind, playthrough, seeded_choices, seeded_dice
from tests.rules.fights import fight

# Pushes and charges in AD&D, and then whole fights that begin in each system.
SCENES = ("collisions", *get_args(SystemName))
IN_A_BATCH = 40


@dataclass(frozen=True)
class Play:
    steps: list[Step]  # Each with its own copy of the battle as it was.
    afters: list  # The battle that each step left.
    untouched: list[bool]


def play(scene, seed):
    earlier, found = [], Play([], [], [])
    more = {"before_each": lambda battle: earlier.append((copy_of(battle), everything(battle)))}
    for one in playthrough(Random(seed), **more) if scene == "collisions" else fight(Random(seed), scene, **more):
        found.untouched.append(everything(one.battle) == earlier[-1][1])
        found.steps.append(replace(one, battle=earlier[-1][0]))
    found.afters.extend((*(battle for battle, _ in earlier[1:]), one.battle))
    return found


@pytest.fixture(scope="module", params=product(SCENES, range(0, EXAMPLES, IN_A_BATCH)), ids="{0[0]}-{0[1]}".format)
def plays(request):
    scene, first = request.param
    return [play(scene, f"{scene} {seed}") for seed in range(first, first + IN_A_BATCH, 2)]


def steps(plays):
    return (one for played in plays for one in played.steps)


def actions(plays, kind=object):
    """Each step that was not refused, and the battle after it."""
    for played in plays:
        for one, after in zip(played.steps, played.afters, strict=True):
            if isinstance(one.result, Action) and isinstance(one.command, kind):
                yield one, after


def changed(plays):
    for one, after in actions(plays):
        for body in one.result.after.creatures.values():
            if isinstance(body, Creature):
                yield one.command, Draft(after), body


def ft(battle, at):
    return battle.grounds.get(at, PLAIN).elevation_ft


def good_ground(battle, at):
    return battle.setting.field.contains(at) and not battle.grounds.get(at, PLAIN).solid


def walled(battle, a, b):
    edge = battle.edges.get(between(a, b))
    return edge is not None and edge.kind != "parapet" and not edge.open


def whole(battle, hexes):
    return all(good_ground(battle, at) for at in hexes) and not any(walled(battle, *p) for p in combinations(hexes, 2))


def test_no_two_standing_creatures_fill_one_hex(plays):
    for one, after in actions(plays):
        filled = [at for body in after.creatures.values() if body.standing and not body.rides for at in body.hexes]
        assert len(filled) == len(set(filled)), one.command


def test_every_creature_is_left_in_a_state_that_the_rules_can_go_on_from(plays):
    for one, battle in actions(plays):
        for body in battle.creatures.values():
            has = body.conditions
            assert "left" in has or good_ground(battle, body.at), one.command
            assert not body.standing or body.rides or whole(battle, body.hexes), one.command
            assert ("hanging" in has) == bool(body.brink), one.command
            if body.brink:
                assert good_ground(battle, body.brink), one.command
                assert ft(battle, body.brink) - ft(battle, body.at) > 5, one.command
            if body.rides:
                mount = battle.creatures[body.rides]
                assert (mount.at, mount.hidden, mount.rides) == (body.at, body.hidden, None), one.command
                assert (has | mount.conditions).isdisjoint({"prone", "hanging"}), one.command


def test_conditions_follow_from_hit_points(plays):
    for command, draft, body in changed(plays):
        has, system = body.conditions, draft.system
        assert body.hp <= body.sheet.max_hp, command
        assert body.hp > 0 or system.has_vigor or "down" in has, command
        assert "dead" not in has or "down" in has, command
        assert "down" not in has or ("prone" in has and "stunned" not in has), command
        at_deaths_door = system.has_death_saves and body.hp <= 0 and "dead" not in has
        assert len(has & {"dying", "stable"}) == at_deaths_door, command
        assert body.exhaustion < 6 or "dead" in has, command


def test_every_hold_joins_two_who_are_in_contact_able_and_equally_hidden(plays):
    for one, after in actions(plays):
        draft = Draft(after)
        for held, hold in ((body, hold) for body in after.creatures.values() for hold in body.holds):
            holder = draft[hold.by]
            assert draft.body_of(holder) != draft.body_of(held), one.command
            assert reach.at_hand(draft, draft.body_of(holder), draft.body_of(held)), one.command
            assert holder.conditions.isdisjoint(("stunned", "down", "incapacitated", "bound", "left")), one.command
            assert held.conditions.isdisjoint(("dead", "hanging", "left")), one.command
            assert holder.hidden == held.hidden, one.command
            assert bool(hold.control) == draft.system.brawls, one.command
            assert draft.system.brawls or "grappled" in held.conditions, one.command


def test_a_brawlers_state_is_that_of_his_control_and_stun(plays):
    for one, after in actions(plays):
        draft = Draft(after)
        for body in after.creatures.values():
            points, figures = (body.control + body.stun) * draft.system.brawls, draft.options.control
            most = draft.system.control_maximum(body.sheet, draft.options) if points else 1
            over = [bind for bind in BINDS if 100 * points > most * getattr(figures, bind)]
            assert body.bind == (over[-1] if over else None), one.command
            assert not body.bind or body.bind in body.conditions, one.command


def test_the_rules_pin_exactly_those_who_are_held_and_have_been_stunned(plays):
    for one, after in actions(plays):
        for id_, body in after.creatures.items():
            if body.holds and "stunned" in body.conditions and not Draft(after).system.brawls:
                assert "pinned" in body.conditions, one.command
            if "pinned" in body.conditions and not body.holds and not isinstance(one.command, commands.Edit):
                was = one.battle.creatures[id_]  # So it was set by hand, earlier.
                assert "pinned" in was.conditions, one.command
                assert not was.holds or Draft(one.battle).system.brawls, one.command


def test_timers_match_conditions_and_none_is_overdue(plays):
    for one, after in actions(plays):
        for body in after.creatures.values():
            timed = [timer.what for timer in body.timers if timer.what != "reacted"]
            assert sorted(timed) == sorted(body.conditions & set(turn_timers.TIMED_CONDITIONS)), one.command
            assert ("stunned" in body.conditions) == bool(body.stun_ends), one.command
            ends = (body.stun_ends, *(thing.ends for thing in (*body.timers, *body.notes)))
            assert all(end > after.clock.now for end in ends if end), one.command


def check_travel(battle, body, moved, facing_after):
    for start, end in pairwise(moved.path):
        assert good_ground(battle, end)
        assert not walled(battle, start, end)
        if moved.gait == "climb":
            continue
        way = bearing(start, end)
        assert distance(start, end) == 1
        assert abs(ft(battle, start) - ft(battle, end)) <= 5
        assert between(start, end) not in battle.edges or battle.edges[between(start, end)].open
        if moved.gait == "advance" and facing_after != way:
            assert not any(walled(battle, at, step(at, way)) for at in body.hexes)
        elif moved.gait not in ("rise", "mount"):
            assert whole(battle, outline(end, way, body.sheet.footprint))


def check_drive(battle, body, driven):
    if driven.drop_ft:
        # However it tumbles, a way without walls leads from where it stood to where it lies.
        near = {at for at in hexes_of(battle.setting.field) if distance(at, driven.start) <= 4}
        found = [driven.start]
        for here in found:
            found += (at for at in near - set(found) if distance(here, at) == 1 and whole(battle, (here, at)))
        assert driven.end in found
        return
    way = bearing(driven.start, driven.end)
    assert distance(driven.start, driven.end) == 1
    assert all(whole(battle, (at, step(at, way))) for at in outline(driven.start, body.facing, body.sheet.footprint))


def test_nobody_passes_a_wall_a_shut_door_or_a_solid_hex(plays):
    for one, battle in actions(plays, commands.Deed | commands.Area):
        before, after = one.battle.creatures, battle.creatures
        facings = {id_: body.facing for id_, body in before.items()}
        field = one.battle
        for event in one.events:
            if isinstance(event, Forced) and event.bursts:
                field = copy_of(one.battle)
                field.apply(Changes(edges={pair: edge for pair, edge in battle.edges.items() if edge.burst}))
            elif isinstance(event, Moved):
                check_travel(field, before[event.who], event, after[event.who].facing)
                facings[event.who] = after[event.who].facing
            elif isinstance(event, Driven):
                check_drive(field, replace(before[event.who], facing=facings[event.who]), event)
        # Nor does anyone get about without an event, beyond slumping within his own hexes.
        told = {event.who for event in of_kind(one.events, Moved | Driven)}
        told |= {event.who for event in of_kind(one.events, Did) if event.what in ("mount", "dismount")}
        for id_, old in before.items():
            body = before[old.rides or id_]
            assert told & {id_, body.id} or after[id_].at in body.hexes, one.command


def test_nobody_has_two_places_in_the_order_of_play(plays):
    for one, after in actions(plays):
        listed = [id_ for slot in after.clock.order for id_ in slot.who]
        assert len(listed) == len(set(listed)), one.command


def everything(battle):
    return battle.whole(), {key: ids for key, ids in battle.index._filed.items() if ids}, battle.index.ends


def test_resolving_changes_nothing_and_ends_in_events_or_a_refusal_in_a_sentence(plays):
    assert all(all(played.untouched) for played in plays)
    for one in steps(plays):
        if isinstance(one.result, Refusal):
            assert str(one.result)[0].isupper()
            assert str(one.result).endswith(".")
        else:
            assert one.events, one.command


def test_the_game_master_can_allow_whatever_is_only_forbidden_and_it_is_recorded(plays):
    for one in steps(plays):
        if isinstance(one.result, Forbidden):
            assert not one.hand.allow, one.command
            allowed = replace(one, unaware=False, hand=replace(one.hand, allow=True)).play()
            assert not isinstance(allowed, Forbidden), one.command
            assert one.unaware or isinstance(allowed, Refusal) or of_kind(allowed.events, Waived), one.command


def test_undo_restores_exactly_and_redo_does_too(plays):
    for played in plays:
        history = [one for one in played.steps if isinstance(one.result, Action)]
        battle, last = copy_of(played.afters[-1]), everything(played.afters[-1])
        for one in reversed(history):
            battle.apply(one.result.before)
            assert everything(battle) == everything(one.battle)
        for one in history:
            battle.apply(one.result.after)
        assert everything(battle) == last


def test_a_preview_is_refused_exactly_when_the_action_is(plays):
    for one in steps(plays):
        for hard_blow in (False, True)[: 1 + bool(of_kind(one.events, Struck))]:
            try:
                dry_run(one.battle, one.command, blind=one.unaware, hard_blow=hard_blow, hand=one.hand)
                said = None
            except Refusal as refusal:
                said = str(refusal)
            assert said == (str(one.result) if isinstance(one.result, Refusal) else None), one.command


def answered_a_prompt_at_a_time(one, faces_for):
    answers, choose = waiting.Answers(), seeded_choices(one.seed)
    while True:
        result = waiting.attempt(one.battle, one.command, one.hand, answers, None, unaware=one.unaware)
        if isinstance(result, Action):
            return result, answers
        assert result.rolls or result.offers, one.command
        answers.faces |= {want.key: faces_for(want.key, want.throw) for want in result.rolls}
        answers.choices |= dict(zip(map(waiting.offer_key, result.offers), choose(result.offers), strict=True))


def test_an_action_answered_a_prompt_at_a_time_ends_as_it_does_in_one_go(plays):
    for one, _ in actions(plays):
        counts = Counter()

        def faces_for(key, throw, seed=one.seed):
            return seeded_dice(f"{seed} {key}")(None, None, throw)

        def dice(kind, who, throw, counts=counts):
            counts[kind, who] += 1
            return faces_for(f"{kind} {counts[kind, who]} {throw.count}d{throw.sides} {who}", throw)

        result, answers = answered_a_prompt_at_a_time(one, faces_for)
        assert result == one.play(dice=dice), one.command
        if not isinstance(one.command, commands.Compound):  # A turn asks for spare dice, to save prompts.
            assert len(answers.faces) == counts.total(), f"a roll was asked for and never used: {one.command}"


def test_a_player_can_tell_that_someone_is_hidden_only_by_revealing_him(plays):
    for one in steps(plays):
        if not one.unaware:
            continue
        without = one.play(copy_of(one.battle, without_hidden=True))
        if isinstance(one.result, Refusal) or isinstance(without, Refusal):
            assert repr(one.result) == repr(without), one.command
        elif not any(event.change == "revealed" for event in of_kind(one.events, Became)):
            assert one.result == without, one.command


def named_in(events):
    names = {event.who for event in events} | {event.other for event in of_kind(events, Halted)}
    names |= {event.target for event in of_kind(events, Struck | Did)}
    names |= {event.by for event in of_kind(events, Held | Rolled)} | {e.against for e in of_kind(events, Checked)}
    names |= {load.who for event in of_kind(events, Clashed) for load in event.force + event.pyramid}
    return (names | {event.rider for event in of_kind(events, Moved)}) - {None}


def test_a_deed_is_seen_whole_or_changes_nothing_that_can_be_seen(plays):
    for one, after in actions(plays, commands.Played):
        if any(after.creatures[id_].hidden for id_ in named_in(one.events)):
            assert all(after.creatures[id_].hidden for id_ in named_in(one.events)), one.command
            seen_before, seen_after = (copy_of(battle, without_hidden=True).whole() for battle in (one.battle, after))
            seen_after.clock = replace(after.clock, toll=one.battle.clock.toll)  # The game master's alone.
            if isinstance(one.command, LockDoor | BarDoor):  # The lock shows, and he who works it does not.
                for whole in (seen_before, seen_after):
                    whole.edges = {
                        pair: replace(edge, locked=False, barred=False) for pair, edge in whole.edges.items()
                    }
            assert seen_before == seen_after, one.command


def test_a_formation_is_of_one_side_is_seen_together_and_knows_whether_it_is_breached(plays):
    for one, after in actions(plays):
        draft = Draft(after)
        assert {member.formation for member in after.creatures.values()} - {None} == set(after.formations), one.command
        for formation in after.formations.values():
            members = draft.members(formation)
            assert {(member.sheet.side, member.hidden) for member in members} == {(formation.side, formation.hidden)}
            assert not any(map(draft.rider_of, members))
            assert formation.strength >= len(members), one.command
            assert (formation.breached or formation.scattered) == breach.is_breached(draft, formation), one.command


def test_the_fights_reach_every_command_and_what_matters():
    seen = Counter()
    for one in (one for system in SCENES[1:] for seed in range(40) for one in fight(Random(seed), system)):
        seen.update([type(one.command)] * bool(one.events))
        seen.update(event.change for event in of_kind(one.events, Became))
        seen.update(event.what for event in of_kind(one.events, Did))
        seen.update(word for event in of_kind(one.events, Struck) for word in (event.kind, event.occasion))
    seen.update(type(one.command) for seed in range(30) for one in playthrough(Random(seed)) if one.events)
    wanted = ("pinned", "staggered", "incapacitated", "stable", "revived", "bound", "counter", "missile", "opportunity",
              "set", "takedown", "shove", "injure", "disarm", "pick_up", "death_save", "climb_up")  # fmt: skip
    assert not [what for what in (*wanted, *RULES) if not seen[what]]
