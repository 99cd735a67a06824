"""How a game declares its settings, as fields of a dataclass."""

from dataclasses import field
from typing import Any


def switch(rule: str, about: str, on: bool = True) -> Any:
    """One that is usually on is a house rule, which the base rule set turns off."""
    return field(default=on, metadata={"rule": rule, "about": about, "house": on})


def number(rule: str, about: str, value: int, low: int, high: int, step: int = 1) -> Any:
    allowed = range(low, high + 1, step)
    return field(default=value, metadata={"rule": rule, "about": about, "allowed": allowed})
