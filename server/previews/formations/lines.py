"""Previews of line against line, file by file: the charge, the attack, and what they share with the push."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from ....rules.core.dice import Check
from ....rules.core.hexes import Hex, heading
from ....rules.core.refusal import count
from ....rules.draft import Draft
from ....rules.formations import charge_odds
from ....rules.formations.charge_odds import ChargeOdds
from ....rules.mechanics import weight
from ....rules.mechanics.sampling import Chance
from ....rules.model import events as ev
from ....rules.model.blows import Blow
from ....rules.model.commands import FormationOrder
from ....rules.model.formations import Formation
from ....rules.space.reach import nearest
from ...narration import roll_breakdown
from ...narration.event_query import clashes, every, forcings
from ...protocol.wire_formations import FileView, OrderPreview
from ...protocol.wire_rows import Row, Rule
from ...util.english import capital, compass, percent, pounds
from ...visibility.odds_bands import band_of, heft_of
from ...visibility.redact_stats import RoughCheck, seen_blow, seen_check, seen_clash
from .. import blows as blow_previews
from .. import doors
from ..builder import PreviewBuilder

_RECENT_CHARGES: deque[tuple[object, ChargeOdds]] = deque(maxlen=4)


def expected_of(builder: PreviewBuilder, expected: Fraction, of: int) -> str:
    """Word how many of some are to be expected."""
    return band_of(100 * expected / of).share if builder.viewer.rough else f"{float(expected):.1f} of {of}"


def _chance(builder: PreviewBuilder, chance: Fraction) -> str:
    return builder.estimate(Chance(chance, exact=True))


def file_view(
    builder: PreviewBuilder, clash: ev.Clashed, check: Check | None, chance: Fraction, ours: Sequence[Hex]
) -> FileView:
    """One pusher against his foes, with the working of his roll."""
    viewer = builder.viewer
    foes = builder.name(clash.foes[0]) if len(clash.foes) == 1 else builder.names(clash.foes)
    file: FileView = {
        "who": clash.who,
        "at": clash.at,
        "direction": clash.direction,
        "percent": percent(chance),
        "ours": list(ours),
        "theirs": list(clash.hexes),
        "label": f"{builder.name(clash.who)} against {foes}",
        "rows": [],
    }
    if clash.block:
        file["rows"], file["blocked"] = (
            [{"label": roll_breakdown.blocked_by(clash.block, builder.name), "value": "no roll"}],
            True,
        )
    elif check:
        check = seen_check(viewer, check, "overbear", clash.who, clash)
        file["weights"] = roll_breakdown.weighed(seen_clash(viewer, clash))
        file["rows"] = roll_breakdown.clash_sums(file["weights"], check)
        file["rows"].append(
            {
                "label": capital(roll_breakdown.needs(check)),
                "value": "" if viewer.rough else roll_breakdown.chance_of(check),
            }
        )
    if clash.flanked:
        file["flanked"] = True
    return file


def headline(
    builder: PreviewBuilder, shown: OrderPreview, clashed: Sequence[ev.Clashed], chances: Sequence[Fraction]
) -> str:
    """Fill in the mean chance and the mean weights, and return the name of those whom the line meets."""
    files, known = shown["drill"]["files"], builder.known
    low, high = (extreme(file["percent"] for file in files) for extreme in (min, max))
    spread = "for each of" if low == high else f"on average, from {low}% to {high}%, for"
    needs = f"{spread} {len(files)} files" if len(files) > 1 else "for the one file in contact"
    viewer, shown["rolls"] = builder.viewer, True
    pushing = [load.who for one in clashed for load in one.thrust] if viewer.rough else []
    pushed = [load.who for one in clashed for load in one.pyramid] if viewer.rough else []
    if viewer.rough and len(files) > 1:
        needs = f"on average, for {len(files)} files"
    builder.odds(sum(chances, Fraction(0)) / len(chances), needs, of=[*pushing, *pushed])
    ours = round(sum(map(roll_breakdown.force_lb, clashed)) / len(clashed))
    theirs = round(sum(weight.total_lb(one.pyramid) for one in clashed) / len(clashed))
    hefts = (
        None if viewer.knows_figures(*pushing) else heft_of(ours, theirs),
        None if viewer.knows_figures(*pushed) else heft_of(theirs, ours),
    )
    builder.weights(roll_breakdown.weights((ours, f"{pounds(ours)} a file"), (theirs, pounds(theirs)), hefts), of=())
    foes = [id_ for one in clashed for id_ in one.foes]
    formations = {one.name if (one := known.formation_of(known[id_])) else None for id_ in foes}
    if flanked := sum(one.flanked for one in clashed):
        where = "They are" if flanked == len(clashed) else f"In {flanked} of {len(clashed)} files they are"
        builder.note(f"{where} taken in the flank or rear, and not braced.", "good", "formations", of=())
    if blocked := [one.block for one in clashed if one.block]:
        cannot = "That file" if len(blocked) == 1 else f"{len(blocked)} files"
        builder.note(
            f"{roll_breakdown.blocked_by(blocked[0], builder.name)}. {cannot} cannot give way.", "bad", "pushing", of=()
        )
    return (len(formations) == 1 and formations.pop()) or builder.names(foes)


def charge_held(builder: PreviewBuilder, command: FormationOrder) -> Draft:
    """A dry run of the charge in which every rider is held, so that each meets the line as it stands."""
    return builder.dry_run(replace(command, strike="none"), force="failure")


def _charge_odds(builder: PreviewBuilder, command: FormationOrder, chargers: int) -> ChargeOdds:
    """The sampled odds of a charge. The last few are cached, since a moving pointer asks for the same again."""
    asked = (command, builder.hand, builder.known.blind, builder.battle.whole())
    for question, odds in tuple(_RECENT_CHARGES):
        if question == asked:
            return odds
    odds = charge_odds.of_charge(builder.battle, command, chargers, blind=builder.known.blind, hand=builder.hand)
    if builder.battle.whole() == asked[-1]:  # A preview is worked out while play goes on.
        _RECENT_CHARGES.append((asked, odds))
    return odds


def charge(
    builder: PreviewBuilder, formation: Formation, command: FormationOrder, shown: OrderPreview
) -> list[ev.Event]:
    """Fill in the preview of a formation's charge, and return the events that it rests on.

    A rider's working is against the line as it stands. His chance allows for those who strike before him.
    """
    known, held = builder.known, charge_held(builder, command)
    met = [
        (clash, replace(roll.check, forced=builder.hand.forced) if roll else None)
        for clash, roll in clashes(held.events)
    ]
    met.sort(key=lambda one: formation.frame.lane(one[0].at))
    drill, way = shown["drill"], compass(command.direction or 0, known.setting.field.orientation)
    drill["lanes"] = [list(one.path) for one in every(held.events, ev.Moved)]
    shown["rule"], shown["title"] = "charging", f"Charge {way}"
    if not met and every(held.events, ev.Forced):
        bursting = builder.dry_run(replace(command, strike="none"))
        doors.charge(builder, bursting.events, formation.name)
        builder.ghosts(bursting)
        threats(builder, held)
        return held.events
    if not met:
        builder.ghosts(held)
        run_up = all(one.run_up for one in every(held.events, ev.ChargeEnded))
        builder.note("Meets nobody. It is a run-up for next round." if run_up else "Meets nobody.", of=())
        threats(builder, held)
        return held.events
    chargers = len(every(held.events, ev.Charged))
    odds = _charge_odds(builder, command, chargers)
    spears: dict[str, list[Blow]] = {}
    for blow in (offer.blows[0] for offer in held.offers if offer.occasion == "set"):
        spears.setdefault(known.master_of(known[blow.target]).id, []).append(blow)
    stops = {who: blow_previews.stopping(known, blows) for who, blows in spears.items()}
    chances = [odds.wins.get(clash.who, Fraction(0)) for clash, _ in met]
    for (clash, check), chance in zip(met, chances, strict=True):
        alone, who = check.chance if check else Fraction(0), clash.who
        file = file_view(builder, clash, check, chance, held.body_of(held[who]).hexes)
        if (stopped := stops.get(who)) is not None:
            alone *= 1 - stopped
            file["rows"] += [
                {
                    "label": f"Stopped first by {count(len(spears[who]), 'set spear')}",
                    "value": _chance(builder, stopped),
                },
                {"label": "To pass them and win", "value": _chance(builder, alone)},
            ]
        if percent(chance) != percent(alone) and not builder.viewer.rough:
            label = "After those who strike before him"
            file["rows"].append({"label": label, "value": builder.estimate(Chance(chance, exact=False))})
        builder.file(file)
    foe = headline(builder, shown, [clash for clash, _ in met], chances)
    shown["title"], shown["caption"] = f"Charge {foe}", f"{formation.name} may charge {foe}"
    for forced, roll in forcings(held.events):
        doors.beside(builder, forced, replace(roll.check, forced=builder.hand.forced))
    _charge_totals(builder, odds, [clash for clash, _ in met], spears_counted=None not in stops.values())
    threats(builder, held, {"set": odds.spear_hits, "opportunity": odds.opportunity_hits})
    return held.events


def _charge_totals(
    builder: PreviewBuilder, odds: ChargeOdds, met: Sequence[ev.Clashed], *, spears_counted: bool
) -> None:
    exact = odds.samples == 1
    # A rider who meets a foe only if those before him fail may be in no sample. He has a badge, so he is counted.
    unsampled = [clash for clash in met if clash.who not in odds.wins]
    overruns = odds.overruns | {clash.who: Fraction(0) for clash in unsampled if clash.overrun}
    pushes = odds.pushes | {clash.who: Fraction(0) for clash in unsampled if not clash.overrun}
    expected = "Expected" if spears_counted else "If past the spears, expected"
    for deed, chances in (("overrun a foe", overruns), ("push a foe", pushes)):
        if chances:
            value = expected_of(builder, sum(chances.values(), Fraction(0)), len(chances))
            builder.row(
                {
                    "label": f"{expected} to {deed}",
                    "value": value if exact or builder.viewer.rough else f"about {value}",
                },
                of=(),
            )
    builder.row({"label": "Chance that any wins", "value": builder.estimate(Chance(odds.any_wins, exact))}, of=())
    if pushes:
        who = f"{len(pushes)} can only push" if overruns else "Only a push"
        builder.note(f"{who}: an overrun needs a run-up last round, and a speed of 7.", "warning", "overrunning", of=())
    if not exact:
        builder.note(
            f"Each changes the line for the next, so these odds are from {odds.samples} sampled charges.", of=()
        )


def threats(builder: PreviewBuilder, dry: Draft, hits: Mapping[str, Fraction] | None = None) -> None:
    """Note the set spears and opportunity attacks that an order would meet. `hits` are those expected, if sampled."""
    for occasion, words in (("set", "set spear"), ("opportunity", "opportunity attack")):
        if blows := [offer.blows[0] for offer in dry.offers if offer.occasion == occasion]:
            expected = hits[occasion] if hits else sum((blow.check.chance for blow in blows), Fraction(0))
            most = max(len(blows), ceil(expected))  # A rider who breaks through may meet more.
            said = builder.share(expected, most, *blow_previews.parties(blows), whole=False)
            rule: Rule = "spears-and-lances" if occasion == "set" else "opportunity-attacks"
            text = f"It meets {count(len(blows), words)} first, of which {said} can be expected to hit."
            builder.note(text, "bad", rule, of=())
            if not builder.known.blind:
                builder.shown["rolls"] = True


def _blow_row(builder: PreviewBuilder, blow: Blow) -> Row:
    check, label = seen_blow(builder.viewer, blow), capital(blow.name)
    if builder.viewer.knows_figures(blow.who):
        label += f", {blow_previews.dealt(blow)}"
    if not isinstance(check, RoughCheck):
        label += f": {roll_breakdown.needs(check)}"
    row: Row = {"label": label, "value": roll_breakdown.chance_of(check)}
    if why := roll_breakdown.as_lines(roll_breakdown.check_rows(check)):
        row["why"] = why
    return row


def attack(builder: PreviewBuilder, dry: Draft, shown: OrderPreview) -> None:
    """Fill in the preview of the front rank's attack."""
    known = builder.known
    volleys: dict[str, list[Blow]] = {}
    for blow in dry.blows:
        volleys.setdefault(blow.who, []).append(blow)
    for who, blows in volleys.items():
        ours, theirs = (known.body_of(known[id_]) for id_ in (who, blows[0].target))
        start, at = nearest(ours, theirs)
        builder.file(
            {
                "who": who,
                "at": at,
                "direction": heading(start, at) or 0,
                "percent": percent(blow_previews.any_of([blow.check for blow in blows])),
                "ours": list(ours.hexes),
                "theirs": list(theirs.hexes),
                "label": f"{builder.name(who)} against {builder.name(blows[0].target)}",
                "rows": [_blow_row(builder, blow) for blow in blows],
            }
        )
    chances = [blow.check.chance for blow in dry.blows]
    hits, foes = sum(chances, Fraction(0)), builder.names([blow.target for blow in dry.blows])
    needs = f"to hit, on average, for {count(len(chances), 'blow')}"
    builder.odds(hits / len(chances), needs, of=blow_previews.parties(dry.blows))
    shown["rolls"], shown["rule"] = True, "attacks"
    shown["title"], shown["caption"] = f"Attack {foes}", f"{shown['caption']} {foes}"
    builder.row({"label": "Hits to expect", "value": expected_of(builder, hits, len(chances))}, of=())
