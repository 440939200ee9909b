"""Rosters as people save them, and as Shieldwall exports them."""

import csv
import datetime
import io
import unicodedata
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shieldwall.rules.model.commands import Company
from shieldwall.rules.model.sheets import Sheet, Weapon
from shieldwall.rules.systems import SYSTEMS
from shieldwall.server.catalog.bestiary import bestiary
from shieldwall.server.importers import spreadsheet
from shieldwall.server.importers.import_result import Undecided
from shieldwall.server.importers.roster_export import Member, of_recruits, roster_csv
from shieldwall.server.scenario.sheet_spec import SheetSpec
from shieldwall.server.validation.error_messages import Unreadable
from tests.server.files import PARTY, companies, read, sheets, table, workbook

HEAD, *BODY = PARTY
SAVED_AGAIN = {
    **{f"parted by {one!r}": table(separator=one) for one in (";", "\t", "|", ", ")},
    **{f"ending in {one!r}": table(end=one) for one in ("\r\n", "\r", "\n\n", ",,\n")},
    **{one: table().encode(one) for one in ("utf-8-sig", "utf-16", "cp1252")},
    "utf-16-be": ("\ufeff" + table()).encode("utf-16-be"),
    "accents apart": unicodedata.normalize("NFD", table()),
    "sep=": "sep=;\r\n" + table(separator=";"),
    "a title": table([["The party, level 5"], [], ["Saved", "today"], *PARTY]),
    "empty rows": table([HEAD, [""] * 7, BODY[0], [], *BODY[1:], [" "]]),
    "a total": table([*PARTY, ["Total", "", "", 11, 67, 9, 1417]]),
    "parts": table([HEAD, ["Friends"], *BODY[:2], ["Foes"], HEAD, BODY[2]]),
    "units in a row": table([HEAD, ["", "", "", "", "", "", "(lb)"], *BODY]),
    "reversed": table([row[::-1] for row in PARTY]),
    "turned": table(list(zip(*PARTY, strict=True))),
    "spelt out": table([["CHARACTER ", "team", "class", "Lvl", "Hit Points (HP)", "Armour_Class", "Wt."], *BODY]),
    "numbered": table([["#", *HEAD], *([number, *row] for number, row in enumerate(BODY, 1))]),
    "numbers spelt": table().replace("1100", '"1,100 lbs."').replace("132", "60 kg").replace("-1", "−1.0"),
    "German": table(separator=";").replace("1100", "1.100").replace("185", "185,0"),
    "sides in any case": table().replace("Zoë,party", "Zoë, PARTY "),
    "Markdown": table([["", *row, ""] for row in (HEAD, ["---"] * 7, *BODY)], "|"),
    "xlsx": workbook(Notes=[["Buy snacks"]], Party=[["The party"], [], *([None, *row] for row in PARTY)]),
}


def test_a_plain_roster():
    found = [(one.name, one.side, one.calling, one.level, one.max_hp, one.ac, one.weight_lb) for one in sheets(table())]
    assert found == [(name, side, calling.lower(), *rest) for name, side, calling, *rest in BODY]


@pytest.mark.parametrize("how", SAVED_AGAIN)
def test_it_reads_the_same_however_it_is_saved(how):
    assert companies(SAVED_AGAIN[how]) == companies(table())


def test_what_is_assumed_or_left_out_is_said():
    imported = read("Name,Class,Weight,Player\nZoë,Artificer,180,Pat\nBo,,,Sam\nTotal,,180,\n".encode("cp1252"))
    said = " ".join(imported.notes)
    assert [one for one in ("Windows-1252", "read as pounds", "estimated", "row 4 (“Total”)") if one not in said] == []
    assert imported.unread == ["Player"]
    assert imported.entries[0].remarks == [
        "The class “Artificer” is played as fighter.",
        "It has no hit points, and is given 10.",
    ]
    assert [one.company.sheet.weight_estimated for one in imported.entries] == [False, True]


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        *(("Weight", cell, "weight_lb", 1100) for cell in ("1 100", "1’100", "1.1e3", "1100#", "499 KG", "0.55 tons")),
        ("Weight", "12 st 4 lb", "weight_lb", 172),
        ("Weight", "72,5 kg", "weight_lb", 160),
        ("Weight", "about 150", "weight_estimated", True),
        ("Weight (kg)", "100", "weight_lb", 220),
        ("weight_in_kg", "100 lb", "weight_lb", 100),
        ("Weight\tUnit", "100\tkg", "weight_lb", 220),
        ("Weight (kg)\tWeight (lb)", "100\t221", "weight_lb", 221),
        ("Armour weight", "30 lb", "armor_lb", 30),
        ("HP", "7 (2d6)", "max_hp", 7),
        ("HP", "12/20", "max_hp", 20),
        ("AC", "6 [13]", "ac", 6),
        ("Armor", "4 (chain)", "ac", 4),
        ("AC (descending)", "4", "ac", 4),
        ("Shield", "Wooden", "shield", True),
        ("Level", "3/4", "level", 3),
        ("HD", "d10", "hit_die", "d10"),
        ("Damage", "5", "weapons", ()),
        ("Portrait", "bo.png", "portrait", None),
        ("Armor", "Chain mail + shield", "shield", True),
        ("Str", "18/00", "str_percentile", 100),
        ("Class", "Magic-User 7", "level", 7),
        ("HD", "4+1", "hit_dice", "4+1"),
        ("THAC0", "17", "attack_bonus", 3),
        ("Speed", "30", "move", 6),
        ("Move", "9 m", "move", 6),
        ("MV", "9", "move", 4),
        ("Size", "L", "size", "large"),
        ("Weapon", "Longsword +1", "weapon", Weapon("Longsword", "1d8", "heavy", plus=1, large_damage="1d12")),
        ("Weapon", "Longsword 2d8", "weapon", Weapon("Longsword", "2d8", "heavy")),
        ("Weapon", "Scimitar", "weapon", Weapon("Scimitar", "1d8", finesse=True)),
        ("Weapon", "Bow", "weapon", Weapon("Bow", "1d6", "two_handed", "missile", range=10, rate_of_fire="2")),
        ("Str\tPercentile", "18\t00", "str_percentile", 100),
        ("Str\tPercentile", "18\t00%", "str_percentile", 100),
        ("Str\tPercentile", "18\t05", "str_percentile", 5),
        ("HD\tInt", "4\tNon-", "unintelligent", True),
        ("HD\tInt", "4\t0.0", "unintelligent", True),
        ("HD\tInt", "4\t1", "unintelligent", False),
        ("Weapons", "bite 1d3, boomerang 1d4", "weapon", Weapon("boomerang", "1d4")),
        ("Weapon\tDamage", "flail\t2-7", "weapon", Weapon("flail", "1d6+1", "heavy")),
    ],
)
def test_a_figure_as_people_write_it(heading, cell, field, value):
    (sheet,) = sheets(f"Name\t{heading}\nBo\t{cell}\n")
    assert getattr(sheet, field) == value


def test_a_workbook_may_show_a_unit_that_its_cells_do_not_hold():
    def in_kilograms(book):
        book["Party"]["B2"].number_format = '0.0" kg"'

    rows = [["Name", "Weight"], ["Bo", 100], ["=Imp", 1.125]]
    found = sheets(workbook(in_kilograms, Party=rows))
    assert [(one.name, one.weight_lb) for one in found] == [("Bo", 220), ("=Imp", 1)]


@pytest.mark.parametrize(
    ("content", "key", "field", "meanings"),
    [
        ("Name;Weight\nBo;1.100\n", "decimal", "weight_lb", {"point": 1, "comma": 1100}),
        ("Name;Weight\nBo;74,843\nCy;72,5\n", "decimal", "weight_lb", {"point": 74843, "comma": 75}),
        ("Name,Move\nBo,12\n", "move", "move", {"hexes": 12, "feet": 2, "inches": 5}),
        ("Name,Weight,Wt\nBo,180,45\n", "column weight_lb", "weight_lb", {"1": 180, "2": 45}),
        (workbook(A=PARTY, B=[HEAD, BODY[2]]), "sheet", "name", {"A": "Zoë", "B": "Dobbin"}),
    ],
    ids=["point", "comma", "move", "columns", "sheets"],
)
def test_what_could_mean_two_things_is_asked(content, key, field, meanings):
    with pytest.raises(Undecided) as doubt:
        read(content)
    assert (doubt.value.question["key"], [one for one, _ in doubt.value.question["options"]]) == (key, [*meanings])
    assert {one: getattr(sheets(content, **{key: one})[0], field) for one in meanings} == meanings


def test_armour_class_that_counts_the_other_way_is_pointed_out():
    text = "Name,AC\nBo,16\n"
    assert [(one["key"], one["answer"]) for one in read(text).questions] == [("ac", "written")]
    assert [sheets(text, ac=answer)[0].ac for answer in ("written", "turned")] == [16, 4]
    assert read(text, "5e").questions == []


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Bo,lots,180", "row 4 (“Bo”): HP should be hit points such as 12, or 12/20, not “lots”."),
        ("Bo,9/5,180", "more than its maximum of 5"),
        ("Bo,5,150-200", "Wt should be a weight such as"),
        ("Bo,5,-3", "Wt should be from 1 to 1,000,000, not -3"),
        ("Bo,5,1,100", "4 cells under 3 headings. Put “1,100” in quotes"),
        ("Bo,5-Dec,180", "HP has been turned into a date"),
        (",5,180", "row 4: it has no name."),
        (f"{'B' * 101},5,180", "Name should have at most 100 characters"),
    ],
)
def test_a_row_that_cannot_be_used_is_named_and_the_rest_are_read(row, fault):
    imported = read(f"Name,HP,Wt\n\nAda,5,180\n{row}\nCy,5,180\n")
    assert [one.company.sheet.name for one in imported.entries] == ["Ada", "Cy"]
    assert [fault in one for one in imported.faults] == [True]


@pytest.mark.parametrize(
    ("cell", "fault"), [(datetime.date(2020, 1, 1), "into a date"), ("=1+2", "formula with no result")]
)
def test_a_cell_that_a_spreadsheet_has_spoilt_is_named(cell, fault):
    assert fault in read(workbook(Foes=[["Name", "HD"], ["Goblin", cell]])).faults[0]


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return file.getvalue()


UNUSABLE = {
    "is empty": b" \n",
    "is not a roster": "Zoë,38,185\n",
    "no column is headed Name": "HP,AC\n5,5\n",
    "no creatures under them": table([HEAD]),
    "row 2 has a quotation mark that is never closed": 'Name,HP\n"Bo,5\nCy,6\n',
    "a battle holds at most 5,000": "Name,Count\nOrc,3000\nElf,3000\n",
    "more than 20,000 rows": "Name,HP\n" + "Orc,5\n" * 20_001,
    "larger than 16 MB": b" " * (16 * 2**20 + 1),
    "unpacks to more than": zipped("xl/workbook.xml", b" " * (spreadsheet.MAX_UNPACKED_MB * 2**20 + 1)),
    "not an Excel workbook": zipped("content.xml", "<x/>"),
    "damaged workbook": workbook(Party=PARTY)[:-200],
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "is not text": bytes(range(256)),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_a_file_that_cannot_be_used_says_why(cause):
    with pytest.raises(Unreadable, match=cause):
        read(UNUSABLE[cause])


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_bestiary_comes_back_from_a_spreadsheet_unchanged(system):
    riders = [one for one in bestiary(system) if one["mount"]]
    everyone = [*riders, *(one for one in bestiary(system) if not one["mount"])]
    imported = read(roster_csv(of_recruits(everyone), system))
    assert (imported.system, imported.faults, imported.unread, imported.questions) == (system, [], [], [])
    assert [one.company.company() for one in imported.entries] == [
        Company(one["sheet"].sheet(), one["mount"] and one["mount"].sheet()) for one in everyone
    ]


FULL = Sheet(
    "Bo", "party", 180, armor_lb=0, icon="hood", footprint=3, size="huge", calling="magic-user", level=0,
    hit_dice="1-1", move=0, max_hp=30, ac=-2, natural_ac=7, strength=18, str_percentile=76, dex=3, con=4,
    attack_bonus=-1,
    weapon=Weapon("axe (old; notched)", "2d4 + 1", "heavy", "spear", 2, 3, 9, -1, True, "3D6 - 1", "1/2", -2),
    gauntlet=True, athletics=True, unintelligent=True,
    dr=0, weapons=(Weapon("claw", "1", kind="natural"),) * 2, armor="half_plate", shield=True, magic_ac=-1,
    magic_armor_ac=2, intelligence=5, wis=6, cha=7, saves=(("con", -1), ("wand", 9)), attacks="3/2", weight_bonus=0,
    hit_die="2d6", fist_die="1d8 + 1d6", grapple_die="1d4", control_max=9, grapple_ac=8, wound_max=7,
    weight_estimated=True, portrait="0" * 32, barding="chain_shirt",
)  # fmt: skip
NAMES = st.text("=+-@'\",;|# aé1\\", min_size=1, max_size=8).map(str.rstrip).filter(bool) | st.sampled_from(
    ["Total", "Name", "n/a", "TRUE", '="x"', "sep=;"]
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(NAMES, NAMES)
def test_any_sheet_stays_text_in_a_spreadsheet_and_comes_back_unchanged(name, side):
    sheet = replace(FULL, name=name, side=side, weapon=replace(FULL.weapon, name=name))
    text = roster_csv([Member(sheet, -3)], "5e")
    headings, row = csv.reader(io.StringIO(text))
    assert len(headings) >= len(SheetSpec.model_fields), "every field of a sheet is tried"
    assert [cell for cell in row if cell.lstrip().startswith(("=", "+", "@", "-")) and not cell[1:].isdigit()] == []
    assert companies(text) == [Company(sheet, hp=-3)]


def test_a_roster_from_another_system_is_converted():
    (sheet,) = sheets(roster_csv([Member(replace(FULL, ac=3), 30)], "adnd1e"), "5e")
    assert (sheet.ac, sheet.natural_ac, sheet.saves) == (17, 13, ())


@pytest.mark.parametrize(
    ("armour", "shield", "plus"),
    [("Plate +1 and shield +2", "", 3), ("Plate +1", "+2", 3), ("Plate and shield +2", "+2", 2), ("Plate", "yes", 0)],
)
def test_a_magic_shield_counts_once_beside_magic_armour(armour, shield, plus):
    (sheet,) = sheets(f"Name,HP,Armour,Shield\nBo,4,{armour},{shield}")
    assert sheet.magic_armor_ac == plus
