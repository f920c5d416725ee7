"""Hangman that cheats without ever lying. Importing this package loads no Qt.

`__all__` is the public interface; docs/python.md describes it.
"""

from gallows_gui.api.games import daily, deal, fair_lives, hint, meaning, par, puzzle, review
from gallows_gui.api.selecting import kiezen, select
from gallows_gui.core.game import Game
from gallows_gui.core.rules import candidate, fill
from gallows_gui.core.solver.solve import solve
from gallows_gui.wordlists import WordListError, read_word_list

__version__ = "1.2.0"
__all__ = [
    "Game",
    "WordListError",
    "aanvullen",
    "candidate",
    "daily",
    "deal",
    "fair_lives",
    "fill",
    "hint",
    "kandidaat",
    "kiezen",
    "meaning",
    "par",
    "puzzle",
    "read_word_list",
    "review",
    "select",
    "solve",
]

kandidaat = candidate
aanvullen = fill
