"""The main window: the board with its panel, or the review."""

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMainWindow, QMenu, QStackedWidget

from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.names import list_name, opponent_name
from gallows_gui.views.board.board import Board
from gallows_gui.views.controls import ActionButton, column, holder, row
from gallows_gui.views.notice_bar import BusyBar, NoticeBar
from gallows_gui.views.review.page import ReviewPage
from gallows_gui.views.scenes.panel import ScenesPanel
from gallows_gui.views.text import DIALOG_PIXELS, ElidedText, dialog_pixels, system_pixels, zoom
from gallows_gui.views.toast import Toast
from gallows_gui.views.typing_filter import TypingFilter

# In units of type size: the room that the pages are designed for, and the least they need.
_COMFORTABLE = QSize(60, 42)
_LEAST = QSize(46, 34)


class MainWindow(QMainWindow):
    typed = Signal(str)
    entered = Signal()
    dropped = Signal(str)
    closing = Signal()
    page_changed = Signal()

    def __init__(self, model: GameModel, notices: NoticeBar) -> None:
        super().__init__()
        self.model = model
        model.setParent(self)
        self._pixels = system_pixels()
        typing = TypingFilter(self)
        self.notices, self.busy = notices, BusyBar()
        self._title = ElidedText(tone="muted")
        self._title.setObjectName("title")
        header = row(
            (self._title, 1),
            ActionButton("say_word"),
            ActionButton("hint"),
            ActionButton("scenes"),
            ActionButton("new_game"),
        )
        self.board, self.panel = Board(model, typing), ScenesPanel(model, typing)
        self.panel.hide()
        self.review = ReviewPage(model.saved, model.prover)
        self._pages = QStackedWidget()
        self._body = row((self.board, 62), (self.panel, 38))
        self._pages.addWidget(holder(column(header, (self._body, 1))))
        self._pages.addWidget(self.review)
        keep_room = self._pages.sizePolicy()
        keep_room.setRetainSizeWhenHidden(True)
        self._pages.setSizePolicy(keep_room)
        self._frame = column(self.notices, self.busy, (self._pages, 1), spacing=6)
        self._central = holder(self._frame)
        self.setCentralWidget(self._central)
        self.toast = Toast(self._central)
        self.setWindowTitle("Gallows")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize((_LEAST * system_pixels()).expandedTo(QSize(640, 480)))
        self.resize(
            (_COMFORTABLE * max(16, system_pixels())).boundedTo(self.screen().availableSize())
        )

        for widget in (self, self.board, *self.findChildren(ActionButton)):
            typing.watch(widget)
        typing.typed.connect(self._typed)
        self.board.keyboard.pressed.connect(self.typed)
        self.board.keyboard.pointed.connect(self.panel.preview)
        model.changed.connect(self._refresh_title)
        self.board.setFocus()

    @property
    def reviewing(self) -> bool:
        return self._pages.currentWidget() is self.review

    @property
    def waiting(self) -> bool:
        return self._pages.isHidden()

    def show_page(self, review: bool) -> None:
        if not review:
            self.review.model.worker.cancel()
        if review != self.reviewing:
            self._pages.setCurrentIndex(int(review))
            (self.review if review else self.board).setFocus()
            self.page_changed.emit()

    def set_waiting(self, waiting: bool) -> None:
        """While there is nothing to play, the window shows only its progress bar."""
        if waiting != self.waiting:
            self._pages.setHidden(waiting)
            self.board.setFocus()
            self.page_changed.emit()

    def show_panel(self, shown: bool) -> None:
        if not shown and self.panel.isAncestorOf(self.focusWidget() or self):
            self.board.setFocus()
        self.panel.setVisible(shown)

    def refresh(self) -> None:
        """Words and sizes everything anew, since a change of theme resets the fonts."""
        self._zoom()
        self._refresh_title()
        self.board.refresh()
        self.panel.refresh()
        self.review.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.model.stop_spelling()
            self.board.setFocus()  # out of the search field, and back to guessing
        elif event.key() == Qt.Key.Key_Backspace:
            self.model.erase()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif isinstance(focused, QAbstractButton) and self.model.spelt is None:
            focused.click()
        elif self.reviewing or focused is None or not self.panel.isAncestorOf(focused):
            self.entered.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = min(self.width() // _COMFORTABLE.width(), self.height() // _COMFORTABLE.height())
        pixels = max(system_pixels(), fitting)
        self._frame.setContentsMargins(pixels, pixels // 2, pixels, pixels)
        self._body.setSpacing(pixels)
        if pixels != self._pixels:
            self._pixels = pixels
            self._zoom()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _local_file(event.mimeData()):
            event.acceptProposedAction()
            self.dropped.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        super().closeEvent(event)

    def _zoom(self) -> None:
        zoom(self._central, self._pixels)
        # Menus and dialogs follow at a distance, which keeps them readable on a projector.
        self.setProperty(DIALOG_PIXELS, int(self._pixels * 0.8))
        for menu in (self.menuBar(), *self.findChildren(QMenu)):
            zoom(menu, dialog_pixels(self))

    def _typed(self, letter: str) -> None:
        if not self.reviewing and not self.waiting:
            self.typed.emit(letter)

    def _refresh_title(self) -> None:
        parts = [list_name(self.model.pool.list_id), opponent_name(self.model.game.opponent)]
        if self.model.assisted:
            parts.append(tr("with help"))
        self._title.show_text("  ·  ".join(parts))


def _local_file(data: QMimeData) -> str:
    return next((url.toLocalFile() for url in data.urls() if url.isLocalFile()), "")
