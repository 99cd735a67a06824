"""What a number of battles came to. Tallies add up, in any order, to the same thing."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from fullspread.core.battle import Outcome
from fullspread.core.events import Data

_Z = 1.959964  # for 95%


def interval(count: int, of: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    middle, spread = count + _Z**2 / 2, _Z * sqrt(count * (of - count) / of + _Z**2 / 4)
    low, high = (middle - spread) / (of + _Z**2), (middle + spread) / (of + _Z**2)
    return 0.0 if count == 0 else low, 1.0 if count == of else high


@dataclass
class Tally:
    """Its size depends on the battle, and not on how often that is played."""

    battles: int = 0
    orders: int = 0
    winners: Counter[str | None] = field(default_factory=Counter)  # None for a draw
    lengths: Counter[int] = field(default_factory=Counter)  # by turns
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)  # by ship's name and status
    # By ship's name, character's name and condition.
    conditions: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def count(self, outcome: Outcome, orders: int, ships: list[Data]) -> None:
        self.battles += 1
        self.orders += orders
        self.winners[outcome.winner] += 1
        self.lengths[outcome.turns] += 1
        for ship in ships:
            self.fates[ship["name"], ship["status"]] += 1
            for name, condition in ship["characters"].items():
                self.conditions[ship["name"], name, condition] += 1

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: mine + vars(other)[name] for name, mine in vars(self).items()})

    def length(self, share: float) -> int:
        """The fewest turns within which this share of the battles ended."""
        ended = 0
        for turns in sorted(self.lengths):
            ended += self.lengths[turns]
            if ended >= share * self.battles:
                return turns
        return 0

    def ships(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {}
        for (ship, status), count in self.fates.items():
            found.setdefault(ship, {})[status] = count
        return {ship: dict(sorted(fates.items())) for ship, fates in found.items()}

    def characters(self) -> dict[str, Data]:
        """`wounded` is any harm short of death. Namesakes are told apart by their ships."""
        found: dict[tuple[str, str], dict[str, int]] = {}
        for (ship, name, condition), count in self.conditions.items():
            found.setdefault((ship, name), {})[condition] = count
        namesakes = Counter(name for _, name in found)
        return {
            name if namesakes[name] == 1 else f"{name} ({ship})": {
                "died": ends.get("dead", 0),
                "wounded": self.battles - ends.get("dead", 0) - ends.get("unhurt", 0),
                "conditions": dict(sorted(ends.items())),
            }
            for (ship, name), ends in found.items()
        }

    def figures(self, sides: list[str]) -> Data:
        wins = {side: self.winners[side] for side in sides}
        return {
            "battles": self.battles,
            "wins": wins,
            "draws": self.winners[None],
            "intervals": {side: interval(won, self.battles) for side, won in wins.items()},
            "median_turns": self.length(0.5),
            "turns": dict(sorted(self.lengths.items())),
            "orders": self.orders,
            "ships": self.ships(),
            "characters": self.characters(),
        }
