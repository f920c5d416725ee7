"""A guess with its reply: the one record that saves, undo, narration and the review share."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    """Why the opponent kept a family. The values are stored in saved games."""

    SECRET = "secret"  # It holds the word that it picked at the start.
    FORCED = "forced"  # There was no other.
    LARGEST = "largest"
    FEWEST_SHOWN = "fewest-shown"  # Of several largest, it shows the fewest letters.
    LAST_LIFE = "last-life"
    HARDEST_AND_LARGEST = "hardest-and-largest"
    HARDEST_THOUGH_SMALLER = "hardest-though-smaller"
    CHOSEN = "chosen"  # by the player, as the cheat
    HINTED = "hinted"  # The letter was given away, not guessed.


@dataclass(frozen=True)
class Move:
    guess: str  # a letter, or a whole word
    reply: str  # the pattern afterwards
    reason: Reason

    @property
    def hit(self) -> bool:
        return self.guess == self.reply if self.is_word else self.guess in self.reply

    @property
    def is_word(self) -> bool:
        return len(self.guess) > 1
