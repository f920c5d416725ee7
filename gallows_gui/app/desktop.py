"""Fitting in with the desktop: its own file dialog, and files that it hands over."""

import os
import sys

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gallows_gui.views.theme import STYLE

_PORTAL = "org.freedesktop.portal.Desktop"


class Application(QApplication):
    """macOS sends an event, and no argument, for a file that is dropped on the Dock icon."""

    file_opened = Signal(str)
    last_file = ""  # kept in case a file arrives before there is a window

    def __init__(self) -> None:
        # By itself Qt takes the portal's dialogs and colours only inside Flatpak or Snap.
        theme = ["-platformtheme", "xdgdesktopportal"] if _portal_is_running() else []
        super().__init__([sys.argv[0], "-style", STYLE, *theme])
        self.setProperty(STYLE, True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.last_file = event.file()
            self.file_opened.emit(self.last_file)
            return True
        return super().event(event)


def _portal_is_running() -> bool:
    """Only a running portal is used, since starting one can hold Qt up for many seconds."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORMTHEME"):
        return False
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return False
    from PySide6.QtDBus import QDBusConnection

    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, _PORTAL)
    running = bus.isConnected() and bool(bus.interface().isServiceRegistered(_PORTAL).value())
    QDBusConnection.disconnectFromBus(_PORTAL)
    return running
