"""Orders, and the parts of them that stations own."""

import re
from typing import Any, Final

from fullspread.core.events import Data

# Station -> the fields of an order that it owns.
Parts = dict[str, Data]

LARGEST: Final = 10_000
LONGEST: Final = 200
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class OrderError(Exception):
    """An order was refused, and nothing changed. The message is for the player."""


class MalformedOrder(OrderError):
    """It does not have the shape of an order."""


class IllegalOrder(OrderError):
    """The rules do not allow it."""


class UnfinishedOrder(IllegalOrder):
    """It cannot be given as it stands, but will do as a draft. A check raises this last."""


class Order:
    """Subclasses keep plain data in attributes, and describe them in `layout`."""

    def layout(self) -> dict[str, Data]:
        """Station -> field -> shape.

        A shape is `int`, `bool` or `str`; `[shape]` for a list; `{str: shape}` for a mapping;
        or a dict of names to shapes for a record.
        """
        raise NotImplementedError

    def briefs(self) -> Data:
        """Station -> what others' parts have set for it to work within."""
        return {}

    def excused(self) -> list[str]:
        """The stations that it need not wait for, as it stands."""
        return []

    def export(self, station: str, field: str) -> Any:
        return plain(getattr(self, field))

    def accept(self, station: str, field: str, value: Any) -> None:
        setattr(self, field, plain(value))

    def to_parts(self) -> Parts:
        return {
            station: {field: self.export(station, field) for field in fields}
            for station, fields in self.layout().items()
        }

    def fill(self, parts: Parts) -> None:
        """Take in what stations have given. Whatever they left out stays as it is."""
        layout = self.layout()
        for station, part in parts.items():
            if station not in layout:
                raise MalformedOrder(f"The {station} station has no part in this order.")
            for field, value in part.items():
                if field not in layout[station]:
                    raise MalformedOrder(f"The {station} station does not set '{field}'.")
                check_shape(field, value, layout[station][field])
                self.accept(station, field, value)


def plain(value: Any) -> Any:
    """A copy of plain data that shares no list or dict with it. A list holds one kind of item."""
    kind = type(value)
    if kind is list:
        nested = value and type(value[0]) in (list, dict)
        return [plain(item) for item in value] if nested else value[:]
    if kind is dict:
        return {key: plain(item) for key, item in value.items()}
    return value


def check_shape(name: str, value: Any, shape: Any) -> None:
    if not _fits(value, shape):
        raise MalformedOrder(f"'{name}' should be {_describe(shape)}.")


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        if type(value) is str:
            return shape is str and len(value) <= LONGEST and not _CONTROL.search(value)
        return type(value) is shape and abs(value) <= LARGEST
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(_fits(item, shape[str]) for item in value.values())
    return set(value) == set(shape) and all(_fits(value[key], shape[key]) for key in shape)


def _describe(shape: Any) -> str:
    if isinstance(shape, list):
        return f"a list, each item {_describe(shape[0])}"
    if not isinstance(shape, dict):
        return {
            int: f"a whole number up to {LARGEST:,}",
            bool: "true or false",
            str: f"a line of text, of {LONGEST} characters at most",
        }[shape]
    if str in shape:
        return f"a mapping from names to {_describe(shape[str])}"
    return "an object with " + ", ".join(f"{key} ({_describe(shape[key])})" for key in shape)
