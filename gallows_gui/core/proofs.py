"""Proofs for the start of a game, on which fair lives rest and from which hints follow."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gallows_gui.core.rules import pool
from gallows_gui.core.solver.bounds import Bounds, Plan
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import settle

# Steps rather than seconds: a hint can then redo the very proof that the lives rest on.
PROOF_STEPS = 100_000
_FEW_WORDS = 30
_FEW_STEPS = 200


class Notebook:
    """Bounds by set of words, for any thread. It forgets those longest unused."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pages: dict[str, Bounds] = {}
        self._lock = threading.Lock()

    def get(self, words: Sequence[str]) -> Bounds | None:
        key = fingerprint(words)
        with self._lock:
            if bounds := self._pages.pop(key, None):
                self._pages[key] = bounds
            return bounds

    def put(self, words: Sequence[str], bounds: Bounds) -> None:
        key = fingerprint(words)
        with self._lock:
            self._pages[key] = bounds
            if len(self._pages) > self._size:
                del self._pages[next(iter(self._pages))]


_proofs = Notebook(64)
_table: Callable[[str], str | None] | None = None


def use_table(table: Callable[[str], str | None]) -> None:
    """Consult `table`, from fingerprint to encoded proof, before any search."""
    global _table
    _table = table


def fair_lives(words: Iterable[str], length: int) -> int:
    """Lives with which following `hint` is proven to win against any opponent."""
    return prove(pool(words, length)).upper + 1


def prove(words: Sequence[str], progress: Callable[[float], None] = lambda _: None) -> Bounds:
    """The proof for a pool of words. `progress` may end the search by raising."""
    if bounds := recall(words):
        return bounds
    budget: Budget = Budget(PROOF_STEPS, lambda: progress(budget.used))
    bounds = settle(words, budget)
    remember(words, bounds)
    return bounds


def prove_at_once(words: Sequence[str]) -> Bounds | None:
    """The proof for a pool of words, if it takes so little work that a window can wait."""
    if len(words) <= _FEW_WORDS and (bounds := settle(words, Budget(_FEW_STEPS))).exact:
        remember(words, bounds)
        return bounds
    return None


def recall(words: Sequence[str]) -> Bounds | None:
    """The proof for a pool of words, if it can be had without searching."""
    bounds = _proofs.get(words)
    if bounds is None and _table and (text := _table(fingerprint(words))):
        bounds = decode(text)
        remember(words, bounds)
    return bounds


def remember(words: Sequence[str], bounds: Bounds) -> None:
    _proofs.put(words, bounds)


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
