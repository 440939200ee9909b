"""Times the Threats overlay with 50 and with 500 combatants, in processor time."""

import time
from collections.abc import Iterator
from statistics import median

from shieldwall.rules.draft import no_dice
from shieldwall.rules.model.battle import Battle, Changes, Clock, Setting
from shieldwall.rules.model.commands import Deploy
from shieldwall.rules.model.field import Field, Ground
from shieldwall.rules.resolver import resolve
from shieldwall.server.catalog.creature_lookup import find_troops
from shieldwall.server.previews.threats_overlay import ThreatSurvey
from shieldwall.server.visibility.viewer import GAME_MASTER

_COLUMNS, _ROWS, _TIMES = 30, 19, 5
_BANDS = (("party", 25, "15 hirelings"), ("foes", 14, "30 goblins, 4 wolf riders, an ogre"))


def _battle(fights: int) -> Battle:
    """So many fights of fifty, side by side, in each of which the party has a cliff at its back."""
    field = Field(_COLUMNS, _ROWS * fights)
    battle = Battle(Setting("Threats", field), Clock(sides=("party",)))
    drop = (field.hex_at(column, row) for column in range(26, _COLUMNS) for row in range(field.rows))
    battle.apply(Changes(grounds=dict.fromkeys(drop, Ground(-30))))
    for fight in range(fights):
        for side, column, text in _BANDS:
            companies = tuple(one.company(side) for one in find_troops(text, "adnd1e"))
            deploy = Deploy(companies, field.hex_at(column, _ROWS * fight + _ROWS // 2))
            battle.apply(resolve(battle, deploy, no_dice).after)
    return battle


def _times(battle: Battle) -> tuple[float, float]:
    began = time.process_time()
    survey = ThreatSurvey(battle.whole(), GAME_MASTER)
    if not survey.overlay(None)["brinks"]:
        raise RuntimeError("Nobody is in danger of the cliff.")
    drawn = time.process_time()
    survey.at(battle.setting.field.hex_at(19, _ROWS // 2), None)
    return 1000 * (drawn - began), 1000 * (time.process_time() - drawn)


def measure() -> Iterator[str]:
    yield "| Combatants | The overlay | Who threatens one hex |\n|---|---|---|"
    for fights in (1, 10):
        battle = _battle(fights)
        whole, one = (median(times) for times in zip(*(_times(battle) for _ in range(_TIMES)), strict=True))
        yield f"| {50 * fights} | {whole:.0f} ms | {one:.1f} ms |"
