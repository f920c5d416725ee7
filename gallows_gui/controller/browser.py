"""Looking a word up: the only use of the network, and it is the browser's."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_BUNDLE_VARIABLES = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def wiktionary_address(word: str, language: str | None) -> str:
    # The language may come from the list's file, and must not be able to name another host.
    edition = "en"
    if language and len(language) == 2 and language.isascii() and language.isalpha():
        edition = "no" if language == "nb" else language
    return f"https://{edition}.wiktionary.org/wiki/{quote(word, safe='')}"


def open_in_browser(address: str) -> bool:
    with _users_environment():
        return QDesktopServices.openUrl(QUrl.fromEncoded(address.encode()))


@contextmanager
def _users_environment() -> Iterator[None]:
    """A frozen build points these variables at its own libraries, which can break a browser."""
    frozen = getattr(sys, "frozen", False)
    ours = {
        name: os.environ.pop(name) for name in _BUNDLE_VARIABLES if frozen and name in os.environ
    }
    if ours and (original := os.environ.get("LD_LIBRARY_PATH_ORIG")):
        os.environ["LD_LIBRARY_PATH"] = original
    try:
        yield
    finally:
        os.environ.update(ours)
