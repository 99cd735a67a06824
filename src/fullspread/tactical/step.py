"""The shape of one step of the turn."""

from typing import Final

from fullspread.core.dice import Dice
from fullspread.core.orders import Order
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.ship import Ship, phase_share
from fullspread.tactical.state import State

# What a step needs from a ship. NOTHING must follow from public facts alone.
NOTHING: Final = 0
ROUTINE: Final = 1
CHOICE: Final = 2


def helm_needs(view: Knowledge, ship: Ship) -> int:
    """For steps that take a movement point. A cloak or a dead grid makes its lack a secret."""
    if not ship.fighting():
        return NOTHING
    if ship.phase_points(view.phase):
        return CHOICE
    return ROUTINE if ship.cloaked or phase_share(ship.movement, view.phase) else NOTHING


class Step:
    """A step that takes orders names the `station` that commits them.

    `needs`, `default` and `check` are given the side's knowledge, not the state, so that
    neither a prompt nor a refusal can give a secret away.
    """

    def __init__(self, kind: str, station: str = "", order_type: type[Order] = Order) -> None:
        self.kind = kind
        self.station = station
        self.order_type = order_type

    def actors(self, state: State) -> list[Ship]:
        return state.ships

    def needs(self, view: Knowledge, ship: Ship) -> int:
        return NOTHING

    def topic(self, view: Knowledge, ship: Ship) -> str:
        return self.kind

    def others(self, view: Knowledge, ship: Ship) -> dict[str, bool]:
        """As in Decision. Which stations are listed must follow from public facts alone."""
        return {}

    def joint(self) -> bool:
        return False

    def is_scene(self, state: State) -> bool:
        return False

    def default(self, view: Knowledge, ship: Ship) -> Order:
        raise NotImplementedError

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        raise NotImplementedError

    def resolve(self, state: State, dice: Dice) -> None:
        raise NotImplementedError

    def repeats(self, state: State) -> bool:
        return False
