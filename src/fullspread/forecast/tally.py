"""What a number of battles came to. Tallies add up, in any order, to the same thing."""

from collections import Counter
from dataclasses import dataclass, field

from fullspread.core.battle import Ending, Harm, Outcome
from fullspread.core.events import Data
from fullspread.forecast.statistics import interval

Who = tuple[str, str]  # a ship's name, and a character's


def added[K](first: Counter[K], second: Counter[K]) -> Counter[K]:
    """Unlike `+`, it takes time only for the second."""
    total = first.copy()
    total.update(second)
    return total


@dataclass
class Tally:
    """Its size depends on the battle, and not on how often that is played."""

    battles: int = 0
    orders: int = 0
    winners: Counter[str | None] = field(default_factory=Counter)  # None for a draw
    lengths: Counter[int] = field(default_factory=Counter)  # by turns
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)  # by ship's name and status
    deaths: Counter[tuple[Who, Harm]] = field(default_factory=Counter)
    wounds: Counter[tuple[Who, frozenset[Harm]]] = field(default_factory=Counter)  # of survivors
    sides: dict[str, str] = field(default_factory=dict)  # by ship's name
    names: dict[Who, str] = field(default_factory=dict)  # namesakes are told apart by their ships

    def count(self, outcome: Outcome, orders: int, ships: list[Ending]) -> None:
        if not self.battles:
            self._meet(ships)
        self.battles += 1
        self.orders += orders
        self.winners[outcome.winner] += 1
        self.lengths[outcome.turns] += 1
        for ship in ships:
            self.fates[ship.name, ship.status] += 1
            for fate in ship.characters:
                if fate.death:
                    self.deaths[(ship.name, fate.name), fate.death] += 1
                elif fate.wounds:
                    self.wounds[(ship.name, fate.name), frozenset(fate.wounds)] += 1

    def _meet(self, ships: list[Ending]) -> None:
        self.sides = {ship.name: ship.side for ship in ships}
        everyone = [(ship.name, fate.name) for ship in ships for fate in ship.characters]
        namesakes = Counter(name for _, name in everyone)
        self.names = {
            (ship, name): name if namesakes[name] == 1 else f"{name} ({ship})"
            for ship, name in everyone
        }

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.battles + other.battles,
            self.orders + other.orders,
            added(self.winners, other.winners),
            added(self.lengths, other.lengths),
            added(self.fates, other.fates),
            added(self.deaths, other.deaths),
            added(self.wounds, other.wounds),
            self.sides or other.sides,
            self.names or other.names,
        )

    def length(self, share: float) -> int:
        """The fewest turns within which this share of the battles ended."""
        ended = 0
        for turns in sorted(self.lengths):
            ended += self.lengths[turns]
            if ended >= share * self.battles:
                return turns
        return 0

    def mean_length(self) -> float:
        return sum(turns * count for turns, count in self.lengths.items()) / self.battles

    def ships(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {ship: {} for ship in self.sides}
        for (ship, status), count in sorted(self.fates.items()):
            found[ship][status] = count
        return found

    def characters(self) -> dict[str, Data]:
        """`wounded` counts those who lived, but were hurt at any time."""
        died: dict[Who, Counter[frozenset[Harm]]] = {who: Counter() for who in self.names}
        hurt: dict[Who, Counter[frozenset[Harm]]] = {who: Counter() for who in self.names}
        for (who, harm), count in self.deaths.items():
            died[who][frozenset([harm])] = count
        for (who, harms), count in self.wounds.items():
            hurt[who][harms] = count
        return {
            name: {
                "ship": who[0],
                "side": self.sides[who[0]],
                "died": died[who].total(),
                "wounded": hurt[who].total(),
                "deaths": _by_cause_and_post(died[who]),
                "wounds": _by_cause_and_post(hurt[who]),
            }
            for who, name in self.names.items()
        }

    def figures(self, sides: list[str]) -> Data:
        wins = {side: self.winners[side] for side in sides}
        return {
            "battles": self.battles,
            "wins": wins,
            "losses": {side: self.battles - self.winners[None] - wins[side] for side in sides},
            "draws": self.winners[None],
            "intervals": {side: interval(won, self.battles) for side, won in wins.items()},
            "draw_interval": interval(self.winners[None], self.battles),
            "median_turns": self.length(0.5),
            "mean_turns": self.mean_length(),
            "usual_turns": (self.length(0.05), self.length(0.95)),
            "turns": dict(sorted(self.lengths.items())),
            "orders": self.orders,
            "ships": self.ships(),
            "characters": self.characters(),
        }


def _by_cause_and_post(battles: Counter[frozenset[Harm]]) -> Data:
    """A battle counts once under each cause and each post that it had."""
    found = {}
    for place, facet in enumerate(("by_cause", "by_post")):
        counts: Counter[str] = Counter()
        for harms, count in battles.items():
            counts.update(dict.fromkeys({harm[place] for harm in harms}, count))
        found[facet] = dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
    return found
