"""The review of one finished game, analysed in the background."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.review import Judgement, analyse, outline
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.prover import Prover
from gallows_gui.model.text import review_text
from gallows_gui.modes.puzzle import Solution

_HEAD_START = 0.1  # Seconds. A search beside it would slow the page's first drawing threefold.


class ReviewModel(QObject):
    analysed = Signal()  # one more move, or all of them

    def __init__(self, saved: SavedGame, prover: Prover, solution: Solution | None = None) -> None:
        """`solution` is given where the game is a puzzle's answer, which nobody played."""
        super().__init__()
        self.solution = solution
        self.saved, self.moves = saved, outline(saved.game)
        self.worker = Worker(self)
        game = saved.game

        def work(job: Job) -> None:
            time.sleep(_HEAD_START)
            proof = prover.prove(game.deal.words, job)
            for place, move in analyse(game, proof, job.check):
                job.post(partial(self._set_move, place, move))

        self.worker.start(work, lambda _: self.analysed.emit())

    def verdict(self) -> str:
        if self.solution:
            return self.solution.why
        if self.worker.busy:
            return tr("Looking for the best play…")
        return review_text.verdict(self.moves, self.saved)

    def _set_move(self, place: int, move: Judgement) -> None:
        self.moves[place] = move
        self.analysed.emit()
