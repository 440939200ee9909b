"""Bands of like creatures, and turns that are played for them on dice that achieve nothing."""

from shieldwall.rules.model import events as ev
from shieldwall.rules.tactics.auto import Auto
from tests.rules.game import SWORD, red


def band(kind, *hexes, lb=100, **more):
    """Red swordsmen, with ids such as "orc1" and names such as "Orc 1"."""
    armed = {"weapon": SWORD, "facing": 3} | more
    return [red(f"{kind}{n}", at, lb, name=f"{kind.title()} {n}", **armed) for n, at in enumerate(hexes, 1)]


def auto(game, who, tactic=None, *, faces=(), **more):
    """Every blow misses and every push fails, unless `faces` says otherwise."""
    return game.do(Auto(who, tactic, **more), **{"attack": [1] * 99, "overbear": [1] * 99} | dict(faces))


def struck(result):
    """Whom each struck first, in order."""
    found = {}
    for blow in result.all(ev.Struck):
        found.setdefault(blow.who, blow.target)
    return found
