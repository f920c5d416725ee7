"""The table of commands and options, and the menus and buttons made from it."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from gallows_gui.language import tr
from gallows_gui.modes import MODES
from gallows_gui.storage.preferences import OPTIONS, Preferences
from gallows_gui.views.main_window import MainWindow

_Standard = QKeySequence.StandardKey


class _Entry(NamedTuple):
    text: str
    keys: tuple[str | _Standard, ...] = ()


def _hint_keys() -> tuple[str, ...]:
    """On macOS, Cmd+H hides the app."""
    return ("Ctrl+T",) if sys.platform == "darwin" else ("Ctrl+H", "Ctrl+T")


def _commands() -> dict[str, _Entry]:
    return {
        "home": _Entry(tr("Ho&me")),
        "new_game": _Entry(tr("&New game…"), (_Standard.New,)),
        "play_again": _Entry(tr("&Play again"), ("F2",)),
        "open_list": _Entry(tr("&Open word list…"), (_Standard.Open,)),
        "list_options": _Entry(tr("Edit the list…")),
        "lists": _Entry(tr("Themes and lists")),
        "new_list": _Entry(tr("New list…")),
        **{f"mode_{mode.id}": _Entry(mode.name()) for mode in MODES.values()},
        "calendar": _Entry(tr("Calendar")),
        "puzzles": _Entry(tr("All puzzles")),
        "code": _Entry(tr("Play a code")),
        "paste": _Entry(tr("Paste words or a code"), (_Standard.Paste,)),
        "try_again": _Entry(tr("Try again")),
        "summary": _Entry(tr("Summary")),
        "show_clue": _Entry(tr("The clue, the sound or another look"), ("Ctrl+K",)),
        "solution": _Entry(tr("Solution")),
        "say_word": _Entry(tr("Say the word")),
        "erase": _Entry(tr("Erase"), ("Backspace",)),
        "hint": _Entry(tr("&Hint"), _hint_keys()),
        "undo": _Entry(tr("&Undo"), (_Standard.Undo,)),
        "give_up": _Entry(tr("&Give up"), ("Ctrl+G",)),
        "review": _Entry(tr("Review"), ("Ctrl+R",)),
        "look_up": _Entry(tr("Look up the word"), ("Ctrl+L",)),
        "share": _Entry(tr("Sh&are"), ("Ctrl+Shift+C",)),
        "statistics": _Entry(tr("&Statistics…"), ("Ctrl+I",)),
        "players": _Entry(tr("&Players…")),
        "results": _Entry(tr("&Homework…")),
        "back_up": _Entry(tr("&Back up…")),
        "restore": _Entry(tr("&Restore…")),
        "quit": _Entry(tr("&Quit"), ("Ctrl+Q",)),
        "scenes": _Entry(tr("&Behind the scenes"), ("Ctrl+B",)),
        "full_screen": _Entry(tr("&Full screen"), ("F11",)),
        "how_to_play": _Entry(tr("&How to play"), ("F1",)),
        "read_out": _Entry(tr("&Read out, with a screen reader"), ("F5",)),
        "about": _Entry(tr("&About Gallows")),
        "back": _Entry(tr("Back")),
        "retry": _Entry(tr("Try this guess again")),
    }


def _menu_titles() -> dict[str, str]:
    return {
        "game": tr("&Game"),
        "players_menu": tr("P&layers and back-ups"),
        "view": tr("&View"),
        "help": tr("&Help"),
        "theme": tr("&Theme"),
        "picture": tr("&Picture"),
        "keyboard": tr("&Keyboard"),
        "animation": tr("&Animation"),
        "language": tr("&Language"),
    }


def _option_texts() -> dict[str, str]:
    return {
        "system": tr("Follow the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "en": "English",
        "nl": "Nederlands",
        "gallows": tr("Gallows", "the picture"),
        "snowman": tr("Snowman"),
        "alphabetical": tr("Alphabetical"),
        "qwerty": "QWERTY",
        "azerty": "AZERTY",
        "qwertz": "QWERTZ",
        "on": tr("On"),
        "off": tr("Off"),
    }


# Each menu is groups of commands and submenus, with a line between groups.
_MENUS = {
    "game": (
        ("home", "new_game", "open_list"),
        ("hint", "undo", "give_up"),
        ("share", "statistics", "players_menu"),
        ("quit",),
    ),
    "view": (("scenes", "full_screen"), ("theme", "picture", "keyboard", "animation", "language")),
    "help": (("how_to_play", "read_out", "about"),),
}
_SUBMENUS = {"players_menu": (("players", "results"), ("back_up", "restore"))}
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


class Actions:
    def __init__(
        self, window: MainWindow, preferences: Preferences, choose: Callable[[str, str], None]
    ) -> None:
        self.commands = {name: QAction(window) for name in _commands()}
        self.menus = {name: QMenu(window) for name in _menu_titles()}
        self._options: list[tuple[str, QAction]] = []
        for name, command in _commands().items():
            action = self.commands[name]
            action.setObjectName(name)
            action.setShortcuts([QKeySequence(keys) for keys in command.keys])
            action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
            window.addAction(action)
        self.commands["scenes"].setCheckable(True)
        for name, groups in _MENUS.items():
            self._fill(self.menus[name], groups)
            window.menuBar().addMenu(self.menus[name])
        for name, groups in _SUBMENUS.items():
            self._fill(self.menus[name], groups)
        for name, values in OPTIONS.items():
            group = QActionGroup(window)
            for value in values:
                action = QAction(group, checkable=True, checked=value == preferences.option(name))
                action.setObjectName(f"{name}_{value}")
                action.triggered.connect(partial(choose, name, value))
                self._options.append((value, action))
            self.menus[name].addActions(group.actions())
        window.bind_buttons(window)

    def retranslate(self) -> None:
        for name, command in _commands().items():
            self.commands[name].setText(command.text)
            self.name_button(name, _plain(command.text))
        for name, title in _menu_titles().items():
            self.menus[name].setTitle(title)
        texts = _option_texts()
        for value, action in self._options:
            action.setText(texts[value])

    def name_button(self, name: str, text: str) -> None:
        action = self.commands[name]
        action.setIconText(text)
        action.setToolTip(f"{text} ({_keys(action)})" if action.shortcuts() else text)

    def shortcuts(self) -> list[tuple[str, str]]:
        # The window takes these two keys itself, since what they do depends on the page.
        keys = {"say_word": "Enter", "home": "Esc"}
        keys |= {
            name: _keys(action) for name, action in self.commands.items() if action.shortcuts()
        }
        return [(key, _plain(self.commands[name].text())) for name, key in keys.items()]

    def _fill(self, menu: QMenu, groups: tuple[tuple[str, ...], ...]) -> None:
        for group in groups:
            if not menu.isEmpty():
                menu.addSeparator()
            for name in group:
                if name in self.menus:
                    menu.addMenu(self.menus[name])
                else:
                    menu.addAction(self.commands[name])


def _plain(text: str) -> str:
    return text.replace("&", "").rstrip("…")


def _keys(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
