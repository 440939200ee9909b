"""A side's turn on the pages: the whole fight at the gate, steering a plan, and a player's hirelings."""

import re

from playwright.sync_api import expect

from tests.browser.axe import faults_of
from tests.browser.gate_fight import set_up_gate_fight
from tests.server.scenes import SWORD, ada, creature, scene

MOST_ROUNDS = 40


def plan_of(screen):
    return screen.page.get_by_role("region", name="Plan of the turn")


def take_turn(gm):
    """Plan the turn, and play it if anyone can act."""
    gm.press("Plan turn")
    expect(plan_of(gm)).to_have_attribute("aria-busy", "false")
    gm.press("Play the turn" if gm.button("Play the turn").is_enabled() else "Close the plan")
    expect(plan_of(gm)).to_be_hidden()


def test_the_fight_at_the_gate_is_played_to_its_end_in_three_gestures_a_turn(screen):
    gm = screen("gm", reduced_motion="reduce")
    assert set_up_gate_fight(gm) <= 15
    gm.press("Initiative")
    expect(gm.log).to_contain_text("Initiative")
    gestures, turns = [], gm.log.locator("li.turn")
    while not gm.read("board.battle.clock.ending"):
        before, turn = gm.page.evaluate("window.gestures.made"), gm.read("board.battle.turn")
        assert turn["round"] <= MOST_ROUNDS
        take_turn(gm)
        if not gm.read("board.battle.clock.ending"):
            passed = turns.count()
            gm.press("End turn")
            expect(turns).to_have_count(passed + 1)
        if turn["side"] == "foes":
            gestures.append(gm.page.evaluate("window.gestures.made") - before)
    expect(gm.ending).to_contain_text("win")
    assert len(gestures) >= 3
    assert max(gestures) == 3


def fighter(id_, name, q, r, side="raiders"):
    return creature(id_, q, side, r, name=name, weapon=SWORD, move=3, hp=60)


def skirmish():
    goblins = [fighter(f"g{n}", f"Goblin {n}", 12, 2 * n) for n in (1, 2, 3)]
    hirelings = [fighter(f"h{n}", f"Hireling {n}", 5, 4 * n - 2, "party") for n in (1, 2)]
    return scene(ada(hp=60), *hirelings, *goblins, fighter("ogre", "Ogre", 6, 4))


def test_each_way_of_steering_takes_one_gesture(server, screen):
    api = server.play(skirmish())
    gm = screen("gm")
    orders = plan_of(gm).get_by_role("list", name="Standing orders")
    gm.page.keyboard.press("q")
    expect(plan_of(gm)).to_contain_text("3 move and 1 strikes.")
    gm.drag([12, 2], [5, 6])
    expect(orders).to_contain_text("Going for Hireling 2")
    gm.page.mouse.dblclick(*gm.point([6, 4]))
    expect(orders).to_contain_text("Kept back")
    ghost = next(one for one in api.ask("turn", who=["g1", "g2", "g3"])["parts"] if one["who"] == "g3")["path"][-1]
    gm.drag(ghost, [12, 8])
    expect(orders).to_contain_text("1 placed")
    assert faults_of(gm.page) == []
    gm.page.keyboard.press("Enter")
    expect(gm.page.get_by_role("heading", name="Ogre")).to_be_visible()
    assert (gm.token("g3")["at"], gm.token("ada")["hp"]) == ([12, 8], 60)

    gm.press("Next round")
    expect(gm.log).to_contain_text("2nd round")
    gm.press("Plan turn")
    expect(orders).to_contain_text("Going for Hireling 2")
    gm.press("Flee")
    expect(gm.page.get_by_label("Tactic of Ogre")).to_have_value("flee")
    gm.page.get_by_label("Tactic of Goblin ×3").select_option("hold")
    expect(gm.page.get_by_label("Tactic of Goblin ×3")).to_have_value("hold")
    gm.press("Clear the orders of Goblin ×3")
    expect(orders).not_to_contain_text("Going for")


def test_the_table_screen_shows_a_turn_to_its_end_though_it_is_ended_at_once(server, screen):
    api, tv = server.play(skirmish()), screen("table")
    tv.read("(board.now = ((now) => () => now)(performance.now()), 0)")
    api.do("auto", who="raiders")
    api.do("next_round")
    expect(tv.page.locator(".round")).to_have_text("Round 2")
    expect(tv.log).to_contain_text("3 goblins close in")
    drawn = tv.read(
        "board.animation.pose(board.battle.tokens.get(value), board.battle, board.now()).at", tv.id_of("g1")
    )
    assert drawn == tv.read("board.layout.centre([12, 2])")


def test_a_player_steers_his_hirelings_by_touch_and_is_told_what_befalls_his_own(server, screen):
    api, phone = server.play(skirmish()), screen("player")
    phone.join("Pat", "Ada")
    expect(phone.button("Hirelings")).to_have_count(0)
    for id_ in ("h1", "h2"):
        api.wish("assign", creature=id_, seat=1)
    phone.press("Hirelings")
    expect(plan_of(phone)).to_contain_text("2 move and 2 strike.")
    phone.drag([5, 2], [5, 3], [6, 4])
    expect(plan_of(phone)).to_contain_text("Going for Ogre")
    server.load(attack=[2, 2, 19], damage=[3])
    phone.press("Play the turn")
    told = phone.page.get_by_role("status", name="What happened to yours")
    expect(told).to_contain_text("Hireling 1 misses Ogre.")
    api.do("auto", who=["ogre"], target="ada")
    expect(told).to_contain_text(re.compile(r"^Ada is hit by Ogre and takes 3 damage\."))
    assert told.bounding_box()["y"] + told.bounding_box()["height"] <= phone.button("Threats").bounding_box()["y"]
    phone.press("Put this away")
    expect(told).to_have_count(0)


def test_plan_turn_is_named_on_a_small_laptop_and_follows_the_turn_with_no_initiative(server, screen):
    api = server.play(skirmish())
    api.do("next_turn")
    api.do("next_turn")
    gm = screen("gm", viewport={"width": 1366, "height": 768})
    expect(gm.button("Plan turn").get_by_text("Plan turn")).to_be_visible()
    for title in ("Party", "Raiders"):
        gm.press("Plan turn")
        expect(plan_of(gm).get_by_role("heading")).to_have_text(title)
        gm.press("Play the turn")
        expect(gm.page.get_by_role("list", name="Order of play")).to_contain_text("all done")
        gm.press("End turn")
        expect(gm.button("4 left" if title == "Party" else "3 left")).to_be_visible()
