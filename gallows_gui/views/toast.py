"""A passing confirmation of something that leaves no other trace on screen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from gallows_gui.views.announcer import announce
from gallows_gui.views.text import Text

_GLANCE_MS, _LETTER_MS = 1_400, 45


class Toast(Text):
    def __init__(self, over: QWidget) -> None:
        super().__init__(bold=True)
        self._over = over
        self.at_top = True  # over the board's title, since its keys are at the foot
        self.setParent(over)
        self.setObjectName("toast")
        self.setWordWrap(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def flash(self, text: str) -> None:
        self.setText(text)
        self.place()
        self.show()
        self.raise_()
        self._timer.start(_GLANCE_MS + _LETTER_MS * len(text))
        announce(self, text)

    def place(self) -> None:
        self.adjustSize()
        room, margin = self._over.size() - self.size(), self.height() // 3
        self.move(room.width() // 2, margin if self.at_top else room.height() - margin)
