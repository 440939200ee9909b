"""All that docs/architecture.md offers to other programs, pinned. A line here may be added, but never changed."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from shieldwall.server.cli.main import main
from tests.server.fixtures.features import SETS
from tests.server.scenes import brink
from tests.server.storage.test_fixtures import scenarios_of

# `=` takes a value, `...` may be repeated, and `!` is required.
COMMANDS = {
    "serve": "--host= --port= --data= --allow-host=... --no-browser",
    "run": "FILES...! --json --seed=",
    "import": "FILE! -o/--output=! --system=adnd1e|5e|dragon-heresy|swords-wizardry --decimal=point|comma "
    "--move=hexes|feet|inches --sheet=",
    "simulate": "FILE! --runs= --seed= --vary=... --tactic=... --rounds= --workers= --json --csv",
    "backups": "--data=",
    "restore": "NUMBER! --data=",
}
REPORT = {
    "report": "name round steps creatures formations doors",
    "step": "ok error outcome pyramid files cannot_follow rolls",
    "file": "actor outcome pyramid",
    "roll": "kind creature dice faces needs passed total side",
    "creature": "at facing hp temp_hp rides conditions speed weapon held_by notes formation holds_door "
    "control stun control_max exhaustion wounds",
    "formation": "facing breached wavering",
}


def shieldwall(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def spelt(parameter):
    if parameter.param_type_name == "argument":
        name = parameter.name.upper()
    else:
        choices = "|".join(getattr(parameter.type, "choices", ()))
        name = "/".join(parameter.opts) + ("" if parameter.is_flag else f"={choices}")
    return name + "..." * (parameter.multiple or parameter.nargs == -1) + "!" * parameter.required


def test_the_commands_and_their_options():
    assert {name: " ".join(map(spelt, command.params)) for name, command in main.commands.items()} == COMMANDS
    assert next(one.default for one in main.commands["serve"].params if one.name == "port") == 8765
    assert re.fullmatch(r"Shieldwall \d+\.\d+\.\d+\S*\n", shieldwall("--version").stdout)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("--help", 0),
        ("-h", 0),
        ("conjure", 2),
        ("serve --no-such-option", 2),
        ("serve --no-browser --host 127.0.0.1 --port 0 --data good.json", 1),
        ("run good.json", 0),
        ("run refused.json", 0),
        ("run good.json newer.json", 2),
        ("run missing.json", 2),
        ("import party.csv -o out.json", 0),
        ("import missing.csv -o out.json", 2),
        ("import party.csv -o no/folder.json", 2),
        ("simulate good.json --runs 2 --workers 1", 0),
        ("simulate good.json --tactic nobody=hold", 2),
        ("simulate newer.json", 2),
        ("backups --data .", 0),
        ("restore 1 --data .", 1),
        ("restore last --data .", 2),
    ],
)
def test_exit_statuses(tmp_path, monkeypatch, line, status):
    monkeypatch.chdir(tmp_path)
    files = {"good": brink(), "refused": brink(script=[{"do": "stand", "actor": "ada"}]), "newer": brink(format=2)}
    files = {f"{name}.json": json.dumps(one) for name, one in files.items()} | {"party.csv": "Name,HP\nBo,7\n"}
    for name, text in files.items():
        Path(name).write_text(text)
    result = shieldwall(*line.split())
    assert (result.exit_code, type(result.exception)) == (status, SystemExit if status else type(None))
    assert bool(result.stderr) or not status
    assert {name: Path(name).read_text() for name in files} == files


def test_the_link_lines_and_the_routes(server):
    for whose, path in (("Game master", "gm"), ("Table screen", "tv"), ("Players", "join")):
        (key,) = re.findall(rf"^{whose}: http://127\.0\.0\.1:{server.port}/{path}/([a-z0-9]+)$", server.printed, re.M)
        assert server.request(f"/{path}/{key}").headers.get_content_type() == "text/html"
        assert [server.request(f"/{path}/{one}").status for one in (key, key[::-1] + "x")] == [200, 404]
    assert server.request("/tv").status == 200
    assert server.interrupt() == 0


def test_the_keys_of_run_json(tmp_path):
    scenarios = [*scenarios_of(SETS[0]), brink(script=[{"do": "stand", "actor": "ada"}])]
    for number, scenario in enumerate(scenarios):
        (tmp_path / f"{number}.json").write_text(json.dumps(scenario))
    lines = shieldwall("run", "--json", "--seed", 1, *tmp_path.iterdir()).stdout.splitlines()
    found = {"report": list(map(json.loads, lines))}
    found["step"] = [step for report in found["report"] for step in report["steps"]]
    for part in ("file", "roll"):
        found[part] = [one for step in found["step"] for one in step.get(f"{part}s", ())]
    for part in ("creature", "formation"):
        found[part] = [one for report in found["report"] for one in report[f"{part}s"].values()]
    assert len(lines) == len(scenarios)
    assert {part: set().union(*all_) for part, all_ in found.items()} == {
        part: set(keys.split()) for part, keys in REPORT.items()
    }


def test_the_keys_of_simulate_json_and_the_columns_of_its_csv(tmp_path):
    (file := tmp_path / "fight.json").write_text(json.dumps(brink()))

    def simulate(*more):
        return shieldwall("simulate", file, "--runs", 2, "--workers", 1, "--seed", 1, *more).stdout

    plain, varied = json.loads(simulate("--json")), json.loads(simulate("--json", "--vary", "falling=linear"))
    trial = {"vary", "steps", "fight", "somebody_dies", "sides"}
    assert set(varied) == {"name", "runs", "seed", "variants"}
    assert trial <= set(varied["variants"][0]) == set(plain) - set(varied)
    assert set(plain["fight"]) >= {"round_limit", "wins", "draw", "out_of_time", "stalled", "no_foe", "rounds", "ended"}
    assert (set(plain["somebody_dies"]), set(plain["fight"]["rounds"])) == (
        {"share", "low", "high"},
        {"mean", "low", "high"},
    )
    assert set(plain["sides"]["party"]) >= {"size", "somebody_dies", "ground", "fates"}
    assert simulate("--csv").splitlines()[0] == '"measure","subject","outcome","value","low","high"'
