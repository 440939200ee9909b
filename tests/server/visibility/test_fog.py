"""Fog: laying it, the rulings at its edge, and that what is under it makes no difference to what the public gets."""

import json
import re
from random import Random

import pytest

from shieldwall.rules.core.hexes import neighbours
from shieldwall.server.scenario.load_scenario import read_scenario
from shieldwall.server.validation.error_messages import Unreadable
from tests.server import chance
from tests.server.history.test_timeline import timeline
from tests.server.page import granted, refused, sentence
from tests.server.scenes import SHEET, ada, creature, knight, lines, scene

BOW = {"name": "bow", "damage": "1d6", "kind": "missile", "range": 20}


def west_of(q, rows=9):
    return [[column - r // 2, r] for r in range(rows) for column in range(40) if column - r // 2 < q]


def fogged(scenario, q=8):
    """Everything from this q eastward is covered."""
    scenario["map"]["fog"] = {"revealed": west_of(q)}
    return scenario


def clear(page):
    runs = page.settle().view["setting"]["fog"]["clear"]
    return {(q, r) for r, first, last in runs for q in range(first, last + 1)}


def hut():
    """Seven hexes round [12, 4], with a pillar, a door to the west and walls elsewhere."""
    inside = {(12, 4), *neighbours((12, 4))}
    rim = [[at, out] for at in sorted(inside) for out in neighbours(at) if out not in inside]
    edges = [{"between": pair, "kind": "door" if pair[1] == (10, 4) else "wall"} for pair in rim]
    return inside, scene(ada(), creature("orc", 12), edges=edges, hexes=[{"at": [13, 4], "solid": True}])


class TestLayingIt:
    def test_covering_all_leaves_the_party_and_is_one_undo(self, room):
        gm, table = room.play(hut()[1]), room.page("table")
        before = json.dumps(table.view, sort_keys=True)
        gm.do("fog", cover=True)
        assert clear(table) == {(5, 4)}
        assert (list(table.tokens), table.view["grounds"], table.view["edges"]) == (["ada"], {}, {})
        assert (table.view, table.entries) == (room.page("table").view, {})
        assert gm.tokens["orc"]["fogged"]
        gm.do("undo")
        assert json.dumps(table.settle().view, sort_keys=True) == before

    def test_a_room_is_revealed_with_its_own_walls_door_and_rock(self, room):
        inside, scenario = hut()
        scenario["map"]["edges"].append({"between": [[20, 4], [21, 4]], "kind": "wall"})
        gm, table = room.play(scenario), room.page("table")
        gm.do("fog", cover=True)
        gm.do("build", edges=[[[10, 4], [11, 4]]], kind="door", open=True)
        gm.do("fog", cover=False, room=[12, 4])
        assert clear(table) == inside | {(5, 4)}
        assert sorted(edge["kind"] for edge in table.view["edges"].values()) == ["door"] + ["wall"] * 17
        assert (list(table.view["grounds"]), sorted(table.tokens)) == (["[13, 4]"], ["ada", "orc"])
        gm.do("fog", cover=True, room=[11, 4])
        assert (clear(table), list(table.tokens)) == ({(5, 4)}, ["ada"])

    def test_rock_between_two_rooms_stays_while_either_is_in_view(self, room):
        rock = [{"at": [10, r], "solid": True} for r in range(9)]
        gm = room.play(scene(ada(), hexes=rock))
        gm.do("fog", cover=True, room=[20, 4])
        assert clear(gm) == set(map(tuple, west_of(11)))

    def test_it_is_gone_once_every_hex_is_revealed_and_what_is_added_to_the_field_is_covered(self, room):
        gm = room.play(fogged(scene(ada())))
        gm.do("resize", left=2)
        assert clear(gm) == set(map(tuple, west_of(8)))
        gm.do("fog", cover=False, room=[5, 4])
        assert "fog" not in gm.view["setting"]

    def test_what_would_change_nothing_is_refused(self, room):
        gm = room.play(fogged(scene(ada())))
        assert refused(gm.order("fog", cover=False, hexes=[[1, 1]])) == "That is already in view."
        assert refused(gm.order("fog", cover=True, hexes=[[20, 1], [999, 0]])) == "That is already under fog."
        assert "party’s own hexes" in refused(gm.order("fog", cover=True, hexes=[[5, 4]]))
        assert refused(gm.order("fog", cover=True, room=[999, 0])) == "That hex is off the field."
        assert "not both" in refused(gm.order("fog", cover=True, room=[1, 1], hexes=[]))
        assert "game master" in refused(room.player("ada").order("fog", cover=False))

    def test_it_outlasts_a_restart_and_the_hidden_stay_hidden_when_it_lifts(self, room):
        room.upload(fogged(scene(ada(), creature("orc", 12), creature("spy", 14, hidden=True))))
        room.restart()
        gm, table = room.page("gm"), room.page("table")
        assert list(table.tokens) == ["ada"]
        gm.do("duplicate", creature="orc")
        gm.do("fog", cover=False)
        assert sorted(token["name"] for token in table.settle().tokens.values()) == ["Ada", "Orc", "Orc 2"]

    def test_the_timeline_has_it_as_it_was_then(self, room):
        gm = room.play(fogged(scene(ada(), creature("orc", 12))))
        gm.do("move", actor="orc", to=[13, 4])
        gm.do("fog", cover=False, hexes=[[13, 4]])
        gm.do("fog", cover=True, hexes=[[13, 4]])
        lifted, laid = timeline(room, "player")["frames"]
        assert ([one["at"] for one in lifted["patch"]["tokens"]], lifted["back"]["gone"]) == ([[13, 4]], ["orc"])
        assert laid["patch"]["gone"] == ["orc"]
        assert len(timeline(room, "gm")["frames"]) == 3

    def test_a_scenario_names_rooms_and_a_hex_off_the_field_is_a_fault(self):
        inside, scenario = hut()
        scenario["map"]["fog"] = {"rooms": [[12, 4]]}
        fog = read_scenario(json.dumps(scenario).encode()).battle.setting.fog
        assert {tuple(at) for at in west_of(40) if not fog.covers(at)} == inside | {(5, 4)}
        scenario["map"]["fog"] = {"revealed": [[1, 1], [99, 1]]}
        with pytest.raises(Unreadable, match=r"map\.fog\.revealed\[1\]: \[99, 1\] is off the field"):
            read_scenario(json.dumps(scenario).encode())


class TestAtItsEdge:
    def test_a_player_neither_walks_nor_charges_into_it(self, room):
        room.upload(fogged(scene(ada(), creature("orc", 8))))
        player = room.player("ada")
        assert max(q for q, _ in player.ask("prospects", actor="ada", mode="run")["reach"]) == 7
        assert "under fog" in refused(player.order("move", actor="ada", to=[9, 4]))
        player.do("charge", actor="ada", direction=0, speed=10)
        assert ({id_: one["at"] for id_, one in player.tokens.items()}) == {"ada": [7, 4]}
        assert "the fog" in json.dumps(player.last_entry)

    def test_it_lifts_along_the_way_that_the_game_master_takes_one_of_the_party(self, room):
        gm, table = room.play(fogged(scene(ada()))), room.page("table")
        gm.do("move", actor="ada", to=[10, 4])
        assert clear(table) - set(map(tuple, west_of(8))) == {(8, 4), (9, 4), (10, 4)}

    @pytest.mark.parametrize("pusher", ["ada", "orc"])
    def test_whoever_is_pushed_into_it_meets_what_is_there_and_is_seen_to(self, room, pusher):
        pair = (ada(6), creature("orc", 7)) if pusher == "ada" else (ada(7), creature("orc", 6))
        gm = room.play(fogged(scene(*pair, hexes=[{"at": [8, 4], "elevation_ft": -30}])))
        page = room.player("ada") if pusher == "ada" else gm
        preview = page.aim(pusher, [7, 4], action="push")
        assert ("30 ft" in json.dumps(preview)) == (pusher == "orc")
        room.load(overbear=[20], edge=[20])
        granted(page.confirm(preview))
        table = room.page("table")
        assert [8, 4] in [one["at"] for one in table.tokens.values()]
        assert table.view["grounds"]["[8, 4]"]["elevation_ft"] == -30

    def test_a_supporter_under_it_is_a_surprise(self, room):
        room.upload(fogged(scene(ada(6), creature("orc", 7), creature("ogre", 8, weight_lb=900), creature("imp", 20))))
        player = room.player("ada")
        preview = player.aim("ada", [7, 4], action="push")
        assert preview["weights"]["theirs_lb"] == 197
        granted(player.confirm(preview))
        assert (sorted(player.tokens), (8, 4) in clear(player)) == (["ada", "ogre", "orc"], True)

    def test_a_foe_is_seen_for_the_stretch_that_is_in_view(self, room):
        gm, table = room.play(fogged(scene(ada(2), creature("orc", 6)))), room.page("table")
        for to, said, path in (([11, 4], "goes into", [6, 7, 8]), ([7, 4], "comes out of", [8, 7])):
            gm.do("next_round")
            table.news()
            gm.do("move", actor="orc", to=to)
            ((_, update),) = table.news()
            assert sentence(table.last_entry) == f"Orc {said} the fog"
            assert [[q for q, _ in cue["path"]] for cue in update["patch"]["cues"]] == [path]
            assert ("orc" in table.tokens) == (to == [7, 4])
        assert clear(table) == set(map(tuple, west_of(8)))

    def test_one_who_comes_out_of_it_can_be_struck_at_as_he_passes(self, room):
        gm = room.play(fogged(scene(ada(6, r=3), creature("orc", 8, hp=90), system="5e")))
        player = room.player("ada")
        gm.do("move", actor="orc", to=[3, 4])
        (offer,) = player.settle().prompt["offers"]
        assert "orc" not in json.dumps(offer).lower()

    def test_an_archer_gives_away_his_hex_and_cannot_be_shot_at_across_it(self, room):
        gm = room.play(fogged(scene(ada(weapon=BOW, hp=50), creature("orc", 14, weapon=BOW), creature("imp", 15))))
        player = room.player("ada")
        gm.do("attack", actor="orc", target="ada")
        assert clear(player) - set(map(tuple, west_of(8))) == {(14, 4)}
        assert sorted(player.tokens) == ["ada", "orc"]
        assert "no clear shot" in refused(player.order("attack", actor="ada", target="orc"))
        gm.do("fog", cover=False, hexes=[[q, 4] for q in range(8, 14)])
        player.do("attack", actor="ada", target="orc")

    def test_a_mounted_foe_is_seen_whole_by_any_hex(self, room):
        gm = room.play(fogged(scene(ada(), *(one | {"side": "raiders"} for one in knight(8)))))
        table = room.page("table")
        assert sorted(table.tokens) == ["ada", "horse", "knight"]
        gm.do("fog", cover=True, hexes=[[7, 4]])
        assert list(table.settle().tokens) == ["ada"]

    def test_a_blast_that_catches_only_the_covered_half_of_a_horse_is_not_told(self, room):
        gm = room.play(fogged(scene(ada(), creature("horse", 8, footprint=2))))
        gm.do("area", shape="burst", origin=[9, 4], size=1, damage="1d4")
        table = room.page("table")
        assert (table.entries, table.tokens["horse"]["health"] < 1) == ({}, True)

    def test_it_lifts_from_whoever_has_hold_of_someone_in_view(self, room):
        room.upload(fogged(scene(ada(7, held_by={"orc": 0}), creature("orc", 8), creature("imp", 9))))
        table = room.page("table")
        assert (sorted(table.tokens), (8, 4) in clear(table)) == (["ada", "orc"], True)

    def test_of_a_formation_only_those_in_view_are_seen_even_as_it_marches(self, room):
        gm, table = room.play(fogged(lines(3, 3, gap=4), 15)), room.page("table")

        def ranks():
            return {id_[5] for id_ in table.settle().tokens if id_.startswith("orcs")}

        assert (ranks(), list(table.view["formations"])) == (set(), ["wall"])
        for seen in ({"0"}, {"0", "1"}):
            gm.do("order", formation="orcs", order="advance", hexes=1)
            assert (ranks(), list(table.view["formations"])) == (seen, ["wall", "orcs"])
            assert "The orcs" in sentence(table.last_entry)
            gm.do("next_round")
        assert "orcs-2" not in "".join(table.heard)
        assert clear(table) == set(map(tuple, west_of(15)))

    def test_a_door_or_a_blast_under_it_is_not_told(self, room):
        _, scenario = hut()
        scenario["creatures"][1] |= {"at": [11, 4], "hidden": True}
        gm, table = room.play(fogged(scenario)), room.page("table")
        table.news()
        gm.do("door", actor="orc", between=[[10, 4], [11, 4]], open=True)
        area = {"do": "area", "shape": "burst", "origin": [12, 4], "size": 1, "damage": "1d4"}
        gm.ask("area", area=area)
        gm.do(**area)
        assert table.news() == []
        gm.do(**area | {"origin": [8, 4]})
        (cue,) = table.news()[0][1]["patch"]["cues"]
        assert {q for q, _ in [cue["origin"], *cue["hexes"]]} == {7}


def _under_the_fog(random, covered):
    """Ground, edges and creatures, all of them named "secret" if they have a name."""
    looks = ({"elevation_ft": -30}, {"elevation_ft": 20}, {"water": True}, {"difficult": True}, {"solid": True})
    places = random.sample(covered, len(covered))
    label = {"label": {"text": "A secret"}}
    hexes = [{"at": at, **random.choice((*looks, label))} for at in places[:20]]
    pairs = sorted({tuple(sorted((at, to))) for at in places[:20] for to in neighbours(at) if to in covered})
    edges = [{"between": pair, "kind": random.choice(("wall", "door"))} for pair in random.sample(pairs, 12)]
    sides = ("raiders", f"secret-{random.randrange(99)}")
    creatures = [creature(f"secret-{n}", q, random.choice(sides), r) for n, (q, r) in enumerate(places[20:])]
    return hexes, edges, creatures[: random.randint(4, 9)]


def twin(seed, which):
    """A random field, with a stretch to the east and a patch in the middle that differ from its twin's."""
    scenario = chance.field(Random(seed))
    field = scenario["map"] = scenario["map"] | {"columns": chance.COLUMNS + 5}
    everywhere = [(column - r // 2, r) for r in range(chance.ROWS) for column in range(field["columns"])]
    taken = {at for one in read_scenario(json.dumps(scenario).encode()).battle.creatures.values() for at in one.hexes}
    taken |= {tuple(one["at"]) for one in field["hexes"]}
    taken |= {tuple(at) for one in field["edges"] for at in one["between"]}
    hanging = [tuple(one["at"]) for one in scenario["creatures"] if "conditions" in one]
    taken |= {at for one in hanging for at in neighbours(one)}
    covered = [at for at in everywhere if at not in taken and at[0] + at[1] // 2 >= 5]
    hexes, edges, creatures = _under_the_fog(Random(f"{seed} {which}"), covered)
    field["hexes"], field["edges"] = hexes + field["hexes"], edges + field["edges"]
    field["fog"] = {"revealed": [at for at in everywhere if at not in covered]}
    return scenario | {"creatures": creatures + scenario["creatures"]}, covered


def _plain(texts):
    """Without the ids that are drawn afresh for each battle."""
    return [re.sub(r'"(epoch|battle|frame|mark)": ?"\w+"', "", text) for text in texts]


@pytest.mark.parametrize("seed", range(6))
def test_twin_battles_that_differ_only_under_the_fog_look_the_same_to_the_public(room, seed):
    """The game master is busy under the fog, differently in each, while the players look, aim and walk."""
    records, seat = [], room.player().seat
    for which in "ab":
        scenario, covered = twin(seed, which)
        gm, random, backstage = room.play(scenario), Random(seed), Random(which)
        with room.page("table") as table, room.page("player", seat=seat["token"]) as player:
            riders = {one["rides"] for one in player.tokens.values()}
            party = sorted(id_ for id_, one in player.tokens.items() if one["side"] == "party" and id_ not in riders)
            for actor in party:
                granted(player.wish("take", creature=actor))
                for mode in ("move", "run", "charge"):
                    player.query("prospects", actor=actor, mode=mode)
                for at in random.sample(covered, 4):
                    player.query("aim", actor=actor, at=at, mode=random.choice(("move", "run", "charge")))
                    player.order(random.choice(("climb", "jump", "move")), actor=actor, to=at)
                for _ in range(8):
                    player.query("aim", **chance.aim(random, player.tokens, actor))
                player.query("pressure", against=actor)
                player.order("attack", actor=actor, target="secret-1")
                if reach := player.query("prospects", actor=actor).get("result", {}).get("reach"):
                    player.order("move", actor=actor, to=random.choice(reach))
                gm.order("place", creature=f"secret-{backstage.randrange(4)}", at=backstage.choice(covered))
                gm.order("paint", hexes=backstage.sample(covered, 3), elevation_ft=backstage.choice((-20, 40)))
                gm.order("add", sheet=SHEET | {"side": f"secret {which}"}, at=backstage.choice(covered))
                gm.query("aim", actor="secret-0", at=player.tokens[actor]["at"])
                gm.do("fog", cover=True, hexes=[*random.sample(scenario["map"]["fog"]["revealed"], 12), covered[0]])
                gm.do("undo")
                granted(player.wish("take", creature=None))
            gm.do("next_round")
            player.whole_log()
            heard = [_plain(one for one in page.settle().heard if '"online"' not in one) for page in (table, player)]
            records.append([*heard, _plain([json.dumps(timeline(room, "player"))])])
            assert any('"cue": "move"' in text for text in records[-1][2])
    assert records[0] == records[1]
    assert "secret-" not in "".join(text for heard in records[0] for text in heard)


@pytest.mark.parametrize("seed", range(6))
def test_in_random_play_the_public_has_just_what_is_in_view(room, seed):
    random = Random(seed)
    scenario = lines(3, 3, gap=1) if seed % 3 == 2 else chance.field(random)
    gm, table = room.play(scenario | {"system": "5e" if seed % 2 else "adnd1e"}), room.page("table")
    for _ in range(150):
        if gm.settle().prompt:
            gm.order("cancel", prompt=gm.prompt["id"])
        luck, at = random.random(), tuple(random.choice(sorted(one["at"] for one in gm.tokens.values())))
        if luck < 0.25:
            answer = gm.order("fog", cover=random.random() < 0.7, hexes=[at, *random.sample(neighbours(at), 4)])
        elif luck < 0.3:
            answer = gm.order(random.choice(("undo", "undo", "redo")))
        elif luck < 0.55 and gm.view["formations"]:
            drill = random.choice(("advance", "advance", "push", "attack", "charge", "fall_back", "wheel_left", "rout"))
            answer = gm.order("order", formation=random.choice(sorted(gm.view["formations"])), order=drill)
        else:
            answer = gm.order(**chance.arrangement(random, gm.tokens)) if luck < 0.65 else chance.act(random, gm)
        if answer and not answer["ok"]:
            refused(answer)
        truth = room.truth()
        covers = truth.setting.fog.covers if truth.setting.fog else lambda at: False
        seen = {id_: truth.creatures[id_] for id_ in table.settle().tokens}
        assert set(seen) == {id_ for id_, one in gm.settle().tokens.items() if not one.get("hidden")}
        for one in seen.values():
            assert one.rides or one.brink or "left" in one.conditions or not all(map(covers, one.hexes))
        assert all(all(map(covers, one.hexes)) for one in truth.creatures.values() if one.fogged)
        assert table.view["grounds"] == {key: one for key, one in gm.view["grounds"].items() if not covers(one["at"])}
        edges = [(key, {k: v for k, v in one.items() if k != "strength_lb"}) for key, one in gm.view["edges"].items()]
        assert table.view["edges"] == {key: one for key, one in edges if not all(map(covers, one["between"]))}
        assert set(table.view["formations"]) == {one.formation for one in seen.values()} - {None}
    assert timeline(room, "player")["frames"]
