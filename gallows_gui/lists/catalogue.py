"""The word lists that ship, and a name and a picture for any list's id."""

from pathlib import Path
from typing import NamedTuple

from gallows_gui.core.list_ids import BUNDLED, FILE, HOMEWORK, SECRET_ID, bundled_id, own_key
from gallows_gui.language import interface_language, isolated, tr
from gallows_gui.lists.languages import LANGUAGES

_REVISED = "-2"  # ends the id of a theme's second edition


class Listing(NamedTuple):
    id: str
    name: str  # in the interface's language
    path: Path
    language: str | None  # None for a user's file, whose content must tell
    emblem: str  # the name of its picture
    base_forms: bool = False  # whether it is sure to hold no plurals or verb endings
    theme: int = 0  # which edition of a theme it is, or 0 for any other list
    replaced_by: str | None = None  # the newest edition, if this one is no longer on offer

    @property
    def bundled(self) -> bool:
        return self.language is not None

    @property
    def title(self) -> str:
        """The name as plain text and without a file's ending, for use in other files."""
        is_file = self.emblem == "file"
        return (isolated(self.path.stem) if is_file else self.name).strip("\u2068\u2069")

    @property
    def editable(self) -> bool:
        return not self.bundled and not self.id.startswith((SECRET_ID, HOMEWORK))


def everyday_id(language: str) -> str:
    return LANGUAGES[language].editions[-1].id


def edition_ids(language: str) -> list[str]:
    return [edition.id for edition in LANGUAGES[language].editions]


def theme_id(language: str, theme: str) -> str:
    """That of its newest edition."""
    first = f"{bundled_id(language)}/{theme}"
    return first + _REVISED if theme in LANGUAGES[language].revised_themes else first


def theme_ids(language: str) -> list[str]:
    folder = LANGUAGES[language].folder / "themes"
    return [theme_id(language, one) for one in _theme_names() if (folder / f"{one}.tsv").exists()]


def newest(list_id: str) -> str:
    return listing(list_id).replaced_by or list_id


def listing(list_id: str) -> Listing:
    """An id that names no other list is taken for a file, so that any stored id has a name."""
    if list_id.startswith(BUNDLED):
        for code in LANGUAGES:
            if listed := _general(list_id, code) or _theme(list_id, code):
                return listed
    if list_id == SECRET_ID:
        return Listing(list_id, tr("Secret word"), Path(), None, "secret")
    if list_id.startswith(HOMEWORK):
        return Listing(list_id, isolated(list_id.removeprefix(HOMEWORK)), Path(), None, "practice")
    if own_key(list_id):
        return Listing(list_id, isolated(list_id.split(":", 2)[-1]), Path(), None, "own")
    path = Path(list_id.removeprefix(FILE))
    return Listing(list_id, isolated(path.name), path, None, "file")


def _general(list_id: str, code: str) -> Listing | None:
    language = LANGUAGES[code]
    if list_id == bundled_id(code):
        return Listing(list_id, _worded(language.name), language.words, code, language.emblem)
    for edition in language.editions:
        if list_id == edition.id:
            name, latest = _worded(language.everyday_name), everyday_id(code)
            listed = Listing(list_id, name, edition.words, code, "everyday", base_forms=True)
            return listed if list_id == latest else listed._replace(replaced_by=latest)
    return None


def _theme(list_id: str, code: str) -> Listing | None:
    language = LANGUAGES[code]
    theme = list_id.removeprefix(f"{bundled_id(code)}/").removesuffix(_REVISED)
    name = _theme_names().get(theme)
    if name is None:
        return None
    latest = theme_id(code, theme)
    if code != interface_language():
        name = f"{name} ({_worded(language.name)})"
    path, edition = language.folder / "themes" / f"{theme}.tsv", 2 if _REVISED in list_id else 1
    listed = Listing(list_id, name, path, code, theme, theme=edition)
    return listed if list_id == latest else listed._replace(replaced_by=latest)


def _worded(names: dict[str, str]) -> str:
    return names.get(interface_language(), names["en"])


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
