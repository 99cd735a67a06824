"""What may follow a roll: courage (Q1), Command's reroll (Q7), and placing an extra point (Q3)."""

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder
from fullspread.quick import modifiers, odds, results, rolling
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.engineering import EXTRA_POWER, uses_for_extra
from fullspread.quick.names import ACTION, COMMAND, ENGINEERING, TACTICAL
from fullspread.quick.narration import rolls as tell
from fullspread.quick.orders import SecondThoughts
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State


def offer(state: State, ship: Ship, attempt: Attempt, open: bool = True) -> None:
    """Say how the roll stands and, if it is `open`, what could still change that."""
    first = results.first_roll(ship, attempt)
    worth = results.worth(state, ship, attempt)
    attempt.failed = worth <= 0 if first.role == ACTION else worth < 0
    attempt.result = _result(state, first, worth) if state.narrated else ""
    attempt.goal = 0
    if attempt.offers:
        attempt.offers = []
    if not open or first.final:
        return
    reached = worth
    for cost in range(1, 1 + (ship.officers[attempt.roller].courage if attempt.roller else 0)):
        better = results.worth_at(state, ship, attempt, attempt.total + cost)
        if better > reached:
            gain = _improvement(state, first, worth, better) if state.narrated else ""
            attempt.offers.append((cost, gain))
            reached = better
    wanted = not ship.now.saving or attempt.console == TACTICAL
    if ship.now.holds_reroll and wanted and attempt.roller != COMMAND:
        attempt.goal = _goal(state, ship, attempt, worth)


def _result(state: State, first: Attempt, worth: int) -> str:
    if first.role != ACTION:
        return "they get through" if worth else "it holds them off"
    if not worth:
        return "a miss" if first.console == TACTICAL else "a failure"
    return ACTIONS[first.action].gain(state.rules, worth)


def _improvement(state: State, first: Attempt, before: int, after: int) -> str:
    if first.role != ACTION:
        return "less harm" if after else "a win"
    return ACTIONS[first.action].improvement(state.rules, before, after)


def _goal(state: State, ship: Ship, attempt: Attempt, worth: int) -> int:
    """Against an enemy's roll, which is secret, it can only say to beat the first."""
    best = odds.BEST + modifiers.for_reroll(ship, attempt).total
    if best <= attempt.total or results.worth_at(state, ship, attempt, best, 6) <= worth:
        return 0
    goal = attempt.total + 1
    while attempt.needed and results.worth_at(state, ship, attempt, goal) <= worth:
        goal += 1
    return max(1, goal)


def point_to_place(ship: Ship) -> bool:
    attempt = ship.attempt()
    if attempt is None or attempt.action != EXTRA_POWER.name:
        return False
    return not (attempt.failed or attempt.assigned)


def asked(ship: Ship) -> list[str]:
    """The consoles that have something to decide."""
    found: list[str] = []
    for attempt in ship.attempts:
        if attempt.offers and attempt.roller not in found:
            found.append(attempt.roller)
    if point_to_place(ship) and ENGINEERING not in found:
        found.append(ENGINEERING)
    if any(attempt.goal for attempt in ship.attempts) and COMMAND not in found:
        found.append(COMMAND)
    return found


def check(ship: Ship, order: SecondThoughts) -> None:
    for console, spend in order.spend.items():
        attempt = ship.attempt(order.on.get(console) or ACTION)
        costs = [] if attempt is None or attempt.roller != console else attempt.offers
        if spend and spend not in [cost for cost, _ in costs]:
            raise IllegalOrder("Courage is spent only on your own roll, as one of its offers.")
    rerolled = ship.attempt(order.reroll)
    if order.reroll and (rerolled is None or not rerolled.goal):
        raise IllegalOrder("There is no such reroll on offer.")
    if order.system and order.system not in uses_for_extra(ship):
        raise IllegalOrder(f"An extra point can go to: {', '.join(uses_for_extra(ship))}.")


def resolve(state: State, dice: Dice, orders: list[tuple[Ship, SecondThoughts]]) -> None:
    """Rerolls come first, and courage is kept if one has done its work already."""
    before = [
        (ship, attempt, results.worth(state, ship, attempt))
        for ship in state.ships
        for attempt in ship.attempts
    ]
    rerolls: list[tuple[Ship, Attempt]] = []
    for ship, order in orders:
        _place_point(ship, order.system)
        ship.now.saving = ship.now.saving or order.save_for_attack
        original = ship.attempt(order.reroll)
        if original is not None:
            ship.now.holds_reroll = False
            rerolls.append((ship, modifiers.for_reroll(ship, original)))
    if rerolls:
        rolling.throw(state, dice, rerolls)
    # Each side's courage is judged by what it could see: its own reroll, but not the enemy's.
    spent: list[tuple[Ship, Attempt, int]] = []
    for ship, order in orders:
        first_rolls = ship.attempts
        ship.attempts = first_rolls + [again for whose, again in rerolls if whose is ship]
        spent += _worthwhile(state, ship, order)
        ship.attempts = first_rolls
    for ship, attempt, cost in spent:
        ship.officers[attempt.roller].courage -= cost
        attempt.total += cost
        attempt.modifiers.append(("Courage", cost))
        tell.courage(state, ship, attempt, cost)
    for ship, again in rerolls:
        ship.attempts.append(again)
        offer(state, ship, again)
    # An officer is asked again if the enemy has since made the result worse, or if they spent
    # courage on another roll, since one answer covers only one.
    for ship, attempt, worth in before:
        elsewhere = [a for whose, a, _ in spent if whose is ship and a.roller == attempt.roller]
        unanswered = bool(elsewhere) and attempt not in elsewhere and state.look == 1
        offer(state, ship, attempt, unanswered or results.worth(state, ship, attempt) < worth)


def _place_point(ship: Ship, system: str) -> None:
    attempt = ship.attempt()
    if attempt is not None and attempt.action == EXTRA_POWER.name and not attempt.assigned:
        attempt.assigned = bool(system) or not attempt.failed
        attempt.option = system


def _worthwhile(state: State, ship: Ship, order: SecondThoughts) -> list[tuple[Ship, Attempt, int]]:
    found: list[tuple[Ship, Attempt, int]] = []
    for console, cost in order.spend.items():
        attempt = ship.attempt(order.on.get(console) or ACTION) if cost else None
        if attempt is not None and attempt.roller == console:
            bettered = results.worth_at(state, ship, attempt, attempt.total + cost)
            if bettered > results.worth(state, ship, attempt):
                found.append((ship, attempt, cost))
    return found
