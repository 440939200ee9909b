"""Spells and breath: a burst, a cone or a line, with its saves, its damage and its push."""

from math import sqrt

from . import fiat, harm, reach
from .commands import Area
from .creatures import Creature
from .displacement import displace
from .draft import Draft
from .events import Blasted
from .field import HEX_FT
from .hexes import Box, Hex, distance, heading, lines
from .refusal import Refusal

_COS_30 = sqrt(3) / 2 - 1e-9


def _in_cone(origin: Hex, toward: Hex, at: Hex) -> bool:
    """Within 30° of the aim, so as wide as it is long."""
    a, b = ((q - origin[0], r - origin[1]) for q, r in (toward, at))

    def dot(u: Hex, v: Hex) -> float:
        return u[0] * v[0] + u[1] * v[1] + (u[0] * v[1] + u[1] * v[0]) / 2

    return at != origin and dot(a, b) >= _COS_30 * sqrt(dot(a, a) * dot(b, b))


def covered(draft: Draft, order: Area) -> tuple[Hex, ...]:
    """Walls, shut doors and rock cast a shadow, and it reaches no further up or down than along."""
    origin, toward, field = order.origin, order.toward, draft.setting.field
    if not field.contains(origin):
        raise Refusal("That hex is off the field.")
    hexes = [at for at in Box.between(origin, origin, 2 * order.size) if distance(origin, at) <= order.size]
    if order.shape != "burst":
        if toward is None or toward == origin:
            raise Refusal(f"A {order.shape} needs a hex to point at.")
        if order.shape == "cone":
            hexes = [at for at in hexes if _in_cone(origin, toward, at)]
        else:
            times = -(-order.size // distance(origin, toward))
            far = (origin[0] + (toward[0] - origin[0]) * times, origin[1] + (toward[1] - origin[1]) * times)
            hexes = list(lines(origin, far)[0][1 : order.size + 1])
    height = draft.ground(origin).elevation_ft
    level = (at for at in hexes if abs(draft.ground(at).elevation_ft - height) <= max(1, order.size) * HEX_FT)
    return tuple(at for at in level if field.contains(at) and not draft.shuns(at) and reach.in_sight(draft, origin, at))


def caught(draft: Draft, hexes: tuple[Hex, ...]) -> list[Creature]:
    found = {one.id: one for at in hexes for body in draft.bodies_at(at) for one in draft.pair(body)}
    return sorted(
        (one for one in found.values() if "dead" not in one.conditions), key=lambda one: (len(one.name), one.name)
    )


def blast(draft: Draft, order: Area) -> None:
    """Damage is rolled once for all. Those who fail are pushed from the farthest in, so that they make room."""
    if order.save and order.save not in draft.system.save_names:
        names = ", ".join(draft.system.save_names)
        raise Refusal(f"There is no save called “{order.save}” in {draft.system.title}. It has: {names}.")
    hexes = covered(draft, order)
    draft.emit(Blasted(order.name or order.shape, order.origin, hexes))
    victims = caught(draft, hexes)
    failed = {
        one.id
        for one in victims
        if not (order.save and draft.check("save", one.id, draft.hand.on(draft.system.save(one, order.save, order.dc))))
    }
    if order.damage:  # Even for nobody, or the roll would give the hidden away.
        damage = max(0, fiat.toss(draft, order.damage, "area"))
        for one in victims:
            if share := damage if one.id in failed else damage // 2 * order.half:
                harm.hurt(draft, one.id, share, armoured=False)
    bodies = [one for one in victims if one.id in failed and not one.rides]
    for body in sorted(bodies, key=lambda one: -distance(order.origin, one.at)):
        direction = heading(order.origin, body.at)
        for _ in range(order.push):
            if direction is not None and draft[body.id].standing:
                displace(draft, [draft[body.id]], direction)
