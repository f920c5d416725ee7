"""Figures derived from the saved games, and the tables that show them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QDateTime, QLocale

from gallows_gui.core.game import Outcome
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.language import tr
from gallows_gui.model.names import letter_count, list_name, number, opponent_name
from gallows_gui.model.table import TextTable
from gallows_gui.storage.saved_game import Summary

Key = TypeVar("Key")


class Tally(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    fewest_misses: int | None  # in a game that was won


def counted(games: Iterable[Summary], assisted: bool) -> list[Summary]:
    return [game for game in games if game.outcome != Outcome.PLAYING and game.assisted == assisted]


def tally(games: list[Summary]) -> Tally:
    """`games` are finished ones, oldest first."""
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.outcome == Outcome.WON else 0
        best_streak = max(best_streak, streak)
    misses = [game.misses for game in games if game.outcome == Outcome.WON]
    return Tally(len(games), len(misses), streak, best_streak, min(misses, default=None))


def tally_by(games: list[Summary], key: Callable[[Summary], Key]) -> dict[Key, Tally]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return {name: tally(group) for name, group in groups.items()}


class TallyTable(TextTable[tuple[str, Tally]]):
    def show(self, games: list[Summary]) -> None:
        opponents = tally_by(games, lambda game: game.opponent)
        lengths = tally_by(games, lambda game: game.length)
        self.set_rows(
            [
                (tr("All games"), tally(games)),
                *(
                    (opponent_name(name), opponents[name])
                    for name in OPPONENTS
                    if name in opponents
                ),
                *((letter_count(length), lengths[length]) for length in sorted(lengths)),
            ]
        )

    def headings(self) -> list[str]:
        return ["", tr("Played"), tr("Won"), tr("Streak"), tr("Best streak"), tr("Fewest misses")]

    def cell(self, row: tuple[str, Tally], column: int) -> str:
        name, figures = row
        if column == 0:
            return name
        figure = figures[column - 1]
        return "–" if figure is None else number(figure)


class PastGames(TextTable[Summary]):
    def headings(self) -> list[str]:
        return [tr("When"), tr("Word"), tr("Misses"), tr("Opponent"), tr("Word list"), tr("Result")]

    def cell(self, row: Summary, column: int) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(row.played_at))
        results: dict[str, str] = {Outcome.WON: tr("Won"), Outcome.LOST: tr("Lost")}
        result = results.get(row.outcome) or tr("Unfinished")
        return (
            QLocale().toString(when, QLocale.FormatType.ShortFormat) if row.dated else "–",
            " ".join(row.shown) if row.outcome == Outcome.PLAYING else row.shown,
            number(row.misses),
            opponent_name(row.opponent),
            list_name(row.list_id),
            result + ", " + tr("with help") if row.assisted else result,
        )[column]
