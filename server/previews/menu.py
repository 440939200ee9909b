"""The menu for a hex that is pointed at: which of the rules' offers it lists, and the one that it opens on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...rules import available
from ...rules.combat import weapon_attacks, worth
from ...rules.core.dice import Check
from ...rules.draft import Draft
from ...rules.mechanics import momentum
from ...rules.model.commands import Deed, Stow
from ...rules.model.creatures import Creature
from ...rules.space import reach
from ...rules.turns.actions import Group, Option, Wishes
from ..protocol.requests import Aim
from ..visibility.viewer import Viewer

GOING: list[Group] = ["walk", "dismount", "jump"]
_BLOWS: list[Group] = ["weapon", "fist"]
_HABITS = ("push", "attack", "all_attacks", "punch", "grapple")
_A_MOB = 3  # With so many allies round one foe, a click is likeliest to mean piling on.


@dataclass(frozen=True, slots=True)
class Menu:
    options: list[Option[Deed]]
    unlikely: list[Group]  # These are listed, but never taken to be what a click means.


def menu_for(known: Draft, aim: Aim, actor: Creature, target: Creature | None) -> Menu:
    """The options for pointing at a hex, and at the `target` in it if there is one."""
    stow: Stow = "drop" if aim.drop else "sheathe" if aim.sheathe else "keep"
    wishes = Wishes(aim.mode, target, aim.speed, aim.amount, aim.strike, aim.punch, aim.advance, aim.off_hand, stow)
    toward = available.toward(known, actor, aim.at, wishes)
    charges, going = _of(toward, ["charge"]), _of(toward, GOING)
    if target is None:
        return Menu(charges or going, ["dismount"])
    body, theirs = known.body_of(actor), known.body_of(target)
    near, pushing = reach.apart(body, theirs) <= 1, aim.mode == "push"
    # A click on a friend is likeliest to mean something else, so he is a target only when he is near or being pushed.
    is_target = pushing or not known.allied(body, theirs) or (near and theirs.standing)
    against = available.against(known, actor, target, wishes) if is_target else []
    against = _likeliest_first(known, against, actor, target, pushing=pushing)
    if not theirs.standing:
        return Menu(charges or against + going, ["dismount"])
    if not near:
        charge_first = aim.mode == "charge" or momentum.is_run_up(body)
        return Menu(against if pushing else charges + against if charge_first else against + charges, [])
    # One who jumps down or crawls may end in a hex where another stands.
    close = against + (_of(toward, ["jump"]) if body.standing else going)
    return Menu(close + charges if pushing else charges + close, GOING)


def opens_on(
    known: Draft, menu: Menu, aim: Aim, target: Creature | None, usable: Mapping[str, Draft], viewer: Viewer
) -> Option[Deed] | None:
    """The option that a click is taken to mean. `usable` has the dry run of each that could come off, by its key.

    Between a blow and a push, that is whichever does most. What was done last time comes first, unless one of the two
    is a push and the other does twice as much.
    """
    # A click on a foe underfoot is not turned into a walk merely because the attacks are spent.
    meant = [
        one
        for one in menu.options
        if one.key in usable and one.group not in menu.unlikely and (one.key != "move" or one is menu.options[0])
    ]
    if not meant or target is None or known.allied(known[aim.actor], target):
        return meant[0] if meant else None
    parties = [one.id for each in (known[aim.actor], target) for one in known.pair(known.body_of(each))]

    def chance_of(check: Check) -> float:
        band = viewer.band(check.chance, *parties)
        return band.percent / 100 if band else float(check.chance)

    def worth_of(option: Option[Deed]) -> float:
        return worth.of_dry_run(usable[option.key], option.deed.actor, chance_of)

    best = meant[0]
    if best.group in (*_BLOWS, "push", "charge"):
        # Only the usual blow: one that draws steel in a brawl, or changes weapons, is for the player to ask for.
        blow = next((one for one in meant if one.group in _BLOWS), best)
        rivals = (one for one in meant if one.key == "push" or (one.key, one.group) == ("all_attacks", blow.group))
        best = max([best, blow, *rivals], key=worth_of)
    habit = next((one for one in meant if one.key == aim.prefer), None)
    if habit is None or aim.mode != "move" or not {habit.key, meant[0].key} <= set(_HABITS):
        return best
    if weapon_attacks.only_off_hand_left(known, known[aim.actor], target):
        return best
    return best if "push" in (habit.key, best.key) and worth_of(best) > 2 * worth_of(habit) else habit


def _of(options: list[Option[Deed]], groups: Iterable[Group]) -> list[Option[Deed]]:
    return [option for group in groups for option in options if option.group == group]


def _likeliest_first(
    known: Draft, options: list[Option[Deed]], actor: Creature, target: Creature, *, pushing: bool
) -> list[Option[Deed]]:
    # With empty hands, drawing a weapon is not the likeliest meaning.
    blows: list[Group] = ["weapon", "fist"] if weapon_attacks.ready_weapon(known, actor) else ["fist", "weapon"]
    usual: list[Group]
    if pushing:
        usual = ["push", *blows, "grapple"]
    elif weapon_attacks.only_off_hand_left(known, actor, target):
        usual = ["fist", "weapon", "grapple", "push"]
    elif not known.system.brawls and any(len(option.allies) >= _A_MOB for option in options):
        usual, options = ["grapple", *blows, "push"], sorted(options, key=lambda option: not option.allies)
    elif known.system.brawls and not target.hold_of(actor.id):
        usual = [*blows, "grapple", "push"]
    else:
        usual = ["grapple", *blows, "push"] if target.hold_of(actor.id) else ["push", *blows, "grapple"]
    return _of(options, ["escape", *usual, "subdue"])
