"""Processes that are spawned on every system, leave Ctrl+C to their parent, and die with it."""

import os
import signal
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from threading import Thread
from typing import Any


class _Worker(SpawnProcess):
    def start(self) -> None:
        """It inherits a block on Ctrl+C, which would else end its start-up with a traceback."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().start()
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


class _Roll(SpawnContext):
    """An executor makes its processes through its context, so this one can keep a list."""

    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, **terms: Any) -> _Worker:  # type: ignore[override]
        self.workers.append(worker := _Worker(**terms))
        return worker


class Workers(ProcessPoolExecutor):
    """`meek` ones give way to every other program, where the system allows."""

    def __init__(self, jobs: int, meek: bool = False) -> None:
        self._roll = _Roll()
        super().__init__(jobs, self._roll, _enlist, (meek,))

    def dismiss(self) -> None:
        """At once, even in the middle of a battle. Unlike `kill_workers`, it waits for the end."""
        for worker in self._roll.workers:
            if worker.pid is not None:
                worker.kill()
        self.shutdown()


def _enlist(meek: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if meek and hasattr(os, "nice"):
        os.nice(19)
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
