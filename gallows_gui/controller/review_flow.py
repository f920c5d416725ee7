"""Looking back: the review, and the statistics that lead to it."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.browser import open_in_browser, wiktionary_address
from gallows_gui.controller.dealer import Dealer
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.model.par_finder import ParFinder
from gallows_gui.model.prover import Prover
from gallows_gui.model.review_model import ReviewModel
from gallows_gui.modes import mode_of, practice, puzzle
from gallows_gui.modes.board import Command
from gallows_gui.modes.sharing import shareable
from gallows_gui.modes.steps import Resume
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.dialogs.messages import confirm
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.statistics import StatisticsPage
from gallows_gui.views.review.page import ReviewPage
from gallows_gui.wordlists.alphabet import without_stress


class ReviewFlow:
    def __init__(
        self, window: MainWindow, dealer: Dealer, prover: Prover, store: GameStore, pars: ParFinder
    ) -> None:
        self._window, self._model, self._dealer = window, window.model, dealer
        self._prover, self._store, self._pars = prover, store, pars
        pars.found_old.connect(self._recount)

    @property
    def on_show(self) -> ReviewPage | None:
        page = self._window.page
        return page if isinstance(page, ReviewPage) else None

    @property
    def shown(self) -> SavedGame:
        """The game in view, which in a review may be a past one."""
        return self.on_show.model.saved if self.on_show else self._model.saved

    def review(self, saved: SavedGame) -> None:
        self._window.open_page(ReviewPage, lambda: ReviewPage(ReviewModel(saved, self._prover)))

    def solution(self) -> None:
        saved = self._model.saved

        def page() -> ReviewPage:  # called again after a change of language
            solution = puzzle.solution(saved)
            return ReviewPage(ReviewModel(solution.played, self._prover, solution))

        self._window.open_page(ReviewPage, page)

    def retry(self) -> None:
        if self.on_show:
            self._dealer.retry(self.shown, self.shown.game.positions[self.on_show.place])

    def look_up(self) -> None:
        game, pool = self.shown.game, self.shown.pool
        address = wiktionary_address(without_stress(pool.spelling(game.word)), pool.language)
        if not open_in_browser(address):
            text = tr("No browser could be started. The address is {address}")
            self._window.notices.post(text.format(address=address))

    def share(self) -> None:
        QGuiApplication.clipboard().setText(shareable(self.shown))
        if self.shown.game.over:
            self._window.toast.flash(tr("Copied. Paste it in a message to a friend."))
        else:  # No ending shows the code yet, and it may have to be read out.
            text = tr("Copied. The code of this game is {code}.")
            self._window.notices.post(text.format(code=self._window.board_model.code))

    def statistics(self) -> None:
        self._window.open_page(StatisticsPage, self._statistics_page)

    def _statistics_page(self) -> StatisticsPage:
        self._pars.find_old()
        page = StatisticsPage(self._store.summaries(), self._model.saved.mode)
        page.game_wanted.connect(self._open_past)
        page.round_wanted.connect(self._open_round)
        page.clear_wanted.connect(partial(self._ask_to_clear, page))
        return page

    def _recount(self) -> None:
        if isinstance(page := self._window.page, StatisticsPage):
            page.show_games(self._store.summaries())

    def _open_past(self, game_id: str) -> None:
        saved = self._dealer.load(game_id)
        if saved and saved.game.over and Command.REVIEW in mode_of(saved.mode).commands:
            self.review(saved)
        elif saved:
            self._dealer.take(Resume(game_id))

    def _open_round(self, game_id: str) -> None:
        if saved := self._dealer.load(game_id):
            self._dealer.take(practice.back_to_round(saved, self._store.later_in_lesson(saved)))

    def _ask_to_clear(self, page: StatisticsPage) -> None:
        def clear() -> None:
            self._store.clear(keep=self._model.saved)
            self._recount()

        question = tr("Delete all past games, streaks and solved puzzles? This cannot be undone.")
        confirm(page, question, tr("Delete"), clear)
