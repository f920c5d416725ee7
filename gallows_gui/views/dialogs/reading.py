"""How to play, and About."""

from html import escape

from PySide6 import __version__ as pyside_version
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from gallows_gui import __version__
from gallows_gui.assets import RESOURCES
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.language import tr
from gallows_gui.model.names import opponent_manner, opponent_name
from gallows_gui.views.controls import column
from gallows_gui.views.dialogs.messages import resize_in_type


class ReadingDialog(QDialog):
    def __init__(self, title: str, html: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        page = QTextBrowser()
        page.setAccessibleName(title)
        page.document().setDocumentMargin(14)
        page.setHtml(html)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        self.setLayout(column(page, close, margin=14))
        resize_in_type(self, 46, 40)


def how_to_play(shortcuts: list[tuple[str, str]], parent: QWidget) -> ReadingDialog:
    sections = {
        tr("The game"): tr(
            "Find the word by guessing letters: type them, or click the keys. "
            "A letter that is not in the word costs a life."
        ),
        tr("The cheat"): tr(
            "Your opponent has not picked a word. After each guess it sorts the words that still "
            "fit into families, by where your letter would go, and keeps one family. Suppose that "
            "BAIL, FAIL, HAIL and TREE are left and you guess E: it says no, and keeps three "
            "words. It never lies, for at least one word always fits all that it has told you."
        ),
        tr("You can win"): tr(
            "Gallows works out how many misses a perfect cheat can force. One life more than that "
            "is fair: best play then always wins, and so does following every hint."
        ),
        tr("See how it is done"): tr(
            "Behind the scenes shows the families as you play, and the review goes through a "
            "finished game guess by guess. A game with a hint, an undo, a retry or a look behind "
            "the scenes counts as assisted."
        ),
    }
    html = "".join(_section(title, f"<p>{escape(text)}</p>") for title, text in sections.items())
    opponents = [(opponent_name(name), opponent_manner(name)) for name in OPPONENTS]
    html += _section(tr("Opponents"), _table(opponents))
    html += _section(tr("Shortcuts"), _table(shortcuts))
    return ReadingDialog(tr("How to play"), html, parent)


def about(parent: QWidget) -> ReadingDialog:
    lines = [
        tr("Hangman that cheats without ever lying, and then shows how."),
        tr("Made with Python and with Qt for Python {version}, which is under the LGPL.").format(
            version=pyside_version
        ),
        tr("The English words come from SCOWL, and the Dutch words from OpenTaal."),
    ]
    html = f"<h1>Gallows {__version__}</h1>" + "".join(f"<p>{escape(line)}</p>" for line in lines)
    for title, name in (
        ("SCOWL", "scowl.txt"),
        ("OpenTaal", "opentaal.txt"),
        ("WordNet", "wordnet.txt"),
    ):
        notice = (RESOURCES / "notices" / name).read_text(encoding="utf-8")
        html += _section(
            title, f'<p style="white-space: pre-wrap"><small>{escape(notice)}</small></p>'
        )
    return ReadingDialog(tr("About Gallows"), html, parent)


def _section(title: str, body: str) -> str:
    return f"<h3>{escape(title)}</h3>{body}"


def _table(rows: list[tuple[str, str]]) -> str:
    cells = (
        f"<tr><td><b>{escape(term)}</b></td><td>{escape(text)}</td></tr>" for term, text in rows
    )
    return f'<table cellspacing="0" cellpadding="4">{"".join(cells)}</table>'
