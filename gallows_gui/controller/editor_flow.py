"""Making, changing and exporting the user's own lists."""

from collections.abc import Callable
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.dealer import Dealer
from gallows_gui.core.list_ids import own_key
from gallows_gui.core.saved_game import new_id
from gallows_gui.language import isolated, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.jobs import Job, Worker, message_of
from gallows_gui.model.list_table import ListTable, rows_of
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.views.dialogs.messages import confirm, save_as_csv
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.editor import EditorPage
from gallows_gui.wordlists import Entry, WordListError, as_csv, read_text


class EditorFlow(QObject):
    practice_wanted = Signal(str)

    def __init__(self, window: MainWindow, dealer: Dealer, store: ListStore) -> None:
        super().__init__(window)
        self._window, self._dealer, self._store = window, dealer, store
        self._worker = Worker(self)

    def new_list(self) -> None:
        """Opens a new list, filled with the clipboard's words if it has any."""
        taken = {listing(list_id).name for list_id in self._store.ids()}
        names = (tr("My list {number}").format(number=number) for number in count(1))
        name = next(name for name in names if name not in taken)
        self._read_clipboard(lambda rows: self.begin(OwnList(new_id(), name, tuple(rows))))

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
        table = ListTable(latest[0])
        page = EditorPage(table)

        def save() -> None:
            latest[0] = table.own
            self._store.save(table.own)

        table.edited.connect(save)
        page.closed.connect(self._worker.cancel)
        page.paste_wanted.connect(partial(self._read_clipboard, table.add))
        page.play_wanted.connect(lambda: self._dealer.play_list(table.own.id))
        page.practice_wanted.connect(lambda: self.practice_wanted.emit(table.own.id))
        page.export_wanted.connect(lambda: self._export(table.own))
        page.delete_wanted.connect(lambda: self._ask_to_delete(table.own))
        return page

    def _read_clipboard(self, read: Callable[[list[Row]], None]) -> None:
        text = QGuiApplication.clipboard().text()

        def work(job: Job) -> list[Row]:
            return rows_of(read_text(text)) if text.strip() else []

        def failed(error: Exception) -> None:
            self._window.notices.post(message_of(error, WordListError))
            read([])

        self._worker.start(work, read, failed)

    def _export(self, own: OwnList) -> None:
        save_as_csv(self._window, own.name, lambda: as_csv(map(Entry._make, own.entries())))

    def _ask_to_delete(self, own: OwnList) -> None:
        def delete() -> None:
            self._store.delete(own.key)
            self._dealer.forget_list(own.key)
            self._window.show_board()

        question = tr("Delete the list “{name}”? This cannot be undone.")
        confirm(self._window, question.format(name=isolated(own.name)), tr("Delete"), delete)
