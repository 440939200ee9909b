"""A battle's options in plain words, and the game systems in which each makes a difference."""

from ...rules.model.options import BINDS, SystemName
from ...rules.systems import SYSTEMS
from ..protocol.wire_sheets import ControlFigure, ControlGroup, OptionGroup, OptionView
from ..scenario.options_spec import ControlSpec, OptionsSpec
from ..util.english import capital
from ..validation.error_messages import ranges_in
from ..validation.fields import Spec

_ALL = list(SYSTEMS)
_BRAWLING = [key for key, system in SYSTEMS.items() if system.brawls]
_FIFTH = [key for key, system in SYSTEMS.items() if system.has_actions]


def _option(key: str, title: str, systems: list[SystemName], /, **values: str) -> OptionView:
    return {"key": key, "title": title, "systems": systems, "values": list(values.items())}


def _figure(key: str, label: str, spec: type[Spec] = ControlSpec) -> ControlFigure:
    field = spec.model_fields[key]
    least, most = next(ranges_in(field.rebuild_annotation()))
    return {"key": key, "label": label, "usual": field.default, "least": least, "most": most}


_INITIATIVE = _option(
    "initiative",
    "Who rolls for initiative",
    _ALL,
    side="Each side, for a turn that it shares",
    individual="Each creature, for a turn of its own",
)
_REROLL = _option(
    "reroll_initiative",
    "When a new round begins",
    _ALL,
    off="The order stays as it was",
    on="Initiative is rolled again",
)
_NATURALS = _option(
    "natural_rolls",
    "The die in a push",
    _ALL,
    off="Only the total counts, so a deep line may be immovable",
    on="A natural 20 always succeeds, and a natural 1 always fails",
)
_RANKS_PUSH = _option(
    "ranks_push",
    "When the ranks behind a pusher add their weight",
    _ALL,
    lines="In a line push",
    off="Never, as in the article, so two deep lines cannot move each other",
    on="In any push from a standstill",
)
_SHIELD_LOCK: OptionView = {
    "key": "shield_lock",
    "title": "Locked shields hold a beaten file that is already well back",
    "systems": _ALL,
    "values": [("10", "Burst by 10"), ("5", "Burst by 5"), ("15", "Burst by 15"), ("0", "Shields do not lock")],
    "figure": _figure("shield_lock", "Unless the roll wins by (0 for no lock)", OptionsSpec),
}
_MORALE = _option(
    "morale",
    "When a formation is breached, or it or a side loses a quarter or half",
    _ALL,
    off="Nothing happens, unless you rout it",
    on="You are offered a 2d6 roll against its morale",
)
_FALLING = _option(
    "falling",
    "Damage from a fall",
    _ALL,
    linear="1d6 for each 10 ft, up to 20 dice",
    cumulative="Cumulative: 1, 3, 6, 10, 15, then 20 dice",
)
_FISTS = _option(
    "fists",
    "What a punch does",
    _BRAWLING,
    stun="Stun, which adds to the control on a foe",
    plain="1 + Strength in hit points, by the book",
    weak="1d3 − 1 + Strength in hit points",
)
_STRIKE_TARGET = _option(
    "strike_target",
    "What a punch for stun is rolled against",
    _BRAWLING,
    ac="Armour class",
    grapple_dc="Grapple DC, so armour does not turn it",
)
_PROFICIENCY = _option(
    "fist_proficiency",
    "Who adds proficiency to a punch",
    _FIFTH,
    everyone="Everyone",
    athletics="Those trained in Athletics",
    simple="Those with all simple weapons: no druid, sorcerer or wizard",
    martial="Barbarians, fighters, paladins, rangers and monks",
)
_SHAKE_OFF = _option(
    "shake_off",
    "The roll to be rid of a hit die of stun",
    _BRAWLING,
    roll_under="A d20, at or under Constitution",
    save="A DC 15 Constitution save, or the one save of Swords & Wizardry",
)
_INJURY = _option(
    "injury",
    "When stun does real harm",
    ["5e"],
    critical="A critical hit also takes its stun off hit points",
    half="Every blow also takes half its stun off hit points",
    exhaustion="Each 10 stun in one blow is a level of exhaustion",
    by_die="A die’s 1 costs nothing, its top face 2 hit points, any other 1 (our variant)",
    none="Never (our variant)",
)
_DOUBLE_DR = _option(
    "double_dr",
    "Armour against a fist",
    ["dragon-heresy"],
    off="Its damage reduction comes off each blow",
    on="Twice its damage reduction comes off each blow",
)

OPTIONS: list[OptionGroup] = [
    {"title": "Turns", "rule": "turns", "options": [_INITIATIVE, _REROLL]},
    {"title": "Pushes", "rule": "pushing", "options": [_NATURALS]},
    {"title": "Formations", "rule": "formations", "options": [_RANKS_PUSH, _SHIELD_LOCK, _MORALE]},
    {"title": "Falls", "rule": "cliffs", "options": [_FALLING]},
    {"title": "Punches", "rule": "striking", "options": [_FISTS, _STRIKE_TARGET, _PROFICIENCY]},
    {"title": "Shaking it off", "rule": "shaking-it-off", "options": [_SHAKE_OFF]},
    {"title": "Injury", "rule": "injury", "options": [_INJURY, _DOUBLE_DR]},
]


def _shares(*keys: str) -> list[ControlFigure]:
    return [_figure(key, f"{capital(key)}, %") for key in keys]


CONTROL: list[ControlGroup] = [
    {
        "title": "Control maximum by size",
        "about": "As a share of Strength score + Dexterity modifier + proficiency.",
        "rule": "control-and-stun",
        "systems": _FIFTH,
        "figures": _shares("tiny", "small", "medium", "large", "huge", "gargantuan"),
    },
    {
        "title": "Thresholds",
        "about": "Each state begins when control and stun are over this share of the maximum.",
        "rule": "control-and-stun",
        "systems": _BRAWLING,
        "figures": _shares(*BINDS),
    },
    {
        "title": "What control buys",
        "about": "A trick costs a share of the foe’s maximum. An injury costs points for each hit point.",
        "rule": "spending-control",
        "systems": _BRAWLING,
        "figures": [*_shares("takedown", "disarm", "shove"), _figure("injure", "Injury, points")],
    },
    {
        "title": "Penalties to hit",
        "about": "The restrained are also that much easier to hit.",
        "rule": "control-and-stun",
        "systems": ["swords-wizardry"],
        "figures": [_figure(f"{bind}_penalty", f"When {bind}") for bind in BINDS[:-1]],
    },
]
