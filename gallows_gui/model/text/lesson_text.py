"""How a lesson stands, and its summary."""

from gallows_gui.core.game import Outcome
from gallows_gui.core.lesson import Attempt, Lesson, LessonWord
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import isolated, number, tr
from gallows_gui.model.table import TextTable
from gallows_gui.modes.names import quoted
from gallows_gui.wordlists import csv_bytes, guarded


def place(lesson: Lesson) -> str:
    text = tr("{place} of {count}").format(place=lesson.place + 1, count=len(lesson.words))
    return text if lesson.words else ""


def ending(saved: SavedGame) -> str:
    game, lesson = saved.game, saved.lesson
    if game.outcome is Outcome.LOST:
        text = tr("The word was {word}.")
    elif saved.assisted:
        text = tr("You found {word}, with some help.")
    elif game.misses:
        text = tr("You found {word}, with %Ln misses.", "", game.misses)
    else:
        text = tr("You found {word} without a single miss!")
    text = text.format(word=quoted(game.word, saved.pool))
    return f"{text} {lead(lesson.after(game, False))}" if lesson and lesson.teams else text


def lead(lesson: Lesson) -> str:
    most, least = max(lesson.points), min(lesson.points)
    if most == least:
        return tr("The teams are level, at {points}.").format(points=most)
    over = 0 < len(lesson.words) <= lesson.place
    text = tr("{team} wins, {most} to {least}!") if over else tr("{team} leads, {most} to {least}.")
    team = isolated(lesson.teams[lesson.points.index(most)])
    return text.format(team=team, most=most, least=least)


def verdict(lesson: Lesson) -> str:
    found = sum(attempt.found for attempt in lesson.attempts)
    text = tr("Found: {found} of {count}.").format(found=found, count=lesson.place)
    return f"{text} {lead(lesson)}" if lesson.teams else text


class Results(TextTable[tuple[LessonWord, Attempt]]):
    def headings(self) -> list[str]:
        return [tr("Word"), tr("Result"), tr("Misses"), tr("Clue")]

    def cell(self, row: tuple[LessonWord, Attempt], column: int) -> str:
        entry, attempt = row
        outcome = tr("Found") if attempt.found else tr("Missed")
        outcome += (", " + tr("with help")) * attempt.assisted
        return (entry.text, outcome, number(attempt.misses), entry.clue)[column]

    def as_text(self) -> str:
        """With tabs, so that it pastes as a table."""
        return "".join("\t".join(map(guarded, row)) + "\n" for row in self._cells())

    def as_csv(self) -> bytes:
        return csv_bytes(self._cells())

    def _cells(self) -> list[list[str]]:
        columns = range(self.columnCount())
        return [self.headings(), *([self.cell(row, at) for at in columns] for row in self.rows)]
