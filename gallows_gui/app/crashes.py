"""Unexpected errors: written to a file and shown, so that the app never just vanishes."""

import faulthandler
import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from gallows_gui import __version__
from gallows_gui.language import isolated, tr

_LARGEST_LOG = 1_000_000


class CrashReporter(QObject):
    _caught = Signal(str, bool)

    def __init__(self, log: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log = log
        self._showing = False
        # Queued, since the error may come from the middle of painting or from another thread.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._hook
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LARGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            # A fault in Qt itself leaves no time for a dialog, but does for a trace.
            faulthandler.enable(os.open(self._log, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600))

    def report_now(self, error: BaseException) -> None:
        self._show(*self._write(error))

    def _hook(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        self._caught.emit(*self._write(error))

    def _write(self, error: BaseException) -> tuple[str, bool]:
        """The trace, and whether it reached the log."""
        trace = "".join(traceback.format_exception(error))
        with suppress(OSError), self._log.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Gallows {__version__}\n{trace}\n")
            log.flush()
            return trace, True
        return trace, False

    def _show(self, trace: str, logged: bool) -> None:
        from PySide6.QtWidgets import QMessageBox  # Late, to keep start-up short.

        from gallows_gui.views.dialogs.messages import message_box

        if self._showing:  # An error that recurs must not bury the window in dialogs.
            return
        text = tr("Something went wrong in Gallows. Your saved games are not affected.")
        if logged:
            text += "\n\n" + tr("The details are in {file}.").format(file=isolated(self._log))
        box = message_box(QApplication.activeWindow(), QMessageBox.Icon.Critical, text)
        box.setDetailedText(trace)
        self._showing = True
        box.exec()
        self._showing = False
        box.deleteLater()
