"""The user's choices, in QSettings. One that cannot be read falls back to its default."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from gallows_gui.core.list_ids import bundled_id, id_of_source
from gallows_gui.core.lives import MOST_LIVES, Level
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.core.setup import DEFAULT_MODE, Setup

VERSION = 2
_MOST_RECENT = 8
_MOST_RECENT_OPENINGS = 300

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
        self._unwritten: dict[str, object] = {}  # choices not written, as the file is too new
        if self._settings.allKeys() and self._version() < VERSION:
            with suppress(OSError):
                shutil.copyfile(path, path.with_stem(f"{path.stem}-version-{self._version()}"))
            self._migrate()

    def option(self, name: str) -> str:
        value = self._get(f"options/{name}")
        return str(value) if value in OPTIONS[name] else OPTIONS[name][0]

    def set_option(self, name: str, value: str) -> None:
        self._set(f"options/{name}", value)

    @property
    def geometry(self) -> QByteArray:
        value = self._get("window/geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, value: QByteArray) -> None:
        self._set("window/geometry", value)

    @property
    def setup(self) -> Setup:
        """The set-up of the mode that was chosen last."""
        return self.setup_of(str(self._get("game/mode") or DEFAULT_MODE))

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._set("game/mode", setup.mode)
        self._set(f"setups/{setup.mode}", json.dumps(asdict(setup)))

    def setup_of(self, mode: str) -> Setup:
        match self._json(f"setups/{mode}"):
            case {
                "list_id": str() | None as list_id,
                "length": int() | None as length,
                "opponent": opponent,
                "level": level,
                "custom_lives": int(lives),
                **rest,
            } if opponent in list(OPPONENTS) and level in list(Level):
                level = Level.NORMAL if level == Level.STANDARD else Level(level)
                setup = Setup(
                    mode, list_id, length, opponent, level, max(1, min(lives, MOST_LIVES))
                )
                return replace(setup, **_later_choices(rest))
        return Setup(mode)

    def forget_list(self, is_gone: Callable[[str], bool]) -> None:
        for key in self._settings.allKeys():
            setup = self.setup_of(key.removeprefix("setups/"))
            if key.startswith("setups/") and setup.list_id and is_gone(setup.list_id):
                self._set(key, json.dumps(asdict(replace(setup, list_id=None, length=None))))

    @property
    def player(self) -> str:
        """The key of the one who played last."""
        return str(self._get("game/player") or "")

    @player.setter
    def player(self, key: str) -> None:
        self._set("game/player", key)

    @property
    def introduced(self) -> bool:
        """Whether the player has finished a game in which the cheat introduced itself."""
        return self._json("game/introduced") is True

    @introduced.setter
    def introduced(self, introduced: bool) -> None:
        self._set("game/introduced", json.dumps(introduced))

    @property
    def recent_openings(self) -> list[str]:
        return self._texts("game/openings")

    @recent_openings.setter
    def recent_openings(self, openings: list[str]) -> None:
        self._set_texts("game/openings", openings, _MOST_RECENT_OPENINGS)

    @property
    def recent_lists(self) -> list[str]:
        return self._texts("lists/recent")

    @recent_lists.setter
    def recent_lists(self, paths: list[str]) -> None:
        self._set_texts("lists/recent", paths, _MOST_RECENT)

    def list_notes(self, path: str) -> dict[str, Any]:
        """What was noted about one word-list file."""
        notes = self._json(_notes_key(path))
        return notes if isinstance(notes, dict) else {}

    def set_list_notes(self, path: str, notes: dict[str, Any]) -> None:
        self._set(_notes_key(path), json.dumps(notes))

    def _version(self) -> int:
        version = str(self._settings.value("format/version"))
        return int(version) if version.isdecimal() and len(version) < 5 else 1

    def _migrate(self) -> None:
        """From version 1. QSettings replaces the file in one step."""
        old = self._json("game/setup")
        if isinstance(old, dict):
            source, level = old.pop("source", None), old.pop("difficulty", None)
            list_id = id_of_source(source) if isinstance(source, str) else None
            classic = old | {"list_id": list_id, "level": "easy" if level == "relaxed" else level}
            # Its one set-up was Classic's. Play takes over all but the length.
            everyday = bundled_id("everyday") if list_id == bundled_id("en") else list_id
            play = classic | {"list_id": everyday, "length": None}
            self._settings.setValue("setups/classic", json.dumps(classic))
            self._settings.setValue("setups/play", json.dumps(play))
            self._settings.remove("game/setup")
        self._set("format/version", VERSION)

    def _get(self, key: str) -> object:
        return self._unwritten[key] if key in self._unwritten else self._settings.value(key)

    def _set(self, key: str, value: object) -> None:
        if self._version() > VERSION:
            self._unwritten[key] = value
        elif self._get(key) != value:
            self._settings.setValue(key, value)
            self._settings.setValue("format/version", VERSION)
            self._settings.sync()

    def _texts(self, key: str) -> list[str]:
        texts = self._json(key)
        return [text for text in texts if isinstance(text, str)] if isinstance(texts, list) else []

    def _set_texts(self, key: str, texts: list[str], most: int) -> None:
        self._set(key, json.dumps(list(dict.fromkeys(texts))[:most]))

    def _json(self, key: str) -> object:
        try:
            return json.loads(str(self._get(key)))
        except ValueError:
            return None


def _later_choices(stored: dict[Any, Any]) -> dict[str, Any]:
    """The valid ones among the choices that were added after version 1."""
    kinds: dict[str, type] = {
        "category": str,
        "round_size": int,
        "clue_on_request": bool,
        "turned": bool,
    }
    kinds |= {"prompt": str, "lower_case": bool}
    choices = {name: stored[name] for name in kinds if isinstance(stored.get(name), kinds[name])}
    match stored.get("teams"):
        case [str(one), str(other)]:
            choices["teams"] = one, other
    return choices


def _notes_key(path: str) -> str:
    return f"lists/{sha256(path.encode(errors='surrogatepass')).hexdigest()[:16]}"
