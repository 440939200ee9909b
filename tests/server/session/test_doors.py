"""Doors and gates at the table: their files, their buttons, their previews and their log."""

import json
from random import Random

import pytest

from shieldwall.rules.model.field import Edge
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import dice_from, report
from shieldwall.server.validation.error_messages import Unreadable
from tests.server.page import sentence
from tests.server.scenes import ada, creature, scene

LEAVES = [[[5, 4], [6, 4]], [[5, 5], [6, 4]], [[5, 5], [6, 5]]]
LEAF = LEAVES[0]


def gate(first=(), second=(), third=()):
    given = zip(LEAVES, (first, second, third), strict=True)
    return [{"between": pair, "kind": "door", "gate": "East Gate", **dict(more)} for pair, more in given]


def besieged(**more):
    """Ada is inside, to the west. Two orcs stand at the gate, with a third behind them."""
    orcs = [creature(f"orc-{n}", q, r=r, name=f"Orc {n}") for n, (q, r) in enumerate(((6, 4), (6, 5), (7, 4)), 1)]
    return scene(ada(**more), *orcs, edges=gate({"strength_lb": 400, "inside": [5, 4]}))


def loaded(field):
    return read_scenario(json.dumps(field).encode())


def test_what_is_given_for_one_edge_of_a_gate_holds_for_all():
    edges = loaded(scene(edges=gate({"strength_lb": 2000}, {"barred": True}, {"inside": [6, 5]}))).battle.edges
    assert [edge for _, edge in sorted(edges.items())] == [
        Edge("door", strength_lb=2000, barred=True, gate="East Gate", inside=tuple(pair[1])) for pair in LEAVES
    ]


@pytest.mark.parametrize(
    ("field", "reason"),
    [
        (
            scene(edges=gate({"strength_lb": 1}, {"strength_lb": 2})),
            r"edges\[1\]: Its strength_lb is not that of the other",
        ),
        (scene(edges=gate({"inside": [5, 4]}, (), {"inside": [6, 5]})), "both of its sides as the inside"),
        (scene(edges=gate({"open": True}, {"locked": True})), "open cannot be locked"),
        (scene(edges=gate((), {"inside": [9, 9]})), r"edges\[1\]: A door’s inside is one of the two"),
        (scene(edges=gate({"strength_lb": -1})), "strength_lb"),
        (scene(edges=gate({"gate": " "})), "blank"),
        (scene(edges=[{"between": LEAF, "kind": "wall", "secret": True}]), "Only a door has"),
        (scene(ada(holds_door=LEAF)), "ada.*There is no door there"),
        (scene(ada(3, holds_door=LEAF), edges=gate()), "not at that door"),
        (scene(ada(holds_door=LEAF, conditions=["stunned"]), edges=gate()), "no state to hold"),
    ],
)
def test_a_bad_door_in_a_file_is_named(field, reason):
    with pytest.raises(Unreadable, match=reason):
        loaded(field)


def test_a_run_reports_one_outcome_for_a_gate_and_how_the_doors_end():
    shove = {"do": "line_push", "actors": ["orc-1", "orc-2"], "direction": 3, "force": True, "dice": {"overbear": [20]}}
    told = report(loaded(besieged(holds_door=LEAF) | {"script": [shove]}), dice_from(Random(0)))
    (step,) = told["steps"]
    assert (step["outcome"], step["pyramid"], len(step["rolls"])) == ("pushed", ["ada"], 1)
    assert [(one["actor"], one["outcome"]) for one in step["files"]] == [("orc-1", "pushed"), ("orc-2", "pushed")]
    assert [door["burst"] for door in told["doors"]] == [True] * 3


def card(page, actor):
    return page.ask("prospects", actor=actor)


def test_a_gate_has_one_button_for_each_deed_and_two_doors_are_told_apart(room):
    gm = room.play(besieged())
    assert [one["title"] for one in card(gm, "ada")["deeds"]] == [
        f"{verb} the East Gate" for verb in ("Open", "Hold", "Bar", "Lock")
    ]
    assert [one["title"] for one in card(gm, "orc-1")["deeds"]] == ["Open the East Gate", "Hold the East Gate"]
    gm.do("build", edges=LEAVES, kind="door")
    titles = [one["title"] for one in card(gm, "orc-1")["deeds"]]
    assert titles[:2] == ["Open west door", "Open south-west door"]


def test_a_holders_chance_is_what_the_foes_shove_leaves_and_the_log_tells_both_results(room):
    gm, player = room.play(besieged()), room.player("ada")
    hold = next(one for one in card(player, "ada")["deeds"] if one["title"].startswith("Hold"))
    player.confirm(hold)
    shove = gm.aim("orc-1", [5, 4])
    assert (shove["title"], shove["odds"]["percent"] + hold["odds"]["percent"]) == ("All shove the East Gate", 100)
    assert [item["label"] for item in shove["menu"] if "command" in item] == ["Force gate", "All shove"]
    assert card(player, "ada")["left"][-1] == {"label": "Holds", "value": f"{hold['odds']['percent']}%"}
    walk = player.aim("ada", [4, 4])
    assert (walk["quick"], walk["notes"][-1]["text"]) == (False, "Ada would stop holding the East Gate.")

    for face, said, summary in (
        (1, "The East Gate holds against Orc 1 and 2 more", "held by Ada"),
        (20, "Orc 1 and 2 more burst the East Gate", "Ada gives way"),
    ):
        gm.do(**shove["command"], typed=True)
        gm.type_in(face)
        entry = player.settle().last_entry
        assert (sentence(entry), summary in entry["summary"]) == (said, True)
        gm.do("undo")
    assert player.settle().tokens["ada"]["holds_door"] == LEAF


def test_a_formation_forces_a_door_unless_it_is_told_not_to(room):
    band = {"id": "band", "name": "Band", "members": ["orc-1", "orc-2", "orc-3"], "facing": 3}
    gm = room.play(besieged() | {"formations": [band]})
    push = gm.ask("order", formation="band", order="push")
    assert (push["title"], push["ticks"]) == (
        "Force the East Gate",
        [{"flag": "force", "label": "Force the door", "on": True}],
    )
    assert "no foe in the next hex" in gm.ask("order", formation="band", order="push", force=False)["refusal"]
    gm.do(**push["command"], hand={"force": "success"})
    assert "East Gate" in sentence(gm.last_entry)
    assert gm.last_entry["summary"].count("forced by the game master") == 1


def test_a_charge_at_a_gate_offers_no_blow(room):
    gm = room.play(scene(ada(), creature("ogre", 9, r=4), edges=gate()))
    charge = gm.aim("ogre", [5, 4], mode="charge")
    assert (charge["command"]["force"], charge["ticks"]) == (True, [])


def _hold_preview(page):
    return next(one for one in card(page, "ada")["deeds"] if one["title"].startswith("Hold"))


@pytest.mark.parametrize(
    ("door", "opens"),
    [
        ({}, True),
        ({"locked": True}, False),
        ({"barred": True, "inside": [5, 4]}, False),
        ({"barred": True, "inside": [6, 4]}, True),
    ],
)
def test_a_door_that_the_foes_could_open_is_not_said_to_hold_without_its_holder(room, door, opens):
    hold = _hold_preview(room.play(scene(ada(), creature("orc", 6), edges=gate(door))))
    said = json.dumps(hold)
    assert ("Without Ada, they could simply open it." in said, "Without Ada, it holds" in said) == (opens, not opens)


def test_a_refused_try_at_a_gate_is_named_for_the_gate(room):
    gm = room.play(besieged())
    gm.do("force_door", actor="orc-1", between=LEAF, hand={"force": "failure"})
    again = gm.aim("orc-1", [5, 4], action="force_door")
    assert (again["title"], again["refusal"]) == ("Force the East Gate", "Orc 1 has no overbear left this round.")
