"""Looks for an enemy that meets a GM's target, and confirms the best on seeds of their own."""

from collections.abc import Generator, Iterable
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from fullspread.core.events import Data
from fullspread.forecast.pool import Pool, pooled
from fullspread.forecast.reports import Report, Reports, about
from fullspread.forecast.running import Seed, Series, Trial
from fullspread.forecast.statistics import interval
from fullspread.forecast.tally import Tally
from fullspread.library.files import BadInput
from fullspread.library.opponents import Enemy, Line, Opposition
from fullspread.library.saving import save_scenario

type Stage[T] = Generator[Report, None, T]

_SCOUTED = 12  # lines of the enemy's own faction, and as many of the others
_TUNED = 10  # lines whose crew rating is searched
_SHORTLIST = 8
_SUGGESTIONS = 3
_SEARCH = 0.7  # the share of the work that comes before confirming


@dataclass(frozen=True)
class Target:
    """`side` wins about this share, and none of its characters dies more often than `death`.

    By default `side` is the players' or else the first, and the `enemy` to replace is the next.
    """

    wins: float = 0.7
    death: float | None = None
    within: float = 0.05
    side: str = ""
    enemy: str = ""

    @staticmethod
    def in_percent(
        wins: float, death: float | None, within: float, side: str, enemy: str
    ) -> Target:
        return Target(wins / 100, None if death is None else death / 100, within / 100, side, enemy)

    def settled(self, setup: Data) -> Target:
        sides = sorted(setup["scenario"]["sides"], key=lambda side: not side.get("players"))
        ids = [side["id"] for side in sides]
        side = self.side or next(id for id in ids if id != self.enemy)
        enemy = self.enemy or next(id for id in ids if id != side)
        if side == enemy or not {side, enemy} <= set(ids):
            raise BadInput(f"The crew and the enemy must be two of the sides: {', '.join(ids)}.")
        if not all(0 <= share <= 1 for share in (self.wins, self.death or 0, self.within)):
            raise BadInput("A target's shares run from 0 to 100%.")
        return replace(self, side=side, enemy=enemy)

    def faults(self, wins: float, death: float) -> list[str]:
        off = "too easy" if wins > self.wins else "too hard"
        excesses = {off: self.excess(wins, 0), "too deadly": self.excess(self.wins, death)}
        return [fault for fault, excess in excesses.items() if excess]

    def excess(self, wins: float, death: float) -> float:
        """How far off these shares are, or 0 if they meet it. A life counts three times a win."""
        gap = max(0, abs(wins - self.wins) - self.within)
        return round(gap + 3 * max(0, death - (1 if self.death is None else self.death)), 9)


@dataclass
class Tallies:
    each: list[Tally]

    def __add__(self, other: Tallies) -> Tallies:
        return Tallies([mine + its for mine, its in zip(self.each, other.each, strict=True)])


@dataclass
class Heat:
    """The entrants take turns, each on the same seeds."""

    entrants: list[Series]

    def play(self, numbers: range) -> Tallies:
        count = len(self.entrants)
        shares = [
            range((numbers.start - n + count - 1) // count, (numbers.stop - n + count - 1) // count)
            for n in range(count)
        ]
        return Tallies([its.play(share) for its, share in zip(self.entrants, shares, strict=True)])


class Search:
    def __init__(self, trial: Trial, target: Target, battles: int, seed: Seed) -> None:
        self.trial = trial
        self.target = target.settled(trial.setup)
        self.battles = battles
        self.seed = seed
        self.opposition = Opposition(trial.setup, self.target.enemy)
        self.tallies: dict[Enemy, Tally] = {}  # from the search alone
        self.heats = 0

    def reports(self, jobs: int | Pool) -> Reports:
        with pooled(jobs) as pool:
            lines = self.opposition.lines()
            if len(lines) > _TUNED:
                lines = yield from self._scout(pool, lines)
            yield from self._tune(pool, lines)
            tried = [self._best(enemy for enemy in line if enemy in self.tallies) for line in lines]
            shortlist = self._best(enemy for best in tried for enemy in best[:2])[:_SHORTLIST]
            yield from self._try(pool, shortlist, self.battles * 2 // 5)
            # One from a line, so that the GM has a real choice.
            kept = [self._best(enemy for enemy in line if enemy in shortlist)[:1] for line in lines]
            finalists = self._best(enemy for best in kept for enemy in best)[:_SUGGESTIONS]
            yield from self._confirm(pool, finalists)

    def _scout(self, pool: Pool, lines: list[Line]) -> Stage[list[Line]]:
        """Finds where in the order of strength the target lies, and tries the lines about it."""
        present, *others = lines
        usual = [line[len(line) // 2] for line in others]
        low, high = 0, len(others)
        while high - low > 2:
            middle = (low + high) // 2
            near = usual[middle - 1 : middle + 2]  # strength on paper is only a rough guide
            yield from self._try(pool, near, self.battles // 50)
            weak = sum(self._shares(self.tallies[enemy])[0] for enemy in near) / 3
            low, high = (middle, high) if weak > self.target.wins else (low, middle)
        nearest = sorted(range(len(others)), key=lambda place: abs(place - low - 1))
        scouted = {
            usual[place]: others[place]
            for familiar in (True, False)
            for place in [p for p in nearest if usual[p].familiar == familiar][:_SCOUTED]
        }
        yield from self._try(pool, list(scouted), self.battles // 20)
        return [present, *[scouted[enemy] for enemy in self._best(scouted)[: _TUNED - 1]]]

    def _tune(self, pool: Pool, lines: list[Line]) -> Stage[None]:
        """Halves every line's range of crew ratings at once."""
        while lines := [line for line in lines if line]:
            yield from self._try(pool, [line[len(line) // 2] for line in lines], self.battles // 10)
            lines = [self._better_half(line) for line in lines]

    def _better_half(self, line: Line) -> Line:
        middle, target = len(line) // 2, self.target
        wins, death = self._shares(self.tallies[line[middle]])
        deadly = target.death is not None and death > target.death
        too_strong = wins < target.wins + (target.within if deadly else 0)
        return line[:middle] if too_strong else line[middle + 1 :]

    def _heat(self, enemies: list[Enemy], seed: Seed) -> Heat:
        setups = map(self.opposition.setup_with, enemies)
        return Heat([Series(Trial(setup, self.trial.levels), seed) for setup in setups])

    def _try(self, pool: Pool, enemies: list[Enemy], each: int) -> Stage[None]:
        self.heats += 1
        heat = self._heat(enemies, f"search {self.heats} of {self.seed}")
        before = self.tallies
        for _, played in pool.run(heat, len(enemies) * max(2, each)):
            self.tallies = before | {
                enemy: before.get(enemy, Tally()) + tally
                for enemy, tally in zip(enemies, played.each, strict=True)
                if tally.battles
            }
            # The search takes about nine times the battles of one confirmation.
            done = min(1, sum(t.battles for t in self.tallies.values()) / (9 * self.battles))
            yield Report(_SEARCH * done, partial(self._figures, self.tallies, []))

    def _confirm(self, pool: Pool, enemies: list[Enemy]) -> Stage[None]:
        heat, count = self._heat(enemies, self.seed), len(enemies) * self.battles
        setups = {e: its.trial.setup for e, its in zip(enemies, heat.entrants, strict=True)}
        for done, played in pool.run(heat, count):
            found = [pair for pair in zip(enemies, played.each, strict=True) if pair[1].battles]
            found.sort(key=lambda pair: (self._excess(pair[1]) > 0, self._miss(*pair)))
            figures = partial(self._figures, self.tallies, found)
            left = (1 - _SEARCH) * (1 - done / count)
            yield Report(1 - left, figures, [setups[enemy] for enemy, _ in found])

    def _risk(self, tally: Tally) -> tuple[str | None, int]:
        """Who of the crew dies most, and how often."""
        ours = [
            (name, its["died"])
            for name, its in tally.characters().items()
            if its["side"] == self.target.side
        ]
        return max(ours, key=lambda risk: risk[1]) if ours else (None, 0)

    def _shares(self, tally: Tally) -> tuple[float, float]:
        return tally.winners[self.target.side] / tally.battles, self._risk(tally)[1] / tally.battles

    def _excess(self, tally: Tally) -> float:
        return self.target.excess(*self._shares(tally))

    def _miss(self, enemy: Enemy, tally: Tally) -> float:
        """Among those that meet the target, it prefers the familiar, and then the exact."""
        gap = abs(tally.winners[self.target.side] / tally.battles - self.target.wins)
        return self._excess(tally) + 0.3 * gap + (0 if enemy.familiar else 0.03)

    def _best(self, enemies: Iterable[Enemy]) -> list[Enemy]:
        return sorted(enemies, key=lambda enemy: self._miss(enemy, self.tallies[enemy]))

    def _suggestion(self, enemy: Enemy, tally: Tally) -> Data:
        wins, (name, died) = tally.winners[self.target.side], self._risk(tally)
        span, risk = interval(wins, tally.battles), interval(died, tally.battles)
        worst = max(self.target.excess(end, risk[1] if name else 0) for end in span)
        return {
            "enemy": enemy.words,
            "ships": enemy.count,
            "ratings": dict(enemy.ratings),
            "battles": tally.battles,
            "wins": wins,
            "interval": span,
            "draws": tally.winners[None],
            "median_turns": tally.length(0.5),
            "risk": {"name": name, "died": died, "interval": risk} if name else None,
            "meets": self._excess(tally) == 0,
            "faults": self.target.faults(*self._shares(tally)),
            "certain": worst == 0,
        }

    def _figures(self, tried: dict[Enemy, Tally], confirmed: list[tuple[Enemy, Tally]]) -> Data:
        suggestions = [self._suggestion(*pair) for pair in confirmed]
        leader = min(tried.items(), key=lambda pair: self._miss(*pair))
        return about("balance", self.trial, self.seed) | {
            "target": asdict(self.target),
            "battles": sum(tally.battles for _, tally in [*tried.items(), *confirmed]),
            "tried": len(tried),
            "leader": None if confirmed else self._suggestion(*leader),
            "met": any(suggestion["meets"] for suggestion in suggestions),
            "suggestions": suggestions,
        }


def balance(
    trial: Trial, target: Target, battles: int = 1000, seed: Seed = "", jobs: int | Pool = 1
) -> Reports:
    """`battles` confirm each suggestion, and the search is sized to match."""
    if trial.start is not None:
        raise BadInput("A battle under way cannot be balanced. Choose its scenario instead.")
    return Search(trial, target, battles, seed).reports(jobs)


def save_suggestion(report: Report, number: int, folder: Path) -> Path:
    """As a new scenario file. Forecasting that with the same seed gives the confirmed figures."""
    words = report.figures["suggestions"][number]["enemy"]
    return save_scenario(folder, report.setups[number], words, report.figures["captains"])
