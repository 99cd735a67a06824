"""How a battle begins: the map, the sides and their goals, the ships and who is aboard."""

from dataclasses import dataclass

from fullspread.core.hexes import Hex, line_blocked
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules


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

    def passable(self, q: int, r: int) -> bool:
        return self.holds(q, r) and not (self.bodies and (q, r) in self.solid)

    def blocks(self, q: int, r: int, to_q: int, to_r: int) -> bool:
        """T10: whether a planet or moon stands between two hexes."""
        for body in self.bodies:
            if line_blocked((q, r), (to_q, to_r), self.solid, body.at, body.radius):
                return True
        return False


@dataclass(frozen=True)
class Goal:
    """How a side wins, besides being the last in the fight.

    defeat: put `ships` out of the fight. survive: still be in the fight at the end of `turn`.
    escape: warp a ship out in `turn` or later. reach: end a phase `within` hexes of `at`.
    """

    kind: str = "defeat"
    ships: tuple[str, ...] = ()
    turn: int = 1
    at: Hex = (0, 0)
    within: int = 0


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    briefing: str
    goal: Goal
    mines: tuple[Hex, ...]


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


@dataclass(frozen=True)
class Scenario:
    title: str
    rules: Rules
    map: Map
    sides: tuple[Side, ...]
    ships: tuple[Deployment, ...]
    miniatures: bool = False  # the ships move on a real map, and no moves are plotted
