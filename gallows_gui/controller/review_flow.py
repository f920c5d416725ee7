"""Looking back: the review, and the statistics that lead to it."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.browser import open_in_browser, wiktionary_address
from gallows_gui.core.game import Game
from gallows_gui.core.puzzles import solved
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.review_model import ReviewModel
from gallows_gui.model.text import puzzle_text
from gallows_gui.model.text.sharing import shareable
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.dialogs.messages import confirm
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.statistics import StatisticsPage
from gallows_gui.views.review.page import ReviewPage
from gallows_gui.wordlists import without_stress


class ReviewFlow(QObject):
    def __init__(self, window: MainWindow, model: GameModel, store: GameStore) -> None:
        super().__init__(window)
        self._window, self._model, self._store = window, model, store

    @property
    def on_show(self) -> ReviewPage | None:
        page = self._window.page
        return page if isinstance(page, ReviewPage) else None

    @property
    def shown(self) -> SavedGame:
        """The game in view, which in a review may be a past one."""
        return self.on_show.model.saved if self.on_show else self._model.saved

    def review(self, saved: SavedGame) -> None:
        self._window.open_page(lambda: ReviewPage(ReviewModel(saved, self._model.prover)))

    def solution(self) -> None:
        start, prover = Game.start(self._model.game.deal), self._model.prover
        saved = self._model.saved.second_try(solved(start))
        self._window.open_page(
            lambda: ReviewPage(ReviewModel(saved, prover, puzzle_text.solution(start, saved.pool)))
        )

    def retry(self) -> None:
        if self.on_show:
            self._model.retry(self.shown, self.shown.game.history[self.on_show.place])

    def look_up(self) -> None:
        game, pool = self.shown.game, self.shown.pool
        address = wiktionary_address(without_stress(pool.spelling(game.word)), pool.language)
        if not open_in_browser(address):
            text = tr("No browser could be started. The address is {address}")
            self._window.notices.post(text.format(address=address))

    def share(self) -> None:
        QGuiApplication.clipboard().setText(shareable(self.shown))
        self._window.toast.flash(tr("Copied. Paste it to a friend."))

    def statistics(self) -> None:
        self._window.open_page(self._statistics_page)

    def _statistics_page(self) -> StatisticsPage:
        page = StatisticsPage(self._store.summaries())
        page.game_wanted.connect(self._open_past)
        page.clear_wanted.connect(partial(self._ask_to_clear, page))
        return page

    def _open_past(self, game_id: str) -> None:
        live = self._model.saved
        saved = live if game_id == live.id else self._store.load(game_id)
        if saved and saved.game.over and not saved.game.deal.opponent.is_player:
            self.review(saved)
        elif saved:
            self._model.start(saved)

    def _ask_to_clear(self, page: StatisticsPage) -> None:
        def clear() -> None:
            self._store.clear(keep=self._model.saved)
            page.show_games(self._store.summaries())

        question = tr("Delete all past games, streaks and solved puzzles? This cannot be undone.")
        confirm(page, question, tr("Delete"), clear)
