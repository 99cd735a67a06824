"""Lays data out as a person would write it in TOML, over a file's old text if it has one."""

import re
import tomllib
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import AoT, Bool, InlineTable

from fullspread.core.events import Data

# These get headings of their own. Any other table goes on one line.
_HEADED = (
    "settings",
    "tips",
    "map",
    "sides",
    "ships",
    "weapons",
    "tactical",
    "quick",
    "firing",
    "stress",
    "casualties",
)

# tomlkit gives the comments above a heading to the table before. So that they follow their own
# table, they are marked and put under its heading while the file is mended.
_MARK = "#\N{UPWARDS ARROW}"
_HEADING = r"(?P<heading>[ \t]*\[\[?[\w. -]+\]\]?[ \t]*(#.*)?\n)"
_COMMENTS = re.compile(rf"^(?P<notes>([ \t]*#.*\n)+){_HEADING}?", re.MULTILINE)
_MARKED = re.compile(rf"^{_HEADING}(?P<notes>({_MARK}.*\n)+)", re.MULTILINE)


def rewritten(old: str, data: Data) -> str:
    """What has not changed keeps its place, its spelling and its comments."""
    with suppress(ValueError):  # the old text is no longer TOML
        document = tomlkit.parse(_COMMENTS.sub(_under_heading, old))
        _mend_table(document, data)
        text = _MARKED.sub(r"\g<notes>\g<heading>", document.as_string())
        text = re.sub(f"(?m)^{_MARK}", "", text)
        if tomllib.loads(text) == data:
            return text
    # Nothing may be misread, so start afresh, with the comments gathered at the top.
    comments = [f"{line.strip()}\n" for line in old.splitlines() if line.lstrip().startswith("#")]
    return "".join(comments) + tomlkit.dumps(data)


def _under_heading(found: re.Match[str]) -> str:
    if not (found["heading"] and found.start()):  # those at the very top are the file's own
        return found[0]
    return found["heading"] + re.sub("(?m)^(?=.)", _MARK, found["notes"])


def laid_out(data: Data) -> Data:
    return tomlkit.parse(rewritten("", data))


def _is_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _fresh(value: Any, headed: bool = False, on_one_line: bool = False) -> Any:
    if isinstance(value, dict):
        table = tomlkit.table() if headed else tomlkit.inline_table()
        _mend_table(table, value)
        return table
    if _is_tables(value):
        tables = tomlkit.aot() if headed else tomlkit.array().multiline(not on_one_line)
        for item in value:
            tables.append(_fresh(item, headed))
        return tables
    if isinstance(value, str) and "\n" in value.strip("\n") and not on_one_line:
        return tomlkit.string(value, multiline=value[0] != "\n")
    return value


def _mend_table(table: MutableMapping[str, Any], data: Data) -> None:
    inline = isinstance(table, InlineTable)
    for key in [key for key in table if key not in data]:
        del table[key]
    # Of new keys, the id comes first and the tables last.
    for key in sorted(data, key=lambda key: (key != "id", _is_tables(data[key]))):
        value = data[key]
        if key not in table or not _mend(table[key], value):
            headed = key in _HEADED and not inline
            table[key] = _fresh(value, headed, inline)


def _mend(old: Any, new: Any) -> bool:
    """In place. It says whether that could be done."""
    if old == new and _agree_on_truths(old, new):
        return True
    if isinstance(old, dict) and isinstance(new, dict):
        _mend_table(old, new)
    elif _is_tables(old) and _is_tables(new):
        _mend_tables(old, new)
    else:
        return False
    return True


def _agree_on_truths(old: Any, new: Any) -> bool:
    """Of two equal values. To Python, `true` equals 1."""
    if isinstance(new, dict):
        return all(_agree_on_truths(old[key], value) for key, value in new.items())
    if isinstance(new, list):
        return all(_agree_on_truths(old[index], value) for index, value in enumerate(new))
    return isinstance(old, bool | Bool) == isinstance(new, bool)


def _mend_tables(old: list[Any], new: list[Data]) -> None:
    """A comment stays with its own row when one above it is removed."""

    def label(row: Data) -> Any:
        return row.get("id") or row.get("name") or row.get("type") or row.get("kind")

    wanted = [label(row) for row in new]
    for index in reversed(range(len(old))):
        if len(old) > len(new) and label(old[index]) not in wanted:
            del old[index]
    while len(old) > len(new):
        del old[-1]
    for index, row in enumerate(new):
        if index < len(old):
            _mend_table(old[index], row)
        else:
            old.append(_fresh(row, isinstance(old, AoT)))
