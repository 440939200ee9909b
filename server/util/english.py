"""Formats numbers, lists and plurals for English sentences."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from ...rules.core.bearings import Line
from ...rules.model.field import Orientation
from ...rules.model.sheets import stem_of

_COMPASS: dict[Orientation, tuple[str, ...]] = {
    "pointy": ("east", "north-east", "north-west", "west", "south-west", "south-east"),
    "flat": ("south-east", "north-east", "north", "north-west", "south-west", "south"),
}
_PLURALS = (
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"(l|ar|ie)f$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(x|ch|sh)$", r"\1es"),
)
PACES = {1: "normal pace", 2: "double pace", 3: "treble pace", 4: "quadruple pace"}


def compass(direction: int, orientation: Orientation) -> str:
    return _COMPASS[orientation][direction]


def compass_of(line: Line, orientation: Orientation) -> str:
    """A bearing in words: "east", "roughly east", or "between east and north-east"."""
    if len(line.sides) == 1:
        return compass(line.direction, orientation)
    if line.is_near(Line.along(line.direction)):
        return f"roughly {compass(line.direction, orientation)}"
    return "between " + " and ".join(compass(side, orientation) for side in line.sides)


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def plain(number: int) -> str:
    return f"−{-number}" if number < 0 else str(number)


def pounds(lb: int) -> str:
    return f"{lb:,} lb"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


@lru_cache(maxsize=1024)
def percent(chance: Fraction) -> float:
    """Round a chance to a whole percentage, or to a tenth near either end. Only a certainty becomes 0 or 100."""
    if chance in (0, 1) or 1 <= chance * 100 <= 99:
        return round(chance * 100)
    tenths = min(999, max(1, round(chance * 1000)))
    return tenths / 10 if tenths % 10 else tenths // 10


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def verb_for(verbs: str, number: int) -> str:
    """The form of a verb that goes with a number of doers, from a pair such as "moves/move"."""
    return verbs.split("/")[number != 1]


def of_many(phrase: str) -> str:
    """Make a verb phrase plural: "is down" becomes "are down", and "falls" becomes "fall"."""
    return re.sub(r"^(\w+)s\b", lambda verb: {"is": "are", "has": "have"}.get(verb[0], verb[1]), phrase)


def together(phrases: Sequence[str]) -> str:
    """Join verb phrases, with no verb said twice running: "takes 4 damage and is stunned and pinned"."""
    runs = groupby((phrase.partition(" ") for phrase in phrases), key=lambda words: words[0])
    return listed([f"{verb} {listed([rest for _, _, rest in run])}".rstrip() for verb, run in runs])


_stem_of = lru_cache(maxsize=4096)(stem_of)


@lru_cache(maxsize=256)
def plural(stem: str) -> str | None:
    """Return a name's plural, or None if it does not look like a common noun."""
    if not re.fullmatch(r"[A-Za-z][a-z ]*[a-rt-z]", stem) or " of " in stem:
        return None
    stem = stem.lower()
    return next((re.sub(ending, new, stem) for ending, new in _PLURALS if re.search(ending, stem)), f"{stem}s")


def group(names: Sequence[str], most_named: int = 3, noun: str = "creatures") -> str:
    """Name several creatures in a few words: "Ada", "6 goblins", "Ada and Wen", "5 creatures"."""
    if len(names) == 1:
        return names[0]
    stems = set(map(_stem_of, names))
    if len(stems) == 1 and (many := plural(stems.pop())):
        return f"{len(names)} {many}"
    return listed(names) if len(names) <= most_named else f"{len(names)} {noun}"
