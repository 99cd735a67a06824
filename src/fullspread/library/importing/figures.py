"""Turns a record's text into a ship's figures."""

import re
from collections.abc import Callable
from typing import Any

from fullspread.library.importing import spellings
from fullspread.library.importing.arms import read_weapon
from fullspread.library.importing.drafts import Draft
from fullspread.library.importing.records import Cell, Doubt, Record
from fullspread.library.importing.spellings import is_none, unmarked
from fullspread.library.spreadsheets import from_cell

_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("crew", "superstructure", "total_power", "max_shield"), spellings.whole),
    **dict.fromkeys(("warp_engines", "warp_power_each", "impulse_power"), spellings.whole),
    **dict.fromkeys(("cloak_power", "integrity_field"), spellings.whole),
    **dict.fromkeys(("movement_ratio", "shield_ratio"), spellings.ratio),
    **dict.fromkeys(("d", "wdf", "combat_efficiency"), spellings.decimal),
    "damage_chart": spellings.chart,
    "stress_charts": spellings.chart_pair,
}
# A section's heading may hold its main figure, as in "Warp Engines: 2".
_HEADINGS = {
    "warp_engines": "about_warp",
    "impulse_power": "about_impulse",
    "cloak_power": "about_cloak",
}
_TITLE = re.compile(r"(?i)(.+?)[ -]class\b(?: [IVX\d]+(?: ?[-/] ?[IVX\d]+)?\b)?,? ?(.*)")


def draft_from(record: Record) -> Draft:
    draft = Draft(record.line, record.place, doubts=record.doubts, unused=record.unused)
    own, *weapons = _by_owner(record, draft)
    data = draft.data
    _name(draft, own, record.title)
    for name, heading in _HEADINGS.items():
        if heading in own and (name not in own or is_none(unmarked(own[name].text))):
            own[name] = own[heading]
    for name, read in _READERS.items():
        if (value := draft.figure(name, own.get(name), read)) is not None:
            data[name] = value
        elif name in ("warp_engines", "impulse_power") and name in own:
            data |= {name: 0} if is_none(unmarked(own[name].text)) else {}
    if data.get("warp_engines") == 0:
        data.setdefault("warp_power_each", 0)
    notes = own["doubts"].text.split("\n") if "doubts" in own else []
    notes = [from_cell(note.strip()) for note in notes if note.strip()]
    if "stress_charts" not in own and data.get("damage_chart") != "station":
        notes.append("the sheet gives no stress charts, so a hard turn costs no more at high warp")
    if not weapons:
        notes.append("the sheet lists no weapons")
    for cells in weapons:
        read_weapon(draft, cells, notes)
    if notes:
        data["doubts"] = list(dict.fromkeys(notes))
    draft.check()
    return draft


def _by_owner(record: Record, draft: Draft) -> list[dict[str, Cell]]:
    """The filled cells by field: the ship's own, and then each weapon's."""
    owners: dict[int, dict[str, Cell]] = {0: {}}
    for cell in record.cells:
        cells, name = owners.setdefault(cell.key.weapon, {}), cell.key.field
        if not cell.text:
            if not cell.key.weapon:
                draft.lines.setdefault(name, cell.line)
        elif name == "more_mounts" and "mounts" in cells:
            cells["mounts"] = cells["mounts"]._replace(text=f"{cells['mounts'].text} {cell.text}")
        elif name not in cells:
            cells[name] = cell
        elif name.startswith("about_"):  # a figure is of more use than an engine's type
            cells[name] = cells[name] if cells[name].text[0].isdigit() else cell
        elif cell.text != cells[name].text:
            both = f"{cells[name].text!r:.60} and {cell.text!r:.60}"
            whose = "a weapon's " if cell.key.weapon else ""
            draft.doubts.append(Doubt(cell.line, f"{whose}{name}: it is given twice, as {both}"))
    return list(owners.values())


def _name(draft: Draft, own: dict[str, Cell], title: str) -> None:
    """The title "Harrier Class VII Escort", with the model "Mk II", names the Harrier Mk II."""
    texts: dict[str, str] = {}
    for field in ("name", "ship_class", "model", "nickname", "faction", "role"):
        if field in own and (field == "name" or not is_none(unmarked(own[field].text))):
            texts[field] = from_cell(own[field].text)
            draft.lines[field] = own[field].line
    name, model = texts.get("name", ""), unmarked(texts.get("model", ""))
    if not name:
        name = unmarked(title or texts.get("ship_class", ""))
        if found := _TITLE.fullmatch(name[:200]):
            name = found[1]
            texts = ({"role": found[2]} if found[2] else {}) | texts
        if found := re.fullmatch(r"(\S+) [(\"](.+)[)\"]", name):
            name, texts = found[1], {"nickname": found[2]} | texts
    if name[-1:].isdigit() and len(model) == 1 and model.isalpha():
        name += model
    elif model and not f" {name} ".lower().count(f" {model.lower()} "):
        name = name if re.search(rf"\d{re.escape(model)}$", name) else f"{name} {model}".strip()
    draft.data |= {"name": name} if name else {}
    draft.data |= {f: texts[f] for f in ("nickname", "faction", "role") if f in texts}
