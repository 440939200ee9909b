"""Words the working of a check. The preview and the log use the same rows, so they cannot disagree."""

from collections.abc import Callable, Sequence
from typing import cast

from ...rules.core.conditions import CONDITION_CAUSES
from ...rules.core.dice import Cause, Check, Modifier, RollKind
from ...rules.mechanics import weight
from ...rules.model.events import THE_DOOR, Block, Clashed, Forced, Halted, Load
from ...rules.model.field import BAR_LB
from ...rules.space import doors, terrain
from ..protocol.wire_previews import Odds, Weights
from ..protocol.wire_rows import Row, Rule
from ..util.english import capital, group, percent, plain, pounds, signed
from ..visibility.odds_bands import Heft
from ..visibility.redact_stats import RoughCheck, RoughClash

Names = Callable[[str], str]

# What each is called, and where its rule is, if that is not the rule of the roll itself.
_CAUSES: dict[Cause, tuple[str, Rule | None]] = {
    "weight": ("Weight", "pushing"),
    "pyramid": ("The pyramid’s weight", "line-depth"),
    "strength": ("Strength", None),
    "dexterity": ("Dexterity", None),
    "constitution": ("Constitution", None),
    "ability": ("Save bonus", None),
    "proficiency": ("Proficiency", None),
    "base_attack": ("Attack bonus", None),
    "athletics": ("Athletics", "taking-control"),
    "magic": ("Magic", None),
    "gauntlet": ("Half of Strength, by a gauntlet", "pummelling"),
    "edge": ("Catching an edge", "cliffs"),
    "treble_pace": ("Treble pace", "overrunning"),
    "quadruple_pace": ("Quadruple pace", "overrunning"),
    "weapon_in_hand": ("A weapon in hand", "grappling"),
    "extra_attacks": ("Attacks beyond the first", "grappling"),
    "two_hands": ("Fighting with both hands", "pummelling"),
    "off_hand": ("The off hand", "pummelling"),
    "medium_range": ("Medium range", "missiles"),
    "long_range": ("Long range", "missiles"),
    "range": ("Range", "missiles"),
    "weapon": ("This weapon’s own bonus", "weapons"),
    "monk": ("A monk’s skill with weapons", "attacks"),
    "lance_too_near": ("A lance at a foe in the next hex", "advantage"),
    "no_shield": ("Prone, so no shield", "attacks"),
    "no_dexterity": ("Prone, so no Dexterity", "attacks"),
    "foe_at_hand": ("Shooting with a foe at hand", "missiles"),
    "unarmed": ("No weapon in hand", "attacks"),
    "natural_ac": ("Without armour", None),
    "exhaustion": ("Exhaustion", "injury"),
    "situation": ("The situation", "the-game-masters-hand"),
    **cast("dict[Cause, tuple[str, Rule | None]]", CONDITION_CAUSES),
}
_AIMS: dict[RollKind, str] = {
    "overbear": "to win",
    "attack": "to hit",
    "edge": "to catch it",
    "footing": "to stay up",
    "climb": "to manage it",
}


def foregone(check: Check) -> bool | None:
    """A check's result, if every face gives the same. This is far cheaper than its chance, and every log line asks."""
    return lowest if (lowest := check.passes(1)) == check.passes(20) else None


def by_naturals(check: Check) -> bool:
    """Whether, for a check that could go either way, only a natural 1 or 20 keeps it from being certain."""
    return not check.under and not 1 < check.needs <= 20


def swayed(check: Check) -> str:
    return {1: ", with advantage", -1: ", with disadvantage"}.get(check.sway, "")


def _aim_of(check: RoughCheck) -> str:
    return _AIMS.get(check.kind, "to succeed") + swayed(check)


def needs(check: Check) -> str:
    """What a check needs on the die, or its band, in words."""
    if check.forced_by:
        return f"{'succeeds' if check.forced else 'fails'} with no roll, being {_CAUSES[check.forced_by][0].lower()}"
    if check.forced is not None:
        return f"{'succeeds' if check.forced else 'fails'} by the game master’s word"
    if isinstance(check, RoughCheck):
        return f"{check.band.words} {check.band.before(_aim_of(check))}"
    if (sure := foregone(check)) is not None:
        return "any roll succeeds" if sure else f"needs {plain(check.needs)}: no roll succeeds"
    sway = swayed(check)
    if by_naturals(check):
        return ("needs a natural 20" if check.needs > 20 else "fails only on a natural 1") + sway
    return f"needs {check.needs}{' or less' if check.under else ''} on d20{sway}"


def odds(check: Check) -> Odds:
    """A check as the headline of a preview."""
    if isinstance(check, RoughCheck) and check.forced is None:
        return {"percent": check.band.percent, "band": check.band.words, "needs": check.band.before(_aim_of(check))}
    return {"percent": percent(check.chance), "needs": needs(check)}


def chance_of(check: Check) -> str:
    """A check's chance, as a percentage or a band."""
    return check.band.words if isinstance(check, RoughCheck) and check.forced is None else f"{percent(check.chance)}%"


def chance_to(check: Check, aim: str) -> str:
    if isinstance(check, RoughCheck) and check.forced is None:
        aim = check.band.before(aim)
    return f"{chance_of(check)} {aim}"


def _cause_row(cause: Cause, value: str) -> Row:
    label, rule = _CAUSES[cause]
    return {"label": label, "value": value, "rule": rule} if rule else {"label": label, "value": value}


def modifier_rows(modifiers: Sequence[Modifier], *, under: bool = False) -> list[Row]:
    """A row for each modifier. Where low rolls are good it says “on the die”, or a +4 would read as a help."""
    return [_cause_row(one.cause, signed(one.value) + (" on the die" if under else "")) for one in modifiers]


def _base_rows(check: Check) -> list[Row]:
    if isinstance(check, RoughCheck) or check.forced_by:
        return []
    if check.under:
        return [{"label": check.basis, "value": f"{check.base} or less"}]
    against = "" if check.ac is None else f" against AC {plain(check.ac)}"
    row: Row = {"label": check.basis + against, "value": f"needs {plain(check.base)}"}
    why = [
        f"{_CAUSES[part.cause][0]}: {plain(part.value) if part.cause == 'natural_ac' else signed(part.value)}"
        for part in check.defence
    ]
    if check.unarmed:
        why.append("The AC is 1 worse because the target holds no weapon.")
    if why:
        row["why"] = why
    return [row]


def _sway_rows(check: Check) -> list[Row]:
    cancelled = ", cancelled" if check.advantages and check.disadvantages else ""
    return [
        *(_cause_row(cause, f"advantage{cancelled}") for cause in check.advantages),
        *(_cause_row(cause, f"disadvantage{cancelled}") for cause in check.disadvantages),
    ]


def check_rows(check: Check) -> list[Row]:
    """The working of a check: its base, its modifiers, and any advantage."""
    return [*_base_rows(check), *modifier_rows(check.modifiers, under=check.under), *_sway_rows(check)]


def as_lines(rows: Sequence[Row]) -> list[str]:
    return [f"{row['label']}: {row['value']}" for row in rows]


def chance_row(label: str, check: Check, rule: Rule | None = None) -> Row:
    """A check as its chance, with the working behind it."""
    why = [*as_lines(check_rows(check)), capital(needs(check))]
    row: Row = {"label": label, "value": chance_of(check), "why": why}
    if rule:
        row["rule"] = rule
    return row


def force_lb(clash: Clashed) -> int:
    """The attacker's side of a clash in pounds, speed included."""
    return weight.total_lb(clash.thrust) + clash.speed_lb


def _weighing(loads: Sequence[Load], name: Names) -> list[str]:
    return [
        f"{name(load.who)}: {pounds(load.body_lb)}" + (f" + {pounds(load.armor_lb)} of armour" if load.armor_lb else "")
        for load in loads
    ]


def _bonus(lb: int, loads: Sequence[Load], name: Names) -> list[str]:
    said = f"({lb:,} − {weight.FREE_LB}) ÷ {weight.LB_PER_BONUS} = {weight.weight_bonus(lb)}, rounded down"
    if lb < weight.FREE_LB + weight.LB_PER_BONUS:
        said = f"{pounds(lb)} is under {pounds(weight.FREE_LB + weight.LB_PER_BONUS)}, and gives nothing"
    overridden = (load for load in loads if load.extra_bonus)
    return [said, *(f"Set on {name(load.who)}’s sheet: {signed(load.extra_bonus)}" for load in overridden)]


def _hefts(clash: Clashed) -> tuple[Heft | None, Heft | None]:
    return (clash.thrust_heft, clash.pyramid_heft) if isinstance(clash, RoughClash) else (None, None)


def _thrust_row(clash: Clashed, bonus: int, name: Names) -> Row:
    roles = ("Mount", "rider") if len(clash.force) == 2 else ("Weight",)
    parts = [f"{role} {weight.total_lb([load]):,}" for role, load in zip(roles, clash.force, strict=True)]
    why = _weighing(clash.thrust, name)
    if clash.backing:
        parts.append(f"ranks behind {weight.total_lb(clash.backing):,}")
    if clash.speed_lb:
        parts.append(f"speed {clash.speed_lb:,}")
        why.append(f"Speed {clash.speed}: {pounds(clash.speed_lb)}, at 50 lb for every 2 above 5")
    return {
        "label": " + ".join(parts) + (" lb" if len(parts) == 1 else ""),
        "value": signed(bonus),
        "why": [*why, *_bonus(force_lb(clash), clash.thrust, name)],
    }


def _pyramid_row(clash: Clashed, bonus: int, name: Names) -> Row:
    heft, theirs = _hefts(clash)[1], weight.total_lb(clash.pyramid)
    row: Row = {
        "label": group([name(load.who) for load in clash.pyramid], 2, "bodies")
        + (f", {clash.depth} deep" if clash.depth > 1 else "" if heft else f", {pounds(theirs)}")
        + (", not braced" if clash.flanked else ""),
        "value": heft.words if heft else plain(bonus),
    }
    if not heft:
        row["why"] = [*_weighing(clash.pyramid, name), *_bonus(theirs, clash.pyramid, name)]
    row["rule"] = "formations" if clash.flanked else "line-depth"
    return row


def clash_rows(clash: Clashed, check: Check, name: Names) -> list[Row]:
    """The working of a push or a charge, with each side's weight."""
    values, rows = {modifier.cause: modifier.value for modifier in check.modifiers}, _base_rows(check)
    for base in rows:
        base["why"] = ["A push rolls to hit AC 10, whatever the foe wears. Strength does not count."]
    if heft := _hefts(clash)[0]:
        rows.append({"label": group([name(load.who) for load in clash.thrust], 2, "bodies"), "value": heft.words})
    else:
        rows.append(_thrust_row(clash, values["weight"], name))
    return [*rows, _pyramid_row(clash, values.get("pyramid", 0), name), *_beside_weight(check)]


def door_rows(forced: Forced, check: Check, name: Names) -> list[Row]:
    """The working of a try at a door: those who push it, against its strength and those who hold it."""
    clash, door = forced.clash, capital(doors.name_of(forced.gate))
    values, (ours, theirs) = {one.cause: one.value for one in check.modifiers}, side_weights(clash)
    pushing = group([name(load.who) for load in clash.thrust], 2, "bodies")
    behind = [name(load.who) for load in clash.pyramid[1:]]
    holding = f" and {group(behind, 1, 'bodies')}" if behind else ""
    rows: list[Row] = [{"label": pushing, "value": ours}, {"label": door + holding, "value": theirs}]

    def named(id_: str) -> str:
        return (
            f"{door}{f', with {pounds(BAR_LB)} for the bar' if forced.barred else ''}" if id_ == THE_DOOR else name(id_)
        )

    sides = (clash.thrust, clash.speed_lb, "weight"), (clash.pyramid, 0, "pyramid")
    for row, heft, (loads, speed_lb, cause) in zip(rows, _hefts(clash), sides, strict=True):
        if not heft:
            speed = [f"Speed: {pounds(speed_lb)}, at 50 lb for every 2 above 5"] if speed_lb else []
            row["why"] = [*_weighing(loads, named), *speed, *_bonus(weight.total_lb(loads) + speed_lb, loads, name)]
            row["label"], row["value"] = f"{row['label']}, {row['value']}", signed(values[cast(Cause, cause)])
    return [*_base_rows(check), *rows, *_beside_weight(check)]


def weights(ours: tuple[int, str], theirs: tuple[int, str], hefts: tuple[Heft | None, Heft | None]) -> Weights:
    """The bar of weight against weight. Each side is its pounds and their wording, unless a heft stands in for it."""
    if hefts[0]:
        ours, theirs = (hefts[0].tenths, capital(hefts[0].words)), (10 - hefts[0].tenths, theirs[1])
    if hefts[1]:
        ours, theirs = (10 - hefts[1].tenths, ours[1]), (hefts[1].tenths, capital(hefts[1].words))
    return {"ours_lb": ours[0], "theirs_lb": theirs[0], "ours": ours[1], "theirs": theirs[1]}


def clash_weights(clash: Clashed) -> Weights:
    """The bar of weight against weight for one clash."""
    ours, theirs = force_lb(clash), weight.total_lb(clash.pyramid)
    bonus, against = weight.bonus_of(clash.thrust, clash.speed_lb), weight.bonus_of(clash.pyramid)
    return weights(
        (ours, pounds(ours) + (f" {signed(bonus)}" if bonus else "")),
        (theirs, pounds(theirs) + (f" {signed(-against)}" if against else "")),
        _hefts(clash),
    )


def held_weights(clash: Clashed) -> Weights:
    """The same bar as the defenders see it."""
    ours, theirs = weight.total_lb(clash.pyramid), force_lb(clash)
    return weights((ours, pounds(ours)), (theirs, pounds(theirs)), _hefts(clash)[::-1])


def side_weights(clash: Clashed) -> tuple[str, str]:
    """What each side of a clash weighs, in words."""
    ours, theirs = _hefts(clash)
    return (
        ours.words if ours else pounds(force_lb(clash)),
        theirs.words if theirs else pounds(weight.total_lb(clash.pyramid)),
    )


def _beside_weight(check: Check) -> list[Row]:
    return [
        *modifier_rows([one for one in check.modifiers if one.cause not in ("weight", "pyramid")]),
        *_sway_rows(check),
    ]


def weighed(clash: Clashed) -> tuple[str, str]:
    """A label for each side of a clash, with its weight and nobody named."""
    ours = f"At speed {clash.speed}" if clash.speed_lb else "Alone"
    theirs = f"Braced {clash.depth} deep" if clash.depth > 1 else "Nobody braces him"
    thrust, pyramid = side_weights(clash)
    return (
        f"{f'He and {len(clash.backing)} behind' if clash.backing else ours}, {thrust}",
        f"{'Not braced' if clash.flanked else theirs}, {pyramid}",
    )


def clash_sums(sides: tuple[str, str], check: Check) -> list[Row]:
    """`clash_rows` in brief, for one file among many."""
    values, (ours, theirs) = {modifier.cause: modifier.value for modifier in check.modifiers}, sides
    return [
        *_base_rows(check),
        {"label": ours, "value": signed(values["weight"]) if "weight" in values else ""},
        {"label": theirs, "value": plain(values["pyramid"]) if "pyramid" in values else ""},
        *_beside_weight(check),
    ]


def blocked_by(block: Block, name: Names) -> str:
    return f"{name(block.who)}’s back is to {terrain.NAMES[block.obstacle]}"


def halted_by(halted: Halted, name: Names) -> str:
    return terrain.NAMES[halted.obstacle] if halted.obstacle else name(halted.other or halted.who)
