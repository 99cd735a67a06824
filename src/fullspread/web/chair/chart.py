"""Where things lie on the drawn map. A hex's side is 10 units."""

import math
from collections.abc import Iterable

from fullspread.core.events import Data
from fullspread.core.hexes import DQ, DR, bearing, distance, from_grid
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.ship import Ship
from fullspread.tactical.systems import Weapon

HEX_HEIGHT = 10 * math.sqrt(3)


def xy(q: float, r: float) -> tuple[float, float]:
    return round(15 * q, 1), round(HEX_HEIGHT * (r + q / 2), 1)


def points(hexes: Iterable[tuple[float, float]]) -> str:
    return " ".join("{},{}".format(*xy(q, r)) for q, r in hexes)


def extent(view: Knowledge) -> tuple[float, float]:
    """The centre of the bottom right hex."""
    return xy(*from_grid(view.map.width - 1, view.map.height - 1))


def _on_ring(code: int, reach: float) -> tuple[float, float]:
    """The point at an even bearing, on the hexagon of a range."""
    first, second = code // 4 % 6, (code + 2) // 4 % 6
    return reach * (DQ[first] + DQ[second]) / 2, reach * (DR[first] + DR[second]) / 2


def ring(gap: float) -> str:
    return points(_on_ring(code, gap) for code in range(0, 24, 4))


def fields_of_fire(weapons: Iterable[Weapon]) -> list[tuple[bool, str]]:
    """For each distinct arc and reach: whether it is a beam's, and its outline, bow up."""
    shapes = []
    for beam, arcs, reach in sorted({(w.beam, w.arcs, w.reach) for w in weapons}, reverse=True):
        outline: list[tuple[float, float]] = []
        for code in range(1, 24, 2):
            edges = [_on_ring(code - 1, reach + 0.5), _on_ring(code + 1, reach + 0.5)]
            outline += edges if arcs >> code & 1 else [(0, 0)]
        shapes.append((beam, points(outline)))
    return shapes


def shield_arc(shield: int, radius: float, gap: float = 4) -> str:
    """The path of one shield's arc round a ship whose bow is up."""
    start, end = (polar(radius, 60 * (shield - 1) + side * (30 - gap)) for side in (-1, 1))
    return f"M{start[0]} {start[1]}A{radius} {radius} 0 0 1 {end[0]} {end[1]}"


def polar(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


def shown(view: Knowledge) -> list[Ship | Contact]:
    """Ships to draw: its own, enemies in sight, and where cloaked ones were last seen."""
    own: list[Ship | Contact] = [ship for ship in view.ships.values() if ship.on_map()]
    return own + [c for c in view.contacts.values() if c.on_map() or c.fighting()]


def range_lines(view: Knowledge, q: int, r: int) -> list[tuple[Contact, int]]:
    gaps = [(foe, distance(foe.q - q, foe.r - r)) for foe in view.foes() if foe.visible]
    return sorted(gaps, key=lambda pair: pair[1])[:3]


def shield_facing(target: Contact, ship: Ship) -> int:
    return shields_facing(bearing(ship.q - target.q, ship.r - target.r, target.facing))[0]


def effects(events: list[Data]) -> list[Data]:
    """What the page should animate, in the map's units."""
    found: list[Data] = []
    for event in events:
        facts = event["facts"]
        effect = {"kind": event["kind"], "ship": facts.get("ship"), "text": event["text"]}
        if event["kind"] == "move":
            effect["track"] = [[*xy(q, r), 60 * facing] for q, r, facing in facts["track"]]
        elif event["kind"] == "shots":
            effect |= {"from": xy(*facts["from"]), "to": xy(*facts["to"]), "shots": facts["shots"]}
        elif event["kind"] in ("explosion", "mine"):
            effect["at"] = xy(*facts["at"])
        elif event["kind"] in ("damage", "shield", "cloak"):
            effect |= {key: facts.get(key) for key in ("points", "shield", "cloaked")}
        else:
            continue
        found.append(effect)
    return found
