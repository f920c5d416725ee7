"""Backing up and restoring, from the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.core import clock
from gallows_gui.language import tr
from gallows_gui.model.jobs import Worker, message_of
from gallows_gui.storage import backup
from gallows_gui.storage.backup import BackUp
from gallows_gui.storage.parcel import ParcelError
from gallows_gui.views.dialogs.messages import confirm, save_as_parcel, warn, write_or_warn
from gallows_gui.views.main_window import MainWindow

T = TypeVar("T")


class BackupFlow:
    def __init__(self, window: MainWindow, players: PlayerFlow) -> None:
        self._window, self._players, self._worker = window, players, Worker(window)

    def back_up(self) -> None:
        def chosen(path: Path) -> None:
            self._do_alone(backup.back_up, partial(self._write, path))

        name = tr("Gallows back-up {date}").format(date=clock.now().date())
        save_as_parcel(self._window, name, chosen)

    def offer_to_restore(self, found: BackUp) -> None:
        question = tr("Add the players, games and lists of this back-up? Nothing will be removed.")
        restore = partial(self._do_alone, partial(backup.restore, found), self._restored)
        confirm(self._window, question, tr("Restore"), restore)

    def _write(self, path: Path, data: bytes) -> None:
        if write_or_warn(self._window, path, data):
            self._window.notices.post(backup.saved_message())

    def _restored(self, message: str) -> None:
        self._players.turn_to(self._players.current)
        self._window.notices.post(message)

    def _do_alone(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """The window rests meanwhile, since a move would find the file of games locked."""

        def finished(result: T) -> None:
            self._window.setEnabled(True)
            done(result)

        def failed(error: Exception) -> None:
            self._window.setEnabled(True)
            warn(self._window, message_of(error, ParcelError))

        self._window.toast.flash(tr("One moment…"))
        self._window.setEnabled(False)
        self._worker.start(lambda _: work(), finished, failed)
