"""An action as a log entry: one sentence, what came of it, and every die behind it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast, get_args

from ...rules.combat.weapon_attacks import KILLING_BLOW
from ...rules.core.conditions import CONDITIONS
from ...rules.core.dice import RollKind, total, written
from ...rules.model import events as ev
from ...rules.model.commands import Trick
from ...rules.model.field import Orientation
from ..protocol.stored_rows import Story
from ..protocol.wire import Entry
from ..protocol.wire_rows import Row, Rule
from ..util.english import capital, listed, plain, signed
from ..visibility.redact_stats import SECRET_DICE, UNTOLD, RoughBrawl
from ..visibility.viewer import Viewer
from . import door_log, formation_log, outcomes, roll_breakdown, turn_log
from .blocked_members import cannot, why_blocked
from .event_query import EventQuery, clashes, forcings
from .sentences import doing, sentence

_ROLLS: dict[RollKind, tuple[str, Rule | None]] = {
    "overbear": ("{} pushes", None),
    "edge": ("{} grabs for the edge", "cliffs"),
    "footing": ("{}’s footing", "overrunning"),
    "attack": ("{} attacks", None),
    "climb": ("{} climbs", None),
    "fall": ("{} falls", "cliffs"),
    "trample": ("{} is trampled", "overrunning"),
    "damage": ("Damage to {}", None),
    "save": ("{} saves", None),
    "recover": ("{}’s hit die", None),
    "stagger": ("Rounds that {} is staggered", "pummelling"),
    "initiative": ("{}’s initiative", "turns"),
    "roll": ("{}", None),
    "morale": ("Morale", "breach-and-morale"),
}
_BLOWS: dict[ev.BlowKind, str] = {
    "weapon": "attacks {} with the {}",
    "missile": "attacks {} with the {}",
    "fist": "punches {}",
    "grapple": "grapples {}",
    "counter": "counter-grapples {}",
}
_OCCASIONS: dict[ev.Occasion, tuple[str, Rule]] = {
    "opportunity": ("an opportunity attack", "opportunity-attacks"),
    "set": ("set, for double dice", "spears-and-lances"),
    "lance": ("couched, for double dice", "spears-and-lances"),
    "off_hand": ("off hand", "pummelling"),
    "bonus": ("a bonus action", "actions"),
}
_TALLIES: dict[ev.Tally, tuple[str, Rule]] = {
    "wounds": ("wounds", "injury"),
    "exhaustion": ("exhaustion", "injury"),
    "healing": ("hit points", "hit-points"),
    "temp_hp": ("temporary hit points", "hit-points"),
    "hit_dice": ("hit dice", "rests"),
    "saves_made": ("death saves made", "death-saves"),
    "saves_failed": ("death saves failed", "death-saves"),
}
_WHY_TALLIED: dict[ev.Tally, str] = {
    "wounds": "Damage that vigor cannot take, less what armour stops, and 1 for every 5 stun in one blow.",
    "exhaustion": "A level for every 10 stun in one blow.",
    "saves_failed": "Damage while dying is a failure. A critical hit, or a 1 on the save, is two.",
}
_WHY: dict[str, tuple[str, Rule]] = {
    name: (row.why, cast("Rule", row.rule)) for name, row in CONDITIONS.items() if row.why
}
_PREPOSITIONS = {"control": "over", "punch": "on"}
_PURPOSES: dict[ev.Purpose, str] = {
    "damage": "Damage: ",
    "area": "Damage: ",
    "healing": "Healing: ",
    "temp_hp": "Temporary hit points: ",
}


def entry(number: int, story: Story, orientation: Orientation, viewer: Viewer) -> Entry:
    """Word a story that has already been projected for `viewer`."""
    happened = EventQuery(story, orientation, viewer)
    words, rule = (
        turn_log.sentence(happened)
        or door_log.sentence(happened)
        or formation_log.sentence(happened)
        or sentence(happened)
    )
    told: Entry = {
        "id": number,
        "kind": "turn" if happened.first(ev.TurnBegan) else "setup" if happened.first(ev.Arranged) else "play",
        "sentence": [part for part in words if part],
        "summary": outcomes.summary(happened),
        "details": _details(happened),
        "rule": rule,
    }
    if mover := _plain_mover(story.events):
        told["mover"] = happened.name(mover)
    if (turn := happened.first(ev.TurnBegan)) and not turn.new_round:
        told["mid_round"] = True
    if happened.has(ev.TookTurn) and (fates := turn_log.fates(happened)):
        told["fates"] = fates
    if story.renumbered:
        told["summary"] = " · ".join(filter(None, (told["summary"], "renumbered")))
        told["details"] += [
            {"label": f"{old} is now", "value": new, "rule": "hidden-creatures"} for old, new in story.renumbered
        ]
    arranged = happened.first(ev.Arranged)
    if arranged and arranged.what in ("rewound", "rewound_unseen") and len(arranged.changed) > 1:
        with suppress(ValueError):  # A battle's file can hold anything.
            told["takes_back"] = int(arranged.changed[1 if viewer.blind else 0])
    return told


def _plain_mover(events: Sequence[ev.Event]) -> str | None:
    """Who moved, if that is all that happened."""
    moves = [one for one in events if isinstance(one, ev.Moved) and one.gait in ("walk", "run", "crawl")]
    return moves[0].rider or moves[0].who if moves and len(moves) == len(events) else None


def check_label(events: Sequence[ev.Event], check: ev.Checked, name: roll_breakdown.Names) -> tuple[str, Rule | None]:
    """A check's label and its rule, from the event just before it."""
    before = events[-1] if events else None
    who = name(check.who)
    if isinstance(before, ev.Struck):
        occasion, rule = _OCCASIONS[before.occasion] if before.occasion else ("", None)
        words = "strikes {} to kill" if before.weapon == KILLING_BLOW and before.kind == "fist" else _BLOWS[before.kind]
        blow = words.format(name(before.target), before.weapon)
        return f"{who} {blow} ({occasion})" if occasion else f"{who} {blow}", rule
    if check.kind == "save" and check.against:
        return f"{who} resists {name(check.against)}", None
    if isinstance(before, ev.Did) and before.what == "death_save":
        return f"{who}’s death save", "death-saves"
    if isinstance(before, ev.Did) and before.what == "shake_off":
        return f"{who} tries to shake it off", "shaking-it-off"
    label, rule = _ROLLS[check.kind]
    return label.format(who), rule


def roll_label(rolled: ev.Rolled, name: roll_breakdown.Names, pool: str = "damage") -> str:
    """The label of a roll that is added up. `pool` is what a damage roll deals."""
    if rolled.kind != "damage":
        return _ROLLS[rolled.kind][0].format(name(rolled.who))
    who = name(rolled.who)
    if rolled.by == rolled.who:  # A counter-grapple.
        return f"Control that {who} sheds"
    what = f"{'critical ' if rolled.critical else ''}{pool} {_PREPOSITIONS.get(pool, 'to')} {who}"
    return f"{name(rolled.by)}’s {what}" if rolled.by else capital(what)


def toss_label(tossed: ev.Tossed) -> str:
    return _PURPOSES.get(tossed.purpose, "") + tossed.expression


def _with_dice(row: Row, faces: Sequence[int], typed: bool, rule: Rule | None = None) -> Row:
    row["faces"] = list(faces)
    if typed:
        row["typed"] = True
    if rule:
        row["rule"] = rule
    return row


def check_row(events: Sequence[ev.Event], check: ev.Checked, name: roll_breakdown.Names) -> Row:
    """A check as a row of the log. `events` are those before it."""
    label, rule = check_label(events, check, name)
    row: Row = {
        "label": f"{label}: {roll_breakdown.needs(check.check)}",
        "value": "succeeds" if check.passed else "fails",
        "tone": "good" if check.passed else "bad",
    }
    if not check.face and check.check.forced is None:
        row["secret"] = True
    return _with_dice(row, check.faces or ([check.face] if check.face else []), check.typed, rule)


def _details(happened: EventQuery) -> list[Row]:
    events, rows = happened.story.events, []
    ordered = happened.first(ev.Ordered)
    many, met = happened.of_many, {id(roll): clash for clash, roll in clashes(events) if roll}
    at_doors = {id(roll): forced for forced, roll in forcings(events)} if happened.has(ev.Forced) else {}
    for place, event in enumerate(events):
        if isinstance(event, ev.Checked) and (forced := at_doors.get(id(event))):
            rows.append(check_row((), event, happened.name))
            rows += _minor(roll_breakdown.door_rows(forced, event.check, happened.name))
        elif isinstance(event, ev.Checked):
            clash, check = met.get(id(event)), event.check
            rows.append(check_row(events[place - 1 : place], event, happened.name))
            if event.kind == "attack" and ordered and ordered.order == "push_and_strike":
                rows[-1]["rule"] = "attacks"  # The entry's own is the push.
            if clash and clash.lock:
                rows[-1]["value"] = "held by locked shields" if clash.lock == "held" else "bursts the locked shields"
                rows[-1]["tone"] = "warning" if clash.lock == "held" else "good"
            if many:  # Each opens to show its working.
                rows[-1]["why"] = roll_breakdown.as_lines(
                    roll_breakdown.clash_sums(roll_breakdown.weighed(clash), check)
                    if clash
                    else roll_breakdown.check_rows(check)
                )
            else:
                rows += _minor(
                    roll_breakdown.clash_rows(clash, check, happened.name)
                    if clash
                    else roll_breakdown.check_rows(check)
                )
        elif isinstance(event, ev.Lagged):
            ordered = happened.first(ev.Ordered)
            label = f"{happened.name(event.who)} {cannot(ordered.order if ordered else '')}"
            rows.append({"label": label, "value": why_blocked(event, happened.name)})
        elif many and isinstance(event, ev.Moved):
            continue
        elif isinstance(event, ev.Rolled):
            after = events[place + 1] if place + 1 < len(events) else None
            label = roll_label(event, happened.name, after.pool if isinstance(after, ev.Brawled) else "damage")
            plus = sum(throw.plus for throw in event.dice) + total(event.modifiers)
            added = f"{signed(plus)} " if plus and event.faces else ""
            row: Row = {"label": f"{label}: {written(event.dice)}", "value": f"{added}= {event.total}"}
            if event.throw == SECRET_DICE:
                rows.append(_with_dice({"label": label, "value": str(event.total or "in secret")}, (), event.typed))
                continue
            rows.append(_with_dice(row, event.faces, event.typed, _ROLLS[event.kind][1]))
            rows += _minor(roll_breakdown.modifier_rows(event.modifiers))
            if event.total > sum(event.faces) + plus:
                rows.append({"label": "Never less than", "value": "1", "minor": True})
        else:
            if isinstance(event, ev.Hurt):
                rows += _minor(_source(happened, events[:place], event))
            rows += _minor(_tallies(happened, event)) or _other_rows(happened, event)
    if revealed := outcomes.revealed(happened):
        label = f"The players’ previews left out {listed(revealed)}"
        rows.append({"label": label, "value": "hidden", "rule": "hidden-creatures"})
    return rows


def _source(happened: EventQuery, before: Sequence[ev.Event], hurt: ev.Hurt) -> list[Row]:
    """Where damage comes from, if it is not the total just rolled."""
    causes = (
        one
        for one in reversed(before)
        if isinstance(one, ev.Rolled | ev.Tossed | ev.Did) or (isinstance(one, ev.Brawled) and one.pool == "stun")
    )
    cause, damage = next(causes, None), str(hurt.damage)
    if isinstance(cause, ev.Did) and cause.what == "injure":
        return [{"label": f"Damage, at {cause.number // hurt.damage} control a point", "value": damage}]
    if isinstance(cause, ev.Tossed) and cause.total > hurt.damage:
        return [{"label": f"Half for {happened.name(hurt.who)}, who saved", "value": damage}]
    if isinstance(cause, ev.Brawled):
        return [{"label": "Real injury that comes with the stun", "value": damage, "rule": "injury"}]
    return []


def _tallies(happened: EventQuery, event: ev.Event) -> list[Row]:
    rows: list[Row] = []
    if isinstance(event, ev.Hurt) and happened.viewer.knows_hit_points(event.who):
        after = event.hp_before - event.damage if event.hp_after is None else event.hp_after
        if event.absorbed:
            rows.append({"label": "Taken by temporary hit points", "value": str(event.absorbed), "rule": "hit-points"})
        change = f"{plain(event.hp_before)} → {plain(after)}"
        rows.append({"label": f"{happened.name(event.who)}’s hit points", "value": change, "rule": "hit-points"})
    elif isinstance(event, ev.Tallied):  # One that would tell a foe's hit points is not in the public's story.
        what, rule = _TALLIES[event.what]
        change = f"{plain(event.total - event.change)} → {plain(event.total)}"
        if event.what == "wounds" and not happened.viewer.knows_hit_points(event.who):
            change = signed(event.change)
        rows.append({"label": f"{happened.name(event.who)}’s {what}", "value": change, "rule": rule})
        if event.what in _WHY_TALLIED and event.change > 0:
            rows[-1]["why"] = [_WHY_TALLIED[event.what]]
    elif isinstance(event, ev.Became) and event.change in _WHY:
        why, rule = _WHY[event.change]
        rows.append({"label": why, "value": event.change.replace("_", " "), "rule": rule})
    elif isinstance(event, RoughBrawl):
        if event.dr:
            rows.append({"label": "Stopped by armour", "value": "some" if event.change else "all", "rule": "injury"})
    elif isinstance(event, ev.Brawled):
        if event.dr:
            rows.append({"label": "Stopped by armour", "value": signed(-event.dr), "rule": "injury"})
        change = f"{event.points - event.change} → {event.points} of {event.maximum}"
        rows.append(
            {"label": f"Control and stun on {happened.name(event.who)}", "value": change, "rule": "control-and-stun"}
        )
    return rows


def _other_rows(happened: EventQuery, event: ev.Event) -> list[Row]:
    if isinstance(event, ev.Driven) and event.drop_ft:
        return [
            {
                "label": f"{happened.name(event.who)} goes over the edge",
                "value": f"{event.drop_ft} ft",
                "rule": "cliffs",
            }
        ]
    if isinstance(event, ev.Charged):
        run_up = "with a run-up" if event.run_up == "made" else "without a run-up"
        speed = f"speed {event.speed}" if event.speed else ""
        return [{"label": f"Charge, {run_up}", "value": speed, "rule": "charging"}]
    if isinstance(event, ev.Moved) and event.gait in ("walk", "run", "crawl") and event is happened.every(ev.Moved)[-1]:
        return [] if event.fog else [{"label": "Move spent", "value": str(event.cost)}]
    if isinstance(event, ev.Clashed) and event.block:
        return [{"label": roll_breakdown.blocked_by(event.block, happened.name), "value": "no roll"}]
    if isinstance(event, ev.Waived):
        return [{"label": event.refusal, "value": "allowed", "tone": "warning", "rule": "the-game-masters-hand"}]
    if isinstance(event, ev.Tossed) and event.faces:
        return [_with_dice({"label": toss_label(event), "value": f"= {plain(event.total)}"}, event.faces, event.typed)]
    if isinstance(event, ev.Ranked):
        whose = happened.ranked(event)
        how = f"{event.throw}{', with disadvantage' if len(event.faces) > 1 else ''}" if event.faces else "typed in"
        how = "rolled in secret" if event.throw == SECRET_DICE else how
        row: Row = {"label": f"{whose}: {how}", "value": plain(event.score)}
        if event.faces and event.throw.plus:
            row["why"] = [f"Dexterity: {signed(event.throw.plus)}"]
        return [_with_dice(row, event.faces, event.typed)]
    if isinstance(event, ev.Did) and event.what in ("draw", "sheathe", "drop", "pick_up") and happened.has(ev.Struck):
        return [{"label": f"{happened.name(event.who)} {doing(event)}", "value": "free", "rule": "weapons"}]
    if isinstance(event, ev.Did) and event.what in get_args(Trick) and event.number not in (0, UNTOLD):
        return [{"label": "Control spent", "value": str(event.number)}]
    return []


def _minor(rows: list[Row]) -> list[Row]:
    for row in rows:
        row["minor"] = True
    return rows
