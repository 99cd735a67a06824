"""Plays a battle out between computer captains."""

from collections.abc import Callable

from fullspread.core.battle import Battle, Captain, Outcome
from fullspread.core.dice import Dice
from fullspread.core.events import Event


def play(
    battle: Battle,
    captains: dict[str, Captain],
    dice: Dice,
    watch: Callable[[list[Event]], None] | None = None,
) -> tuple[Outcome, int]:
    """Return the outcome and the number of orders given. `watch` is called after each step."""
    orders = 0
    while True:
        outcome = battle.outcome()
        if outcome is not None:
            return outcome, orders
        for decision in battle.awaiting():
            if decision.routine:
                battle.submit(decision, battle.default(decision))
                continue
            view = battle.knowledge(decision.side)
            battle.submit(decision, captains[decision.side].decide(view, decision))
            orders += 1
        events = battle.advance(dice)
        if watch is not None:
            watch(events)
