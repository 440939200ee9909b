"""The order to close gaps: each file steps up, the deepest give men to the thinnest, and a breach is mended."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from ..core.hexes import Hex, outline, step
from ..core.records import replace
from ..core.refusal import Forbidden, Refusal
from ..draft import Draft
from ..model.commands import FormationOrder
from ..model.creatures import Creature
from ..model.formations import Formation, Frame
from ..space import reach, terrain
from . import breach, create_formation, marching, mending, ranks
from .marching import Plan
from .ranks import Laggards


def _lanes(frame: Frame, bodies: list[Creature], width: int) -> range:
    """The lanes to close up in: the run of `width` files that holds most of the bodies already."""
    across, filled = ranks.pitch(body.sheet.footprint for body in bodies), Counter(frame.lane(b.at) for b in bodies)
    span, middle = (width - 1) * across, mean(filled.elements())
    runs = (range(left, left + span + 1, across) for left in range(min(filled) - span, max(filled) + 1))
    return max(runs, key=lambda run: (sum(filled[lane] for lane in run), -abs(run.start + span / 2 - middle)))


def _files(frame: Frame, bodies: list[Creature], able: set[str], lanes: range) -> list[list[Creature]]:
    """Share the bodies among the files, front first. A single rank shuffles sideways, so nobody walks its length."""
    if len(bodies) == len(lanes) == len(able):
        return [[body] for body in sorted(bodies, key=lambda body: frame.lane(body.at))]
    files: list[list[Creature]] = [[] for _ in lanes]
    for body in sorted(bodies, key=lambda body: frame.lane(body.at) not in lanes):
        files[min(len(lanes) - 1, max(0, round((frame.lane(body.at) - lanes.start) / lanes.step)))].append(body)
    while True:
        thinnest = min(range(len(files)), key=lambda file: (len(files[file]), abs(2 * file + 1 - len(files))))
        spare = [n for n, file in enumerate(files) if len(file) > len(files[thinnest]) + 1 and file[-1].id in able]
        if not spare:
            return files
        files[thinnest].append(files[min(spare, key=lambda file: (-len(files[file]), abs(file - thinnest)))].pop())


def _close_up(draft: Draft, formation: Formation) -> Plan:
    """Plan to lay the files out afresh."""
    plan, frame, members = Plan(), formation.frame, ranks.front_first(draft, formation)
    able = {body.id for one in members if (body := plan.laggards.mover(draft, one))}
    bodies = [body for one in members if (body := draft.body_of(one)).standing]
    if not able:
        return plan
    known = draft.known()
    lanes = _lanes(frame, bodies, min(formation.files, len(bodies)))
    leads = {frame.lane(body.at): body for body in reversed(bodies)}
    line = create_formation.front_of(frame, bodies)

    def is_free(hexes: tuple[Hex, ...]) -> bool:
        others = (known.standing_at(at) for at in hexes)
        return terrain.is_ground_for(known, hexes) and all(other is None or other.id in able for other in others)

    def front_of(lane: int) -> int:
        """How far forward a file forms. It keeps any ground that it has won, and does not step round a foe."""
        if lane not in leads:
            return line
        at, size = leads[lane].at, leads[lane].sheet.footprint
        while ranks.nose(frame, ahead := step(at, frame.facing), size) <= line:
            if terrain.hindrance(known, at, ahead) or not is_free(outline(ahead, frame.facing, size)):
                break
            at = ahead
        return ranks.nose(frame, at, size)

    goals: dict[str, tuple[Hex, int]] = {}
    for lane, file in zip(lanes, _files(frame, bodies, able, lanes), strict=True):
        movers = [body for body in file if body.id in able]
        heads = ranks.lay_file(frame, lane, front_of(lane), [body.sheet.footprint for body in movers], is_free)
        goals |= {body.id: (at, frame.facing) for body, at in zip(movers, heads, strict=False)}
        for body in movers[len(heads) :]:
            plan.laggards.add(draft.master_of(body), "no room in its file")
    return marching.plan_places(draft, plan, goals)


def _ends(bodies: Sequence[Creature], plan: Plan) -> list[Creature]:
    """The bodies as a plan would leave them."""
    walks = ((body, plan.walks.get(body.id)) for body in bodies)
    return [replace(body, at=walk.path[-1], facing=walk.facing) if walk else body for body, walk in walks]


def _mended(draft: Draft, formation: Formation, bodies: Sequence[Creature], start: Plan) -> Plan | None:
    """A plan that goes on from another until the line is whole, if there is one."""
    plan, members = Plan(), ranks.front_first(draft, formation)
    able = [body.id for one in members if (body := plan.laggards.mover(draft, one))]
    places = mending.mend(draft, formation, _ends(bodies, start), able)
    if places is None:
        return None
    plan = marching.plan_places(draft, plan, {id_: (places[id_].at, places[id_].facing) for id_ in able})
    return None if breach.would_be_breached(draft.known(), formation, _ends(bodies, plan)) else plan


def _name_strays(draft: Draft, ends: Sequence[Creature], plan: Plan) -> None:
    """Give a reason for each who would still be cut off from the main body, and put them before other laggards."""
    main, *strays = mending.groups(ends)
    others, plan.laggards = plan.laggards, Laggards()
    for body in (draft[one.id] for group in strays for one in group):
        member = draft.master_of(body)
        if member.id in others.events:
            plan.laggards.events[member.id] = others.events[member.id]
        elif min(reach.apart(body, other) for other in main) - 1 > marching.allowance(draft, body):
            plan.add_short_of_move(draft, body)
        else:
            plan.laggards.add(member, "no way to the others")
    plan.laggards.events |= {id_: one for id_, one in others.events.items() if id_ not in plan.laggards.events}
    plan.laggards.refusal = plan.laggards.refusal or others.refusal


def _plan(draft: Draft, formation: Formation) -> Plan:
    """Close up the files and, if that is not enough, mend the line from there, or else from where it stands."""
    plan, known, bodies = _close_up(draft, formation), draft.known(), ranks.standing(draft, formation)
    if not breach.would_be_breached(known, formation, _ends(bodies, plan)):
        return plan
    if mended := _mended(draft, formation, bodies, plan) or _mended(draft, formation, bodies, Plan()):
        return mended
    _name_strays(draft, _ends(bodies, plan), plan)
    return plan


def foe_behind(draft: Draft, formation: Formation) -> str:
    """Words that name a foe who is past a formation's rear rank, or “” if none is."""
    hexes = breach.foes_past(draft, formation, ranks.standing(draft, formation))
    foe = draft.standing_at(hexes[0]) if hexes else None
    return f"{draft.master_of(foe).name} is behind the rear rank, and nobody can get round him" if foe else ""


def _refusal(draft: Draft, formation: Formation, laggards: Laggards) -> Refusal:
    """Why nobody would move."""
    if not breach.is_breached(draft, formation):
        return Refusal(formation.says(f"has/have no gap {'that it/they can' if laggards.events else 'to'} close."))
    why, first = foe_behind(draft, formation), next(iter(laggards.events.values()), None)
    if first and (not why or len(mending.groups(ranks.standing(draft, formation))) > 1):
        cause = f"{draft[first.other].name} is in the way" if first.other else first.why
        why = f"{draft[first.who].name} cannot get there ({cause})"
    kind = Forbidden if isinstance(laggards.refusal, Forbidden) else Refusal
    return kind(f"{formation.name} cannot close the breach: {why}.")


def close_gaps(draft: Draft, formation: Formation, order: FormationOrder) -> None:
    """Move members into the gaps of their formation. It is refused if nobody would move."""

    def check(plan: Plan) -> None:
        if not (plan.walks or breach.is_breached(draft, formation)):
            raise plan.laggards.nobody(draft, f"{formation.name} can close no gap")
        if not any(walk.cost for walk in plan.walks.values()):
            raise _refusal(draft, formation, plan.laggards)

    ranks.announce(draft, formation, order.order)
    marching.carry_out(draft, lambda: _plan(draft, formation), check, ())
