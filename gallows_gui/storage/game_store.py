"""Saved games and finished proofs."""

import sqlite3
import time
import uuid
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gallows_gui.core.game import Outcome
from gallows_gui.language import tr
from gallows_gui.storage.database import Database
from gallows_gui.storage.saved_game import SavedGame, restore


class Summary(NamedTuple):
    """What can be said of a saved game without replaying it."""

    id: str
    played_at: float
    source: str
    opponent: str
    length: int
    misses: int
    outcome: str
    assisted: bool
    shown: str  # the word, or the pattern of an unfinished game


class GameStore:
    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._database = Database(path, report)
        self._report = report
        self._unsaved: list[SavedGame] = []  # oldest first; they wait while the disk refuses

    def save(self, saved: SavedGame) -> None:
        """Writes a game over its earlier self, unless another running copy has moved it on."""
        self._forget(saved)
        self._unsaved.append(saved)
        self._flush()

    def discard_if_unplayed(self, saved: SavedGame) -> None:
        if not saved.game.guessed and not saved.game.over:
            self._forget(saved)
            self._execute(
                "DELETE FROM games WHERE id = ? AND revision = ?", saved.id, saved.revision
            )

    def last_unfinished(self) -> SavedGame | None:
        """The game played last, unless it is over."""
        rows = self._database.query("SELECT id, outcome FROM games ORDER BY sequence DESC LIMIT 1")
        return self.load(rows[0][0]) if rows and rows[0][1] == Outcome.PLAYING else None

    def load(self, game_id: str) -> SavedGame | None:
        rows = self._database.query(
            "SELECT packed, record, assisted, revision FROM games "
            "LEFT JOIN pools ON pool = digest WHERE id = ?",
            game_id,
        )
        if not rows:
            return None
        packed, record, assisted, revision = rows[0]
        try:
            return SavedGame(*restore(packed, record), bool(assisted), game_id, revision)
        except ValueError:
            self._report(tr("A saved game is damaged and cannot be opened. The others are kept."))
            return None

    def summaries(self) -> list[Summary]:
        """Every game that got under way, oldest first."""
        rows = self._database.query(
            f"SELECT {', '.join(Summary._fields)} FROM games "
            "WHERE guesses > 0 OR outcome != ? ORDER BY sequence",
            Outcome.PLAYING,
        )
        return [Summary(*row) for row in rows]

    def clear(self, keep: SavedGame) -> None:
        """Deletes every game, but for `keep` if that is still being played."""

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute(
                "DELETE FROM games WHERE id != ? OR outcome != ?", (keep.id, Outcome.PLAYING)
            )
            connection.execute("DELETE FROM pools WHERE digest NOT IN (SELECT pool FROM games)")

        self._unsaved = [one for one in self._unsaved if one is keep and not keep.game.over]
        self._database.run(delete)

    def proof(self, fingerprint: str) -> str | None:
        rows = self._database.query("SELECT proof FROM proofs WHERE fingerprint = ?", fingerprint)
        try:
            return zlib.decompress(rows[0][0]).decode() if rows else None
        except (zlib.error, TypeError):
            return None  # Its checksum shows damage, so it is proven again.

    def save_proof(self, fingerprint: str, proof: str) -> None:
        self._execute(
            "INSERT OR REPLACE INTO proofs VALUES (?, ?)",
            fingerprint,
            zlib.compress(proof.encode()),
        )

    def close(self) -> None:
        self._flush()
        self._database.close()

    def _flush(self) -> None:
        while self._unsaved:
            saved = self._unsaved[0]
            game_id = self._database.run(partial(_write, saved))
            if game_id is None:
                return
            if game_id != saved.id:
                self._report(
                    tr(
                        "Another Gallows window has also played on in this game. "
                        "Both games are kept, each on its own."
                    )
                )
            saved.id, saved.revision = game_id, saved.revision + 1
            del self._unsaved[0]
            self._database.failure_reported = False

    def _forget(self, saved: SavedGame) -> None:
        self._unsaved = [other for other in self._unsaved if other is not saved]

    def _execute(self, sql: str, *values: object) -> None:
        self._database.run(lambda connection: connection.execute(sql, values))


def _write(saved: SavedGame, connection: sqlite3.Connection) -> str:
    """Returns the id that the game was written under."""
    game, pool = saved.game, saved.pool
    connection.execute("BEGIN IMMEDIATE")
    stored = connection.execute("SELECT revision FROM games WHERE id = ?", (saved.id,)).fetchone()
    game_id = uuid.uuid4().hex if stored and stored[0] != saved.revision else saved.id
    known = connection.execute("SELECT 1 FROM pools WHERE digest = ?", (pool.digest,)).fetchone()
    if not known or not stored:  # Each new game writes it afresh, which mends a damaged one.
        connection.execute("REPLACE INTO pools VALUES (?, ?)", (pool.digest, pool.packed()))
    (last,) = connection.execute("SELECT coalesce(max(sequence), 0) FROM games").fetchone()
    row = {
        "id": game_id,
        "revision": saved.revision + 1,
        "sequence": last + 1,  # Clocks get set back, so time cannot give the order.
        "pool": pool.digest,
        "record": saved.record(),
        "assisted": saved.assisted,
        "played_at": time.time(),
        "source": pool.source.encode(errors="replace").decode(),  # a path need not be UTF-8
        "opponent": game.opponent,
        "length": len(game.pattern),
        "guesses": len(game.guessed),
        "misses": game.misses,
        "outcome": game.outcome,
        "shown": pool.spelling(game.word) if game.over else game.pattern,
    }
    places = ", ".join(f":{column}" for column in row)
    connection.execute(f"INSERT OR REPLACE INTO games ({', '.join(row)}) VALUES ({places})", row)
    return game_id
