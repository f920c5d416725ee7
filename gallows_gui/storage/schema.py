"""The tables of games.sqlite3, as the steps that lead from one version to the next."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gallows_gui.core.list_ids import id_of_source

PAGE_SIZE = 4096

# A released step never changes. A new column goes last, since salvage reads columns by place.
MIGRATIONS = [
    [
        "CREATE TABLE pools (digest TEXT PRIMARY KEY, packed BLOB NOT NULL)",
        "CREATE TABLE proofs (fingerprint TEXT PRIMARY KEY, proof BLOB NOT NULL)",
        """CREATE TABLE games (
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
        )""",
    ],
    [
        "ALTER TABLE games RENAME COLUMN source TO list_id",
        "UPDATE games SET list_id = id_of_source(CAST(list_id AS BLOB))",
        "ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic'",
        "ALTER TABLE games ADD COLUMN details TEXT NOT NULL DEFAULT '{}'",
        "CREATE INDEX games_by_pool ON games (pool)",
        "DELETE FROM proofs",  # Those of version 1 came from another budget.
    ],
    [
        # With these, a mode's history is read without visiting each of its games.
        "CREATE INDEX games_in_order ON games (mode, sequence, outcome, details)",
        """CREATE INDEX games_alike
            ON games (mode, outcome, list_id, details, assisted, sequence, guesses)""",
    ],
]
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = VERSION) -> None:
    """Each step is one transaction, so the file is always at some version."""
    connection.create_function("id_of_source", 1, lambda raw: id_of_source(as_text(raw or b"")))
    while version_of(connection) < target:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = version_of(connection)  # Another running copy may have been first.
            if version < target:
                for statement in MIGRATIONS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")


def keep_copy(connection: sqlite3.Connection, path: Path) -> None:
    """Copies the database at `path` to a name with its version, which that release can open."""
    unfinished = path.with_name(f"{path.name}.copying")
    try:
        with closing(sqlite3.connect(unfinished)) as copy:
            connection.backup(copy)
            version = version_of(copy)
        unfinished.replace(path.with_stem(f"{path.stem}-version-{version}"))
    finally:
        unfinished.unlink(missing_ok=True)


def has_right_tables(connection: sqlite3.Connection) -> bool:
    """Whether the tables are those of the version that the file claims."""
    version = version_of(connection)
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, min(version, VERSION))
        return version == version_of(model) and _columns(connection) == _columns(model)


def as_text(raw: bytes) -> str:
    """Damage that is not UTF-8 then spoils one value, rather than the whole query."""
    return raw.decode(errors="replace")


def _columns(connection: sqlite3.Connection) -> list[object]:
    return connection.execute(
        "SELECT tables.name, columns.name, columns.pk FROM sqlite_master AS tables, "
        "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table' "
        "AND tables.name NOT LIKE 'sqlite_%' ORDER BY 1, columns.cid"
    ).fetchall()
