"""All that a table keeps besides its record: who sits where, and what is still in hand."""

from dataclasses import dataclass, field
from typing import Literal

from fullspread.core.events import Data
from fullspread.core.orders import Order, Parts

GM = "gm"  # the id of the GM's seat, which the host's token opens


@dataclass
class Seat:
    """A viewscreen with no side is the public one."""

    id: str
    role: Literal["gm", "player", "viewscreen"]
    name: str
    side: str = ""
    secret: str = ""
    host: bool = False  # whoever runs the server plays here
    typed: bool = False  # rolls real dice
    standing: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # from the GM, and not yet put away
    keys: list[str] = field(default_factory=list)  # of its latest messages


@dataclass
class Worksheet:
    """An order in the making. The lists are of stations."""

    parts: Parts
    notes: Data = field(default_factory=dict)  # what screens remember that is no part of the order
    ready: list[str] = field(default_factory=list)
    touched: list[str] = field(default_factory=list)  # the computer no longer fits these
    overruled: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)
    edits: int = 0

    def keep(self, order: Order) -> None:
        self.parts, self.excused = order.to_parts(), order.excused()
        self.edits += 1


@dataclass
class Proposal:
    """An improvised action that awaits the GM."""

    seat: str
    ship: str
    station: str
    text: str


@dataclass
class Desk:
    captains: dict[str, str]  # by side: the level that flies the ships that nobody is aboard
    seats: dict[str, Seat] = field(default_factory=dict)
    holders: dict[str, dict[str, str]] = field(default_factory=dict)  # ship -> station -> seat
    invitations: dict[str, str] = field(default_factory=dict)  # a secret for each open side
    seats_made: int = 0
    worksheets: dict[str, Worksheet] = field(default_factory=dict)  # by decision
    proposals: dict[str, Proposal] = field(default_factory=dict)  # by seat
    act: Data | None = None  # the GM's, while it waits for dice
    faces: dict[str, int] = field(default_factory=dict)
    typed_bookkeeping: bool = False
    begun: bool = False
    held: bool = True
    rewinds: int = 0
