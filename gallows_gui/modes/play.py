"""Play: everyday words, with one letter given."""

from gallows_gui.core.lives import Level
from gallows_gui.core.openings import opening_for
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.core.shapes import dressed, shape_of
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.free_mode import FreeMode

_ROOM_ON_HARD = 6  # words, in a theme


class Play(FreeMode):
    id = emblem = "play"
    featured = True

    def name(self) -> str:
        return tr("Play")

    def blurb(self) -> str:
        return tr("An everyday word, one letter given.")

    def deal(self, dealing: Dealing) -> SavedGame:
        dealing = dealing.narrowed()
        openings = dealing.open_list.openings(dealing.length, dealing.check)
        suitable, seed = _suitable(openings, dealing), dealing.seed_or_new()
        if dealing.seed is None:
            seed = _freshest(seed, openings, set(suitable), dealing)
        else:
            # A code knows no level, so the game's own seed must count among all the openings.
            rounds, place = divmod(seed, len(suitable))
            seed = rounds * len(openings) + openings.index(suitable[place])
        opening = opening_for(openings, seed)
        return dealing.from_opening(self.id, opening, seed, length=dealing.length or 0)

    def has_fixed_lives(self, open_list: OpenList, setup: Setup) -> bool:
        return bool(open_list.openings_of_level(setup.level, setup.length))

    def length_in_code(self, saved: SavedGame) -> int | None:
        return saved.details.get("length")


def _suitable(openings: list[str], dealing: Dealing) -> list[str]:
    """Those for the level. If it has none of its own, the lives are fitted to any opening."""
    open_list, level = dealing.open_list, dealing.setup.level
    if level is Level.HARD and listing(open_list.id).theme:
        return [one for one in openings if len(open_list.fitting(one)) >= _ROOM_ON_HARD] or openings
    return open_list.openings_of_level(level, dealing.length) or openings


def _freshest(seed: int, openings: list[str], suitable: set[str], dealing: Dealing) -> int:
    """A seed whose opening was not dealt lately. In a theme, it also avoids recent words."""
    open_list = dealing.open_list
    recent = [opening for opening in dealing.recent_openings if opening in suitable]
    fresh = suitable - set(recent[: len(suitable) - 1])
    seeds = [
        one for one in range(seed, seed + len(openings)) if opening_for(openings, one) in fresh
    ]
    if not listing(open_list.id).theme:
        return seeds[0]
    met = {game.shown: place for place, game in enumerate(dealing.finished_games(), 1)}

    def last_met(one: int) -> int:
        opening = opening_for(openings, one)
        shape, words = shape_of(opening), open_list.fitting(opening)
        return max(met.get(open_list.spelling(dressed(word, shape)), 0) for word in words)

    return min(seeds, key=last_met)
