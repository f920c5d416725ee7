"""Letters from the real keyboard, dead keys and input methods included."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from gallows_gui.core.rules import is_letter

_MODIFIER = Qt.KeyboardModifier
_COMMANDS = _MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier
# What is held to type a letter such as ß: Option on macOS, and AltGr as Windows reports it.
_THIRD_LEVEL = _MODIFIER.AltModifier
if sys.platform != "darwin":
    _THIRD_LEVEL |= _MODIFIER.ControlModifier


class TypingFilter(QObject):
    typed = Signal(str)

    def watch(self, widget: QWidget) -> None:
        """A composed letter goes only to the focused widget, so each must ask for them."""
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            text = event.commitString()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            held = event.modifiers() & _COMMANDS
            text = event.text() if held in (_MODIFIER.NoModifier, _THIRD_LEVEL) else ""
        else:
            return False
        letters = list(filter(is_letter, unicodedata.normalize("NFC", text)))
        for letter in letters:
            self.typed.emit(letter)
        return bool(letters)
