"""The protocol that a game meets, so that tables and forecasts need to know nothing else of it.

Nothing here assumes a map, phases, or that sides take turns.
"""

from typing import Any, Protocol

from fullspread.core.dice import Dice
from fullspread.core.events import Data, Event
from fullspread.core.orders import Order


class Decision:
    """Something that a battle awaits from one ship. `station` is the one that commits it.

    A routine decision holds no real choice, and its default will do. Why it is routine may be a
    secret, so between people it must be asked all the same. Standing orders are given by `topic`,
    which is the kind unless the game tells two uses of one kind apart.
    """

    def __init__(
        self, id: str, kind: str, side: str, ship: str, station: str, routine: bool, topic: str = ""
    ) -> None:
        self.id = id
        self.kind = kind
        self.side = side
        self.ship = ship
        self.station = station
        self.routine = routine
        self.topic = topic or kind


class Outcome:
    def __init__(self, winner: str | None, turns: int, reason: str) -> None:
        self.winner = winner
        self.turns = turns
        self.reason = reason


class Battle(Protocol):
    def sides(self) -> list[str]: ...

    def awaiting(self) -> list[Decision]:
        """The open decisions. When there are none, and no outcome, call `advance`."""

    def default(self, decision: Decision) -> Order:
        """A fresh, legal order. Fill it with stations' parts to assemble any other."""

    def check(self, decision: Decision, order: Order) -> None:
        """Raise the OrderError that `submit` would, using only what the side knows."""

    def submit(self, decision: Decision, order: Order) -> None:
        """Check an order and store it. This rolls nothing."""

    def advance(self, dice: Dice) -> list[Event]:
        """Resolve one step, or raise RollsNeeded and leave the battle as it was."""

    def outcome(self) -> Outcome | None: ...

    def knowledge(self, side: str) -> Any:
        """The one object through which a side sees the battle. It is updated in place."""

    def summary(self) -> list[Data]:
        """Each ship's fate and its characters', secrets included."""

    def to_data(self) -> Data:
        """A snapshot of everything that play has changed."""

    def restore(self, data: Data) -> None:
        """Return to a snapshot of a battle with the same set-up."""

    def copy(self) -> "Battle": ...


class Captain(Protocol):
    def decide(self, view: Any, decision: Decision) -> Order:
        """Answer a decision from the side's knowledge alone."""
