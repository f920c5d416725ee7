"""The one path by which a word list is opened, whether bundled, typed or in a file."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.list_ids import bundled_id, file_id, own_key
from gallows_gui.language import interface_language, tr
from gallows_gui.lists.catalogue import everyday_id, listing, theme_ids
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.model.jobs import Worker
from gallows_gui.storage import locations
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.wordlists import WordListError

if TYPE_CHECKING:
    from gallows_gui.controller.file_flow import FileFlow


class Request(NamedTuple):
    list_id: str
    opened: Callable[[OpenList], None]
    refused: Callable[[], None] = lambda: None
    preview: bool = False  # whether to show the preview even for a list that reads cleanly
    reuse: bool = False  # whether the last reading will do if the file is unchanged or gone


class ListFlow(QObject):
    copy_wanted = Signal(object)  # an OwnList

    def __init__(self, window: MainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self.own = ListStore(locations.lists_folder())
        self.own.reported.connect(window.notices.post)
        self.own.withdrawn.connect(window.notices.withdraw)
        self._window, self._preferences = window, preferences
        self.worker = Worker(self)

    def open(self, request: Request) -> None:
        self.worker.cancel()
        listed = listing(request.list_id)
        if listed.bundled:
            request.opened(bundled_list(request.list_id))
            return
        self._window.busy.describe(tr("Reading {file}…").format(file=listed.name))
        if key := own_key(request.list_id):
            failed = partial(self.files.failed, request)
            self.worker.start(
                lambda _: _typed(self.own.load(key), listed.name), request.opened, failed
            )
        else:
            self.files.open(request)

    def ids(self) -> list[str]:
        """Every list on offer. The player's own come first, but leave room for two general ones."""
        languages = sorted(LANGUAGES, key=lambda language: language != interface_language())
        themes = [theme for language in languages for theme in theme_ids(language)]
        own = [*self.own.ids(), *map(file_id, self._preferences.recent_lists)]
        general = [one for code in languages for one in (everyday_id(code), bundled_id(code))]
        return [*own[:2], *general[:2], *own[2:], *general[2:], *themes]

    def cards(self) -> dict[str, tuple[int, float | None]]:
        """By id, the size and date of each own list, and of each file when it was last opened."""
        cards = {card.own.id: (card.size, card.saved_at) for card in self.own.cards()}
        for path in self._preferences.recent_lists:
            match self._preferences.list_notes(path):
                case {"size": int(size), "opened_at": int(opened_at)}:
                    cards[file_id(path)] = size, opened_at
        return cards

    @cached_property
    def files(self) -> "FileFlow":
        from gallows_gui.controller.file_flow import FileFlow  # Late, to keep start-up short.

        return FileFlow(self, self._window, self._preferences)


def _typed(own: OwnList | None, name: str) -> OpenList:
    from gallows_gui.lists.typed_list import typed_list  # Late, to keep start-up short.

    if own is None:
        raise WordListError(tr("Your list “{name}” is not there any more.").format(name=name))
    return typed_list(own)
