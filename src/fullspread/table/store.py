"""Games on disk, in SQLite."""

import json
import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from fullspread.core.events import Data
from fullspread.table.record import FORMAT

_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS host (token TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, header TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS desks (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    title TEXT NOT NULL, progress TEXT NOT NULL, played REAL NOT NULL, desk TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS entries (
    game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class StorageError(Exception):
    """The store could not be read or written. What it held before is untouched."""


class NoSuchGame(LookupError):
    pass


@dataclass(frozen=True)
class Listing:
    """`progress` is empty until the game ends, and then says how."""

    id: str
    title: str
    progress: str
    played: float


def data_folder() -> Path:
    return Path(os.environ.get("FULLSPREAD_HOME") or user_data_path("fullspread", appauthor=False))


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"
        self.lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # it holds the host's token and the games' seeds
            self.db = sqlite3.connect(self.path, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot keep games in {folder}: {error}.") from error
        with self._transaction() as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise StorageError(f"{self.path} is from a newer Fullspread. Upgrade to open it.")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            db.executescript(_SCHEMA)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self.lock, self.db:
                yield self.db
        except sqlite3.IntegrityError as error:
            raise StorageError("Another server has changed this game. Reload the page.") from error
        except (sqlite3.Error, json.JSONDecodeError) as error:
            raise StorageError(f"Cannot use {self.path}: {error}.") from error

    def close(self) -> None:
        self.db.close()

    def host_token(self) -> str:
        """It outlives restarts, so that open pages and bookmarks keep working."""
        with self._transaction() as db:
            db.execute(
                "INSERT INTO host SELECT ? WHERE NOT EXISTS (SELECT 1 FROM host)",
                [secrets.token_urlsafe(18)],
            )
            return str(db.execute("SELECT token FROM host").fetchone()[0])

    def save(
        self, id: str, header: Data, progress: str, desk: Data, first: int, entries: list[Data]
    ) -> None:
        """Append entries, numbered from `first`, all or none."""
        title = header["setup"]["scenario"]["title"]
        rows = [(id, first + i, json.dumps(entry)) for i, entry in enumerate(entries)]
        with self._transaction() as db:
            if first == 0:
                db.execute("INSERT INTO games VALUES (?, ?)", (id, json.dumps(header)))
            db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
            db.execute(
                "INSERT OR REPLACE INTO desks VALUES (?, ?, ?, ?, ?)",
                (id, title, progress, time.time(), json.dumps(desk)),
            )

    def load(self, id: str) -> tuple[Data, Data, list[Data]]:
        """A game's header, desk and entries."""
        with self._transaction() as db:
            query = "SELECT header, desk FROM games JOIN desks ON game = id WHERE id = ?"
            found = db.execute(query, [id]).fetchone()
            if found is None:
                raise NoSuchGame(id)
            rows = db.execute("SELECT entry FROM entries WHERE game = ? ORDER BY number", [id])
            return json.loads(found[0]), json.loads(found[1]), [json.loads(r[0]) for r in rows]

    def listings(self) -> list[Listing]:
        with self._transaction() as db:
            query = "SELECT game, title, progress, played FROM desks ORDER BY played DESC"
            return [Listing(*row) for row in db.execute(query)]

    def delete(self, id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", [id])
