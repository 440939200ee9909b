"""When a written condition ends does not tell how many hidden creatures go before it."""

import pytest

from tests.server.scenes import ada, creature, scene


@pytest.mark.parametrize("lurkers_score", [30, 1])
def test_a_note_ends_at_the_same_turn_in_view_after_a_new_roll_of_initiative(room, lurkers_score):
    lurker = creature("lurker", 20, hidden=True)
    gm = room.play(scene(ada(), creature("orc", 9), lurker, options={"initiative": "individual"}))
    gm.do("initiative", scores={"lurker": lurkers_score, "ada": 20, "orc": 10})
    gm.do("note", creatures=["ada"], text="Blessed", rounds=1)
    gm.do("initiative", scores={"lurker": 1, "ada": 20, "orc": 10})
    assert gm.tokens["ada"]["notes"]
    gm.do("next_round")
    assert "notes" not in gm.tokens["ada"]
