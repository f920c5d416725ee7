"""Speaks through screen readers."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def sentences(*parts: str) -> str:
    """Each with a full stop, so that a voice pauses after it."""
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
