"""The table of past games."""

from PySide6.QtCore import QDateTime, QLocale

from gallows_gui.core.saved_game import GameSummary
from gallows_gui.language import tr
from gallows_gui.model.table import TextTable
from gallows_gui.modes import mode_of
from gallows_gui.modes.names import list_name, opponent_name


class PastGames(TextTable[GameSummary]):
    def headings(self) -> list[str]:
        return [tr("Game"), tr("Word"), tr("Result"), tr("When"), tr("Opponent"), tr("Word list")]

    def cell(self, row: GameSummary, column: int) -> str:
        mode, when = mode_of(row.mode), QDateTime.fromSecsSinceEpoch(int(row.played_at))
        result = [str(mode.score(row)) if row.finished else tr("Unfinished")]
        if not row.unaided:
            result.append(tr("with help") if row.assisted else tr("second try"))
        return (
            " · ".join(mode.label(row)),
            row.shown if row.finished else " ".join(row.shown),
            ", ".join(result),
            QLocale().toString(when, QLocale.FormatType.ShortFormat) if row.played_at else "–",
            opponent_name(row.opponent),
            list_name(row.list_id),
        )[column]
