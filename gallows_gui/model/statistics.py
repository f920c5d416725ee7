"""The tables of the statistics."""

from PySide6.QtCore import QDateTime, QLocale

from gallows_gui.core.game import Outcome
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.core.saved_game import Summary
from gallows_gui.core.tally import Tally, tally_by
from gallows_gui.language import number, tr
from gallows_gui.model.table import TextTable
from gallows_gui.modes.names import letter_count, list_name, opponent_name


class TallyTable(TextTable[tuple[str, Tally]]):
    def show(self, games: list[Summary]) -> None:
        opponents = tally_by(games, lambda game: game.opponent)
        lengths = tally_by(games, lambda game: game.length)
        rows = [(opponent_name(name), opponents[name]) for name in OPPONENTS if name in opponents]
        rows += [(letter_count(length), lengths[length]) for length in sorted(lengths)]
        self.set_rows(rows)

    def headings(self) -> list[str]:
        return ["", tr("Played"), tr("Won"), tr("Fewest misses")]

    def cell(self, row: tuple[str, Tally], column: int) -> str:
        name, figures = row
        if column == 0:
            return name
        figure = (figures.played, figures.won, figures.fewest_misses)[column - 1]
        return "–" if figure is None else number(figure)


class PastGames(TextTable[Summary]):
    def headings(self) -> list[str]:
        return [tr("When"), tr("Word"), tr("Misses"), tr("Opponent"), tr("Word list"), tr("Result")]

    def cell(self, row: Summary, column: int) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(row.played_at))
        results: dict[str, str] = {Outcome.WON: tr("Won"), Outcome.LOST: tr("Lost")}
        result = results.get(row.outcome, tr("Unfinished"))
        return (
            QLocale().toString(when, QLocale.FormatType.ShortFormat) if row.played_at else "–",
            " ".join(row.shown) if row.outcome == Outcome.PLAYING else row.shown,
            number(row.misses),
            opponent_name(row.opponent),
            list_name(row.list_id),
            result + ", " + tr("with help") if row.assisted else result,
        )[column]
