"""Saving a table for a spreadsheet."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale

from gallows_gui.language import isolated, tr
from gallows_gui.views.dialogs.messages import save_as, write_or_warn
from gallows_gui.views.main_window import MainWindow


def save_as_csv(window: MainWindow, name: str, content: Callable[[str], bytes]) -> None:
    """`content` is given the sign between cells."""

    def write(path: Path) -> None:
        if write_or_warn(window, path, content(_list_separator())):
            window.toast.flash(tr("Saved: {name}").format(name=isolated(path.name)))

    save_as(window, name, "csv", write)


def _list_separator() -> str:
    """Where a comma is the decimal sign, as in Dutch, Excel splits a CSV on semicolons."""
    return ";" if "," in (QLocale().decimalPoint(), QLocale.system().decimalPoint()) else ","
