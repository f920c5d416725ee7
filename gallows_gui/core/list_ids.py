"""The ids under which word lists are stored with games and set-ups."""

from pathlib import Path

SECRET_ID = "typed:secret"
BUNDLED, FILE, _OWN = "bundled:", "file:", "own:"
HOMEWORK = "homework:"
PARCEL_ENDING = ".gallows"


def bundled_id(language: str) -> str:
    return BUNDLED + language


def file_id(path: str | Path) -> str:
    return f"{FILE}{Path(path).absolute()}"


def is_parcel(path: str) -> bool:
    """Whether a file holds homework, a hand-in or a back-up, and is no word list."""
    return path.lower().endswith(PARCEL_ENDING)


def own_id(key: str, name: str) -> str:
    """The id includes the list's name, so that past games can show it after a deletion."""
    return f"{_OWN}{key}:{name}"


def own_key(list_id: str) -> str:
    """The part of an own list's id that survives renaming. Empty for any other list."""
    return list_id.split(":")[1] if list_id.startswith(_OWN) else ""


def id_of_source(source: str) -> str:
    """The id for what version 1 stored: a language or a path. An id stays as it is."""
    if source.startswith((FILE, _OWN, SECRET_ID, BUNDLED)):
        return source
    return bundled_id(source) if source in ("en", "nl") else FILE + source
