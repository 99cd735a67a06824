"""The protocol that a game meets, so that tables and forecasts need to know nothing else of it.

Nothing here assumes a map, phases, or that sides take turns.
"""

from abc import abstractmethod
from typing import Any, Final, Protocol

from fullspread.core.dice import Dice
from fullspread.core.events import Data, Event
from fullspread.core.orders import Order

# The station that sees every draft of its ship, and may overrule.
COMMAND: Final = "command"


class Decision:
    """Something that a battle awaits from one ship. `station` is the one that leads it.

    A routine decision holds no real choice, and its default will do. Why it is routine may be a
    secret, so between people it must be asked all the same. Standing orders are given by `topic`,
    which is the kind unless the game tells two uses of one kind apart.

    `others` are the other stations that it concerns, each with whether it has a real choice.
    In a `joint` decision, any of them may settle the whole order. Command has no hand in one that
    is not `overseen`, beyond its own part.
    """

    def __init__(
        self, id: str, kind: str, side: str, ship: str, station: str, routine: bool
    ) -> None:
        self.id = id
        self.kind = kind
        self.side = side
        self.ship = ship
        self.station = station
        self.routine = routine
        self.topic = kind
        self.others: dict[str, bool] = {}
        self.joint = False
        self.overseen = True


class Berth:
    """A ship as a table sees it: each station, with the name of its officer or an empty one.

    `aboard` names everyone who may be asked to roll. The `spare` stations are no part of the ship
    until someone takes them.
    """

    def __init__(
        self, id: str, name: str, side: str, stations: dict[str, str], aboard: list[str]
    ) -> None:
        self.id = id
        self.name = name
        self.side = side
        self.stations = stations
        self.aboard = aboard
        self.spare: list[str] = []

    def whole(self) -> list[str]:
        return [station for station in self.stations if station not in self.spare]


class Dial:
    """A figure that the GM may change. If it has `names`, they stand for its values from 0."""

    def __init__(
        self, id: str, group: str, label: str, value: int, low: int, high: int, names: list[str]
    ) -> None:
        self.id = id
        self.group = group
        self.label = label
        self.value = value
        self.low = low
        self.high = high
        self.names = names

    def change(self, value: int) -> str:
        old, new = (
            (self.names[self.value], self.names[value]) if self.names else (self.value, value)
        )
        return f"{self.label} goes from {old} to {new}"


class Outcome:
    """A victory's `grade` is decisive, clear or marginal, if the battle has bonus goals."""

    def __init__(self, winner: str | None, turns: int, reason: str, grade: str = "") -> None:
        self.winner = winner
        self.turns = turns
        self.reason = reason
        self.grade = grade


Harm = tuple[str, str]  # its cause, and the post at which it was suffered
RULING: Final = "the GM's ruling"  # the cause of harm that no rule did


class Fate:
    """What has become of a character. `wounds` includes those since healed."""

    def __init__(self, name: str, condition: str, death: Harm | None, wounds: list[Harm]) -> None:
        self.name = name
        self.condition = condition
        self.death = death
        self.wounds = wounds


class Ending:
    """What has become of a ship, and of those aboard."""

    def __init__(self, name: str, side: str, status: str, characters: list[Fate]) -> None:
        self.name = name
        self.side = side
        self.status = status
        self.characters = characters


class Battle:
    @abstractmethod
    def sides(self) -> list[str]: ...

    @abstractmethod
    def berths(self) -> list[Berth]: ...

    @abstractmethod
    def awaiting(self) -> list[Decision]:
        """The open decisions. When there are none, and no outcome, call `advance`."""

    @abstractmethod
    def default(self, decision: Decision) -> Order:
        """A fresh, legal order. Fill it with stations' parts to assemble any other."""

    @abstractmethod
    def check(self, decision: Decision, order: Order) -> None:
        """Raise the OrderError that `submit` would, using only what the side knows."""

    @abstractmethod
    def submit(self, decision: Decision, order: Order) -> None:
        """Check an order and store it. This rolls nothing."""

    @abstractmethod
    def advance(self, dice: Dice) -> list[Event]:
        """Resolve one step, or raise RollsNeeded and leave the battle as it was."""

    @abstractmethod
    def withdraw(self) -> None:
        """Take back the orders given for this step, so that its decisions are open again."""

    @abstractmethod
    def act(self, act: Data, dice: Dice, by: list[str]) -> list[Event]:
        """Do something outside the decisions, or raise OrderError or RollsNeeded and do nothing.

        `by` lists the audiences that the doer belongs to. In every game the REFEREE may `set` a
        dial, give the terms of an `improvise`d action and `end` the battle.
        """

    @abstractmethod
    def dials(self, ship: str) -> list[Dial]: ...

    @abstractmethod
    def occupy(self, holders: dict[str, dict[str, str]]) -> bool:
        """Learn which stations of which ships have people, and say whether that changed it."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def knowledge(self, side: str) -> Any:
        """The one object through which a side, the PUBLIC or the REFEREE sees the battle."""

    @abstractmethod
    def known(self, side: str, audiences: list[str]) -> Data:
        """The same as plain data, for a member of these audiences."""

    @abstractmethod
    def summary(self) -> list[Data]:
        """Each ship's `name`, `status`, `condition` in words and `characters`, secrets included."""

    @abstractmethod
    def endings(self) -> list[Ending]: ...

    @abstractmethod
    def to_data(self) -> Data:
        """A snapshot of everything that play has changed."""

    @abstractmethod
    def restore(self, data: Data) -> None:
        """Return to a snapshot. Ships that the set-up has gained since then arrive now."""

    @abstractmethod
    def copy(self) -> Battle: ...


class Captain(Protocol):
    def decide(self, view: Any, decision: Decision) -> Order:
        """Answer a decision from the side's knowledge alone."""

    def fit(
        self, view: Any, decision: Decision, order: Order, advice: Order, stations: list[str]
    ) -> None:
        """Fill these stations' parts of an order around the rest. `advice` is from `decide`."""


class Hint:
    """`foreseen` is the harm that the side can expect to do and to take, if it looked ahead."""

    def __init__(self, order: Order, foreseen: tuple[int, int] | None) -> None:
        self.order = order
        self.foreseen = foreseen
