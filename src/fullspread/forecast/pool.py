"""Shares numbered battles among processes. It loads no game, so that workers can start early."""

import gc
import os
import pickle
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib import import_module
from threading import Lock
from time import perf_counter
from typing import Any, Protocol, Self

from fullspread.forecast.workers import Workers

_BATCH = 0.05  # seconds: long enough to outweigh sending it, and short enough to show progress
_AHEAD = 3  # batches in hand for each worker
_BACKLOG = 16  # batches, for each job, that may wait behind an unfinished one


class Sum(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


class Study[S: Sum](Protocol):
    """It is pickled once, and each process keeps its copy, with whatever that has worked out."""

    def play(self, numbers: range) -> S:
        """The result must depend on the numbers alone, and not on how they are batched."""


class Stopped(Exception):
    """The workers are gone."""

    def __init__(self) -> None:
        super().__init__("A worker process died, perhaps for lack of memory. Try again.")


def cores() -> int:
    return os.process_cpu_count() or 1


def warm_up() -> None:
    """For a process that will do little but play."""
    import_module("fullspread.forecast.running")
    gc.freeze()


_unpack = lru_cache(maxsize=4)(pickle.loads)


def _play(packed: bytes, numbers: range) -> tuple[Any, int]:
    """Returns the sum, and how long the next batch should be."""
    study, began = _unpack(packed), perf_counter()
    result = study.play(numbers)
    pace = len(numbers) / max(1e-6, perf_counter() - began)
    return result, max(1, min(4 * len(numbers), int(_BATCH * pace)))


class Pool:
    """The caller is one of the `jobs`, unless they are to run in the `background`, meekly."""

    def __init__(self, jobs: int = 1, background: bool = False) -> None:
        self.jobs = jobs
        self.hired = jobs if background else jobs - 1
        self._lock = Lock()
        self._executor = Workers(self.hired, background) if self.hired else None
        for _ in range(self.hired):
            self._submit(warm_up)

    def _submit(self, *work: Any) -> Future[Any]:
        with self._lock:
            if self._executor is None:
                raise Stopped
            return self._executor.submit(*work)

    def working(self) -> bool:
        with suppress(Stopped, BrokenExecutor):
            return bool(self._submit(int))
        return False

    def close(self) -> None:
        """At once, even in the middle of a battle. Any thread may call it."""
        with self._lock:
            if self._executor is not None:
                self._executor.dismiss()
                self._executor = None

    def run[S: Sum](self, study: Study[S], count: int) -> Generator[tuple[int, S]]:
        """Yields how many are played, and their sum.

        They are summed in order, so stopping early leaves the figures of a shorter run.
        """
        total: S | None = None
        try:
            for done, batch in self._batches(pickle.dumps(study), count):
                total = batch if total is None else total + batch
                yield done, total
        except BrokenExecutor as error:
            raise Stopped from error

    def _batches(self, packed: bytes, count: int) -> Iterator[tuple[int, Any]]:
        pending: deque[tuple[int, Future[Any]]] = deque()
        given, size = 0, 1
        while pending or given < count:
            left, busy = count - given, sum(not future.done() for _, future in pending)
            # Batches shrink toward the end, so that every job finishes at about the same time.
            numbers = range(given, given + max(1, min(size, left // (_AHEAD * self.jobs))))
            more = left > 0 and len(pending) < _BACKLOG * self.jobs
            if more and busy < min(_AHEAD, left) * self.hired:
                future = self._submit(_play, packed, numbers)
            elif more and self.hired < self.jobs and not (pending and pending[0][1].done()):
                future = Future()
                future.set_result(_play(packed, numbers))
                size = future.result()[1]
            else:
                done, future = pending.popleft()
                batch, size = future.result()
                yield done, batch
                continue
            given = numbers.stop
            pending.append((given, future))


@contextmanager
def pooled(jobs: int | Pool) -> Iterator[Pool]:
    """A number of jobs makes a pool for the while. A pool is only borrowed."""
    pool = Pool(jobs) if isinstance(jobs, int) else jobs
    try:
        yield pool
    finally:
        if pool is not jobs:
            pool.close()
