"""Games on disk, in SQLite."""

import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import orjson

from fullspread.core.events import Data
from fullspread.table.desk import Desk
from fullspread.table.record import FORMAT

# SQLite does not notice a changed byte, so each piece of JSON has its CRC-32 as a `seal`.
# Nor does it notice rows that a damaged index hides, so a desk has the `length` of its record.
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS host (token TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, header TEXT NOT NULL, seal INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS desks (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, revision INTEGER NOT NULL,
    title TEXT NOT NULL, result TEXT NOT NULL, played REAL NOT NULL, desk TEXT NOT NULL,
    seal INTEGER NOT NULL, length INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS entries (
    game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, entry TEXT NOT NULL,
    seal INTEGER NOT NULL, PRIMARY KEY (game, number)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_GAME = """
SELECT CAST(header AS BLOB), games.seal, CAST(desk AS BLOB), desks.seal, revision
FROM games JOIN desks ON game = id WHERE id = ?
"""
_LISTINGS = """
SELECT CAST(game AS BLOB), CAST(title AS BLOB), CAST(result AS BLOB),
    CASE WHEN played BETWEEN 1e9 AND 1e10 THEN played ELSE 1e9 END
FROM desks ORDER BY played DESC
"""


class StorageError(Exception):
    """The store could not be read or written. What it held before is untouched."""


class Damaged(StorageError):
    def __init__(self) -> None:
        super().__init__("This game's save is damaged. It has been left as it is.")


class NoSuchGame(LookupError):
    pass


@dataclass(frozen=True)
class Listing:
    """`result` is empty until the game ends, and then says how."""

    id: str
    title: str
    result: str
    played: float


@dataclass
class Progress:
    """What one save holds: the whole desk, and the entries from number `first`.

    `revision` counts the saves before it, so that two servers cannot fork a game.
    """

    revision: int
    result: str
    desk: Desk
    first: int
    entries: list[Data]


def _sealed(value: object) -> tuple[str, int]:
    raw = orjson.dumps(value)
    return raw.decode(), crc32(raw)


def _unsealed(raw: bytes | None, seal: object) -> Data:
    if not raw or crc32(raw) != seal:
        raise Damaged
    data: Data = orjson.loads(raw)
    return data


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def _entries(db: sqlite3.Connection, id: str) -> list[Data]:
    query = "SELECT number, CAST(entry AS BLOB), seal FROM entries WHERE game = ? ORDER BY number"
    rows = db.execute(query, [id]).fetchall()
    length = db.execute("SELECT length FROM desks WHERE game = ?", [id]).fetchone()
    if not rows or length != (len(rows),) or [row[0] for row in rows] != list(range(len(rows))):
        raise Damaged
    return [_unsealed(entry, seal) for _, entry, seal in rows]


@contextmanager
def _plainly() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's own complaint quotes the damage
        raise StorageError("Cannot use the saved games: their file is damaged.") from error
    except OSError as error:
        raise StorageError(f"Cannot use the saved games: {error.strerror}.") from error
    except sqlite3.Error as error:
        hint = " The disk may be full." if "disk I/O" in str(error) else ""
        raise StorageError(f"Cannot use the saved games: {error!s:.100}.{hint}") from error


def _connect(path: Path, patience: float = 5) -> sqlite3.Connection:
    with _plainly():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # the games' file holds the host's token and their seeds
        return sqlite3.connect(path, timeout=patience, check_same_thread=False)


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """A second server's screens would fall behind, and it would still honour revoked links.

    SQLite's lock works on every system, and goes with its process however that ends.
    """
    with closing(_connect(folder / "server.lock", patience=0.5)) as lock:
        with _plainly():
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise StorageError(
                    "Fullspread is already running. Use the link that it printed, or stop it first."
                ) from error
        yield


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"
        self.lock = threading.Lock()
        self._committer = ThreadPoolExecutor(1)
        self.db = _connect(self.path)
        with self._transaction() as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise StorageError(
                    "The saved games are from a newer Fullspread. Upgrade to open them."
                )
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS needs it, against a power cut
            db.execute("PRAGMA foreign_keys = ON")
            if version == 0:
                db.executescript(_SCHEMA)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with _plainly(), self.lock, self.db:
            yield self.db

    def close(self) -> None:
        with self.lock:
            self._committer.shutdown()
            self.db.close()

    def host_token(self, renew: bool = False) -> str:
        """It outlives restarts, so that open pages and bookmarks keep working."""
        with self._transaction() as db:
            (token,) = db.execute("SELECT token FROM host").fetchone() or [""]
            if renew or not re.fullmatch(r"[\w-]+", str(token), re.ASCII):
                token = secrets.token_urlsafe(18)
                db.execute("DELETE FROM host")
                db.execute("INSERT INTO host VALUES (?)", [token])
            return str(token)

    def save(self, id: str, header: Data, new: Progress, meanwhile: Callable[[], object]) -> None:
        """All of it, or none. `meanwhile` must not use the store."""
        revision = new.revision
        rows = [(id, new.first + i, *_sealed(entry)) for i, entry in enumerate(new.entries)]
        with self._transaction() as db:
            if revision == 0:
                title = header["setup"]["scenario"]["title"]
                db.execute("INSERT INTO games VALUES (?, ?, ?)", (id, *_sealed(header)))
                db.execute("INSERT INTO desks VALUES (?, 0, ?, '', 0, '', 0, 0)", (id, title))
            changed = db.execute(
                "UPDATE desks SET revision = revision + 1, result = ?, played = ?, desk = ?,"
                " seal = ?, length = ? WHERE game = ? AND revision = ?",
                (new.result, time.time(), *_sealed(new.desk), new.first + len(rows), id, revision),
            )
            if changed.rowcount == 0:
                raise StorageError("Another server has changed this game. Try again.")
            db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
            commit = self._committer.submit(db.commit)
            try:
                meanwhile()
            finally:
                commit.result()

    def load(self, id: str) -> tuple[Data, Data, list[Data], int]:
        """A game's header, desk, entries and revision."""
        with self._transaction() as db:
            db.execute("BEGIN")
            found = db.execute(_GAME, [id]).fetchone()
            if found is None:
                raise NoSuchGame(id)
            if not (isinstance(revision := found[4], int) and 0 < revision < 2**62):
                raise Damaged
            return _unsealed(*found[:2]), _unsealed(*found[2:4]), _entries(db, id), revision

    def entries(self, id: str) -> list[Data]:
        with self._transaction() as db:
            return _entries(db, id)

    def listings(self) -> list[Listing]:
        """A damaged row is listed as well as it can be, so that it does not hide the rest."""
        with self._transaction() as db:
            rows = db.execute(_LISTINGS).fetchall()
        return [Listing(_text(id), _text(title), _text(end), at) for id, title, end, at in rows]

    def delete(self, id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", [id])
