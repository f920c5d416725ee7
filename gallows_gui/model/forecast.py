"""What can be said of a set-up's lives, before its game is dealt."""

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.lives import AIMS, Level
from gallows_gui.core.setup import Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.language import tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.model.jobs import Worker
from gallows_gui.model.prover import Prover
from gallows_gui.model.text import setup_text
from gallows_gui.modes import mode_of
from gallows_gui.modes.mode import Setting


class Forecast(QObject):
    changed = Signal(str)

    def __init__(self, prover: Prover, parent: QObject) -> None:
        super().__init__(parent)
        self._prover = prover
        self.worker = Worker(self)

    def assess(self, open_list: OpenList, setup: Setup) -> None:
        """Only Exact and Custom lives, on words that are known beforehand, need the solver."""

        def tell(proof: Bounds) -> None:
            lives = setup.custom_lives if setup.level is Level.CUSTOM else proof.upper + 1
            self.changed.emit(setup_text.outlook(proof, lives))

        self.worker.cancel()
        mode = mode_of(setup.mode)
        words = mode.foreseen_words(open_list, setup)
        if Setting.OPPONENT not in mode.settings:  # Nobody cheats, so there is nothing to prove.
            self.changed.emit(mode.blurb())
        elif mode.has_fixed_lives(open_list, setup):
            self.changed.emit(setup_text.fixed_lives(setup.level))
        elif not words or setup.level in AIMS:
            self.changed.emit(setup_text.level_meaning(setup.level))
        elif proof := self._prover.known(words):
            tell(proof)
        else:
            self.changed.emit(tr("Working out the lives…"))
            self.worker.start(lambda job: self._prover.prove(words, job), tell)
