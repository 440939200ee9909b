"""Lists the creatures that the game master can add, and finds those meant by “2 ogres, 6 goblins on wolves”."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from ...rules.core.refusal import Refusal
from ...rules.gm.edit_creatures import MAX_CREATURES
from ...rules.model.options import SystemName
from ...rules.model.sheets import Armour
from ..protocol.creature_requests import CompanySpec, Recruit
from ..scenario.sheet_spec import SheetSpec
from .bestiary import bestiary

_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_COUNTING.split(), 1)} | {
    "a": 1, "an": 1, "a pair of": 2, "half a dozen": 6, "a dozen": 12, "twenty": 20, "two dozen": 24,
}  # fmt: skip
_NUMBER = rf"\d{{1,9}}|(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\b"
_PLURALS = (("men", "man"), ("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""), ("i", "us"), ("en", ""), ("ice", "ouse"))
_ASTRIDE = r" (?:(?:mounted |riding )?(?:on|upon)|riding|astride) "
_AFOOT = r"(?:dismounted|unmounted) (.+)|(.+) (?:on foot|afoot)"
_BARDED = r"barded (.+)|(.+?) (?:in|with) (?:(.+) )?barding"
_USUAL_BARDING = "chain"


def recruits(system: SystemName, saved: Sequence[Recruit] = ()) -> list[Recruit]:
    """The game master's own creatures, and then those of the bestiary that have other names."""
    own = {_plain(one["sheet"].name) for one in saved}
    mine: list[Recruit] = [{**one, "steed": one["sheet"].footprint > 1 and not one["mount"]} for one in saved]
    return [*mine, *(one for one in bestiary(system) if _plain(one["sheet"].name) not in own)]


def _plain(name: str | None) -> str:
    return " ".join(re.findall(r"\w+", (name or "").casefold()))


def singulars(name: str) -> Iterator[str]:
    """The name, and each singular that it may be the plural of. Any word may be plural: “men at arms”."""
    yield name
    words = name.split()
    for place, word in reversed(list(enumerate(words))):
        for many, one in _PLURALS:
            if word.endswith(many):
                yield " ".join([*words[:place], word.removesuffix(many) + one, *words[place + 1 :]])


def _counted(part: str) -> tuple[int, str]:
    if re.match(r"\d*d\d", part):
        raise Refusal(f"Roll the dice first, and type the number: “{part}”.")
    if found := re.fullmatch(rf"({_NUMBER}) ?(?:[x×*] |[×*])?(.*)", part):
        number, name = found.groups()
    elif found := re.fullmatch(r"(.+?)(?: x| ?[×*]| ) ?(\d{1,9})", part):
        name, number = found.groups()
    else:
        number, name = "1", part
    return _NUMBERS.get(number) or int(number), name.strip()


def _called(name: str, known: dict[str, Recruit]) -> Recruit:
    spellings = list(singulars(_plain(name)))
    if exact := next((known[one] for one in spellings if one in known), None):
        return exact
    begun = [one for one in known if any(f" {spelling}" in f" {one}" for spelling in spellings if spelling)]
    if len(begun) == 1:
        return known[begun[0]]
    alike = begun or get_close_matches(min(spellings, key=len), known, 2, 0.65)
    near = [known[one]["sheet"].name or "" for one in alike[:4]]
    advice = f"Did you mean {' or '.join(near)}?" if near else "Bring it in, or pick another."
    raise Refusal(f"There is no “{name}” in the bestiary or among your own. {advice}")


def _is_known(name: str, known: dict[str, Recruit]) -> bool:
    return not known.keys().isdisjoint(singulars(_plain(name)))


def _beast(name: str, known: dict[str, Recruit]) -> SheetSpec:
    """The creature meant by a name that may tell of barding: “barded horses”, “warhorses in plate barding”."""
    found = re.fullmatch(_BARDED, name)
    if not found or _is_known(name, known):
        return _called("horse" if name == "horseback" else name, known)["sheet"]
    kind = re.sub(r" ?mail$", "", found[3] or _USUAL_BARDING).replace("studded leather", "studded").replace(" ", "_")
    if kind not in get_args(Armour):
        raise Refusal(f"There is no “{found[3]}” barding. Try leather, scale, chain or plate.")
    sheet = _called(found[1] or found[2], known)["sheet"]
    if sheet.ac is not None or sheet.armor_lb is not None:
        raise Refusal(f"The sheet of {sheet.name} fixes its AC or its armour’s weight, so give it barding there.")
    return sheet.model_copy(update={"barding": kind})


def _riders_of(name: str, known: dict[str, Recruit]) -> tuple[SheetSpec, SheetSpec]:
    """Who is meant by the words before “riders”: “orc boar”, or a beast alone, which gets its usual rider."""
    words = name.split()
    for cut in range(len(words)):
        rider, beast = " ".join(words[:cut]), " ".join(words[cut:])
        if _is_known(beast, known) and (not rider or _is_known(rider, known)):
            break
    else:
        rider, beast = "", name
    mount = _called(beast, known)
    if rider:
        return _called(rider, known)["sheet"], mount["sheet"]
    if not (mount.get("steed") or (mount["sheet"].sheet().calling == "monster" and not mount["sheet"].weapon)):
        return mount["sheet"], _called("horse", known)["sheet"]  # “Orc riders” are orcs who ride.
    usual = _called("horseman" if mount["friendly"] else "goblin", known)["sheet"]
    return usual.model_copy(update={"name": f"{(mount['sheet'].name or '')[:90]} rider"}), mount["sheet"]


def _armed_for_foot(sheet: SheetSpec) -> SheetSpec:
    """A sheet with its next weapon in hand in place of a lance."""
    if not (sheet.weapon and sheet.weapon.kind == "lance" and sheet.weapons):
        return sheet
    return sheet.model_copy(update={"weapon": sheet.weapons[0], "weapons": (*sheet.weapons[1:], sheet.weapon)})


def _troop(name: str, number: int, known: dict[str, Recruit]) -> tuple[SheetSpec, SheetSpec | None]:
    """The creature that some words mean, and its mount."""
    if not _is_known(name, known):
        if afoot := re.fullmatch(_AFOOT, name):
            return _armed_for_foot(_called(afoot[1] or afoot[2], known)["sheet"]), None
        if astride := re.fullmatch(rf"(.+?){_ASTRIDE}(.+)", name):
            mounts, beast = _counted(astride[2])
            if mounts not in (1, number):
                raise Refusal(f"Each rider needs a mount of his own, and “{name}” has {mounts:,} for {number:,}.")
            return _called(astride[1], known)["sheet"], _beast(beast, known)
        if mounted := re.fullmatch(r"mounted (.+)|(.+) (?:cavalry|mounted)", name):
            rider = _called(mounted[1] or mounted[2], known)
            return rider["sheet"], rider["mount"] or _called("horse", known)["sheet"]
        if riders := re.fullmatch(r"(.+?)[ -]?riders?", name):
            return _riders_of(riders[1], known)
        if barded := re.fullmatch(_BARDED, name):
            one = _called(barded[1] or barded[2], known)
            if one["mount"]:
                raise Refusal(f"Barding is for the mount: type “{barded[1] or barded[2]} on barded warhorses”.")
            return _beast(name, known), None
    recruit = _called(name, known)
    return recruit["sheet"], recruit["mount"]


def find_troops(text: str, system: SystemName, saved: Sequence[Recruit] = ()) -> list[CompanySpec]:
    """Parse a typed list of creatures and their numbers. Raises a Refusal that says what was not understood."""
    known = {_plain(one["sheet"].name): one for one in recruits(system, saved)}
    # A name of his own may have a comma or an “and” in it, so the longest run of parts that names someone is taken.
    tidy = re.sub(r"(?<=\d),(?=\d{3}\b)", "", " ".join(text.casefold().split()))
    parts = re.split(r"( ?[,;+&] ?(?:and )?| and |(?<=[^\W\dx])(?<! on)(?<! riding) (?=\d+ ?[^\W\d]))", tidy)
    companies = []
    while parts:
        runs = ("".join(parts[:end]) for end in range(min(len(parts), 7), 1, -1) if end % 2)
        whole = next((run for run in runs if _is_known(_counted(run)[1], known)), None)
        part = whole or parts[0]
        taken = next(end for end in range(1, len(parts) + 1, 2) if "".join(parts[:end]) == part)
        parts = parts[taken + 1 :]
        if not part:
            continue
        number, name = (1, part) if _plain(part) in known else _counted(part)
        if not name:
            raise Refusal(f"{number:,} of what? Type a name too, such as “{number} orcs”.")
        if not 1 <= number <= MAX_CREATURES:
            raise Refusal(f"The number in “{part}” should be from 1 to {MAX_CREATURES:,}.")
        sheet, mount = _troop(name, number, known)
        companies.append(CompanySpec(sheet=sheet, mount=mount, number=number))
    if not companies:
        raise Refusal("Type who is to come, such as “8 orcs” or “2 ogres, 6 goblins”.")
    return companies
