"""Rule settings as people write them, in files and on the command line."""

from collections.abc import Mapping
from dataclasses import Field, fields
from difflib import get_close_matches
from typing import Any

from fullspread.library.files import BadInput
from fullspread.quick import settings as quick
from fullspread.tactical import settings as tactical

Value = bool | int | str

RULE_SETS = ("house", "base")

_WORDS = {"on": True, "true": True, "yes": True, "1": True}
_WORDS |= {"off": False, "false": False, "no": False, "0": False}


class Catalogue:
    """One game's settings."""

    def __init__(self, rules: Any) -> None:
        self.fields: dict[str, Field[Any]] = {setting.name: setting for setting in fields(rules)}
        self.house_rules = {
            s.metadata["rule"]: name for name, s in self.fields.items() if s.metadata.get("house")
        }

    def resolve(self, rule_set: str, *changes: Mapping[str, Value]) -> dict[str, Value]:
        """Every setting's value: a rule set with changes laid over it in order."""
        if rule_set not in RULE_SETS:
            raise BadInput(f"The rules are 'house' or 'base', not {rule_set!r}.")
        values: dict[str, Any] = {name: setting.default for name, setting in self.fields.items()}
        values |= dict.fromkeys(self.house_rules.values(), rule_set == "house")
        for change in changes:
            values |= self.checked(change)
        return values

    def checked(self, change: Mapping[str, Value]) -> dict[str, Value]:
        """Under the settings' own names."""
        named = {self._name(given): value for given, value in change.items()}
        return {name: self._value(name, value) for name, value in named.items()}

    def _name(self, given: str) -> str:
        """A house rule's id stands for its switch."""
        name = self.house_rules.get(given.strip().upper(), given.strip().lower().replace("-", "_"))
        if name in self.fields:
            return name
        if name == "h6":
            raise BadInput("H6 always holds: it has no switch.")
        for game, other in SETTINGS.items():
            if name in other.fields or name.upper() in other.house_rules:
                raise BadInput(f"The setting {given!r} is for the {game} game only.")
        near = get_close_matches(name, self.fields, n=1)
        hint = f"Did you mean {near[0]}?" if near else "`fullspread settings` lists them."
        raise BadInput(f"There is no setting {given!r}. {hint}")

    def _value(self, name: str, value: Value) -> Value:
        text = str(value).strip().lower()
        allowed = self.fields[name].metadata.get("allowed")
        if allowed is None:
            if text not in _WORDS:
                raise BadInput(f"The setting {name} is on or off, not {value!r}.")
            return _WORDS[text]
        if not (text.isdecimal() and len(text) < 9 and int(text) in allowed):
            raise BadInput(f"The setting {name} takes {span(allowed)}, not {value!r}.")
        return int(text)


SETTINGS = {"tactical": Catalogue(tactical.Rules), "quick": Catalogue(quick.Rules)}


def span(allowed: range) -> str:
    if allowed.step > 1:
        return " or ".join(map(str, allowed))
    return f"{allowed[0]} to {allowed[-1]}"
