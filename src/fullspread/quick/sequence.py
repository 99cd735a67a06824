"""Q2: the round, one step at a time."""

from fullspread.core.dice import Dice
from fullspread.core.events import SECRET
from fullspread.core.goals import EXPECTED
from fullspread.quick import damage, ending, picking, reconsidering, rolling
from fullspread.quick.names import (
    CONSOLES,
    DAMAGE,
    FIGHTING,
    LIFE_SUPPORT,
    OPENING,
    PICKING,
    STAGE_NUMBERS,
    STAGES,
)
from fullspread.quick.narration import harm as tell
from fullspread.quick.narration import rulings
from fullspread.quick.orders import Actions, SecondThoughts
from fullspread.quick.ship import Round, Ship
from fullspread.quick.state import State


def is_scene(state: State) -> bool:
    """Whether each player is to roll their own dice. A reroll or a held-over roll needs no word."""
    return not state.look and state.stage in CONSOLES


def resolve(state: State, dice: Dice) -> None:
    stage = state.stage
    if stage == OPENING:
        if state.round == 1:
            state.voice = dice.roll(60, "", SECRET, "narration")
        tell.round_begins(state)
    elif stage == PICKING:
        for ship in state.fighting():
            order = state.orders[ship.id]
            assert isinstance(order, Actions)
            picking.carry_out(ship, order)
        ending.take_stock(state)
    elif stage == DAMAGE:
        damage.resolve(state, dice)
        ending.after_damage(state, dice)
    elif not _console_is_done(state, dice):
        return
    if state.outcome is None:
        _move_on(state)


def _console_is_done(state: State, dice: Dice) -> bool:
    if state.look:
        answers: list[tuple[Ship, SecondThoughts]] = []
        for ship in state.ships:
            order = state.orders.get(ship.id)
            if isinstance(order, SecondThoughts):
                answers.append((ship, order))
        reconsidering.resolve(state, dice, answers)
    else:
        rolling.roll_console(state, dice)
        for ship in state.ships:
            for attempt in ship.attempts:
                reconsidering.offer(state, ship, attempt)
    if any(ship.attempts and reconsidering.asked(ship) for ship in state.ships):
        state.look += 1
        return False
    state.look = 0
    rolling.settle(state)
    ending.take_stock(state)
    return True


def _move_on(state: State) -> None:
    for number in range(STAGE_NUMBERS[state.stage] + 1, len(STAGES)):
        stage = STAGES[number]
        if stage in (PICKING, DAMAGE) or any(rolling.rolls_in(ship, stage) for ship in state.ships):
            state.stage = stage
            return
    ending.take_stock(state, True)
    if state.outcome is not None:
        return
    if state.round >= state.rules.round_limit:
        ending.end_battle(state, None, "Neither side can finish it.")
        return
    state.round += 1
    state.stage = OPENING
    for ship in state.ships:
        if ship.status == EXPECTED and ship.arrives <= state.round:
            ship.status = state.contacts[ship.id].status = FIGHTING
            state.muster()
            if state.narrated:
                rulings.arrives(state, ship)
        ship.airless = 0 if ship.points(ship.power, LIFE_SUPPORT) else ship.airless + 1
        carried, ship.now = ship.now.carried, Round()
        ship.now.bonuses = carried
        for officer in ship.officers.values():
            officer.steadied = False
        state.show(ship)
