"""Tells what kind of file it has been given, and reads every ship in it."""

import re

from fullspread.library.files import BadInput, decode, own_id, parse_toml
from fullspread.library.hangar import some
from fullspread.library.importing.blocks import read_blocks, text_rows
from fullspread.library.importing.drafts import Draft
from fullspread.library.importing.figures import draft_from
from fullspread.library.importing.records import Record, within_limit
from fullspread.library.importing.tables import read_table, split_table

MAX_IMPORT = 4_000_000
MAX_LINES = 200_000

_TOML = re.compile(r"""(?m)^[ \t]*(\[\[(ships|weapons)\]\]|(name|damage_chart) *= *["'])""")


def read_ships(raw: bytes) -> list[Draft]:
    """At least one. It complains only of the file as a whole: a ship's doubts are in its draft."""
    if len(raw) > MAX_IMPORT:
        raise BadInput(f"the file is over the limit of {MAX_IMPORT:,} bytes.")
    if raw.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise BadInput("this is a PDF, or an old or locked Office file. Use text, CSV or xlsx.")
    drafts = _from_workbook(raw) if raw.startswith(b"PK\x03\x04") else _from_text(decode(raw))
    if not drafts:
        raise BadInput(
            'no ship was found. A stat block has lines like "Superstructure: 20", '
            "and a table has a row of such headings with a ship on each row below."
        )
    first: dict[str, Draft] = {}
    for draft, name in [(draft, draft.sheet.name) for draft in drafts if draft.sheet]:
        earlier = first.setdefault(own_id(name, "ships"), draft)
        if earlier is not draft:
            same = "the same name" if earlier.name() == draft.name() else "too like a name"
            draft.doubt(f"name: the ship at {earlier.place} {earlier.line} has {same}")
    return drafts


def sound(drafts: list[Draft], most: int = 20) -> None:
    """Complains if any ship is in doubt."""
    found = [f"{draft.name()}, {text}" for draft in drafts for text in draft.complaints()]
    if found:
        more = [f"There are {len(found) - most:,} more."] if len(found) > most else []
        raise BadInput("\n  ".join(["nothing was imported.", *found[:most], *more]))


def remarks(drafts: list[Draft]) -> list[str]:
    """What was passed over, and what the ships' sheets will show as doubts."""
    unused = dict.fromkeys(f"{label.strip()!r:.40}" for draft in drafts for label in draft.unused)
    found = [f"Not used: {some(list(unused), 30)}."] if unused else []
    noted: dict[str, list[str]] = {}
    for sheet in (draft.sheet for draft in drafts if draft.sheet):
        for note in (note for note in sheet.doubts if note.startswith("the sheet ")):
            noted.setdefault(note, []).append(sheet.name)
    return found + [f"{some(names, 3)}: {note}." for note, names in list(noted.items())[:20]]


def _from_workbook(raw: bytes) -> list[Draft]:
    from fullspread.library.importing.workbooks import read_workbook

    sheets, records = read_workbook(raw), []
    for name, table in sheets.items():
        records += read_table(table, f"sheet {name!r:.40}, row" if len(sheets) > 1 else "row")
        within_limit(len(records))
    return _drafts(records)


def _from_text(text: str) -> list[Draft]:
    if "\0" in text:
        raise BadInput("the file is not UTF-8 text. Save it as UTF-8.")
    lines = re.split("\r\n|\r|\n", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise BadInput(f"the file is over the limit of {MAX_LINES:,} lines.")
    lines = ["" if line.startswith("```") else line for line in lines]  # as pasted from a forum
    if _TOML.search(text := "\n".join(lines)):
        return _from_toml(text, lines)
    table = split_table(lines)
    return _drafts(read_blocks(text_rows(lines)) if table is None else read_table(table))


def _drafts(records: list[Record]) -> list[Draft]:
    # A line or two that only look like labels do not make a ship.
    if sum(bool(cell.text) for record in records for cell in record.cells) < 2:
        return []
    return [draft_from(record) for record in records]


def _from_toml(text: str, lines: list[str]) -> list[Draft]:
    """A ship's file, or several as [[ships]]."""
    data = parse_toml(text)
    if "sides" in data or "characters" in data:
        raise BadInput("this is a scenario or a crew, and not a ship's sheet.")
    ships = data["ships"] if list(data) == ["ships"] else [data]
    if not isinstance(ships, list) or not all(isinstance(ship, dict) for ship in ships):
        raise BadInput("ships: begin each ship with [[ships]].")
    within_limit(len(ships))
    drafts = [Draft(1, data=ship) for ship in ships]
    at, weapon = (0 if ships[:1] == [data] else -1), 0
    for number, line in enumerate(lines, 1):
        found = re.match(r"\s*(?:\[\[(ships|(?:ships\.)?weapons)\]\]|(\w+) *=)", line)
        if found and found[1] == "ships" and at + 1 < len(drafts):
            at, weapon = at + 1, 0
            drafts[at].line = number
        elif found and at >= 0:
            weapon += bool(found[1])
            name = f"weapons #{weapon} {found[2] or ''}".strip() if weapon else found[2]
            drafts[at].lines[name] = number
    for draft in drafts:
        draft.check()
    return drafts
