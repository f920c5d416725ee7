"""One position of a game. A move never changes it, and gives a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from gallows_gui.core import mastermind
from gallows_gui.core.chance import new_seed, pick
from gallows_gui.core.rules import OPEN, Family, families, new_letter, pool


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Opponent(StrEnum):
    HONEST = "honest"
    GREEDY = "greedy"
    MASTERMIND = "mastermind"


@dataclass(frozen=True)
class Game:
    """A position, with the way back to the start. Begin with `Game.new`."""

    pattern: str
    guessed: str
    misses: int
    lives: int
    candidates: tuple[str, ...] = field(repr=False)
    opponent: Opponent
    seed: int
    resigned: bool = False
    previous: "Game | None" = field(default=None, repr=False, compare=False)

    @classmethod
    def new(
        cls,
        words: Iterable[str],
        length: int,
        lives: int,
        opponent: str = "greedy",
        seed: int | None = None,
    ) -> "Game":
        """A game on the words of `length` letters. The same seed gives the same replies."""
        if not isinstance(lives, int) or lives < 1:
            raise ValueError(f"a game needs a whole number of lives, at least 1, not {lives!r}")
        if opponent not in list(Opponent):
            raise ValueError(f"the opponent is one of {', '.join(Opponent)}, not {opponent!r}")
        return cls(
            pattern=OPEN * length,
            guessed="",
            misses=0,
            lives=lives,
            candidates=pool(words, length),
            opponent=Opponent(opponent),
            seed=new_seed() if seed is None else seed,
        )

    @property
    def outcome(self) -> Outcome:
        if OPEN not in self.pattern:
            return Outcome.WON
        return Outcome.LOST if self.resigned or not self.lives_left else Outcome.PLAYING

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def lives_left(self) -> int:
        return self.lives - self.misses

    @property
    def history(self) -> list["Game"]:
        """Every position so far: the one at index n has had n guesses."""
        return [*self.previous.history, self] if self.previous else [self]

    @property
    def word(self) -> str:
        """The word the opponent would claim now. It fits every reply."""
        holder = self.history[0] if self.opponent is Opponent.HONEST else self
        return pick(holder.candidates, self.seed, "word")

    def families(self, letter: str) -> list[Family]:
        """The replies that the opponent could truthfully give to `letter`, largest first."""
        return families(self.candidates, self.pattern, self.guessed, letter)

    def guess(self, letter: str) -> "Game":
        """The position after `letter` and the opponent's reply. ValueError if it is illegal."""
        letter = self._legal(letter)
        return self._after(letter, self._choose(letter, self.families(letter)))

    def replay(self, letter: str, reply: str) -> "Game":
        """The position after a recorded move. ValueError if the reply would be a lie."""
        letter = self._legal(letter)
        for family in self.families(letter):
            keeps_word = self.opponent is not Opponent.HONEST or self.word in family.words
            if family.pattern == reply and keeps_word:
                return self._after(letter, family)
        raise ValueError(f"no word gives the reply {reply!r} to {letter!r}")

    def resign(self) -> "Game":
        self.require_playing()
        return replace(self, resigned=True)

    def require_playing(self) -> None:
        if self.over:
            raise ValueError(f"the game is over: it was {self.outcome}")

    def _legal(self, letter: str) -> str:
        self.require_playing()
        return new_letter(letter, self.guessed)

    def _choose(self, letter: str, options: list[Family]) -> Family:
        match self.opponent:
            case Opponent.HONEST:
                word = self.word
                return next(family for family in options if word in family.words)
            case Opponent.GREEDY:
                return options[0]
            case Opponent.MASTERMIND:
                equals = mastermind.best_families(options, letter, self.lives_left)
                return pick(equals, self.seed, self.guessed + letter)

    def _after(self, letter: str, family: Family) -> "Game":
        return replace(
            self,
            pattern=family.pattern,
            guessed=self.guessed + letter,
            misses=self.misses + (letter not in family.pattern),
            candidates=family.words,
            previous=self,
        )
