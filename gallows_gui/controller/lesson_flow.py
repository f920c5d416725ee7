"""The steps of a lesson: a secret word, and the summary of a round."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from gallows_gui.core.lesson import Lesson
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.game_model import GameModel
from gallows_gui.modes.lesson_mode import last_step
from gallows_gui.modes.practice import Practice
from gallows_gui.modes.secret import Secret
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.dialogs.messages import save_as_csv
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.secret import SecretPage
from gallows_gui.views.pages.summary import SummaryPage


class LessonFlow(QObject):
    def __init__(self, window: MainWindow, model: GameModel, store: GameStore) -> None:
        super().__init__(window)
        self._window, self._model, self._store = window, model, store

    def ask_secret(self) -> None:
        self._window.set_waiting(False)
        self._window.open_page(self._secret_page)

    def summary(self) -> None:
        self._window.open_page(self._summary_page)

    def _secret_page(self) -> SecretPage:
        step = last_step(self._store.summaries(Secret.id))
        last = step and self._store.load(step.id)
        page = SecretPage(last.lesson.after(last.game, False) if last and last.lesson else Lesson())
        page.submitted.connect(partial(self._start_secret, page))
        return page

    def _start_secret(self, page: SecretPage) -> None:
        try:
            saved = Secret().from_text(page.word.text(), page.clue.text(), page.lesson)
        except ValueError as trouble:
            page.show_trouble(str(trouble))
        else:
            self._model.start(saved)

    def _summary_page(self) -> SummaryPage:
        saved = self._model.saved
        lesson = (saved.lesson or Lesson()).after(saved.game, saved.assisted)
        if lesson.place >= len(lesson.words):
            self._model.close_lesson()
        page = SummaryPage(lesson)
        name = listing(saved.pool.list_id).name.rsplit(".", 1)[0]
        page.missed_wanted.connect(
            lambda: self._model.start(Practice().missed_round(saved, lesson))
        )
        page.copy_wanted.connect(partial(self._copy, page))
        title = tr("{list} - summary").format(list=name)
        page.save_wanted.connect(partial(save_as_csv, self._window, title, page.results.as_csv))
        return page

    def _copy(self, page: SummaryPage) -> None:
        QGuiApplication.clipboard().setText(page.results.as_text())
        self._window.toast.flash(tr("Copied"))
