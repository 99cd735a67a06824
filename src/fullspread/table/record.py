"""The record of a game: a header, then entries in the order in which they happened.

The header holds the set-up and the seed. An entry's `type` is one of:

- `order`: a decision's id and the order's parts. Routine defaults leave no entry.
- `step`: the `events` of one step of the battle, and any `faces` typed for it.
- `act`, `amendment`, `note`: what someone did outside the decisions.
- `rest`: the battle had moved on without a word, and came to wait.
- `rewind`: the entries from number `to` up to this one no longer count.

Any entry may hold `changes`, which turn the last snapshot into the next. So the game can be
shown or resumed as it stood at any entry, without running a rule.
"""

from typing import Any

from fullspread.core.events import Data
from fullspread.core.orders import plain

FORMAT = 1

Change = list[Any]  # a path of keys, and the value that now stands there


def differences(old: Any, new: Any, path: tuple[str, ...] = ()) -> list[Change]:
    if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return [] if old == new else [[path, new]]
    return [
        change
        for key, value in new.items()
        if value != old[key]
        for change in differences(old[key], value, (*path, key))
    ]


def timeline(entries: list[Data]) -> list[tuple[int, Data]]:
    """The entries that count, each with its number."""
    kept: list[tuple[int, Data]] = []
    for number, entry in enumerate(entries):
        while entry["type"] == "rewind" and kept[-1][0] >= entry["to"]:
            kept.pop()
        kept.append((number, entry))
    return kept


def snapshot_after(entries: list[tuple[int, Data]]) -> Data:
    """It holds the `battle`, and the `amendments` made to its set-up."""
    root: Data = {}
    for _, entry in entries:
        for path, value in entry.get("changes", ()):
            holder, last = root, ""
            for key in path:
                holder, last = holder[last], key
            # Later changes are made inside dicts, and must leave the entry as it is.
            holder[last] = plain(value) if isinstance(value, dict) else value
    snapshot: Data = root[""]
    return snapshot
