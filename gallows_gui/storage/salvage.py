"""Reads the games out of a damaged database, page by page, so that one bad page costs no other.

SQLite cannot read past a broken schema or tree, and Python lacks its recovery extension. So a
copy of the file gets a sound first page with one wide table, and each page that holds rows is
made that table's root in turn.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gallows_gui.core.list_ids import id_of_source
from gallows_gui.storage.records import counter
from gallows_gui.storage.schema import PAGE_SIZE, as_text, version_of

_TABLE_LEAF = 0x0D  # the first byte of a page of rows
_PAGE_COUNT = slice(28, 32)  # in the file's header
_WIDTH = 32


def salvage(damaged: Path, fresh: sqlite3.Connection) -> int:
    """Fills the empty database `fresh` from the file `damaged`. Returns the number of games."""
    columns = fresh.execute("SELECT name, dflt_value FROM pragma_table_info('games')").fetchall()
    games: dict[str, dict[str, Any]] = {}
    with fresh:
        for row in _rows(damaged):
            game = {name: value for (name, _), value in zip(columns, row, strict=False)}
            if isinstance(row[1], bytes):
                fresh.execute("INSERT OR IGNORE INTO pools VALUES (?, ?)", row[:2])
            elif isinstance(game["id"], str) and isinstance(game["record"], str):
                rival = games.setdefault(game["id"], game)
                if counter(game["revision"]) > counter(rival["revision"]):
                    games[game["id"]] = game
        ordered = sorted(games.values(), key=lambda game: counter(game["sequence"]))
        for sequence, game in enumerate(ordered, 1):
            game |= {"sequence": sequence, "list_id": id_of_source(str(game["list_id"]))}
            values = (f"coalesce(:{name}, {default or repr('')})" for name, default in columns)
            fresh.execute(f"INSERT INTO games VALUES ({', '.join(values)})", game)
    return len(games)


def _rows(damaged: Path) -> Iterator[tuple[Any, ...]]:
    with TemporaryDirectory() as folder:
        pages = _with_log_applied(damaged, Path(folder, "copy"))
        grafted = Path(folder, "grafted")
        with closing(sqlite3.connect(grafted)) as connection:
            connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            connection.execute(f"CREATE TABLE found ({', '.join(f'c{n}' for n in range(_WIDTH))})")
        first = bytearray(grafted.read_bytes()[:PAGE_SIZE])
        count = len(pages) // PAGE_SIZE
        first[_PAGE_COUNT] = count.to_bytes(4)
        grafted.write_bytes(first + pages[PAGE_SIZE : count * PAGE_SIZE])
        for number in range(2, count + 1):
            if pages[(number - 1) * PAGE_SIZE] == _TABLE_LEAF:
                yield from _rows_on_page(grafted, number)


def _with_log_applied(damaged: Path, copy: Path) -> bytes:
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged}{ending}", f"{copy}{ending}")
    # Closing the only connection moves the log into the file.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(copy)) as connection:
        version_of(connection)
    return copy.read_bytes()


def _rows_on_page(grafted: Path, number: int) -> Iterator[tuple[Any, ...]]:
    with closing(sqlite3.connect(grafted, isolation_level=None)) as connection:
        connection.text_factory = as_text
        connection.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA writable_schema = ON;"
            f"UPDATE sqlite_master SET rootpage = {number}; PRAGMA writable_schema = RESET;"
        )
        with suppress(sqlite3.DatabaseError):
            (count,) = connection.execute("SELECT count(*) FROM found").fetchone()
            for place in range(count):  # One query each, as a bad row ends its query.
                with suppress(sqlite3.DatabaseError):
                    query = "SELECT * FROM found LIMIT 1 OFFSET ?"
                    yield from connection.execute(query, (place,)).fetchall()
