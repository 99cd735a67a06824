"""What every tactical captain is asked, with the answers of one who does nothing clever."""

from fullspread.core.battle import Decision
from fullspread.core.dice import StreamDice
from fullspread.core.orders import Order
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation, Cloak, Dodge, Evasion, Fire, Move, Sweep
from fullspread.tactical.sequence import TURN, position
from fullspread.tactical.ship import Ship


class TacticalCaptain:
    """A captain remembers nothing: what it needs of the past is in the side's knowledge."""

    def __init__(self, seed: str) -> None:
        self.whim = StreamDice(seed)

    def decide(self, view: Knowledge, decision: Decision) -> Order:
        ship = view.ships[decision.ship]
        kind = decision.kind
        if kind == "power":
            return self.allocate(view, ship)
        if kind == "move":
            return self.move(view, ship)
        if kind == "fire":
            return self.fire(view, ship)
        if kind == "sensors":
            return self.sweep(view, ship)
        if kind == "evasion":
            return self.evade(view, ship)
        if kind == "cloak":
            return self.cloak(view, ship)
        if kind == "dodge":
            return self.dodge(view, ship)
        return self.tend(view, ship, kind)

    def fit(
        self, view: Knowledge, decision: Decision, order: Order, advice: Order, stations: list[str]
    ) -> None:
        parts = advice.to_parts()
        order.fill({station: parts[station] for station in stations})

    def allocate(self, view: Knowledge, ship: Ship) -> Allocation:
        raise NotImplementedError

    def move(self, view: Knowledge, ship: Ship) -> Move:
        raise NotImplementedError

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        raise NotImplementedError

    def sweep(self, view: Knowledge, ship: Ship) -> Sweep:
        raise NotImplementedError

    def evade(self, view: Knowledge, ship: Ship) -> Evasion:
        return Evasion()

    def cloak(self, view: Knowledge, ship: Ship) -> Cloak:
        return Cloak(False)

    def dodge(self, view: Knowledge, ship: Ship) -> Dodge:
        return Dodge()

    def tend(self, view: Knowledge, ship: Ship, kind: str) -> Order:
        """A repair or a rescue. The defaults take the most vital system and the luckiest friend."""
        return TURN[position(view.phase, kind)].default(view, ship)
