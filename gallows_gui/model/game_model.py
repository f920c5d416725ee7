"""The one owner of the live game."""

from collections import deque
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from gallows_gui.core import answering
from gallows_gui.core.cancelling import never
from gallows_gui.core.game import Game
from gallows_gui.core.hints import Advice, advise
from gallows_gui.core.move import Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN, fill
from gallows_gui.core.saved_game import CLUE_SHOWN, MORE, SavedGame
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.prover import Prover
from gallows_gui.modes import mode_of
from gallows_gui.modes.mode import Mode
from gallows_gui.storage.game_store import GameStore
from gallows_gui.wordlists import key_for

# Up to this many candidates a plain reply fits well within a frame, so it needs no thread.
_QUICK = 8_000


class Event(Enum):
    """What happened last."""

    DEALT = auto()
    RESUMED = auto()
    REPLIED = auto()
    REPEATED = auto()
    REWOUND = auto()
    HINTED = auto()
    SPELLING = auto()  # of a whole word, which has begun or goes on
    UNFINISHED_WORD = auto()
    UNKNOWN_WORD = auto()
    STOPPED_SPELLING = auto()


class GameModel(QObject):
    started = Signal()  # another game is on the board
    moved = Signal()  # the position changed, in this game or to another
    changed = Signal()  # anything did

    def __init__(self, store: GameStore, prover: Prover, saved: SavedGame) -> None:
        super().__init__()
        self._store, self.prover = store, prover
        self._replies = Worker(self)
        self._hints = Worker(self)
        self._hint_wanted = False
        self._watched = False
        self.saved = saved
        self.waiting: deque[str] = deque()  # guesses not yet answered, in order
        self.advice: Advice | None = None
        self.question = _question(saved.game)  # the computer's, where the player is the cheat
        self.unplayed = ""  # the letter or word that was not played
        self.spelt: str | None = None  # the letters put in the open tiles, while saying a word
        self.introducing = False  # whether the cheat should say what it is up to
        self.last_event = Event.RESUMED if saved.game.moves else Event.DEALT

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
    def draft(self) -> str:
        """The pattern, with the letters spelt so far."""
        letters = iter(self.spelt or "")
        return "".join(next(letters, OPEN) if mark == OPEN else mark for mark in self.game.pattern)

    @property
    def assisted(self) -> bool:
        return self.saved.assisted

    @property
    def hinting(self) -> bool:
        return self._hints.busy

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves or self.waiting or self.game.resigned)

    def progress(self) -> str:
        return self.mode.progress(self._store.summaries(self.mode.id), self.pool.list_id)

    def start(self, saved: SavedGame) -> None:
        if saved.id != self.saved.id:
            self._store.discard_if_unplayed(self.saved)
        self.saved = saved
        self._interrupt()
        event = Event.RESUMED if saved.game.moves else Event.DEALT
        if not saved.goes_on:  # It is only looked at, so it keeps its date and its place.
            self._show(saved.game, event)
        else:
            self._move(saved.game, event)
        self.started.emit()

    def guess(self, character: str) -> None:
        """Plays the letter that `character` stands for. Anything else costs nothing."""
        letter = key_for(character, self.pool.alphabet)
        if letter is None or self.game.over or self.question or letter in self.waiting:
            return
        if self.spelt is not None and letter in self.game.pattern:
            return  # The whole word may be typed, with the letters that already show.
        if letter in self.game.guessed:
            self._tell(Event.REPEATED, letter)
        elif self.spelt is None:
            self._queue(letter)
        elif OPEN in self.draft:
            self.spelt += letter
            self._tell(Event.SPELLING)

    def say_word(self) -> None:
        """Begins a whole word, or submits it. With nothing spelt, it goes back to letters."""
        word = self.draft
        if self.game.over or self.waiting or self.question:
            return
        if self.spelt is None:
            self._drop_hint()
            self.spelt = ""
            self._tell(Event.SPELLING)
        elif not self.spelt:
            self.stop_spelling()
        elif OPEN in word:
            self._tell(Event.UNFINISHED_WORD)
        elif any(move.guess == word for move in self.game.moves):
            self._tell(Event.REPEATED, word)
        elif word in self.game.candidates or self.mode.for_lessons:  # where spelling counts
            self.spelt = None
            self._queue(word)
        else:
            self._tell(Event.UNKNOWN_WORD, word)

    def keep(self, place: int) -> None:
        """Answers the computer's question with one of its families."""
        if self.question and 0 <= place < len(self.question.families):
            self._move(answering.answer(self.game, self.question, place), Event.REPLIED)

    def erase(self) -> None:
        if self.spelt:
            self.spelt = self.spelt[:-1]
            self._tell(Event.SPELLING)

    def stop_spelling(self) -> None:
        if self.spelt is not None:
            self.spelt = None
            self._tell(Event.STOPPED_SPELLING)

    def hint(self) -> None:
        game = self.game
        self._hint_wanted, self.spelt = bool(self.waiting), None

        def work(job: Job) -> Advice:
            return advise(game, self.prover.prove(game.deal.words, job), job.check)

        if self.question:
            self._assist()
            self._tell(Event.HINTED)
        elif self.mode.for_lessons and not game.over:
            letter = game.word[game.pattern.index(OPEN)]
            self.saved.assisted = True
            self._move(
                game.replay(letter, fill(game.word, game.pattern, letter), Reason.HINTED),
                Event.REPLIED,
            )
        elif not game.over and not self.waiting and not self.hinting:
            self._hints.start(work, self._advised)
            self.changed.emit()

    def show_clue(self) -> None:
        self.saved.details[CLUE_SHOWN] = 1
        self._store.save(self.saved)
        self.changed.emit()

    def close_lesson(self) -> None:
        if self.saved.details.get(MORE):
            self.saved.details[MORE] = 0
            self._store.save(self.saved)

    def give_up(self) -> None:
        if not self.game.over:
            self._interrupt()
            self._move(self.game.resign(), Event.REPLIED)

    def undo(self) -> None:
        if self.waiting:
            # Nothing has been learnt from a letter that got no reply yet.
            self._interrupt()
            self.changed.emit()
        elif self.game.resigned:
            self.retry(self.saved, replace(self.game, resigned=False))
        elif before := self.game.previous:
            if before.deal.opponent.is_player and len(before.candidates) == 1:
                before = before.previous or before  # The computer's last word left no choice.
            self.retry(self.saved, before)

    def try_again(self) -> None:
        self.start(self.saved.second_try(Game.start(self.game.deal)))

    def retry(self, saved: SavedGame, position: Game) -> None:
        """Plays on from an earlier position. A finished game keeps its result."""
        self._interrupt()
        if saved is not self.saved or saved.game.over:
            self._store.discard_if_unplayed(self.saved)
            past, self.saved = saved is not self.saved, saved.second_try(position)
            if past:  # Its lesson has gone on without it.
                self.saved.details.pop(MORE, None)
        self.saved.assisted = True
        self._move(position, Event.REWOUND)
        self.started.emit()

    def watch(self, watched: bool) -> None:
        """Whether the player can see behind the scenes, which counts as assistance."""
        self._watched = watched
        if watched:
            self._assist()
            self.changed.emit()

    def _tell(self, event: Event, unplayed: str = "") -> None:
        self.last_event, self.unplayed = event, unplayed
        self.changed.emit()

    def _queue(self, guess: str) -> None:
        self._drop_hint()
        self.waiting.append(guess)
        if len(self.waiting) == 1:
            self._ask()

    def _ask(self) -> None:
        game, guess = self.game, self.waiting[0]
        if not game.deal.opponent.searches and len(game.candidates) <= _QUICK:
            self._answered(game.play(guess, never))
        else:
            self._replies.start(
                lambda job: game.play(guess, job.check), self._answered, self._unanswered
            )
            self.changed.emit()

    def _answered(self, game: Game) -> None:
        self.waiting.popleft()
        if game.over:
            self._interrupt()
        self._move(game, Event.REPLIED)
        if self.waiting:
            self._ask()
        elif self._hint_wanted:
            self.hint()

    def _unanswered(self, error: Exception) -> None:
        self._interrupt()  # or every later letter would wait behind this one
        self.changed.emit()
        raise error

    def _advised(self, advice: Advice) -> None:
        self.advice, self.last_event = advice, Event.HINTED
        self._assist()
        self.changed.emit()

    def _assist(self) -> None:
        if not self.game.over and not self.saved.assisted:
            self.saved.assisted = True
            self._store.save(self.saved)

    def _move(self, game: Game, event: Event) -> None:
        self.saved.game = game
        # A panel left open counts once a game is under way, not for a glance at the next deal.
        self.saved.assisted |= self._watched and bool(game.moves) and not self.mode.for_lessons
        self._store.save(self.saved)
        self._show(game, event)

    def _show(self, game: Game, event: Event) -> None:
        self.last_event, self.advice, self.question = event, None, _question(game)
        self.moved.emit()
        self.changed.emit()

    def _interrupt(self) -> None:
        self._replies.cancel()
        self.waiting.clear()
        self.spelt = None
        self._drop_hint()

    def _drop_hint(self) -> None:
        self._hints.cancel()
        self._hint_wanted = False


def _question(game: Game) -> answering.Question | None:
    return answering.question(game) if game.deal.opponent.is_player and not game.over else None
