"""Turns the text about one type of weapon into its figures, and checks them against each other."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from fullspread.core.events import Data
from fullspread.library.files import bundled
from fullspread.library.importing import spellings
from fullspread.library.importing.drafts import Draft
from fullspread.library.importing.records import Cell
from fullspread.library.importing.spellings import is_none, unmarked
from fullspread.library.ships import known_figures
from fullspread.library.spreadsheets import from_cell

_NOUNS = {"beam": "beam", "photon": "torpedo", "plasma": "plasma bolt", "cannon": "cannon"}
_BANDS = ("plus3", "plus2", "plus1")


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


@cache
def _types() -> dict[str, str]:
    return {_bare(name): name for name in bundled("weapons.toml")}


def _type(text: str) -> str:
    """As the list of types spells it, if it is there: "fh3 phaser" is FH-3."""
    if known := _types().get(_bare(text)):
        return known
    first, _, rest = text.partition(" ")
    known = _types().get(_bare(first), "")
    return known if known and known_figures(known)["noun"] in rest.lower() else from_cell(text)


def _damage(text: str) -> int | list[int] | None:
    """Sheets refer to a plasma weapon's table, and do not list it."""
    if table := re.fullmatch(r"(?i)rp?l-? ?(\d)", text):
        listed: list[int] = known_figures(f"RPL-{table[1]}").get("damage", [])
        return listed or spellings.damage(text)
    return None if text.lower().startswith("see ") else spellings.damage(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "kind": str.lower,
    "noun": from_cell,
    "chart": spellings.chart,
    "max_power": spellings.most_power,
    "power_to_arm": spellings.whole,
    "damage": _damage,
    "spread": spellings.whole,
    "wdf": spellings.decimal,
    "standing": from_cell,
}


def read_weapon(draft: Draft, cells: dict[str, Cell], notes: list[str]) -> None:
    """Adds it to the draft, unless the cells say that there is none."""
    if all(is_none(text := unmarked(cell.text)) or text == "0" for cell in cells.values()):
        return
    weapon: Data = {}
    draft.data.setdefault("weapons", []).append(weapon)
    where = f"weapons #{len(draft.data['weapons'])}"
    first = next(iter(cells.values()))
    draft.lines[where], family = first.line, first.key.family
    if heading := cells.get("heading"):
        cells.setdefault("number" if heading.text[0].isdigit() else "type", heading)
    if name := draft.figure(f"{where} type", cells.get("type"), _type):
        weapon["type"] = name
    known = known_figures(name or "")
    if "power" in cells:
        beam = known.get("kind", family) == "beam"
        cells.setdefault("max_power" if beam else "power_to_arm", cells["power"])
    _mounts(draft, where, cells, weapon, notes)
    for field, read in _READERS.items():
        if (value := draft.figure(f"{where} {field}", cells.get(field), read)) is not None:
            weapon[field] = value
    _bonus(draft, where, cells, weapon)
    if not name:
        draft.doubt(f"{where} type is missing")
    elif not known and "kind" not in weapon:
        _new_type(weapon, family, notes)
    kind = weapon.get("kind", known.get("kind"))
    if kind and family != "any" and (kind == "beam") != (family == "beam"):
        draft.doubt(f"{where} type: {name!r} is a {kind} weapon, but is listed as a {family}")
    for field in [field for field in weapon if weapon[field] == known.get(field)]:
        del weapon[field]
    if weapon.get("bonus") == {} and "bonus" not in known:
        del weapon["bonus"]


def _new_type(weapon: Data, family: str, notes: list[str]) -> None:
    if family == "any":
        family = "beam" if "max_power" in weapon else "missile"
    if family == "missile":
        family = "plasma" if isinstance(weapon.get("damage"), list) else "photon"
        notes.append(f"the sheet does not say what {weapon['type']} fires: taken to be {family}")
    weapon["kind"] = family
    weapon.setdefault("noun", _NOUNS[family])


def _mounts(
    draft: Draft, where: str, cells: dict[str, Cell], weapon: Data, notes: list[str]
) -> None:
    number = draft.figure(f"{where} number", cells.get("number"), spellings.weapon_count)
    groups = draft.figure(f"{where} mounts", cells.get("mounts"), spellings.arc_groups)
    if not groups:
        return
    covered = sum(count for count, _, _ in groups)
    count, banks = number or (covered, [])
    try:
        if count != covered:
            raise ValueError(f"the number of weapons is {count}, but the arcs hold {covered}")
        weapon["mounts"] = spellings.mounts(groups, banks)
    except ValueError as error:
        weapon["mounts"] = spellings.mounts([(n, arcs, bool(banks)) for n, arcs, _ in groups], [])
        draft.doubt(f"{where} mounts: {error} (found {cells['mounts'].text!r:.60})")
    several = any(count > 1 and not banked for count, _, banked in groups)
    if several and not number and known_figures(weapon.get("type", "")).get("kind") == "beam":
        notes.append(f"the sheet names no banks, so each {weapon['type']} fires by itself")


def _bonus(draft: Draft, where: str, cells: dict[str, Cell], weapon: Data) -> None:
    """A sheet that gives any of the bands gives them all."""
    if not any(field in cells for field in ("bonus", *_BANDS)):
        return
    bonus = draft.figure(f"{where} bonus", cells.get("bonus"), spellings.bands) or {}
    doubts = len(draft.doubts)
    for field in _BANDS:
        if band := draft.figure(f"{where} bonus {field}", cells.get(field), spellings.band):
            bonus[field] = band
    weapon["bonus"] = bonus
    reached = 0
    for field in (field for field in _BANDS if field in bonus and len(draft.doubts) == doubts):
        near, far = map(int, bonus[field].split("-"))
        if near != reached + 1:
            expected = f"the band should begin at range {reached + 1}"
            draft.doubt(f"{where} bonus {field}: {expected} (found {bonus[field]!r})")
        reached = far
