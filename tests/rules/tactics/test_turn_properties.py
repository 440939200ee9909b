"""What must hold of any turn that is played by tactics, on random fields in the thick of random fights."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import get_args

import pytest

from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.draft import Draft
from shieldwall.rules.model import commands as do
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.battle import Battle, Changes
from shieldwall.rules.model.field import Ground
from shieldwall.rules.model.options import SystemName
from shieldwall.rules.resolver import Action, decline_all, resolve
from shieldwall.rules.tactics import roster
from shieldwall.rules.tactics.auto import Auto
from shieldwall.rules.tactics.catalog import offered
from shieldwall.rules.tactics.knowledge import is_hidden_from
from shieldwall.rules.tactics.plan import TurnPlan, plan_turn
from shieldwall.rules.tactics.standing_orders import SetOrders
from tests.rules.fields import EXAMPLES, attempt, copy_of, hexes_of, of_kind, seeded_choices, seeded_dice
from tests.rules.fights import fight

IN_A_BATCH = 20


@dataclass(frozen=True)
class Turn:
    battle: Battle
    order: Auto
    unaware: bool
    result: Action | Refusal
    after: Battle

    @property
    def side(self):
        return roster.named(self.battle, self.order.who)[0].sheet.side


def no_luck(kind, who, throw):
    return (1,) * throw.count


def planned(battle, turn):
    try:
        return plan_turn(battle, turn.order, unaware=turn.unaware)
    except Refusal as refusal:
        return str(refusal)


def random_orders(random, battle, band):
    """A tactic, a victim and a place, each of which may be left out."""
    foes = [one.id for one in battle.creatures.values() if one.sheet.side != band[0].sheet.side and not one.hidden]
    tactic = random.choice((None, None, random.choice(offered(battle))))
    target = random.choice(foes) if foes and random.random() < 0.2 else None
    return tactic, target, random.choice(hexes_of(battle.setting.field)) if random.random() < 0.2 else None


def random_turn(random, battle):
    side = random.choice(roster.combatants(battle)).sheet.side
    band = roster.named(battle, f"side:{side}")
    unaware = side == battle.setting.party and random.random() < 0.4
    if unaware:
        band = [one for one in band if not one.hidden] or band
    some = random.sample(band, random.randint(1, len(band)))
    if random.random() < 0.4:
        standing = SetOrders((some[0].id,), *random_orders(random, battle, band), kept=random.random() < 0.5)
        if isinstance(action := attempt(battle, standing, None), Action):
            battle.apply(action.after)
    who = tuple(one.id for one in some) if unaware or random.random() < 0.3 else f"side:{side}"
    places = tuple((one.id, random.choice(hexes_of(battle.setting.field))) for one in some if random.random() < 0.1)
    return Auto(who, *random_orders(random, battle, band), places), unaware


def turns_of(system, seed):
    random = Random(f"{system} {seed}")
    *_, last = fight(random, system, random.choice((1, 5, 40)))
    battle = last.battle
    setups = [do.SetFog(True, tuple(at for at in hexes_of(battle.setting.field) if at[0] > 4))] * (seed % 3 == 0)
    for side in ("blue", "red") if seed % 4 == 1 else ():
        ids = [one.id for one in roster.combatants(battle) if one.sheet.side == side and not one.hidden]
        setups.append(do.FormUp(f"Band of {side}", tuple(ids[:4]), random.randrange(6), dress=True))
    for number in range(8):
        for command in setups if number == 0 else [do.NextRound()] * (number % 2):
            if isinstance(action := attempt(battle, command, seeded_dice(number)), Action):
                battle.apply(action.after)
        if roster.combatants(battle):
            order, unaware = random_turn(random, battle)
            before = copy_of(battle)
            result = attempt(battle, order, seeded_dice(random.random()), unaware=unaware, choices=seeded_choices(seed))
            assert battle.whole() == before.whole()
            if isinstance(result, Action):
                battle.apply(result.after)
            yield Turn(before, order, unaware, result, copy_of(battle))


@pytest.fixture(scope="module", params=product(get_args(SystemName), range(0, EXAMPLES // 2, IN_A_BATCH)), ids=str)
def turns(request):
    system, first = request.param
    return [turn for seed in range(first, first + IN_A_BATCH) for turn in turns_of(system, seed)]


def played(turns):
    return [turn for turn in turns if isinstance(turn.result, Action)]


def test_the_turns_are_varied_enough_to_show_something(turns):
    done = Counter(began.do for turn in played(turns) for began in of_kind(turn.result.events, ev.Began))
    assert all(done[do] for do in ("move", "attack", "pummel", "overbear", "charge")), done
    assert len(turns) / 3 < len(played(turns)) < len(turns)


def test_a_turn_breaks_no_budget(turns):
    for turn in played(turns):
        assert not of_kind(turn.result.events, ev.Waived)
        view, walked = Draft(turn.after), Counter()
        for moved in of_kind(turn.result.events, ev.Moved):
            walked[moved.who] += moved.cost * (moved.gait in ("walk", "crawl"))
        for id_, cost in walked.items():
            assert cost <= turn.battle.creatures[id_].sheet.move * (1 + view.spent(view[id_]).dashes), turn.order
        shoves = Counter(clash.who for clash in of_kind(turn.result.events, ev.Clashed))
        assert all(number <= 1 + bool(turn.battle.creatures[id_].rides) for id_, number in shoves.items())


def test_a_turn_stacks_nobody(turns):
    for turn in played(turns):
        filled = [at for one in turn.after.creatures.values() if one.standing and not one.rides for at in one.hexes]
        assert len(filled) == len(set(filled)), turn.order


def test_only_those_who_are_ordered_act_and_others_move_only_when_they_are_made_to(turns):
    for turn in played(turns):
        view, events = Draft(turn.battle), turn.result.events
        band = [one for one in roster.named(turn.battle, turn.order.who) if not (one.orders and one.orders.kept)]
        ordered = {id_ for one in band for id_ in (one.id, one.rides)}
        assert {moved.who for moved in of_kind(events, ev.Moved)} <= ordered, turn.order
        assert {
            blow.who for blow in of_kind(events, ev.Struck) if blow.occasion not in ("set", "opportunity")
        } <= ordered
        forced = {one.who for one in events if isinstance(one, ev.Driven | ev.Became | ev.Hurt)}
        for id_, one in turn.battle.creatures.items():
            if id_ not in ordered and one.at != turn.after.creatures[id_].at:
                assert {id_, view.body_of(one).id} & forced, turn.order


def test_a_turn_is_undone_exactly(turns):
    for turn in played(turns):
        battle = copy_of(turn.after)
        battle.apply(turn.result.before)
        assert battle.whole() == turn.battle.whole()


def test_a_turn_in_which_nothing_can_be_done_gets_a_sentence(turns):
    sentences = [str(turn.result) for turn in turns if isinstance(turn.result, Refusal)]
    assert any("can do" in sentence for sentence in sentences)
    assert all(sentence[0] == sentence[0].upper() and sentence.endswith(".") for sentence in sentences)


def knows_all(turn):
    battle = turn.battle
    hidden = any(is_hidden_from(battle, one, turn.side, by_a_player=True) for one in battle.creatures.values())
    return not (hidden or (battle.setting.fog and turn.side == battle.setting.party))


def unnamed(whole):
    """A battle without its names, since newcomers are numbered once for each action."""
    creatures = {
        id_: replace(one, sheet=replace(one.sheet, name=""), met=False) for id_, one in whole.creatures.items()
    }
    formations = {id_: replace(one, name="", met=False) for id_, one in whole.formations.items()}
    tolls = {name: replace(getattr(whole.clock, name), heaviest=None) for name in ("toll", "toll_seen")}
    return replace(whole, clock=replace(whole.clock, **tolls), creatures=creatures, formations=formations)


def test_with_no_luck_the_turn_is_the_plan_and_ends_as_its_commands_would_one_by_one(turns):
    compared = 0
    for turn in filter(knows_all, turns):
        plan = planned(turn.battle, turn)
        result = attempt(turn.battle, turn.order, no_luck, unaware=turn.unaware, choices=decline_all)
        if not isinstance(plan, TurnPlan):
            assert plan == str(result)
            continue
        if turn.side == turn.battle.setting.party and any(of_kind(step.events, ev.Rolled) for step in plan.steps):
            continue  # The party's plan does not show what a sure hit would do.
        together, singly = copy_of(turn.battle), copy_of(turn.battle)
        together.apply(result.after)
        for step, (began, _) in zip(plan.steps, ev.steps_of(result.events), strict=True):
            assert step.command.do == began.do
            singly.apply(resolve(singly, step.command, no_luck, choices=decline_all).after)
        # Only the turn as a whole marks its creatures as done, and it marks no others.
        done = {id_: one for id_, one in together.creatures.items() if one.spent_in(singly.clock.round).played}
        for id_ in done.keys() & plan.parts.keys():
            one = singly.creatures[id_]
            spent = replace(one.spent_in(singly.clock.round), played=True)
            singly.creatures[id_] = replace(one, spent=spent, seen_acting=done[id_].seen_acting)
        assert unnamed(together.whole()) == unnamed(singly.whole()), turn.order
        assert {id_: part.at for id_, part in plan.parts.items()} == {
            id_: singly.creatures[id_].at for id_ in plan.parts
        }
        compared += 1
    assert compared > 5


def without_secrets(turn):
    """The battle without those whom the side cannot see and, for the party, with rock for all that is under fog."""
    battle, twin = turn.battle, copy_of(turn.battle)
    gone = [
        one.id for one in battle.creatures.values() if is_hidden_from(battle, one, turn.side, by_a_player=turn.unaware)
    ]
    twin.apply(Changes(creatures=dict.fromkeys(gone)))
    twin.apply(Changes(formations={id_: None for id_ in battle.formations if not twin.index.get(("member", id_))}))
    if (fog := battle.setting.fog) and turn.side == battle.setting.party:
        twin.apply(Changes(grounds={at: Ground(solid=True) for at in hexes_of(battle.setting.field) if fog.covers(at)}))
    return twin


def test_a_turn_is_planned_the_same_whatever_is_hidden_from_the_side(turns):
    compared = 0
    for turn in turns:
        if not knows_all(turn) and not all(one.hidden for one in roster.named(turn.battle, turn.order.who)):
            assert planned(turn.battle, turn) == planned(without_secrets(turn), turn), turn.order
            compared += 1
    assert compared > 5


def test_the_party_plans_the_same_whatever_its_foes_figures_are(turns):
    compared = 0
    for turn in turns:
        if turn.side == turn.battle.setting.party and isinstance(plan := planned(turn.battle, turn), TurnPlan):
            twin, random = copy_of(turn.battle), Random(compared)
            for one in turn.battle.creatures.values():
                if Draft(turn.battle).side_of(one) != turn.side:
                    sheet = replace(one.sheet, max_hp=one.sheet.max_hp * 3, move=random.randint(1, 9))
                    sheet = replace(sheet, attack_bonus=random.randint(0, 9), magic_ac=random.randint(0, 4))
                    twin.apply(Changes(creatures={one.id: replace(one, sheet=sheet, hp=one.hp * 3)}))
            other = planned(twin, turn)
            # A blow that lands on the lowest roll shows what it does to its victim, and so may change what follows.
            if not any(of_kind(step.events, ev.Rolled) for step in (*plan.steps, *other.steps)):
                assert [step.command for step in plan.steps] == [step.command for step in other.steps], turn.order
                compared += 1
    assert compared > 5
