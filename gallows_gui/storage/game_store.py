"""Saved games."""

import json
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gallows_gui.core import clock
from gallows_gui.core.game import Outcome
from gallows_gui.core.history import History, Streaks
from gallows_gui.core.lesson import Lesson
from gallows_gui.core.pool import PackedPool
from gallows_gui.core.saved_game import (
    GOES_ON,
    SECOND_TRY,
    GameSummary,
    SavedGame,
    is_date,
    new_id,
    read_details,
)
from gallows_gui.language import tr
from gallows_gui.storage import records
from gallows_gui.storage.database import Database

# Clocks get set back, so time cannot give the order. A damaged number counts as the lowest.
_SOUND_SEQUENCE = f"sequence BETWEEN 0 AND {records.LARGEST_COUNTER}"
_LAST = f"FROM games WHERE {_SOUND_SEQUENCE} ORDER BY sequence DESC LIMIT 1"
_UNUSED_POOL = "NOT EXISTS (SELECT 1 FROM games WHERE pool = digest)"
# Of each set of a mode's games that are alike: the first, the last, and the last with a move.
_WITHOUT_REPEATS = """sequence IN (
    WITH alike AS (
        SELECT min(sequence) AS oldest, max(sequence) AS newest,
            max(sequence) FILTER (WHERE guesses) AS begun
        FROM games WHERE mode = ? GROUP BY outcome, list_id, details, assisted
    )
    SELECT oldest FROM alike UNION SELECT newest FROM alike UNION SELECT begun FROM alike
)"""
_WINS = f"""SELECT group_concat(outcome = '{Outcome.WON}', '') FROM (
    SELECT outcome FROM games INDEXED BY games_in_order
    WHERE mode = ? AND outcome != '{Outcome.PLAYING}' AND NOT instr(details, '{SECOND_TRY}')
    ORDER BY sequence
)"""
_OVERLAP = 12  # latest games, with which a history that was read before is brought up to date
_MOST_LATER_GAMES = 500


class GameStore:
    def __init__(
        self, path: Path, report: Callable[[str], None], outcome_of: Callable[[SavedGame], Outcome]
    ) -> None:
        self._outcome_of = outcome_of
        self._path, self.database = path, Database(path, report)
        self._left_unsaved: dict[Path, list[SavedGame]] = {}  # of the files that were turned from
        self._report = report
        self._unsaved: list[SavedGame] = []  # oldest first; they wait while the disk refuses
        self._histories: dict[str, tuple[list[GameSummary], History]] = {}

    def turn_to(self, path: Path) -> None:
        """Goes on with another player's file, or reads the same one afresh."""
        self.close()
        self._left_unsaved[self._path] = self._unsaved
        self._unsaved = self._left_unsaved.pop(path, [])
        self._path, self.database, self._histories = path, Database(path, self._report), {}

    def save(self, saved: SavedGame) -> None:
        """Writes a game over its earlier self, unless another running copy has moved it on."""
        saved.played_at = clock.now().timestamp()
        self._forget(saved)
        self._unsaved.append(saved)
        self._flush()

    def discard_if_unplayed(self, saved: SavedGame) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            connection.execute(
                "DELETE FROM games WHERE id = ? AND revision = ?", (saved.id, saved.revision)
            )
            connection.execute(
                f"DELETE FROM pools WHERE digest = ? AND {_UNUSED_POOL}", (saved.packed.digest,)
            )

        if not saved.worth_keeping:
            self._forget(saved)
            self.database.run(delete)

    def last_unfinished(self) -> SavedGame | None:
        """The game played last, unless it is over and so is its series."""
        rows = self.database.query(f"SELECT id, outcome, details {_LAST}")
        for game_id, outcome, details in rows:
            if outcome not in (Outcome.WON, Outcome.LOST) or read_details(details).get(GOES_ON):
                saved = self.load(game_id)
                return saved if saved and saved.goes_on else None
        return None

    def load(self, game_id: str) -> SavedGame | None:
        for unsaved in self._unsaved:
            if unsaved.id == game_id:
                return unsaved
        saved = self._read(game_id)
        if saved is None and self.database.repair_if_damaged():
            saved = self._read(game_id)
        if saved is None:
            self._report_damaged_game()
        return saved

    def summaries(self, mode: str | None = None, latest: int = -1) -> list[GameSummary]:
        """The games that got under way, oldest first: all, or the `latest` so many of a mode."""
        if mode is None:
            stored = self._summaries("true")
        else:
            newest = "SELECT rowid FROM games WHERE mode = ? ORDER BY sequence DESC LIMIT ?"
            stored = self._summaries(f"rowid IN ({newest})", mode, latest)
        unsaved = (one for one in self._unsaved if one.worth_keeping and mode in (None, one.mode))
        return [*stored, *map(self._summary, unsaved)]

    def history(self, mode: str) -> History:
        if self._unsaved:  # The file lacks some games.
            return History.of(self.summaries(mode))
        latest = self.summaries(mode, _OVERLAP)
        before, history = self._histories.get(mode, ([], History()))
        if latest == before:
            return history
        # Clear leaves one game at most, so a longer overlap shows that older games are unchanged.
        if len(latest) > 2 and latest[0] in before and latest[1] in before:
            ids = {game.id for game in latest}
            games = [game for game in history.games if game.id not in ids] + latest
        else:
            games = self._summaries(_WITHOUT_REPEATS, mode)
        wins = "".join(row[0] or "" for row in self.database.query(_WINS, mode))
        self._histories[mode] = latest, History(games, Streaks.of(wins))
        return self._histories[mode][1]

    def later_in_lesson(self, saved: SavedGame) -> list[SavedGame]:
        """The games saved after this one whose lesson has the same words, oldest first."""
        rows = self.database.query(
            "SELECT id FROM games WHERE mode = ? AND instr(record, ?) "
            "AND sequence > (SELECT sequence FROM games WHERE id = ?) ORDER BY sequence LIMIT ?",
            saved.mode,
            json.dumps(records.cards_of(saved.lesson) if saved.lesson else None),
            saved.id,
            _MOST_LATER_GAMES,
        )
        return [later for (game_id,) in rows if (later := self.load(game_id))]

    def last_of_homework(self, lesson: Lesson) -> SavedGame | None:
        cards = json.dumps(records.cards_of(lesson))
        latest = (
            "SELECT id FROM games WHERE instr(record, ?) AND instr(record, 'homework_run') "
            "ORDER BY sequence DESC LIMIT 1"
        )
        return next((self.load(row[0]) for row in self.database.query(latest, cards)), None)

    def clear(self, keep: SavedGame) -> None:
        """Deletes every game, but for `keep` if that is still being played, and frees the space."""

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM games WHERE id != ? OR ?", (keep.id, not keep.goes_on))
            connection.execute(f"DELETE FROM pools WHERE {_UNUSED_POOL}")
            connection.execute("DELETE FROM proofs")
            connection.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

        self._unsaved = [one for one in self._unsaved if one is keep and keep.goes_on]
        self.database.run(delete)

    def forget_histories(self) -> None:
        self._histories.clear()

    def close(self) -> None:
        self._flush()
        self.database.close()

    def _read(self, game_id: object) -> SavedGame | None:
        rows = self.database.query(
            "SELECT digest, packed, record, mode, assisted, revision, details, played_at "
            "FROM games JOIN pools ON pool = digest WHERE id = ?",
            game_id,
        )
        try:
            [(digest, data, record, mode, assisted, revision, details, played_at)] = rows
            pool = records.unpack(data)
            game, lesson = records.replay(record, pool.words), records.read_lesson(record)
        except ValueError:
            return None
        packed = PackedPool(digest, data)
        return SavedGame(
            pool,
            packed,
            game,
            str(mode),
            bool(assisted),
            str(game_id),
            records.counter(revision),
            read_details(details),
            lesson,
            played_at if is_date(played_at) else 0,
        )

    def _summaries(self, where: str, *values: object) -> list[GameSummary]:
        rows = self.database.query(
            f"SELECT {', '.join(GameSummary._fields)} FROM games WHERE {where} "
            f"ORDER BY {_SOUND_SEQUENCE}, sequence",
            *values,
        )
        unsaved = {saved.id for saved in self._unsaved}
        checked = (self._checked(GameSummary(*row)) for row in rows if row[0] not in unsaved)
        return [game for game in checked if game and game.worth_keeping]

    def _summary(self, saved: SavedGame) -> GameSummary:
        return saved.summary(self._outcome_of(saved))

    def _checked(self, summary: GameSummary) -> GameSummary | None:
        """A summary only repeats its record, so a damaged one is made again from that."""
        if summary.plausible:
            return summary if is_date(summary.played_at) else summary._replace(played_at=0)
        if saved := self._read(summary.id):
            return self._summary(saved)
        self._report_damaged_game()
        return None

    def _report_damaged_game(self) -> None:
        self._report(tr("A saved game is damaged and cannot be opened. The others are kept."))

    def _flush(self) -> None:
        while self._unsaved:
            saved = self._unsaved[0]
            game_id = self.database.run(partial(_write, saved, self._summary(saved)))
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
            self.database.failure_reported = False

    def _forget(self, saved: SavedGame) -> None:
        self._unsaved = [other for other in self._unsaved if other is not saved]


def _write(saved: SavedGame, summary: GameSummary, connection: sqlite3.Connection) -> str:
    """Returns the id that the game was written under."""
    connection.execute("BEGIN IMMEDIATE")
    stored = connection.execute("SELECT revision FROM games WHERE id = ?", (saved.id,)).fetchone()
    overtaken = stored and records.counter(stored[0]) > saved.revision
    game_id = new_id() if overtaken else saved.id
    if stored:
        connection.execute("INSERT OR IGNORE INTO pools VALUES (?, ?)", saved.packed)
    else:  # A new game mends its pool, should that be damaged.
        connection.execute(
            "INSERT INTO pools VALUES (?, ?) ON CONFLICT (digest) "
            "DO UPDATE SET packed = excluded.packed WHERE packed != excluded.packed",
            saved.packed,
        )
    (last,) = connection.execute(f"SELECT sequence {_LAST}").fetchone() or (0,)
    row = summary._asdict() | {
        "id": game_id,
        "revision": saved.revision + 1,
        "sequence": int(last) + 1,
        "pool": saved.packed.digest,
        "record": records.record_of(saved.game, saved.lesson),
    }
    places = ", ".join(f":{column}" for column in row)
    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
    connection.execute(f"INSERT INTO games ({', '.join(row)}) VALUES ({places})", row)
    return game_id
