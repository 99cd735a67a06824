"""The admiral's processes. Its thinking takes too long to share one with the tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any

from fullspread.core.battle import Decision
from fullspread.core.orders import Order
from fullspread.forecast.pool import cores
from fullspread.forecast.workers import Workers
from fullspread.table.table import Table

MOST_WORKERS = 4
MOST_IN_A_BRIEF = 5  # decisions, so that a hint never waits long behind a fleet


class Staff:
    """No process starts until there is work for it."""

    def __init__(self) -> None:
        self.size = min(MOST_WORKERS, cores())
        self._pool: Workers | None = None
        self._closed = False

    async def run[T](self, work: Callable[..., T], *given: Any) -> T:
        """If a worker has died, it tries once more with new ones."""
        try:
            return await self._run(work, *given)
        except BrokenExecutor:
            return await self._run(work, *given)

    async def _run[T](self, work: Callable[..., T], *given: Any) -> T:
        if self._closed:
            raise asyncio.CancelledError
        pool = self._pool = self._pool or Workers(self.size)
        try:
            # Submitting may spawn a process, which is too slow for the event loop.
            return await asyncio.wrap_future(await asyncio.to_thread(pool.submit, work, *given))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def orders(self, table: Table, decisions: list[Decision]) -> list[Order]:
        if not decisions:
            return []
        orders = [table.battle.default(decision) for decision in decisions]
        size = min(MOST_IN_A_BRIEF, -(-len(decisions) // self.size))
        done = await asyncio.gather(*[self.run(b.orders) for b in table.briefs(decisions, size)])
        for order, parts in zip(orders, [parts for some in done for parts in some], strict=True):
            order.fill(parts)
        return orders

    def close(self) -> None:
        self._closed = True
        if self._pool is not None:
            self._pool.dismiss()
