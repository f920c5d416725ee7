"""The public functions that join the core to the shipped proofs."""

from collections.abc import Iterable

from gallows_gui.assets import shipped_proof
from gallows_gui.core.game import Game
from gallows_gui.core.hints import advise
from gallows_gui.core.proofs import Proofs
from gallows_gui.core.review import Judgement, analyse
from gallows_gui.core.rules import pool

_proofs = Proofs(shipped_proof)


def fair_lives(words: Iterable[str], length: int) -> int:
    """Lives with which following `hint` is proven to win against any opponent."""
    return _proofs.of(pool(words, length)).upper + 1


def hint(game: Game) -> str:
    """The letter with the best proven worst case. ValueError once the game is over."""
    game.require_playing()
    return advise(game, _proofs.of(game.deal.words)).letter


def review(game: Game) -> list[Judgement]:
    """Every guess so far, in order, with its `best` letter and its `cost`."""
    return [judgement for _, judgement in analyse(game, _proofs.of(game.deal.words))][::-1]
