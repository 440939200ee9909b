"""What a viewer is told of an action: which of its events, and what is left of each.

`_Projection.project` has a case for every kind of event, so a new kind fails the type checker until it has one.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import assert_never

from ...rules.core.records import replace
from ...rules.model import events as ev
from ...rules.model.battle import Battle
from ...rules.model.sheets import stem_of
from ...rules.resolver import Action
from ...rules.systems import SYSTEMS
from ..protocol.stored_rows import FogAtAction, Participant, Story
from . import clip_to_fog, redact_stats
from .viewer import Viewer

_UNREADABLE_WAIVER = "The rules would have refused it."
_PRICED = ("takedown", "disarm", "shove")  # Each costs a share of the target's control maximum.
_TRICKS = (*_PRICED, "injure")
# Any other tally is cut short by the hit points that a foe has, and so would tell them.
_OPEN_TALLIES: tuple[ev.Tally, ...] = ("exhaustion", "saves_made", "saves_failed")
_OPEN_ARRANGEMENTS: tuple[ev.Arrangement, ...] = ("showed", "rewound")
_NAMING_NO_OTHERS = (
    ev.Driven | ev.Charged | ev.ChargeEnded | ev.Ordered | ev.Shaken | ev.Hurt | ev.Became | ev.Brawled | ev.Tallied
    | ev.Noted | ev.Waived | ev.Tossed | ev.Blasted | ev.Ranked | ev.WorkedDoor | ev.Arranged | ev.TookTurn | ev.Began
)  # fmt: skip


def named_in(event: ev.Event) -> Iterator[str]:
    """The ids of all the creatures in an event."""
    others: tuple[str | None, ...]
    if isinstance(event, ev.Moved):
        others = (event.rider,)
    elif isinstance(event, ev.Checked):
        others = (event.against,)
    elif isinstance(event, ev.Clashed):
        blocked = event.block.who if event.block else None
        others = (*event.foes, *(load.who for load in (*event.thrust, *event.pyramid)), blocked)
    elif isinstance(event, ev.Forced):
        others = tuple(named_in(event.clash))
    elif isinstance(event, _NAMING_NO_OTHERS):
        others = ()
    elif isinstance(event, ev.Struck | ev.Did):
        others = (event.target,)
    elif isinstance(event, ev.Held | ev.Rolled):
        others = (event.by,)
    elif isinstance(event, ev.Halted | ev.Lagged):
        others = (event.other,)
    elif isinstance(event, ev.TurnBegan):
        others = (*event.acting, *event.passed)
    else:
        assert_never(event)
    return filter(None, (event.who, *others))


def story_of(battle: Battle, action: Action) -> Story:
    """An action's events with everyone whom they name. The battle may or may not have taken the action yet."""
    cast, by_hit_points = {}, SYSTEMS[battle.setting.system].control_is_hit_points
    for id_ in {id_: None for event in action.events for id_ in named_in(event)}:
        creature = action.after.creatures.get(id_) or action.before.creatures.get(id_) or battle.creatures[id_]
        party = creature.sheet.side == battle.setting.party
        cast[id_] = Participant(creature.name, party, creature.hidden, by_hit_points and not party)
    return Story(action.events, cast, clip_to_fog.fog_at_action(battle, action), _renumbered(action))


def _renumbered(action: Action) -> tuple[tuple[str, str], ...]:
    if any(isinstance(event, ev.Arranged) and event.what.startswith("rewound") for event in action.events[:1]):
        return ()
    pairs = ((was, action.after.creatures[id_]) for id_, was in action.before.creatures.items())
    names = ((was.name, now.name) for was, now in pairs if was and now and was.sheet is not now.sheet)
    return tuple((old, new) for old, new in names if old != new and stem_of(old) == stem_of(new))


def story_for(story: Story, viewer: Viewer) -> Story:
    """A stored action as a viewer is told it. It has no events if the viewer is told nothing."""
    if not viewer.blind:
        return story
    # What the game master arranges shows on the board, but neither it nor what follows from it is told.
    arranged = any(isinstance(one, ev.Arranged) and one.what not in _OPEN_ARRANGEMENTS for one in story.events)
    told = () if arranged or ev.is_at_a_secret_door(story.events) else events_for(story.events, viewer.of(story))
    if story.murk and not _is_a_turn(story.events) and not clip_to_fog.is_coherent(told, story.events):
        told = ()
    if not any(event.who for event in told):
        # Dice that fall on nobody in view are told only if they were rolled for the table to see.
        told = [event for event in told if not isinstance(event, ev.Tossed) or event.purpose == "open"]
    return Story(tuple(told), story.cast, story.murk)


def events_for(events: Sequence[ev.Event], viewer: Viewer) -> Sequence[ev.Event]:
    """What is left of some events for a viewer, who must be looking at the battle or the story that they are of."""
    if not viewer.blind:
        return events
    return _turn_for(events, viewer) if _is_a_turn(events) else _one_command_for(events, viewer, _sees_all(viewer))


def _sees_all(viewer: Viewer) -> bool:
    return isinstance(viewer.scene, Story) and all(map(viewer.sees, viewer.scene.cast))


def _is_a_turn(events: Sequence[ev.Event]) -> bool:
    return bool(events) and isinstance(events[0], ev.TookTurn)


def _turn_for(events: Sequence[ev.Event], viewer: Viewer) -> list[ev.Event]:
    """What is left of a turn that was played by tactics: of each command, what would have been told of it alone."""
    told: list[ev.Event] = []
    sees_everyone = _sees_all(viewer)
    for began, own in ev.steps_of(events):
        seen = () if began.unseen else _one_command_for(own, _at_the_time(viewer, began), sees_everyone)
        who = next((one.who for one in seen if one.who), None)
        if who and clip_to_fog.is_coherent(seen, own):
            told += (replace(began, who=began.who if viewer.sees(began.who) else who, vanished=(), covered=()), *seen)
    return [replace(events[0], number=0), *told] if told and isinstance(events[0], ev.TookTurn) else []


def _at_the_time(viewer: Viewer, began: ev.Began) -> Viewer:
    """A viewer of one command of a turn, for whom the fog lies as it did then."""
    story = viewer.scene
    if not (isinstance(story, Story) and (story.murk or began.covered or began.vanished)):
        return viewer
    return viewer.of(Story(story.events, story.cast, FogAtAction(began.covered, began.vanished)))


def _one_command_for(events: Sequence[ev.Event], viewer: Viewer, sees_everyone: bool) -> list[ev.Event]:
    projection = _Projection(events, viewer, sees_everyone)
    for event, following in zip(events, (*events[1:], None), strict=False):
        if seen := projection.project(event, following):
            projection.told.append(seen)
    return projection.told


class _Projection:
    """Projects the events of one action for the public, in order. Some depend on what has been told before them."""

    def __init__(self, events: Sequence[ev.Event], viewer: Viewer, sees_everyone: bool) -> None:
        self.told: list[ev.Event] = []
        self._events = events
        self._viewer = viewer
        story = viewer.scene if isinstance(viewer.scene, Story) else None
        self._sees_everyone = sees_everyone
        self._in_fog = story is not None and story.murk is not None
        self._vanished = story.murk.vanished if story and story.murk else ()
        self._yet_to_vanish = set(self._vanished)

    def project(self, event: ev.Event, following: ev.Event | None) -> ev.Event | None:  # noqa: C901
        """What is left of an event, or None if it is not told at all."""
        viewer, knows = self._viewer, self._viewer.knows_figures
        match event:
            # These two may be told of someone who is out of sight by the end of the action.
            case ev.Moved():
                return self._move(event)
            case ev.Ordered():
                return self._order(event)
            case _ if not self._is_in_view(event):
                return None
            case ev.Checked():
                following = following.clash if isinstance(following, ev.Forced) else following
                clash = following if isinstance(following, ev.Clashed) and not following.block else None
                return redact_stats.seen_roll(viewer, event, clash if event.kind == "overbear" else None)
            case ev.Clashed():
                return redact_stats.seen_clash(viewer, event)
            case ev.Forced():
                return replace(event, clash=redact_stats.seen_clash(viewer, event.clash))
            case ev.Rolled():
                return event if knows(event.by or event.who) else redact_stats.foes_dice(event)
            case ev.Hurt():
                return event if viewer.knows_hit_points(event.who) else ev.Hurt(event.who, event.damage, 0)
            case ev.Became():
                return event if event.change != "badly_wounded" or viewer.knows_hit_points(event.who) else None
            case ev.Tallied():
                return self._tally(event)
            case ev.Brawled():
                return event if viewer.knows_maximum(event.who) else redact_stats.foes_brawl(event)
            case ev.Did():
                priced = event.what in _PRICED and event.number and not viewer.knows_maximum(event.target or event.who)
                return replace(event, number=redact_stats.UNTOLD) if priced else event
            case ev.Charged() | ev.ChargeEnded():
                return event if knows(event.who) else replace(event, speed=0)
            case ev.Ranked():
                return event if not event.who or knows(event.who) else redact_stats.foes_initiative(event)
            case ev.Waived():
                return self._waiver(event)
            case ev.Blasted():
                return clip_to_fog.blast_in_view(event, viewer) if self._in_fog else event
            case ev.Lagged():
                return None if self._in_fog else event  # What holds him up may be under the fog.
            case ev.Shaken():
                return None if event.unseen else event
            case ev.Noted():
                return None if event.secret else event
            case (
                ev.Driven() | ev.Struck() | ev.Halted() | ev.Held() | ev.WorkedDoor() | ev.TurnBegan() | ev.Tossed()
                | ev.Arranged() | ev.TookTurn() | ev.Began()
            ):  # fmt: skip
                return event
            case _:
                assert_never(event)

    def _is_in_view(self, event: ev.Event) -> bool:
        return self._sees_everyone or all(map(self._viewer.sees, set(named_in(event))))

    def _move(self, moved: ev.Moved) -> ev.Moved | None:
        if moved.who in self._yet_to_vanish:
            self._yet_to_vanish.remove(moved.who)
            return clip_to_fog.move_in_view(moved, self._viewer, vanishes=True)
        if not self._is_in_view(moved):
            return None
        if not self._in_fog or all(map(self._viewer.sees_hex, moved.path)):
            return moved
        glimpsed = any(map(self._viewer.sees_hex, moved.path))
        return clip_to_fog.move_in_view(moved, self._viewer, vanishes=False) if glimpsed else None

    def _order(self, ordered: ev.Ordered) -> ev.Ordered | None:
        # How many are formed up under the fog is not to be told.
        if ordered.order == "restyle" or (self._in_fog and ordered.order == "form"):
            return None
        who = ordered.who if self._is_in_view(ordered) else None
        if self._in_fog:  # Whoever leads may be under it, so the order is told of someone who was seen.
            seen = (one.who for one in self._events if self._is_in_view(one) and not isinstance(one, ev.Shaken))
            who = next(filter(None, (*seen, *self._vanished)), None)
        if who is None:
            return None
        secret = ordered.order == "morale" and not self._viewer.knows_figures(who)
        return replace(ordered, who=who, number=0 if secret else ordered.number)

    def _tally(self, tallied: ev.Tallied) -> ev.Tallied | None:
        if tallied.what in _OPEN_TALLIES or self._viewer.knows_hit_points(tallied.who):
            return tallied
        if tallied.what != "wounds" or not self._viewer.knows_figures(tallied.who):
            return None
        # Wounds that come of a punch follow from its stun, which is open. Those that he had already are not.
        cause = next((one for one in reversed(self.told) if isinstance(one, ev.Hurt | ev.Brawled)), None)
        punched = isinstance(cause, ev.Brawled) and cause.who == tallied.who
        return replace(tallied, total=tallied.change) if punched else None

    def _waiver(self, waived: ev.Waived) -> ev.Waived:
        readable = redact_stats.may_read(self._viewer, waived, self._in_tricks)
        return waived if readable else replace(waived, refusal=_UNREADABLE_WAIVER)

    @cached_property
    def _in_tricks(self) -> list[str]:
        tricks = (one for one in self._events if isinstance(one, ev.Did) and one.what in _TRICKS)
        return [id_ for trick in tricks for id_ in named_in(trick)]


def is_told_alike(story: Story, seen: Story) -> bool:
    """Whether the public's story, `seen`, would be worded just as the game master's is."""
    harms = (event for event in story.events if isinstance(event, ev.Hurt | ev.Tallied))
    foes_hurt = any(not story.cast[event.who].party for event in harms)
    rewound = any(isinstance(event, ev.Arranged) and event.what == "rewound" for event in story.events)
    return not (foes_hurt or story.murk or story.renumbered or rewound) and seen.events == story.events
