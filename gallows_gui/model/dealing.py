"""From a set-up to a game: its length, its proof and its lives."""

from collections.abc import Callable, Sequence

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.setup import Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.model.open_list import OpenList
from gallows_gui.storage.saved_game import SavedGame


def deal(
    open_list: OpenList, setup: Setup, seed: int, prove: Callable[[Sequence[str]], Bounds]
) -> SavedGame:
    """For any thread. A length that the list lacks gives way to a random one."""
    length = setup.length if setup.length in open_list.by_length else None
    pool = open_list.pool(length, seed)
    lives = setup.lives(pool.alphabet, lambda: prove(pool.words))
    return SavedGame.new(pool, Game.start(Deal.new(pool.words, lives, setup.opponent, seed)))
