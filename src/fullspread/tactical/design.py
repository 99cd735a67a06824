"""A class of ship as its sheet gives it. Nothing here changes in play."""

from dataclasses import dataclass
from typing import Final

BEAM: Final = "beam"
PHOTON: Final = "photon"
PLASMA: Final = "plasma"


@dataclass(frozen=True)
class WeaponType:
    """`to_hit` and `damage` run from range 1. A beam's `damage` is its range bonus."""

    id: str
    kind: str
    noun: str
    chart: str
    to_hit: tuple[int, ...]
    damage: tuple[int, ...]
    max_power: int
    power_to_arm: int
    spread: int


@dataclass(frozen=True)
class Bank:
    type: WeaponType
    count: int
    arcs: tuple[str, ...]


@dataclass(frozen=True)
class Location:
    """One result on a damage chart. `casualties` is 0, 1 for C or 2 for 2C."""

    part: str
    halved: bool
    split: bool
    casualties: int


@dataclass(frozen=True)
class Design:
    id: str
    name: str
    faction: str
    station: bool
    superstructure: int
    casualty_percent: int
    damage_chart: tuple[tuple[Location, ...], ...]  # by shield, then by d10
    engines: tuple[int, ...]  # the warp engines from port to starboard, then impulse
    engine_stress: tuple[int, ...]  # by warp speed
    hull_stress: tuple[int, ...]
    movement_ratio: tuple[int, int]  # power, points
    shield_ratio: tuple[int, int]
    max_shield: int
    cloak_power: int
    field_rating: int
    banks: tuple[Bank, ...]

    def power(self) -> int:
        return sum(engine for engine in self.engines)

    def movement_points(self, power: int) -> int:
        return power * self.movement_ratio[1] // self.movement_ratio[0]

    def movement_cost(self, points: int) -> int:
        return (points * self.movement_ratio[0] - 1) // self.movement_ratio[1] + 1

    def shield_points(self, power: int) -> int:
        """Before the shield's maximum is applied."""
        return power * self.shield_ratio[1] // self.shield_ratio[0]

    def shield_cost(self, points: int) -> int:
        return (points * self.shield_ratio[0] - 1) // self.shield_ratio[1] + 1

    def engine_name(self, engine: int) -> str:
        warps = len(self.engines) - 1
        if engine == warps:
            return "impulse engine"
        if warps == 2:
            return "starboard warp engine" if engine else "port warp engine"
        return "warp engine" if warps == 1 else f"warp engine {engine + 1}"
