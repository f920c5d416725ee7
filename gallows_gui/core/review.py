"""A game's guesses, each measured against perfect play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gallows_gui.core.cancelling import Check, never
from gallows_gui.core.game import Game
from gallows_gui.core.move import Move
from gallows_gui.core.rules import placement
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import Solver, settle

_STEPS_PER_QUESTION = 60_000
_WORK_PER_QUESTION = 1_700_000


@dataclass(frozen=True)
class Judgement:
    """What the review says of one move.

    `cost` is the worst-case misses after the guess less those after `best`, or None where that
    is not proven. It is never over 1: at worst a guess is a miss that tells nothing.
    """

    move: Move
    before: int  # candidates before the guess
    containing: int  # those that it would have hit
    after: int
    best: str = ""  # empty until analysed
    cost: int | None = None
    standing: Standing = Standing.UNKNOWN
    standing_after: Standing = Standing.UNKNOWN

    @property
    def letter(self) -> str:
        return self.move.guess

    @property
    def hit(self) -> bool:
        return self.move.hit

    @property
    def let_go(self) -> bool:
        """Whether the guess and its reply turned a guaranteed win into a hopeless game."""
        return self.standing is Standing.GUARANTEED and self.standing_after is Standing.HOPELESS


def outline(game: Game) -> list[Judgement]:
    """The moves, with only what needs no search."""
    return [
        Judgement(
            move,
            before=len(before.candidates),
            containing=sum(move.guess in word for word in before.candidates),
            after=len(after.candidates),
        )
        for move, (before, after) in zip(game.moves, pairwise(game.positions), strict=True)
    ]


def analyse(game: Game, proof: Bounds, check: Check = never) -> Iterator[tuple[int, Judgement]]:
    """Each move with its number, from the last back: those are quick, and help with the rest.

    `proof` is that of the deal's words.
    """
    judgements, positions = outline(game), game.positions
    if not judgements:
        return
    solvers: dict[int, Solver] = {}

    def budget() -> Budget:
        return Budget(_STEPS_PER_QUESTION, _WORK_PER_QUESTION, check)

    def solve(number: int, bounds: Bounds, *denied: str) -> Bounds:
        """For the position after `number` moves, less the words with a `denied` letter."""
        moves = game.moves[:number]
        # A solver follows letters only, so a word that was said starts another.
        start = max((count for count, move in enumerate(moves, 1) if move.is_word), default=0)
        way = [(move.guess, placement(move.reply, move.guess)) for move in moves[start:]]
        solver = solvers.setdefault(start, Solver(positions[start].candidates))
        return solver.settle([*way, *((letter, 0) for letter in denied)], bounds, budget())

    def assess(number: int, lower: int) -> Bounds:
        bounds = proof if number == 0 else proof.narrowed(positions[number].candidates)
        return solve(number, replace(bounds, lower=max(lower, bounds.lower)))

    later = assess(len(judgements), 0)
    for number, judgement in reversed(list(enumerate(judgements))):
        before, after = positions[number : number + 2]
        letter = judgement.letter
        bounds = assess(number, later.lower)  # A later position's words are a subset.
        cost: int | None = 0  # A hit leaves fewer words at no price, so only a miss can cost.
        if judgement.containing == 0:
            cost = 1
        elif not judgement.hit:
            cost = _cost(bounds, later)
        elif lacking := [word for word in before.candidates if letter not in word]:
            known = bounds.narrowed(lacking)
            if judgement.move.is_word:
                cost = _cost(bounds, settle(lacking, budget(), known))
            else:
                cost = _cost(bounds, solve(number, known, letter))
        analysed = replace(
            judgement,
            best=letter if cost == 0 else bounds.letter(before.candidates, before.guessed),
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
