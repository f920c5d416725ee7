"""Each language's puzzles."""

from functools import cache

from gallows_gui.core.puzzles import Puzzle
from gallows_gui.lists.languages import LANGUAGES


@cache
def puzzles_of(language: str) -> list[Puzzle]:
    """Every one that has been released, from number 1."""
    text = (LANGUAGES[language].folder / "puzzles.txt").read_text(encoding="utf-8")
    return list(map(Puzzle.read, text.splitlines()))


@cache
def on_offer(language: str) -> list[int]:
    """The numbers of those whose words are all in the newest everyday list, in playing order."""
    text = (LANGUAGES[language].folder / "puzzles-on-offer.txt").read_text(encoding="utf-8")
    return list(map(int, text.split()))
