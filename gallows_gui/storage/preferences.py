"""The user's choices, in QSettings. One that cannot be read falls back to its default."""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from gallows_gui.core.game import Opponent
from gallows_gui.core.setup import MOST_LIVES, Difficulty, Setup

_MOST_RECENT = 8

# Each option with its values, the default first.
OPTIONS = {
    "theme": ("system", "light", "dark"),
    "language": ("system", "en", "nl"),
    "picture": ("gallows", "snowman"),
    "keyboard": ("qwerty", "alphabetical", "azerty", "qwertz"),
    "animation": ("on", "off"),
}


class Preferences:
    def __init__(self, path: Path) -> None:
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def option(self, name: str) -> str:
        value = self._settings.value(f"options/{name}")
        return str(value) if value in OPTIONS[name] else OPTIONS[name][0]

    def set_option(self, name: str, value: str) -> None:
        self._set(f"options/{name}", value)

    @property
    def geometry(self) -> QByteArray:
        value = self._settings.value("window/geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, value: QByteArray) -> None:
        self._set("window/geometry", value)

    @property
    def setup(self) -> Setup:
        match self._json("game/setup"):
            case {
                "source": str() | None as source,
                "length": int() | None as length,
                "opponent": opponent,
                "difficulty": difficulty,
                "custom_lives": int(lives),
            } if opponent in list(Opponent) and difficulty in list(Difficulty):
                lives = max(1, min(lives, MOST_LIVES))
                return Setup(source, length, Opponent(opponent), Difficulty(difficulty), lives)
        return Setup()

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._set("game/setup", json.dumps(asdict(setup)))

    @property
    def recent_lists(self) -> list[str]:
        paths = self._json("lists/recent")
        return [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []

    @recent_lists.setter
    def recent_lists(self, paths: list[str]) -> None:
        self._set("lists/recent", json.dumps(list(dict.fromkeys(paths))[:_MOST_RECENT]))

    def list_notes(self, path: str) -> dict[str, Any]:
        """What was noted about one word-list file."""
        notes = self._json(_notes_key(path))
        return notes if isinstance(notes, dict) else {}

    def set_list_notes(self, path: str, notes: dict[str, Any]) -> None:
        self._set(_notes_key(path), json.dumps(notes))

    def _set(self, key: str, value: object) -> None:
        if self._settings.value(key) != value:
            self._settings.setValue(key, value)
            self._settings.sync()

    def _json(self, key: str) -> object:
        try:
            return json.loads(str(self._settings.value(key)))
        except ValueError:
            return None


def _notes_key(path: str) -> str:
    return f"lists/{sha256(path.encode(errors='surrogatepass')).hexdigest()[:16]}"
