"""A quick battle's changing state as plain data, and back again in place."""

from typing import Final

from fullspread.core.battle import Outcome
from fullspread.core.events import REFEREE, Data
from fullspread.core.fields import OUTCOME, PROGRESS, Fields
from fullspread.quick.knowledge import HULL_WORDS, SHIELD_WORDS, Contact, Knowledge
from fullspread.quick.names import PICKING
from fullspread.quick.orders import SecondThoughts
from fullspread.quick.picking import default
from fullspread.quick.ship import Attempt, Idea, Pick, Ship
from fullspread.quick.state import Hit, State

STATE: Final = Fields("round stage look voice")
SHIP: Final = Fields(
    """status dice skill full_hull hull taken tied emergency airless salvos suppressed
    failed_escapes arrives left_in_round""",
    "people full shields damaged power rescued",
)
OFFICER: Final = Fields(
    "dice skill courage shaken steadied favour difficulty rolls successes shone", "shocks"
)
ROUND: Final = Fields(
    "taken_over holds_reroll saving extra dodge dodge_drama dodging breaking_off beamed teams",
    "shielded strikes offers located",
)
PICK: Final = Fields("action target option")
IDEA: Final = Fields("text difficulty effect target subject amount")
ATTEMPT: Final = Fields(
    "role console roller action target option original dice total drama needed result failed goal "
    "final assigned",
    "faces rivals",
)
HIT: Final = Fields("attacker target damage system")


def save(state: State) -> Data:
    return {
        **STATE.read(state),
        "ships": {ship.id: save_ship(ship) for ship in state.ships},
        "decided": {id: dict(decided.totals) for id, decided in state.decided.items()},
        "goals": {progress.side: PROGRESS.read(progress) for progress in state.progress},
        "hits": [HIT.read(hit) for hit in state.hits],
        "orders": {id: order.to_parts() for id, order in state.orders.items()},
        "outcome": None if state.outcome is None else OUTCOME.read(state.outcome),
    }


def save_ship(ship: Ship) -> Data:
    now = ship.now
    return {
        **SHIP.read(ship),
        "officers": {console: OFFICER.read(who) for console, who in ship.officers.items()},
        "ideas": {console: IDEA.read(idea) for console, idea in ship.ideas.items()},
        "attempts": [_save_attempt(attempt) for attempt in ship.attempts],
        "now": {
            **ROUND.read(now),
            "plan": {console: PICK.read(pick) for console, pick in now.plan.items()},
            "bonuses": [list(bonus) for bonus in now.bonuses],
            "carried": [list(bonus) for bonus in now.carried],
        },
    }


def own_ship(view: Knowledge, ship: Ship) -> Data:
    """Q11: less what would show the GM's hand, or an enemy's figures, to any but the GM."""
    data = save_ship(ship)
    if view.side.id != REFEREE:
        for officer in data["officers"].values():
            del officer["difficulty"]
        for attempt in data["attempts"]:
            del attempt["final"]
        for idea in data["ideas"].values():
            if idea["target"] in view.contacts:
                del idea["amount"]
    return data


def _save_attempt(attempt: Attempt) -> Data:
    return {
        **ATTEMPT.read(attempt),
        "modifiers": [list(pair) for pair in attempt.modifiers],
        "offers": [list(pair) for pair in attempt.offers],
    }


def save_contact(contact: Contact) -> Data:
    return {
        "name": contact.name,
        "side": contact.side,
        "status": contact.status,
        "shields": {facing: SHIELD_WORDS[grade] for facing, grade in contact.shields.items()},
        "hull": HULL_WORDS[contact.hull],
        "damaged": list(contact.damaged),
        "dodging": contact.dodging,
    }


def load(state: State, data: Data) -> None:
    STATE.write(state, data)
    for id, saved in data["ships"].items():
        ship = state.by_id[id]
        load_ship(ship, saved)
        state.decided[id].totals = dict(data["decided"][id])
        state.contacts[id].status = ship.status
        state.show(ship)
    state.muster()
    for progress in state.progress:
        PROGRESS.write(progress, data["goals"][progress.side])
    state.hits = [Hit(**hit) for hit in data["hits"]]
    state.outcome = None if data["outcome"] is None else Outcome(**data["outcome"])
    state.orders = {}
    for id, parts in data["orders"].items():
        order = default(state.by_id[id]) if state.stage == PICKING else SecondThoughts()
        order.fill(parts)
        state.orders[id] = order


def load_ship(ship: Ship, data: Data) -> None:
    SHIP.write(ship, data)
    for console, officer in ship.officers.items():
        OFFICER.write(officer, data["officers"][console])
    ship.ideas = {console: Idea() for console in data["ideas"]}
    for console, idea in ship.ideas.items():
        IDEA.write(idea, data["ideas"][console])
    ship.attempts = [_load_attempt(saved) for saved in data["attempts"]]
    now, saved = ship.now, data["now"]
    ROUND.write(now, saved)
    now.plan = {console: Pick(**pick) for console, pick in saved["plan"].items()}
    now.bonuses = [(a, b, c, d) for a, b, c, d in saved["bonuses"]]
    now.carried = [(a, b, c, d) for a, b, c, d in saved["carried"]]


def _load_attempt(data: Data) -> Attempt:
    attempt = Attempt("", "", "", Pick(""))
    ATTEMPT.write(attempt, data)
    attempt.modifiers = [(reason, amount) for reason, amount in data["modifiers"]]
    attempt.offers = [(cost, gain) for cost, gain in data["offers"]]
    return attempt
