"""The steps of a lesson: a secret word, the summary of a round, and going on to the next game."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from gallows_gui.catalogue import listing
from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.core.lesson import Lesson
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.modes.practice import Practice
from gallows_gui.modes.secret import Secret
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.dialogs.messages import save_as_csv
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.secret import SecretPage
from gallows_gui.views.pages.summary import SummaryPage


class LessonFlow(QObject):
    def __init__(
        self, window: MainWindow, model: GameModel, games: GameFlow, store: GameStore
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._games, self._store = window, model, games, store

    def go_on(self) -> None:
        """To the next game in any mode, by way of whatever the mode puts between."""
        mode, saved = self._model.mode, self._model.saved
        if following := mode.follow(saved):
            self._model.start(following)
        elif (command := mode.next_command(saved)) and not isinstance(
            self._window.page, SummaryPage
        ):
            self._games.command_wanted.emit(command)
        else:
            self._games.play_again()

    def ask_secret(self) -> None:
        self._window.set_waiting(False)
        self._window.open_page(self._secret_page)

    def summary(self) -> None:
        self._window.open_page(self._summary_page)

    def _secret_page(self) -> SecretPage:
        games = self._store.summaries(Secret.id)
        last = self._store.load(games[-1].id) if games else None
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
