"""A sheet of numbered games, with how each one went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from gallows_gui.language import tr
from gallows_gui.model.sheets import Cell, Mark, Sheet
from gallows_gui.modes.names import star_signs
from gallows_gui.views.announcer import announce_after_many_changes
from gallows_gui.views.arrows import ARROWS, make_tab_stop, neighbour
from gallows_gui.views.buttons import Button, Weight, draw_ground
from gallows_gui.views.layouts import grid, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, draw_mark, painting, sized, use, write
from gallows_gui.views.reading import mark_as_decoration
from gallows_gui.views.text import LARGE, SMALL, FittedText
from gallows_gui.views.theme import colours

_ROWS = 6
_Key = Qt.Key


class SheetPage(Page):
    chosen = Signal(int)
    goes_stale = True

    def __init__(self, title: str, progress: str, sheet_at: Callable[[int], Sheet]) -> None:
        super().__init__("sheet_page", title)
        self._sheet_at, self._offset = sheet_at, 0
        sheet = sheet_at(0)
        columns = len(sheet.headings)
        self._title = FittedText("sheet_title", 1, LARGE, True, align=CENTRE)
        self._earlier = Button("earlier", tr("Earlier"), sign=" ← ")
        self._later = Button("later", tr("Later"), sign=" → ")
        self._cells = [_CellButton() for _ in range(_ROWS * columns)]
        headings = [
            FittedText("", tone="muted", align=CENTRE, text=text) for text in sheet.headings
        ]
        legend = FittedText("legend", 1, SMALL, tone="muted", align=CENTRE, text=sheet.legend)
        mark_as_decoration(legend, *headings)
        progress_line = FittedText(
            "standing", bold=True, tone="accent", align=CENTRE, text=progress
        )
        self.lay_out(
            [],
            row(self._earlier, (self._title, 1), self._later),
            *([row(*headings, spacing=10)] if any(sheet.headings) else []),
            (grid(self._cells, columns), 1),
            progress_line,
            legend,
        )
        for button in self._cells:
            button.clicked.connect(partial(self._choose, button))
        self._earlier.clicked.connect(partial(self._turn, -1))
        self._later.clicked.connect(partial(self._turn, 1))
        self._show(sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        turns = {_Key.Key_PageUp: self._earlier, _Key.Key_PageDown: self._later}
        key, focused = _Key(event.key()), self.focusWidget()
        if key in turns:
            turns[key].click()
        elif key in ARROWS and isinstance(focused, _CellButton):
            if cell := neighbour(focused, ARROWS[key], self._cells):
                self._stop_at(cell)
                cell.setFocus()
        else:
            super().keyPressEvent(event)

    def _choose(self, button: "_CellButton") -> None:
        if button.cell:
            self.chosen.emit(button.cell.number)

    def _turn(self, step: int) -> None:
        self._offset += step
        self._show(self._sheet_at(self._offset))
        announce_after_many_changes(self, self._title.text())

    def _show(self, sheet: Sheet) -> None:
        cells = dict(zip(self._cells, sheet.cells, strict=False))
        usable = {one: cell for one, cell in cells.items() if cell and cell.mark is not Mark.CLOSED}
        if usable:
            # The focus moves first, or a screen reader says the new name of the cell that had it.
            stop = next((one for one, cell in usable.items() if cell.due), next(iter(usable)))
            stop.show_cell(usable[stop])
            self._stop_at(stop)
            if self.isVisible() and not self._can_turn_again(sheet):
                stop.setFocus()
        for button in self._cells:
            button.show_cell(cells.get(button))
        self._title.setText(sheet.title)
        self._earlier.setEnabled(sheet.has_earlier)
        self._later.setEnabled(sheet.has_later)

    def _can_turn_again(self, sheet: Sheet) -> bool:
        """Whether the focus is on Earlier or Later, and there is a further sheet that way."""
        if self.focusWidget() is self._earlier:
            return sheet.has_earlier
        return self.focusWidget() is self._later and sheet.has_later

    def _stop_at(self, stop: "_CellButton") -> None:
        make_tab_stop(stop, self._cells)
        self.first = stop


class _CellButton(Button):
    def __init__(self) -> None:
        super().__init__("")
        self.cell: Cell | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_cell(self, cell: Cell | None) -> None:
        self.cell = cell
        self.setObjectName(f"number_{cell.number}" if cell else "")
        self.setText(cell.spoken if cell else "")
        self.setToolTip(self.text())
        self.setHidden(cell is None)
        self.setEnabled(cell is not None and cell.mark is not Mark.CLOSED)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # A button would take the arrows for Tab.

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.cell is None:
            return
        palette, unit, mark = colours(), self.fontInfo().pixelSize(), self.cell.mark
        due = self.cell.due and mark in (Mark.OPEN, Mark.BEGUN)
        with painting(self) as painter:
            box, ink = draw_ground(painter, self, Weight.PRIMARY if due else Weight.PLAIN)
            if mark in (Mark.WON, Mark.WON_FIRST):
                first = mark is Mark.WON_FIRST
                inset = unit * 0.3 if self.hasFocus() else 0
                use(painter, palette.hit if first else palette.hit_wash)
                painter.drawRoundedRect(
                    box.adjusted(inset, inset, -inset, -inset), unit / 2, unit / 2
                )
                ink = palette.card if first else palette.hit
            painter.setFont(sized(self.font(), unit, bold=True))
            if stars := self.cell.stars:
                write(painter, box.adjusted(0, 0, 0, -box.height() * 0.4), self.cell.label, ink)
                below = box.adjusted(0, box.height() * 0.45, 0, 0)
                write(painter, below, star_signs(stars), ink)
            else:
                write(painter, box, self.cell.label, ink)
            corner = box.topRight() + QPointF(-unit * 0.62, unit * 0.62)
            if mark is Mark.BEGUN:
                painter.setFont(sized(self.font(), unit * SMALL))
                write(painter, QRectF(corner, corner), "…", ink)
            elif mark in (Mark.WON_FIRST, Mark.WON, Mark.LOST):
                won = mark is not Mark.LOST
                draw_mark(painter, corner, unit / 4, won, ink if won else palette.miss)
