"""A field whose text can be neither seen nor heard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from gallows_gui.views.controls import Field

_DOT = "●"
_MODIFIER = Qt.KeyboardModifier


class SecretField(Field):
    """It holds only dots, since Qt tells screen readers the plain text of a password's edits."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, title)
        self.setEchoMode(QLineEdit.EchoMode.Password)
        self.secret = ""
        self._typed = ""  # what the dots that are being put in stand for
        self.textChanged.connect(self._follow_edit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text, held = event.text(), event.modifiers()
        # A shortcut can have a letter as its text. Windows reports AltGr as Ctrl with Alt.
        is_shortcut = held & _MODIFIER.ControlModifier and not held & _MODIFIER.AltModifier
        self._typed = text if text.isprintable() and not is_shortcut else ""
        dots = _DOT * len(self._typed)
        hidden = QKeyEvent(event.type(), event.key(), held, dots) if dots else event
        super().keyPressEvent(hidden)
        event.setAccepted(hidden.isAccepted())
        self._typed = ""

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._typed = event.commitString()
        dots = _DOT * len(self._typed)
        event.setCommitString(dots, event.replacementStart(), event.replacementLength())
        super().inputMethodEvent(event)
        self._typed = ""

    def _follow_edit(self, text: str) -> None:
        pasted = text.strip(_DOT)  # It arrives as it is, and becomes dots below.
        added = pasted or self._typed
        start = text.index(pasted) if pasted else self.cursorPosition() - len(added)
        kept_after = len(text) - start - len(added)
        self.secret = self.secret[:start] + added + self.secret[len(self.secret) - kept_after :]
        if text != (dots := _DOT * len(self.secret)):
            self.setText(dots)
            self.setCursorPosition(start + len(added))
