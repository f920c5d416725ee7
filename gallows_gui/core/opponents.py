"""The opponents. Each only chooses among the true replies, so none can lie."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gallows_gui.core import mastermind
from gallows_gui.core.cancelling import Check
from gallows_gui.core.chance import pick
from gallows_gui.core.move import Reason
from gallows_gui.core.rules import Family


class Turn(NamedTuple):
    """All that an opponent knows when it must answer a guess."""

    guess: str
    families: list[Family]  # largest first
    guessed: str  # the letters before this guess
    lives_left: int
    seed: int
    secret: str | None


@dataclass(frozen=True)
class Opponent(ABC):
    name: ClassVar[str]
    searches: ClassVar[bool] = False  # whether even a reply on few words can take long

    def pick_secret(self, words: tuple[str, ...], seed: int) -> str | None:
        """The word to hold from the start. A cheat holds none."""
        return None

    @abstractmethod
    def choose(self, turn: Turn, check: Check) -> Family: ...

    @abstractmethod
    def explain(self, turn: Turn, kept: Family) -> Reason:
        """Why it kept this family."""


class Honest(Opponent):
    name = "honest"

    def pick_secret(self, words: tuple[str, ...], seed: int) -> str:
        return pick(words, seed, "word")

    def choose(self, turn: Turn, check: Check) -> Family:
        return next(family for family in turn.families if turn.secret in family.words)

    def explain(self, turn: Turn, kept: Family) -> Reason:
        return Reason.SECRET


class Greedy(Opponent):
    name = "greedy"

    def choose(self, turn: Turn, check: Check) -> Family:
        return turn.families[0]

    def explain(self, turn: Turn, kept: Family) -> Reason:
        if len(turn.families) == 1:
            return Reason.FORCED
        tied = len(turn.families[1].words) == len(kept.words)
        return Reason.FEWEST_SHOWN if tied else Reason.LARGEST


class Mastermind(Opponent):
    name = "mastermind"
    searches = True

    def choose(self, turn: Turn, check: Check) -> Family:
        if len(turn.guess) > 1:  # To concede a word is to lose, so there is nothing to weigh.
            return turn.families[0]
        equals = mastermind.best_families(turn.families, turn.guess, turn.lives_left, check)
        return pick(equals, turn.seed, turn.guessed + turn.guess)

    def explain(self, turn: Turn, kept: Family) -> Reason:
        if len(turn.families) == 1:
            return Reason.FORCED
        if turn.lives_left == 1 and turn.guess not in kept.pattern:
            return Reason.LAST_LIFE
        smaller = len(kept.words) < len(turn.families[0].words)
        return Reason.HARDEST_THOUGH_SMALLER if smaller else Reason.HARDEST_AND_LARGEST


class PlayerAsCheat(Greedy):
    """The player as the cheat. The answers come through `core.answering`."""

    name = "you"


OPPONENTS = {opponent.name: opponent for opponent in (Honest(), Greedy(), Mastermind())}
STORED_OPPONENTS = OPPONENTS | {PlayerAsCheat.name: PlayerAsCheat()}


def opponent_named(name: str) -> Opponent:
    if name not in list(OPPONENTS):
        raise ValueError(f"the opponent is one of {', '.join(OPPONENTS)}, not {name!r}")
    return OPPONENTS[name]
