"""The editor of one of the user's own lists."""

from functools import partial

from PySide6.QtCore import Signal

from gallows_gui.language import isolated, tr
from gallows_gui.model.list_table import ListTable
from gallows_gui.modes.names import word_count
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.buttons import Button, StartButton, Weight
from gallows_gui.views.controls import Field, fold_accents_box, play_notes_box
from gallows_gui.views.grid import Grid
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.text import LARGE, SMALL, FittedText
from gallows_gui.wordlists.notes import parted


class EditorPage(Page):
    export_wanted = Signal()
    duplicate_wanted = Signal()
    delete_wanted = Signal()
    play_wanted = Signal()
    practice_wanted = Signal()

    def __init__(self, model: ListTable) -> None:
        super().__init__("editor_page", tr("My list"))
        self.model, self._saving_fails = model, False
        model.setParent(self)
        self.name = name = Field("name", tr("Name of the list"), model.own.name)
        name.setProperty("scale", LARGE)
        name.setMaxLength(60)
        self.grid = grid = Grid(model, self)
        self._note = FittedText("note", 2, SMALL, tone="muted")
        accents, notes = (
            fold_accents_box(model.own.fold_accents),
            play_notes_box(model.own.play_notes),
        )
        self._play = Button("play", tr("Play"))
        self._practise = StartButton("practise", tr("Practise"))
        undo = Button("undo_edit", tr("Undo"), Weight.QUIET)
        commands = {
            Button("add_row", tr("Add a word"), Weight.QUIET): grid.add_row,
            Button("paste_rows", tr("Paste"), Weight.QUIET): grid.paste,
            Button("delete_rows", tr("Delete the row"), Weight.QUIET): grid.delete_rows,
            Button("sort_rows", tr("Sort"), Weight.QUIET): grid.sort,
            Button("move_up", tr("Move up"), Weight.QUIET, "↑"): partial(grid.move, -1),
            Button("move_down", tr("Move down"), Weight.QUIET, "↓"): partial(grid.move, 1),
            undo: grid.undo,
        }
        for button, handler in commands.items():
            button.setToolTip(button.text())
            button.clicked.connect(handler)
        for small in (*commands, accents, notes):
            small.setProperty("scale", SMALL)
        wishes = {
            Button("export", tr("Export…")): self.export_wanted,
            Button("duplicate", tr("Make a copy")): self.duplicate_wanted,
            Button("delete_list", tr("Delete the list")): self.delete_wanted,
        }
        self.lay_out(
            list(wishes),
            name,
            row(*commands, None, spacing=0),
            (grid.view, 1),
            row(accents, notes, None, spacing=16),
            row((self._note, 1), self._play, self._practise),
        )
        self.first = grid.view
        undo.setEnabled(False)
        self._show_note()

        model.undo_stack.canUndoChanged.connect(undo.setEnabled)
        name.textEdited.connect(lambda text: model.change(name=text.strip() or model.own.name))
        accents.toggled.connect(lambda ticked: model.change(fold_accents=ticked))
        notes.toggled.connect(lambda ticked: model.change(play_notes=ticked))
        wishes |= {self._play: self.play_wanted, self._practise: self.practice_wanted}
        for button, wish in wishes.items():
            button.clicked.connect(wish)
        model.edited.connect(self._show_note)
        grid.view.selectionModel().currentChanged.connect(self._show_note)

    def enter(self) -> None:
        if self.grid.view.hasFocus():
            self.grid.edit()
        else:
            self.grid.view.setFocus()

    def show_saving(self, fails: bool) -> None:
        self._saving_fails = fails
        self._show_note()

    def _show_note(self) -> None:
        own, place = self.model.own, self.grid.view.currentIndex().row()
        count, trouble = own.size, self.model.trouble(place)
        text = own.rows[place].text if 0 <= place < len(own.rows) and not own.play_notes else ""
        played, aside = parted(text.strip())
        if self._saving_fails:
            trouble = tr("This list is NOT saved. Export it to keep it.")
        if trouble:
            note = trouble
        elif aside:
            note = tr("Only “{word}” has to be guessed. The rest is a note.")
            note = note.format(word=isolated(played))
        elif count:
            note = tr("{words}. The list is saved as you type.").format(words=word_count(count))
        else:
            note = tr("Type some words, or copy them and paste them here.")
        if note != self._note.text() and (trouble or aside):
            announce(self, note, afresh=True)
        self._note.setText(note)
        self._note.set_tone("miss" if trouble else "muted")
        self.grid.view.setAccessibleDescription(trouble)
        keys = tr("Enter changes a cell, and ends the typing. After that, Tab leaves the table.")
        self.setAccessibleDescription(sentences(note, keys))
        self._play.setEnabled(count > 0)
        self._practise.setEnabled(count > 0)
