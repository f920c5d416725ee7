"""Hints. From a start with fair lives, following them always wins."""

from typing import NamedTuple

from gallows_gui.core.cancelling import Check, never
from gallows_gui.core.game import Game
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import settle

_STEPS = 7_000
_WORK = 1_000_000


class Advice(NamedTuple):
    letter: str
    containing: int  # candidates that have the letter
    bounds: Bounds


def advise(game: Game, proof: Bounds, check: Check = never) -> Advice:
    """The letter with the best proven worst case. `proof` is that of the deal's words."""
    game.require_playing()
    bounds = _assess(game, proof, check)
    letter = bounds.letter(game.candidates, game.guessed)
    return Advice(letter, sum(letter in word for word in game.candidates), bounds)


def _assess(game: Game, proof: Bounds, check: Check) -> Bounds:
    words = game.candidates
    if game.previous is None or len(words) == len(game.deal.words):
        return proof
    bounds = settle(words, Budget(_STEPS, _WORK, check), proof.narrowed(words))
    if bounds.standing(game.lives_left) is Standing.UNKNOWN:
        # The hint before may have left the opening's plan for its own, so find that plan again.
        bounds = bounds.meet(_assess(game.previous, proof, check).narrowed(words))
    return bounds
