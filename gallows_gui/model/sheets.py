"""Numbered games to choose from: a month of the calendar, or a sheet of puzzles."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from gallows_gui.core.game import Outcome
from gallows_gui.core.history import tries_by_number
from gallows_gui.core.saved_game import FIRST_TRY, GameSummary
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.puzzles import on_offer, puzzles_of
from gallows_gui.modes import daily, puzzle_progress
from gallows_gui.modes.names import spoken_stars

_PUZZLES_A_SHEET, _PUZZLES_A_ROW = 60, 10


class Mark(Enum):
    CLOSED = auto()
    OPEN = auto()
    BEGUN = auto()
    LOST = auto()
    WON = auto()
    WON_FIRST = auto()


class Cell(NamedTuple):
    number: int
    label: str
    spoken: str
    mark: Mark
    due: bool
    stars: int = 0


class Sheet(NamedTuple):
    title: str
    headings: list[str]  # one for each column, and empty where it has none
    cells: list[Cell | None]
    legend: str
    has_earlier: bool
    has_later: bool


def month(games: Sequence[GameSummary], list_id: str, offset: int) -> Sheet:
    """`offset` counts months from this one."""
    locale, today = QLocale(), daily.today().number
    origin = QDate(daily.FIRST_DAY.year, daily.FIRST_DAY.month, daily.FIRST_DAY.day)
    shown = origin.addDays(today - 1).addMonths(offset)
    first, weekday = shown.addDays(1 - shown.day()), locale.firstDayOfWeek().value
    by_number = tries_by_number(games)
    cells: list[Cell | None] = [None] * ((first.dayOfWeek() - weekday) % 7)
    for day in map(first.addDays, range(first.daysInMonth())):
        number = origin.daysTo(day) + 1
        tries = by_number.get(number, [])
        counted = [game for game in tries if game.detail(FIRST_TRY) and daily.on_time(game)]
        mark = (
            _mark(counted or tries, counted)
            if 1 <= number <= today or number == today
            else Mark.CLOSED
        )
        spoken, stars = _daily_result(locale.toString(day), mark, counted or tries)
        cells.append(Cell(number, str(day.day()), spoken, mark, number == today, stars))
    return Sheet(
        f"{locale.standaloneMonthName(shown.month())} {shown.year()}",
        [
            locale.dayName((weekday + step - 1) % 7 + 1, QLocale.FormatType.ShortFormat)
            for step in range(7)
        ],
        cells,
        tr("Solid green is a win on the day itself. Only those count for your streak."),
        first > origin,
        offset < 0,
    )


def puzzles(games: Sequence[GameSummary], list_id: str, offset: int) -> Sheet:
    """`offset` counts sheets from that of the next puzzle."""
    language = str(listing(list_id).language)
    games = puzzle_progress.in_language(games, language)
    sheets, due = _puzzle_sheets(games, language), puzzle_progress.next_number(games, language)
    place = offset + next(place for place, (_, numbers) in enumerate(sheets) if due in numbers)
    (title, numbers), tries = sheets[place], tries_by_number(games)
    notes = {
        Mark.BEGUN: tr("Unfinished"),
        Mark.LOST: tr("Not solved"),
        Mark.WON: tr("Solved"),
        Mark.WON_FIRST: tr("Solved at the first try"),
    }
    cells: list[Cell | None] = []
    for number in numbers:
        played = tries.get(number, [])
        mark = _mark(played, [one for one in played if one.detail(FIRST_TRY) and not one.assisted])
        label, name = (
            puzzle_progress.shown_number(number, language),
            puzzle_progress.puzzle_name(number, language),
        )
        cells.append(Cell(number, str(label), _spoken(name, notes.get(mark)), mark, number == due))
    return Sheet(
        title,
        [""] * _PUZZLES_A_ROW,
        cells,
        tr("Solid green is solved at the first try. Each language has its own set of puzzles."),
        place > 0,
        place + 1 < len(sheets),
    )


def _puzzle_sheets(games: Sequence[GameSummary], language: str) -> list[tuple[str, list[int]]]:
    """Each sheet's title and numbers. No sheet mixes grades."""

    def title(number: int) -> str:
        if number not in on_offer(language):
            return tr("Old puzzles that you solved")
        return puzzle_progress.grade_name(puzzles_of(language)[number - 1].grade)

    sheets = []
    for name, group in groupby(puzzle_progress.numbers_shown(games, language), title):
        numbers = list(group)
        starts = range(0, len(numbers), _PUZZLES_A_SHEET)
        sheets += [(name, numbers[start : start + _PUZZLES_A_SHEET]) for start in starts]
    return sheets


def _mark(tries: list[GameSummary], counted: list[GameSummary]) -> Mark:
    if any(game.outcome == Outcome.WON for game in counted):
        return Mark.WON_FIRST
    outcomes = {game.outcome for game in tries}
    marks = {Outcome.WON: Mark.WON, Outcome.PLAYING: Mark.BEGUN, Outcome.LOST: Mark.LOST}
    return next((marks[outcome] for outcome in marks if outcome in outcomes), Mark.OPEN)


def _daily_result(date: str, mark: Mark, tries: list[GameSummary]) -> tuple[str, int]:
    """A day's text and stars, from the first of its tries that was finished."""
    first = next((game for game in tries if game.finished), None)
    if first is None:
        return _spoken(date, tr("Unfinished") if tries else None), 0
    text, stars = daily.Daily().score(first)
    parts = [text, spoken_stars(stars) if stars else ""]
    parts.append(tr("won on the day") if mark is Mark.WON_FIRST else "")
    return _spoken(date, ", ".join(filter(None, parts))), stars or 0


def _spoken(name: str, note: str | None) -> str:
    return f"{name}: {note}" if note else name
