"""Sheets give the ship that they describe, or name what is in doubt."""

import re
import tomllib
import zipfile
from contextlib import suppress
from datetime import date, time
from io import BytesIO

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from fullspread.library.exporting import FORMATS, as_csv
from fullspread.library.files import BadInput
from fullspread.library.importing.reading import MAX_IMPORT, remarks
from fullspread.library.ships import bundled_fleet, check_ship
from tests.ships.sheets import (
    COLUMNS,
    FORUM,
    MANUAL,
    TOML,
    delimited,
    read,
    rows,
    ships,
    workbook,
)

HARRIER = check_ship(tomllib.loads(TOML), "Harrier")
TITLED = [["Ships of the Reach"], [], *rows(), ["Total", "", "", 1210], [], ["* Estimated"]]
LAYOUTS = {
    "toml": TOML,
    "dotted leaders": MANUAL,
    "colons": re.sub(r" \.[. ]+", ": ", MANUAL),
    "dashes": re.sub(r" \.[. ]+", " -   ", MANUAL),
    "long dashes": re.sub(r" \.[. ]+", "\N{EM DASH}", MANUAL),
    "tabs": re.sub(r" \.[. ]+", "\t", MANUAL),
    "gaps": re.sub(r" \.[. ]+", "    ", MANUAL),
    "spaces": re.sub(r" \.[. ]+", " ", MANUAL),
    "figures on the next line": re.sub(r" \.[. ]+", "\n", MANUAL),
    "notes": MANUAL + "Notes:\nOf 41 Harrier Class escorts, 30 remain.\nShips 3 and 4 were lost\n",
    "engine types": delimited(rows({}), ",")
    .replace("Cargo", "Warp Engine Type")
    .replace("140", "FWE-2"),
    "windows": "\ufeff" + MANUAL.replace("\n", "\r\n"),
    "forum": FORUM,
    "word processor": MANUAL.replace("1/2", "\N{VULGAR FRACTION ONE HALF}"),
    "fenced toml": f"```toml\n{TOML}```",
    **{f"table with {mark!r}": delimited(TITLED, mark) for mark in ",;\t|"},
    "a ship to a column": delimited(zip(*rows(), strict=True), ","),
    "xlsx": workbook(TITLED, top=2, left=1),
    "xlsx by columns": workbook(list(zip(*rows(), strict=True))),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_ship(layout):
    assert ships(LAYOUTS[layout]) == [HARRIER]


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_the_name(case):
    (ship,) = ships(case(MANUAL))
    assert ship.name == case(HARRIER.name)
    assert ship.model_copy(update={"name": HARRIER.name, "role": "Escort"}) == HARRIER


@pytest.mark.parametrize(
    "sheet",
    [
        COLUMNS,
        "\n".join(
            "\t".join(
                line[a:b].strip() for a, b in zip((0, 26, 38, 58), (26, 38, 58, 99), strict=True)
            )
            for line in COLUMNS.splitlines()
        ),
    ],
    ids=["spaces", "tabs"],
)
def test_each_column_is_a_model_even_where_cells_are_blank(sheet):
    first, second, third = ships(sheet)
    assert second == HARRIER
    assert [(s.name, s.superstructure, s.cloak_power, len(s.weapons)) for s in (first, third)] == [
        ("Harrier Mk I", 15, None, 1),
        ("Harrier Mk III", 17, None, 1),
    ]


def test_a_blank_cell_in_ragged_columns_is_not_guessed_at():
    complaints = read(re.sub("   +", "  ", COLUMNS))[0].complaints()
    assert "line 20: 'Cloak Power': it is not clear which of the 3 models" in complaints[-1]


@pytest.mark.parametrize(
    ("title", "model", "name"),
    [
        ("SS-3 Class V Escort", "A", "SS-3A"),
        ("D-9 (Gadfly) Class IX Cruiser", "C", "D-9C"),
        ("Harrier-class escort", "Type 2", "Harrier Type 2"),
        ("Harrier Mk II\nby Pat Lee", "Mk II", "Harrier Mk II"),
    ],
)
def test_the_name_comes_from_the_title_and_the_model(title, model, name):
    sheet = MANUAL.replace("Mk II", model).replace("Harrier Class VII Escort", title)
    assert ships(sheet)[0].name == name


def test_a_file_may_hold_several_stat_blocks():
    untitled = MANUAL[MANUAL.index("Construction") :].replace("Mk II", "Mk IV")
    found = ships(
        MANUAL + untitled + MANUAL.replace("Harrier", "Merlin") + FORUM.replace("II", "V")
    )
    assert [s.name for s in found] == [
        HARRIER.name,
        "Harrier Mk IV",
        "Merlin Mk II",
        "Harrier Mk V",
    ]
    assert [s.model_copy(update={"name": HARRIER.name}) for s in found] == [HARRIER] * 4


@pytest.mark.parametrize(
    ("number", "arcs", "mounts"),
    [
        ("4", "2f/p, 2f/s", "1xf/p 1xf/p 1xf/s 1xf/s"),
        ("4, in two banks of two", "4f", "2xf 2xf"),
        ("5, in 2 banks of 2", "2FP 2FS 1A", "2xf/p 2xf/s 1xa"),
        ("1 bank of 3 and 1 bank of 2", "2a, 3f/p/s", "2xa 3xf/p/s"),
        ("3", "2xf 1xa", "2xf 1xa"),
        ("6 (3x2)", "2 per arc", "2xarc1 2xarc2 2xarc3"),
    ],
)
def test_banks_follow_from_the_number_and_the_arcs(number, arcs, mounts):
    (ship,) = ships(delimited(rows({"Beams": number, "Beam Arcs": arcs})))
    assert ship.weapons[0].mounts == mounts


def test_a_sheets_own_figures_win_and_a_new_type_gives_them_all():
    sheet = MANUAL.replace("0-5", "0-6").replace("(18-20)", "None").replace("FP-1", "XP-9")
    drafts = read(sheet)
    beam, torpedo = drafts[0].sheet.weapons
    assert (beam.max_power, list(beam.bonus), beam.standing) == (
        6,
        ["plus3", "plus2"],
        "from the sheet",
    )
    assert (torpedo.kind, torpedo.chart, torpedo.damage) == ("photon", "L", 10)
    unused, assumed = remarks(drafts)
    assert "'Cargo Units'" in unused
    assert assumed.endswith("what XP-9 fires: taken to be photon.")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (". 36", ". 38", "line 23: total_power: the engines give 36"),
        ("4, in 2", "6, in 3", "line 35: weapons #1 mounts: .* is 6, but the arcs hold 4"),
        ("2f/p, 2f/s", "3f/p, 1f/s", "line 35: weapons #1 mounts: .* not make 2 banks of 2"),
        ("2 banks", "1 bank", "line 35: weapons #1 mounts: say which are banks"),
        ("(18-20)", "(18-26)", "line 41: weapons #1 bonus plus1: .*chart W runs from 1 to 20"),
        ("(11-17)", "(14-17)", "line 40: weapons #1 bonus plus2: .*begin at range 11"),
        (". 16\n", ". l6\n", "line 9: superstructure: expected a whole number .*'l6'"),
        (". 16\n", ". -16\n", "line 9: superstructure: expected a whole number"),
        (". C", ". G", "line 10: damage_chart: There is no damage chart 'G'"),
        (
            "3/1",
            "1-Mar",
            "line 24: movement_ratio: a spreadsheet seems to have turned it into a date",
        ),
        ("FH-3", "FP-4", "line 33: weapons #1 type: 'FP-4' is a photon weapon"),
        (
            "Firing Chart .............. W",
            "Firing Chrat .. V",
            "line 36: 'Firing Chrat' is not a known",
        ),
        ("    Power Requirement ......... 20\n", "", "line 16: cloak_power: .*'RCC'"),
        ("  Shuttlecraft:", "  Crew: 99", "line 20: crew: it is given twice"),
        ("  Maximum Shield Power ........ 12\n", "", "line 3: max_shield is missing"),
        ("    Firing Arcs ............... 1f, 1a\n", "", "line 42: weapons #2 mounts is missing"),
    ],
)
def test_a_doubt_names_its_field_and_line(old, new, complaint):
    (draft,) = read(MANUAL.replace(old, new, 1))
    assert draft.sheet is None
    assert re.match(complaint, draft.complaints()[0])


@pytest.mark.parametrize(
    "ratio", [date(2024, 3, 1), time(3, 1), 45352, "03/01/2024", "Mar-01", "3:01"]
)
def test_a_ratio_that_became_a_date_is_named_as_such(ratio):
    (draft,) = read(workbook(rows({"MPR": ratio}), top=3))
    (complaint,) = draft.complaints()
    assert complaint.startswith("row 5: movement_ratio: a spreadsheet seems to have turned it")


def test_a_cell_with_a_spreadsheets_error_is_not_taken_for_a_blank():
    file = BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows()):
            sheet.write_row(number, 0, row)
        sheet.write_formula(1, len(row) - 1, "=Z9", None, "#REF!")
    assert read(file.getvalue())[0].complaints() == [
        "row 2: cloak_power: expected a whole number (found '#REF!')."
    ]


def test_doubts_about_a_table_and_about_toml_have_their_lines():
    table = delimited(rows({}, {"Model": "Mk V"}, {}), ",").replace(
        "Mk V,Escort,1210", "Mk V,Escort,1,210"
    )
    sound, shifted, twin = read(table)
    assert sound.sheet == HARRIER
    assert any("line 3: the row has 23 cells under 22" in text for text in shifted.complaints())
    assert twin.complaints() == ["line 4: name: the ship at line 2 has the same name."]
    (draft,) = read(TOML.replace("1xa", "1xq"))
    assert draft.complaints()[0].startswith("line 23: weapons #2 mounts: write mounts like")


def zipped(**members):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "no ship was found"),
        (lambda: delimited(rows()[:1]), "no ship was found"),
        (lambda: MANUAL.encode("utf-16"), "not UTF-8"),
        (lambda: FORUM.encode("cp1252", "replace"), "not UTF-8"),
        (lambda: b" " * (MAX_IMPORT + 1), "limit of 4,000,000 bytes"),
        (lambda: "Dear diary\n" * 100_000, "no ship was found in 3,000 lines"),
        (lambda: "\n" * 300_000, "limit of 200,000 lines"),
        (lambda: delimited(rows(*[{}] * 2001)), "limit of 2,000 ships"),
        (lambda: delimited(rows({"Role": '"Escort'})), "line 2: a quotation mark"),
        (lambda: workbook(rows(), far="XFD1048576"), "limit of 1,000,000 cells"),
        (lambda: zipped(padding=b" " * 31_000_000), "unpacks to over the limit"),
        (lambda: zipped(content="<office/>"), "not an xlsx file"),
        (lambda: workbook(rows())[:900], "not a sound xlsx file"),
        (lambda: TOML.replace("= 16", "16", 1), "not valid TOML.*line 5"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        read(make())


@pytest.mark.parametrize("format", FORMATS)
def test_every_bundled_ship_survives_export_and_import(format):
    fleet = list(bundled_fleet().values())
    assert ships(FORMATS[format](fleet)) == fleet


NAMES = [
    "=SUM(1,2)",
    "+1",
    "@x",
    "'Tis",
    "'=y",
    "4/1",
    "May 2",
    'A "B"; C',
    "<b>\u0416*</b>",
    "None",
]
ODD_WEAPONS = [
    {"type": "FH-3", "mounts": "1xf", "bonus": {}},
    {"type": "FH-3", "mounts": "3xp/a", "bonus": {"plus2": "1-4"}, "max_power": 9},
    {
        "type": "=Lance",
        "mounts": "1xf",
        "kind": "plasma",
        "chart": "A",
        "power_to_arm": 3,
        "damage": [9, 7, 4, 1],
    },
    {"type": "FP-1", "mounts": "2xa", "spread": 3, "wdf": 7.5},
]


@pytest.mark.parametrize("format", FORMATS)
def test_odd_names_and_weapons_survive_export_and_import(format):
    data = tomllib.loads(TOML) | {
        "weapons": ODD_WEAPONS,
        "stress_charts": None,
        "doubts": ["-1?", "a, b"],
    }
    odd = [check_ship(data | {"name": name, "nickname": f"={name}"}, name) for name in NAMES]
    assert ships(FORMATS[format](odd)) == odd


def test_an_exported_cell_is_never_a_formula_or_a_date():
    row = as_csv([HARRIER.model_copy(update={"name": "=1+1", "faction": "-2"})]).splitlines()[1]
    assert row.startswith("'=1+1,,'-2,Escort,1210,16,C,36,2,16,4,3 to 1,G/L,1 to 2,")


PIECES = st.sampled_from(
    [*"\n\t\"',;:|-=.*()/x0 9", "  ", "None", "Number", "Beam Type: ", "[[ships]]\n", "9" * 5000]
)


@settings(max_examples=400, deadline=None)
@given(
    st.sampled_from(
        [MANUAL, FORUM, COLUMNS, TOML, delimited(TITLED), LAYOUTS["a ship to a column"]]
    ),
    st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 40), PIECES | st.text(max_size=4)),
        min_size=1,
        max_size=6,
    ),
)
def test_a_mangled_sheet_gives_a_playable_ship_or_says_why_not(sheet, cuts):
    for place, length, piece in cuts:
        at = int(place * len(sheet))
        sheet = sheet[:at] + piece + sheet[at + length :]
    with suppress(BadInput):
        drafts = read(sheet)
        assert drafts
        for draft in drafts:
            assert bool(draft.sheet) != bool(draft.complaints())
            if draft.sheet:
                assert ships(FORMATS["toml"]([draft.sheet])) == [draft.sheet]


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 8), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4))
def test_a_mangled_workbook_gives_drafts_or_says_why_not(member, place, length, piece):
    with zipfile.ZipFile(BytesIO(LAYOUTS["xlsx"])) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name, xml = list(members.items())[member]
    at = int(place * len(xml))
    with suppress(BadInput):
        drafts = read(zipped(**members | {name: xml[:at] + piece + xml[at + length :]}))
        assert {bool(draft.sheet) != bool(draft.complaints()) for draft in drafts} == {True}
