"""Plays a battle many times. Each is seeded by its number, so any executor gives the same tally."""

import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import closing, nullcontext
from multiprocessing import get_context

from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.play import play
from fullspread.forecast.tally import Tally
from fullspread.library.setups import battle_maker

_SHIPS_A_BATCH = 100  # over all its battles: enough to outweigh sending the set-up
_AHEAD = 3  # batches in hand for each job


def play_batch(setup: Data, levels: dict[str, str], seed: str, numbers: range) -> Tally:
    make, tally = battle_maker(setup, narrated=False, ask_routine=False), Tally()
    for number in numbers:
        battle = make()
        captains = {
            side: hire(level, f"{seed}/{number}/{side}", setup["game"])
            for side, level in levels.items()
        }
        outcome, orders = play(battle, captains, StreamDice(f"{seed}/{number}"))
        tally.count(outcome, orders, battle.summary())
    return tally


def batches(
    setup: Data, levels: dict[str, str], battles: int, seed: str, pool: Executor | None, jobs: int
) -> Generator[Tally, None, None]:
    """In order, so that stopping early leaves the figures of a shorter forecast."""
    ships = sum(len(side["ships"]) for side in setup["scenario"]["sides"])
    size = max(1, _SHIPS_A_BATCH // ships)
    pending: deque[Future[Tally]] = deque()
    try:
        for first in range(0, battles, size):
            work = setup, levels, seed, range(first, min(battles, first + size))
            if pool is None:
                yield play_batch(*work)
                continue
            pending.append(pool.submit(play_batch, *work))
            if len(pending) >= _AHEAD * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def workers(jobs: int) -> ProcessPoolExecutor:
    """They are spawned on every system, and leave Ctrl+C to their parent."""
    deaf = signal.SIGINT, signal.SIG_IGN
    return ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, deaf)


def forecast(
    setup: Data, battles: int, seed: str = "", levels: dict[str, str] | None = None, jobs: int = 1
) -> Generator[Tally, None, None]:
    """Yields the tally so far, each time that it grows. A side with no level has an `officer`."""
    levels = {side["id"]: "officer" for side in setup["scenario"]["sides"]} | (levels or {})
    tally = Tally()
    with (
        workers(jobs) if jobs > 1 else nullcontext() as pool,
        closing(batches(setup, levels, battles, seed, pool, jobs)) as played,
    ):
        for batch in played:
            tally += batch
            yield tally
