"""Q1 and Q2: one console rolls, on all ships together."""

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING, SECRET
from fullspread.quick import modifiers, odds, picking, results
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.command import COORDINATE, HOLD_REROLL, TAKE_OVER
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import ACTION, COMMAND, FREE, LEFTOVER
from fullspread.quick.narration import rolls as tell
from fullspread.quick.ship import Attempt, Pick, Ship
from fullspread.quick.state import State


def rolls_in(ship: Ship, stage: str) -> bool:
    plan = ship.now.plan
    if not ship.fighting():
        return False
    if stage == LEFTOVER:
        return ship.now.holds_reroll
    if stage == COMMAND and stage in plan:
        return plan[stage].action not in (HOLD_REROLL.name, TAKE_OVER.name)
    return stage in plan and ship.powered(ship.power, stage)


def upcoming(view: Knowledge, ship: Ship) -> Attempt:
    """The roll for its action in this stage, given that it has one."""
    console = COMMAND if view.stage == LEFTOVER else view.stage
    if view.stage == LEFTOVER:
        pick = Pick(COORDINATE.name, "", ship.now.plan[COMMAND].option)
    else:
        pick = picking.as_it_stands(view, ship, console)
    return modifiers.for_action(ship, console, pick, ship.power, ship.now.taken_over)


def roll_console(state: State, dice: Dice) -> None:
    rolled: list[tuple[Ship, Attempt]] = []
    for ship in state.ships:
        if rolls_in(ship, state.stage):
            ship.attempts = [upcoming(state.view(ship.side), ship)]
            rolled.append((ship, ship.attempts[0]))
    for ship, attempt in list(rolled):
        action = ACTIONS[attempt.action]
        console = action.resisted_at(state.rules)
        opposed = not ship.officers[attempt.console].difficulty
        if opposed and action.contested(state, ship, attempt):
            attempt.rivals = [attempt.target]
        elif opposed and console:
            for foe in action.resisters(state, ship, attempt):
                if not foe.powered(foe.power, console):
                    continue
                attempt.rivals.append(foe.id)
                if foe.attempt(FREE) is None:
                    foe.attempts.append(modifiers.for_free_roll(foe, console))
                    rolled.append((foe, foe.attempts[-1]))
        attempt.needed = open_number(state, ship, attempt)
    throw(state, dice, rolled)


def open_number(state: State, ship: Ship, attempt: Attempt) -> int:
    """What an action's roll needs, or 0 if its side may not know."""
    action = ACTIONS[attempt.action]
    if attempt.rivals or action.veiled(state.view(ship.side), attempt.target):
        return 0
    return max(0, action.number(ship, attempt.console))


def throw(state: State, dice: Dice, rolled: list[tuple[Ship, Attempt]]) -> None:
    """Everyone's dice are asked for at once, and then any lone Drama Die's second roll."""
    for ship, attempt in rolled:
        _throw(state, dice, ship, attempt)
    dice.settle()
    for ship, attempt in rolled:
        if len(attempt.faces) == 1 and attempt.faces[0] == 6:
            attempt.faces.append(dice.roll(6, ship.id, _owner(attempt), attempt.role, 1))
    dice.settle()
    for ship, attempt in rolled:
        if attempt.faces:
            attempt.drama = attempt.faces[0]
            attempt.total += odds.value(attempt.faces)
        if attempt.roller:
            ship.officers[attempt.roller].rolls += 1
        tell.rolled(state, ship, attempt)


def _owner(attempt: Attempt) -> str:
    return attempt.roller or BOOKKEEPING


def _throw(state: State, dice: Dice, ship: Ship, attempt: Attempt) -> None:
    if take_decided(state, ship, attempt):
        # The Drama Die is rolled all the same, since it breaks ties.
        attempt.drama = dice.roll(6, ship.id, SECRET, attempt.role)
        return
    given = dice.total(ship.id, attempt.role)
    if given is None:
        owner = _owner(attempt)
        attempt.faces = [dice.roll(6, ship.id, owner, attempt.role, i) for i in range(attempt.dice)]
    else:
        attempt.total += given - attempt.modifiers[0][1]
        attempt.modifiers[0] = ("Dice and skill", given)


def take_decided(state: State, ship: Ship, attempt: Attempt) -> bool:
    """Q11: use up any total that the GM has decided for this roll. A reroll never has one."""
    decided = state.decided[ship.id].totals
    key = attempt.console if attempt.role == ACTION else attempt.role
    total = decided.get(key, 0)
    if total:
        attempt.faces, attempt.modifiers = [], [("Total", total)]
        attempt.total, attempt.final = total, True
        decided[key] = 0
    return total > 0


class _Earned:
    def __init__(self, state: State, ship: Ship, attempt: Attempt) -> None:
        self.ship = ship
        self.attempt = attempt
        self.margin = results.margin(state, ship, attempt)
        self.grade = results.grade_of(state, ship, attempt, self.margin)


def settle(state: State) -> None:
    """Every result stands before any takes effect."""
    earned = [
        _Earned(state, ship, attempt)
        for ship in state.ships
        for attempt in ship.attempts
        if attempt.role == ACTION
    ]
    for result in earned:
        result.ship.officers[result.attempt.console].favour = 0
    for result in earned:
        ship, attempt, margin, grade = result.ship, result.attempt, result.margin, result.grade
        best = results.standing(ship, attempt)
        attempt.total, attempt.drama, attempt.faces = best.total, best.drama, best.faces
        if grade:
            officer = ship.officers[best.roller]
            officer.successes += 1
            officer.shone = state.round
        effect = ACTIONS[attempt.action].apply(state, ship, attempt, grade)
        tell.result(state, ship, attempt, margin, grade, effect)
        ship.officers[attempt.console].difficulty = 0
    for ship in state.ships:
        ship.attempts = []
