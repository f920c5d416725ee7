"""Background work whose result reaches the GUI thread only while it is still wanted."""

import atexit
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import NoReturn, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")


class Cancelled(BaseException):
    """Ends a job. Not an Exception, so that no handler of bad input swallows it."""


class _Mailbox(QObject):
    """Outlives every window, so that a thread never signals an object that is being deleted."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        atexit.register(self._lock.acquire)  # Threads must stay out of Qt while it shuts down.

    def post(self, call: Callable[[], None]) -> None:
        with self._lock:
            self._posted.emit(call)

    @Slot(object)
    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_mailbox = cache(_Mailbox)


class Job:
    """Lets running work report progress, reach the GUI thread and notice cancelling."""

    def __init__(self, progressed: Callable[[int], None]) -> None:
        self.cancelled = False
        self._mailbox = _mailbox()
        self._progressed = progressed
        self._percent = -1

    def post(self, call: Callable[[], None]) -> None:
        """Has the GUI thread make `call`, unless the job is cancelled by then."""
        self._mailbox.post(lambda: None if self.cancelled else call())

    def ask(self, question: Callable[[], T]) -> T:
        """Waits for the GUI thread to answer, as only that thread may use the store."""
        answers: queue.SimpleQueue[T] = queue.SimpleQueue()
        self.post(lambda: answers.put(question()))
        while True:
            self.check()
            with suppress(queue.Empty):
                return answers.get(timeout=0.05)

    def check(self) -> None:
        """Ends the work if it is cancelled."""
        if self.cancelled:
            raise Cancelled

    def progress(self, fraction: float) -> None:
        if int(fraction * 100) != self._percent:
            self._percent = int(fraction * 100)
            self.post(partial(self._progressed, self._percent))
        self.check()


class Worker(QObject):
    """Runs one job at a time. Starting another drops the one before."""

    busy_changed = Signal(bool)
    progressed = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self.destroyed.connect(partial(_cancel, self._jobs))

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], None],
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """An exception that `failed` does not take is raised on the GUI thread."""
        _cancel(self._jobs)
        job = Job(self.progressed.emit)
        self._jobs.append(job)

        def run() -> None:
            try:
                outcome = partial(done, work(job))
            except Cancelled:
                return
            except Exception as error:
                outcome = partial(failed or _reraise, error)
            job.post(partial(self._finish, outcome))

        # A daemon thread rather than Qt's pool, which would make quitting wait for it.
        threading.Thread(target=run, daemon=True).start()
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        if self._jobs:
            _cancel(self._jobs)
            self.busy_changed.emit(False)

    def _finish(self, outcome: Callable[[], None]) -> None:
        self.cancel()
        outcome()


def message_of(error: Exception, expected: type[Exception]) -> str:
    """For the user, if the error is of the kind that bad input causes. Any other is raised."""
    if not isinstance(error, expected):
        raise error
    return str(error)


def _reraise(error: Exception) -> NoReturn:
    raise error


def _cancel(jobs: list[Job], *_: object) -> None:
    while jobs:
        jobs.pop().cancelled = True
