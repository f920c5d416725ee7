"""What the solver proves: bounds, and the plan that backs the upper one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gallows_gui.core.rules import commonest_letter, placement


class Standing(Enum):
    """What is proven of a position, given the lives left."""

    GUARANTEED = auto()  # best play wins against any opponent
    HOPELESS = auto()  # a perfect cheat wins against any play
    UNKNOWN = auto()


class Plan(NamedTuple):
    """Guess `letter`, then follow the branch for its placement, to miss at most `misses` times.

    A family with no branch is so small that any letter which splits it will do.
    """

    misses: int
    letter: str
    branches: dict[int, "Plan"]


@dataclass(frozen=True)
class Bounds:
    """Perfect play on both sides costs at least `lower` further misses, and at most `upper`."""

    lower: int
    upper: int
    plan: Plan | None = field(default=None, repr=False, compare=False)

    @property
    def exact(self) -> bool:
        return self.lower == self.upper

    def standing(self, lives: int) -> Standing:
        if lives > self.upper:
            return Standing.GUARANTEED
        return Standing.HOPELESS if lives <= self.lower else Standing.UNKNOWN

    def meet(self, other: "Bounds") -> "Bounds":
        """What two proofs about the same words show together."""
        better = other if other.upper < self.upper else self
        return Bounds(max(self.lower, other.lower), better.upper, better.plan)

    def narrowed(self, words: Sequence[str]) -> "Bounds":
        """What still holds for a subset of the words: a plan does, a lower bound does not."""
        plan = self.plan
        while plan and not splits(plan.letter, words):
            plan = plan.branches.get(placement(words[0], plan.letter))
        obvious = obvious_bounds(words)
        return obvious.meet(Bounds(0, plan.misses, plan)) if plan else obvious

    def letter(self, words: Sequence[str], guessed: str) -> str:
        """A guess that keeps within `upper`."""
        return self.plan.letter if self.plan else commonest_letter(words, guessed)


def obvious_bounds(words: Sequence[str]) -> Bounds:
    """Without a plan, each miss still rules out a word, and a letter that the last word lacks."""
    fewest = min(len(set(word)) for word in words)
    return Bounds(0, min(len(words) - 1, len(set("".join(words))) - fewest))


def splits(letter: str, words: Sequence[str]) -> bool:
    first = placement(words[0], letter)
    return any(placement(word, letter) != first for word in words)
