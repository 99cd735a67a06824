"""Reads and writes the attributes that go into a snapshot."""

from operator import attrgetter
from typing import Final

from fullspread.core.events import Data
from fullspread.core.orders import plain


class Fields:
    """The attributes of one kind of thing that play changes. `nested` ones hold lists or dicts."""

    def __init__(self, simple: str, nested: str = "") -> None:
        self.nested = nested.split()
        self.names = simple.split() + self.nested
        self.values = attrgetter(*self.names)

    def read(self, thing: object) -> Data:
        data = dict(zip(self.names, self.values(thing), strict=False))
        for name in self.nested:
            data[name] = plain(data[name])
        return data

    def write(self, thing: object, data: Data) -> None:
        for name in self.names:
            setattr(thing, name, plain(data[name]))


OUTCOME: Final = Fields("winner turns reason grade")
PROGRESS: Final = Fields("", "done standings")
