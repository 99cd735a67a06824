"""All the games of one data folder."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from fullspread.core.events import Data
from fullspread.core.orders import OrderError
from fullspread.library.setups import new_battle
from fullspread.table import record
from fullspread.table.store import Store
from fullspread.table.table import Table


class Club:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables: dict[str, Table] = {}
        self.lock = threading.Lock()

    def start(self, setup: Data, seats: dict[str, str], standing: Data, seed: str = "") -> str:
        """`seats` gives each side a captain's level, or PERSON. Returns the game's id."""
        header = record.header(setup, seed or secrets.token_hex(16), seats)
        desk = {"drafts": {}, "standing": standing}
        table = Table(self.store, secrets.token_hex(6), header, new_battle(setup), desk)
        table.begin()
        self.tables[table.id] = table
        return table.id

    @contextmanager
    def sit(self, id: str) -> Iterator[Table]:
        """Sole use of a table. If anything but a refusal goes wrong, the disk's copy stands."""
        table = self._table(id)
        with table.lock:
            if self.tables.get(id) is table:
                try:
                    yield table
                except OrderError:
                    raise
                except BaseException:
                    self.tables.pop(id, None)
                    raise
                return
        with self.sit(id) as fresh:
            yield fresh

    def delete(self, id: str) -> None:
        with self.lock:
            self.store.delete(id)
            self.tables.pop(id, None)

    def _table(self, id: str) -> Table:
        with self.lock:
            if id not in self.tables:
                header, desk, entries = self.store.load(id)
                table = Table(self.store, id, header, new_battle(header["setup"]), desk)
                table.resume(entries)
                self.tables[id] = table
            return self.tables[id]
