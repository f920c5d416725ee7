"""Play: everyday words, with one letter given."""

from gallows_gui.core.openings import opening_for
from gallows_gui.language import tr
from gallows_gui.modes.mode import Dealing, Mode
from gallows_gui.storage.saved_game import SavedGame


class Play(Mode):
    id = "play"
    customisable = True

    def name(self) -> str:
        return tr("Play")

    def blurb(self) -> str:
        return tr("An everyday word, one letter given.")

    def deal(self, dealing: Dealing) -> SavedGame:
        dealing = dealing.narrowed()
        openings = dealing.open_list.openings(dealing.length, dealing.check)
        seed = dealing.seed_or_new()
        if dealing.seed is None:
            ours = set(openings)
            recent = [opening for opening in dealing.recent_openings if opening in ours]
            avoided = set(recent[: len(openings) - 1])
            while opening_for(openings, seed) in avoided:
                seed += 1
        opening = opening_for(openings, seed)
        return self._from_opening(dealing, opening, seed, length=dealing.length or 0)

    def chosen_length(self, saved: SavedGame) -> int | None:
        return saved.details.get("length")
