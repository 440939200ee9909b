"""Words an action as one sentence for the log, and names the rule that it comes under."""

from ...rules.core.bearings import Line
from ...rules.core.hexes import bearing
from ...rules.core.refusal import agreeing, count
from ...rules.model import events as ev
from ..actions.registry import words
from ..protocol.wire import Named
from ..protocol.wire_rows import Rule
from ..util.english import capital, compass, compass_of, group, listed, of_many, ordinal, plain
from ..visibility.redact_stats import SECRET_DICE
from . import roll_breakdown
from .event_query import EventQuery, blows

Sentence = list[str | Named]
Told = tuple[Sentence, Rule]

_ARRANGED: dict[ev.Arrangement, str] = {
    "placed": " is placed",
    "added": " is added",
    "edited": " is edited",
    "hid": " is hidden",
    "showed": " comes into view",
    "removed": " is removed",
    "saddled": " is put in the saddle",
    "unsaddled": " is taken out of the saddle",
    "instructed": " has new orders",
}
_ALONE: dict[ev.Change, tuple[str, Rule]] = {
    "standing": (" stands up", "moving"),
    "let_go": (" lets go", "cliffs"),
    "left": (" leaves the field", "moving"),
}
_HP_VERBS = {"damage": "deals damage to", "healing": "heals", "temp_hp": "gives temporary hit points to"}
INTERRUPTS: tuple[ev.Occasion, ...] = ("opportunity", "set")


def doing(did: ev.Did, *, failed: bool = False) -> str:
    """The verb for a deed, such as "draws the sword"."""
    told = words()[did.what]
    return (told.failed if failed else told.verb).format(thing=did.thing, number=did.number)


def sentence(happened: EventQuery) -> Told:
    """The sentence for an action, from the first of its events that tells what it was."""
    for way in (_turn_or_setup, _collision, _by_the_game_master, _blows, _deed, _movement):
        if told := way(happened):
            return told
    raise AssertionError(f"there are no words for {happened.story.events}")


def _turn_or_setup(happened: EventQuery) -> Told | None:
    if turn := happened.first(ev.TurnBegan):
        who: Sentence = [happened.named(*turn.acting)] if turn.acting else [capital(turn.side or "Nobody")]
        who = [{"name": turn.formation}] if turn.formation else who
        if turn.new_round:  # Worded so that "Round N" stands on a page once, as the present round.
            return [f"The {ordinal(turn.round)} round begins"], "turns"
        return ["Initiative: " if happened.has(ev.Ranked) else "", *who, " to act"], "turns"
    if ranked := happened.every(ev.Ranked):
        rolled = any(one.faces or one.throw == SECRET_DICE for one in ranked)
        return [f"Initiative is {'rolled' if rolled else 'set'}"], "turns"
    arranged = happened.first(ev.Arranged)
    if arranged is None:
        return None
    if arranged.formation:
        verb = " is/are hidden" if arranged.what == "hid" else " comes/come into view"
        return [{"name": arranged.formation}, agreeing(arranged.formation, verb)], "the-game-masters-hand"
    if arranged.what == "instructed" and arranged.number > 1:
        return [f"{arranged.number} creatures have new orders"], "the-game-masters-hand"
    if arranged.who:
        return [happened.named(arranged.who), _ARRANGED[arranged.what]], "the-game-masters-hand"
    if arranged.what in ("rewound", "rewound_unseen"):
        when = "its starting position" if "start" in arranged.changed else f"the {ordinal(arranged.number)} round"
        return [f"The battle is rewound to {when}"], "the-game-masters-hand"
    changed = ", ".join(arranged.changed).replace("_", " ")
    without = f", without {listed(arranged.changed)}" if arranged.changed else ""
    fog_area = {"room": "A room is", "field": "The whole field is"}.get(changed, count(arranged.number, "hex", "hexes"))
    said = {
        "configured": "The battle’s settings are changed" + (f": {changed}" if changed else ""),
        "arrived": f"The party arrives, {arranged.number} strong{without}"
        if arranged.number
        else f"The party is brought up to date{without}",
        "added": f"{count(arranged.number, 'creature')} are added",
        "fogged": f"{fog_area} covered",
        "unfogged": f"{fog_area} revealed",
        "played_on": "Play goes on",
        "mapped": "The map image is laid",
        "unmapped": "The map image is taken away",
        "painted": f"{count(arranged.number, 'hex', 'hexes')} painted",
        "built": f"{count(arranged.number, 'edge')} changed",
        "labelled": f"The label “{''.join(arranged.changed)}” is written",
        "unlabelled": f"The label “{''.join(arranged.changed)}” is removed",
        "label_moved": f"The label “{''.join(arranged.changed)}” is moved",
        "resized": f"The field is now {changed} hexes",
        "group_moved": f"{count(arranged.number, 'creature')} moved",
        "group_copied": f"{count(arranged.number, 'creature')} copied",
        "group_removed": f"{count(arranged.number, 'creature')} removed",
    }
    return [said[arranged.what]], "the-game-masters-hand"


def _collision(happened: EventQuery) -> Told | None:
    clash, charged = happened.first(ev.Clashed), happened.first(ev.Charged)
    if clash:
        rule: Rule = "overrunning" if clash.overrun else "charging" if charged else "pushing"
        return _clash(happened, clash, " charges and" if charged else ""), rule
    if not charged:
        return None
    spears = [blow.who for blow, roll in blows(happened.story.events) if blow.occasion == "set" and roll.passed]
    if spears and any(one.change in ("stunned", "down", "dead") for one in happened.every(ev.Became)):
        stops = " stops " if len(spears) == 1 else " stop "
        return [happened.named(*spears), stops, happened.named(charged.who), "’s charge"], "spears-and-lances"
    moves = happened.every(ev.Moved)
    far = sum(len(moved.path) - 1 for moved in moves)
    if not far:
        return [happened.named(charged.who), "’s charge gets nowhere"], "charging"
    way = compass_of(Line.through(moves[0].path[0], moves[-1].path[-1]), happened.orientation)
    return [happened.named(charged.who), f" charges {count(far, 'hex', 'hexes')} {way}"], "charging"


def _clash(happened: EventQuery, clash: ev.Clashed, charge: str) -> Sentence:
    actor, foes = happened.named(clash.who), happened.named(*clash.foes)
    if clash.outcome == "trampled":
        return [actor, " overruns ", foes]
    if clash.outcome == "held":
        holds = " holds against " if len(clash.foes) == 1 else " hold against "
        return [foes, holds, actor, "’s charge" if charge else "’s push"]
    if clash.block:
        return [actor, f"{charge} cannot shift ", foes, f": {roll_breakdown.blocked_by(clash.block, happened.name)}"]
    driven = happened.every(ev.Driven)
    over = [event.who for event in driven if event.drop_ft]
    if over and len(over) == len({event.who for event in driven}):
        return [actor, f"{charge} pushes ", foes, " over the edge"]
    behind = f", and {group([happened.name(id_) for id_ in over])} over the edge" if over else ""
    return [actor, f"{charge} pushes ", foes, f" back{behind}"]


def _of_all(happened: EventQuery, ids: list[str], deed: str) -> Sentence:
    return [happened.named(*ids), f" {of_many(deed) if len(set(ids)) > 1 else deed}"]


def _by_the_game_master(happened: EventQuery) -> Told | None:
    if blast := happened.first(ev.Blasted):
        ids = [one.who for one in happened.story.events if isinstance(one, ev.Checked | ev.Hurt | ev.Driven)]
        what = capital(blast.name)
        return ([f"{what} catches ", happened.named(*ids)] if ids else [f"{what} goes off"]), "areas"
    if tossed := happened.first(ev.Tossed):
        if tossed.purpose in ("open", "secret"):
            roller: Sentence = [{"name": tossed.by}] if tossed.by else ["The game master"]
            secretly = " in secret" if tossed.purpose == "secret" else ""
            return [*roller, f" rolls {tossed.expression}{secretly}: ", {"name": plain(tossed.total)}], (
                "the-game-masters-hand"
            )
        revived = [one.who for one in happened.every(ev.Became) if one.change == "revived"]
        ids = [one.who for one in happened.story.events if isinstance(one, ev.Hurt | ev.Tallied)] + revived
        deed = _HP_VERBS[tossed.purpose]
        nobody = {"healing": "nobody: none is hurt", "temp_hp": "nobody: they do not add to those that one has"}
        whom = happened.named(*ids) if ids else nobody.get(tossed.purpose, "nobody")
        return [f"The game master {deed} ", whom], "hit-points"
    if (notes := happened.every(ev.Noted)) and not happened.has(ev.Did):
        note = notes[0]
        lasts = f", for {count(note.rounds, 'round')}" if note.rounds else ""
        said = f": {note.text}{lasts}" if note.begins else f": “{note.text}” ends"
        return [happened.named(*(one.who for one in notes)), said], "the-game-masters-hand"
    return None


def _blows(happened: EventQuery) -> Told | None:
    own = [(blow, roll) for blow, roll in blows(happened.story.events) if blow.occasion not in INTERRUPTS]
    if not own:
        return None
    lead, hits = own[0][0], [blow for blow, roll in own if roll.passed]
    actors, target = happened.named(*(blow.who for blow, _ in own)), happened.named(lead.target)
    pools = {event.pool for event in happened.every(ev.Brawled)}
    if lead.kind == "counter":
        return [actors, " wrestles against " if hits else " fails to loosen ", target, "’s hold"], "taking-control"
    if lead.kind == "grapple":
        rule: Rule = "grappling" if own[0][1].check.ac is not None else "taking-control"
        if len(own) > 1:
            take = {0: "none takes", 1: "1 takes", len(own): "all take"}.get(len(hits), f"{len(hits)} take")
            take = "both take" if len(hits) == len(own) == 2 else take
            anew = sum(one.held for one in happened.every(ev.Held)) == len(hits)  # Otherwise some had hold already.
            return [actors, " pile on ", target, f": {take} hold" if anew else f": {len(hits)} of them hit"], rule
        return [actors, " grapples " if hits else " fails to grapple ", target], rule
    if lead.kind == "fist":
        rule = "pummelling" if own[0][1].check.ac is not None else "striking"
        verb = " swings at and misses " if not hits else " punches " if pools or rule == "pummelling" else " strikes "
        return [actors, verb, target], rule
    share = f"{len(hits)} of {len(own)}" if 0 < len(hits) < len(own) else "both" if len(own) == 2 else f"all {len(own)}"
    shot = lead.kind == "missile"
    how = f" with {share} attacks" if len(own) > 1 else f" with the {lead.weapon}" if shot else ""
    verb = " misses " if not hits else " hits "
    return [actors, verb, target, how], "missiles" if shot else "attacks"


def _deed(happened: EventQuery) -> Told | None:
    deeds = happened.every(ev.Did)
    if not deeds:
        return None
    did, checks = deeds[0], happened.every(ev.Checked)
    rolls = [one for one in checks if one.kind in ("save", "climb") or (one.kind, one.who) == ("attack", did.who)]
    rule: Rule = "spending-control" if did.what == "disarm" and did.number else words()[did.what].rule
    if did.what == "resist":
        broken = [roll.against for roll in rolls if roll.passed and roll.against]
        if broken and len(broken) < len(rolls):
            return [happened.named(did.who), f" breaks {len(broken)} of {len(rolls)} holds"], rule
        tried = happened.named(*(one.target for one in deeds if one.target))
        return [happened.named(did.who), f" {doing(did, failed=not broken)} ", tried], rule
    said = doing(did, failed=not all(roll.passed for roll in rolls))
    if did.target:
        taken = f" of the {did.thing}" if did.what == "disarm" and did.thing else ""
        return [happened.named(did.who), f" {said} ", happened.named(did.target), taken], rule
    return _of_all(
        happened, [one.who for one in deeds], f"{said}, as a bonus action" if did.thing == "bonus" else said
    ), rule


def _movement(happened: EventQuery) -> Told | None:
    if (tried := happened.first(ev.Checked)) and tried.kind == "climb":
        said = " climbs back up" if tried.passed else " fails to climb back"
        if any(one.change == "prone" for one in happened.every(ev.Became)):
            said += ", and lies prone for lack of room"
        return [happened.named(tried.who), said], "cliffs"
    if became := next((one for one in happened.every(ev.Became) if one.change in _ALONE), None):
        said, rule = _ALONE[became.change]
        return [happened.named(became.who), said], rule
    if moves := happened.every(ev.Moved):
        moved = moves[0]
        if fog := next((one.fog for one in moves if one.fog), None):
            return [
                happened.named(moved.rider or moved.who),
                f" {'goes' if fog == 'into' else 'comes'} {fog} the fog",
            ], "fog"
        verb = "rides" if moved.rider else {"run": "runs", "crawl": "crawls"}.get(moved.gait, "walks")
        hexes = count(sum(len(one.path) - 1 for one in moves), "hex", "hexes")
        direction = bearing(moved.path[0], moves[-1].path[-1])
        way = f" {compass(direction, happened.orientation)}" if direction is not None else ""
        return [happened.named(moved.rider or moved.who), f" {verb} {hexes}{way}"], "moving"
    if struck := happened.first(ev.Struck):
        return [happened.named(struck.target), " is stopped while breaking away"], "opportunity-attacks"
    if halted := happened.first(ev.Halted):
        return [happened.named(halted.who), " is stopped short"], "hidden-creatures"
    return None
