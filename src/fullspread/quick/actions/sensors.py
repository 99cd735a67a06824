"""Q5."""

from typing import Final

from fullspread.quick.actions.action import Action, Assist
from fullspread.quick.names import MANOEUVRING, SENSORS, SHIELDS, WEAPONS
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State

MARKS: Final = (WEAPONS, MANOEUVRING, SENSORS, SHIELDS)


class Locate(Action):
    def __init__(self) -> None:
        super().__init__("locate", SENSORS, "Target a location", "Q5")
        self.aimed = True

    def about(self, rules: Rules) -> str:
        return f"A hit this round also damages a system: -{rules.damaged_penalty} to its rolls."

    def options(self, ship: Ship) -> list[str]:
        return list(MARKS)

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.rules.location_difficulty

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        ship.now.located[attempt.target] = attempt.option
        return "A hit will damage it."


AIM: Final = Assist("aim", SENSORS, "Aim", "Q5")
LOCATE: Final = Locate()
