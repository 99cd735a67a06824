"""A battle's changing state as plain data, and back again in place."""

from typing import Final

from fullspread.core.battle import Outcome
from fullspread.core.events import Data
from fullspread.core.fields import OUTCOME, PROGRESS, Fields
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation
from fullspread.tactical.sequence import TURN, position
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import Hit, State

SHIP: Final = Fields(
    """status arrives left_in_turn q r facing superstructure rating casualties last_struck cloaked
    lock movement general field edge cloak_barred warping_out held_last_turn left_hex gone_ahead
    gone_astern evading hard_turned dodge_turn self_destructing lost_superstructure bridge_hit
    turn_power exposed ever_exposed""",
    """engines section_damage breached benefits crew_offers shields specific weapons_locks tracking
    tracked_before incoming sections_hit findings""",
)
SYSTEM: Final = Fields("marks out failed_repairs just_hit")
WEAPON: Final = Fields("charge proximity")
CHARACTER: Final = Fields("rating dex luc end post lost trapped_in escaped_from", "wounds death")
CONTACT: Final = Fields(
    "status visible cloaked q r facing movement evading warping_out seen_turn has_moved dealt",
    "fired volleys answers measured",
)
HIT: Final = Fields("target shield damage missile group")


def save(state: State) -> Data:
    return {
        "turn": state.turn,
        "phase": state.phase,
        "step": TURN[state.step].kind,
        "asides": state.asides,
        "advantage": [ship.id for ship in state.advantage],
        "to_move": [ship.id for ship in state.to_move],
        "hits": [HIT.read(hit) for hit in state.hits],
        "outcome": None if state.outcome is None else OUTCOME.read(state.outcome),
        "ships": {ship.id: save_ship(ship) for ship in state.ships},
        "knowledge": {side: save_knowledge(view) for side, view in state.views.items()},
        "orders": {id: order.to_parts() for id, order in state.orders.items()},
    }


def save_ship(ship: Ship) -> Data:
    data = SHIP.read(ship)
    data["allocation"] = ship.allocation.to_parts()
    data["systems"] = {s.id: SYSTEM.read(s) for s in ship.systems if s.marks}
    data["weapons"] = [WEAPON.read(weapon) for weapon in ship.weapons]
    data["characters"] = [CHARACTER.read(character) for character in ship.characters]
    return data


def save_knowledge(view: Knowledge) -> Data:
    return {
        "contacts": {id: CONTACT.read(contact) for id, contact in view.contacts.items()},
        "mines": [[q, r] for q, r in view.mines],
        "goals": PROGRESS.read(view.progress),
    }


def load(state: State, data: Data) -> None:
    """Leaves the open decisions for the caller to work out."""
    state.set_clock(data["turn"], data["phase"])
    state.step = position(data["phase"], data["step"])
    state.advantage = [state.by_id[id] for id in data["advantage"]]
    state.to_move = [state.by_id[id] for id in data["to_move"]]
    state.hits = [Hit(**hit) for hit in data["hits"]]
    state.outcome = None if data["outcome"] is None else Outcome(**data["outcome"])
    state.asides = data["asides"]
    for ship in state.ships:
        if ship.id in data["ships"]:
            load_ship(ship, data["ships"][ship.id])
        elif state.phase:
            state.advantage.append(ship)
    for side, view in state.views.items():
        known = data["knowledge"].get(side, {"contacts": {}, "mines": []})
        view.mines = [(mine[0], mine[1]) for mine in known["mines"]]
        if "goals" in known:
            PROGRESS.write(view.progress, known["goals"])
        view.muster(state.ships)
        for id, contact in view.contacts.items():
            if id in known["contacts"]:
                CONTACT.write(contact, known["contacts"][id])
            else:
                view.observe(state.by_id[id])
    state.orders = {}
    for id, parts in data["orders"].items():
        ship = state.by_id[id]
        state.orders[id] = TURN[state.step].default(state.views[ship.side], ship)
        state.orders[id].fill(parts)


def load_ship(ship: Ship, data: Data) -> None:
    SHIP.write(ship, data)
    ship.allocation = Allocation(len(ship.weapons))
    for part in data["allocation"].values():
        for field, value in part.items():
            ship.allocation.accept("", field, value)
    unmarked = {"marks": 0, "out": False, "failed_repairs": 0, "just_hit": False}
    for system in ship.systems:
        SYSTEM.write(system, data["systems"].get(system.id, unmarked))
    for i, weapon in enumerate(ship.weapons):
        WEAPON.write(weapon, data["weapons"][i])
    for i, character in enumerate(ship.characters):
        CHARACTER.write(character, data["characters"][i])
