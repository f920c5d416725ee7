"""A game's guesses, each measured against perfect play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gallows_gui.core import proofs
from gallows_gui.core.game import Game
from gallows_gui.core.rules import placement
from gallows_gui.core.solver.bounds import Bounds, Standing, obvious_bounds
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.index import Position
from gallows_gui.core.solver.search import Search

_STEPS_PER_QUESTION = 60_000


@dataclass(frozen=True)
class Move:
    """One guess and its reply.

    `cost` is the worst-case misses after `letter` less those after `best`, or None where that
    is not proven. It is never over 1: at worst a guess is a miss that tells nothing.
    """

    letter: str
    reply: str
    before: int  # candidates before the guess
    containing: int  # those that have the letter
    after: int
    best: str = ""  # empty until analysed
    cost: int | None = None
    standing: Standing = Standing.UNKNOWN
    standing_after: Standing = Standing.UNKNOWN

    @property
    def hit(self) -> bool:
        return self.letter in self.reply

    @property
    def let_go(self) -> bool:
        """Whether the guess and its reply turned a guaranteed win into a hopeless game."""
        return self.standing is Standing.GUARANTEED and self.standing_after is Standing.HOPELESS


def review(game: Game) -> list[Move]:
    """Every guess so far, in order, with its `best` letter and its `cost`."""
    return [move for _, move in analyse(game)][::-1]


def outline(game: Game) -> list[Move]:
    """The moves, with only what needs no search."""
    return [
        Move(
            letter=letter,
            reply=after.pattern,
            before=len(before.candidates),
            containing=sum(letter in word for word in before.candidates),
            after=len(after.candidates),
        )
        for letter, (before, after) in zip(game.guessed, pairwise(game.history), strict=True)
    ]


def analyse(game: Game, stop: Callable[[], object] | None = None) -> Iterator[tuple[int, Move]]:
    """Each move with its number, from the last back: those are quick, and help with the rest."""
    moves, history = outline(game), game.history
    if not moves:
        return
    search = Search(history[0].candidates, Budget())
    proof = proofs.recall(history[0].candidates)
    positions = [search.index.start]
    for move in moves:
        where = placement(move.reply, move.letter)
        positions.append(search.index.after(positions[-1], move.letter, where))

    def settle(position: Position, bounds: Bounds) -> Bounds:
        search.budget = Budget(_STEPS_PER_QUESTION, stop)
        return search.settle(position, bounds)

    def assess(number: int, lower: int) -> Bounds:
        words = history[number].candidates
        bounds = obvious_bounds(words)
        if proof:
            bounds = proof if number == 0 else proof.narrowed(words)
        return settle(positions[number], replace(bounds, lower=max(lower, bounds.lower)))

    later = assess(len(moves), 0)
    for number, move in reversed(list(enumerate(moves))):
        before, after = history[number : number + 2]
        bounds = assess(number, later.lower)  # A later position's words are a subset.
        cost: int | None = 0  # A hit leaves fewer words at no price, so only a miss can cost.
        if move.containing == 0:
            cost = 1
        elif lacking := [word for word in before.candidates if move.letter not in word]:
            missed = later
            if move.hit:
                position = search.index.after(positions[number], move.letter, 0)
                missed = settle(position, bounds.narrowed(lacking))
            cost = _cost(bounds, missed)
        analysed = replace(
            move,
            best=move.letter if cost == 0 else bounds.letter(before.candidates, before.guessed),
            cost=cost,
            standing=bounds.standing(before.lives_left),
            standing_after=later.standing(after.lives_left),
        )
        yield number, analysed
        later = bounds


def _cost(before: Bounds, missed: Bounds) -> int | None:
    if missed.upper < before.lower:
        return 0
    return 1 if missed.lower >= before.upper else None
