"""A round that a teacher set, and a pupil's answers to it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.lesson import HINTED, Attempt, Lesson, LessonWord
from gallows_gui.core.move import Reason
from gallows_gui.core.opponents import Honest
from gallows_gui.core.rules import fill
from gallows_gui.core.shapes import letters_of

MOST_WORDS = 100


class Homework(NamedTuple):
    name: str
    alphabet: str
    language: str | None
    lives: int
    lesson: Lesson  # with its words and its choices, and nothing played

    @property
    def key(self) -> str:
        """The same for every copy of this homework."""
        return sha256(
            ascii((self.name, self.lives, *map(tuple, self.lesson.words))).encode()
        ).hexdigest()[:16]

    def replayed(self, word: LessonWord, guesses: Sequence[str], assisted: bool) -> Attempt:
        """What those guesses come to under the rules. ValueError if they could not be made."""
        letters = letters_of(word.form)
        game = Game.start(Deal.new((letters,), self.lives, Honest.name, word.number))
        for guess in guesses:
            if guess.startswith(HINTED) and len(guess) == 2:
                reply = fill(letters, game.pattern, guess[1])
                game, assisted = game.replay(guess[1], reply, Reason.HINTED), True
            elif len(guess) == 1:
                game = game.guess(guess)
            else:
                game = game.replay(guess, guess if guess == letters else game.pattern)
        return Attempt.of(game, assisted)


class HandIn(NamedTuple):
    homework: Homework
    pupil: str
    run: str  # tells this go at the homework from any other
    finished_at: float
    attempts: tuple[Attempt, ...]  # one for each word
