"""What the charge planner's figures say. Each is of one roll in another charge, which is played to find that roll."""

import math
import re
from dataclasses import replace
from functools import cache

from shieldwall.rules.core.dice import NO_OVERRIDE, RollOverride
from shieldwall.rules.core.hexes import around, step
from shieldwall.rules.draft import Draft
from shieldwall.rules.mechanics import momentum
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.battle import Battle, Changes
from shieldwall.rules.model.creatures import Creature
from shieldwall.rules.model.field import Field
from shieldwall.rules.push import lanes
from shieldwall.rules.push.charge import Charge, aimed_at
from shieldwall.server.util.english import percent
from tests.server.odds_check.plays import STAGES, Fact, Plays
from tests.server.odds_check.reading import command_of, decline_all, reads, reads_part

_FAR = (100, 100)  # From the rim of a field that has room for any line.


def _charge(reading, battle, speed, hand=None, aim=None):
    """Past any spears. `aim` is another charge, whose aim is taken in place of the preview's."""
    order = replace(aim or reading.command, speed=speed, strike=None)
    return Plays(battle, order, hand or replace(reading.hand, force=None), decline_all, lowest=("attack", "damage")).one


def _to_win(play):
    rolls = play.all(ev.Checked, kind="overbear")
    return percent(rolls[0].check.chance) if rolls else 0 if play.clashes else None


@reads_part("plan.speeds")
def _at_a_speed(reading, point):
    speed = point.pop("speed")
    play = _charge(reading, reading.battle, speed)
    yield Fact(point.pop("percent") == _to_win(play))
    footing = _charge(reading, reading.battle, speed, RollOverride(force="success")).all(ev.Checked, kind="footing")
    yield Fact(point.pop("falls") == (percent(1 - footing[0].check.chance) if footing else None))
    overrun_from = reading.shown["plan"]["overrun_from"]
    yield Fact(any(clash.overrun for clash, _ in play.clashes.values()) == (speed >= (overrun_from or speed + 1)))


@reads_part("plan")
def _plan(reading, plan):
    del plan["overrun_from"]  # It is checked at each speed.
    return ()


@cache
def _against_a_full_line(reading, depth):
    """The charger, with all else replaced by straight ranks of the one whom he meets. Both are one file wide."""
    view, play = reading.view, reading.unopposed.one
    ((clash, _),) = play.clashes.values()
    way, body = clash.direction, view.body_of(reading.actor)
    start = step(clash.at, way, -1 - sum(len(one.path) - 1 for one in play.all(ev.Moved, gait="charge")))
    made = play.all(ev.Charged)[0].run_up == "made"
    stride = replace(body.stride, direction=way, steps=(), line=None) if made else None
    foe = view.body_of(view[clash.foes[0]])
    long = foe.sheet.footprint

    def moved(at):
        return at[0] + _FAR[0], at[1] + _FAR[1]

    everyone = [replace(one, at=moved(start), facing=way, stride=stride, formation=None) for one in view.pair(body)]
    for back in range(0, depth, long):
        for file in range(-depth - 1, depth + 2):
            at, id_ = moved(step(step(clash.at, way, back), way + 2, file)), f"{back} {file}"
            everyone.append(Creature(id_, foe.sheet, at, 1, (way + 3) % 6))
            if rider := view.rider_of(foe):
                everyone.append(Creature(f"{id_} rider", rider.sheet, at, 1, (way + 3) % 6, rides=id_))
    battle = Battle(replace(reading.battle.setting, field=Field(400, 400)), reading.battle.clock)
    battle.apply(Changes(creatures={one.id: one for one in everyone}))
    return battle


def _roll_against(reading, depth, speed):
    hand = replace(reading.hand, force="failure")
    ((clash, _),) = reading.unopposed.one.clashes.values()
    head_on = Charge(reading.actor.id, clash.direction, speed)
    play = _charge(reading, _against_a_full_line(reading, depth), speed, hand, head_on)
    (roll,) = play.all(ev.Checked, kind="overbear")
    return replace(roll.check, forced=None)


@reads_part("plan.depths")
def _depths(reading, table):
    depths, here = table.pop("depths"), table.pop("here")
    ((clash, _),) = reading.unopposed.one.clashes.values()
    yield Fact(here == (None if clash.flanked else clash.depth))
    rank = reading.view.body_of(reading.view[clash.foes[0]]).sheet.footprint
    for row in table.pop("rows"):
        speed, stops = row["speed"], row["stops"]
        assert set(row) == {"speed", "stops", "percents"}, f"Nothing knows how to check all of {row}"
        yield Fact(row["percents"] == [percent(_roll_against(reading, depth, speed).chance) for depth in depths])
        for depth in (stops, stops - rank) if stops else ():
            check = depth and _roll_against(reading, depth, speed)
            yield Fact(not depth or check.passes(19 if check.naturals else 20) == (depth < stops))


@reads(r"((?:No such line|No depth is certain|\d+ deep stops).*?)(?: This line is (?:<N> deep|struck).*)")
def _what_stops_him(reading, answer, here):
    table = reading.shown["plan"]["depths"]
    said = re.findall(r"(?<!natural )(?<!over )(?<!up to )\b\d+", answer)
    yield Fact(list(map(int, said)) == list(dict.fromkeys(row["stops"] for row in table["rows"] if row["stops"])))
    yield Fact(table["here"] == (here and int(here)))


def _a_round_on(battle):
    return Plays(battle, commands.NextRound()).one.after()


def _aim_in(reading, battle, deed):
    """The charge at the foe whom the words name or, if they name none that a lane is open to, straight on."""
    view = Draft(battle)
    actor, body = view[reading.actor.id], view.body_of(view[reading.actor.id])
    named = [one for one in battle.creatures.values() if f" {one.name} " in deed and not view.allied(one, actor)]
    if named and not body.stride.overran and (order := aimed_at(view, actor, view.body_of(named[0]))):
        return order
    return Charge(actor.id, None, 1, toward=lanes.aim_along(view, body, momentum.run_up_lines(body)[0]))


def _foretold(reading, battle, deed):
    """Of a charge that is yet to come."""
    aim = _aim_in(reading, battle, deed)
    if meets := re.fullmatch(r"([\d.]+)% to (overrun|push) \D+ at speed (\d+)(?: if past the spears)?", deed):
        play = _charge(reading, battle, int(meets[3]), NO_OVERRIDE, aim)
        overruns = [clash.overrun for clash, _ in play.clashes.values()]
        return Fact(_to_win(play) == float(meets[1]) and overruns == [meets[2] == "overrun"])
    hexes, speed = re.fullmatch(r"runs (\d+) hex(?:es)? at speed (\d+)\D*", deed).groups()
    play = _charge(reading, battle, int(speed), NO_OVERRIDE, aim)
    return Fact(not play.clashes and sum(len(one.path) - 1 for one in play.all(ev.Moved)) == int(hexes))


@reads(r"Next round: (.+)\.")
def _next_round(reading, deed):
    for number in STAGES:
        for play in reading.unopposed.first(number):
            if play.all(ev.ChargeEnded)[0].run_up:
                return [_foretold(reading, _a_round_on(play.after()), deed)]
    return [Fact(False)]


@reads(r"A run-up needs <N> (?:more )?straight hex(?:es)?\. (?:Then|After a run-up of <N>), next round: (.+)\.")
def _after_a_run_up(reading, least, hexes, deed):
    play = Plays(reading.battle, command_of(reading.shown["plan"]["run_up"]), choices=decline_all).one
    yield Fact(sum(len(one.path) - 1 for one in play.all(ev.Moved)) == int(hexes or least))
    yield _foretold(reading, _a_round_on(play.after()), deed)


@reads(r"A run-up needs <N> \D+?(?:, and this lane has (\d+|none)\.(?: With one: (.+)\.)?|, which cannot .*)")
def _no_room_for_a_run_up(reading, hexes, room, deed):
    body = reading.view.body_of(reading.actor)
    yield Fact(int(hexes) == max(1, -(-3 * body.sheet.move // 4)))
    if room:
        run = _charge(reading, reading.battle, reading.shown["speed"]["most"]).all(ev.Moved, gait="charge")
        yield Fact(str(sum(len(one.path) - 1 for one in run) or "none") == room)
    if deed:
        order = reading.command
        granted = Plays(reading.battle, commands.GrantRunUp(order.actor, None, order.target, order.toward)).one
        yield _foretold(reading, granted.after(), deed)


@reads(r"(?:next round · |run-up to here · then )(speed \d+|[\d.]+%)")
def _label_of_next_round(reading, figure):
    yield Fact(any(figure in note["text"] for note in reading.shown["notes"] if note.get("rule") == "charging"))


@reads_part("marks.cone")
def _cone(reading, cone):
    """Charges toward the hexes all round have the run-up just where the cone is drawn, and go as far."""
    degrees, hexes, at = cone.pop("degrees"), cone.pop("hexes"), tuple(cone["at"])
    charges = getattr(reading.command, "order", reading.command.do) == "charge"
    view = Draft(reading.battle if charges else _a_round_on(reading.declining.one.after()))
    body = view.standing_at(at)
    yield Fact(hexes == momentum.top_speed(view, body))
    for aim in around([at], 4) - {at} if degrees else ():
        within = any(abs((_degrees(at, aim) - _degrees(*line) + 180) % 360 - 180) <= degrees for line in cone["lines"])
        yield Fact(within == (momentum.run_up(view, body, lanes.line_toward(view, body, aim)) == "made"))
    yield Fact(body.stride.overran == (not degrees))


def _degrees(start, end):
    q, r = end[0] - start[0], end[1] - start[1]
    return math.degrees(math.atan2(math.sqrt(3) * r, 2 * q + r))


@reads(r"At speed <N> it stops short, with a run-up for next round\.")
def _a_squadrons_run_up(reading, speed):
    play = _charge(reading, reading.battle, int(speed))
    yield Fact(not play.clashes and any(one.run_up for one in play.all(ev.ChargeEnded)))
    yield Fact(reading.shown["drill"]["run_up_speed"] == int(speed))


@reads(r"(.+) may be stopped by a comrade ahead\.")
def _stopped_by_a_comrade(reading, names):
    halts = reading.held.one.all(ev.Halted)
    stopped = [one for one in halts if one.other and reading.view.allied(reading.view[one.other], reading.actor)]
    yield Fact(reading.size_of(names) == len(stopped))


@reads(r"The lane to .+ is not open: .+ is in the way after <HEXES>\.")
def _not_open(reading, hexes):
    runs = _charge(reading, reading.battle, reading.shown["speed"]["most"]).all(ev.Moved, gait="charge")
    yield Fact(int(hexes) in [len(one.path) - 1 for one in runs])
