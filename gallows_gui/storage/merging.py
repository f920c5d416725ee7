"""Copying a file's games out, and merging games in without removing or rewinding any."""

import heapq
import json
import sqlite3
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import GOES_ON
from gallows_gui.storage.database import Database

Row = dict[str, Any]

COLUMNS: dict[str, type] = {
    **dict.fromkeys(("id", "pool", "record", "list_id", "opponent", "outcome", "shown"), str),
    **dict.fromkeys(("mode", "details"), str),
    **dict.fromkeys(("assisted", "length", "guesses", "misses"), int),
    "played_at": float,
}
_SQL_TYPES = {str: "TEXT", int: "INTEGER", float: "REAL"}
# The casts give even a damaged row the right types. The store checks rows as it reads them.
_VALUES = ", ".join(
    f"CAST(ifnull({name}, '') AS {_SQL_TYPES[kind]})" for name, kind in COLUMNS.items()
)
_GAMES = f"SELECT {_VALUES} FROM games ORDER BY sequence"
_INSERT = (
    f"INSERT INTO games (revision, sequence, {', '.join(COLUMNS)}) "
    f"VALUES (:revision, :sequence, {', '.join(f':{name}' for name in COLUMNS)})"
)


def games_in(database: Database) -> list[Row]:
    return [dict(zip(COLUMNS, row, strict=True)) for row in database.query(_GAMES)]


def pools_in(database: Database) -> dict[str, bytes]:
    return dict(database.query("SELECT CAST(digest AS TEXT), CAST(packed AS BLOB) FROM pools"))


def merge(games: Sequence[Row], pools: Mapping[str, bytes], connection: sqlite3.Connection) -> int:
    """Returns the number of games that were added or moved on. They take their place by date."""
    connection.execute("BEGIN IMMEDIATE")
    here = {row[0]: dict(zip(COLUMNS, row, strict=True)) for row in connection.execute(_GAMES)}
    incoming = {new["id"]: new for game in games if (new := _to_add(game, here))}
    if not incoming:
        return 0
    revisions = dict(connection.execute("SELECT id, CAST(revision AS INTEGER) FROM games"))
    staying = (game for game in here.values() if game["id"] not in incoming)
    in_order = heapq.merge(staying, incoming.values(), key=lambda game: game["played_at"])
    used = {game["pool"] for game in incoming.values()} & pools.keys()
    connection.executemany(
        "INSERT OR IGNORE INTO pools VALUES (?, ?)", ((it, pools[it]) for it in used)
    )
    connection.execute("DELETE FROM games")
    for sequence, game in enumerate(in_order, 1):
        # The higher revision tells a window that still has the game open to save it apart.
        revision = revisions.get(game["id"], 0) + (game["id"] in incoming)
        connection.execute(_INSERT, game | {"revision": revision, "sequence": sequence})
    return len(incoming)


def _to_add(game: Row, here: Mapping[str, Row]) -> Row | None:
    own = here.get(game["id"])
    if own is None:
        return game if game["guesses"] or _is_over(game) or GOES_ON in game["details"] else None
    later = game["played_at"] > own["played_at"]
    if own["record"] == game["record"]:
        return game if later else None
    if not _is_over(own) and _moves(game).startswith(_moves(own)) and (later or _is_over(game)):
        return game
    taken_back = own["assisted"] and not later  # Undo explains why the moves differ.
    if not _is_over(game) and (taken_back or _moves(own).startswith(_moves(game))):
        return None
    # It was played on in two ways, and both are kept.
    copy = sha256(f"{game['id']}{game['record']}".encode()).hexdigest()[:32]
    return None if copy in here else game | {"id": copy}


def _is_over(game: Row) -> bool:
    return bool(game["outcome"] != Outcome.PLAYING)


def _moves(game: Row) -> str:
    """Its moves as a text that begins with those of any earlier position."""
    try:
        return "".join(
            f"{guess}:{reply} " for guess, reply, *_ in json.loads(game["record"])["moves"]
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
