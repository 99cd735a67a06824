"""What each tool yields as it goes, and the plainest tool: a forecast of one battle."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial

from fullspread.core.events import Data
from fullspread.forecast.pool import Pool
from fullspread.forecast.running import Seed, Trial, forecast
from fullspread.forecast.tally import Tally


@dataclass
class Report:
    """`done` runs from 0 to 1. `setups` has one for each suggestion in the figures."""

    done: float
    work_out: Callable[[], Data]
    setups: list[Data] = field(default_factory=list)

    @cached_property
    def figures(self) -> Data:
        """Only when asked for, since most reports are never looked at."""
        return self.work_out()


Reports = Generator[Report]


def final(reports: Iterable[Report]) -> Report:
    return deque(reports, maxlen=1)[0]


def about(kind: str, trial: Trial, seed: Seed) -> Data:
    return {
        "kind": kind,
        "title": trial.setup["scenario"]["title"],
        "game": trial.setup["game"],
        "sides": trial.sides(),
        "captains": trial.levels,
        "seed": seed,
        "from_here": trial.start is not None,
    }


def forecast_figures(trial: Trial, seed: Seed, tally: Tally) -> Data:
    return about("forecast", trial, seed) | tally.figures(list(trial.levels))


def outlook(trial: Trial, battles: int, seed: Seed = "", jobs: int | Pool = 1) -> Reports:
    for tally in forecast(trial.setup, battles, seed, trial.levels, jobs, trial.start):
        yield Report(tally.battles / battles, partial(forecast_figures, trial, seed, tally))
