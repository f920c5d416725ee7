"""Finished proofs, and the par that they give to stored games."""

import json
import sqlite3
import zlib

from gallows_gui.core.opponents import Honest
from gallows_gui.core.saved_game import PAR, read_details
from gallows_gui.storage import records
from gallows_gui.storage.database import Database
from gallows_gui.storage.game_store import GameStore

_LACKS_PAR = f"""opponent != '{Honest.name}' AND NOT instr(details, '"{PAR}"')"""


class ProofStore:
    def __init__(self, games: GameStore) -> None:
        self._games = games

    @property
    def _database(self) -> Database:
        return self._games.database  # It changes with the player.

    def pools_without_par(self) -> list[str]:
        """The digests of those whose games against a cheat have not had it worked out."""
        rows = self._database.query(f"SELECT DISTINCT pool FROM games WHERE {_LACKS_PAR}")
        return [digest for (digest,) in rows]

    def words_of(self, digest: str) -> tuple[str, ...]:
        """Empty for a damaged pool."""
        try:
            [(data,)] = self._database.query("SELECT packed FROM pools WHERE digest = ?", digest)
            return records.unpack(data).words
        except ValueError:
            return ()

    def set_par(self, digest: str, par: int) -> None:
        """For all the pool's games that lack it. Their dates and their order stay."""

        def update(connection: sqlite3.Connection) -> None:
            connection.execute("BEGIN IMMEDIATE")
            lacking = f"SELECT rowid, details FROM games WHERE pool = ? AND {_LACKS_PAR}"
            for row, details in connection.execute(lacking, (digest,)).fetchall():
                text = json.dumps(read_details(details) | {PAR: par})
                connection.execute("UPDATE games SET details = ? WHERE rowid = ?", (text, row))

        self._database.run(update)
        self._games.forget_histories()

    def proof(self, fingerprint: str) -> str | None:
        rows = self._database.query("SELECT proof FROM proofs WHERE fingerprint = ?", fingerprint)
        try:
            return zlib.decompress(rows[0][0]).decode() if rows else None
        except (zlib.error, TypeError):
            return None  # Its checksum shows damage, so it is proven again.

    def save_proof(self, fingerprint: str, proof: str) -> None:
        row = fingerprint, zlib.compress(proof.encode())
        self._database.run(lambda file: file.execute("REPLACE INTO proofs VALUES (?, ?)", row))
