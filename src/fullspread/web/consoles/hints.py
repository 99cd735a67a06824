"""Puts the admiral's order into a line, with the figures that speak for it."""

from fullspread.core.orders import Order
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.orders import Actions, SecondThoughts
from fullspread.quick.ship import Ship
from fullspread.web.consoles.cards import in_words


def reason(
    view: Knowledge, ship: Ship, order: Order, stations: list[str], foreseen: tuple[int, int] | None
) -> str:
    if isinstance(order, SecondThoughts):
        return _second_thoughts(ship, order, stations)
    assert isinstance(order, Actions)
    picks = [order.picks[console] for console in ship.consoles() if console in stations]
    line = "; ".join(in_words(view, pick) for pick in picks) + "."
    if len(picks) == 1:
        line += f" {ACTIONS[picks[0].action].about(view.rules)}"
    if foreseen is None:
        return line
    return f"{line} Likely damage in two rounds: {foreseen[0]} done, {foreseen[1]} taken."


def _second_thoughts(ship: Ship, order: SecondThoughts, stations: list[str]) -> str:
    parts, found = order.to_parts(), []
    for attempt in ship.attempts:
        part = parts[attempt.roller] if attempt.roller in stations else {}
        if part.get("spend") and part["on"] == attempt.role:
            found.append(f"Spend {part['spend']} courage: {dict(attempt.offers)[part['spend']]}.")
    if any(parts[station].get("reroll") for station in stations):
        found.append("Reroll it: the roll matters, and there is a fair chance to better it.")
    if any(parts[station].get("system") for station in stations):
        found.append(f"Give the point to {order.system}, which needs it most.")
    return " ".join(found) or "Let it stand: what could be gained is not worth the cost."
