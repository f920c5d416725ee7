"""Proofs for the start of a game, on which fair lives rest and from which hints follow."""

import hashlib
import json
import threading
from collections.abc import Callable, Sequence
from typing import Any

from gallows_gui.core.solver.bounds import Bounds, Plan
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import settle

# Counts rather than seconds, so that the same words always get the same proof.
PROOF_STEPS = 100_000
PROOF_WORK = 1_400_000
_MOST_KEPT = 64
_AT_ONCE_WORDS = 30
_AT_ONCE_STEPS = 150


def prove(words: Sequence[str], progress: Callable[[float], None] = lambda _: None) -> Bounds:
    """The proof for a deal's words. `progress` may end the search by raising."""
    budget: Budget = Budget(PROOF_STEPS, PROOF_WORK, lambda: progress(budget.used))
    return settle(words, budget)


def prove_at_once(words: Sequence[str]) -> Bounds | None:
    """What `prove` gives, or None unless a very short search finds it."""
    if len(words) > _AT_ONCE_WORDS:
        return None
    proof = settle(words, Budget(_AT_ONCE_STEPS))
    return proof if proof.exact else None


class Proofs:
    """A cache in front of `prove`, for any thread. It changes how soon a proof comes, not which.

    `table` gives the proofs that were computed ahead, encoded, by fingerprint.
    """

    def __init__(self, table: Callable[[str], str | None]) -> None:
        self._table = table
        self._kept: dict[str, Bounds] = {}  # the one used last comes last
        self._lock = threading.Lock()

    def of(
        self, words: Sequence[str], progress: Callable[[float], None] = lambda _: None
    ) -> Bounds:
        key = fingerprint(words)
        return self.known(key) or self.keep(key, prove(words, progress))

    def known(self, key: str) -> Bounds | None:
        """The proof with this fingerprint, if it takes no search."""
        proof = self._kept.get(key)
        if proof is None and (text := self._table(key)):
            proof = decode(text)
        return proof and self.keep(key, proof)

    def keep(self, key: str, proof: Bounds) -> Bounds:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = proof
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        return proof


def fingerprint(words: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:32]


def encode(bounds: Bounds) -> str:
    return json.dumps([bounds.lower, bounds.upper, bounds.plan], separators=(",", ":"))


def decode(text: str) -> Bounds:
    lower, upper, plan = json.loads(text)
    return Bounds(lower, upper, _decode_plan(plan) if plan else None)


def _decode_plan(parts: Any) -> Plan:
    misses, letter, branches = parts
    return Plan(misses, letter, {int(where): _decode_plan(to) for where, to in branches.items()})
