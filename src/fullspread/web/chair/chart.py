"""Where things lie on the drawn map. A hex's side is 10 units."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from fullspread.core.events import Data
from fullspread.core.goals import OPEN, REACH, SCAN, Goal
from fullspread.core.hexes import DQ, DR, Hex, bearing, distance, from_grid, to_grid
from fullspread.core.orders import Order
from fullspread.core.words import counted
from fullspread.tactical import power
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.design import Design
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Allocation, Fire
from fullspread.tactical.ship import Ship
from fullspread.tactical.systems import System, Weapon

HEX_HEIGHT = 10 * math.sqrt(3)


def xy(q: float, r: float) -> tuple[float, float]:
    return round(15 * q, 1), round(HEX_HEIGHT * (r + q / 2), 1)


def points(hexes: Iterable[tuple[float, float]]) -> str:
    return " ".join("{},{}".format(*xy(q, r)) for q, r in hexes)


def extent(view: Knowledge) -> tuple[float, float]:
    """The centre of the bottom right hex."""
    return xy(*from_grid(view.map.width - 1, view.map.height - 1))


def marked_goals(view: Knowledge) -> list[tuple[Goal, Hex]]:
    """The places that its open goals name, and the ships that they are to scan."""
    found = []
    for goal, standing in zip(view.side.goals, view.progress.standings, strict=True):
        if standing == OPEN and goal.kind in (SCAN, REACH):
            subject = view.contacts[goal.ships[0]] if goal.is_hostile() and goal.ships else None
            found.append((goal, goal.at if subject is None else (subject.q, subject.r)))
    return found


class Exit(NamedTuple):
    """An edge of the map, drawn as `line` from `at`."""

    edge: str
    at: tuple[float, float]
    line: str
    label: str


def exits(view: Knowledge, ship: Ship | None) -> list[Exit]:
    """The side's ways out, and how far the ship is from each."""
    if ship is None or not view.side.exits:
        return []
    right, bottom = extent(view)
    across, down = f"h{right + 20}", f"v{bottom + 18}"
    column, row = to_grid(ship.q, ship.r)
    edges = {
        "N": ((-10.0, -9.0), across, "\N{UPWARDS ARROW}", row),
        "E": ((right + 10, -9.0), down, "\N{RIGHTWARDS ARROW}", view.map.width - 1 - column),
        "S": ((-10.0, bottom + 9), across, "\N{DOWNWARDS ARROW}", view.map.height - 1 - row),
        "W": ((-10.0, -9.0), down, "\N{LEFTWARDS ARROW}", column),
    }
    return [
        Exit(edge, at, line, f"{arrow} Exit: {counted(gap, 'hex') if gap else 'point out of it'}")
        for edge, (at, line, arrow, gap) in edges.items()
        if edge in view.side.exits
    ]


def _on_ring(code: int, reach: float) -> tuple[float, float]:
    """The point at an even bearing, on the hexagon of a range."""
    first, second = code // 4 % 6, (code + 2) // 4 % 6
    return reach * (DQ[first] + DQ[second]) / 2, reach * (DR[first] + DR[second]) / 2


@cache
def ring(gap: float) -> str:
    return points(_on_ring(code, gap) for code in range(0, 24, 4))


def fields_of_fire(weapons: Iterable[Weapon]) -> list[tuple[bool, str]]:
    """For each distinct arc and reach: whether it is a beam's, and its outline, bow up."""
    kinds = sorted({(w.beam, w.arcs, w.reach) for w in weapons}, reverse=True)
    return [(beam, _field_of_fire(arcs, reach)) for beam, arcs, reach in kinds]


@lru_cache(maxsize=1024)
def _field_of_fire(arcs: int, reach: int) -> str:
    outline: list[tuple[float, float]] = []
    for code in range(1, 24, 2):
        edges = [_on_ring(code - 1, reach + 0.5), _on_ring(code + 1, reach + 0.5)]
        outline += edges if arcs >> code & 1 else [(0, 0)]
    return points(outline)


def strengths(ship: Ship, plan: Allocation | None) -> tuple[int, ...]:
    """Each shield's, as it stands or as a plan would have it."""
    if plan is None:
        return tuple(map(ship.protection, range(6)))
    return tuple(power.allocated_protection(ship, plan, shield) for shield in range(6))


@cache
def shield_arc(shield: int, radius: float, gap: float = 4) -> str:
    """The path of one shield's arc round a ship whose bow is up."""
    start, end = (polar(radius, 60 * (shield - 1) + side * (30 - gap)) for side in (-1, 1))
    return f"M{start[0]} {start[1]}A{radius} {radius} 0 0 1 {end[0]} {end[1]}"


@cache
def polar(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


def state(system: System) -> str:
    if not system.marks:
        return "sound"
    return "destroyed" if system.destroyed() else "out" if system.out else "repaired"


def section(ship: Ship, index: int) -> str:
    return "breached" if index in ship.breached else "scarred" if ship.section_damage[index] else ""


class Token(NamedTuple):
    """A ship as the map draws it. Only a side's own ships have `shields`."""

    id: str
    side: str
    label: str
    hull: str
    at: tuple[float, float]
    facing: int
    marks: str
    shields: tuple[int, ...]
    max_shield: int
    in_focus: bool


def hull(design: Design) -> str:
    known = design.faction in ("Federation", "Klingon", "Romulan")
    return "station" if design.station else design.faction if known else "other"


def tokens(view: Knowledge, focus: Ship | None, order: Order | None, inspected: str) -> list[Token]:
    """Its own ships, enemies in sight, and where cloaked ones were last seen."""
    pieces: list[Ship | Contact] = [ship for ship in view.ships.values() if ship.on_map()]
    pieces += [c for c in view.contacts.values() if c.on_map() or c.fighting()]
    aimed_at = {shot.target for shot in order.shots} if isinstance(order, Fire) else set()
    plan = order if isinstance(order, Allocation) else None
    found: list[Token] = []
    for piece in pieces:
        in_focus, fighting = piece is focus, piece.fighting()
        lost = isinstance(piece, Contact) and not piece.visible
        marks = {
            "cloaked": piece.cloaked,
            "lost": lost,
            "out": not fighting,
            "active": in_focus and order is not None,
            "targeted": piece.id in aimed_at,
            "inspected": piece.id == inspected,
        }
        notes = [(lost, "last seen"), (not fighting, piece.status), (piece.cloaked, "cloaked")]
        note = next((text for on, text in notes if on), "evading" if piece.evading else "")
        shields: tuple[int, ...] = ()
        if isinstance(piece, Ship) and fighting:
            shields = strengths(piece, plan if in_focus else None)
        found.append(
            Token(
                piece.id,
                piece.side,
                f"{piece.name} ({note})" if note else piece.name,
                hull(piece.design),
                xy(piece.q, piece.r),
                piece.facing,
                " ".join(mark for mark, on in marks.items() if on),
                shields,
                piece.design.max_shield,
                in_focus,
            )
        )
    return found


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
