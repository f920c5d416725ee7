"""The SQLite file: its schema, and going on without it when it cannot be used."""

import re
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from gallows_gui.language import tr

T = TypeVar("T")

VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS pools (digest TEXT PRIMARY KEY, packed BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS proofs (fingerprint TEXT PRIMARY KEY, proof BLOB NOT NULL);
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
_WRONG_SCHEMA = re.compile("no such (table|column)|has no column")


class Database:
    """Runs transactions, and tells `report` once about each kind of trouble."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path.absolute()
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._file: int | None = None  # which file the path led to when it was opened
        self._newer = False
        self.failure_reported = False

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
            if not self.failure_reported:
                self.failure_reported = True
                self._report(
                    tr("You can play on, but games cannot be saved in {folder}: {cause}.").format(
                        folder=self._path.parent, cause=_cause(error)
                    )
                )
            return None

    def query(self, sql: str, *values: object) -> list[Any]:
        """The rows of a SELECT, even from a disk that allows only reading."""
        rows = self.run(lambda connection: connection.execute(sql, values).fetchall())
        if rows is None and not self._newer:
            # An ordinary reader must write an index beside the file. An immutable one need not.
            with suppress(sqlite3.DatabaseError), self._peek("mode=ro&immutable=1") as connection:
                if _version_of(connection) == VERSION:
                    rows = connection.execute(sql, values).fetchall()
        return rows or []

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        if not self._newer and self._version() > VERSION:
            self._newer = True
            self.close()
            self._report(
                tr(
                    "Your saved games are from a newer version of Gallows, and are left as they "
                    "are. You can play, but this version will not save."
                )
            )
        if self._newer:
            return None
        with self._connection or self._open() as connection:
            return transaction(connection)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(self._path, timeout=_WAIT_SECONDS)
        # With a write-ahead log a move survives a crash without waiting for the disk.
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("PRAGMA synchronous = NORMAL")
        if self._version() < VERSION:
            self._connection.executescript(_SCHEMA)
        self._file = self._identity()
        return self._connection

    def _version(self) -> int:
        """Asked before each transaction, as a newer copy may be running beside this one."""
        if self._connection:
            return _version_of(self._connection)
        self._file = self._identity()
        if self._file is None:
            return 0
        # Read-only, because even closing a writable connection may rewrite the file.
        with self._peek("mode=ro") as connection:
            return _version_of(connection)

    def _peek(self, how: str) -> closing[sqlite3.Connection]:
        address = self._path.as_uri()
        if not address.startswith("file:///"):  # SQLite takes a network share only as a path.
            address = address.replace("file:", "file://")
        return closing(sqlite3.connect(f"{address}?{how}", timeout=_WAIT_SECONDS, uri=True))

    def _identity(self) -> int | None:
        return self._path.stat().st_ino if self._path.exists() else None

    def _set_aside(self) -> None:
        self.close()
        if self._identity() != self._file:  # Another running copy has done it already.
            return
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


def _version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return _code(error) in _DAMAGE or bool(_WRONG_SCHEMA.search(str(error)))


def _cause(error: Exception) -> str:
    if _code(error) == sqlite3.SQLITE_FULL:
        return tr("the disk is full")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return tr("another program has locked the file")
    return tr("the disk is full or read-only, or writing there is not allowed")
