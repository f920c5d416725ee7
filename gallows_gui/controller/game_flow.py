"""Starting games: from New game, Play again, a list or the command line."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.controller.appearance import language
from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.chance import new_seed
from gallows_gui.core.setup import Difficulty, Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.language import tr
from gallows_gui.model.dealing import Prover, deal
from gallows_gui.model.names import list_name
from gallows_gui.model.open_list import OpenList, bundled_list
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.dialogs.messages import present
from gallows_gui.views.dialogs.new_game import NewGameDialog
from gallows_gui.views.main_window import MainWindow


class GameFlow(QObject):
    """The game on the board stays until the next one is ready to take its place."""

    def __init__(self, window: MainWindow, store: GameStore, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._store, self._preferences = window, store, preferences
        self._lists = ListFlow(window, preferences)
        self._prover = Prover(store, self)
        self._workers = (self._lists.worker, self._prover.worker)
        for worker in self._workers:
            worker.busy_changed.connect(window.busy.set_busy)
            worker.progressed.connect(window.busy.progress.setValue)
        window.busy.cancelled.connect(self.cancel)
        window.model.started.connect(self.cancel)  # The player has gone back to another game.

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

    def start(self, setup: Setup, seed: int | None = None, preview: bool = False) -> None:
        self._open(
            Request(
                self._source(setup), self._window, partial(self._deal, setup, seed), preview=preview
            )
        )

    def play_again(self) -> None:
        """Another game like the last one set up, on a bundled list if its own cannot be had."""
        setup = self._preferences.setup
        dealing = partial(self._deal, setup, None)
        self._open(Request(self._source(setup), self._window, dealing, self._fall_back, reuse=True))

    def browse(self) -> None:
        self._lists.browse(self._window, self.open_file)

    def open_file(self, path: str, preview: bool = False) -> None:
        source = str(Path(path).absolute())
        self.start(replace(self._preferences.setup, source=source, length=None), preview=preview)

    def check_list(self) -> None:
        self.open_file(self._window.model.pool.source, preview=True)

    def ask(self) -> None:
        setup = self._preferences.setup
        sources = [*BUNDLED_LISTS, *self._preferences.recent_lists]
        dialog = NewGameDialog(setup, sources, self._store, self._window)
        self._lists.worker.progressed.connect(dialog.show_progress)
        dialog.list_wanted.connect(partial(self._load_into, dialog))
        dialog.finished.connect(partial(self._answered, dialog))
        present(dialog)
        self._load_into(dialog, self._source(setup))

    def _show_board_if_ready(self) -> None:
        if not self.busy:
            self._window.set_waiting(False)

    def _load_into(self, dialog: NewGameDialog, source: str | None) -> None:
        if source is None:
            self._lists.browse(dialog, partial(self._load_into, dialog))
            return
        before = dialog.open_list or bundled_list(language(self._preferences))
        dialog.show_loading(source)
        refused = partial(dialog.show_list, before)
        self._open(Request(source, dialog, dialog.show_list, refused, reuse=True))

    def _answered(self, dialog: NewGameDialog, accepted: int) -> None:
        self.cancel()
        if accepted and dialog.open_list:
            self._deal(dialog.setup(), None, dialog.open_list)

    def _open(self, request: Request) -> None:
        self.cancel()
        self._lists.open(request)

    def _source(self, setup: Setup) -> str:
        return setup.source or language(self._preferences)

    def _fall_back(self) -> None:
        self._preferences.setup = replace(self._preferences.setup, source=None, length=None)
        if self._window.model.game.over:
            self.play_again()

    def _deal(self, setup: Setup, seed: int | None, open_list: OpenList) -> None:
        seed = new_seed() if seed is None else seed
        if setup.length and setup.length not in open_list.by_length:
            self._window.notices.post(
                tr(
                    "{list} has no word of %Ln letters, so this game has another length.",
                    "",
                    setup.length,
                ).format(list=list_name(open_list.source))
            )
            setup = replace(setup, length=None)
        pool = open_list.pool(setup.length, seed)
        if setup.source == language(self._preferences):
            setup = replace(setup, source=None)  # so that the list follows a change of language

        def proven(proofs: list[Bounds]) -> None:
            self._preferences.setup = setup
            self._window.model.start(deal(pool, setup, proofs[0] if proofs else None, seed))

        self._window.busy.describe(tr("Working out the fair lives…"))
        self._prover.request([] if setup.difficulty is Difficulty.CUSTOM else [pool.words], proven)
