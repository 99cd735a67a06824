"""Q11: the GM's hand. Nobody else is told what it does."""

from typing import Final

from fullspread.core.events import REFEREE, Data
from fullspread.core.goals import EXPECTED
from fullspread.core.orders import IllegalOrder, MalformedOrder, check_shape
from fullspread.quick import dials, ending, reconsidering, results, rolling
from fullspread.quick.actions.improvised import STORY, SUBJECTS
from fullspread.quick.names import BAYS, FACINGS, RESERVE
from fullspread.quick.narration import rulings as tell
from fullspread.quick.scenario import MOST
from fullspread.quick.ship import Idea, Ship
from fullspread.quick.state import State

_RULINGS: Final[dict[str, Data]] = {
    "set": {"ship": str, "dial": str, "value": int, "announce": bool},
    "arrive": {"ship": str},
    "improvise": {
        "ship": str,
        "station": str,
        "text": str,
        "difficulty": int,
        "effect": str,
        "target": str,
        "subject": str,
        "amount": int,
    },
    "end": {"winner": str, "reason": str},
}
_USUAL: Final[dict[str, Data]] = {
    "set": {"announce": False},
    "improvise": {"difficulty": 7, "effect": STORY, "target": "", "subject": "", "amount": 0},
}


def perform(state: State, act: Data, by: list[str]) -> None:
    """It may raise part-way: the caller undoes it."""
    kind = str(act.get("kind"))
    if REFEREE not in by:
        raise IllegalOrder("Only the GM can do that.")
    if kind not in _RULINGS:
        raise MalformedOrder(f"An act's kind is one of: {', '.join(_RULINGS)}.")
    act = {name: value for name, value in {**_USUAL.get(kind, {}), **act}.items() if name != "kind"}
    check_shape(kind, act, _RULINGS[kind])
    if state.outcome is not None:
        raise IllegalOrder("The battle is over.")
    if kind == "end":
        if act["winner"] and act["winner"] not in [side.id for side in state.scenario.sides]:
            raise IllegalOrder("There is no such side.")
        ending.end_battle(state, act["winner"] or None, act["reason"] or "The fight is over.")
        return
    ship = _ship(state, act["ship"])
    if kind == "arrive":
        tell.arrives(state, ship)
    elif kind == "improvise":
        _improvise(state, ship, act)
    else:
        _set(state, ship, act)


def _ship(state: State, id: str) -> Ship:
    if id not in state.by_id:
        raise IllegalOrder("There is no such ship.")
    return state.by_id[id]


def _improvise(state: State, ship: Ship, act: Data) -> None:
    if act["station"] not in ship.consoles():
        raise IllegalOrder("Nobody is at that console.")
    if act["effect"] not in SUBJECTS:
        raise IllegalOrder(f"The effects are: {', '.join(SUBJECTS)}.")
    subjects = SUBJECTS[act["effect"]]
    if subjects and act["subject"] not in subjects:
        raise IllegalOrder(f"That effect's subject is one of: {', '.join(subjects)}.")
    if not 1 <= act["difficulty"] <= 30:
        raise IllegalOrder("A difficulty runs from 1 to 30.")
    if act["effect"] != STORY and not 1 <= act["amount"] <= MOST:
        raise IllegalOrder(f"An amount runs from 1 to {MOST}.")
    if EXPECTED in (ship.status, _ship(state, act["target"] or ship.id).status):
        raise IllegalOrder("That ship has yet to arrive.")
    idea = ship.ideas[act["station"]] = Idea()
    idea.text, idea.difficulty, idea.effect = act["text"], act["difficulty"], act["effect"]
    idea.target = _ship(state, act["target"] or ship.id).id
    idea.subject, idea.amount = act["subject"], act["amount"]
    tell.allowed(state, ship, act["station"], idea)
    _look_again(state)


def _set(state: State, ship: Ship, act: Data) -> None:
    wire = dials.panel_of(state, ship).wire(act["dial"])
    wire.turn(act["value"])
    tell.changed(state, ship, wire.dial, act["value"], act["announce"])
    # A figure set above its full value raises that; a full value set lower takes it down.
    raising = wire.dial.group == "Ship"
    for facing in FACINGS:
        now, full = ship.shields[facing], ship.full[facing]
        ship.full[facing] = max(now, full) if raising else full
        ship.shields[facing] = min(now, ship.full[facing])
    ship.full_hull = max(ship.hull, ship.full_hull) if raising else ship.full_hull
    ship.hull = min(ship.hull, ship.full_hull)
    if wire.name == "status" and ship.fighting():
        ship.hull = max(1, ship.hull)
    _balance_power(ship)
    for attempt in ship.attempts:
        if rolling.take_decided(state, ship, attempt):
            ship.attempts = [other for other in ship.attempts if other.original != attempt.role]
    state.show(ship)
    ending.take_stock(state)
    _look_again(state)


def _balance_power(ship: Ship) -> None:
    ship.power[RESERVE] += len(BAYS) - ship.tied - sum(ship.power.values())
    while ship.power[RESERVE] < 0:
        ship.power[max(BAYS, key=lambda bay: ship.power[bay])] -= 1
        ship.power[RESERVE] += 1


def _look_again(state: State) -> None:
    """Rolls that were still open are offered afresh, as they now stand."""
    for ship in state.ships:
        for attempt in ship.attempts:
            if attempt.action:
                attempt.needed = rolling.open_number(state, ship, results.first_roll(ship, attempt))
            open = state.look == 1 or bool(attempt.offers or attempt.goal)
            reconsidering.offer(state, ship, attempt, open)
