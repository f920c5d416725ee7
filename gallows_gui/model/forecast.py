"""What the solver says of a set-up, before its game is dealt."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.setup import Difficulty, Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.language import tr
from gallows_gui.model import setup_text
from gallows_gui.model.jobs import Worker
from gallows_gui.model.open_list import OpenList
from gallows_gui.model.prover import Prover

_MOST_WORDS_FOR_SEVERAL_PROOFS = 3_000


class Forecast(QObject):
    changed = Signal(str, str)  # the verdict, and its grounds

    def __init__(self, prover: Prover, parent: QObject) -> None:
        super().__init__(parent)
        self._prover = prover
        self.worker = Worker(self)

    def assess(self, open_list: OpenList, setup: Setup) -> None:
        self.worker.cancel()
        lengths = [setup.length] if setup.length else open_list.random_lengths()
        pools = [open_list.by_length[length] for length in lengths]
        tell = partial(self._tell, setup, open_list.alphabet, pools)
        known = [proof for words in pools if (proof := self._prover.known(words))]
        if len(known) == len(pools):
            tell(known)
        elif len(pools) > 1 and sum(map(len, pools)) > _MOST_WORDS_FOR_SEVERAL_PROOFS:
            # Only one of these lengths will be dealt, so none is proven yet.
            fair = setup.difficulty is not Difficulty.CUSTOM
            self.changed.emit(setup_text.outlook_unproven(fair), setup_text.fair_lives_are())
        else:
            self.changed.emit(tr("Working out the fair lives…"), "")
            self.worker.start(lambda job: [self._prover.prove(one, job) for one in pools], tell)

    def _tell(
        self, setup: Setup, alphabet: str, pools: list[tuple[str, ...]], proofs: list[Bounds]
    ) -> None:
        def lives(proof: Bounds) -> int:
            return setup.lives(alphabet, lambda: proof)

        outlook = setup_text.outlook(proofs, list(map(lives, proofs)))
        self.changed.emit(outlook, setup_text.grounds(proofs, pools))
