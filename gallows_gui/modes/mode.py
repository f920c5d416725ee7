"""What every mode offers: how it deals, and what the board shows beside its game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from gallows_gui.core.cancelling import Check, never
from gallows_gui.core.chance import new_seed, short_seed
from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.list_ids import own_key
from gallows_gui.core.lives import Prove, most_lives, with_lives
from gallows_gui.core.openings import given_letter, words_that_fit
from gallows_gui.core.saved_game import SavedGame, Summary
from gallows_gui.core.setup import Setup
from gallows_gui.core.shapes import letters_of, shape_of
from gallows_gui.core.tally import Tally, tally
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import everyday_id, listing
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.clues import shared_clue


class Dealing(NamedTuple):
    """All that a mode has to deal a game with. It may be on any thread."""

    open_list: OpenList
    setup: Setup
    prove: Prove
    seed: int | None = None
    recent_openings: Sequence[str] = ()  # the latest first
    check: Check = never
    games: Sequence[Summary] = ()  # the mode's own, oldest first

    def seed_or_new(self) -> int:
        if self.seed is not None:
            return self.seed
        return short_seed() if listing(self.open_list.id).bundled else new_seed()

    def finished_games(self) -> list[Summary]:
        """Those on this list, whatever it was called then."""
        key = own_key(self.open_list.id) or self.open_list.id
        ours = (game for game in self.games if (own_key(game.list_id) or game.list_id) == key)
        return [game for game in ours if game.outcome != Outcome.PLAYING]

    def narrowed(self) -> "Dealing":
        """To the chosen category and, in a small list, to the entries that have not had a turn."""
        open_list = self.open_list.in_category(self.setup.category)
        if open_list.small and self.seed is None:
            words = open_list.by_length.get(self.length or 0, open_list.forms)
            forms = {open_list.spelling(form): form for form in words}
            left = set(forms)
            for game in self.finished_games():
                left = left - {game.shown} or set(forms) - {game.shown} or left
            open_list = open_list.only([forms[text] for text in forms if text in left])
        return self._replace(open_list=open_list)

    @property
    def length(self) -> int | None:
        """None for a random one, which also stands for a length that the list lacks."""
        return self.setup.length if self.setup.length in self.open_list.by_length else None


class Mode(ABC):
    id: ClassVar[str]  # stored with each game, and the value for --mode
    customisable: ClassVar[bool] = False  # whether the player chooses the words, opponent and lives
    shows_words: ClassVar[bool] = False  # all of them, on the board
    # Whether its games are those of a lesson: each on one fixed word, which nothing may show.
    for_lessons: ClassVar[bool] = False
    has_hints: ClassVar[bool] = True
    form: ClassVar[str] = ""  # the command that asks for what it needs before it can deal
    command: ClassVar[str] = ""  # its own, above the board

    @property
    def freely_chosen(self) -> bool:
        """Whether it is single games, on words and against an opponent of the player's choice."""
        return self.customisable and not self.for_lessons

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """A line for its card."""

    def default_list(self, language: str) -> str:
        return everyday_id(language)

    def deal(self, dealing: Dealing) -> SavedGame:
        """Only a mode that is not customisable and has a `form` lacks this."""
        raise NotImplementedError

    def foreseen_words(self, open_list: OpenList, setup: Setup) -> tuple[str, ...]:
        """The deal's words, if the set-up leaves nothing about them to chance."""
        return ()

    def title(self, saved: SavedGame) -> list[str]:
        return [self.name(), listing(saved.pool.list_id).name]

    def chosen_length(self, saved: SavedGame) -> int | None:
        """The set-up's length with which the game's seed deals it again."""
        return None

    def waiting_game(
        self, games: Sequence[Summary], list_id: str, number: int | None
    ) -> Summary | None:
        """The game to go back to, if the player asks for the mode or for a number in it."""
        return games[-1] if games and games[-1].outcome == Outcome.PLAYING else None

    def is_stale(self, saved: SavedGame) -> bool:
        """Whether the app should deal afresh, rather than resume this game."""
        return False

    def next_mode(self, games: Sequence[Summary]) -> str:
        return self.id

    def next_command(self, saved: SavedGame) -> str:
        """What must come between this finished game and the next, if anything."""
        return ""

    def follow(self, saved: SavedGame) -> SavedGame | None:
        """The next game, where it follows from this finished one alone."""
        return None

    def next_text(self, saved: SavedGame) -> str:
        return tr("Play again")

    def endings(self, saved: SavedGame) -> tuple[str, ...]:
        """The commands that the ending offers, the likeliest first."""
        return "play_again", "review", "share"

    def greeting(self, saved: SavedGame) -> str:
        """What the opponent says first, if the mode has words of its own for that."""
        return ""

    def tally(self, games: Sequence[Summary]) -> Tally:
        return tally(games)

    def progress(self, games: Sequence[Summary], list_id: str) -> str:
        """How the player stands after this mode's `games`, which come oldest first."""
        figures = self.tally(games)
        if figures.streak:
            return tr("%Ln wins in a row", "", figures.streak)
        return tr("Best streak: {count}").format(count=figures.best_streak) if figures.won else ""

    def clue(self, saved: SavedGame) -> str:
        """What the player is told about the word while guessing."""
        listed = listing(saved.pool.list_id)
        if listed.theme:
            return tr("Theme: {name}").format(name=listed.name)
        if listed.base_forms:
            return tr("An everyday word. No plurals or verb endings.")
        return shared_clue(saved.game.candidates, saved.pool)

    def _from_opening(self, dealing: Dealing, opening: str, seed: int, **details: int) -> SavedGame:
        """A game on all the list's words that fit a pattern with one letter given, or none."""
        open_list, setup = dealing.open_list, dealing.setup
        words = words_that_fit(open_list.by_shape[shape_of(opening)], opening)
        custom = min(setup.custom_lives, most_lives(open_list.alphabet))
        deal = Deal.new(
            words, custom, setup.opponent, seed, letters_of(opening), given_letter(opening)
        )
        deal = with_lives(deal, setup.level, open_list.habit, dealing.prove, dealing.check)
        pool = open_list.pool(words, shape_of(opening))
        return SavedGame.new(pool, Game.start(deal), self.id, **details)
