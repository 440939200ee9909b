"""Ragged lines among walls, cliffs and big creatures. SHIELDWALL_EXAMPLES=2000 looks much harder."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.core.hexes import distance, neighbours, step
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.formations import line_odds, line_push, pressure
from shieldwall.rules.formations.line_odds import LinePushOdds
from shieldwall.rules.model.battle import Battle, Changes
from shieldwall.rules.model.commands import FormationOrder, LinePush
from shieldwall.rules.model.events import Checked, Clashed, Driven, Lagged, Moved
from shieldwall.rules.model.field import Field, between
from shieldwall.rules.model.formations import Drill
from shieldwall.rules.push.push_cache import PushCache
from shieldwall.rules.resolver import resolve
from shieldwall.rules.space import terrain
from tests.rules.fields import attempt, of_kind, on_random_fields, seeded_dice
from tests.rules.lines import Lines, after, block, bowed, campaign, ragged_lines


def own_dice(seed, faces=None):
    """Each creature has its own, so that its faces do not depend on who rolled before it."""

    def roll(kind, who, throw):
        if kind == "overbear" and faces is not None:
            return (faces[who],) * throw.count
        return seeded_dice(f"{seed} {kind} {who}")(kind, who, throw)

    return roll


def members(battle, id_):
    return [one.id for one in battle.creatures.values() if one.formation == id_]


def assert_nobody_is_lost_or_stacked(was, now):
    assert set(now.creatures) == set(was.creatures)
    draft, bodies = Draft(now), [one for one in now.creatures.values() if one.standing and not one.rides]
    assert max(Counter(at for body in bodies for at in body.hexes).values(), default=1) == 1
    for one in now.creatures.values():
        assert now.setting.field.contains(one.at)
        assert not one.rides or one.at == now.creatures[one.rides].at
        assert not one.formation or one.formation in now.formations
    assert all(terrain.splits(draft, body.hexes) not in ("wall", "door", "rim", "solid") for body in bodies)


def pushes(random):
    battle = ragged_lines(random).battle
    for id_, formation in battle.formations.items():
        for direction in formation.frame.front:
            yield battle, id_, direction


@on_random_fields
def test_the_order_of_the_members_changes_nothing(random):
    for battle, id_, direction in pushes(random):
        actors, dice = members(battle, id_), own_dice(random.random())
        results = [attempt(battle, FormationOrder(id_, "push", direction), dice)]
        for _ in range(3):
            random.shuffle(actors)
            results.append(attempt(battle, LinePush(tuple(actors), direction), dice))
        ends = [None if isinstance(one, Refusal) else after(battle, one).whole() for one in results]
        assert all(end == ends[0] for end in ends)


@on_random_fields
def test_nobody_moves_more_than_one_hex_in_a_line_push(random):
    for battle, id_, direction in pushes(random):
        action = attempt(battle, FormationOrder(id_, "push", direction), own_dice(random.random()))
        if not isinstance(action, Refusal):
            now, fell = after(battle, action), {one.who for one in of_kind(action.events, Driven) if one.drop_ft}
            assert_nobody_is_lost_or_stacked(battle, now)
            for was in battle.creatures.values():
                body = battle.creatures[was.rides or was.id]
                # A big body that topples goes wholly over, however far that is.
                if not (body.id in fell and body.sheet.footprint > 1):
                    assert now.creatures[was.id].at in (was.at, step(was.at, direction))


def is_broken(battle, formation):
    """The rulebook's two ways, hex by hex."""
    draft, frame = Draft(battle), formation.frame
    bodies = [body for id_ in members(battle, formation.id) if (body := draft.body_of(draft[id_])).standing]
    line = {at for body in bodies for at in body.hexes}
    group = list(line)[:1]
    for at in group:
        group += (other for other in neighbours(at) if other in line and other not in group)
    lanes = [frame.lane(at) for at in line]
    for foe in battle.creatures.values():
        for at in foe.hexes if foe.standing and not foe.rides and draft.side_of(foe) != formation.side else ():
            near = [frame.ahead(own) - frame.ahead(at) for own in line if abs(frame.lane(own) - frame.lane(at)) <= 1]
            if near and 2 <= min(near) <= 6 and min(lanes) < frame.lane(at) < max(lanes):
                return True
    return len(group) < len(line)


def forecast_of(battle, id_, direction):
    draft = Draft(battle)
    cache = PushCache(draft)
    trials = line_push.trials(cache, line_push.from_the_left(draft, draft.formation(id_)), direction)[0]
    return trials, LinePushOdds(cache, trials, direction)


def kinds_of_face(draft, check):
    """A face that loses, one that wins and one that bursts a lock, each with the chance of its kind."""
    kinds = {}
    for face, ways in check.ways().items() if check else [(1, 400)]:
        kind = check and (check.passes(face), face >= check.needs + draft.options.shield_lock)
        kinds[kind] = face, kinds.get(kind, (0, 0))[1] + Fraction(ways, 400)
    return list(kinds.values())


def assert_the_forecast_is_what_the_resolver_does(battle, direction):
    order, (trials, forecast) = FormationOrder("blue", "push", direction), forecast_of(battle, "blue", direction)
    if not trials:
        assert isinstance(attempt(battle, order, own_dice(0)), Refusal)
        return
    pushers = [trial.clashed.who for trial in trials]
    foes = {battle.creatures[id_].rides or id_ for trial in trials for id_ in trial.clashed.foes}
    giving, pushed, falling, breaches = 0, Counter(), Counter(), Counter()
    for fall in product(*(kinds_of_face(Draft(battle), trial.check) for trial in trials)):
        share, faces = prod(chance for _, chance in fall), dict(zip(pushers, (face for face, _ in fall), strict=True))
        action = resolve(battle, order, own_dice(1, faces))
        now, driven = after(battle, action), of_kind(action.events, Driven)
        giving += share * sum(one.who in foes for one in driven)
        pushed.update({one.who: share for one in of_kind(action.events, Clashed) if one.outcome == "pushed"})
        falling.update({one.who: share for one in driven if one.drop_ft})
        for formation in now.formations.values():
            assert formation.breached == is_broken(now, formation)
            breaches[formation.id] += share * (formation.breached and not battle.formations[formation.id].breached)
    assert forecast.gives() == [pushed[id_] for id_ in pushers]
    assert forecast.giving_way() == ((giving, True), len(foes))
    assert {id_: chance.value for id_, chance in forecast.falling().items()} == falling
    assert {one.id: chance.value for one, chance in forecast.breaches() if chance.value} == +breaches


@on_random_fields
def test_the_forecast_is_what_the_resolver_does_over_every_fall_of_the_dice(random):
    battle = ragged_lines(random, random.randint(2, 5)).battle
    assert_the_forecast_is_what_the_resolver_does(battle, random.choice(battle.formations["blue"].frame.front))


@pytest.mark.parametrize("seed", range(8))
def test_so_it_is_for_bowed_lines_with_chains_of_locks(seed):
    assert_the_forecast_is_what_the_resolver_does(bowed(Random(seed), 4, 2 + seed % 2).battle, 0)


def test_the_chance_of_a_breach_is_exact_for_a_wide_line():
    """A single rank stays whole only if the files that give way are all those from some file to one flank."""
    battle = Lines(block("blue", 10, 24, 1), block("red", 11, 24, 1)).battle
    ((_, chance),) = forecast_of(battle, "blue", 0)[1].breaches()
    whole = sum(Fraction(11, 20) ** gave * Fraction(9, 20) ** (24 - gave) for gave in range(25))
    assert chance == (1 - whole, True)


def test_a_breach_with_too_many_cases_has_no_figure(monkeypatch):
    monkeypatch.setattr(line_odds, "_MOST_STEPS", 10)
    battle = Lines(block("blue", 10, 9, 1), block("red", 11, 9, 1)).battle
    assert forecast_of(battle, "blue", 0)[1].breaches() == [(battle.formations["red"], None)]


@on_random_fields
def test_no_line_is_breached_by_its_own_push(random):
    fields = [*pushes(random), *((bowed(random, 7, 3).battle, "blue", way) for way in (0, 1, 1))]
    for battle, id_, direction in fields:
        action = attempt(battle, FormationOrder(id_, "push", direction), own_dice(random.random()))
        if isinstance(action, Refusal) or battle.formations[id_].breached:
            continue
        now = after(battle, action)
        assert not is_broken(now, now.formations[id_])


def turned(at):
    """A hex, turned by 60° to the left about (5, 10), and moved to the middle of a larger field."""
    q, r = at[0] - 5, at[1] - 10
    return 20 + q + r, 40 - q


@on_random_fields
def test_turning_the_field_turns_the_result(random):
    battle = ragged_lines(random).battle
    field, dice = Field(80, 80), own_dice(random.random())

    def moved(place, turns):
        copy = Battle(replace(battle.setting, field=field), battle.clock)
        creatures = {
            id_: replace(one, at=place(one.at), facing=(one.facing + turns) % 6)
            for id_, one in battle.creatures.items()
        }
        copy.apply(
            Changes(
                setting=None,
                clock=None,
                creatures=creatures,
                grounds={place(at): ground for at, ground in battle.grounds.items()},
                edges={between(*map(place, ends)): edge for ends, edge in battle.edges.items()},
                formations={id_: replace(one, frame=one.frame.turned(turns)) for id_, one in battle.formations.items()},
            )
        )
        return copy

    def result(copy, id_, direction, place):
        action = attempt(copy, FormationOrder(id_, "push", direction), dice)
        if isinstance(action, Refusal):
            return None
        now = after(copy, action)
        ends = {id_: (place(one.at), one.conditions) for id_, one in now.creatures.items()}
        met = [(one.who, one.outcome, one.lock) for one in of_kind(action.events, Clashed)]
        return ends, met, [one.breached for one in now.formations.values()]

    straight, askew = moved(lambda at: (at[0] + 15, at[1] + 30), 0), moved(turned, 1)
    for id_, formation in battle.formations.items():
        for way in formation.frame.front:
            expected = result(straight, id_, way, lambda at: turned((at[0] - 15, at[1] - 30)))
            assert result(askew, id_, (way + 1) % 6, lambda at: at) == expected


@on_random_fields
def test_nobody_is_lost_or_stacked_by_any_order(random):
    for battle, order, action in campaign(random):
        now, draft = after(battle, action), Draft(battle)
        assert_nobody_is_lost_or_stacked(battle, now)
        assert all((one.breached or one.scattered) == is_broken(now, one) for one in now.formations.values())
        for moved in of_kind(action.events, Moved):
            feet = terrain.planted(draft, battle.creatures[moved.who])
            assert moved.path[0] in (*feet, battle.creatures[moved.who].at) or order.order == "charge"
            for a, b in zip(moved.path, moved.path[1:], strict=False):
                assert distance(a, b) == 1
                assert terrain.obstacle(draft, a, b) is None


@on_random_fields
def test_whoever_does_not_keep_up_with_a_march_is_named(random):
    for battle, order, action in campaign(random):
        if order.order in ("advance", "fall_back") and order.hexes:
            now, named = after(battle, action), {one.who for one in of_kind(action.events, Lagged)}
            for id_ in members(battle, order.formation):
                went = distance(battle.creatures[id_].at, now.creatures[id_].at) == order.hexes
                assert went != (id_ in named) or "down" in now.creatures[id_].conditions


def test_the_random_orders_are_of_every_kind():
    done = {order.order for seed in range(60) for _, order, _ in campaign(Random(seed))}
    assert done == set(get_args(Drill))


@on_random_fields
def test_the_pressure_on_a_hexside_is_the_odds_of_a_push_there(random):
    battle = ragged_lines(random).battle
    for strain in pressure.between_lines(draft := Draft(battle)):
        foe = draft.standing_at(step(strain.at, strain.direction))
        if foe and foe.sheet.footprint == 1 and foe.formation:
            action = attempt(battle, LinePush((foe.id,), (strain.direction + 3) % 6), seeded_dice(0))
            if not isinstance(action, Refusal):
                rolls = [one for one in of_kind(action.events, Checked) if one.kind == "overbear"]
                assert strain.holds == 1 - sum(one.check.chance for one in rolls)
