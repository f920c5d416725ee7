"""The review page."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFont, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from gallows_gui.language import tr
from gallows_gui.model.prover import Prover
from gallows_gui.model.review_model import Column, ReviewModel
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.views.announcer import announce
from gallows_gui.views.controls import ActionButton, column, holder, row, table
from gallows_gui.views.review.chart import RemainingChart
from gallows_gui.views.review.receipt import Receipt
from gallows_gui.views.text import FittedText, zoom
from gallows_gui.views.theme import colours

# Widths in units of type size: from which the receipt needs no tab, and a verdict no second line.
_SIDE_BY_SIDE = 70
_UNWRAPPED = 60
_ROLE = Qt.ItemDataRole


class ReviewPage(QWidget):
    selection_changed = Signal()

    def __init__(self, saved: SavedGame, prover: Prover) -> None:
        super().__init__()
        self.setObjectName("review_page")
        self.model = ReviewModel(saved, prover, self)
        self._verdict = FittedText(2, scale=1.2, bold=True)
        self._verdict.setObjectName("verdict")
        self._chart = RemainingChart()
        self._table = table(self.model.table, "moves")
        self._table.setProperty("scale", 0.88)
        self._table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._table.verticalHeader().show()
        self._table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # A scroll bar that comes or goes then changes no width, and so no row's wrapping.
        self._table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._receipt = Receipt()
        self._receipt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tabs = QTabWidget(tabBarAutoHide=True)
        self._tabs.addTab(holder(column((self._chart, 1), (self._table, 2))), "")
        self._tabs.addTab(self._receipt, "")
        self._body = row((self._tabs, 3), spacing=12)
        buttons = row(
            ActionButton("back"),
            None,
            ActionButton("look_up"),
            ActionButton("copy_result"),
            ActionButton("retry", primary=True),
        )
        self.setLayout(column(buttons, self._verdict, (self._body, 1), spacing=6))
        self.setFocusProxy(self._table)

        self.model.analysed.connect(self._refresh_analysis)
        self._table.horizontalHeader().sectionResized.connect(self._refit_rows)
        self._chart.picked.connect(self._table.selectRow)
        self._table.selectionModel().selectionChanged.connect(self._selected)
        self._row_chosen = False

    @property
    def selected_row(self) -> int:
        rows = self._table.selectionModel().selectedRows()
        return rows[0].row() if rows else -1

    def open(self, saved: SavedGame) -> None:
        self.model.open(saved)
        self._receipt.show_game(saved)
        self._name_parts()
        self._tabs.setCurrentIndex(0 if self.model.moves else 1)
        self._table.selectRow(0)
        self._row_chosen = False
        self._refresh_analysis()
        self.selection_changed.emit()

    def refresh(self) -> None:
        if self.isVisible():
            self.open(self.model.saved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_receipt()
        self._size_columns()

    def _size_columns(self) -> None:
        unit = self._table.fontInfo().pixelSize()
        narrow = self.width() < unit * _UNWRAPPED
        for part in list(Column)[:-1]:
            self._table.resizeColumnToContents(part)
            width = self._table.columnWidth(part) + (unit // 3 if narrow else unit)
            # Where room is short the verdict wraps, to leave some for the last column.
            most = unit * 8 if narrow and part is Column.VERDICT else width
            self._table.setColumnWidth(part, min(width, most))
        self._table.resizeRowsToContents()

    def _refit_rows(self, part: int) -> None:
        if part == Column.DODGE:
            self._table.resizeRowsToContents()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._place_receipt()

    def _place_receipt(self) -> None:
        wide = self.width() >= self.fontInfo().pixelSize() * _SIDE_BY_SIDE
        if wide == (self._tabs.count() == 1):
            return
        if wide:
            self._tabs.removeTab(1)
            self._body.addWidget(self._receipt, 1)
            self._receipt.show()
        else:
            self._body.removeWidget(self._receipt)
            self._tabs.addTab(self._receipt, "")
            self._name_parts()
        zoom(self._receipt, self.fontInfo().pixelSize())  # A new parent resets its type.

    def _name_parts(self) -> None:
        self._table.setAccessibleName(tr("Guess by guess"))
        self._tabs.setTabText(0, tr("Guess by guess"))
        self._tabs.setTabText(1, tr("Receipt"))

    def _selected(self) -> None:
        self._row_chosen = True
        self._chart.show_moves(self.model.moves, self.model.saved.pool.alphabet, self.selected_row)
        self.selection_changed.emit()

    def _refresh_analysis(self) -> None:
        self._verdict.setText(self.model.verdict())
        self._colour_rows()
        self._size_columns()
        self._chart.show_moves(self.model.moves, self.model.saved.pool.alphabet, self.selected_row)
        if not self.model.worker.busy:
            announce(self, self._verdict.text())
            slips = [place for place, move in enumerate(self.model.moves) if move.let_go]
            if slips and not self._row_chosen:
                self._table.selectRow(slips[-1])

    def _colour_rows(self) -> None:
        palette, cells, bold = colours(), self.model.table, QFont()
        bold.setBold(True)
        for place, move in enumerate(self.model.moves):
            inks = {
                Column.GUESS: palette.hit if move.hit else palette.miss,
                Column.VERDICT: palette.hint if move.cost else palette.muted,
                Column.DODGE: palette.muted,
            }
            for part in Column:
                index = cells.index(place, part)
                cells.setData(index, QColor(inks.get(part, palette.ink)), _ROLE.ForegroundRole)
                if move.let_go:
                    cells.setData(index, QColor(palette.hint_wash), _ROLE.BackgroundRole)
                if part is Column.GUESS or (part is Column.VERDICT and move.let_go):
                    cells.setData(index, bold, _ROLE.FontRole)
