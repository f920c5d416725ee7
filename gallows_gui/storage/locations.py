"""Where the user's own files go."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def database_file() -> Path:
    return _folder(QStandardPaths.StandardLocation.GenericDataLocation) / "games.sqlite3"


def log_file() -> Path:
    return database_file().with_name("errors.log")


def lists_folder() -> Path:
    return database_file().with_name("lists")


def players_folder() -> Path:
    return database_file().with_name("players")


def hand_ins_folder() -> Path:
    return database_file().with_name("hand-ins")


def preferences_file() -> Path:
    return _folder(QStandardPaths.StandardLocation.GenericConfigLocation) / "preferences.ini"


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    if profile := os.environ.get("GALLOWS_PROFILE"):
        return Path(profile)
    return Path(QStandardPaths.writableLocation(location)) / "gallows"
