"""Applies the language, the font and the theme, which belong to the whole application."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import cast

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from gallows_gui.assets import RESOURCES
from gallows_gui.language import Wording, use_wording
from gallows_gui.storage.preferences import OPTIONS, Preferences
from gallows_gui.views import theme

_FONT = "Inter"
_KEPT_TEXTS = 256  # Each move asks for the same few dozen again.
_translators: list[QTranslator] = []  # those that are installed


class _QtWording(Wording):
    """For one language."""

    def __init__(self) -> None:
        self._translated = lru_cache(_KEPT_TEXTS)(partial(QCoreApplication.translate, ""))

    def translate(self, text: str, meaning: str, count: int) -> str:
        return self._translated(text, meaning, count)

    def number(self, value: float) -> str:
        return QLocale().toString(value)

    def joined(self, items: Sequence[str]) -> str:
        return QLocale().createSeparatedList(items)


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def _language(preferences: Preferences) -> str:
    """The interface's language: the chosen one, or the system's first that Gallows speaks."""
    wanted = [preferences.option("language")]
    wanted += [name.split("-")[0] for name in QLocale.system().uiLanguages()]
    return next((name for name in wanted if name in OPTIONS["language"][1:]), "en")


def apply_language(preferences: Preferences) -> None:
    app, name = application(), _language(preferences)
    while _translators:
        app.removeTranslator(_translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qt_folder), ("gallows", RESOURCES / "translations")):
        translator = QTranslator()
        if translator.load(f"{catalogue}_{name}", str(folder)):
            app.installTranslator(translator)
            _translators.append(translator)
    region = QLocale.system().name()
    if not region.startswith(name):
        region = "en_GB" if name == "en" else name  # Qt takes plain "en" for American.
    QLocale.setDefault(QLocale(region))
    use_wording(_QtWording())


def apply_font() -> None:
    """The bundled font, at the size that the system asks for."""
    font = application().font()
    if font.family() != _FONT:
        for path in sorted((RESOURCES / "fonts").iterdir()):
            QFontDatabase.addApplicationFontFromData(path.read_bytes())
        font.setFamily(_FONT)
        with suppress(TypeError):  # PySide6 6.8 cannot make a tag, and keeps the plain I.
            font.setFeature(QFont.Tag("cv08"), 1)  # a capital I with serifs, unlike a small L
        application().setFont(font)


def apply_theme(preferences: Preferences) -> None:
    app, name = application(), preferences.option("theme")
    started_dark, scheme = _started_dark(), app.styleHints().colorScheme()
    if name == "system":
        dark = started_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
    else:
        dark = name == "dark"
    theme.apply(app, theme.DARK if dark else theme.LIGHT)


@cache
def _started_dark() -> bool:
    """Some desktops name no scheme, and show it only in the palette that ours replaces."""
    return application().palette().window().color().lightnessF() < 0.5
