"""`shieldwall simulate`, and what it can vary."""

import csv
import io
import json
import re
import signal
import subprocess
import sys
from dataclasses import fields
from functools import partial
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from shieldwall.rules.playtest.tally import Tally
from shieldwall.rules.tactics.catalog import TACTICS
from shieldwall.server.cli.main import main
from shieldwall.server.playtest import report, variations
from shieldwall.server.playtest.trial import TrialRunner
from shieldwall.server.storage.battle_store import EXAMPLES
from tests.hosting import PATIENCE, SHIELDWALL
from tests.server.lab import found, trials
from tests.server.scenes import SWORD, ada, brink, creature, duel, knight, lines, mob, scene

pytestmark = pytest.mark.slow

GUIDE = "".join(
    (Path(__file__).parents[3] / "docs" / page).read_text("utf-8") for page in ("playtest.md", "tactics.md")
)
PUSH = {"do": "overbear", "actor": "ada", "target": "orc"}
BRAWL = duel("5e", {"weapon": None}, {})


@pytest.fixture
def simulate(tmp_path):
    def simulate(scenario, *options):
        (path := tmp_path / "fight.json").write_text(json.dumps(scenario), "utf-8")
        return CliRunner().invoke(main, ["simulate", str(path), *options], catch_exceptions=False)

    return simulate


def charging(field):
    field["creatures"][0]["run_up"] = True
    return field


AGREEMENTS = {
    "push": (brink(), "ada", {"action": "overbear", "strike": False}, "pushed"),
    "charge": (
        charging(scene(*knight(2), *(creature(f"o{q}", q, weight_lb=600) for q in (6, 7, 8)))),
        "knight",
        {"action": "charge"},
        "trampled",
    ),
    "grapple": (mob(), "goblin-2", {"action": "grapple"}, "hit"),
    "strike": (duel("5e", {"str": 16}, {"ac": 17, "conditions": ["prone"]}), "ada", {"action": "punch"}, "hit"),
}


@pytest.mark.parametrize("deed", AGREEMENTS)
def test_shares_agree_with_the_exact_odds_of_the_preview(room, simulate, deed):
    field, actor, how, success = AGREEMENTS[deed]
    preview = room.play(field).aim(actor, [5, 4] if deed == "grapple" else [6, 4], **how)
    exact = preview["odds"]["percent"] / 100
    assert 0.1 < exact < 0.9
    printed = simulate(field | {"script": [preview["command"]]}, "--runs", "3000", "--seed", "1", "--json").stdout
    (step,) = json.loads(printed)["steps"]
    low, high = step["intervals"][success]
    assert low < exact < high < low + 0.04
    assert low < step["outcomes"][success] < high
    assert (len(step["outcomes"]), sum(step["outcomes"].values())) == (2, pytest.approx(1))


def test_given_dice_are_kept_and_the_rest_are_fresh():
    script = [PUSH | {"dice": {"overbear": [20]}}, {"do": "attack", "actor": "orc", "target": "ada"}]
    (report,) = found(brink(script=[*script, {"do": "next_round"}]), 200)
    assert [step["outcomes"] for step in report["steps"]] == [{"pushed": 1}, {"refused": 1}, {"done": 1}]
    assert report["fight"] is None
    fates = report["creatures"]["orc"]["fates"]
    assert fates["over_the_cliff"]["share"] == 1
    assert 0 < fates["down"]["share"] < 0.5


def test_a_round_limit_has_the_fight_go_on_after_the_script():
    (report,) = found(duel("adnd1e", script=[PUSH]), 20, {}, 30)
    assert report["steps"][0]["outcomes"].keys() == {"pushed", "held"}
    assert report["fight"]["wins"]["party"]["share"] > 0.5


def test_one_worker_and_two_give_the_same_result_and_another_seed_does_not(simulate):
    field = json.loads((EXAMPLES / "gorge-bridge.json").read_bytes())
    options = ("--runs", "7", "--rounds", "6", "--vary", "wardens.depth=1,2", "--json")
    one, two = (simulate(field, *options, "--seed", "5", "--workers", hands).stdout for hands in "12")
    assert one == two
    assert json.loads(one)["variants"] != json.loads(simulate(field, *options, "--seed", "6").stdout)["variants"]


def test_the_seed_that_is_reported_gives_the_result_again(simulate):
    first = simulate(BRAWL, "--runs", "20", "--json").stdout
    assert simulate(BRAWL, "--runs", "20", "--json", "--seed", str(json.loads(first)["seed"])).stdout == first


def test_a_tally_stops_growing():
    stage = TrialRunner(trials(brink(script=[PUSH]))[0], 1)

    def keys(runs):
        tally = stage.count(range(runs))
        return sum(len(part) for one in fields(tally) if isinstance(part := getattr(tally, one.name), dict))

    assert keys(4000) <= keys(1000) + 4 < 60


def test_intervals_are_those_of_the_textbook():
    assert report.share(81, 263) == pytest.approx({"share": 81 / 263, "low": 0.2553, "high": 0.3662}, abs=1e-4)
    assert report.share(0, 20) == pytest.approx({"share": 0, "low": 0, "high": 0.1611}, abs=1e-4)
    assert report.mean({2: 50, 4: 25}, 100) == pytest.approx({"mean": 2, "low": 1.7214, "high": 2.2786}, abs=1e-4)


def start_of(field, name, value):
    return trials(field, **{name: [value]})[0].start


def test_every_option_and_field_can_be_varied():
    field = duel("5e", {"hp": 30, "max_hp": 30}, {"hp": 5, "max_hp": 30})
    assert start_of(field, "injury", "half").setting.options.injury == "half"
    assert start_of(field, "control.grappled", 40).setting.options.control.grappled == 40
    assert start_of(field, "initiative", "individual").clock.individual
    assert start_of(field, "party.str", 18).creatures["ada"].sheet.strength == 18
    assert start_of(field, "ada.weapon.damage", "2d6").creatures["ada"].in_hand.damage == "2d6"
    assert start_of(field, "ada.shield", "true").creatures["ada"].sheet.shield
    assert start_of(field, "orc.stun", 99).creatures["orc"].bind == "incapacitated"

    def hit_points(who, name, value):
        one = start_of(field, f"{who}.{name}", value).creatures[who]
        return one.hp, one.sheet.max_hp

    assert [hit_points("ada", name, 12) for name in ("hp", "max_hp")] == [(12, 12), (12, 12)]
    assert [hit_points("orc", name, 12) for name in ("hp", "max_hp")] == [(12, 30), (5, 12)]


def test_a_deeper_line_is_harder_to_push_and_a_faster_horse_harder_to_stop():
    field = lines(5, 2, ada(10, r=8), options={"ranks_push": "off"})
    field["script"] = [{"do": "overbear", "actor": "wall-0-2", "target": "orcs-0-2"}]
    shallow, deep = found(field, 300, **{"orcs.depth": [1, 4]})
    assert (shallow["sides"]["raiders"]["size"], deep["sides"]["raiders"]["size"]) == (5, 20)
    assert shallow["steps"][0]["outcomes"]["pushed"] > deep["steps"][0]["outcomes"].get("pushed", 0) + 0.3
    charge = {"do": "charge", "actor": "knight", "direction": 0, "speed": 9}
    slow, fast = found(AGREEMENTS["charge"][0] | {"script": [charge]}, 300, speed=[7, 30])
    assert slow["steps"][0]["outcomes"]["held"] > fast["steps"][0]["outcomes"].get("held", 0) + 0.1


def test_a_deeper_squadron_has_horses_and_shares_one_turn():
    field = scene(*knight(9), creature("orc", 20), options={"initiative": "individual"})
    field["formations"] = [{"name": "Lances", "members": ["knight"], "facing": 0}]
    start = start_of(field, "depth", 3)
    assert sorted(one.at[0] for one in start.creatures.values() if one.rides) == [5, 7, 9]
    assert sorted(len(slot.who) for slot in start.clock.order) == [1, 6]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--vary injry=half", "there is no option “injry” (did you mean injury?)"),
        ("--vary injury=half,awful", "Cannot vary injury=awful: injury should be"),
        ("--vary ada.wieght_lb=9", "no field “wieght_lb” (did you mean weight_lb?)"),
        ("--vary ada.weight_lb=-9", "weight_lb should be from 1 to 1,000,000, not -9"),
        ("--vary bob.hp=9", "There is no side, formation or creature “bob”"),
        ("--vary hp=9", "say whose, as in"),
        ("--vary injury", "“injury” should be written NAME=A,B,…"),
        ("--vary injury=half,", "should be written NAME=A,B,…"),
        ("--vary injury=half --vary injury=none", "“injury” is varied twice"),
        ("--vary depth=2", "say which formation. Write wall.depth or orcs.depth"),
        ("--vary wall.depth=30", "The wall has no room to stand 30 ranks deep"),
        ("--vary wall.depth=deep", "whole number from 1 to 50"),
        ("--vary speed=9", "nobody charges"),
        ("--tactic ada=charge --vary speed=20,21", "speed=21: nobody who charges can go faster than 20"),
        ("--vary wall.hp=1,2,3,4,5,6,7,8,9 --vary wall.ac=1,2,3,4,5,6,7,8", "72 variants"),
        ("--vary wall.tactic=push,dance", "There is no tactic “dance”"),
        ("--tactic party=shake_off", "AD&D has no tactic “shake_off”. Choose from fight, hold"),
        ("--tactic orcs=push", "“orcs” has two meanings. Write formation:orcs or creature:orcs"),
        ("--runs 0", "from 1 to 1,000,000 runs, not 0"),
        ("--runs 10000000000", "not 10000000000"),
        ("--rounds 0", "The round limit is from 1 to 1,000, not 0"),
        ("--json --csv", "not both"),
    ],
)
def test_what_cannot_be_asked_is_named(simulate, options, message):
    result = simulate(lines(2, 1, ada(), creature("orcs", 20)), *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("tactics", "message"),
    [
        ({"ada": "shake_off"}, 'tactics["ada"]: AD&D has no tactic “shake_off”'),
        ({"bob": "push"}, 'tactics["bob"]: There is no side, formation or creature “bob”'),
        ({"ada": "dance"}, 'tactics.ada should be "fight", "hold"'),
    ],
)
def test_a_file_with_a_tactic_that_cannot_be_is_refused(simulate, tactics, message):
    result = simulate(brink(tactics=tactics))
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_the_table_and_the_csv_give_the_jsons_figures_and_names_stay_text(simulate):
    field = scene(ada(), creature("orc", 6, "=2+2\u202e", weapon=SWORD))
    options = ("--runs", "40", "--seed", "1", "--vary", "orc.ac=-3,10")
    variants = json.loads(simulate(field, *options, "--json").stdout)["variants"]
    wins = [one["fight"]["wins"]["party"]["share"] for one in variants]
    assert wins[0] < wins[1]
    rows = list(csv.DictReader(io.StringIO(simulate(field, *options, "--csv").stdout)))
    won = [(row["orc.ac"], row["subject"], float(row["value"])) for row in rows if row["measure"] == "wins"]
    assert won[::2] == [("-3", "party", wins[0]), ("10", "party", wins[1])]
    assert won[1][1] == "'=2+2\\u202e"
    table = simulate(field, *options).stdout
    assert re.search(rf"Win for party +{wins[0]:.1%} \(.*\) +{wins[1]:.1%} \(", table)
    assert "\u202e" not in table


FEW = ("--runs", "6", "--seed", "1", "--workers", "1")


def test_the_table_says_when_only_a_script_was_played(simulate):
    hint = "Only the script was played. To fight on after it, add --rounds 50.\n"
    assert simulate(brink(script=[PUSH]), *FEW).stdout.endswith(hint)
    assert "script" not in simulate(brink(script=[PUSH]), *FEW, "--rounds", "50").stdout


def test_a_refused_step_gives_its_reason_and_the_variants_in_which_it_was(simulate):
    field = AGREEMENTS["charge"][0] | {"script": [{"do": "charge", "actor": "knight", "direction": 0, "speed": 9}]}
    why = "Knight can charge at a speed from 1 to 40: 4 × a move of 10."
    options = (*FEW, "--vary", "speed=20,99")
    assert f"Step 1 was refused with speed=99: {why}" in simulate(field, *options).stdout
    variants = json.loads(simulate(field, *options, "--json").stdout)["variants"]
    assert [one["steps"][0]["error"] for one in variants] == [None, why]


def test_the_reason_for_a_refusal_is_the_first_runs_however_the_runs_were_shared_out():
    strike = {"do": "attack", "actor": "orc", "target": "ada"}
    stage = TrialRunner(trials(brink(script=[PUSH, strike, strike]))[0], 1)
    whys = [stage.play(number)[0].refusals[2] for number in range(1, 21)]
    assert len(set(whys)) > 1
    for order in (range(1, 21), range(20, 0, -1)):
        shared = Tally()
        for number in order:
            shared.add(stage.count([number]))
        assert shared.refusals[2] == stage.count(order).refusals[2] == (1, whys[0])


@pytest.mark.parametrize(
    ("field", "key", "words"),
    [
        (duel("adnd1e", {"hp": 900}, {"hp": 900}), "out_of_time", "at the round limit"),
        (scene(ada(move=0), creature("orc", 9, move=0)), "stalled", "as nobody could act"),
        (scene(ada()), "no_foe", "with no foe to fight"),
    ],
)
def test_a_draw_gives_its_cause(simulate, field, key, words):
    (one,) = found(field, 2, {}, 2)
    assert [cause for cause in ("out_of_time", "stalled", "no_foe") if one["fight"][cause]["share"]] == [key]
    assert re.search(rf"Draw +100.0%.*\n  {words} +100.0%.*\nRounds", simulate(field, *FEW, "--rounds", "2").stdout)


def test_an_option_that_the_system_ignores_is_named_and_so_is_whatever_made_no_difference(simulate):
    result = simulate(duel("adnd1e"), *FEW, "--vary", "injury=half,none", "--vary", "orc.hp=1,50")
    assert result.stderr.startswith("AD&D does not use “injury”, so varying it changes nothing. It is for 5e.\n")
    assert re.findall(r"Varying (\S+) made no difference", result.stdout) == ["injury"]
    used = simulate(BRAWL, *FEW, "--vary", "injury=half")
    assert "does not use" not in used.stderr
    assert "no difference" not in used.stdout


def test_deaths_are_counted_by_side(simulate):
    field = duel("5e", {}, {"hp": 1, "max_hp": 99, "attacks": "0"})
    (one,) = found(field, 20)
    assert one["sides"]["party"]["somebody_dies"]["share"] == 0 < one["somebody_dies"]["share"] < 1
    assert one["sides"]["raiders"]["somebody_dies"] == one["somebody_dies"]
    assert re.search(r"Somebody dies .*\n  of raiders ", simulate(field, *FEW, "--runs", "20").stdout)


def test_the_tactics_are_named_though_one_is_varied(simulate):
    table = simulate(duel("adnd1e"), *FEW, "--vary", "party.tactic=push,hold").stdout
    assert "The tactics are simple (party: as varied; raiders: fight)." in table


def test_no_interval_goes_beyond_the_size_of_a_side_or_the_round_limit():
    (one,) = found(duel("adnd1e", {"hp": 9}, {"hp": 9, "weapon": SWORD}), 5, {}, 4)
    means = [mean for side in one["sides"].values() for mean in side["fates"].values() if mean["mean"] < 1]
    assert max(mean["high"] for mean in means) == 1
    assert one["fight"]["rounds"]["mean"] < one["fight"]["rounds"]["high"] == 4


def test_a_long_run_shows_progress_and_ctrl_c_ends_it_and_its_workers(tmp_path):
    (path := tmp_path / "fight.json").write_text(json.dumps(BRAWL))
    command = [*SHIELDWALL, "simulate", str(path), "--runs", "1000000", "--workers", "2"]
    # As in a terminal. A shell's background job ignores Ctrl-C, and so would whatever these tests start from one.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, preexec_fn=heeding, **pipes) as process:
        try:
            assert "of 1,000,000 runs" in process.stderr.readline()
            workers = psutil.Process(process.pid).children()
            process.send_signal(signal.SIGINT)
            printed, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert (process.returncode, printed, errors.splitlines()[-1]) == (130, "", "Cancelled.")
    assert [worker.is_running() for worker in workers] == [False, False]


def keys_in(value):
    if isinstance(value, dict):
        return {*value, *(key for one in value.values() for key in keys_in(one))}
    return {key for one in value for key in keys_in(one)} if isinstance(value, list) else set()


def test_the_guide_names_every_tactic_and_every_key_of_the_json(simulate):
    field = lines(2, 1, script=[{"do": "order", "formation": "wall", "order": "push"}])
    printed = json.loads(simulate(field, "--runs", "30", "--rounds", "40", "--seed", "1", "--json").stdout)
    own = {"party", "raiders", "wall", "orcs", *printed["creatures"]}
    assert {name for name in {*TACTICS, *keys_in(printed)} - own if f"`{name}`" not in GUIDE} == set()
    promised = {"name", "runs", "seed", "vary", "steps", "fight", "somebody_dies", "sides", "creatures", "formations"}
    assert printed.keys() == promised | {"map", "examples"}
    assert f"{variations.USUAL_ROUNDS} rounds" in GUIDE


def test_a_worker_starts_without_the_file_formats():
    loaded = "import sys, shieldwall.server.playtest.worker_pool; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", loaded], capture_output=True, text=True, check=True).stdout.split()
    assert "shieldwall.rules.resolver" in modules
    assert "pydantic" not in modules
