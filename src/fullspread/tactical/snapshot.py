"""A battle's changing state as plain data, and back again in place."""

from typing import Final

from fullspread.core.battle import Outcome
from fullspread.core.events import Data
from fullspread.core.orders import plain
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation
from fullspread.tactical.sequence import TURN, position
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import Hit, State

SHIP: Final = """status left_in_turn q r facing superstructure engines casualties section_damage
    breached last_struck cloaked lock benefits crew_offers movement shields specific general field
    cloak_barred warping_out held_last_turn left_hex gone_ahead gone_astern weapons_locks tracking
    tracked_before evading hard_turned incoming dodge_turn self_destructing lost_superstructure
    bridge_hit sections_hit turn_power"""
SYSTEM: Final = "marks out failed_repairs just_hit"
WEAPON: Final = "charge proximity"
CHARACTER: Final = "end post lost trapped_in escaped_from"
CONTACT: Final = """status visible cloaked q r facing movement evading warping_out seen_turn
    has_moved fired dealt answers"""
HIT: Final = "target shield damage missile group"
OUTCOME: Final = "winner turns reason"


def _read(thing: object, fields: str) -> Data:
    return {name: plain(getattr(thing, name)) for name in fields.split()}


def _write(thing: object, fields: str, data: Data) -> None:
    for name in fields.split():
        setattr(thing, name, plain(data[name]))


def save(state: State) -> Data:
    return {
        "turn": state.turn,
        "phase": state.phase,
        "step": TURN[state.step].kind,
        "advantage": [ship.id for ship in state.advantage],
        "to_move": [ship.id for ship in state.to_move],
        "hits": [_read(hit, HIT) for hit in state.hits],
        "outcome": None if state.outcome is None else _read(state.outcome, OUTCOME),
        "ships": {ship.id: _save_ship(ship) for ship in state.ships},
        "knowledge": {side: save_knowledge(view) for side, view in state.views.items()},
        "orders": {id: order.to_parts() for id, order in state.orders.items()},
    }


def _save_ship(ship: Ship) -> Data:
    data = _read(ship, SHIP)
    data["allocation"] = ship.allocation.to_parts()
    data["systems"] = {system.id: _read(system, SYSTEM) for system in ship.systems if system.marks}
    data["weapons"] = [_read(weapon, WEAPON) for weapon in ship.weapons]
    data["characters"] = [_read(character, CHARACTER) for character in ship.characters]
    return data


def save_knowledge(view: Knowledge) -> Data:
    return {
        "contacts": {id: _read(contact, CONTACT) for id, contact in view.contacts.items()},
        "mines": [[q, r] for q, r in view.mines],
    }


def load(state: State, data: Data) -> None:
    """Leaves the open decisions for the caller to work out."""
    state.set_clock(data["turn"], data["phase"])
    state.step = position(data["phase"], data["step"])
    state.advantage = [state.by_id[id] for id in data["advantage"]]
    state.to_move = [state.by_id[id] for id in data["to_move"]]
    state.hits = [Hit(**hit) for hit in data["hits"]]
    state.outcome = None if data["outcome"] is None else Outcome(**data["outcome"])
    for ship in state.ships:
        _load_ship(ship, data["ships"][ship.id])
    for side, view in state.views.items():
        known = data["knowledge"][side]
        view.mines = [(mine[0], mine[1]) for mine in known["mines"]]
        for id, contact in view.contacts.items():
            _write(contact, CONTACT, known["contacts"][id])
    state.orders = {}
    for id, parts in data["orders"].items():
        ship = state.by_id[id]
        state.orders[id] = TURN[state.step].default(state.views[ship.side], ship)
        state.orders[id].fill(parts)


def _load_ship(ship: Ship, data: Data) -> None:
    _write(ship, SHIP, data)
    ship.allocation = Allocation(len(ship.weapons))
    ship.allocation.fill(data["allocation"])
    unmarked = {"marks": 0, "out": False, "failed_repairs": 0, "just_hit": False}
    for system in ship.systems:
        _write(system, SYSTEM, data["systems"].get(system.id, unmarked))
    for i, weapon in enumerate(ship.weapons):
        _write(weapon, WEAPON, data["weapons"][i])
    for i, character in enumerate(ship.characters):
        _write(character, CHARACTER, data["characters"][i])
