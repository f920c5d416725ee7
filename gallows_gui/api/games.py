"""The public functions that join the core to the shipped lists and proofs."""

import datetime
from collections.abc import Iterable

from gallows_gui.assets import shipped_proof
from gallows_gui.core.game import Game
from gallows_gui.core.hints import advise
from gallows_gui.core.lives import AIMS, Level
from gallows_gui.core.proofs import Proofs
from gallows_gui.core.review import Judgement, analyse
from gallows_gui.core.rules import words_of_length
from gallows_gui.core.setup import Setup
from gallows_gui.lists.languages import language_named
from gallows_gui.lists.meanings import meaning_of
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.lists.puzzles import puzzles_of
from gallows_gui.modes.daily import Daily, number_of
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.play import Play

_proofs = Proofs(shipped_proof)


def deal(seed: int | None = None, language: str = "en", level: str = "normal") -> Game:
    """A game as Play deals it: everyday words, one letter given, against Greedy."""
    if level not in list(AIMS):
        raise ValueError(f"the level is one of {', '.join(AIMS)}, not {level!r}")
    return (
        Play().deal(Dealing(_everyday(language), Setup(level=Level(level)), _proofs.of, seed)).game
    )


def daily(date: datetime.date, language: str = "en") -> Game:
    """The daily game of a date, which is the same on every machine."""
    if not isinstance(date, datetime.date):
        raise ValueError(f"the date is a datetime.date, not {date!r}")
    return Daily().deal(Dealing(_everyday(language), Setup(), _proofs.of, number_of(date))).game


def puzzle(number: int, language: str = "en") -> Game:
    """A puzzle, from 1, with just enough lives and one opening guess that wins."""
    language_named(language)
    puzzles = puzzles_of(language)
    if not isinstance(number, int) or not 1 <= number <= len(puzzles):
        raise ValueError(f"a puzzle's number is from 1 to {len(puzzles)}, not {number!r}")
    return puzzles[number - 1].start(number)


def meaning(word: str, language: str = "en") -> str | None:
    """A short line on what a word means, or None where there is none."""
    language_named(language)
    if not isinstance(word, str):
        raise ValueError(f"the word is a str, not {word!r}")
    found = meaning_of(word.strip().lower(), language)
    return found.text if found else None


def fair_lives(words: Iterable[str], length: int) -> int:
    """Lives with which following `hint` is proven to win against any opponent."""
    return _proofs.of(words_of_length(words, length)).upper + 1


def par(game: Game) -> int | None:
    """The most misses that a perfect cheat can force on the game's deal. None if not proven."""
    if not isinstance(game, Game):
        raise ValueError(f"the game is a Game, not {game!r}")
    proof = _proofs.of(game.deal.words)
    return proof.upper if proof.exact else None


def hint(game: Game) -> str:
    """The letter with the best proven worst case. ValueError once the game is over."""
    game.require_playing()
    return advise(game, _proofs.of(game.deal.words)).letter


def review(game: Game) -> list[Judgement]:
    """Every guess so far, in order, with its `best` letter and its `cost`."""
    return [judgement for _, judgement in analyse(game, _proofs.of(game.deal.words))][::-1]


def _everyday(language: str) -> OpenList:
    return bundled_list(language_named(language).editions[-1].id)
