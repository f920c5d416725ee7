"""Home, and the ways to a game that lead from it: a mode, a number or a code."""

from collections.abc import Callable, Sequence
from functools import partial

from gallows_gui.controller.actions import Actions
from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.core.saved_game import GameSummary
from gallows_gui.language import tr
from gallows_gui.model import sheets
from gallows_gui.model.par_finder import ParFinder
from gallows_gui.modes import MODES
from gallows_gui.modes.daily import Daily
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.puzzle import Puzzles
from gallows_gui.storage import homework_files, players
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.code import CodePage
from gallows_gui.views.pages.home import HomePage
from gallows_gui.views.pages.sheet import SheetPage


class HomeFlow:
    def __init__(
        self,
        window: MainWindow,
        dealer: Dealer,
        store: GameStore,
        actions: Actions,
        pars: ParFinder,
        player_flow: PlayerFlow,
    ) -> None:
        self._window, self._dealer, self._store = window, dealer, store
        self._actions, self._pars, self._players = actions, pars, player_flow
        pars.found_old.connect(window.renew_page)

    def home(self) -> None:
        self._window.open_page(HomePage, self._home_page)

    def calendar(self) -> None:
        self._pars.find_old()
        self._window.open_page(SheetPage, partial(self._sheet_page, MODES[Daily.id], sheets.month))

    def puzzles(self) -> None:
        self._window.open_page(
            SheetPage, partial(self._sheet_page, MODES[Puzzles.id], sheets.puzzles)
        )

    def ask_code(self) -> None:
        self._window.open_page(CodePage, self._code_page)

    def play_code(self, text: str) -> None:
        self._dealer.play_code(text, partial(self._refuse, text))

    def _refuse(self, text: str, trouble: str) -> None:
        self.ask_code()
        if isinstance(page := self._window.page, CodePage):
            page.show_trouble(text, trouble)

    def _home_page(self) -> HomePage:
        progress = {mode: self._progress(mode) for mode in MODES.values()}
        name = self._players.current.shown_name if len(players.present()) > 1 else ""
        return HomePage(progress, self._actions.commands, name, homework_files.has_class())

    def _progress(self, mode: Mode) -> str:
        history = self._store.history(mode.id)
        waiting = mode.waiting(history)
        if waiting and waiting.goes_on:
            return tr("Your game is waiting.")
        return mode.progress(history, mode.list_for())

    def _code_page(self) -> CodePage:
        page = CodePage()
        page.submitted.connect(self.play_code)
        return page

    def _sheet_page(
        self, mode: Mode, sheet: Callable[[Sequence[GameSummary], str, int], sheets.Sheet]
    ) -> SheetPage:
        history = self._store.history(mode.id)
        sheet_at = partial(sheet, history.games, mode.list_for())
        page = SheetPage(mode.name(), mode.progress(history, mode.list_for()), sheet_at)
        page.chosen.connect(partial(self._dealer.enter, mode))
        return page
