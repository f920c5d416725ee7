"""Saying a word aloud, with the system's voice.

A speech engine can take seconds to start, or hang, and all that time it holds the interpreter's
lock. A thread would not keep the window alive, so it runs in a process: `app/speaker.py`.
"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

_PATIENCE_MS = 6_000


class Voice(QObject):
    said = Signal()
    lacking = Signal()
    engine = ""  # the name of one of Qt's engines, or empty for the system's own

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._failed: set[str] = set()  # languages, for which no word waits again
        self._language = ""
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)

    def say(self, text: str, language: str) -> None:
        """`language` is empty if it is not known."""
        if language in self._failed:
            self.lacking.emit()
            return
        self._language, self._process = language, self._process or self._start()
        self._process.write(json.dumps([text, language]).encode() + b"\n")
        if not self._patience.isActive():
            self._patience.start()

    def close(self) -> None:
        self._patience.stop()
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _start(self) -> "QProcess":
        from PySide6.QtCore import QProcess, QProcessEnvironment  # Late, to keep start-up short.

        process, environment = QProcess(self), QProcessEnvironment.systemEnvironment()
        environment.insert("GALLOWS_SPEAKER", f"engine={self.engine}")
        process.setProcessEnvironment(environment)
        process.setWorkingDirectory(str(Path(__file__).parents[2]))  # where the package is
        process.readyReadStandardOutput.connect(self._patience.stop)
        process.readyReadStandardOutput.connect(self.said)
        process.finished.connect(self._give_up)
        process.start(
            sys.executable, [] if getattr(sys, "frozen", False) else ["-m", "gallows_gui"]
        )
        return process

    def _give_up(self) -> None:
        self._failed.add(self._language)
        self.close()
        self.lacking.emit()
