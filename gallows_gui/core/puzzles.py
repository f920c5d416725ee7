"""Puzzles: a few words on show, just enough lives, and one opening guess that wins."""

from typing import NamedTuple

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.opponents import Mastermind
from gallows_gui.core.proofs import prove
from gallows_gui.core.rules import OPEN


class Puzzle(NamedTuple):
    """The fields are the columns of a file of puzzles."""

    grade: int  # from 1 to 3
    lives: int
    pattern: str
    words: tuple[str, ...]

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        grade, lives, pattern, *words = line.split()
        return cls(int(grade), int(lives), pattern, tuple(words))

    @property
    def rating(self) -> int:
        """On the scale of a player's rating. It is a formula, and was not measured on people."""
        size = len(self.words) + 2 * self.lives + self.pattern.count(OPEN)
        return 250 * self.grade + 25 * size

    def line(self) -> str:
        return " ".join([str(self.grade), str(self.lives), self.pattern, *self.words])

    def start(self, number: int) -> Game:
        """On so few words Mastermind's search is complete, so it is a perfect cheat."""
        given = "".join(dict.fromkeys(self.pattern.replace(OPEN, "")))
        return Game.start(
            Deal.new(self.words, self.lives, Mastermind.name, number, self.pattern, given)
        )


def solved(start: Game) -> Game:
    """The game as perfect play on both sides ends it."""
    game = start
    while not game.over:
        words = game.candidates
        game = game.guess(prove(words).letter(words, game.guessed)).finished_off()
    return game


def punished(game: Game) -> Game | None:
    """The first position in which the words can no longer be told apart in time."""
    lost = (one for one in game.positions if prove(one.candidates).lower >= one.lives_left)
    return next(lost, None)
