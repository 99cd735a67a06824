"""The ships as a viewscreen draws them, and what it animates."""

from dataclasses import dataclass

from fullspread.core.events import Data
from fullspread.quick.knowledge import HULL_WORDS, SHIELD_WORDS, WHOLE, Contact, Knowledge
from fullspread.quick.names import FACINGS
from fullspread.quick.ship import Ship

_ANIMATED = ("courage", "result", "attack", "damage", "system", "out")


@dataclass
class Figure:
    """Each of `gauges` is a part's name, the share of it that is left, and how to say that."""

    id: str
    name: str
    side: str
    look: str
    status: str
    damaged: list[str]
    gauges: list[tuple[str, float, str]]


def _own(ship: Ship) -> Figure:
    parts = [(facing, ship.shields[facing], ship.full[facing]) for facing in FACINGS]
    parts.append(("hull", ship.hull, ship.full_hull))
    gauges = [(name, left / max(1, full), str(left)) for name, left, full in parts]
    return Figure(ship.id, ship.name, ship.side, ship.start.look, ship.status, ship.damaged, gauges)


def _seen(it: Contact) -> Figure:
    parts = [(facing, it.shields[facing], SHIELD_WORDS) for facing in FACINGS]
    parts.append(("hull", it.hull, HULL_WORDS))
    gauges = [(name, grade / WHOLE, words[grade]) for name, grade, words in parts]
    return Figure(it.id, it.name, it.side, it.look, it.status, it.damaged, gauges)


def fleets(view: Knowledge, sides: list[str]) -> tuple[list[Figure], list[Figure]]:
    """The viewer's side, or else the first, faces all the others."""
    near = view.side.id if view.side.id in sides else sides[0]
    figures = [*map(_own, view.ships.values()), *map(_seen, view.contacts.values())]
    return [f for f in figures if f.side == near], [f for f in figures if f.side != near]


def effects(events: list[Data]) -> list[Data]:
    found = []
    for event in events:
        effect = {"kind": event["kind"], "text": event["text"], **event["facts"]}
        if event["kind"] == "roll":
            throw = event["throws"][0]
            # Its own line would give the total away while the dice still tumble.
            shown = {"text": f"{throw['label']}…", "faces": throw["faces"], "total": throw["total"]}
            found.append(effect | shown)
        elif event["kind"] in _ANIMATED:
            found.append(effect)
    return found
