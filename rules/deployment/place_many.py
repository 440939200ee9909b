"""Adds many new creatures at once, loose or in ranks, wherever there is room near a hex."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice, product
from math import ceil, sqrt

from ..core.hexes import Footprint, Hex, by_turn, distance, heading, neighbours, outline
from ..core.records import replace
from ..core.refusal import Refusal
from ..draft import Draft
from ..formations import create_formation, ranks
from ..gm import edit_creatures, hit_points
from ..model.commands import Company, Deploy, FormUp
from ..model.creatures import Creature
from ..model.events import Arranged
from ..model.formations import Frame
from ..model.sheets import Sheet, stem_of
from ..space import terrain
from ..turns import initiative

_MAX_SPACED_OUT = 20  # A greater crowd is placed with no gaps, which would spread it as far as the foe.
_TRIES_FOR_RANKS = 150
_LONGEST_STEM = 94  # So that the name, with a number added, is still valid in a file.

_Place = tuple[Hex, int]  # A body's head, and its facing.


def _footprint(company: Company) -> Footprint:
    return (company.mount or company.sheet).footprint


def _shoots(company: Company) -> bool:
    return company.sheet.weapon is not None and company.sheet.weapon.kind == "missile"


def _across(draft: Draft, share: float) -> Hex:
    """The hex in the middle row that is this share of the way across from the left."""
    field = draft.setting.field
    return field.hex_at(int(field.columns * share), field.rows // 2)


def rallying_point(draft: Draft, side: str) -> Hex:
    """Where a side's newcomers gather by default.

    That is with its friends or, if it has none, on the left for the party and on the right for anyone else. Under fog,
    the party comes to the middle of what is revealed.
    """
    friend = next((one for one in draft.active(side) if one.standing), None)
    if friend or side != draft.setting.party:
        return friend.at if friend else _across(draft, 0.75)
    fog, field = draft.setting.fog, draft.setting.field
    revealed = [(q, r) for r, first, last in fog.clear for q in range(first, last + 1)] if fog else []
    dry = [at for at in revealed if field.contains(at) and not (draft.ground(at).solid or draft.ground(at).water)]
    left = _across(draft, 0.25)
    if not (fog and dry and fog.covers(left)):
        return left
    middle = dry[len(dry) // 2][1]
    row = [at for at in dry if at[1] == middle]
    return row[len(row) // 2]


def toward_the_foe(draft: Draft, side: str, at: Hex) -> int:
    """The facing from a hex toward the nearest foe or, with none, toward the middle of the field."""
    foes = [one.at for other in draft.clock.sides if other != side for one in draft.active(other)]
    facing = heading(at, min(foes, key=lambda foe: (distance(at, foe), foe), default=_across(draft, 0.5)))
    return (0 if side == draft.setting.party else 3) if facing is None else facing


def ground_near(draft: Draft, start: Hex, *, confined: bool) -> Iterator[Hex]:
    """Yield the hexes that can be stood on, the nearest to `start` on foot first.

    Those beyond a wall or a cliff come last or, if `confined`, never. Deep water is a barrier too, unless a confined
    search starts in it.
    """
    field, wading = draft.setting.field, draft.ground(start).water and confined
    done: set[Hex] = set()
    fringe = [(0, 0, start)]
    while fringe:
        barriers, steps, here = heappop(fringe)
        if here in done:
            continue
        done.add(here)
        if not draft.ground(here).solid and (wading or not draft.ground(here).water):
            yield here
        for at in neighbours(here):
            if at not in done and field.contains(at):
                barred = bool(terrain.obstacle(draft, here, at)) or (draft.ground(at).water and not wading)
                if not (barred and confined):
                    heappush(fringe, (barriers + barred, steps + 1, at))


def _is_free(draft: Draft, hexes: tuple[Hex, ...]) -> bool:
    return not any(map(draft.standing_at, hexes)) and terrain.is_ground_for(draft, hexes)


def _scatter(draft: Draft, ground: Iterator[Hex], sizes: Sequence[Footprint], facing: int, gap: bool) -> list[_Place]:
    """Find a place for each of `sizes`, which come largest first, until there is no more room."""
    taken: set[Hex] = set()
    met: list[Hex] = []
    places: list[_Place] = []
    tried = 0
    for number, size in enumerate(sizes):
        if number and size != sizes[number - 1]:
            tried = 0
        while len(places) == number:
            if tried == len(met):
                met += islice(ground, 1)
            if tried == len(met):
                return places
            at, tried = met[tried], tried + 1
            for way in by_turn(facing) if size in (2, 3) and not gap else [facing]:
                if taken.isdisjoint(hexes := outline(at, way, size)) and _is_free(draft, hexes):
                    taken.update(hexes, *(map(neighbours, hexes) if gap else ()))
                    places.append((at, way))
                    break
    return places


class _SidePlacer:
    """Places the new creatures of one side."""

    def __init__(self, draft: Draft, command: Deploy, side: str, names: dict[str, Iterator[str]]) -> None:
        self._draft, self._command, self._side, self._names = draft, command, side, names
        self._at = command.at or rallying_point(draft, side)
        self._facing = toward_the_foe(draft, side, self._at) if command.facing is None else command.facing
        self._rear: int | None = None  # How far ahead the hindmost of the main body is.

    def _ground(self, *, confined: bool = True) -> Iterator[Hex]:
        return ground_near(self._draft, self._at, confined=confined)

    def _newcomer(self, sheet: Sheet, place: _Place, hp: int | None, *, one_of_many: bool) -> Creature:
        draft, name = self._draft, sheet.name
        stem = stem_of(name)[:_LONGEST_STEM]
        # Shared, so that the thousandth goblin does not count up from one.
        numbered = self._names.setdefault(stem, edit_creatures.numbered(f"{stem} 1"))
        name = next(numbered) if one_of_many else name
        while draft.name_is_taken(name) or (name != sheet.name and draft.find(edit_creatures.slug(name, "creature"))):
            name = next(one for one in numbered if one_of_many or one != f"{stem} 1")
        ids = (edit_creatures.slug(one, "creature") for one in edit_creatures.numbered(name))
        id_ = next(id_ for id_ in ids if not draft.find(id_))
        new = Creature(id_, replace(sheet, name=name), place[0], sheet.max_hp, place[1], self._command.hidden)
        if hp is None:
            return hit_points.rolled(draft.system, new, self._command.hp_dice)
        return edit_creatures.settled(draft, replace(new, hp=hp)) if hp <= 0 else replace(new, hp=hp)

    def _put(self, company: Company, place: _Place) -> list[Creature]:
        """Add one of a company, with its mount. Returns those who take turns, which a ridden mount does not."""
        draft, many = self._draft, company.number > 1
        mount = None
        if company.mount:
            mount = draft.put(self._newcomer(company.mount, place, company.mount_hp, one_of_many=many))
        new = self._newcomer(company.sheet, place, company.hp, one_of_many=many)
        if mount and mount.standing and new.standing:
            edit_creatures.put_in_saddle(draft, new, mount)
            return [draft[new.id]]
        return [draft.put(new), *filter(None, [mount])]

    def loose(self, companies: Sequence[Company]) -> None:
        """Place companies out of formation, a hex apart if they are few and there is room."""
        draft = self._draft
        each = [company for company in companies for _ in range(company.number)]
        sizes = sorted(map(_footprint, each), reverse=True)
        places: list[_Place] = []
        if len(each) <= _MAX_SPACED_OUT:
            places = _scatter(draft, islice(self._ground(), 7 * sum(sizes) + 30), sizes, self._facing, gap=True)
        if len(places) < len(each):
            places = _scatter(draft, self._ground(confined=bool(self._command.at)), sizes, self._facing, gap=False)
        if len(places) < len(each):
            where = "there" if self._command.at else "on this field"
            raise Refusal(f"There is room {where} for only {len(places):,} of {len(each):,}, so nobody is placed.")
        kinds = [(_footprint(company), _shoots(company)) for company in each]
        shares, frame = {}, Frame(self._facing)
        for size in {*sizes}:
            fitting = [one for one, its in zip(places, sizes, strict=True) if its == size]
            # The hindmost places are the archers'.
            rear = set(sorted(fitting, key=lambda one: frame.ahead(one[0]))[: kinds.count((size, True))])
            for shoots in (True, False):
                shares[size, shoots] = iter([one for one in fitting if (one in rear) == shoots])
        placed = [
            one for company, kind in zip(each, kinds, strict=True) for one in self._put(company, next(shares[kind]))
        ]
        initiative.enlist_all(draft, placed)

    def _block(self, company: Company, files: int, behind: int | None) -> list[Hex] | None:
        """The head hexes of the nearest block of this width that fits, if any does, to the rear of `behind`."""
        frame, size = Frame(self._facing), _footprint(company)
        across, depth = ranks.pitch([size]), ceil(company.number / files)
        allowed = (at for at in self._ground() if behind is None or frame.ahead(at) < behind)
        ground = list(islice(allowed, _TRIES_FOR_RANKS + 12 * company.number * size))
        within = set(ground)
        clear = {at for at in ground if not any(map(self._draft.standing_at, neighbours(at)))}
        # Clear of everyone else if that can be, so that two formations do not look like one.
        for room, at in product((clear, within), ground[:_TRIES_FOR_RANKS]):
            left, front = frame.lane(at) - (files - 1) * across // 2, ranks.nose(frame, at, size)
            heads: list[tuple[int, Hex]] = []
            for file in range(files):
                deep = depth - (file >= company.number - files * (depth - 1))
                laid = ranks.lay_file(frame, left + file * across, front, [size] * deep)
                bodies = (outline(head, frame.facing, size) for head in laid)
                if not all(room.issuperset(hexes) and _is_free(self._draft, hexes) for hexes in bodies):
                    break
                heads += enumerate(laid)
            else:
                return [head for _, head in sorted(heads, key=lambda one: one[0])]
        return None

    def in_ranks(self, company: Company) -> None:
        """Place a company as a formation: wider than deep, or narrower if the ground requires it.

        Archers go behind the first formation that was placed to fight hand to hand, if there is room.
        """
        draft, stem = self._draft, stem_of(company.sheet.name)[:80]
        usual = ceil(company.number / max(1, round(sqrt(company.number / 3))))
        widths = dict.fromkeys(ceil(usual * share) for share in (1, 0.75, 0.5, 0.33, 0.2, 0.001))
        for behind, files in product(dict.fromkeys((self._rear if _shoots(company) else None, None)), widths):
            if heads := self._block(company, files, behind):
                break
        else:
            raise Refusal(f"There is no room there for {company.number:,} × {stem} in ranks, so nobody is placed.")
        if self._rear is None and not _shoots(company):
            self._rear = min(map(Frame(self._facing).ahead, heads))
        members = tuple(one.id for at in heads for one in self._put(company, (at, self._facing)))
        taken = {formation.name for formation in draft.formations()}
        names = edit_creatures.numbered(f"{stem} {'squadron' if company.mount else 'line'}")
        name = next(name for name in names if name not in taken)
        create_formation.form_up(draft, FormUp(name, members, self._facing, (0,), files, banner=company.sheet.icon))


def deploy(draft: Draft, command: Deploy) -> None:
    """Add companies of new creatures. If there is no room for them all, nobody is placed."""
    number = sum(company.number * (2 if company.mount else 1) for company in command.companies)
    edit_creatures.require_capacity(draft, number)
    if command.at and not draft.setting.field.contains(command.at):
        raise Refusal("That hex is off the field.")
    names: dict[str, Iterator[str]] = {}
    sides: dict[str, list[Company]] = {}
    for company in command.companies:
        sides.setdefault(company.sheet.side, []).append(company)
    for side, companies in sides.items():
        placer = _SidePlacer(draft, command, side, names)
        ranked = [company for company in companies if command.in_ranks and company.number > 1]
        for company in sorted(ranked, key=lambda one: (_shoots(one), -one.number)):
            placer.in_ranks(company)
        placer.loose([company for company in companies if not (command.in_ranks and company.number > 1)])
    only = next(iter(draft.changes.creatures)) if number == 1 else None
    draft.events[:] = [Arranged("added", only, number)]
