"""The one path by which a word list is opened: read it, preview it if need be, remember it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from gallows_gui.catalogue import listing
from gallows_gui.language import tr
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.open_list import OpenList, bundled_list, read_list, stamp_of
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.dialogs.messages import present, warn
from gallows_gui.views.dialogs.preview import PreviewDialog
from gallows_gui.views.main_window import MainWindow
from gallows_gui.wordlists import Choices, WordListError


class Request(NamedTuple):
    list_id: str
    asker: QWidget  # the parent of any dialog
    opened: Callable[[OpenList], None]
    refused: Callable[[], None] = lambda: None
    preview: bool = False  # even if the list needs none
    reuse: bool = False  # the words read before, should the file have gone


class ListFlow(QObject):
    def __init__(self, window: MainWindow, preferences: Preferences) -> None:
        super().__init__(window)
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
        endings = "*.txt *.csv *.tsv *.xlsx *.json *.kvtml *.dic"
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
        choices, _ = self._remembered(request.list_id)
        self.worker.start(
            partial(_read, request, choices, self._last),
            partial(self._was_read, request),
            partial(self._failed, request),
        )

    def _was_read(self, request: Request, open_list: OpenList) -> None:
        # An accepted preview counts only while the file is unchanged.
        seen = self._remembered(request.list_id) == (open_list.choices, open_list.stamp)
        if not request.preview and (seen or open_list.reading.clean):
            self._accept(request, open_list)
            return
        dialog = PreviewDialog(open_list, request.asker)
        rereader = Worker(dialog)
        rereader.progressed.connect(dialog.show_progress)
        dialog.choices_changed.connect(partial(_reread, dialog, rereader))
        dialog.finished.connect(rereader.cancel)
        dialog.accepted.connect(lambda: self._accept(request, dialog.open_list))
        dialog.rejected.connect(request.refused)
        present(dialog)

    def _failed(self, request: Request, error: Exception) -> None:
        request.refused()
        warn(request.asker, _message(error))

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


def _read(request: Request, choices: Choices, last: OpenList | None, job: Job) -> OpenList:
    if last and last.id == request.list_id and request.reuse:
        stamp = stamp_of(listing(request.list_id).path)
        if not stamp or stamp == last.stamp:
            return last
    if choices != Choices():
        with suppress(WordListError):  # The file may have changed, so that they no longer fit.
            return read_list(request.list_id, choices, job.progress)
    return read_list(request.list_id, Choices(), job.progress)


def _reread(dialog: PreviewDialog, worker: Worker) -> None:
    list_id, choices = dialog.open_list.id, dialog.choices
    worker.start(
        lambda job: read_list(list_id, choices, job.progress),
        dialog.show_list,
        lambda error: dialog.show_failure(_message(error)),
    )


def _message(error: Exception) -> str:
    if not isinstance(error, WordListError):
        raise error
    return str(error)
