"""Figures derived from the saved games."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import Summary

Key = TypeVar("Key")


class Tally(NamedTuple):
    played: int
    won: int
    fewest_misses: int | None  # in a game that was won


def tally(games: Iterable[Summary]) -> Tally:
    """Counts only the finished games."""
    games = [game for game in games if game.finished]
    misses = [game.misses for game in games if game.outcome == Outcome.WON]
    return Tally(len(games), len(misses), min(misses, default=None))


def tally_by(games: list[Summary], key: Callable[[Summary], Key]) -> dict[Key, Tally]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return {name: one for name, group in groups.items() if (one := tally(group)).played}
