"""Works out par in the background, for games that were dealt or stored without it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.par import NO_PAR, par_from
from gallows_gui.core.saved_game import PAR
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.prover import Prover
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.proof_store import ProofStore

_MOST_SEARCHED = 8_000  # words. A search on more would slow the game's replies for seconds.


class ParFinder(QObject):
    found_old = Signal()

    def __init__(self, live: GameModel, prover: Prover, store: GameStore) -> None:
        super().__init__(live)
        self._live, self._prover, self._store = live, prover, ProofStore(store)
        self._for_live, self._for_old = Worker(self), Worker(self)
        live.started.connect(self._find_live)

    def find_old(self) -> None:
        def work(job: Job) -> None:
            for digest in digests:
                words = job.ask(partial(self._store.words_of, digest))
                job.post(partial(self._keep, digest, self._par(words, job) if words else NO_PAR))

        if not self._for_old.busy and (digests := self._store.pools_without_par()):
            self._for_old.start(work, lambda _: self.found_old.emit())

    def stop(self) -> None:
        self._for_old.cancel()

    def _find_live(self) -> None:
        saved = self._live.saved
        if PAR not in saved.details and not saved.game.deal.secret:
            keep = partial(self._keep, saved.packed.digest)
            self._for_live.start(partial(self._par, saved.game.deal.words), keep)

    def _par(self, words: Sequence[str], job: Job) -> int:
        if len(words) <= _MOST_SEARCHED:
            return par_from(words, self._prover.prove(words, job))
        proof = job.ask(partial(self._prover.known, words))
        return par_from(words, proof) if proof else NO_PAR

    def _keep(self, digest: str, par: int) -> None:
        self._store.set_par(digest, par)
        saved = self._live.saved
        if saved.packed.digest == digest and not saved.game.deal.secret:
            saved.details[PAR] = par
            self._live.refresh()
