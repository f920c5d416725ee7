"""Which game comes next: one that waits, one that follows, a friend's, or a new deal."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.core.saved_game import NUMBER, SavedGame, Summary
from gallows_gui.core.setup import Setup
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import message_of
from gallows_gui.modes import MODES, mode_of
from gallows_gui.modes.codes import CodeError, deal_code
from gallows_gui.modes.mode import Mode
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences


class ModeFlow(QObject):
    command_wanted = Signal(str)

    def __init__(
        self, model: GameModel, games: GameFlow, store: GameStore, preferences: Preferences
    ) -> None:
        super().__init__(games)
        self._model, self._games = model, games
        self._store, self._preferences = store, preferences

    def go_on(self, skipping: str = "") -> None:
        """From a finished game, by way of what its mode puts between unless that is `skipping`."""
        mode, saved = self._model.mode, self._model.saved
        if following := mode.follow(saved):
            self._model.start(following)
        elif (command := mode.next_command(saved)) and command != skipping:
            self.command_wanted.emit(command)
        else:
            self.next_game()

    def next_game(self) -> None:
        games, mode = self._games, self._model.mode
        # Play and Classic go on as they were set up last, whichever of them is on the board.
        if games.placeholder or (mode.freely_chosen and mode_of(games.setup.mode).freely_chosen):
            mode = mode_of(games.setup.mode)
        mode = mode_of(mode.next_mode(self._history(mode)))
        if mode.id != games.setup.mode:
            games.setup = self._preferences.setup_of(mode.id)
        waiting = None if mode.freely_chosen else self._waiting(mode, None)
        if waiting and waiting.goes_on:
            self._model.start(waiting)
        elif mode.form and not mode.customisable:
            self.command_wanted.emit(mode.form)
        else:
            games.deal_another()

    def play(self, mode: Mode, number: int | None = None) -> None:
        """Goes back to the game that waits in the mode, or else deals."""
        if self.resume(mode, number):
            return
        if mode.form:
            self.command_wanted.emit(mode.form)
        else:
            setup = self._preferences.setup_of(mode.id)
            self._games.start(setup, setup, number)

    def resume(self, mode: Mode, number: int | None = None) -> bool:
        if waiting := self._waiting(mode, number):
            self._games.setup = self._preferences.setup = self._preferences.setup_of(mode.id)
            self._model.start(waiting)
        return waiting is not None

    def play_code(self, text: str, refused: Callable[[str], None]) -> None:
        games = [game for mode in MODES.values() for game in self._history(mode)]

        def failed(error: Exception) -> None:
            refused(message_of(error, CodeError))

        self._games.cancel()
        self._games.work_out(
            lambda prove, check: deal_code(text, prove, games, check), self._take_up, failed
        )

    def _take_up(self, saved: SavedGame) -> None:
        """A friend's code for a numbered game that is under way leads to that."""
        number = saved.details.get(NUMBER)
        begun = None if number is None else self._waiting(mode_of(saved.mode), number)
        same = begun and begun.goes_on and begun.game.deal == saved.game.deal
        self._games.begin(begun if begun and same else saved)

    def _history(self, mode: Mode) -> list[Summary]:
        """Only modes that follow a course of their own choose by what has been played."""
        return [] if mode.customisable else self._store.summaries(mode.id)

    def _waiting(self, mode: Mode, number: int | None) -> SavedGame | None:
        live = self._model.saved
        if (
            live.mode == mode.id
            and mode.freely_chosen
            and live.goes_on
            and not self._games.placeholder
        ):
            return live
        list_id = self._games.list_id(Setup(mode.id))
        waiting = mode.waiting_game(self._store.summaries(mode.id), list_id, number)
        return waiting and (live if waiting.id == live.id else self._store.load(waiting.id))
