"""Previews of a new formation: one that is dragged out on the board, or formed from selected creatures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from math import ceil, sqrt

from ....rules.core.hexes import Hex, distance
from ....rules.core.refusal import Refusal
from ....rules.draft import Draft
from ....rules.formations import create_formation, ranks
from ....rules.formations.create_formation import Placement
from ....rules.gm import edit_creatures
from ....rules.model.battle import Battle
from ....rules.model.commands import FormUp, Muster
from ....rules.model.field import MAX_HEXES_ACROSS
from ....rules.model.formations import Frame, Slant
from ....rules.model.sheets import Sheet
from ...protocol.formation_requests import AskFormUp, AskMuster, troops_of
from ...protocol.wire_formations import MusterPreview
from ...util.english import compass
from ...validation.fields import Ranks

_SLANTS: dict[Ranks | None, tuple[Slant, ...]] = {"straight": (1, -1), "zigzag": (0,), None: (1, -1, 0)}
_SLANT_NAMES = {1: "left", -1: "right", 0: None}


def _frames(kind: Ranks | None, facing: int | None = None) -> list[Frame]:
    return [Frame(way, slant) for way, slant in product(range(6), _SLANTS[kind]) if facing in (None, way)]


def _forward(frame: Frame, start: Hex, end: Hex) -> float:
    """How far one hex lies in front of another, square to the ranks, in hexes."""
    return (frame.ahead(end) - frame.ahead(start)) / 2 * (sqrt(3) / 2 if frame.slant else 1)


def _enemy(known: Draft, side: str, at: Hex) -> tuple[Hex, Frame | None]:
    """The nearest foe and his ranks or, with none, the middle of the field."""
    foes = [one for one in known.everyone() if one.standing and known.side_of(one) != side]
    if foe := min(foes, key=lambda one: (distance(one.at, at), one.id), default=None):
        formation = known.formation_of(foe)
        return foe.at, formation.frame if formation else None
    field = known.setting.field
    return field.hex_at(field.columns // 2, field.rows // 2), None


def _juts_at(known: Draft, foe: Hex, lane: int) -> bool:
    """Whether the foe's zigzag stands forward in this lane. Ours then stands back, so that the two fronts mesh."""
    formation = next(filter(None, map(known.formation_of, known.bodies_at(foe))))
    return (create_formation.front_of(formation.frame, ranks.standing(known, formation)) - lane) % 2 == 0


def _name(known: Draft, sheet: Sheet, *, mounted: bool) -> str:
    taken = {formation.name for formation in known.formations()}
    usual = f"{sheet.kin[1][:80]} {'squadron' if mounted else 'line'}"
    return next(name for name in edit_creatures.numbered(usual) if name not in taken)


def _shown(
    known: Draft,
    name: str,
    frame: Frame,
    files: int,
    lay_out: Callable[[], Sequence[Placement]],
    *,
    placed: bool = True,
) -> MusterPreview:
    shown: MusterPreview = {
        "name": name,
        "title": name,
        "facing": frame.facing,
        "front": list(frame.front),
        "slant": frame.slant,
        "files": files,
        "depth": 0,
        "berths": [],
        "faults": [],
    }
    try:
        berths = lay_out()
        shown["depth"] = ceil(len(berths) / files)
        kind, way = "straight" if frame.slant else "zigzag", compass(frame.facing, known.setting.field.orientation)
        shown["title"] = f"{files} × {shown['depth']}, {kind}, facing {way}"
        for berth in berths:
            shown["berths"].append({"at": berth.hexes[0], "hexes": list(berth.hexes), "rank": berth.rank})
            if berth.who:
                shown["berths"][-1]["who"] = berth.who
        if placed:
            shown["faults"] = list(create_formation.faults(known, berths))
            create_formation.require_fit(known, name, berths)
    except Refusal as refusal:
        shown["refusal"] = str(refusal)
    return shown


def aim_muster(battle: Battle, ask: AskMuster) -> MusterPreview:
    """The preview of a formation of new troops, with the facing and the files that a drag suggests."""
    known, troops = Draft(battle), troops_of(ask.troops)
    first, lead = create_formation.anchor_body(known, troops, ask.at), create_formation.troop_of(known, troops[0])
    at = first.at if first else ask.at
    foe, theirs = _enemy(known, lead.sheet.side, at)

    def suits(frame: Frame) -> tuple[float, bool, bool, float]:
        """Sort key: along the drag, toward the foe, file to file with his ranks, with files that point at him."""
        zigzag = 0 if frame.slant else 0.5 * (frame.lane(ask.to) - frame.lane(at) & 1)
        astray = abs(_forward(frame, at, ask.to)) - zigzag
        middle = ((at[0] + ask.to[0]) // 2, (at[1] + ask.to[1]) // 2)
        return (
            round(astray, 2) + (0 if frame.slant else 0.01) if ask.to != at else -round(_forward(frame, at, foe), 2),
            _forward(frame, at, foe) < 0,
            theirs != frame.turned(3),
            abs(frame.lane(foe) - frame.lane(middle)),
        )

    frame = min(_frames(ask.ranks), key=suits)
    if ask.lean and frame.slant:
        frame = Frame(frame.front[1], -1 if frame.slant > 0 else 1)
    frame = frame.turned(3 if ask.flipped else 0)
    lanes = frame.lane(ask.to) - frame.lane(at)
    files = ask.files or min(
        MAX_HEXES_ACROSS, 1 + abs(lanes) // ranks.pitch(create_formation.footprints(known, troops))
    )
    name = ask.name or _name(known, lead.sheet, mounted=lead.mount is not None)
    set_back = theirs == frame.turned(3) and not frame.slant and _juts_at(known, foe, frame.lane(at))
    order = Muster(name, troops, at, frame.facing, frame.slant, files, lanes < 0, ask.banner, ask.hidden, set_back)
    shown = _shown(known, name, frame, files, lambda: create_formation.muster_placements(known, order))
    if "refusal" not in shown:
        given = ask.model_dump(mode="json", by_alias=True, exclude_unset=True, include={"troops", "banner", "hidden"})
        shown["command"] = given | {
            "do": "muster",
            "name": name,
            "at": at,
            "facing": frame.facing,
            "slant": frame.slant,
            "files": files,
            "leftward": order.leftward,
            "set_back": set_back,
        }
    return shown


def aim_form_up(battle: Battle, ask: AskFormUp) -> MusterPreview:
    """The preview of forming up loose creatures, facing the way that suits them best."""
    known = Draft(battle)
    members = create_formation.candidates(known, ask.creatures)
    name = ask.name or _name(known, members[0].sheet, mounted=members[0].rides is not None)
    middle = min(
        members, key=lambda one: sum(distance(one.at, other.at) for other in members[:: 1 + len(members) // 30])
    ).at
    foe, theirs = _enemy(known, members[0].sheet.side, middle)

    def ordered(frame: Frame) -> FormUp:
        return FormUp(name, ask.creatures, frame.facing, (frame.slant,), ask.files, dress=True)

    def suits(frame: Frame) -> tuple[bool, int, bool, float]:
        """Sort key: toward the foe, with the fewest steps, file to file with his ranks."""
        ahead = _forward(frame, middle, foe)
        steps = sum(
            distance(one.hexes[0], known[one.who].at)
            for one in create_formation.form_up_placements(known, ordered(frame))
            if one.who
        )
        return ahead < 0.7 * distance(middle, foe), steps, theirs != frame.turned(3), -ahead

    frame = min(_frames(ask.ranks, ask.facing), key=suits)
    order = replace(ordered(frame), dress=ask.dress)
    files = create_formation.shape(known, order)[1]
    shown = _shown(
        known, name, frame, files, lambda: create_formation.form_up_placements(known, order), placed=ask.dress
    )
    if "refusal" not in shown:
        shown["command"] = {
            "do": "form_up",
            "name": name,
            "members": list(ask.creatures),
            "facing": frame.facing,
            "ranks": "straight" if frame.slant else "zigzag",
            "slant": _SLANT_NAMES[frame.slant],
            "files": files,
            "dress": ask.dress,
            "banner": ask.banner,
        }
    return shown
