"""What a mode knows of its earlier games."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import NUMBER, SECOND_TRY, GameSummary, SavedGame


class Streaks(NamedTuple):
    current: int = 0
    best: int = 0

    @classmethod
    def of(cls, wins: str) -> "Streaks":
        """`wins` has a 1 for each win and a 0 for each loss, oldest first."""
        runs = list(map(len, wins.split("0")))
        return cls(runs[-1], max(runs))


class History(NamedTuple):
    """One mode's games, oldest first.

    So that a long history stays quick, `games` may leave out repeats. Among games with the same
    list, details, outcome and help, only the first and the last are sure to be there.
    """

    games: Sequence[GameSummary] = ()
    streaks: Streaks = Streaks()  # over all the games, repeats included
    live: SavedGame | None = None  # the game on the board, if it is of this mode

    @classmethod
    def of(cls, games: Sequence[GameSummary]) -> "History":
        # Second tries do not count, or a streak could be made of one game.
        counted = (game for game in games if game.finished and not game.detail(SECOND_TRY))
        wins = "".join("1" if game.outcome == Outcome.WON else "0" for game in counted)
        return cls(games, Streaks.of(wins))


def tries_by_number(games: Iterable[GameSummary]) -> dict[int, list[GameSummary]]:
    found: dict[int, list[GameSummary]] = {}
    for game in games:
        if (number := game.detail(NUMBER)) is not None:
            found.setdefault(number, []).append(game)
    return found
