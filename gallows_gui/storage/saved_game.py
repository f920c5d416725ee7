"""What is kept of a game, and what can be said of it without replaying it."""

import time
import uuid
from dataclasses import dataclass, field
from typing import NamedTuple

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.core.pool import Pool
from gallows_gui.storage.records import PackedPool, pack

_YEAR_3000 = 32_503_680_000
_LARGEST_COUNT = 10_000


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class SavedGame:
    pool: Pool  # of exactly the deal's words
    packed: PackedPool = field(repr=False)
    game: Game
    mode: str
    assisted: bool = False
    id: str = field(default_factory=new_id)
    revision: int = 0  # tells whether another running copy has saved this game since

    @classmethod
    def new(cls, pool: Pool, game: Game, mode: str) -> "SavedGame":
        """Slow for a large pool, so dealing calls it off the GUI thread."""
        return cls(pool, pack(pool), game, mode)

    @property
    def played(self) -> bool:
        return bool(self.game.moves) or self.game.over

    def summary(self) -> "Summary":
        game = self.game
        return Summary(
            self.id,
            time.time(),
            self.pool.list_id.encode(errors="replace").decode(),  # A path need not be UTF-8.
            game.opponent,
            len(game.pattern),
            len(game.moves),
            game.misses,
            game.outcome,
            self.assisted,
            self.pool.spelling(game.word) if game.over else game.pattern,
            self.mode,
        )


class Summary(NamedTuple):
    """The fields are columns of the table of games."""

    id: str
    played_at: float  # 0 where it is not known
    list_id: str
    opponent: str
    length: int
    guesses: int
    misses: int
    outcome: str
    assisted: bool
    shown: str  # the word, or the pattern of an unfinished game
    mode: str

    @property
    def dated(self) -> bool:
        return isinstance(self.played_at, float | int) and 0 < self.played_at < _YEAR_3000

    @property
    def plausible(self) -> bool:
        """SQLite lets any column hold any value, so damage can put anything anywhere."""
        return (
            all(isinstance(text, str) for text in (self.id, self.list_id, self.shown, self.mode))
            and "\ufffd" not in self.shown
            and all(
                isinstance(count, int) and 0 <= count < _LARGEST_COUNT
                for count in (self.length, self.guesses, self.misses)
            )
            and self.opponent in OPPONENTS
            and self.outcome in _OUTCOMES
            and self.assisted in (False, True)
        )


_OUTCOMES = set(Outcome)
