"""What a roll has earned, as the dice now stand."""

from fullspread.core.numbers import lowest
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.names import ACTION, FREE, REROLL
from fullspread.quick.odds import contest
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State


def standing(ship: Ship, attempt: Attempt) -> Attempt:
    """Q7: the better of a first roll and its reroll."""
    again = ship.attempt(REROLL) if len(ship.attempts) > 1 else None
    if again is not None and again.original == attempt.role and again.total > attempt.total:
        return again
    return attempt


def first_roll(ship: Ship, attempt: Attempt) -> Attempt:
    return ship.attempt(attempt.original or attempt.role) or attempt


def margin(state: State, ship: Ship, attempt: Attempt) -> int:
    """Of an action's roll: under 0 for a failure."""
    action, best = ACTIONS[attempt.action], standing(ship, attempt)
    if not attempt.rivals:
        return action.margin(state, ship, best)
    resisted = bool(action.resisted_at(state.rules))
    margins: list[int] = []
    for id in attempt.rivals:
        rival = state.by_id[id]
        theirs = rival.attempt(FREE if resisted else ACTION)
        if theirs is not None:
            theirs = standing(rival, theirs)
            began = resisted or state.leads(ship, rival)
            margins.append(contest(best.total, best.drama, theirs.total, theirs.drama, began))
    return lowest(margins, margins[0]) if margins else action.margin(state, ship, best)


def grade(state: State, ship: Ship, attempt: Attempt) -> int:
    return grade_of(state, ship, attempt, margin(state, ship, attempt))


def grade_of(state: State, ship: Ship, attempt: Attempt, by: int) -> int:
    if by < 0:
        return 0
    return ACTIONS[attempt.action].grade(state.rules, by, standing(ship, attempt).total)


def worth(state: State, ship: Ship, attempt: Attempt) -> int:
    """More is better for the ship. A free roll's is 0 if it stops everything, and else less."""
    first = first_roll(ship, attempt)
    if first.role == ACTION:
        return grade(state, ship, first)
    lost = 0
    for other in state.ships:
        theirs = other.attempt()
        resisted = theirs is not None and bool(ACTIONS[theirs.action].resisted_at(state.rules))
        if theirs is not None and resisted and ship.id in theirs.rivals:
            lost += grade(state, other, theirs)
    return -lost


def worth_at(state: State, ship: Ship, attempt: Attempt, total: int, drama: int = 0) -> int:
    """If the roll had this total, and any other Drama Die."""
    actual = attempt.total, attempt.drama
    attempt.total, attempt.drama = total, drama or attempt.drama
    found = worth(state, ship, attempt)
    attempt.total, attempt.drama = actual
    return found
