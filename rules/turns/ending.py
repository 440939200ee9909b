"""Who still keeps his side in the fight, and when it is over. The table and the playtest both ask here."""

from ..core.conditions import having
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..mechanics import round_budget
from ..model.commands import PlayOn
from ..model.creatures import Creature
from ..model.events import Arranged, Checked, Rolled
from ..model.toll import Toll

BEATEN = having("beaten")


def is_out(creature: Creature) -> bool:
    """Whether a creature is out of the fight, though it has none of the `BEATEN` conditions."""
    return creature.routed or creature.sidelined is not None


def is_fighting(creature: Creature) -> bool:
    """Whether a creature keeps its side in the fight, unless it is being ridden."""
    return creature.conditions.isdisjoint(BEATEN) and not is_out(creature)


def seems_to_fight(creature: Creature) -> bool:
    """Like `is_fighting`, for all that the players have seen."""
    if creature.hidden:
        return False
    return creature.conditions.isdisjoint(BEATEN) if creature.out_unseen else is_fighting(creature)


def sides_in_view(draft: Draft) -> list[str]:
    """The sides that the players can see to be fighting."""
    return [
        side
        for side in draft.clock.sides
        if any(seems_to_fight(one) and not draft.rider_of(one) for one in draft.active(side))
    ]


def victors(draft: Draft, toll: Toll) -> list[str] | None:
    """The side that is left, or no side, once the fight is over. Until then, None.

    The hidden do not count, so that neither the end nor the lack of one can give them away.
    """
    if not toll.round:
        return None
    sides = sides_in_view(draft)
    return sides if len(sides) < 2 else None


def play_on(draft: Draft, command: PlayOn) -> None:
    """Put the ending away. The next comes when two sides have fought again."""
    clock = draft.clock
    if victors(draft, clock.toll) is None:
        raise Refusal("The fight is not over.")
    toll, seen = (replace(one, round=0, vanished=False) for one in (clock.toll, clock.toll_seen))
    draft.put_clock(replace(clock, toll=toll, toll_seen=seen))
    draft.emit(Arranged("played_on"))


def fell_over_the_edge(draft: Draft) -> list[str]:
    """Those who fell in this action after missing the edge or hanging from it, as against jumping or climbing."""
    fell = [one.who for one in draft.events if type(one) is Rolled and one.kind == "fall"]
    if not fell:
        return []
    grabbed = {one.who for one in draft.events if type(one) is Checked and one.kind == "edge"}
    before = draft.fork()
    bodies = (one for one in map(before.find, fell) if one and (one.id in grabbed or one.brink))
    return [one.id for body in bodies for one in before.pair(body)]


def settle(draft: Draft, fell: list[str]) -> None:
    """Sideline those who `fell` and the mounts that lost their riders, and bring back whoever has acted since."""
    arranged = type(draft.events[0]) is Arranged if draft.events else False
    riderless = []
    for id_, now in list(draft.changes.creatures.items()):
        was = draft.as_before(id_)
        if was is None or now is None or not (was.rides or now.routed or now.sidelined or now.out_unseen):
            continue
        if was.rides and was.rides != now.rides and not arranged:
            riderless.append(was.rides)
        if was.sidelined and (
            (arranged and was.at != now.at) or (was.spent != now.spent and round_budget.has_acted(draft, now))
        ):
            now = draft.put(replace(now, sidelined=None))
        if is_out(now) or now.out_unseen:
            _note_unseen(draft, now, anew=now.routed and not was.routed)
    for id_ in (*riderless, *fell):
        if one := draft.find(id_):
            _note_unseen(draft, draft.put(replace(one, sidelined="fell" if id_ in fell else "riderless")), anew=True)


def _note_unseen(draft: Draft, creature: Creature, *, anew: bool) -> None:
    """Keep `out_unseen` current. `anew` is whether the creature was routed or sidelined in this action."""
    unseen = is_out(creature) and (creature.hidden or (draft.is_private if anew else creature.out_unseen))
    if unseen != creature.out_unseen:
        draft.put(replace(creature, out_unseen=unseen))
