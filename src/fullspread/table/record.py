"""The record of a game: a header, then entries in the order in which they happened.

The header holds the set-up, the seed and who plays each side. An entry is an `order`, the
`events` of one step, or a `snapshot` taken wherever the game waits for a person or has ended.
Routine decisions that passed by default leave no entry.
"""

from fullspread.core.battle import Battle, Decision
from fullspread.core.dice import KeyedDice
from fullspread.core.events import Data, Event
from fullspread.core.orders import Order

FORMAT = 1


def header(setup: Data, seed: str, seats: dict[str, str]) -> Data:
    return {"format": FORMAT, "setup": setup, "seed": seed, "seats": seats}


def order_entry(decision: Decision, order: Order, key: str = "") -> Data:
    return {"type": "order", "decision": decision.id, "parts": order.to_parts(), "key": key}


def events_entry(events: list[Event]) -> Data:
    return {"type": "events", "events": [event.to_data() for event in events]}


def snapshot_entry(battle: Battle) -> Data:
    return {"type": "snapshot", "state": battle.to_data()}


def replay(battle: Battle, seed: str, entries: list[Data]) -> list[Data]:
    """Give a new battle the recorded orders again, and return the events that follow.

    This holds only within one version of the rules. Games resume from snapshots instead.
    """
    orders = {entry["decision"]: entry["parts"] for entry in entries if entry["type"] == "order"}
    dice = KeyedDice(seed)
    events: list[Data] = []
    while battle.outcome() is None:
        for decision in battle.awaiting():
            if decision.id in orders or decision.routine:
                order = battle.default(decision)
                order.fill(orders.get(decision.id, {}))
                battle.submit(decision, order)
        if battle.awaiting():
            break
        events += [event.to_data() for event in battle.advance(dice)]
    return events
