"""Builds a quick fight from a preset field, some foes and the party."""

from dataclasses import replace

from ...rules.core.dice import Dice
from ...rules.core.refusal import Refusal
from ...rules.model.battle import Battle
from ...rules.model.commands import Arrive, Command, Configure, Deploy
from ...rules.model.options import SystemName
from ...rules.resolver import resolve
from ..catalog.preset_maps import EAST, PRESETS, WEST
from ..protocol.formation_requests import hit_point_dice
from ..protocol.library_requests import QuickFight

FOES = "foes"


def preset_field(key: str, system: SystemName = "adnd1e") -> Battle:
    if key not in PRESETS:
        raise Refusal(f"There is no field called “{key}”.")
    return PRESETS[key].battle(system)


def quick_fight(request: QuickFight, live: Battle, party: Arrive | None, dice: Dice) -> Battle:
    """Build the battle. It takes the live battle's house rules, if it is of the same game system."""
    battle, preset = preset_field(request.preset, request.system), PRESETS[request.preset]
    commands: list[Command] = []
    if request.system == live.setting.system:
        commands.append(Configure(battle.setting.name, battle.setting.party, live.setting.options))
    defence, attack = (preset.defenders_at, WEST), (preset.attackers_at, EAST)
    ours, theirs = (defence, attack) if request.defender == "party" else (attack, defence)
    if party:
        commands.append(replace(party, at=ours[0], facing=ours[1]))
    if request.friends:
        commands.append(Deploy(tuple(one.company(battle.setting.party) for one in request.friends), *ours))
    if request.foes:
        companies = tuple(one.company(FOES) for one in request.foes)
        commands.append(Deploy(companies, *theirs, request.ranks, hp_dice=hit_point_dice(request.hp_seed)))
    for command in commands:
        battle.apply(resolve(battle, command, dice).after)
    return battle
