"""What the figures in a preview of forcing or holding a door say of its plays."""

from shieldwall.rules.mechanics import weight
from shieldwall.rules.model import events as ev
from shieldwall.rules.model.field import BAR_LB
from shieldwall.rules.movement.working_doors import HoldDoor
from shieldwall.server.narration import roll_breakdown
from tests.server.odds_check.plays import Always, Fact
from tests.server.odds_check.reading import best_shove, reads


def is_at_a_door(reading):
    return "door" in reading.shown["marks"]


def _forced(reading):
    return reading.tries.one.all(ev.Forced)[0]


def _bursts(play):
    return play.all(ev.Forced)[0].bursts


def of_the_headline(reading, odds):
    holding = isinstance(reading.command, HoldDoor)
    yield reading.chance(odds.pop("percent"), lambda play: _bursts(play) != holding, reading.tries)
    yield Always(
        reading.tries, lambda play: _bursts(play) == any(edge.burst for edge in play.action.after.edges.values())
    )


def of_weights(reading, weights):
    bar = roll_breakdown.held_weights if isinstance(reading.command, HoldDoor) else roll_breakdown.clash_weights
    yield Fact(
        bar(_forced(reading).clash) == {key: weights.pop(key) for key in ("ours_lb", "theirs_lb", "ours", "theirs")}
    )


def _bodies(reading, loads):
    return sum(not reading.battle.creatures[load.who].rides for load in loads)


@reads(r"to hold against <N> creatures")
def _crowd(reading, number):
    yield Fact(_bodies(reading, _forced(reading).clash.thrust) == int(number))


@reads(r"(?:gate|door)(?: and <N> behind)? · ([\d,]+) lb")
def _holding(reading, number, lb):
    pyramid = _forced(reading).clash.pyramid
    yield Fact((_bodies(reading, pyramid[1:]), f"{weight.total_lb(pyramid):,}") == (int(number or 0), lb))


@reads(r"<N> push(?:es)? · ([\d,]+) lb")
def _pushing(reading, number, lb):
    clash = _forced(reading).clash
    yield Fact((_bodies(reading, clash.thrust), f"{roll_breakdown.force_lb(clash):,}") == (int(number), lb))


@reads(r"It is held by <N> creatures, who would give way\.")
def _holders(reading, number):
    yield Fact(len(_forced(reading).clash.foes) == int(number))


@reads(r"Without <WHO>, it holds: <P>")
def _without(reading, _, percent):
    plays = best_shove(reading.battle, reading.actor.sheet.side)
    yield reading.chance(percent, lambda play: not _bursts(play), plays)


@reads(r"The bar adds <N> lb to its strength\.")
def _bar(reading, lb):
    yield Fact(int(lb) == BAR_LB)


@reads(r".* push(?:es)?\. <N> friends? behind lends? .*")
def _behind(reading, number):
    if is_at_a_door(reading):
        yield Fact(_bodies(reading, _forced(reading).clash.backing) == int(number))
    else:
        clashes = reading.held.one.all(ev.Clashed)
        behind = {reading.view.master_of(reading.view[load.who]).id for one in clashes for load in one.backing}
        yield Fact(len(behind - {one.who for one in clashes}) == int(number))
