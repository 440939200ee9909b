"""Ready-made fields for a fight that nobody planned. Attackers come from the west, and defenders hold the east."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import hypot, sin
from typing import TypedDict, Unpack

from ...rules.core.hexes import Hex, neighbours
from ...rules.model.battle import Battle, Changes, Clock, Setting
from ...rules.model.field import PLAIN, WALL, Between, Edge, Field, Ground, Surface, between
from ...rules.model.options import SystemName

EAST, WEST = 0, 3
_DOOR, _OPEN_DOOR, _PARAPET = Edge("door"), Edge("door", open=True), Edge("parapet")
_ROW_DEPTH = 0.866  # Of a hex's width.


def _hex(column: int, row: int) -> Hex:
    return column - row // 2, row


class _GroundChange(TypedDict, total=False):
    elevation_ft: int
    difficult: bool
    solid: bool
    water: bool
    surface: Surface | None


class _Sketch:
    """A field being drawn. `x` counts hexes from the west, with a half more in odd rows, and `y` counts rows."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.grounds: dict[Hex, Ground] = {}
        self.edges: dict[Between, Edge] = {}

    def where(self, holds: Callable[[float, int], bool]) -> set[Hex]:
        return {(q, r) for r in range(self.field.rows) for q in self.field.row(r) if holds(q + r / 2, r)}

    def patch(self, column: float, row: float, radius: float) -> set[Hex]:
        """The hexes of a roughly round patch."""
        return self.where(lambda x, y: hypot(x - column, (y - row) * _ROW_DEPTH) <= radius + 0.35 * sin(2 * x + 3 * y))

    def block(self, west: float, north: int, east: float, south: int) -> set[Hex]:
        return self.where(lambda x, y: west <= x <= east and north <= y <= south)

    def paint(self, hexes: Iterable[Hex], **change: Unpack[_GroundChange]) -> None:
        for at in hexes:
            self.grounds[at] = replace(self.grounds.get(at, PLAIN), **change)

    def plant(self, *places: tuple[int, int]) -> None:
        """Put trees at some columns and rows."""
        self.paint(_spots(*places), solid=True, difficult=True)

    def build(self, edge: Edge, inside: set[Hex], outside: set[Hex] | None = None) -> None:
        """Put edges round some hexes, or only where they touch some others."""
        for at in inside:
            for beyond in neighbours(at):
                if beyond not in inside and self.field.contains(beyond) and (outside is None or beyond in outside):
                    self.edges[between(at, beyond)] = replace(edge, inside=at) if edge.kind == "door" else edge


def _spots(*places: tuple[int, int]) -> list[Hex]:
    return [_hex(*place) for place in places]


def _open_ground(sketch: _Sketch) -> None:
    sketch.paint(sketch.patch(13, 1, 4.2) | sketch.patch(17, 0, 3), elevation_ft=5)
    sketch.paint(sketch.patch(13, 0, 2.3), elevation_ft=10)
    sketch.paint(sketch.patch(15.5, 17.5, 3.2), surface="dirt")
    sketch.paint(sketch.patch(15.5, 18, 2), water=True)
    sketch.paint(sketch.patch(2.5, 16.5, 1.6) | sketch.patch(27.5, 1, 1.5) | sketch.patch(3, 2, 1.1), difficult=True)
    sketch.plant((1, 15), (2, 17), (4, 17), (28, 1), (26, 0), (28, 3), (11, 14), (18, 4), (2, 1), (20, 17), (27, 16))


def _road(sketch: _Sketch) -> None:
    def off_road(x: float, y: int) -> float:
        return y - 9 - 1.3 * sin((x - 7) / 5.1)

    sketch.paint(sketch.where(lambda x, y: abs(off_road(x, y)) < 1.6), surface="dirt")
    sketch.paint(sketch.where(lambda x, y: off_road(x, y) < -5.6 - abs(x - 13) / 9), elevation_ft=5)
    sketch.paint(sketch.patch(12, 2, 1.8) | sketch.patch(16, 1, 1.4), difficult=True)
    sketch.paint(sketch.patch(3, 17, 2) | sketch.patch(26, 18, 1.8) | sketch.patch(14, 5.5, 0.9), difficult=True)
    sketch.plant((11, 1), (13, 2), (15, 0), (17, 2), (16, 6), (9, 3), (2, 17), (4, 16), (1, 3), (26, 17), (27, 2))
    fold = sketch.block(9, 15, 18, 18)
    sketch.paint(fold, surface="sand")
    sketch.build(_PARAPET, fold)
    sketch.build(replace(_OPEN_DOOR, gate="Fold Gate"), {_hex(13, 15)}, set(_spots((13, 14), (14, 14))))


def _bridge(sketch: _Sketch) -> None:
    def off_stream(x: float, y: int) -> float:
        return abs(x - 14.25 - 1.5 * sin((y - 9) / 3.4))

    sketch.paint(sketch.where(lambda x, y: off_stream(x, y) < 3.4), surface="sand")
    sketch.paint(sketch.where(lambda x, y: abs(y - 9 + (x > 25) - (x < 3)) <= 1), surface="dirt")
    river = sketch.where(lambda x, y: off_stream(x, y) < 2.3)
    deck = sketch.block(11, 8, 17.5, 10)
    sketch.paint(river - deck, water=True, elevation_ft=-10, surface=None)
    sketch.paint(deck, surface="stone")
    sketch.build(_PARAPET, deck, sketch.where(lambda _, y: y in (7, 11)))
    sketch.paint(sketch.patch(7.5, 2, 1.4) | sketch.patch(21, 17, 1.5) | sketch.patch(2, 16, 1.2), difficult=True)
    sketch.plant((7, 1), (5, 3), (1, 1), (26, 1), (28, 3), (19, 2), (22, 17), (27, 15), (2, 16), (9, 16))


def _cliff_path(sketch: _Sketch) -> None:
    def half_width(x: float) -> float:
        return 1.25 + min(4.6, max(0, 11 - x) * 0.75) + min(5.4, max(0, x - 17.5) * 1.3)

    def off_path(x: float, y: int) -> float:
        return y - 9 - 0.9 * sin((x - 11) / 1.9) * (11 < x < 18)

    def rough(x: float) -> float:
        return half_width(x) + 0.5 * sin(1.3 * x) * (half_width(x) > 3)

    sketch.paint(sketch.where(lambda x, y: abs(off_path(x, y)) < 1.25), surface="dirt")
    sketch.paint(sketch.where(lambda x, y: off_path(x, y) < -rough(x)), solid=True)
    sketch.paint(sketch.where(lambda x, y: off_path(x, y) > rough(x)), elevation_ft=-40)
    scree = sketch.where(lambda x, y: 0 <= off_path(x, y) + rough(x) < 1.1 and (x < 5 or x > 25))
    sketch.paint(scree, difficult=True)


def _gate(sketch: _Sketch) -> None:
    yard, way = sketch.block(17, 0, 30, 18), sketch.block(0, 8, 30, 10)
    towers = sketch.patch(16.5, 5.5, 1.9) | sketch.patch(16.5, 12.5, 1.9)
    moat = sketch.block(12, 0, 13.5, 18)
    sketch.paint(way, surface="dirt")
    sketch.paint(moat - way, water=True, elevation_ft=-10)
    sketch.paint(moat & way, surface="wood")
    sketch.paint(yard, surface="stone")
    sketch.paint((sketch.block(16, 0, 17.5, 18) | towers) - way, solid=True, surface=None)
    sketch.build(replace(_OPEN_DOOR, gate="West Gate", strength_lb=2000), yard & way, way - yard)
    for hut in (sketch.block(24, 0, 30, 2), sketch.block(25, 16, 30, 18)):
        sketch.paint(hut, surface="wood")
        sketch.build(WALL, hut)
    sketch.build(_DOOR, {_hex(26, 2)}, {_hex(26, 3)})
    sketch.build(_DOOR, {_hex(27, 16)}, {_hex(27, 15)})
    sketch.paint(_spots((28, 1), (28, 17)), difficult=True)
    sketch.paint(_spots((21, 17)), water=True)
    sketch.plant((1, 2), (3, 1), (4, 4), (8, 1), (2, 15), (5, 17), (0, 17))


def _tavern(sketch: _Sketch) -> None:
    house, kitchen = sketch.block(2, 1, 23.5, 15), sketch.block(18, 1, 23.5, 2)
    sketch.paint(house, surface="wood")
    sketch.paint(kitchen | sketch.block(10, 14, 13, 15), surface="stone")
    sketch.paint(sketch.block(10.5, 15, 12.5, 15), solid=True)  # The hearth.
    sketch.paint([*sketch.block(8, 3, 15, 3), _hex(8, 2), _hex(7, 1)], solid=True)  # The bar.
    tables = _spots((4, 3), (4, 13), (7, 13), (10, 6), (10, 10), (13, 8), (13, 12), (16, 14), (21, 14))
    sketch.paint(tables, difficult=True)
    sketch.build(WALL, kitchen)
    sketch.build(WALL, house)
    sketch.build(_OPEN_DOOR, {_hex(2, 8)}, {_hex(1, 8)})
    sketch.build(_DOOR, {_hex(18, 2)}, {_hex(17, 2)})
    sketch.build(_DOOR, {_hex(23, 2)}, {_hex(24, 2)})
    sketch.paint(sketch.block(0, 7, 1.5, 9), surface="stone")


@dataclass(frozen=True, slots=True)
class Preset:
    """A ready-made field. Either side has room at either place. `held` is what the defenders hold, in words."""

    name: str
    field: Field
    draw: Callable[[_Sketch], None]
    attackers_at: Hex
    defenders_at: Hex
    held: str

    def battle(self, system: SystemName) -> Battle:
        sketch = _Sketch(self.field)
        self.draw(sketch)
        battle = Battle(Setting(self.name, self.field, system), Clock(sides=("party",)))
        battle.grounds.update((at, ground) for at, ground in sorted(sketch.grounds.items()) if ground != PLAIN)
        battle.apply(Changes(edges=dict(sorted(sketch.edges.items()))))
        return battle


def _outdoors(
    name: str, draw: Callable[[_Sketch], None], west: int, east: int, held: str, surface: Surface = "grass"
) -> Preset:
    return Preset(name, Field(30, 19, surface=surface), draw, _hex(west, 9), _hex(east, 9), held)


PRESETS: dict[str, Preset] = {
    "open-ground": _outdoors("Open ground", _open_ground, 8, 21, "the east of the field"),
    "road": _outdoors("Road", _road, 8, 22, "the east end of the road"),
    "bridge": _outdoors("Bridge", _bridge, 7, 22, "the east bank"),
    "cliff-path": _outdoors("Cliff path", _cliff_path, 6, 23, "the east end of the path", "stone"),
    "gate": _outdoors("Gate", _gate, 8, 22, "the yard behind the gate"),
    "tavern": Preset("Tavern", Field(26, 17, surface="dirt"), _tavern, _hex(6, 8), _hex(18, 8), "the back of the room"),
}
