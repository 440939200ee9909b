"""A formation's charge at any bearing within its front."""

import pytest

from shieldwall.rules.draft import Draft
from shieldwall.rules.formations import charge_aim
from shieldwall.rules.model.commands import FormationOrder, FormUp, GrantRunUp
from shieldwall.rules.model.events import Charged, Clashed, Halted, Moved
from tests.rules.game import Game, blue, red, refused

STRAIGHT, ZIGZAG = [(10, 19), (10, 20), (10, 21)], [(11, 18), (10, 19), (10, 20), (9, 21), (9, 22)]
MIRRORED, BEHIND = [(11, 19), (10, 20), (9, 21)], [(q - 2, r) for q, r in ZIGZAG]


def squadron(*others, places=STRAIGHT, slant=1):
    """Horses that face east. The middle one is at (10, 20). In straight ranks their front is east and north-east."""
    horses = [blue(f"h{place}", at, 1000, move=8, footprint=2) for place, at in enumerate(places)]
    game = Game(*horses, *others)
    game.do(FormUp("Horse", tuple(one.id for one in horses), 0, (slant,), dress=False, id="horse"))
    return game


def charge(game, speed=8, faces=None, **aim):
    return game.do(FormationOrder("horse", "charge", speed=speed, **aim), **faces or {})


@pytest.mark.parametrize(("places", "slant"), [(STRAIGHT, 1), (MIRRORED, -1), (ZIGZAG, 0), (ZIGZAG + BEHIND, 0)])
def test_all_ride_in_parallel_lanes_at_every_slant_within_the_front(places, slant):
    slants = [(8, -left) for left in range(1, 8)] * (slant >= 0) + [(8 - right, right) for right in range(1, 8)] * (
        slant <= 0
    )
    for by_q, by_r in slants:
        game = squadron(places=places, slant=slant)
        assert not charge(game, toward=(10 + by_q, 20 + by_r)).all(Halted)
        ends = [(game[f"h{place}"].at, game[f"h{place}"].facing) for place in range(len(places))]
        assert ends == [((q + by_q, r + by_r), 0) for q, r in places]


def test_it_is_aimed_from_the_middle_of_the_front_rank():
    clash = charge(squadron(red("d", (18, 17))), faces={"overbear": 1}, target="d").one(Clashed)
    assert (clash.who, clash.foes) == ("h1", ("d",))


@pytest.mark.parametrize(
    ("order", "aim", "why"),
    [
        ("charge", {"target": "d"}, "d is not to the front of Horse, which must wheel first"),
        ("charge", {"toward": (3, 20)}, "That hex is not to the front"),
        ("charge", {"toward": (10, 20)}, "own hex"),
        ("charge", {"toward": (18, 17), "direction": 0}, "only one of"),
        ("advance", {"toward": (18, 17)}, "only a charge is aimed"),
    ],
)
def test_a_bad_aim_gets_a_sentence(order, aim, why):
    with refused(why):
        squadron(red("d", (15, 24))).do(FormationOrder("horse", order, **aim))


def test_the_run_up_that_is_proposed_stops_short_and_leads_to_an_overrun():
    game = squadron(red("d", (22, 15)))
    draft = Draft(game.battle)
    formation = draft.formation("horse")
    speed = charge_aim.run_up_speed(draft, formation, charge_aim.line_at(draft, formation, draft["d"], (22, 15)))
    assert (speed, charge(game, speed, target="d").all(Clashed)) == (6, [])
    game.next_round()
    assert charge(game, 16, {"overbear": 20, "trample": [1, 1], "footing": 1}, target="d").outcome == "trampled"


def test_a_run_up_can_be_granted_to_all_together():
    game = squadron()
    game.do(GrantRunUp("h1", toward=(18, 16), together=True))
    ride = charge(game, toward=(18, 16))
    assert ([one.run_up for one in ride.all(Charged)], len(ride.all(Moved))) == (["made"] * 3, 3)
    with refused("d is in no formation"):
        Game(red("d", (5, 5))).do(GrantRunUp("d", together=True))
