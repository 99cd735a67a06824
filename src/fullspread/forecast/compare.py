"""Plays two versions of a battle on the same seeds, and measures what the change does."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from fullspread.core.battle import Ending, Outcome
from fullspread.core.events import Data
from fullspread.forecast.pool import Pool, pooled
from fullspread.forecast.reports import Report, Reports, about, forecast_figures
from fullspread.forecast.running import Seed, Trial
from fullspread.forecast.statistics import paired_interval
from fullspread.forecast.tally import Tally, added
from fullspread.library.files import BadInput
from fullspread.library.variants import contrasts

_FEWEST = 10  # pairs, below which the interval's approximation is not to be trusted

# What is measured, and of whom. Sides go by their places, since two battles' ids may differ.
Measure = tuple[str, int | str | None]


@dataclass
class Pairs:
    first: Tally = field(default_factory=Tally)
    second: Tally = field(default_factory=Tally)
    # By measure and its two values, unless both are 0.
    joint: Counter[tuple[Measure, int, int]] = field(default_factory=Counter)

    def __add__(self, other: Pairs) -> Pairs:
        joint = added(self.joint, other.joint)
        return Pairs(self.first + other.first, self.second + other.second, joint)


def _measures(
    outcome: Outcome, ships: list[Ending], sides: list[str], tally: Tally
) -> dict[Measure, int]:
    winner = None if outcome.winner is None else sides.index(outcome.winner)
    found: dict[Measure, int] = {("wins", winner): 1, ("turns", None): outcome.turns}
    for ship in ships:
        if ship.status != "fighting":
            found["out", ship.name] = 1
        for fate in ship.characters:
            if fate.death:
                deaths = "deaths", sides.index(ship.side)
                found[deaths] = found.get(deaths, 0) + 1
            if fate.death or fate.wounds:
                found["died" if fate.death else "wounded", tally.names[ship.name, fate.name]] = 1
    return found


@dataclass
class Comparison:
    first: Trial
    second: Trial
    seed: Seed

    def play(self, numbers: range) -> Pairs:
        pairs, slow = Pairs(), len(numbers) == 1

        def measure(trial: Trial, tally: Tally, number: int) -> dict[Measure, int]:
            outcome, orders, battle = trial.play(f"{self.seed}/{number}", slow)
            ships = battle.endings()
            tally.count(outcome, orders, ships)
            return _measures(outcome, ships, list(trial.levels), tally)

        for number in numbers:
            before = measure(self.first, pairs.first, number)
            after = measure(self.second, pairs.second, number)
            pairs.joint.update((m, before.get(m, 0), after.get(m, 0)) for m in before | after)
        return pairs

    def changes(self) -> list[str]:
        first, second = self.first, self.second
        levels = zip(
            first.sides().values(), first.levels.values(), second.levels.values(), strict=True
        )
        captains = [f"Captain of {side}: {old} to {new}" for side, old, new in levels if old != new]
        return contrasts(first.setup, second.setup) + captains

    def figures(self, pairs: Pairs) -> Data:
        first = forecast_figures(self.first, self.seed, pairs.first)
        second = forecast_figures(self.second, self.seed, pairs.second)
        values: dict[Measure, Counter[tuple[int, int]]] = {}
        for (measure, before, after), count in pairs.joint.items():
            values.setdefault(measure, Counter())[before, after] = count

        def of(what: str, whom: int | str | None = None) -> Data:
            return _difference(values.get((what, whom), Counter()), pairs.first.battles)

        sides = list(enumerate(self.first.levels))
        return about("compare", self.first, self.seed) | {
            "battles": pairs.first.battles,
            "changes": self.changes(),
            "first": first,
            "second": second,
            "differences": {
                "wins": {side: of("wins", place) for place, side in sides},
                "draws": of("wins"),
                "turns": of("turns"),
                "deaths": {side: of("deaths", place) for place, side in sides},
                "ships": {s: of("out", s) for s in first["ships"] if s in second["ships"]},
                "characters": {
                    name: {"died": of("died", name), "wounded": of("wounded", name)}
                    for name in first["characters"]
                    if name in second["characters"]
                },
            },
        }


def _difference(values: Counter[tuple[int, int]], battles: int) -> Data:
    first = sum(before * count for (before, _), count in values.items())
    second = sum(after * count for (_, after), count in values.items())
    steps: Counter[int] = Counter()
    for (before, after), count in values.items():
        steps[after - before] += count
    low, high = paired_interval(steps, battles)
    return {
        "first": first / battles,
        "second": second / battles,
        "change": (second - first) / battles,
        "interval": (low, high),
        "clear": battles >= _FEWEST and not low <= 0 <= high,
    }


def compare(
    first: Trial, second: Trial, battles: int, seed: Seed = "", jobs: int | Pool = 1
) -> Reports:
    if first.setup["game"] != second.setup["game"] or len(first.levels) != len(second.levels):
        raise BadInput("To compare two battles, they must be of one game, with as many sides.")
    comparison = Comparison(first, second, seed)

    def reports() -> Reports:
        with pooled(jobs) as pool:
            for done, pairs in pool.run(comparison, battles):
                yield Report(done / battles, partial(comparison.figures, pairs))

    return reports()
