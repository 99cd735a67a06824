"""T12 and H12: evading missiles that have hit. Then the damage step, in which the hits land."""

from typing import Final, cast

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical import damage
from fullspread.tactical.crew import COMMAND, HELM
from fullspread.tactical.gunnery import can_turn
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import moving as tell_move
from fullspread.tactical.narration import shooting as tell
from fullspread.tactical.orders import Dodge
from fullspread.tactical.settings import percent_up
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import CHOICE, NOTHING, ROUTINE, Step
from fullspread.tactical.stress import strain
from fullspread.tactical.victory import disable_crippled

DODGE_NUMBER: Final = 3


def officers_roll(ship: Ship) -> bool:
    """H12."""
    return ship.rules.officers_evade and ship.has_officers()


def better_roller(ship: Ship) -> str:
    return COMMAND if ship.skill(COMMAND) > ship.skill(HELM) else HELM


def dodge_roll(ship: Ship, roller: str) -> tuple[int, int]:
    """The die, and the number needed on it."""
    return (100, ship.skill(roller)) if officers_roll(ship) else (10, DODGE_NUMBER)


def grazed(ship: Ship, full: int) -> int:
    """What an evaded missile does."""
    if ship.rules.halves_round_down:
        return full * ship.rules.graze_percent // 100
    return percent_up(full, ship.rules.graze_percent)


def _obstacle(ship: Ship) -> str:
    if not can_turn(ship):
        return "Evading missiles needs movement points and a working manoeuvre grid."
    if ship.evading:
        return "A ship already in evasive manoeuvres cannot also evade missiles."
    if ship.superstructure <= ship.rules.frail_superstructure:
        return "The superstructure is too weak to bear evading."
    return ""


class Dodging(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not (ship.incoming and ship.movement and ship.fighting()):
            return NOTHING
        if ship.evading or ship.design.station:
            return NOTHING
        return ROUTINE if _obstacle(ship) else CHOICE

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Dodge(0, better_roller(ship))

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        dodge = cast(Dodge, order)
        if dodge.turn not in (-1, 0, 1):
            raise IllegalOrder("Evading turns the ship one hexside: -1 or 1.")
        if dodge.roller not in (COMMAND, HELM):
            raise IllegalOrder("Command or helm makes the roll to evade.")
        if dodge.turn and _obstacle(ship):
            raise IllegalOrder(_obstacle(ship))

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            if ship.id in state.orders:
                dodge = cast(Dodge, state.orders[ship.id])
                if dodge.turn:
                    _dodge(state, dice, ship, dodge)


def _dodge(state: State, dice: Dice, ship: Ship, dodge: Dodge) -> None:
    sides, needed = dodge_roll(ship, dodge.roller)
    face = dice.roll(sides, ship.id, dodge.roller if sides == 100 else HELM, "evade missiles")
    if face <= needed:
        for hit in state.hits:
            if hit.missile and hit.target == ship.id:
                hit.damage = grazed(ship, hit.damage)
    ship.dodge_turn = dodge.turn
    if state.narrated:
        tell.dodge(state, ship, dodge.roller, sides, face, needed)
    strain(state, ship, 0, 1, "evading")


class Landing(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        for hit in state.hits:
            damage.strike(state, dice, state.by_id[hit.target], hit.shield, hit.damage, hit.group)
        state.hits = []
        for ship in state.ships:
            ship.incoming.clear()
            if ship.dodge_turn:
                ship.facing = (ship.facing + ship.dodge_turn) % 6
                state.show(ship)
                if state.narrated:
                    tell_move.heading_change(state, ship, ship.dodge_turn, "T12")
                ship.dodge_turn = 0
        disable_crippled(state)
