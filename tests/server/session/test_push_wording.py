"""What the table is told of a push by many, and of horse that rides out of its ranks."""

import pytest

from tests.server.page import sentence
from tests.server.scenes import ada, creature, knight, lines, scene


@pytest.mark.parametrize(("force", "end"), [("success", "gives way"), ("failure", "holds")])
def test_the_log_names_the_one_whom_a_crowd_shoves(room, force, end):
    gm = room.play(scene(ada(), creature("orc", 6), creature("mate", 7)))
    gm.do(**gm.aim("orc", [5, 4], action="all_shove")["command"], hand={"force": force})
    assert sentence(gm.last_entry) == f"The crowd shoves Ada, who {end}"


def test_a_stunned_man_cannot_join_in_a_push(room):
    field = lines(3, 2)
    field["creatures"][0]["conditions"] = ["stunned"]
    gm = room.play(field)
    push = gm.ask("order", formation="wall", order="push")
    assert "Wall-0-0 cannot join in: stunned." in [note["text"] for note in push["notes"]]
    gm.do(**push["command"])
    assert "Wall-0-0 cannot join in: stunned" in gm.last_entry["summary"]


def test_a_line_opens_on_the_push_that_it_last_made_until_it_has_pushed(room):
    gm = room.play(lines(3, 2))
    assert gm.ask("order", formation="wall")["action"] == "push"
    assert gm.ask("order", formation="wall", prefer="rout")["action"] == "push"
    assert gm.ask("order", formation="wall", prefer="push_and_strike")["action"] == "push_and_strike"
    gm.do("order", formation="wall", order="push", hand={"force": "failure"})
    assert gm.ask("order", formation="wall", prefer="push_and_strike")["action"] == "attack"


def squadron(*others):
    """Two knights abreast at the west edge, facing east."""
    horse, rider = knight(2)
    second = [horse | {"id": "mare", "at": [2, 5]}, rider | {"id": "dame", "at": [2, 5], "rides": "mare"}]
    band = {"id": "band", "name": "Band", "members": ["knight", "dame"], "facing": 0}
    return scene(horse, rider, *second, *others, formations=[band], options={"morale": "on"})


@pytest.mark.parametrize(("to", "said"), [([11, 4], "Band is scattered"), ([6, 4], "Band is breached")])
def test_a_rider_who_leaves_on_a_run_up_scatters_his_squadron(room, to, said):
    gm = room.play(squadron())
    gm.do("move", actor="knight", to=to)
    assert said in gm.last_entry["summary"]


def test_a_squadrons_run_up_that_would_part_it_is_previewed_as_it_ends(room):
    field = squadron()
    field["creatures"][2]["conditions"] = ["stunned"]
    gm = room.play(field)
    ride = gm.ask("order", formation="band", order="advance", hexes=9)
    assert "Band would be scattered." in [note["text"] for note in ride["notes"]]
    gm.do(**ride["command"])
    assert "Band is scattered" in gm.last_entry["summary"]
