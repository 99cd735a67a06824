"""The rules as one table plays them: only those in use, with its own numbers."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from fullspread.library.rulebook import rulebook
from fullspread.library.settings import SETTINGS, Value


class Setting(NamedTuple):
    about: str
    value: str
    usual: str


class Rule(NamedTuple):
    """`text` is Markdown, with the usual numbers. `changes` say where this table differs."""

    id: str
    title: str
    text: str
    changes: list[Setting]


def in_words(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def rules_in_play(game: str, settings: Mapping[str, Value]) -> tuple[list[Rule], list[Rule]]:
    """Those in use, and the house rules that are switched off."""
    catalogue = SETTINGS[game]
    changes: dict[str, list[Setting]] = {}
    for name, field in catalogue.fields.items():
        if (value := settings.get(name, field.default)) != field.default:
            setting = Setting(field.metadata["about"], in_words(value), in_words(field.default))
            changes.setdefault(field.metadata["rule"], []).append(setting)
    off = {id for id, name in catalogue.house_rules.items() if id[0] == "H" and not settings[name]}
    letters = "Q" if game == "quick" else "TH"
    found = re.findall(rf"(?ms)^### ([{letters}]\d+) (.+?)\n(.*?)(?=^##|\Z)", rulebook())
    rules = [Rule(id, title, text, changes.get(id, [])) for id, title, text in found]
    return [r for r in rules if r.id not in off], [r for r in rules if r.id in off]
