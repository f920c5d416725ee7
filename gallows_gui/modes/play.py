"""Play: everyday words, with one letter given."""

from gallows_gui.catalogue import everyday_id
from gallows_gui.core.chance import new_seed
from gallows_gui.core.openings import opening_for
from gallows_gui.language import tr
from gallows_gui.modes.mode import Dealing, Mode
from gallows_gui.storage.saved_game import SavedGame


class Play(Mode):
    id = "play"

    def name(self) -> str:
        return tr("Play")

    def blurb(self) -> str:
        return tr("An everyday word, with one letter to start you off.")

    def default_list(self, language: str) -> str:
        return everyday_id(language)

    def deal(self, dealing: Dealing) -> SavedGame:
        openings = dealing.open_list.openings(dealing.length, dealing.check)
        seed = dealing.seed
        if seed is None:
            ours = set(openings)
            recent = [opening for opening in dealing.recent_openings if opening in ours]
            avoided, seed = set(recent[: len(openings) - 1]), new_seed()
            while opening_for(openings, seed) in avoided:
                seed += 1
        return self._from_opening(dealing, opening_for(openings, seed), seed)
