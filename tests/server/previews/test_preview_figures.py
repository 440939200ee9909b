"""Every figure of every kind of preview agrees with many plays of its action, in each game system.

A figure that no reader in `odds_check` knows fails the test. SHIELDWALL_EXAMPLES brings more battles and more plays.
"""

from dataclasses import asdict, replace
from random import Random

import pytest

from shieldwall.rules.core.dice import NO_OVERRIDE
from shieldwall.rules.core.hexes import step
from shieldwall.rules.draft import Draft
from shieldwall.rules.model import commands
from shieldwall.rules.model.battle import Changes
from shieldwall.rules.systems import SYSTEMS
from shieldwall.server.previews.aiming import aim_at
from shieldwall.server.previews.creature_options import prospects
from shieldwall.server.previews.formations.all_shove import aim_or_shove, preview_shove
from shieldwall.server.previews.formations.formation_orders import aim_order
from shieldwall.server.previews.formations.pressure_overlay import overlay
from shieldwall.server.previews.preview import preview, preview_area
from shieldwall.server.protocol.formation_requests import AimOrder
from shieldwall.server.protocol.requests import Aim, AskProspects
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.rules import bouts
from tests.rules.fields import EXAMPLES, copy_of
from tests.rules.game import SWORD, Game, blue, red
from tests.server.odds_check import deeds, orders, plans, scenes  # noqa: F401 (they register their readers)
from tests.server.odds_check.reading import Reading
from tests.server.viewers import viewer_of

pytestmark = pytest.mark.slow

BATTLES = max(1, EXAMPLES // 20)
TRIES = 20


def as_the_players_believe(battle):
    """They are given no odds of felling a foe, so their figures are of a battle in which none can be."""
    foes = [one for one in battle.creatures.values() if one.sheet.side != battle.setting.party and not one.hidden]
    believed = copy_of(battle, without_hidden=True)
    believed.apply(Changes(creatures={one.id: replace(one, hp=10**6, temp_hp=0, wounds=-(10**6)) for one in foes}))
    return believed


def previewed(battle, wish, hand=NO_OVERRIDE, *, blind=False):
    if isinstance(wish, commands.Area):
        return preview_area(battle, wish, hand, viewer_of(battle, blind))
    wish = wish | ({} if hand == NO_OVERRIDE else {"hand": asdict(hand)})
    if "formation" in wish:
        return aim_order(battle, AimOrder(ask="order", **wish), viewer_of(battle, blind))
    ask = aim_or_shove if wish.get("action") == "all_shove" else aim_at
    return ask(battle, Aim(ask="aim", **{"actor": "a"} | wish), viewer_of(battle, blind))


def reading_of(battle, shown, *, blind=False):
    def ask(deed, hand):
        if isinstance(deed, commands.LinePush):
            return preview_shove(battle, deed, hand, viewer_of(battle, blind))
        return preview(battle, deed, "", viewer_of(battle, blind), hand=hand)

    return Reading(as_the_players_believe(battle) if blind else battle, shown, ask, blind=blind)


def example(system, kind, number):
    """Every third is as the players see it. A battle in which the action is refused is drawn again."""
    rng, blind = Random(f"{system} {kind} {number}"), number % 3 == 2 and kind not in scenes.THE_GAME_MASTERS
    for _ in range(TRIES):
        game, wish = scenes.KINDS[kind](rng, system)
        battle = scenes.with_plain_names(game.battle, rng.choice(("blue", "red")))
        if blind and any(one.hp <= 0 for one in battle.creatures.values() if one.sheet.side != battle.setting.party):
            continue
        shown = previewed(battle, wish, bouts.hand(rng), blind=blind)
        meant = wish.get("action") if isinstance(wish, dict) else None
        if "command" in shown and meant in (None, shown["action"]):
            return reading_of(battle, shown, blind=blind)
    raise AssertionError(f"No {kind} could be previewed: {shown.get('refusal')}")


@pytest.mark.parametrize(("system", "kind"), [(system, kind) for system in SYSTEMS for kind in scenes.kinds_in(system)])
def test_every_figure_agrees_with_the_plays(system, kind):
    first = list(SYSTEMS).index(system)  # So that even the fewest examples have some of the players'.
    for number in range(first, first + BATTLES):
        reading = example(system, kind, number)
        assert reading.objections() == [], f"example {number}"
        assert reading.figures


def test_a_second_rank_adds_to_the_chance_that_any_wins_only_when_it_gets_to_a_foe():
    reading = example("adnd1e", "squadron's charge onto spears", 43)
    assert reading.command.formation == reading.battle.creatures["a behind"].formation
    assert reading.objections() == []


def test_a_squadrons_totals_count_a_rider_who_meets_a_foe_in_no_sample():
    shown = example("5e", "squadron's charge", 7).shown
    assert [file["percent"] for file in shown["drill"]["files"] if file["who"] == "a behind"] == [0]
    totals = [int(row["value"].rpartition(" of ")[2]) for row in shown["rows"] if row["label"].startswith("Expected")]
    assert sum(totals) == len(shown["drill"]["files"]) == 4


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_lanes_chance_is_that_of_the_charge_down_it(system):
    for number in range(BATTLES):
        reading = example(system, "charge onto spears", number)
        battle = reading.battle
        for lane in prospects(battle, AskProspects(ask="prospects", actor="a", mode="charge"), GAME_MASTER)["lanes"]:
            shown = previewed(battle, {"at": lane["aim"], "mode": "charge"}) if lane["aim"] else {}
            assert lane.get("percent") == shown.get("odds", {}).get("percent"), f"example {number}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_pressure_on_a_man_in_contact_is_the_chance_that_he_holds_that_push(system):
    """It leaves locked shields to its padlock, so the push that it is compared with has none."""
    checked = 0
    for number in range(5 * BATTLES):
        battle = example(system, "line push", 3 * number).battle
        unlocked = copy_of(battle)
        unlocked.apply(Changes(setting=replace(battle.setting, options=replace(battle.setting.options, shield_lock=0))))
        view = Draft(battle)
        for strain in overlay(battle, None, GAME_MASTER)["strains"]:
            pusher = view.standing_at(step(strain["at"], strain["direction"]))
            formation = pusher and view.formation_of(pusher)
            way = (strain["direction"] + 3) % 6
            if formation and formation.id == "blue" and way in formation.frame.front:
                wish = {"formation": "blue", "order": "push", "direction": way}
                files = (previewed(one, wish)["drill"]["files"] for one in (battle, unlocked))
                for file, free in zip(*files, strict=True):
                    if file["who"] == view.master_of(pusher).id:
                        checked += 1
                        assert strain["percent"] + free["percent"] == 100, f"example {number}: {file['who']}"
                        assert file["percent"] == free["percent"] or "gives way" in file["rows"][-1]["label"].lower()
                        assert "lock" not in strain or strain["lock"] == file["lock"]
    assert checked


def test_the_working_of_a_file_that_shares_a_big_body_with_a_locked_one_ends_in_its_own_chance():
    battle = example("swords-wizardry", "line push", 198).battle
    shown = previewed(battle, {"formation": "blue", "order": "push"})
    (file,) = (one for one in shown["drill"]["files"] if one["who"] == "blue3-0")
    assert [row["value"] for row in file["rows"][-3:]] == ["55%", "", f"{file['percent']}%"] == ["55%", "", "53%"]
    assert reading_of(battle, shown).objections() == []


def duel(**wish):
    battle = Game(blue("a", (9, 10), weapon=SWORD), red("d", (10, 10), hp=8)).battle
    return reading_of(battle, previewed(battle, wish))


@pytest.mark.parametrize("figure", [lambda shown: shown["odds"], lambda shown: shown["fates"][0]])
def test_a_figure_that_is_ten_points_out_is_caught(figure):
    reading = duel(at=(10, 10), action="attack")
    assert reading.objections() == []
    figure(reading.shown)["percent"] += 10
    (objection,) = reading.objections()
    assert "but the plays show" in objection


@pytest.mark.parametrize(
    ("part", "news"), [("after", {"label": "Flinches", "value": "40%"}), ("notes", {"text": "He limps for 3 rounds."})]
)
def test_a_figure_in_unknown_words_is_caught(part, news):
    reading = duel(at=(7, 10))
    assert reading.objections() == []
    reading.shown[part].append(news)
    (objection,) = reading.objections()
    assert "has no reader" in objection


def test_an_unknown_number_is_caught():
    reading = duel(at=(7, 10))
    reading.shown["marks"]["path"]["luck"] = 7
    with pytest.raises(AssertionError, match=r"how to check the figure marks\.path\.luck"):
        reading.objections()
