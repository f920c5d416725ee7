"""Saying a word aloud, with the system's voice."""

from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QThread, Signal, Slot


class Voice(QObject):
    """Lives on a thread of its own, since an engine can take two seconds to start."""

    wanted = Signal(str, str)  # a text and its language, which is empty if it is not known
    lacking = Signal()
    engine = ""  # the name of one of Qt's engines, or empty for the system's own

    def __init__(self) -> None:
        super().__init__()
        self._speech: Any = None
        self._thread = QThread(QCoreApplication.instance())
        self.moveToThread(self._thread)
        self._thread.finished.connect(self.deleteLater)
        self.wanted.connect(self._say)
        self._thread.start()

    def close(self) -> None:
        self._thread.quit()
        self._thread.wait()

    @Slot(str, str)
    def _say(self, text: str, language: str) -> None:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech  # Optional, and slow to load.
        except ImportError:
            self.lacking.emit()
            return
        speech = self._speech = self._speech or QTextToSpeech(self.engine, self)
        spoken = QLocale(language).language() if language else speech.locale().language()
        locales = [one for one in speech.availableLocales() if one.language() == spoken]
        if not locales or speech.state() == QTextToSpeech.State.Error:
            self.lacking.emit()
            return
        if speech.locale() not in locales:
            speech.setLocale(QLocale(language) if QLocale(language) in locales else locales[0])
        speech.say(text)
