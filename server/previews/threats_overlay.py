"""The Threats overlay: where a side's foes could charge in their next turn, and who could be pushed over an edge."""

from collections import deque
from fractions import Fraction
from functools import cached_property

from ...rules.core.hexes import Hex
from ...rules.draft import Draft
from ...rules.mechanics import weight
from ...rules.model.battle import Changes, battle_of
from ...rules.model.creatures import Creature
from ...rules.space import terrain
from ...rules.threats import charges, edges
from ...rules.threats.attackers import Attacker, attackers
from ...rules.threats.edges import EdgeThreat
from ..protocol.wire_threats import Brink, Charged, Threatener, Threats, ThreatsAt, Zone
from ..util.english import capital, group, percent
from ..visibility.odds_bands import BANDS, band_of
from ..visibility.viewer import Viewer
from .lanes import a_round_later

_MOST_LISTED = 6


class ThreatSurvey:
    """The threats in one state of a battle, as one audience knows it. It has its own copy, so it needs no lock."""

    def __init__(self, state: Changes, viewer: Viewer) -> None:
        battle = battle_of(state)
        self._viewer = viewer = viewer.of(battle)
        self._known = Draft(battle, blind=viewer.blind)
        self._attackers = attackers(
            battle, a_round_later(battle), blind=viewer.blind, move_is_secret=lambda id_: not viewer.knows_figures(id_)
        )
        self._overlays: dict[str | None, Threats] = {}

    def _rounded(self, chance: Fraction) -> Fraction:
        return Fraction(band_of(100 * chance).percent, 100) if self._viewer.rough else chance

    @cached_property
    def _edges(self) -> list[EdgeThreat]:
        return edges.over_an_edge(self._known, self._attackers, self._rounded)

    def _chosen(self, id_: str | None) -> Creature | None:
        """The body of the creature that is selected, if it stands. The players can ask only about the party."""
        known = self._known
        body = known.body_of(one) if id_ and (one := known.find(id_)) else None
        theirs = body and self._viewer.blind and known.side_of(body) != known.setting.party
        return body if body and body.standing and not theirs else None

    def _threatened(self, chosen: Creature | None) -> tuple[str, Creature | None]:
        """The side that is threatened, and whom free hexes are judged for: the chosen one, or the party's lightest."""
        known = self._known
        if chosen:
            return known.side_of(chosen), chosen
        side = known.setting.party
        ours = [one for one in known.everyone() if one.standing and not one.rides and known.side_of(one) == side]
        return side, min(ours, key=lambda one: (weight.total_lb(weight.loads(known, [one])), one.id), default=None)

    def _foes_of(self, side: str) -> list[Attacker]:
        return [one for one in self._attackers if one.actor.sheet.side != side]

    def _name(self, id_: str) -> str:
        return self._known.master_of(self._known[id_]).name

    def overlay(self, to: str | None) -> Threats:
        """The threats to a creature and its side or, with none, to the party."""
        chosen = self._chosen(to)
        if (key := chosen.id if chosen else None) not in self._overlays:
            self._overlays[key] = self._overlay(chosen)
        return self._overlays[key]

    def _overlay(self, chosen: Creature | None) -> Threats:
        known, viewer, (side, model) = self._known, self._viewer, self._threatened(chosen)
        brinks = [
            Brink(
                who=one.who,
                direction=one.direction,
                percent=percent(one.chance),
                ours=known.side_of(known[one.who]) == side,
            )
            for one in self._edges
        ]
        shown: Threats = {
            "title": f"Threats to {self._name(chosen.id) if chosen else 'the party'}",
            "note": "Nobody of the party is standing.",
            "zones": [],
            "overrun": [],
            "charged": [],
            "brinks": list(map(viewer.banded, brinks)),
        }
        if model is None:
            return shown
        found = charges.exposure(self._foes_of(side), charges.stand_in(known, model), chosen)
        graded: dict[int, list[Hex]] = {}
        for at in sorted(found.grades):
            graded.setdefault(found.grades[at], []).append(at)
        shown["zones"] = [
            viewer.banded(Zone(percent=BANDS[grade].percent, hexes=graded[grade])) for grade in sorted(graded)
        ]
        shown["overrun"] = sorted(found.overrun)
        for id_ in sorted(id_ for id_ in found.met if known.side_of(known[id_]) == side):
            worst = charges.worst_first(found.met[id_], self._rounded)[0]
            charged = Charged(who=id_, by=worst.by, percent=percent(worst.chance), overrun=worst.overrun)
            shown["charged"].append(viewer.banded(charged))
        fast = ", if the foe is fast enough" if viewer.rough else ""
        whom = self._name(model.id) + ("" if chosen else " (the lightest)")
        shown["note"] = f"A charge’s chance against {whom} alone there{fast}" if graded else "No foe could charge."
        return shown

    def at(self, at: Hex, to: str | None) -> ThreatsAt:
        """Who threatens whoever stands in a hex or, if it is free, the one whom the overlay is judged for."""
        known, chosen = self._known, self._chosen(to)
        (side, model), there = self._threatened(chosen), known.standing_at(at)
        if not (model and self._viewer.sees_hex(at) and (there or terrain.is_ground_for(known, (at,)))):
            return {"at": at, "title": "", "threats": []}
        listed = [self._over_the_edge(one) for one in self._edges if there and one.who == there.id]
        if ours := not there or known.side_of(there) == side:
            found = charges.at_hex(self._foes_of(side), at, charges.stand_in(known, model), chosen, self._rounded)
            alike: dict[tuple[Fraction, bool, tuple[str, str]], list[charges.ChargeThreat]] = {}
            for one in found:
                alike.setdefault((self._rounded(one.chance), one.overrun, known[one.by].sheet.kin), []).append(one)
            groups = list(alike.values())
            if len(groups) > _MOST_LISTED:
                groups[_MOST_LISTED - 1 :] = [[one for some in groups[_MOST_LISTED - 1 :] for one in some]]
            listed += map(self._charging, groups)
        whom = self._name(there.id) if there else f"{self._name(model.id)}, if there"
        title = whom if listed else "No charge can reach this hex." if ours else ""
        return {"at": at, "title": title, "threats": list(map(self._viewer.banded, listed))}

    def _charging(self, some: list[charges.ChargeThreat]) -> Threatener:
        ids, mixed = [one.by for one in some], len({self._rounded(one.chance) for one in some}) > 1
        deed = "overrun" if all(one.overrun for one in some) else "charge"
        label = f"{capital(group([self._name(id_) for id_ in ids], 2, 'others'))} could {deed}"
        if mixed:
            label += ", at most"
        return {"who": ids, "label": label, "percent": percent(some[0].chance)}

    def _over_the_edge(self, threat: EdgeThreat) -> Threatener:
        by = group([self._name(id_) for id_ in threat.by], 2)
        how = {"push": "a push", "charge": "a charge", "shove": "All shove"}[threat.how]
        whom = "" if threat.target == threat.who or threat.how == "shove" else f" at {self._name(threat.target)}"
        label = f"Over the edge, by {how} from {by}{whom}"
        return {"who": list(threat.by), "label": label, "percent": percent(threat.chance), "edge": True}


_RECENT: deque[tuple[object, ThreatSurvey]] = deque(maxlen=4)


def survey(state: Changes, viewer: Viewer) -> ThreatSurvey:
    """The survey of a `Battle.whole`. The last few are kept, since every screen asks, and so does a moving pointer."""
    asked = (viewer.blind, viewer.rough, state)
    for question, found in tuple(_RECENT):
        if question == asked:
            return found
    found = ThreatSurvey(state, viewer)
    _RECENT.append((asked, found))
    return found
