"""Creating, renaming and dissolving formations. One is made of new creatures (`muster`) or loose ones (`form_up`)."""

from collections.abc import Sequence
from statistics import mean, median_high

from ..core.hexes import Footprint, Hex, outline
from ..core.records import record, replace
from ..core.refusal import Refusal, agreeing
from ..draft import Draft
from ..gm import edit_creatures
from ..mechanics import round_budget
from ..model.commands import FormUp, Muster, Restyle, Troop
from ..model.creatures import Creature
from ..model.events import Ordered
from ..model.formations import Formation, Frame, Slant
from ..model.sheets import Sheet, stem_of
from ..space import terrain
from ..turns import initiative, turns
from . import ranks


@record
class Placement:
    """Where one member is to stand. `who` is the body, if it is on the field already."""

    hexes: tuple[Hex, ...]
    rank: int
    who: str | None = None


def troop_of(draft: Draft, troop: Troop | str) -> Troop:
    """The sheets of a troop, which may be given as the id of a creature to copy."""
    if isinstance(troop, Troop):
        return troop
    body = draft.body_of(draft[troop])
    rider = draft.rider_of(body)
    return Troop(rider.sheet, body.sheet) if rider else Troop(body.sheet)


def anchor_body(draft: Draft, troops: Sequence[Troop | str], at: Hex) -> Creature | None:
    """The body on the field that a new formation is dragged out from, if there is one."""
    body = draft.body_of(draft[troops[0]]) if isinstance(troops[0], str) else None
    return body if body and body.standing and at in body.hexes and not draft.formation_of(body) else None


def footprints(draft: Draft, troops: Sequence[Troop | str]) -> list[Footprint]:
    return [(troop.mount or troop.sheet).footprint for troop in (troop_of(draft, one) for one in troops)]


def muster_placements(draft: Draft, command: Muster) -> list[Placement]:
    """The places in a formation of new creatures, rank by rank."""
    troops = [troop_of(draft, one) for one in command.troops]
    _require_one_side([troop.sheet.side for troop in troops])
    edit_creatures.require_capacity(draft, command.files * sum(2 if troop.mount else 1 for troop in troops))
    frame, sizes = Frame(command.facing, command.slant), footprints(draft, troops)
    across = ranks.pitch(sizes) * (-1 if command.leftward else 1)
    front, first = (
        ranks.nose(frame, command.at, sizes[0]) + command.set_back,
        anchor_body(draft, command.troops, command.at),
    )
    files = [
        ranks.lay_file(frame, frame.lane(command.at) + file * across, front, sizes) for file in range(command.files)
    ]
    return [
        Placement(outline(heads[rank], frame.facing, size), rank, first.id if first and not rank and not file else None)
        for rank, size in enumerate(sizes)
        for file, heads in enumerate(files)
    ]


def faults(draft: Draft, placements: Sequence[Placement]) -> dict[Hex, str]:
    """The hexes on which a formation does not fit, each with the cause."""
    leaving = {placement.who for placement in placements}
    found: dict[Hex, str] = {}
    for placement in placements:
        for at in placement.hexes:
            if not draft.setting.field.contains(at):
                found[at] = "off the field"
            elif draft.ground(at).solid:
                found[at] = terrain.NAMES[terrain.solid_kind(draft.ground(at))]
            elif (other := draft.standing_at(at)) and other.id not in leaving:
                found[at] = f"taken by {other.name}"
        if found.keys().isdisjoint(placement.hexes) and (cut := terrain.splits(draft, placement.hexes)):
            found |= dict.fromkeys(placement.hexes, f"cut by {terrain.NAMES[cut]}")
    return found


def require_fit(draft: Draft, name: str, placements: Sequence[Placement]) -> None:
    if found := faults(draft, placements):
        cause = next(iter(found.values()))
        where = f"{len(found)} hexes have no room, and the first is {cause}" if len(found) > 1 else f"a hex is {cause}"
        raise Refusal(f"{name} {agreeing(name, 'does/do')} not fit there, so nobody is placed: {where}.")


def _require_one_side(sides: Sequence[str]) -> None:
    if others := [side for side in sides if side != sides[0]]:
        raise Refusal(f"A formation is all of one side, and these are of “{sides[0]}” and “{others[0]}”.")


def _take_place(draft: Draft, id_: str, at: Hex, facing: int) -> None:
    body = draft[id_]
    if (body.at, body.facing) != (at, facing):
        draft.put(replace(body, stride=None))
        draft.carry(id_, at, facing)


def _first_of_many(sheet: Sheet) -> Sheet:
    return replace(sheet, name=f"{stem_of(sheet.name)} 1")


def muster(draft: Draft, command: Muster) -> None:
    """Create a formation of new creatures."""
    troops, placements = [troop_of(draft, one) for one in command.troops], muster_placements(draft, command)
    require_fit(draft, command.name, placements)
    hidden = draft[placements[0].who].lurks if placements[0].who else command.hidden
    sheets = {sheet for troop in troops for sheet in (troop.sheet, troop.mount) if sheet}
    how = command.facing, hidden, command.hp_dice
    recruit = {sheet: edit_creatures.recruits(draft, _first_of_many(sheet), *how) for sheet in sheets}
    members = []
    for placement in placements:
        troop, at = troops[placement.rank], placement.hexes[0]
        if placement.who:
            _take_place(draft, placement.who, at, command.facing)
        body = draft[placement.who] if placement.who else draft.put(recruit[troop.mount or troop.sheet](at))
        if troop.mount and not placement.who:
            edit_creatures.put_in_saddle(draft, recruit[troop.sheet](at), body)
        members.append(draft.master_of(body))
    _create(
        draft, FormUp(command.name, (), command.facing, banner=command.banner), members, command.slant, command.files
    )


def candidates(draft: Draft, ids: Sequence[str]) -> list[Creature]:
    """The would-be members, each once and with riders in place of their mounts. Refuses those who cannot form up."""
    members = list(
        {one.id: one for one in (draft.master_of(round_budget.on_field(draft, id_)) for id_ in ids)}.values()
    )
    _require_one_side([one.sheet.side for one in members])
    if len({one.lurks for one in members}) > 1:
        raise Refusal("A formation is seen together or not at all, and only some of these are hidden.")
    if all(map(ranks.is_lost, members)):
        raise Refusal("None of these is fit to stand in a formation.")
    return members


def shape(draft: Draft, command: FormUp) -> tuple[Frame, int]:
    """The frame and the width in files that best fit where the would-be members stand."""
    bodies = [draft.body_of(one) for one in candidates(draft, command.members)]

    def ranks_deep(frame: Frame) -> int:
        aheads = [frame.ahead(body.at) for body in bodies]
        return max(aheads) - min(aheads)

    frame = min((Frame(command.facing, slant) for slant in command.slants), key=ranks_deep)
    lanes = {frame.lane(at) for body in bodies for at in outline(body.at, frame.facing, body.sheet.footprint)}
    across = ranks.pitch(body.sheet.footprint for body in bodies)
    return frame, min(len(bodies), command.files or max(1, len(lanes) // across))


def form_up_placements(draft: Draft, command: FormUp) -> list[Placement]:
    """The places of loose creatures who form up.

    The foremost make the first rank, about where they stand. Whoever is not on his feet stays where he is.
    """
    frame, width = shape(draft, command)
    bodies = [body for one in candidates(draft, command.members) if (body := draft.body_of(one)).standing]
    if not (command.dress and bodies):
        return [Placement(body.hexes, 0, body.id) for body in bodies]
    bodies.sort(key=lambda body: (-frame.ahead(body.at), frame.lane(body.at)))
    across = ranks.pitch(body.sheet.footprint for body in bodies)
    files: list[list[Creature]] = [[] for _ in range(width)]
    for start in range(0, len(bodies), width):
        rank = sorted(bodies[start : start + width], key=lambda body: frame.lane(body.at))
        for file, body in enumerate(rank, (width - len(rank)) // 2):
            files[file].append(body)
    left = round(mean(frame.lane(body.at) for body in bodies) - (width - 1) * across / 2)
    front = front_of(frame, bodies[:width])
    return [
        Placement(outline(at, frame.facing, body.sheet.footprint), rank, body.id)
        for number, file in enumerate(files)
        for heads in [ranks.lay_file(frame, left + number * across, front, [one.sheet.footprint for one in file])]
        for rank, (body, at) in enumerate(zip(file, heads, strict=True))
    ]


def front_of(frame: Frame, bodies: Sequence[Creature]) -> int:
    """How far forward the front rank is: where most files' first men stand. Of a zigzag, the forward half."""
    leads = {frame.lane(body.at): body for body in sorted(bodies, key=lambda body: frame.ahead(body.at))}
    noses = [ranks.nose(frame, body.at, body.sheet.footprint) for body in leads.values()]
    middle = median_high(noses)
    return middle + (not frame.slant and noses.count(middle + 1) > noses.count(middle - 1))


def form_up(draft: Draft, command: FormUp) -> None:
    """Create a formation of creatures who are on the field already."""
    frame, files = shape(draft, command)
    placements = form_up_placements(draft, command)
    if command.dress:
        require_fit(draft, command.name, placements)
    for placement in placements:
        assert placement.who
        if command.dress or len(placement.hexes) == 1:
            _take_place(draft, placement.who, placement.hexes[0], frame.facing)
    _create(draft, command, candidates(draft, command.members), frame.slant, files)


def _create(draft: Draft, command: FormUp, members: Sequence[Creature], slant: Slant, files: int) -> None:
    """Add the formation's record, enrol its members, and give them one place in the order of play."""
    if command.id and draft.find_formation(command.id):
        raise Refusal(f"Another formation has the id “{command.id}”.")
    ids = (edit_creatures.slug(name, "formation") for name in edit_creatures.numbered(command.name))
    id_ = command.id or next(id_ for id_ in ids if not draft.find_formation(id_))
    first, frame = members[0], Frame(command.facing, slant)
    draft.put_formation(
        Formation(
            id_,
            command.name,
            first.sheet.side,
            frame,
            files,
            len(members),
            command.banner,
            command.morale,
            first.hidden,
        )
    )
    initiative.band_together(draft, [draft.put(replace(draft[one.id], formation=id_, routed=False)) for one in members])
    draft.emit(Ordered(first.id, command.name, "form", command.facing, len(members)))
    turns.run_out(draft)  # Its timers have moved with its place.


def restyle(draft: Draft, command: Restyle) -> None:
    """Change a formation's name, banner or morale."""
    old = draft.formation(command.formation)
    new = replace(old, name=command.name, banner=command.banner, morale=command.morale)
    if new == old:
        raise Refusal("That changes nothing.")
    draft.put_formation(new)
    ranks.announce(draft, new, "restyle")


def dissolve(draft: Draft, formation: Formation) -> None:
    """Delete a formation, and leave its members loose."""
    for member in draft.members(formation):
        draft.put(replace(member, formation=None))
    draft.changes.formations[formation.id] = None
