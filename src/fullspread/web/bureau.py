"""The server's forecasts. Each has a thread that only adds up, and workers that do the playing."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from threading import Event, RLock, Thread
from time import monotonic
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, HTTPException, Request

from fullspread.forecast.pool import Pool, Stopped, cores

if TYPE_CHECKING:
    from fullspread.forecast.reports import Report, Reports

AT_ONCE = 2
MOST_JOBS = 8
KEPT = 8  # forecasts that are over, for their downloads and suggestions
UNWATCHED = 90  # seconds. A browser wakes a hidden page only once a minute.
STANDBY = 600  # seconds for which idle workers wait for another forecast
ROUNDS = 5  # seconds between checks on those two
SETTLING = 3  # seconds

_log = logging.getLogger(__name__)


class Run:
    """Its `state` is `running`, and then `finished`, `cancelled` or `failed`."""

    def __init__(self, pool: Pool) -> None:
        self.id = secrets.token_hex(8)
        self.pool = pool
        self.state = "running"
        self.error = ""
        self.report: Report | None = None
        self.began = self.watched = monotonic()

    def seconds_left(self) -> float:
        """At the pace so far, which the first moments say little about."""
        spent, done = monotonic() - self.began, self.report.done if self.report else 0
        return spent * (1 - done) / done if done and spent > SETTLING else 0


class Bureau:
    """Its methods may wait for a process, so call them from a thread."""

    def __init__(self) -> None:
        self.runs: dict[str, Run] = {}
        self.spare: Pool | None = None
        self._used = monotonic()
        self._lock = RLock()
        self._closed = Event()
        self._warden: Thread | None = None

    def stand_by(self) -> Pool:
        """Has workers ready, so that the first figures do not wait for them to start."""
        with self._lock:
            if self._closed.is_set():
                raise HTTPException(503, "Fullspread is shutting down")
            if self.spare is None or not self.spare.working():
                self._keep(Pool(min(MOST_JOBS, cores()), background=True))
            if self._warden is None:
                self._warden = Thread(target=self._make_rounds, daemon=True)
                self._warden.start()
            self._used = monotonic()
            assert self.spare is not None
            return self.spare

    def _keep(self, pool: Pool | None) -> None:
        if self.spare is not None:
            self.spare.close()
        self.spare, self._used = pool, monotonic()

    def start(self, begin: Callable[[Pool], Reports]) -> Run:
        with self._lock:
            over = [id for id, run in self.runs.items() if run.state != "running"]
            if len(self.runs) - len(over) >= AT_ONCE:
                raise HTTPException(429, f"{AT_ONCE} forecasts are running. Cancel one, or wait")
            run = Run(self.stand_by())
            reports = begin(run.pool)
            for id in over[:-KEPT]:
                del self.runs[id]
            self.runs[run.id], self.spare = run, None
        Thread(target=self._follow, args=(run, reports), daemon=True).start()
        return run

    def _follow(self, run: Run, reports: Reports) -> None:
        try:
            for report in reports:
                with self._lock:
                    if run.state != "running":
                        return
                    run.report = report
        except Stopped as error:
            self._end(run, "failed", str(error))
        except Exception:
            _log.exception("A forecast failed")
            self._end(run, "failed", "The forecast met a fault, which the server has printed.")
        else:
            self._end(run, "finished")

    def _end(self, run: Run, state: str, error: str = "") -> None:
        with self._lock:
            if run.state != "running":
                return
            run.state, run.error = state, error
            if state == "finished":
                self._keep(run.pool)
            else:
                run.pool.close()

    def watch(self, id: str) -> Run:
        run = self.runs.get(id)
        if run is None:
            raise HTTPException(404, "That forecast is no longer kept. Run it again")
        run.watched = monotonic()
        return run

    def cancel(self, run: Run) -> None:
        """It keeps its figures so far. Meek workers can be slow to die, so this does not wait."""
        with self._lock:
            if run.state == "running":
                run.state = "cancelled"
                Thread(target=self._replace, args=(run.pool,)).start()

    def _replace(self, pool: Pool) -> None:
        pool.close()
        with suppress(HTTPException):
            self.stand_by()

    def _make_rounds(self) -> None:
        while not self._closed.wait(ROUNDS):
            with self._lock:
                for run in self.runs.values():
                    if monotonic() - run.watched > UNWATCHED:
                        self._end(run, "cancelled")
                if monotonic() - self._used > STANDBY:
                    self._keep(None)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            for run in self.runs.values():
                self._end(run, "cancelled")
                run.pool.close()  # which waits for a cancel that is under way
            self._keep(None)


async def _bureau(request: Request) -> Bureau:
    bureau: Bureau = request.app.state.bureau
    return bureau


TheBureau = Annotated[Bureau, Depends(_bureau)]
