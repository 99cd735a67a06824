"""One ship, the Harrier, in the layouts that people keep."""

from io import BytesIO

import xlsxwriter

from fullspread.library.importing.reading import read_ships

TOML = """\
# Checked against the manual.
name = "Harrier Mk II"
role = "Escort"
crew = 1210
superstructure = 16  # the errata's figure
damage_chart = "C"
total_power = 36
warp_engines = 2
warp_power_each = 16
impulse_power = 4
movement_ratio = "3/1"
stress_charts = "G/L"
shield_ratio = "1/2"
max_shield = 12
cloak_power = 20

[[weapons]]
type = "FH-3"
mounts = "2xf/p 2xf/s"

[[weapons]]
type = "FP-1"  # refitted
mounts = "1xf 1xa"
"""

MANUAL = """\
Ships of the Reach, page 12

Harrier Class VII Escort

Construction Data:
  Model Numbers ............... Mk II
  Number Constructed .......... 41
Hull Data:
  Superstructure Points ....... 16
  Damage Chart ................ C
  Size:
    Length .................... 210 m
  Cargo:
    Cargo Units ............... 140 SCU
Equipment Data:
  Cloaking Device Type ........ RCC
    Power Requirement ......... 20
Other Data:
  Crew ........................ 1,210*
  Shuttlecraft:
    Number .................... 4
Engines And Power Data:
  Total Power Units Available . . . . 36
  Movement Point Ratio ........ 3/1
  Warp Engine Type ............ FWE-2
    Number .................... 2
    Power Units Available ..... 16 each
    Stress Charts ............. G/L
    Emergency Speed ........... Warp 9
  Impulse Engine Type ......... FID-2
    Power Units Available ..... 4
Weapons And Firing Data:
  Beam Weapon Type ............ FH-3
    Number .................... 4, in 2 banks of 2
    Firing Arcs ............... 2f/p, 2f/s
    Firing Chart .............. W
    Power Range ............... 0-5
    Damage Modifiers:
      +3 ...................... (1-10)
      +2 ...................... (11-17)
      +1 ...................... (18-20)
  Missile Weapon Type ......... FP-1
    Number .................... 2
    Firing Arcs ............... 1f, 1a
    Firing Chart .............. L
    Power To Arm .............. 1
    Damage .................... 10
Shields Data:
  Deflector Shield Type ....... FSF
  Shield Point Ratio .......... 1/2
  Maximum Shield Power ........ 12

* Includes marines.
"""

FORUM = """\
**Name:** Harrier Mk II
- Role: Escort
- Crew 1210
- Superstructure 16
- Damage chart C
- Total power = 36
- MPR: 3:1
- Warp engines: 2
- Warp power: 16 ea.
- Stress: g/l
- Impulse \N{EM DASH} 4
Phasers: fh3
  Number: 4 (2x2)
  Arcs: (2)fp,
        (2)fs
  Damage modifiers: +3 (1\N{EN DASH}10), +2 (11\N{MINUS SIGN}17), +1 (18 - 20)
Photon torpedoes:
  Type: FP-1
  Arcs: 1 fwd; 1 aft
Shields:
  Ratio: 1:2
  Max power: 12
Cloak: 20
"""

COLUMNS = """\
Harrier Class VII Escort
Model Number -            Mk I        Mk II               Mk III
Superstructure -          15          16                  17
Damage Chart -            C           C                   C
Crew -                    Unknown     1210                N/A
Total Power -             20          36                  36
Movement Ratio -          3/1         3/1                 3/1
Warp Engines:
 Number -                 1           2                   2
 Power -                  16          16 each             16 each
 Stress Charts -          G/L         G/L                 G/L
Impulse Power -           4           4                   4
Beam Type -               FH-2        FH-3                FH-3
 Number -                 1           4, in 2 banks of 2  2
 Arcs -                   1f          2f/p, 2f/s          2f
Missile Type -            None        FP-1
 Arcs -                               1f, 1a
Shield Ratio -            1/2         1/2                 1/2
Max Shield -              10          12                  12
Cloak Power -                         20
"""

ROW = {
    **{"Class": "Harrier", "Model": "Mk II", "Role": "Escort", "Crew": 1210, "Cargo": 140},
    **{"Superstructure": 16, "Damage Chart": "C", "Total Power": 36, "MPR": "3/1"},
    **{"Warp Engines": 2, "Warp Power (each)": 16, "Impulse Power": 4, "Stress Charts": "G/L"},
    **{"Beam Type": "FH-3", "Beams": "4 (2x2)", "Beam Arcs": "2fp, 2fs", "Beam 2 Type": "N/A"},
    **{"Missile Type": "FP-1", "Missile Arcs": "1f, 1a"},
    **{"Shield Ratio": "1/2", "Max Shield": 12, "Cloak Power": 20},
}


def rows(*changes):
    return [list(ROW), *(list((ROW | change).values()) for change in changes or [{}])]


def delimited(table, delimiter=";"):
    def cell(value):
        return f'"{value}"' if delimiter in str(value) else str(value)

    return "".join(f"{delimiter.join(map(cell, row))}\n" for row in table)


def workbook(table, top=0, left=0, far=None):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-mmm"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(table):
            sheet.write_row(top + number, left, row)
        if far:
            sheet.write(far, "stray")
    return file.getvalue()


def read(sheet):
    return read_ships(sheet.encode() if isinstance(sheet, str) else sheet)


def ships(sheet):
    drafts = read(sheet)
    assert [text for draft in drafts for text in draft.complaints()] == []
    return [draft.sheet for draft in drafts]
