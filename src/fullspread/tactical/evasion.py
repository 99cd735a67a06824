"""H10: evasive manoeuvres."""

from typing import cast

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical.crew import COMMAND, HELM
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import moving as tell
from fullspread.tactical.orders import Evasion
from fullspread.tactical.settings import rounded
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import NOTHING, Step, helm_needs


def evasion_rating(tactics: int, helm: int) -> int:
    return rounded(tactics + helm, 2)


def evasion_bonus(evader: int, attacker: int) -> int:
    return max(0, rounded(evader - attacker, 10))


def rating(ship: Ship) -> int:
    return evasion_rating(ship.skill(COMMAND), ship.skill(HELM))


class Evading(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not ship.rules.evasive_manoeuvres or ship.design.station:
            return NOTHING
        return helm_needs(view, ship)

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Evasion()

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        if cast(Evasion, order).on and not ship.phase_points(view.phase):
            raise IllegalOrder("Evasive manoeuvres need a movement point in this phase.")

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            if ship.id in state.orders and cast(Evasion, state.orders[ship.id]).on:
                ship.evading = True
                state.show(ship)
                if state.narrated:
                    tell.evading(state, ship)
