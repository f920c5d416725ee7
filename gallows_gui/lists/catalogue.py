"""The word lists that ship, and a name and a picture for any list's id."""

from pathlib import Path
from typing import NamedTuple

from gallows_gui.assets import BUNDLED_LISTS, EVERYDAY_ENGLISH, THEMES
from gallows_gui.core.list_ids import BUNDLED, FILE, SECRET_ID, bundled_id, own_key
from gallows_gui.language import interface_language, isolated, tr

_EVERYDAY_ENGLISH = "bundled:everyday"


class Listing(NamedTuple):
    id: str
    name: str  # in the interface's language
    path: Path
    language: str | None  # None for a user's file, whose content must tell
    emblem: str  # the name of its picture
    base_forms: bool = False  # whether it is sure to hold no plurals or verb endings
    theme: bool = False  # whether it is in the strict format of a theme

    @property
    def bundled(self) -> bool:
        return self.language is not None

    @property
    def editable(self) -> bool:
        return not self.bundled and self.id != SECRET_ID


def general_ids() -> list[str]:
    return [_EVERYDAY_ENGLISH, *map(bundled_id, BUNDLED_LISTS)]


def theme_ids(language: str) -> list[str]:
    return [f"{bundled_id(language)}/{theme}" for theme in _theme_names()]


def listing(list_id: str) -> Listing:
    """An id that names no other list is taken for a file, so that any stored id has a name."""
    language, _, theme = list_id.removeprefix(BUNDLED).partition("/")
    if list_id == _EVERYDAY_ENGLISH:
        return Listing(list_id, tr("Everyday English"), EVERYDAY_ENGLISH, "en", "everyday", True)
    if language in BUNDLED_LISTS:
        general = {"en": (tr("English"), "dictionary"), "nl": (tr("Dutch"), "woordenboek")}
        name, emblem = general[language]
        if not theme:
            return Listing(list_id, name, BUNDLED_LISTS[language], language, emblem)
        if title := _theme_names().get(theme):
            title = title if language == interface_language() else f"{title} ({name})"
            return Listing(
                list_id, title, THEMES / language / f"{theme}.tsv", language, theme, theme=True
            )
    if list_id == SECRET_ID:
        return Listing(list_id, tr("Secret word"), Path(), None, "secret")
    if own_key(list_id):
        return Listing(list_id, isolated(list_id.split(":", 2)[-1]), Path(), None, "own")
    path = Path(list_id.removeprefix(FILE))
    return Listing(list_id, isolated(path.name), path, None, "file")


def _theme_names() -> dict[str, str]:
    return {
        "first": tr("First words"),
        "animals": tr("Animals"),
        "food": tr("Food"),
        "countries": tr("Countries"),
        "sports": tr("Sports"),
        "body": tr("The body"),
        "jobs": tr("Jobs"),
        "nature": tr("Nature"),
        "school": tr("School"),
        "home": tr("At home"),
        "transport": tr("Transport"),
        "clothes": tr("Clothes"),
        "music": tr("Music"),
    }


def everyday_id(language: str) -> str:
    """The list of everyday words. Dutch uses its full list, which has few inflections."""
    return _EVERYDAY_ENGLISH if language == "en" else bundled_id(language)
