"""A word list in a file: choose it, read it, preview it if need be, and remember it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.saved_game import new_id
from gallows_gui.language import isolated, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.open_list import OpenList, read_list, stamp_of
from gallows_gui.model.jobs import Job, Worker, message_of
from gallows_gui.model.reading_rows import rows_of
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.dialogs.messages import documents_folder, present, warn
from gallows_gui.views.dialogs.preview import PreviewDialog
from gallows_gui.views.main_window import MainWindow
from gallows_gui.wordlists import Choices, WordListError
from gallows_gui.wordlists.file_types import SUFFIXES


class FileFlow:
    def __init__(self, lists: ListFlow, window: MainWindow, preferences: Preferences) -> None:
        self._lists, self._worker = lists, lists.worker
        self._window, self._preferences = window, preferences
        self._last: OpenList | None = None

    def browse(self, asker: QWidget, chosen: Callable[[str], None]) -> None:
        recent = self._preferences.recent_lists
        dialog = QFileDialog(
            asker,
            tr("Open word list"),
            str(Path(recent[0]).parent) if recent else documents_folder(),
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        endings = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        dialog.setNameFilters([tr("Word lists") + f" ({endings})", tr("All files") + " (*)"])
        dialog.fileSelected.connect(chosen)
        present(dialog)

    def open(self, request: Request) -> None:
        choices, _ = self._remembered(request.list_id)
        reading = partial(_read, request, choices, self._last)
        self._worker.start(reading, partial(self._was_read, request), partial(self.failed, request))

    def _was_read(self, request: Request, open_list: OpenList) -> None:
        # An accepted preview counts only while the file is unchanged.
        seen = self._remembered(request.list_id) == (open_list.choices, open_list.stamp)
        if not request.preview and (seen or open_list.reading.clean):
            self._accept(request, open_list)
        else:
            self._worker.start(
                lambda _: rows_of(open_list.reading), partial(self._preview, request, open_list)
            )

    def _preview(self, request: Request, open_list: OpenList, rows: list[Row]) -> None:
        dialog = PreviewDialog(open_list, rows, self._window)
        rereader = Worker(dialog)
        rereader.progressed.connect(dialog.progress.setValue)
        dialog.choices_changed.connect(partial(_reread, dialog, rereader))
        dialog.finished.connect(rereader.cancel)
        dialog.accepted.connect(partial(self._previewed, request, dialog))
        dialog.copy_wanted.connect(partial(self._copy, dialog))
        dialog.rejected.connect(request.refused)
        present(dialog)

    def _previewed(self, request: Request, dialog: PreviewDialog) -> None:
        choices = dialog.choices
        if choices == dialog.open_list.choices:
            self._accept(request, dialog.open_list)
        else:
            self._worker.start(
                lambda job: read_list(request.list_id, choices, job.progress),
                partial(self._accept, request),
                partial(self.failed, request),
            )

    def _copy(self, dialog: PreviewDialog) -> None:
        open_list, rows = dialog.open_list, tuple(dialog.entries.rows)
        name = isolated(listing(open_list.id).path.stem)
        dialog.reject()
        choices = open_list.choices.fold_accents, open_list.choices.play_notes
        self._lists.copy_wanted.emit(OwnList(new_id(), name, rows, open_list.language, *choices))

    def failed(self, request: Request, error: Exception) -> None:
        request.refused()
        warn(self._window, message_of(error, WordListError))

    def _accept(self, request: Request, open_list: OpenList) -> None:
        self._last, preferences = open_list, self._preferences
        notes = {
            "choices": asdict(open_list.choices),
            "stamp": open_list.stamp,
            "size": open_list.count,
            "opened_at": int(time.time()),
        }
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
        with suppress(WordListError):  # The choices may not fit a file that has changed.
            return read_list(request.list_id, choices, job.progress)
    return read_list(request.list_id, Choices(), job.progress)


def _reread(dialog: PreviewDialog, worker: Worker) -> None:
    list_id, choices = dialog.open_list.id, dialog.choices

    def work(job: Job) -> tuple[OpenList, list[Row]]:
        open_list = read_list(list_id, choices, job.progress)
        return open_list, rows_of(open_list.reading)

    worker.start(
        work,
        lambda read: dialog.show_list(*read),
        lambda error: dialog.show_failure(message_of(error, WordListError)),
    )
