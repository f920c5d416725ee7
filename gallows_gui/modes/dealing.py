"""All that a mode has to deal a game with. Dealing may run on any thread."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gallows_gui.core.cancelling import Check, never
from gallows_gui.core.chance import new_seed, short_seed
from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game
from gallows_gui.core.history import History
from gallows_gui.core.levels import LIVES
from gallows_gui.core.list_ids import own_key
from gallows_gui.core.lives import NAMED_LEVELS, Level, Prove, most_lives, with_lives
from gallows_gui.core.openings import given_letter
from gallows_gui.core.par import NO_PAR, par_from
from gallows_gui.core.saved_game import LEVEL, PAR, GameSummary, SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.core.shapes import letters_of, shape_of
from gallows_gui.lists.catalogue import listing, newest
from gallows_gui.lists.open_list import OpenList


class Dealing(NamedTuple):
    open_list: OpenList
    setup: Setup
    prove: Prove
    seed: int | None = None
    recent_openings: Sequence[str] = ()  # the latest first
    check: Check = never
    # These two read the mode's stored games, which few deals need.
    history: Callable[[], History] = History
    latest_games: Callable[[], Sequence[GameSummary]] = (
        list  # oldest first, with no repeat left out
    )

    @property
    def length(self) -> int | None:
        """The chosen word length. None if it is random, or if the list has no such words."""
        return self.setup.length if self.setup.length in self.open_list.by_length else None

    def seed_or_new(self) -> int:
        if self.seed is not None:
            return self.seed
        return short_seed() if listing(self.open_list.id).bundled else new_seed()

    def finished_games(self) -> list[GameSummary]:
        """The mode's finished games on this list, under any name and in any edition."""
        games = [game for game in self.latest_games() if game.finished]
        list_ids = {self.open_list.id, *(game.list_id for game in games)}
        keys = {list_id: own_key(list_id) or newest(list_id) for list_id in list_ids}
        return [game for game in games if keys[game.list_id] == keys[self.open_list.id]]

    def narrowed(self) -> "Dealing":
        """Keeps only the chosen category and, of a small list, the entries not yet played."""
        open_list = self.open_list.in_category(self.setup.category)
        if open_list.small and self.seed is None:
            words = open_list.by_length.get(self.length or 0, open_list.forms)
            forms = {open_list.spelling(form): form for form in words}
            left = set(forms)
            for game in self.finished_games():
                left.discard(game.shown)
                if not left:  # All have had a turn. The last one should not come twice in a row.
                    left = set(forms) - {game.shown}
            open_list = open_list.only([forms[text] for text in forms if text in left or not left])
        return self._replace(open_list=open_list)

    def from_opening(self, mode: str, opening: str, seed: int, **details: int) -> SavedGame:
        """A game on all the list's words that fit a pattern with one letter given, or none."""
        open_list, setup = self.open_list, self.setup
        words = open_list.fitting(opening)
        custom = min(setup.custom_lives, most_lives(open_list.alphabet))
        pattern, given = letters_of(opening), given_letter(opening)
        deal = Deal.new(words, custom, setup.opponent, seed, pattern, given)
        level, known = setup.level, open_list.known_openings.get(opening)
        if known and level in known.levels:
            deal = replace(deal, lives=LIVES[level])
        else:
            deal = with_lives(deal, level, open_list.habit, self.prove, self.check)
        if not deal.secret and known:
            details[PAR] = known.par if len(words) > 1 else NO_PAR
        elif not deal.secret and level is not Level.CUSTOM:  # The lives took this proof too.
            details[PAR] = par_from(words, self.prove(words))
        if known and level is Level.CUSTOM:  # A code holds only the lives.
            level = known.level_with(deal.lives) or level
        if level in NAMED_LEVELS:
            details[LEVEL] = NAMED_LEVELS.index(level)
        pool = open_list.pool(words, shape_of(opening))
        return SavedGame.new(pool, Game.start(deal), mode, **details)
