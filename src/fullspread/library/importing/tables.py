"""Tables: a ship to a row under a row of headings, or else a ship to a column."""

import csv
from collections.abc import Iterator

from fullspread.library.files import BadInput
from fullspread.library.importing.blocks import Row, read_blocks
from fullspread.library.importing.labels import Key, Labeller, ship_field
from fullspread.library.importing.records import Doubt, Record, within_limit

Table = list[tuple[int, list[str]]]  # each row with its line

_HEAD = 100  # lines in which to look for the headings
_MAX_COLUMNS = 1000


def _is_headings(cells: list[str]) -> bool:
    fields = {ship_field(cell) for cell in cells[:_MAX_COLUMNS] if cell[:1].isalpha()}
    return len(fields - {""}) >= 4


def _labels_run_down(rows: list[list[str]]) -> bool:
    filled = [[cell for cell in cells if cell.strip()] for cells in rows]
    return _is_headings([cells[0].strip() for cells in filled if len(cells) > 1])


def split_table(lines: list[str]) -> Table | None:
    """None if the text is not a table."""
    for delimiter in ",;\t|":
        head = [
            [cell.strip(' "') for cell in line[:20_000].split(delimiter)] for line in lines[:_HEAD]
        ]
        if any(map(_is_headings, head)) or (delimiter != "\t" and _is_sideways(head)):
            return list(_csv_rows(lines, delimiter))
    return None


def _is_sideways(rows: list[list[str]]) -> bool:
    return _labels_run_down(rows) and not any(map(_is_headings, rows))


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(f"line {start}: a quotation mark seems out of place: {error}.") from error


def read_table(table: Table, place: str = "line") -> list[Record]:
    table = [(line, [cell.strip() for cell in cells]) for line, cells in table]
    table = [(line, cells) for line, cells in table if any(map(str.isalnum, "".join(cells)))]
    if _is_sideways([cells for _, cells in table[:_HEAD]]):
        return read_blocks(_sideways(table), place)
    records: list[Record] = []
    columns: list[tuple[str, Key | None]] = []
    for line, cells in table:
        if _is_headings(cells):
            if len(cells) > _MAX_COLUMNS:
                raise BadInput(f"the table is over the limit of {_MAX_COLUMNS:,} columns.")
            labeller = Labeller()
            columns = [(label, labeller.key(label)) for label in cells]
        elif columns and _is_a_ship([cell for cell in cells if cell]):
            records.append(_record(columns, cells, line, place))
            within_limit(len(records))
        elif records:  # a subheading, a total or a footnote
            records[-1].unused.append(f"{place} {line}")
    return records


def _is_a_ship(filled: list[str]) -> bool:
    return len(filled) > 1 and filled[0].lower().rstrip("s:") != "total"


def _record(
    columns: list[tuple[str, Key | None]], cells: list[str], line: int, place: str
) -> Record:
    record = Record(line, place=place)
    for (label, key), text in zip(columns, cells, strict=False):
        record.take(key, label or "a column with no heading", text, line)
    if len(cells) > len(columns) and (any(cells[len(columns) :]) or len(cells) > len(columns) + 1):
        problem = f"the row has {len(cells)} cells under {len(columns)} headings"
        record.doubts.append(Doubt(line, f"{problem}. Put quotes round a cell that holds commas"))
    return record


def _sideways(table: Table) -> Iterator[Row]:
    margin = min(next(at for at, cell in enumerate(cells) if cell) for _, cells in table)
    for line, cells in table:
        label, *values = cells[margin:]
        while values and not values[-1]:
            values.pop()
        if label:
            yield Row(line, label, values)
