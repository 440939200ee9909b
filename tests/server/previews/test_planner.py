"""The charge planner, held against what the resolver really does."""

import json
from random import Random

import pytest

from shieldwall.rules.core.dice import RollOverride
from shieldwall.rules.model import commands
from shieldwall.rules.model import events as ev
from shieldwall.rules.push.charge import Charge
from shieldwall.rules.resolver import resolve
from shieldwall.server.previews.aiming import aim_at
from shieldwall.server.protocol.requests import Aim
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.scenario.run_script import dice_from, play
from shieldwall.server.util.english import percent
from shieldwall.server.visibility.viewer import GAME_MASTER
from tests.server.page import granted
from tests.server.scenes import SPEAR, creature, knight, scene

SYSTEMS = ["adnd1e", "5e", "dragon-heresy", "swords-wizardry"]
RUN_UP = [{"do": "move", "actor": "knight", "to": [10, 4]}, {"do": "next_round"}]
MIDDLE = 20


def battle_of(scenario):
    read = read_scenario(json.dumps(scenario).encode())
    assert not any(isinstance(played.result, Exception) for played in play(read, dice_from(Random(1))))
    return read.battle


def aimed(battle, actor, at, **aim):
    return aim_at(battle, Aim(ask="aim", actor=actor, at=at, mode="charge", **aim), GAME_MASTER)


def really(battle, actor, speed, hand=None):
    """The checks of a real charge east, by kind, and its clash. He wins if any face lets him."""

    def dice(kind, who, throw):
        return (throw.sides if kind == "overbear" else 1,) * throw.count

    events = resolve(battle, Charge(actor, 0, speed), dice, hand=hand or RollOverride()).events
    rolls = {one.kind: one.check for one in reversed(events) if isinstance(one, ev.Checked)}
    return rolls, next((one for one in events if isinstance(one, ev.Clashed)), None)


def planned(preview):
    return " ".join(note["text"] for note in preview["notes"] if note.get("planned"))


def wedge(lb=600):
    return [creature(f"orc-{n}", q, r=r, weight_lb=lb, hp=99) for n, (q, r) in enumerate([(14, 4), (15, 4), (15, 3)])]


PLOTS = {
    "a run-up": {"script": RUN_UP},
    "no run-up": {},
    "natural rolls": {"script": RUN_UP, "options": {"natural_rolls": "on"}},
    "a wall behind": {"script": RUN_UP, "edges": [{"between": [[15, 4], [16, 4]], "kind": "wall"}]},
    "bad ground": {"script": RUN_UP, "hexes": [{"at": [q, 4], "difficult": True} for q in (11, 14)]},
}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("case", PLOTS)
@pytest.mark.parametrize("hand", [{}, {"modifier": -3, "sway": "disadvantage"}])
def test_the_plot_is_the_resolvers_at_every_speed(system, case, hand):
    battle = battle_of(scene(*knight(2), *wedge(500), system=system, **PLOTS[case]))
    plan = aimed(battle, "knight", (14, 4), hand=hand)["plan"]
    expected = []
    for speed in range(1, 41):
        rolls, clash = really(battle, "knight", speed, RollOverride(**hand))
        footing = really(battle, "knight", speed, RollOverride(force="success"))[0].get("footing")
        if clash:
            chance = 0 if clash.block else percent(rolls["overbear"].chance)
            expected.append({"speed": speed, "percent": chance, "falls": footing and percent(1 - footing.chance)})
    assert plan["speeds"] == expected
    assert plan["overrun_from"] == (None if case == "no run-up" else 7)
    if case != "no run-up":
        assert len({one["percent"] for one in expected}) > 5
        assert len({one["falls"] for one in expected} - {None}) == 3


def facing_a_line(ranks, system, *, charger=2, long=1, slant=0, **more):
    """A beast with its run-up made, and full ranks across the whole field, each `long` hexes from nose to tail."""
    beast = creature("beast", 8, "party", r=MIDDLE, weight_lb=900, footprint=charger, move=10, run_up=True)
    line = [
        creature(f"foe-{rank}-{r}", 24 + rank * long - slant * (r - MIDDLE), r=r, facing=3, footprint=long)
        | {"weight_lb": 80 * long**2, "armor_lb": 15}
        for rank in range(ranks)
        for r in range(MIDDLE - 11, MIDDLE + 12)
    ]
    return battle_of(scene(beast, *line, system=system, **more) | {"map": {"columns": 70, "rows": 2 * MIDDLE}})


@pytest.mark.parametrize(
    ("system", "shape"),
    [
        *((system, {}) for system in SYSTEMS),
        *((system, {"options": {"natural_rolls": "on"}}) for system in SYSTEMS),
        ("adnd1e", {"charger": 3}),
        ("adnd1e", {"charger": 3, "slant": 1}),
        ("5e", {"charger": 7, "slant": 1}),
        ("5e", {"long": 2}),
    ],
)
def test_the_depth_table_is_that_of_real_lines(system, shape):
    long, least = shape.get("long", 1), 5 if "options" in shape else 0
    preview = aimed(facing_a_line(2, system, **shape), "beast", (24, MIDDLE))
    table = preview["plan"]["depths"]
    assert table["here"] == 2 * long
    assert [row["speed"] for row in table["rows"]] == [20, 40]
    assert table["depths"] == list(range(long, table["rows"][1]["stops"] + 1, long))
    lines = [facing_a_line(depth // long, system, **shape) for depth in table["depths"]]
    for row in table["rows"]:
        real = [percent(really(line, "beast", row["speed"])[0]["overbear"].chance) for line in lines]
        assert row["percents"] == real
        assert row["stops"] == table["depths"][real.index(least)]
    answer = "deep leaves Beast only a natural 20" if least else "deep stops Beast for certain"
    assert f"{table['rows'][0]['stops']} {answer}" in planned(preview)
    assert f"This line is {2 * long} deep." in planned(preview)


def test_the_answer_names_the_depth_at_top_speed_and_says_when_a_line_is_not_full():
    file = [creature(f"goblin-{q}", q, weight_lb=75) for q in (14, 15, 16)]
    said = planned(aimed(battle_of(scene(*knight(2), *file, script=RUN_UP)), "knight", (14, 4)))
    # +29 and +39 on a roll of 10 are cancelled by 2,100 and 2,600 lb: 28 and 36 goblins.
    assert "7 deep stops Knight for certain (8 at top speed). This line is 3 deep, but lighter" in said


@pytest.mark.parametrize(("facing", "here", "said"), [(3, 2, "This line is 2 deep."), (1, None, "depth is no help")])
def test_a_formation_has_no_depth_against_a_charge_in_its_flank(facing, here, said):
    battle = battle_of(scene(*knight(2), *wedge(), script=RUN_UP))
    form_up = commands.FormUp("Wall", ("orc-0", "orc-1", "orc-2"), facing, slants=(0,))
    battle.apply(resolve(battle, form_up, dice_from(Random(1))).after)
    preview = aimed(battle, "knight", (14, 4))
    assert said in planned(preview)
    assert preview["plan"]["depths"]["here"] == here
    assert preview["marks"]["pyramid"]["label"] == ("2 deep · 1,800 lb" if here else "not braced · 600 lb")
    assert preview["odds"]["percent"] == preview["plan"]["depths"]["rows"][0]["percents"][(here or 1) - 1]


def test_one_who_has_halted_before_the_second_rank_can_plan_against_it(room):
    gm = room.play(scene(*knight(2), *wedge(300), script=RUN_UP))
    room.load(overbear=[20], footing=[1])
    gm.do("charge", actor="knight", direction=0, speed=20)
    preview = gm.aim("knight", [15, 4], mode="charge")
    assert (preview["plan"]["label"], preview["speed"]["most"]) == ("Next round", 15)


@pytest.mark.parametrize(("lb", "answer"), [(20, "14 deep stops Knight for certain (16 at"), (2, "up to 20 deep")])
def test_a_table_of_light_foes_stays_small(lb, answer):
    preview = aimed(battle_of(scene(*knight(2), creature("rat", 14, weight_lb=lb), script=RUN_UP)), "knight", (14, 4))
    assert answer in planned(preview)
    assert (len(preview["plan"]["depths"]["depths"]), preview["plan"]["depths"]["depths"][0]) == (8, 1)


def test_with_set_spears_the_plot_says_that_it_is_the_chance_past_them():
    spear = creature("pike", 14, weapon=SPEAR, conditions=["set"], facing=3)
    assert (
        aimed(battle_of(scene(*knight(2), spear, script=RUN_UP)), "knight", (14, 4))["plan"]["label"]
        == "If past spears"
    )


def beset():
    """The knight, at (10, 4) with a run-up to the east, and foes behind an ally, a cliff, a wall and each other."""
    foes = [
        creature("orc", 14, weight_lb=1800),
        creature("second", 16),
        creature("aslant", 14, r=7),
        creature("screened", 14, r=0),
        creature("across", 10, r=0),
        creature("walled", 10, r=7),
    ]
    ground = {
        "hexes": [{"at": [10, 1], "elevation_ft": -30}],
        "edges": [{"between": [[10, 4], [10, 5]], "kind": "wall"}],
    }
    return scene(*knight(2), *foes, creature("squire", 12, "party", r=2), script=RUN_UP, **ground)


def test_the_lanes_say_what_ends_each_and_which_has_the_run_up(room):
    gm = room.play(beset())
    lanes = gm.ask("prospects", actor="knight", mode="charge")["lanes"]
    assert [(lane["name"], lane["end"], lane["label"], lane["run_up"]) for lane in lanes] == [
        ("Orc", "foe", "after 3 hexes", True),
        ("Aslant", "foe", "after 6 hexes", False),
        ("Walled", "barrier", "A wall is in the way", False),
        ("Across", "cliff", "A cliff is in the way", False),
        ("Screened", "ally", "Squire is in the way", False),
    ]
    previews = [gm.aim("knight", lane["aim"], mode="charge") for lane in lanes]
    assert [preview["marks"]["lane"]["hexes"] for preview in previews] == [lane["hexes"] for lane in lanes]
    assert [lane["percent"] for lane in lanes[:2]] == [preview["odds"]["percent"] for preview in previews[:2]]


def test_with_no_foe_in_range_the_lane_is_straight_on(room):
    (lane,) = room.play(scene(*knight(2))).ask("prospects", actor="knight", mode="charge")["lanes"]
    assert (lane["name"], lane["label"], lane["aim"]) == ("Straight on", "for 35 hexes", [37, 4])


def test_a_click_on_a_foe_at_any_bearing_offers_the_charge_with_its_line_and_cone(room):
    preview = room.play(beset()).aim("knight", [14, 7])
    assert (preview["command"]["target"], preview["marks"]["lane"]["line"]) == ("aslant", [[10, 4], [14, 7]])
    assert preview["marks"]["cone"] == {"at": [10, 4], "lines": [[[10, 4], [11, 4]]], "degrees": 15, "hexes": 40}
    assert preview["notes"][0]["text"].startswith("Only a push: last round’s run-up points more than 15° away.")


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ([16, 4], "The lane to Second is not open: Orc is in the way after 3 hexes."),
        ([14, 0], "The lane to Screened is not open: Squire is in the way after 1 hex."),
        ([10, 0], "The lane to Across is not open: a cliff is in the way after 2 hexes."),
        ([10, 7], "The lane to Walled is not open: a wall is in the way at once."),
    ],
)
def test_what_is_in_the_way_is_named(room, at, why):
    gm = room.play(beset())
    assert gm.aim("knight", at)["refusal"] == why
    assert {"text": why, "tone": "bad", "rule": "charging"} in gm.aim("knight", at, mode="charge")["notes"]


@pytest.mark.parametrize("at", [[9, -7], [-40, 4], [3, 30]])
def test_a_charge_aimed_off_the_field_is_previewed_as_far_as_the_rim(room, at):
    preview = room.play(scene(*knight(2))).aim("knight", at, mode="charge")
    assert "Halts before the rim of the field." in [note["text"] for note in preview["notes"]]


def test_a_player_cannot_aim_a_charge_at_one_who_is_hidden(room):
    room.upload(scene(*knight(2), creature("lurker", 9, r=6, hidden=True)))
    player = room.player()
    granted(player.wish("take", creature="knight"))
    answers = [player.order("charge", actor="knight", speed=9, target=id_) for id_ in ("lurker", "nobody")]
    assert (answers[0]["ok"], answers[0]["error"]) == (False, answers[1]["error"].replace("nobody", "lurker"))


def test_a_giant_is_charged_at_the_hex_that_is_pointed_at(room):
    gm = room.play(scene(*knight(4), creature("giant", 12, r=3, footprint=7, weight_lb=2000)))
    commands = [gm.aim("knight", at, mode="charge")["command"] for at in ([12, 3], [11, 4])]
    assert [(one["target"], one["toward"]) for one in commands] == [("giant", None), (None, [11, 4])]


@pytest.mark.parametrize("thicket", [[], [[5, 4], [5, 5]]])
def test_the_ride_that_is_offered_sets_up_a_charge_on_a_foe_off_the_six_lanes(room, thicket):
    hexes = [{"at": at, "solid": True} for at in thicket]
    gm = room.play(scene(*knight(2), creature("orc", 20, r=7, weight_lb=1500), hexes=hexes))
    first = gm.aim("knight", [20, 7], mode="charge")
    granted(gm.confirm(gm.aim("knight", [20, 7], deed=first["plan"]["run_up"])))
    gm.do("next_round")
    then = gm.aim("knight", [20, 7])
    assert f"next round: {then['odds']['percent']}% to overrun Orc at speed {then['speed']['value']}." in planned(first)


def squadron(*foes):
    """Three knights in zigzag ranks that face east, with their middle at (2, 6)."""
    riders = [
        one | {"id": f"{one['id']}-{r}", "at": [q, r]} | ({"rides": f"horse-{r}"} if "rides" in one else {})
        for q, r in ((2, 5), (2, 6), (1, 7))
        for one in knight(q)
    ]
    horse = {"id": "horse", "name": "Horse", "members": ["knight-5", "knight-6", "knight-7"], "facing": 0}
    return scene(*riders, *foes, formations=[horse])


def test_a_click_on_a_foe_offers_a_squadron_the_charge_and_the_run_up_for_it(room):
    gm = room.play(squadron(creature("orc", 18, r=2)))
    first = gm.ask("order", formation="horse", at=[18, 2])
    assert (first["action"], first["drill"]["run_up_speed"], len(first["drill"]["lines"])) == ("charge", 8, 3)
    granted(gm.confirm(gm.ask("order", formation="horse", order="charge", at=[18, 2], speed=8)))
    gm.do("next_round")
    then = gm.ask("order", formation="horse", at=[18, 2])
    assert ("cone" in then["marks"], "grant" in then["drill"]) == (True, False)
    assert any(row["label"] == "Expected to overrun a foe" for row in then["rows"] + then["after"])


def test_a_squadron_is_told_why_it_cannot_charge_a_foe(room):
    gm = room.play(squadron(creature("front", 9, r=6), creature("back", 10, r=6), creature("flank", 4, r=0)))
    flank = gm.ask("order", formation="horse", order="charge", at=[4, 0])
    assert flank["refusal"] == "Flank is not to the front of Horse, which must wheel first."
    back = gm.ask("order", formation="horse", order="charge", at=[10, 6])
    assert "The lane to Back is not open: Front is in the way after 6 hexes." in [one["text"] for one in back["notes"]]


def test_only_the_game_master_is_offered_the_grant_of_a_run_up(room):
    gm, player = room.play(scene(*knight(10), creature("orc", 13, r=7))), room.player()
    granted(player.wish("take", creature="knight"))
    assert "grant" not in player.aim("knight", [13, 7])["plan"]
    gm.do(**gm.aim("knight", [13, 7])["plan"]["grant"])
    assert gm.aim("knight", [13, 7])["title"] == "Overrun Orc"


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("rough", [(), (4, 5, 6)])
def test_the_run_up_that_is_offered_leads_to_the_charge_that_was_foretold(room, system, rough):
    hexes = [{"at": [q, 4], "difficult": True} for q in rough]
    gm = room.play(scene(*knight(2), *wedge(), system=system, hexes=hexes))
    before = room.truth()
    first = gm.aim("knight", [14, 4], mode="charge")
    assert room.truth() == before
    assert first["marks"]["next_round"]["ghost"]["at"] == [10, 4]
    granted(gm.confirm(gm.aim("knight", [14, 4], deed=first["plan"]["run_up"])))
    assert gm.tokens["horse"]["at"] == [10, 4]
    before = room.truth()
    waiting = gm.aim("knight", [14, 4], mode="charge")
    assert room.truth() == before
    gm.do("next_round")
    then = gm.aim("knight", [14, 4], mode="charge")
    foretold = f"{then['odds']['percent']}% to overrun Orc-0 at speed {then['speed']['value']}."
    ride = "After a run-up of 9" if rough else "Then"  # He skirts the rough ground.
    assert f"A run-up needs 8 straight hexes. {ride}, next round: {foretold}" in planned(first)
    assert f"Next round: {foretold}" in planned(waiting)
    assert "command" not in waiting
    assert waiting["plan"] == then["plan"] | {"label": "Next round"}


def test_next_rounds_plan_counts_those_who_will_have_recovered(room):
    front, second, flank = wedge()
    gm = room.play(scene(*knight(2), front, second, flank | {"conditions": ["stunned"]}))
    gm.do("move", actor="knight", to=[10, 4])
    before = room.truth()
    waiting = gm.aim("knight", [14, 4], mode="charge")
    assert room.truth() == before
    gm.do("next_round")
    assert "stunned" not in gm.tokens["orc-2"]["conditions"]
    assert waiting["plan"]["speeds"] == gm.aim("knight", [14, 4], mode="charge")["plan"]["speeds"]


def test_a_run_up_that_is_begun_needs_only_the_rest(room):
    gm = room.play(scene(*knight(2), *wedge()))
    gm.do("move", actor="knight", to=[7, 4])
    prospects = gm.ask("prospects", actor="knight", mode="charge")
    assert (prospects["lanes_next_round"], prospects["lanes"][0]["run_up"]) == (True, False)
    preview = gm.aim("knight", [14, 4], mode="charge")
    assert "needs 3 more straight hexes. Then, next round: 30% to overrun" in planned(preview)
    assert preview["plan"]["run_up"]["to"] == [10, 4]


def test_a_lane_that_is_too_short_for_a_run_up_says_so(room):
    preview = room.play(scene(*knight(10), *wedge())).aim("knight", [14, 4], mode="charge")
    assert "needs 8 straight hexes, and this lane has 3. With one: 30% to overrun" in planned(preview)
    assert "run_up" not in preview["plan"]
    assert preview["plan"]["draw_off"]["to"] == preview["marks"]["next_round"]["ghost"]["at"] == [3, 4]


@pytest.mark.parametrize("second", [[], [creature("ogre", 32, weight_lb=1300, hp=99)]])
def test_next_round_is_drawn_where_he_then_goes(room, second):
    gm = room.play(scene(*knight(2), creature("orc", 14, hp=99), *second, script=RUN_UP))
    preview = gm.aim("knight", [14, 4], speed=16)
    room.load(overbear=[20, 20], footing=[1, 1])
    granted(gm.confirm(preview))
    way = preview["marks"]["next_round"]
    assert gm.tokens["horse"]["at"] == way["hexes"][0] == [21, 4]
    gm.do("next_round")
    again = gm.aim("knight", [32, 4], mode="charge")
    assert way["label"] == (f"next round · {again['odds']['percent']}%" if second else "next round · speed 11")
    granted(gm.confirm(again))
    assert gm.tokens["horse"]["at"] == way["ghost"]["at"] == way["hexes"][-1]


@pytest.mark.parametrize("script", [[], RUN_UP[:1], RUN_UP])
def test_the_hidden_leave_no_trace_in_a_players_plan(room, script):
    lurkers = [
        creature("prop", 15, weight_lb=4000, hidden=True),
        creature("beyond", 30, hidden=True),
        creature("aside", 12, r=2, hidden=True),
    ]
    player, seen = room.player(), []
    for hidden in ([], lurkers):
        room.upload(scene(*knight(2), creature("orc", 14, weight_lb=900), *hidden, script=script))
        granted(player.wish("take", creature="knight"))
        preview = player.aim("knight", [14, 4], mode="charge")
        seen.append((preview, player.ask("prospects", actor="knight", mode="charge")))
    assert seen[0] == seen[1]
    assert preview["plan"]["depths"]["here"] == 1
    assert room.page("gm").aim("knight", [14, 4], mode="charge")["plan"]["depths"]["here"] == 2
