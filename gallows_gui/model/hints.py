"""Asks the mode for a hint, in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gallows_gui.language import tr
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.prover import Prover
from gallows_gui.modes.board import Hint


class Hints(QObject):
    said = Signal(str)

    def __init__(self, model: GameModel, prover: Prover) -> None:
        super().__init__(model)
        self._model, self._prover = model, prover
        self.worker = Worker(self)
        self.shown = Hint()  # for this position
        self._wanted = False  # whether a hint is waiting for queued guesses to be answered
        model.queued.connect(self.drop)
        model.taken_back.connect(self.drop)
        model.moved.connect(self._follow_move)

    def ask(self) -> None:
        model = self._model
        mode, game, pool = model.mode, model.game, model.pool

        def work(job: Job) -> Hint:
            return mode.hint(game, pool, partial(self._prover.prove, job=job), job.check)

        self._wanted = bool(model.queue)
        if not (game.over or model.queue or self.worker.busy):
            self.worker.start(work, self._give)
            self.said.emit(tr("Looking for the best letter…"))

    def drop(self) -> None:
        self.worker.cancel()
        self._wanted = False

    def _follow_move(self) -> None:
        wanted = self._wanted and self._model.last_event is Event.REPLIED
        self.drop()
        self.shown = Hint()
        if wanted:
            self.ask()

    def _give(self, hint: Hint) -> None:
        self._model.count_as_help()
        if hint.position:
            self._model.move_to(hint.position)
        else:
            self.shown = hint
            self.said.emit(hint.text)
