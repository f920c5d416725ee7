"""The SQLite file. It tells trouble with the disk, and damage, from a mistake in our own SQL."""

import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from gallows_gui.language import isolated, tr
from gallows_gui.storage import schema
from gallows_gui.storage.disk import NO_LOG, cause, error_code, is_disk_trouble, is_network_share
from gallows_gui.storage.salvage import salvage

T = TypeVar("T")

_WAIT_SECONDS = 0.25  # for another running copy, whose writes take well under that
_LAST_PLAUSIBLE_VERSION = 9_999
# Python raises the second where SQLite's message quotes a damaged schema.
_SQL_ERRORS = (sqlite3.Error, UnicodeDecodeError)
_WRITE_VERSION = 18  # the header byte that, above 2, makes SQLite refuse to write
_WITH_LOG = b"\2"


class Database:
    """Runs transactions, and tells `report` once about each kind of trouble."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path.absolute()
        self._log = self._beside("-wal")
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._opened: list[int | None] = []  # which files the paths led to when they were opened
        self._newer = False
        self._logging = not is_network_share(self._path.parent)  # with a write-ahead log
        self.failure_reported = False

    def run(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        """The transaction's result, or None where the disk refuses. A mistake in it raises."""
        try:
            try:
                return self._run_with_either_journal(transaction)
            except _SQL_ERRORS as error:
                suspect = not is_disk_trouble(error) or error_code(error) == sqlite3.SQLITE_READONLY
                if not (suspect and self._repair()):
                    raise
                return self._run_with_either_journal(transaction)
        except (sqlite3.Error, OSError) as error:
            if not is_disk_trouble(error):
                raise
            self.close()  # The next transaction opens it afresh, in case the trouble has passed.
            if not self.failure_reported:
                self.failure_reported = True
                self._report(
                    tr("You can play on, but games cannot be saved in {folder}: {cause}.").format(
                        folder=isolated(self._path.parent), cause=cause(error, self._path)
                    )
                )
            return None

    def query(self, sql: str, *values: object) -> list[Any]:
        """The rows of a SELECT, even from a disk that allows only reading."""
        rows = self.run(lambda connection: connection.execute(sql, values).fetchall())
        if rows is None and not self._newer:
            with suppress(*_SQL_ERRORS, OSError), closing(_connect(":memory:")) as copy:
                with self._unshared() as file:
                    file.backup(copy)
                if 0 < schema.version_of(copy) <= schema.VERSION:
                    schema.migrate(copy)
                    rows = copy.execute(sql, values).fetchall()
        return rows or []

    def repair_if_damaged(self) -> bool:
        """Call this when an expected row is missing, since SQLite raises no error for that."""
        with suppress(sqlite3.OperationalError, OSError):
            return not self._newer and self._repair()
        return False

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run_with_either_journal(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        """The log needs shared memory, which some file systems refuse only when it is tried."""
        try:
            return self._run(transaction)
        except sqlite3.Error as error:
            if not self._logging or error_code(error) not in NO_LOG:
                raise
        self.close()
        self._logging = False
        try:
            return self._run(transaction)
        except sqlite3.Error:
            self._logging = True  # The log was not the cause.
            raise

    def _run(self, transaction: Callable[[sqlite3.Connection], T]) -> T | None:
        if self._files() != self._opened:
            self.close()  # They were deleted or replaced, so writing on would go nowhere.
        if not self._newer and self._version() > schema.VERSION:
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
        if not self._logging and self._has_log():
            with closing(_connect(self._path)) as alone:
                alone.execute("PRAGMA locking_mode = EXCLUSIVE")  # needs no shared memory
                alone.execute("PRAGMA journal_mode = DELETE")
        connection = _connect(self._path)
        try:
            connection.execute(f"PRAGMA page_size = {schema.PAGE_SIZE}")
            if self._logging:  # A move then survives a crash without waiting for the disk.
                connection.execute("PRAGMA journal_mode = WAL")
                connection.executescript("BEGIN IMMEDIATE; ROLLBACK")  # shows whether it works
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")  # or salvage would find deleted games
            if 0 < schema.version_of(connection) < schema.VERSION:
                schema.keep_copy(connection, self._path)
            schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection, self._opened = connection, self._files()
        return connection

    def _version(self) -> int:
        """Asked before each transaction, as a newer copy may be running beside this one."""
        if self._connection:
            version = schema.version_of(self._connection)
        else:
            self._opened = self._files()
            if not self._path.exists():
                return 0
            with self._reader() as connection:
                version = schema.version_of(connection)
        if not 0 <= version <= _LAST_PLAUSIBLE_VERSION:
            raise sqlite3.DatabaseError(f"no release has version {version}")
        return version

    def _has_log(self) -> bool:
        return self._path.exists() and self._write_version() == _WITH_LOG

    def _write_version(self) -> bytes:
        with self._path.open("rb") as file:
            return file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:]

    def _reader(self) -> AbstractContextManager[sqlite3.Connection]:
        """Read-only where it can be, because even closing a writable one may rewrite the file."""
        if self._beside("-journal").exists():  # Only a writer can undo a write that was cut off.
            return closing(_connect(self._path))
        return self._peek("mode=ro") if self._logging or not self._has_log() else self._unshared()

    def _peek(self, how: str) -> closing[sqlite3.Connection]:
        address = self._path.as_uri()
        if not address.startswith("file:///"):  # SQLite takes a network share only as a path.
            address = address.replace("file:", "file://")
        return closing(_connect(f"{address}?{how}", uri=True))

    @contextmanager
    def _unshared(self) -> Iterator[sqlite3.Connection]:
        """Opens the file without writing the log's index beside it, as an ordinary reader would."""
        unlocked = "win32-none" if sys.platform == "win32" else "unix-none"
        logged = self._log.exists()
        with self._peek(f"mode=ro&vfs={unlocked}" if logged else "mode=ro&immutable=1") as file:
            file.execute("PRAGMA locking_mode = EXCLUSIVE")  # keeps that index in memory
            yield file

    def _beside(self, ending: str) -> Path:
        return Path(f"{self._path}{ending}")

    def _files(self) -> list[int | None]:
        return [path.stat().st_ino if path.exists() else None for path in (self._path, self._log)]

    def _is_sound(self) -> bool:
        try:
            with self._reader() as connection:
                sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
                sound = sound and schema.has_right_tables(connection)
        except _SQL_ERRORS as error:
            if is_disk_trouble(error):
                raise
            return False
        return sound and self._write_version() <= _WITH_LOG

    def _repair(self) -> bool:
        """Replaces a damaged file by what can be read of it. False where it is sound."""
        self.close()
        if self._files()[:1] != self._opened[:1]:  # Another running copy has done it already.
            return True
        if self._is_sound():
            return False
        mended = self._beside(".mending")
        mended.unlink(missing_ok=True)
        with closing(_connect(mended)) as fresh:
            fresh.execute(f"PRAGMA page_size = {schema.PAGE_SIZE}")
            schema.migrate(fresh)
            games = salvage(self._path, fresh)
        aside = self._path.with_stem(f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}")
        while aside.exists():
            aside = aside.with_stem(f"{aside.stem}-again")
        for ending in ("-wal", "-shm", "-journal", ""):
            if self._beside(ending).exists():
                self._beside(ending).rename(f"{aside}{ending}")
        mended.replace(self._path)
        self._report(
            tr(
                "The file of saved games was damaged. %Ln games could be rescued, "
                "and the old file is kept as {file}.",
                "",
                games,
            ).format(file=isolated(aside))
        )
        return True


def _connect(where: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(where, timeout=_WAIT_SECONDS, uri=uri)
    connection.text_factory = schema.as_text
    return connection
