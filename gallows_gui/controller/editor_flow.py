"""Making, changing and exporting the user's own lists."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.csv_export import save_as_csv
from gallows_gui.controller.dealer import Dealer
from gallows_gui.core.list_ids import own_key
from gallows_gui.core.saved_game import new_id
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.typed_list import entries_in
from gallows_gui.model.jobs import Job, Worker, message_of
from gallows_gui.model.list_table import ListTable
from gallows_gui.model.reading_rows import about_skipped, rows_as_pasted, with_second_column
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.editor import EditorPage
from gallows_gui.views.pages.lists import ListsPage
from gallows_gui.wordlists import WordList, WordListError, read_text
from gallows_gui.wordlists.export import as_csv

_RETRY_MS = 10_000


class EditorFlow(QObject):
    practice_wanted = Signal(str)

    def __init__(self, window: MainWindow, dealer: Dealer, store: ListStore) -> None:
        super().__init__(window)
        self._window, self._dealer, self._store = window, dealer, store
        self._worker = Worker(self)
        self._about_paste = ""  # the notice about the last paste
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(store.try_again)
        store.saving_changed.connect(self._follow_saving)
        store.copied.connect(self._go_on_with_copy)

    def new_list(self, rows: Sequence[Row] = ()) -> None:
        names = (tr("My list {number}").format(number=number) for number in count(1))
        self.begin(OwnList(new_id(), self._store.free_name(names), tuple(rows)))

    def paste_list(self) -> None:
        self._read_clipboard(self.new_list)

    def edit(self, list_id: str) -> None:
        """Opens the editor for one of the user's own lists. A file is only previewed."""
        if key := own_key(list_id):
            missing = OwnList(key, listing(list_id).name)
            self._worker.start(lambda _: self._store.load(key) or missing, self._open)
        else:
            self._dealer.play_list(list_id, preview=True)

    def begin(self, own: OwnList) -> None:
        if own.rows:
            self._store.save(own)
        self._open(own)

    def _open(self, own: OwnList) -> None:
        latest = [own]  # A change of language rebuilds the page, which must keep the edits.
        self._window.open_page(EditorPage, partial(self._page, latest))

    def _page(self, latest: list[OwnList]) -> EditorPage:
        table = ListTable(opened := latest[0])
        page = EditorPage(table)

        def keep_in_bin(before: OwnList) -> None:  # Undo will end with the page.
            self._store.put_in_bin(max(before, opened, key=lambda own: own.size))

        def save() -> None:
            latest[0] = table.own
            self._store.save(table.own)

        def add(rows: list[Row]) -> None:
            if known := page.grid.add_pasted(rows):
                self._window.toast.flash(tr("%Ln rows were in the list already.", "", known))

        table.emptied.connect(keep_in_bin)
        table.edited.connect(save)
        page.closed.connect(self._worker.cancel)
        page.closed.connect(lambda: self._tell_about_paste(""))
        page.grid.list_pasted.connect(partial(self._read_clipboard, add))
        page.grid.refused.connect(self._tell_about_paste)
        page.play_wanted.connect(lambda: self._dealer.play_list(table.own.id))
        page.practice_wanted.connect(lambda: self.practice_wanted.emit(table.own.id))
        page.export_wanted.connect(lambda: self._export(table.own))
        page.duplicate_wanted.connect(lambda: self._duplicate(table.own))
        page.delete_wanted.connect(lambda: self._delete(table.own))
        page.show_saving(opened.key in self._store.failing)
        return page

    def _follow_saving(self) -> None:
        if self._store.failing:
            self._retry.start()
        else:
            self._retry.stop()
        if isinstance(page := self._window.page, EditorPage):
            page.show_saving(page.model.own.key in self._store.failing)
        elif isinstance(page, ListsPage):
            self._window.renew_page()

    def _go_on_with_copy(self, key: str, copy: OwnList) -> None:
        if isinstance(page := self._window.page, EditorPage) and page.model.own.key == key:
            page.name.setText(copy.name)
            page.model.change(key=copy.key, name=copy.name)

    def _read_clipboard(self, read: Callable[[list[Row]], None]) -> None:
        text = QGuiApplication.clipboard().text()

        def work(_: Job) -> tuple[list[Row], str]:
            if not text.strip():
                return [], ""
            reading = read_text(text)
            rows = rows_as_pasted(text, reading)
            paired = with_second_column(text, rows)
            remarks = ([] if paired else _guesses(reading)) + about_skipped(reading)
            return paired or rows, " ".join(remarks)

        def done(rows: list[Row], remarks: str) -> None:
            read(rows)
            self._tell_about_paste(remarks)

        self._worker.start(
            work,
            lambda result: done(*result),
            lambda error: done([], message_of(error, WordListError)),
        )

    def _tell_about_paste(self, message: str) -> None:
        """It is about the table as it is now, so it goes with the next paste or with the editor."""
        self._window.notices.withdraw(self._about_paste)
        self._about_paste = message
        if message:
            self._window.notices.post(message)

    def _export(self, own: OwnList) -> None:
        save_as_csv(self._window, own.name, partial(as_csv, entries_in(own)))

    def _duplicate(self, own: OwnList) -> None:
        self.begin(self._store.copy_of(own))
        self._window.toast.flash(tr("This is the copy."))

    def _delete(self, own: OwnList) -> None:
        if own.has_text and not self._store.put_in_bin(own):
            return
        self._store.delete(own.key)
        self._dealer.forget_list(own.key)
        self._window.go_back()
        if own.has_text:
            self._window.toast.flash(tr("Deleted. You can bring it back under Themes and lists."))


def _guesses(reading: WordList) -> list[str]:
    """The rows show what was guessed. They do not show a column that was left, or why."""
    not_used = tr("Not used: {columns}.").partition("{")[0]
    left = reading.layout == "counts" or any(it.startswith(not_used) for it in reading.guesses)
    # Three choices are a word, its clue and "all", which leaves nothing to tell but a swap.
    if reading.guesses and (left or len(reading.columns) not in (0, 3) or reading.column == 1):
        return [*reading.guesses, tr("To choose other columns, open it as a file.")]
    return []
