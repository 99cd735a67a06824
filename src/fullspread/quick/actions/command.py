"""Q7. Taking over and holding the reroll have no roll of their own."""

from typing import Final

from fullspread.quick.actions.action import Action
from fullspread.quick.names import COMMAND, LEFTOVER, TACTICAL
from fullspread.quick.orders import TAKE_OVER as TAKE_OVER_NAME
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State

TAKEOVER_PENALTY: Final = 1
REROLL_PENALTY: Final = 3


class Commanding(Action):
    """Its option is another console."""

    def options(self, ship: Ship) -> list[str]:
        found = [TACTICAL]
        for console in ship.consoles():
            if console not in (COMMAND, TACTICAL):
                found.append(console)
        return found


class Coordinate(Commanding):
    def about(self, rules: Rules) -> str:
        return f"+{rules.coordinate_bonus} to one console's roll."

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.rules.coordinate_difficulty

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        bonus = state.rules.coordinate_bonus
        late = state.stage == LEFTOVER
        bonuses = ship.now.carried if late else ship.now.bonuses
        bonuses.append((attempt.option, "", self.title, bonus))
        return f"+{bonus} to {attempt.option.capitalize()}{' next round' if late else ''}."


class HoldReroll(Commanding):
    def about(self, rules: Rules) -> str:
        return (
            f"Reroll one roll after seeing it, at -{REROLL_PENALTY}. "
            "Unused, it becomes a Coordinate roll for next round."
        )


class TakeOver(Commanding):
    def about(self, rules: Rules) -> str:
        return f"Choose and roll for another console, at -{TAKEOVER_PENALTY}."


COORDINATE: Final = Coordinate("coordinate", COMMAND, "Coordinate", "Q7")
HOLD_REROLL: Final = HoldReroll("reroll", COMMAND, "Hold a reroll", "Q7")
TAKE_OVER: Final = TakeOver(TAKE_OVER_NAME, COMMAND, "Take over", "Q7")
