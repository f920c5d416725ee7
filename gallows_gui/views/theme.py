"""The two palettes, and how they dress Qt's own widgets."""

from dataclasses import asdict, dataclass

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Colours:
    paper: str  # the window
    card: str  # what lies on it
    ink: str
    muted: str
    line: str  # decoration only
    edge: str  # the outline of something that can be used or must be seen
    accent: str
    on_accent: str
    accent_wash: str
    hit: str
    hit_wash: str
    miss: str
    miss_wash: str
    hint: str
    hint_wash: str
    sky: str
    sun: str
    hill: str
    wood: str
    snow: str


LIGHT = Colours(
    paper="#f3ede0",
    card="#fffcf5",
    ink="#26231f",
    muted="#625b4f",
    line="#e0d6c3",
    edge="#8b8272",
    accent="#31478f",
    on_accent="#ffffff",
    accent_wash="#e1e6f7",
    hit="#19663f",
    hit_wash="#dcefdf",
    miss="#a52f24",
    miss_wash="#f8e1da",
    hint="#6f4a00",
    hint_wash="#ffe49a",
    sky="#dfeaf0",
    sun="#fbd987",
    hill="#c6dab4",
    wood="#7b5230",
    snow="#ffffff",
)
DARK = Colours(
    paper="#161a23",
    card="#212734",
    ink="#efeadf",
    muted="#abb2c1",
    line="#343c4e",
    edge="#77819a",
    accent="#a3b6ff",
    on_accent="#131722",
    accent_wash="#2f3a5e",
    hit="#84d9a4",
    hit_wash="#1c3a2e",
    miss="#ffa094",
    miss_wash="#42252a",
    hint="#ffd66b",
    hint_wash="#483b13",
    sky="#2b3654",
    sun="#566187",
    hill="#27453f",
    wood="#cda06e",
    snow="#e4eaf5",
)

_STYLE = """
QPushButton, QToolButton[action] {{
    background: {card}; color: {ink}; border: 1px solid {edge}; border-radius: 7px;
    padding: 5px 13px; outline: none;
}}
QToolButton[action] {{ padding: 4px 7px; }}
QPushButton:hover, QToolButton[action]:hover, QToolButton[action]:checked {{
    background: {accent_wash}; border-color: {accent};
}}
QPushButton:default, QToolButton[action="primary"], QToolButton[action="primary"]:hover {{
    background: {accent}; color: {on_accent}; border-color: {accent};
}}
QPushButton:pressed, QToolButton[action]:pressed {{ background: {line}; color: {ink}; }}
QPushButton:focus {{ border: 3px solid {accent}; padding: 3px 11px; }}
QToolButton[action]:focus {{ border: 3px solid {accent}; padding: 2px 5px; }}
QPushButton:default:focus, QToolButton[action="primary"]:focus {{
    background: {accent_wash}; color: {ink};
}}
QPushButton:disabled, QToolButton[action]:disabled {{
    background: transparent; color: {edge}; border-color: {line};
}}
QLineEdit[framed], QTextBrowser, QAbstractItemView[framed], QScrollArea[framed] {{
    background: {card}; border: 1px solid {line}; border-radius: 7px; padding: 3px;
}}
QLineEdit[framed] {{ border-color: {edge}; }}
QLineEdit[framed]:focus, QTextBrowser:focus, QAbstractItemView[framed]:focus,
QScrollArea[framed]:focus {{ border: 2px solid {accent}; padding: 2px; }}
QCheckBox:focus, QRadioButton:focus, QComboBox:focus, QSpinBox:focus {{
    background-color: {accent_wash};
}}
QHeaderView {{ background: {card}; }}
QHeaderView::section {{
    background: {card}; color: {muted}; border: none; padding: 4px 7px;
}}
QHeaderView::section:horizontal {{ border-bottom: 1px solid {line}; }}
QTableView#moves QHeaderView::section:horizontal {{ padding: 4px 0; }}
QTableCornerButton::section {{ background: {card}; border: none; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{
    color: {muted}; padding: 5px 12px; margin-bottom: 6px; border-bottom: 2px solid {line};
}}
QTabBar::tab:selected {{ color: {ink}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {accent_wash}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {edge}; border-radius: 3px; margin: 3px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::handle:horizontal {{ min-width: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QMenuBar {{ background: {paper}; }}
QMenuBar::item:selected {{ background: {accent}; color: {on_accent}; }}
QFrame#card {{ background: {card}; border: 1px solid {line}; border-radius: 14px; }}
QFrame#notice {{ background: {hint_wash}; border-radius: 7px; }}
QLabel#toast {{ background: {ink}; color: {paper}; border-radius: 7px; padding: 8px 14px; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QTableView[framed] {{ selection-background-color: {accent_wash}; selection-color: {ink}; }}
QTableView[framed]::item {{ padding: 3px 0; }}
QDialog QTableView[framed]::item {{ padding: 2px 5px; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


def apply(app: QApplication, chosen: Colours) -> None:
    global _current
    _current = chosen
    style = _STYLE.format(**asdict(chosen))
    if app.styleSheet() == style:
        return
    if not app.styleSheet():
        app.setStyle("Fusion")  # Native styles ignore much of a palette.
    # An explicit palette, since setColorScheme does nothing on bare X11.
    app.setPalette(palette(chosen))
    app.setStyleSheet(style)


def palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(QColor(chosen.card), QColor(chosen.paper))
    text = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.ink, text),
        (chosen.card, (role.Base, role.ToolTipBase)),
        (chosen.paper, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for one in roles:
            result.setColor(one, QColor(colour))
    for one in text:
        result.setColor(QPalette.ColorGroup.Disabled, one, QColor(chosen.edge))
    return result
