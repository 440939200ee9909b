"""What the figures in the preview of one creature's deed, or of an area, say of its plays."""

import re
from dataclasses import replace

from shieldwall.rules.combat.brawling import SpendControl
from shieldwall.rules.combat.weapon_attacks import Attack, Pummel
from shieldwall.rules.core.dice import RollOverride, written
from shieldwall.rules.core.refusal import Refusal
from shieldwall.rules.mechanics import holds, momentum, round_budget, weight
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.movement.climbing import Climb
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.push.overbear import Overbear
from shieldwall.server.narration import roll_breakdown
from shieldwall.server.util.english import PACES, capital
from tests.server.odds_check.plays import Always, AtLeast, Fact, Mean, Plays, Sometimes
from tests.server.odds_check.reading import command_of, reads, reads_part

_WHEN = r"(?:, if (overrun|pushed|held))?"


@reads(
    r"A step costs 1, or 2 .*|A natural 20 rolls the dice twice\.|A natural roll 5 or more above .*"
    r"|A push rolls to hit AC 10, .*|An overrun takes 5 off the speed\. .*|1d6 for each full 10 ft, .*"
    r"|A miss leaves the attacker’s AC 3 worse .*|Three successes make it stable .*"
)
def _a_rule_in_general(reading):
    """These figures are the same for every action, and the tests of each rule hold them."""
    return ()


def _deciding_rolls(reading, play):
    if isinstance(reading.command, Overbear | Charge):
        return play.all(ev.Checked, kind="overbear")
    return [one.roll for one in play.own_swings] or play.all(ev.Checked, who=reading.actor.id)


def of_the_headline(reading, odds):
    command, percent, needs = reading.command, odds.pop("percent"), odds.pop("needs")
    if isinstance(command, Overbear | Charge):
        if_met = needs.endswith(", if not stopped first")
        yield reading.chance(percent, lambda play: bool(play.winners) if play.clashes or not if_met else None)
        if ", if not" not in needs:
            yield reading.chance(percent, lambda play: bool(play.winners), reading.provoking)
    else:
        enough = all if isinstance(command, Climb) else any
        yield reading.chance(percent, lambda play: enough(one.passed for one in _deciding_rolls(reading, play)))
    needs = needs.removesuffix(", if not stopped first")
    if several := re.fullmatch(r"(?:that at least one of|to break at least one of|to pass) (\d+) .*", needs):
        succeeding = Plays(reading.battle, command, RollOverride(force="success")).one
        yield Fact(len(_deciding_rolls(reading, succeeding)) == int(several[1]))
    else:
        odds["needs"] = needs
    if number := re.match(r"needs (\d+)( or less)? on d20", needs):
        least, most = (1, int(number[1])) if number[2] else (int(number[1]), 20)
        yield Always(
            reading.plays,
            lambda play: [one.passed == (least <= one.face <= most) for one in _deciding_rolls(reading, play)],
        )


def _subject(reading):
    """Whom the endings are of."""
    swings = reading.plays.one.own_swings
    return (
        reading.battle.creatures[swings[0].struck.target]
        if swings and swings[0].struck.kind != "counter"
        else reading.actor
    )


def _fate(reading, play):
    was, swings = _subject(reading), play.own_swings
    now, hit = play[was.id], any(one.roll.passed for one in swings)
    if hit and "down" in now.conditions:
        return "dead" if "dead" in now.conditions else "down"
    shown = {one["fate"] for one in reading.shown["fates"]}
    if reading.view.system.brawls and shown.isdisjoint(("miss", "hurt", "wounded")) and shown - {"down", "dead"}:
        return now.bind or "unhindered"
    if not hit:
        return "miss"
    if "pinned" in now.conditions and not reading.view.system.brawls:
        return "pinned"
    if play.all(ev.Became, who=was.id, change="stunned"):
        return "stunned"
    return "held" if swings[0].struck.kind == "grapple" else "wounded" if now.wounds > was.wounds else "hurt"


@reads_part("fates")
def _ending(reading, ending):
    yield reading.chance(ending.pop("percent"), lambda play: _fate(reading, play) == ending["fate"])
    shown = {one["fate"] for one in reading.shown["fates"]}
    yield Always(reading.plays, lambda play: _fate(reading, play) in shown)


@reads_part("")
def _whole(reading, shown):
    if "fates" not in shown and isinstance(reading.command, Attack | Pummel):
        target = reading.command.target
        endings = {"stunned", "down", "dead"}
        yield Always(reading.plays, lambda play: [one.change not in endings for one in play.all(ev.Became, who=target)])
    if not (reading.blind or shown.get("rolls")):  # Then there is no way to enter real dice.
        yield Always(reading.provoking, lambda play: not play.all(ev.Checked | ev.Rolled))


@reads_part("gauge")
def _gauge(reading, gauge):
    one = (
        reading.battle.creatures[reading.command.target] if reading.command.do == "spend_control" else _subject(reading)
    )
    most = holds.maximum(reading.view, one)
    yield Fact((gauge.pop("control"), gauge.pop("stun"), gauge.pop("maximum")) == (one.control, one.stun, most))
    thresholds, order = gauge.pop("thresholds"), (None, "grabbed", "grappled", "restrained", "incapacitated")

    def agrees(play):
        now = play[one.id]
        return now.bind == order[sum(now.control + now.stun >= least for least in thresholds)]

    yield Always(reading.plays, agrees)


@reads_part("menu")
def _menu_item(reading, item):
    """Its chance is that of its own preview, which is a kind that is checked in its turn."""
    if "percent" in item:
        yield Fact(item.pop("percent") == reading.ask(command_of(item["command"]), reading.hand)["odds"]["percent"])
    if many := re.fullmatch(r"Pile on ×(\d+)", item["label"]):
        del item["label"]
        yield Fact(len(Plays(reading.battle, command_of(item["command"]), reading.hand).one.swings) == int(many[1]))
    if "price" in item and "command" in item:
        play, price = Plays(reading.battle, command_of(item["command"]), reading.hand).one, item.pop("price")
        command = command_of(item["command"])
        foe = reading.view[command.target].sheet.side != reading.battle.setting.party
        secret = reading.blind and foe and reading.view.system.control_is_hit_points  # It would tell his hit points.
        yield Fact(price == (0 if secret and isinstance(command, SpendControl) else -play.all(ev.Brawled)[0].change))
        if injury := re.fullmatch(r"Injure, (\d+) hp", item.pop("label")):
            yield Fact(play.all(ev.Hurt)[0].damage == int(injury[1]))


def is_allowed(reading, command):
    try:
        return bool(Plays(reading.battle, command).one)
    except Refusal:
        return False


@reads_part("speed")
def _speed(reading, speeds):
    least, value, most = (speeds.pop(key) for key in ("least", "value", "most"))
    yield Fact(least <= value == reading.command.speed <= most)
    yield Fact([is_allowed(reading, replace(reading.command, speed=at)) for at in (least, most, most + 1)] == [1, 1, 0])


@reads_part("amount")
def _amount(reading, amounts):
    least, value, most = (amounts.pop(key) for key in ("least", "value", "most"))
    injures = isinstance(reading.command, SpendControl)
    yield Fact(least <= value == (reading.command.hp if injures else reading.command.hexes) <= most)
    if injures:
        yield Fact([is_allowed(reading, replace(reading.command, hp=hp)) for hp in (most, most + 1)] == [1, 0])


# Blows


def _swings(play, when):
    """His own, in a play that meets the condition."""
    return play.own_swings if when is None or bool(play.winners) == (when != "held") else []


@reads(rf"Hits with the (.+?){_WHEN}: <P>")
def _added_blow(reading, weapon, when, percent):
    yield reading.chance(percent, lambda play: [one.roll.passed for one in _swings(play, when)])
    yield Always(reading.plays, lambda play: [one.struck.weapon == weapon for one in play.own_swings])


@reads(r"(?:Damage|Stun|Control|Control shed): <DICE>")
def _damage(reading, dice):
    if isinstance(reading.command, commands.Area):
        yield from _area_damage(reading, None, dice)
        return
    if isinstance(reading.command, SpendControl):
        yield Always(reading.plays, lambda play: play.all(ev.Hurt)[0].damage == int(dice))
        return
    why = [re.sub(r", against a large foe| \(doubled.*", "", line) for line in reading.row.pop("why")]
    criticals = any(row["label"].startswith("Critical") for row in reading.shown["after"])

    def agrees(swing):
        if swing.damage.critical:  # Its dice have a row of their own, unless every hit is critical.
            return criticals or swing.dice == dice
        working = roll_breakdown.as_lines(roll_breakdown.modifier_rows(swing.damage.modifiers))
        return swing.dice == dice and why == [f"{capital(swing.struck.weapon)}: {written(swing.damage.dice)}", *working]

    yield Always(reading.plays, lambda play: [agrees(one) for one in play.own_swings if one.damage])


@reads(rf"Critical, for <DICE>{_WHEN}: <P>")
def _critical(reading, dice, when, percent):
    def criticals(play):
        return [one for one in _swings(play, when) if one.damage and one.damage.critical]

    yield reading.chance(percent, lambda play: bool(criticals(play)) if _swings(play, when) else None)
    yield Always(reading.plays, lambda play: [one.dice == dice for one in criticals(play)])


@reads(rf"Staggers{_WHEN}, unless it fells: <P>")
def _staggers(reading, when, percent):
    def staggers(play, swing):
        felled = swing.roll.passed and "down" in play[swing.struck.target].conditions
        return bool(play.all(ev.Became, change="staggered")) or (
            felled and swing.roll.face >= swing.roll.check.needs + 5
        )

    yield reading.chance(percent, lambda play: [staggers(play, one) for one in _swings(play, when)])


@reads(r"Armour stops: <N>")
def _armour(reading, most):
    def agrees(play):
        landed = [one.damage.total for one in play.own_swings if one.damage]
        stopped = [one.dr for one in play.all(ev.Brawled, pool="stun")]
        return stopped == [min(int(most), points) for points in landed]

    yield Always(reading.plays, agrees)


@reads(r"(?:Costs hit points|Wounds|Exhausts) too: <P>")
def _injury(reading, percent):
    def health(one):
        return one.hp, one.temp_hp, one.wounds, one.exhaustion, one.death_saves[1]

    was = _subject(reading)
    yield reading.chance(percent, lambda play: health(play[was.id]) != health(was))


@reads(r"Falls <N> ft, for <DICE>: <P>")
def _falls(reading, ft, dice, percent):
    was, ground = _subject(reading), reading.view.ground
    yield reading.chance(percent, lambda play: bool(play.all(ev.Rolled, kind="fall", who=was.id)))

    def agrees(play):
        drop = ground(was.brink or was.at).elevation_ft - ground(play[was.id].at).elevation_ft
        return [(str(one.throw), drop) == (dice, int(ft)) for one in play.all(ev.Rolled, kind="fall")]

    yield Always(reading.plays, agrees)


@reads(r"Hits to expect: ([\d.]+)(?: of <N>)?")
def _hits(reading, mean, of):
    yield Mean(reading.plays, lambda play: sum(one.roll.passed for one in play.own_swings), float(mean))
    yield Fact(of is None or len(reading.plays.one.own_swings) == int(of))


def swing_claims(reading, place, dice, percent):
    """Of the blow that is rolled in some place."""

    def deals(play):
        swing = play.own_swings[place]
        return swing.dice == dice if swing.damage and not swing.damage.critical else None

    return [reading.chance(percent, lambda play: play.own_swings[place].roll.passed), Always(reading.plays, deals)]


def _interrupters(play, occasion):
    unasked = {one.struck.who for one in play.swings if one.struck.occasion == occasion}
    return unasked | {one.who for one in play.offers if one.occasion == occasion}


@reads(r"<WHO> (?:hits|each hit), for <DICE>(?: stun)?: <P>")
def _interrupt(reading, names, dice, percent):
    occasion = "opportunity" if reading.row["rule"] == "opportunity-attacks" else "set"
    plays = reading.provoking if occasion == "opportunity" else reading.plays

    def claims_of(id_):
        def own(play):
            return [one for one in play.swings if (one.struck.who, one.struck.occasion) == (id_, occasion)]

        def deals(play):
            return [one.dice == dice for one in own(play) if one.damage and not one.damage.critical]

        return [
            reading.chance(percent, lambda play: [one.roll.passed for one in own(play)], plays),
            Always(plays, deals),
            Sometimes(reading.unopposed, lambda play: id_ in _interrupters(play, occasion)),
        ]

    yield reading.each(names, claims_of)


@reads(r"(?:Each of )?(.+?)(?: × <N>, each|,) for <DICE>: <P>")
def _one_of_several(reading, what, number, dice, percent):
    swings = list(enumerate(one.struck for one in reading.plays.one.own_swings))
    if swings[0][1].kind == "grapple":
        places, number = [at for at, one in swings if one.who in reading.ids_of(what)], reading.size_of(what)
    else:
        places = [at for at, one in swings if capital(one.weapon) == what]
    yield AtLeast(int(number or 1), [swing_claims(reading, place, dice, percent) for place in places])


@reads(r"(\d+) creatures may each (strike first|make an opportunity attack).*")
def _many_interrupts(reading, number, what):
    occasion = "set" if what == "strike first" else "opportunity"
    yield Sometimes(reading.unopposed, lambda play: len(_interrupters(play, occasion)) == int(number))


# Holds


@reads(r"Each try: <P>")
def _each_try(reading, percent):
    yield reading.chance(percent, lambda play: play.passed("save"))


@reads(r"Wins every try: <P>")
def _every_try(reading, percent):
    yield reading.chance(percent, lambda play: all(play.passed("save")))


@reads(r"<N> other holds? would remain whatever is rolled\.")
def _other_holds(reading, number):
    yield Always(reading.plays, lambda play: len(play[reading.actor.id].holds) >= int(number))
    yield Fact(len(reading.actor.holds) - len(reading.plays.one.passed("save")) == int(number))


@reads(r"<WHO> has <N> of the <N> control, and only that can be shed\.")
def _control_to_shed(reading, name, own, whole):
    actor = reading.actor
    yield Fact((actor.hold_of(reading.ids_of(name)[0]).control, actor.control) == (int(own), int(whole)))
    yield Always(reading.plays, lambda play: play[actor.id].control >= int(whole) - int(own))


@reads(r"Stun shed: <DICE>")
def _stun_shed(reading, dice):
    yield Always(reading.plays, lambda play: [str(one.throw) == dice for one in play.all(ev.Rolled, kind="recover")])


@reads(r"Costs an attack, and control: <N> of <N>")
def _price(reading, cost, of):
    yield Fact(reading.battle.creatures[reading.command.target].hold_of(reading.actor.id).control == int(of))
    yield Always(reading.plays, lambda play: play.all(ev.Brawled)[0].change == -int(cost))


@reads(r"No die is rolled\. Afterwards .+ is (\w+), with <N> control left on it\.")
def _after_spending(reading, state, control):
    def agrees(play):
        now = play[reading.command.target]
        return not play.all(ev.Checked) and (now.bind or "unhindered", now.control) == (state, int(control))

    yield Always(reading.plays, agrees)


@reads(r"So far: <N> made, <N> failed")
def _death_saves(reading, made, failed):
    yield Fact(reading.actor.death_saves == (int(made), int(failed)))


# Pushes, charges and cliffs


def _clash(play):
    return next((clash for clash, _ in play.clashes.values()), None)


def of_weights(reading, weights):
    said = {key: weights.pop(key) for key in ("ours_lb", "theirs_lb", "ours", "theirs")}
    yield Always(reading.plays, lambda play: _clash(play) and roll_breakdown.clash_weights(_clash(play)) == said)


@reads(r"(?:<N> deep|not braced) · ([\d,]+) lb")
def _pyramid(reading, depth, lb):
    clash = _clash(reading.unopposed.one)
    yield Fact(f"{weight.total_lb(clash.pyramid):,}" == lb and (clash.depth == int(depth) if depth else clash.flanked))


@reads(r"speed <N>(?: · ([\d,]+) lb)?")
def _lane(reading, speed, lb):
    play = reading.unopposed.one
    if clash := _clash(play):
        yield Fact((clash.speed, f"{roll_breakdown.force_lb(clash):,}") == (int(speed), lb))
    else:
        yield Fact((play.all(ev.Charged)[0].speed, None) == (int(speed), lb))


@reads(r"run-up (?:<HEXES> .*|<N> of <N>)")
def _run_up(reading, enough, some, needed):
    body = reading.view.body_of(reading.actor)
    yield Fact(body.stride.hexes == int(enough or some) and momentum.is_run_up(body) == bool(enough))
    yield Fact(needed is None or momentum.run_up_hexes(body) == int(needed))


@reads(
    r"Only a push: (?:an overrun needs (?:a run-up last round, and )?a speed of 7|(?!an).+?)\.(?: Only the <HEXES> .*)?"
)
def _only_a_push(reading, speed):
    def agrees(clash):
        return not clash.overrun and (speed is None or clash.speed == int(speed))

    yield Always(reading.plays, lambda play: [agrees(clash) for clash, _ in play.clashes.values()])


@reads(r"The charge is stopped: <P>")
def _stopped(reading, percent):
    yield reading.chance(percent, lambda play: not play.clashes)


@reads(r"If not, it wins: <P>")
def _past_spears(reading, percent):
    yield reading.chance(percent, lambda play: bool(play.winners) if play.clashes else None)


@reads(r"Trample: <DICE>")
def _trample(reading, dice):
    yield Always(reading.plays, lambda play: [str(one.throw) == dice for one in play.all(ev.Rolled, kind="trample")])


@reads(r"From ([\d,]+) lb, speed included\. .*")
def _trampling_weight(reading, lb):
    yield Fact(f"{roll_breakdown.force_lb(_clash(reading.unopposed.one)):,}" == lb)


@reads(r"Keeps footing \(.*\): <P>")
def _footing(reading, percent):
    yield reading.chance(percent, lambda play: play.passed("footing"))


@reads(r"[Rr]uns on:? <N>(?: hex(?:es)?)?")
def _runs_on(reading, hexes):
    def agrees(play):
        return sum(len(one.path) - 1 for one in play.all(ev.Moved, gait="run_on")) == int(hexes)

    yield Always(reading.plays, lambda play: agrees(play) if any(play.passed("footing")) else None)


@reads(r"Speed afterwards: <N>(?: · can overrun)?")
def _speed_afterwards(reading, speed):
    yield Always(reading.plays, lambda play: play.all(ev.ChargeEnded)[0].speed in (0, int(speed)))
    yield Sometimes(reading.unopposed, lambda play: play.all(ev.ChargeEnded)[0].speed == int(speed))


def catches(reading, id_, percent):
    chance = reading.chance(percent, lambda play: play.passed("edge", who=id_), reading.unopposed)
    return [chance, Fact(id_ in {one["who"] for one in reading.shown["marks"]["ghosts"] if one["falls"]})]


@reads(r"If so, catches the edge: <P>")
def _catches_when_stunned(reading, percent):
    yield reading.chance(percent, lambda play: play.passed("edge", who=reading.shown["target"]))
    if reading.blind:  # For all that he knows, no blow stuns.
        del reading.row["why"]


@reads(r"If it stuns or fells <WHO>, there is a fall of <N> ft\.")
def _may_fall(reading, name, ft):
    was, ground = _subject(reading), reading.view.ground
    yield Fact(
        reading.ids_of(name) == [was.id] and ground(was.brink).elevation_ft - ground(was.at).elevation_ft == int(ft)
    )


@reads(r"A stunning blow drives <WHO> over the edge: a drop of <N> ft\.")
def _stunned_over_the_edge(reading, name, ft):
    id_ = reading.ids_of(name)[0]
    yield Always(reading.plays, lambda play: [one.drop_ft in (0, int(ft)) for one in play.all(ev.Driven, who=id_)])


@reads(r"(?:<WHO> catches the edge|Catching the edge: <WHO>, each): <P>")
def _catches(reading, one, several, percent):
    yield reading.each(one or several, lambda id_: catches(reading, id_, percent))


@reads(r"<WHO> would go over a drop of <N>(?: to <N>)? ft(?:: <P>(?: each)? to catch the edge)?\.")
def _goes_over(reading, names, least, most, percent):
    def agrees(play):
        drops = [one.drop_ft for one in play.all(ev.Driven) if one.drop_ft]
        return bool(drops) and (len(drops), min(drops), max(drops)) == (
            reading.size_of(names),
            int(least),
            int(most or least),
        )

    yield Sometimes(reading.unopposed, agrees)
    if percent:
        yield reading.each(names, lambda id_: catches(reading, id_, percent))


@reads(r"Falling damage: <DICE>")
def _falling_damage(reading, dice):
    yield Sometimes(
        reading.unopposed, lambda play: dice in [str(one.throw) for one in play.all(ev.Rolled, kind="fall")]
    )


def of_a_ghost(reading, ghost):
    id_, place = ghost["who"], (ghost.pop("at"), ghost.pop("facing"))
    yield Sometimes(reading.unopposed, lambda play: (play[id_].at, play[id_].facing) == place)
    if "label" in ghost:
        yield from catches(reading, id_, ghost.pop("label").removesuffix("%"))


# Getting about


def _walked(play):
    return sum(len(one.path) - 1 for one in play.all(ev.Moved))


@reads(r"(?:Walk|Run|Ride|Gallop|Crawl) <HEXES>")
def _way(reading, hexes):
    yield Fact(_walked(reading.plays.one) == int(hexes))


@reads(r"(?:Move: |run |)<N>(?: of <N>|, at (\w+ pace))?(?: · run-up)?")
def _move(reading, cost, of, pace):
    if isinstance(reading.command, commands.FormationOrder):
        yield Fact({one.cost for one in reading.plays.one.all(ev.Moved)} == {int(cost)})
        return
    play, view = reading.plays.one, reading.view
    body = view.body_of(reading.actor)
    yield Fact(play[body.id].spent.move - view.spent(body).move == int(cost))
    yield Fact(of is None or round_budget.move_left(view, body) == int(of))
    yield Fact(pace is None or PACES[play.all(ev.Moved)[0].pace] == pace)


def _height(reading):
    actor, ground = reading.view.body_of(reading.actor), reading.view.ground
    start, end = (actor.brink, actor.at) if actor.brink else (actor.at, reading.command.to)
    return abs(ground(start).elevation_ft - ground(end).elevation_ft)


@reads(r"(?:.+ may c|C)limb <N> ft (?:up|down)|(?:.+ may j|J)ump down <N> ft")
def _cliff(reading, climb, jump):
    yield Fact(_height(reading) == int(climb or jump))


@reads(r"Each 10 ft: <P>")
def _each_ten_feet(reading, percent):
    yield reading.chance(percent, lambda play: play.passed("climb"))


@reads(r"Damage from a fall of <N> ft: <DICE>")
def _own_fall(reading, ft, dice):
    yield Fact(_height(reading) == int(ft))
    yield Always(reading.plays, lambda play: str(play.all(ev.Rolled, kind="fall")[0].throw) == dice)


# Areas


@reads(r"(?:\w+ would catch|It catches) <N> creatures\.?|\w+ · <N> caught")
def _caught(reading, *numbers):
    play = Plays(reading.battle, replace(reading.command, damage="1", save=None, push=0)).one
    yield Fact(len({one.who for one in play.all(ev.Hurt)}) == int(max(numbers, key=bool)))


@reads(r"<WHO> (?:saves|each save): <P>")
def _saves(reading, names, percent):
    def claims_of(id_):
        return [reading.chance(percent, lambda play: play.passed("save", who=id_))]

    saving = [one.who for one in reading.plays.one.all(ev.Checked, kind="save") if one.who in reading.ids_of(names)]
    yield AtLeast(reading.size_of(names), list(map(claims_of, saving)))


@reads(r"Failures to expect: ([\d.]+) of <N>")
def _failures(reading, mean, of):
    yield Mean(reading.plays, lambda play: play.passed("save").count(False), float(mean))
    yield Fact(len(reading.plays.one.passed("save")) == int(of))


@reads(r"Damage, (half|none) on a save: <DICE>")
def _area_damage(reading, on_a_save, dice):
    def agrees(play):
        (tossed,) = play.all(ev.Tossed)
        saved = {one.who for one in play.all(ev.Checked, kind="save", passed=True)}
        taken = {one.who: one.damage for one in reversed(play.all(ev.Hurt))}
        fallen = {
            one.id for rolled in play.all(ev.Rolled, kind="fall") for one in reading.view.pair(reading.view[rolled.who])
        }
        halved = tossed.total // 2 if on_a_save == "half" else 0
        shares = [
            damage == (halved if who in saved else tossed.total) for who, damage in taken.items() if who not in fallen
        ]
        return [tossed.expression == dice, *shares]

    yield Always(reading.plays, agrees)


@reads(r"<WHO> (?:goes|each go) down: <P>")
def _goes_down(reading, names, percent):
    yield reading.each(names, lambda id_: [reading.chance(percent, lambda play: "down" in play[id_].conditions)])
