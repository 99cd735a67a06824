"""Q4, and breaking off from Q9."""

from typing import Final

from fullspread.quick.actions.action import CERTAIN, Action, Assist
from fullspread.quick.names import HELM
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State

THEIR_AFT: Final = "their aft"
THEIR_FORE: Final = "their fore"
OUR_AFT: Final = "our aft"
OUR_FORE: Final = "our fore"


class Dodge(Action):
    def __init__(self) -> None:
        super().__init__("dodge", HELM, "Dodge", "Q4")
        self.rungs = 4

    def about(self, rules: Rules) -> str:
        if rules.opposed_attacks:
            return "Every attack on us must beat your total."
        return "Makes us harder to hit: adds to the 7 they need."

    def difficulty(self, ship: Ship, console: str) -> int:
        return CERTAIN if ship.rules.opposed_attacks else 4

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        return max(1, total) if rules.opposed_attacks else super().grade(rules, margin, total)

    def gain(self, rules: Rules, grade: int) -> str:
        return f"a guard of {grade}" if rules.opposed_attacks else f"+{grade}"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        opposed = state.rules.opposed_attacks
        if opposed and not grade:  # against the GM's difficulty
            return ""
        ship.now.dodging = True
        ship.now.dodge = attempt.total if opposed else grade
        ship.now.dodge_drama = attempt.drama
        state.show(ship)
        if opposed:
            return f"Attacks must beat {attempt.total}."
        return f"Attacks need {grade} more." if grade else ""


class Position(Action):
    def __init__(self) -> None:
        super().__init__("position", HELM, "Position", "Q4")
        self.aimed = True

    def about(self, rules: Rules) -> str:
        return "Fire meets the fore shields. Strike another of theirs, or turn another of ours."

    def options(self, ship: Ship) -> list[str]:
        return [THEIR_AFT, OUR_AFT, THEIR_FORE, OUR_FORE]

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.rules.position_difficulty

    def contested(self, state: State, ship: Ship, attempt: Attempt) -> bool:
        theirs = state.by_id[attempt.target].attempt()
        return theirs is not None and theirs.action == self.name and theirs.target == ship.id

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        whose, facing = attempt.option.split()
        if whose == "their":
            ship.now.strikes[attempt.target] = facing
            return f"Our fire will meet its {facing} shield."
        ship.now.offers[attempt.target] = facing
        return f"Its fire will meet our {facing} shield."


class BreakOff(Action):
    def __init__(self) -> None:
        super().__init__("break-off", HELM, "Break off", "Q9")

    def about(self, rules: Rules) -> str:
        return "Outrun every pursuer, and leave after this round's fire."

    def difficulty(self, ship: Ship, console: str) -> int:
        return CERTAIN  # nobody gives chase

    def resisted_at(self, rules: Rules) -> str:
        return HELM

    def resisters(self, state: State, ship: Ship, attempt: Attempt) -> list[Ship]:
        foes = [other for other in state.fighting() if other.side != ship.side]
        return [foe for foe in foes if not self._flees(foe)]

    def _flees(self, ship: Ship) -> bool:
        return HELM in ship.now.plan and ship.now.plan[HELM].action == self.name

    def gain(self, rules: Rules, grade: int) -> str:
        return "escape"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.now.breaking_off = grade > 0
        ship.failed_escapes += int(not grade)
        return ""


DODGE: Final = Dodge()
ATTACK_RUN: Final = Assist("attack-run", HELM, "Attack run", "Q4")
POSITION: Final = Position()
BREAK_OFF: Final = BreakOff()
