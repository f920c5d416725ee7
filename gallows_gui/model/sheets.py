"""Numbered games to choose from: a month of the calendar, or a sheet of puzzles."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from gallows_gui.core.game import Outcome
from gallows_gui.core.history import tries_by_number
from gallows_gui.core.saved_game import FIRST_TRY, Summary
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.puzzles import on_offer, puzzles_of
from gallows_gui.modes import daily, puzzle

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


class Sheet(NamedTuple):
    title: str
    headings: list[str]  # one for each column, and empty where it has none
    cells: list[Cell | None]
    legend: str
    has_earlier: bool
    has_later: bool


def month(games: Sequence[Summary], list_id: str, offset: int) -> Sheet:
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
        mark = _mark(tries, counted) if 1 <= number <= today or number == today else Mark.CLOSED
        cells.append(
            Cell(number, str(day.day()), _spoken(locale.toString(day), mark), mark, number == today)
        )
    return Sheet(
        f"{locale.standaloneMonthName(shown.month())} {shown.year()}",
        [
            locale.dayName((weekday + step - 1) % 7 + 1, QLocale.FormatType.ShortFormat)
            for step in range(7)
        ],
        cells,
        tr("A star is a win on the day itself. Earlier days do not count for your streak."),
        first > origin,
        offset < 0,
    )


def puzzles(games: Sequence[Summary], list_id: str, offset: int) -> Sheet:
    """`offset` counts sheets from that of the next puzzle."""
    language = str(listing(list_id).language)
    games = puzzle.in_language(games, language)
    sheets, due = _puzzle_sheets(games, language), puzzle.next_number(games, language)
    place = offset + next(place for place, (_, numbers) in enumerate(sheets) if due in numbers)
    (title, numbers), tries = sheets[place], tries_by_number(games)
    cells: list[Cell | None] = []
    for number in numbers:
        played = tries.get(number, [])
        mark = _mark(played, [one for one in played if one.detail(FIRST_TRY) and not one.assisted])
        label, name = puzzle.shown_number(number, language), puzzle.puzzle_name(number, language)
        cells.append(Cell(number, str(label), _spoken(name, mark), mark, number == due))
    return Sheet(
        title,
        [""] * _PUZZLES_A_ROW,
        cells,
        tr("A star is a puzzle solved at the first try, without help."),
        place > 0,
        place + 1 < len(sheets),
    )


def _puzzle_sheets(games: Sequence[Summary], language: str) -> list[tuple[str, list[int]]]:
    """Each sheet's title and numbers. No sheet mixes grades."""

    def title(number: int) -> str:
        if number not in on_offer(language):
            return tr("Old puzzles that you solved")
        return puzzle.grade_name(puzzles_of(language)[number - 1].grade)

    sheets = []
    for name, group in groupby(puzzle.numbers_shown(games, language), title):
        numbers = list(group)
        starts = range(0, len(numbers), _PUZZLES_A_SHEET)
        sheets += [(name, numbers[start : start + _PUZZLES_A_SHEET]) for start in starts]
    return sheets


def _mark(tries: list[Summary], counted: list[Summary]) -> Mark:
    if any(game.outcome == Outcome.WON for game in counted):
        return Mark.WON_FIRST
    outcomes = {game.outcome for game in tries}
    marks = {Outcome.WON: Mark.WON, Outcome.PLAYING: Mark.BEGUN, Outcome.LOST: Mark.LOST}
    return next((marks[outcome] for outcome in marks if outcome in outcomes), Mark.OPEN)


def _spoken(name: str, mark: Mark) -> str:
    notes = {
        Mark.BEGUN: tr("Unfinished"),
        Mark.LOST: tr("Lost"),
        Mark.WON: tr("Won"),
        Mark.WON_FIRST: tr("Won, with a star"),
    }
    return f"{name}: {notes[mark]}" if mark in notes else name
