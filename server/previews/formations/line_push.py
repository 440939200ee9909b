"""The preview of a line push: each file's chance, the locked shields, the chance of a breach, and any blows after."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from ....rules.core.dice import Check
from ....rules.core.hexes import step
from ....rules.core.refusal import count
from ....rules.draft import Draft
from ....rules.formations import line_attack, line_push, shield_lock
from ....rules.formations.line_odds import LinePushOdds
from ....rules.formations.shield_lock import Lock
from ....rules.mechanics import forced_movement
from ....rules.mechanics.sampling import Chance
from ....rules.model import events as ev
from ....rules.model.commands import DIRECTION, FormationOrder, LinePush
from ....rules.model.creatures import Creature
from ....rules.model.formations import Formation
from ....rules.push.overbear import WeighedPush
from ....rules.push.push_cache import PushCache
from ...narration import roll_breakdown
from ...protocol.wire_formations import FileView, OrderPreview
from ...protocol.wire_previews import Ghost
from ...protocol.wire_rows import Row
from ...util.english import capital
from ...visibility.odds_bands import band_of
from ...visibility.redact_stats import RoughCheck, seen_check
from .. import doors
from ..builder import PreviewBuilder
from .lines import expected_of, file_view, headline

_GIVING_WAY = "A beaten man gives way with his file, unless it is held by locked shields."
_BREACH = "A line is breached when it is no longer one touching group, or a foe gets past its rear rank."
_TANGLED = "The two sides are so mixed that there are too many cases to count."


def bursting_roll(draft: Draft, check: Check) -> str:
    """The faces that would burst locked shields, in brief, or “” if none would or no die is rolled."""
    faces = [face for face in check.ways() if face and shield_lock.bursts(draft, check, face)]
    return "" if not faces else "20" if faces[0] == 20 else f"{faces[0]}+"


def _lock(builder: PreviewBuilder, file: FileView, check: Check, locks: Sequence[Lock], gives: Fraction) -> None:
    """Mark a file that is at the limit, and carry its working on to its chance of giving way."""
    known, burst = builder.known, shield_lock.burst_chance(builder.known, check)
    file["lock"] = roll = "" if builder.viewer.rough else bursting_roll(known, check)
    holders = builder.names([known.master_of(lock.holder).id for lock in locks])
    rows: list[Row] = [{"label": f"Shields locked with {holders}", "value": ""}]
    if burst or builder.viewer.rough:
        rows.append(
            {"label": f"Bursts them on {roll}" if roll else "Bursts them", "value": builder.estimate(Chance(burst))}
        )
    else:
        rows.append({"label": "No roll bursts them", "value": ""})
    if 0 < burst < gives and not builder.viewer.rough:  # That they differ would tell more than the bands.
        rows.append({"label": "Or goes with a neighbour", "value": builder.estimate(Chance(gives - burst))})
    alone = burst or builder.viewer.rough or not gives
    label = "The file gives way" if alone else "Gives way with a neighbour"
    file["rows"] += [*rows, {"label": label, "value": builder.estimate(Chance(gives))}]


def _note_locks(builder: PreviewBuilder, files: Sequence[FileView]) -> None:
    rolls = [file["lock"] for file in files if "lock" in file]
    if not rolls:
        return
    one, least = len(rolls) == 1, min(filter(None, rolls), key=lambda roll: int(roll.rstrip("+")), default="")
    said = (
        f"{count(len(rolls), 'file')} {'is at the limit of its' if one else 'are at the limit of their'} locked shields"
    )
    if least:
        said += f": {'it' if one else 'each' if len(set(rolls)) == 1 else 'the weakest'} bursts on {least}"
    elif not (builder.viewer.rough or builder.hand.force):
        said += f": no roll can burst {'it' if one else 'them'}"
    builder.note(f"{said}.", "warning", "locked-shields", of=())


def _breaches(builder: PreviewBuilder, forecast: LinePushOdds, trials: Sequence[WeighedPush], foe: str) -> None:
    known = builder.known
    risks = {one.id: (one, chance) for one, chance in forecast.breaches()}
    # A line that is pushed at gets its row even if it cannot be moved, or the row's absence would tell so.
    met = (known.formation_of(known[id_]) for trial in trials for id_ in trial.clashed.foes)
    safe = {one.id: (one, Chance(Fraction(0))) for one in met if one and not (one.breached or one.scattered)}
    for id_, (one, chance) in (safe | risks).items():
        if id_ in safe or chance is None or chance.value:
            row: Row = {
                "label": "Chance of a breach" if one.name == foe else f"Breach in {one.name}",
                "value": builder.estimate(chance) if chance else "unknown",
                "why": [_BREACH] if chance else [_BREACH, _TANGLED],
                "rule": "breach-and-morale",
            }
            builder.row(row, of=())


def push(
    builder: PreviewBuilder,
    name: str,
    actors: Sequence[Creature],
    direction: int,
    shown: OrderPreview,
    stay: Collection[str] = (),
    *,
    force: bool = False,
) -> list[ev.Event]:
    """Fill in the preview of a line push, and return the events that it rests on. Loose creatures have no `name`."""
    draft, name = builder.draft(), name or "The line"
    cache = PushCache(draft)
    trials, laggards = line_push.trials(cache, actors, direction)
    at_doors = line_push.door_trials(cache, actors, direction, trials, laggards) if force else []
    if at_doors and not trials:
        order = LinePush(tuple(one.id for one in actors), DIRECTION[direction], force=True, stay=tuple(stay))
        return doors.shove(builder, order, name)
    line_push.require_a_foe(draft, name, trials, laggards, force=force)
    forecast = LinePushOdds(cache, trials, direction, stay)
    gives, locked = forecast.gives(), list[ev.Event]()
    for number, (trial, chance, locks) in enumerate(zip(trials, gives, forecast.locks, strict=True)):
        ours = [at for body in (trial.body, *trial.backing) for at in body.hexes]
        file = file_view(builder, trial.clashed, trial.check, chance, ours)
        if trial.check and locks:
            _lock(builder, file, trial.check, locks, chance)
            locked += (
                ev.Did(trial.clashed.who, "locked", one.holder.id, number=draft.options.shield_lock) for one in locks
            )
        elif trial.check and number in forecast.locked:
            file["rows"] += [
                {"label": "Shares a big body with a locked file", "value": ""},
                {"label": "The file gives way", "value": builder.estimate(Chance(chance))},
            ]
        builder.file(file)
    foe = headline(builder, shown, [one.clashed for one in trials], gives)
    shown["title"], shown["caption"], shown["rule"] = f"Push {foe}", f"{name} may push {foe}", "the-line-push"
    expected, of = forecast.giving_way()
    builder.row(
        {"label": "Expected to give way", "value": expected_of(builder, expected.value, of), "why": [_GIVING_WAY]},
        of=(),
    )
    _breaches(builder, forecast, trials, foe)
    _note_locks(builder, shown["drill"]["files"])
    _cliffs(builder, falling := forecast.falling(), direction)
    if not any(forecast.chances) and draft.options.ranks_push == "off":
        builder.note("The ranks behind a pusher add no weight in this battle’s options.", "warning", of=())
    checks = [ev.Checked(one.clashed.who, "overbear", one.check, 0, False) for one in trials if one.check]
    checks += (ev.Checked(id_, "edge", forced_movement.edge_check(draft, draft[id_]), 0, False) for id_ in falling)
    tries = [event for trial in at_doors for event in doors.along_with_a_push(builder, trial)]
    return [*draft.events, *checks, *(one.clashed for one in trials), *tries, *locked, *laggards.events.values()]


def of_formation(
    builder: PreviewBuilder, formation: Formation, command: FormationOrder, shown: OrderPreview
) -> list[ev.Event]:
    """Fill in the preview of a formation's order to push, or to push and strike."""
    actors = line_push.from_the_left(builder.known, formation)
    events = push(builder, formation.name, actors, command.direction or 0, shown, force=command.force)
    if command.order == "push":
        return events
    shown["title"] = title = (
        shown["title"].replace(" ", " and strike ", 1) if shown["drill"]["files"] else f"{shown['title']}, and strike"
    )
    shown["caption"] = f"{formation.name} may {title[0].lower()}{title[1:]}"
    return [*events, *_blows_after(builder, formation)]


def _blows_after(builder: PreviewBuilder, formation: Formation) -> list[ev.Event]:
    """Say what the blows would do as the lines stand now, and return the events that this rests on."""
    volleys, _ = line_attack.choose_blows(builder.draft(), formation)
    blows = [blow for volley in volleys.values() for blow in volley]
    if not blows:
        builder.note("As the lines stand, nobody has a blow to strike.", "warning", "attacks", of=())
        return []
    hits = sum((blow.check.chance for blow in blows), Fraction(0))
    why = [
        "Each strikes whoever is in reach once the push is over, so a file that moves may meet another foe, or none."
    ]
    label = "Hits to expect, as the lines stand"
    builder.row({"label": label, "value": expected_of(builder, hits, len(blows)), "why": why, "rule": "attacks"}, of=())
    return [
        event
        for blow in blows
        for event in (
            ev.Struck(blow.who, blow.target, blow.name),
            ev.Checked(blow.who, "attack", blow.check, 0, False, against=blow.target),
        )
    ]


def _cliffs(builder: PreviewBuilder, falling: dict[str, Chance], direction: int) -> None:
    known = builder.known
    ghosts: list[Ghost] = [
        {
            "who": id_,
            "at": step(known[id_].at, direction),
            "facing": known[id_].facing,
            "falls": True,
            "label": builder.estimate(chance),
        }
        for id_, chance in falling.items()
    ]
    builder.place_ghosts(ghosts)
    alike: dict[tuple[Chance, Check], list[str]] = {}
    for id_, chance in falling.items():
        if builder.viewer.rough:  # Neither their order nor who goes with whom may tell more than the bands.
            chance = Chance(Fraction(band_of(100 * chance.value).percent, 100), exact=True)
        check = seen_check(builder.viewer, forced_movement.edge_check(known, known[id_]), "edge", id_)
        alike.setdefault((chance, check), []).append(id_)
    for (chance, check), ids in sorted(alike.items(), key=lambda one: -one[0][0].value):
        needs = "" if isinstance(check, RoughCheck) else f": {roll_breakdown.needs(check)}"
        why = [", ".join(map(builder.name, ids)), f"Then {roll_breakdown.chance_to(check, 'to catch the edge')}{needs}"]
        label = f"{builder.names(ids)} over the edge{', each' if len(ids) > 1 else ''}"
        builder.after(
            {"label": label, "value": builder.estimate(chance), "why": why, "rule": "cliffs", "tone": "warning"}, of=()
        )
    if falling:
        builder.note(
            f"{capital(builder.names(list(falling)))} could be pushed over the edge.", "warning", "cliffs", of=()
        )
