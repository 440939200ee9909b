"""Reads a `who`: the side, formation, kind or creature that it names, and the tactic that each then takes."""

from collections.abc import Iterable, Mapping
from typing import Literal

from ..core.refusal import Refusal
from ..model.battle import Battle
from ..model.commands import Who
from ..model.creatures import Creature
from ..model.sheets import stem_of
from .catalog import USUAL, Tactic, offered, require_tactic

Kind = Literal["side", "formation", "kind", "creature"]

_WIDEST_FIRST: tuple[Kind, ...] = ("side", "formation", "kind", "creature")


def combatants(battle: Battle) -> list[Creature]:
    """Those on the field who fight. A mount is not one: it takes no turn, and keeps no side in the fight."""
    ridden = {one.rides for one in battle.creatures.values()}
    return [one for one in battle.creatures.values() if one.id not in ridden and "left" not in one.conditions]


def _meanings(battle: Battle, who: str) -> dict[Kind, list[Creature]]:
    """The creatures that `who` could name: a side, a formation or a creature. It may say which, as in `side:orcs`.

    A kind must say so: `kind:Goblin` is Goblin, Goblin 2 and so on.
    """
    side, formation, stem, id_ = (who.removeprefix(f"{kind}:") for kind in _WIDEST_FIRST)
    formations = {one.id for one in battle.formations.values() if formation in (one.id, one.name)}
    everyone = combatants(battle)
    found: dict[Kind, list[Creature]] = {
        "side": [one for one in everyone if one.sheet.side == side],
        "formation": [one for one in everyone if one.formation in formations],
        "kind": [one for one in everyone if stem_of(one.name) == stem] if stem != who else [],
        "creature": [battle.creatures[id_]] if id_ in battle.creatures else [],
    }
    return {kind: meant for kind, meant in found.items() if meant}


def require_known(battle: Battle, who: str) -> list[Creature]:
    """The creatures that `who` names. Refuses a name that is unknown or has two meanings."""
    meanings = _meanings(battle, who)
    if not meanings:
        sides = ", ".join(dict.fromkeys(one.sheet.side for one in combatants(battle)))
        hint = f" The sides are: {sides}." if sides else ""
        raise Refusal(f"There is no side, formation or creature “{who}”.{hint}")
    meant, *others = meanings.values()
    if any(other != meant for other in others):
        raise Refusal(f"“{who}” has two meanings. Write {' or '.join(f'{kind}:{who}' for kind in meanings)}.")
    return meant


def kind_of(battle: Battle, who: Who) -> Kind | None:
    """What `who` names: None for a list, or for a name that is unknown."""
    return next(iter(_meanings(battle, who)), None) if isinstance(who, str) else None


def named(battle: Battle, who: Who) -> list[Creature]:
    """Those whom a name or a list of ids gives orders to. A mount stands for its rider."""
    if isinstance(who, str):
        meant = require_known(battle, who)
    elif unknown := next((id_ for id_ in who if id_ not in battle.creatures), None):
        raise Refusal(f"There is no creature “{unknown}” in this battle.")
    else:
        meant = [battle.creatures[id_] for id_ in who]
    ids = ((battle.index.get(("rider", one.id)) or (one.id,))[0] for one in meant)
    return [battle.creatures[id_] for id_ in dict.fromkeys(ids)]


def _spread(battle: Battle, given: Iterable[tuple[str, Tactic]]) -> dict[str, Tactic]:
    """Give each named creature its tactic. Its own comes before its formation's, and that before its side's."""
    riders = {one.rides: one.id for one in battle.creatures.values() if one.rides}
    found = [(_meanings(battle, who), tactic) for who, tactic in given]
    return {
        riders.get(one.id, one.id): tactic
        for kind in _WIDEST_FIRST
        for meanings, tactic in found
        if next(iter(meanings), None) == kind
        for one in meanings[kind]
    }


def overruled(battle: Battle, chosen: Mapping[str, str], who: str) -> dict[str, str]:
    """The choices, without those that were made for only a part of `who`."""
    whole = {one.id for one in require_known(battle, who)}
    return {part: name for part, name in chosen.items() if not {one.id for one in require_known(battle, part)} <= whole}


def filed(battle: Battle) -> dict[str, Tactic]:
    """The tactics that the battle's own file gave."""
    there = offered(battle)
    return _spread(battle, [(who, one) for who, name in battle.setting.tactics for one in there if one == name])


def assign(battle: Battle, chosen: Mapping[str, str]) -> dict[str, Tactic]:
    """Each combatant's tactic in a playtest: the one `chosen`, or that of its standing orders, or its file's."""
    for who in chosen:
        require_known(battle, who)
    there, everyone = offered(battle), combatants(battle)
    given = filed(battle)
    given |= {one.id: tactic for one in everyone for tactic in there if one.orders and one.orders.tactic == tactic}
    given |= _spread(battle, [(who, require_tactic(battle, chosen[who])) for who in chosen])
    return {one.id: given.get(one.id, USUAL) for one in everyone}
