"""Dealing a game from a set-up or a list."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt

from gallows_gui.controller.appearance import language
from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.cancelling import Check
from gallows_gui.core.list_ids import file_id, own_key
from gallows_gui.core.lives import Prove
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.open_list import OpenList
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Worker
from gallows_gui.modes import mode_of
from gallows_gui.modes.mode import Dealing
from gallows_gui.modes.names import list_name
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow


class GameFlow(QObject):
    """The game on the board stays until the next one is ready to take its place."""

    def __init__(
        self,
        window: MainWindow,
        model: GameModel,
        store: GameStore,
        preferences: Preferences,
        lists: ListFlow,
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._preferences = window, model, preferences
        self.setup = preferences.setup  # of this run, which the command line can make differ
        self._store = store
        self._first = model.saved
        self.lists = lists
        self._dealer = Worker(self)
        self._workers = (self.lists.worker, self._dealer)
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

    def start(self, setup: Setup, to_keep: Setup | None, seed: int | None = None) -> None:
        """Deals `setup`. Once that has worked, later runs start from `to_keep`."""
        dealing = partial(self.deal, setup, to_keep, seed)
        refused = partial(self._deal_bundled_if_first, setup)
        self.open(Request(self.list_id(setup), dealing, refused))

    def deal_another(self) -> None:
        """As set up last, on a bundled list if its own cannot be had."""
        dealing = partial(self.deal, self.setup, None, None)
        self.open(Request(self.list_id(self.setup), dealing, self._fall_back, reuse=True))

    def work_out(
        self,
        deal: Callable[[Prove, Check], SavedGame],
        dealt: Callable[[SavedGame], None],
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        self._window.busy.describe(tr("Working out the lives…"))
        self._dealer.start(
            lambda job: deal(partial(self._model.prover.prove, job=job), job.check), dealt, failed
        )

    @property
    def custom_setup(self) -> Setup:
        """The latest set-up of a single game on words of the player's choice."""
        chosen = mode_of(self.setup.mode).freely_chosen
        return self.setup if chosen else self._preferences.setup_of(Setup.mode)

    def browse(self) -> None:
        self.lists.browse(self._window, self.open_file)

    def open_file(self, path: str) -> None:
        self.play_list(file_id(path))

    def forget_list(self, key: str) -> None:
        """No mode goes on with a list that the user has deleted."""
        if own_key(self.setup.list_id or "") == key:
            self.setup = replace(self.setup, list_id=None, length=None)
        self._preferences.forget_list(lambda list_id: own_key(list_id) == key)

    def begin(self, saved: SavedGame) -> None:
        self._model.introducing = not self._preferences.introduced
        self._model.start(saved)

    def play_list(self, list_id: str, preview: bool = False) -> None:
        setup = replace(self.custom_setup, list_id=list_id, length=None, category=None)
        dealing = partial(self.deal, setup, setup, None, offer=True)
        self.open(Request(list_id, dealing, preview=preview))

    def _show_board_if_ready(self) -> None:
        if not self.busy:
            self._window.set_waiting(False)

    def open(self, request: Request) -> None:
        self.cancel()
        self.lists.open(request)

    def list_id(self, setup: Setup) -> str:
        return setup.list_id or mode_of(setup.mode).default_list(language(self._preferences))

    def _fall_back(self) -> None:
        if self._preferences.setup.list_id == self.setup.list_id:
            self._preferences.setup = replace(self._preferences.setup, list_id=None, length=None)
        self.setup = replace(self.setup, list_id=None, length=None)
        if self._model.game.over or self.placeholder:
            self.deal_another()

    def _deal_bundled_if_first(self, setup: Setup) -> None:
        if self.placeholder:
            self.start(replace(setup, list_id=None, length=None), None)

    @property
    def placeholder(self) -> bool:
        """Whether the board holds only what the window was built with, which is never saved."""
        return self._model.saved is self._first and not self._first.revision

    def _note_introduction(self) -> None:
        game = self._model.game
        told = self._model.introducing and not game.deal.secret and not game.deal.opponent.is_player
        if told and game.over and not self._model.mode.greeting(self._model.saved):
            self._preferences.introduced = True

    def deal(
        self,
        setup: Setup,
        to_keep: Setup | None,
        seed: int | None,
        open_list: OpenList,
        offer: bool = False,
    ) -> None:
        if setup.length and setup.length not in open_list.by_length:
            self._window.notices.post(
                tr(
                    "{list} has no word of {length} letters, so this game has another length."
                ).format(list=list_name(open_list.id), length=setup.length)
            )
            setup, to_keep = replace(setup, length=None), to_keep and replace(to_keep, length=None)
        recent, mode = self._preferences.recent_openings, mode_of(setup.mode)
        # A long history takes time to read, and matters to no deal from a large list.
        short = open_list.small or setup.category or listing(open_list.id).theme
        games = [] if mode.freely_chosen and not short else self._store.summaries(mode.id)

        def work(prove: Prove, check: Check) -> SavedGame:
            return mode.deal(Dealing(open_list, setup, prove, seed, recent, check, games))

        def dealt(saved: SavedGame) -> None:
            self.setup = setup
            if to_keep:
                self._preferences.setup = to_keep
            self._preferences.recent_openings = [saved.pool.dressed(saved.game.pattern), *recent]
            self.begin(saved)
            if offer and open_list.small and not mode.for_lessons:
                text = tr("This is a short list. Go through each of its words once?")
                self._window.offers.offer(text, tr("Practise"))

        self.work_out(work, dealt)
