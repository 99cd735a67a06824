"""Wires the GM's dials to the places where their figures are kept."""

from typing import Any, Final

from fullspread.core.battle import Dial
from fullspread.core.orders import IllegalOrder

_NO_YES: Final = ["no", "yes"]


class Wire:
    """A dial, and where its figure is kept: in an attribute, or at `key` in a list or dict there.

    With `member`, the figure is whether the list holds `key`. With `values`, it picks one of them.
    """

    def __init__(self, dial: Dial, thing: object, name: str, key: Any) -> None:
        self.dial = dial
        self.thing = thing
        self.name = name
        self.key = key
        self.member = False
        self.values: list[Any] = []

    def turn(self, value: int) -> None:
        if not self.dial.low <= value <= self.dial.high:
            raise IllegalOrder(f"That runs from {self.dial.low} to {self.dial.high}.")
        held = getattr(self.thing, self.name)
        if self.member:
            held[:] = [item for item in held if item != self.key] + [self.key] * value
        elif self.key is not None:
            held[self.key] = value
        else:
            setattr(self.thing, self.name, self.values[value] if self.values else value)


class Panel:
    def __init__(self) -> None:
        self.wires: dict[str, Wire] = {}
        self.group = ""

    def number(
        self, label: str, thing: object, name: str, high: int, key: Any = None, low: int = 0
    ) -> None:
        held = getattr(thing, name)
        value = held if key is None else held[key]
        self._add(label, value, min(low, value), max(high, value), [], thing, name, key)

    def choice(
        self, label: str, thing: object, name: str, values: list[Any], names: list[str]
    ) -> None:
        value = values.index(getattr(thing, name))
        self._add(label, value, 0, len(values) - 1, names, thing, name, None).values = values

    def switch(self, label: str, thing: object, name: str) -> None:
        self.choice(label, thing, name, [False, True], _NO_YES)

    def member(self, label: str, thing: object, name: str, item: Any) -> None:
        value = int(item in getattr(thing, name))
        self._add(label, value, 0, 1, _NO_YES, thing, name, item).member = True

    def _add(
        self,
        label: str,
        value: int,
        low: int,
        high: int,
        names: list[str],
        thing: object,
        name: str,
        key: Any,
    ) -> Wire:
        dial = Dial(f"{self.group}/{label}", self.group, label, value, low, high, names)
        self.wires[dial.id] = Wire(dial, thing, name, key)
        return self.wires[dial.id]

    def wire(self, id: str) -> Wire:
        if id not in self.wires:
            raise IllegalOrder("That ship has no such figure.")
        return self.wires[id]

    def dials(self) -> list[Dial]:
        return [wire.dial for wire in self.wires.values()]
