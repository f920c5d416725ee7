"""Statistics, and the past games behind them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QTabWidget, QWidget

from gallows_gui.core.game import Outcome
from gallows_gui.language import tr
from gallows_gui.model.statistics import PastGames, TallyTable, counted, tally_by
from gallows_gui.storage.saved_game import Summary
from gallows_gui.views.column_chart import Column, ColumnChart
from gallows_gui.views.controls import column, holder, row, table
from gallows_gui.views.dialogs.form import chooser, set_options
from gallows_gui.views.dialogs.messages import resize_in_type
from gallows_gui.views.text import Text


class StatisticsDialog(QDialog):
    game_wanted = Signal(str)
    clear_wanted = Signal()

    def __init__(self, games: list[Summary], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Statistics"))
        self._kind = chooser("kind")
        self._kind.setAccessibleName(tr("Games counted"))
        kinds = [(False, tr("Unassisted games")), (True, tr("Assisted games"))]
        only_assisted = bool(counted(games, assisted=True)) and not counted(games, assisted=False)
        set_options(self._kind, kinds, only_assisted)
        self._caption = Text(tone="muted")
        self._chart = ColumnChart("wins", tr("Games by word length; the solid part was won"))
        self._tallies, self._past = TallyTable(self), PastGames(self)
        tallies = table(self._tallies, "tallies")
        tallies.setAccessibleName(tr("Statistics"))
        self._list = table(self._past, "past_games")
        self._list.setAccessibleName(tr("Past games"))
        self._open = QPushButton(autoDefault=False)
        self._open.setObjectName("open_game")
        self._clear = QPushButton(tr("Clear…"), autoDefault=False)
        self._clear.setObjectName("clear")
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)

        tabs = QTabWidget()
        figures = column(row((self._caption, 1), self._kind), (self._chart, 1), (tallies, 2))
        tabs.addTab(holder(figures), tr("Results"))
        tabs.addTab(holder(column(self._list, row(None, self._open))), tr("Past games"))
        self.setLayout(column(tabs, row(self._clear, close), margin=14))
        resize_in_type(self, 50, 38)
        self.show_games(games)

        self._kind.currentIndexChanged.connect(self._count)
        self._list.selectionModel().selectionChanged.connect(self._name_button)
        self._list.activated.connect(self._open_selected)
        self._open.clicked.connect(self._open_selected)
        self._clear.clicked.connect(self.clear_wanted)
        close.rejected.connect(self.reject)

    def show_games(self, games: list[Summary]) -> None:
        self._past.set_rows(games[::-1])
        self._list.selectRow(0)
        self._clear.setEnabled(bool(games))
        self._name_button()
        self._count()

    def _count(self) -> None:
        games = counted(reversed(self._past.rows), assisted=self._kind.currentData())
        self._tallies.show(games)
        self._caption.setText(self._chart.title if games else tr("No such games yet."))
        spoken = tr("{length} letters: won {won} of {played}")
        self._chart.show_columns(
            [
                Column(length, one.played, one.won, spoken.format(length=length, **one._asdict()))
                for length, one in sorted(tally_by(games, lambda game: game.length).items())
            ]
        )

    def _selected(self) -> Summary | None:
        rows = self._list.selectionModel().selectedRows()
        return self._past.rows[rows[0].row()] if rows else None

    def _name_button(self) -> None:
        game = self._selected()
        self._open.setEnabled(game is not None)
        unfinished = game and game.outcome == Outcome.PLAYING
        self._open.setText(tr("Continue") if unfinished else tr("Review"))

    def _open_selected(self) -> None:
        if game := self._selected():
            self.game_wanted.emit(game.id)
