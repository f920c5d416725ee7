"""A strip above the board, for what should be known but need not stop the game."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QProgressBar

from gallows_gui.language import tr
from gallows_gui.views.announcer import announce
from gallows_gui.views.buttons import Button, Weight
from gallows_gui.views.layouts import column, row
from gallows_gui.views.text import SMALL, FittedText

_PATIENCE_MS = 200  # Work that ends sooner shows no bar, which would only flicker.


class _Strip(QFrame):
    def __init__(self, lines: int) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.message = FittedText("message", lines)
        self.button = Button("dismiss")
        self.setProperty("scale", SMALL)
        self._texts = column(self.message, spacing=3)
        self.setLayout(row((self._texts, 1), self.button, margin=8))
        self.hide()


class NoticeBar(_Strip):
    """Messages, one after another, each until it is dismissed."""

    def __init__(self) -> None:
        super().__init__(lines=2)
        self.messages: list[str] = []
        self.button.clicked.connect(self._dismiss)

    def post(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)
            self._show_first()

    def withdraw(self, message: str) -> None:
        if message in self.messages[1:]:
            self.messages.remove(message)
        elif message in self.messages:
            self._dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        announce(self, self.message.text())  # It may have been posted before there was a window.

    def _dismiss(self) -> None:
        del self.messages[:1]
        self._show_first()

    def _show_first(self) -> None:
        if self.messages:
            self.message.setText(self.messages[0])
            self.button.setText(tr("OK"))
            self.button.setAccessibleDescription(self.messages[0])
            announce(self, self.messages[0])
        self.setVisible(bool(self.messages))


class BusyBar(_Strip):
    """Background work, with its progress and a way to cancel it."""

    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__(lines=1)
        self.progress = QProgressBar(textVisible=False)
        self._texts.addWidget(self.progress)
        self._delay = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._delay.timeout.connect(self.show)
        self.button.clicked.connect(self.cancelled)

    def describe(self, message: str) -> None:
        self.message.setText(message)
        self.progress.setAccessibleName(message)
        self.progress.setValue(0)
        self.button.setText(tr("Cancel"))

    def set_busy(self, busy: bool) -> None:
        if busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()


class OfferBar(_Strip):
    """A suggestion, which the player takes or simply plays on past."""

    def __init__(self) -> None:
        super().__init__(lines=1)
        self.button.setObjectName("take_offer")
        self.button.weight = Weight.PRIMARY
        self._taken: Callable[[], None] = lambda: None
        self.button.clicked.connect(self._take)

    def _take(self) -> None:
        self.hide()
        self._taken()

    def offer(self, message: str, verb: str, taken: Callable[[], None]) -> None:
        self._taken = taken
        self.message.setText(message)
        self.button.setText(verb)
        self.button.setAccessibleDescription(message)
        self.show()
        announce(self, message)
