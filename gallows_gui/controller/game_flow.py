"""Starting games: from New game, Play again, a list or the command line."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt

from gallows_gui.catalogue import bundled_listings, file_id
from gallows_gui.controller.appearance import language
from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.model.forecast import Forecast
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.names import list_name
from gallows_gui.modes import mode_of
from gallows_gui.modes.mode import Dealing
from gallows_gui.open_list import OpenList, bundled_list
from gallows_gui.storage.preferences import Preferences
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.views.dialogs.messages import present
from gallows_gui.views.dialogs.new_game import NewGameDialog
from gallows_gui.views.main_window import MainWindow


class GameFlow(QObject):
    """The game on the board stays until the next one is ready to take its place."""

    def __init__(self, window: MainWindow, model: GameModel, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._model, self._preferences = window, model, preferences
        self._setup = preferences.setup  # of this run, which the command line can make differ
        self._first = model.saved
        self._lists = ListFlow(window, preferences)
        self._dealer = Worker(self)
        self._workers = (self._lists.worker, self._dealer)
        for worker in self._workers:
            worker.busy_changed.connect(window.busy.set_busy)
            worker.progressed.connect(window.busy.progress.setValue)
        window.busy.cancelled.connect(self.cancel)
        model.moved.connect(self._note_introduction)
        model.started.connect(self.cancel)  # The player has gone back to another game.

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self._workers)

    def cancel(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def hide_board_until_ready(self) -> None:
        """At start-up, where letters would otherwise go to a game that nobody asked for."""
        self._window.set_waiting(True)
        for worker in self._workers:
            # Queued, so that the step that follows has had its turn to start.
            worker.busy_changed.connect(
                self._show_board_if_ready, Qt.ConnectionType.QueuedConnection
            )

    def start(
        self, setup: Setup, to_keep: Setup | None, seed: int | None = None, preview: bool = False
    ) -> None:
        """Deals `setup`. Once that has worked, later runs start from `to_keep`."""
        dealing = partial(self._deal, setup, to_keep, seed)
        refused = partial(self._deal_bundled_if_first, setup)
        self._open(Request(self._list_id(setup), self._window, dealing, refused, preview))

    def play_again(self) -> None:
        """Another game like the last one set up, on a bundled list if its own cannot be had."""
        dealing = partial(self._deal, self._setup, None, None)
        list_id = self._list_id(self._setup)
        self._open(Request(list_id, self._window, dealing, self._fall_back, reuse=True))

    def play_mode(self, mode: str) -> None:
        setup = self._preferences.setup_of(mode)
        self.start(setup, setup)

    def browse(self) -> None:
        self._lists.browse(self._window, self.open_file)

    def open_file(self, path: str) -> None:
        self._open_list(file_id(path), preview=False)

    def check_list(self) -> None:
        self._open_list(self._model.pool.list_id, preview=True)

    def ask(self) -> None:
        list_ids = [listed.id for listed in bundled_listings()]
        list_ids += map(file_id, self._preferences.recent_lists)
        dialog = NewGameDialog(self._setup, list_ids, self._window)
        forecast = Forecast(self._model.prover, dialog)
        forecast.changed.connect(dialog.show_forecast)
        forecast.worker.busy_changed.connect(dialog.show_busy)
        for worker in (self._lists.worker, forecast.worker):
            worker.progressed.connect(dialog.show_progress)
        for signal in (dialog.list_wanted, dialog.finished):
            signal.connect(forecast.worker.cancel)
        dialog.changed.connect(partial(_assess, forecast, dialog))
        dialog.list_wanted.connect(partial(self._load_into, dialog))
        dialog.finished.connect(partial(self._answered, dialog))
        present(dialog)
        self._load_into(dialog, self._list_id(self._setup))

    def _open_list(self, list_id: str, preview: bool) -> None:
        setup = replace(self._setup, list_id=list_id, length=None)
        self.start(setup, setup, preview=preview)

    def _show_board_if_ready(self) -> None:
        if not self.busy:
            self._window.set_waiting(False)

    def _load_into(self, dialog: NewGameDialog, list_id: str | None) -> None:
        if list_id is None:
            dialog.changed.emit()
            self._lists.browse(dialog, lambda path: dialog.list_wanted.emit(file_id(path)))
            return
        before = dialog.open_list or bundled_list(self._list_id(Setup(self._setup.mode)))
        dialog.show_loading(list_id)
        refused = partial(dialog.show_list, before)
        self._open(Request(list_id, dialog, dialog.show_list, refused, reuse=True))

    def _answered(self, dialog: NewGameDialog, accepted: int) -> None:
        self.cancel()
        if accepted and dialog.open_list:
            setup = dialog.setup()
            if setup.list_id == self._list_id(Setup(setup.mode)):
                setup = replace(setup, list_id=None)  # so that it follows a change of language
            self._deal(setup, setup, None, dialog.open_list)

    def _open(self, request: Request) -> None:
        self.cancel()
        self._lists.open(request)

    def _list_id(self, setup: Setup) -> str:
        return setup.list_id or mode_of(setup.mode).default_list(language(self._preferences))

    def _fall_back(self) -> None:
        if self._preferences.setup.list_id == self._setup.list_id:
            self._preferences.setup = replace(self._preferences.setup, list_id=None, length=None)
        self._setup = replace(self._setup, list_id=None, length=None)
        if self._model.game.over or self._placeholder:
            self.play_again()

    def _deal_bundled_if_first(self, setup: Setup) -> None:
        if self._placeholder:
            self.start(replace(setup, list_id=None, length=None), None)

    @property
    def _placeholder(self) -> bool:
        """Whether the board holds only what the window was built with, which is never saved."""
        return self._model.saved is self._first and not self._first.revision

    def _note_introduction(self) -> None:
        game = self._model.game
        if self._model.introducing and game.over and not game.deal.secret:
            self._preferences.introduced = True

    def _deal(
        self, setup: Setup, to_keep: Setup | None, seed: int | None, open_list: OpenList
    ) -> None:
        if setup.length and setup.length not in open_list.by_length:
            self._window.notices.post(
                tr(
                    "{list} has no word of {length} letters, so this game has another length."
                ).format(list=list_name(open_list.id), length=setup.length)
            )
            setup, to_keep = replace(setup, length=None), to_keep and replace(to_keep, length=None)
        recent = self._preferences.recent_openings

        def work(job: Job) -> SavedGame:
            prove = partial(self._model.prover.prove, job=job)
            return mode_of(setup.mode).deal(
                Dealing(open_list, setup, prove, seed, recent, job.check)
            )

        def dealt(saved: SavedGame) -> None:
            self._setup = setup
            if to_keep:
                self._preferences.setup = to_keep
            self._preferences.recent_openings = [saved.game.pattern, *recent]
            self._model.introducing = not self._preferences.introduced
            self._model.start(saved)

        self._window.busy.describe(tr("Working out the lives…"))
        self._dealer.start(work, dealt)


def _assess(forecast: Forecast, dialog: NewGameDialog) -> None:
    if dialog.open_list:
        forecast.assess(dialog.open_list, dialog.setup())
