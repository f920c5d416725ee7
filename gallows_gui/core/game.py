"""One position of a game. A move never changes it, and gives a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import filterfalse

from gallows_gui.core.cancelling import Check, checking, never
from gallows_gui.core.chance import new_seed, pick
from gallows_gui.core.deal import Deal
from gallows_gui.core.move import Move, Reason
from gallows_gui.core.opponents import Turn
from gallows_gui.core.rules import (
    OPEN,
    Family,
    is_letter,
    lowered,
    new_letter,
    split,
    words_of_length,
)

LONGEST_SAID = 100  # letters


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Game:
    """A position, with the way back to its deal. Begin with `Game.new` or `Game.start`."""

    deal: Deal = field(repr=False)
    pattern: str
    guessed: str
    misses: int
    candidates: tuple[str, ...] = field(repr=False)
    moves: tuple[Move, ...] = field(default=(), repr=False)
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
        seed = new_seed() if seed is None else seed
        return cls.start(Deal.new(words_of_length(words, length), lives, opponent, seed))

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        return cls(deal, deal.pattern, deal.given, 0, deal.words)

    @property
    def lives(self) -> int:
        return self.deal.lives

    @property
    def opponent(self) -> str:
        return self.deal.opponent.name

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
    def positions(self) -> list["Game"]:
        """Every position since the deal: the one at index n has had n moves."""
        positions = [self]
        while earlier := positions[-1].previous:
            positions.append(earlier)
        return positions[::-1]

    @property
    def word(self) -> str:
        """The word the opponent would claim now. It fits every reply."""
        return self.deal.secret or pick(self.candidates, self.deal.seed, "word")

    @cached_property
    def given_up(self) -> list[str]:
        """The words that the last reply ruled out."""
        kept = set(self.candidates)
        return list(filterfalse(kept.__contains__, (self.previous or self).candidates))

    def follows(self, earlier: "Game") -> bool:
        """Whether this game is further on than `earlier`, by moves or by giving up."""
        now, then = ((len(game.moves), game.resigned) for game in (self, earlier))
        return self.deal is earlier.deal and now > then

    def families(self, guess: str, check: Check = never) -> list[Family]:
        """The replies that the opponent could truthfully give to `guess`, largest first."""
        if len(guess) == 1:
            return split(checking(self.candidates, check), self.pattern, guess)
        others = tuple(word for word in self.candidates if word != guess)
        replies = [Family(self.pattern, others)] if others else []
        if len(others) < len(self.candidates):
            replies.append(Family(guess, (guess,)))
        return replies

    def guess(self, letter: str) -> "Game":
        """The position after `letter` and the opponent's reply. ValueError if it is illegal."""
        self.require_playing()
        return self.play(new_letter(letter, self.guessed), never)

    def guess_word(self, word: str) -> "Game":
        """The position after saying a whole word. ValueError unless it is a candidate."""
        self.require_playing()
        if not isinstance(word, str) or lowered(word) not in self.candidates:
            raise ValueError(f"{word!r} is not one of the words that still fit")
        return self.play(lowered(word), never)

    def play(self, guess: str, check: Check) -> "Game":
        """A letter or any whole word, for a caller that may cancel."""
        turn = self._turn(guess, check)
        return self._after(turn, self.deal.opponent.choose(turn, check))

    def replay(self, guess: str, reply: str, reason: Reason | None = None) -> "Game":
        """The position after a recorded move. ValueError if the reply would be a lie."""
        turn = self._turn(guess, never)
        for family in turn.families:
            if family.pattern == reply and (turn.secret is None or turn.secret in family.words):
                return self._after(turn, family, reason)
        raise ValueError(f"no word gives the reply {reply!r} to {guess!r}")

    def finished_off(self) -> "Game":
        """The position after saying the word, if only one is left."""
        if len(self.candidates) == 1 and not self.over:
            return self.replay(self.word, self.word, Reason.FORCED)
        return self

    def last_choice(self) -> "Game | None":
        """The position before the last move that was not made by `finished_off`."""
        before = self.previous
        if before and len(before.candidates) == 1:
            return before.previous or before
        return before

    def resign(self) -> "Game":
        self.require_playing()
        return replace(self, resigned=True)

    def require_playing(self) -> None:
        if self.over:
            raise ValueError(f"the game is over: it was {self.outcome}")

    def _turn(self, guess: str, check: Check) -> Turn:
        self.require_playing()
        # A fixed word can be misspelt with too few letters, or too many.
        misspelt = self.deal.secret and len(guess) <= LONGEST_SAID and all(map(is_letter, guess))
        if len(guess) < 2 or not (misspelt or len(guess) == len(self.pattern)):
            guess = new_letter(guess, self.guessed)
        options = self.families(guess, check)
        return Turn(guess, options, self.guessed, self.lives_left, self.deal.seed, self.deal.secret)

    def _after(self, turn: Turn, kept: Family, reason: Reason | None = None) -> "Game":
        move = Move(turn.guess, kept.pattern, reason or self.deal.opponent.explain(turn, kept))
        learnt = "" if move.is_word and not move.hit else move.guess
        return replace(
            self,
            pattern=kept.pattern,
            guessed="".join(dict.fromkeys(self.guessed + learnt)),
            misses=self.misses + (not move.hit),
            candidates=kept.words,
            moves=(*self.moves, move),
            previous=self,
        )
