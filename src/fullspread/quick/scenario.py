"""What a quick battle starts from. None of it changes in play."""

from dataclasses import dataclass
from typing import Final

from fullspread.core.goals import Goal
from fullspread.quick.settings import Rules

MOST: Final = 999  # for a shield or a hull
MOST_DICE: Final = 12
MOST_SKILL: Final = 20


@dataclass(frozen=True)
class Person:
    """`skills` are for the consoles that they may take over."""

    name: str
    console: str
    dice: int
    skill: int
    skills: dict[str, int]
    shaken: bool = False


@dataclass(frozen=True)
class Side:
    """The `players`' side has courage, and wins ties. The computer never gives up for one that
    `fights_on`."""

    id: str
    name: str
    briefing: str
    players: bool
    fights_on: bool
    goals: tuple[Goal, ...] = ()


@dataclass(frozen=True)
class Damage:
    """What a ship has lost or spent before the battle."""

    fore: int
    aft: int
    hull: int
    salvos: int
    systems: tuple[str, ...]


@dataclass(frozen=True)
class Deployment:
    """`dice` and `skill` are rolled at every console that has no named officer."""

    id: str
    name: str
    side: Side
    look: str
    dice: int
    skill: int
    fore: int
    aft: int
    hull: int
    people: tuple[Person, ...]
    damage: Damage | None = None
    arrives: int = 1  # the round


@dataclass(frozen=True)
class Scenario:
    title: str
    rules: Rules
    sides: tuple[Side, ...]
    ships: tuple[Deployment, ...]
