"""Classic: every word of one length, from a blank pattern."""

from gallows_gui.core.list_ids import bundled_id
from gallows_gui.core.rules import OPEN
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.free_mode import FreeMode


class Classic(FreeMode):
    id = emblem = "classic"

    def name(self) -> str:
        return tr("Classic")

    def blurb(self) -> str:
        return tr("Any word, with no letter given.")

    def usual_list(self, language: str) -> str:
        return bundled_id(language)

    def deal(self, dealing: Dealing) -> SavedGame:
        seed = dealing.seed_or_new()
        dealing = dealing.narrowed()
        shape = OPEN * dealing.length if dealing.length else dealing.open_list.roomy_shape(seed)
        return dealing.from_opening(self.id, shape, seed)

    def length_in_code(self, saved: SavedGame) -> int | None:
        return len(saved.game.pattern)

    def foreseen_words(self, open_list: OpenList, setup: Setup) -> tuple[str, ...]:
        return open_list.in_category(setup.category).by_length.get(setup.length or 0, ())
