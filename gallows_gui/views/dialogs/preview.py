"""Shows how a word list was read, and lets the user correct that."""

import textwrap
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QTextBrowser, QWidget

from gallows_gui.language import tr
from gallows_gui.model.names import letter_count, list_name, number, word_count
from gallows_gui.open_list import OpenList
from gallows_gui.views.announcer import announce
from gallows_gui.views.column_chart import Column, ColumnChart
from gallows_gui.views.controls import Chooser, progress_bar, set_options
from gallows_gui.views.dialogs.form import accept_or_cancel, add_field
from gallows_gui.views.dialogs.messages import resize_in_type
from gallows_gui.views.layouts import column, row
from gallows_gui.views.text import ElidedText, Text
from gallows_gui.views.word_view import WordView
from gallows_gui.wordlists import ENCODINGS, WordList, layout_name

_SAMPLE = 300
_CLUE_START = 30


class PreviewDialog(QDialog):
    choices_changed = Signal()

    def __init__(self, open_list: OpenList, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Check the word list"))
        self.open_list = open_list
        self.choices = choices = open_list.choices
        self._summary = ElidedText(scale=1.25, bold=True)
        self._summary.setObjectName("summary")
        self._sample = WordView("sample")
        self._sample.setAccessibleName(tr("Sample of the words"))
        self._chart = ColumnChart("lengths", tr("Words per length"))
        self._notes = QTextBrowser()
        self._notes.setObjectName("notes")
        self._notes.setAccessibleName(tr("What was guessed or skipped"))
        self._encoding, self._layout, self._column = map(Chooser, ("encoding", "layout", "column"))
        self._capitalised = QCheckBox(tr("Leave out ca&pitalised entries, such as names"))
        self._capitalised.setObjectName("skip_capitalised")
        self._capitalised.setChecked(choices.skip_capitalised)
        self._accents = QCheckBox(tr("Count &accented letters as their base letter (E finds è)"))
        self._accents.setObjectName("fold_accents")
        self._accents.setChecked(choices.fold_accents)
        self._clues = QCheckBox(tr("Leave out the c&lues"))
        self._clues.setObjectName("skip_clues")
        self._clues.setChecked(choices.skip_clues)
        self._progress = progress_bar()
        buttons, self._play = accept_or_cancel(self, tr("Use this list"))

        self._form = form = QFormLayout(verticalSpacing=5)
        add_field(form, tr("&Encoding"), self._encoding)
        add_field(form, tr("La&yout"), self._layout)
        add_field(form, tr("C&olumn"), self._column)
        words = column(Text(tr("Sample of the words"), tone="muted"), (self._sample, 1), spacing=3)
        lengths = column(Text(tr("Words per length"), tone="muted"), (self._chart, 1), spacing=3)
        self.setLayout(
            column(
                self._summary,
                (row((words, 6), (lengths, 5), spacing=14), 1),
                (self._notes, 1),
                form,
                column(self._capitalised, self._accents, self._clues, spacing=3),
                row((self._progress, 1), None, buttons),
                margin=14,
            )
        )
        resize_in_type(self, 50, 42)
        self.show_list(open_list)

        for box in (self._encoding, self._layout, self._column):
            box.currentIndexChanged.connect(self._chosen)
        for check in (self._capitalised, self._accents, self._clues):
            check.toggled.connect(self._chosen)

    def show_list(self, open_list: OpenList) -> None:
        self.open_list, reading, choices = open_list, open_list.reading, self.choices
        self._settle(word_count(len(reading.playable)), _notes(reading), usable=True)
        sample = reading.playable[:: max(1, len(reading.playable) // _SAMPLE)]
        self._sample.show_words([_with_clue(word, reading) for word in sample])
        self._clues.setVisible(bool(reading.clues) or choices.skip_clues)
        counts = {length: len(words) for length, words in open_list.by_length.items()}
        self._chart.show_columns(
            [
                Column(length, count, count, f"{letter_count(length)}: {number(count)}")
                for length, count in counts.items()
            ]
        )
        encodings = {reading.encoding: reading.encoding, **ENCODINGS} if reading.encoding else {}
        set_options(self._encoding, encodings.items(), choices.encoding or reading.encoding)
        set_options(
            self._layout, ((name, layout_name(name)) for name in reading.layouts), reading.layout
        )
        set_options(self._column, enumerate(reading.columns), reading.column)
        for place, box in enumerate((self._encoding, self._layout, self._column)):
            box.setEnabled(box.count() > 1)
            self._form.setRowVisible(place, box.count() > 0)

    def show_failure(self, message: str) -> None:
        self._settle(tr("no words"), message, usable=False)
        self._sample.show_words([])
        self._chart.show_columns([])

    def show_progress(self, percent: int) -> None:
        self._progress.setValue(percent)

    def _settle(self, summary: str, notes: str, usable: bool) -> None:
        self._summary.show_text(f"{list_name(self.open_list.id)}: {summary}")
        self._notes.setPlainText(notes)
        self._play.setEnabled(usable)
        self._progress.hide()
        announce(self, summary)

    def _chosen(self) -> None:
        choices = replace(
            self.choices,
            skip_capitalised=self._capitalised.isChecked(),
            fold_accents=self._accents.isChecked(),
            skip_clues=self._clues.isChecked(),
        )
        # Only what the user touches is fixed. The rest is detected anew.
        if self.sender() is self._encoding:
            choices = replace(choices, encoding=self._encoding.currentData(), column=None)
        elif self.sender() is self._layout:
            choices = replace(choices, layout=self._layout.currentData(), column=None)
        elif self.sender() is self._column:
            choices = replace(choices, column=self._column.currentData())
        self.choices = choices
        self._play.setEnabled(False)
        self._progress.show()
        self.choices_changed.emit()


def _with_clue(word: str, reading: WordList) -> str:
    spelling, clue = reading.spellings.get(word, word), reading.clues.get(word)
    return (
        f"{spelling} – {textwrap.shorten(clue, _CLUE_START, placeholder='…')}" if clue else spelling
    )


def _notes(reading: WordList) -> str:
    lines = list(reading.guesses)
    for skipped in reading.skipped:
        examples = ", ".join(skipped.examples) + ("…" * (skipped.count > len(skipped.examples)))
        heading = tr("Skipped %Ln entries:", "", skipped.count)
        lines.append(f"{heading} {skipped.reason} ({examples})")
    return "\n".join(f"• {line}" for line in lines) or tr("Nothing was guessed or skipped.")
