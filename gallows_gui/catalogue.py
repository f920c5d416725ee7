"""Gives every word list an id, which is what gets stored, and a name."""

from pathlib import Path
from typing import NamedTuple

from gallows_gui.assets import BUNDLED_LISTS, EVERYDAY_ENGLISH
from gallows_gui.language import isolated, tr

_FILE = "file:"
_OWN = "own:"
_EVERYDAY_ENGLISH = "bundled:everyday"


class Listing(NamedTuple):
    id: str
    name: str  # in the interface's language
    path: Path
    language: str | None  # None for a user's file, whose content must tell
    emblem: str  # the name of its picture
    base_forms: bool = False  # whether it is sure to hold no plurals or verb endings

    @property
    def bundled(self) -> bool:
        return self.language is not None


def bundled_listings() -> list[Listing]:
    names = {"en": tr("English"), "nl": tr("Dutch")}
    return [
        Listing(
            _EVERYDAY_ENGLISH, tr("Everyday English"), EVERYDAY_ENGLISH, "en", "everyday", True
        ),
        *(
            Listing(bundled_id(language), names[language], path, language, "dictionary")
            for language, path in BUNDLED_LISTS.items()
        ),
    ]


def listing(list_id: str) -> Listing:
    """An id that names no bundled list is taken for a file, so that any stored id has a name."""
    for bundled in bundled_listings():
        if bundled.id == list_id:
            return bundled
    if own_key(list_id):
        return Listing(list_id, isolated(list_id.split(":", 2)[-1]), Path(), None, "own")
    path = Path(list_id.removeprefix(_FILE))
    return Listing(list_id, isolated(path.name), path, None, "file")


def bundled_id(language: str) -> str:
    return f"bundled:{language}"


def everyday_id(language: str) -> str:
    """The Dutch list has few inflections to begin with."""
    return _EVERYDAY_ENGLISH if language == "en" else bundled_id(language)


def file_id(path: str | Path) -> str:
    return f"{_FILE}{Path(path).absolute()}"


def own_id(key: str, name: str) -> str:
    """It holds the name, so that a past game has one after its list is gone."""
    return f"{_OWN}{key}:{name}"


def own_key(list_id: str) -> str:
    """What a typed-in list keeps when it is renamed. Empty for any other list."""
    return list_id.split(":")[1] if list_id.startswith(_OWN) else ""


def id_of_source(source: str) -> str:
    """The id for what version 1 stored: a language or a path. An id stays as it is."""
    if source.startswith((_FILE, _OWN, bundled_id(""))):
        return source
    return bundled_id(source) if source in BUNDLED_LISTS else _FILE + source
