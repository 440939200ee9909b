"""The command line."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import click

from ...rules.core.dice import Dice
from ...rules.core.refusal import Refusal, count
from ...rules.model.options import SystemName
from ...rules.systems import SYSTEMS
from ...rules.tactics.catalog import TACTICS
from ..scenario.load_scenario import Scenario, read_scenario
from ..scenario.run_script import dice_from, play, report
from ..storage.errors import CannotStart
from ..util.terminal import plain
from ..validation.error_messages import Unreadable
from ..validation.parsing import read_file
from .backup_commands import backups, data_option, restore

DEFAULT_PORT = 8765


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version"))
        return super().parse_args(ctx, ["serve", *args] if bare else args)


@click.group(cls=_ServeByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="shieldwall", message="Shieldwall %(version)s")
def main() -> None:
    """A hex battle map that knows what happens when bodies collide. With no command, it serves."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A pipe on Windows may lack some letters.


main.add_command(backups)
main.add_command(restore)


def _host_names(ctx: click.Context, param: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    from ..web.transport.origin_check import host_name

    for name in names:
        if host_name(name) is None:
            raise click.BadParameter(f"“{name}” is not a plain host name, such as table.lan.")
    return names


@main.command()
@click.option("--host", default="0.0.0.0", metavar="H", help="The address to listen on. By default, all of them.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="P",
    help="0 takes any free port.",
)
@data_option
@click.option("--allow-host", multiple=True, metavar="NAME", callback=_host_names, help="Also answer under this name.")
@click.option("--no-browser", is_flag=True, help="Do not open the game master's page.")
def serve(host: str, port: int, data: Path, allow_host: tuple[str, ...], no_browser: bool) -> None:
    """Run the table for the game master, a TV and the players' phones."""
    from . import serving  # `run` starts faster without the web server.

    try:
        serving.serve(host, port, data, allow_host, browser=not no_browser)
    except CannotStart as reason:
        click.echo(reason, err=True)
        sys.exit(1)


@main.command()
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--seed", type=int, metavar="N", help="Fix the dice that a script does not give.")
def run(files: tuple[Path, ...], as_json: bool, seed: int | None) -> None:
    """Play scenario files, and print what happens."""
    unreadable = False
    for path in files:
        if not (scenario := _read(path)):
            unreadable = True
            continue
        # Seeded afresh, so that a file plays the same whichever files come before it.
        dice = dice_from(Random(seed))
        click.echo(
            json.dumps(report(scenario, dice)) if as_json else "\n".join(map(plain, _story(scenario, dice))) + "\n"
        )
    sys.exit(2 if unreadable else 0)


def _pairs(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[tuple[str, str]]:
    pairs = [(name.strip(), value.strip()) for name, _, value in (one.rpartition("=") for one in given)]
    for text, (name, value) in zip(given, pairs, strict=True):
        if not (name and all(map(str.strip, value.split(",")))):
            raise click.BadParameter(plain(f"“{text}” should be written {param.metavar}."))
    return pairs


@main.command()
@click.argument("file", type=Path)
@click.option("--runs", type=int, default=1000, show_default=True, metavar="N", help="For each variant.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same result.")
@click.option("--vary", multiple=True, metavar="NAME=A,B,…", callback=_pairs, help="An option, speed, or WHO.FIELD.")
@click.option("--tactic", multiple=True, metavar="WHO=NAME", callback=_pairs, help=f"One of {', '.join(TACTICS)}.")
@click.option("--rounds", type=int, metavar="N", help="Call it a draw after so many. By default, 50.")
@click.option("--workers", type=click.IntRange(1, 60), metavar="N", help="Processes. By default, one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def simulate(
    file: Path,
    runs: int,
    seed: int | None,
    vary: list[tuple[str, str]],
    tactic: list[tuple[str, str]],
    rounds: int | None,
    workers: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Play a scenario many times, and count what happens.

    One with a script is played as scripted. Any other is fought to its end with simple tactics. WHO is a side, a
    formation or a creature's id.
    """
    from ..playtest import command, printing, variations

    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")
    if not (scenario := _read(file)):
        sys.exit(2)
    varied = [(name, [value.strip() for value in values.split(",")]) for name, values in vary]
    try:
        report = command.simulate(scenario, variations.Question(dict(tactic), rounds, varied), runs, seed, workers)
    except Refusal as refusal:
        click.echo(plain(str(refusal)), err=True)
        sys.exit(2)
    except KeyboardInterrupt:
        click.echo("Cancelled.", err=True)
        sys.exit(130)
    click.echo((printing.as_json if as_json else printing.as_csv if as_csv else printing.as_table)(report), nl=False)


@main.command("import")
@click.argument("file", type=Path)
@click.option("-o", "--output", type=Path, required=True, metavar="OUT.json", help="The scenario file to write.")
@click.option(
    "--system",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    help="The game system. By default, the one that the file is for, or else adnd1e.",
)
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="What comes before decimals in a roster.")
@click.option("--move", type=click.Choice(["hexes", "feet", "inches"]), help="The unit of a move that has none.")
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read.")
def import_(file: Path, output: Path, system: SystemName | None, **answers: str | None) -> None:
    """Make a scenario of a roster, 5e monsters, a stat block or a Universal VTT map."""
    from ..importers import files  # `run` starts faster without the readers.

    try:
        given = {key: answer for key, answer in answers.items() if answer is not None}
        scenario, notes = files.scenario_from(read_file(file), file.name, system, given)
    except (OSError, Unreadable) as fault:
        _complain("read", file, fault)
        sys.exit(2)
    try:
        if output.exists() and output.samefile(file):
            raise Unreadable("it is the file that is being read.")
        output.write_text(json.dumps(scenario, indent=2, ensure_ascii=False) + "\n", "utf-8")
    except (OSError, Unreadable) as fault:
        _complain("write", output, fault)
        sys.exit(2)
    _remark(file, notes)
    plan, number = scenario["map"], len(scenario.get("creatures", ()))
    field = f"a field of {plan['columns']} × {plan['rows']} hexes"
    click.echo(plain(f"Wrote {click.format_filename(output)}: {count(number, 'creature')} on {field}."))


def _read(path: Path) -> Scenario | None:
    try:
        scenario = read_scenario(read_file(path))
    except (OSError, Unreadable) as fault:
        _complain("read", path, fault)
        return None
    _remark(path, scenario.notes)
    return scenario


def _complain(verb: str, path: Path, fault: OSError | Unreadable) -> None:
    cause = f"{fault.strerror}.".lower() if isinstance(fault, OSError) else fault
    lines = f"Cannot {verb} {click.format_filename(path)}: {cause}".split("\n  ")  # A roster's faults have a line each.
    click.echo("\n  ".join(map(plain, lines)), err=True)


def _remark(path: Path, notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(plain(f"{click.format_filename(path)}: {note}"), err=True)


def _story(scenario: Scenario, dice: Dice) -> Iterator[str]:
    from ..narration.log import entry
    from ..visibility import event_view  # The other commands start in half the time without them.
    from ..visibility.viewer import GAME_MASTER

    battle = scenario.battle
    yield battle.setting.name
    for number, played in enumerate(play(scenario, dice), 1):
        if isinstance(played.result, Refusal):
            yield f"{number}. Refused: {played.result}"
            continue
        told = entry(number, event_view.story_of(battle, played.result), battle.setting.field.orientation, GAME_MASTER)
        sentence = "".join(part if isinstance(part, str) else part["name"] for part in told["sentence"])
        yield f"{number}. {sentence}" + (f" ({told['summary']})." if told["summary"] else ".")
        for row in told["details"]:
            faces = f" {row['faces']}" if row.get("faces") else ""
            indent = "  " if row.get("minor") else ""
            yield f"     {indent}{row['label']}{faces}: {row['value']}"
    if not scenario.script:
        yield f"It has {len(battle.creatures)} creatures and no script."
