"""How a game starts."""

from dataclasses import dataclass, field

from gallows_gui.core.opponents import Opponent, opponent_named
from gallows_gui.core.rules import OPEN, candidate


@dataclass(frozen=True)
class Deal:
    """A starting position. It is saved whole, so it still loads if dealing changes."""

    words: tuple[str, ...] = field(repr=False)  # sorted and distinct
    pattern: str
    given: str  # letters that count as guessed, at no cost
    lives: int
    opponent: Opponent
    seed: int  # settles the opponent's ties, and the word that a cheat claims
    secret: str | None = field(repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.lives, int) or self.lives < 1:
            raise ValueError(
                f"a game needs a whole number of lives, at least 1, not {self.lives!r}"
            )
        if not self.words or not all(
            candidate(word, self.pattern, self.given) for word in self.words
        ):
            raise ValueError(f"a deal needs words, all of which fit {self.pattern!r}")
        holds_one = self.opponent.pick_secret(self.words, self.seed) is not None
        if self.secret not in (self.words if holds_one else [None]):
            raise ValueError(f"the secret does not suit the {self.opponent.name} opponent")

    @classmethod
    def new(
        cls,
        words: tuple[str, ...],
        lives: int,
        opponent: str,
        seed: int,
        pattern: str = "",
        given: str = "",
    ) -> "Deal":
        """Lets the opponent pick its secret. With no pattern, every place is open."""
        chosen = opponent_named(opponent)
        pattern = pattern or OPEN * len(words[0])
        return cls(words, pattern, given, lives, chosen, seed, chosen.pick_secret(words, seed))
