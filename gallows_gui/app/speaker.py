"""The process that says words aloud. `model/voice.py` starts it, and explains why."""

import json
import os
import sys
import threading

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Signal, Slot


class _Speaker(QObject):
    asked = Signal(str, str)

    def __init__(self, engine: str) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech  # An extra, which may be missing.

        super().__init__()
        self._speech = QTextToSpeech(engine, self)
        self._speech.errorOccurred.connect(lambda *_: os._exit(1))
        self.asked.connect(self._say)

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            self.asked.emit(*json.loads(line))
        os._exit(0)  # The window has gone.

    @Slot(str, str)
    def _say(self, text: str, language: str) -> None:
        speech = self._speech
        wanted = QLocale(language) if language else speech.locale()
        locales = [one for one in speech.availableLocales() if one.language() == wanted.language()]
        if not locales:
            os._exit(1)
        if speech.locale() not in locales:
            speech.setLocale(wanted if wanted in locales else locales[0])
        speech.say(text)
        print("said", flush=True)


def speak(engine: str) -> int:
    """Says each line of its input. It ends where it cannot."""
    app = QCoreApplication([])
    try:
        speaker = _Speaker(engine)
    except ImportError:
        return 1
    threading.Thread(target=speaker.listen, daemon=True).start()
    return app.exec()
