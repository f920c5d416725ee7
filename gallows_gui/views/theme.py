"""The two palettes, and the style sheet that applies them to Qt's own widgets."""

from dataclasses import asdict, dataclass

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from gallows_gui.assets import RESOURCES


@dataclass(frozen=True)
class Colours:
    paper: str  # the window
    card: str  # cards, keys and fields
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
    dark: bool


# Ink on warm paper.
LIGHT = Colours(
    paper="#f7f1e3",
    card="#fffdf7",
    ink="#23252d",
    muted="#5f5a50",
    line="#e2d8c3",
    edge="#8b8272",
    accent="#2b4a94",
    on_accent="#ffffff",
    accent_wash="#e2e8f8",
    hit="#1d6e48",
    hit_wash="#dcefdf",
    miss="#ac3126",
    miss_wash="#f9e3dc",
    hint="#6f4a00",
    hint_wash="#ffe7a3",
    dark=False,
)
# Chalk on slate.
DARK = Colours(
    paper="#1f2a2c",
    card="#2a383b",
    ink="#f3f0e6",
    muted="#b4c1be",
    line="#3a4a4d",
    edge="#7f9192",
    accent="#a9cdf7",
    on_accent="#162022",
    accent_wash="#2f4658",
    hit="#8edcaa",
    hit_wash="#234435",
    miss="#ffa89b",
    miss_wash="#4a2f2f",
    hint="#ffd977",
    hint_wash="#4a4220",
    dark=True,
)

STYLE = "Fusion"  # Native styles ignore much of a palette.
_STYLE_SHEET = """
QPushButton {{
    background: {card}; color: {ink}; border: 1px solid {edge}; border-radius: 7px;
    padding: 5px 13px; outline: none;
}}
QPushButton:hover {{ background: {accent_wash}; border-color: {accent}; }}
QPushButton:default {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton:pressed {{ background: {line}; color: {ink}; }}
QPushButton:focus {{ border: 3px solid {accent}; padding: 3px 11px; }}
QPushButton:default:focus {{ background: {accent_wash}; color: {ink}; }}
QPushButton:disabled {{ background: transparent; color: {edge}; border-color: {line}; }}
QGroupBox {{ border: none; margin: 0; padding: 0; }}
QLineEdit[framed], QTextBrowser, QAbstractItemView[framed], QScrollArea[framed] {{
    background: {card}; border: 1px solid {line}; border-radius: 7px; padding: 3px;
}}
QLineEdit[framed] {{ border-color: {edge}; }}
QLineEdit[framed]:focus, QTextBrowser:focus, QAbstractItemView[framed]:focus,
QScrollArea[framed]:focus {{ border: 2px solid {accent}; padding: 2px; }}
QCheckBox:focus {{
    background-color: {accent_wash};
}}
QCheckBox::indicator, QTableView::indicator {{
    background: {card}; border: 1px solid {edge}; border-radius: 3px;
}}
QCheckBox::indicator:checked, QTableView::indicator:checked {{
    background: {ticked}; image: url("{tick}");
}}
QHeaderView {{ background: {card}; }}
QHeaderView::section {{
    background: {card}; color: {muted}; border: none; padding: 4px 7px;
}}
QHeaderView::section:horizontal {{ border-bottom: 1px solid {line}; }}
QTableCornerButton::section {{ background: {card}; border: none; }}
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
QFrame#notice {{ background: {hint_wash}; border-radius: 7px; }}
QLabel#toast {{ background: {ink}; color: {paper}; border-radius: 7px; padding: 8px 14px; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QTableView[framed] {{
    selection-background-color: {accent_wash}; selection-color: {ink}; gridline-color: {line};
}}
QTableView[framed]::item {{ padding: 3px 5px; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


def apply(app: QApplication, chosen: Colours) -> None:
    global _current
    _current = chosen
    tick = (RESOURCES / "tick.svg").as_posix().replace('"', r"\"")
    style = _STYLE_SHEET.format(**asdict(chosen), tick=tick, ticked=LIGHT.accent)
    if app.styleSheet() == style:
        return
    # Our own application starts with the style, and says so, since `setStyle` is slow to load.
    if not (app.styleSheet() or app.property(STYLE)):
        app.setStyle(STYLE)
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
