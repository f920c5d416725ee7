"""A player's way through one language's puzzles: their numbers, the rating and the next one."""

from collections.abc import Sequence

from gallows_gui.core.game import Outcome
from gallows_gui.core.history import tries_by_number
from gallows_gui.core.rating import ratings
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, GameSummary
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import edition_ids
from gallows_gui.lists.puzzles import on_offer, puzzles_of

_LESSONS = 4  # The first puzzles on offer teach the idea.


def grade_name(grade: int) -> str:
    return (tr("Easy"), tr("Tricky"), tr("Hard"))[grade - 1]


def shown_number(number: int, language: str) -> int:
    """Players count those on offer from 1. The lasting numbers, which codes use, have gaps."""
    offered = on_offer(language)
    return offered.index(number) + 1 if number in offered else number


def puzzle_name(number: int, language: str) -> str:
    text = tr("Puzzle {number}") if number in on_offer(language) else tr("Old puzzle {number}")
    return text.format(number=shown_number(number, language))


def in_language(games: Sequence[GameSummary], language: str) -> list[GameSummary]:
    """Each language has its own puzzles, from all editions of its list."""
    editions = edition_ids(language)
    return [game for game in games if game.list_id in editions]


def solved_numbers(games: Sequence[GameSummary]) -> set[int]:
    return set(tries_by_number(game for game in games if game.outcome == Outcome.WON))


def numbers_shown(games: Sequence[GameSummary], language: str) -> list[int]:
    """Those on offer, and then any others that the player has solved."""
    return [*on_offer(language), *sorted(solved_numbers(games) - set(on_offer(language)))]


def rated_tries(games: Sequence[GameSummary], language: str) -> list[GameSummary]:
    """Finished first tries without help, oldest first."""
    numbers = range(1, len(puzzles_of(language)) + 1)
    return [
        game
        for game in games
        if game.finished and game.unaided and game.detail(FIRST_TRY)
        if game.detail(NUMBER) in numbers
    ]


def rating_course(games: Sequence[GameSummary], language: str) -> list[int]:
    """The rating at the start, and after each of the `rated_tries`."""
    puzzles = puzzles_of(language)
    return ratings(
        (puzzles[(game.detail(NUMBER) or 1) - 1].rating, game.outcome == Outcome.WON)
        for game in rated_tries(games, language)
    )


def next_number(games: Sequence[GameSummary], language: str) -> int:
    """After the lessons, the untried puzzle nearest to the player's rating.

    When all have been tried, the unsolved ones come round again, and at last all of them.
    """
    offered, tried = on_offer(language), tries_by_number(games)
    if lessons := [number for number in offered[:_LESSONS] if number not in tried]:
        return lessons[0]
    if untried := [number for number in offered if number not in tried]:
        puzzles, rating = puzzles_of(language), rating_course(games, language)[-1]
        return min(untried, key=lambda number: abs(puzzles[number - 1].rating - rating))
    solved = solved_numbers(games)
    last_played = {game.detail(NUMBER): place for place, game in enumerate(games)}
    return min(offered, key=lambda number: (number in solved, last_played[number]))
