"""The main window: the board, and the pages that lie over it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton, QWidget

from gallows_gui.core.list_ids import is_parcel
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.jobs import Worker
from gallows_gui.views.announcer import Announcer, announce, sentences
from gallows_gui.views.board.key import Key
from gallows_gui.views.board.page import BoardPage
from gallows_gui.views.buttons import ActionButton
from gallows_gui.views.layouts import column, stretched
from gallows_gui.views.notice_bar import BusyBar, NoticeBar
from gallows_gui.views.pages.page import Page
from gallows_gui.views.paper import Paper
from gallows_gui.views.text import DIALOG_PIXELS, dialog_pixels, system_pixels, zoom
from gallows_gui.views.toast import Toast
from gallows_gui.views.typing_filter import TypingFilter

P = TypeVar("P", bound=Page)

# In units of type size: the room that the pages are designed for, and the least they need.
_COMFORTABLE = QSize(52, 35)
_LEAST = QSize(46, 28)


class MainWindow(QMainWindow):
    typed = Signal(str)
    entered = Signal()  # on the board, as are `typed`, `escaped` and `numbered`
    escaped = Signal()
    numbered = Signal(int)
    dropped = Signal(str)
    closing = Signal()
    loaded = Signal()
    page_changed = Signal()

    def __init__(self, board_model: BoardModel, notices: NoticeBar) -> None:
        super().__init__()
        self.board_model, self.model = board_model, board_model.live
        self.model.setParent(self)
        self.loading = True  # The board stays hidden until the first game is on it.
        self.may_close: Callable[[], bool] = lambda: True
        Announcer(self)
        typing = TypingFilter(self)
        self.notices, self.busy = notices, BusyBar()
        self.board_page = BoardPage(board_model, typing)
        self.board_page.hide()
        self.board = self.board_page.board
        self._trail: list[tuple[Page, Callable[[], Page]]] = []  # the one on show comes last
        self._stack = column(self.board_page)
        self._paper = Paper()
        self._paper.setLayout(
            column(self.notices, self.busy, (stretched(self._stack), 1), spacing=6, margin=14)
        )
        self.setCentralWidget(self._paper)
        self.toast = Toast(self._paper)
        self.setWindowTitle("Gallows")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize((_LEAST * system_pixels()).expandedTo(QSize(640, 480)))
        self.resize(
            (_COMFORTABLE * max(18, system_pixels())).boundedTo(
                self.screen().availableSize() * 0.94
            )
        )

        self._pixels = self._fitting_pixels()

        for widget in (self, self.board, *self.findChildren(ActionButton)):
            typing.watch(widget)
        typing.typed.connect(self._typed)
        self.board.keyboard.pressed.connect(self.typed)

    @property
    def page(self) -> Page | None:
        """None while the board is on show."""
        return self._trail[-1][0] if self._trail else None

    @property
    def on_board(self) -> bool:
        return not self._trail and not self.loading

    def open_page(self, kind: type[P], build: Callable[[], P]) -> None:
        """At most one page of a kind is open, so that Back never goes in circles."""
        for place, (page, builder) in enumerate(self._trail):
            if builder == build and not page.goes_stale:
                self._close_from(place + 1)
                self._show_last()
                return
            if isinstance(page, kind):
                self._close_from(place)
                break
        self._trail.append((self._add(build()), build))
        self._show_last()

    def go_back(self) -> None:
        self._close_from(len(self._trail) - 1)
        if not self.renew_page():
            self._show_last()

    # Connecting to a plain method gives the window a new meta-object. Qt then takes it for another
    # window, which a screen reader does not know to be active. So late connections need slots.
    @Slot()
    def renew_page(self) -> bool:
        """Builds the page on show again if it may be out of date. Says whether it did."""
        if not self.page or not self.page.goes_stale:
            return False
        page, build = self._trail[-1]
        self.open_page(type(page), build)
        return True

    def show_board(self) -> None:
        if self._trail:
            self._close_from(0)
            self._show_last()

    def begin_loading(self) -> None:
        self.loading = True
        self._close_from(0)
        self._show_last()

    def end_loading(self) -> None:
        if self.loading:
            self.loading = False
            self._show_last()
            self.loaded.emit()

    def read_out(self) -> None:
        if self.page:
            announce(self.page, self.page.spoken(), afresh=True)
        elif self.on_board:
            self.board.narrator.tell_all()

    def bind_buttons(self, root: QWidget) -> None:
        for button in root.findChildren(ActionButton):
            button.bind()

    def reword(self) -> None:
        trail = [(type(page), build) for page, build in self._trail]
        self.show_board()
        for kind, build in trail:
            self.open_page(kind, build)

    def refresh(self) -> None:
        """Sets every size and text again, since a change of theme resets the fonts."""
        self._zoom()
        if self.model.has_game:
            self.model.refresh()
        if self.board_page.panel:
            self.board_page.panel.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, spelling = self.focusWidget(), self.board_model.spelling.active
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._escape()
        elif self.on_board and event.text().isdecimal() and not event.isAutoRepeat():
            self._numbered(int(event.text()))
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.isAutoRepeat():
            self._tell_if_refused(QKeySequence(event.keyCombination()))
            super().keyPressEvent(event)
        elif isinstance(focused, QToolButton | Key) and (self.page or not spelling):
            focused.click()
        elif self.page:
            self.page.enter()
        elif self.model.board.question:
            self.board.narrator.tell_what_to_press()
        elif not self.board_page.in_panel:
            self.entered.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menuBar().setHidden(self.isFullScreen())
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting_pixels() != self._pixels:
            self._pixels = self._fitting_pixels()
            self._zoom()
        self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _local_files(event.mimeData()):
            event.acceptProposedAction()
            for path in list(filter(is_parcel, paths)) or paths[:1]:  # One list at a time.
                self.dropped.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closing.emit()

    def _escape(self) -> None:
        if self.page:
            self.go_back()
        elif self.board_page.in_panel:
            self.board.setFocus()
        else:
            self.escaped.emit()

    def _add(self, page: Page) -> Page:
        page.hide()
        self._stack.addWidget(page)
        self.bind_buttons(page)
        zoom(page, self._pixels)
        return page

    def _close_from(self, place: int) -> None:
        for page, _ in self._trail[place:]:
            for worker in page.findChildren(Worker):
                worker.cancel()
            page.closed.emit()
            page.hide()
            page.deleteLater()
        del self._trail[place:]

    def _show_last(self) -> None:
        last = self.board_page if self.on_board else self.page
        for one in (self.board_page, *(page for page, _ in self._trail)):
            one.setVisible(one is last)
        if page := self.page:
            page.first.setFocus()
            if page.first is not page:  # Otherwise the focus says this.
                announce(page, sentences(page.accessibleName(), page.accessibleDescription()))
        else:
            self.board.setFocus()
        self.toast.at_top = self.page is None
        self.toast.place()
        self.page_changed.emit()

    def _fitting_pixels(self) -> int:
        fitting = min(self.width() // _COMFORTABLE.width(), self.height() // _COMFORTABLE.height())
        return max(system_pixels(), fitting)

    def _zoom(self) -> None:
        zoom(self._paper, self._pixels)
        # Menus and dialogs grow with the window too, though less, to be readable on a projector.
        self.setProperty(DIALOG_PIXELS, int(self._pixels * 0.8))
        for menu in (self.menuBar(), *self.findChildren(QMenu)):
            zoom(menu, dialog_pixels(self))

    def _typed(self, letter: str) -> None:
        if self.on_board and (self.model.board.question or self.model.game.over):
            self.board.narrator.tell_what_to_press()
        elif self.on_board:
            if isinstance(self.focusWidget(), QToolButton | Key):
                self.board.setFocus()  # or a later Enter, meant to say the word, would press it
            self.typed.emit(letter)

    def _numbered(self, number: int) -> None:
        asked = self.model.board.question
        if asked and 1 <= number <= len(asked.families):
            self.board.setFocus()  # or the answer that has it is read with its next words
            self.numbered.emit(number)
        elif not self.board_model.spelling.active:  # A phrase may have a number in it.
            self.board.narrator.tell_what_to_press()

    def _tell_if_refused(self, keys: QKeySequence) -> None:
        """Only the shortcut of a disabled action arrives as a key."""
        for action in self.actions():
            if keys in action.shortcuts():
                name = action.text().replace("&", "").rstrip("…")
                announce(self, tr("{command}: not now.").format(command=name))


def _local_files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
