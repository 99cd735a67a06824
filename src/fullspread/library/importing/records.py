"""What a reader finds for each ship: text by field, and where it stood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fullspread.library.files import BadInput
from fullspread.library.importing.labels import Key, seems_to_matter
from fullspread.library.importing.spellings import is_none, unmarked

MAX_SHIPS = 2000
MAX_CELLS = 1000  # for one ship


class Cell(NamedTuple):
    key: Key
    text: str
    line: int


class Doubt(NamedTuple):
    """`text` begins with its field, as in "weapons #1 mounts: ..."."""

    line: int
    text: str


@dataclass
class Record:
    """`place` is what its lines are called, and `unused` has the labels that were passed over."""

    line: int
    title: str = ""
    place: str = "line"
    cells: list[Cell] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def take(self, key: Key | None, label: str, text: str, line: int) -> None:
        text = text.strip()
        if key is not None:
            self.cells.append(Cell(key, text, line))
        elif text and seems_to_matter(label) and not is_none(unmarked(text)):
            found = f"{label!r:.60} is not a known label, but it seems to matter"
            self.doubts.append(Doubt(line, f"{found} (found {text!r:.60})"))
        elif text:
            self.unused.append(label)
        if len(self.cells) + len(self.doubts) > MAX_CELLS:
            raise BadInput(f"{self.place} {line}: a ship may have {MAX_CELLS:,} figures at most.")


def within_limit(ships: int) -> None:
    if ships > MAX_SHIPS:
        raise BadInput(f"the file is over the limit of {MAX_SHIPS:,} ships.")
