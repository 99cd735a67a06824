"""Q8, and the extra point from Q3."""

from typing import Final

from fullspread.quick.actions.action import Action
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import (
    AFT,
    ENGINEERING,
    FACINGS,
    FORE,
    HULL,
    LIFE_SUPPORT,
    MANOEUVRING,
    SENSORS,
    SHIELDS,
    WEAPONS,
    other_facing,
)
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State

REINFORCEMENT: Final = 30
SHIFT_RATIO: Final = 2


def uses_for_extra(ship: Ship) -> list[str]:
    """Where an extra point would do something."""
    dark = [system for system in (SHIELDS, LIFE_SUPPORT) if not ship.power[system]]
    return [WEAPONS, MANOEUVRING, SENSORS, *dark]


class ExtraPower(Action):
    """The attempt's option is filled in after the roll."""

    def about(self, rules: Rules) -> str:
        return "One more point for this round, placed after the roll."

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.strain()

    def gain(self, rules: Rules, grade: int) -> str:
        return "a point"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        ship.now.extra = attempt.option or WEAPONS
        return f"An extra point for {ship.now.extra}."


class ShieldWork(Action):
    """Its option is the shield that gains."""

    def __init__(self, name: str, title: str, points: int) -> None:
        super().__init__(name, ENGINEERING, title, "Q8")
        self.shield_points = points

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.rules.shield_difficulty


class Reinforce(ShieldWork):
    def about(self, rules: Rules) -> str:
        cost = "ties up" if rules.reinforcing_ties_power else "needs"
        return f"Returns {REINFORCEMENT} to a shield, and {cost} a second point on Shields."

    def options(self, ship: Ship) -> list[str]:
        return [facing for facing in FACINGS if ship.shields[facing] < ship.full[facing]]

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        if not self.options(ship):
            return "Both shields are at full strength."
        return "" if power[SHIELDS] > 1 else "It needs a second point on Shields."

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        facing = attempt.option
        ship.set_shield(facing, ship.shields[facing] + REINFORCEMENT)
        state.show(ship)
        told = f"The {facing} shield is at {ship.shields[facing]}."
        if not (state.rules.reinforcing_ties_power and ship.power[SHIELDS]):
            return told
        ship.power[SHIELDS] -= 1
        ship.tied += 1
        return f"{told} That point of power is tied up."


class Shift(ShieldWork):
    def about(self, rules: Rules) -> str:
        most = rules.most_shifted
        return f"Gives one shield up to {most}, and takes twice that from the other."

    def amount(self, ship: Ship, facing: str) -> int:
        room = ship.full[facing] - ship.shields[facing]
        spare = ship.shields[other_facing(facing)] // SHIFT_RATIO
        given = min(ship.rules.most_shifted, min(room, spare))
        return given if ship.shields[facing] + given >= ship.rules.collapse_under else 0

    def options(self, ship: Ship) -> list[str]:
        return [facing for facing in FACINGS if self.amount(ship, facing) > 0]

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        if not self.options(ship):
            return "Neither shield can give the other anything."
        return "" if power[SHIELDS] else "The shields have no power."

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        facing, source = attempt.option, other_facing(attempt.option)
        given = self.amount(ship, facing)
        ship.set_shield(facing, ship.shields[facing] + given)
        ship.set_shield(source, ship.shields[source] - SHIFT_RATIO * given)
        state.show(ship)
        return f"The shields are at {ship.shields[FORE]} fore and {ship.shields[AFT]} aft."


class Repair(Action):
    def about(self, rules: Rules) -> str:
        return f"Mends a damaged system, or {rules.repair_hull} hull."

    def options(self, ship: Ship) -> list[str]:
        return [*ship.damaged, HULL] if ship.hull < ship.full_hull else list(ship.damaged)

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        return "" if self.options(ship) else "Nothing is damaged."

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.strain()

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        if not grade:
            return ""
        times = state.rules.teams_factor if ship.now.teams else 1
        if attempt.option == HULL:
            ship.hull = min(ship.full_hull, ship.hull + times * state.rules.repair_hull)
            told = f"The hull is at {ship.hull}."
        else:
            others = [system for system in ship.damaged if system != attempt.option]
            ship.damaged = others[times - 1 :]
            told = f"Mended: {', '.join([attempt.option, *others[: times - 1]])}."
        state.show(ship)
        return told


EXTRA_POWER: Final = ExtraPower("extra-power", ENGINEERING, "Extra power", "Q3")
REINFORCE: Final = Reinforce("reinforce", "Reinforce", 2)
SHIFT: Final = Shift("shift", "Shift", 1)
REPAIR: Final = Repair("repair", ENGINEERING, "Repair", "Q8")
