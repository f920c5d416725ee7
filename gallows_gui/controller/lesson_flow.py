"""The pages of a lesson: a secret word, and the summary of a round."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.csv_export import save_as_csv
from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.homework_flow import HomeworkFlow
from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.controller.setup_flow import SetupFlow
from gallows_gui.core.lesson import Lesson
from gallows_gui.core.saved_game import GOES_ON, SavedGame
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.round_table import round_facts
from gallows_gui.modes.lesson_mode import lesson_after, lesson_so_far
from gallows_gui.modes.practice import Practice, ends_round
from gallows_gui.modes.secret import Secret
from gallows_gui.modes.steps import Begin
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.secret import SecretPage
from gallows_gui.views.pages.summary import SummaryPage


class LessonFlow:
    def __init__(
        self,
        window: MainWindow,
        dealer: Dealer,
        players: PlayerFlow,
        homework: HomeworkFlow,
        setups: SetupFlow,
    ) -> None:
        self._window, self._dealer, self._players = window, dealer, players
        self._homework, self._setups = homework, setups

    def ask_secret(self, last: SavedGame | None) -> None:
        if not isinstance(self._window.page, SecretPage):  # A word may be half typed there.
            so_far = lesson_after(last) if last else Lesson()
            self._window.open_page(SecretPage, partial(self._secret_page, so_far))

    def summary(self, saved: SavedGame) -> None:
        model = self._window.model
        if saved is model.saved and ends_round(saved):
            model.set_detail(GOES_ON, 0)  # Nothing of the round is left to come back to.
        self._window.open_page(SummaryPage, partial(self._summary_page, saved))

    def _secret_page(self, so_far: Lesson) -> SecretPage:
        page = SecretPage(so_far)
        page.submitted.connect(partial(self._start_secret, page))
        return page

    def _start_secret(self, page: SecretPage) -> None:
        try:
            saved = Secret().from_text(page.word.secret, page.clue.text(), page.lesson)
        except ValueError as trouble:
            page.show_trouble(str(trouble))
        else:
            self._dealer.take(Begin(saved))

    def _summary_page(self, saved: SavedGame) -> SummaryPage:
        page = SummaryPage(lesson_so_far(saved), round_facts(saved, self._players.name_if_needed))
        page.round_wanted.connect(partial(self._setups.ask_round, saved.pool.list_id))
        page.again_wanted.connect(partial(self._homework.do_again, saved))
        page.hand_in_wanted.connect(partial(self._homework.hand_in, saved))
        name = listing(saved.pool.list_id).title
        page.missed_wanted.connect(lambda: self._dealer.take(Practice().missed_round(saved)))
        page.copy_wanted.connect(partial(self._copy, page))
        title = tr("{list} - summary").format(list=name)
        page.save_wanted.connect(partial(save_as_csv, self._window, title, page.results.as_csv))
        return page

    def _copy(self, page: SummaryPage) -> None:
        QGuiApplication.clipboard().setText(page.results.as_text())
        self._window.toast.flash(tr("Copied"))
