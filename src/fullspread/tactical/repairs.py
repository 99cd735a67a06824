"""T8: repair, and then T6's repower."""

from typing import cast

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical.crew import COMMUNICATIONS, casualty_penalty
from fullspread.tactical.gunnery import Modifiers, total
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import harm as tell
from fullspread.tactical.orders import Repair
from fullspread.tactical.power import repower
from fullspread.tactical.ship import HELPLESS_CASUALTIES, Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import CHOICE, NOTHING, ROUTINE, Step
from fullspread.tactical.systems import System


def repair_modifiers(ship: Ship, system: System) -> Modifiers:
    found = [("base", system.repair_number())]
    if system.failed_repairs:
        found.append(("earlier tries", system.failed_repairs))
    if casualty_penalty(ship.casualties):
        found.append(("casualties", -casualty_penalty(ship.casualties)))
    return found


def obstacle(ship: Ship, system: System) -> str:
    if not system.out:
        return "it is working"
    if system.destroyed():
        return "it is destroyed"
    if system.just_hit:
        return "it was hit in this phase"
    if ship.bridge_hit:
        return "the bridge was hit in this phase"
    if ship.casualties >= HELPLESS_CASUALTIES:
        return "too few of the crew are left"
    return ""


def repairable(ship: Ship) -> list[System]:
    return [system for system in ship.systems if system.out and not obstacle(ship, system)]


def _named(ship: Ship, id: str) -> System:
    for system in ship.systems:
        if system.id == id:
            return system
    raise IllegalOrder(f"{ship.name} has no such system.")


class Repairing(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not ship.fighting():
            return NOTHING
        if not any(system.out for system in ship.systems):
            return ROUTINE if ship.ever_exposed or ship.exposed or ship.cloaked else NOTHING
        return CHOICE if len(repairable(ship)) > 1 else ROUTINE

    def default(self, view: Knowledge, ship: Ship) -> Order:
        systems = repairable(ship)
        return Repair(systems[0].id if systems else "")

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        id = cast(Repair, order).system
        if id:
            system = _named(ship, id)
            reason = obstacle(ship, system)
            if reason:
                raise IllegalOrder(f"No repair on the {system.name}: {reason}.")

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            if ship.id in state.orders:
                id = cast(Repair, state.orders[ship.id]).system
                if id:
                    _repair(state, dice, ship, _named(ship, id))
            repower(ship)


def _repair(state: State, dice: Dice, ship: Ship, system: System) -> None:
    found = repair_modifiers(ship, system)
    face = dice.roll(10, ship.id, COMMUNICATIONS, "repair")
    system.out = face > total(found)
    system.failed_repairs = system.failed_repairs + 1 if system.out else 0
    if state.narrated:
        tell.repair(state, ship, system, face, found)
