"""What the board's views draw, and where their input goes."""

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.answering import answer
from gallows_gui.language import tr
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.hints import Hints
from gallows_gui.model.prover import Prover
from gallows_gui.model.spelling import Spelling
from gallows_gui.model.text import narration
from gallows_gui.modes.codes import code_of
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import guess_name
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.wordlists.alphabet import key_for


class BoardModel(QObject):
    """Joins the live game to the word being spelt, the hint and what the opponent says."""

    changed = Signal()
    remarked = Signal(str)

    def __init__(
        self, live: GameModel, prover: Prover, store: GameStore, preferences: Preferences
    ) -> None:
        super().__init__(live)
        self.live, self._prover, self._store, self._preferences = live, prover, store, preferences
        self._remark = ""  # such as a hint or "already tried". It is shown until the next move.
        self.code = ""  # of the game, if it has one
        live.moved.connect(self._note_move)  # before Hints, whose remark it would erase
        live.queued.connect(self.forget_remark)
        live.taken_back.connect(self.forget_remark)
        live.changed.connect(self.changed)
        self.spelling, self.hints = Spelling(live), Hints(live, prover)
        self.spelling.said.connect(self._say)
        self.hints.said.connect(self._say)

    @property
    def busy(self) -> bool:
        return bool(self.live.queue) or self.hints.worker.busy

    @property
    def tone(self) -> str:
        """The colour of the opponent's speech, by its name in the palette."""
        if self.spelling.misfits:
            return "miss"
        if self._remark:
            return "hint" if self._remark == self.hints.shown.text else ""
        replied = self.live.last_event is Event.REPLIED and not self.live.queue
        return "hit" if replied and self.live.board.praises else ""

    @property
    def mood(self) -> Mood:
        return Mood.THINKING if self.live.queue else self.live.board.mood

    def speech(self) -> str:
        live = self.live
        if live.queue:
            return tr("Let me think about {guess}…").format(
                guess=guess_name(live.queue[0], live.pool)
            )
        if self._remark:
            return self._remark
        if live.game.over or live.board.question or live.last_event is Event.REPLIED:
            return str(live.board.speech)
        if live.last_event is Event.RESUMED:
            return tr("Welcome back. Your game is as you left it.")
        if live.last_event is Event.REWOUND:
            return tr("Taken back. Play on.")
        if live.board.greeting:
            return live.board.greeting
        proof = self._prover.known(live.game.candidates)
        return narration.greeting(live.game, proof, newcomer=not self._preferences.introduced)

    def progress(self) -> str:
        mode = self.live.mode
        history = self._store.history(mode.id)._replace(live=self.live.saved)
        return mode.progress(history, self.live.pool.list_id)

    def type(self, character: str) -> None:
        """Plays or spells the letter that `character` stands for. Anything else costs nothing."""
        live, letter = self.live, key_for(character, self.live.pool.alphabet)
        if letter is None or live.game.over or live.board.question:
            return
        if self.spelling.takes_letters:
            self.spelling.add(letter)
        elif letter in live.game.guessed:
            self._say(narration.already_known(letter, live.game, live.pool))
        else:
            live.guess(letter)

    def keep(self, place: int) -> None:
        """Answers the board's question with one of its families."""
        asked = self.live.board.question
        if asked and 0 <= place < len(asked.families):
            self.live.move_to(answer(self.live.game, asked, place))

    def say_word(self) -> None:
        self.hints.drop()
        self.spelling.begin_or_submit()

    def hint(self) -> None:
        self.spelling.drop()
        self.hints.ask()

    def forget_remark(self) -> None:
        self._remark = ""

    def _say(self, remark: str) -> None:
        self._remark = remark
        self.changed.emit()
        self.remarked.emit(remark)

    def _note_move(self) -> None:
        self.forget_remark()
        if self.live.last_event is not Event.REPLIED:  # A reply leaves the deal as it is.
            self.code = code_of(self.live.saved)
        # The cheat explains itself until the player has finished one game against it.
        if self.live.game.over and self.live.board.introduces_cheat:
            self._preferences.introduced = True
