"""Tables in play. The event loop is each one's only writer, and nothing in it waits for anyone."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Annotated, Any, Protocol

from fastapi import Depends
from starlette.requests import HTTPConnection

from fullspread.captains.roster import ADMIRAL
from fullspread.core.battle import Decision
from fullspread.core.orders import Order, OrderError
from fullspread.library.files import BadInput
from fullspread.table import club
from fullspread.table.store import NoSuchGame, StorageError, Store
from fullspread.table.table import Table
from fullspread.web.access import Premises
from fullspread.web.keepsakes import Keepsakes
from fullspread.web.staff import Staff

SLICE = 0.005  # seconds of stepping before other tables get their turn
PATIENCE = 0.03  # how long the news of an order is kept back, to go out with the computer's reply
RETRY = 2  # seconds between tries, after a failure
IDLE = 600  # seconds after which an unwatched table is dropped from memory

Done = Callable[[Exception | None], None]

_log = logging.getLogger(__name__)


class Fault(StorageError):
    def __init__(self) -> None:
        super().__init__("The server met a fault. The game stands as it was last saved.")


class Watcher(Protocol):
    woken: asyncio.Event

    def draw_ahead(self) -> None:
        """Work out what to show, but show nothing yet: the save may still fail."""


class Room:
    """Screens are woken only once all that they could show is on disk."""

    def __init__(self, house: House, table: Table) -> None:
        self.house = house
        self.table = table
        self.screens: dict[Watcher, str] = {}  # each with its seat
        self.shown: dict[Any, Any] = {}  # what screens have worked out since they were last woken
        self.kept = Keepsakes()
        self.allowances: dict[str, tuple[float, float]] = {}
        self.closed: Exception | None = None
        self.trouble = ""  # why the last attempt to move on failed, if it did
        self.used = monotonic()
        self._failed = 0.0
        self._owed: list[Done] = []
        self._thinker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def change(self, make: Callable[[Table], None], done: Done) -> None:
        """`done` is called with why it was refused, or with None once it is on disk."""
        if self.closed:
            done(self.closed)
            return
        self.trouble = ""
        self._owed.append(done)
        try:
            try:
                make(self.table)
            except (OrderError, BadInput) as error:
                why = error
                self._owed[-1] = lambda _: done(why)
            self.move_on()
        except Exception as error:
            self._fail(error)

    async def changed(self, make: Callable[[Table], None]) -> None:
        finished = asyncio.Event()
        results: list[Exception | None] = []

        def done(error: Exception | None) -> None:
            results.append(error)
            finished.set()

        self.change(make, done)
        await finished.wait()
        if results[0] is not None:
            raise results[0]

    def retry(self) -> None:
        """After a failure there may be nobody awaited, whose message would set things going."""
        if self.trouble and monotonic() - self._failed > RETRY:
            self.change(Table.touch, lambda _: None)

    def move_on(self) -> None:
        at_rest = self._step_awhile()
        unattended = self.table.unattended()
        if at_rest and (self.table.attended() or not unattended):
            self.publish()
        else:
            self._publish_soon()
        if (unattended or not at_rest) and self._thinker is None:
            self._thinker = asyncio.create_task(self._think())

    def _step_awhile(self) -> bool:
        """Says whether there is nothing more to do."""
        until = monotonic() + SLICE
        while self.table.step():
            if monotonic() > until:
                return False
        return True

    async def _think(self) -> None:
        try:
            while not (self.closed or self.trouble):
                table = self.table
                if not self._step_awhile():
                    self._publish_soon()
                    await asyncio.sleep(0)
                    continue
                if table.attended() or not table.unattended():
                    self.publish()
                    if not table.unattended():
                        break
                    await asyncio.sleep(SLICE)  # there is no hurry, so let the screens go first
                else:
                    self._publish_soon()
                moment = table.moment
                table.answer(moment, await self._thoughts(table))
        except Exception as error:
            self._fail(error)
        finally:
            self._thinker = None

    async def _thoughts(self, table: Table) -> list[tuple[Decision, Order | None]]:
        decisions = table.unattended()
        deep = [d for d in decisions if table.level(d) == ADMIRAL and not d.routine]
        if deep:
            return list(zip(deep, await self.house.staff.orders(table, deep), strict=True))
        orders = await asyncio.to_thread(list, map(table.think, decisions))
        return list(zip(decisions, orders, strict=True))

    def _publish_soon(self) -> None:
        if self._timer is None and self.table.unsaved:
            self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.publish)

    def publish(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if self.closed or not (self.table.unsaved or self._owed):
            return
        try:
            if self.table.unsaved:
                self.table.save(meanwhile=self._draw_screens)
        except Exception as error:
            self._fail(error)
            return
        self._settle(None)

    def _draw_screens(self) -> None:
        self.shown = {}
        for screen in self.screens:
            screen.draw_ahead()

    def _settle(self, error: Exception | None) -> None:
        self.used = monotonic()
        owed, self._owed = self._owed, []
        for done in owed:
            done(error)
        self.wake(redraw=error is not None)

    def wake(self, redraw: bool = True) -> None:
        if redraw:
            self.shown = {}
        for screen in self.screens:
            screen.woken.set()
        self.house.tidy_soon()

    def _fail(self, error: Exception) -> None:
        """The disk's copy stands. Play goes on from it at the next message or `retry`."""
        if not isinstance(error, StorageError):
            _log.error("A table failed", exc_info=error)
            error = Fault()
        try:
            self.table = club.load(self.house.store, self.table.id)
        except (StorageError, NoSuchGame) as lasting:
            self.close(lasting)
            return
        self.trouble, self._failed = str(error), monotonic()
        self._settle(error)

    def close(self, why: Exception) -> None:
        self.closed = why
        if self.house.rooms.get(self.table.id) is self:
            del self.house.rooms[self.table.id]
        self._settle(why)


class House:
    """All the games of one server."""

    def __init__(self, store: Store, premises: Premises) -> None:
        self.store = store
        self.premises = premises
        self.rooms: dict[str, Room] = {}
        self.staff = Staff()
        self._tidying = False
        self._swept = monotonic()  # when old garbage was last collected too
        self._loading: dict[str, asyncio.Future[Room]] = {}

    def tidy_soon(self) -> None:
        """Collect young garbage once the screens have been served, while there is little of it."""

        def tidy() -> None:
            self._tidying = False
            if monotonic() - self._swept > IDLE:
                self._swept = monotonic()
                gc.collect()
            else:
                gc.collect(1)

        if not self._tidying:
            self._tidying = True
            asyncio.get_running_loop().call_later(2 * SLICE, tidy)

    async def room(self, id: str) -> Room:
        if id in self.rooms:
            self.rooms[id].used = monotonic()
            return self.rooms[id]
        if id not in self._loading:
            self._loading[id] = asyncio.ensure_future(self._load(id))
        return await asyncio.shield(self._loading[id])

    async def _load(self, id: str) -> Room:
        try:
            table = await asyncio.to_thread(club.load, self.store, id)
        finally:
            del self._loading[id]
        for old in list(self.rooms.values()):
            if not old.screens and monotonic() - old.used > IDLE:
                old.close(StorageError("The game was put away. Try again."))
        room = self.rooms[id] = Room(self, table)
        # The computer may have been thinking. If the game cannot go on, it can still be shown.
        with suppress(StorageError):
            await room.changed(lambda _: None)
        return room

    def delete(self, id: str) -> None:
        self.store.delete(id)
        if id in self.rooms:
            self.rooms[id].close(NoSuchGame(id))


async def _house(visit: HTTPConnection) -> House:
    house: House = visit.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]
