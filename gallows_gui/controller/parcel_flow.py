"""Opening .gallows files, and passing each kind on to its own flow."""

from functools import partial
from pathlib import Path

from gallows_gui.controller.backup_flow import BackupFlow
from gallows_gui.controller.homework_flow import HomeworkFlow
from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.controller.results_flow import ResultsFlow
from gallows_gui.core.homework import HandIn, Homework
from gallows_gui.language import tr
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.storage import players
from gallows_gui.storage.backup import BackUp
from gallows_gui.storage.parcel import ParcelError
from gallows_gui.storage.parcel_contents import read_parcel
from gallows_gui.views.dialogs.messages import warn
from gallows_gui.views.main_window import MainWindow

_MOST_NAMED = 8  # refused files in one message

Found = Homework | HandIn | BackUp | ParcelError


class ParcelFlow:
    def __init__(
        self,
        window: MainWindow,
        player_flow: PlayerFlow,
        homework: HomeworkFlow,
        results: ResultsFlow,
        backups: BackupFlow,
    ) -> None:
        self._window, self._players, self._homework = window, player_flow, homework
        self._results, self._backups = results, backups
        self._worker = Worker(window)
        self._waiting: list[str] = []
        self._asks_who = True

    def open(self, path: str, asks_who: bool = True) -> None:
        """Files that arrive together are opened together."""
        self._waiting.append(path)
        self._asks_who = asks_who
        self._worker.start(partial(_read_all, tuple(self._waiting)), self._were_read)

    def _were_read(self, found: list[Found]) -> None:
        self._waiting.clear()
        troubles = [str(one) for one in found if isinstance(one, ParcelError)]
        hand_ins = [one for one in found if isinstance(one, HandIn)]
        others = [one for one in found if isinstance(one, Homework | BackUp)]
        if hand_ins:
            self._results.show(hand_ins)
        elif others:
            self._take(others.pop(0))
        if others:
            text = tr(
                "%Ln files were no hand-ins. Open homework or a back-up on its own.",
                "",
                len(others),
            )
            troubles.insert(0, text)
        if more := len(troubles[_MOST_NAMED:]):
            troubles[_MOST_NAMED:] = [tr("%Ln more files could not be opened.", "", more)]
        if troubles:
            warn(self._window, "\n\n".join(troubles))

    def _take(self, found: Homework | BackUp) -> None:
        if isinstance(found, BackUp):
            self._backups.offer_to_restore(found)
        elif self._asks_who and len(players.present()) > 1:
            self._players.ask_who(partial(self._homework.begin, found))
        else:
            self._homework.begin(found)


def _read_all(paths: tuple[str, ...], job: Job) -> list[Found]:
    found: list[Found] = []
    for path in paths:
        job.check()
        try:
            found.append(read_parcel(Path(path)))
        except ParcelError as error:
            found.append(error)
    return found
