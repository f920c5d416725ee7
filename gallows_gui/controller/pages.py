"""The commands that open a page, or act on one. None of this is needed to start playing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.actions import Actions
from gallows_gui.controller.backup_flow import BackupFlow
from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.editor_flow import EditorFlow
from gallows_gui.controller.home_flow import HomeFlow
from gallows_gui.controller.homework_flow import HomeworkFlow
from gallows_gui.controller.lesson_flow import LessonFlow
from gallows_gui.controller.list_flow import ListFlow
from gallows_gui.controller.parcel_flow import ParcelFlow
from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.controller.results_flow import ResultsFlow
from gallows_gui.controller.review_flow import ReviewFlow
from gallows_gui.controller.setup_flow import SetupFlow
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.model.par_finder import ParFinder
from gallows_gui.model.prover import Prover
from gallows_gui.modes.codes import looks_like_code
from gallows_gui.modes.steps import Asking
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.dialogs.messages import choose_parcels
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.about import AboutPage
from gallows_gui.views.pages.how_to_play import HowToPlayPage


class Pages:
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        dealer: Dealer,
        lists: ListFlow,
        prover: Prover,
        store: GameStore,
        pars: ParFinder,
        player_flow: PlayerFlow,
    ) -> None:
        self.players, homework = player_flow, HomeworkFlow(window, dealer, store, player_flow)
        results, backups = ResultsFlow(window, dealer), BackupFlow(window, player_flow)
        self.parcels = ParcelFlow(window, player_flow, homework, results, backups)
        self.editor = editor = EditorFlow(window, dealer, lists.own)
        self.setups = SetupFlow(window, dealer, lists, editor, prover, homework)
        self.home = HomeFlow(window, dealer, store, actions, pars, player_flow)
        self._lessons = LessonFlow(window, dealer, player_flow, homework, self.setups)
        reviews, model = ReviewFlow(window, dealer, prover, store, pars), window.model
        self.handlers: dict[str, Callable[[], object]] = {
            "home": self.home.home,
            "players": player_flow.ask_who,
            "results": results.show,
            "back_up": backups.back_up,
            "restore": lambda: choose_parcels(window, tr("Restore"), self.parcels.open),
            "calendar": self.home.calendar,
            "puzzles": self.home.puzzles,
            "code": self.home.ask_code,
            "paste": self._paste,
            "new_game": self.setups.ask,
            "lists": self.setups.choose_list,
            "open_list": partial(lists.files.browse, window, window.dropped.emit),
            "new_list": editor.new_list,
            "list_options": lambda: editor.edit(model.pool.list_id),
            "summary": lambda: self._lessons.summary(model.saved),
            "review": lambda: reviews.review(model.saved),
            "solution": reviews.solution,
            "retry": reviews.retry,
            "look_up": reviews.look_up,
            "share": reviews.share,
            "statistics": reviews.statistics,
            "how_to_play": partial(
                window.open_page, HowToPlayPage, lambda: HowToPlayPage(actions.shortcuts())
            ),
            "about": partial(window.open_page, AboutPage, AboutPage),
        }

    def ask(self, page: Asking, saved: SavedGame | None) -> None:
        match page:
            case Asking.NEW_ROUND:
                self.setups.ask_round()
            case Asking.SECRET_WORD:
                self._lessons.ask_secret(saved)
            case Asking.ROUND_SUMMARY if saved:
                self._lessons.summary(saved)

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if looks_like_code(text):
            self.home.play_code(text)
        else:
            self.editor.paste_list()
