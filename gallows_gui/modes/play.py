"""Play: everyday words, with one letter given."""

from gallows_gui.core.openings import opening_for, words_that_fit
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.shapes import dressed, shape_of
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.free_mode import FreeMode


class Play(FreeMode):
    id = emblem = "play"

    def name(self) -> str:
        return tr("Play")

    def blurb(self) -> str:
        return tr("An everyday word, one letter given.")

    def deal(self, dealing: Dealing) -> SavedGame:
        dealing = dealing.narrowed()
        openings = dealing.open_list.openings(dealing.length, dealing.check)
        seed = dealing.seed_or_new()
        if dealing.seed is None:
            seed = _freshest(seed, openings, dealing)
        opening = opening_for(openings, seed)
        return dealing.from_opening(self.id, opening, seed, length=dealing.length or 0)

    def length_in_code(self, saved: SavedGame) -> int | None:
        return saved.details.get("length")


def _freshest(seed: int, openings: list[str], dealing: Dealing) -> int:
    """A seed whose opening was not dealt lately. In a theme, it also avoids recent words."""
    ours, open_list = set(openings), dealing.open_list
    recent = [opening for opening in dealing.recent_openings if opening in ours]
    avoided = set(recent[: len(openings) - 1])
    seeds = [
        one
        for one in range(seed, seed + len(openings))
        if opening_for(openings, one) not in avoided
    ]
    if not listing(open_list.id).theme:
        return seeds[0]
    met = {game.shown: place for place, game in enumerate(dealing.finished_games(), 1)}

    def last_met(one: int) -> int:
        opening = opening_for(openings, one)
        shape = shape_of(opening)
        words = words_that_fit(open_list.by_shape[shape], opening)
        return max(met.get(open_list.spelling(dressed(word, shape)), 0) for word in words)

    return min(seeds, key=last_met)
