"""The one owner of which game is on the board. It alone holds the set-up and starts a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.chance import new_seed
from gallows_gui.core.game import Game
from gallows_gui.core.list_ids import own_key
from gallows_gui.core.saved_game import GOES_ON, NUMBER, SavedGame
from gallows_gui.core.setup import DEFAULT_MODE, Setup
from gallows_gui.language import tr
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import OpenList
from gallows_gui.model.game_model import Event
from gallows_gui.model.jobs import Job, Worker, message_of
from gallows_gui.model.prover import Prover
from gallows_gui.modes import mode_of
from gallows_gui.modes.codes import CodeError, deal_code
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode, Setting
from gallows_gui.modes.names import list_name
from gallows_gui.modes.steps import Ask, Begin, DealNew, Resume, Step
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow

_REMEMBERED_GAMES = 5_000  # past games that a deal reads to avoid or repeat words


class Dealer(QObject):
    """The game on the board stays until the next one is ready to take its place."""

    asked = Signal(object, object)  # an Asking, and the game that its page follows on, or None
    short_list_dealt = Signal()

    def __init__(
        self,
        window: MainWindow,
        lists: ListFlow,
        prover: Prover,
        store: GameStore,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._lists = window, window.model, lists
        self._prover, self._store, self._preferences = prover, store, preferences
        # Only the dealer writes set-ups to the preferences. The command line can make this differ.
        self._setup = preferences.setup
        self._worker = Worker(self)
        for worker in (lists.worker, self._worker):
            worker.busy_changed.connect(window.busy.set_busy)
            worker.progressed.connect(window.busy.progress.setValue)
            # Queued, so that the work that follows has had its turn to start.
            worker.busy_changed.connect(self.ensure_game, Qt.ConnectionType.QueuedConnection)
        window.busy.cancelled.connect(self.cancel)
        self._model.taken_back.connect(self.cancel)

    # The set-up

    def setup_of(self, mode: str) -> Setup:
        return self._setup if self._setup.mode == mode else self._preferences.setup_of(mode)

    @property
    def free_setup(self) -> Setup:
        """The current set-up if its mode lets the player choose an opponent, or else Play's."""
        free = Setting.OPPONENT in mode_of(self._setup.mode).settings
        return self._setup if free else self.setup_of(DEFAULT_MODE)

    def free_setup_on(self, list_id: str) -> Setup:
        """A length or a category that was chosen for another list does not carry over."""
        return replace(self.free_setup, list_id=list_id, length=None, category=None)

    def forget_list(self, key: str) -> None:
        """Takes a deleted list out of every set-up."""
        self._forget(lambda list_id: own_key(list_id) == key)

    # Start-up

    def resume(self) -> bool:
        """Puts the game played last on the board, unless it is over or its day has passed."""
        saved = self._store.last_unfinished()
        if saved and mode_of(saved.mode).board(saved).outdated and not saved.worth_keeping:
            self._store.discard_if_unplayed(saved)
        elif saved:
            self._model.show(saved)
            self.note_date()
        return self._model.has_game

    def turn_to(self, database: Path) -> None:
        """Starts afresh on a player's file of games."""
        self.cancel()
        self._model.put_away()
        self._window.begin_loading()
        self._store.turn_to(database)
        self._setup = self._preferences.setup_of(DEFAULT_MODE)
        if not self.resume():
            self._deal_behind_pages(Setup())
        self.ensure_game()

    def obey(self, setup: Setup, named: dict[str, Any], seed: int | None) -> None:
        """Starts the command line's game. Only the `named` choices are remembered."""
        mode = mode_of(setup.mode)
        if setup.list_id or not mode.deals:
            self.resume()  # That game stays if the list is refused, or the mode's page is left.
        named_alone = list(named) == ["mode"] and seed is None
        resumes = named_alone and mode.resumes_when_named
        if not mode.deals or (resumes and mode.waiting(self._store.history(mode.id))):
            self.enter(mode)
        else:
            remembered = replace(self._preferences.setup_of(mode.id), **named) if named else None
            self._open(setup, partial(self.deal, setup, remembered, seed=seed))

    def ensure_game(self) -> None:
        """Shows the board once start-up's work is done. If that brought no game, Play deals one."""
        if not self._window.loading or self._lists.worker.busy or self._worker.busy:
            return
        if self._model.has_game:
            self._window.end_loading()
        else:
            self._deal_behind_pages(Setup())

    # Ways to a game

    def enter(self, mode: Mode, number: int | None = None) -> None:
        live = self._model.saved if self._model.has_game and self._model.mode is mode else None
        step = mode.enter(self._store.history(mode.id)._replace(live=live), number)
        if not isinstance(step, Ask):
            self._setup = self._preferences.setup = self._preferences.setup_of(mode.id)
        self.take(step)

    def go_on(self) -> None:
        """Takes the step that follows the game on the board, or the first step at start-up."""
        finished = self._model.saved if self._model.has_game else None
        mode = mode_of(finished.mode if finished else self._setup.mode)
        self.take(mode.after(self._store.history(mode.id), finished))

    def take(self, step: Step) -> None:
        match step:
            case Begin(saved):
                self._start(saved)
            case Resume(game_id):
                if stored := self.load(game_id):
                    self._setup = self.setup_of(mode_of(stored.mode).id)
                    self._start(stored)
            case Ask(page, game_id):
                self.asked.emit(page, self.load(game_id) if game_id else None)
            case DealNew(mode, number, reset_list):
                setup = self.setup_of(mode) if mode else self.free_setup
                remembered = None
                usual = map(mode_of(setup.mode).usual_list, LANGUAGES)
                if reset_list and setup.list_id not in (None, *usual):
                    setup = remembered = replace(setup, list_id=None, length=None, category=None)
                dealing = partial(self.deal, setup, remembered, seed=number)
                self._open(setup, dealing, refused=partial(self._fall_back, setup), reuse=True)

    def deal(
        self,
        setup: Setup,
        remembered: Setup | None,
        open_list: OpenList,
        seed: int | None = None,
        offers_practice: bool = False,
    ) -> None:
        """Deals from an opened list. `remembered`, if given, is stored for next time."""
        if setup.length and setup.length not in open_list.by_length:
            text = tr("{list} has no word of {length} letters, so this game has another length.")
            self._window.notices.post(
                text.format(list=list_name(open_list.id), length=setup.length)
            )
            setup = replace(setup, length=None)
            if remembered:
                remembered = replace(remembered, length=None)

        def dealt(saved: SavedGame) -> None:
            self._setup = setup
            if remembered:
                self._preferences.setup = remembered
            self._take_up(saved)
            if offers_practice and open_list.small:
                self.short_list_dealt.emit()

        self._deal(setup, seed, open_list, dealt)

    def deal_aside(
        self, setup: Setup, open_list: OpenList, dealt: Callable[[SavedGame], None]
    ) -> None:
        """Deals for someone else: it is not played, and this player's past has no say in it."""
        self._deal(setup, new_seed(), open_list, dealt)

    def play_list(self, list_id: str, preview: bool = False) -> None:
        setup = self.free_setup_on(list_id)
        self._open(setup, partial(self.deal, setup, setup, offers_practice=True), preview=preview)

    def play_code(self, text: str, refused: Callable[[str], None]) -> None:
        def work(job: Job) -> SavedGame:
            prove = partial(self._prover.prove, job=job)
            return deal_code(
                text, prove, lambda mode: job.ask(partial(self._store.history, mode)), job.check
            )

        self.cancel()
        self._work_out(work, self._take_up, lambda error: refused(message_of(error, CodeError)))

    def try_again(self) -> None:
        self._start(self._model.saved.second_try(Game.start(self._model.game.deal)))

    def retry(self, saved: SavedGame, position: Game) -> None:
        """Plays on from a position of a finished game, whose result stands."""
        again = saved.second_try(position)
        again.assisted = True
        # An earlier word's round has gone on without it, and in a round giving up is final.
        if saved is not self._model.saved or saved.game.resigned:
            again.details.pop(GOES_ON, None)
        self._start(again, Event.REWOUND)

    def note_date(self) -> None:
        """On a new day, replaces an unplayed daily game. After a move, only offers to."""
        model, mode = self._model, self._model.mode
        model.refresh()
        if not model.board.outdated:
            return
        if model.saved.worth_keeping or mode.waiting(self._store.history(mode.id)):
            offers = self._window.board_page.offers
            offers.offer(tr("A new day has begun."), tr("Today’s game"), partial(self.enter, mode))
        else:
            self._deal_behind_pages(self.setup_of(mode.id))

    def load(self, game_id: str) -> SavedGame | None:
        live = self._model.saved
        return live if game_id == live.id else self._store.load(game_id)

    def cancel(self) -> None:
        self._lists.worker.cancel()
        self._worker.cancel()

    def _start(self, saved: SavedGame, event: Event | None = None) -> None:
        self.cancel()
        self._model.start(saved, event)
        self._window.show_board()

    def _open(self, setup: Setup, opened: Callable[[OpenList], None], **how: Any) -> None:
        self.cancel()
        self._lists.open(Request(mode_of(setup.mode).list_for(setup), opened, **how))

    def _deal(
        self,
        setup: Setup,
        seed: int | None,
        open_list: OpenList,
        dealt: Callable[[SavedGame], None],
    ) -> None:
        mode, recent = mode_of(setup.mode), self._preferences.recent_openings

        def work(job: Job) -> SavedGame:
            prove = partial(self._prover.prove, job=job)
            history = partial(job.ask, partial(self._store.history, mode.id))
            latest = partial(job.ask, partial(self._store.summaries, mode.id, _REMEMBERED_GAMES))
            return mode.deal(
                Dealing(open_list, setup, prove, seed, recent, job.check, history, latest)
            )

        def done(saved: SavedGame) -> None:
            self._preferences.recent_openings = [saved.pool.dressed(saved.game.pattern), *recent]
            dealt(saved)

        self._work_out(work, done, self._failed)

    def _deal_behind_pages(self, setup: Setup) -> None:
        self._open(setup, lambda open_list: self._deal(setup, None, open_list, self._model.start))

    def _work_out(
        self,
        work: Callable[[Job], SavedGame],
        done: Callable[[SavedGame], None],
        failed: Callable[[Exception], None],
    ) -> None:
        self._window.busy.describe(tr("Getting the game ready…"))
        self._worker.start(work, done, failed)

    def _failed(self, error: Exception) -> None:
        self._window.end_loading()  # or `ensure_game` would meet the same fault for ever
        raise error

    def _take_up(self, saved: SavedGame) -> None:
        """Starts a dealt game. If that numbered game is already under way, resumes it instead."""
        mode, number = mode_of(saved.mode), saved.details.get(NUMBER)
        waiting = None if number is None else mode.waiting(self._store.history(mode.id), number)
        begun = self.load(waiting.id) if waiting and waiting.goes_on else None
        self._start(begun if begun and begun.game.deal == saved.game.deal else saved)

    def _fall_back(self, setup: Setup) -> None:
        """The list of a set-up cannot be had, so the mode goes on with its usual one."""
        self._forget(lambda list_id: list_id == setup.list_id)
        self.take(DealNew(setup.mode))

    def _forget(self, is_gone: Callable[[str], bool]) -> None:
        if self._setup.list_id and is_gone(self._setup.list_id):
            self._setup = replace(self._setup, list_id=None, length=None)
        self._preferences.forget_list(is_gone)
