"""The review page."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabWidget,
    QWidget,
)

from gallows_gui.language import tr
from gallows_gui.model.review_model import Column, ReviewModel
from gallows_gui.model.table import Index
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.views.announcer import announce
from gallows_gui.views.controls import ActionButton, column, holder, row, table
from gallows_gui.views.review.chart import RemainingChart
from gallows_gui.views.review.receipt import Receipt
from gallows_gui.views.text import FittedText
from gallows_gui.views.theme import colours

# Widths in units of type size: from which the receipt needs no tab, and a verdict no second line.
_SIDE_BY_SIDE = 70
_UNWRAPPED = 60


class ReviewPage(QWidget):
    selection_changed = Signal()

    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.setObjectName("review_page")
        self.moves = ReviewModel(saved, self)
        self._verdict = FittedText(2, scale=1.2, bold=True)
        self._verdict.setObjectName("verdict")
        self._chart = RemainingChart()
        self._table = table(self.moves, "moves")
        self._table.setItemDelegate(_Colouring(self.moves, self))
        self._table.setProperty("scale", 0.88)
        self._table.verticalHeader().show()
        self._table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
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

        self.moves.analysed.connect(self._refresh_analysis)
        self._chart.picked.connect(self._table.selectRow)
        self._table.selectionModel().selectionChanged.connect(self._selected)
        self._row_chosen = False

    @property
    def selected_row(self) -> int:
        rows = self._table.selectionModel().selectedRows()
        return rows[0].row() if rows else -1

    def open(self, saved: SavedGame) -> None:
        self.moves.open(saved)
        self._receipt.show_game(saved)
        self._name_parts()
        self._tabs.setCurrentIndex(0)
        self._table.selectRow(0)
        self._row_chosen = False
        self._refresh_analysis()
        self.selection_changed.emit()

    def refresh(self) -> None:
        if self.isVisible():
            self.open(self.moves.saved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_receipt()
        # Where room is short the verdict wraps, to leave some for the last column.
        unit, header = self._table.fontInfo().pixelSize(), self._table.horizontalHeader()
        if self.width() < unit * _UNWRAPPED:
            header.setSectionResizeMode(Column.VERDICT, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(Column.VERDICT, unit * 8)
        else:
            header.setSectionResizeMode(Column.VERDICT, QHeaderView.ResizeMode.ResizeToContents)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._place_receipt()

    def _place_receipt(self) -> None:
        wide = self.width() >= self.fontInfo().pixelSize() * _SIDE_BY_SIDE
        if wide and self._tabs.count() == 2:
            self._tabs.removeTab(1)
            self._body.addWidget(self._receipt, 1)
            self._receipt.show()
        elif not wide and self._tabs.count() == 1:
            self._body.removeWidget(self._receipt)
            self._tabs.addTab(self._receipt, "")
            self._name_parts()

    def _name_parts(self) -> None:
        self._table.setAccessibleName(tr("Guess by guess"))
        self._tabs.setTabText(0, tr("Guess by guess"))
        self._tabs.setTabText(1, tr("Receipt"))

    def _selected(self) -> None:
        self._row_chosen = True
        self._chart.show_moves(self.moves.rows, self.moves.saved.pool.alphabet, self.selected_row)
        self.selection_changed.emit()

    def _refresh_analysis(self) -> None:
        self._verdict.setText(self.moves.verdict())
        self._chart.show_moves(self.moves.rows, self.moves.saved.pool.alphabet, self.selected_row)
        if not self.moves.worker.busy:
            announce(self, self._verdict.text())
            slips = [place for place, move in enumerate(self.moves.rows) if move.let_go]
            if slips and not self._row_chosen:
                self._table.selectRow(slips[-1])


class _Colouring(QStyledItemDelegate):
    def __init__(self, moves: ReviewModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._moves = moves

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        palette, move = colours(), self._moves.rows[index.row()]
        ink, wash = palette.ink, palette.hint_wash if move.let_go else palette.accent_wash
        if index.column() == Column.GUESS:
            ink = palette.hit if move.hit else palette.miss
        elif index.column() == Column.VERDICT:
            ink = palette.hint if move.cost else palette.muted
        elif index.column() == Column.DODGE:
            ink = palette.muted
        font, shades = option.font, option.palette
        font.setBold(
            index.column() == Column.GUESS or (index.column() == Column.VERDICT and move.let_go)
        )
        shades.setColor(QPalette.ColorRole.Text, QColor(ink))
        shades.setColor(QPalette.ColorRole.HighlightedText, QColor(ink))
        shades.setColor(QPalette.ColorRole.Highlight, QColor(wash))
        option.font, option.palette = font, shades
