"""The shape of an action."""

from typing import Final

from fullspread.quick.knowledge import Contact, Knowledge
from fullspread.quick.names import TACTICAL
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Pick, Ship
from fullspread.quick.state import State

RUNG: Final = 3  # between 7, 10 and 13
CERTAIN: Final = -99  # a difficulty that any roll meets


class Action:
    """A roll earns a grade: 0 for a failure, and more the better it went.

    What may be picked, and at what odds, follows from a side's knowledge alone. Only the methods
    that are given the state may use more.
    """

    def __init__(self, name: str, console: str, title: str, rule: str) -> None:
        self.name = name
        self.console = console
        self.title = title
        self.rule = rule
        self.aimed = False  # whether it names a target
        self.rungs = 1  # how many grades of success it has
        self.shield_points = 0  # the power that it needs on Shields

    def about(self, rules: Rules) -> str:
        raise NotImplementedError

    def targets(self, view: Knowledge, ship: Ship) -> list[Contact]:
        return view.foes()

    def options(self, ship: Ship) -> list[str]:
        return []

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        """Why it cannot be picked, if it cannot."""
        return ""

    def adapt(self, ship: Ship, pick: Pick) -> bool:
        """Fit the pick to what crewmates have done, and say whether it can go ahead."""
        return True

    def penalty(self, rules: Rules) -> int:
        return 0

    def difficulty(self, ship: Ship, console: str) -> int:
        """For the least success, when nothing opposes it. This is an attack's, and an assist's."""
        return ship.rules.unopposed_difficulty if ship.rules.opposed_attacks else 7

    def resisted_at(self, rules: Rules) -> str:
        """The enemy console whose free roll opposes it, if any."""
        return ""

    def resisters(self, state: State, ship: Ship, attempt: Attempt) -> list[Ship]:
        return [state.by_id[attempt.target]]

    def contested(self, state: State, ship: Ship, attempt: Attempt) -> bool:
        """Whether its target's own action at this console opposes it."""
        return False

    def number(self, ship: Ship, console: str) -> int:
        """The difficulty, unless the GM has set another."""
        return ship.officers[console].difficulty or self.difficulty(ship, console)

    def veiled(self, view: Knowledge, target: str) -> bool:
        """Whether the number to reach comes from an earlier roll of the enemy's."""
        return False

    def margin(self, state: State, ship: Ship, attempt: Attempt) -> int:
        return attempt.total - self.number(ship, attempt.console)

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        return min(self.rungs, 1 + margin // RUNG)

    def gain(self, rules: Rules, grade: int) -> str:
        """A grade of success, in a word or two."""
        return "success"

    def improvement(self, rules: Rules, before: int, after: int) -> str:
        return self.gain(rules, after)

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        """Carry out the result, good or bad. Returns anything that the crew should be told."""
        raise NotImplementedError


class Assist(Action):
    """Gives Tactical +1, +2 or +3 against one target."""

    def __init__(self, name: str, console: str, title: str, rule: str) -> None:
        super().__init__(name, console, title, rule)
        self.aimed = True
        self.rungs = 3

    def about(self, rules: Rules) -> str:
        return "Adds to Tactical's attack."

    def resisted_at(self, rules: Rules) -> str:
        return self.console if rules.opposed_attacks else ""

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        if rules.opposed_attacks:
            return min(rules.opposed_most, 1 + margin // rules.opposed_step)
        return super().grade(rules, margin, total)

    def gain(self, rules: Rules, grade: int) -> str:
        return f"+{grade}"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        ship.now.bonuses.append((TACTICAL, attempt.target, self.title, grade))
        return f"+{grade} to the attack."
