"""Stat blocks: a label and its figure on each line, with a column for each model."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from fullspread.library.files import BadInput
from fullspread.library.importing.labels import Key, Labeller, is_known, ship_field
from fullspread.library.importing.records import Doubt, Record, within_limit

_MAX_LINE = 2000
_MAX_PROSE = 3000  # lines in a row without a figure
_MAX_GRID = 200_000  # one block's lines times its models
_BULLET = re.compile(r"\s*(?:[-*\u2022\u00b7#>]+\s+)?")
_LEADER = re.compile(
    r"\s*(?:[.\u00b7_](?: ?[.\u00b7_])+:?|\u2026[\u2026.]*|:(?: ?\.{2,})?|=|-{2,}|[\u2012-\u2015]+"
    r"|-(?=\s|$)|(?<=\s)-(?=\S))|(?=\t|  )"
)
_LONE_DASH = re.compile(r"(\t|\s\s+)[-\u2012-\u2015](\t|\s\s|$)")
_FIGURE = re.compile(r"[\d(]|(?i:none|n/a|mk)\b|[A-Z](/[A-Z])?$|[A-Z]{2,3}(-\d|$)")
_VALUE = re.compile(r"\S+(?: \S+)*")
_NO_TITLE = re.compile(r"(?i)^by |\bpage \d| data$|\.$")
_OPENING = ("name", "ship_class", "model", "superstructure")


class Row(NamedTuple):
    """`starts` has each value's place along the line, unless they are already in columns.
    `tabbed` is the line after its label, cut at every tab."""

    line: int
    label: str
    values: list[str]
    starts: list[int] | None = None
    tabbed: list[str] | None = None


def text_rows(lines: list[str]) -> Iterator[Row]:
    above: Row | None = None
    for number, line in enumerate(lines, 1):
        if not (line and (parts := _split(line[:_MAX_LINE]))):
            continue
        row = Row(number, *parts)
        if above and not above.values and _is_a_figure(row, line) and is_known(above.label):
            row = Row(number, above.label, [line.strip()], [0])  # as text comes out of a PDF
        elif above:
            yield above
        above = row
    if above:
        yield above


def _is_a_figure(row: Row, line: str) -> bool:
    return bool(_FIGURE.match(line.strip())) and not (row.values and is_known(row.label))


@lru_cache(maxsize=4096)  # most lines of one stat block are in the next too
def _split(line: str) -> tuple[str, list[str], list[int], list[str] | None] | None:
    line = line.replace("\xa0", " ").replace("**", "").rstrip()
    if not any(map(str.isalnum, line)):
        return None
    label, at = _label(line)
    if line.lstrip()[0] in "*\u2020\u2021" and at == len(line) and not is_known(label):
        return None  # a footnote
    found = list(_VALUE.finditer(line.expandtabs(), len(line[:at].expandtabs())))
    before, *cells = line[at:].split("\t")
    values, starts = [value[0] for value in found], [value.start() for value in found]
    return label, values, starts, None if before.strip() else cells


def _label(line: str) -> tuple[str, int]:
    """With where its values begin."""
    start = bullet.end() if (bullet := _BULLET.match(line)) else 0
    if re.match(r"\(?\d\d?\)?x?[fpsa][fpsa/]*(,|\s|$)", line[start:]):
        return "", start  # arcs, run on from the line above
    leader = _LEADER.search(line, start, start + 120)
    # Far from its label, a dash with no figure close behind it is a model's "none".
    if leader and _LONE_DASH.match(line, leader.start()):
        return line[start : leader.start()], leader.start()
    label = line[start : leader.start()] if leader else line[start:]
    if not is_known(label):
        # Only a space or a hyphen may part the two, if what follows looks like a figure.
        for gap in reversed(list(re.finditer("[ -]", label[:40]))):
            before, figure = label[: gap.start()], _FIGURE.match(label, gap.end())
            plain = len(before) > 2 or before.startswith("+")  # unlike "SS-3A" and "Mk II"
            if figure and plain and is_known(before) and ship_field(before) != "name":
                return before, start + gap.end()
    return label, leader.end() if leader else len(line)


@dataclass
class _Block:
    title: str
    line: int
    rows: list[tuple[Key | None, Row]] = field(default_factory=list)
    seen: dict[str, Row] = field(default_factory=dict)  # the ship's own fields
    labeller: Labeller = field(default_factory=Labeller)

    def ends_at(self, name: str, titled: bool) -> bool:
        if name in self.seen:
            return name in _OPENING or name == next(iter(self.seen))
        titled = titled or (name == "name" and bool(self.title))
        return titled and name in _OPENING and "max_shield" in self.seen


def read_blocks(rows: Iterable[Row], place: str = "line") -> list[Record]:
    records: list[Record] = []
    block: _Block | None = None
    loose: list[Row] = []  # lines since the last figure, one of which may be the next title
    idle = 0
    for row in rows:
        if (idle := idle + 1) > _MAX_PROSE:
            raise BadInput(f"{place} {row.line}: no ship was found in {_MAX_PROSE:,} lines.")
        name = ship_field(row.label) if any(row.values) else ""
        name = "" if name.startswith("about_") else name
        if row.label and not is_known(row.label):
            if not row.values or re.search(r"(?i)\bclass\b", " ".join([row.label, *row.values])):
                loose.append(row)
            if block and row.label.lower().endswith((" data", " type")):
                block.labeller.section = "about_nothing"
        if name and (block is None or block.ends_at(name, bool(loose))):
            records += _models(block, place) if block else []
            within_limit(len(records))
            block = _Block(*_title(loose, block.title if block else "", row.line))
        if block is None:
            continue
        if name:
            block.seen.setdefault(name, row)
        key = block.labeller.key(row.label)
        if not row.label and block.rows and (above := block.rows[-1][0]):
            key = above._replace(field="more_mounts") if above.field.endswith("mounts") else None
        if key and any(row.values):
            loose, idle = [], 0
        block.rows.append((key, row))
    records += _models(block, place) if block else []
    within_limit(len(records))
    return records


def _title(loose: list[Row], last: str, line: int) -> tuple[str, int]:
    """A model with no title of its own is of the last class."""
    titles = [(" ".join([row.label, *row.values]).strip(), row.line) for row in loose]
    titles = [(text, at) for text, at in titles if text[:1].isalnum() and len(text) < 100]
    titles = [(text, at) for text, at in titles if not _NO_TITLE.search(text)]
    classes = [title for title in titles if re.search(r"(?i)\bclass [IVX\d]+\b", title[0])]
    return (classes or titles or [(last, line)])[-1]


def _models(block: _Block, place: str) -> list[Record]:
    guides = [block.seen[name] for name in ("superstructure", "total_power") if name in block.seen]
    guide = max(guides, key=lambda row: len(row.values), default=Row(0, "", [""]))
    if len(guide.values) * len(block.rows) > _MAX_GRID:
        raise BadInput(f"{place} {block.line}: this ship has too many lines and columns.")
    records = [Record(block.line, block.title, place) for _ in guide.values]
    known = [row for key, row in block.rows if key]
    # One tab to a column, as a spreadsheet copies them, and not as many as line things up.
    if all(row.tabbed is not None and len(row.tabbed) <= len(records) for row in known):
        block.rows = [(key, Row(row.line, row.label, row.tabbed or [])) for key, row in block.rows]
    full = [row for key, row in block.rows if key and len(row.values) == len(guide.values)]
    aligned = len(records) > 1 and all(_by_position(row, guide) == row.values for row in full)
    for key, row in block.rows:
        values: list[str] | None = row.values
        if len(records) == 1:
            values = [" ".join(row.values)]
        elif len(row.values) != len(records) and any(row.values):
            values = _by_position(row, guide) if aligned else None
        for at, record in enumerate(records):
            if values is not None:
                record.take(key, row.label, values[at] if at < len(values) else "", row.line)
            elif key:
                problem = f"it is not clear which of the {len(records)} models each figure is for"
                record.doubts.append(Doubt(row.line, f"{row.label.strip()!r}: {problem}"))
    return records


def _by_position(row: Row, guide: Row) -> list[str] | None:
    """Each value goes to the one column that it stands under."""
    if row.starts is None:
        return row.values if len(row.values) <= len(guide.values) else None
    if guide.starts is None:
        return None
    values = [""] * len(guide.values)
    for value, start in zip(row.values, row.starts, strict=True):
        under = [
            at for at, its in enumerate(guide.starts) if start - 2 <= its <= start + len(value)
        ]
        if len(under) != 1 or values[under[0]]:
            return None
        values[under[0]] = value
    return values
