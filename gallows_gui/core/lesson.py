"""A run of games in a class: a round of practice or some secret words, perhaps with two teams.

Each game carries the lesson as it stood at its start. So the lesson is saved with every move, and
the score follows from the moves, whatever is taken back.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.move import Reason
from gallows_gui.core.rules import OPEN
from gallows_gui.core.shapes import dressed, letters_of, shape_of

LIVES = 8
WORD_BONUS = 3


HINTED = "+"  # stands before a letter that a hint gave away


class Prompt(StrEnum):
    """How a round tells the player which word to spell. The values are stored."""

    CLUE = "clue"
    MEANING = "meaning"
    LOOK = "look"
    HEARING = "hearing"


class LessonWord(NamedTuple):
    form: str  # as it is played
    text: str  # as it is written
    clue: str
    number: int  # its place in the list
    note: str = ""


@dataclass(frozen=True)
class Attempt:
    found: bool
    misses: int
    assisted: bool
    # Not compared, since rounds that an older release saved have none.
    guesses: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, game: Game, assisted: bool) -> "Attempt":
        guesses = (HINTED * (move.reason is Reason.HINTED) + move.guess for move in game.moves)
        return cls(game.outcome is Outcome.WON, game.misses, assisted, tuple(guesses))

    @property
    def right(self) -> bool:
        return self.found and not self.assisted

    @property
    def right_at_once(self) -> bool:
        return self.right and not self.misses

    @property
    def comes_back(self) -> bool:
        """Wrong letters are part of hangman, but a word that was misspelt needs practice."""
        return not self.right or any(len(guess) > 1 for guess in self.guesses[:-1])

    def misspellings(self, word: LessonWord) -> list[str]:
        letters = letters_of(word.form)
        said = (one for one in self.guesses if len(one) > 1 and not one.startswith(HINTED))
        return [dressed(one, shape_of(word.form)) for one in said if one != letters]


class TeamScore(NamedTuple):
    points: tuple[int, ...]
    turn: int


@dataclass(frozen=True)
class Lesson:
    words: tuple[LessonWord, ...] = ()  # Empty for secret words, which come one by one.
    attempts: tuple[Attempt, ...] = ()  # of the games before this one
    teams: tuple[str, ...] = ()
    points: tuple[int, ...] = (0, 0)
    clue_on_request: bool = False
    prompt: Prompt = Prompt.CLUE
    lower_case: bool = False
    homework_run: str = ""  # For homework: an id that tells this go at it from any other.

    @property
    def place(self) -> int:
        return len(self.attempts)

    @property
    def complete(self) -> bool:
        """Whether each word of a round has been played. Secret words never run out."""
        return 0 < len(self.words) <= self.place

    def score(self, game: Game) -> TeamScore:
        """A point for each tile, and a bonus for the word. The teams take turns to begin."""
        points, turn = list(self.points), self.place % 2
        for move, (before, after) in zip(game.moves, pairwise(game.positions), strict=True):
            if not move.hit:
                turn = 1 - turn
            elif move.reason is not Reason.HINTED:
                points[turn] += before.pattern.count(OPEN) - after.pattern.count(OPEN)
                if OPEN not in after.pattern:
                    points[turn] += WORD_BONUS
        return TeamScore(tuple(points), turn)

    def after(self, game: Game, assisted: bool) -> "Lesson":
        """The lesson with the result of `game` added, if that game is over."""
        if not game.over:
            return self
        attempt = Attempt.of(game, assisted)
        return replace(self, attempts=(*self.attempts, attempt), points=self.score(game).points)
