"""The tactics, by name."""

from typing import NamedTuple

from ..core.refusal import Refusal
from ..model.battle import Battle
from ..model.creatures import Creature
from ..model.orders import Tactic as Tactic
from ..systems import SYSTEMS

USUAL: Tactic = "fight"


class TacticInfo(NamedTuple):
    title: str
    about: str


TACTICS: dict[Tactic, TacticInfo] = {
    "fight": TacticInfo(
        "Fight as they see fit", "Surrounds the foe, and strikes, shoots, shoves, grapples or charges, as serves best."
    ),
    "hold": TacticInfo("Hold the line", "Stays put, sets a spear if it has one, and strikes whoever comes in reach."),
    "push": TacticInfo("Push", "Walks up and overbears, then strikes if it has a weapon in hand."),
    "advance": TacticInfo("Advance", "Goes toward a place, or else the foe, and fights whoever bars the way."),
    "shoot": TacticInfo("Keep away and shoot", "Shoots from where no foe can get at it, and gives ground to stay so."),
    "charge": TacticInfo("Charge and wheel", "Takes a run-up, charges, and draws off for another run."),
    "grapple": TacticInfo("Pile on and grapple", "Puts its weapon away, takes hold with its friends, and binds."),
    "weapons": TacticInfo("Fight with weapons", "Walks up to the nearest foe and strikes, or shoots from where it is."),
    "brawl": TacticInfo("Brawl", "Walks up to the nearest foe and punches."),
    "shake_off": TacticInfo(
        "Brawl, and shake it off", "Brawls, but shakes off stun once that is over half its maximum."
    ),
    "flee": TacticInfo("Flee", "Runs from the foe and leaves the field. It fights only if it is cornered."),
}


def offered(battle: Battle) -> list[Tactic]:
    """The tactics that make sense in a battle's system."""
    return [tactic for tactic in TACTICS if tactic != "shake_off" or SYSTEMS[battle.setting.system].brawls]


def require_tactic(battle: Battle, name: str) -> Tactic:
    for tactic in (there := offered(battle)):
        if tactic == name:
            return tactic
    lack = f"{SYSTEMS[battle.setting.system].title} has no" if name in TACTICS else "There is no"
    raise Refusal(f"{lack} tactic “{name}”. Choose from {', '.join(there)}.")


def charges(creature: Creature, tactic: Tactic | None) -> bool:
    """Whether a creature with this tactic looks for a charge."""
    return tactic == "charge" or (tactic == "fight" and creature.rides is not None)
