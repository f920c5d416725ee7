"""The one path by which a word list is opened: read it, preview it if need be, remember it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.core.list_ids import file_id, own_key
from gallows_gui.core.saved_game import new_id
from gallows_gui.language import interface_language, isolated, tr
from gallows_gui.lists.catalogue import general_ids, listing, theme_ids
from gallows_gui.lists.open_list import OpenList, bundled_list, read_list, stamp_of, typed_list
from gallows_gui.model.jobs import Job, Worker, message_of
from gallows_gui.model.list_table import rows_of
from gallows_gui.storage import locations
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.dialogs.messages import present, warn
from gallows_gui.views.main_window import MainWindow
from gallows_gui.wordlists import SUFFIXES, Choices, WordListError

if TYPE_CHECKING:
    from gallows_gui.views.dialogs.preview import PreviewDialog


class Request(NamedTuple):
    list_id: str
    opened: Callable[[OpenList], None]
    refused: Callable[[], None] = lambda: None
    preview: bool = False  # whether to show the preview even for a list that reads cleanly
    reuse: bool = False  # whether the last reading will do if the file is unchanged or gone


class ListFlow(QObject):
    copy_wanted = Signal(object)  # an OwnList

    def __init__(self, window: MainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self.own = ListStore(locations.lists_folder())
        self.own.reported.connect(window.notices.post)
        self._window, self._preferences = window, preferences
        self._last: OpenList | None = None
        self.worker = Worker(self)

    def browse(self, asker: QWidget, chosen: Callable[[str], None]) -> None:
        recent = self._preferences.recent_lists
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        dialog = QFileDialog(
            asker, tr("Open word list"), str(Path(recent[0]).parent) if recent else documents
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        endings = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        dialog.setNameFilters([tr("Word lists") + f" ({endings})", tr("All files") + " (*)"])
        dialog.fileSelected.connect(chosen)
        present(dialog)

    def open(self, request: Request) -> None:
        self.worker.cancel()
        listed = listing(request.list_id)
        if listed.bundled:
            request.opened(bundled_list(request.list_id))
            return
        self._window.busy.describe(tr("Reading {file}…").format(file=listed.name))
        failed = partial(self._failed, request)
        if key := own_key(request.list_id):
            self.worker.start(
                lambda _: _typed(self.own.load(key), listed.name), request.opened, failed
            )
            return
        choices, _ = self._remembered(request.list_id)
        reading = partial(_read, request, choices, self._last)
        self.worker.start(reading, partial(self._was_read, request), failed)

    def ids(self) -> list[str]:
        """Every list on offer."""
        languages = sorted(BUNDLED_LISTS, key=lambda language: language != interface_language())
        themes = [theme for language in languages for theme in theme_ids(language)]
        files = map(file_id, self._preferences.recent_lists)
        general = sorted(general_ids(), key=lambda one: listing(one).language != languages[0])
        return [*general, *self.own.ids(), *files, *themes]

    def _was_read(self, request: Request, open_list: OpenList) -> None:
        # An accepted preview counts only while the file is unchanged.
        seen = self._remembered(request.list_id) == (open_list.choices, open_list.stamp)
        if not request.preview and (seen or open_list.reading.clean):
            self._accept(request, open_list)
        else:
            self.worker.start(
                lambda _: rows_of(open_list.reading), partial(self._preview, request, open_list)
            )

    def _preview(self, request: Request, open_list: OpenList, rows: list[Row]) -> None:
        from gallows_gui.views.dialogs.preview import PreviewDialog  # Late, for a short start-up.

        dialog = PreviewDialog(open_list, rows, self._window)
        rereader = Worker(dialog)
        rereader.progressed.connect(dialog.progress.setValue)
        dialog.choices_changed.connect(partial(_reread, dialog, rereader))
        dialog.finished.connect(rereader.cancel)
        dialog.accepted.connect(partial(self._previewed, request, dialog))
        dialog.copy_wanted.connect(partial(self._copy, dialog))
        dialog.rejected.connect(request.refused)
        present(dialog)

    def _previewed(self, request: Request, dialog: "PreviewDialog") -> None:
        choices = dialog.choices
        if choices == dialog.open_list.choices:
            self._accept(request, dialog.open_list)
        else:
            self.worker.start(
                lambda job: read_list(request.list_id, choices, job.progress),
                partial(self._accept, request),
                partial(self._failed, request),
            )

    def _copy(self, dialog: "PreviewDialog") -> None:
        open_list, rows = dialog.open_list, tuple(dialog.entries.rows)
        name = isolated(listing(open_list.id).path.stem)
        dialog.reject()
        self.copy_wanted.emit(
            OwnList(new_id(), name, rows, open_list.language, open_list.choices.fold_accents)
        )

    def _failed(self, request: Request, error: Exception) -> None:
        request.refused()
        warn(self._window, message_of(error, WordListError))

    def _accept(self, request: Request, open_list: OpenList) -> None:
        self._last, preferences = open_list, self._preferences
        notes = {"choices": asdict(open_list.choices), "stamp": open_list.stamp}
        path = str(listing(request.list_id).path)
        preferences.set_list_notes(path, notes)
        preferences.recent_lists = [path, *preferences.recent_lists]
        request.opened(open_list)

    def _remembered(self, list_id: str) -> tuple[Choices, object]:
        notes = self._preferences.list_notes(str(listing(list_id).path))
        with suppress(KeyError, TypeError):
            return Choices(**notes["choices"]), notes["stamp"]
        return Choices(), None


def _typed(own: OwnList | None, name: str) -> OpenList:
    if own is None:
        raise WordListError(tr("Your list “{name}” is not there any more.").format(name=name))
    return typed_list(own)


def _read(request: Request, choices: Choices, last: OpenList | None, job: Job) -> OpenList:
    if last and last.id == request.list_id and request.reuse:
        stamp = stamp_of(listing(request.list_id).path)
        if not stamp or stamp == last.stamp:
            return last
    if choices != Choices():
        with suppress(WordListError):  # The choices may not fit a file that has changed.
            return read_list(request.list_id, choices, job.progress)
    return read_list(request.list_id, Choices(), job.progress)


def _reread(dialog: "PreviewDialog", worker: Worker) -> None:
    list_id, choices = dialog.open_list.id, dialog.choices

    def work(job: Job) -> tuple[OpenList, list[Row]]:
        open_list = read_list(list_id, choices, job.progress)
        return open_list, rows_of(open_list.reading)

    worker.start(
        work,
        lambda read: dialog.show_list(*read),
        lambda error: dialog.show_failure(message_of(error, WordListError)),
    )
