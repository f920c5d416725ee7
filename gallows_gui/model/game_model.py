"""The live game: its queue of guesses, saving each move, and undo."""

from collections import deque
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.cancelling import never
from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import DEFAULT_MODE
from gallows_gui.model.jobs import Worker
from gallows_gui.modes import mode_of
from gallows_gui.modes.board import Command
from gallows_gui.modes.mode import Mode
from gallows_gui.storage.game_store import GameStore

# Up to this many candidates a plain reply fits well within a frame, so it needs no thread.
_QUICK = 8_000


class Event(Enum):
    """How the position came about."""

    DEALT = auto()
    RESUMED = auto()
    REPLIED = auto()
    REWOUND = auto()


class GameModel(QObject):
    started = Signal()  # Another game is on the board.
    moved = Signal()  # The position changed, in this game or to another.
    queued = Signal()  # A guess was made.
    taken_back = Signal()
    changed = Signal()  # Anything changed.

    def __init__(self, store: GameStore) -> None:
        super().__init__()
        self._store = store
        self._replies = Worker(self)
        # What the model holds until the dealer brings a game. It is never shown or saved.
        pool = Pool("", ("a",), "a", None, {}, {})
        self._blank = SavedGame.new(pool, Game.new(pool.words, 1, 1, seed=0), DEFAULT_MODE)
        self.saved = self._blank
        self.board = self.mode.board(self.saved)
        self.queue: deque[str] = deque()  # guesses not yet answered, in order
        self.last_event = Event.DEALT

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def pool(self) -> Pool:
        return self.saved.pool

    @property
    def mode(self) -> Mode:
        return mode_of(self.saved.mode)

    @property
    def has_game(self) -> bool:
        return self.saved is not self._blank

    @property
    def can_undo(self) -> bool:
        moved = self.game.moves or self.queue or self.game.resigned
        return bool(moved) and Command.UNDO in self.board.allowed

    def start(self, saved: SavedGame, event: Event | None = None) -> None:
        if self.has_game and saved.id != self.saved.id:
            self._store.discard_if_unplayed(self.saved)
        if not saved.game.over:  # Saving a finished game would change its date and its order.
            self._store.save(saved)
        self.show(saved, event)

    def show(self, saved: SavedGame, event: Event | None = None) -> None:
        """Puts a game on the board without saving it."""
        self.saved = saved
        self._drop_queue()
        self._announce(event or (Event.RESUMED if saved.game.moves else Event.DEALT))
        self.started.emit()

    def put_away(self) -> None:
        """Empties the board, so that no move can be saved for the next player."""
        self._drop_queue()
        self.saved = self._blank
        self.board = self.mode.board(self.saved)

    def guess(self, guess: str) -> None:
        """Has the opponent answer a new letter or a whole word, after those before it."""
        if self.game.over or guess in self.queue:
            return
        self.queue.append(guess)
        self.queued.emit()
        if len(self.queue) == 1:
            self._ask()

    def move_to(self, position: Game, event: Event = Event.REPLIED) -> None:
        self.saved.game = position
        self._store.save(self.saved)
        self._announce(event)

    def give_up(self) -> None:
        if not self.game.over:
            self._drop_queue()
            self.move_to(self.game.resign())

    def undo(self) -> None:
        game = self.game
        self.taken_back.emit()
        if self.queue:  # Nothing has been learnt from a guess that has no reply yet.
            self._drop_queue()
            self.changed.emit()
            return
        if before := self.mode.undone(game):
            if game.over:  # Its result stands, and play goes on in another game.
                self.saved = self.saved.second_try(before)
            self.saved.assisted = True
            self.move_to(before, Event.REWOUND)

    def count_as_help(self) -> None:
        if not self.game.over and not self.saved.assisted:
            self.saved.assisted = True
            self._store.save(self.saved)
        self.refresh()

    def set_detail(self, name: str, value: int) -> None:
        self.saved.details[name] = value
        self._store.save(self.saved)
        self.refresh()

    def refresh(self) -> None:
        """Asks the mode for the board again, as after a change of language or of date."""
        self.board = self.mode.board(self.saved)
        self.changed.emit()

    def _ask(self) -> None:
        game, guess = self.game, self.queue[0]
        if not game.deal.opponent.searches and len(game.candidates) <= _QUICK:
            self._answered(game.play(guess, never))
        else:
            self._replies.start(
                lambda job: game.play(guess, job.check), self._answered, self._unanswered
            )
            self.changed.emit()

    def _answered(self, game: Game) -> None:
        self.queue.popleft()
        game = self.mode.after_reply(game)
        if game.over:
            self._drop_queue()
        self.move_to(game)
        if self.queue:
            self._ask()

    def _unanswered(self, error: Exception) -> None:
        self._drop_queue()  # or every later guess would wait behind this one
        self.changed.emit()
        raise error

    def _announce(self, event: Event) -> None:
        self.last_event, self.board = event, self.mode.board(self.saved)
        self.moved.emit()
        self.changed.emit()

    def _drop_queue(self) -> None:
        self._replies.cancel()
        self.queue.clear()
