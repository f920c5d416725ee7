"""Speaks through screen readers."""

import sys
from collections import deque
from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_GATHER_MS = 40  # Messages that come together are said as one.
_SETTLE_MS = 450  # A move of the focus cuts speech short, so Orca must be done with it first.
_MOST_WAITING = 3
_ENDS = (".", "!", "?", "…", ":", "!”", "?”")


class Announcer(QObject):
    """A window's messages. They wait while another window is active, since none would be read."""

    spoke = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[tuple[QWidget, str]] = deque(maxlen=_MOST_WAITING)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._speak)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._note_focus)

    def add(self, source: QWidget, text: str, afresh: bool) -> None:
        if afresh:
            self._waiting = deque(
                (it for it in self._waiting if it[0] is not source), _MOST_WAITING
            )
        if text and (source, text) not in self._waiting:
            self._waiting.append((source, text))
            self._pause.start(max(_GATHER_MS, self._pause.remainingTime()))

    def let_settle(self) -> None:
        self._pause.start(_SETTLE_MS)

    def _note_focus(self) -> None:
        if not isValid(self._window):  # A window loses the focus while it is deleted.
            return
        self.let_settle()
        if not self._window.isActiveWindow():
            self._window.setAccessibleName("")  # Its title names it again.

    def _speak(self) -> None:
        current = (text for source, text in self._waiting if isValid(source) and source.isVisible())
        window, text = self._window, sentences(*current)
        if not window.isActiveWindow():
            return
        self._waiting.clear()
        if not text:
            return
        self.spoke.emit(text)
        if orca_listens():
            # Orca before 45 ignores announcements. Every Orca reads the active window's name when
            # that changes, so the same text twice gets a space. A blank name comes first, since
            # an Orca that lags behind has already noted the new one.
            before = window.accessibleName()
            window.setAccessibleName("  ")  # One space would be spelt out.
            window.setAccessibleName(f"{text} " if text == before else text)
        else:
            _post_announcement(window, text)


def announce(source: QWidget, text: str, afresh: bool = False) -> None:
    """It is dropped if `source` is hidden first. `afresh` drops its earlier, unsaid messages."""
    if announcer := source.window().findChild(Announcer):
        announcer.add(source, text, afresh)
    else:  # in a dialog
        _post_announcement(source, text)


def announce_after_many_changes(source: QWidget, text: str) -> None:
    """Orca drops a message that comes among the news of many other widgets."""
    announce(source, text, afresh=True)
    if announcer := source.window().findChild(Announcer):
        announcer.let_settle()


def tell_description_of_cell(table: QWidget) -> None:
    """Of the one with the focus. Unlike a message, this reaches Orca 43 in a dialog too."""
    from PySide6.QtGui import QAccessible, QAccessibleEvent

    if orca_listens() and (cell := QAccessible.queryAccessibleInterface(table).focusChild()):
        changed = QAccessibleEvent(cell, QAccessible.Event.DescriptionChanged)
        QAccessible.updateAccessibility(changed)


def sentences(*parts: str) -> str:
    """Each with a full stop, so that a voice pauses after it."""
    return " ".join(part if part.endswith(_ENDS) else f"{part}." for part in parts if part)


def orca_listens() -> bool:
    return sys.platform == "linux" and is_listened_to()


def is_listened_to() -> bool:
    from PySide6.QtGui import QAccessible  # Late, to keep start-up short.

    return QAccessible.isActive()


def _post_announcement(source: QWidget, text: str) -> None:
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if is_listened_to():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
