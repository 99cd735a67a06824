"""Rates ships by a round robin of duels."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from fullspread.core.battle import Battle
from fullspread.core.events import Data
from fullspread.forecast.pool import Pool, pooled
from fullspread.forecast.reports import Report, Reports
from fullspread.forecast.running import Seed, fight, levels_for
from fullspread.forecast.statistics import interval, rank_correlation, ranks
from fullspread.forecast.tally import added
from fullspread.library.duels import duel_maker, muster
from fullspread.library.settings import Value
from fullspread.library.spreadsheets import to_cell

COLUMNS = (
    *("rank", "id", "name", "faction", "rating", "low", "high", "wins", "draws", "losses"),
    *("combat_efficiency", "efficiency_rank"),
)


@dataclass
class Results:
    counts: Counter[tuple[int, int, bool]]  # by winner, loser, and whether it was in fact a draw

    def __add__(self, other: Results) -> Results:
        return Results(added(self.counts, other.counts))


@dataclass
class RoundRobin:
    """Each number is a meeting: two duels between one pair, with the sides swapped."""

    setup: Data
    levels: dict[str, str]
    seed: Seed

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        """Every ship plays about as often as any other, wherever a round is cut short."""
        count = len(self.setup["classes"])
        pairs = [(a, b) for b in range(count) for a in range(b)]
        return sorted(pairs, key=lambda pair: sum(pair) % count)

    @cached_property
    def _make(self) -> Callable[[int, int], Battle]:
        return duel_maker(self.setup)

    def play(self, numbers: range) -> Results:
        counts: Counter[tuple[int, int, bool]] = Counter()
        for number in numbers:
            pair = self._pairs[number % len(self._pairs)]
            for leg, (blue, red) in enumerate((pair, pair[::-1])):
                battle, seed = self._make(blue, red), f"{self.seed}/{number}/{leg}"
                winner = fight(battle, "tactical", self.levels, seed, len(numbers) == 1)[0].winner
                counts[(red, blue, False) if winner == "red" else (blue, red, winner is None)] += 1
        return Results(counts)

    def figures(self, results: Results) -> Data:
        ids = list(self.setup["classes"])
        records: dict[str, dict[str, list[int]]] = {id: {} for id in ids}
        for (winner, loser, drawn), count in sorted(results.counts.items()):
            records[ids[winner]].setdefault(ids[loser], [0, 0, 0])[1 if drawn else 0] += count
            records[ids[loser]].setdefault(ids[winner], [0, 0, 0])[1 if drawn else 2] += count
        ships = [_rung(id, self.setup["classes"][id], its) for id, its in records.items() if its]
        ships.sort(key=lambda ship: -ship["rating"])
        for ship, rank in zip(ships, ranks([ship["rating"] for ship in ships]), strict=True):
            ship["rank"] = rank
        published = [ship for ship in ships if ship["combat_efficiency"] is not None]
        efficiencies = [ship["combat_efficiency"] for ship in published]
        for ship, rank in zip(published, ranks(efficiencies), strict=True):
            ship["efficiency_rank"] = rank
        return {
            "kind": "ladder",
            "title": f"A ladder of {len(ids)} ships",
            "captains": self.levels,
            "seed": self.seed,
            "battles": results.counts.total(),
            "correlation": rank_correlation([ship["rating"] for ship in published], efficiencies),
            "ships": ships,
        }


def _rung(id: str, sheet: Data, against: dict[str, list[int]]) -> Data:
    wins, draws, losses = map(sum, zip(*against.values(), strict=True))
    points, duels = wins + draws / 2, wins + draws + losses
    low, high = interval(points, duels)
    return {
        "id": id,
        "name": sheet["name"],
        "faction": sheet["faction"],
        "rating": points / duels,
        "low": low,
        "high": high,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "combat_efficiency": sheet["combat_efficiency"],
        "efficiency_rank": None,
        "against": against,
    }


def meetings(ships: int, rounds: int) -> int:
    return rounds * ships * (ships - 1) // 2


def ladder(
    ships: Sequence[str] = (),
    rounds: int = 10,
    seed: Seed = "",
    jobs: int | Pool = 1,
    captain: str = "officer",
    rules: str | None = None,
    settings: Mapping[str, Value] | None = None,
) -> Reports:
    """`ships` are ids or files. With none, it rates all the bundled warships."""
    setup = muster(ships, rules, settings)
    robin = RoundRobin(setup, levels_for(["blue", "red"], [captain]), seed)
    count = meetings(len(setup["classes"]), rounds)

    def reports() -> Reports:
        with pooled(jobs) as pool:
            for done, results in pool.run(robin, count):
                yield Report(done / count, partial(robin.figures, results))

    return reports()


def as_csv(figures: Data) -> str:
    text = io.StringIO()
    rows = [[_cell(ship[column]) for column in COLUMNS] for ship in figures["ships"]]
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *rows])
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return to_cell(value)
    return f"{round(value, 4):g}" if isinstance(value, float) else value
