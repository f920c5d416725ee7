"""About, with the licences behind a button."""

from PySide6 import __version__ as pyside_version
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser

from gallows_gui import __version__
from gallows_gui.assets import RESOURCES
from gallows_gui.language import tr
from gallows_gui.views.announcer import sentences
from gallows_gui.views.art.emblems import draw_wordmark
from gallows_gui.views.buttons import Button
from gallows_gui.views.dialogs.messages import present, resize_in_type
from gallows_gui.views.layouts import column, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import emblem
from gallows_gui.views.text import LARGE, FittedText

_NOTICES = RESOURCES / "notices"
_QT_COPYRIGHT = "Qt: Copyright © The Qt Company Ltd. and other contributors."


class AboutPage(Page):
    def __init__(self) -> None:
        super().__init__("about_page", tr("About Gallows"))
        lines = [
            tr("Version {version}").format(version=__version__),
            tr(
                "Made with Python and with Qt for Python {version}, which is under the LGPL."
            ).format(version=pyside_version),
            _QT_COPYRIGHT,
            tr("Words from SCOWL and OpenTaal, some meanings from WordNet, and the font Inter."),
        ]
        motto = tr("The hangman that cheats, but never lies.")
        licences = Button("licences", tr("Licences"))
        licences.clicked.connect(self._show_licences)
        self.lay_out(
            [],
            (Illustration("logo", tr("Logo"), emblem("logo")), 5),
            (Illustration("wordmark", "Gallows", draw_wordmark), 3),
            FittedText("motto", 1, LARGE, True, align=CENTRE, text=motto),
            FittedText("credits", 4, tone="muted", align=CENTRE, text="\n".join(lines)),
            row(None, licences, None),
            None,
        )
        self.setAccessibleDescription(sentences(*lines))

    def _show_licences(self) -> None:
        dialog, text = QDialog(self), QTextBrowser()
        dialog.setWindowTitle(tr("Licences"))
        text.setAccessibleName(tr("Licences"))
        opening = tr(
            "These are the licences of parts that others made: Qt, the font and the words. "
            "A download of Gallows has those of all its parts in the folder “notices”."
        )
        # The long GNU texts come last, after the notice that says why they are here.
        paths = sorted(_NOTICES.iterdir(), key=lambda path: ("GPL" in path.name, path.name))
        notices = (f"{path.name}\n\n{path.read_text(encoding='utf-8')}" for path in paths)
        text.setPlainText("\n\n* * *\n\n".join([opening, *notices]))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(dialog.reject)
        dialog.setLayout(column(text, close, margin=14))
        resize_in_type(dialog, 50, 36)
        present(dialog)
