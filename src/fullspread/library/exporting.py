"""Writes ships out as TOML or CSV, in forms that import reads back unchanged."""

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

from fullspread.core.events import Data
from fullspread.library.ships import Armament, Sheet, known_figures
from fullspread.library.spreadsheets import to_cell

_PARAGRAPHS = (
    ("name", "nickname", "faction", "role", "crew"),
    ("superstructure", "damage_chart"),
    ("total_power", "warp_engines", "warp_power_each", "impulse_power"),
    ("movement_ratio", "stress_charts"),
    ("shield_ratio", "max_shield", "cloak_power", "integrity_field"),
    ("d", "wdf", "combat_efficiency", "doubts"),
)
_SHIP_COLUMNS = [field for paragraph in _PARAGRAPHS for field in paragraph]
_BANDS = ("plus3", "plus2", "plus1")
_WEAPON_COLUMNS = (
    *("type", "mounts", "kind", "noun", "chart", "max_power", *_BANDS),
    *("power_to_arm", "damage", "spread", "wdf", "standing"),
)
_HEADINGS = {"d": "D", "wdf": "WDF", "standing": "Sources"} | {b: f"+{b[-1]}" for b in _BANDS}


def concise(sheet: Sheet) -> Data:
    """As a person would write it: without what is usual, or follows from a weapon's type."""
    data = sheet.model_dump(exclude_defaults=True, exclude={"weapons"})
    data = {field: data[field] for field in _SHIP_COLUMNS if field in data}
    return data | ({"weapons": list(map(_own_figures, sheet.weapons))} if sheet.weapons else {})


def _own_figures(arms: Armament) -> Data:
    usual = _weapon_defaults | known_figures(arms.type)
    own = {field: value for field, value in arms if field not in usual or value != usual[field]}
    if own.get("standing") == _weapon_defaults["standing"] and len(own) > 3:
        del own["standing"]
    return own


_weapon_defaults = {n: f.default for n, f in Armament.model_fields.items() if not f.is_required()}


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return json.dumps(value, ensure_ascii=False)  # for a sheet's values, JSON's spelling is TOML's


def ship_file(sheet: Sheet, within: str = "") -> str:
    """tomlkit takes several times too long for a large import."""
    data = concise(sheet)

    def lines(table: Data, fields: Iterable[str]) -> str:
        return "".join(f"{field} = {_toml(table[field])}\n" for field in fields if field in table)

    paragraphs = [lines(data, fields) for fields in _PARAGRAPHS]
    paragraphs += [f"[[{within}weapons]]\n{lines(arms, arms)}" for arms in data.get("weapons", [])]
    return "\n".join(filter(None, paragraphs))


def as_toml(sheets: list[Sheet]) -> str:
    """One ship makes a ship's file."""
    if len(sheets) == 1:
        return ship_file(sheets[0])
    return "\n".join(f"[[ships]]\n{ship_file(sheet, 'ships.')}" for sheet in sheets)


def as_csv(sheets: list[Sheet]) -> str:
    """It begins with a byte-order mark, without which Excel does not read UTF-8."""
    rows = [_row(sheet) for sheet in sheets]
    most = max((len(sheet.weapons) for sheet in sheets), default=0)
    columns = [(0, field) for field in _SHIP_COLUMNS]
    armed = [(number, field) for number in range(1, most + 1) for field in _WEAPON_COLUMNS]
    columns += [column for column in armed if any(column in row for row in rows)]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_heading(*column) for column in columns)
    writer.writerows([row.get(column, "") for column in columns] for row in rows)
    return f"\ufeff{text.getvalue()}"


def _heading(weapon: int, field: str) -> str:
    words = _HEADINGS.get(field, field.replace("_", " ").title())
    return f"Weapon {weapon} {words}" if weapon else words


def _row(sheet: Sheet) -> dict[tuple[int, str], object]:
    data: Data = {"stress_charts": "None"} | concise(sheet)
    tables = [data, *data.pop("weapons", [])]
    for arms in tables[1:]:
        if "bonus" in arms:
            arms |= dict.fromkeys(_BANDS, "None") | arms.pop("bonus")
    return {
        (number, field): _cell(field, value)
        for number, table in enumerate(tables)
        for field, value in table.items()
    }


def _cell(field: str, value: Any) -> object:
    if field.endswith("_ratio") or field in _BANDS:  # a spreadsheet would make 4/1 a date
        return value.replace(" ", "").replace("/", " to ").replace("-", " to ")
    if field == "doubts":
        return "\n".join(to_cell(" ".join(doubt.split())) for doubt in value)
    if isinstance(value, list):
        return " ".join(map(str, value))
    return to_cell(value) if isinstance(value, str) and field != "mounts" else value


FORMATS = {"csv": as_csv, "toml": as_toml}
