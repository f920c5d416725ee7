"""From a set-up to a game: its length, its proof and its lives."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from gallows_gui.core import proofs
from gallows_gui.core.chance import new_seed
from gallows_gui.core.game import Game
from gallows_gui.core.setup import Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.open_list import bundled_list
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.saved_game import Pool, SavedGame


def deal(pool: Pool, setup: Setup, proof: Bounds | None, seed: int) -> SavedGame:
    lives = setup.lives(pool.alphabet, proof)
    return SavedGame(pool, Game.new(pool.words, len(pool.words[0]), lives, setup.opponent, seed))


def stand_in(language: str) -> SavedGame:
    """A game that can be on the board at once, whatever is still to be read or proven."""
    seed = new_seed()
    pool = bundled_list(language).pool(None, seed)
    return deal(pool, Setup(), proofs.prove(pool.words), seed)


def known_proof(store: GameStore, words: Sequence[str]) -> Bounds | None:
    """The proof for a pool, if it is shipped, kept from before, or takes no time."""
    proof = proofs.recall(words)
    if proof is None and (text := store.proof(proofs.fingerprint(words))):
        proof = proofs.decode(text)
        proofs.remember(words, proof)
    return proof or proofs.prove_at_once(words)


class Prover(QObject):
    """Proves pools of words in the background, and keeps the results."""

    def __init__(self, store: GameStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.worker = Worker(self)

    def request(self, pools: list[tuple[str, ...]], done: Callable[[list[Bounds]], None]) -> None:
        """Calls `done` with a proof for each pool: at once, if all are known."""
        self.worker.cancel()
        known = [proof for words in pools if (proof := known_proof(self._store, words))]
        if len(known) == len(pools):
            done(known)
        else:
            self.worker.start(partial(self._prove, pools), done)

    def _prove(self, pools: list[tuple[str, ...]], job: Job) -> list[Bounds]:
        found: list[Bounds] = []
        for words in pools:
            proof = proofs.prove(words, lambda used: job.progress((len(found) + used) / len(pools)))
            found.append(proof)
            job.post(
                partial(self._store.save_proof, proofs.fingerprint(words), proofs.encode(proof))
            )
        return found
