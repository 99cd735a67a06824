"""A ship as it was read, with every doubt about it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.files import BadInput
from fullspread.library.forms import faults
from fullspread.library.importing.records import Cell, Doubt
from fullspread.library.importing.spellings import is_none, is_unknown, unmarked
from fullspread.library.ships import Sheet

_SHOWN_ONLY = ("crew", "d", "wdf", "combat_efficiency")
_FIELD = re.compile(r"\w+(?: #\d+)?(?: \w+)*?(?=:| is missing| is not a known)")


def field_of(fault: str) -> str:
    found = _FIELD.match(fault)
    return found[0] if found else ""


@dataclass
class Draft:
    """`data` is as in a ship's file, and `lines` has the line of each field that was found.
    There is a `sheet` only if nothing is in doubt."""

    line: int
    place: str = "line"
    data: Data = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    sheet: Sheet | None = None

    def doubt(self, fault: str) -> None:
        """One is enough for a field. If that was not found, it takes the nearest line."""
        name = field_of(fault)
        if name and any(field_of(doubt.text) == name for doubt in self.doubts):
            return
        while name and name not in self.lines:
            name = name.rpartition(" ")[0]
        self.doubts.append(Doubt(self.lines.get(name, self.line), fault))
        self.sheet = None

    def figure(self, name: str, cell: Cell | None, read: Callable[[str], Any]) -> Any:
        """None if the cell is blank, says that there is none, or is in doubt."""
        if cell is None:
            return None
        self.lines[name] = cell.line
        text = unmarked(cell.text)
        if not text or is_none(text) or (is_unknown(text) and name in _SHOWN_ONLY):
            return None
        try:
            if len(text) > 1000:
                raise ValueError("it is too long")
            return read(text)
        except ValueError as error:
            self.doubt(f"{name}: {error} (found {cell.text!r:.60})")
            return None

    def check(self) -> None:
        """Against the rules for any ship's file."""
        try:
            sheet = Sheet.model_validate(self.data)
            sheet.design("", Charts())
        except ValidationError as error:
            for fault in faults(error):
                self.doubt(fault)
        except BadInput as error:
            self.doubt(str(error).rstrip("."))
        else:
            self.sheet = None if self.doubts else sheet

    def name(self) -> str:
        name = self.data.get("name")
        shown = "".join(filter(str.isprintable, name[:60])) if isinstance(name, str) else ""
        return shown.strip() or "A ship"

    def complaints(self) -> list[str]:
        return [f"{self.place} {line}: {text}." for line, text in sorted(self.doubts)]
