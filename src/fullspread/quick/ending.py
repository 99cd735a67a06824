"""Q9: ships leave the fight, and the battle ends."""

from fullspread.core.battle import Outcome
from fullspread.core.dice import Dice
from fullspread.quick import modifiers, odds, rolling
from fullspread.quick.names import COMMAND, DISABLED, FLED
from fullspread.quick.narration import harm as tell
from fullspread.quick.ship import Ship
from fullspread.quick.state import State


def after_damage(state: State, dice: Dice) -> None:
    fighting = state.fighting()
    if all(ship.hull <= 0 for ship in fighting):
        survivor = _survivor(state, dice, fighting)
        survivor.hull = 1
        state.show(survivor)
        tell.holds_together(state, survivor)
    take_stock(state)
    if state.outcome is None:
        for ship in state.fighting():
            if ship.now.breaking_off:
                ship.status = FLED
        take_stock(state)


def _survivor(state: State, dice: Dice, ships: list[Ship]) -> Ship:
    least = max([ship.hull for ship in ships])
    tied = [ship for ship in ships if ship.hull == least]
    tied = [ship for ship in tied if ship.start.side.players] or tied
    if len({ship.side for ship in tied}) == 1:
        return tied[0]
    rolled = [(ship, modifiers.for_free_roll(ship, COMMAND)) for ship in tied]
    rolling.throw(state, dice, rolled)
    winner, best = rolled[0]
    for ship, attempt in rolled[1:]:
        if odds.contest(attempt.total, attempt.drama, best.total, best.drama, False) >= 0:
            winner, best = ship, attempt
    return winner


def take_stock(state: State) -> None:
    """Tell of each ship that has left the fight or come back, and end it if one side is left."""
    news = ""
    for ship in state.ships:
        if ship.hull <= 0 and ship.fighting():
            ship.status = DISABLED
        ship.hull = max(0, ship.hull)
        contact = state.contacts[ship.id]
        if contact.status != ship.status:
            contact.status, ship.attempts = ship.status, []
            news = tell.status(state, ship)
    standing: str | None = None
    for ship in state.ships:
        if ship.fighting():
            if standing is not None and standing != ship.side:
                return
            standing = ship.side
    end_battle(state, standing, news)


def end_battle(state: State, winner: str | None, reason: str) -> None:
    state.outcome = Outcome(winner, state.round, reason)
    for ship in state.ships:
        ship.attempts = []
    tell.ended(state, state.outcome)
