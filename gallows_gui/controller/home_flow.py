"""Home, and the ways to a game that lead from it: a mode, a number or a code."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.controller.mode_flow import ModeFlow
from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import MORE, Summary
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.model import sheets
from gallows_gui.modes import MODES, mode_of
from gallows_gui.modes.daily import Daily
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.puzzle import Puzzles
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.code import CodePage
from gallows_gui.views.pages.home import HomePage
from gallows_gui.views.pages.sheet import SheetPage


class HomeFlow(QObject):
    def __init__(
        self, window: MainWindow, games: GameFlow, modes: ModeFlow, store: GameStore
    ) -> None:
        super().__init__(window)
        self._window, self._games, self._modes, self._store = window, games, modes, store

    def home(self) -> None:
        self._window.open_page(self._home_page)

    def calendar(self) -> None:
        self._window.open_page(self._calendar_page)

    def puzzles(self) -> None:
        self._window.open_page(self._puzzles_page)

    def ask_code(self) -> None:
        self._window.open_page(self._code_page)

    def play_code(self, text: str) -> None:
        self._modes.play_code(text, partial(self._refuse, text))

    def _refuse(self, text: str, trouble: str) -> None:
        self._window.set_waiting(False)
        self.ask_code()
        if isinstance(page := self._window.page, CodePage):
            page.show_trouble(text, trouble)

    def _home_page(self) -> HomePage:
        page = HomePage({mode: self._standing(mode) for mode in MODES.values()})
        page.chosen.connect(lambda mode: self._modes.play(mode_of(mode)))
        page.lists_wanted.connect(partial(self._modes.command_wanted.emit, "lists"))
        page.code_wanted.connect(self.ask_code)
        return page

    def _standing(self, mode: Mode) -> str:
        games, list_id = self._store.summaries(mode.id), self._games.list_id(Setup(mode.id))
        waiting = mode.waiting_game(games, list_id, None)
        if waiting and (waiting.outcome == Outcome.PLAYING or waiting.detail(MORE)):
            return tr("Your game is waiting.")
        return mode.progress(games, list_id)

    def _code_page(self) -> CodePage:
        page = CodePage()
        page.submitted.connect(self.play_code)
        return page

    def _calendar_page(self) -> SheetPage:
        return self._sheet_page(Daily.id, sheets.month)

    def _puzzles_page(self) -> SheetPage:
        return self._sheet_page(Puzzles.id, sheets.puzzles)

    def _sheet_page(
        self, mode_id: str, sheet: Callable[[Sequence[Summary], str, int], sheets.Sheet]
    ) -> SheetPage:
        mode, games = mode_of(mode_id), self._store.summaries(mode_id)
        list_id = self._games.list_id(Setup(mode_id))
        page = SheetPage(mode.name(), mode.progress(games, list_id), partial(sheet, games, list_id))
        page.chosen.connect(partial(self._modes.play, mode))
        return page
