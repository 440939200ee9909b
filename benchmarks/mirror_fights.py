"""Sets the default tactic against `weapons`, with the same troops on both sides, over fields and troops drawn by lot.

Each draw is fought twice with the sides exchanged, so that neither tactic has the better ground or the better dice.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from shieldwall.rules.core.hexes import around, distance, step
from shieldwall.rules.model.battle import Battle, Clock, Setting
from shieldwall.rules.model.commands import Company, Deploy
from shieldwall.rules.model.field import Field, Ground
from shieldwall.rules.model.options import SystemName
from shieldwall.rules.resolver import resolve
from shieldwall.rules.systems import SYSTEMS
from shieldwall.server.catalog.bestiary import bestiary
from shieldwall.server.catalog.preset_maps import PRESETS
from shieldwall.server.playtest.trial import TrialRunner, dice_for
from shieldwall.server.playtest.variations import Question, trials_of

SEED = 2027  # The tactic was tuned on other seeds.
DRAWS = 300
_SIDES = ("party", "foes")
_OBSTACLES = (Ground(solid=True), Ground(solid=True), Ground(difficult=True), Ground(elevation_ft=-20))


def _troops(random: Random, system: SystemName) -> list[Company]:
    """One to three kinds from the bestiary: many of the small, and few of the great."""
    companies = []
    for recruit in random.sample(bestiary(system), random.randint(1, 3)):
        sheet, mount = recruit["sheet"].sheet(), recruit["mount"] and recruit["mount"].sheet()
        great = mount or sheet.is_large or sheet.footprint > 1
        companies.append(Company(sheet, mount, random.randint(1, 3) if great else random.randint(2, 8)))
    return companies


def _wilds(random: Random, system: SystemName) -> tuple[Battle, list[tuple[int, int]]]:
    """A field with rocks, mires and pits scattered over it, and a camp for each side."""
    field = Field(random.randint(22, 36), random.randint(12, 22))
    battle = Battle(Setting("Wilds", field, system), Clock(sides=_SIDES[:1]))
    camps = [field.hex_at(column, random.randint(3, field.rows - 4)) for column in (4, field.columns - 5)]
    for _ in range(random.randint(0, 25)):
        centre, ground = (
            field.hex_at(random.randrange(field.columns), random.randrange(field.rows)),
            random.choice(_OBSTACLES),
        )
        for at in around([centre, step(centre, random.randrange(6))], random.randint(0, 1)):
            if field.contains(at) and all(distance(at, camp) > 4 for camp in camps):
                battle.grounds[at] = ground
    return battle, camps


def draw(seed: int, number: int) -> tuple[Battle, dict[str, str]]:
    """A battle, and the groups that it is counted under."""
    random = Random(f"{seed} {number}")
    system, preset = random.choice(list(SYSTEMS)), random.choice([*PRESETS.values(), *[None] * len(PRESETS)])
    battle, camps = (
        (preset.battle(system), [preset.attackers_at, preset.defenders_at]) if preset else _wilds(random, system)
    )
    troops = _troops(random, system)
    for side, camp, facing in zip(_SIDES, camps, (0, 3), strict=True):
        own = (
            replace(one, sheet=replace(one.sheet, side=side), mount=one.mount and replace(one.mount, side=side))
            for one in troops
        )
        battle.apply(resolve(battle, Deploy(tuple(own), camp, facing), dice_for(seed, number)).after)
    bows = any(weapon.kind == "missile" for one in troops for weapon in one.sheet.arms)
    arms = "With riders" if any(one.mount for one in troops) else "With bows or slings" if bows else "Hand to hand only"
    return battle, {"system": SYSTEMS[system].title, "field": battle.setting.name, "arms": arms}


def results(seed: int = SEED, draws: int = DRAWS) -> dict[tuple[str, str], Counter[str]]:
    """How the default tactic fared, in all and by group."""
    found: dict[tuple[str, str], Counter[str]] = {}
    for number in range(draws):
        battle, groups = draw(seed, number)
        for ours, theirs in (_SIDES, _SIDES[::-1]):
            (trial,) = trials_of(battle.whole(), (), Question({f"side:{theirs}": "weapons"}, rounds=40))
            ending = TrialRunner(trial, seed).play(number)[2]
            outcome = "drawn" if not (ending and ending.winner) else "won" if ending.winner == ours else "lost"
            for group in (("all", "All"), *groups.items()):
                found.setdefault(group, Counter())[outcome] += 1
    return found


def measure(seed: int = SEED, draws: int = DRAWS) -> Iterator[str]:
    yield "| | Fights | Won | Lost | Drawn |\n|---|---|---|---|---|"
    for (_, name), count in sorted(results(seed, draws).items()):
        shares = (f"{count[outcome] / count.total():.0%}" for outcome in ("won", "lost", "drawn"))
        yield f"| {name} | {count.total()} | {' | '.join(shares)} |"


if __name__ == "__main__":
    print(*measure(*map(int, sys.argv[1:])), sep="\n")
