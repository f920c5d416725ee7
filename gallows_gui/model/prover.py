"""Where the app gets its proofs: shipped, stored, or searched for and then kept."""

from collections.abc import Sequence
from functools import partial

from gallows_gui.assets import shipped_proof
from gallows_gui.core import proofs
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.model.jobs import Job
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.proof_store import ProofStore

_WORTH_STORING = 0.05  # of a proof's budget


class Prover:
    def __init__(self, store: GameStore) -> None:
        self._store = ProofStore(store)
        self._proofs = proofs.Proofs(shipped_proof)

    def known(self, words: Sequence[str]) -> Bounds | None:
        """The proof, if it takes no time. For the GUI thread."""
        key = proofs.fingerprint(words)
        if proof := self._proofs.known(key):
            return proof
        text = self._store.proof(key)
        proof = proofs.decode(text) if text else proofs.prove_at_once(words)
        return self._proofs.keep(key, proof) if proof else None

    def prove(self, words: Sequence[str], job: Job) -> Bounds:
        """The proof, however long it takes."""
        key = proofs.fingerprint(words)
        if proof := self._proofs.known(key):
            return proof
        if text := job.ask(partial(self._store.proof, key)):
            return self._proofs.keep(key, proofs.decode(text))
        spent = 0.0

        def progress(used: float) -> None:
            nonlocal spent
            spent = used
            job.progress(used)

        proof = self._proofs.keep(key, proofs.prove(words, progress))
        if spent >= _WORTH_STORING:
            job.post(partial(self._store.save_proof, key, proofs.encode(proof)))
        return proof
