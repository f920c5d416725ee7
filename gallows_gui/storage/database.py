"""The SQLite file: its schema, and going on without it when it cannot be used."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from gallows_gui.language import tr

T = TypeVar("T")

VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS pools (digest TEXT PRIMARY KEY, packed BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS proofs (fingerprint TEXT PRIMARY KEY, proof TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    sequence INTEGER NOT NULL UNIQUE,
    pool TEXT NOT NULL REFERENCES pools,
    record TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    played_at REAL NOT NULL,
    source TEXT NOT NULL,
    opponent TEXT NOT NULL,
    length INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    shown TEXT NOT NULL
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_WAIT_SECONDS = 0.25  # for another running copy, whose writes take well under that
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """Runs transactions, and tells `report` once about each kind of trouble."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path.absolute()
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._newer = False
        self._failure_reported = False

    def run(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        """The transaction's result, or None where the file cannot be used just now."""
        try:
            try:
                return self._run(transaction)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._run(transaction)
        except (sqlite3.DatabaseError, OSError) as error:
            self.close()  # The next transaction opens it afresh, in case the trouble has passed.
            if not self._failure_reported:
                self._failure_reported = True
                self._report(
                    tr("You can play on, but games cannot be saved in {folder}: {cause}.").format(
                        folder=self._path.parent, cause=_cause(error)
                    )
                )
            return None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        if not self._connection and not self._newer:
            self._open()
        if not self._connection:
            return None
        with self._connection:
            return transaction(self._connection)

    def _open(self) -> None:
        version = self._version()
        if version > VERSION:
            self._newer = True
            self._report(
                tr(
                    "Your saved games are from a newer version of Gallows, and are left as they "
                    "are. You can play, but this version will not save."
                )
            )
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(self._path, timeout=_WAIT_SECONDS)
        # With a write-ahead log a move survives a crash without waiting for the disk.
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("PRAGMA synchronous = NORMAL")
        if version < VERSION:
            self._connection.executescript(_SCHEMA)

    def _version(self) -> int:
        if not self._path.exists():
            return 0
        # Read-only, because even closing a writable connection may rewrite the file.
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as connection:
            return int(connection.execute("PRAGMA user_version").fetchone()[0])

    def _set_aside(self) -> None:
        self.close()
        aside = self._path.with_stem(f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}")
        while aside.exists():
            aside = aside.with_stem(f"{aside.stem}-again")
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{self._path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        self._report(
            tr(
                "The file of saved games was damaged, so a new one has been started. "
                "The old one is kept as {file}."
            ).format(file=aside)
        )


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    # The plain error code means that a table or column is not as this version wrote it.
    return _code(error) in (*_DAMAGE, sqlite3.SQLITE_ERROR)


def _cause(error: Exception) -> str:
    if _code(error) == sqlite3.SQLITE_FULL:
        return tr("the disk is full")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return tr("another program has locked the file")
    return tr("the disk is full or read-only, or writing there is not allowed")
