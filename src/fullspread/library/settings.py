"""Rule settings as people write them, in files and on the command line."""

from collections.abc import Mapping
from dataclasses import Field, fields
from difflib import get_close_matches
from typing import Any

from fullspread.library.files import BadInput
from fullspread.tactical.settings import Rules

Value = bool | int | str

SETTINGS: dict[str, Field[Any]] = {setting.name: setting for setting in fields(Rules)}
HOUSE_RULES = {s.metadata["rule"]: name for name, s in SETTINGS.items() if s.metadata.get("house")}
RULE_SETS = ("house", "base")

_WORDS = {"on": True, "true": True, "yes": True, "1": True}
_WORDS |= {"off": False, "false": False, "no": False, "0": False}


def resolve(rule_set: str, *changes: Mapping[str, Value]) -> dict[str, Value]:
    """Every setting's value: a rule set with changes laid over it in order."""
    if rule_set not in RULE_SETS:
        raise BadInput(f"The rules are 'house' or 'base', not {rule_set!r}.")
    values: dict[str, Any] = {name: setting.default for name, setting in SETTINGS.items()}
    values |= dict.fromkeys(HOUSE_RULES.values(), rule_set == "house")
    for change in changes:
        for given, value in change.items():
            name = _name(given)
            values[name] = _value(name, value)
    return values


def _name(given: str) -> str:
    """A house rule's id stands for its switch."""
    name = HOUSE_RULES.get(given.strip().upper(), given.strip().lower().replace("-", "_"))
    if name == "h6":
        raise BadInput("H6 always holds: it has no switch.")
    if name not in SETTINGS:
        near = get_close_matches(name, SETTINGS, n=1)
        hint = f"Did you mean {near[0]}?" if near else "`fullspread settings` lists them."
        raise BadInput(f"There is no setting {given!r}. {hint}")
    return name


def _value(name: str, value: Value) -> Value:
    text = str(value).strip().lower()
    allowed = SETTINGS[name].metadata.get("allowed")
    if allowed is None:
        if text not in _WORDS:
            raise BadInput(f"The setting {name} is on or off, not {value!r}.")
        return _WORDS[text]
    if not (text.isdecimal() and len(text) < 9 and int(text) in allowed):
        raise BadInput(f"The setting {name} takes {span(allowed)}, not {value!r}.")
    return int(text)


def span(allowed: range) -> str:
    if allowed.step > 1:
        return " or ".join(map(str, allowed))
    return f"{allowed[0]} to {allowed[-1]}"
