"""All shove: a line push by loose creatures. It is offered beside a lone push, and to any selection."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from ....rules.core.dice import NO_OVERRIDE, RollOverride
from ....rules.core.hexes import side_toward
from ....rules.core.refusal import Forbidden, Refusal, count
from ....rules.draft import Draft
from ....rules.formations import crowds, line_push
from ....rules.formations.crowds import Commands
from ....rules.formations.ranks import Laggards
from ....rules.model import events as ev
from ....rules.model.battle import Battle
from ....rules.model.commands import DIRECTION, LinePush
from ....rules.model.creatures import Creature
from ....rules.model.formations import Frame
from ....rules.push import forcing
from ....rules.push.forcing import ForceDoor
from ....rules.push.push_cache import PushCache
from ....rules.space import reach
from ...narration.blocked_members import reasons_blocked, why_blocked
from ...narration.event_query import every
from ...protocol.formation_requests import AimShove
from ...protocol.requests import Aim
from ...protocol.wire_formations import Drilling, OrderPreview
from ...protocol.wire_previews import MenuItem, Preview
from ...scenario.step_specs import override_of
from ...util.english import capital, compass
from ...visibility.viewer import GAME_MASTER, Viewer
from ..aiming import aim_at
from ..builder import PreviewBuilder, as_step, blank, digest
from ..preview import could_be_allowed
from . import line_push as line_push_preview

ACTION, LABEL = "all_shove", "All shove"
_LONE = ("push", "force_door")  # The actions that it stands beside.
_MUCH_BETTER = 25  # With so many points more than his own push, it is what a click is taken to mean.


def everyone(_: str) -> bool:
    """Whom the game master commands."""
    return True


def order_for(
    known: Draft, actors: Sequence[Creature], direction: int, commands: Commands, *, follow: bool
) -> LinePush:
    """The shove by some creatures, from their left to their right, in which nobody else's creature is moved."""
    lane = Frame(direction).lane
    actors = sorted(actors, key=lambda one: (lane(one.at), one.id))
    own = [known.body_of(one).id for one in actors]
    stay = crowds.not_to_be_moved(known, actors, direction, commands) if follow else own
    force = not all(crowds.has_a_foe(known, known.body_of(one), direction) for one in actors)
    return LinePush(tuple(one.id for one in actors), DIRECTION[direction], force=force, stay=tuple(stay))


def preview_shove(
    battle: Battle, order: LinePush, hand: RollOverride, viewer: Viewer, actor: str | None = None
) -> OrderPreview:
    """The preview of a line push by loose creatures, with its command and digest, or else its refusal."""
    drill: Drilling = {"formation": None, "state": [], "files": [], "lanes": [], "laggards": [], "ways": []}
    shown: OrderPreview = {**blank(actor or order.actors[0], LABEL, "all-shove"), "action": ACTION, "drill": drill}
    builder = PreviewBuilder(battle, shown, hand, viewer)
    known = builder.known
    actors = list({one.id: one for one in (known.master_of(known[id_]) for id_ in order.actors)}.values())
    try:
        events = line_push_preview.push(
            builder, "The crowd", actors, order.direction, shown, order.stay, force=order.force
        )
    except Refusal as refusal:
        shown["refusal"] = viewer.refusal(refusal)
        if isinstance(refusal, Forbidden) and not viewer.blind and could_be_allowed(battle, order, hand):
            shown["allowable"] = as_step(order, NO_OVERRIDE)
        return cast(OrderPreview, builder.finish())
    shown["command"], shown["digest"] = as_step(order, hand), digest(events, viewer)
    shown["title"], shown["rule"] = (
        f"{LABEL} {shown['title'].partition(' ')[2]}",
        "all-shove" if drill["files"] else shown["rule"],
    )
    shown["caption"] = shown["caption"].replace(" may push ", " may shove ", 1)
    follow = any(known.body_of(one).id not in order.stay for one in actors)
    shown["ticks"] = [{"flag": "advance", "label": "Follow up", "on": follow}]
    _note_who_joins(builder, events, order.stay if follow else ())
    lagging = every(events, ev.Lagged)
    drill["laggards"] = [{"who": one.who, "why": why_blocked(one, builder.name)} for one in lagging]
    for said in reasons_blocked(lagging, builder.name, "push"):
        builder.note(f"{capital(said)}.", "warning", of=())
    for waived in every(events, ev.Waived)[:1]:
        builder.waiver(waived)
    done = cast(OrderPreview, builder.finish())
    if len(done["drill"]["files"]) == 1:  # Its odds say all that the totals would.
        done["rows"] = [row for row in done["rows"] if row["label"] != "Expected to give way"]
    return done


def _note_who_joins(builder: PreviewBuilder, events: Sequence[ev.Event], staying: Sequence[str]) -> None:
    known, at_doors = builder.known, every(events, ev.Forced)
    pushers = [*(one.who for one in every(events, ev.Clashed)), *(id_ for one in at_doors for id_ in one.pushers)]
    clashes = [*every(events, ev.Clashed), *(one.clash for one in at_doors)]
    behind = {known.master_of(known[load.who]).id for one in clashes for load in one.backing} - set(pushers)
    said = f"{capital(builder.names(pushers))} {'pushes' if len(pushers) == 1 else 'push'}"
    if behind:
        lean = "lends weight, and spends" if len(behind) == 1 else "lend their weight, and spend"
        said += f". {count(len(behind), 'friend')} behind {lean} nothing"
    builder.note(f"{said}.", of=())
    if staying:
        names = builder.names([known.master_of(known[id_]).id for id_ in staying])
        builder.note(f"{capital(names)} will not step up: you move only your own.", of=())


def _beside_a_push(known: Draft, aim: Aim, commands: Commands) -> LinePush | None:
    """The shove that a creature could lead at a hex, if it would be more than his own push."""
    actor, foe = known.master_of(known[aim.actor]), known.standing_at(aim.at)
    body = known.body_of(actor)
    if not (foe and not known.allied(body, foe) and (way := reach.contact(known, body, foe))):
        return None
    row = crowds.shoulder_to_shoulder(known, actor, way[0], commands)
    trials, _ = line_push.trials(PushCache(known), row, way[0])
    own = next((one for one in trials if one.clashed.who == actor.id), None)
    if own is None or not (len(trials) > 1 or (own.backing and known.options.ranks_push == "lines")):
        return None
    return order_for(known, [known[one.clashed.who] for one in trials], way[0], commands, follow=aim.advance)


def _beside_forcing(known: Draft, aim: Aim, commands: Commands) -> LinePush | None:
    """The shove that a creature could lead at a door, if it would be more than his own try."""
    actor, deed = known.master_of(known[aim.actor]), aim.deed and aim.deed.command()
    beyond = deed.between if isinstance(deed, ForceDoor) else () if deed else [aim.at]
    leaf = forcing.leaf_toward(known, actor, beyond)
    if leaf is None:
        return None
    way = side_toward(*leaf) or 0
    row = crowds.shoulder_to_shoulder(known, actor, way, commands)
    trials = line_push.door_trials(PushCache(known), row, way, (), Laggards())
    own = next((one for one in trials if actor.id in one.forced.pushers), None)
    if own is None or not (len(own.pushers) > 1 or (own.backing and known.options.ranks_push == "lines")):
        return None
    return order_for(known, [one.actor for one in own.pushers], way, commands, follow=aim.advance)


def _item(shown: Preview, label: str) -> MenuItem:
    item = {key: shown.get(key) for key in ("action", "command", "digest") if key in shown}
    odds = {key: value for key, value in shown.get("odds", {}).items() if key != "needs"}
    return cast(MenuItem, {**item, **odds, "label": label})


def _is_meant(aim: Aim, own: Preview, shove: OrderPreview, lone: MenuItem) -> bool:
    if aim.action or aim.mode not in ("move", "push"):
        return aim.action == ACTION
    files = shove["drill"]["files"]  # At a door there are none.
    chance = next((one["percent"] for one in files if one["who"] == shove["actor"]), shove["odds"]["percent"])
    gain = chance - lone.get("percent", 0)
    if own["action"] in _LONE or aim.prefer == ACTION or (not files and "refusal" in own):
        return gain > 0
    return gain >= _MUCH_BETTER and chance >= 50 and aim.prefer in (None, *_LONE)


def aim_or_shove(
    battle: Battle, aim: Aim, viewer: Viewer, commands: Commands = everyone, *, watching: bool = False
) -> Preview:
    """What `aim_at` answers, with All shove in the menu after a lone push, and on show if it is what is meant."""
    hand = override_of(aim.hand)
    known = Draft(battle, blind=viewer.blind, hand=hand)
    at_a_door = _beside_forcing(known, aim, commands)
    alone = aim.model_copy(update={"action": "force_door" if at_a_door else "push"}) if aim.action == ACTION else aim
    own = aim_at(battle, alone, viewer, watching=watching)
    if watching and aim.action != ACTION:
        return own
    order = at_a_door or (None if aim.deed else _beside_a_push(known, aim, commands))
    if order is None:
        return own
    shove = preview_shove(battle, order, hand, viewer, known.master_of(known[aim.actor]).id)
    shove["target"] = own["target"]
    if watching:
        return shove
    if aim.deed:
        own["action"] = "force_door"
    menu = own["menu"] or [_item(own, own["verb"] if order.force else "Push")]
    place = next((place for place, item in enumerate(menu) if item["action"] in _LONE), None)
    if place is None or "command" not in shove:
        return own
    shown = shove if _is_meant(aim, own, shove, menu[place]) else own
    shown["menu"] = [*menu[: place + 1], _item(shove, LABEL), *menu[place + 1 :]]
    return shown


def _selected(known: Draft, ids: Sequence[str]) -> list[Creature]:
    """Those of a selection who stand, and are of the side that has most in it. A box round a crowd catches its foes."""
    chosen = {one.id: one for one in map(known.master_of, filter(None, map(known.find, ids)))}
    standing = [one for one in chosen.values() if known.body_of(one).standing]
    sides = Counter(one.sheet.side for one in standing).most_common(1)
    return [one for one in standing if one.sheet.side == sides[0][0]]


def _front(known: Draft, crowd: Sequence[Creature], direction: int) -> list[Creature]:
    return [one for one in crowd if crowds.is_against_something(known, known.body_of(one), direction)]


def _fronts(known: Draft, ids: Sequence[str]) -> dict[int, list[Creature]]:
    crowd = _selected(known, ids)
    return {way: front for way in DIRECTION if (front := _front(known, crowd, way))}


def _way(known: Draft, fronts: dict[int, list[Creature]], *wanted: int | None) -> int | None:
    """The first wanted way in which there is something to shove, or else the way in which a shove would do most."""
    cache = PushCache(known)

    def promise(way: int) -> tuple[Fraction, int]:
        at_foes, laggards = line_push.trials(cache, fronts[way], way)
        trials = at_foes or line_push.door_trials(cache, fronts[way], way, (), laggards)
        return sum((one.chance for one in trials), Fraction(0)), sum(1 + len(one.backing) for one in trials)

    possible = [way for way in wanted if way in fronts]
    return possible[0] if possible else max(fronts, key=promise, default=None)


def aim_shove(battle: Battle, aim: AimShove) -> OrderPreview:
    """The game master's preview of a selection's shove, by default in the way in which it would do most."""
    hand = override_of(aim.hand)
    known = Draft(battle, hand=hand)
    fronts = _fronts(known, aim.creatures)
    # By default he is shown the way that the table screen shows, which goes by what the players know.
    public = Draft(battle, blind=True, hand=hand)
    direction = _way(known, fronts, aim.direction, _way(public, _fronts(public, aim.creatures), aim.direction))
    if direction is None:
        raise Refusal("None of these has a foe or a shut door in the next hex to shove.")
    order = order_for(known, fronts[direction], direction, everyone, follow=aim.advance)
    shown, orientation = preview_shove(battle, order, hand, GAME_MASTER), known.setting.field.orientation
    shown["drill"]["ways"] = [
        {"direction": way, "label": compass(way, orientation), "on": way == direction} for way in fronts
    ]
    return shown


def shove_for_the_table(battle: Battle, aim: AimShove, viewer: Viewer) -> OrderPreview | None:
    """A selection's shove, worked out from what the players know and with nothing of the game master's own preview."""
    hand = override_of(aim.hand)
    known = Draft(battle, blind=True, hand=hand)
    fronts = _fronts(known, aim.creatures)
    direction = _way(known, fronts, aim.direction)
    if direction is None:
        return None
    order = order_for(known, fronts[direction], direction, everyone, follow=aim.advance)
    return preview_shove(battle, order, hand, viewer)
