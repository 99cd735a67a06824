"""How a battle begins: the map, the sides and their goals, the ships and who is aboard."""

from dataclasses import dataclass
from typing import Final

from fullspread.core.goals import Goal
from fullspread.core.hexes import DQ, DR, Hex, line_blocked
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules

EDGES: Final = {"N": "north", "E": "east", "S": "south", "W": "west"}


@dataclass(frozen=True)
class Body:
    """A planet, or with radius 0 a moon."""

    name: str
    at: Hex
    radius: int


@dataclass(frozen=True)
class Map:
    width: int
    height: int
    bodies: tuple[Body, ...]
    solid: frozenset[Hex]
    asteroids: frozenset[Hex]

    def holds(self, q: int, r: int) -> bool:
        return 0 <= q < self.width and 0 <= r + q // 2 < self.height

    def edge_ahead(self, q: int, r: int, facing: int) -> str:
        """The edge that a ship would cross by going one hex ahead, if any."""
        q, r = q + DQ[facing], r + DR[facing]
        if self.holds(q, r):
            return ""
        return "W" if q < 0 else "E" if q >= self.width else "N" if r + q // 2 < 0 else "S"

    def passable(self, q: int, r: int) -> bool:
        return self.holds(q, r) and not (self.bodies and (q, r) in self.solid)

    def blocks(self, q: int, r: int, to_q: int, to_r: int) -> bool:
        """T10: whether a planet or moon stands between two hexes."""
        for body in self.bodies:
            if line_blocked((q, r), (to_q, to_r), self.solid, body.at, body.radius):
                return True
        return False


@dataclass(frozen=True)
class Side:
    """Its ships may leave the map by its `exits`, which are among the EDGES."""

    id: str
    name: str
    briefing: str
    goals: tuple[Goal, ...]
    mines: tuple[Hex, ...]
    exits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Person:
    """A character's sheet. `skill` is the one that `station` uses; a passenger has neither."""

    name: str
    station: str
    skill: int
    dex: int
    luc: int
    end: int
    post: str
    wounds: int = 0  # END already lost


@dataclass(frozen=True)
class Damage:
    """What a ship has lost before the battle. `marks` and `out` are of systems, by their ids."""

    superstructure: int = 0
    engines: tuple[int, ...] = ()
    casualties: int = 0
    marks: tuple[tuple[str, int], ...] = ()
    out: tuple[str, ...] = ()
    breached: tuple[int, ...] = ()


@dataclass(frozen=True)
class Deployment:
    id: str
    name: str
    side: str
    design: Design
    at: Hex
    facing: int
    crew_efficiency: int
    warp_speed: int
    late_refit: bool
    people: tuple[Person, ...]
    arrives: int = 1  # the turn
    worth: int = 0  # in points, to the enemy that puts it out of the fight
    damage: Damage | None = None


@dataclass(frozen=True)
class Scenario:
    title: str
    rules: Rules
    map: Map
    sides: tuple[Side, ...]
    ships: tuple[Deployment, ...]
    miniatures: bool = False  # the ships move on a real map, and no moves are plotted
