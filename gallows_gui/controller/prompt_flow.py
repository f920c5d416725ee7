"""A lesson's prompts as they happen: the short look, the spoken word, and asking again."""

from PySide6.QtCore import QObject, QTimer

from gallows_gui.language import tr
from gallows_gui.model.voice import Voice
from gallows_gui.modes.prompts import CLUE_SHOWN, LOOKED, NO_VOICE, is_looked_at
from gallows_gui.views.main_window import MainWindow

_LOOK_MS, _LETTER_MS = 2_500, 200
_READING_MS = 3_000  # for the instruction, at the first word


class PromptFlow(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self._voice, self._repeats = Voice(self), 0
        self._voice.lacking.connect(self._note_no_voice)
        self._told = False  # that there is no voice
        self._prompted = ""  # the id of the game whose prompt was given last
        self._look = QTimer(self, singleShot=True)
        self._look.setObjectName("short_look")
        self._look.timeout.connect(self._end_look)
        self._model.queued.connect(self._end_look)
        window.board_model.spelling.said.connect(self._end_look)
        for signal in (self._model.started, window.page_changed):
            signal.connect(self._give_once)
        window.closing.connect(self._voice.close)

    def ask(self) -> None:
        model = self._model
        if model.board.read_aloud:
            self._repeats += 1
            if self._repeats > 1:  # A voice cannot tell that the sound is off.
                self._window.board_page.offers.offer(
                    tr("No sound?"), tr("A short look"), self._look_instead
                )
            self._give()
        elif is_looked_at(model.saved):
            model.count_as_help()
            model.set_detail(LOOKED, 0)
            self._give()
        else:
            model.set_detail(CLUE_SHOWN, 1)

    def _give_once(self) -> None:
        saved = self._model.saved
        fresh = self._prompted != saved.id
        if self._window.on_board and (fresh or self._model.board.glimpse):
            self._prompted, self._repeats = saved.id, 0
            if fresh and saved.details.pop(NO_VOICE, 0):  # There may be a voice by now.
                self._model.refresh()
            self._give()

    def _give(self) -> None:
        board = self._model.board
        if board.glimpse:
            lesson = self._model.saved.lesson
            reading = 0 if lesson and lesson.place else _READING_MS
            self._look.start(reading + _LOOK_MS + _LETTER_MS * len(board.clue))
        elif board.read_aloud:
            self._voice.say(board.read_aloud, self._model.pool.language or "")

    def _end_look(self) -> None:
        if self._model.board.glimpse and self._window.on_board:
            self._model.set_detail(LOOKED, 1)

    def _note_no_voice(self) -> None:
        if self._model.board.read_aloud and not self._told:
            self._told = True
            text = tr("This computer has no voice for these words, so you get a short look.")
            self._window.notices.post(text)
        self._look_instead()

    def _look_instead(self) -> None:
        if self._model.board.read_aloud:
            self._model.saved.details[LOOKED] = 0
            self._model.set_detail(NO_VOICE, 1)
            self._give()
