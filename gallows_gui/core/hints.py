"""Hints. From a start with fair lives, following them always wins."""

from collections.abc import Callable
from typing import NamedTuple

from gallows_gui.core import proofs
from gallows_gui.core.game import Game
from gallows_gui.core.solver.bounds import Bounds, Standing, obvious_bounds
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import settle

_STEPS = 7_000

# A hint that improves on the opening proof commits later hints to its own plan.
_searched = proofs.Notebook(128)


class Advice(NamedTuple):
    letter: str
    containing: int  # candidates that have the letter
    bounds: Bounds


def hint(game: Game) -> str:
    """The letter with the best proven worst case. ValueError once the game is over."""
    return advise(game).letter


def advise(game: Game, check: Callable[[], None] = lambda: None) -> Advice:
    """`check` is called now and then, and may end the search by raising."""
    game.require_playing()
    bounds = _assess(game, check)
    if bounds.standing(game.lives_left) is Standing.UNKNOWN:
        # The win may rest on proofs made by an earlier run, so make those again.
        proofs.prove(game.history[0].candidates, lambda _: check())
        for position in game.history:
            bounds = _assess(position, check)
    letter = bounds.letter(game.candidates, game.guessed)
    return Advice(letter, sum(letter in word for word in game.candidates), bounds)


def _assess(game: Game, check: Callable[[], None]) -> Bounds:
    words, history = game.candidates, game.history
    known = [(history[0], proofs.recall(history[0].candidates))]
    known += [(position, _searched.get(position.candidates)) for position in history]
    bounds, searched = obvious_bounds(words), False
    for position, proof in known:
        if proof and len(position.candidates) == len(words):
            bounds, searched = bounds.meet(proof), True
        elif proof:
            bounds = bounds.meet(proof.narrowed(words))
    if not searched:
        bounds = settle(words, Budget(_STEPS, check), bounds)
        _searched.put(words, bounds)
    return bounds
