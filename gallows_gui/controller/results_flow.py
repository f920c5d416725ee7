"""Homework on the teacher's side: the table of what has been handed in."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from gallows_gui.controller.csv_export import save_as_csv
from gallows_gui.controller.dealer import Dealer
from gallows_gui.core.homework import HandIn, Homework
from gallows_gui.language import isolated, tr
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.modes.homework import hardest_round
from gallows_gui.modes.steps import Begin
from gallows_gui.storage import homework_files
from gallows_gui.storage.disk import cause_of_failed_write
from gallows_gui.views.dialogs.messages import choose_parcels, confirm, save_as, write_or_warn
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.results import ResultsPage
from gallows_gui.views.printing import table_as_pdf

ByHomework = dict[str, list[HandIn]]


class ResultsFlow:
    def __init__(self, window: MainWindow, dealer: Dealer) -> None:
        self._window, self._dealer, self._worker = window, dealer, Worker(window)

    def show(self, arrived: Sequence[HandIn] = ()) -> None:
        """Keeps those that have arrived, and opens their table or else the latest."""

        def work(job: Job) -> ByHomework:
            def report(trouble: str) -> None:
                job.post(partial(self._window.notices.post, trouble))

            return _gathered(arrived, report)

        key = arrived[0].homework.key if arrived else ""
        self._worker.start(work, lambda found: self._open(found, key or next(iter(found), "")))

    def _open(self, found: ByHomework, key: str) -> None:
        self._window.open_page(ResultsPage, partial(self._page, found, key))

    def _page(self, found: ByHomework, key: str) -> ResultsPage:
        window, page = self._window, ResultsPage(found, key)
        page.files_wanted.connect(
            partial(choose_parcels, window, tr("Add files"), window.dropped.emit)
        )
        if key in found:
            homework = found[key][0].homework
            name = tr("{list} - results").format(list=homework.name)
            page.homework_chosen.connect(partial(self._open, found))
            page.save_wanted.connect(partial(save_as_csv, window, name, page.results.as_csv))
            page.print_wanted.connect(
                partial(save_as, window, name, "pdf", partial(self._print, page))
            )
            page.practice_wanted.connect(
                lambda: self._dealer.take(Begin(hardest_round(found[key])))
            )
            page.deletion_wanted.connect(partial(self._ask_to_delete, homework))
        return page

    def _print(self, page: ResultsPage, path: Path) -> None:
        """The system's own viewer does the printing."""
        title, results = f"{page.title} · {page.verdict}", page.results
        pdf = table_as_pdf(title, results.cells(), results.troubled_cells())
        if write_or_warn(self._window, path, pdf):
            self._window.toast.flash(tr("Saved as a PDF, which you can print."))
            QDesktopServices.openUrl(QUrl.fromLocalFile(path))

    def _ask_to_delete(self, homework: Homework) -> None:
        def delete() -> None:
            homework_files.discard(homework)
            self.show()

        question = tr(
            "Delete the results of “{name}”? The files that you added stay where they are."
        )
        confirm(self._window, question.format(name=isolated(homework.name)), tr("Delete"), delete)


def _gathered(arrived: Sequence[HandIn], report: Callable[[str], None]) -> ByHomework:
    """The homework that was handed in last comes first."""
    unkept = []
    for hand_in in arrived:
        try:
            homework_files.keep(hand_in)
        except OSError as error:
            unkept.append(hand_in)
            report(
                tr("This table cannot be kept ({cause}). Save it as CSV.").format(
                    cause=cause_of_failed_write(error)
                )
            )
    found: ByHomework = {}
    for hand_in in sorted([*homework_files.kept(report), *unkept], key=lambda it: -it.finished_at):
        found.setdefault(hand_in.homework.key, []).append(hand_in)
    return found
