"""What is kept of a game, and what can be said of it without replaying it."""

import json
import time
import uuid
from dataclasses import dataclass, field
from typing import NamedTuple

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lesson import Lesson
from gallows_gui.core.opponents import STORED_OPPONENTS
from gallows_gui.core.pool import PackedPool, Pool, pack

# The names of details. A mode keeps these whole numbers with a game.
NUMBER = "number"  # of a daily game or a puzzle
FIRST_TRY = "first"  # is there only for the try that counts
CLUE_SHOWN = "clue_shown"  # is there once the player has asked for it
SECOND_TRY = "second"  # is there for a game that was played again
MORE = "more"  # 1 if its lesson goes on after it. A game that is no step of a lesson lacks it.
TO_BEAT = "to_beat"  # the misses to force, where the player is the cheat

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
    details: dict[str, int] = field(default_factory=dict)
    lesson: Lesson | None = None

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
    def outcome(self) -> Outcome:
        """For the player, who need not be the one that guesses."""
        game = self.game
        if not game.over or TO_BEAT not in self.details:
            return game.outcome
        return Outcome.WON if game.misses > self.details[TO_BEAT] else Outcome.LOST

    @property
    def played(self) -> bool:
        """Whether it is worth keeping. A step of a lesson always is, since it holds that."""
        return bool(self.game.moves) or self.game.over or MORE in self.details

    @property
    def goes_on(self) -> bool:
        return not self.game.over or bool(self.details.get(MORE))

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
            self.outcome,
            self.assisted,
            self.pool.spelling(game.word) if game.over else self.pool.dressed(game.pattern),
            self.mode,
            json.dumps(self.details),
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
    details: str  # as JSON

    def detail(self, name: str) -> int | None:
        return read_details(self.details).get(name) if name in str(self.details) else None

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
            and self.opponent in STORED_OPPONENTS
            and self.outcome in _OUTCOMES
            and self.assisted in (False, True)
        )


_OUTCOMES = set(Outcome)


def read_details(text: object) -> dict[str, int]:
    """Damaged details are left out. The game itself does not need them."""
    try:
        details = json.loads(str(text)).items()
    except (ValueError, AttributeError, RecursionError):
        return {}
    return {name: value for name, value in details if isinstance(value, int)}
