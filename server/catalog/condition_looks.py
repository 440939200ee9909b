"""The part of the table of conditions that is written into every page."""

from ...rules.core.conditions import CONDITIONS, Condition, label_of
from ..protocol.wire_sheets import ConditionLook


def _look(name: Condition, rank: int) -> ConditionLook:
    row, look = CONDITIONS[name], ConditionLook(rank=rank)
    if label_of(name) != name:
        look["label"] = label_of(name)
    if row.icon:
        look["badge"] = row.icon, row.tone
    if row.plate:
        look["plate"] = row.plate
    if {"cannot_act", "only_resists"} & set(row.traits):
        look["disables"] = True
    return look


CONDITION_LOOKS: dict[str, ConditionLook] = {name: _look(name, rank) for rank, name in enumerate(CONDITIONS)}
