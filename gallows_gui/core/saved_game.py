"""What is kept of a game, and what can be said of it without replaying it."""

import json
import os
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lesson import Lesson
from gallows_gui.core.opponents import STORED_OPPONENTS
from gallows_gui.core.pool import PackedPool, Pool, pack

# A mode keeps whole numbers, called details, with a game. These are the ones that modes share.
NUMBER = "number"  # of a daily game or a puzzle
FIRST_TRY = "first"  # present only on the try that counts
SECOND_TRY = "second"  # present on a game that was played again
PAR = "par"  # absent until it has been worked out, and where the opponent is honest
LEVEL = "level"  # its place in NAMED_LEVELS
# Present on each game of a series, such as a round: 1 until the series has ended, and then 0.
GOES_ON = "more"

_YEAR_3000 = 32_503_680_000
_LARGEST_COUNT = 10_000


def new_id() -> str:
    return os.urandom(16).hex()


def is_date(played_at: object) -> bool:
    return isinstance(played_at, float | int) and 0 < played_at < _YEAR_3000


@dataclass
class SavedGame:
    pool: Pool  # of exactly the deal's words
    packed: PackedPool = field(repr=False)
    game: Game
    mode: str
    assisted: bool = False
    id: str = field(default_factory=new_id)
    revision: int = 0  # tells whether another running copy has saved this game since
    details: dict[str, int] = field(default_factory=dict)
    lesson: Lesson | None = None
    played_at: float = 0  # when it was last saved

    @classmethod
    def new(cls, pool: Pool, game: Game, mode: str, **details: int) -> "SavedGame":
        """Slow for a large pool, so dealing calls it off the GUI thread."""
        return cls(pool, pack(pool), game, mode, details=details)

    def second_try(self, position: Game) -> "SavedGame":
        """Another game on this deal, which leaves this one's result standing."""
        details = {name: value for name, value in self.details.items() if name != FIRST_TRY}
        details[SECOND_TRY] = 1
        return SavedGame(
            self.pool, self.packed, position, self.mode, details=details, lesson=self.lesson
        )

    @property
    def worth_keeping(self) -> bool:
        """Whether the game has a move, is over, or carries a series that would be lost with it."""
        return bool(self.game.moves) or self.game.over or GOES_ON in self.details

    @property
    def par(self) -> int | None:
        return _par(self.details.get(PAR))

    @property
    def goes_on(self) -> bool:
        return not self.game.over or bool(self.details.get(GOES_ON))

    def summary(self, outcome: Outcome) -> "GameSummary":
        """`outcome` is the mode's verdict, since the player need not be the one who guesses."""
        game = self.game
        return GameSummary(
            self.id,
            self.played_at,
            self.pool.list_id.encode(errors="replace").decode(),  # A path need not be UTF-8.
            game.opponent,
            len(game.pattern),
            len(game.moves),
            game.misses,
            outcome,
            self.assisted,
            self.pool.spelling(game.word) if game.over else self.pool.dressed(game.pattern),
            self.mode,
            json.dumps(self.details),
        )


class GameSummary(NamedTuple):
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
    details: str  # as JSON

    def detail(self, name: str) -> int | None:
        return _shared_details(self.details).get(name)

    @property
    def finished(self) -> bool:
        return self.outcome != Outcome.PLAYING

    @property
    def par(self) -> int | None:
        return _par(self.detail(PAR))

    @property
    def unaided(self) -> bool:
        """Whether the player had neither help nor an earlier try at the deal."""
        return not self.assisted and not self.detail(SECOND_TRY)

    @property
    def worth_keeping(self) -> bool:
        return bool(self.guesses) or self.finished or self.detail(GOES_ON) is not None

    @property
    def goes_on(self) -> bool:
        return not self.finished or bool(self.detail(GOES_ON))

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
            and self.opponent in STORED_OPPONENTS
            and self.outcome in _OUTCOMES
            and self.assisted in (False, True)
        )


_OUTCOMES = set(Outcome)


def _par(detail: int | None) -> int | None:
    return detail if detail is not None and detail >= 0 else None


def read_details(text: object) -> dict[str, int]:
    """Damaged details are left out. The game itself does not need them."""
    try:
        details = json.loads(str(text)).items()
    except (ValueError, AttributeError, RecursionError):
        return {}
    return {name: value for name, value in details if isinstance(value, int)}


# Cached, since many games have the same details. Callers must not change the result.
_shared_details = lru_cache(maxsize=8_192)(read_details)
