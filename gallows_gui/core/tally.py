"""Figures derived from the saved games."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import NUMBER, SECOND_TRY, Summary

Key = TypeVar("Key")


class Tally(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    fewest_misses: int | None  # in a game that was won


def tally(games: Iterable[Summary]) -> Tally:
    """Of the finished ones among `games`, which come oldest first."""
    games = [game for game in games if game.outcome != Outcome.PLAYING]
    streak = best_streak = 0
    for game in games:
        if game.detail(SECOND_TRY):  # or a streak could be made of one game
            continue
        streak = streak + 1 if game.outcome == Outcome.WON else 0
        best_streak = max(best_streak, streak)
    misses = [game.misses for game in games if game.outcome == Outcome.WON]
    return Tally(len(games), len(misses), streak, best_streak, min(misses, default=None))


def tally_by(games: list[Summary], key: Callable[[Summary], Key]) -> dict[Key, Tally]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return {name: one for name, group in groups.items() if (one := tally(group)).played}


def tries_by_number(games: Iterable[Summary]) -> dict[int, list[Summary]]:
    found: dict[int, list[Summary]] = {}
    for game in games:
        if (number := game.detail(NUMBER)) is not None:
            found.setdefault(number, []).append(game)
    return found
