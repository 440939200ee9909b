"""The ground as sets of hexes, one bit a hex, and how far each hex is from a goal. A whole side shares these.

They only choose where to order a move. The rules check every step of it.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Literal, NamedTuple

from ..core.hexes import Box, Footprint, Hex, side_toward
from ..draft import Draft
from ..model.field import STEP_FT, Between, Edge, Field
from ..space.hex_bitset import HexBitset

Doors = Literal["none", "unfastened", "all"]

_MARGIN = 24  # On a great field, only so many hexes round the fight are mapped until there is need of more.
_BAND = 8  # Bands of rows begin and end at multiples of this.


def box_of(field: Field) -> Box:
    """The least box that holds a field."""
    corners = [field.hex_at(column, row) for column in (0, field.columns - 1) for row in (0, field.rows - 1)]
    return Box(*(range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True)))


def box_round(field: Field, hexes: Iterable[Hex]) -> Box:
    """The part of a field that is near some hexes."""
    whole, (qs, rs) = box_of(field), zip(*[*hexes] or [field.hex_at(0, 0)], strict=True)
    return Box(
        range(max(whole.qs.start, min(qs) - _MARGIN), min(whole.qs.stop, max(qs) + _MARGIN + 1)),
        range(max(whole.rs.start, min(rs) - _MARGIN), min(whole.rs.stop, max(rs) + _MARGIN + 1)),
    )


class Band(NamedTuple):
    """Some rows of a map, as shorter sets. A search within them costs the same however long the field is."""

    skipped: int  # The bits before its first.
    whole: int
    entries: list[int]
    slow: int


class GroundMap:
    """The steps that the ground allows within a box, whoever stands on it. It is valid until a door or the fog changes.

    A list of `entries` has, for each direction, the hexes that can be entered by a step that way.
    """

    def __init__(self, view: Draft, box: Box) -> None:
        self.box = box
        self.is_whole = box == box_of(view.setting.field)
        self._field = view.setting.field
        self.bitset = bitset = HexBitset(view, box)
        self.bit, self.hex = bitset.bit, bitset.hex
        self._origin, self._width = bitset.bit((0, 0)), bitset.offsets[5]
        self.offsets = bitset.offsets
        self.slow = bitset.slow_for(0, 1)
        self.entries = [bitset.enterable_by(way, 1) for way in range(6)]
        self.drops = bitset.drops()
        self.brinks = reduce(or_, self.drops)
        self.touches = list(self.entries)  # Where a blow carries.
        self.doors, self._unfastened = [0] * 6, [0] * 6  # Where a shut door leads.
        for pair, edge in view.edges_in(box).items():
            if not edge.open and edge.seems != "wall":
                self._add_edge(view, pair, edge)
        self.has_doors, self.has_fastened_doors = any(self.doors), self.doors != self._unfastened
        self.open = reduce(or_, (*self.touches, *self.doors))  # The hexes in which one can stand.
        self.everywhere = [bitset.rows((r, box.qs) for r in box.rs)] * 6
        self._band = lru_cache(maxsize=256)(self._make_band)
        self.toward = lru_cache(maxsize=32)(self._toward)

    def _add_edge(self, view: Draft, pair: Between, edge: Edge) -> None:
        """Add a parapet or a shut door, if the ground would let a step cross it."""
        ours, theirs = map(view.ground, pair)
        if abs(ours.elevation_ft - theirs.elevation_ft) > STEP_FT or ours.solid or theirs.solid:
            return
        if not all(self._field.contains(at) and at in self.box and not view.hides_hex(at) for at in pair):
            return
        for start, end in (pair, pair[::-1]):
            way, there = side_toward(start, end) or 0, self.one(end)
            (self.doors if edge.kind == "door" else self.touches)[way] |= there
            if edge.kind == "door" and (edge.inside == start or not edge.fastening):
                self._unfastened[way] |= there

    def hexes(self, bits: int) -> list[Hex]:
        """The hexes of a set. It is quick for a few of them on a great map."""
        found = []
        while bits:
            bit = bits.bit_length() - 1
            bits ^= 1 << bit
            found.append(self.hex(bit))
        return found

    def one(self, at: Hex) -> int:
        """The set of one hex, which is empty if that is off the map."""
        q, r = at
        return 1 << self._origin + q + r * self._width if q in self.box.qs and r in self.box.rs else 0

    def bits(self, hexes: Iterable[Hex]) -> int:
        """The set of a few hexes."""
        found = 0
        for at in hexes:
            found |= self.one(at)
        return found

    def onward(self, hexes: int, entries: Sequence[int]) -> int:
        """The hexes that one step leads to from some others."""
        (east, north_east, north_west, west, south_west, south_east), width = entries, self._width
        return (
            hexes << 1 & east | hexes >> width - 1 & north_east | hexes >> width & north_west
            | hexes >> 1 & west | hexes << width - 1 & south_west | hexes << width & south_east
        )  # fmt: skip

    def back(self, hexes: int, entries: Sequence[int]) -> int:
        """The hexes from which one step leads to some others."""
        (east, north_east, north_west, west, south_west, south_east), width = entries, self._width
        return (
            (hexes & east) >> 1 | (hexes & north_east) << width - 1 | (hexes & north_west) << width
            | (hexes & west) << 1 | (hexes & south_west) >> width - 1 | (hexes & south_east) >> width
        )  # fmt: skip

    def beside(self, hexes: int) -> int:
        """The hexes from which a blow by hand carries to some others."""
        return self.back(hexes, self.touches)

    def never_parting(self, entries: Sequence[int], foes: int) -> list[int]:
        """Some entries, without the steps that take one out of the reach of a foe who was next to him."""
        beside = [foes >> offset if offset > 0 else foes << -offset for offset in self.offsets]
        # A step keeps only the foes ahead and to either side of it, and parts from those in the three hexes behind.
        parting = (beside[way - 2] | beside[way - 3] | beside[way - 4] for way in range(6))
        ends = (
            hexes << offset if offset > 0 else hexes >> -offset
            for hexes, offset in zip(parting, self.offsets, strict=True)
        )
        return [open_ & ~barred for open_, barred in zip(entries, ends, strict=True)]

    def band_round(self, at: Hex, steps: int) -> "Band":
        """The rows that are within so many steps of a hex, and a few more, so that neighbours can share them."""
        row = self.bit(at) // self._width
        return self._band(max(0, row - steps - 1) // _BAND * _BAND, (row + steps + 1) // _BAND * _BAND + _BAND)

    def _make_band(self, first_row: int, end_row: int) -> "Band":
        skipped, all_ = first_row * self._width, (1 << (end_row - first_row) * self._width) - 1
        return Band(skipped, all_, [one >> skipped & all_ for one in self.entries], self.slow >> skipped & all_)

    def rim(self) -> int:
        """The hexes on the map from which a step leads off the field."""
        field, width = self._field, self._width
        on = self.bitset.rows((r, field.row(r)) for r in self.box.widened(1).rs)
        inner = on & on << 1 & on >> 1 & on << width & on >> width & on << width - 1 & on >> width - 1
        return (on ^ inner) & self.bitset.rows((r, self.box.qs) for r in self.box.rs)

    def _toward(
        self, sources: int, doors: Doors = "all", *, wading: bool = False, footprint: Footprint = 1, barred: int = 0
    ) -> "DistanceMap":
        """The distances to some hexes, through which shut `doors`, and with or without the cost of `wading`."""
        entries = self.entries if footprint == 1 else [self.bitset.enterable_by(way, footprint) for way in range(6)]
        if doors != "none" and self.has_doors:
            entries = list(map(or_, entries, self.doors if doors == "all" else self._unfastened))
        return DistanceMap(self, sources, entries, self.slow if wading else 0, barred)


class DistanceMap:
    """The steps from each hex to the nearest of some sources. It is filled in only as far as it is asked about."""

    def __init__(self, ground: GroundMap, sources: int, entries: Sequence[int], slow: int, barred: int) -> None:
        self.ground = ground
        self.sources = sources
        self._entries = entries
        self._slow = slow
        self._open = ground.open & ~barred
        self._within = [sources]
        self._onward: dict[Hex, Hex | None] = {}
        self._steps: dict[Hex, int | None] = {}
        self._frontier, self._wading = sources, 0

    def _spread(self) -> bool:
        """Fill in one step more. False if there is nowhere left to go."""
        if not (self._frontier or self._wading):
            return False
        slow, seen = self._frontier & self._slow, self._within[-1]
        self._frontier = self.ground.back(self._frontier ^ slow | self._wading, self._entries) & self._open & ~seen
        self._wading = slow
        self._within.append(seen | self._frontier)
        return True

    def least(self, hexes: int) -> int | None:
        """The fewest steps from any of some hexes, or None where there is no way."""
        while not self._within[-1] & hexes:
            if not (hexes and self._spread()):
                return None
        return bisect_left(self._within, True, key=lambda some: some & hexes != 0)

    def steps(self, at: Hex) -> int | None:
        """The steps to the nearest source, or None where there is no way."""
        if at not in self._steps:
            self._steps[at] = self.least(self.ground.one(at))
        return self._steps[at]

    def within(self, steps: int) -> int:
        """The hexes that are at most so many steps away."""
        while len(self._within) <= steps and self._spread():
            pass
        return self._within[min(steps, len(self._within) - 1)] if steps >= 0 else 0

    def nearest(self, hexes: int) -> int:
        """Those of some hexes that are the fewest steps away."""
        steps = self.least(hexes)
        return 0 if steps is None else hexes & self._within[steps]

    def farthest(self, hexes: int) -> int:
        """Those of some hexes that are the most steps away, or have no way at all."""
        while hexes & ~self._within[-1]:
            if not self._spread():
                return hexes & ~self._within[-1]
        steps = bisect_left(self._within, True, key=lambda some: not hexes & ~some)
        return hexes & ~self.within(steps - 1)

    def first_door(self, at: Hex, most: int) -> Between | None:
        """The first shut door on the way from a hex, with the nearer hex first, if it is within so many steps."""
        ground = self.ground
        for _ in range(most if self._entries is not ground.entries else 0):
            if at not in self._onward:
                nearer = ground.onward(ground.one(at), self._entries) & self.nearer_than(at)
                self._onward[at] = ground.hexes(self.nearest(nearer))[0] if nearer else None
            if (there := self._onward[at]) is None:
                break
            if ground.doors[side_toward(at, there) or 0] & ground.one(there):
                return at, there
            at = there
        return None

    def nearer_than(self, at: Hex) -> int:
        """The hexes that are fewer steps away than one."""
        return self.within((self.steps(at) or 0) - 1)

    def is_nearer(self, at: Hex, than: Hex) -> bool:
        return bool(self.nearer_than(than) & self.ground.one(at))
