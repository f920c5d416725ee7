"""Looking back: the review, and the statistics that lead to it."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.browser import open_in_browser, wiktionary_address
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.review_text import shareable
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.views.dialogs.messages import confirm, present
from gallows_gui.views.dialogs.statistics import StatisticsDialog
from gallows_gui.views.main_window import MainWindow


class ReviewFlow(QObject):
    def __init__(self, window: MainWindow, model: GameModel, store: GameStore) -> None:
        super().__init__(window)
        self._window, self._model, self._store = window, model, store

    @property
    def shown(self) -> SavedGame:
        """The game in view, which in a review may be a past one."""
        window = self._window
        return window.review.model.saved if window.reviewing else self._model.saved

    def review(self, saved: SavedGame) -> None:
        self._window.review.open(saved)
        self._window.show_page(review=True)

    def retry(self) -> None:
        row = self._window.review.selected_row
        if row >= 0:
            self._model.retry(self.shown, self.shown.game.history[row])

    def look_up(self) -> None:
        game, pool = self.shown.game, self.shown.pool
        address = wiktionary_address(pool.spelling(game.word), pool.language)
        if not open_in_browser(address):
            text = tr("No browser could be started. The address is {address}")
            self._window.notices.post(text.format(address=address))

    def copy_result(self) -> None:
        QGuiApplication.clipboard().setText(shareable(self.shown))
        self._window.toast.flash(tr("Result copied"))

    def statistics(self) -> None:
        dialog = StatisticsDialog(self._store.summaries(), self._window)
        dialog.game_wanted.connect(partial(self._open_past, dialog))
        dialog.clear_wanted.connect(partial(self._ask_to_clear, dialog))
        present(dialog)

    def _open_past(self, dialog: StatisticsDialog, game_id: str) -> None:
        live = self._model.saved
        saved = live if game_id == live.id else self._store.load(game_id)
        dialog.accept()
        if saved and saved.game.over:
            self.review(saved)
        elif saved:
            self._model.start(saved)

    def _ask_to_clear(self, dialog: StatisticsDialog) -> None:
        def clear() -> None:
            self._store.clear(keep=self._model.saved)
            dialog.show_games(self._store.summaries())

        question = tr("Delete all past games and their statistics? This cannot be undone.")
        confirm(dialog, question, tr("Delete"), clear)
