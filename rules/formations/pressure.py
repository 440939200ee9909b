"""The figures of the pressure overlay: how well each open hexside of a line would hold against a push."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal

from ..core.dice import Check
from ..core.hexes import Hex, distance, heading, step, turn
from ..core.records import record
from ..draft import Draft
from ..mechanics import momentum
from ..mechanics.weight import loads
from ..model.creatures import Creature
from ..model.events import Load
from ..model.formations import Formation
from ..push.overbear import in_front, push_check
from ..push.push_cache import PushCache
from ..push.pyramid import Pyramid, find_backing, find_pyramid
from ..space import terrain
from . import ranks
from .shield_lock import ShieldLocks

Face = Literal["front", "flank", "rear"]


@record
class Threat:
    """A pusher, with the ranks behind him or the speed of his run-up."""

    body: Creature
    thrust: tuple[Load, ...]
    speed: int = 0


@record
class Strain:
    """The chance that one face of one body holds against a threat."""

    at: Hex
    direction: int  # Toward the pusher.
    face: Face
    threat: Threat
    pyramid: Pyramid
    holds: Fraction
    sides: tuple[int, ...]  # The open hexsides that it stands for.
    locked_against: Check | None = None  # The roll, if his file is at the limit of its locked shields.


def threat_of(draft: Draft, body: Creature, direction: int | None = None) -> Threat:
    """The push that a body could make: in contact toward `direction` or, without one, as it could next arrive."""
    if direction is None and body.stride and body.stride.round >= draft.clock.round - 1 and momentum.is_run_up(body):
        kept = body.stride.speed if body.stride.overran else momentum.TOP_PACE * body.move
        return Threat(body, loads(draft, [body]), min(kept, momentum.easy_speed(body)))
    formation, ranks_push = draft.formation_of(body), draft.options.ranks_push
    if ranks_push == "off" or (ranks_push == "lines" and not formation):
        return Threat(body, loads(draft, [body]))
    way = (formation.frame.facing if formation else body.facing) if direction is None else direction
    foremost = next(at for at in body.hexes if step(at, way) not in body.hexes)
    contact = next((at for _, at in in_front(draft, body, way)), step(foremost, way))
    return Threat(body, loads(draft, find_backing(PushCache(draft), body, way, contact).weighed))


def _strain(
    cache: PushCache,
    locks: ShieldLocks | None,
    body: Creature,
    at: Hex,
    direction: int,
    face: Face,
    threat: Threat,
    sides: Sequence[int],
) -> Strain:
    draft = cache.draft
    way = (direction + 3) % 6
    # A big body that touches him pushes all who are on its leading edge at once.
    met = [front for front in in_front(draft, threat.body, way) if not draft.allied(threat.body, front[0])]
    touches = step(at, direction) in threat.body.hexes and any(foe.id == body.id for foe, _ in met)
    fronts = met if touches else [(body, at)]
    pyramid = find_pyramid(cache, fronts, way, threat.body)
    check = push_check(draft, draft.master_of(threat.body), threat.thrust, threat.speed, cache.loads(pyramid.weighed))
    blocked = pyramid.block and threat.speed < momentum.OVERRUN_SPEED
    holds = Fraction(1) if blocked else 1 - check.chance
    # Shields lock against a line's push, and not against a charge.
    locked = locks and not (blocked or threat.speed) and locks.on([foe for foe, _ in fronts], pyramid, way)
    return Strain(at, direction, face, threat, pyramid, holds, tuple(sides), check if locked else None)


def _open_sides(draft: Draft, body: Creature) -> Iterator[tuple[Hex, int, Creature | None]]:
    """A body's hexsides that no ally or barrier covers, each with the foe who stands there, if any."""
    for at in terrain.planted(draft, body):
        for direction in range(6):
            other = draft.standing_at(beyond := step(at, direction))
            if not (other and draft.allied(body, other)) and terrain.reaches(draft, at, beyond):
                yield at, direction, other


def _facing_line(draft: Draft, formation: Formation) -> list[Creature]:
    """The first rank of every other side's formations or, with none, every foe who stands."""
    foes = []
    for other in draft.formations():
        for body in ranks.standing(draft, other) if other.side != formation.side else ():
            ahead = (draft.standing_at(step(at, other.frame.facing)) for at in body.hexes)
            if not any(one and one.id != body.id and draft.formation_of(one) == other for one in ahead):
                foes.append(body)
    return foes or [one for one in _bodies(draft) if draft.side_of(one) != formation.side]


def _bodies(draft: Draft) -> list[Creature]:
    return sorted((one for one in draft.everyone() if one.standing and not one.rides), key=lambda one: one.id)


class _StrainFinder:
    """Works out the `Strain` on a face of a body, from the foe who touches it or else the nearest of `foes`."""

    def __init__(self, draft: Draft, foes: Sequence[Creature], *, chosen: bool) -> None:
        self._cache, self._foes, self._chosen = PushCache(draft), foes, chosen
        self._locks = ShieldLocks(draft)
        self._threats: dict[str, Threat] = {}

    def _approach(self, foe: Creature, at: Hex) -> int:
        """The hexside from which a foe comes: along his files, or straight from where he stands."""
        formation = None if self._chosen else self._cache.draft.formation_of(foe)
        return formation.frame.rear[0] if formation else heading(at, foe.at) or 0

    def strain(self, body: Creature, at: Hex, face: Face, sides: dict[int, Creature | None]) -> Strain | None:
        """The strain on one face.

        `sides` has the foe at each hexside, if any. A rear that no foe touches gives None.
        """
        draft, opening = self._cache.draft, tuple(sides)
        touching = {way: foe for way, foe in sides.items() if foe and (not self._chosen or foe.id == self._foes[0].id)}
        if touching:
            way = min(touching, key=lambda way: turn(way, self._approach(touching[way], at)))
            foe, threat = touching[way], threat_of(draft, touching[way], (way + 3) % 6)
        elif face == "rear":
            return None
        else:
            foe = min(self._foes, key=lambda one: distance(one.at, at))
            if foe.id not in self._threats:
                self._threats[foe.id] = threat_of(draft, foe)
            way, threat = min(sides, key=lambda way: turn(way, self._approach(foe, at))), self._threats[foe.id]
        # A push across the files has other locks, which would only confuse.
        locks = self._locks if face == "front" and way == self._approach(foe, at) else None
        return _strain(self._cache, locks, body, at, way, face, threat, opening)


def _on_formation(draft: Draft, formation: Formation, finder: _StrainFinder) -> Iterator[Strain]:
    frame, bodies = formation.frame, ranks.standing(draft, formation)
    lanes = [frame.lane(at) for body in bodies for at in body.hexes]
    width = range(min(lanes, default=0), max(lanes, default=0) + 1)
    for body in bodies:
        faces: dict[tuple[Hex, Face], dict[int, Creature | None]] = {}
        sides = list(_open_sides(draft, body))
        # One who is at the end of a rear rank shows a front hexside too, but is part of the flank.
        leads = any(direction == frame.facing for _, direction, _ in sides)
        for at, direction, foe in sides:
            behind = direction in frame.rear and frame.lane(step(at, direction)) in width
            face: Face = "front" if direction in frame.front and (leads or foe) else "rear" if behind else "flank"
            faces.setdefault((at, face), {})[direction] = foe
        yield from filter(None, (finder.strain(body, at, face, some) for (at, face), some in faces.items()))


def between_lines(draft: Draft) -> list[Strain]:
    """The strains on every formation, from whoever touches it and elsewhere from the nearest of the opposing line."""
    strains: list[Strain] = []
    for formation in draft.formations():
        if foes := _facing_line(draft, formation):
            strains += _on_formation(draft, formation, _StrainFinder(draft, foes, chosen=False))
    return strains


def against(draft: Draft, attacker: Creature) -> list[Strain]:
    """The strains that one attacker could put on enemy formations, and on the near sides of loose foes."""
    body, side = draft.body_of(attacker), draft.side_of(attacker)
    finder = _StrainFinder(draft, [body], chosen=True)
    strains = [one for line in draft.formations() if line.side != side for one in _on_formation(draft, line, finder)]
    for foe in _bodies(draft):
        if draft.side_of(foe) != side and not draft.formation_of(foe):
            toward: dict[Hex, dict[int, Creature | None]] = {}
            for at, direction, other in _open_sides(draft, foe):
                if turn(direction, heading(at, body.at) or 0) <= 1:
                    toward.setdefault(at, {})[direction] = other
            strains += filter(None, (finder.strain(foe, at, "front", sides) for at, sides in toward.items()))
    return strains
