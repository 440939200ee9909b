"""What the figures in the preview of a formation's order say of its plays."""

import re
from dataclasses import replace
from statistics import fmean

from shieldwall.rules.formations import ranks
from shieldwall.rules.mechanics import round_budget, weight
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.formations import PUSHES
from shieldwall.server.narration import roll_breakdown
from shieldwall.server.util.english import capital, pounds
from tests.server.odds_check import deeds, doors
from tests.server.odds_check.plays import Always, AtLeast, Chance, Fact, Mean, Plays, Sometimes
from tests.server.odds_check.reading import ABOUT, reads, reads_part


def _order(reading):
    if isinstance(reading.command, commands.LinePush):
        return "push"
    return reading.command.order if isinstance(reading.command, commands.FormationOrder) else None


def _pushes(reading):
    """Plays of a line push without any blows after it, which its figures leave out."""
    if _order(reading) == "push_and_strike":
        return Plays(reading.battle, replace(reading.command, order="push"), reading.hand)
    return reading.plays


def _is_sampled(reading):
    return any("sampled" in note["text"] for note in reading.shown["notes"])


def _as_it_stands(reading):
    """Each file's meeting."""
    return [clash for clash, _ in reading.held.one.clashes.values()]


@reads_part("odds")
def _headline(reading, odds):
    order, files = _order(reading), reading.shown.get("drill", {}).get("files")
    if doors.is_at_a_door(reading):
        yield from doors.of_the_headline(reading, odds)
        return
    if order is None:
        yield from deeds.of_the_headline(reading, odds)
        return
    percent, needs = odds.pop("percent"), odds.pop("needs")
    figures = list(map(float, re.findall(r"\d+(?:\.\d)?", needs)))
    if order == "morale":
        yield reading.chance(percent, lambda play: not play.all(ev.Shaken, what="routed"))
        most = re.fullmatch(r"holds on (\d+) or less on 2d6", needs)[1]

        def agrees(play):
            routs = bool(play.all(ev.Shaken, what="routed"))
            return [(one.total > int(most)) == routs for one in play.all(ev.Rolled, kind="morale")]

        yield Always(reading.plays, agrees)
    elif order == "attack":
        yield reading.chance(percent, lambda play: [one.roll.passed for one in play.own_swings])
        yield Fact(figures == [len(reading.plays.one.own_swings)])
    else:
        leeway = ABOUT / 2 if _is_sampled(reading) else 0.5
        yield Chance(reading.plays, lambda play: [one["who"] in play.winners for one in files], percent, leeway)
        each = [one["percent"] for one in files]
        yield Fact(figures in ([], [len(files)], [min(each), max(each), len(files)]))


@reads_part("weights")
def _weights(reading, weights):
    if doors.is_at_a_door(reading):
        yield from doors.of_weights(reading, weights)
        return
    if not _order(reading):
        yield from deeds.of_weights(reading, weights)
        return
    met = _as_it_stands(reading)
    ours, theirs = (
        round(fmean(map(roll_breakdown.force_lb, met))),
        round(fmean(weight.total_lb(one.pyramid) for one in met)),
    )
    said = [weights.pop(key) for key in ("ours_lb", "theirs_lb", "ours", "theirs")]
    yield Fact(said == [ours, theirs, f"{pounds(ours)} a file", pounds(theirs)])


@reads_part("marks.ghosts")
def _ghost(reading, ghost):
    if _order(reading) in PUSHES and not doors.is_at_a_door(reading):
        del ghost["at"], ghost["facing"]
        yield _goes_over(reading, ghost["who"], ghost.pop("label").removesuffix("%"))
    else:
        yield from deeds.of_a_ghost(reading, ghost)


@reads_part("drill.state")
def _state(reading, row):
    """These are of the formation as it stands."""
    formation, label, value = reading.view.formation(reading.command.formation), row.pop("label"), row.pop("value")
    members = ranks.front_first(reading.view, formation)
    fit = [reading.view.body_of(one) for one in members if one.standing and not round_budget.helpless(one)]
    moves = {round_budget.move_left(reading.view, body) for body in fit} or {0}
    expected = {
        "Strength": [len(members), formation.strength],
        "Move": sorted({min(moves), max(moves)}),
        "Facing": [],
        "Morale": [formation.morale],
    }
    yield Fact(list(map(int, re.findall(r"\d+", value))) == expected[label])


@reads_part("drill.files")
def _file(reading, file):
    reading.file, who, percent = file, file["who"], file.pop("percent")
    if _order(reading) == "attack":
        yield reading.chance(percent, lambda play: any(play.passed("attack", who=who)))
        return
    yield Chance(reading.plays, lambda play: who in play.winners, percent, ABOUT if _is_sampled(reading) else 0.5)
    if roll := file.pop("lock", ""):
        yield _bursts_on(reading, who, roll)
    if "weights" in file:
        yield Fact(file.pop("weights") == roll_breakdown.weighed(reading.held.one.clashes[who][0]))


def _bursts_on(reading, who, roll):
    """That face and any higher moves the file, and the one below does not burst the lock alone."""
    least = int(roll.rstrip("+"))

    def agrees(play):
        clash, rolled = play.clashes[who]
        return clash.outcome == "pushed" if rolled.face >= least else clash.lock != "burst" or _shares_a_body(play, who)

    return Always(reading.plays, agrees)


def _shares_a_body(play, who):
    own = set(play.clashes[who][0].hexes)
    return any(own & set(clash.hexes) for other, (clash, _) in play.clashes.items() if other != who and clash.lock)


def _has_burst(play, who):
    roll = play.clashes[who][1]
    return roll.passed and (not roll.face or roll.face >= roll.check.needs + play.battle.setting.options.shield_lock)


@reads(r"Bursts them(?: on (\d+\+?))?: <P>")
def _bursting(reading, roll, percent):
    who = reading.file["who"]
    yield reading.chance(percent, lambda play: _has_burst(play, who))
    if roll:
        yield _bursts_on(reading, who, roll)


@reads(r"Or goes with a neighbour: <P>")
def _going_along(reading, percent):
    who = reading.file["who"]
    yield reading.chance(percent, lambda play: who in play.winners and not _has_burst(play, who))


@reads(r"(?:The file gives way|Gives way with a neighbour): <P>")
def _file_gives_way(reading, percent):
    who = reading.file["who"]
    yield reading.chance(percent, lambda play: who in play.winners)


@reads(r"<N> files? (?:is|are) at the limit of \w+ locked shields(?:: .+ bursts on (\d+)\+?|\D*)\.")
def _at_the_limit(reading, number, least):
    rolls = [file["lock"] for file in reading.shown["drill"]["files"] if "lock" in file]
    yield Fact(len(rolls) == int(number))
    yield Fact(min((int(roll.rstrip("+")) for roll in rolls if roll), default=0) == int(least or 0))


@reads(r"Hits to expect, as the lines stand: ([\d.]+) of <N>")
def _hits_as_they_stand(reading, mean, of):
    plays = Plays(reading.battle, replace(reading.command, order="attack"), reading.hand)
    yield Mean(plays, lambda play: sum(one.roll.passed for one in play.own_swings), float(mean))
    yield Fact(len(plays.one.own_swings) == int(of))


@reads(r"(.+?), <DICE>(?: stun)?: (.+): <P>")
def _blow_of_a_file(reading, weapon, dice, needs, percent):
    swings = enumerate(one.struck for one in reading.plays.one.own_swings)
    places = [at for at, one in swings if (one.who, capital(one.weapon)) == (reading.file["who"], weapon)]
    yield AtLeast(1, [deeds.swing_claims(reading, place, dice, percent) for place in places])
    yield reading.working(needs)


@reads(r"Stopped first by <N> set spears?: <P>")
def _stopped(reading, spears, percent):
    who, plays = reading.file["who"], reading.held_on_spears
    body = reading.view.body_of(reading.view[who]).id
    yield reading.chance(percent, lambda play: who not in play.clashes, plays)
    yield Sometimes(plays, lambda play: len(play.all(ev.Struck, occasion="set", target=body)) == int(spears))


@reads(r"To pass them and win: <P>")
def _past_the_spears(reading, percent):
    who = reading.file["who"]

    def wins(play):
        roll = play.clashes[who][1] if who in play.clashes else None
        return float(reading.unforced(roll.check).chance) if roll else 0

    yield reading.chance(percent, wins, reading.held_on_spears)


@reads(r"After those who strike before him: <P>")
def _in_his_turn(reading, percent):
    who = reading.file["who"]
    yield reading.chance(percent, lambda play: who in play.winners)


def _leeway(about, of):
    """The errors of sampled chances partly cancel in their sum."""
    return 0.05 + (ABOUT / 100 * int(of) ** 0.5 if about else 0)


@reads(r"(?:Expected|If past the spears, expected) to (overrun|push) a foe: (about )?([\d.]+) of <N>")
def _expected_wins(reading, deed, about, mean, of):
    outcome = {"overrun": "trampled", "push": "pushed"}[deed]
    yield Mean(reading.plays, lambda play: len(play.all(ev.Clashed, outcome=outcome)), float(mean), _leeway(about, of))
    yield Fact(sum(one.overrun == (deed == "overrun") for one in _as_it_stands(reading)) <= int(of))
    yield Fact(int(of) <= len(reading.held.one.all(ev.Charged)))


@reads(r"<N> can only push: an overrun needs a run-up last round, and a speed of 7\.")
def _pushers(reading, number):
    (row,) = (row for row in reading.shown["rows"] if row["label"].endswith("to push a foe"))
    yield Fact(row["value"].endswith(f" of {number}"))


@reads(r"Chance that any wins: <P>")
def _any_wins(reading, percent):
    yield reading.chance(percent, lambda play: bool(play.winners))


@reads(r"Each changes the line for the next, so these odds are from \d+ sampled charges\.")
def _how_it_was_worked_out(reading):
    return ()


@reads(r"It meets <N> (set spear|opportunity attack)s? first, of which ([\d.]+) can be expected to hit\.")
def _interrupts(reading, number, what, mean):
    occasion, charges = what.split()[0], _order(reading) == "charge"
    offers = (reading.held if charges else reading.plays).one.offers
    yield Fact(sum(one.occasion == occasion for one in offers) == int(number))

    def hits(play):
        return sum(one.roll.passed for one in play.swings if one.struck.occasion == occasion)

    plays = reading.plays if occasion == "set" else reading.provoking
    yield Mean(plays, hits, float(mean), _leeway(charges, number))


@reads(r"Expected to give way: ([\d.]+) of <N>")
def _giving_way(reading, mean, of):
    foes = {reading.view.body_of(reading.view[id_]).id for one in _as_it_stands(reading) for id_ in one.foes}
    yield Mean(_pushes(reading), lambda play: len(foes & {one.who for one in play.all(ev.Driven)}), float(mean))
    yield Fact(len(foes) == int(of))


@reads(r"(?:Chance of a breach|Breach in (.+)): <P>")
def _breach(reading, name, percent):
    name = name or reading.shown["title"].removeprefix("Push ").removeprefix("and strike ")
    yield reading.chance(percent, lambda play: bool(play.all(ev.Shaken, name=name, what="breach")), _pushes(reading))


def _goes_over(reading, id_, percent):
    return reading.chance(
        percent, lambda play: any(one.drop_ft for one in play.all(ev.Driven, who=id_)), _pushes(reading)
    )


@reads(r"<WHO> over the edge(?:, each)?: <P>")
def _over_the_edge(reading, _, percent):
    names, then = reading.row.pop("why")
    catch, needs = re.fullmatch(r"Then ([\d.]+)% to catch the edge: (.*)", then).groups()
    for id_ in reading.ids_of(names):
        yield _goes_over(reading, id_, percent)
        yield reading.chance(catch, lambda play, id_=id_: play.passed("edge", who=id_))
        yield Always(
            reading.plays,
            lambda play, id_=id_: [
                roll_breakdown.needs(one.check) == needs for one in play.all(ev.Checked, kind="edge", who=id_)
            ],
        )


@reads(r"<N> creatures could be pushed over the edge\.")
def _could_go_over(reading, number):
    yield Fact(len(reading.shown["marks"]["ghosts"]) == int(number))


@reads(r"In <N> of <N> files they are taken in the flank or rear, and not braced\.")
def _flanked(reading, some, of):
    met = _as_it_stands(reading)
    yield Fact((sum(one.flanked for one in met), len(met)) == (int(some), int(of)))


@reads(r".+\. <N> files cannot give way\.")
def _blocked(reading, number):
    yield Fact(sum(bool(one.block) for one in _as_it_stands(reading)) == int(number))


@reads(r"<WHO> cannot (?:follow|join in): (?:<N> creatures are in the way|\D+)\.")
def _laggards(reading, names, others):
    lagging = (reading.held if _order(reading) == "charge" else reading.plays).one.all(ev.Lagged)
    alike = [[one for one in lagging if one.why == why] for why in {one.why for one in lagging}]
    sizes = [(len(same), len({one.other for one in same})) for same in alike]
    yield Fact(any(size == reading.size_of(names) and int(others or blockers) == blockers for size, blockers in sizes))


@reads(r"<N> creatures would run, .*")
def _runners(reading, number):
    yield Fact(len(reading.plays.one.all(ev.Moved, gait="run")) == int(number))


@reads(r"(?:Advance|Fall back|.+ may (?:advance|fall back)) <HEXES>(?: [a-z-]+)?")
def _march(reading, hexes):
    yield Fact(max(len(one.path) - 1 for one in reading.plays.one.all(ev.Moved)) == int(hexes))


@reads(r"Move: <N> to <N>")
def _costs(reading, least, most):
    costs = [one.cost for one in reading.plays.one.all(ev.Moved)]
    yield Fact((min(costs), max(costs)) == (int(least), int(most)))


@reads(r"Spears set: <N>")
def _spears_set(reading, number):
    yield Fact(len(reading.plays.one.all(ev.Did, what="set")) == int(number))


@reads(r"(?:\D+ )?<N> creatures(?: may pile on \D+| toward the edge)?")
def _how_many_in_a_title(reading, number):
    play = (reading.held if _order(reading) in (*PUSHES, "charge") else reading.unopposed).one
    struck = play.all(ev.Struck)
    groups = (
        {id_ for clash, _ in play.clashes.values() for id_ in clash.foes},
        {one.who for one in struck},
        {one.target for one in struck},
        {one.against for one in play.all(ev.Checked, kind="save")},
    )
    yield Fact(int(number) in map(len, groups))
